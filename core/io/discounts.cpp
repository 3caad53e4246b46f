#include "io/discounts.h"

#include "base/table/currencies.h"
#include "base/table/folding.h"
#include "purchase/quotes/headings.h"
#include "purchase/quotes/words.h"

#include <algorithm>
#include <cmath>

namespace planner {

Discounts::Discounts(const Table& table, const QStringList& headings, const QString& defaultCurrency)
    : m_table(table)
{
    for (const QString& heading : headings) {
        if (!says(folded(heading), "price-list.discount-class"))
            m_columns.push_back({heading, AmountColumn(table, heading, {}, defaultCurrency), formOf(heading)});
    }
}

std::optional<double> Discounts::shareAt(const Table::Row& row, const QString& heading) const
{
    static const QRegularExpression percentage(R"(^[-−–]?\s*\d{1,3}(?:[.,]\d{1,3})? ?%$)");
    if (m_table.isNumeric(row, heading)) {
        const double value = m_table.number(row, heading);
        return showsPercent(m_table.numberFormat(row, heading)) ? std::optional(std::abs(value)) : std::nullopt;
    }
    const QString cell = m_table.text(row, heading).simplified();
    return cell.contains(percentage) ? percentIn(cell) : std::nullopt;
}

DiscountForm Discounts::formOf(const QString& heading) const
{
    double largest = 0;
    for (const Table::Row& row : m_table.rows()) {
        const WrittenAmount written = parseAmount(m_table.text(row, heading));
        if (!row.isHidden && written.currency.isEmpty() && !shareAt(row, heading))
            largest = std::max(largest, std::abs(written.byPoint.value_or(written.byComma.value_or(0))));
    }
    // "Discount amount" has the lower weight.
    const bool isMoney = !currencyIn(heading).isEmpty() || senseOf(heading).weight == 1 || largest > 100;
    if (isMoney && !heading.contains(u'%'))
        return DiscountForm::PerUnit;
    return largest < 1 ? DiscountForm::Fraction : DiscountForm::Percent;
}

std::optional<double> Discounts::netBy(const Column& column, const Amount& price, const Table::Row& row) const
{
    LineFigures line{{}, price.value, {}, {}, {}, column.form};
    if (const std::optional<double> share = shareAt(row, column.heading)) {
        line.discount = CellFigure{*share, true};
    } else if (const std::optional<Amount> figure = column.amounts.at(row)) {
        const QString sign = parseAmount(m_table.text(row, column.heading)).currency +
                             currencyOfFormat(m_table.numberFormat(row, column.heading));
        const QString named = sign.isEmpty() ? currencyIn(column.heading) : sign;
        if (!named.isEmpty() && currencyCode(named, {price.currency}) != price.currency)
            return std::nullopt;
        line.discount = CellFigure{figure->value};
        line.form = sign.isEmpty() ? column.form : DiscountForm::PerUnit;
    }
    return line.discount ? line.discounted() : std::nullopt;
}

std::optional<double> Discounts::takenOff(const Amount& price, const Table::Row& row) const
{
    static const QRegularExpression none(R"(^(?:-*|n/?a|none|net|netto|kein\w*)$)");
    std::optional<double> found;
    for (const Column& column : m_columns) {
        if (folded(m_table.text(row, column.heading)).contains(none))
            continue;
        const double net = netBy(column, price, row).value_or(0);
        if (net == price.value)
            continue;
        // A percentage and its amount may stand side by side.
        if (net <= 0 || (found && (std::abs(*found - net) > 1 || m_columns.front().form == column.form)))
            return std::nullopt;
        found = found.value_or(std::round(net * 100) / 100);
    }
    return found.value_or(price.value);
}

} // namespace planner
