#include "base/arithmetic.h"
#include "purchase/quotes/headings.h"
#include "purchase/quotes/layout.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace planner {
namespace {

/// The search grows with the fourth power of the columns, so it looks at no more than these.
constexpr int kMostColumns = 40;
constexpr int kMostFigureColumns = 12;
constexpr int kMostLines = 60;
constexpr std::array kForms{DiscountForm::Percent, DiscountForm::Fraction, DiscountForm::PerUnit,
                            DiscountForm::PerLine};

using Cells = std::vector<std::optional<CellFigure>>;

/// Columns, or -1.
struct Guess {
    int quantity = -1;
    int price = -1;
    int discount = -1;
    int total = -1;
};

struct LineTally {
    /// Lines with all three figures, those of them that add up, and those that do so with a quantity above one.
    int tried = 0;
    int right = 0;
    int telling = 0;
    double sum = 0;

    bool holds() const { return right > 0 && right * 2 >= tried; }
};

LineTally tallyOf(const Guess& guess, const std::vector<Cells>& lines)
{
    LineTally tally;
    for (const Cells& cells : lines) {
        const auto value = [&](int column) {
            return column >= 0 && cells[column] && !cells[column]->isPercent ? std::optional(cells[column]->value)
                                                                             : std::nullopt;
        };
        LineFigures line{value(guess.quantity), value(guess.price), {}, {}, value(guess.total)};
        if (!line.quantity || !line.price || line.total.value_or(0) == 0)
            continue;
        line.discount = guess.discount >= 0 ? cells[guess.discount] : std::nullopt;
        const bool isRight = std::ranges::any_of(kForms, [&](DiscountForm form) {
            line.form = form;
            return line.addsUp();
        });
        ++tally.tried;
        tally.right += isRight ? 1 : 0;
        tally.telling += isRight && line.quantity != 1 && line.price != 1 ? 1 : 0;
        tally.sum += line.total.value_or(0);
    }
    return tally;
}

/// Multiplying cannot tell a quantity from a price. A quantity is whole, bare and, over all lines, the smaller.
double priceLikeness(int column, const std::vector<Cells>& lines)
{
    double likeness = 0;
    for (const Cells& cells : lines) {
        if (const std::optional<CellFigure>& cell = cells[column]) {
            likeness += std::log10(1 + std::abs(cell->value)) + (cell->currency.isEmpty() ? 0 : 3) +
                        (cell->value == std::round(cell->value) ? 0 : 2);
        }
    }
    return likeness;
}

std::optional<Guess> bestGuess(const TableLayout& layout, const std::vector<int>& columns,
                               const std::vector<Cells>& lines)
{
    std::optional<Guess> best;
    std::tuple<bool, int, bool, double, int, double> bestRank;
    const auto is = [&](int column, ColumnRole role) {
        return column >= 0 && layout.roles[column] == role ? 1 : 0;
    };
    const auto consider = [&](const Guess& guess) {
        const LineTally tally = tallyOf(guess, lines);
        const int named = 2 * is(guess.quantity, ColumnRole::Quantity) + is(guess.price, ColumnRole::Price) +
                          is(guess.price, ColumnRole::NetPrice) + is(guess.total, ColumnRole::Total);
        if (!tally.holds() || tally.telling < (named > 1 ? 1 : 2))
            return;
        // Of list and net amounts that both add up, the net ones are the lower.
        const std::tuple rank(tally.right * 3 >= countOf(lines), is(guess.quantity, ColumnRole::Quantity),
                              tally.sum > 0, -tally.sum, 2 * tally.right + named - (guess.discount >= 0 ? 1 : 0),
                              priceLikeness(guess.price, lines));
        if (!best || rank > bestRank) {
            best = guess;
            bestRank = rank;
        }
    };
    for (const int total : columns) {
        for (const int quantity : columns) {
            for (const int price : columns) {
                if (quantity == price || quantity == total || price == total)
                    continue;
                consider({quantity, price, -1, total});
                for (const int discount : columns) {
                    if (discount != quantity && discount != price && discount != total)
                        consider({quantity, price, discount, total});
                }
            }
        }
    }
    return best;
}

/// Totals at list prices add up too, but the net price or the discount beside them is what counts.
bool passesOverReduction(const Guess& guess, const TableLayout& layout)
{
    const auto isPassedOver = [&](int column) {
        return column >= 0 && column != guess.price && column != guess.discount && column != guess.total;
    };
    const auto isAtList = [&](int column, ColumnRole role) {
        return senseOf(layout.headings.value(column)).is(role, HeadingSense::kList);
    };
    const int net = layout.columnOf(ColumnRole::NetPrice);
    return guess.discount < 0 && guess.quantity == layout.columnOf(ColumnRole::Quantity) &&
           (isAtList(guess.total, ColumnRole::Total)
                ? isPassedOver(net >= 0 ? net : layout.columnOf(ColumnRole::Discount))
                : isAtList(guess.price, ColumnRole::Price) && isPassedOver(net));
}

void searchFigures(TableLayout& layout, const std::vector<Cells>& lines)
{
    const int net = layout.columnOf(ColumnRole::NetPrice);
    const Guess named{layout.columnOf(ColumnRole::Quantity), net >= 0 ? net : layout.columnOf(ColumnRole::Price),
                      net >= 0 ? -1 : layout.columnOf(ColumnRole::Discount), layout.columnOf(ColumnRole::Total)};
    if (tallyOf(named, lines).holds())
        return;
    std::vector<int> columns;
    for (int column = 0; column < countOf(layout.roles) && countOf(columns) < kMostFigureColumns; ++column) {
        const ColumnRole role = layout.roles[column];
        // Watts and weights multiply as prices do.
        const HeadingSense sense = senseOf(layout.headings.value(column));
        if (role != ColumnRole::RequiredQuantity && role != ColumnRole::Term &&
            (sense.role != ColumnRole::Unused || sense.weight == 0) &&
            std::ranges::any_of(lines, [&](const Cells& cells) { return cells[column].has_value(); }))
            columns.push_back(column);
    }
    const std::optional<Guess> guess = bestGuess(layout, columns, lines);
    if (!guess || passesOverReduction(*guess, layout))
        return;
    for (const ColumnRole role :
         {ColumnRole::Quantity, ColumnRole::Price, ColumnRole::Discount, ColumnRole::NetPrice, ColumnRole::Total})
        std::ranges::replace(layout.roles, role, ColumnRole::Unused);
    layout.roles[guess->quantity] = ColumnRole::Quantity;
    layout.roles[guess->price] = ColumnRole::Price;
    layout.roles[guess->total] = ColumnRole::Total;
    if (guess->discount >= 0)
        layout.roles[guess->discount] = ColumnRole::Discount;
}

/// "Item" heads line numbers, part numbers or descriptions, and a heading in an unknown language says nothing.
void searchTexts(TableLayout& layout, const std::vector<const TableRow*>& rows)
{
    static const QRegularExpression lineNumber(R"(^[A-Z]?[.-]?\d{1,4}(?:[.-]\d{1,3})*[a-z.]?$|^[A-Z]$)");
    static const QRegularExpression code(R"(^(?=.*[\d-])[A-Z\d][A-Z\d./=+#_-]{3,}$)");
    int wordiest = -1;
    qsizetype mostWords = 0;
    for (int column = 0; column < countOf(layout.roles); ++column) {
        ColumnRole& role = layout.roles[column];
        const HeadingSense sense = senseOf(layout.headings.value(column));
        if (sense.weight > 0 && role != ColumnRole::Description && role != ColumnRole::PartNumber)
            continue;
        QStringList cells;
        for (const TableRow* row : rows)
            cells += row->cells.value(column);
        cells.removeAll(QString());
        const auto isMostly = [&](const QRegularExpression& look) {
            return cells.filter(look).size() * 3 > cells.size() * 2;
        };
        const qsizetype words = cells.join(QString()).count(u' ');
        if (role >= ColumnRole::Quantity || cells.isEmpty())
            continue;
        if (isMostly(lineNumber))
            role = !layout.has(ColumnRole::Position) && (column == 0 || role == ColumnRole::Description)
                       ? ColumnRole::Position
                       : ColumnRole::Unused;
        else if (isMostly(code) && role != ColumnRole::PartNumber)
            role = ColumnRole::PartNumber;
        else if (words > mostWords)
            std::tie(wordiest, mostWords) = std::pair(column, words);
    }
    if (wordiest >= 0 && layout.columnOf(ColumnRole::Description) < 0)
        layout.roles[wordiest] = ColumnRole::Description;
}

} // namespace

