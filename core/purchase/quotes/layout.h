#pragma once

#include "design/bids.h"
#include "purchase/quotes/choices.h"
#include "purchase/quotes/line_sum.h"

namespace planner {

/// The rows of a sheet under one header, and what its columns hold.
struct TableLayout {
    /// Places among the grid's rows. The header, which may be absent or take two rows, runs up to the body.
    int header = 0;
    int body = 0;
    int end = 0;
    QStringList headings = {};
    std::vector<ColumnRole> roles = {};
    DiscountForm discountForm = DiscountForm::Percent;

    /// The first with that role, or -1.
    int columnOf(ColumnRole role) const;
    bool hasMoney() const
    {
        return std::max(
                   {columnOf(ColumnRole::Price), columnOf(ColumnRole::NetPrice), columnOf(ColumnRole::Total)}) >= 0;
    }
    /// Of all columns with that role.
    QString textOf(const TableRow& row, ColumnRole role) const;
    LineFigures figuresOf(const TableRow& row, const FigureReader& reader) const;
};

/// None for a sheet without priced lines, such as a cover. `chosen` holds the user's roles, by column.
std::vector<TableLayout> layoutsOf(const Grid& grid, const FigureReader& reader,
                                   const std::map<int, ColumnRole>& chosen);

} // namespace planner
