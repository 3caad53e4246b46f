#include "report/checks/cluster_checks.h"

#include "base/format.h"
#include "base/text.h"
#include "hardware/drawing/connect.h"
#include "hardware/topology/metrics.h"
#include "hardware/topology/single_points.h"

#include <algorithm>

namespace planner {
namespace {

DeviceSet devicesOfKind(const Drawing& drawing, DeviceKind kind)
{
    DeviceSet found;
    for (const DrawnDevice& device : drawing.devices) {
        if (device.kind == kind)
            found.insert(device.id);
    }
    return found;
}

class WiringChecks : ClusterChecks {
public:
    using ClusterChecks::ClusterChecks;

    void checkReach()
    {
        const std::vector<int>& joined = m_topology.joinedDomains();
        std::vector<int> ports(m_topology.domainCount());
        for (const Port& port : m_topology.blueprint().ports)
            ++ports[port.server.index / m_topology.blueprint().server.serversPerDomain];
        std::vector<int> cutOff;
        std::vector<int> partly;
        int lacking = 0;
        for (int domain = 0; domain < m_topology.domainCount(); ++domain) {
            if (!std::ranges::binary_search(joined, domain)) {
                cutOff.push_back(domain);
            } else if (m_topology.hasFabric() && ports[domain] < portsPerDomain()) {
                partly.push_back(domain);
                lacking += portsPerDomain() - ports[domain];
            }
        }
        // Copies of a model that each fit a server need not reach each other.
        if (!cutOff.empty() && (m_topology.hasFabric() || !m_plan.serves())) {
            const QString gpus = formatCount(1.0 * countOf(cutOff) * m_topology.gpusPerDomain());
            addForDomains({Kind::Unreachable, Severity::Error,
                           Text::tr("%1 GPUs cannot reach the rest: %2.").arg(gpus, nameOf(cutOff)),
                           Text::tr("They count in the price, but the job runs without them. Connect their servers "
                                    "to leaves, and the leaves to spines.")},
                          cutOff, ports[cutOff.front()] == 0);
        }
        std::vector<bool> isDrawn(m_topology.blueprint().outletsPerAdapter);
        for (const Port& port : m_topology.blueprint().ports)
            isDrawn[port.outlet] = true;
        if (const auto plane = std::ranges::find(isDrawn, false); !partly.empty() && plane != isDrawn.end()) {
            Finding& finding = m_findings.emplace_back(
                Finding{Kind::Uncabled, Severity::Warning,
                        Text::tr("Plane %1 is not drawn yet.").arg(plane - isDrawn.begin() + 1),
                        Text::tr("The GPUs have only a part of their speed. Add that plane's own leaves, and "
                                 "connect the servers to them.")});
            for (const int domain : partly)
                finding.devices.insert(m_topology.deviceOfDomain(domain));
        } else if (!partly.empty()) {
            addForDomains(
                {Kind::Uncabled, Severity::Warning,
                 Text::tr("%Ln server port(s) without a cable: %1.", nullptr, lacking).arg(nameOf(partly)),
                 Text::tr("Those GPUs have to share the port of another GPU in their server, which slows down the "
                          "job. Connect the ports.")},
                partly, true);
        }
    }

    void checkOversubscription(Tier tier)
    {
        const TierRatio ratio = oversubscriptionAt(tier, m_topology);
        if (!ratio.overall)
            return;
        const QString where = tier == Tier::Leaf ? Text::tr("the leaves") : Text::tr("the spines");
        if (ratio.worstSwitches.empty()) {
            m_findings.push_back({Kind::Oversubscription, Severity::Note,
                                  Text::tr("There is no oversubscription at %1 (%2 overall).")
                                      .arg(where, formatRatio(*ratio.overall)),
                                  Text::tr("Their uplinks can carry all the traffic of the devices below them.")});
            return;
        }
        const double asked =
            tier == Tier::Leaf ? m_plan.fabric().oversubscription : m_plan.fabric().spineOversubscription;
        const bool isIntended = !m_plan.hardware().drawing && asked > 1;
        Finding& finding = m_findings.emplace_back(Finding{
            Kind::Oversubscription, isIntended ? Severity::Note : Severity::Warning,
            Text::tr("There is oversubscription at %1. It is %2 at %3, and %4 for the tier as a whole.")
                .arg(where, formatRatio(ratio.worst), nameOf(ratio.worstSwitches), formatRatio(*ratio.overall)),
            Text::tr("Those uplinks can carry %1 of what the devices below them can send. If the job needs more, "
                     "add uplinks and the switches that they connect to.")
                .arg(formatPercent(1 / ratio.worst, 0)),
            devicesOf(ratio.worstSwitches)});
        if (isIntended) {
            finding.remedy = Remedy{Text::tr("Use full uplinks (1:1)"), [tier](Plan& plan) {
                                        (tier == Tier::Leaf ? plan.fabric().oversubscription
                                                            : plan.fabric().spineOversubscription) = 1;
                                    }};
        } else if (m_plan.hardware().drawing) {
            const DeviceKind above = tier == Tier::Leaf ? DeviceKind::Spine : DeviceKind::Core;
            finding.remedy = connecting(Text::tr("Add uplinks"), finding.devices, above);
        }
    }

