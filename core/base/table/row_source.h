#pragma once

#include <QStringList>

#include <QRectF>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <vector>

namespace planner {

struct CellValue {
    QString text;
    QString numberFormat = {};
};

/// Lines as the file numbers them, and columns from 0. Its value stands among the cells once, at the top left.
struct MergedCell {
    int firstLine = 0;
    int lastLine = 0;
    int firstColumn = 0;
    int lastColumn = 0;
    CellValue value = {};
};

/// Where a row stands in a PDF, in points from the top left. Pages count from 1.
struct PagePlace {
    int page = 0;
    QRectF box = {};
};

struct TableRow {
    int line = 0;
    /// Trimmed, and without empty ones at the end. A workbook's numbers are in plain form and its dates in ISO
    /// form.
    QStringList cells;
    /// Set for the cells in which a workbook holds a number.
    QStringList numberFormats = {};
    bool isHidden = false;
    /// Those that reach into this row and hold a value.
    std::vector<MergedCell> merges = {};
    PagePlace onPage = {};

    void set(qsizetype column, const CellValue& value);
};

/// Of a header that takes two rows: "Price", merged over "List" and "Net", gives "Price List" and "Price Net".
QStringList joinedHeadings(const TableRow& upper, const TableRow& lower);

/// One place to look for a table: a sheet of a workbook, or a text split at one separator.
class RowSource {
public:
    using Opener = std::function<std::unique_ptr<RowSource>()>;
    static constexpr int kMostColumns = 1'000;

    virtual ~RowSource() = default;

    /// A title or the header, of which nothing is demanded.
    virtual std::optional<TableRow> next() = 0;
    /// A row of data, never wider than the header.
    virtual std::optional<TableRow> nextUnder(qsizetype headings) = 0;
    virtual QString sheet() const { return {}; }
    virtual bool isHidden() const { return false; }
    /// From 0, those in which a value has been left out so far.
    virtual std::set<int> hiddenColumns() const { return {}; }
    virtual bool isCommaSeparated() const { return false; }
    /// Refuses a source whose last row, as `next` gave it, was cut short.
    virtual void checkEnding() const {}
};

/// A sentence, or nothing where there are none.
QString describeHiddenColumns(const RowSource& source);

} // namespace planner
