#include "ui/render/documents/typesetter.h"

#include "base/arithmetic.h"
#include "ui/render/scene/theme.h"

#include <algorithm>
#include <cmath>

namespace planner {
namespace {

constexpr double kColumnGap = 12;
/// A taller row may break between its lines, and a longer table between its rows.
constexpr int kMostLinesKeptWhole = 12;
constexpr int kMostRowsKeptWhole = 4;
/// A table of more rows also stays whole if it is no taller than this, which is a third of a page.
constexpr double kTallestKeptWhole = 280;

/// Text that runs down one column of a block.
struct Column {
    Label style;
    QStringList lines;
};

class Typesetter {
public:
    explicit Typesetter(TypeSizes sizes) : m_sizes(sizes) {}

    std::vector<Strip> take() { return std::move(m_strips); }

    void addTitle(const Document& document)
    {
        m_strips.emplace_back(Strip{{}, 5}).scene.addBox({0, 0, 44, 5}, 0, m_theme.accent);
        addText(document.title, styleOf(m_sizes.title(), QFont::Bold, m_theme.text), 8);
        addText(document.subtitle, styleOf(m_sizes.body + 1, QFont::Normal, m_theme.mutedText), 0);
        m_strips.push_back({{}, 4});
    }

    void operator()(const Heading& heading)
    {
        const size_t first = m_strips.size();
        if (heading.isMinor)
            addText(heading.text, styleOf(m_sizes.body + 1, QFont::DemiBold, m_theme.text), 14);
        else
            addText(heading.text, styleOf(m_sizes.heading(), QFont::DemiBold, m_theme.accent), 22);
        keepTogether(first, m_strips.size());
    }

    void operator()(const Paragraph& paragraph)
    {
        if (paragraph.style == Paragraph::Style::Lead)
            addBoxed(paragraph.text, styleOf(m_sizes.body + 1, QFont::DemiBold, m_theme.text), m_theme.accentWash);
        else if (paragraph.style == Paragraph::Style::Note)
            addText(paragraph.text, styleOf(m_sizes.small(), QFont::Normal, m_theme.mutedText), 6);
        else
            addText(paragraph.text, bodyStyle(), 7);
    }

    void operator()(const Bullets& bullets)
    {
        Label indented = bodyStyle();
        indented.box.setLeft(14);
        for (const QString& item : bullets.items) {
            const size_t first = m_strips.size();
            addText(item, indented, 4);
            m_strips[first].scene.addDot({4, pitchOf(indented) / 2}, 1.8, m_theme.accent);
        }
    }

    void operator()(const Code& code)
    {
        Label style = styleOf(m_sizes.body - 2, QFont::Normal, m_theme.text);
        style.isFixedWidth = true;
        addBoxed(code.text, style, m_theme.window);
    }

    void operator()(const TextTable& table)
    {
        const size_t first = m_strips.size();
        if (!table.header.isEmpty()) {
            addRow(table, table.header, RowKind::Header);
            keepTogether(first, m_strips.size());
        }
        const size_t body = m_strips.size();
        const int rows = countOf(table.rows);
        for (int row = 0; row < rows; ++row) {
            addRow(table, table.rows[row], table.endsWithTotal && row == rows - 1 ? RowKind::Total : RowKind::Body);
            // No row stands alone on a page.
            m_strips.back().keepsWithNext =
                row < rows - 1 && (rows <= kMostRowsKeptWhole || row == 0 || row == rows - 2);
        }
        if (first == m_strips.size())
            return;
        double height = 0;
        for (size_t i = first; i < m_strips.size(); ++i)
            height += m_strips[i].height;
        if (height <= kTallestKeptWhole)
            keepTogether(first, m_strips.size() - 1);
        m_strips[first].spaceAbove = 6 * m_sizes.air;
        for (size_t i = body; body == first + 1 && i < m_strips.size(); ++i)
            m_strips[i].header = first;
    }

    void operator()(const Diagram& figure)
    {
        m_strips.push_back(
            {sceneOnPage(figure), heightOnPage(figure), 12 * m_sizes.air, !figure.caption.isEmpty()});
        if (!figure.caption.isEmpty())
            (*this)(Paragraph{figure.caption, Paragraph::Style::Note});
    }

    void operator()(const Signatures& signatures)
    {
        constexpr double kGap = 24;
        const double room = 46 * std::max(0.7, m_sizes.air);
        const double pitch = (kTextWidth + kGap) / std::max(1, countOf(signatures.captions));
        Strip& strip = m_strips.emplace_back();
        for (int i = 0; i < countOf(signatures.captions); ++i) {
            Label style = styleOf(m_sizes.small(), QFont::Normal, m_theme.mutedText);
            style.box = {i * pitch, 0, pitch - kGap, 0};
            strip.scene.addLine({style.box.left(), room, style.box.right(), room}, 0.8, m_theme.text);
            const Column column = columnOf(signatures.captions[i], style);
            place(strip.scene, column, 0, countOf(column.lines), room + 3);
            strip.height = std::max(strip.height, room + 3 + countOf(column.lines) * pitchOf(style));
        }
    }

private:
    enum class RowKind { Header, Body, Total };

