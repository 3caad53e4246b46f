#include "purchase/quotes/layout.h"

#include "base/arithmetic.h"
#include "purchase/quotes/column_search.h"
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
    std::vector<HeadingSense> senses;
    for (const QString& heading : headings)
        senses.push_back(senseOf(heading));
    // Beside a list price, the plain unit price is the net one.
    const auto isPrice = [](int weight) {
        return [weight](const HeadingSense& sense) {
            return sense.role == ColumnRole::Price && sense.weight == weight;
        };
    };
    if (const auto plain = std::ranges::find_if(senses, isPrice(HeadingSense::kPlain));
        plain != senses.end() && std::ranges::any_of(senses, isPrice(HeadingSense::kList)) &&
        std::ranges::count(senses, ColumnRole::NetPrice, &HeadingSense::role) == 0)
        plain->role = ColumnRole::NetPrice;
    // A total at list prices says nothing of what is paid.
    const bool isReduced = std::ranges::any_of(senses, [](const HeadingSense& sense) {
        return sense.role == ColumnRole::NetPrice || sense.role == ColumnRole::Discount;
    });
    for (HeadingSense& sense : senses) {
        if (isReduced && sense.role == ColumnRole::Total && sense.weight == HeadingSense::kList)
            sense.role = ColumnRole::Unused;
    }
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
    const std::vector<ColumnRole> roles = rolesOf(headings);
    std::set<ColumnRole> found(roles.begin(), roles.end());
    found.erase(ColumnRole::Unused);
    const auto known =
        std::ranges::count_if(headings, [](const QString& heading) { return senseOf(heading).weight > 0; });
    const bool hasMoney = TableLayout{.roles = roles}.hasMoney();
    const bool hasNames = found.contains(ColumnRole::Description) || found.contains(ColumnRole::PartNumber);
    const bool hasCounts = found.contains(ColumnRole::Quantity);
    return (hasMoney ? hasNames || hasCounts : hasNames && hasCounts && known > 2) ? countOf(found) : 0;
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
            return TableLayout{at, at + 2, 0, joined};
    }
    return roles > 0 ? std::optional(TableLayout{at, at + 1, 0, upper}) : std::nullopt;
}

/// Where no heading is known, the table starts at the first line that adds up, under any row of words.
void findStart(TableLayout& layout, const Grid& grid, const FigureReader& reader)
{
    const auto isLine = [&](int at) {
        const LineFigures figures = layout.figuresOf(grid.rows[at], reader);
        return figures.quantity && figures.unitPrice();
    };
    while (layout.body < layout.end && !isLine(layout.body))
        ++layout.body;
    layout.header = layout.body;
    for (int above = layout.body - 1; above >= std::max(0, layout.body - 2); --above) {
        const TableRow& row = grid.rows[above];
        if (row.cells.size() > 2 && !holdsFigure(row, reader)) {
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

LineFigures TableLayout::figuresOf(const TableRow& row, const FigureReader& reader) const
{
    const auto value = [&](ColumnRole role) {
        const std::optional<CellFigure> figure = reader.at(row, columnOf(role));
        return figure && !figure->isPercent ? std::optional(figure->value) : std::nullopt;
    };
    return {value(ColumnRole::Quantity), value(ColumnRole::Price), reader.at(row, columnOf(ColumnRole::Discount)),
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
        layouts.emplace_back();
    layouts.back().end = countOf(grid.rows);
    for (TableLayout& layout : layouts) {
        layout.roles = rolesOf(layout.headings);
        searchColumns(layout, grid, reader);
        for (const auto& [column, role] : chosen) {
            if (isSingle(role))
                std::ranges::replace(layout.roles, role, ColumnRole::Unused);
            layout.roles.resize(std::max<size_t>(layout.roles.size(), column + 1));
            layout.roles[column] = role;
        }
        chooseDiscountForm(layout, grid, reader);
    }
    if (!hasHeader)
        findStart(layouts.front(), grid, reader);
    if (!hasHeader && layouts.front().body == layouts.front().end)
        layouts.clear();
    return layouts;
}

} // namespace planner
