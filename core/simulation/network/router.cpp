#include "simulation/network/router.h"

#include "base/refusal.h"
#include "base/text.h"
#include <algorithm>

namespace planner {

Router::Router(const Topology& topology, const Lanes& lanes, const Mechanisms& mechanisms)
    : m_topology(topology), m_lanes(lanes), m_hashes(mechanisms.hashesPaths()),
      m_lanesAreChannels(lanes.count() == topology.channelCount()), m_steps(topology.switchCount())
{
}

void Router::route(std::span<Streams> batch)
{
    // Any one of the equal paths names the pools that sprayed packets cross.
    walk(batch, m_hashes);
}

void Router::routeToRoot(std::span<Streams> batch)
{
    walk(batch, false);
}

void Router::walk(std::span<Streams> batch, bool hashes)
{
    m_reached.clear();
    m_taken.clear();
    m_walkers.clear();
    for (Streams& streams : batch) {
        streams.hops.clear();
        m_walkers.push_back({&streams, m_topology.uplinkOf(streams.ports.second), m_taken.size()});
        m_taken.insert(m_taken.end(), streams.entropies.size(), &m_topology.uplinkOf(streams.ports.first));
    }
    m_reached.resize(m_taken.size());
    while (!m_walkers.empty()) {
        // A loop without branches, so that no read waits for another.
        std::ranges::transform(m_taken, m_reached.begin(), [](const Arc* arc) { return *arc; });
        std::erase_if(m_walkers, [&](const Walker& walker) {
            Streams& streams = *walker.streams;
            for (const Arc& arc : std::span(m_reached).subspan(walker.first, streams.entropies.size()))
                streams.hops.push_back(laneOf(arc.channel));
            if (chooseArcs(walker, hashes))
                return false;
            const LaneId last = reverseOf(laneOf(walker.last.channel));
            for (size_t stream = 0; stream < streams.entropies.size(); ++stream)
                streams.hops.push_back(last);
            return true;
        });
    }
}

/// Returns false once the streams have their hops as far as the last leaf.
bool Router::chooseArcs(const Walker& walker, bool hashes)
{
    const auto [from, to] = walker.streams->ports;
    const NodeId leaf = walker.last.to;
    if (m_reached[walker.first].to == leaf)
        return false;
    std::vector<Step>& steps = stepsTo(leaf);
    const bool isLast = steps[m_reached[walker.first].to.index].hops == 0;
    if (hashes && isLast) {
        hashLastHop(walker);
        return false;
    }
    for (size_t place = walker.first; const std::uint64_t entropy : walker.streams->entropies) {
        const NodeId at = m_reached[place].to;
        const std::span<const Arc> arcs = isLast ? m_topology.arcsBetween(at, leaf) : onwardFrom(at, steps);
        if (arcs.empty())
            throw Refusal(
                Text::tr("No path leads from %1 to %2.").arg(m_topology.nameOf(from), m_topology.nameOf(to)));
        m_taken[place++] = hashes ? &hashedArc(at, arcs, entropy) : &pinnedArc(at, arcs, to);
    }
    return true;
}

const Arc& Router::pinnedArc(NodeId at, std::span<const Arc> arcs, NodeId to) const
{
    // The destination's port picks the links that touch a leaf, and its leaf those above.
    const NodeId leaf = m_topology.uplinkOf(to).to;
    const bool touchesLeaf = m_topology.switchAt(at).tier == Tier::Leaf || arcs.front().to == leaf;
    return arcs[m_topology.ordinalOf(touchesLeaf ? to : leaf) % countOf(arcs)];
}

std::span<const Arc> Router::nextArcs(NodeId at, NodeId leaf)
{
    std::vector<Step>& steps = stepsTo(leaf);
    return steps[at.index].hops == 0 ? m_topology.arcsBetween(at, leaf) : onwardFrom(at, steps);
}

inline std::vector<Router::Step>& Router::stepsTo(NodeId leaf)
{
    std::vector<Step>& steps = m_steps[m_topology.twinOf(leaf).index];
    if (steps.empty()) {
        const std::vector<int> hops = m_topology.hopsFrom(m_topology.neighboursOf(leaf));
        steps.resize(m_topology.switchCount());
        for (size_t node = 0; node < steps.size(); ++node)
            steps[node].hops = hops[node];
    }
    return steps;
}

inline std::span<const Arc> Router::onwardFrom(NodeId at, std::vector<Step>& steps)
{
    const Step& step = steps[at.index];
    if (!step.arcs && step.hops != Topology::kUnreachable)
        findOnward(at, steps);
    return {step.arcs, static_cast<size_t>(step.count)};
}

void Router::findOnward(NodeId at, std::vector<Step>& steps)
{
    Step& step = steps[at.index];
    const auto leadsOn = [&](const Arc& arc) {
        return m_topology.isSwitch(arc.to) && steps[arc.to.index].hops == step.hops - 1;
    };
    const std::span<const Arc> all = m_topology.arcsFrom(at);
    const auto first = std::find_if(all.begin(), all.end(), leadsOn);
    const auto last = std::find_if_not(first, all.end(), leadsOn);
    std::span<const Arc> onward(first, last);
    if (std::any_of(last, all.end(), leadsOn)) {
        std::copy_if(first, all.end(), std::back_inserter(m_gathered.emplace_back()), leadsOn);
        onward = m_gathered.back();
    }
    step = {onward.data(), countOf(onward), step.hops};
}

/// The leaf's own arcs mirror those to it, and are in the processor's cache for all its streams. Twins mostly have
/// them at the same place, so each step remembers where the leaf's twin has.
void Router::hashLastHop(const Walker& walker)
{
    const NodeId leaf = walker.last.to;
    std::vector<Step>& steps = stepsTo(leaf);
    const NodeId twin = m_topology.twinOf(leaf);
    const std::span<const Arc> all = m_topology.arcsFrom(leaf);
    const Arc* firstOfTwin = m_topology.arcsFrom(twin).data();
    for (size_t place = walker.first; const std::uint64_t entropy : walker.streams->entropies) {
        const NodeId at = m_reached[place++].to;
        Step& step = steps[at.index];
        if (!step.arcs) {
            const std::span<const Arc> ofTwin = m_topology.arcsBetween(twin, at);
            step = {ofTwin.data(), countOf(ofTwin), 0};
        }
        const size_t first = step.arcs - firstOfTwin;
        const size_t end = first + step.count;
        const bool isThere = end <= all.size() && all[first].to == at && all[end - 1].to == at &&
                             (first == 0 || all[first - 1].to != at) && (end == all.size() || all[end].to != at);
        const std::span<const Arc> arcs =
            isThere ? all.subspan(first, step.count) : m_topology.arcsBetween(leaf, at);
        walker.streams->hops.push_back(reverseOf(laneOf(hashedArc(at, arcs, entropy).channel)));
    }
}

} // namespace planner
