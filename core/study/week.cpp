#include "study/week.h"

#include "base/parallel.h"
#include "base/refusal.h"
#include "base/text.h"

#include <algorithm>

namespace planner {
namespace {

constexpr Duration kFlapStart = hours(3 * 24 + 8);
constexpr Duration kFlapEnd = kFlapStart + hours(8);

/// The week begins a day before one of the largest jobs, so that it has one.
std::vector<QueuedJob> jobsOfWeek(const JobStream& stream, const Topology& topology, const Plan& plan, Seed seed,
                                  const CancelToken& cancel)
{
    constexpr int kMostArrivals = 100'000;
    const auto largest = std::ranges::max_element(stream.classes, {}, &JobClass::servers) - stream.classes.begin();
    JobQueue queue(stream, topology, plan.setup().placement, seed);
    std::vector<QueuedJob> jobs;
    std::optional<Duration> begin;
    while (countOf(jobs) < kMostArrivals && (!begin || jobs.back().arrival < *begin + kWeek)) {
        cancel.throwIfCancelled();
        const QueuedJob& job = jobs.emplace_back(queue.next());
        if (!begin && job.kind == largest && job.start > warmUpOf(stream) &&
            job.compute > stream.classes[job.kind].meanCompute / 2)
            begin = job.start - hours(24);
    }
    const Duration zero = begin.value_or(warmUpOf(stream));
    std::erase_if(jobs, [&](const QueuedJob& job) { return job.end() < zero || job.arrival > zero + kWeek; });
    for (QueuedJob& job : jobs) {
        job.arrival -= zero;
        job.start -= zero;
    }
    return jobs;
}

std::vector<QueuedJob> runningAt(const std::vector<QueuedJob>& jobs, Duration time)
{
    std::vector<QueuedJob> running;
    std::ranges::copy_if(jobs, std::back_inserter(running),
                         [&](const QueuedJob& job) { return job.start <= time && time < job.end(); });
    return running;
}

/// An uplink of the leaf under the largest job of that morning.
Plan withFlappingLink(Plan plan, const WeekSchedule& schedule)
{
    const Topology& topology = *schedule.cluster.topology;
    const std::vector<QueuedJob> running = runningAt(schedule.jobs, kFlapStart + kWeekSlice / 2);
    const int domain = running.empty() ? 0 : std::ranges::max(running, {}, [](const QueuedJob& job) {
                                                 return job.domains.size();
                                             }).domains.front();
    const ServerId server = topology.serverOf(GpuId{domain * topology.gpusPerDomain()});
    const std::vector<Link>& links = topology.blueprint().links;
    const auto down = std::ranges::find_if(links, [&](const Link& link) {
        return !topology.isSwitch(link.lower) && topology.portAt(link.lower).server == server;
    });
    const auto up = down == links.end() ? down : std::ranges::find(links, down->upper, &Link::lower);
    if (up != links.end())
        plan.design.faults.add(
            {FaultKind::Flapping, {Component::Kind::Link, topology.nameOf(up->lower), topology.nameOf(up->upper)}});
    return plan;
}

class WeekRun {
public:
    WeekRun(const Plan& plan, Seed seed, Evaluator& evaluator, const CancelToken& cancel)
    {
        if (plan.serves())
            throw Refusal(Text::tr("This design runs inference on one model, so no jobs come and go. To see a week "
                                   "of several services, choose Training, and then the mix “Inference”."));
        const std::shared_ptr<const Damage> usual = evaluator.damageOf(plan);
        WeekSchedule schedule{plan, evaluator.build(plan), arrivingJobsOf(plan, evaluator, cancel), {}};
        schedule.jobs =
            jobsOfWeek(streamOf(schedule.kinds, plan, *usual->inService), *usual->inService, plan, seed, cancel);
        const Plan flapping = withFlappingLink(plan, schedule);
        m_canFlap = flapping.design.faults != plan.design.faults;
        for (const std::shared_ptr<const Damage>& damage : {usual, evaluator.damageOf(flapping)}) {
            Condition& condition = m_conditions.emplace_back(
                Condition{damage, {trafficOf(schedule.kinds, *usual->inService), *damage->inService, cancel}, {}});
            if (const Engine* engine = condition.cluster.engine())
                condition.lanes = std::make_shared<const Lanes>(engine->lanes());
        }
        m_week.schedule = std::make_shared<const WeekSchedule>(std::move(schedule));
    }

    const Week& week() const { return m_week; }

