#include "ui/render/scene/chart_scene.h"

#include "base/arithmetic.h"

#include <QFontMetricsF>
#include <QPolygonF>
#include <cmath>

namespace planner {
namespace {

void addMarks(Scene& scene, const Series& series, const std::vector<QPointF>& places, const Theme& theme)
{
    const QColor colour = theme.of(series.colour);
    constexpr double kDash = 9;
    for (size_t i = 0; i < places.size(); ++i) {
        const QPointF at = places[i];
        if (series.look == Series::Look::Dots) {
            scene.addDot(at, places.size() > 80 ? 2 : 3, colour);
        } else if (series.look == Series::Look::Ring) {
            const QPolygonF diamond(
                {at + QPointF(0, -8), at + QPointF(8, 0), at + QPointF(0, 8), at + QPointF(-8, 0)});
            for (int side = 0; side < 4; ++side)
                scene.addLine({diamond[side], diamond[(side + 1) % 4]}, 1.2, colour);
        } else if (i > 0 && series.look == Series::Look::Guide) {
            for (int dash = 0; places[i - 1].x() + dash * kDash < at.x(); ++dash) {
                const double x = places[i - 1].x() + dash * kDash;
                scene.addLine({x, at.y(), std::min(x + kDash * 0.55, at.x()), at.y()}, 1.2, colour);
            }
        } else if (i > 0) {
            scene.addLine({places[i - 1], at}, 1.8, colour);
        }
    }
}

Scene plotOf(const ChartSpec& spec, const DrawContext& context)
{
    const Theme& theme = context.theme;

    const int size = context.textSize - 1;
    const QFontMetricsF metrics(plannerFont(size));
    const double line = size * 1.6;
    double labelWidth = 0;
    for (const Tick& tick : spec.y.ticks)
        labelWidth = std::max(labelWidth, metrics.horizontalAdvance(tick.text) + 4);
    const QRectF plot = context.frame.adjusted(labelWidth + 6, line * 1.7, -size * 1.5, -line * 1.9);
    const auto placeOf = [&](QPointF point) {
        const auto scaled = [&](double x) { return spec.x.isLogarithmic ? std::log(x) : x; };
        const double across =
            (scaled(point.x()) - scaled(spec.x.least)) / (scaled(spec.x.most) - scaled(spec.x.least));
        return QPointF(plot.left() + across * plot.width(),
                       plot.bottom() - point.y() / spec.y.most * plot.height());
    };
    Scene scene{theme.surface, {}, {}};
    const auto say = [&](const QRectF& box, const QString& text, int flags) {
        scene.addText({box, text, theme.mutedText, size, QFont::Normal, flags});
    };
    for (const Tick& tick : spec.y.ticks) {
        const double y = placeOf({spec.x.least, tick.value}).y();
        scene.addLine({plot.left(), y, plot.right(), y}, 1, withAlpha(theme.border, tick.value == 0 ? 1 : 0.55));
        say({context.frame.left(), y - line / 2, labelWidth, line}, tick.text, kAlignEnd);
    }
    for (const Tick& tick : spec.x.ticks) {
        const double x = placeOf({tick.value, 0}).x();
        scene.addLine({x, plot.bottom(), x, plot.bottom() + 3}, 1, theme.border);
        say({x - 40, plot.bottom() + 2, 80, line}, tick.text, Qt::AlignCenter);
    }
    say({plot.left(), plot.bottom() + line * 0.95, plot.width(), line}, spec.x.title, Qt::AlignCenter);

    double keyEnd = context.frame.left();
    for (const Series& series : spec.series) {
        std::vector<QPointF> places;
        std::ranges::transform(series.points, std::back_inserter(places), placeOf);
        addMarks(scene, series, places, theme);
        const double y = context.frame.top() + line / 2;
        const bool isLine = series.look == Series::Look::Line || series.look == Series::Look::Guide;
        addMarks(scene, series,
                 isLine ? std::vector<QPointF>{{keyEnd, y}, {keyEnd + 15, y}}
                        : std::vector<QPointF>{{keyEnd + 8, y}},
                 theme);
        const double width =
            std::min(metrics.horizontalAdvance(series.name) + 8, context.frame.right() - keyEnd - 20);
        say({keyEnd + 20, y - line / 2, width, line}, series.name, kAlignStart);
        keyEnd += width + 26;
    }
    return scene;
}

bool coversX(const Label& label, double x)
{
    const QRectF ink =
        QFontMetricsF(plannerFont(label.pixelSize, label.weight)).boundingRect(label.box, label.flags, label.text);
    return ink.left() - 2 < x && x < ink.right() + 2;
}

/// A chart that lies down: each row has a name, its bars and a reading.
class RowPainter {
public:
    RowPainter(const ChartSpec& chart, const DrawContext& context)
        : m_chart(chart), m_theme(context.theme), m_frame(context.frame), m_size(context.textSize),
          m_top(m_frame.top() + m_size * 1.7 + 2), m_shown(countOf(chart.y.ticks))
    {
        const std::vector<Tick>& rows = chart.y.ticks;
        const auto has = [&](Series::Look look) {
            return std::ranges::count(chart.series, look, &Series::look) > 0;
        };
        const bool hasTags = m_shown > 0 && rows.front().place;
        const double height = m_frame.bottom() - m_top - (has(Series::Look::Guide) ? m_size * 2 : 0);
        // No design is ever left out.
        if (!hasTags)
            m_shown = std::clamp(static_cast<int>(height / (m_size * 1.55)), 0, m_shown);
        const double room = height / std::max(1, m_shown);
        // With room for two lines, a name stands over its bar and is seldom cut short.
        m_isStacked = hasTags && chart.showsNames && room >= m_size * 2.3;
        m_pitch = std::min(m_size * (m_isStacked ? 3.6 : 2.5), room);
        double widestName = 0;
        double widestReading = std::max(m_size * 5.6, hasTags ? 0 : widthOf(chart.note, m_size, QFont::Normal));
        for (const Tick& row : std::span(rows).last(m_shown)) {
            widestName = std::max(widestName, widthOf(row.text, m_size, QFont::Normal));
            widestReading = std::max(widestReading, widthOf(row.reading, m_size, QFont::DemiBold) + 10);
        }
        m_left =
            m_frame.left() + (!hasTags ? std::clamp(widestName + 4, m_frame.width() * 0.2, m_frame.width() * 0.42)
                              : m_isStacked || !chart.showsNames ? m_size * 1.4 + 6
                                                                 : m_frame.width() * 0.52);
        m_right = m_frame.right() - widestReading;
        m_hintRoom = has(Series::Look::Spans) ? m_size * 7.0 : 0;
    }

