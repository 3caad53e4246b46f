#include "report/checks/cluster_checks.h"

#include "base/format.h"
#include "base/text.h"
#include "design/catalog/catalog.h"
#include "report/decision/miss_text.h"

#include <algorithm>
#include <cmath>

namespace planner {
namespace {

class SiteChecks : ClusterChecks {
public:
    using ClusterChecks::ClusterChecks;

    void checkUnplugged()
    {
        const Unplugged& unplugged = m_cluster.siteLayout->unplugged;
        if (unplugged.managerLinks > 0) {
            m_findings.push_back(
                {Kind::ManagerPorts,
                 Severity::Warning,
                 Text::tr("The switches have no free port for %Ln link(s) to the network's management servers.",
                          nullptr, unplugged.managerLinks),
                 Text::tr("Leave out one GPU server, as NVIDIA's designs do, or run the subnet manager on a server "
                          "or a switch."),
                 {m_topology.deviceOfDomain(m_topology.domainCount() - 1)},
                 givingUpServer()});
        }
        if (unplugged.storageLinks > 0) {
            m_findings.push_back(
                {Kind::StoragePorts,
                 Severity::Error,
                 Text::tr("No port is left for %Ln storage link(s).", nullptr, unplugged.storageLinks),
                 Text::tr("Add leaves to the compute fabric, or give storage its own network."),
                 {},
                 Remedy{Text::tr("Separate the storage"),
                        [](Plan& plan) { plan.hardware().sideNetworks.storage = Separation::OwnNetwork; }}});
        }
    }

    void checkGrowth()
    {
        if (!m_topology.hasFabric() || m_cluster.expansion)
            return;
        const SiteLayout& siteLayout = *m_cluster.siteLayout;
        std::vector<PortLoad> loads(siteLayout.equipment.size());
        for (const Wire& wire : siteLayout.wires) {
            if (wire.network == Network::Compute && !wire.toManagerPort) {
                loads[wire.upper.index].add(wire.rate);
                loads[wire.lower.index].add(wire.rate);
            }
        }
        int freePorts = 0;
        // The full leaves, and those with room.
        std::array<std::vector<NodeId>, 2> leaves;
        for (NodeId node{0}; node.index < m_topology.switchCount(); ++node.index) {
            if (m_topology.switchAt(node).tier != Tier::Leaf)
                continue;
            const int room = loads[m_topology.blueprint().servers + node.index].roomOn(m_topology.modelOf(node),
                                                                                       m_plan.fabric().linkRate());
            freePorts += room;
            leaves.at(room > 0 ? 1 : 0).push_back(node);
        }
        const int gpus = freePorts / portsPerDomain() * m_topology.gpusPerDomain();
        m_findings.push_back(
            {Kind::Growth, Severity::Note,
             gpus > 0 ? Text::tr("The leaf switches have %1 free ports, which is enough for up to %2 more GPUs.")
                            .arg(formatCount(freePorts), formatCount(gpus))
             : freePorts > 0 ? Text::tr("There is no room to grow. One more server needs %1 ports, and the leaf "
                                        "switches have %2 free.")
                                   .arg(formatCount(portsPerDomain()), formatCount(freePorts))
                             : Text::tr("No port is left for growth, or for a spare server."),
             gpus > 0 ? Text::tr("Using those ports may raise the oversubscription, unless you also add uplinks.")
             : m_plan.hardware().drawing
                 ? Text::tr("The next server needs new leaves. Add them now, if the cluster is to grow.")
                 : Text::tr("The next server needs new leaves. Plan for that under Growth, on the Cost page."),
             devicesOf(leaves.at(gpus > 0 ? 1 : 0))});
    }

