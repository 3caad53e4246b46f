#include "base/table/grid.h"

#include "base/format.h"
#include "base/refusal.h"
#include "base/table/amounts.h"
#include "base/table/csv_reader.h"
#include "base/table/ods_reader.h"
#include "base/table/page_tables.h"
#include "base/table/pdf_file.h"
#include "base/table/xlsx_reader.h"
#include "base/text.h"

#include <QRegularExpression>
#include <algorithm>
#include <map>

namespace planner {
namespace {

/// Counts the rows of the most usual width, and the cells that are one clean figure. Splitting "1;64,50;64,50" at
/// its commas also gives even rows, but leaves the other separator inside the figures.
int meritOf(RowSource& source)
{
    constexpr int kRowsTried = 200;
    static const QRegularExpression unsplit(R"([;\t|]\d|\d[;\t|])");
    std::map<qsizetype, int> rowsByWidth;
    int figures = 0;
    for (int tried = 0; tried < kRowsTried; ++tried) {
        const std::optional<TableRow> row = source.next();
        if (!row)
            break;
        if (row->cells.size() < 2 || row->cells.size() > RowSource::kMostColumns)
            continue;
        ++rowsByWidth[row->cells.size()];
        for (const QString& cell : row->cells) {
            const WrittenAmount amount = cell.size() < 32 ? parseAmount(cell) : WrittenAmount();
            figures += amount.byPoint || amount.byComma ? 1 : cell.contains(unsplit) ? -1 : 0;
        }
    }
    int usual = 0;
    for (const auto& [width, rows] : rowsByWidth)
        usual = std::max(usual, rows * static_cast<int>(width));
    return usual + 2 * figures;
}

/// A sheet that has been read whole.
class GridRows : public RowSource {
public:
    explicit GridRows(std::shared_ptr<const Grid> grid) : m_grid(std::move(grid)) {}

    QString sheet() const override { return m_grid->name; }
    bool isHidden() const override { return m_grid->isHidden; }
    std::set<int> hiddenColumns() const override { return m_grid->hiddenColumns; }
    std::optional<TableRow> next() override { return nextUnder(kMostColumns); }

    std::optional<TableRow> nextUnder(qsizetype headings) override
    {
        if (m_next == m_grid->rows.size())
            return std::nullopt;
        TableRow row = m_grid->rows[m_next++];
        for (qsizetype column = row.cells.size() - 1; column >= headings; --column)
            row.set(column, {});
        return row;
    }

private:
    std::shared_ptr<const Grid> m_grid;
    size_t m_next = 0;
};

std::vector<RowSource::Opener> openersOf(std::vector<Grid> grids)
{
    std::vector<RowSource::Opener> openers;
    openers.reserve(grids.size());
    for (Grid& grid : grids)
        openers.emplace_back([shared = std::make_shared<const Grid>(std::move(grid))] {
            return std::make_unique<GridRows>(shared);
        });
    return openers;
}

} // namespace

std::vector<RowSource::Opener> sourcesOf(const QByteArray& content, const QString& path)
{
    if (isPdf(content))
        return openersOf({gridOfPages(wordsOfPdf(content, path))});
    if (isOds(content, path))
        return openersOf(gridsOfOds(content, path));
    return isWorkbook(content) ? sheetsOf(content, path) : readingsOf(content, path);
}

std::vector<Grid> gridsOf(const QByteArray& content, const QString& path, int mostRows)
{
    std::vector<RowSource::Opener> sources = sourcesOf(content, path);
    if (!isWorkbook(content) && !isPdf(content))
        sources = {std::ranges::max(sources, {}, [](const RowSource::Opener& open) { return meritOf(*open()); })};
    std::vector<Grid> grids;
    int rows = 0;
    for (const RowSource::Opener& open : sources) {
        const std::unique_ptr<RowSource> source = open();
        Grid& grid = grids.emplace_back(Grid{source->sheet(), source->isHidden(), {}});
        // A hidden sheet is often a vendor's whole price book.
        while (std::optional<TableRow> row = grid.isHidden ? std::nullopt : source->next()) {
            if (row->cells.isEmpty())
                continue;
            if (++rows > mostRows)
                throw Refusal(Text::tr("%1 has more than the limit of %2 rows.").arg(path, formatCount(mostRows)));
            grid.rows.push_back(std::move(*row));
        }
        source->checkEnding();
        grid.leftOut = grid.isHidden ? Text::tr("The sheet %1 is hidden, and was not read.").arg(quoted(grid.name))
                                     : describeHiddenColumns(*source);
    }
    return grids;
}

} // namespace planner
