#include "simulation/network/flow/flow_run.h"

#include "simulation/network/flow/series_recorder.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace planner {
namespace {

constexpr Duration kNever = seconds(std::numeric_limits<double>::infinity());
/// Latency is read off so many probes in a run, evenly over the bytes of each flow, and off all as a flow ends.
constexpr int kReadings = 8192;

Duration roundTripOf(const Flow& flow)
{
    return 2 * flow.probes.front().idleLatency;
}

/// In queues: once the senders have settled, and at the start of a jam.
struct Waits {
    Duration settled;
    Duration first;
};

/// What is needed of a flow in every step.
struct Progress {
    /// At its latest rate.
    Duration finish;
    /// A round trip before its start.
    Duration origin;
    Bytes untilReading;
};

/// What is needed of it only now and then.
struct History {
    Bytes betweenReadings;
    int nextProbe = 0;
    Duration setback = {};
    Duration jammedSince = kNever;
};

class FlowRun {
public:
    FlowRun(const RoutedFlows& routed, const Lanes& lanes, const QueueModel& model, Bytes payload, double tolerance)
        : m_routed(routed), m_flows(routed.flows), m_lanes(lanes), m_model(model), m_payload(payload),
          m_tolerance(tolerance), m_share(lanes, model, routed.flows), m_arrivals(routed.flows.size())
    {
        std::iota(m_arrivals.begin(), m_arrivals.end(), 0);
        if (!std::ranges::is_sorted(m_flows, {}, &Flow::start))
            std::ranges::stable_sort(m_arrivals, {}, [&](int flow) { return m_flows[flow].start; });
        const double readingsOfProbe = 1.0 * kReadings / std::max(1, countOf(routed.probes));
        m_remaining.reserve(m_flows.size());
        m_progress.reserve(m_flows.size());
        m_histories.reserve(m_flows.size());
        for (const Flow& flow : m_flows) {
            constexpr int kDraws = 1024;
            const Bytes between = flow.size / (readingsOfProbe * countOf(flow.probes));
            const double offset = (pickBelow(kDraws, mix(0, m_progress.size())) + 0.5) / kDraws;
            m_remaining.push_back(flow.size);
            m_progress.push_back({{}, flow.start - roundTripOf(flow), between * offset});
            m_histories.push_back({between});
            if (flow.job > 0 && flow.job >= countOf(m_result.latencyOfJobs))
                m_result.latencyOfJobs.resize(flow.job + 1);
        }
        m_result.transfers.resize(m_flows.size());
    }

    RunResult run(SeriesRecorder* recorder, const CancelToken& cancel)
    {
        while (!m_share.active().empty() || m_arrived < m_arrivals.size()) {
            cancel.throwIfCancelled();
            admit();
            m_share.solve(m_remaining);
            const Duration end = endOfStep();
            std::erase_if(m_unjammed,
                          [&](int flow) { return noteSetback(flow) || m_progress[flow].finish <= end; });
            m_latency = {};
            advanceTo(end);
            m_result.latency.add(m_latency);
            if (recorder)
                recorder->add(m_now, end, m_share, m_latency);
            m_share.removeIf([&](int flow) { return m_progress[flow].finish <= end; });
            m_now = end;
        }
        m_result.duration = std::max(m_result.duration, m_now);
        return std::move(m_result);
    }

private:
    Duration startOf(size_t arrival) const
    {
        return arrival < m_arrivals.size() ? m_flows[m_arrivals[arrival]].start : kNever;
    }

    void admit()
    {
        if (m_share.active().empty())
            m_now = std::max(m_now, startOf(m_arrived));
        for (; startOf(m_arrived) <= m_now; ++m_arrived) {
            m_share.add(m_arrivals[m_arrived]);
            if (m_model.setsBack())
                m_unjammed.push_back(m_arrivals[m_arrived]);
        }
    }

