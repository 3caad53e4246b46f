// Connections, and their senders.
#include "simulation/network/packet/transport.h"

#include <algorithm>

namespace planner {

Transport::Transport(const Topology& topology, const Mechanisms& mechanisms, EventQueue& events,
                     PacketPool& packets)
    : m_topology(topology), m_mechanisms(mechanisms), m_events(events), m_packets(packets),
      m_roundTrip(baseRoundTrip(topology, mechanisms)), m_payload(static_cast<int>(inBytes(mechanisms.payload))),
      m_header(static_cast<int>(inBytes(mechanisms.header))), m_adapters(topology.blueprint().links.size())
{
}

void Transport::addMessage(int transfer, Duration start)
{
    const Ticks at = ticksOf(start);
    m_messages.push_back({transfer, at, at, at, at, 0});
}

ConnectionId Transport::open(NodeId from, NodeId to, Bytes size, std::uint64_t entropy,
                             std::optional<int> reducesAt)
{
    const ConnectionId id{countOf(m_connections)};
    Connection& connection = m_connections.emplace_back();
    connection.message = countOf(m_messages) - 1;
    connection.packets = static_cast<int>(std::ceil(size / m_mechanisms.payload));
    connection.lastPayload = static_cast<int>(inBytes(size - m_mechanisms.payload * (connection.packets - 1)));
    connection.uplink = m_topology.uplinkOf(from).channel;
    connection.reducesAt = reducesAt;
    connection.limit = m_mechanisms.streamLimit;
    connection.farTrip = 2 * timeInFibre(m_topology.distanceBetween(from, to));
    for (const auto& [port, headers] : {std::pair(to, entropy), {from, mix(entropy, 0)}}) {
        const Arc& uplink = m_topology.uplinkOf(port);
        m_addresses.push_back({port, uplink.to, reverseOf(uplink.channel), headers});
        if (std::unique_ptr<Adapter>& adapter = m_adapters[linkOf(uplink.channel).index]; !adapter) {
            adapter = std::make_unique<Adapter>();
            adapter->rate = m_topology.link(linkOf(uplink.channel)).rate;
        }
    }
    ++m_openStreams;
    ++m_messages.back().openStreams;
    m_packetsToDeliver += connection.packets;
    m_events.add({m_messages.back().start, id.index, 0, Event::Kind::Start});
    return id;
}

void Transport::limit(ConnectionId id, Rate rate)
{
    std::optional<Rate>& limit = m_connections[id.index].limit;
    limit = std::min(rate, limit.value_or(rate));
}

int Transport::firstWindow(const Connection& connection)
{
    const Bytes window =
        adapterAt(connection.uplink).rate * (m_roundTrip + connection.farTrip) * kWindowInRoundTrips;
    return std::max(1, static_cast<int>(window / m_mechanisms.packet()));
}

int Transport::payloadOf(const Connection& connection, int sequence) const
{
    return sequence == connection.packets - 1 ? connection.lastPayload : m_payload;
}

void Transport::start(ConnectionId id)
{
    Connection& connection = m_connections[id.index];
    connection.hasArrived.resize(connection.packets);
    connection.credit = connection.packets;
    if (connection.reducesAt || m_mechanisms.congestionControl == CongestionControl::ReceiverCredits) {
        connection.credit = firstWindow(connection);
        connection.wanted = connection.reducesAt ? 0 : connection.packets - connection.credit;
    }
    connection.throttle = connection.reducesAt ? std::make_unique<Throttle>()
                                               : makeThrottle(m_mechanisms, adapterAt(connection.uplink).rate,
                                                              m_roundTrip + connection.farTrip);
    wake(id);
}

void Transport::handle(const Event& event)
{
    if (event.kind == Event::Kind::Grant)
        return grant({event.subject});
    const ConnectionId id{event.subject};
    Connection& connection = m_connections[id.index];
    if (event.kind == Event::Kind::Start)
        return start(id);
    if (event.kind == Event::Kind::PaceOver) {
        connection.isScheduled = false;
    } else {
        connection.isTimerSet = false;
        resend(connection, LossSignal::Timeout,
               now() - ticksOf(m_mechanisms.timeout + connection.farTrip) + Ticks(1));
        setTimer(id);
    }
    wake(id);
}

bool Transport::isWindowOpen(const Connection& connection) const
{
    return m_mechanisms.packet() * (connection.inFlight + 1) <= connection.throttle->window();
}

bool Transport::maySend(const Connection& connection) const
{
    const int end = connection.missing.empty() ? connection.packets
                                               : std::min(connection.packets, connection.missing.begin()->second);
    return (connection.next < end || !connection.toResend.empty()) && connection.credit > 0 &&
           (connection.owesRequest || isWindowOpen(connection));
}

void Transport::schedule(ConnectionId id)
{
    Connection& connection = m_connections[id.index];
    if (connection.isScheduled || !maySend(connection))
        return;
    connection.isScheduled = true;
    if (connection.sendableAt > now())
        m_events.add({connection.sendableAt, id.index, 0, Event::Kind::PaceOver});
    else
        adapterAt(connection.uplink).turns.push_back(id);
}

void Transport::wake(ConnectionId id)
{
    schedule(id);
    if (const ChannelId uplink = m_connections[id.index].uplink; hasData(uplink))
        m_switching->serve(uplink);
}

bool Transport::hasData(ChannelId uplink) const
{
    return !m_adapters[linkOf(uplink).index]->turns.empty();
}

PacketId Transport::nextData(ChannelId uplink)
{
    for (std::deque<ConnectionId>& turns = adapterAt(uplink).turns; !turns.empty();) {
        const ConnectionId id = turns.front();
        turns.pop_front();
        Connection& connection = m_connections[id.index];
        connection.isScheduled = false;
        if (!maySend(connection))
            continue;

        Packet packet;
        const bool isResent = !connection.toResend.empty();
        packet.sequence = isResent ? connection.toResend.back() : connection.next++;
        if (isResent)
            connection.toResend.pop_back();
        packet.kind = connection.reducesAt ? Packet::Kind::Addend : Packet::Kind::Data;
        packet.connection = connection.reducesAt.value_or(id.index);
        packet.bytes = payloadOf(connection, packet.sequence) + m_header;
        packet.sentAt = packet.queuedAt = std::max(now(), connection.sendableAt);
        if (m_mechanisms.balancing == Balancing::Spray)
            packet.entropy = connection.paths.next();
        ++connection.inFlight;
        --connection.credit;
        ++m_packetsSent;
        packet.asksForAck = isResent || connection.next == connection.packets || !isWindowOpen(connection);
        connection.owesRequest = !packet.asksForAck;
        m_messages[connection.message].lastSent = now() + ticksOf(bytes(packet.bytes) / adapterAt(uplink).rate);

        std::optional<Rate> pace = connection.throttle->pace(durationOf(now()));
        if (const std::optional<Rate> limit = connection.limit)
            pace = std::min(pace.value_or(*limit * 2), *limit / m_mechanisms.payloadShare());
        if (connection.rewoundAt > Ticks()) {
            const Rate line = adapterAt(uplink).rate;
            pace = std::min(pace.value_or(line),
                            line * shareAfterLoss(m_mechanisms, line, m_roundTrip + connection.farTrip,
                                                  durationOf(now() - connection.rewoundAt)));
        }
        if (pace)
            connection.sendableAt = packet.sentAt + ticksOf(bytes(packet.bytes) / *pace);
        schedule(id);
        return m_packets.make(packet);
    }
    return {};
}

Feedback Transport::feedbackOf(const Connection& connection, const Packet& answer) const
{
    return {durationOf(now()),
            durationOf(now() - answer.sentAt),
            microseconds(answer.waitedMicroseconds),
            m_mechanisms.packet() * answer.count,
            m_mechanisms.packet() * connection.inFlight,
            answer.isMarked};
}

void Transport::confirm(Connection& connection, const Packet& answer)
{
    connection.confirmed += answer.count;
    connection.inFlight -= answer.count;
    connection.next = std::max(connection.next, connection.confirmed);
    if (answer.count == 0 || connection.confirmed < connection.packets)
        return;
    Message& message = m_messages[connection.message];
    message.confirmed = now();
    --message.openStreams;
    --m_openStreams;
}

void Transport::takeAnswer(const Packet& answer)
{
    Connection& connection = m_connections[answer.connection];
    if (answer.kind == Packet::Kind::Notification)
        return connection.throttle->onNotification(durationOf(now()));
    if (answer.kind == Packet::Kind::Grant) {
        connection.credit += answer.count;
        return wake({answer.connection});
    }
    confirm(connection, answer);
    if (answer.kind == Packet::Kind::Ack) {
        connection.paths.report(answer.entropy, answer.isMarked);
        connection.throttle->onAck(feedbackOf(connection, answer));
        connection.missing.erase(answer.sequence);
        // Whatever was sent well before a packet that has arrived must be lost.
        if (!connection.lost.empty() && m_mechanisms.resendsSelectively)
            resend(connection, LossSignal::Gap,
                   answer.sentAt - ticksOf(m_roundTrip * m_mechanisms.reorderingTrips()));
    } else if (m_mechanisms.resendsSelectively) {
        connection.paths.report(answer.entropy, answer.isMarked || !answer.wasTrimmedAtLastHop);
        connection.toResend.push_back(answer.sequence);
        --connection.inFlight;
        connection.credit += m_mechanisms.congestionControl == CongestionControl::ReceiverCredits ? 0 : 1;
        connection.throttle->onLoss(LossSignal::Trimmed, feedbackOf(connection, answer));
    } else if (answer.sentAt >= connection.rewoundAt) {
        rewind(connection);
    }
    wake({answer.connection});
}

void Transport::noteLoss(const Packet& packet)
{
    Connection& connection = m_connections[packet.connection];
    if (packet.sentAt < connection.rewoundAt)
        return;
    connection.lost.push_back({packet.sequence, packet.sentAt});
    if (m_mechanisms.waitsForMissing())
        connection.missing.try_emplace(packet.sequence, packet.sequence + firstWindow(connection));
    setTimer({packet.connection});
}

void Transport::setTimer(ConnectionId id)
{
    Connection& connection = m_connections[id.index];
    if (connection.lost.empty() || std::exchange(connection.isTimerSet, true))
        return;
    const Ticks oldest = std::ranges::min(connection.lost, {}, &Connection::Lost::sentAt).sentAt;
    m_events.add({std::max(oldest + ticksOf(m_mechanisms.timeout + connection.farTrip), now()), id.index, 0,
                  Event::Kind::Timeout});
}

void Transport::resend(Connection& connection, LossSignal loss, Ticks sentBefore)
{
    const auto isDue = [&](const Connection::Lost& lost) { return lost.sentAt < sentBefore; };
    if (!m_mechanisms.resendsSelectively) {
        if (std::ranges::any_of(connection.lost, isDue))
            rewind(connection);
        return;
    }
    std::erase_if(connection.lost, [&](const Connection::Lost& lost) {
        if (!isDue(lost))
            return false;
        connection.toResend.push_back(lost.sequence);
        --connection.inFlight;
        ++connection.credit;
        connection.owesRequest = true;
        Packet missing;
        missing.sentAt = lost.sentAt;
        connection.throttle->onLoss(loss, feedbackOf(connection, missing));
        return true;
    });
}

void Transport::rewind(Connection& connection)
{
    connection.throttle->onLoss(LossSignal::Gap, feedbackOf(connection, {}));
    connection.next = connection.confirmed;
    connection.credit = connection.packets;
    connection.inFlight = 0;
    connection.lost.clear();
    connection.rewoundAt = now();
    connection.sendableAt = std::max(connection.sendableAt, now());
}

} // namespace planner
