#include "purchase/quotes/layout.h"

#include "base/arithmetic.h"
#include "purchase/quotes/headings.h"

#include <algorithm>
#include <set>

namespace planner {
namespace {

bool isSingle(ColumnRole role)
{
    return role >= ColumnRole::Quantity || role == ColumnRole::Position;
}

std::vector<ColumnRole> rolesOf(const QStringList& headings)
{
    const std::vector<HeadingSense> senses = sensesOf(headings);
    std::vector<ColumnRole> roles;
    for (const HeadingSense& sense : senses) {
        const bool isOutdone = std::ranges::any_of(senses, [&](const HeadingSense& other) {
            return other.role == sense.role && std::pair(other.weight, &sense) > std::pair(sense.weight, &other);
        });
        roles.push_back(isSingle(sense.role) && isOutdone ? ColumnRole::Unused : sense.role);
    }
    return roles;
}

int countRoles(const QStringList& headings)
{
    const TableLayout layout{.roles = rolesOf(headings)};
    std::set<ColumnRole> found(layout.roles.begin(), layout.roles.end());
    found.erase(ColumnRole::Unused);
    const auto known =
        std::ranges::count_if(headings, [](const QString& heading) { return senseOf(heading).weight > 0; });
    const bool hasNames = layout.has(ColumnRole::Description) || layout.has(ColumnRole::PartNumber);
    const bool hasCounts = layout.has(ColumnRole::Quantity);
    return (layout.hasMoney() ? hasNames || hasCounts : hasNames && hasCounts && known > 2) ? countOf(found) : 0;
}

bool holdsFigure(const TableRow& row, const FigureReader& reader)
{
    for (qsizetype column = 0; column < row.cells.size(); ++column) {
        if (reader.at(row, column))
            return true;
    }
    return false;
}

std::optional<TableLayout> headerAt(const Grid& grid, int at, const FigureReader& reader)
{
    const auto mayHead = [&](int row) {
        return row < countOf(grid.rows) && grid.rows[row].cells.size() > 1 && !holdsFigure(grid.rows[row], reader);
    };
    if (!mayHead(at))
        return std::nullopt;
    const QStringList& upper = grid.rows[at].cells;
    const int roles = countRoles(upper);
    if (mayHead(at + 1)) {
        // "Unit" over "Price".
        const QStringList joined = joinedHeadings(grid.rows[at], grid.rows[at + 1]);
        const int rolesBelow = countRoles(grid.rows[at + 1].cells);
        const auto reachesDown = [&](const MergedCell& merge) { return merge.lastLine >= grid.rows[at + 1].line; };
        const bool isOneHeader = std::ranges::any_of(grid.rows[at].merges, reachesDown) &&
                                 countRoles(joined) >= std::max({roles, rolesBelow, 3});
        if (isOneHeader || (rolesBelow < 3 && countRoles(joined) > std::max({roles, rolesBelow, 2})))
            return TableLayout{&reader, at, at + 2, 0, joined};
    }
    return roles > 0 ? std::optional(TableLayout{&reader, at, at + 1, 0, upper}) : std::nullopt;
}

/// Where no heading is known, the table starts at the first line that adds up, under any row of words.
void findStart(TableLayout& layout, const Grid& grid)
{
    const auto isLine = [&](int at) {
        const LineFigures figures = layout.figuresOf(grid.rows[at]);
        return figures.quantity && figures.unitPrice();
    };
    while (layout.body < layout.end && !isLine(layout.body))
        ++layout.body;
    layout.header = layout.body;
    for (int above = layout.body - 1; above >= std::max(0, layout.body - 2); --above) {
        const TableRow& row = grid.rows[above];
        if (row.cells.size() > 2 && !holdsFigure(row, *layout.reader)) {
            layout.header = above;
            layout.body = above + 1;
            layout.headings = row.cells;
            break;
        }
    }
}

} // namespace

int TableLayout::columnOf(ColumnRole role) const
{
    const auto found = std::ranges::find(roles, role);
    return found == roles.end() ? -1 : static_cast<int>(found - roles.begin());
}

QString TableLayout::textOf(const TableRow& row, ColumnRole role) const
{
    constexpr int kLongestText = 1'000;
    QStringList texts;
    for (int column = 0; column < countOf(roles); ++column) {
        if (roles[column] == role && !row.cells.value(column).isEmpty())
            texts += row.cells[column].left(kLongestText).replace(u'\n', ", ").simplified();
    }
    return texts.join(", ").left(kLongestText);
}

LineFigures TableLayout::figuresOf(const TableRow& row) const
{
    const auto value = [&](ColumnRole role) {
        const std::optional<CellFigure> figure = figureOf(row, role);
        return figure && !figure->isPercent ? std::optional(figure->value) : std::nullopt;
    };
    return {value(ColumnRole::Quantity), value(ColumnRole::Price), figureOf(row, ColumnRole::Discount),
            value(ColumnRole::NetPrice), value(ColumnRole::Total), discountForm};
}

std::vector<TableLayout> layoutsOf(const Grid& grid, const FigureReader& reader,
                                   const std::map<int, ColumnRole>& chosen)
{
    std::vector<TableLayout> layouts;
    for (int at = 0; at < countOf(grid.rows); ++at) {
        if (const std::optional<TableLayout> layout = headerAt(grid, at, reader)) {
            if (!layouts.empty())
                layouts.back().end = at;
            layouts.push_back(*layout);
            at = layout->body - 1;
        }
    }
    const bool hasHeader = !layouts.empty();
    if (!hasHeader)
        layouts.push_back({&reader});
    layouts.back().end = countOf(grid.rows);
    for (TableLayout& layout : layouts) {
        layout.roles = rolesOf(layout.headings);
        searchColumns(layout, grid);
        for (const auto& [column, role] : chosen) {
            if (isSingle(role))
                std::ranges::replace(layout.roles, role, ColumnRole::Unused);
            layout.roles.resize(std::max<size_t>(layout.roles.size(), column + 1));
            layout.roles[column] = role;
        }
        chooseDiscountForm(layout, grid);
    }
    if (!hasHeader)
        findStart(layouts.front(), grid);
    if (!hasHeader && layouts.front().body == layouts.front().end)
        layouts.clear();
    return layouts;
}

} // namespace planner
