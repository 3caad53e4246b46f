#include "topology/clos_generator.h"

#include "base/arithmetic.h"

#include <algorithm>

namespace planner {
namespace {

// The fibres that the DGX SuperPOD design lists, and a run between halls for the cores.
constexpr Length kWithinPod = metres(30);
constexpr Length kBetweenPods = metres(100);

struct Pod {
    int leaves = 0;
    int spines = 0;
};

/// The switches of one plane.
struct PlaneSize {
    int leaves = 0;
    int spines = 0;
    int cores = 0;
    std::vector<Pod> pods;
};

/// Equal bundles need a spine count that divides a leaf's uplinks. Where the next divisor is far off
/// (43 uplinks have none), bundles that differ by one link are the lesser evil.
int spinesFor(int leaves, int uplinks, int spinePorts)
{
    const int fewest = ceilDiv(leaves * uplinks, spinePorts);
    for (int spines = fewest; spines <= 2 * fewest; ++spines) {
        if (uplinks % spines == 0)
            return spines;
    }
    return fewest;
}

PlaneSize sizePlane(const ClosPlan& plan)
{
    const int ports = plan.switchModel.ports;
    PlaneSize size;
    size.leaves = ceilDiv(plan.servers * plan.server.adapters, plan.down);
    if (plan.tiers == 2)
        size.pods = {{size.leaves, spinesFor(size.leaves, plan.up, ports)}};
    if (plan.tiers == 3) {
        // Cores serve nothing with fewer than two pods.
        const int perPod = std::min(ports / 2, ceilDiv(size.leaves, 2));
        for (int left = size.leaves; left > 0; left -= perPod) {
            const int leaves = std::min(left, perPod);
            size.pods.push_back({leaves, ceilDiv(leaves * plan.up, ports / 2)});
        }
        size.cores = ceilDiv(size.leaves * plan.up, ports);
    }
    for (const Pod& pod : size.pods)
        size.spines += pod.spines;
    return size;
}

/// Which of a plane's leaves an adapter plugs into.
int leafFor(const ClosPlan& plan, int server, int adapter)
{
    const int rails = plan.server.adapters;
    if (plan.wiring == Wiring::TopOfRack)
        return (server * rails + adapter) / plan.down;

    // A full group has one leaf for each rail. A short last one shares leaves between rails, and splits a
    // rail only where whole rails would take an extra leaf.
    const int group = server / plan.down;
    const int members = std::min(plan.down, plan.servers - group * plan.down);
    const int railsPerLeaf = plan.down / members;
    const bool wholeRailsFit = ceilDiv(rails, railsPerLeaf) == ceilDiv(members * rails, plan.down);
    return group * rails +
           (wholeRailsFit ? adapter / railsPerLeaf : (adapter * members + server % plan.down) / plan.down);
}

class PlaneWiring {
public:
    PlaneWiring(const ClosPlan& plan, const PlaneSize& size, Blueprint& blueprint)
        : m_plan(plan), m_size(size), m_blueprint(blueprint), m_firstLeaf(countOf(blueprint.switches))
    {
    }

    void build(int plane)
    {
        std::vector<Switch>& switches = m_blueprint.switches;
        switches.insert(switches.end(), m_size.leaves, {Tier::Leaf, plane, 0});
        switches.insert(switches.end(), m_size.spines, {Tier::Spine, plane, 0});
        switches.insert(switches.end(), m_size.cores, {Tier::Core, plane, 0});
        wireServers(plane);
        wirePods();
        wireCores();
    }

private:
    /// A spine's uplink, and how far along its pod's uplinks it lies.
    struct Riser {
        double position = 0;
        NodeId spine;
    };

    void wireServers(int plane)
    {
        const int firstPort = m_plan.planes * (m_size.leaves + m_size.spines + m_size.cores);
        for (int server = 0; server < m_plan.servers; ++server) {
            for (int adapter = 0; adapter < m_plan.server.adapters; ++adapter) {
                const NodeId port{firstPort + countOf(m_blueprint.ports)};
                m_blueprint.ports.push_back({{server}, adapter, plane});
                connect(port, {m_firstLeaf + leafFor(m_plan, server, adapter)}, kWithinPod);
            }
        }
    }

    void wirePods()
    {
        int firstLeaf = m_firstLeaf;
        int firstSpine = m_firstLeaf + m_size.leaves;
        for (const Pod& pod : m_size.pods) {
            const int links = pod.leaves * m_plan.up;
            for (int i = 0; i < links; ++i)
                connect({firstLeaf + i / m_plan.up}, {firstSpine + i % pod.spines}, kWithinPod);
            // Every spine gets as many links up as it has down.
            for (int spine = 0, placed = 0; spine < pod.spines; ++spine) {
                for (int i = spine; i < links; i += pod.spines)
                    m_risers.push_back({(placed++ + 0.5) / links, {firstSpine + spine}});
            }
            firstLeaf += pod.leaves;
            firstSpine += pod.spines;
        }
    }

    /// Dealing the uplinks out by position joins the same spine of every pod to the same cores, and
    /// spreads a short pod over all of them.
    void wireCores()
    {
        if (m_size.cores == 0)
            return;
        std::ranges::stable_sort(m_risers, {}, &Riser::position);
        const int firstCore = m_firstLeaf + m_size.leaves + m_size.spines;
        for (size_t i = 0; i < m_risers.size(); ++i)
            connect(m_risers[i].spine, {firstCore + static_cast<int>(i * m_size.cores / m_risers.size())},
                    kBetweenPods);
    }

    void connect(NodeId lower, NodeId upper, Length length)
    {
        m_blueprint.links.push_back({lower, upper, m_plan.linkRate, length});
    }

    const ClosPlan& m_plan;
    const PlaneSize& m_size;
    Blueprint& m_blueprint;
    int m_firstLeaf;
    std::vector<Riser> m_risers;
};

} // namespace

SwitchCounts countSwitches(const ClosPlan& plan)
{
    const PlaneSize size = plan.tiers == 0 ? PlaneSize() : sizePlane(plan);
    return {size.leaves * plan.planes, size.spines * plan.planes, size.cores * plan.planes};
}

Blueprint generateClos(const ClosPlan& plan)
{
    Blueprint blueprint;
    blueprint.fabric = plan.fabric;
    blueprint.server = plan.server;
    blueprint.servers = plan.servers;
    blueprint.planes = plan.planes;
    if (plan.tiers == 0)
        return blueprint;
    blueprint.switchModels = {plan.switchModel};
    const PlaneSize size = sizePlane(plan);
    for (int plane = 0; plane < plan.planes; ++plane)
        PlaneWiring(plan, size, blueprint).build(plane);
    return blueprint;
}

} // namespace planner
