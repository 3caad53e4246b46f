#include "topology/topology.h"

#include "base/text.h"
#include "topology/graph.h"

#include <boost/graph/breadth_first_search.hpp>

#include <algorithm>
#include <map>
#include <numeric>

namespace planner {

Topology::Topology(Blueprint blueprint) : m_blueprint(std::move(blueprint))
{
    buildGraph();
    numberNodes();
    findPods();
    findTwins();
}

void Topology::buildGraph()
{
    // Two passes of a counting sort put the arcs in order of source, then target, then channel.
    std::vector<ChannelId> order(channelCount());
    for (int i = 0; i < channelCount(); ++i)
        order[i] = {i};
    for (const auto end : {&Topology::targetOf, &Topology::sourceOf}) {
        std::vector<int> starts(nodeCount() + 1);
        for (const ChannelId channel : order)
            ++starts[(this->*end)(channel).index + 1];
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        std::vector<ChannelId> sorted(order.size());
        for (const ChannelId channel : order)
            sorted[starts[(this->*end)(channel).index]++] = channel;
        order = std::move(sorted);
    }

    std::vector<std::pair<unsigned, unsigned>> edges;
    std::vector<Arc> arcs;
    edges.reserve(order.size());
    arcs.reserve(order.size());
    for (const ChannelId channel : order) {
        edges.emplace_back(sourceOf(channel).index, targetOf(channel).index);
        arcs.push_back({targetOf(channel), channel});
    }
    m_graph = std::make_shared<const Graph>(
        Graph{Graph::Csr(boost::edges_are_sorted, edges.begin(), edges.end(), arcs.begin(), nodeCount())});
}

void Topology::numberNodes()
{
    m_ordinals.resize(nodeCount());
    for (NodeId node{0}; node.index < switchCount(); ++node.index) {
        m_ordinals[node.index] = m_tierSizes.at(static_cast<size_t>(switchAt(node).tier))++;
        int portsSeen = 0;
        for (const Arc& arc : arcsFrom(node)) {
            if (!isSwitch(arc.to))
                m_ordinals[arc.to.index] = portsSeen++;
        }
    }

    const int adapters = m_blueprint.server.adapters;
    m_portsByAdapter.resize(static_cast<size_t>(m_blueprint.servers) * adapters * m_blueprint.planes);
    for (NodeId node{switchCount()}; node.index < nodeCount(); ++node.index) {
        const Port& port = portAt(node);
        m_portsByAdapter[(port.server.index * adapters + port.adapter) * m_blueprint.planes + port.plane] = node;
    }
}

void Topology::findPods()
{
    const auto isBelowCores = [&](NodeId node) { return isSwitch(node) && switchAt(node).tier != Tier::Core; };
    m_pods.assign(switchCount(), -1);
    int pods = 0;
    for (NodeId start{0}; start.index < switchCount(); ++start.index) {
        if (!isBelowCores(start) || podOf(start) >= 0)
            continue;
        m_pods[start.index] = pods++;
        for (std::vector<NodeId> open{start}; !open.empty();) {
            const NodeId node = open.back();
            open.pop_back();
            for (const Arc& arc : arcsFrom(node)) {
                if (isBelowCores(arc.to) && std::exchange(m_pods[arc.to.index], podOf(start)) < 0)
                    open.push_back(arc.to);
            }
        }
    }
}

void Topology::findTwins()
{
    std::map<std::vector<NodeId>, NodeId> firstWith;
    for (NodeId node{0}; node.index < switchCount(); ++node.index) {
        const std::vector<NodeId> neighbours = neighboursOf(node);
        const bool mayHaveTwins = switchAt(node).tier == Tier::Leaf && !neighbours.empty();
        m_twins.push_back(mayHaveTwins ? firstWith.try_emplace(neighbours, node).first->second : node);
    }
}

NodeId Topology::portOf(GpuId gpu, int plane) const
{
    const ServerModel& server = m_blueprint.server;
    const int adapter = gpu.index % server.gpus * server.adapters / server.gpus;
    return m_portsByAdapter[(serverOf(gpu).index * server.adapters + adapter) * m_blueprint.planes + plane];
}

int Topology::tierCount() const
{
    return static_cast<int>(std::ranges::count_if(m_tierSizes, [](int size) { return size > 0; }));
}

NodeId Topology::sourceOf(ChannelId channel) const
{
    const Link& ends = link(linkOf(channel));
    return directionOf(channel) == Direction::Up ? ends.lower : ends.upper;
}

NodeId Topology::targetOf(ChannelId channel) const
{
    const Link& ends = link(linkOf(channel));
    return directionOf(channel) == Direction::Up ? ends.upper : ends.lower;
}

std::span<const Arc> Topology::arcsFrom(NodeId node) const
{
    const Graph::Csr& csr = m_graph->csr;
    const auto vertex = static_cast<unsigned>(node.index);
    const unsigned degree = out_degree(vertex, csr);
    if (degree == 0)
        return {};
    return {&csr[*out_edges(vertex, csr).first], degree};
}

std::span<const Arc> Topology::arcsBetween(NodeId from, NodeId to) const
{
    const std::span<const Arc> arcs = arcsFrom(from);
    const auto [first, last] =
        std::equal_range(arcs.begin(), arcs.end(), Arc{to, {}}, [](Arc a, Arc b) { return a.to < b.to; });
    return {first, last};
}

std::vector<int> Topology::hopsFrom(std::span<const NodeId> sources) const
{
    std::vector<int> hops(nodeCount(), kUnreachable);
    std::vector<unsigned> starts;
    for (const NodeId source : sources) {
        hops[source.index] = 0;
        starts.push_back(source.index);
    }
    std::vector<boost::default_color_type> colours(nodeCount(), boost::white_color);
    boost::queue<unsigned> queue;
    boost::breadth_first_visit(m_graph->csr, starts.begin(), starts.end(), queue,
                               boost::make_bfs_visitor(boost::record_distances(hops.data(), boost::on_tree_edge())),
                               colours.data());
    return hops;
}

std::vector<NodeId> Topology::neighboursOf(NodeId node) const
{
    std::vector<NodeId> neighbours;
    for (const Arc& arc : arcsFrom(node)) {
        if (isSwitch(arc.to) && (neighbours.empty() || neighbours.back() != arc.to))
            neighbours.push_back(arc.to);
    }
    return neighbours;
}

QString Topology::nameOf(ServerId server) const
{
    return (hasTrays() ? Text::tr("Tray %1") : Text::tr("Server %1")).arg(server.index + 1);
}

QString Topology::nameOf(NodeId node) const
{
    if (!isSwitch(node))
        return nameOf(portAt(node).server);
    const std::array names{Text::tr("Leaf %1"), Text::tr("Spine %1"), Text::tr("Core %1")};
    return names.at(static_cast<size_t>(switchAt(node).tier)).arg(ordinalOf(node) + 1);
}

} // namespace planner
