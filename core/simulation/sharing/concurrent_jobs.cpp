#include "simulation/sharing/concurrent_jobs.h"

#include <algorithm>
#include <cmath>

namespace planner {
namespace {

// A large cluster averages over its many jobs and links instead.
constexpr int kMostGpusSampledFinely = 4096;
constexpr int kManyMoments = 24;
constexpr int kFewMoments = 8;
// Neighbours come and go, and each has its own paths. One draw of those would be luck.
constexpr int kDrawsOfNeighbours = 8;
static_assert(kFewMoments >= countOf(kPhases));

struct Sample {
    double slowdown = 1;
    int moments = 0;
    std::vector<Sending> others;
};

struct Sampled {
    /// At each moment. Empty while it computes.
    std::vector<std::optional<Phase>> activity;
    PerPhase<std::vector<Transfer>> traffic;
    /// At the first rates, like the samples.
    PerPhase<Duration> alone;
    PerPhase<std::vector<Sample>> samples;
    PerPhase<LatencyDistribution> latencies;
};

/// Every phase gets a moment, however short it is.
std::vector<std::optional<Phase>> activityOf(const JobStep& step, int moments, Random& random)
{
    PerPhase<double> owed;
    std::vector<std::optional<Phase>> activity;
    for (const Phase phase : kPhases) {
        if (!step.phases[phase].crossesFabric())
            continue;
        const Duration onWire =
            step.phases[phase].fabric.wire * messageScale(phase, step.layout) * step.schedule.phases[phase].repeats;
        owed[phase] = onWire / step.duration() * moments - 1;
        activity.emplace_back(phase);
    }
    while (countOf(activity) < moments) {
        const Phase next = *std::ranges::max_element(kPhases, {}, [&](Phase phase) { return owed[phase]; });
        activity.push_back(owed[next]-- >= 0.5 ? std::optional(next) : std::nullopt);
    }
    random.shuffle(activity);
    return activity;
}

/// For each job, and then for the background.
std::vector<Duration> slowestOf(const std::vector<Transfer>& transfers, const RunResult& result, int jobs)
{
    std::vector<Duration> slowest(jobs + 1);
    for (size_t i = 0; i < transfers.size(); ++i)
        slowest[transfers[i].job] = std::max(slowest[transfers[i].job], result.transfers[i].sending);
    return slowest;
}

void sample(const std::vector<std::optional<Phase>>& phases, const Background& background, int moments,
            std::vector<Sampled>& all, Engine& engine, const RunOptions& options)
{
    std::vector<Transfer> ofJobs;
    std::vector<Sending> sending;
    for (int job = 0; job < countOf(all); ++job) {
        if (const std::optional<Phase> phase = phases[job]) {
            sending.push_back({job, *phase});
            ofJobs.insert(ofJobs.end(), all[job].traffic[*phase].begin(), all[job].traffic[*phase].end());
        }
    }
    if (sending.empty())
        return;
    std::vector<Transfer> transfers = background.transfers;
    for (Transfer& transfer : transfers)
        transfer.job = countOf(all);
    transfers.insert(transfers.end(), ofJobs.begin(), ofJobs.end());
    RunResult result = engine.run(transfers, options);
    std::vector<Duration> slowest = slowestOf(transfers, result, countOf(all));
    if (background.hasOwnClass) {
        result = engine.run(ofJobs, options);
        std::ranges::transform(slowest, slowestOf(ofJobs, result, countOf(all)), slowest.begin(),
                               [](Duration shared, Duration apart) { return std::min(shared, 2 * apart); });
    }
    for (const Sending& own : sending) {
        Sampled& job = all[own.job];
        std::vector<Sending> others = sending;
        std::erase_if(others, [&](const Sending& other) { return other.job == own.job; });
        job.samples[own.phase].push_back(
            {std::max(1.0, slowest[own.job] / job.alone[own.phase]), moments, std::move(others)});
        job.latencies[own.phase].add(result.latencyOfJobs.empty() ? result.latency : result.latencyOfJobs[own.job],
                                     moments);
    }
}

/// The samples stand for `sampledShare` of the time, and in the rest the job is alone.
Tenant tenantOf(const PlacedJob& placed, const StepRun& alone, const Sampled& sampled, double sampledShare)
{
    Tenant tenant{alone.step.duration(), {}};
    PerPhase<PhaseModel> phases = alone.step.phases;
    PerPhase<LatencyDistribution> latencies;
    for (const Phase phase : kPhases) {
        const std::vector<Sample>& samples = sampled.samples[phase];
        if (samples.empty())
            continue;
        double moments = 0;
        double slowdown = 0;
        for (const Sample& one : samples) {
            moments += one.moments;
            slowdown += one.slowdown * one.moments;
        }
        slowdown /= moments;
        phases[phase].fabric.wire = phases[phase].fabric.wire * std::lerp(1.0, slowdown, sampledShare);
        latencies[phase].add(sampled.latencies[phase], sampledShare / moments);
        latencies[phase].add(alone.latencies[phase], 1 - sampledShare);
        tenant.meets[phase] = std::ranges::min_element(samples, {}, [&](const Sample& one) {
                                  return std::abs(one.slowdown - slowdown);
                              })->others;
    }
    tenant.step = retimed(placed, alone.step, phases, latencies);
    return tenant;
}

} // namespace

double slowdownBeside(std::vector<Transfer> transfers, const std::vector<Transfer>& others, Engine& engine)
{
    if (transfers.empty() || others.empty())
        return 1;
    const Duration alone = engine.run(transfers, {.tolerance = kSteadyState}).duration;
    for (const Transfer& other : others)
        transfers.emplace_back(other).job = 1;
    return std::max(1.0,
                    slowestOf(transfers, engine.run(transfers, {.tolerance = kSteadyState}), 1).front() / alone);
}

std::vector<Tenant> runTogether(const std::vector<PlacedJob>& jobs, const std::vector<StepRun>& alone,
                                const Background& background, const Topology& topology, Engine& engine, Seed seed,
                                Sampling sampling)
{
    const int count = countOf(jobs);
    const int moments =
        sampling == Sampling::Fine && topology.gpuCount() <= kMostGpusSampledFinely ? kManyMoments : kFewMoments;
    Random random(branchOf(seed, 3));
    std::vector<Sampled> all(count);
    for (int job = 0; job < count; ++job) {
        all[job].activity = activityOf(alone[job].step, moments, random);
        for (const Phase phase : kPhases) {
            if (!alone[job].step.phases[phase].crossesFabric())
                continue;
            std::vector<Transfer>& transfers = all[job].traffic[phase] =
                trafficOf(phase, jobs[job], alone[job].step.layout.split, topology).transfers;
            all[job].alone[phase] = engine.run(transfers, {.tolerance = kSteadyState, .paths = kFewPaths}).duration;
            for (Transfer& transfer : transfers)
                transfer.job = job;
        }
    }

    std::map<std::pair<std::vector<std::optional<Phase>>, bool>, int> cases;
    for (int moment = 0; moment < moments; ++moment) {
        std::vector<std::optional<Phase>> phases(count);
        std::ranges::transform(all, phases.begin(), [&](const Sampled& job) { return job.activity[moment]; });
        // A lone job meets the background for a share of each phase, which needs no draw.
        const bool isBusy = count == 1 || moment + 0.5 < background.busyShare * moments;
        ++cases[{phases, isBusy && !background.transfers.empty()}];
    }
    const RunOptions options{.tolerance = kSteadyState,
                             .paths = sampling == Sampling::Fine ? kPathsForTail : kFewPaths};
    const int draws = moments == kManyMoments && !background.transfers.empty() && !background.hasOwnClass
                          ? kDrawsOfNeighbours
                          : 1;
    for (const auto& [moment, times] : cases) {
        Background met = moment.second ? background : Background();
        for (int draw = 0; draw < draws; ++draw) {
            sample(moment.first, met, times, all, engine, options);
            // A transfer's place enters its hashes.
            std::ranges::rotate(met.transfers, met.transfers.begin() + (met.transfers.empty() ? 0 : 1));
        }
    }

    std::vector<Tenant> tenants;
    tenants.reserve(count);
    for (int job = 0; job < count; ++job)
        tenants.push_back(tenantOf(jobs[job], alone[job], all[job], count == 1 ? background.busyShare : 1));
    return tenants;
}

} // namespace planner
