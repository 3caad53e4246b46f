#include "ui/documents/pagination.h"

#include "base/arithmetic.h"
#include "base/text.h"
#include "ui/scene/theme.h"

namespace planner {
namespace {

constexpr int kBodySize = 12;
constexpr double kCellPadding = 5.5;

/// Something that a page break must not cut.
struct Strip {
    Scene scene;
    double height = 0;
    double spaceAbove = 0;
    bool keepsWithNext = false;
};

Label wrapped(const QString& text, double left, double width, int size, QFont::Weight weight, const QColor& colour)
{
    Label label{{left, 0, width, 0}, text, colour, size, weight, Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap};
    label.box.setHeight(heightOf(label));
    return label;
}

Strip textStrip(const QString& text, int size, QFont::Weight weight, const QColor& colour, double spaceAbove)
{
    const Label label = wrapped(text, 0, kTextWidth, size, weight, colour);
    return {{{}, {}, {label}}, label.box.height(), spaceAbove};
}

class Typesetter {
public:
    std::vector<Strip> strips;

    void addTitle(const Document& document)
    {
        Strip& bar = strips.emplace_back(Strip{{}, 5});
        bar.scene.addBox({0, 0, 44, 5}, 0, m_theme.accent);
        strips.push_back(textStrip(document.title, 28, QFont::Bold, m_theme.text, 12));
        strips.push_back(textStrip(document.subtitle, 14, QFont::Normal, m_theme.mutedText, 4));
    }

    void operator()(const Heading& heading)
    {
        strips.push_back(textStrip(heading.text, 16, QFont::DemiBold, m_theme.accent, 22));
        strips.back().keepsWithNext = true;
    }

    void operator()(const Paragraph& paragraph)
    {
        strips.push_back(textStrip(paragraph.text, kBodySize, QFont::Normal, m_theme.text, 9));
    }

    void operator()(const TextTable& table)
    {
        const size_t first = strips.size();
        if (!table.header.isEmpty())
            addRow(table, table.header, true);
        for (const QStringList& row : table.rows)
            addRow(table, row, false);
        strips[first].spaceAbove = 8;
        // The tables are short, and read best whole.
        for (size_t i = first; i + 1 < strips.size(); ++i)
            strips[i].keepsWithNext = true;
    }

    void operator()(const Figure& figure)
    {
        strips.push_back({figure.scene, figure.height, 12, true});
        strips.push_back(textStrip(figure.caption, 11, QFont::Normal, m_theme.mutedText, 2));
    }

private:
    void addRow(const TextTable& table, const QStringList& cells, bool isHeader)
    {
        Strip strip;
        double left = 0;
        for (int column = 0; column < countOf(cells); ++column) {
            const double width = table.columnWidths[column] * kTextWidth;
            Label label = wrapped(cells[column], left, width - 12, kBodySize,
                                  isHeader || column == 0 ? QFont::DemiBold : QFont::Normal,
                                  isHeader ? m_theme.mutedText : m_theme.text);
            label.box.moveTop(kCellPadding);
            strip.height = std::max(strip.height, label.box.bottom() + kCellPadding);
            strip.scene.labels.push_back(label);
            left += width;
        }
        strip.scene.addLine({0, strip.height, kTextWidth, strip.height}, 0.8,
                            isHeader ? m_theme.deviceEdge : m_theme.border);
        strips.push_back(std::move(strip));
    }

    const Theme& m_theme = Theme::light();
};

void addFooters(std::vector<Scene>& pages, const QString& title)
{
    const QRectF line(kPageMargin, kPageSize.height() - 48, kTextWidth, 14);
    const QColor colour = Theme::light().mutedText;
    for (int i = 0; i < countOf(pages); ++i) {
        pages[i].labels.push_back({line, title, colour, 10, QFont::Normal, Qt::AlignLeft});
        pages[i].labels.push_back({line, Text::tr("Page %1 of %2").arg(i + 1).arg(pages.size()), colour, 10,
                                   QFont::Normal, Qt::AlignRight});
    }
}

} // namespace

std::vector<Scene> paginate(const Document& document)
{
    Typesetter typesetter;
    typesetter.addTitle(document);
    for (const Block& block : document.blocks)
        std::visit(typesetter, block);
    const std::vector<Strip>& strips = typesetter.strips;

    std::vector<Scene> pages;
    double y = 0;
    for (size_t i = 0; i < strips.size(); ++i) {
        double needed = strips[i].spaceAbove + strips[i].height;
        for (size_t next = i; strips[next].keepsWithNext && next + 1 < strips.size(); ++next)
            needed += strips[next + 1].spaceAbove + strips[next + 1].height;
        if (pages.empty() || y + needed > kPageSize.height() - kPageMargin) {
            pages.push_back({Theme::light().surface, {}, {}});
            y = kPageMargin;
        } else {
            y += strips[i].spaceAbove;
        }
        pages.back().add(strips[i].scene, {kPageMargin, y});
        y += strips[i].height;
    }
    addFooters(pages, document.title);
    return pages;
}

} // namespace planner
