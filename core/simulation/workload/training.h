#pragma once

#include "simulation/depth.h"
#include "simulation/workload/step.h"

namespace planner {

/// A job on a cluster, ready for an engine.
struct PlacedJob {
    Workload workload;
    JobSpec job;
    /// The NVLink domains, in the order of the ranks.
    std::vector<int> domains;
    /// An equal share of each. A layout may take others of the same domains.
    std::vector<GpuId> gpus;
};

Workload workloadOf(const JobSpec& job, const Topology& topology);
/// Those asked for, or of a drawing all, as far as they are joined. Refuses a drawing without servers.
int gpusInUse(const JobSpec& job, const Topology& topology);
/// One tenant's share of them. Refuses more tenants than servers, and a job that asks for more than its share.
int gpusOfJob(const JobSpec& job, const Topology& topology);
/// One for each tenant. Refuses a precision that the GPU or the software lacks.
std::vector<PlacedJob> placeJobs(const JobSpec& job, const Topology& topology);
std::vector<GpuId> gpusOf(const std::vector<PlacedJob>& jobs);
void checkArithmetic(const GpuSpec& gpu, Precision precision);

std::vector<GpuId> gpuOfRank(const PlacedJob& placed, const Parallelism& split, const Topology& topology);

/// The transfers of one instance of a phase, and the shapes of its collectives.
struct PhaseTraffic {
    std::vector<Transfer> transfers;
    std::vector<CollectiveShape> shapes;
};

PhaseTraffic trafficOf(Phase phase, const PlacedJob& placed, const Parallelism& split, const Topology& topology);

/// A step, with what the engine said of each phase.
struct StepRun {
    JobStep step;
    PerPhase<LatencyDistribution> latencies;
    PerPhase<std::vector<Duration>> laneTimes;
    PerPhase<Duration> unhindered;
    /// For the finer grains that are worth falling back on, the speed of their fastest layout over that of this
    /// one.
    std::map<int, double> finerSpeeds = {};
};

/// Picks the fastest layout that fits. Layouts run on the engine in the order of their estimates, each correcting
/// those of the rest by the congestion that it met, until none promises to be faster.
StepRun simulateTraining(const PlacedJob& placed, const Topology& topology, Engine& engine,
                         Depth depth = Depth::Full);

/// In the layout that the job fixes, whether or not it fits in memory.
JobStep simulateFixedLayout(const PlacedJob& placed, const Topology& topology, Engine& engine);
StepRun simulateLayout(const PlacedJob& placed, const Layout& layout, const Topology& topology, Engine& engine,
                       const RunOptions& options = kPhaseRun);

/// The same job and layout, where the fabric gives its phases other times.
JobStep retimed(const PlacedJob& placed, const JobStep& step, const PerPhase<PhaseModel>& phases,
                const PerPhase<LatencyDistribution>& latencies);

} // namespace planner
