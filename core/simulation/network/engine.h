#pragma once

#include "base/cancel.h"
#include "simulation/network/lanes.h"
#include "simulation/network/latency.h"

#include <map>

namespace planner {

struct Leg {
    GpuId from;
    GpuId to;
    Bytes size;
};

/// Legs that advance together, at the pace of the slowest: a lone message, the hops of a ring, or an
/// all-to-all. In a reduction every leg leads to one root; switches add the legs up on the way, and send
/// the sum back down the same tree.
struct Transfer {
    enum class Kind { Copy, Reduction };

    std::vector<Leg> legs;
    Kind kind = Kind::Copy;
    Duration start;
    /// Of several that share the fabric.
    int job = 0;
    /// That each leg stands for. They carry equal shares, and each has queue pairs of its own.
    int connections = 1;
    /// The most that its sender feeds to each leg, where that may be less than the port takes.
    std::optional<Rate> limit = {};
};

/// Each transfer's place among those of its job. It enters the hashes, so a job keeps its paths beside any others.
inline std::vector<int> placesInJobs(const std::vector<Transfer>& transfers)
{
    std::map<int, int> counts;
    std::vector<int> places;
    places.reserve(transfers.size());
    for (const Transfer& transfer : transfers)
        places.push_back(counts[transfer.job]++);
    return places;
}

/// The streams of a leg between one pair of ports, each of which is hashed on its own.
inline int streamsOf(const Transfer& transfer, const Mechanisms& mechanisms)
{
    // More would spread a little more evenly, and take as much longer to route.
    constexpr int kMostStreams = 32;
    if (transfer.kind != Transfer::Kind::Copy)
        return 1;
    // What was measured of a TCP connection includes the library's channels.
    if (!mechanisms.hashesPaths() || mechanisms.streamLimit)
        return mechanisms.streams;
    return std::max(mechanisms.streams, std::min(transfer.connections * mechanisms.streams, kMostStreams));
}

/// The pairs of ports over which a leg is split evenly. A reduction has a tree for each plane.
inline void findPorts(const Transfer& transfer, const Leg& leg, const Topology& topology,
                      std::vector<PortPair>& ports)
{
    ports.clear();
    if (transfer.kind == Transfer::Kind::Copy)
        return topology.addPortsBetween(leg.from, leg.to, ports);
    for (int outlet = 0; outlet < topology.blueprint().outletsPerAdapter; ++outlet)
        ports.push_back(topology.portsBetween(leg.from, leg.to, outlet));
}

struct TransferTimes {
    /// From the transfer's start until its last byte has left.
    Duration sending;
    /// One way along its slowest path, with queues.
    Duration delivery;
    /// The way back.
    Duration acknowledgement;

    Duration completion() const { return sending + delivery + acknowledgement; }
};

/// Up to this demand over capacity, a link counts as calm.
constexpr double kCalmContention = 1.1;

struct LaneState {
    /// The share of line rate in use.
    float load = 0;
    /// Demand over capacity where the lane holds traffic back; otherwise its load.
    float contention = 0;
};

struct Frame {
    std::vector<LaneState> lanes;
    float worstContention = 0;
    Duration latencyP99;
};

/// A lane that held traffic back.
struct Jam {
    double contention = 0;
    int worstFrame = 0;
    /// The time that the lane needs for all that crosses it.
    Duration drain;
    int legCount = 0;
    /// The first few of them.
    std::vector<Leg> legs;
    /// Those that send across it.
    std::vector<int> jobs = {};
};

/// A run in equal slices of time.
struct LinkSeries {
    std::vector<Frame> frames;
    std::map<LaneId, Jam> jams;
};

/// What the switches count.
struct Counters {
    std::int64_t drops = 0;
    /// PFC frames. Waits for credit are not counted.
    std::int64_t pauses = 0;
    std::int64_t marks = 0;
    std::int64_t trims = 0;
    /// Corrupted packets that a link sent again by itself.
    std::int64_t retries = 0;

    bool operator==(const Counters&) const = default;
    Counters& operator+=(const Counters& other)
    {
        return *this = {drops + other.drops, pauses + other.pauses, marks + other.marks, trims + other.trims,
                        retries + other.retries};
    }
};

struct RunResult {
    std::vector<TransferTimes> transfers;
    /// Until the last byte has left.
    Duration duration;
    /// The same if only the servers' own ports limited the traffic.
    Duration unhindered;
    /// Along the paths in use, on an idle fabric.
    Duration meanPathLatency;
    LatencyDistribution latency;
    /// These three come from the flow engine alone. This one only where there are several jobs.
    std::vector<LatencyDistribution> latencyOfJobs;
    /// For each lane, the time that it needs for all that crosses it.
    std::vector<Duration> laneTimes;
    /// The share of time in which flapping links stop some of the traffic.
    double stalledShare = 0;
    LinkSeries series;
    /// All zero from the flow engine, which has no packets.
    Counters counters;
};

/// A tolerance under which the first rates hold to the end, as if nobody stopped sending.
constexpr double kSteadyState = 1e9;
/// For such a run: more than any buffer holds.
constexpr Bytes kEndlessTransfer = gigabytes(1);

/// Enough for a 99th percentile, however many streams there are, and enough for a mean.
constexpr int kPathsForTail = 8192;
constexpr int kFewPaths = 64;

struct RunOptions {
    /// Zero records no series.
    int frames = 0;
    /// Frames can be cut only once the duration is known. Where it is, recording needs no second pass.
    std::optional<Duration> knownDuration = std::nullopt;
    /// Events this close together, as a share of the shortest completion time, are taken in one step.
    double tolerance = 0.02;
    /// For transfers that start together, where only the last one's end and the latency count. In a large hashed
    /// run each is then held only to its busiest links.
    bool findsOnlyDuration = false;
    /// The latency is read off so many paths, and at least one of each transfer.
    int paths = kPathsForTail;
};

enum class EngineKind { Flow, Packet };

/// Moves transfers over one fabric. A run repeats exactly, and several may go on at once.
class Engine {
public:
    virtual ~Engine() = default;

    virtual const Lanes& lanes() const = 0;
    /// Throws Cancelled once its token is cancelled.
    virtual RunResult run(const std::vector<Transfer>& transfers, const RunOptions& options) = 0;
};

} // namespace planner
