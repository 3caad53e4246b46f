#pragma once

#include "base/arithmetic.h"
#include "catalog/models.h"
#include "catalog/parts.h"

namespace planner {

/// What is trained, and on which GPU.
struct Workload {
    ModelShape model;
    int globalBatch = 0;
    int sequenceLength = 0;
    GpuSpec gpu;
};

/// The part of a layout that decides who talks to whom. Ranks are numbered tensor first, then data, then
/// pipeline. Experts are dealt over neighbouring ranks of one stage, so `expert` is no further factor.
struct Parallelism {
    int tensor = 1;
    int pipeline = 1;
    int data = 1;
    int expert = 1;
    /// Each stage holds several chunks of layers, so the last stage also sends to the first.
    bool interleaved = false;
    /// Replicas divide the optimizer's state between them, and so exchange gradients and weights in two
    /// passes in place of one all-reduce.
    bool shardsOptimizer = true;

    int ranksPerStage() const { return tensor * data; }
    int ranks() const { return ranksPerStage() * pipeline; }
    /// The ranks that hold the same expert.
    int expertReplicas() const { return ranksPerStage() / expert; }
    auto operator<=>(const Parallelism&) const = default;
};

struct Layout {
    Parallelism split;
    /// Chunks of layers in each stage.
    int chunks = 1;
    /// Sequences.
    int microBatch = 1;
    /// Keeps only each layer's input, and runs the layer again for the backward pass.
    bool recomputes = false;

    int microBatches(const Workload& workload) const
    {
        return ceilDiv(workload.globalBatch, split.data * microBatch);
    }
    bool operator==(const Layout&) const = default;
};

} // namespace planner