    /// The last of the events that lie within the tolerance of the first.
    Duration endOfStep()
    {
        Duration first = startOf(m_arrived);
        Duration shortestLife = kNever;
        for (const int flow : m_share.active()) {
            Progress& progress = m_progress[flow];
            progress.finish = m_now + m_remaining[flow] / m_share.rateOf(flow);
            first = std::min(first, progress.finish);
            shortestLife = std::min(shortestLife, progress.finish - progress.origin);
        }
        Duration horizon = first + shortestLife * m_tolerance;
        Duration end = first;
        for (size_t next = m_arrived; startOf(next) <= horizon; ++next) {
            const Flow& flow = m_flows[m_arrivals[next]];
            horizon = std::min(horizon, flow.start + (timeAloneOf(flow) + roundTripOf(flow)) * m_tolerance);
            end = flow.start;
        }
        for (const int flow : m_share.active()) {
            if (m_progress[flow].finish <= horizon)
                end = std::max(end, m_progress[flow].finish);
        }
        return end;
    }

    Duration timeAloneOf(const Flow& flow) const
    {
        const Usage& port = flow.usage.front();
        return flow.size * port.weight / m_lanes.capacityOf(port.lane);
    }

    /// Returns whether the flow meets a jam. Only its first one sets it back.
    bool noteSetback(int flow)
    {
        if (!m_share.mayMeetJam(flow))
            return false;
        History& history = m_histories[flow];
        const Rate rate = m_share.rateOf(flow);
        for (const Usage& usage : m_flows[flow].usage) {
            const LaneUse use = m_share.useOf(usage.lane, flow);
            if (use.isFull && m_model.burstAt(usage.lane, use) > Duration()) {
                history.jammedSince = m_now;
                history.setback =
                    std::max(history.setback, m_model.setbackAt(usage.lane, use, rate, m_remaining[flow] / rate));
            }
        }
        return history.jammedSince != kNever;
    }

    void advanceTo(Duration end)
    {
        for (const int flow : m_share.active()) {
            Progress& progress = m_progress[flow];
            if (progress.finish <= end) {
                finish(flow);
                continue;
            }
            const Bytes sent = m_share.rateOf(flow) * (end - m_now);
            m_remaining[flow] -= sent;
            progress.untilReading -= sent;
            if (progress.untilReading < Bytes())
                takeReadings(flow, sent);
        }
    }

    void finish(int index)
    {
        const Flow& flow = m_flows[index];
        TransferTimes& times = m_result.transfers[index];
        times.sending = m_progress[index].finish + m_histories[index].setback - flow.start;
        m_result.duration = std::max(m_result.duration, flow.start + times.sending);
        for (const Probe& probe : flow.probes) {
            const Waits waits = read(probe, index, m_remaining[index], m_remaining[index]);
            // The last packet's serialization is part of the sending time, and a queue of the flow's own making
            // drains within it.
            const Duration unqueued = probe.idleLatency - m_lanes[m_routed.lanesOf(probe).front()].packetTime;
            times.delivery =
                std::max(times.delivery, unqueued + std::max(waits.settled - times.sending, Duration()));
            times.acknowledgement = std::max(times.acknowledgement, unqueued);
        }
    }

    void takeReadings(int flow, Bytes sent)
    {
        History& history = m_histories[flow];
        Bytes& untilReading = m_progress[flow].untilReading;
        const double due = std::ceil(-(untilReading / history.betweenReadings));
        untilReading += history.betweenReadings * due;
        const std::span<const Probe> probes = m_flows[flow].probes;
        const Bytes round = history.betweenReadings * countOf(probes);
        const int readings = sent >= round ? countOf(probes) : static_cast<int>(due);
        for (int reading = 0; reading < readings; ++reading) {
            read(probes[history.nextProbe], flow, sent, std::max(sent, round));
            history.nextProbe = (history.nextProbe + 1) % countOf(probes);
        }
    }

