#include "workload/compute.h"

#include "base/calibration.h"
#include "workload/transformer.h"

#include <algorithm>

namespace planner {
namespace {

using namespace calibration;

// Adam keeps a single-precision copy of each weight, and two moments.
constexpr Bytes kOptimizerState = bytes(12);
// A backward pass finds the gradients of both the inputs and the weights.
constexpr double kBackwardOverForward = 2;
// Fused attention also works its scores out again.
constexpr double kAttentionBackwardOverForward = 2.5;
// Reads and writes of the hidden state by two norms, two residual sums and the rotary embedding.
constexpr double kHiddenPassesPerLayer = 12;
constexpr int kSmallKernelsPerLayer = 6;

/// Operator times on one GPU, for one micro-batch, forward. Each kernel pays for its arithmetic, its memory
/// traffic and its launch, so that small ones fall short of the peak by themselves.
class Operators {
public:
    Operators(const Workload& workload, const Layout& layout)
        : m_workload(workload), m_model(workload.model), m_split(layout.split),
          m_tokens(1.0 * layout.microBatch * workload.sequenceLength)
    {
    }

    Duration attentionCore() const
    {
        const Flops work = attentionFlopsPerToken(m_model, m_workload.sequenceLength) * ownTokens();
        return work / (m_workload.gpu.peak * kAttentionEfficiency) + kKernelOverhead;
    }

    /// The mean layer, without its attention core.
    Duration layer() const
    {
        const double expertShare = 1.0 * m_model.expertLayers() / m_model.layers;
        Duration time = products(attentionMatrices(m_model)) +
                        streaming(ownTokens() * m_model.hidden * kHiddenPassesPerLayer) +
                        kKernelOverhead * kSmallKernelsPerLayer + feedForward(m_model.ffn) * (1 - expertShare);
        if (m_model.hasExperts())
            time += (routedExperts() + feedForward(m_model.sharedExpertFfn)) * expertShare;
        return time;
    }

    Duration outputLayer() const
    {
        constexpr double kLossPasses = 4;
        return products({{1.0 * m_model.hidden, 1.0 * m_model.vocab, Matrix::Split::Outputs}}) +
               streaming(ownTokens() * m_model.vocab * kLossPasses);
    }

private:
    double ownTokens() const { return m_tokens / m_split.tensor; }

    Duration streaming(double values) const
    {
        return kValue * values / (m_workload.gpu.memoryRate * kMemoryEfficiency);
    }

    Duration product(double rows, double inputs, double outputs) const
    {
        return flops(2 * rows * inputs * outputs) / (m_workload.gpu.peak * kMatmulEfficiency) +
               streaming(rows * inputs + inputs * outputs + rows * outputs);
    }

    Duration products(const std::vector<Matrix>& matrices) const
    {
        Duration time;
        for (const Matrix& matrix : matrices) {
            const auto divided = [&](double size, Matrix::Split way) {
                return matrix.split == way ? size / m_split.tensor : size;
            };
            time += kKernelOverhead + product(divided(m_tokens, Matrix::Split::Tokens),
                                              divided(matrix.inputs, Matrix::Split::Inputs),
                                              divided(matrix.outputs, Matrix::Split::Outputs));
        }
        return time;
    }

    Duration activation(double rows, int width) const { return streaming(rows * width * (m_model.gated ? 3 : 2)); }

    Duration feedForward(int width) const
    {
        return products(feedForwardMatrices(m_model, width)) + activation(ownTokens(), width);
    }

    /// Tokens are taken to spread evenly over the experts.
    Duration routedExperts() const
    {
        constexpr double kSortingPasses = 8;
        constexpr int kRoutingKernels = 16;
        const double rows = ownTokens() * m_model.expertsPerToken;
        const double local = 1.0 * m_model.experts / m_split.expert;
        Duration time = activation(rows, m_model.expertFfn) + streaming(rows * m_model.hidden * kSortingPasses) +
                        kKernelOverhead * kRoutingKernels;
        for (const Matrix& matrix : feedForwardMatrices(m_model, m_model.expertFfn))
            time += (kKernelOverhead + product(rows / local, matrix.inputs, matrix.outputs)) * local;
        return time;
    }