    /// Servers on rails reach each other all the same, by way of NVLink, so no other check sees these.
    void checkUplinks(Tier tier)
    {
        const auto above = static_cast<Tier>(static_cast<int>(tier) + 1);
        std::vector<NodeId> stranded;
        for (NodeId node{0}; node.index < m_topology.switchCount(); ++node.index) {
            const std::span<const Arc> arcs = m_topology.arcsFrom(node);
            const auto leadsOn = [&](const Arc& arc) {
                return m_topology.isSwitch(arc.to) && m_topology.switchAt(arc.to).tier >= tier;
            };
            if (m_topology.switchAt(node).tier == tier && !arcs.empty() && std::ranges::none_of(arcs, leadsOn))
                stranded.push_back(node);
        }
        if (stranded.empty() || m_topology.switchCount(above) == 0)
            return;
        m_findings.push_back({Kind::Uncabled, tier == Tier::Leaf ? Severity::Error : Severity::Warning,
                              Text::tr("These switches have no uplinks: %1.").arg(nameOf(stranded)),
                              Text::tr("Their traffic has to take a detour through other ports, if there is one. "
                                       "Connect them to the tier above, which may need more switches."),
                              devicesOf(stranded),
                              connecting(Text::tr("Add uplinks"), devicesOf(stranded), kindOf(above))});
    }

    void checkSinglePoints()
    {
        const std::vector<NodeId> points = singlePointsOfFailure(m_topology);
        for (const bool atLeaves : {false, true}) {
            std::vector<NodeId> found;
            std::ranges::copy_if(points, std::back_inserter(found), [&](NodeId node) {
                return (m_topology.switchAt(node).tier == Tier::Leaf) == atLeaves;
            });
            if (found.empty())
                continue;
            m_findings.push_back(
                {Kind::SinglePoint, Severity::Warning, Text::tr("Single point of failure: %1.").arg(nameOf(found)),
                 atLeaves ? Text::tr("If such a leaf fails, whole servers are cut off. Use rail-optimized wiring "
                                     "over several leaves, or add a second plane.")
                          : Text::tr("If such a switch fails, servers are cut off and their job stops. Add a "
                                     "second switch beside it, and divide the links between the two."),
                 devicesOf(found)});
            if (m_plan.serves())
                m_findings.back().advice +=
                    u' ' + Text::tr("Copies of the model that do not use the fabric keep running.");
        }
    }

private:
    std::optional<Remedy> reconnecting(const DeviceSet& servers, bool lackPorts) const
    {
        const Drawing& drawing = *m_plan.hardware().drawing;
        if (!m_topology.hasFabric() && drawing.count(DeviceKind::Leaf) > 0)
            return connecting(Text::tr("Connect to the leaves"), devicesOfKind(drawing, DeviceKind::Server),
                              DeviceKind::Leaf);
        if (m_topology.hasFabric() && lackPorts) {
            return drawingRemedy(Text::tr("Plug into free ports"),
                                 [servers](Drawing& edited, const DrawingParts& parts) {
                                     plugLikeNeighbours(edited, servers, parts);
                                 });
        }
        DeviceSet loneLeaves = devicesOfKind(drawing, DeviceKind::Leaf);
        for (const DrawnCable& cable : drawing.cables)
            loneLeaves.erase(cable.lower);
        if (loneLeaves.empty() || drawing.count(DeviceKind::Spine) == 0)
            return std::nullopt;
        return connecting(Text::tr("Connect to the spines"), loneLeaves, DeviceKind::Spine);
    }

    void addForDomains(Finding finding, const std::vector<int>& domains, bool lackPorts)
    {
        for (const int domain : domains)
            finding.devices.insert(m_topology.deviceOfDomain(domain));
        if (m_plan.hardware().drawing)
            finding.remedy = reconnecting(finding.devices, lackPorts);
        m_findings.push_back(std::move(finding));
    }

    /// To the switches of that kind that the devices already reach, or else to all.
    static Remedy connecting(const QString& label, const DeviceSet& devices, DeviceKind kind)
    {
        return drawingRemedy(label, [devices, kind](Drawing& drawing, const DrawingParts& parts) {
            DeviceSet targets;
            for (const DrawnCable& cable : drawing.cables) {
                if (devices.contains(cable.lower) && drawing.find(cable.upper)->kind == kind)
                    targets.insert(cable.upper);
            }
            const DeviceSet all = devicesOfKind(drawing, kind);
            const bool hasPods = kind == DeviceKind::Spine && drawing.count(DeviceKind::Core) > 0;
            for (const DrawnCable& cable :
                 cablesBetween(drawing, devices, hasPods && !targets.empty() ? targets : all, {}, parts))
                drawing.cables.push_back(cable);
        });
    }
};

} // namespace

void checkWiring(const Plan& plan, const Cluster& cluster, std::vector<Finding>& findings)
{
    WiringChecks checks(plan, cluster, findings);
    checks.checkReach();
    for (const Tier tier : {Tier::Leaf, Tier::Spine}) {
        checks.checkUplinks(tier);
        checks.checkOversubscription(tier);
    }
    checks.checkSinglePoints();
}

} // namespace planner
