#include "ui/render/documents/html_writer.h"

#include "base/arithmetic.h"
#include "base/table/text_file.h"
#include "base/text.h"
#include "ui/render/documents/diagram.h"
#include "ui/render/documents/office_package.h"
#include "ui/render/documents/slide_layout.h"
#include "ui/render/scene/chart_scene.h"
#include "ui/render/scene/side_by_side.h"
#include "ui/render/scene/theme.h"

#include <QLocale>

namespace planner {
namespace {

QString brief(double number)
{
    return QString::number(std::round(number * 10) / 10);
}

QString svgTextOf(const Label& label)
{
    const bool endsRight = (label.flags & Qt::AlignRight) != 0;
    const bool isCentred = (label.flags & Qt::AlignHCenter) != 0;
    const QStringList lines = (label.flags & Qt::TextWordWrap) != 0 ? linesOf(label) : label.text.split(u'\n');
    const double pitch = label.pixelSize * 1.25;
    double y = ((label.flags & Qt::AlignVCenter) != 0 ? label.box.center().y() - countOf(lines) * pitch / 2
                                                      : label.box.top()) +
               label.pixelSize - pitch;
    QString xml;
    for (const QString& line : lines)
        xml += QStringLiteral(
                   R"(<text x="%1" y="%2" fill="%3" font-size="%4" font-weight="%5" text-anchor="%6">%7</text>)")
                   .arg(brief(endsRight   ? label.box.right()
                              : isCentred ? label.box.center().x()
                                          : label.box.left()),
                        brief(y += pitch), label.colour.name(), QString::number(label.pixelSize),
                        QString::number(label.weight),
                        endsRight   ? "end"
                        : isCentred ? "middle"
                                    : "start",
                        asMarkup(line));
    return xml;
}

/// Qt's own SVG repeats the whole style for every line, which is too large for the frames of an animation.
QString inlineSvgOf(const Scene& scene, QSizeF size, bool isHidden = false)
{
    QString xml = QStringLiteral(R"(<svg viewBox="0 0 %1 %2"%3>)")
                      .arg(brief(size.width()), brief(size.height()), isHidden ? " hidden" : "");
    QString openStyle;
    for (const Shape& shape : scene.shapes) {
        const QLineF& axis = shape.axis;
        const QString paint = shape.colour.name() + QString::number(0x100 + shape.colour.alpha(), 16).mid(1);
        const QString style =
            shape.cornerRadius > 0
                ? QString()
                : QStringLiteral(R"(<path stroke="%1" stroke-width="%2" d=")").arg(paint, brief(shape.width));
        if (style != openStyle)
            xml += (std::exchange(openStyle, style).isEmpty() ? "" : R"("/>)") + style;
        xml += shape.cornerRadius > 0
                   ? QStringLiteral(R"(<rect x="%1" y="%2" width="%3" height="%4" rx="%5" fill="%6"/>)")
                         .arg(brief(axis.x1()), brief(axis.y1() - shape.width / 2), brief(axis.dx()),
                              brief(shape.width), brief(shape.cornerRadius), paint)
                   : QStringLiteral("M%1 %2L%3 %4")
                         .arg(brief(axis.x1()), brief(axis.y1()), brief(axis.x2()), brief(axis.y2()));
    }
    if (!openStyle.isEmpty())
        xml += R"("/>)";
    for (const Label& label : scene.labels)
        xml += svgTextOf(label);
    return xml + "</svg>";
}

QString element(const char* tag, const QString& html, const char* style = nullptr)
{
    return html.trimmed().isEmpty() && tag[0] != 't'
               ? QString()
               : QStringLiteral("<%1%2>%3</%1>\n")
                     .arg(tag, style ? QStringLiteral(R"( class="%1")").arg(style) : QString(), html);
}

struct BlockHtml {
    QString operator()(const Heading& heading) const { return element("h3", asMarkup(heading.text)); }
    QString operator()(const Paragraph& paragraph) const
    {
        constexpr std::array kStyles{"body", "lead", "note", "caution"};
        return element("p", asMarkup(paragraph.text).replace(u'\n', "<br>"),
                       kStyles.at(static_cast<size_t>(paragraph.style)));
    }
    QString operator()(const Code& code) const { return element("pre", asMarkup(code.text)); }
    QString operator()(const Signatures& signatures) const { return (*this)(Bullets{signatures.captions}); }

