#pragma once

#include "study/recording.h"

#include <span>

namespace planner {

enum class HotspotCause { HashCollision, PinnedCollision, ThinUplinks, ManyToOne, Fault, BetweenHalls };

/// A lane that holds a phase back.
struct Hotspot {
    Phase phase = Phase::WeightGather;
    LaneId lane;
    Jam jam;
    HotspotCause cause = HotspotCause::HashCollision;
    /// What the step would lose to this lane if it were the only hot one, over all phases with this traffic.
    /// The slowest lane sets a phase's time, so these do not add up.
    Duration cost;
};

/// The mean load of all the links that lead up from the same switch, in the channel's direction.
double loadBeside(ChannelId channel, const Topology& topology, const Lanes& lanes, std::span<const Frame> frames);
/// Of a hot channel. With full neighbours, no routing could relieve it.
HotspotCause causeOf(ChannelId channel, const Topology& built, const Damage& damage, Balancing balancing,
                     bool neighboursAreFull);

/// The costliest first. A lane appears once, in the phase in which it costs most.
std::vector<Hotspot> worstHotspots(const Recording& recording, int most);
/// Empty where the lane is calm throughout the phase.
std::optional<Hotspot> hotspotAt(const Recording& recording, Phase phase, LaneId lane);

} // namespace planner
