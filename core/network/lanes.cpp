#include "network/lanes.h"

#include "base/calibration.h"

#include <algorithm>

namespace planner {
namespace {

/// Out and back over the longest path of an idle fabric.
Duration baseRoundTrip(const Topology& topology, const Mechanisms& mechanisms)
{
    Duration slowestHop;
    for (const Link& link : topology.blueprint().links)
        slowestHop = std::max(slowestHop, linkLatency(link) + topology.modelOf(link.upper).latency);
    return 2 * (mechanisms.hostLatency + slowestHop * (2 * topology.tierCount() - 1));
}

Lane emptyLane(const Topology& topology, const Mechanisms& mechanisms, ChannelId channel, Duration roundTrip)
{
    const Link& link = topology.link(linkOf(channel));
    const NodeId from = topology.sourceOf(channel);
    const NodeId to = topology.targetOf(channel);
    Lane lane;
    lane.channel = channel;
    lane.latency = linkLatency(link) + (topology.isSwitch(to) ? topology.modelOf(to).latency : Duration());
    lane.packetTime = (mechanisms.payload + mechanisms.header) / link.rate;
    if (topology.isSwitch(from))
        lane.standingQueue = standingQueue(mechanisms, topology.modelOf(from), link.rate, roundTrip);
    return lane;
}

} // namespace

Lanes::Lanes(const Topology& topology, const Mechanisms& mechanisms)
{
    std::vector<LaneId> aboveLeaf(topology.switchCount());
    std::vector<LaneId> abovePod(topology.switchCount());
    const Duration roundTrip = baseRoundTrip(topology, mechanisms);
    for (const Link& link : topology.blueprint().links) {
        const LinkId id{countOf(m_firstOfLink)};
        const bool fromServer = !topology.isSwitch(link.lower);
        LaneId own;
        LaneId* up = &own;
        if (!fromServer && mechanisms.poolsLinks()) {
            up = topology.switchAt(link.lower).tier == Tier::Leaf ? &aboveLeaf[link.lower.index]
                                                                  : &abovePod[topology.podOf(link.lower)];
        }
        if (!up->isValid()) {
            *up = {count()};
            for (const Direction direction : {Direction::Up, Direction::Down})
                m_lanes.push_back(emptyLane(topology, mechanisms, channelOf(id, direction), roundTrip));
        }
        m_firstOfLink.push_back(up->index);

        for (const LaneId either : {*up, reverseOf(*up)}) {
            Lane& lane = m_lanes[either.index];
            lane.nominal += link.rate * mechanisms.payloadShare();
            lane.capacity = lane.nominal * (++lane.links > 1 ? calibration::kPoolEfficiency : 1);
            if (fromServer && mechanisms.hostLimit)
                lane.capacity = std::min(lane.capacity, *mechanisms.hostLimit / topology.blueprint().planes);
        }
    }
}

} // namespace planner
