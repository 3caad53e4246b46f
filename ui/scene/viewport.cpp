#include "ui/scene/viewport.h"

#include <algorithm>
#include <cmath>

namespace planner {
namespace {

constexpr double kGutter = 62;
constexpr double kLeastPitch = 19;
constexpr double kWidestSwitch = 150;
constexpr double kWidestServer = 110;
constexpr double kMostVerticalZoom = 1.15;
// Software OpenGL draws about this many long lines in a frame.
constexpr double kLineBudget = 700;
// A level stays open a little beyond the zoom that opened it, so that it does not flicker.
constexpr double kHysteresis = 1.12;

} // namespace

Viewport::Viewport(std::shared_ptr<const FabricMap> map) : m_map(std::move(map)) {}

QRectF Viewport::area() const
{
    return m_frame.adjusted(kGutter, 0, 0, 0);
}

QSizeF Viewport::mapSize() const
{
    return {std::max(1.0, area().width()) * m_zoom,
            std::max(1.0, area().height()) * std::min(std::pow(m_zoom, 0.1), kMostVerticalZoom)};
}

void Viewport::setMap(std::shared_ptr<const FabricMap> map)
{
    m_map = std::move(map);
    m_level = 0;
    settle();
}

void Viewport::setFrame(const QRectF& frame)
{
    m_frame = frame;
    m_level = 0;
    settle();
}

void Viewport::zoomAbout(QPointF point, double factor)
{
    const QPointF offset = point - area().center();
    const auto inMap = [&] { return QPointF(offset.x() / mapSize().width(), offset.y() / mapSize().height()); };
    const QPointF anchor = m_centre + inMap();
    m_zoom *= factor;
    settle();
    m_centre = anchor - inMap();
    settle();
}

void Viewport::pan(QPointF pixels)
{
    m_centre -= QPointF(pixels.x() / mapSize().width(), pixels.y() / mapSize().height());
    settle();
}

void Viewport::fit()
{
    m_zoom = 1;
    m_level = 0;
    settle();
}

void Viewport::reveal(const MapBundle& bundle)
{
    const MapGroup& lower = level().groups[bundle.lower];
    if (!shows(lower))
        pan({area().center().x() - boxOf(lower).center().x(), 0});
}

void Viewport::settle()
{
    const double widest =
        std::max(m_map->sizeOf(Row::Servers) * kWidestServer, m_map->sizeOf(Row::Leaves) * kWidestSwitch);
    m_zoom = std::clamp(m_zoom, 1.0, std::max(2.0, 1.2 * widest / std::max(1.0, area().width())));
    const QSizeF size = mapSize();
    const double halfAcross = std::clamp(area().width() / size.width() / 2, 0.0, 0.5);
    const double halfDown = std::clamp(area().height() / size.height() / 2, 0.0, 0.5);
    m_centre = {std::clamp(m_centre.x(), halfAcross, 1 - halfAcross),
                std::clamp(m_centre.y(), halfDown, 1 - halfDown)};

    const std::vector<MapLevel>& levels = m_map->levels();
    size_t chosen = 0;
    for (size_t index = 1; index < levels.size(); ++index) {
        const double slack = index <= m_level ? kHysteresis : 1;
        if (size.width() * slack < levels[index].boxesAcross * kLeastPitch ||
            countOf(levels[index].bundles) > kLineBudget * m_zoom * slack)
            break;
        chosen = index;
    }
    m_level = chosen;
}

double Viewport::rowY(Row row) const
{
    constexpr double kAboveTopRow = 18;
    constexpr double kBelowServers = 38;
    const double height = mapSize().height();
    const double top = area().center().y() - m_centre.y() * height + kAboveTopRow;
    const double span = height - kAboveTopRow - kBelowServers;
    if (m_map->rowCount() == 1)
        return top + span / 2;
    // The servers' links are the simplest, so they get less room than those between switches.
    constexpr double kServerGap = 0.72;
    const double above = row == Row::Servers ? 0 : kServerGap + static_cast<int>(row) - 1;
    return top + span * (1 - above / (kServerGap + m_map->rowCount() - 2));
}

QRectF Viewport::boxOf(const MapGroup& group) const
{
    const double mapWidth = mapSize().width();
    const double slot = (group.right - group.left) * mapWidth;
    const bool isServer = group.row == Row::Servers;
    const double width =
        std::clamp(slot - std::clamp(slot * 0.14, 2.0, 16.0), 2.0, isServer ? kWidestServer : kWidestSwitch);
    const double height = isServer ? 30 : width > 100 ? 32 : 22;
    const double x = area().center().x() + ((group.left + group.right) / 2 - m_centre.x()) * mapWidth;
    return {x - width / 2, rowY(group.row) - height / 2, width, height};
}

QLineF Viewport::lineOf(const MapBundle& bundle) const
{
    const QRectF lower = boxOf(level().groups[bundle.lower]);
    const QRectF upper = boxOf(level().groups[bundle.upper]);
    // Each end leans towards the other, so that bundles fan out along a box's edge.
    const double lean = std::clamp((upper.center().x() - lower.center().x()) / mapSize().width(), -1.0, 1.0) * 0.42;
    return {lower.center().x() + lean * lower.width(), lower.top(), upper.center().x() - lean * upper.width(),
            upper.bottom()};
}

bool Viewport::shows(const MapGroup& group) const
{
    const QRectF box = boxOf(group);
    return box.right() > area().left() && box.left() < area().right();
}

} // namespace planner
