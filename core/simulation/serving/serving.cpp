#include "simulation/serving/serving.h"

#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "simulation/serving/pool_search.h"
#include "simulation/workload/training.h"
#include "simulation/workload/transformer.h"

namespace planner {
namespace {

Refusal whyNothingFits(const JobSpec& job, const Served& served, const Topology& topology)
{
    const std::vector<CopyLayout> layouts =
        copyLayoutsOf(job, served, topology.gpuCount(), topology.gpusPerDomain());
    const QString model = job.model.name;
    const bool isFixed = job.tensor || job.pipeline || job.expert;
    if (layouts.empty() && isFixed &&
        !copyLayoutsOf({}, served, topology.gpuCount(), topology.gpusPerDomain()).empty())
        return Refusal(Text::tr("%1 does not divide by the fixed tensor, pipeline and expert degrees, or does not "
                                "fit in memory with them. Set them to automatic.")
                           .arg(model));
    if (layouts.empty()) {
        const CopyMemory whole = memoryOf(served, {});
        return Refusal(
            Text::tr("%1 needs %2 for its weights and %3 for the cache of one request, which fits no layout on %4 "
                     "GPUs of %5. Add GPUs, or choose a narrower precision or shorter prompts.")
                .arg(model, formatBinarySize(whole.weights),
                     formatBinarySize(whole.cachePerToken * (1.0 * served.promptTokens + served.outputTokens)),
                     formatCount(topology.gpuCount()), formatBinarySize(served.gpu.memory)));
    }
    if (job.arrangement == Arrangement::Apart && !topology.hasFabric() && topology.domainCount() > 1)
        return Refusal(Text::tr("With separate GPUs for prefill and decode, each prompt's data must cross a "
                                "fabric. Choose one, or use the same GPUs for both."));
    const int needed = layouts.front().gpus() * (job.arrangement == Arrangement::Apart ? 2 : 1);
    return Refusal((job.arrangement == Arrangement::Apart
                        ? Text::tr("With prefill and decode apart, %1 needs %2 GPUs that reach each other, and "
                                   "there are %3. Add GPUs or a fabric.")
                        : Text::tr("One copy of %1 needs %2 GPUs that reach each other, and there are %3. Add GPUs "
                                   "or a fabric, or choose a narrower precision."))
                       .arg(model, formatCount(needed), formatCount(gpusInUse(job, topology))));
}

JobStep stepOf(const Serving& serving, int gpus)
{
    const ForwardPass& pass = serving.pools->pass();
    const CopyLayout& layout = pass.layout();
    const Served& served = serving.served;
    const Batch& batch = serving.offered.meanBatch;
    const Duration time = pass.timeOf(batch);
    const ForwardPass perfect(served, layout, pass.exchanges().onPerfectFabric());
    const Duration onPerfectFabric = std::min(time, perfect.timeOf(batch));
    const Duration compute = std::min(pass.computeOf(batch), onPerfectFabric);

    JobStep step;
    step.layout.split = {layout.tensor, layout.pipeline, serving.deployment().copies() * layout.attentionGroups(),
                         layout.expert};
    step.phases = pass.exchanges().phases();
    step.schedule.breakdown = {compute, onPerfectFabric - compute, time - onPerfectFabric, {}, {}};
    step.onPerfectFabric = onPerfectFabric;
    Duration blamed;
    for (const Phase phase : kServingPhases) {
        const bool isCache = phase == Phase::CacheTransfer;
        const double tokens = isCache ? served.promptTokens : pass.tokensOf(batch);
        PhaseInStep& timing = step.schedule.phases[phase];
        timing.time = pass.exchanges().timeOf(phase, tokens);
        timing.repeats =
            isCache ? batch.decoding / served.outputTokens / layout.attentionGroups() : pass.repeatsOf(phase);
        timing.exposed = (timing.time - perfect.exchanges().timeOf(phase, tokens)) * pass.repeatsOf(phase);
        blamed += timing.exposed;
        // The engine sends all caches at once, but each meets another only while that one is under way.
        const int senders = serving.deployment().prefillCopies * layout.attentionGroups();
        const double meets =
            isCache && senders > 0
                ? std::min(1.0, serving.offered.requestsPerSecond * inSeconds(timing.time) / senders)
                : 1;
        const LatencyDistribution& atOnce = pass.exchanges().latencyOf(phase);
        step.latency.add(atOnce, timing.repeats * tokens * meets);
        if (!atOnce.isEmpty())
            step.latency.add(step.phases[phase].fabric.pathLatency,
                             atOnce.packets() * timing.repeats * tokens * (1 - meets));
    }
    for (const Phase phase : kServingPhases) {
        Duration& exposed = step.schedule.phases[phase].exposed;
        exposed = blamed > Duration() ? exposed * (step.schedule.breakdown.fabric / blamed) : Duration();
    }
    const CopyMemory memory = memoryOf(served, layout);
    step.memory = {memory.weights, {}, memory.workspace};
    const int tokens = served.promptTokens + served.outputTokens;
    // A third of training's FLOPs are those of the forward pass.
    step.mfu = modelFlopsPerToken(served.model, tokens) * (tokens * serving.offered.requestsPerSecond / 3) /
               (served.gpu.peak(served.precision) * seconds(gpus));
    step.tokensPerSecond =
        (serving.capacity > 0 ? serving.capacity : serving.pools->saturation()) * served.outputTokens;
    return step;
}

} // namespace

Served servedOf(const JobSpec& job, const Topology& topology)
{
    const Precision precision = job.precision;
    return {job.model.shape,
            topology.blueprint().server.gpu,
            precision,
            precision == Precision::Bf16 ? precision : Precision::Fp8,
            job.service->promptTokens,
            job.service->outputTokens,
            job.computePercent / 100,
            job.service->lengthSpreadPercent / 100.0,
            job.service->sharedPrefixPercent / 100.0};
}

Serving simulateServing(const JobSpec& job, const Topology& topology, Engine& engine, Depth depth,
                        const CancelToken& cancel)
{
    // It refuses a drawing without servers.
    gpusInUse(job, topology);
    const Served served = servedOf(job, topology);
    checkArithmetic(served.gpu, served.precision);
    const FoundPools found = searchPools(job, served, topology, engine, depth, cancel);
    if (!found.pools)
        throw whyNothingFits(job, served, topology);

    Serving serving{served,
                    found.pools,
                    found.pools->at(job.service->requestsPerSecond),
                    found.capacity,
                    found.capacityWithoutFabric,
                    !copyLayoutsOf({}, served, topology.gpusPerDomain(), topology.gpusPerDomain()).empty(),
                    {}};
    serving.step = stepOf(serving, topology.gpuCount());
    // Slow caches, and the layouts that a slow fabric rules out, show only in the capacity.
    if (found.capacity > 0)
        serving.step.onPerfectFabric =
            std::min(serving.step.onPerfectFabric,
                     serving.step.duration() * (found.capacity / found.capacityOnPerfectFabric));
    return serving;
}

} // namespace planner
