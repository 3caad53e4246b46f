#pragma once

#include "simulation/network/packet/congestion_control.h"
#include "simulation/network/packet/packet.h"

#include <array>
#include <map>

namespace planner {

/// Where a connection's packets go, in one direction. Kept apart, since every switch reads it.
struct Address {
    NodeId port;
    NodeId leaf;
    ChannelId lastHop;
    /// What switches hash.
    std::uint64_t entropy = 0;
};

/// A sprayed connection's 64 entropy values. It uses again those that came back unmarked, and skips marked ones.
class PathPicker {
public:
    std::uint8_t next()
    {
        if (m_goodCount > 0)
            return m_good.at(--m_goodCount);
        for (;; m_turn = (m_turn + 1) % kValues) {
            const std::uint64_t bit = std::uint64_t{1} << m_turn;
            if ((std::exchange(m_avoided, m_avoided & ~bit) & bit) == 0)
                return std::exchange(m_turn, (m_turn + 1) % kValues);
        }
    }

    void report(std::uint8_t entropy, bool isCongested)
    {
        if (isCongested)
            m_avoided |= std::uint64_t{1} << entropy;
        else if (m_goodCount < m_good.size())
            m_good.at(m_goodCount++) = entropy;
    }

private:
    static constexpr int kValues = 64;

    std::uint64_t m_avoided = 0;
    std::array<std::uint8_t, 6> m_good{};
    std::uint8_t m_goodCount = 0;
    std::uint8_t m_turn = 0;
};

/// One stream of one leg, with the state of both its ends. Amounts are packets.
struct Connection {
    struct Lost {
        int sequence = 0;
        Ticks sentAt{};
    };

    /// Over all transfers.
    int message = 0;
    int packets = 0;
    int lastPayload = 0;
    ChannelId uplink;
    /// For a member of a reduction, the place of its leaf in the tree.
    std::optional<int> reducesAt;

    /// Of its payload.
    std::optional<Rate> limit;
    /// What the way to another hall and back adds to its round trip and its timeout.
    Duration farTrip;
    std::unique_ptr<Throttle> throttle;
    PathPicker paths;
    int next = 0;
    int confirmed = 0;
    int inFlight = 0;
    int credit = 0;
    Ticks sendableAt{};
    Ticks rewoundAt{};
    std::vector<int> toResend;
    /// Dropped, which the sender has yet to find out.
    std::vector<Lost> lost;
    /// Dropped and not yet confirmed, with the first packet that must wait for each.
    std::map<int, int> missing;
    /// Its turn at the port is coming, or its pace is being waited for.
    bool isScheduled = false;
    bool isTimerSet = false;
    /// Its last packet asked for no acknowledgement, so one more may go even if the window has closed.
    bool owesRequest = false;

    std::vector<bool> hasArrived;
    int arrived = 0;
    int expected = 0;
    int unanswered = 0;
    /// The credit that the receiver has still to grant.
    int wanted = 0;
    Ticks lastRequestSentAt{-1};
    std::optional<Ticks> notifiedAt;
    bool hasReportedGap = false;
    bool awaitsGrant = false;
};

} // namespace planner
