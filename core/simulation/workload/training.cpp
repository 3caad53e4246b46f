#include "simulation/workload/training.h"

#include "base/format.h"
#include "base/parallel.h"
#include "base/refusal.h"
#include "base/text.h"
#include "simulation/network/remembering_engine.h"
#include "simulation/workload/fixed_layout.h"
#include "simulation/workload/layout_space.h"
#include "simulation/workload/placement.h"
#include "simulation/workload/transformer.h"

#include <algorithm>

namespace planner {
namespace {

/// Each layout on the engine costs time in proportion to the cluster.
int mostEngineRuns(int gpus)
{
    return gpus <= 4096 ? 10 : gpus <= 32'768 ? 4 : 2;
}

struct Trial {
    Layout layout;
    PerPhase<PhaseModel> phases;
    PerPhase<LatencyDistribution> latencies;
    StepSchedule schedule;
    PerPhase<Duration> unhindered = {};
    PerPhase<std::vector<Duration>> laneTimes = {};

    Duration duration() const { return schedule.breakdown.total(); }
};

/// Runs each phase of a pattern of traffic on the engine.
Trial runPhases(const PlacedJob& placed, const Parallelism& split, const Topology& topology, Engine& engine,
                const RunOptions& options = kPhaseRun)
{
    Trial trial;
    forEachInParallel(countOf(kPhases), [&](int index) {
        const Phase phase = kPhases.at(index);
        PhaseTraffic traffic = trafficOf(phase, placed, split, topology);
        trial.phases[phase].shapes = std::move(traffic.shapes);
        if (earlierTwinOf(phase, split) || traffic.transfers.empty())
            return;
        RunResult result = engine.run(traffic.transfers, options);
        trial.phases[phase].fabric = {result.duration, result.meanPathLatency, result.stalledShare};
        trial.laneTimes[phase] = std::move(result.laneTimes);
        trial.latencies[phase] = std::move(result.latency);
        trial.unhindered[phase] = result.unhindered;
    });
    for (const Phase phase : kPhases) {
        if (const std::optional<Phase> twin = earlierTwinOf(phase, split)) {
            trial.phases[phase].fabric = trial.phases[*twin].fabric;
            trial.latencies[phase] = trial.latencies[*twin];
            trial.unhindered[phase] = trial.unhindered[*twin];
            trial.laneTimes[phase] = trial.laneTimes[*twin];
        }
    }
    return trial;
}

FabricEstimate firstEstimateOf(const PlacedJob& placed, const Topology& topology, Engine& engine)
{
    Rate ports;
    for (NodeId port{topology.switchCount()}; port.index < topology.nodeCount(); ++port.index)
        ports += engine.lanes()[engine.lanes().of(topology.uplinkOf(port).channel)].capacity;
    Duration pathLatency;
    if (placed.domains.size() > 1) {
        const auto firstOf = [&](int place) { return GpuId{placed.domains[place] * topology.gpusPerDomain()}; };
        Transfer lone;
        lone.legs = {{firstOf(0), firstOf(1), bytes(1)}};
        pathLatency = engine.run({lone}, {}).meanPathLatency;
    }
    return {placed.workload, ports / topology.joinedGpuCount(), pathLatency};
}

class LayoutSearch {
public:
    LayoutSearch(const PlacedJob& placed, const Topology& topology, Engine& engine)
        : m_placed(placed), m_topology(topology),
          m_engine(engine), m_allotment{countOf(placed.gpus), countOf(placed.domains), topology.gpusPerDomain()},
          m_estimate(firstEstimateOf(placed, topology, engine)),
          m_space(placed.workload, placed.job, m_allotment, m_estimate, FabricSpeed::Real)
    {
    }

    Trial run(int mostRuns)
    {
        constexpr double kWorthARun = 0.9995;
        Trial best;
        for (int runs = 0; runs < mostRuns; ++runs) {
            const std::optional<TimedLayout> promising = m_space.next(m_fastest * kWorthARun);
            if (!promising)
                break;
            simulate(promising->layout, best);
        }
        if (m_fastest == kEndlessStep)
            throw m_space.whyNoneFits();
        best.schedule =
            scheduleStep(m_placed.workload, best.layout, stageWork(m_placed.workload, best.layout), best.phases);
        return best;
    }

