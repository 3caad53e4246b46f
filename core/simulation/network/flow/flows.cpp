#include "simulation/network/flow/flows.h"

#include <algorithm>

namespace planner {
namespace {

// Enough paths for a 99th percentile, however many streams there are.
constexpr int kProbeBudget = 8192;
constexpr int kLegsNamed = 8;

} // namespace

FlowBuilder::FlowBuilder(const Topology& topology, const Mechanisms& mechanisms, const Lanes& lanes, Seed seed)
    : m_topology(topology), m_mechanisms(mechanisms), m_lanes(lanes), m_router(topology, lanes, mechanisms),
      m_spreader(topology, lanes), m_seed(seed), m_weights(lanes.count())
{
}

RoutedFlows FlowBuilder::build(const std::vector<Transfer>& transfers, const CancelToken& cancel)
{
    balance(transfers);
    RoutedFlows routed;
    routed.flows.reserve(transfers.size());
    const int mostProbes = std::max(1, kProbeBudget / std::max(1, countOf(transfers)));
    const std::vector<int> places = placesInJobs(transfers);
    std::vector<std::pair<size_t, size_t>> starts{{0, 0}};
    starts.reserve(transfers.size() + 1);
    for (int i = 0; i < countOf(transfers); ++i) {
        cancel.throwIfCancelled();
        addFlow(transfers[i], places[i], mostProbes, routed);
        starts.emplace_back(routed.usages.size(), routed.probes.size());
    }
    for (size_t i = 0; i < transfers.size(); ++i) {
        routed.flows[i].usage = {routed.usages.data() + starts[i].first, starts[i + 1].first - starts[i].first};
        routed.flows[i].probes = {routed.probes.data() + starts[i].second, starts[i + 1].second - starts[i].second};
    }
    return routed;
}

int FlowBuilder::splitLeg(const Transfer& transfer, const Leg& leg)
{
    findPorts(transfer, leg, m_topology, m_ports);
    return countOf(m_ports) * streamsOf(transfer, m_mechanisms);
}

/// A path of nothing but pools names the lanes of all other paths too.
bool FlowBuilder::mustSpread() const
{
    return m_lanes.needsSpreading() &&
           !std::all_of(m_path.begin() + 1, m_path.end() - 1, [&](LaneId lane) { return m_lanes[lane].isPool; });
}

void FlowBuilder::balance(const std::vector<Transfer>& transfers)
{
    if (!m_lanes.needsSpreading())
        return;
    std::map<std::pair<NodeId, NodeId>, Spreader::Load> byLeaves;
    for (const Transfer& transfer : transfers) {
        for (const Leg& leg : transfer.legs) {
            splitLeg(transfer, leg);
            for (const PortPair& ports : m_ports) {
                const std::pair leaves(m_topology.uplinkOf(ports.first).to, m_topology.uplinkOf(ports.second).to);
                byLeaves.try_emplace(leaves, Spreader::Load{ports, {}}).first->second.size +=
                    leg.size / countOf(m_ports);
            }
        }
    }
    std::vector<Spreader::Load> loads;
    for (const auto& [leaves, load] : byLeaves) {
        m_path.clear();
        m_router.route(load.ports.first, load.ports.second, 0, m_path);
        if (mustSpread())
            loads.push_back(load);
    }
    m_spreader.balance(loads);
}

void FlowBuilder::routeStream(const Transfer& transfer, int transferIndex, int stream)
{
    const auto [from, to] = m_ports[m_ports.size() > 1 ? stream % m_ports.size() : 0];
    const std::uint64_t entropy = entropyOf(m_seed, from, to, transferIndex, stream);
    m_path.clear();
    m_shares.clear();
    if (transfer.kind == Transfer::Kind::Reduction) {
        m_router.routeToRoot(from, to, m_path);
    } else {
        m_router.route(from, to, entropy, m_path);
        if (mustSpread())
            m_spreader.spread(from, to, entropy, m_shares);
    }
}

/// Calls `visit` with each lane of the stream that was routed last, and the share of the stream on it.
template <class Visit>
void FlowBuilder::forEachLane(Visit visit) const
{
    for (const Share& share : m_shares)
        visit(share.lane, share.part);
    for (size_t hop = 0; m_shares.empty() && hop < m_path.size(); ++hop)
        visit(m_path[hop], 1.0);
}

void FlowBuilder::addFlow(const Transfer& transfer, int index, int mostProbes, RoutedFlows& routed)
{
    Flow& flow = routed.flows.emplace_back();
    flow.start = transfer.start;
    flow.job = transfer.job;
    flow.isLone = transfer.legs.size() == 1 && transfer.kind == Transfer::Kind::Copy;
    flow.size = std::ranges::max(transfer.legs, {}, &Leg::size).size;
    const int usual = m_topology.blueprint().outletsPerAdapter * streamsOf(transfer, m_mechanisms);
    if (m_mechanisms.streamLimit)
        flow.limit = *m_mechanisms.streamLimit * usual;
    flow.limit = std::min(flow.limit, transfer.limit.value_or(flow.limit));

    // One probe from each run of `stride` streams, at a random place so as not to fall in step with a pattern.
    int total = 0;
    for (const Leg& leg : transfer.legs)
        total += m_topology.lacksPorts() ? splitLeg(transfer, leg) : usual;
    const int stride = ceilDiv(total, mostProbes);
    int runEnd = 0;
    int runLength = 0;
    int probeAt = 0;
    int position = 0;
    for (const Leg& leg : transfer.legs) {
        const int streams = splitLeg(transfer, leg);
        const double weight = leg.size / flow.size / streams;
        // A socket has only so much on its way.
        if (const Length distance = m_mechanisms.streamLimit
                                        ? m_topology.distanceBetween(m_ports[0].first, m_ports[0].second)
                                        : Length();
            distance > Length())
            flow.limit = std::min(flow.limit, kLargestTcpWindow * usual /
                                                  (2 * (timeInFibre(distance) + m_mechanisms.hostLatency)));
        for (int stream = 0; stream < streams; ++stream, ++position) {
            routeStream(transfer, index, stream);
            forEachLane([&](LaneId lane, double part) { use(lane, weight * part, transfer.kind); });
            if (position == runEnd) {
                runLength = std::min(stride, total - position);
                runEnd += runLength;
                probeAt = position + pickBelow(runLength, mix(index, position));
            }
            if (position == probeAt)
                routed.probes.push_back(probeOfPath(weight * runLength, routed.probeLanes));
        }
    }

    for (const bool senders : {true, false}) {
        for (const LaneId lane : m_used) {
            if (m_lanes.leavesServer(lane) == senders) {
                routed.usages.push_back({lane, static_cast<float>(std::exchange(m_weights[lane.index], 0))});
                flow.senders += senders ? 1 : 0;
            }
        }
    }
    m_used.clear();
}

inline void FlowBuilder::use(LaneId lane, double weight, Transfer::Kind kind)
{
    if (kind == Transfer::Kind::Copy) {
        if (m_weights[lane.index] == 0)
            m_used.push_back(lane);
        m_weights[lane.index] += weight;
        return;
    }
    // Legs that meet go on as one sum, and the result returns over the same link.
    for (const LaneId either : {lane, reverseOf(lane)}) {
        if (m_weights[either.index] == 0)
            m_used.push_back(either);
        m_weights[either.index] = weight;
    }
}

Probe FlowBuilder::probeOfPath(double weight, std::vector<LaneId>& probeLanes) const
{
    const Probe probe{countOf(probeLanes), countOf(m_path), weight, idleLatencyOf(m_path, m_lanes, m_mechanisms)};
    probeLanes.insert(probeLanes.end(), m_path.begin(), m_path.end());
    return probe;
}

void FlowBuilder::follow(const std::vector<Transfer>& transfers, const CancelToken& cancel, const Crossing& visit)
{
    balance(transfers);
    const std::vector<int> places = placesInJobs(transfers);
    for (int i = 0; i < countOf(transfers); ++i) {
        cancel.throwIfCancelled();
        for (const Leg& leg : transfers[i].legs) {
            const int streams = splitLeg(transfers[i], leg);
            for (int stream = 0; stream < streams; ++stream) {
                routeStream(transfers[i], places[i], stream);
                forEachLane([&](LaneId lane, double part) { visit(transfers[i], leg, lane, part / streams); });
            }
        }
    }
}

void FlowBuilder::nameLegs(const std::vector<Transfer>& transfers, std::map<LaneId, Jam>& jams,
                           const CancelToken& cancel)
{
    if (jams.empty())
        return;
    std::vector<Jam*> jamOf(m_lanes.count());
    std::vector<const Leg*> lastLeg(m_lanes.count());
    for (auto& [lane, jam] : jams)
        jamOf[lane.index] = &jam;
    follow(transfers, cancel, [&](const Transfer& transfer, const Leg& leg, LaneId lane, double /*share*/) {
        Jam* jam = jamOf[lane.index];
        if (jam && std::ranges::count(jam->jobs, transfer.job) == 0)
            jam->jobs.push_back(transfer.job);
        if (jam && std::exchange(lastLeg[lane.index], &leg) != &leg && ++jam->legCount <= kLegsNamed)
            jam->legs.push_back(leg);
    });
}

} // namespace planner
