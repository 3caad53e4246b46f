#pragma once

#include "design/design.h"
#include "topology/blueprint.h"

namespace planner {

class Catalog;

/// A recipe with every choice made and checked: all that the generator needs.
struct ClosPlan {
    Fabric fabric = Fabric::None;
    ServerModel server;
    int servers = 0;
    int planes = 0;
    Rate linkRate;
    SwitchModel switchModel;
    /// Zero without a fabric.
    int tiers = 0;
    /// Ports of a leaf.
    int down = 0;
    int up = 0;
    Wiring wiring = Wiring::RailOptimized;

    bool operator==(const ClosPlan&) const = default;
};

/// Refuses a recipe that cannot be built, with the cause and a way out.
ClosPlan planClos(const Recipe& recipe, const Catalog& catalog);

} // namespace planner
