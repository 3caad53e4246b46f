#pragma once

#include "base/table/amounts.h"
#include "purchase/quotes/figures.h"

namespace planner {

/// The discount columns of a price list: percentages, fractions, or amounts off each piece.
class Discounts {
public:
    Discounts(const Table& table, const QStringList& headings, const QString& defaultCurrency);

    /// To the cent. Nothing where the row's discount is no figure, leaves no price, or is one of several that
    /// disagree.
    std::optional<double> takenOff(const Amount& price, const Table::Row& row) const;

private:
    struct Column {
        QString heading;
        AmountColumn amounts;
        /// What a figure without a sign means.
        DiscountForm form = DiscountForm::Percent;
    };

    /// As a share, where the cell is marked as a percentage.
    std::optional<double> shareAt(const Table::Row& row, const QString& heading) const;
    DiscountForm formOf(const QString& heading) const;
    std::optional<double> netBy(const Column& column, const Amount& price, const Table::Row& row) const;

    const Table& m_table;
    std::vector<Column> m_columns;
};

} // namespace planner
