#include "ui/widgets/charts/chart.h"

#include "base/arithmetic.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/picture_menu.h"

#include <QAreaSeries>
#include <QBoxLayout>
#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QMouseEvent>
#include <QScatterSeries>
#include <QToolTip>

#include <QDeadlineTimer>
#include <QTimer>
#include <cmath>

namespace planner {
namespace {

double scaled(const Axis& axis, double value)
{
    return axis.isLogarithmic ? std::log10(value) : value;
}

QPointF scaled(const ChartSpec& spec, QPointF point)
{
    return {scaled(spec.x, point.x()), scaled(spec.y, point.y())};
}

/// A category axis is the one kind that takes labels of our own wording.
QAbstractAxis* makeAxis(const Axis& axis, bool showsGrid)
{
    const Theme& theme = currentTheme();
    auto* made = new QCategoryAxis;
    made->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    made->setStartValue(scaled(axis, axis.least) - 1);
    for (const Tick& tick : axis.ticks)
        made->append(tick.text.toHtmlEscaped(), scaled(axis, tick.value));
    // A tick that lies exactly on the edge can be lost to rounding.
    const double slack = (scaled(axis, axis.most) - scaled(axis, axis.least)) * 1e-4;
    made->setRange(scaled(axis, axis.least) - slack, scaled(axis, axis.most) + slack);
    made->setTruncateLabels(false);
    made->setLabelsFont(plannerFont(11));
    made->setLabelsColor(theme.mutedText);
    made->setLineVisible(false);
    made->setGridLinePen(QPen(theme.border, 1));
    made->setGridLineVisible(showsGrid);
    return made;
}

/// The outline of all of a series' columns or bars, along the axis that they stand on.
QList<QPointF> outlineOf(const Series& series)
{
    QList<QPointF> outline;
    for (const QPointF& point : series.points) {
        const bool upright = series.look == Series::Look::Columns;
        const QPointF foot = upright ? QPointF(point.x(), 0) : QPointF(0, point.y());
        const QPointF half = upright ? QPointF(series.thickness / 2, 0) : QPointF(0, series.thickness / 2);
        outline << foot - half << point - half << point + half << foot + half;
    }
    return outline;
}

QAbstractSeries* makeArea(const QList<QPointF>& outline, const QColor& colour)
{
    auto* area = new QAreaSeries;
    auto* upper = new QLineSeries(area);
    upper->replace(outline);
    area->setUpperSeries(upper);
    area->setPen(QPen(Qt::transparent, 0));
    area->setBrush(colour);
    return area;
}

std::vector<QAbstractSeries*> makeSeries(const ChartSpec& spec, const Series& series)
{
    const QColor colour = currentTheme().of(series.colour);
    if (series.look == Series::Look::Columns || series.look == Series::Look::Bars)
        return {makeArea(outlineOf(series), colour)};
    QList<QPointF> points;
    for (const QPointF& point : series.points)
        points += scaled(spec, point);
    if (series.look == Series::Look::Cloud || series.look == Series::Look::Ring) {
        const bool isRing = series.look == Series::Look::Ring;
        auto* dots = new QScatterSeries;
        dots->replace(points);
        dots->setMarkerSize(isRing ? 15 : 7);
        dots->setPen(isRing ? QPen(colour, 2) : QPen(Qt::transparent, 0));
        dots->setBrush(withAlpha(colour, isRing ? 0.01 : 0.65));
        return {dots};
    }
    if (series.look == Series::Look::Dots || series.look == Series::Look::Marks) {
        auto* dots = new QScatterSeries;
        dots->replace(points);
        const bool isMark = series.look == Series::Look::Marks;
        dots->setMarkerSize(isMark ? 12 : 9);
        dots->setPen(QPen(isMark ? currentTheme().text : currentTheme().surface, 1));
        dots->setBrush(colour);
        return {dots};
    }
    auto* line = new QLineSeries;
    line->replace(points);
    line->setPen(QPen(colour, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (series.look == Series::Look::Guide)
        line->setPen(QPen(colour, 1, Qt::DashLine));
    if (series.look != Series::Look::FilledLine)
        return {line};
    return {makeArea(points, withAlpha(colour, 0.14)), line};
}

} // namespace

Chart::Chart(const QString& title)
    : m_view(new QChartView), m_heading(new QHBoxLayout), m_title(makeLabel(Role::Strong)),
      m_reading(makeLabel(Role::Muted)), m_playhead(new QWidget(m_view))
{
    setTitle(title);
    offerPicture(*this, [this] { return picture(); });
    m_heading->setContentsMargins(6, 0, 10, 0);
    m_heading->setSpacing(0);
    m_heading->addWidget(m_title);
    m_heading->addWidget(m_reading, 1);
    m_reading->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_reading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(m_heading);
    column->addWidget(m_view, 1);

    m_view->setRenderHint(QPainter::Antialiasing);
    // Lines overshoot the areas that Qt Charts marks for repainting, and would leave traces.
    m_view->setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->setContextMenuPolicy(Qt::NoContextMenu);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_view->viewport()->installEventFilter(this);
    QChart* chart = m_view->chart();
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    connect(chart, &QChart::plotAreaChanged, this, &Chart::placePlayhead);
    m_playhead->setObjectName("chartPlayhead");
    m_playhead->hide();
}

void Chart::setTitle(const QString& title)
{
    setAccessibleName(title);
    m_title->setText(title);
}

Picture Chart::picture() const
{
    draw();
    const auto paint = [this](QPainter& painter) {
        const Theme& theme = currentTheme();
        const QRect heading = m_title->geometry() | m_reading->geometry();
        painter.fillRect(rect(), theme.surface);
        paintLabels(
            painter,
            {{heading, m_title->text(), theme.text, 12, QFont::DemiBold, Qt::AlignLeft | Qt::AlignVCenter},
             {heading, m_reading->text(), theme.mutedText, 12, QFont::Normal, Qt::AlignRight | Qt::AlignVCenter}});
        painter.setRenderHint(QPainter::Antialiasing);
        paintKey(painter);
        m_view->render(&painter, m_view->geometry());
    };
    return {m_title->text(), size(), paint, numbersOf(m_spec)};
}

void Chart::setSpec(ChartSpec spec)
{
    m_spec = std::move(spec);
    // Qt Charts is slow, so charts that change together take turns, and the window answers in between.
    constexpr int kTurnMs = 20;
    static QDeadlineTimer lastTurn;
    if (std::exchange(m_isDrawn, false)) {
        const qint64 wait = lastTurn.remainingTime() + kTurnMs;
        lastTurn.setRemainingTime(wait);
        QTimer::singleShot(std::chrono::milliseconds(wait), this, &Chart::draw);
    }
}

void Chart::draw() const
{
    if (std::exchange(m_isDrawn, true))
        return;
    QChart* chart = m_view->chart();
    chart->removeAllSeries();
    for (QAbstractAxis* axis : chart->axes()) {
        chart->removeAxis(axis);
        delete axis;
    }
    m_view->setBackgroundBrush(currentTheme().surface);
    if (m_spec.series.empty())
        return;

    fitLabels();
    const bool liesDown = m_spec.liesDown();
    QAbstractAxis* x = makeAxis(m_spec.x, liesDown);
    QAbstractAxis* y = makeAxis(m_spec.y, !liesDown);
    chart->addAxis(x, Qt::AlignBottom);
    chart->addAxis(y, Qt::AlignLeft);
    for (const Series& series : m_spec.series) {
        for (QAbstractSeries* made : makeSeries(m_spec, series)) {
            chart->addSeries(made);
            made->attachAxis(x);
            made->attachAxis(y);
        }
    }
}

void Chart::showKey()
{
    m_showsKey = true;
    update();
}

void Chart::paintKey(QPainter& painter) const
{
    constexpr double kSwatch = 24;
    Scene key;
    const QRectF room = m_reading->geometry();
    const auto named =
        std::ranges::count_if(m_spec.series, [](const Series& series) { return !series.name.isEmpty(); });
    double right = room.right();
    for (auto series = m_spec.series.rbegin(); m_showsKey && series != m_spec.series.rend(); ++series) {
        if (series->name.isEmpty())
            continue;
        const double width = std::min(QFontMetricsF(plannerFont(11)).horizontalAdvance(series->name) + 3,
                                      room.width() / static_cast<double>(named) - kSwatch);
        const QRectF box(right - width, room.top(), width, room.height());
        key.addText({box, series->name, currentTheme().mutedText, 11});
        key.addLine({box.left() - 14, box.center().y(), box.left() - 4, box.center().y()}, 3,
                    currentTheme().of(series->colour));
        right -= width + kSwatch;
    }
    paintScene(painter, key);
}

void Chart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintKey(painter);
}

void Chart::setReading(const QString& text)
{
    m_reading->setText(text);
    fitHeading();
}

/// Where the reading has no room beside the title, it goes below. It stays there, since it changes during playback.
void Chart::fitHeading()
{
    constexpr int kMargins = 24;
    if (m_title->sizeHint().width() + m_reading->sizeHint().width() + kMargins > width() &&
        !m_reading->text().isEmpty()) {
        m_heading->setDirection(QBoxLayout::TopToBottom);
        m_reading->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    }
}

/// Qt Charts gives an axis at most this share of the width, and longer labels reach into the margin.
void Chart::fitLabels() const
{
    constexpr double kAxisShare = 0.4;
    constexpr double kPadding = 16;
    const QFontMetricsF metrics(plannerFont(11));
    double widest = 0;
    for (const Tick& tick : m_spec.y.ticks)
        widest = std::max(widest, metrics.horizontalAdvance(tick.text) + kPadding);
    const double left = std::clamp((widest - kAxisShare * width()) / (1 - kAxisShare), 0.0, 0.6 * width());
    m_view->chart()->setMargins({static_cast<int>(left), 11, 12, 0});
}

void Chart::resizeEvent(QResizeEvent* event)
{
    if (event->oldSize().width() == width())
        return;
    m_heading->setDirection(QBoxLayout::LeftToRight);
    m_reading->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    fitHeading();
    fitLabels();
}

void Chart::setPlayhead(double x)
{
    m_playheadAt = x;
    m_playhead->setVisible(!m_spec.series.empty());
    placePlayhead();
}

/// A thin widget over the chart, so that moving it repaints only a sliver.
void Chart::placePlayhead()
{
    const QRectF plot = m_view->chart()->plotArea();
    const double span = m_spec.x.most - m_spec.x.least;
    const double along = span > 0 ? (m_playheadAt - m_spec.x.least) / span : 0;
    m_playhead->setGeometry(QRectF(plot.left() + along * plot.width() - 1, plot.top(), 2, plot.height()).toRect());
}

QPoint Chart::positionOf(ChartPoint point) const
{
    draw();
    const QPointF value = scaled(m_spec, m_spec.series[point.series].points[point.index]);
    return m_view->viewport()->mapTo(this, m_view->chart()->mapToPosition(value).toPoint());
}

/// Of the points with a hint. Outside a cloud, anywhere above or below one will do.
std::optional<ChartPoint> Chart::pointAt(QPointF position) const
{
    draw();
    std::optional<ChartPoint> found;
    double nearest = 14;
    for (int place = 0; place < countOf(m_spec.series); ++place) {
        const Series& series = m_spec.series[place];
        for (int i = 0; i < countOf(series.hints); ++i) {
            const QPointF offset = m_view->chart()->mapToPosition(scaled(m_spec, series.points[i])) - position;
            // A mark hides the dots under it.
            const double distance =
                series.look == Series::Look::Marks
                    ? std::hypot(offset.x(), offset.y()) - 6
                    : std::hypot(offset.x(), series.look == Series::Look::Cloud ? offset.y() : 0);
            if (distance < nearest) {
                nearest = distance;
                found = {place, i};
            }
        }
    }
    return found;
}

void Chart::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::EnabledChange)
        m_view->chart()->setOpacity(isEnabled() ? 1 : 0.3);
}

bool Chart::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (mouse && event->type() == QEvent::MouseButtonPress && mouse->button() == Qt::LeftButton) {
        if (const std::optional<ChartPoint> point = pointAt(mouse->position()))
            emit picked(*point);
        return true;
    }
    const auto* help = dynamic_cast<QHelpEvent*>(event);
    if (help) {
        const std::optional<ChartPoint> point = pointAt(help->pos());
        QToolTip::showText(help->globalPos(),
                           point ? asToolTip(m_spec.series[point->series].hints[point->index]) : toolTip(), this);
    }
    return help != nullptr;
}

} // namespace planner
