#pragma once

#include "base/arithmetic.h"
#include "base/overlap.h"
#include "design/catalog/calibration.h"
#include "design/job.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace planner {

/// What is trained, with which software, on which GPU.
struct Workload {
    ModelShape model;
    int globalBatch = 0;
    int sequenceLength = 0;
    GpuSpec gpu;
    Precision precision = Precision::Bf16;
    const Stack* stack = &stackOf(JobSpec().stack);
    /// Against the published runs.
    double computeSpeed = 1;
    const Calibration* constants = &calibration();
    /// The fabric adds up all-reduces in its switches.
    bool switchesReduce = false;
    /// The standard deviation of an expert's tokens, over their mean.
    double routingSpread = 0;
};

/// The part of a layout that decides who talks to whom. Ranks are numbered tensor first, then context, data and
/// pipeline. Experts are dealt over neighbouring ranks of one stage, so `expert` is no further factor.
struct Parallelism {
    int tensor = 1;
    int pipeline = 1;
    int data = 1;
    int expert = 1;
    /// Each stage holds several chunks of layers, so the last stage also sends to the first.
    bool interleaved = false;
    Sharding sharding = Sharding::Optimizer;
    int context = 1;
    /// The ranks in each NVLink domain, whose other GPUs idle. Hybrid sharding stays among them.
    int domain = 1;

    int ranksPerStage() const { return tensor * replicas(); }
    int ranks() const { return ranksPerStage() * pipeline; }
    /// The ranks that hold the same weights, and the same expert.
    int replicas() const { return context * data; }
    /// The job can shrink by so many GPUs at a time.
    int grain() const { return std::min(ranks(), pipeline * std::max(tensor * context, expert)); }
    int expertReplicas() const { return ranksPerStage() / expert; }
    /// Whether each pass gathers the weights anew. A pipeline keeps them for all its micro-batches.
    bool shardsWeights() const
    {
        return (sharding == Sharding::Full || sharding == Sharding::Hybrid) && pipeline == 1;
    }
    /// Of so many replicas that lie `stride` ranks apart, those that divide one copy between them.
    int shardsAmong(int copies, int stride) const
    {
        return sharding == Sharding::None     ? 1
               : sharding == Sharding::Hybrid ? std::gcd(copies, std::max(1, domain / stride))
                                              : copies;
    }
    auto operator<=>(const Parallelism&) const = default;
};

struct Layout {
    Parallelism split;
    /// Chunks of layers in each stage.
    int chunks = 1;
    /// Sequences.
    int microBatch = 1;
    Recompute recompute = Recompute::None;
    /// Where replicas and micro-batches do not divide the batch, they share its tokens equally. Each micro-batch
    /// then holds so many times its size.
    double fill = 1;

    double sequences() const { return microBatch * fill; }
    int microBatches(const Workload& workload) const
    {
        return static_cast<int>(std::ceil(workload.globalBatch / (split.data * sequences()) - kRoundingSlack));
    }
    /// Of a micro-batch, on the ranks of one tensor-parallel group.
    double tokens(const Workload& workload) const { return sequences() * workload.sequenceLength / split.context; }
    bool operator==(const Layout&) const = default;
};

inline bool repeatsCheapParts(const Workload& workload, Recompute recompute)
{
    return recompute == Recompute::Selective && workload.stack->recomputesCheapParts && workload.model.hasExperts();
}

/// The tokens of the busiest of so many equal sets of experts, over their mean.
inline double busiestOf(const Workload& workload, int sets)
{
    return 1 + workload.routingSpread * std::sqrt(1.0 * sets / std::max(1, workload.model.experts)) *
                   deviationsOfSlowest(sets);
}

/// Of a layer's products. Megatron's selective recomputation repeats attention alone.
inline double recomputedShare(const Workload& workload, Recompute recompute)
{
    if (recompute == Recompute::Selective)
        return workload.stack->wrapsLayers ? workload.constants->selectiveShare : 0;
    return recompute == Recompute::Full ? 1 : 0;
}

} // namespace planner