    /// Counts a probe's packets in a step in which the flow has `sent` so much. The reading `standsFor` at least
    /// that.
    Waits read(const Probe& probe, int flow, Bytes sent, Bytes standsFor)
    {
        const Waits waits = waitsOn(probe, flow);
        const double all = standsFor / m_payload * probe.weight;
        // Of the streams that a routed one stands for, the others take other links and miss its jam.
        const double packets = waits.settled > Duration() ? all / m_routed.thinning : all;
        // The first burst lasts about as long as it waits.
        const Duration jammedFor = std::max(m_now - m_histories[flow].jammedSince, Duration());
        const Duration burstLeft = waits.first > waits.settled ? waits.first - jammedFor : Duration();
        const double inBurst = burstLeft > Duration() ? std::min(m_share.rateOf(flow) * burstLeft / sent, 1.0) : 0;
        const auto count = [&](LatencyDistribution& into) {
            if (inBurst > 0)
                into.add(probe.idleLatency + waits.first, packets * inBurst);
            into.add(probe.idleLatency + waits.settled, packets * (1 - inBurst));
            if (packets < all)
                into.add(probe.idleLatency, all - packets);
        };
        count(m_latency);
        if (!m_result.latencyOfJobs.empty())
            count(m_result.latencyOfJobs[m_flows[flow].job]);
        return waits;
    }

    Waits waitsOn(const Probe& probe, int flow) const
    {
        const std::span<const LaneId> path = m_routed.lanesOf(probe);
        Duration standing;
        Duration burst;
        // The buffers of so many lanes from the sender are full.
        size_t filled = 0;
        for (size_t hop = 0; hop < path.size(); ++hop) {
            const LaneUse use = m_share.useOf(path[hop], flow);
            if (use.isFull || m_model.hasPools())
                standing += m_model.waitAt(path[hop], use);
            if (const Duration first = use.isFull ? m_model.burstAt(path[hop], use) : Duration();
                first > Duration()) {
                burst = std::max(burst, std::min(first, m_model.longestWaitAt(path[hop])));
                filled = hop;
            }
            filled = use.isHeldBack ? hop + 1 : filled;
        }
        // Little's law, for the full buffers at each lane's far end.
        Duration backedUp;
        Rate carried;
        for (const LaneId lane : path.first(m_model.isLossless() ? filled : 0)) {
            // A lane that the run leaves out carries about as much as the one before it.
            if (const Rate known = m_share.useOf(lane, flow).carried; known > Rate())
                carried = known;
            backedUp += m_model.roomBehind(lane) / carried;
        }
        // The longest that the flow's own data could wait.
        const Duration backlog =
            std::max(m_flows[flow].size / m_share.rateOf(flow) - timeAloneOf(m_flows[flow]), Duration());
        if (m_model.backsUp())
            return {standing + std::min(backedUp, backlog), {}};
        return {standing, std::min({burst, backlog, m_model.isLossless() ? backedUp : burst})};
    }

    const RoutedFlows& m_routed;
    const std::vector<Flow>& m_flows;
    const Lanes& m_lanes;
    const QueueModel& m_model;
    Bytes m_payload;
    double m_tolerance;
    FairShare m_share;
    std::vector<int> m_arrivals;
    size_t m_arrived = 0;
    std::vector<int> m_unjammed;
    std::vector<Bytes> m_remaining;
    std::vector<Progress> m_progress;
    std::vector<History> m_histories;
    Duration m_now;
    /// Of the step.
    LatencyDistribution m_latency;
    RunResult m_result;
};

} // namespace

RunResult runFlows(const RoutedFlows& routed, const Lanes& lanes, const QueueModel& queues, Bytes payload,
                   double tolerance, SeriesRecorder* recorder, const CancelToken& cancel)
{
    return FlowRun(routed, lanes, queues, payload, tolerance).run(recorder, cancel);
}

} // namespace planner
