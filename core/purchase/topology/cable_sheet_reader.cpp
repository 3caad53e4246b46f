#include "base/arithmetic.h"
#include "base/table/folding.h"
#include "base/table/grid.h"
#include "base/table/table.h"
#include "base/text.h"
#include "design/drawing.h"
#include "purchase/topology/cable_list.h"
#include "purchase/topology/readers.h"

#include <QRegularExpression>
#include <map>

namespace planner {
namespace {

/// By what they hold, the columns from left to right.
using CableColumns = std::map<QString, QList<int>>;

CableColumns cableColumnsOf(const QStringList& headings)
{
    // The first that matches counts.
    static const auto kinds = [] {
        std::vector<std::pair<QString, QRegularExpression>> all;
        const Table table = Table::read(":/data/cable-headings.csv", {"column", "words"});
        for (const Table::Row& row : table.rows())
            all.emplace_back(table.text(row, "column"), QRegularExpression(table.text(row, "words")));
        return all;
    }();
    CableColumns columns;
    for (int column = 0; column < countOf(headings); ++column) {
        const QString heading = folded(headings[column].left(60));
        const auto kind =
            std::ranges::find_if(kinds, [&](const auto& each) { return heading.contains(each.second); });
        // A row of data has such words too, but with numbers.
        if (kind != kinds.end() &&
            (heading.isEmpty() || !heading.back().isDigit() || heading.endsWith(" 1") || heading.endsWith(" 2")))
            columns[kind->first] += column;
    }
    // As in "Server, Switch, Switch port, Server port".
    if (QList<int>& ports = columns["port"]; ports.size() > 1 && columns["device"].size() > 1 &&
                                             headings[columns["device"][0]] != headings[columns["device"][1]] &&
                                             headings[ports[0]].startsWith(headings[columns["device"][1]]))
        ports.swapItemsAt(0, 1);
    return columns;
}

/// False for a sheet that lists no cables.
bool readCableSheet(const Grid& grid, const QString& path, CableList& cables)
{
    static const QRegularExpression compute("compute|back-?end|rechen", QRegularExpression::CaseInsensitiveOption);
    constexpr int kMostTitles = 50;
    for (int header = 0; header < std::min(kMostTitles, countOf(grid.rows)); ++header) {
        const QStringList& headings = grid.rows[header].cells;
        CableColumns columns = cableColumnsOf(headings);
        if (columns["device"].size() < 2 || columns["port"].isEmpty())
            continue;
        const auto cell = [&](const TableRow& row, const char* kind, int which = 0) {
            return row.cells.value(columns[kind].value(which, -1)).simplified();
        };
        const std::span rows = std::span(grid.rows).subspan(header + 1);
        const auto isCompute = [&](const TableRow& row) { return cell(row, "network").contains(compute); };
        const bool hasSeveralNetworks = std::ranges::any_of(rows, isCompute);
        // With one column of ports, it is that of the device before it.
        const int lonePort = columns["port"].size() == 1 && columns["port"][0] > columns["device"][1] ? 1 : 0;
        for (const TableRow& row : rows) {
            if (!cell(row, "device", 0).isEmpty() && !cell(row, "device", 1).isEmpty() && row.cells != headings &&
                (!hasSeveralNetworks || isCompute(row)))
                cables.add({cell(row, "device", 0), cell(row, "port", -lonePort)},
                           {cell(row, "device", 1), cell(row, "port", 1 - lonePort)}, cell(row, "speed"),
                           {path, row.line});
        }
        return true;
    }
    return false;
}

} // namespace

std::optional<Survey> readCableSheets(const QByteArray& content, const QString& path)
{
    CableList cables(Text::tr("Cabling sheet"));
    bool hasCables = false;
    for (const Grid& grid : gridsOf(content, path, kMostDrawnCables))
        hasCables = readCableSheet(grid, path, cables) || hasCables;
    return hasCables ? std::optional(cables.survey()) : std::nullopt;
}

} // namespace planner
