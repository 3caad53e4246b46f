#pragma once

#include "simulation/network/engine.h"
#include "simulation/network/flow/thinning.h"
#include "simulation/network/router.h"
#include "simulation/network/spreader.h"

#include <functional>
#include <limits>

namespace planner {

/// A lane that a flow crosses, and the bytes on it for each byte of the flow.
struct Usage {
    LaneId lane;
    float weight = 0;
};

/// The path of one stream, standing for `weight` bytes of packets for each byte of the flow.
struct Probe {
    int firstLane = 0;
    int laneCount = 0;
    double weight = 0;
    Duration idleLatency;
};

/// A transfer on its routes. Its size and rate are those of its largest leg.
struct Flow {
    Bytes size;
    Duration start;
    Rate limit = Rate::fromBase(std::numeric_limits<double>::infinity());
    /// The servers' outgoing ports come first.
    std::span<const Usage> usage;
    int senders = 0;
    /// A single message, which pushes on into a jam. The legs of a collective wait for each other instead.
    bool isLone = false;
    int job = 0;
    std::span<const Probe> probes;
};

/// The flows point into the lists beside them, so it can be moved but not copied.
struct RoutedFlows {
    RoutedFlows() = default;
    RoutedFlows(RoutedFlows&&) = default;

    std::vector<Flow> flows;
    std::vector<Usage> usages;
    std::vector<Probe> probes;
    std::vector<LaneId> probeLanes;
    /// How many streams each routed one stands for.
    int thinning = 1;

    std::span<const LaneId> lanesOf(const Probe& probe) const
    {
        return std::span(probeLanes).subspan(probe.firstLane, probe.laneCount);
    }
};

/// Splits transfers over planes and streams, and puts each stream on its path.
class FlowBuilder {
public:
    FlowBuilder(const Topology& topology, const Mechanisms& mechanisms, const Lanes& lanes, Seed seed);

    RoutedFlows build(const std::vector<Transfer>& transfers, int paths, const CancelToken& cancel);
    /// Visits every lane of every stream, with the share of its leg that it carries there.
    using Crossing = std::function<void(const Transfer&, const Leg&, LaneId, double)>;
    void follow(const std::vector<Transfer>& transfers, const CancelToken& cancel, const Crossing& visit);
    /// Counts the legs that cross each jam, and lists the first few.
    void nameLegs(const std::vector<Transfer>& transfers, std::map<LaneId, Jam>& jams, const CancelToken& cancel);

private:
    int routedStreamsOf(const Transfer& transfer) const
    {
        return ceilDiv(streamsOf(transfer, m_mechanisms), m_factor);
    }
    /// Leaves the leg's ports in m_ports, and returns the count of its streams.
    int splitLeg(const Transfer& transfer, const Leg& leg);
    bool mustSpread(const Streams& streams) const;
    void prepare(const std::vector<Transfer>& transfers);
    void balance(const std::vector<Transfer>& transfers);
    /// Calls `visit` for each pair of ports of each leg, with its streams and the share of the leg that each
    /// carries.
    template <class Visit>
    void route(const Transfer& transfer, int index, Visit visit);
    template <class Visit>
    void forEachLane(const Transfer& transfer, const Streams& streams, Visit visit);
    void addFlow(const Transfer& transfer, int index, int mostProbes, RoutedFlows& routed);
    void use(const Transfer& transfer, const Streams& streams, double weight);
    Probe probeOf(const Streams& streams, int stream, double weight, std::vector<LaneId>& probeLanes) const;

    const Topology& m_topology;
    const Mechanisms& m_mechanisms;
    const Lanes& m_lanes;
    Router m_router;
    Spreader m_spreader;
    Thinning m_thinning;
    /// Of the transfers in hand.
    int m_factor = 1;
    Seed m_seed;
    std::vector<PortPair> m_ports;
    /// These two lie side by side.
    std::vector<Streams> m_batch;
    std::vector<std::pair<const Leg*, double>> m_legShares;
    std::vector<Share> m_shares;
    std::vector<double> m_weights;
    /// The lanes with a weight are the first so many.
    std::vector<LaneId> m_used;
    int m_usedCount = 0;
};

} // namespace planner
