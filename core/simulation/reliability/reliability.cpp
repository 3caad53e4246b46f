#include "simulation/reliability/reliability.h"

#include "base/arithmetic.h"
#include "base/text.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <utility>

namespace planner {
namespace {

// The losses then come out within about a hundredth of themselves.
constexpr double kEvents = 20'000;
constexpr int kRuns = 201;
// A run that is longer than this share of all that is simulated is taken as the sum of shorter ones.
constexpr double kLongestRunShare = 0.02;

/// The time at which each amount of useful work was first reached.
class RunProgress {
public:
    void add(Duration time, Duration work)
    {
        if (const Point& best = m_points.back(); work > best.work) {
            if (m_last.time > best.time)
                m_points.push_back(
                    {m_last.time + (time - m_last.time) * ((best.work - m_last.work) / (work - m_last.work)),
                     best.work});
            m_points.push_back({time, work});
        }
        m_last = {time, work};
    }

    /// Runs that start at evenly spaced points.
    std::vector<Duration> runTimes(Duration work, Duration mean) const
    {
        const Duration all = m_points.back().work;
        const Duration piece = std::min(work, all * kLongestRunShare);
        std::vector<Duration> times;
        for (int run = 0; run < kRuns && piece > Duration(); ++run) {
            const Duration start = (all - piece) * ((run + 0.5) / kRuns);
            const Duration time = timeOf(start + piece) - timeOf(start);
            times.push_back(std::max(work, mean + (time - mean * (piece / work)) * std::sqrt(work / piece)));
        }
        std::ranges::sort(times);
        return times;
    }

private:
    struct Point {
        Duration time;
        Duration work;
    };

    Duration timeOf(Duration work) const
    {
        const auto next =
            std::ranges::upper_bound(m_points.begin() + 1, m_points.end() - 1, work, {}, &Point::work);
        return next[-1].time +
               (next->time - next[-1].time) * ((work - next[-1].work) / (next->work - next[-1].work));
    }

    std::vector<Point> m_points{{}};
    Point m_last;
};

class LongRun {
public:
    LongRun(const RunConditions& conditions, Seed seed, double events)
        : m_conditions(conditions), m_spares(conditions.spareServers)
    {
        double perDay = 0;
        for (const Hazard& hazard : conditions.hazards) {
            Stream& stream =
                m_streams.emplace_back(Stream{&hazard, Random(branchOf(seed, 100 + m_streams.size())), {}});
            stream.next = stream.gap();
            perDay += hazard.perDay();
        }
        m_end = perDay > 0 ? days(events / perDay) : years(1000);
        m_perSecond = 1 / inSeconds(m_end);
    }

    Reliability run()
    {
        auto first = std::ranges::min_element(m_streams, {}, &Stream::next);
        while (m_now < m_end) {
            const Duration failure = first == m_streams.end() ? m_end : first->next;
            const Duration repair = m_repairs.empty() ? m_end : m_repairs.begin()->first;
            advanceTo(std::min({failure, repair, m_end}));
            if (m_now == m_end)
                break;
            if (repair <= failure) {
                mend(m_repairs.extract(m_repairs.begin()).mapped());
            } else {
                strike(*first);
                first = std::ranges::min_element(m_streams, {}, &Stream::next);
            }
        }
        m_result.goodput = m_useful / m_end;
        if (m_result.goodput > 0)
            m_result.runTimes = m_progress.runTimes(m_conditions.work, m_conditions.work / m_result.goodput);
        return std::move(m_result);
    }

private:
    struct Stream {
        const Hazard* hazard = nullptr;
        Random random;
        Duration next;

        Duration gap() { return hazard->perDay() > 0 ? days(random.gap() / hazard->perDay()) : years(1e12); }
    };

    struct Repair {
        int gpus = 0;
        bool isOfNetwork = false;
        double slowdown = 0;
        bool restocks = false;
    };

