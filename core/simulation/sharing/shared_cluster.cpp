#include "simulation/sharing/shared_cluster.h"

#include "base/parallel.h"
#include "simulation/job_run.h"
#include "simulation/workload/phases.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

namespace planner {

SharedCluster::SharedCluster(std::vector<JobTraffic> classes, const Topology& topology, const CancelToken& cancel,
                             const RunOptions& options)
    : m_classes(std::move(classes)), m_topology(topology), m_options(options)
{
    for (const JobTraffic& kind : m_classes) {
        if (kind.job && !m_engine)
            m_engine = makeEngine(*kind.job, topology, cancel);
    }
}

void SharedCluster::follow(const std::vector<QueuedJob>& running)
{
    std::erase_if(m_alone, [&](const auto& known) {
        return std::ranges::count(running, known.first, &QueuedJob::number) == 0;
    });
    for (const QueuedJob& job : running) {
        const JobTraffic& kind = m_classes[job.kind];
        if (!kind.job || m_alone.contains(job.number))
            continue;
        PlacedJob placed = placeJobs(*kind.job, m_topology).front();
        placed.domains = job.domains;
        placed.gpus = ranksOn(job.domains, m_topology, countOf(placed.gpus));
        StepRun run = simulateLayout(placed, kind.layout, m_topology, *m_engine, m_options);
        run.laneTimes = {};
        m_alone.emplace(job.number, Alone{std::move(placed), std::move(run)});
    }
}

std::vector<std::optional<Duration>> SharedCluster::stepsOf(const std::vector<QueuedJob>& running)
{
    follow(running);
    std::vector<PlacedJob> jobs;
    std::vector<StepRun> alone;
    for (const auto& [number, one] : m_alone) {
        jobs.push_back(one.placed);
        alone.push_back(one.run);
    }
    const std::vector<Tenant> together = jobs.size() > 1 ? runTogether(jobs, alone, {}, m_topology, *m_engine,
                                                                       jobs.front().job.seed, Sampling::Coarse)
                                                         : std::vector<Tenant>();
    std::vector<std::optional<Duration>> steps(running.size());
    for (size_t index = 0; index < running.size(); ++index) {
        if (const auto found = m_alone.find(running[index].number); found != m_alone.end())
            steps[index] =
                (together.empty() ? found->second.run.step : together[std::distance(m_alone.begin(), found)].step)
                    .duration();
    }
    return steps;
}

LinkSeries SharedCluster::busiestFrameOf(const std::vector<QueuedJob>& running)
{
    // All send for as long, so that the first frame has them all.
    constexpr Duration kLength = milliseconds(50);
    constexpr int kFrames = 4;
    follow(running);
    std::vector<Transfer> transfers;
    std::vector<int> senders;
    for (const auto& [number, one] : m_alone) {
        const JobStep& step = one.run.step;
        const Phase busiest = std::ranges::max(kPhases, {}, [&](Phase phase) {
            return step.phases[phase].fabric.wire * messageScale(phase, step.layout) *
                   step.schedule.phases[phase].repeats;
        });
        if (!step.phases[busiest].crossesFabric())
            continue;
        for (Transfer& transfer : trafficOf(busiest, one.placed, step.layout.split, m_topology).transfers) {
            for (Leg& leg : transfer.legs)
                leg.size = leg.size * (kLength / step.phases[busiest].fabric.wire);
            transfer.job = countOf(senders);
            transfers.push_back(std::move(transfer));
        }
        senders.push_back(
            static_cast<int>(std::ranges::find(running, number, &QueuedJob::number) - running.begin()));
    }
    if (transfers.empty())
        return {};
    LinkSeries series = m_engine->run(transfers, {.frames = kFrames, .tolerance = kPhaseTolerance}).series;
    series.frames.resize(1);
    std::erase_if(series.jams, [&](const auto& jam) {
        return series.frames.front().lanes[jam.first.index].contention <= kCalmContention;
    });
    for (auto& [lane, jam] : series.jams) {
        for (int& job : jam.jobs)
            job = senders[job];
    }
    return series;
}

Duration warmUpOf(const JobStream& stream)
{
    return 4 * std::ranges::max(stream.classes, {}, &JobClass::meanCompute).meanCompute;
}

std::vector<std::optional<Duration>> meanStepsOf(const JobStream& stream, const std::vector<JobTraffic>& classes,
                                                 const Topology& topology, Placement placement, Seed seed,
                                                 Sampling sampling, const CancelToken& cancel)
{
    const bool isFine = sampling == Sampling::Fine;
    const int jobsOfEach = isFine ? 3 : 1;
    constexpr int kMostArrivals = 50'000;
    std::vector<std::set<int>> seen(classes.size());
    const auto isWanted = [&](size_t kind) { return classes[kind].job && countOf(seen[kind]) < jobsOfEach; };
    std::vector<std::vector<QueuedJob>> moments;
    // The classes that are rarest come first, since their moments hold the others too.
    std::vector<size_t> order(classes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](size_t kind) { return stream.classes[kind].weight; });
    JobQueue queue(stream, topology, placement, seed);
    for (const size_t kind : order) {
        for (int arrivals = 0; isWanted(kind) && arrivals < kMostArrivals; ++arrivals) {
            cancel.throwIfCancelled();
            if (const QueuedJob job = queue.next();
                std::cmp_not_equal(job.kind, kind) || job.start < warmUpOf(stream))
                continue;
            std::vector<QueuedJob>& moment = moments.emplace_back();
            for (const auto& [end, job] : queue.running()) {
                moment.push_back(job);
                seen[job.kind].insert(job.number);
            }
        }
    }

    std::vector<std::vector<std::optional<Duration>>> steps(moments.size());
    forEachInParallel(countOf(moments), [&](int index) {
        steps[index] =
            SharedCluster(classes, topology, cancel, isFine ? kPhaseRun : kRoughPhaseRun).stepsOf(moments[index]);
    });
    std::vector<std::optional<Duration>> means(classes.size());
    std::vector<int> counts(classes.size());
    for (size_t moment = 0; moment < moments.size(); ++moment) {
        for (size_t job = 0; job < moments[moment].size(); ++job) {
            const int kind = moments[moment][job].kind;
            if (const std::optional<Duration> step = steps[moment][job]) {
                const Duration before = means[kind].value_or(Duration());
                means[kind] = before + (*step - before) / ++counts[kind];
            }
        }
    }
    return means;
}

} // namespace planner
