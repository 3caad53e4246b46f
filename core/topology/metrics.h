#pragma once

#include "base/units.h"

namespace planner {

class Topology;

/// What the graph says of a fabric, whatever runs on it.
struct FabricMetrics {
    /// Every port reaches every other port of its plane.
    bool isConnected = true;
    /// Switches on the shortest path between two ports of one plane, over all such pairs.
    int mostSwitchesOnPath = 0;
    double meanSwitchesOnPath = 0;
    /// The most that one half of the ports can send to the other, with the halves parted between leaves.
    Rate bisection;
    /// At the worst leaf.
    double oversubscription = 1;
};

FabricMetrics measureFabric(const Topology& topology);

} // namespace planner