    Scene paint()
    {
        const QRectF heading(m_frame.topLeft(), QSizeF(m_frame.width(), m_size * 1.7));
        m_scene.addText({heading, m_chart.title, m_theme.text, m_size, QFont::DemiBold, kAlignStart});
        m_scene.addText({heading.adjusted(m_size * 11.5, 0, -m_size * 5, 0), m_chart.x.title, m_theme.text, m_size,
                         QFont::DemiBold});
        const double room = m_frame.width() - widthOf(m_chart.title, m_size, QFont::DemiBold);
        for (const QString& note : {m_chart.note, m_chart.note.section(u';', 0, 0)}) {
            if (widthOf(note, m_size, QFont::Normal) < room) {
                m_scene.addText({heading, note, m_theme.mutedText, m_size - 1, QFont::Normal, kAlignEnd});
                break;
            }
        }
        for (int line = 0; line < m_shown; ++line)
            addRow(line);
        bool isFirst = true;
        for (const Series& guide : m_chart.series) {
            if (guide.look != Series::Look::Guide)
                continue;
            // The first is named to its left and any other to its right, so that two names never meet.
            const double x = xOf(guide.points.front());
            const double bottom = m_top + m_shown * m_pitch;
            const bool endsThere = std::exchange(isFirst, false);
            m_scene.addLine({x, bottom, x, bottom + 4}, 1.2, m_theme.of(guide.colour));
            m_scene.addText({{QPointF(endsThere ? m_frame.left() : x + 3, bottom + 3),
                              QPointF(endsThere ? x : m_frame.right(), bottom + 3 + m_size * 1.5)},
                             guide.name,
                             m_theme.of(guide.colour),
                             m_size - 1,
                             QFont::DemiBold,
                             endsThere ? kAlignEnd : kAlignStart});
        }
        return std::move(m_scene);
    }

private:
    double xOf(QPointF point) const
    {
        return std::lerp(m_left + m_hintRoom, m_right - m_hintRoom,
                         (point.x() - m_chart.x.least) / (m_chart.x.most - m_chart.x.least));
    }