    Duration cycle() const { return m_conditions.interval + m_conditions.stall; }

    /// In so long since the last start.
    Duration computingIn(Duration time) const
    {
        if (time <= m_conditions.interval)
            return time;
        const double cycles = std::floor(time / cycle());
        return m_conditions.interval * cycles + std::min(time - cycle() * cycles, m_conditions.interval);
    }

    /// The slowest link sets the pace.
    double pace() const
    {
        return (1 - m_conditions.flapShare) / (1 + (m_slowdowns.empty() ? 0 : *m_slowdowns.rbegin()));
    }

    void lose(Loss loss, Duration time, double networkShare)
    {
        const double share = inSeconds(time) * m_perSecond;
        m_result.losses.at(static_cast<size_t>(loss)) += share;
        m_result.networkLoss += share * networkShare;
    }

    void advanceTo(Duration time)
    {
        const Duration resumed = std::clamp(m_resumeAt, m_now, time);
        lose(m_restartCountsAs, resumed - m_now, m_networkRestarts ? 1 : 0);
        m_progress.add(resumed, m_useful);
        const double networkOut = m_gpusOut > 0 ? 1.0 * m_networkGpusOut / m_gpusOut : 0;
        const Duration computing =
            m_size == 0 ? time - resumed : computingIn(m_running + (time - resumed)) - computingIn(m_running);
        lose(Loss::Checkpoints, time - resumed - computing, 0);
        lose(Loss::ServersOut, computing * (1 - m_size), networkOut);
        lose(Loss::SlowFabric, computing * m_size * (1 - pace()), 1);
        m_useful += computing * m_size * pace();
        m_running += time - resumed;
        m_progress.add(m_now = time, m_useful);
    }

    double sizeThatFits()
    {
        const auto [known, isNew] = m_sizeByGpusOut.try_emplace(m_gpusOut, 0);
        if (isNew) {
            const int left = std::max(0, m_conditions.gpus - std::max(0, m_gpusOut - m_conditions.idleGpus));
            for (const auto& [grain, speed] : m_conditions.speedOfGrain)
                known->second = std::max(known->second, speed * (left - left % grain) / m_conditions.gpus);
        }
        return known->second;
    }

    void restart(Loss countsAs, bool isOfNetwork)
    {
        m_size = sizeThatFits();
        m_resumeAt = m_now + (m_size > 0 ? m_conditions.restart : Duration());
        m_restartCountsAs = countsAs;
        m_networkRestarts = isOfNetwork;
        m_running = {};
        m_usefulAtStart = m_useful;
    }

    void strike(Stream& stream)
    {
        const Hazard& hazard = *stream.hazard;
        stream.next += stream.gap();
        if (!hazard.interrupts()) {
            const double slowdown = hazard.slowdowns[stream.random.below(countOf(hazard.slowdowns))];
            if (slowdown > 0)
                m_repairs.emplace(m_now + hazard.outage, Repair{.slowdown = *m_slowdowns.insert(slowdown)});
            return;
        }
        const bool ofNetwork = isOfNetwork(hazard.cause);
        m_result.interruptions.at(static_cast<size_t>(hazard.cause)) += 1 / inDays(m_end);
        const Duration saved =
            m_conditions.interval * std::max(0.0, std::floor((m_running - m_conditions.lag) / cycle()));
        const Duration undone =
            std::min((computingIn(m_running) - saved) * m_size * pace(), m_useful - m_usefulAtStart);
        lose(Loss::Redone, undone, ofNetwork ? 1 : 0);
        m_progress.add(m_now, m_useful -= undone);

        Duration outage = hazard.outage;
        if (hazard.takesSpare() && m_spares > 0 && m_conditions.swap < outage) {
            --m_spares;
            m_repairs.emplace(m_now + std::exchange(outage, m_conditions.swap), Repair{.restocks = true});
        }
        if (hazard.gpusOut > 0 && outage > Duration()) {
            m_gpusOut += hazard.gpusOut;
            m_networkGpusOut += ofNetwork ? hazard.gpusOut : 0;
            m_repairs.emplace(m_now + outage, Repair{hazard.gpusOut, ofNetwork});
        }
        restart(Loss::Restarts, ofNetwork);
    }

