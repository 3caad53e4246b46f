#pragma once

#include "base/random.h"
#include "design/catalog/fabric.h"
#include "design/tuning.h"
#include "hardware/topology/topology.h"

namespace planner {

/// The largest window of the controls that act within a round trip, over what the idle path holds.
constexpr double kWindowInRoundTrips = 1.5;
/// After some steps DCQCN raises its target this many at a time.
constexpr double kDcqcnHyperSteps = 10;
/// QCN's bound on the target that a run of cuts keeps.
constexpr double kDcqcnMostTargetOverRate = 10;
/// Linux's limit on a socket's send buffer.
constexpr Bytes kLargestTcpWindow = bytes(4 << 20);

/// How a fabric moves packets. A fabric's name only fills these in; nothing reads the name afterwards.
struct Mechanisms {
    Balancing balancing = Balancing::Adaptive;
    /// The separately hashed streams of one connection.
    int streams = 1;
    FlowControl flowControl = FlowControl::Credits;
    CongestionControl congestionControl = CongestionControl::None;
    DcqcnSettings dcqcn;
    PfcSettings pfc;
    /// Of each switch, in place of its own.
    std::optional<Bytes> buffer;
    /// A full queue forwards a packet's header rather than dropping it. Left open, it is full at one round trip.
    bool trims = false;
    std::optional<Bytes> trimDepth;
    /// Otherwise the sender goes back to the lost packet, and resends all from there.
    bool resendsSelectively = false;
    bool retriesOnLinks = false;
    /// Until a loss that nothing reports is noticed.
    Duration timeout;
    /// Otherwise a switch takes a whole packet in before it sends it on.
    bool cutsThrough = true;
    Bytes payload;
    Bytes header;
    /// Both hosts together, one way.
    Duration hostLatency;
    /// Limits of a transport that runs on the host's processors: for one stream, and for one GPU.
    std::optional<Rate> streamLimit;
    std::optional<Rate> hostLimit;

    Bytes packet() const { return payload + header; }
    double payloadShare() const { return payload / packet(); }
    Bytes bufferOf(const SwitchModel& model) const { return buffer.value_or(model.buffer()); }
    bool hashesPaths() const { return balancing == Balancing::Ecmp || balancing == Balancing::EnhancedEcmp; }
    /// Packets take any of the equal links, so those fill as one.
    bool poolsLinks() const { return balancing == Balancing::Adaptive || balancing == Balancing::Spray; }
    /// Nothing slows the senders but full buffers, so congestion spreads upstream.
    bool backsUp() const
    {
        return flowControl != FlowControl::None && congestionControl == CongestionControl::None;
    }
    /// Such a control needs its answers ahead of the data.
    bool actsWithinRoundTrip() const
    {
        return congestionControl == CongestionControl::Telemetry || congestionControl == CongestionControl::Nscc ||
               congestionControl == CongestionControl::ReceiverCredits;
    }
    /// An adapter keeps track of only one window of packets beyond a missing one. A socket's buffer is far larger.
    bool waitsForMissing() const { return resendsSelectively && !streamLimit; }
    /// The round trips for which a packet may be overtaken before it counts as lost.
    double reorderingTrips() const { return poolsLinks() ? 1 : 0; }
    /// At a port with this trim depth. Empty where nothing reads marks.
    std::optional<Marking> markingUnder(Bytes depth) const;
    /// At a switch that has lost its settings: it neither pauses, marks nor trims. Link credits are no setting.
    Mechanisms atDefaults() const;
};

Mechanisms mechanismsOf(Fabric fabric, const Tuning& tuning);

/// From the first bit entering a cable to the first bit leaving it, with error correction.
Duration linkLatency(const Link& link);
Length cableWithLatency(Duration latency);
/// A packet out and its answer back, over the longest path within a hall of an idle fabric.
Duration baseRoundTrip(const Topology& topology, const Mechanisms& mechanisms);
/// An adapter that goes back to a lost packet restarts at one packet a round trip, and regains its rate in a
/// straight line.
double shareAfterLoss(const Mechanisms& mechanisms, Rate rate, Duration baseRoundTrip, Duration since);
/// The share of a faulty link's rate that is left for new data.
double usableShareOf(const Link& link, const Mechanisms& mechanisms, Duration baseRoundTrip);
/// How long traffic stands still when its link drops: until it takes another, or where it has none, until the link
/// is back.
Duration stallOfFlap(bool hasOtherWay, const Mechanisms& mechanisms);
/// The wait in queues that a control by delay aims for.
Duration delayTargetOf(const Mechanisms& mechanisms, Duration baseRoundTrip);
Bytes trimDepthOf(const Mechanisms& mechanisms, Rate rate, Duration baseRoundTrip);
/// Room for all that may still arrive over a link once its switch has sent a pause. What a link to another hall
/// adds has a buffer of its own.
Bytes headroomOf(const Mechanisms& mechanisms, const Link& link, const SwitchModel& model);

} // namespace planner