    Duration onPerfectFabric(Duration atMost) const
    {
        const std::optional<TimedLayout> fastest =
            LayoutSpace(m_placed.workload, m_placed.job, m_allotment, m_estimate, FabricSpeed::Perfect)
                .next(atMost);
        return fastest ? fastest->step : atMost;
    }

    /// Estimates. A finer grain pays only where it loses less speed than the idle rest of a coarser one would.
    std::map<int, double> speedsFinerThan(Parallelism split)
    {
        constexpr double kMostLoss = 0.5;
        std::map<int, double> speeds;
        Duration step = m_fastest;
        while (split.grain() > m_topology.blueprint().server.gpus) {
            m_space.keepFinerThan(split.grain());
            const std::optional<TimedLayout> finer =
                m_space.next(step / (1 - std::min(kMostLoss, 1.0 * split.grain() / split.ranks())));
            if (!finer)
                break;
            split = finer->layout.split;
            step = finer->step;
            speeds[split.grain()] = std::min(1.0, m_fastest / step);
        }
        return speeds;
    }

private:
    void simulate(const Layout& layout, Trial& best)
    {
        Trial trial = runPhases(m_placed, layout.split, m_topology, m_engine);
        m_estimate.learn(layout.split, trial.phases);
        const TimedLayout simulated = m_space.fastestOf(layout.split, layout.recompute, trial.phases).value();
        m_space.putBack(simulated);
        if (simulated.step < m_fastest) {
            m_fastest = simulated.step;
            best = std::move(trial);
            best.layout = simulated.layout;
        }
    }

