#pragma once

#include "hardware/cost/bill_of_materials.h"
#include "hardware/cost/ownership.h"

#include <functional>

namespace planner {

struct Cluster;
struct Plan;

/// The second purchase, which brings a cluster to the size that the need grows to.
struct Expansion {
    int month = 0;
    /// In all, afterwards.
    int gpus = 0;
    BillOfMaterials bought;
    /// Parts of the first purchase that serve no longer, at what they cost.
    BillOfMaterials discarded;
    MonthlyCosts monthly;
    /// Of the compute fabric.
    int freePortsBefore = 0;
    int movedLinks = 0;
    int addedServers = 0;
    SwitchCounts addedSwitches;
    /// The new servers cannot join the first fabric, so no job spans both.
    bool hasOwnFabric = false;
    /// What the site must provide afterwards.
    Power mostPower;
    Power hottestRack;
    bool needsLiquid = false;
};

/// Whether the need grows beyond the design's GPUs.
bool grows(const Plan& plan);

/// `build` gives the cluster of a plan that does not grow. docs/site.md gives the rules.
Expansion expansionOf(const Plan& plan, const Cluster& first, const std::function<Cluster(const Plan&)>& build);

} // namespace planner
