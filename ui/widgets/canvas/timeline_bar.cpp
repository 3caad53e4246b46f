#include "ui/widgets/canvas/timeline_bar.h"

#include "base/format.h"
#include "ui/state/playback.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/controls.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace planner {
namespace {

void paintContention(QPainter& painter, const QRectF& strip, const std::vector<Frame>& frames)
{
    const double width = strip.width() / countOf(frames);
    for (int i = 0; i < countOf(frames); ++i) {
        painter.fillRect(QRectF(strip.left() + i * width, strip.top(), width + (i + 1 < countOf(frames) ? 0.7 : 0),
                                strip.height()),
                         currentTheme().heatColour(frames[i].worstContention));
    }
}

} // namespace

TimelineBar::TimelineBar(Playback& playback) : m_playback(playback)
{
    setObjectName("timeline");
    setAccessibleName(tr("Timeline of the step"));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setFixedHeight(44);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&playback, &Playback::moved, this, qOverload<>(&QWidget::update));
}

QRectF TimelineBar::track() const
{
    return QRectF(rect()).adjusted(4, 4, -4, -1);
}

QRectF TimelineBar::boxOf(int segment) const
{
    const QRectF all = track();
    return {QPointF(all.left() + m_playback.positionOf({segment, 0}) * all.width() + 1, all.top()),
            QPointF(all.left() + m_playback.positionOf({segment, 1}) * all.width() - 1, all.bottom())};
}

void TimelineBar::paintEvent(QPaintEvent* /*event*/)
{
    const Recording* recording = m_playback.recording();
    if (!recording)
        return;
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.35);
    for (int i = 0; i < countOf(recording->segments); ++i) {
        const Segment& segment = recording->segments[i];
        const QRectF box = boxOf(i);
        painter.setPen(Qt::NoPen);
        painter.setBrush(i == m_playback.moment().segment ? theme.accentWash : theme.window);
        painter.drawRoundedRect(box, 4, 4);
        if (segment.phase)
            paintContention(painter, {box.left() + 3, box.bottom() - 5, box.width() - 6, 3},
                            recording->phases[*segment.phase].series->frames);

        const auto write = [&](const QString& text, double top, QFont::Weight weight, const QColor& colour) {
            painter.setFont(plannerFont(11, weight));
            painter.setPen(colour);
            painter.drawText(QRectF(box.left(), box.top() + top, box.width(), 15), Qt::AlignCenter,
                             painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(box.width())));
        };
        write(segment.name, 2, segment.phase ? QFont::DemiBold : QFont::Normal,
              segment.phase ? theme.text : theme.mutedText);
        const QString length = formatDuration(segment.length);
        const QString withWait = tr("%1, waits %2").arg(length, formatDuration(segment.exposed));
        const bool hasRoom = QFontMetrics(plannerFont(11)).horizontalAdvance(withWait) < box.width() - 2;
        write(segment.phase && hasRoom ? withWait : length, 16, QFont::Normal, theme.mutedText);
    }
    const double x = track().left() + m_playback.position() * track().width();
    painter.setPen(QPen(theme.accent, 2));
    painter.setBrush(hasFocus() ? theme.surface : theme.accent);
    painter.drawLine(QLineF(x, 4, x, height()));
    painter.drawEllipse(QPointF(x, 4), 3, 3);
}

QString TimelineBar::describe(int index) const
{
    const Segment& segment = m_playback.recording()->segments[index];
    if (!segment.phase)
        return tr("%1: the GPUs compute, and nothing crosses the fabric.").arg(segment.name);
    const JobStep& step = *m_playback.recording()->evaluation.step;
    const PhaseInStep& timing = step.schedule.phases[*segment.phase];
    return tr("%1: %2.\nIt happens %3 times in each step, and takes %4 each time. In total, the GPUs wait %5 for "
              "it.")
        .arg(segment.name, termOf(*segment.phase, step.layout.split), formatCount(timing.repeats),
             formatDuration(timing.time), formatDuration(timing.exposed));
}

bool TimelineBar::event(QEvent* event)
{
    const auto* help = dynamic_cast<QHelpEvent*>(event);
    if (!help || !m_playback.recording())
        return QWidget::event(event);
    for (int i = 0; i < countOf(m_playback.recording()->segments); ++i) {
        if (boxOf(i).contains(help->pos()))
            QToolTip::showText(help->globalPos(), asToolTip(describe(i)), this, boxOf(i).toRect());
    }
    return true;
}

void TimelineBar::mousePressEvent(QMouseEvent* event)
{
    m_playback.setPlaying(false);
    mouseMoveEvent(event);
}

void TimelineBar::mouseMoveEvent(QMouseEvent* event)
{
    m_playback.seek((event->position().x() - track().left()) / track().width());
}

void TimelineBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        m_playback.stepFrames(event->key() == Qt::Key_Left ? -1 : 1);
    else if (event->key() == Qt::Key_Space)
        m_playback.setPlaying(!m_playback.isPlaying());
    else
        QWidget::keyPressEvent(event);
}

} // namespace planner
