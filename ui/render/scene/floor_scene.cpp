#include "ui/render/scene/floor_scene.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/text.h"
#include "hardware/site/floor_plan.h"

#include <cmath>
#include <set>

namespace planner {
namespace {

constexpr double kPixelsPerMetre = 80;
constexpr double kLegendHeight = 18;

QPointF pointOf(Length x, Length y)
{
    return QPointF(inMetres(x), inMetres(y)) * kPixelsPerMetre;
}

enum class RackUse { Servers, ComputeFabric, OtherNetworks };

QColor colourOf(RackUse use, const Theme& theme)
{
    return theme.series.at(use == RackUse::Servers ? 1 : use == RackUse::ComputeFabric ? 0 : 4);
}

std::vector<RackUse> usesOf(const SiteLayout& siteLayout)
{
    std::vector<RackUse> uses(siteLayout.racks.size(), RackUse::OtherNetworks);
    for (const Equipment& item : siteLayout.equipment) {
        if (item.kind == EquipmentKind::Server)
            uses[item.rack.index] = RackUse::Servers;
        else if (item.kind == EquipmentKind::Switch && item.network == Network::Compute)
            uses[item.rack.index] = std::min(uses[item.rack.index], RackUse::ComputeFabric);
    }
    return uses;
}

/// Cables follow the trays: out into the aisle, along it, and across the rows.
void addCables(Scene& scene, const SiteLayout& siteLayout, RackId selected, const Camera& camera,
               const Theme& theme)
{
    constexpr size_t kMostDrawn = 300;
    std::set<RackId> others;
    for (const Wire& wire : siteLayout.wires) {
        const RackId lower = siteLayout.at(wire.lower).rack;
        const RackId upper = siteLayout.at(wire.upper).rack;
        if ((lower == selected) != (upper == selected) && others.size() < kMostDrawn)
            others.insert(lower == selected ? upper : lower);
    }
    const QRectF from = camera.toScreen(boxOf(siteLayout.racks[selected.index]));
    const double aisle = from.height() * 0.3;
    for (const RackId other : others) {
        const QRectF to = camera.toScreen(boxOf(siteLayout.racks[other.index]));
        const double y = to.bottom() + aisle;
        const std::array<QPointF, 4> corners{
            from.center(), {from.center().x(), y}, {to.center().x(), y}, {to.center().x(), to.bottom()}};
        for (size_t leg = 1; leg < corners.size(); ++leg)
            scene.addLine({corners.at(leg - 1), corners.at(leg)}, 1.5, theme.accent);
    }
}

/// The plan shows halls side by side, whatever their distance.
void addHalls(Scene& scene, const SiteLayout& siteLayout, const Camera& camera, const Theme& theme)
{
    std::vector<QRectF> halls(siteLayout.halls());
    for (const Rack& rack : siteLayout.racks)
        halls[rack.hall] |= camera.toScreen(boxOf(rack));
    if (halls.size() < 2)
        return;
    const auto links =
        std::ranges::count_if(siteLayout.wires, [](const Wire& wire) { return wire.distance > Length(); });
    for (int hall = 0; hall < countOf(halls); ++hall) {
        const QRectF& box = halls[hall];
        scene.labels.push_back({{box.left(), box.top() - 32, 300, 16},
                                Text::tr("Hall %1").arg(hall + 1),
                                theme.text,
                                12,
                                QFont::DemiBold,
                                kAlignStart});
        if (hall == 0 || links == 0)
            continue;
        const double y = box.top() + camera.zoom() * kPixelsPerMetre * inMetres(kRackDepth) / 2;
        const QRectF gap(QPointF(halls[hall - 1].right() + 4, y - 18), QPointF(box.left() - 4, y + 18));
        scene.addLine({gap.left(), y, gap.right(), y}, 2, theme.accent);
        scene.addText({gap.adjusted(0, 0, 0, -20),
                       formatLength(std::ranges::max(siteLayout.wires, {}, &Wire::distance).distance),
                       theme.mutedText, 10});
    }
}

void addLegend(Scene& scene, const Camera& camera, const Theme& theme)
{
    const QRectF strip(camera.frame().left(), camera.frame().bottom() - kLegendHeight, camera.frame().width(),
                       kLegendHeight);
    scene.addBox(strip, 0, theme.surface);
    double x = strip.left();
    const auto write = [&](const QString& text) {
        scene.labels.push_back({{x, strip.top(), 300, strip.height()},
                                text,
                                theme.mutedText,
                                11,
                                QFont::Normal,
                                Qt::AlignLeft | Qt::AlignVCenter});
        x += countOf(text) * 5.8 + 14;
    };
    for (const auto& [use, name] : {std::pair(RackUse::Servers, Text::tr("Servers")),
                                    {RackUse::ComputeFabric, Text::tr("Compute fabric")},
                                    {RackUse::OtherNetworks, Text::tr("Other networks")}}) {
        scene.addBox({x, strip.center().y() - 5, 10, 10}, 2, colourOf(use, theme));
        x += 14;
        write(name);
    }
    write(Text::tr("The fill of each rack shows how much of its power it uses"));

    constexpr double kShortestBar = 30;
    const double perMetre = camera.zoom() * kPixelsPerMetre;
    const double length = std::pow(10, std::ceil(std::log10(kShortestBar / perMetre)));
    const double bar = length * perMetre > 5 * kShortestBar ? length / 5 : length;
    x = strip.right() - 40;
    scene.addLine({x - 6 - bar * perMetre, strip.center().y(), x - 6, strip.center().y()}, 2, theme.mutedText);
    write(formatLength(metres(bar)));
}

} // namespace

QRectF boxOf(const Rack& rack)
{
    return {pointOf(rack.x - kRackWidth / 2, rack.y - kRackDepth / 2),
            pointOf(rack.x + kRackWidth / 2, rack.y + kRackDepth / 2)};
}

QRectF boundsOf(const SiteLayout& siteLayout)
{
    QRectF all;
    for (const Rack& rack : siteLayout.racks)
        all |= boxOf(rack);
    return all.adjusted(0, siteLayout.halls() > 1 ? -all.width() * 0.04 : 0, 0,
                        std::max(kPixelsPerMetre / 2, all.height() * 0.04));
}

Scene buildFloorScene(const SiteLayout& siteLayout, RackId selected, const Camera& camera, const Theme& theme)
{
    Scene scene{theme.surface, {}, {}};
    if (selected.isValid())
        addCables(scene, siteLayout, selected, camera, theme);
    const std::vector<RackUse> uses = usesOf(siteLayout);
    const QRectF visible = camera.frame().adjusted(0, 0, 0, -kLegendHeight);
    for (int index = 0; index < countOf(siteLayout.racks); ++index) {
        const Rack& rack = siteLayout.racks[index];
        QRectF box = camera.toScreen(boxOf(rack));
        if (!box.intersects(visible))
            continue;
        const QColor colour = colourOf(uses[index], theme);
        constexpr double kNarrowest = 6;
        if (box.width() < kNarrowest) {
            scene.addBox(box, 0, index == selected.index ? theme.text : colour);
            continue;
        }
        box.adjust(0.7, 0, -0.7, 0);
        const bool standsOut = index == selected.index || rack.power > siteLayout.rackPower;
        scene.addOutlinedBox(box, 2.5, theme.device,
                             index == selected.index ? theme.text
                             : standsOut             ? theme.worse
                                                     : colour,
                             standsOut ? 2 : 1);
        const QRectF inside = box.adjusted(2, 2, -2, -2);
        scene.addBox(
            inside.adjusted(0, inside.height() * (1 - std::min(1.0, rack.power / siteLayout.rackPower)), 0, 0), 1,
            withAlpha(colour, 0.5));

        const QString name = nameOf(rack);
        const QRectF above(box.left(), box.top() - 14, box.width(), 13);
        if (box.width() >= countOf(name) * 6.0)
            scene.labels.push_back({above, name, theme.mutedText, 10});
        else if (rack.place == 0 && box.height() >= 12)
            scene.labels.push_back(
                {above, name, theme.mutedText, 10, QFont::Normal, Qt::AlignLeft | Qt::AlignVCenter});
    }
    addHalls(scene, siteLayout, camera, theme);
    addLegend(scene, camera, theme);
    return scene;
}

} // namespace planner
