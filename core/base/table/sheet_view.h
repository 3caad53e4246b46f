#pragma once

#include "base/table/row_source.h"

#include <bitset>
#include <map>

namespace planner {

class XmlPart;

/// What a spreadsheet shows of a sheet's cells: none in a hidden column, and one value for each merged range.
class SheetView {
public:
    /// Of the sheet's XML, which need not hold its rows.
    explicit SheetView(XmlPart sheet);

    /// For a file that names its hidden columns and its merged cells as it goes.
    SheetView() = default;
    void hide(int column) { m_isHidden[column] = true; }
    void add(const MergedCell& merge) { m_ahead.emplace(merge.firstLine, merge); }

    /// Takes the rows in order, each with all that the file stores in it.
    void show(TableRow& row);
    /// From 0, those in which a value has been left out so far.
    const std::set<int>& hiddenColumns() const { return m_leftOut; }

private:
    void readColumns(const XmlPart& sheet);
    void readMerge(const QString& range);
    void showMerges(TableRow& row);

    std::bitset<RowSource::kMostColumns> m_isHidden;
    std::set<int> m_leftOut;
    /// By their first line, those that are still to come. By their first column, those that have begun.
    std::multimap<int, MergedCell> m_ahead;
    std::map<int, MergedCell> m_open;
};

/// From 0, for a reference such as "AB12". It is -1 for one without letters.
int columnOf(const QString& reference);

} // namespace planner
