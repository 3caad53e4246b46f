#include "ui/pages/plan/hotspot_list.h"

#include "base/format.h"
#include "report/results/hotspot_text.h"
#include "ui/state/simulation.h"
#include "ui/widgets/appearance.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace planner {
namespace {

constexpr int kSummaryRole = Qt::UserRole;
constexpr int kCostRole = Qt::UserRole + 1;
constexpr int kContentionRole = Qt::UserRole + 2;

class HotspotDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return {100, 41};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = currentTheme();
        const QRectF box = QRectF(option.rect).adjusted(0.5, 1, -0.5, -1);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(option.state.testFlag(QStyle::State_Enabled) ? 1 : 0.45);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(theme.accent) : QPen(Qt::NoPen));
        painter->setBrush(option.state.testFlag(QStyle::State_Selected)    ? theme.accentWash
                          : option.state.testFlag(QStyle::State_MouseOver) ? theme.window
                                                                           : theme.surface);
        painter->drawRoundedRect(box, 6, 6);
        painter->setPen(Qt::NoPen);
        painter->setBrush(theme.heatColour(index.data(kContentionRole).toDouble()));
        painter->drawRoundedRect(QRectF(box.left() + 5, box.top() + 6, 4, box.height() - 12), 2, 2);

        const QRectF line(box.left() + 16, box.top() + 3, box.width() - 22, 17);
        painter->setPen(theme.text);
        painter->setFont(plannerFont(12, QFont::DemiBold));
        painter->drawText(line, Qt::AlignVCenter, index.data().toString());
        painter->setFont(plannerFont(12));
        painter->drawText(line, Qt::AlignVCenter | Qt::AlignRight, index.data(kCostRole).toString());
        painter->setPen(theme.mutedText);
        painter->setFont(plannerFont(11));
        painter->drawText(line.translated(0, 16), Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(index.data(kSummaryRole).toString(), Qt::ElideRight,
                                                            static_cast<int>(line.width())));
        painter->restore();
    }
};

} // namespace

HotspotList::HotspotList(const Simulation& simulation) : m_simulation(simulation)
{
    setObjectName("hotspotList");
    setAccessibleName(tr("Worst bottlenecks"));
    setItemDelegate(new HotspotDelegate(this));
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(84);
    connect(&simulation, &Simulation::outcomeChanged, this, &HotspotList::refresh);
    connect(&simulation, &Simulation::stateChanged, this, [this] { setEnabled(m_simulation.refusal().isEmpty()); });
}

void HotspotList::refresh()
{
    const QSignalBlocker quiet(this);
    clear();
    const Outcome& outcome = *m_simulation.outcome();
    for (const Hotspot& hotspot : outcome.hotspots) {
        auto* item = new QListWidgetItem(
            placeOf((*outcome.recording.lanes)[hotspot.lane], outcome.evaluation().topology()), this);
        const QString summary =
            tr("%1 · %2").arg(summaryOf(hotspot.cause, hotspot.jam.legCount), labelOf(hotspot.phase));
        item->setData(kSummaryRole, summary);
        item->setData(Qt::AccessibleDescriptionRole, summary);
        item->setData(kCostRole, tr("+%1").arg(formatDuration(hotspot.cost)));
        item->setData(kContentionRole, hotspot.jam.contention);
    }
}

void HotspotList::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    if (count() > 0 || !m_simulation.outcome())
        return;
    QPainter painter(viewport());
    painter.setPen(currentTheme().mutedText);
    painter.setFont(plannerFont(12));
    painter.drawText(viewport()->rect().adjusted(5, 4, -5, 0), Qt::TextWordWrap,
                     tr("There are none. No link is congested at any moment of the step."));
}

} // namespace planner