    void addSlice()
    {
        const WeekSchedule& schedule = *m_week.schedule;
        const Topology& topology = *schedule.cluster.topology;
        const Duration time = kWeekSlice * (countOf(m_week.moments) + 0.5);
        const std::vector<QueuedJob> running = runningAt(schedule.jobs, time);
        WeekMoment moment;
        moment.hasFlappingLink = m_canFlap && kFlapStart < time && time < kFlapEnd;
        Condition& condition = m_conditions[moment.hasFlappingLink ? 1 : 0];
        moment.damage = condition.damage;
        moment.lanes = condition.lanes;
        LinkSeries busiest = condition.cluster.busiestFrameOf(running);
        if (!busiest.frames.empty())
            moment.frame = std::move(busiest.frames.front());
        moment.running = countOf(running);
        moment.waiting = static_cast<int>(std::ranges::count_if(
            schedule.jobs, [&](const QueuedJob& job) { return job.arrival <= time && time < job.start; }));
        moment.servers = {ServerShades::Meaning::Tenant, countOf(schedule.kinds),
                          std::vector<std::optional<int>>(topology.blueprint().servers)};
        const int trays = topology.blueprint().server.serversPerDomain;
        const std::vector<std::optional<Duration>> steps = condition.cluster.stepsOf(running);
        Money most;
        std::vector<Money> losses(running.size());
        for (size_t index = 0; index < running.size(); ++index) {
            const QueuedJob& job = running[index];
            for (const int domain : job.domains)
                std::fill_n(moment.servers.ofServer.begin() + std::ptrdiff_t{domain} * trays, trays, shadeOf(job));
            const MixedJob& kind = schedule.kinds[job.kind];
            const double loss = kind.networkLossAt(steps[index].value_or(kind.step.total()));
            const Money lost = schedule.cluster.ownership.perGpuHour() *
                               (countOf(job.domains) * topology.gpusPerDomain() * inHours(kWeekSlice) * loss);
            moment.lost += losses[index] = lost;
            if (lost > most)
                std::tie(most, moment.worstKind, moment.worstLoss) = std::tuple(lost, job.kind, loss);
        }
        for (const auto& [lane, jam] : busiest.jams) {
            HotLane& hot = moment.hotLanes[lane] = {jam.legCount, countOf(jam.jobs), {}};
            for (const int job : jam.jobs)
                hot.lost += losses[job];
        }
        m_week.moments.push_back(std::make_shared<const WeekMoment>(std::move(moment)));
    }

private:
    struct Condition {
        std::shared_ptr<const Damage> damage;
        SharedCluster cluster;
        std::shared_ptr<const Lanes> lanes;
    };

    Week m_week;
    /// As usual, and while the link flaps.
    std::vector<Condition> m_conditions;
    bool m_canFlap = false;
};

} // namespace

Money Week::lostUntil(Duration time) const
{
    Money lost;
    for (int slice = 0; slice < countOf(moments); ++slice)
        lost += moments[slice]->lost * std::clamp(time / kWeekSlice - slice, 0.0, 1.0);
    return lost;
}

Money Week::overTerm(Money lost) const
{
    return lost * (years(schedule->plan.need.operation.termYears) / (kWeekSlice * countOf(moments)));
}

std::optional<WeekHotspot> Week::hotspotAt(int slice, ChannelId channel) const
{
    // Under max-min sharing, a link that is this full has no room to take another's flows.
    constexpr double kFull = 0.9;
    const auto hotIn = [channel](const WeekMoment& moment) -> const HotLane* {
        const auto found = moment.lanes ? moment.hotLanes.find(moment.lanes->of(channel)) : moment.hotLanes.end();
        return found == moment.hotLanes.end() ? nullptr : &found->second;
    };
    const WeekMoment& moment = *moments[slice];
    const HotLane* now = hotIn(moment);
    if (!now || !moment.frame)
        return std::nullopt;

    const double load = loadBeside(channel, *moment.damage->inService, *moment.lanes, {&*moment.frame, 1});
    WeekHotspot hotspot{moment.lanes->of(channel),
                        causeOf(channel, *schedule->cluster.topology, *moment.damage,
                                schedule->plan.design.tuning.balancing, load > kFull),
                        *now};
    for (const std::shared_ptr<const WeekMoment>& any : moments) {
        if (const HotLane* hot = hotIn(*any)) {
            hotspot.hotFor += kWeekSlice;
            hotspot.overTerm += overTerm(hot->lost);
        }
    }
    return hotspot;
}

std::optional<ChannelId> Week::worstChannelAt(int slice) const
{
    const WeekMoment& moment = *moments[slice];
    if (moment.hotLanes.empty() || !moment.frame)
        return std::nullopt;
    const std::vector<LaneState>& states = moment.frame->lanes;
    const auto worst = std::ranges::max_element(moment.hotLanes, {}, [&](const auto& hot) {
        return std::pair(hot.second.lost, states[hot.first.index].contention);
    });
    return (*moment.lanes)[worst->first].channel;
}

bool Week::isCalm() const
{
    return std::ranges::all_of(
        moments, [](const auto& moment) { return moment->hasFlappingLink || moment->hotLanes.empty(); });
}

int shadeOf(const QueuedJob& job)
{
    constexpr int kHues = 8;
    return job.kind % kHues + 2 * kHues * (job.number % 2);
}

std::vector<Week> playWeek(const std::vector<Plan>& plans, Evaluator& evaluator, const CancelToken& cancel,
                           const std::function<void(const std::vector<Week>&)>& report)
{
    std::vector<std::unique_ptr<WeekRun>> runs(plans.size());
    std::ranges::transform(plans, runs.begin(), [&](const Plan& plan) {
        return std::make_unique<WeekRun>(plan, plans.front().design.seed, evaluator, cancel);
    });
    std::vector<Week> weeks(plans.size());
    for (int slice = 0; slice < kWeekSlices; ++slice) {
        cancel.throwIfCancelled();
        forEachInParallel(countOf(runs), [&](int index) {
            runs[index]->addSlice();
            weeks[index] = runs[index]->week();
        });
        if (report)
            report(weeks);
    }
    return weeks;
}

} // namespace planner
