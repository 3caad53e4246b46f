#pragma once

#include "base/stage_cache.h"
#include "design/plan.h"
#include "hardware/built_hardware.h"
#include "hardware/cost/ownership.h"
#include "hardware/topology/damage.h"
#include "simulation/job_run.h"
#include "simulation/reliability/reliability.h"
#include "simulation/sharing/shared_cluster.h"
#include "study/figures.h"

namespace planner {

struct Expansion;

/// A design's hardware, whatever runs on it. With growth, it is the first purchase.
struct Cluster {
    std::shared_ptr<const Topology> topology;
    std::shared_ptr<const SiteLayout> siteLayout;
    BillOfMaterials bill;
    Ownership ownership;
    /// Null without growth.
    std::shared_ptr<const Expansion> expansion = {};
};

/// The one result that the window, the commands and the documents all show.
struct Evaluation {
    Plan plan;
    Cluster cluster;
    std::shared_ptr<const Damage> damage = {};
    std::shared_ptr<const JobRun> run = {};
    /// That of the run.
    std::shared_ptr<const JobStep> step = {};
    /// Of one tenant. A serving design has only the hazards.
    RunConditions conditions = {};
    std::shared_ptr<const Reliability> reliability = {};
    Figures figures = {};

    /// As it was built, and with the design's faults.
    const Topology& topology() const { return *cluster.topology; }
    const Topology& inService() const { return *damage->inService; }
    int gpusAtWork() const { return step->layout.split.ranks() * plan.tenants(); }
    /// Null for a training design.
    const Serving* serving() const { return run->serving ? &*run->serving : nullptr; }
};

/// Runs the stages from a design to its figures, and remembers each by its arguments: a new name or price
/// simulates nothing. Refuses a design that cannot be built or cannot run its job. Safe to share between threads.
class Evaluator {
public:
    /// As it was built, and without pricing it.
    std::shared_ptr<const Topology> topologyOf(const Plan& plan);
    std::shared_ptr<const Damage> damageOf(const Plan& plan);
    Cluster build(const Plan& plan);
    Evaluation evaluate(const Plan& plan, const CancelToken& cancel = {}, Depth depth = Depth::Full);

    /// Of the classes of a stream, as the design's scheduler places them.
    std::vector<std::optional<Duration>> stepsInStream(const Plan& plan, const JobStream& stream,
                                                       const std::vector<JobTraffic>& classes, Sampling sampling,
                                                       const CancelToken& cancel);

private:
    std::shared_ptr<const BuiltHardware> hardwareOf(const Plan& plan);
    Cluster firstPurchaseOf(const Plan& plan);
    void addReliability(Evaluation& evaluation, Depth depth);

    Cached<atBuiltInPrices> m_withoutPrices{16};
    Cached<buildHardware> m_build{8};
    Cached<priceHardware> m_price{16};
    Cached<planner::damageOf> m_damage{4};
    Cached<runJobs> m_run{256};
    Cached<meanStepsOf> m_stream{64};
    Cached<simulateLongRun> m_longRun{128};
};

} // namespace planner