    static Label styleOf(int size, QFont::Weight weight, const QColor& colour)
    {
        return {{0, 0, kTextWidth, 0}, {}, colour, size, weight, Qt::AlignLeft | Qt::AlignVCenter};
    }

    static Column columnOf(const QString& text, Label style)
    {
        style.text = printable(text).replace(u'\t', u' ');
        return {style, linesOf(style)};
    }

    Label bodyStyle() const { return styleOf(m_sizes.body, QFont::Normal, m_theme.text); }
    double pitchOf(const Label& style) const { return std::round(style.pixelSize * (1.2 + 0.22 * m_sizes.air)); }

    void place(Scene& scene, const Column& column, int from, int until, double top) const
    {
        Label label = column.style;
        label.box.setHeight(pitchOf(label));
        for (int line = from; line < std::min(until, countOf(column.lines)); ++line) {
            label.box.moveTop(top + (line - from) * pitchOf(label));
            label.text = label.flags & Qt::AlignRight ? column.lines[line].trimmed() : column.lines[line];
            scene.labels.push_back(label);
        }
    }

    void keepTogether(size_t from, size_t until)
    {
        for (size_t i = from; i < until; ++i)
            m_strips[i].keepsWithNext = true;
    }

    /// A strip for each line, of which neither the first nor the last is left alone.
    void addText(const QString& text, const Label& style, double spaceAbove)
    {
        const Column column = columnOf(text, style);
        const int lines = countOf(column.lines);
        for (int line = 0; line < lines; ++line) {
            m_strips.push_back({{},
                                pitchOf(style),
                                line == 0 ? spaceAbove * m_sizes.air : 0,
                                line < lines - 1 && (line == 0 || line == lines - 2)});
            place(m_strips.back().scene, column, line, line + 1, 0);
        }
    }

    /// Columns side by side, with padding above and below: one strip, unless they are very long.
    void addBand(const std::vector<Column>& columns, double padding)
    {
        int lines = 1;
        for (const Column& column : columns)
            lines = std::max(lines, countOf(column.lines));
        const int step = lines <= kMostLinesKeptWhole ? lines : 3;
        for (int from = 0; from < lines; from += step) {
            const int until = std::min(lines, from + step);
            const double top = from == 0 ? padding : 0;
            Strip& strip = m_strips.emplace_back(
                Strip{{}, top + (until - from) * pitchOf(columns.front().style) + (until == lines ? padding : 0)});
            for (const Column& column : columns)
                place(strip.scene, column, from, until, top);
        }
    }

    void addBoxed(const QString& text, Label style, const QColor& tint)
    {
        style.box.adjust(10, 0, -10, 0);
        const size_t first = m_strips.size();
        addBand({columnOf(text, style)}, style.pixelSize * 0.6);
        m_strips[first].spaceAbove = 8 * m_sizes.air;
        for (size_t i = first; i < m_strips.size(); ++i)
            m_strips[i].scene.addBox({0, 0, kTextWidth, m_strips[i].height}, 0, tint);
    }

    void addRow(const TextTable& table, const QStringList& cells, RowKind kind)
    {
        std::vector<Column> columns;
        double left = 0;
        const int count = countOf(table.columnWidths);
        for (int index = 0; index < count; ++index) {
            const bool isStrong = kind != RowKind::Body || (index == 0 && table.header.isEmpty());
            Label style = styleOf(table.header.isEmpty() ? m_sizes.body : m_sizes.small(),
                                  isStrong ? QFont::DemiBold : QFont::Normal,
                                  kind == RowKind::Header ? m_theme.mutedText : m_theme.text);
            const double width = table.columnWidths[index] * kTextWidth;
            style.box = {left, 0, width - (index < count - 1 ? kColumnGap : 0), 0};
            if (table.holdsFigures(index))
                style.flags = Qt::AlignRight | Qt::AlignVCenter;
            columns.push_back(columnOf(cells.value(index), style));
            left += width;
        }
        addBand(columns, 4.5 * m_sizes.air);
        Strip& last = m_strips.back();
        last.scene.addLine({0, last.height, kTextWidth, last.height}, 0.8,
                           kind == RowKind::Body ? m_theme.border : m_theme.deviceEdge);
    }

    TypeSizes m_sizes;
    const Theme& m_theme = Theme::light();
    std::vector<Strip> m_strips;
};

} // namespace

std::vector<Strip> typeset(const Document& document, TypeSizes sizes)
{
    Typesetter typesetter(sizes);
    typesetter.addTitle(document);
    for (const Block& block : document.blocks)
        std::visit(typesetter, block);
    return typesetter.take();
}

} // namespace planner