    const Workload& m_workload;
    const ModelShape& m_model;
    const Parallelism& m_split;
    double m_tokens;
};

Bytes optimizerState(const RankWeights& weights, const Parallelism& split)
{
    if (!split.shardsOptimizer)
        return kOptimizerState * (weights.shared + weights.experts);
    return kOptimizerState * (weights.shared / split.data + weights.experts / split.expertReplicas());
}

/// What the mean layer keeps of one token for the backward pass.
double keptValues(const ModelShape& model)
{
    const double perWidth = model.gated ? 3 : 2;
    double values = 4.0 * model.hidden + 1.0 * model.heads * model.headDim;
    for (const Matrix& matrix : attentionMatrices(model))
        values += matrix.split == Matrix::Split::Inputs ? 0 : matrix.outputs;
    const double expertShare = 1.0 * model.expertLayers() / model.layers;
    const double inExperts =
        model.expertsPerToken * (model.hidden + perWidth * model.expertFfn) + perWidth * model.sharedExpertFfn;
    return values + expertShare * inExperts + (1 - expertShare) * perWidth * model.ffn;
}

} // namespace

StageWork stageWork(const Workload& workload, const Layout& layout)
{
    const Operators operators(workload, layout);
    const Duration core = operators.attentionCore();
    const Duration rest = operators.layer();
    const Duration forward = core + rest;
    const Duration backward = core * kAttentionBackwardOverForward + rest * kBackwardOverForward +
                              (layout.recomputes ? forward : Duration());
    const Duration output = operators.outputLayer();

    // The last stage has the output layer too, and gives layers away while that evens the stages out.
    const int layers = workload.model.layers;
    const int stages = layout.split.pipeline;
    const auto busiest = [&](int inLast) {
        const int inOthers = stages > 1 ? ceilDiv(layers - inLast, stages - 1) : 0;
        const StageWork last{
            inLast, forward * inLast + output, backward * inLast + output * kBackwardOverForward, {}};
        const StageWork other{inOthers, forward * inOthers, backward * inOthers, {}};
        return last.forward > other.forward ? last : other;
    };
    StageWork work = busiest(ceilDiv(layers, stages));
    for (int inLast = layers / stages; stages > 1 && inLast >= std::max(0, layers / stages - 4); --inLast) {
        if (busiest(inLast).forward < work.forward)
            work = busiest(inLast);
    }

    // The update reads and writes its state; clearing and checking the gradients passes over all of them.
    const RankWeights weights = rankWeights(workload.model, layout.split);
    const Bytes touched =
        2.5 * optimizerState(weights, layout.split) + 2 * kValue * (weights.shared + weights.experts);
    work.update = touched / (workload.gpu.memoryRate * kMemoryEfficiency);
    return work;
}

RankWeights rankWeights(const ModelShape& model, const Parallelism& split)
{
    const WeightCounts weights = countWeights(model);
    const double share = 1.0 * ceilDiv(model.layers, split.pipeline) / model.layers;
    const int tables = split.pipeline == 1 && !model.tiedEmbeddings ? 2 : 1;
    return {(weights.shared * share + weights.embedding * tables) / split.tensor,
            weights.routedExperts * share / split.expert};
}

Bytes memoryPerGpu(const Workload& workload, const Layout& layout)
{
    const ModelShape& model = workload.model;
    const Parallelism& split = layout.split;
    const RankWeights weights = rankWeights(model, split);
    const Bytes resident = 2 * kValue * (weights.shared + weights.experts) + optimizerState(weights, split);

    // The first stage starts this many micro-batches before the first one comes back.
    const double ahead = split.pipeline + (split.interleaved ? (split.pipeline - 1.0) / layout.chunks : 0);
    const double layersHeld =
        ceilDiv(model.layers, split.pipeline) * std::min(ahead, 1.0 * layout.microBatches(workload));
    const double kept =
        layout.recomputes ? layersHeld * model.hidden + keptValues(model) : layersHeld * keptValues(model);
    const double logits = split.pipeline == 1 ? 2.0 * model.vocab : 0;
    return resident + kValue * (kept + logits) * layout.microBatch * workload.sequenceLength / split.tensor;
}

} // namespace planner
