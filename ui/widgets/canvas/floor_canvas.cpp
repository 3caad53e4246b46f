#include "ui/widgets/canvas/floor_canvas.h"

#include "base/format.h"
#include "ui/render/documents/picture.h"
#include "ui/render/scene/floor_scene.h"
#include "ui/state/inventory.h"
#include "ui/widgets/appearance.h"

#include <QKeyEvent>

#include <utility>

namespace planner {

FloorCanvas::FloorCanvas(const Inventory& inventory)
    : CameraCanvas({Camera::Shape::Uniform, 1.5}), m_inventory(inventory)
{
    setObjectName("floorCanvas");
    setAccessibleName(tr("Floor plan"));
    connect(&inventory, &Inventory::changed, this, [this] {
        if (std::exchange(m_fittedTo, bounds()) != bounds())
            fit();
        select(siteLayout() && m_selected.index < countOf(siteLayout()->racks) ? m_selected : RackId());
    });
}

const SiteLayout* FloorCanvas::siteLayout() const
{
    return m_inventory.hardware() ? m_inventory.hardware()->cluster.siteLayout.get() : nullptr;
}

Scene FloorCanvas::scene() const
{
    const Theme& theme = currentTheme();
    if (!siteLayout() || m_inventory.isRefused())
        return {theme.surface, {}, {}};
    return buildFloorScene(*siteLayout(), m_selected, camera(), theme);
}

QRectF FloorCanvas::bounds() const
{
    return siteLayout() ? boundsOf(*siteLayout()) : QRectF();
}

TextTable FloorCanvas::numbers() const
{
    TextTable rows = tableUnder({tr("Rack"), tr("Rack units used"), tr("Maximum power (kW)")});
    for (const Rack& rack : siteLayout() ? siteLayout()->racks : std::vector<Rack>())
        rows.add({nameOf(rack), numberCell(rack.usedUnits), numberCell(inKilowatts(rack.power))});
    return rows;
}

void FloorCanvas::select(RackId rack)
{
    m_selected = rack;
    redraw();
    emit selectionChanged();
}

RackId FloorCanvas::rackAt(QPointF point) const
{
    for (int index = 0; siteLayout() && index < countOf(siteLayout()->racks); ++index) {
        if (camera().toScreen(boxOf(siteLayout()->racks[index])).contains(point))
            return {index};
    }
    return {};
}

QString FloorCanvas::describe(QPointF point) const
{
    const RackId id = rackAt(point);
    if (!id.isValid())
        return {};
    const Rack& rack = siteLayout()->racks[id.index];
    return tr("Rack %1: %2 U, up to %3").arg(nameOf(rack), formatCount(rack.usedUnits), formatPower(rack.power));
}

void FloorCanvas::press(const QMouseEvent& event)
{
    if (const RackId rack = rackAt(event.position()); rack.isValid())
        select(rack);
    else
        startPan(event.position());
}

void FloorCanvas::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        return select({});
    if (directionOfKey(event->key()).isNull() || !siteLayout() || siteLayout()->racks.empty())
        return CameraCanvas::keyPressEvent(event);
    std::vector<QRectF> boxes;
    for (const Rack& rack : siteLayout()->racks)
        boxes.push_back(boxOf(rack));
    select({m_selected.isValid()
                ? nearestTowards(event->key(), boxes[m_selected.index], boxes).value_or(m_selected.index)
                : 0});
    reveal(boxes[m_selected.index]);
}

} // namespace planner
