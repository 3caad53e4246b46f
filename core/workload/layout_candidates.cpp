#include "workload/layout_candidates.h"

#include "base/calibration.h"
#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>

namespace planner {
namespace {

// The widest that published runs go by choice.
constexpr int kMostTensor = 8;
constexpr int kMostStages = 64;
constexpr int kMostExpertRanks = 64;
constexpr int kMostChunks = 12;
constexpr std::array kMicroBatches{1, 2, 4, 8};

void checkFixedDegrees(const ModelShape& model, const TrainingJob& job, int gpus)
{
    const QString name = modelPreset(job.model).name;
    const int tensor = job.tensor.value_or(1);
    const int stages = job.pipeline.value_or(1);
    const int expert = job.expert.value_or(1);
    if (model.heads % tensor != 0) {
        throw Refusal(
            Text::tr("Tensor parallelism (tp) of %1 does not divide the %2 attention heads of %3. Choose a "
                     "divisor, or leave it automatic.")
                .arg(formatCount(tensor), formatCount(model.heads), name));
    }
    if (stages > model.layers) {
        throw Refusal(Text::tr("%1 has %2 layers, too few for %3 pipeline stages (pp). Choose fewer stages.")
                          .arg(name, formatCount(model.layers), formatCount(stages)));
    }
    if (expert > 1 && !model.hasExperts())
        throw Refusal(Text::tr("%1 has no experts to divide. Leave expert parallelism (ep) automatic.").arg(name));
    if (model.experts % expert != 0) {
        throw Refusal(
            Text::tr("Expert parallelism (ep) of %1 does not divide the %2 experts of %3. Choose a divisor, "
                     "or leave it automatic.")
                .arg(formatCount(expert), formatCount(model.experts), name));
    }
    if (const int needed = std::lcm(tensor, expert) * stages; needed > gpus) {
        throw Refusal(
            Text::tr("This parallelism (tp, pp, ep) takes at least %1 GPUs, and the design has %2. Lower it, "
                     "or add GPUs.")
                .arg(formatCount(needed), formatCount(gpus)));
    }
}

std::vector<int> degrees(std::optional<int> fixed, int most, const std::function<bool(int)>& suits)
{
    if (fixed)
        return {*fixed};
    std::vector<int> values;
    for (int value = 1; value <= most; ++value) {
        if (suits(value))
            values.push_back(value);
    }
    return values;
}

bool isPowerOfTwo(int value)
{
    return std::has_single_bit(static_cast<unsigned>(value));
}

/// GPUs that complete no replica stay idle, as do replicas beyond one for each sequence.
std::vector<Parallelism> splitsOf(const Workload& workload, const TrainingJob& job, const LayoutLimits& limits)
{
    const ModelShape& model = workload.model;
    const auto tensors = degrees(job.tensor, std::min(kMostTensor, limits.gpusPerDomain),
                                 [&](int value) { return isPowerOfTwo(value) && model.heads % value == 0; });
    const auto experts = degrees(job.expert, std::clamp(model.experts, 1, kMostExpertRanks),
                                 [&](int value) { return isPowerOfTwo(value) && model.experts % value == 0; });
    std::vector<Parallelism> splits;
    for (const int tensor : tensors) {
        const auto stageCounts = degrees(job.pipeline, std::min(model.layers, kMostStages), [&](int value) {
            // Another stage pays only if it uses more GPUs or shortens the longest, with the output layer or
            // without.
            const auto shortens = [&](int layers) { return ceilDiv(layers, value) < ceilDiv(layers, value - 1); };
            return isPowerOfTwo(value) || limits.gpus % (value * tensor) == 0 || shortens(model.layers) ||
                   shortens(model.layers + 1);
        });
        for (const int stages : stageCounts) {
            for (const int expert : experts) {
                const int multiple = std::lcm(tensor, expert) / tensor;
                const int data =
                    std::min(limits.gpus / (tensor * stages), workload.globalBatch) / multiple * multiple;
                if (data > 0)
                    splits.push_back({tensor, stages, data, expert, false, true});
            }
        }
    }
    return splits;
}

std::vector<int> chunkCounts(const ModelShape& model, const Parallelism& split)
{
    if (!split.interleaved)
        return {1};
    // A few layers may be missing from the end chunks, to make room for the embeddings.
    const int layers = ceilDiv(model.layers, split.pipeline);
    return degrees(std::nullopt, kMostChunks, [&](int value) { return value > 1 && layers % value == 0; });
}

class FamilyBuilder {
public:
    explicit FamilyBuilder(const Workload& workload)
        : m_workload(workload), m_usable(workload.gpu.memory * calibration::kUsableMemory)
    {
    }

    void add(const Parallelism& split)
    {
        LayoutFamily family{split, {}};
        for (const int chunks : chunkCounts(m_workload.model, split)) {
            for (const int microBatch : kMicroBatches) {
                Layout layout{split, chunks, microBatch, false};
                const bool overshoots = microBatch * split.data > m_workload.globalBatch;
                if (overshoots || (split.interleaved && layout.microBatches(m_workload) < split.pipeline))
                    break;
                layout.recomputes = !fits(layout);
                if (layout.recomputes && !fits(layout))
                    break;
                family.layouts.emplace_back(layout, stageWork(m_workload, layout));
            }
        }
        if (!family.layouts.empty())
            m_families.push_back(std::move(family));
    }

    std::vector<LayoutFamily> take(const TrainingJob& job, int gpus)
    {
        if (!m_families.empty())
            return std::move(m_families);
        if (!m_leanest) {
            throw Refusal(Text::tr("A global batch of %1 is too small for this expert parallelism (ep). Raise the "
                                   "batch, or leave the parallelism automatic.")
                              .arg(formatCount(job.globalBatch)));
        }
        const bool isFixed = job.tensor || job.pipeline || job.expert;
        throw Refusal(
            Text::tr("%1 does not fit the memory of %2: the leanest layout needs %3 on each, and %4 has %5 to use.")
                .arg(modelPreset(job.model).name, Text::tr("%Ln GPU(s)", nullptr, gpus), formatBytes(*m_leanest),
                     m_workload.gpu.name, formatBytes(m_usable)) +
            u' ' +
            (isFixed ? Text::tr("Leave the parallelism automatic, or add GPUs.")
                     : Text::tr("Add GPUs, shorten the sequences or choose a smaller model.")));
    }

private:
    bool fits(const Layout& layout)
    {
        const Bytes needed = memoryPerGpu(m_workload, layout);
        m_leanest = std::min(needed, m_leanest.value_or(needed));
        return needed <= m_usable;
    }

    const Workload& m_workload;
    Bytes m_usable;
    std::optional<Bytes> m_leanest;
    std::vector<LayoutFamily> m_families;
};

} // namespace

std::vector<LayoutFamily> layoutCandidates(const Workload& workload, const TrainingJob& job,
                                           const LayoutLimits& limits)
{
    checkFixedDegrees(workload.model, job, limits.gpus);
    FamilyBuilder builder(workload);
    for (Parallelism split : splitsOf(workload, job, limits)) {
        for (const bool interleaved : {false, true}) {
            for (const bool sharded : {true, false}) {
                split.interleaved = interleaved;
                split.shardsOptimizer = sharded;
                if ((!interleaved || split.pipeline > 1) && (sharded || limits.triesUnsharded))
                    builder.add(split);
            }
        }
    }
    return builder.take(job, limits.gpus);
}

} // namespace planner
