#include "simulation/network/flow/flows.h"

#include <algorithm>

namespace planner {
namespace {

constexpr int kLegsNamed = 8;
constexpr int kStreamsInBatch = 128;
constexpr int kSampledPart = 32;

} // namespace

FlowBuilder::FlowBuilder(const Topology& topology, const Mechanisms& mechanisms, const Lanes& lanes, Seed seed)
    : m_topology(topology), m_mechanisms(mechanisms), m_lanes(lanes), m_router(topology, lanes, mechanisms),
      m_spreader(topology, lanes), m_thinning(topology, mechanisms, lanes), m_seed(seed), m_weights(lanes.count()),
      m_used(lanes.count() + 1)
{
}

RoutedFlows FlowBuilder::build(const std::vector<Transfer>& transfers, int paths, const CancelToken& cancel)
{
    prepare(transfers);
    RoutedFlows routed;
    routed.flows.reserve(transfers.size());
    const int mostProbes = std::max(1, paths / std::max(1, countOf(transfers)));
    const std::vector<int> places = placesInJobs(transfers);
    std::vector<std::pair<size_t, size_t>> starts{{0, 0}};
    starts.reserve(transfers.size() + 1);
    for (int i = 0; i < countOf(transfers); ++i) {
        cancel.throwIfCancelled();
        addFlow(transfers[i], places[i], mostProbes, routed);
        // Growing the list again and again would take longer than filling it.
        if (const int done = i + 1; done == countOf(transfers) / kSampledPart)
            routed.usages.reserve(routed.usages.size() * kSampledPart / 8 * 9);
        starts.emplace_back(routed.usages.size(), routed.probes.size());
    }
    for (size_t i = 0; i < transfers.size(); ++i) {
        routed.flows[i].usage = {routed.usages.data() + starts[i].first, starts[i + 1].first - starts[i].first};
        routed.flows[i].probes = {routed.probes.data() + starts[i].second, starts[i + 1].second - starts[i].second};
    }
    routed.thinning = m_factor;
    m_thinning.evenOut(routed);
    return routed;
}

int FlowBuilder::splitLeg(const Transfer& transfer, const Leg& leg)
{
    findPorts(transfer, leg, m_topology, m_ports);
    return countOf(m_ports) * routedStreamsOf(transfer);
}

/// A path of nothing but pools names the lanes of all other paths too.
bool FlowBuilder::mustSpread(const Streams& streams) const
{
    const int count = countOf(streams.entropies);
    return m_lanes.needsSpreading() && !std::all_of(streams.hops.begin() + count, streams.hops.end() - count,
                                                    [&](LaneId lane) { return m_lanes[lane].isPool; });
}

void FlowBuilder::prepare(const std::vector<Transfer>& transfers)
{
    m_factor = m_thinning.factorFor(transfers);
    balance(transfers);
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
    Streams stream{{}, {0}};
    for (const auto& [leaves, load] : byLeaves) {
        stream.ports = load.ports;
        m_router.route({&stream, 1});
        if (mustSpread(stream))
            loads.push_back(load);
    }
    m_spreader.balance(loads);
}

template <class Visit>
void FlowBuilder::route(const Transfer& transfer, int index, Visit visit)
{
    const Seed seed = m_seed;
    const int each = routedStreamsOf(transfer);
    for (auto leg = transfer.legs.begin(); leg != transfer.legs.end();) {
        m_legShares.clear();
        for (; leg != transfer.legs.end() && countOf(m_legShares) * each < kStreamsInBatch; ++leg) {
            const double share = 1.0 / splitLeg(transfer, *leg);
            m_batch.resize(std::max(m_batch.size(), m_legShares.size() + m_ports.size()));
            for (int pair = 0; pair < countOf(m_ports); ++pair) {
                Streams& streams = m_batch[m_legShares.size()];
                const auto [from, to] = streams.ports = m_ports[pair];
                streams.entropies.resize(each);
                for (int stream = 0; stream < each; ++stream)
                    streams.entropies[stream] = entropyOf(seed, from, to, index, pair + stream * countOf(m_ports));
                m_legShares.emplace_back(&*leg, share);
            }
        }
        const auto batch = std::span(m_batch).first(m_legShares.size());
        if (transfer.kind == Transfer::Kind::Reduction)
            m_router.routeToRoot(batch);
        else
            m_router.route(batch);
        for (size_t place = 0; place < batch.size(); ++place)
            visit(*m_legShares[place].first, batch[place], m_legShares[place].second);
    }
}

/// Calls `visit` with each lane of each stream, and the share of the stream on it.
template <class Visit>
void FlowBuilder::forEachLane(const Transfer& transfer, const Streams& streams, Visit visit)
{
    if (transfer.kind == Transfer::Kind::Reduction || !mustSpread(streams)) {
        for (const LaneId lane : streams.hops)
            visit(lane, 1.0);
        return;
    }
    m_shares.clear();
    for (const std::uint64_t entropy : streams.entropies)
        m_spreader.spread(streams.ports.first, streams.ports.second, entropy, m_shares);
    for (const Share& share : m_shares)
        visit(share.lane, share.part);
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
        total += m_topology.lacksPorts() ? splitLeg(transfer, leg)
                                         : m_topology.blueprint().outletsPerAdapter * routedStreamsOf(transfer);
    const int stride = ceilDiv(total, mostProbes);
    int run = 0;
    int position = 0;
    route(transfer, index, [&](const Leg& leg, const Streams& streams, double share) {
        const double weight = leg.size / flow.size * share;
        // A socket has only so much on its way.
        if (const Length distance = m_mechanisms.streamLimit
                                        ? m_topology.distanceBetween(streams.ports.first, streams.ports.second)
                                        : Length();
            distance > Length())
            flow.limit = std::min(flow.limit, kLargestTcpWindow * usual /
                                                  (2 * (timeInFibre(distance) + m_mechanisms.hostLatency)));
        use(transfer, streams, weight);
        for (; run < total; run += stride) {
            const int length = std::min(stride, total - run);
            const int stream = run + pickBelow(length, mix(index, run)) - position;
            if (stream >= countOf(streams.entropies))
                break;
            routed.probes.push_back(probeOf(streams, stream, weight * length, routed.probeLanes));
        }
        position += countOf(streams.entropies);
    });

    const auto used = std::span(m_used).first(std::exchange(m_usedCount, 0));
    flow.senders = countOf(used) -
                   countOf(std::ranges::partition(used, [&](LaneId lane) { return m_lanes.leavesServer(lane); }));
    routed.usages.resize(routed.usages.size() + used.size());
    std::ranges::transform(used, routed.usages.end() - countOf(used), [&](LaneId lane) {
        return Usage{lane, static_cast<float>(std::exchange(m_weights[lane.index], 0))};
    });
}

void FlowBuilder::use(const Transfer& transfer, const Streams& streams, double weight)
{
    int count = m_usedCount;
    // Without a branch, so that one lane's read need not wait for another's.
    const auto weightOn = [&](LaneId lane) -> double& {
        m_used[count] = lane;
        count += m_weights[lane.index] == 0 ? 1 : 0;
        return m_weights[lane.index];
    };
    if (transfer.kind == Transfer::Kind::Copy) {
        // Never nothing, or the lane would be listed again.
        constexpr double kLeast = std::numeric_limits<double>::min();
        forEachLane(transfer, streams,
                    [&](LaneId lane, double part) { weightOn(lane) += std::max(weight * part, kLeast); });
    } else {
        // Legs that meet go on as one sum, and the result returns over the same link.
        for (const LaneId lane : streams.hops) {
            weightOn(lane) = weight;
            weightOn(reverseOf(lane)) = weight;
        }
    }
    m_usedCount = count;
}

Probe FlowBuilder::probeOf(const Streams& streams, int stream, double weight, std::vector<LaneId>& probeLanes) const
{
    const int first = countOf(probeLanes);
    for (size_t hop = stream; hop < streams.hops.size(); hop += streams.entropies.size())
        probeLanes.push_back(streams.hops[hop]);
    const std::span<const LaneId> path = std::span(probeLanes).subspan(first);
    return {first, countOf(path), weight, idleLatencyOf(path, m_lanes, m_mechanisms)};
}

void FlowBuilder::follow(const std::vector<Transfer>& transfers, const CancelToken& cancel, const Crossing& visit)
{
    prepare(transfers);
    const std::vector<int> places = placesInJobs(transfers);
    for (int i = 0; i < countOf(transfers); ++i) {
        cancel.throwIfCancelled();
        route(transfers[i], places[i], [&](const Leg& leg, const Streams& streams, double share) {
            forEachLane(transfers[i], streams,
                        [&](LaneId lane, double part) { visit(transfers[i], leg, lane, part * share); });
        });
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
