#include "network/flow/flow_engine.h"

#include "network/flow/series_recorder.h"

#include <algorithm>
#include <numeric>

namespace planner {
namespace {

constexpr Duration kNever = seconds(std::numeric_limits<double>::infinity());

Duration queueOn(const Lane& lane, const FairShare::Use& use)
{
    constexpr double kRounding = 1.001;
    if (use.isFull && use.demand > lane.nominal * kRounding)
        return lane.standingQueue.at(use.demand / lane.nominal);
    if (lane.links == 1)
        return {};
    // Sprayed packets reach each link of a pool at random: the mean wait of an M/D/1 queue.
    const double load = use.carried / lane.nominal;
    return lane.packetTime * (load / (2 * (1 - load)));
}

Duration unhinderedDuration(const std::vector<Flow>& flows, const Lanes& lanes)
{
    std::vector<Duration> sending(lanes.count());
    Duration longest;
    for (const Flow& flow : flows) {
        longest = std::max(longest, flow.size / flow.limit);
        for (const Usage& usage : std::span(flow.usage).first(flow.senders))
            longest = std::max(longest,
                               sending[usage.lane.index] += flow.size * usage.weight / lanes[usage.lane].capacity);
    }
    return longest;
}

Duration meanPathLatency(const std::vector<Flow>& flows)
{
    Duration sum;
    double weight = 0;
    for (const Flow& flow : flows) {
        for (const Probe& probe : flow.probes) {
            sum += probe.idleLatency * probe.weight;
            weight += probe.weight;
        }
    }
    return weight > 0 ? sum / weight : sum;
}

Duration roundTripOf(const Flow& flow)
{
    return 2 * flow.probes.front().idleLatency;
}

/// One pass through time, from event to event.
class FlowRun {
public:
    FlowRun(const RoutedFlows& routed, const Lanes& lanes, Bytes payload, double tolerance)
        : m_routed(routed), m_flows(routed.flows), m_lanes(lanes), m_payload(payload), m_tolerance(tolerance),
          m_share(lanes, routed.flows), m_arrivals(routed.flows.size()), m_queues(lanes.count())
    {
        std::iota(m_arrivals.begin(), m_arrivals.end(), 0);
        std::ranges::stable_sort(m_arrivals, {}, [&](int flow) { return m_flows[flow].start; });
        for (const Flow& flow : m_flows)
            m_remaining.push_back(flow.size);
        m_result.transfers.resize(m_flows.size());
    }

    RunResult run(SeriesRecorder* recorder, const CancelToken& cancel)
    {
        while (!m_active.empty() || m_arrived < m_arrivals.size()) {
            cancel.throwIfCancelled();
            admit();
            m_share.solve(m_active);
            const Duration end = endOfStep();
            const LatencyDistribution latency = advanceTo(end);
            m_result.latency.add(latency);
            if (recorder)
                recorder->add(m_now, end, m_share, latency);
            m_now = end;
        }
        m_result.duration = m_now;
        return std::move(m_result);
    }

private:
    Duration startOf(size_t arrival) const
    {
        return arrival < m_arrivals.size() ? m_flows[m_arrivals[arrival]].start : kNever;
    }

    Duration finishOf(int flow) const { return m_now + m_remaining[flow] / m_share.rateOf(flow); }

    void admit()
    {
        if (m_active.empty())
            m_now = std::max(m_now, startOf(m_arrived));
        while (startOf(m_arrived) <= m_now)
            m_active.push_back(m_arrivals[m_arrived++]);
    }

    /// The last of the events that lie within the tolerance of the first.
    Duration endOfStep() const
    {
        Duration first = startOf(m_arrived);
        Duration shortestLife = kNever;
        for (const int flow : m_active) {
            first = std::min(first, finishOf(flow));
            shortestLife =
                std::min(shortestLife, finishOf(flow) - m_flows[flow].start + roundTripOf(m_flows[flow]));
        }
        Duration horizon = first + shortestLife * m_tolerance;
        Duration end = first;
        for (size_t next = m_arrived; startOf(next) <= horizon; ++next) {
            const Flow& flow = m_flows[m_arrivals[next]];
            const Usage& port = flow.usage.front();
            const Duration leastLife = flow.size * port.weight / m_lanes[port.lane].capacity + roundTripOf(flow);
            horizon = std::min(horizon, flow.start + leastLife * m_tolerance);
            end = flow.start;
        }
        for (const int flow : m_active) {
            if (finishOf(flow) <= horizon)
                end = std::max(end, finishOf(flow));
        }
        return end;
    }

    LatencyDistribution advanceTo(Duration end)
    {
        for (const LaneId lane : m_share.busyLanes())
            m_queues[lane.index] = queueOn(m_lanes[lane], m_share.useOf(lane));
        LatencyDistribution latency;
        std::erase_if(m_active, [&](int flow) {
            const Duration finish = finishOf(flow);
            const bool ends = finish <= end;
            const Bytes sent = ends ? m_remaining[flow] : m_share.rateOf(flow) * (end - m_now);
            m_remaining[flow] -= sent;
            TransferTimes& times = m_result.transfers[flow] = {finish - m_flows[flow].start, {}, {}};
            for (const Probe& probe : m_flows[flow].probes) {
                Duration oneWay = probe.idleLatency;
                for (const LaneId lane : m_routed.lanesOf(probe))
                    oneWay += m_queues[lane.index];
                latency.add(oneWay, sent / m_payload * probe.weight);
                // The last packet's serialization is part of the sending time already.
                const Duration packet = m_lanes[m_routed.lanesOf(probe).front()].packetTime;
                times.delivery = std::max(times.delivery, oneWay - packet);
                times.acknowledgement = std::max(times.acknowledgement, probe.idleLatency - packet);
            }
            return ends;
        });
        return latency;
    }

    const RoutedFlows& m_routed;
    const std::vector<Flow>& m_flows;
    const Lanes& m_lanes;
    Bytes m_payload;
    double m_tolerance;
    FairShare m_share;
    std::vector<int> m_arrivals;
    size_t m_arrived = 0;
    std::vector<int> m_active;
    std::vector<Bytes> m_remaining;
    std::vector<Duration> m_queues;
    Duration m_now;
    RunResult m_result;
};

} // namespace

FlowEngine::FlowEngine(const Topology& topology, const Mechanisms& mechanisms, Seed seed, CancelToken cancel)
    : m_mechanisms(mechanisms), m_lanes(topology, mechanisms), m_builder(topology, m_mechanisms, m_lanes, seed),
      m_cancel(std::move(cancel))
{
}

RunResult FlowEngine::run(const std::vector<Transfer>& transfers, const RunOptions& options)
{
    const RoutedFlows routed = m_builder.build(transfers, m_cancel);
    const auto pass = [&](SeriesRecorder* recorder) {
        return FlowRun(routed, m_lanes, m_mechanisms.payload, options.tolerance).run(recorder, m_cancel);
    };
    std::optional<SeriesRecorder> recorder;
    if (options.frames > 0 && !transfers.empty())
        recorder.emplace(m_lanes, options.knownDuration ? *options.knownDuration : pass(nullptr).duration,
                         options.frames);
    RunResult result = pass(recorder ? &*recorder : nullptr);
    result.unhindered = unhinderedDuration(routed.flows, m_lanes);
    result.meanPathLatency = meanPathLatency(routed.flows);
    if (recorder) {
        result.series = recorder->finish(routed.flows);
        m_builder.nameLegs(transfers, result.series.jams, m_cancel);
    }
    return result;
}

} // namespace planner
