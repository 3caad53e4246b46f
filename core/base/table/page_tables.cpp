#include "base/table/page_tables.h"

#include "base/arithmetic.h"
#include "base/percentile.h"

#include <QRegularExpression>
#include <map>
#include <span>

namespace planner {
namespace {

// In heights of a line. A space is about a quarter.
constexpr double kWidestSpace = 0.42;
// In points.
constexpr double kSlack = 0.8;

struct PageLine {
    /// A row has figures beside its first words. One with several sets the columns of its table.
    enum class Kind { Text, Header, Row, FullRow };

    int page = 0;
    QRectF box;
    PageWords words = {};
    /// The runs of words with only spaces between them.
    PageWords runs = {};
    Kind kind = Kind::Text;
    /// Tables under the same header share their columns.
    QString table = {};
    /// The line whose row it is part of.
    std::optional<int> joins = {};

    bool isRow() const { return kind >= Kind::Row; }
};

/// From left to right.
using Columns = std::vector<std::pair<double, double>>;

bool looksLikeFigure(const PageWord& run)
{
    static const QRegularExpression figure(
        R"(^(?:[-–—]|\W{0,2}(?:\p{L}{1,3}\W{1,2})?\d[\d\s.,'’]*[-)%]? ?\S{0,8})$)");
    return run.text.contains(figure);
}

void findRuns(PageLine& line)
{
    static const QRegularExpression sign(R"(^\p{Sc}$)");
    std::ranges::sort(line.words, {}, [](const PageWord& word) { return word.box.left(); });
    for (const PageWord& word : line.words) {
        PageWord* last = line.runs.empty() ? nullptr : &line.runs.back();
        const double gap = last ? word.box.left() - last->box.right() : 0;
        // Accountants set the sign at the far side of its cell.
        if (last &&
            (gap < kWidestSpace * word.box.height() || (last->text.contains(sign) && looksLikeFigure(word))))
            *last = {last->text + (gap < kSlack ? "" : " ") + word.text, last->box | word.box, last->isBold};
        else
            line.runs.push_back(word);
    }
    const auto figures = std::count_if(line.runs.begin() + 1, line.runs.end(), looksLikeFigure);
    if (figures > 0)
        line.kind = figures > 1 || line.runs.size() > 2 ? PageLine::Kind::FullRow : PageLine::Kind::Row;
    else if (line.runs.size() > 2)
        line.kind = PageLine::Kind::Header;
}

std::vector<PageLine> linesOf(const std::vector<PageWords>& pages)
{
    std::vector<PageLine> lines;
    for (int page = 1; PageWords words : pages) {
        std::ranges::stable_sort(words, {}, [](const PageWord& word) { return word.box.center().y(); });
        for (const PageWord& word : words) {
            const QRectF first =
                lines.empty() || lines.back().page != page ? QRectF() : lines.back().words.front().box;
            if (first.isNull() ||
                word.box.center().y() - first.center().y() > 0.3 * std::min(first.height(), word.box.height()))
                lines.push_back({page, word.box});
            lines.back().words.push_back(word);
            lines.back().box |= word.box;
        }
        ++page;
    }
    std::ranges::for_each(lines, findRuns);
    return lines;
}

/// Between this line and the next.
double gapUnder(const std::vector<PageLine>& lines, int at)
{
    constexpr double kPageBreak = 1000;
    return lines[at].page == lines[at + 1].page ? lines[at + 1].box.top() - lines[at].box.bottom() : kPageBreak;
}

/// A header leads rows, and may take several lines.
void findTables(std::vector<PageLine>& lines)
{
    constexpr int kReach = 7;
    QString table;
    for (int at = 0; at < countOf(lines); ++at) {
        PageLine& line = lines[at];
        const auto isPart = [&](int other, int upper) {
            const PageLine& part = lines[other];
            return !part.isRow() && !part.joins && gapUnder(lines, upper) < 0.35 * line.box.height() &&
                   (part.runs.size() > 1 || part.box.left() > line.runs[1].box.left() + line.box.width() / 4);
        };
        const std::span ahead = std::span(lines).subspan(at, std::min(kReach, countOf(lines) - at));
        // Straight under a row, it is more likely that several of its cells wrap.
        const bool wraps = at > 0 && lines[at - 1].isRow() && gapUnder(lines, at - 1) < 0.35 * line.box.height() &&
                           !table.isEmpty();
        if (line.kind == PageLine::Kind::Header && !line.joins &&
            (wraps || std::ranges::count(ahead, PageLine::Kind::FullRow, &PageLine::kind) == 0))
            line.kind = PageLine::Kind::Text;
        if (line.kind == PageLine::Kind::Header && !line.joins) {
            table.clear();
            for (const PageWord& run : line.runs)
                table += run.text;
            for (int above = at - 1; above >= 0 && isPart(above, above); --above)
                lines[above].joins = at;
            for (int below = at + 1; below < countOf(lines) && isPart(below, below - 1); ++below)
                lines[below].joins = at;
        }
        line.table = table;
    }
}

/// The first that the box reaches into, or -1.
int columnUnder(const QRectF& box, const Columns& columns)
{
    const auto found = std::ranges::find_if(
        columns, [&](const auto& column) { return box.left() < column.second && box.right() > column.first; });
    return found == columns.end() ? -1 : static_cast<int>(found - columns.begin());
}

/// Columns end where nearly all rows are blank, since a long text may run into its neighbour.
Columns columnsOf(const std::vector<const PageLine*>& lines)
{
    std::vector<std::pair<double, int>> edges;
    int rows = 0;
    for (const PageLine* line : lines) {
        rows += line->kind == PageLine::Kind::FullRow ? 1 : 0;
        for (const PageWord& run : line->kind == PageLine::Kind::FullRow ? line->runs : PageWords())
            edges.insert(edges.end(), {{run.box.left(), 1}, {run.box.right(), -1}});
    }
    std::ranges::sort(edges);
    Columns columns;
    for (int depth = 0; const auto& [x, step] : edges) {
        depth += step;
        if (step > 0 && depth == rows / 12 + 1)
            columns.emplace_back(x, x);
        else if (step < 0 && depth == rows / 12)
            columns.back().second = x;
    }

    for (const PageLine::Kind kind : {PageLine::Kind::FullRow, PageLine::Kind::Header}) {
        for (const PageLine* line : lines) {
            for (const PageWord& run : line->kind == kind && !line->joins ? line->runs : PageWords()) {
                if (columnUnder(run.box, columns) >= 0)
                    continue;
                // A heading on the left of its cell may stand over figures on the right.
                const auto next =
                    std::ranges::lower_bound(columns, run.box.left(), {}, &Columns::value_type::first);
                if (kind == PageLine::Kind::Header && next != columns.end() &&
                    std::ranges::none_of(line->runs, [&](const PageWord& other) {
                        return other.box.left() > run.box.left() && other.box.left() < next->second;
                    }))
                    next->first = run.box.left();
                else
                    columns.insert(next, {run.box.left(), run.box.right()});
            }
        }
    }
    return columns;
}

class RowJoiner {
public:
    RowJoiner(std::vector<PageLine>& lines, const std::map<QString, Columns>& tables)
        : m_lines(lines), m_tables(tables)
    {
        // The widest gap between two rows is the one that parts them.
        std::vector<double> widest;
        for (int at = 0, last = -1; at < countOf(lines); ++at) {
            if (lines[at].kind != PageLine::Kind::FullRow)
                continue;
            if (last >= 0 && lines[last].page == lines[at].page) {
                widest.push_back(gapUnder(lines, last));
                for (; last < at; ++last)
                    widest.back() = std::max(widest.back(), gapUnder(lines, last));
            }
            last = at;
        }
        m_rowGap = widest.empty() ? 0 : percentileOf(widest, 0.25);
    }