    const PlacedJob& m_placed;
    const Topology& m_topology;
    RememberingEngine m_engine;
    Allotment m_allotment;
    FabricEstimate m_estimate;
    LayoutSpace m_space;
    Duration m_fastest = kEndlessStep;
};

StepRun stepOf(const PlacedJob& placed, Trial trial)
{
    const Workload& workload = placed.workload;
    const StepBreakdown& parts = trial.schedule.breakdown;
    JobStep step{trial.layout,
                 std::move(trial.phases),
                 trial.schedule,
                 {},
                 memoryPerGpu(workload, trial.layout),
                 parts.total() - parts.fabric};
    for (const Phase phase : kPhases)
        step.latency.add(trial.latencies[phase],
                         step.schedule.phases[phase].repeats * messageScale(phase, step.layout));

    const double tokens = 1.0 * workload.globalBatch * workload.sequenceLength;
    const int gpus = countOf(placed.gpus);
    const Flops useful = modelFlopsPerToken(workload.model, workload.sequenceLength) * tokens;
    step.mfu = useful / (workload.gpu.peak(workload.precision) * step.duration() * gpus);
    step.gpuUtilization = (1 - step.schedule.withoutKernel / step.duration()) * step.layout.split.ranks() / gpus;
    step.tokensPerSecond = tokens / inSeconds(step.duration());
    return {std::move(step), std::move(trial.latencies), std::move(trial.laneTimes), trial.unhindered};
}

} // namespace

void checkArithmetic(const GpuSpec& gpu, Precision precision)
{
    if (gpu.memoryRate == Rate())
        throw Refusal(Text::tr("The catalogue gives %1 no memory bandwidth. Enter it there.").arg(gpu.name));
    if (gpu.peak(precision) == FlopRate())
        throw Refusal(Text::tr("%1 has no %2 arithmetic. Choose a wider precision or a newer GPU.")
                          .arg(gpu.name, keyOf(precision)));
}

Workload workloadOf(const JobSpec& job, const Topology& topology)
{
    return {job.model.shape,
            job.globalBatch,
            job.sequenceLength,
            topology.blueprint().server.gpu,
            job.precision,
            &stackOf(job.stack),
            job.computePercent / 100,
            &calibration(),
            false,
            job.routingSpreadPercent / 100.0};
}

int gpusInUse(const JobSpec& job, const Topology& topology)
{
    if (topology.gpuCount() == 0)
        throw Refusal(Text::tr("The drawing has no servers yet. Place some, and connect them to switches."));
    return std::min(job.gpus.value_or(topology.gpuCount()), topology.joinedGpuCount());
}

int gpusOfJob(const JobSpec& job, const Topology& topology)
{
    const int gpus = gpusInUse(job, topology);
    const int domains = countOf(topology.joinedDomains());
    if (job.tenants > domains)
        throw Refusal(Text::tr("%1 jobs at once need a server or rack each, and the cluster has %2.")
                          .arg(formatCount(job.tenants), formatCount(domains)));
    const int share = std::min(gpus / job.tenants, domains / job.tenants * topology.gpusPerDomain());
    if (job.gpusEach > share)
        throw Refusal(Text::tr("Each job is to run on %1 GPUs, and the cluster has only %2 for it. Add GPUs, or "
                               "give the job fewer.")
                          .arg(formatCount(job.gpusEach.value_or(0)), formatCount(share)));
    return job.gpusEach.value_or(share);
}

std::vector<PlacedJob> placeJobs(const JobSpec& job, const Topology& topology)
{
    const int gpus = gpusOfJob(job, topology);
    Workload workload = workloadOf(job, topology);
    workload.switchesReduce = job.tuning.inNetworkReduction && topology.hasFabric();
    checkArithmetic(workload.gpu, workload.precision);
    if (workload.precision != Precision::Bf16 && !workload.stack->hasLowPrecision)
        throw Refusal(Text::tr("The software “%1” cannot train in %2. Choose bf16 or newer software.")
                          .arg(workload.stack->name, keyOf(workload.precision)));

    ServerPool pool(topology, topology.joinedDomains(), job.placement, job.seed);
    const int domains = std::min(pool.freeCount() / job.tenants, ceilDiv(gpus, topology.gpusPerDomain()));
    std::vector<PlacedJob> jobs;
    jobs.reserve(job.tenants);
    while (countOf(jobs) < job.tenants) {
        const std::vector<int> taken = pool.take(domains);
        jobs.push_back({workload, job, taken, ranksOn(taken, topology, gpus)});
    }
    return jobs;
}

std::vector<GpuId> gpusOf(const std::vector<PlacedJob>& jobs)
{
    std::vector<GpuId> gpus;
    for (const PlacedJob& placed : jobs)
        gpus.insert(gpus.end(), placed.gpus.begin(), placed.gpus.end());
    return gpus;
}

std::vector<GpuId> gpuOfRank(const PlacedJob& placed, const Parallelism& split, const Topology& topology)
{
    return ranksOn(placed.domains, topology, split.ranks(), split.domain);
}

PhaseTraffic trafficOf(Phase phase, const PlacedJob& placed, const Parallelism& split, const Topology& topology)
{
    PhaseTraffic traffic;
    for (const Collective& collective :
         collectivesOf(phase, placed.workload, split, gpuOfRank(placed, split, topology)))
        traffic.shapes.push_back(addTransfers(collective, topology, traffic.transfers));
    return traffic;
}

StepRun simulateTraining(const PlacedJob& placed, const Topology& topology, Engine& engine, Depth depth)
{
    LayoutSearch search(placed, topology, engine);
    if (depth == Depth::FirstLook)
        return stepOf(placed, search.run(1));
    Trial best = search.run(mostEngineRuns(countOf(placed.gpus)));
    std::map<int, double> finerSpeeds = search.speedsFinerThan(best.layout.split);
    StepRun run = stepOf(placed, std::move(best));
    run.finerSpeeds = std::move(finerSpeeds);
    if (topology.hasFabric())
        run.step.onPerfectFabric = search.onPerfectFabric(run.step.onPerfectFabric);
    return run;
}

JobStep simulateFixedLayout(const PlacedJob& placed, const Topology& topology, Engine& engine)
{
    const int gpus = countOf(placed.gpus);
    const Layout layout = fixedLayout(placed.job, gpus, ranksPerDomain(topology, countOf(placed.domains), gpus));
    return simulateLayout(placed, layout, topology, engine).step;
}

StepRun simulateLayout(const PlacedJob& placed, const Layout& layout, const Topology& topology, Engine& engine,
                       const RunOptions& options)
{
    Trial trial = runPhases(placed, layout.split, topology, engine, options);
    trial.layout = layout;
    trial.schedule = scheduleStep(placed.workload, layout, stageWork(placed.workload, layout), trial.phases);
    return stepOf(placed, std::move(trial));
}

JobStep retimed(const PlacedJob& placed, const JobStep& step, const PerPhase<PhaseModel>& phases,
                const PerPhase<LatencyDistribution>& latencies)
{
    JobStep changed = stepOf(placed, {step.layout, phases, latencies,
                                      scheduleStep(placed.workload, step.layout, step.schedule.work, phases)})
                          .step;
    changed.onPerfectFabric = step.onPerfectFabric;
    return changed;
}

} // namespace planner