    void checkRacks()
    {
        const SiteLayout& siteLayout = *m_cluster.siteLayout;
        const auto hottest = std::ranges::max_element(
            siteLayout.racks, {}, [](const Rack& rack) { return std::pair(rack.holdsServers, rack.power); });
        if (hottest == siteLayout.racks.end() || hottest->power <= siteLayout.rackPower)
            return;
        constexpr double kStep = 5;
        constexpr Power kMostOffered = kilowatts(1000);
        Finding& finding = m_findings.emplace_back(Finding{
            Kind::RackPower, Severity::Warning,
            Text::tr("Rack %1 draws up to %2, but the hall supplies only %3.")
                .arg(planner::nameOf(*hottest), formatPower(hottest->power), formatPower(siteLayout.rackPower)),
            Text::tr("Its equipment cannot be split over several racks. Ask the site for more power and cooling "
                     "per rack.")});
        if (const Power needed = kilowatts(std::floor(inKilowatts(hottest->power) / kStep + 1) * kStep);
            needed <= kMostOffered)
            finding.remedy = Remedy{Text::tr("Plan for %1").arg(formatPower(needed)),
                                    [needed](Plan& plan) { plan.need.site.rackPower = needed; }};
    }

    /// A rack of the first purchase that draws too much has its own finding.
    void checkHall()
    {
        for (const Miss& miss : siteMissesOf(m_cluster, m_plan.need.site, m_plan.need.limits)) {
            if (miss.kind != Miss::Kind::RackPower || miss.isAfterGrowth)
                m_findings.push_back(
                    {Kind::Hall, Severity::Warning, describe(miss),
                     Text::tr("Choose fewer GPUs or another server, or ask the site what it can add.")});
        }
    }

    /// Where no count of ports has said so already.
    void checkCages()
    {
        std::vector<NodeId> switches;
        for (const EquipmentId id : m_cluster.bill.shortOfCages) {
            if (m_cluster.siteLayout->at(id).network == Network::Compute)
                switches.push_back({id.index - m_topology.blueprint().servers});
        }
        if (!switches.empty() && std::ranges::count(m_findings, Kind::Ports, &Finding::kind) == 0) {
            m_findings.push_back(
                {Kind::Ports, Severity::Error,
                 Text::tr("There are too few cages for the optics in %1.").arg(nameOf(switches)),
                 Text::tr("A cage carries only half as many links when it connects to parts of an older "
                          "generation. Choose a switch of that generation, or remove links."),
                 devicesOf(switches)});
        }
    }

    void checkPrices()
    {
        QStringList unpriced;
        for (const BillLine& line : m_cluster.bill.lines) {
            if (line.pricedBy.isEmpty()) {
                m_findings.push_back({Kind::Speed, Severity::Error,
                                      Text::tr("The catalogue has no part for this: %1.").arg(line.part),
                                      Text::tr("The totals leave it out. Choose another switch or speed, or add "
                                               "the part on the Cost page.")});
            } else if (!line.unit && !unpriced.contains(line.pricedBy)) {
                unpriced += line.pricedBy;
            }
        }
        for (const CostItem& item : m_cluster.ownership.items) {
            if (!item.amount && item.ofParts.empty())
                unpriced += item.name;
        }
        if (!unpriced.isEmpty()) {
            m_findings.push_back({Kind::MissingPrice, Severity::Warning,
                                  Text::tr("The price is missing for %1.").arg(unpriced.join(", ")),
                                  Text::tr("The totals leave it out. Enter it on the Cost page.")});
        }
    }

private:
    Remedy givingUpServer() const
    {
        const QString label =
            m_topology.hasTrays() ? Text::tr("Leave out one rack") : Text::tr("Leave out one server");
        if (m_plan.hardware().drawing) {
            return drawingRemedy(label,
                                 [last = m_topology.deviceOfDomain(m_topology.domainCount() - 1)](
                                     Drawing& drawing, const DrawingParts&) { removeDevices(drawing, {last}); });
        }
        const int gpus = m_topology.gpuCount() - m_plan.server().gpus;
        return {label, [gpus](Plan& plan) { plan.group().gpus = gpus; }};
    }
};

} // namespace

void checkSite(const Plan& plan, const Cluster& cluster, std::vector<Finding>& findings)
{
    SiteChecks checks(plan, cluster, findings);
    // A cloud's hall is its own affair.
    if (!plan.isRented()) {
        checks.checkUnplugged();
        checks.checkGrowth();
        checks.checkRacks();
    }
    checks.checkHall();
    checks.checkCages();
    checks.checkPrices();
}

} // namespace planner