    void mend(const Repair& repair)
    {
        m_spares += repair.restocks ? 1 : 0;
        m_gpusOut -= repair.gpus;
        m_networkGpusOut -= repair.isOfNetwork ? repair.gpus : 0;
        if (repair.slowdown > 0)
            m_slowdowns.erase(m_slowdowns.find(repair.slowdown));
        // Growing takes a restart from a fresh checkpoint. Where that does not pay, it waits for the next failure.
        const double gain = sizeThatFits() - m_size;
        if (gain > 0 && (m_size == 0 || gain > m_shareOfRestarts))
            restart(m_size == 0 ? Loss::Restarts : Loss::ServersOut, repair.isOfNetwork);
    }

    const RunConditions& m_conditions;
    std::vector<Stream> m_streams;
    std::multimap<Duration, Repair> m_repairs;
    std::multiset<double> m_slowdowns;
    int m_spares;
    /// The speed as a share of the whole job's.
    double m_size = 1;
    std::map<int, double> m_sizeByGpusOut;
    double m_shareOfRestarts = inDays(m_conditions.restart) * m_conditions.interruptionsPerDay();
    int m_gpusOut = 0;
    int m_networkGpusOut = 0;
    Duration m_now;
    Duration m_end;
    double m_perSecond = 0;
    Duration m_resumeAt;
    Loss m_restartCountsAs = Loss::Restarts;
    bool m_networkRestarts = false;
    /// Since the last start.
    Duration m_running;
    Duration m_useful;
    Duration m_usefulAtStart;
    RunProgress m_progress;
    Reliability m_result;
};

} // namespace

double RunConditions::interruptionsPerDay() const
{
    double perDay = 0;
    for (const Hazard& hazard : hazards)
        perDay += hazard.interrupts() ? hazard.perDay() : 0;
    return perDay;
}

double Reliability::interruptionsPerDay() const
{
    return std::accumulate(interruptions.begin(), interruptions.end(), 0.0);
}

double Reliability::networkShareOfInterruptions() const
{
    double perDay = 0;
    for (const Cause cause : kCauses)
        perDay += isOfNetwork(cause) ? interruptions.at(static_cast<size_t>(cause)) : 0;
    return perDay > 0 ? perDay / interruptionsPerDay() : 0;
}

Reliability simulateLongRun(const RunConditions& conditions, Seed seed, Depth depth)
{
    return LongRun(conditions, seed, depth == Depth::Full ? kEvents : kEvents / 20).run();
}

QString keyOf(Cause cause)
{
    return std::array{"gpu", "server", "software", "nic", "optic", "link", "switch", "slow_link", "drift"}.at(
        static_cast<size_t>(cause));
}

QString labelOf(Cause cause)
{
    const std::array labels{Text::tr("GPUs"),     Text::tr("Servers"),    Text::tr("Software"),
                            Text::tr("Adapters"), Text::tr("Optics"),     Text::tr("Links"),
                            Text::tr("Switches"), Text::tr("Slow links"), Text::tr("Lost settings")};
    return labels.at(static_cast<size_t>(cause));
}

QString keyOf(Loss loss)
{
    return std::array{"checkpoints", "redone", "restarts", "servers_out", "slow_fabric"}.at(
        static_cast<size_t>(loss));
}

QString labelOf(Loss loss)
{
    const std::array labels{Text::tr("Checkpoints"), Text::tr("Repeated work"), Text::tr("Restarts"),
                            Text::tr("Servers out of service"), Text::tr("Slowed by network faults")};
    return labels.at(static_cast<size_t>(loss));
}

} // namespace planner
