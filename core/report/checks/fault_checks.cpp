#include "report/checks/cluster_checks.h"

#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"

#include <algorithm>
#include <set>

namespace planner {
namespace {

Remedy repairAll()
{
    return {Text::tr("Repair all faults"), [](Plan& plan) { plan.design.faults = {}; }};
}

class FaultChecks : ClusterChecks {
public:
    using ClusterChecks::ClusterChecks;

    void checkCutOff(const Topology& inService)
    {
        std::vector<int> cutOff;
        std::ranges::set_difference(m_topology.joinedDomains(), inService.joinedDomains(),
                                    std::back_inserter(cutOff));
        if (cutOff.empty())
            return;
        DeviceSet devices;
        for (const int domain : cutOff)
            devices.insert(m_topology.deviceOfDomain(domain));
        m_findings.push_back(
            {Kind::Fault, Severity::Warning,
             Text::tr("The faults cut %1 GPUs off from the rest: %2.")
                 .arg(formatCount(1.0 * countOf(cutOff) * m_topology.gpusPerDomain()), nameOf(cutOff)),
             m_plan.serves() ? Text::tr("Only copies of the model that stay within a server can use them.")
                             : Text::tr("The job runs without them, and MFU counts them as idle."),
             devices, repairAll()});
    }

    void checkSplit(const Damage& damage)
    {
        std::vector<bool> isStruck(m_topology.blueprint().links.size());
        for (const StruckParts& struck : damage.struckParts) {
            for (const LinkId link : struck.links)
                isStruck[link.index] = isStruck[link.index] || struck.kind == FaultKind::Down;
        }
        std::set<NodeId> parted;
        for (LinkId id{0}; id.index < countOf(isStruck); ++id.index) {
            if (const Link& link = damage.inService->link(id); link.isDown() && !isStruck[id.index])
                parted.insert(link.upper);
        }
        if (parted.empty())
            return;
        const std::vector<NodeId> leaves(parted.begin(), parted.end());
        m_findings.push_back({Kind::Fault, Severity::Warning,
                              Text::tr("The faults split the fabric, and leave no path between some leaves: %1.")
                                  .arg(nameOf(leaves)),
                              Text::tr("A server that has adapters on both sides of the split cannot use that "
                                       "plane, because its connections time out."),
                              devicesOf(leaves), repairAll()});
    }

    void checkStrays(const Damage& damage)
    {
        std::vector<Fault> strays;
        for (size_t i = 0; i < m_plan.design.faults.listed.size(); ++i) {
            if (damage.struckParts[i].isEmpty())
                strays.push_back(m_plan.design.faults.listed[i]);
        }
        if (strays.empty())
            return;
        m_findings.push_back({Kind::Fault,
                              Severity::Warning,
                              Text::tr("The fault %1 is on a part that this fabric does not have.")
                                  .arg(nameSome(quoted(describe(strays.front())), strays.size())),
                              Text::tr("It changes nothing until the fabric has that part again."),
                              {},
                              Remedy{Text::tr("Remove"), [strays](Plan& plan) {
                                         std::erase_if(plan.design.faults.listed, [&](const Fault& fault) {
                                             return std::ranges::count(strays, fault) > 0;
                                         });
                                     }}});
    }

    void checkFlaps()
    {
        std::vector<Fault> flaps;
        std::ranges::copy_if(m_plan.design.faults.listed, std::back_inserter(flaps),
                             [](const Fault& fault) { return fault.kind == FaultKind::Flapping; });
        if (flaps.empty())
            return;
        m_findings.push_back({Kind::Fault,
                              Severity::Warning,
                              Text::tr("These links keep dropping out (flapping): %1.")
                                  .arg(nameSome(planner::nameOf(flaps.front().where), flaps.size())),
                              Text::tr("Their traffic stalls each time. That counts as waiting for the network, "
                                       "but it is not shown as a bottleneck."),
                              {},
                              repairAll()});
    }

    void checkSettings(const Topology& inService)
    {
        std::vector<NodeId> reset;
        for (NodeId node{0}; node.index < inService.switchCount(); ++node.index) {
            if (inService.switchAt(node).hasDefaultSettings)
                reset.push_back(node);
        }
        if (reset.empty())
            return;
        const Mechanisms set = mechanismsOf(m_plan.fabric().kind, m_plan.design.tuning);
        const Mechanisms lost = set.atDefaults();
        const bool matters = lost.flowControl != set.flowControl || lost.trims != set.trims ||
                             lost.congestionControl != set.congestionControl;
        m_findings.push_back(
            {Kind::Fault, matters ? Severity::Warning : Severity::Note,
             Text::tr("These switches have lost their settings: %1.").arg(nameOf(reset)),
             matters
                 ? Text::tr("Such a switch drops packets whenever a port is congested, and raises no alarm. "
                            "Without congestion it does no harm.")
                 : Text::tr("That does no harm here, because this fabric does not rely on PFC, ECN or trimming."),
             devicesOf(reset), repairAll()});
    }
};

} // namespace

void checkFaults(const Plan& plan, const Cluster& cluster, std::vector<Finding>& findings)
{
    if (plan.design.faults.isEmpty())
        return;
    FaultChecks checks(plan, cluster, findings);
    try {
        const Damage damage = damageOf(plan.design.faults, plan.design.seed, cluster.topology);
        checks.checkCutOff(*damage.inService);
        checks.checkSplit(damage);
        checks.checkStrays(damage);
        checks.checkFlaps();
        checks.checkSettings(*damage.inService);
    } catch (const Refusal& refusal) {
        findings.push_back({Finding::Kind::Fault,
                            Finding::Severity::Error,
                            refusal.message(),
                            Text::tr("Choose fewer."),
                            {},
                            repairAll()});
    }
}

} // namespace planner