    void join()
    {
        const bool isPadded = joinNearerThan(m_rowGap - kSlack, true) > 0;
        // Without padding, nothing tells the lines of a cell from rows, and a cell is taken to start at its top.
        if (!isPadded)
            joinNearerThan(m_rowGap + kSlack, false);
    }

private:
    bool fitsCells(const PageLine& line, const PageLine& row) const
    {
        const Columns& columns = m_tables.at(row.table);
        // "400G" looks like a figure, but not where it stands under words.
        const auto isUnderWords = [&](const PageWord& run) {
            return std::ranges::any_of(row.runs, [&](const PageWord& above) {
                return columnUnder(above.box, columns) == columnUnder(run.box, columns) && !looksLikeFigure(above);
            });
        };
        const bool isWords = line.kind == PageLine::Kind::Text ||
                             (line.kind == PageLine::Kind::Row && std::ranges::all_of(line.runs, isUnderWords));
        return isWords && !line.joins && (!line.runs.front().isBold || row.runs.front().isBold) &&
               std::ranges::all_of(line.runs, [&](const PageWord& run) {
                   const int column = columnUnder(run.box, columns);
                   return column >= 0 && run.box.left() > columns[column].first - run.box.height() &&
                          (column + 1 == countOf(columns) || run.box.right() < columns[column + 1].first);
               });
    }