    void addRow(int line)
    {
        const Tick& tick = m_chart.y.ticks[countOf(m_chart.y.ticks) - 1 - line];
        const QRectF row(m_frame.left(), m_top + line * m_pitch, m_frame.width(), m_pitch);
        const double nameHeight = m_isStacked ? m_size * 1.4 : 0;
        const double half = std::min(m_size * 0.62, (m_pitch - nameHeight) * (tick.place ? 0.36 : 0.28));
        const double middle = m_isStacked ? row.top() + nameHeight + half : row.center().y();
        const QRectF name(row.topLeft(),
                          m_isStacked ? QSizeF(row.width(), nameHeight) : QSizeF(m_left - row.left(), m_pitch));
        if (tick.place) {
            addNameTag(m_scene, {name.adjusted(0, 0, -6, 0), m_theme, m_chart.showsNames ? m_size - 2 : m_size},
                       *tick.place, m_chart.showsNames ? tick.text : QString());
        } else {
            if (line % 2 == 0)
                m_scene.addBox(row.adjusted(-4, 0, 4, 0), 3, m_theme.raised);
            m_scene.addText({name, tick.text, m_theme.text, m_size, QFont::Normal, kAlignStart});
        }
        m_scene.addText({{m_right + 4, middle - m_size, row.right() - m_right - 4, 2.0 * m_size},
                         tick.reading,
                         m_theme.of(tick.readingColour),
                         m_size,
                         tick.readingColour == colour::kMutedText ? QFont::Normal : QFont::DemiBold,
                         kAlignEnd});
        const size_t firstLabel = m_scene.labels.size();
        for (const Series& series : m_chart.series) {
            if (series.look != Series::Look::Guide) {
                addBars(series, tick.value, {0, middle - half, 0, 2 * half});
                continue;
            }
            // It gives way to a hint that stands on it.
            const double x = xOf(series.points.front());
            if (std::ranges::none_of(std::span(m_scene.labels).subspan(firstLabel),
                                     [&](const Label& label) { return coversX(label, x); }))
                m_scene.addLine({x, row.top(), x, row.bottom()}, 1.2, m_theme.of(series.colour));
        }
    }

    /// Those of the series that lie in the row, as tall as `band`.
    void addBars(const Series& series, double row, const QRectF& band)
    {
        const QColor colour = m_theme.of(series.colour);
        const double zero = xOf({});
        const double middle = band.center().y();
        const auto addBox = [&](double from, double to, const QColor& fill) {
            if (to > from)
                m_scene.addBox({from, band.top(), std::max(1.0, to - from), band.height()}, 2, fill);
        };
        const int step = series.look == Series::Look::Bars ? 1 : 2;
        for (int i = 0; i + step <= countOf(series.points); i += step) {
            if (qRound(series.points[i].y()) != qRound(row))
                continue;
            const double from = step == 1 ? zero : xOf(series.points[i]);
            const double to = xOf(series.points[i + step - 1]);
            if (series.look == Series::Look::Bars) {
                addBox(std::min(from, to), std::max(from, to), colour);
                if (m_chart.x.least < 0)
                    m_scene.addLine({zero, band.top() - 2, zero, band.bottom() + 2}, 1, m_theme.mutedText);
            } else if (series.look == Series::Look::Whiskers) {
                m_scene.addLine({from, middle, to, middle}, 1.4, colour);
                for (const double end : {from, to})
                    m_scene.addLine({end, middle - band.height() * 0.3, end, middle + band.height() * 0.3}, 1.4,
                                    colour);
            } else {
                addBox(from, std::min(zero, to), colour);
                addBox(std::max(zero, from), to, m_theme.worse);
                const QRectF hint(0, middle - m_size, m_size * 8.0, 2.0 * m_size);
                m_scene.addText({hint.translated(from - hint.width() - 5, 0), series.hints.value(i),
                                 m_theme.mutedText, m_size - 1, QFont::Normal, kAlignEnd});
                m_scene.addText({hint.translated(to + 5, 0), series.hints.value(i + 1), m_theme.mutedText,
                                 m_size - 1, QFont::Normal, kAlignStart});
            }
        }
    }

    const ChartSpec& m_chart;
    const Theme& m_theme;
    QRectF m_frame;
    int m_size;
    double m_top;
    int m_shown;
    bool m_isStacked = false;
    double m_pitch = 0;
    double m_left = 0;
    double m_right = 0;
    double m_hintRoom = 0;
    Scene m_scene{m_theme.surface, {}, {}};
};

} // namespace

double widthOf(const QString& text, int size, QFont::Weight weight)
{
    return QFontMetricsF(plannerFont(size, weight)).horizontalAdvance(text);
}

Scene sceneOf(const ChartSpec& chart, const DrawContext& context)
{
    return chart.liesDown() ? RowPainter(chart, context).paint() : plotOf(chart, context);
}

void addNameTag(Scene& scene, const DrawContext& context, int place, const QString& name)
{
    const double side = context.textSize * 1.4;
    const QRectF box(context.frame.left(), context.frame.center().y() - side / 2, side, side);
    scene.addBox(box, 4, context.theme.of(colour::ofPlace(place)));
    scene.labels.push_back({box, letterOf(place), context.theme.onAccent, context.textSize - 1, QFont::Bold});
    if (!name.isEmpty())
        scene.addText({context.frame.adjusted(side + 6, 0, 0, 0), name, context.theme.text, context.textSize,
                       QFont::DemiBold, kAlignStart});
}

} // namespace planner
