#pragma once

#include "workload/layout.h"

namespace planner {

/// The work of the busiest pipeline stage on one of its GPUs, without any communication.
struct StageWork {
    int layers = 0;
    /// For one micro-batch.
    Duration forward;
    Duration backward;
    /// Once a step.
    Duration update;
};

StageWork stageWork(const Workload& workload, const Layout& layout);

/// The weights on one GPU of the first stage, which has the most.
struct RankWeights {
    double shared = 0;
    double experts = 0;
};

RankWeights rankWeights(const ModelShape& model, const Parallelism& split);

/// Weights, gradients, optimizer state and activations on one GPU of the first stage.
Bytes memoryPerGpu(const Workload& workload, const Layout& layout);

} // namespace planner
