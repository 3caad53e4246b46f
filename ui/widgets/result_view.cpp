#include "ui/widgets/result_view.h"

#include <QEvent>
#include <QTimer>

namespace planner {

void ResultView::invalidate()
{
    m_isStale = !isVisible();
    if (!m_isStale)
        refresh();
}

void ResultView::showEvent(QShowEvent* /*event*/)
{
    if (m_isStale)
        invalidate();
}

void ResultView::changeEvent(QEvent* event)
{
    // Not at once: Qt is still going through the widgets that a refresh may replace.
    if (event->type() == QEvent::StyleChange)
        QTimer::singleShot(0, this, &ResultView::invalidate);
}

} // namespace planner
