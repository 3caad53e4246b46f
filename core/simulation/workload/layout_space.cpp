#include "simulation/workload/layout_space.h"

#include "base/format.h"
#include "base/text.h"
#include "simulation/workload/fixed_layout.h"

#include <algorithm>
#include <cmath>

namespace planner {
namespace {

// As far as they can be fixed by hand.
constexpr int kMostDegree = 128;
constexpr int kMostExpertRanks = 512;
// A job takes the GPUs of an NVLink rack in blocks of so many.
constexpr int kGpusInBlock = 8;
// Near its best count of replicas a step hardly changes, so the counts are tried at this distance.
constexpr double kFewerReplicas = 0.94;

std::vector<int> divisorsOf(int count, int most, std::optional<int> fixed)
{
    if (fixed)
        return {*fixed};
    std::vector<int> divisors{1};
    for (int divisor = 2; divisor <= std::min(count, most); ++divisor) {
        if (count % divisor == 0)
            divisors.push_back(divisor);
    }
    return divisors;
}

/// Another stage pays only if it shortens the longest, or takes the output layer off it.
std::vector<int> stageCountsOf(const Workload& workload, const JobSpec& job)
{
    if (job.pipeline)
        return {*job.pipeline};
    const int layers = workload.model.layers;
    const auto shortens = [&](int count) {
        return count == 1 || ceilDiv(layers, count) < ceilDiv(layers, count - 1);
    };
    std::vector<int> counts;
    const int most = workload.stack->pipelines || job.chunks > 1 ? std::min(layers, kMostDegree) : 1;
    for (int count = 1; count <= most; ++count) {
        if (shortens(count) || shortens(count - 1))
            counts.push_back(count);
    }
    return counts;
}

/// The replicas come in multiples of this, so that a stage holds whole sets of experts.
int replicaStepOf(const Parallelism& split)
{
    return std::lcm(split.tensor * split.context, split.expert) / (split.tensor * split.context);
}

/// Whether blocks of so many neighbouring ranks begin and end where the NVLink domains do.
bool isAligned(int block, const Parallelism& split)
{
    return block % split.domain == 0 || split.domain % block == 0;
}

bool hasAlignedStages(const Parallelism& split)
{
    return split.ranks() <= split.domain || isAligned(split.ranksPerStage(), split);
}

/// Whoever states this much means the job to use all the GPUs that it can, even if fewer would be faster.
bool describesRun(const JobSpec& job)
{
    return job.microBatch && job.sharding && job.recompute;
}

/// A micro-batch holds at least one sequence.
Layout layoutOf(const Workload& workload, const Parallelism& split, int microBatch, Recompute recompute)
{
    const double share = 1.0 * workload.globalBatch / split.data;
    const double count = std::clamp(std::round(share / microBatch), 1.0, std::floor(share));
    return {split, 1, microBatch, recompute, share / count / microBatch};
}

} // namespace

LayoutSpace::LayoutSpace(const Workload& workload, const JobSpec& job, const Allotment& allotment,
                         const FabricEstimate& fabric, FabricSpeed speed)
    : m_workload(workload), m_job(job), m_gpus(allotment.gpus), m_fabric(fabric), m_speed(speed),
      m_stageCounts(stageCountsOf(workload, job))
{
    checkFixedDegrees(workload.model, job, allotment.gpus);
    for (const Recompute recompute : {Recompute::None, Recompute::Selective, Recompute::Full}) {
        const bool savesMemory = workload.stack->wrapsLayers ||
                                 workload.stack->attention == AttentionKernel::Unfused ||
                                 repeatsCheapParts(workload, recompute);
        const bool isOffered =
            recompute != Recompute::Selective || (workload.stack->recomputesSelectively && savesMemory);
        if (job.recompute ? job.recompute == recompute : isOffered)
            m_recomputes.push_back(recompute);
    }
    const int whole = allotment.gpusPerDomain;
    if (m_gpus <= whole || !describesRun(job))
        addLayerSplits(std::min(m_gpus, whole), whole);
    // A job may leave some GPUs of each rack idle, so that no group straddles two.
    for (int ranks = whole; m_gpus > whole && 2 * ranks > whole; ranks = (ranks - 1) / kGpusInBlock * kGpusInBlock)
        addLayerSplits(std::min(m_gpus, allotment.domains * ranks), ranks);
}

void LayoutSpace::add(Duration least, const decltype(Set::members)& members)
{
    m_unopened.emplace(least, m_sets.size());
    m_sets.push_back({members, m_fabric.runs()});
}

void LayoutSpace::putBack(const TimedLayout& simulated)
{
    add(simulated.step, simulated.layout);
    m_sets.back().runs = std::numeric_limits<int>::max();
}

void LayoutSpace::addLayerSplits(int gpus, int ranksPerDomain)
{
    const ModelShape& model = m_workload.model;
    const bool splits = m_workload.stack->splitsTensors;
    for (const int tensor : divisorsOf(model.heads, splits ? kMostDegree : 1, m_job.tensor)) {
        for (const int expert : divisorsOf(model.experts, splits ? kMostExpertRanks : 1, m_job.expert)) {
            const Parallelism split{
                .tensor = tensor, .expert = expert, .context = m_job.context.value_or(1), .domain = ranksPerDomain};
            for (const Recompute recompute : m_recomputes)
                add(Duration(), LayerSplit{split, recompute, gpus});
        }
    }
}

std::optional<TimedLayout> LayoutSpace::next(Duration toBeat)
{
    while (!m_unopened.empty() && m_unopened.top().first < toBeat) {
        const auto [least, place] = m_unopened.top();
        m_unopened.pop();
        const auto& [first, runs] = m_sets[place];
        if (std::visit([](const auto& set) { return set.split.grain(); }, first) >= m_grainLimit)
            continue;
        const bool isOutdated = runs < m_fabric.runs();
        if (const auto* layout = std::get_if<Layout>(&first)) {
            if (!isOutdated)
                return TimedLayout{*layout, least};
            open(Family{layout->split, layout->recompute});
        } else if (const auto* layers = std::get_if<LayerSplit>(&first)) {
            if (!layers->bound)
                bound(*layers, least);
            else if (isOutdated)
                addBounded(*layers);
            else
                open(*layers);
        } else if (const auto* pipeline = std::get_if<Pipeline>(&first)) {
            pipeline->isBoundTightly && !isOutdated ? open(*pipeline, least) : bound(*pipeline, least);
        } else {
            open(std::get<Family>(first));
        }
    }
    return std::nullopt;
}

void LayoutSpace::bound(LayerSplit layers, Duration least)
{
    Parallelism& split = layers.split;
    const int ranksPerLayer = split.tensor * split.context;
    if (std::max(ranksPerLayer, split.expert) > layers.gpus)
        return;
    if (ranksPerLayer * replicaStepOf(split) <= layers.gpus) {
        const Duration own = addBounded(layers);
        // Dividing a sequence further only adds work, unless this division straddles domains.
        if (isAligned(ranksPerLayer, split))
            least = std::max(least, own);
    }
    if (!m_job.context && m_workload.stack->splitsContext &&
        ++split.context <= std::min(kMostDegree, m_workload.sequenceLength))
        add(least, layers);
}

Duration LayoutSpace::addBounded(LayerSplit layers)
{
    Parallelism& split = layers.split;
    const int step = replicaStepOf(split);
    split.data = layers.gpus / (split.tensor * split.context) / step * step;
    layers.bound.emplace(m_workload, split, layers.recompute, m_fabric.phasesOf(split), m_speed);
    const Duration least = layers.bound->onGpus(layers.gpus);
    add(least, layers);
    return least;
}

void LayoutSpace::open(const LayerSplit& layers)
{
    Parallelism split = layers.split;
    const int step = replicaStepOf(split);
    for (const int stages : m_stageCounts) {
        const bool hasChunks = stages > 1 && stages < m_workload.model.layers && m_job.chunks != 1;
        for (const bool interleaved : {false, true}) {
            // Each replica needs a micro-batch, and an interleaved one needs one for each stage.
            const int fed = m_workload.globalBatch / m_job.microBatch.value_or(1) / (interleaved ? stages : 1);
            split.pipeline = stages;
            split.interleaved = interleaved;
            split.data = std::min(layers.split.data / stages, fed) / step * step;
            if (split.data > 0 && (interleaved ? hasChunks : m_job.chunks <= 1))
                add(layers.bound->of(split), Pipeline{split, layers.recompute, *layers.bound});
        }
    }
}

void LayoutSpace::bound(Pipeline pipeline, Duration least)
{
    Parallelism& split = pipeline.split;
    split.sharding = shardingsOf(split).front();
    Layout leanest = layoutOf(m_workload, split, m_job.microBatch.value_or(1), pipeline.recompute);
    if (split.interleaved)
        leanest.chunks = m_job.chunks.value_or(ceilDiv(m_workload.model.layers, split.pipeline));
    const MemoryUse memory = memoryPerGpu(m_workload, leanest);
    const double growth = (usableMemory() - memory.weights - memory.optimizer) / memory.activations;
    if (!fits(memory)) {
        if (growth * leanest.fill >= 1)
            addFewerReplicas(pipeline, false, least);
        return;
    }
    // Once all micro-batches are in flight at once, fewer and larger ones need no more memory.
    const double fewest = leanest.microBatches(m_workload) / growth;
    pipeline.isBoundTightly = true;
    // Stages that straddle domains overload some ports, which says nothing about fewer replicas.
    const PerPhase<PhaseModel> phases =
        m_speed == FabricSpeed::Real && hasAlignedStages(split) ? m_fabric.phasesOf(split) : PerPhase<PhaseModel>();
    add(std::max(least, pipeline.bound.of(split, fewest > 1.5 * split.pipeline ? fewest : 1, phases)), pipeline);
}

void LayoutSpace::open(Pipeline pipeline, Duration least)
{
    bool gains = false;
    for (const Sharding sharding : shardingsOf(pipeline.split)) {
        Family family{pipeline.split, pipeline.recompute};
        family.split.sharding = sharding;
        const bool hasStages = family.split.pipeline > 1;
        // In a pipeline the others need more memory, and can only save on the weights and gradients.
        if (hasStages && sharding != pipeline.split.sharding) {
            add(least, family);
        } else if (const std::optional<TimedLayout> fastest = open(family)) {
            gains = gains || fastest->step < pipeline.fastest;
            pipeline.fastest = std::min(pipeline.fastest, fastest->step);
            least = hasStages ? std::max(least, fastest->withinReplica) : least;
        }
    }
    if (!describesRun(m_job) || pipeline.fastest == kEndlessStep)
        addFewerReplicas(pipeline, gains, least);
}

std::optional<TimedLayout> LayoutSpace::open(const Family& family)
{
    const std::optional<TimedLayout> fastest =
        fastestOf(family.split, family.recompute, m_fabric.phasesOf(family.split));
    if (fastest)
        add(fastest->step, fastest->layout);
    return fastest;
}

/// Fewer replicas can be faster: they may fill whole domains, have lighter micro-batches, and close shorter rings.
void LayoutSpace::addFewerReplicas(Pipeline pipeline, bool gains, Duration least)
{
    Parallelism& split = pipeline.split;
    const int step = replicaStepOf(split);
    // With so many, each has one sequence more, and no part of another.
    const int nextWhole = m_workload.globalBatch / (m_workload.globalBatch / split.data + 1) / step * step;
    const bool goesOn = gains || pipeline.persistsTo == 0;
    if (goesOn)
        pipeline.persistsTo = std::max(1, nextWhole);
    if (split.data <= pipeline.persistsTo && hasAlignedStages(split))
        return;
    split.data = hasAlignedStages(split)
                     ? std::max(nextWhole, static_cast<int>(split.data * kFewerReplicas) / step * step)
                     : split.data - step;
    while (split.data > (goesOn ? nextWhole : 0) && !hasAlignedStages(split))
        split.data -= step;
    pipeline.isBoundTightly = false;
    if (split.data > 0)
        add(std::max(least, pipeline.bound.of(split)), pipeline);
}

std::vector<Sharding> LayoutSpace::shardingsOf(const Parallelism& split) const
{
    if (m_job.sharding)
        return {*m_job.sharding};
    std::vector<Sharding> shardings;
    if (m_workload.stack->shardsWeights && split.pipeline == 1 && split.replicas() > 1)
        shardings.push_back(Sharding::Full);
    shardings.push_back(Sharding::Optimizer);
    if (m_workload.stack->shardsWeights && split.ranksPerStage() > split.domain && split.tensor < split.domain)
        shardings.push_back(Sharding::Hybrid);
    if (split.replicas() > 1)
        shardings.push_back(Sharding::None);
    return shardings;
}

/// The most first. Another chunk pays only if it shortens the longest.
std::vector<int> LayoutSpace::chunkCountsOf(const Parallelism& split) const
{
    const int layers = ceilDiv(m_workload.model.layers, split.pipeline);
    if (m_job.chunks || !split.interleaved)
        return m_job.chunks > layers ? std::vector<int>() : std::vector{m_job.chunks.value_or(1)};
    std::vector<int> counts;
    for (int count = std::min(layers, kMostDegree); count > 1; --count) {
        if (ceilDiv(layers, count) < ceilDiv(layers, count - 1))
            counts.push_back(count);
    }
    return counts;
}

bool LayoutSpace::fits(const MemoryUse& memory) const
{
    if (memory.total() <= usableMemory())
        return true;
    m_leanest = std::min(memory.total(), m_leanest.value_or(memory.total()));
    return false;
}

/// Larger micro-batches and fewer chunks save launches and sends, and lengthen the bubble. So each is followed
/// until the step grows again, or the memory runs out.
std::optional<TimedLayout> LayoutSpace::fastestOf(const Parallelism& split, Recompute recompute,
                                                  const PerPhase<PhaseModel>& phases) const
{
    // Chunks of unequal length make the step rise a little before it falls again.
    constexpr double kClearlySlower = 1.01;
    const std::vector<int> chunkCounts = chunkCountsOf(split);
    std::optional<TimedLayout> fastest;
    PerPhase<Duration> times;
    Duration withinReplica = kEndlessStep;
    int triedCount = 0;
    for (int size = m_job.microBatch.value_or(1); size <= m_job.microBatch.value_or(size) && triedCount != 1;
         ++size) {
        Layout layout = layoutOf(m_workload, split, size, recompute);
        const int count = layout.microBatches(m_workload);
        if (std::exchange(triedCount, count) == count)
            continue;
        if (split.interleaved && count < split.pipeline)
            break;
        std::optional<StageWork> work;
        Duration best = kEndlessStep;
        for (const int chunks : chunkCounts) {
            layout.chunks = chunks;
            if (!fits(memoryPerGpu(m_workload, layout)))
                break;
            if (!work) {
                work = stageWork(m_workload, layout);
                for (const Phase phase : kPhases) {
                    if (!fastest || !isBetweenReplicas(phase))
                        times[phase] = phaseTime(phase, m_workload, layout, *work, phases[phase], m_speed);
                }
            }
            const auto [step, betweenReplicas] = stepTime(m_workload, layout, *work, times);
            withinReplica = std::min(withinReplica, step - betweenReplicas);
            if (!fastest || step < fastest->step)
                fastest = {layout, step};
            if (step > best * kClearlySlower)
                break;
            best = std::min(best, step);
        }
        if (!work || best > fastest->step)
            break;
    }
    if (fastest)
        fastest->withinReplica = withinReplica;
    return fastest;
}

Refusal LayoutSpace::whyNoneFits() const
{
    const QString gpus = Text::tr("%Ln GPU(s)", nullptr, m_gpus);
    if (!m_leanest) {
        return Refusal(Text::tr("The job cannot be divided as you set it with a batch size of %1 on %2. Raise the "
                                "batch size, or leave the parallelism automatic.")
                           .arg(formatCount(m_job.globalBatch), gpus));
    }
    return Refusal(Text::tr("%1 does not fit the memory of %2. However it is divided, it needs at least %3 on "
                            "each, and %4 has %5 to use.")
                       .arg(m_job.model.name, gpus, formatBinarySize(*m_leanest), m_workload.gpu.name,
                            formatBinarySize(usableMemory())) +
                   u' ' +
                   (m_job.fixesLayout() ? Text::tr("Leave the parallelism automatic, or add GPUs.")
                                        : Text::tr("Add GPUs, shorten the sequences or choose a smaller model.")));
}

} // namespace planner