    /// Plain words under a text that had room for them.
    bool isHeading(int at, const PageLine& row) const
    {
        static const QRegularExpression title(R"(^\p{Lu}\D*$)");
        const Columns& columns = m_tables.at(row.table);
        const PageWord& first = m_lines[at].runs.front();
        const int column = columnUnder(first.box, columns);
        return first.text.contains(title) && column + 1 < countOf(columns) &&
               std::ranges::any_of(m_lines[at - 1].runs, [&](const PageWord& above) {
                   return columnUnder(above.box, columns) == column &&
                          above.box.right() + m_lines[at].words.front().box.width() + 8 * first.box.height() <
                              columns[column + 1].first;
               });
    }

    int joinNearerThan(double gap, bool isPadded)
    {
        int joined = 0;
        for (const int step : isPadded ? std::vector{1, -1} : std::vector{1}) {
            for (int at = 0; at < countOf(m_lines); ++at) {
                for (int other = at + step;
                     m_lines[at].kind == PageLine::Kind::FullRow && other >= 0 && other < countOf(m_lines) &&
                     gapUnder(m_lines, std::min(other, other - step)) < gap &&
                     fitsCells(m_lines[other], m_lines[at]) && (isPadded || !isHeading(other, m_lines[at]));
                     other += step) {
                    m_lines[other].joins = at;
                    ++joined;
                }
            }
        }
        return joined;
    }

    std::vector<PageLine>& m_lines;
    const std::map<QString, Columns>& m_tables;
    double m_rowGap = 0;
};

/// The lines of a paragraph, so that a date stays with the words before it.
void joinParagraphs(std::vector<PageLine>& lines)
{
    double widest = 0;
    for (const PageLine& line : lines)
        widest = std::max(widest, line.box.width());
    for (int at = 1; at < countOf(lines); ++at) {
        const PageLine& above = lines[at - 1];
        if (PageLine& line = lines[at];
            !line.joins && line.runs.size() == 1 && above.runs.size() == 1 && above.box.width() > 0.8 * widest &&
            gapUnder(lines, at - 1) < 0.35 * line.box.height() && !line.runs.front().isBold)
            line.joins = above.joins.value_or(at - 1);
    }
}

TableRow rowOf(const std::vector<const PageLine*>& lines, const PageLine& main, const Columns& columns)
{
    TableRow row;
    row.onPage.page = main.page;
    const bool isHeader = main.kind == PageLine::Kind::Header;
    std::map<int, QRectF> last;
    for (const PageLine* line : lines) {
        row.onPage.box |= line->box;
        int column = -1;
        // Two short headings may stand as close as two words.
        for (const PageWord& piece : isHeader ? line->words : line->runs) {
            int under = columnUnder(piece.box, columns);
            // A heading's first words may stand left of its figures, and belong with its other words.
            for (const PageWord& run : line->runs) {
                if (under < 0 && run.box.intersects(piece.box))
                    under = std::max(column, columnUnder(run.box, columns));
            }
            column = columns.empty() ? column + 1 : std::max(0, under);
            QString text = row.cells.value(column);
            // A line that ends well before its column does was ended by its writer.
            const QRectF before = std::exchange(last[column], piece.box);
            const bool isNewItem = !isHeader && !columns.empty() && piece.box.top() > before.center().y() &&
                                   before.right() + 12 * piece.box.height() < columns[column].second;
            if (!text.isEmpty() && !(text.endsWith(u'-') && !text.endsWith(" -")))
                text += isNewItem ? ", " : " ";
            row.set(column, {text + piece.text});
        }
    }
    return row;
}

} // namespace

Grid gridOfPages(const std::vector<PageWords>& pages)
{
    std::vector<PageLine> lines = linesOf(pages);
    findTables(lines);
    std::map<QString, std::vector<const PageLine*>> byTable;
    for (const PageLine& line : lines)
        byTable[line.table].push_back(&line);
    std::map<QString, Columns> tables;
    for (const auto& [table, some] : byTable)
        tables[table] = table.isEmpty() && byTable.size() > 1 ? Columns() : columnsOf(some);
    RowJoiner(lines, tables).join();
    joinParagraphs(lines);

    std::map<int, std::vector<const PageLine*>> rows;
    for (int at = 0; at < countOf(lines); ++at)
        rows[lines[at].joins.value_or(at)].push_back(&lines[at]);
    Grid grid;
    for (const auto& [at, parts] : rows) {
        TableRow& row = grid.rows.emplace_back(rowOf(parts, lines[at], tables[lines[at].table]));
        row.line = countOf(grid.rows);
    }
    return grid;
}

} // namespace planner
