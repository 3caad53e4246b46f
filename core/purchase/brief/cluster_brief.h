#pragma once

#include "design/job.h"
#include "design/operation.h"
#include "hardware/topology/metrics.h"
#include "hardware/topology/topology.h"
#include "purchase/acceptance/test_plan.h"
#include "purchase/brief/wanted_parts.h"
#include "simulation/network/collective.h"

namespace planner {

class Evaluator;

/// One kind of collective that the work runs. Its size is rounded, so that it does not give the model away.
struct TrafficKind {
    CollectiveOp op = CollectiveOp::AllReduce;
    Bytes size;
    int gpus = 0;
    bool crossesFabric = false;

    bool operator==(const TrafficKind&) const = default;
};

struct BriefWorkload {
    int jobs = 1;
    Placement placement = Placement::Packed;
    /// Empty for training.
    std::optional<Service> service = {};
    /// Empty where the work cannot be simulated.
    std::vector<TrafficKind> traffic = {};
    /// At which checkpoints are written. Zero for none.
    Rate storageRate = {};
    /// What the whole cluster sustains in training, as MFU counts it.
    FlopRate usefulRate = {};
    Precision precision = Precision::Bf16;
};

struct BriefSite {
    int racks = 0;
    Power rackPower;
    Power mostPower;
    Length longestLink;
    Cooling cooling = Cooling::AsNeeded;
    Power grownPower = {};
};

/// All that a vendor may see of a project. Documents for vendors are made from this alone, so a price, a budget, a
/// rival, a design's name or a model cannot reach them.
struct ClusterBrief {
    BriefChoices choices;
    /// Empty for a part that the user added, and where work is asked for.
    QString server;
    QString gpu;
    /// Where a server's compute links plug in. Empty where it is not known.
    QString serverCages;
    bool serversHaveAdapters = true;
    Rate ratePerNic;
    /// Empty for a drawn fabric.
    std::optional<Wiring> wiring;
    Tuning tuning;
    SideNetworks sideNetworks;
    /// Without the names of its devices.
    std::shared_ptr<const Topology> topology;
    FabricMetrics metrics;
    BriefWorkload workload;
    BriefSite site;
    std::vector<WantedPart> parts;
    int termYears = 0;
    PaymentStages payment;
    Duration repair;
    TestPlan acceptance;
    /// Empty where the cluster does not grow.
    std::optional<Growth> growth;
    bool isSizedForGrowth = false;

    bool hasFabric() const { return topology->hasFabric(); }
    const Platform& platform() const { return topology->blueprint().server.gpu.platform; }
    bool isRental() const { return choices.deal == Deal::Rental; }
    /// Empty where the wording is neutral.
    std::optional<Fabric> namedFabric() const;
    /// The parts of one kind, of all networks or of one.
    int count(PartKind kind, std::optional<Network> network = {}) const;
};

/// Of the cluster as it is built, whatever faults the design has been given. Refuses an unfinished drawing, and
/// asking for work that cannot be simulated.
ClusterBrief briefFor(const Plan& plan, const BriefChoices& choices, Evaluator& evaluator,
                      const CancelToken& cancel = {});

} // namespace planner
