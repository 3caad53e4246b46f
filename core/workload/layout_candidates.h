#pragma once

#include "design/design.h"
#include "workload/compute.h"

namespace planner {

/// The layouts that share one pattern of traffic, each with its compute.
struct LayoutFamily {
    Parallelism split;
    std::vector<std::pair<Layout, StageWork>> layouts;
};

struct LayoutLimits {
    int gpus = 0;
    int gpusPerDomain = 0;
    /// Keeping the whole optimizer on every replica pays only where switches speed up the all-reduce.
    bool triesUnsharded = false;
};

/// Every sensible layout that fits in memory and keeps the job's fixed degrees. Refuses where there is none.
std::vector<LayoutFamily> layoutCandidates(const Workload& workload, const TrainingJob& job,
                                           const LayoutLimits& limits);

} // namespace planner
