#pragma once

#include "design/design.h"
#include "topology/blueprint.h"

namespace planner {

/// What keeps a congested queue from growing without end, and so how long it stands.
enum class QueueControl { LinkCredits, EcnMarking, DelayTarget, TailDrop };

/// How a fabric moves packets. A fabric's name only fills these in; nothing reads the name afterwards.
struct Mechanisms {
    Balancing balancing = Balancing::Adaptive;
    /// The separately hashed streams of one connection.
    int streams = 1;
    QueueControl queueControl = QueueControl::LinkCredits;
    Bytes payload;
    Bytes header;
    /// Both hosts together, one way.
    Duration hostLatency;
    /// Limits of a transport that runs on the host's processors: for one stream, and for one GPU.
    std::optional<Rate> streamLimit;
    std::optional<Rate> hostLimit;

    double payloadShare() const { return payload / (payload + header); }
    bool hashesPaths() const { return balancing == Balancing::Ecmp || balancing == Balancing::EnhancedEcmp; }
    /// Packets take any of the equal links, so those fill as one.
    bool poolsLinks() const { return balancing == Balancing::Adaptive || balancing == Balancing::Spray; }
};

Mechanisms mechanismsOf(Fabric fabric, const Tuning& tuning);

/// From the first bit entering a cable to the first bit leaving it, with error correction.
Duration linkLatency(const Link& link);

/// The wait at a switch port whose demand stays above its capacity: just above, and far above.
struct StandingQueue {
    Duration least;
    Duration most;

    /// The more the senders must slow down, the deeper the queue that tells them so.
    Duration at(double demandOverCapacity) const { return least + (most - least) * (1 - 1 / demandOverCapacity); }
};

StandingQueue standingQueue(const Mechanisms& mechanisms, const SwitchModel& model, Rate rate,
                            Duration baseRoundTrip);

} // namespace planner
