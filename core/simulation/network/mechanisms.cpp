#include "simulation/network/mechanisms.h"

#include "design/catalog/calibration.h"
#include "design/faults.h"

#include <cmath>

namespace planner {
namespace {

// docs/model.md and docs/packets.md give the source of each figure.
constexpr Duration kErrorCorrection = nanoseconds(100);
constexpr Bytes kRdmaPayload = bytes(4096);
constexpr Duration kEthernetRdmaHosts = microseconds(2.35);
constexpr Duration kPauseReaction = bytes(905 * 64) / gbps(400);
constexpr Duration kRdmaTimeout = microseconds(1000);
constexpr Duration kSprayingTimeout = microseconds(100);
constexpr Duration kTcpTimeout = microseconds(5000);
// An estimate: until the other switches have heard that a route is gone.
constexpr Duration kRouteWithdrawal = seconds(1);

Mechanisms transportOf(Fabric fabric)
{
    const auto transport = [](Bytes payload, Bytes header, Duration hostLatency, Duration timeout) {
        Mechanisms mechanisms;
        mechanisms.payload = payload;
        mechanisms.header = header;
        mechanisms.hostLatency = hostLatency;
        mechanisms.timeout = timeout;
        return mechanisms;
    };
    switch (fabric) {
    case Fabric::Roce:
    case Fabric::SpectrumX:
        return transport(kRdmaPayload, bytes(82), kEthernetRdmaHosts, kRdmaTimeout);
    case Fabric::UltraEthernet: {
        Mechanisms ultra = transport(kRdmaPayload, bytes(126), kEthernetRdmaHosts, kSprayingTimeout);
        ultra.trims = ultra.resendsSelectively = true;
        return ultra;
    }
    case Fabric::Tcp: {
        Mechanisms tcp = transport(bytes(8948), bytes(90), microseconds(22), kTcpTimeout);
        tcp.resendsSelectively = true;
        tcp.streamLimit = calibration().tcpConnectionLimit;
        tcp.hostLimit = calibration().tcpHostLimit;
        return tcp;
    }
    case Fabric::InfiniBand:
    case Fabric::None:
        break;
    }
    return transport(kRdmaPayload, bytes(26), microseconds(2.1), kRdmaTimeout);
}

} // namespace

std::optional<Marking> Mechanisms::markingUnder(Bytes depth) const
{
    if (congestionControl == CongestionControl::Dcqcn)
        return dcqcn.marking;
    if (congestionControl == CongestionControl::Nscc || congestionControl == CongestionControl::ReceiverCredits)
        return Marking{depth * 0.2, depth * 0.8, 1};
    return std::nullopt;
}

Mechanisms Mechanisms::atDefaults() const
{
    Mechanisms lossy = *this;
    if (flowControl == FlowControl::Credits)
        return lossy;
    lossy.flowControl = FlowControl::None;
    lossy.trims = false;
    // The controls that go by delay or by loss still hear of a jam.
    if (congestionControl == CongestionControl::Dcqcn)
        lossy.congestionControl = CongestionControl::None;
    return lossy;
}

Mechanisms mechanismsOf(Fabric fabric, const Tuning& tuning)
{
    Mechanisms mechanisms = transportOf(fabric);
    mechanisms.balancing = tuning.balancing;
    // Each queue pair and each socket has its own port number.
    const bool isSockets = mechanisms.streamLimit.has_value();
    mechanisms.streams = isSockets || mechanisms.hashesPaths() ? tuning.queuePairs : 1;
    mechanisms.flowControl = tuning.flowControl;
    mechanisms.congestionControl = tuning.congestionControl;
    mechanisms.dcqcn = tuning.dcqcn;
    mechanisms.pfc = tuning.pfc;
    mechanisms.buffer = tuning.buffer;
    mechanisms.retriesOnLinks = tuning.retriesOnLinks;

    const CongestionControl control = tuning.congestionControl;
    const bool needsTrimming = control == CongestionControl::Nscc || control == CongestionControl::ReceiverCredits;
    mechanisms.trims = (mechanisms.trims || needsTrimming) && tuning.flowControl == FlowControl::None;
    // An adapter that takes packets out of order, or keeps a window, knows which one is missing.
    mechanisms.resendsSelectively = mechanisms.resendsSelectively || mechanisms.poolsLinks() ||
                                    (control != CongestionControl::None && control != CongestionControl::Dcqcn);
    return mechanisms;
}

Duration linkLatency(const Link& link)
{
    return timeInFibre(link.length + link.distance) + kErrorCorrection;
}

Length cableWithLatency(Duration latency)
{
    return metres((latency - kErrorCorrection) / timeInFibre(metres(1)));
}

Duration baseRoundTrip(const Topology& topology, const Mechanisms& mechanisms)
{
    Duration slowestLink;
    Duration slowestSwitch;
    Duration serialization;
    for (const Link& link : topology.blueprint().links) {
        slowestLink = std::max(slowestLink, linkLatency(link) - timeInFibre(link.distance));
        slowestSwitch = std::max(slowestSwitch, topology.modelOf(link.upper).spec.latency);
        serialization = std::max(serialization, mechanisms.packet() / link.rate);
    }
    const int links = 2 * topology.tierCount();
    return 2 * (mechanisms.hostLatency + slowestLink * links + slowestSwitch * (links - 1)) +
           serialization * (mechanisms.cutsThrough ? 1 : links);
}

double shareAfterLoss(const Mechanisms& mechanisms, Rate rate, Duration baseRoundTrip, Duration since)
{
    return std::min(1.0, mechanisms.packet() / rate / baseRoundTrip + since / calibration().slowRestart);
}

double usableShareOf(const Link& link, const Mechanisms& mechanisms, Duration baseRoundTrip)
{
    if (link.health == LinkHealth::Flapping)
        return 1 - kFlapOutage / kFlapPeriod;
    if (link.health != LinkHealth::BitErrors)
        return 1;
    const Duration packetTime = mechanisms.packet() / link.rate;
    const Duration betweenErrors = packetTime / (kFaultyBitErrorRate * 8 * inBytes(mechanisms.packet()));
    if (mechanisms.retriesOnLinks)
        return betweenErrors / (betweenErrors + packetTime + 2 * linkLatency(link));
    if (mechanisms.resendsSelectively) {
        // One round trip to hear of the loss and one to repair it, in which only a window can be sent.
        const double idleTrips =
            mechanisms.waitsForMissing() ? mechanisms.reorderingTrips() + 2 - kWindowInRoundTrips : 0;
        return betweenErrors / (betweenErrors + packetTime + baseRoundTrip * idleTrips);
    }
    // The time that shareAfterLoss takes for the packets between two errors.
    const Duration ramp = calibration().slowRestart;
    const double first = shareAfterLoss(mechanisms, link.rate, baseRoundTrip, {});
    const double last = std::sqrt(first * first + 2 * (betweenErrors / ramp));
    const Duration sending =
        last < 1 ? ramp * (last - first) : betweenErrors + ramp * ((1 - first) * (1 - first) / 2);
    return betweenErrors / (sending + baseRoundTrip);
}

Duration stallOfFlap(bool hasOtherWay, const Mechanisms& mechanisms)
{
    return !hasOtherWay ? kFlapOutage : mechanisms.poolsLinks() ? mechanisms.timeout : kRouteWithdrawal;
}

Duration delayTargetOf(const Mechanisms& mechanisms, Duration baseRoundTrip)
{
    const bool cannotTrim = mechanisms.congestionControl == CongestionControl::Nscc && !mechanisms.trims;
    return baseRoundTrip * (cannotTrim ? 1 : 0.75);
}

Bytes trimDepthOf(const Mechanisms& mechanisms, Rate rate, Duration baseRoundTrip)
{
    return mechanisms.trimDepth.value_or(rate * baseRoundTrip);
}

Bytes headroomOf(const Mechanisms& mechanisms, const Link& link, const SwitchModel& model)
{
    // The switch counts a packet only once it has looked it up.
    return mechanisms.pfc.headroom.value_or(link.rate * (2 * (linkLatency(link) - timeInFibre(link.distance)) +
                                                         std::max(kPauseReaction, model.spec.latency)) +
                                            mechanisms.packet() * 3);
}

} // namespace planner
