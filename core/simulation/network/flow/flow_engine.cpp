#include "simulation/network/flow/flow_engine.h"

#include "base/disjoint_sets.h"
#include "simulation/network/flow/busiest_lanes.h"
#include "simulation/network/flow/flow_run.h"
#include "simulation/network/flow/series_recorder.h"

#include <algorithm>

namespace planner {
namespace {

// So many take a few milliseconds.
constexpr size_t kMostUsagesInFull = 50'000;

/// Links that meet at a switch or a server flap together, and others independently. Any one of them holds up a job
/// that waits for all its transfers.
double stalledShareOf(const std::vector<Duration>& laneTimes, const Lanes& lanes, const Topology& topology)
{
    const auto deviceOf = [&](NodeId node) {
        return topology.isSwitch(node) ? node.index : topology.switchCount() + topology.portAt(node).server.index;
    };
    std::vector<LaneId> stalling;
    for (const LaneId up : lanes.flapping()) {
        if (laneTimes[up.index] + laneTimes[reverseOf(up).index] > Duration())
            stalling.push_back(up);
    }
    if (stalling.empty())
        return 0;
    DisjointSets together(topology.switchCount() + topology.blueprint().servers);
    for (const LaneId lane : stalling)
        together.join(deviceOf(lanes[lane].from), deviceOf(lanes[lane].to));
    std::map<int, float> longest;
    for (const LaneId lane : stalling) {
        float& share = longest[together.firstOf(deviceOf(lanes[lane].from))];
        share = std::max(share, lanes[lane].stalledShare);
    }
    double moving = 1;
    for (const auto& [device, share] : longest)
        moving *= 1 - share;
    return 1 - moving;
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

} // namespace

FlowEngine::FlowEngine(const Topology& topology, const Mechanisms& mechanisms, Seed seed, CancelToken cancel)
    : m_topology(topology), m_mechanisms(mechanisms), m_lanes(topology, mechanisms),
      m_queues(topology, m_mechanisms, m_lanes), m_seed(seed), m_cancel(std::move(cancel))
{
}

std::unique_ptr<FlowBuilder> FlowEngine::borrowBuilder()
{
    const std::scoped_lock lock(m_mutex);
    if (m_idleBuilders.empty())
        return std::make_unique<FlowBuilder>(m_topology, m_mechanisms, m_lanes, m_seed);
    std::unique_ptr<FlowBuilder> builder = std::move(m_idleBuilders.back());
    m_idleBuilders.pop_back();
    return builder;
}

void FlowEngine::giveBack(std::unique_ptr<FlowBuilder> builder)
{
    const std::scoped_lock lock(m_mutex);
    m_idleBuilders.push_back(std::move(builder));
}

RunResult FlowEngine::run(const std::vector<Transfer>& transfers, const RunOptions& options)
{
    std::unique_ptr<FlowBuilder> builder = borrowBuilder();
    RoutedFlows routed = builder->build(transfers, options.paths, m_cancel);
    std::vector<Duration> laneTimes = laneTimesOf(routed.flows, m_lanes);
    if (options.findsOnlyDuration && !m_mechanisms.poolsLinks() && routed.usages.size() > kMostUsagesInFull)
        keepBusiestLanes(routed, laneTimes, m_queues.mayBackUp());
    const auto pass = [&](SeriesRecorder* recorder) {
        return runFlows(routed, m_lanes, m_queues, m_mechanisms.payload, options.tolerance, recorder, m_cancel);
    };
    std::optional<SeriesRecorder> recorder;
    if (options.frames > 0 && !transfers.empty())
        recorder.emplace(m_lanes, options.knownDuration ? *options.knownDuration : pass(nullptr).duration,
                         options.frames);
    RunResult result = pass(recorder ? &*recorder : nullptr);
    result.meanPathLatency = meanPathLatency(routed.flows);
    result.laneTimes = std::move(laneTimes);
    for (const Flow& flow : routed.flows)
        result.unhindered = std::max(result.unhindered, unhinderedTimeOf(flow, result.laneTimes));
    result.stalledShare = stalledShareOf(result.laneTimes, m_lanes, m_topology);
    if (recorder) {
        result.series = recorder->finish(result.laneTimes);
        builder->nameLegs(transfers, result.series.jams, m_cancel);
    }
    giveBack(std::move(builder));
    return result;
}

} // namespace planner
