#include "ui/render/scene/traffic_view.h"

#include "base/format.h"
#include "base/text.h"

namespace planner {

TrafficView::TrafficView(const MapLevel& level, const Lanes* lanes, const Frame* frame)
    : m_level(&level), m_lanes(lanes), m_frame(frame)
{
    m_bundles.reserve(level.bundles.size());
    for (const MapBundle& bundle : level.bundles) {
        BundleTraffic& traffic = m_bundles.emplace_back();
        traffic.worst = channelOf(bundle.links.front(), Direction::Up);
        if (!frame)
            continue;
        for (const LinkId link : bundle.links) {
            for (const Direction direction : {Direction::Up, Direction::Down}) {
                const LaneState state = of(channelOf(link, direction));
                traffic.load.at(static_cast<size_t>(direction)) +=
                    state.load / static_cast<float>(bundle.links.size());
                if (state.contention > traffic.contention) {
                    traffic.contention = state.contention;
                    traffic.worst = channelOf(link, direction);
                }
            }
        }
    }
}

TextTable numbersOf(const FabricMap& map, const MapLevel& level, const TrafficView& traffic)
{
    TextTable rows =
        tableUnder({Text::tr("From"), Text::tr("To"), Text::tr("Links"), Text::tr("Load on the way up"),
                    Text::tr("Load on the way down"), Text::tr("Worst overload (demand ÷ capacity)")});
    for (int index = 0; index < countOf(level.bundles); ++index) {
        const MapBundle& bundle = level.bundles[index];
        const BundleTraffic& state = traffic.of(index);
        rows.add({map.nameOf(level.groups[bundle.lower]), map.nameOf(level.groups[bundle.upper]),
                  QString::number(bundle.links.size()), formatFigures(state.load[0]), formatFigures(state.load[1]),
                  formatFigures(state.contention)});
    }
    return rows;
}

} // namespace planner
