#pragma once

#include "base/arithmetic.h"
#include "topology/blueprint.h"

#include <memory>
#include <span>

namespace planner {

struct Graph;

struct Arc {
    NodeId to;
    ChannelId channel;
};

/// A blueprint as a graph. Immutable, and shared between everything that reads it.
class Topology {
public:
    static constexpr int kUnreachable = -1;

    explicit Topology(Blueprint blueprint);

    const Blueprint& blueprint() const { return m_blueprint; }
    const Graph& graph() const { return *m_graph; }
    bool hasFabric() const { return !m_blueprint.switches.empty(); }

    /// Whether its servers are the trays of NVLink racks.
    bool hasTrays() const { return m_blueprint.server.serversPerDomain > 1; }
    int gpuCount() const { return m_blueprint.servers * m_blueprint.server.gpus; }
    int gpusPerDomain() const { return m_blueprint.server.gpus * m_blueprint.server.serversPerDomain; }
    ServerId serverOf(GpuId gpu) const { return {gpu.index / m_blueprint.server.gpus}; }
    int domainOf(GpuId gpu) const { return gpu.index / gpusPerDomain(); }
    /// Invalid where the GPU's adapter has no cable to that plane.
    NodeId portOf(GpuId gpu, int plane) const;

    int switchCount() const { return countOf(m_blueprint.switches); }
    int switchCount(Tier tier) const { return m_tierSizes.at(static_cast<size_t>(tier)); }
    SwitchCounts switchCounts() const { return {m_tierSizes[0], m_tierSizes[1], m_tierSizes[2]}; }
    int tierCount() const;
    int nodeCount() const { return switchCount() + countOf(m_blueprint.ports); }
    int channelCount() const { return 2 * countOf(m_blueprint.links); }
    bool isSwitch(NodeId node) const { return node.index < switchCount(); }
    const Switch& switchAt(NodeId node) const { return m_blueprint.switches[node.index]; }
    const SwitchModel& modelOf(NodeId node) const { return m_blueprint.switchModels[switchAt(node).model]; }
    const Port& portAt(NodeId node) const { return m_blueprint.ports[node.index - switchCount()]; }
    const Link& link(LinkId id) const { return m_blueprint.links[id.index]; }
    NodeId sourceOf(ChannelId channel) const;
    NodeId targetOf(ChannelId channel) const;

    /// Sorted by the node that they lead to.
    std::span<const Arc> arcsFrom(NodeId node) const;
    std::span<const Arc> arcsBetween(NodeId from, NodeId to) const;
    /// A port's cable to its leaf.
    const Arc& uplinkOf(NodeId port) const { return arcsFrom(port).front(); }
    /// For every node, the fewest links to it from any of the sources.
    std::vector<int> hopsFrom(std::span<const NodeId> sources) const;

    /// A switch's place in its tier, or a port's place on its leaf.
    int ordinalOf(NodeId node) const { return m_ordinals[node.index]; }
    /// Leaves and spines that reach each other without a core share a pod. Cores are in none, which is -1.
    int podOf(NodeId node) const { return m_pods[node.index]; }
    /// The switches that a switch has cables to.
    std::vector<NodeId> neighboursOf(NodeId node) const;
    /// Leaves with the same neighbours are equally far from everything else, so one search serves them all.
    /// This is the first leaf with the same neighbours as the given one.
    NodeId twinOf(NodeId leaf) const { return m_twins[leaf.index]; }

    /// As in "Leaf 7" or "Server 12".
    QString nameOf(NodeId node) const;
    QString nameOf(ServerId server) const;

private:
    void buildGraph();
    void numberNodes();
    void findPods();
    void findTwins();

    Blueprint m_blueprint;
    std::shared_ptr<const Graph> m_graph;
    std::array<int, 3> m_tierSizes{};
    std::vector<NodeId> m_portsByAdapter;
    std::vector<int> m_ordinals;
    std::vector<int> m_pods;
    std::vector<NodeId> m_twins;
};

} // namespace planner
