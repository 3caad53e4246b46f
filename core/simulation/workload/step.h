#pragma once

#include "simulation/workload/memory.h"
#include "simulation/workload/schedule.h"

namespace planner {

/// One step of training, or one of a server that answers requests, simulated.
struct JobStep {
    Layout layout;
    PerPhase<PhaseModel> phases;
    StepSchedule schedule;
    /// One-way, over all packets of the step.
    LatencyDistribution latency;
    MemoryUse memory;
    /// In the layout that would then be fastest.
    Duration onPerfectFabric;
    /// The model's own FLOPs over the dense peak of all the job's GPUs, idle ones included.
    double mfu = 0;
    /// The share of time in which a GPU runs any kernel, also one that only waits. Monitoring tools show this.
    double gpuUtilization = 0;
    double tokensPerSecond = 0;

    Duration duration() const { return schedule.breakdown.total(); }
};

/// A phase lasts as long as its slowest transfer, which hardly depends on when the others end. So it can
/// take events together more freely than a traffic matrix, in which each transfer's time counts.
constexpr double kPhaseTolerance = 0.08;
constexpr RunOptions kPhaseRun{.tolerance = kPhaseTolerance, .findsOnlyDuration = true};
/// Where nobody reads the latency.
constexpr RunOptions kRoughPhaseRun{.tolerance = kPhaseTolerance, .findsOnlyDuration = true, .paths = kFewPaths};

} // namespace planner
