#pragma once

#include "simulation/reliability/fault_sensitivity.h"
#include "simulation/serving/serving.h"
#include "simulation/sharing/concurrent_jobs.h"

namespace planner {

/// All that is simulated of what runs on a cluster. No price enters it.
struct JobRun {
    /// A serving design has one.
    std::vector<Tenant> tenants;
    /// The one that is played, and whose step the figures give: the slowest.
    int shown = 0;
    /// The GPUs that work, over those that would without the faults.
    double workingShare = 1;
    FaultSensitivity sensitivity = {};
    /// The step while a checkpoint crosses the compute fabric, over the usual one.
    double checkpointSlowdown = 1;
    std::optional<Serving> serving = {};

    const JobStep& step() const { return tenants[shown].step; }
};

/// Where storage joins the compute fabric. It has no switches if it has a network of its own.
struct ConvergedStorage {
    std::vector<NodeId> switches;
    Rate linkRate;

    bool operator==(const ConvergedStorage&) const = default;
};

/// Refuses a job that cannot run, and says if faults are the cause.
JobRun runJobs(const JobSpec& job, const Topology& built, const Topology& inService,
               const ConvergedStorage& storage, Depth depth, const CancelToken& cancel);

/// The flow engine for a design's fabric. It refers to the topology.
std::unique_ptr<Engine> makeEngine(const JobSpec& job, const Topology& topology, const CancelToken& cancel = {});

} // namespace planner
