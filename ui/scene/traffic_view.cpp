#include "ui/scene/traffic_view.h"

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

} // namespace planner
