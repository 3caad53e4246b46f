#pragma once

#include "simulation/network/lanes.h"

#include <cstdint>

namespace planner {

/// What switches hash: the headers of one stream of a transfer.
constexpr std::uint64_t entropyOf(Seed seed, NodeId from, NodeId to, int transfer, int stream)
{
    return mix(mix(mix(mix(static_cast<std::uint64_t>(seed), from.index), to.index), transfer), stream);
}

inline const Arc& hashedArc(NodeId at, std::span<const Arc> arcs, std::uint64_t entropy)
{
    return arcs[pickBelow(countOf(arcs), mix(entropy, at.index))];
}

/// The streams between two ports.
struct Streams {
    PortPair ports;
    std::vector<std::uint64_t> entropies;
    /// The first lane of each, then the second of each, and so on.
    std::vector<LaneId> hops = {};
};

/// Finds shortest paths in the graph, and picks among equal ones as the fabric's balancing would.
/// It fills its tables as it goes, so it serves one thread.
class Router {
public:
    Router(const Topology& topology, const Lanes& lanes, const Mechanisms& mechanisms);

    /// Fills in the hops. Many streams at once are quicker, since their switches are fetched from memory together.
    void route(std::span<Streams> batch);
    /// The same for paths that a fabric manager lays: all paths to one port merge into a tree.
    void routeToRoot(std::span<Streams> batch);

    /// The first hops of all shortest paths from a switch to another leaf.
    std::span<const Arc> nextArcs(NodeId at, NodeId leaf);
    /// Of those, the one that is pinned for a destination's port.
    const Arc& pinnedArc(NodeId at, std::span<const Arc> arcs, NodeId to) const;

private:
    /// From one switch to the neighbours of a leaf. The arcs are found when they are first needed.
    struct Step {
        const Arc* arcs = nullptr;
        int count = 0;
        int hops = Topology::kUnreachable;
    };

    /// Streams that are still under way, and the place of the first in the batch.
    struct Walker {
        Streams* streams = nullptr;
        /// From their destination to its leaf.
        Arc last;
        size_t first = 0;
    };

    /// They serve the leaf and all its twins.
    std::vector<Step>& stepsTo(NodeId leaf);
    std::span<const Arc> onwardFrom(NodeId at, std::vector<Step>& steps);
    void findOnward(NodeId at, std::vector<Step>& steps);
    LaneId laneOf(ChannelId channel) const
    {
        return m_lanesAreChannels ? LaneId{channel.index} : m_lanes.of(channel);
    }
    void walk(std::span<Streams> batch, bool hashes);
    bool chooseArcs(const Walker& walker, bool hashes);
    void hashLastHop(const Walker& walker);

    const Topology& m_topology;
    const Lanes& m_lanes;
    bool m_hashes;
    bool m_lanesAreChannels;
    std::vector<std::vector<Step>> m_steps;
    /// Where a switch's onward arcs do not lie side by side in the graph.
    std::vector<std::vector<Arc>> m_gathered;
    /// For each stream of a batch, the arc that it took last and the one that it takes next.
    std::vector<Arc> m_reached;
    std::vector<const Arc*> m_taken;
    std::vector<Walker> m_walkers;
};

} // namespace planner