    QString operator()(const Bullets& bullets) const
    {
        QString items;
        for (const QString& item : bullets.items)
            items += element("li", asMarkup(item));
        return element("ul", items);
    }

    QString operator()(const TextTable& table) const
    {
        QString html;
        if (table.header.isEmpty()) {
            for (const QStringList& fact : table.rows)
                html += element("div", asMarkup(fact.value(0)) + element("b", asMarkup(fact.value(1))) +
                                           asMarkup(fact.value(2)));
            return element("div", html, "grid facts");
        }
        const std::vector<QStringList> lines = table.lines();
        for (int row = 0; row < countOf(lines); ++row) {
            QString cells;
            for (int column = 0; column < lines[row].size(); ++column)
                cells += element(row == 0 ? "th" : "td", asMarkup(lines[row][column]),
                                 row > 0 && column > 0 && standsOut(table, row - 1) ? "lead" : nullptr);
            html += element("tr", cells);
        }
        return element("div", element("table", html), "wide");
    }

    QString operator()(const Diagram& diagram) const
    {
        const DrawContext context{{{}, kSlideBody.size()}, Theme::light(), wholeSlide().textSize};
        QString pictures;
        if (const auto* charts = std::get_if<std::vector<ChartSpec>>(&diagram.content)) {
            for (const ChartSpec& chart : *charts) {
                const QSizeF size(420, 30 + 42.0 * countOf(chart.y.ticks));
                pictures += inlineSvgOf(sceneOf(chart, {{{}, size}, context.theme, 15}), size);
            }
            return element("div", pictures, "grid");
        }
        const auto* traffic = std::get_if<TrafficStill>(&diagram.content);
        if (!traffic)
            return element("div", inlineSvgOf(sceneOf(diagram, context), context.frame.size()), "wide");
        constexpr int kFrames = 24;
        SideBySide sideBySide(traffic->replays);
        const int worst = std::min(kFrames - 1, static_cast<int>(sideBySide.worstPosition() * kFrames));
        for (int frame = 0; frame < kFrames; ++frame)
            pictures += inlineSvgOf(
                sideBySide.sceneAt(frame == worst ? sideBySide.worstPosition() : (frame + 0.5) / kFrames, {},
                                   traffic->names, context),
                context.frame.size(), frame != worst);
        return element("div", pictures, "wide") +
               QStringLiteral(R"(<div class="player"><label><input type="checkbox"> %1</label>)"
                              R"(<input type="range" max="%2" value="%3" aria-label="%4"></div>)")
                   .arg(asMarkup(Text::tr("Play")), QString::number(kFrames - 1), QString::number(worst),
                        asMarkup(Text::tr("Moment of the step")));
    }
};

QString bodyOf(const Slide& slide)
{
    QString html = element(slide.isCover ? "h1" : "h2", asMarkup(slide.title));
    for (const std::vector<Block>* blocks : {&slide.blocks, &slide.left, &slide.right}) {
        for (const Block& block : *blocks)
            html += std::visit(BlockHtml(), block);
    }
    // Nobody speaks to this reader, so the speaker's notes stand on the page.
    QStringList notes = slide.notes;
    notes.removeIf([&](const QString& note) { return html.contains(asMarkup(note)); });
    return html + element("p", asMarkup(notes.join(u' ')), "note") + element("p", asMarkup(slide.foot), "note");
}

} // namespace

void writeHtml(const std::vector<Slide>& slides, const std::vector<Slide>& whatIfs, const QString& path,
               const QString& stamp)
{
    QString body = element("p", asMarkup(stamp), "caution");
    for (const Slide& slide : slides)
        body += element("section", element("p", asMarkup(slide.topic), "topic") + bodyOf(slide));
    for (const Slide& slide : whatIfs)
        body += element("details", element("summary", asMarkup(slide.topic)) + bodyOf(slide));
    writeWholeFile(path, readTextFile(":/data/web-page.html")
                             .arg(QLocale().bcp47Name(), asMarkup(slides.front().title), body)
                             .toUtf8());
}

} // namespace planner
