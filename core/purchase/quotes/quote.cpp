#include "purchase/quotes/quote.h"

#include "base/currency.h"
#include "base/table/folding.h"
#include "base/text.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>
#include <numeric>

namespace planner {

RowStatus QuoteRow::status() const
{
    return isCounted()                                                 ? RowStatus::Counted
           : kind == RowKind::Unclear && standing != Standing::Ignored ? RowStatus::NotUnderstood
                                                                       : RowStatus::Ignored;
}

void QuoteRow::takeAs(RowKind newKind, const QString& why)
{
    const std::map<RowKind, QString> usual{{RowKind::Tax, Text::tr("Tax")},
                                           {RowKind::Total, Text::tr("A total")},
                                           {RowKind::Recap, Text::tr("The sum of other lines")},
                                           {RowKind::Header, Text::tr("Column headings")},
                                           {RowKind::Section, Text::tr("A section's heading")},
                                           {RowKind::LeftOut, Text::tr("The vendor leaves it out")}};
    kind = newKind;
    reason = why.isEmpty() && usual.contains(kind) ? usual.at(kind) : why;
}

void QuoteRow::takeAsLump(Goods goods, double lump)
{
    takeAs(goods == Goods::Discount ? RowKind::Credit : RowKind::Item);
    item.goods = goods;
    quantity = 1;
    amount = goods == Goods::Discount ? -std::abs(lump) : lump;
}

std::vector<int> Quote::rowsWhere(const std::function<bool(const QuoteRow&)>& test) const
{
    std::vector<int> places(rows.size());
    std::iota(places.begin(), places.end(), 0);
    std::erase_if(places, [&](int at) { return !test(rows[at]); });
    return places;
}

double Quote::total() const
{
    return std::round(100 * sumOver(firmLines(), [&](int at) { return rows[at].value(); })) / 100;
}

double Quote::totalOf(Goods goods) const
{
    return sumOver(firmLines(), [&](int at) { return rows[at].item.goods == goods ? rows[at].value() : 0; });
}

double Quote::keptShare() const
{
    const double before = total() - totalOf(Goods::Discount);
    return before > 0 ? std::max(0.0, total() / before) : 1;
}

std::optional<int> Quote::explanationOf(const QuoteRow& total) const
{
    const double difference = std::abs(total.printed.value_or(0) - total.expected.value_or(0));
    const auto found = std::ranges::find_if(rows, [&](const QuoteRow& line) {
        return line.isLine() && std::abs(std::abs(line.amount) - difference) < 0.01;
    });
    return found == rows.end() ? std::nullopt : std::optional(static_cast<int>(found - rows.begin()));
}

bool Quote::isReconciled() const
{
    // A misreading loses, doubles or multiplies whole lines. It hardly swaps two digits, or errs in just one place.
    const auto isMistyped = [](const QuoteRow& row) {
        static const QRegularExpression onePlace(R"(^[0.]*[1-9][0.]*$)");
        const double gap = std::abs(row.printed.value_or(0) - row.expected.value_or(0));
        const QString printed = QString::number(row.printed.value_or(0), 'f', 2);
        const QString expected = QString::number(row.expected.value_or(0), 'f', 2);
        const bool isSwapped = std::ranges::is_permutation(printed, expected) &&
                               std::inner_product(printed.begin(), printed.end(), expected.begin(), 0, std::plus(),
                                                  std::not_equal_to()) == 2;
        return isSwapped || (gap * 10 < row.expected && QString::number(gap, 'f', 2).contains(onePlace));
    };
    const bool agreesWithTotal = printedTotal && std::abs(*printedTotal - total()) < 1;
    return std::ranges::all_of(rows, [&](const QuoteRow& row) {
        return !row.expected || explanationOf(row) || isMistyped(row) ||
               (agreesWithTotal && row.printed < printedTotal);
    });
}

bool Quote::holds(Goods goods) const
{
    return std::ranges::any_of(rows,
                               [&](const QuoteRow& row) { return row.isCounted() && row.item.goods == goods; });
}

int Quote::monthsOf(Goods goods) const
{
    int months = 0;
    for (const QuoteRow& row : rows)
        months = std::max(months, row.isCounted() && row.item.goods == goods ? row.item.months : 0);
    return months;
}

int Quote::count(RowStatus status) const
{
    return static_cast<int>(std::ranges::count(rows, status, &QuoteRow::status));
}

QString Quote::placeOf(const QuoteRow& row) const
{
    const auto isNamesake = [&](const QuoteRow& other) { return other.position == row.position; };
    if (row.isLine() && !row.position.isEmpty() && std::ranges::count_if(rows, isNamesake) == 1)
        return Text::tr("item %1").arg(row.position);
    const QString line = QString::number(row.place.line);
    if (row.onPage.page > 0)
        return Text::tr("row %1, on page %2").arg(line).arg(row.onPage.page);
    return sheets.size() > 1 ? Text::tr("row %1 of %2").arg(line, sheets.value(row.place.sheet))
                             : Text::tr("row %1").arg(line);
}

QString Quote::format(double amount) const
{
    return formatAmount(amount, currency);
}

std::vector<RowPlace> Quote::linesLike(const QuoteRow& line) const
{
    static const QRegularExpression length(R"([\d.,]+ ?(?:m|ft)\b)");
    const QString words = folded(line.description).remove(length);
    std::vector<RowPlace> places;
    for (const QuoteRow& row : rows) {
        if (row.isLine() && row.place != line.place && row.item.goods == line.item.goods &&
            ((!line.partNumber.isEmpty() && row.partNumber == line.partNumber) ||
             (!words.isEmpty() && folded(row.description).remove(length) == words)))
            places.push_back(row.place);
    }
    return places;
}

std::vector<ChoiceName> choiceNames(RowStatus)
{
    return {{"counted", Text::tr("Counted")},
            {"ignored", Text::tr("Ignored")},
            {"not-understood", Text::tr("Not understood")}};
}

QString formatAmount(double amount, const QString& currency, int decimals)
{
    const QString figure = Currency{currency}.pattern().arg(QLocale().toString(std::abs(amount), 'f', decimals));
    return amount * std::pow(10, decimals) <= -0.5 ? u'−' + figure : figure;
}

QString formatQuantity(double quantity)
{
    return QLocale().toString(std::round(quantity * 1000) / 1000, 'f', QLocale::FloatingPointShortest);
}

} // namespace planner
