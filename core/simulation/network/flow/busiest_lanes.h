#pragma once

#include "simulation/network/flow/flows.h"

namespace planner {

/// For each lane, the time that it needs for all that crosses it.
std::vector<Duration> laneTimesOf(const std::vector<Flow>& flows, const Lanes& lanes);

/// If only its servers' own ports limited it.
Duration unhinderedTimeOf(const Flow& flow, const std::vector<Duration>& laneTimes);

/// Hashed flows cross hundreds of lanes each, and stop at one of their few busiest. This takes from all flows the
/// lanes that are among the busiest of none. Where jams back up, a lone message that meets one keeps its whole
/// path.
void keepBusiestLanes(RoutedFlows& routed, const std::vector<Duration>& laneTimes, bool backsUp);

} // namespace planner
