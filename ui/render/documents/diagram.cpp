#include "ui/render/documents/diagram.h"

#include "base/arithmetic.h"
#include "ui/render/scene/chart_scene.h"
#include "ui/render/scene/fabric_scene.h"
#include "ui/render/scene/side_by_side.h"
#include "ui/render/scene/week_scene.h"

namespace planner {
namespace {

using Charts = std::vector<ChartSpec>;

Scene gridOf(const Charts& charts, const DrawContext& context)
{
    if (charts.size() == 1)
        return sceneOf(charts.front(), context);
    Scene scene;
    for (int index = 0; index < countOf(charts); ++index)
        scene.add(sceneOf(charts[index],
                          {cellOf(context.frame, index, countOf(charts)), context.theme, context.textSize}),
                  {});
    return scene;
}

} // namespace

QRectF cellOf(const QRectF& frame, int index, int charts)
{
    if (charts == 1)
        return frame;
    constexpr double kGap = 30;
    const QSizeF size((frame.width() - kGap) / 2, frame.height() / ceilDiv(charts, 2));
    const int row = index / 2;
    return QRectF(frame.topLeft() + QPointF(index % 2 * (size.width() + kGap), row * size.height()), size)
        .adjusted(0, 0, 0, -12);
}

Scene sceneOf(const Diagram& diagram, const DrawContext& context)
{
    if (const auto* charts = std::get_if<Charts>(&diagram.content))
        return gridOf(*charts, context);
    if (const auto* traffic = std::get_if<TrafficStill>(&diagram.content)) {
        SideBySide sideBySide(traffic->replays);
        return sideBySide.sceneAt(sideBySide.worstPosition(), {}, traffic->names, context);
    }
    if (const auto* still = std::get_if<WeekStill>(&diagram.content)) {
        WeekScene week;
        week.setPlaces(still->places);
        week.setWeeks(*still->weeks);
        return week.sceneAt(week.worstTime().second, {}, context);
    }
    Viewport viewport(
        std::make_shared<const FabricMap>(std::get<std::shared_ptr<const Topology>>(diagram.content)));
    viewport.setFrame(context.frame);
    // Lines that recede on a screen would vanish in print.
    Theme ink = context.theme;
    ink.idleLink = ink.heat.front().colour;
    return buildFabricScene(viewport, TrafficView(viewport.level(), nullptr, nullptr), {}, ink);
}

double heightOnPage(const Diagram& diagram)
{
    if (const auto* charts = std::get_if<Charts>(&diagram.content)) {
        const int rows = countOf(charts->front().y.ticks);
        return !charts->front().liesDown() ? 210
               : charts->size() == 1       ? 44 + 20.0 * rows
                                           : (36 + 22.0 * rows) * ceilDiv(countOf(*charts), 2);
    }
    if (const auto* traffic = std::get_if<TrafficStill>(&diagram.content))
        return traffic->names.size() > 3 ? 520 : 340;
    if (std::holds_alternative<WeekStill>(diagram.content))
        return 340;
    return 60 + 85.0 * std::get<std::shared_ptr<const Topology>>(diagram.content)->tierCount();
}

Scene sceneOnPage(const Diagram& diagram)
{
    const auto* charts = std::get_if<Charts>(&diagram.content);
    const bool hasMuchText = !charts || (charts->size() == 1 && charts->front().liesDown());
    return sceneOf(diagram, {{0, 0, kTextWidth, heightOnPage(diagram)}, Theme::light(), hasMuchText ? 10 : 12});
}

} // namespace planner
