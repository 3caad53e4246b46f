#include "purchase/quotes/reading.h"

#include "base/arithmetic.h"
#include "base/table/folding.h"
#include "purchase/quotes/goods_words.h"
#include "purchase/quotes/words.h"

#include <algorithm>
#include <span>

namespace planner {
namespace {

/// As "Spine switch" does, but not "with 32 transceivers" or "32 OSFP ports".
bool namesOwnPart(const QString& description)
{
    const QString words = folded(description);
    const Goods goods = goodsNamedBy(words);
    return !says(description, "names-own-part.runs-on") &&
           (isCabling(goods) ? !says(words, "names-own-part.feature") : isFabric(goods) || goods == Goods::Server);
}

class MergeSpreader {
public:
    explicit MergeSpreader(const TableLayout& layout) : m_layout(layout) {}

    void spread(std::span<TableRow> rows)
    {
        for (TableRow& row : rows)
            moveUnderHeadings(row);
        for (size_t at = 0; at < rows.size();) {
            const MergedCell* total = mergeIn(rows[at], ColumnRole::Total);
            size_t end = at + 1;
            while (total && end < rows.size() && rows[end].line <= total->lastLine)
                ++end;
            const std::span<TableRow> group = rows.subspan(at, end - at);
            for (TableRow& row : group)
                fillIn(row);
            if (group.size() > 1)
                countTotalOnce(group);
            at = end;
        }
    }

private:
    ColumnRole roleOf(int column) const
    {
        return column < countOf(m_layout.roles) ? m_layout.roles[column] : ColumnRole::Unused;
    }

    const MergedCell* mergeIn(const TableRow& row, ColumnRole role) const
    {
        const auto found = std::ranges::find(row.merges, m_layout.columnOf(role), &MergedCell::firstColumn);
        return found == row.merges.end() ? nullptr : &*found;
    }

    /// A value across several columns of figures is the line's total if it reaches that, and else belongs to the
    /// first of them that has a heading.
    void moveUnderHeadings(TableRow& row) const
    {
        for (MergedCell& merge : row.merges) {
            int home = merge.firstColumn;
            bool coversText = false;
            for (int column = merge.firstColumn; column <= std::min(merge.lastColumn, countOf(m_layout.roles));
                 ++column) {
                coversText |= roleOf(column) != ColumnRole::Unused && roleOf(column) < ColumnRole::Quantity;
                if (roleOf(column) == ColumnRole::Total ||
                    (roleOf(home) == ColumnRole::Unused && roleOf(column) != ColumnRole::Unused))
                    home = column;
            }
            if (coversText || home == merge.firstColumn)
                continue;
            if (merge.firstLine == row.line) {
                row.set(merge.firstColumn, {});
                row.set(home, merge.value);
            }
            merge.firstColumn = home;
        }
    }

    bool isLine(const TableRow& row) const
    {
        const LineFigures own = m_layout.figuresOf(row);
        if (own.quantity || own.unitPrice())
            return true;
        const QString words = folded(row.cells.join(u' '));
        if (own.total)
            return !says(words, "totals") && !namesTax(words);
        // With all its figures merged, only its text can tell a line from the second row of one.
        return (mergeIn(row, ColumnRole::Quantity) || mergeIn(row, ColumnRole::Price) ||
                mergeIn(row, ColumnRole::NetPrice)) &&
               (!m_layout.textOf(row, ColumnRole::PartNumber).isEmpty() ||
                !m_layout.textOf(row, ColumnRole::Position).isEmpty() ||
                namesOwnPart(m_layout.textOf(row, ColumnRole::Description)));
    }

    void fillIn(TableRow& row)
    {
        if (row.merges.empty() || !isLine(row))
            return;
        m_lines.push_back(row.line);
        for (const MergedCell& merge : row.merges) {
            // What starts beside no line is a title or a block of notes, unless it names the lines' group.
            const ColumnRole role = roleOf(merge.firstColumn);
            if (role != ColumnRole::Total &&
                (role == ColumnRole::Group || std::ranges::binary_search(m_lines, merge.firstLine)))
                row.set(merge.firstColumn, merge.value);
        }
    }

    /// Either the lines add up to their merged total, or it is one price for all of them.
    void countTotalOnce(std::span<TableRow> group) const
    {
        const int column = m_layout.columnOf(ColumnRole::Total);
        LineFigures all{1, 0, {}, {}, m_layout.figuresOf(group.front()).total};
        double sum = 0;
        int priced = 0;
        for (const TableRow& row : group) {
            const LineFigures line = m_layout.figuresOf(row);
            const double amount = line.quantity.value_or(0) * line.unitPrice().value_or(0);
            sum += amount;
            priced += amount != 0 ? 1 : 0;
        }
        if (priced > 1 && all.gives(sum))
            return group.front().set(column, {});
        for (TableRow& row : group.subspan(1)) {
            for (const ColumnRole role : {ColumnRole::Price, ColumnRole::NetPrice}) {
                if (const MergedCell* price = mergeIn(row, role))
                    row.set(price->firstColumn, {});
            }
            if (std::ranges::binary_search(m_lines, row.line) && !m_layout.figuresOf(row).unitPrice())
                row.set(column,
                        all.total ? CellValue{"0", "General"} : mergeIn(group.front(), ColumnRole::Total)->value);
        }
    }

    const TableLayout& m_layout;
    /// The numbers of the lines so far that have merged cells, in order.
    std::vector<int> m_lines;
};

} // namespace

void spreadMergedCells(Grid& grid, const TableLayout& layout)
{
    MergeSpreader(layout).spread(std::span(grid.rows).subspan(layout.body, layout.end - layout.body));
}

} // namespace planner
