#pragma once

#include "purchase/quotes/choices.h"
#include "purchase/quotes/figures.h"

#include <map>

namespace planner {

/// The rows of a sheet under one header, and what its columns hold.
struct TableLayout {
    const FigureReader* reader = nullptr;
    /// Places among the grid's rows. The header, which may be absent or take two rows, runs up to the body.
    int header = 0;
    int body = 0;
    int end = 0;
    QStringList headings = {};
    std::vector<ColumnRole> roles = {};
    DiscountForm discountForm = DiscountForm::Percent;

    /// The first with that role, or -1.
    int columnOf(ColumnRole role) const;
    bool has(ColumnRole role) const { return columnOf(role) >= 0; }
    bool hasMoney() const { return has(ColumnRole::Price) || has(ColumnRole::NetPrice) || has(ColumnRole::Total); }
    /// Of all columns with that role.
    QString textOf(const TableRow& row, ColumnRole role) const;
    std::optional<CellFigure> figureOf(const TableRow& row, ColumnRole role) const
    {
        return reader->at(row, columnOf(role));
    }
    LineFigures figuresOf(const TableRow& row) const;
};

/// None for a sheet without priced lines, such as a cover. `chosen` holds the user's roles, by column.
std::vector<TableLayout> layoutsOf(const Grid& grid, const FigureReader& reader,
                                   const std::map<int, ColumnRole>& chosen);
/// Checks the roles that the headings gave against the cells, and finds the rest: figures by quantity × price =
/// total, and text by its look.
void searchColumns(TableLayout& layout, const Grid& grid);
/// The one by which most lines add up.
void chooseDiscountForm(TableLayout& layout, const Grid& grid);

} // namespace planner
