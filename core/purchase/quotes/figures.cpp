#include "purchase/quotes/figures.h"

#include "base/table/amounts.h"
#include "base/table/folding.h"

#include <QRegularExpression>

#include <cmath>

namespace planner {
namespace {

constexpr int kLongestFigure = 40;
constexpr double kLargestFigure = 1e13;

struct Written {
    WrittenAmount amount;
    QString suffix = {};
};

Written parseCell(const QString& cell)
{
    static const QRegularExpression digit(R"(\d)");
    static const QRegularExpression trailing(R"(^(?:[x×] ?)?(.*\d(?:[.,:]-)?\)?) ?([%×*/\p{L}][^\d]*)?$)");
    const QString text = cell.size() > kLongestFigure ? QString() : narrowed(cell).simplified();
    if (!text.contains(digit))
        return {};
    if (const WrittenAmount amount = parseAmount(text); amount.byPoint || amount.byComma)
        return {amount};
    const QRegularExpressionMatch match = trailing.match(text);
    return {parseAmount(match.captured(1).remove(":-")), folded(match.captured(2))};
}

} // namespace

FigureReader::FigureReader(const std::vector<Grid>& grids)
{
    // Line numbers such as "2.5" are written with a point in every language, so they have no vote.
    static const QRegularExpression lineNumber(R"(^\d\d?\.\d\d?$)");
    int lead = 0;
    QString doubtful;
    for (const Grid& grid : grids) {
        for (const TableRow& row : grid.rows) {
            for (qsizetype column = 0; column < row.cells.size(); ++column) {
                const QString& cell = row.cells[column];
                if (!row.numberFormats.value(column).isEmpty() || (column == 0 && cell.contains(lineNumber)))
                    continue;
                const WrittenAmount amount = parseCell(cell).amount;
                lead += (amount.byPoint ? 1 : 0) - (amount.byComma ? 1 : 0);
                if (amount.byPoint && amount.byComma && amount.byPoint != amount.byComma && cell.contains(u'.'))
                    doubtful = cell;
            }
        }
    }
    if (lead != 0)
        m_mark = lead > 0 ? DecimalMark::Point : DecimalMark::Comma;
    else
        m_guess = doubtful;
}

std::optional<CellFigure> FigureReader::at(const TableRow& row, qsizetype column) const
{
    const QString cell = row.cells.value(column);
    std::optional<CellFigure> figure;
    if (const QString format = row.numberFormats.value(column); !format.isEmpty()) {
        figure = {cell.toDouble(), showsPercent(format),
                  format == u"General" ? QString() : currencyOfFormat(format)};
    } else if (const auto [amount, suffix] = parseCell(cell); amount.byPoint || amount.byComma) {
        const double byPoint = amount.byPoint.value_or(amount.byComma.value_or(0));
        const double byComma = amount.byComma.value_or(byPoint);
        // Prices seldom have three decimals, so without a mark the larger reading is the likelier.
        const bool readsPoint = m_mark ? m_mark == DecimalMark::Point : std::abs(byPoint) > std::abs(byComma);
        const bool isPercent = suffix.startsWith(u'%');
        const double divisor = isPercent ? 100 : suffix == u"cr" ? -1 : 1;
        figure = {(readsPoint ? byPoint : byComma) / divisor, isPercent, amount.currency, suffix};
    }
    return figure && std::abs(figure->value) < kLargestFigure ? figure : std::nullopt;
}

std::optional<double> percentIn(const QString& text)
{
    static const QRegularExpression percent(R"((\d{1,3}(?:[.,]\d{1,3})?) ?%)");
    const QRegularExpressionMatch match = percent.match(text);
    return match.hasMatch() ? std::optional(match.captured(1).replace(u',', u'.').toDouble() / 100) : std::nullopt;
}

std::optional<double> LineFigures::discounted() const
{
    if (!price || !discount)
        return price;
    const double off = std::abs(discount->value);
    if (discount->isPercent || form == DiscountForm::Fraction)
        return *price * (1 - off);
    if (form == DiscountForm::Percent)
        return *price * (1 - off / 100);
    const double units = form == DiscountForm::PerLine && quantity.value_or(0) != 0 ? quantity.value_or(1) : 1;
    return *price - off / units;
}

bool LineFigures::gives(double unitPrice, double factor) const
{
    if (!quantity || !total)
        return false;
    const double units = *quantity * factor;
    // A discounted price may be rounded to the cent before or after it is multiplied, and a total to a whole unit.
    const bool mayBeRounded = discount || (price && netPrice) || unitPrice != std::round(unitPrice);
    const double slack = (*total == std::round(*total) ? 0.5 : 0.01) + (mayBeRounded ? 0.005 * std::abs(units) : 0);
    return std::abs(units * unitPrice - *total) <= slack + 1e-6;
}

} // namespace planner