void searchColumns(TableLayout& layout, const Grid& grid)
{
    for (int at = layout.body; at < layout.end && layout.headings.isEmpty(); ++at) {
        const size_t width = std::min<qsizetype>(kMostColumns, grid.rows[at].cells.size());
        layout.roles.resize(std::max(layout.roles.size(), width));
    }
    std::vector<Cells> lines;
    std::vector<const TableRow*> rows;
    for (int at = layout.body; at < layout.end && countOf(lines) < kMostLines; ++at) {
        Cells cells;
        for (int column = 0; column < countOf(layout.roles); ++column)
            cells.push_back(layout.reader->at(grid.rows[at], column));
        if (std::ranges::count_if(cells, [](const auto& cell) { return cell.has_value(); }) > 1) {
            lines.push_back(std::move(cells));
            rows.push_back(&grid.rows[at]);
        }
    }
    searchFigures(layout, lines);
    searchTexts(layout, rows);
}

void chooseDiscountForm(TableLayout& layout, const Grid& grid)
{
    std::array<int, kForms.size()> right{};
    double largest = 0;
    bool isMoney = false;
    for (int at = layout.body; at < layout.end; ++at) {
        LineFigures line = layout.figuresOf(grid.rows[at]);
        if (!line.discount || !line.price || line.discount->isPercent)
            continue;
        largest = std::max(largest, std::abs(line.discount->value));
        isMoney |= !line.discount->currency.isEmpty();
        for (size_t form = 0; form < kForms.size(); ++form) {
            line.form = kForms.at(form);
            const double net = line.discounted().value_or(0);
            right.at(form) += line.gives(net) || (line.netPrice && std::abs(*line.netPrice - net) < 0.01) ? 1 : 0;
        }
    }
    const DiscountForm byLook = isMoney || largest > 100 ? DiscountForm::PerUnit
                                : largest <= 1           ? DiscountForm::Fraction
                                                         : DiscountForm::Percent;
    layout.discountForm = std::ranges::max(kForms, {}, [&](DiscountForm form) {
        return std::pair(right.at(static_cast<size_t>(form)), form == byLook);
    });
}

} // namespace planner
