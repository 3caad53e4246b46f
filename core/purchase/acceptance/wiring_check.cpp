#include "purchase/acceptance/wiring_check.h"

#include "base/arithmetic.h"
#include "base/refusal.h"
#include "base/text.h"
#include "hardware/cost/port_names.h"
#include "hardware/drawing/conversion.h"
#include "purchase/acceptance/device_matching.h"
#include "purchase/topology/cable_list.h"
#include "purchase/topology/hosts.h"
#include "purchase/topology/names.h"
#include "purchase/topology/tiers.h"
#include "study/evaluator.h"
#include "study/figure_table.h"

#include <QSet>
#include <map>
#include <numeric>

namespace planner {
namespace {

QString nameOfServerPort(int port)
{
    return Text::tr("port %1").arg(port + 1);
}

using FabricCable = CabledFabric::Cable;

/// Its cables are the blueprint's links, in order.
CabledFabric plannedFabric(const Plan& plan, const Cluster& cluster)
{
    const Topology& topology = *cluster.topology;
    const Blueprint& blueprint = topology.blueprint();
    const auto ports = portNamesOf(
        *cluster.siteLayout, blueprint,
        planCabling(*cluster.siteLayout, blueprint, plan.hardware().cabling, *plan.catalog), *plan.catalog);
    CabledFabric fabric;
    for (ServerId server{0}; server.index < blueprint.servers; ++server.index)
        fabric.devices.push_back({topology.nameOf(server), 0});
    for (NodeId node{0}; node.index < topology.switchCount(); ++node.index)
        fabric.devices.push_back({topology.nameOf(node), static_cast<int>(topology.switchAt(node).tier) + 1});
    for (size_t index = 0; const Link& link : blueprint.links) {
        const Port* port = topology.isSwitch(link.lower) ? nullptr : &topology.portAt(link.lower);
        fabric.cables.push_back({port ? port->server.index : blueprint.servers + link.lower.index,
                                 blueprint.servers + link.upper.index,
                                 port ? port->adapter * blueprint.outletsPerAdapter + port->outlet : 0,
                                 ports[index][0], ports[index][1]});
        ++index;
    }
    return fabric;
}

/// Hosts without GPUs, such as fabric managers, are no part of the check.
CabledFabric builtFabric(const Survey& survey, const CabledFabric& design, std::vector<std::optional<Rate>>& rates)
{
    QStringList notes;
    std::vector<DeviceUse> uses = usesOf(survey, notes);
    QSet<QString> planned;
    for (const CabledFabric::Device& device : design.devices)
        planned += device.name;
    std::vector<int> order(uses.size());
    std::iota(order.begin(), order.end(), 0);
    for (const int device : order) {
        if (uses[device] == DeviceUse::OtherHost && planned.contains(survey.devices[device].name))
            uses[device] = DeviceUse::Compute;
    }
    const std::vector<int> levels = levelsOf(survey, uses);
    const std::vector<int> ports = hostPortsOf(survey, uses);
    std::ranges::stable_sort(order, naturalLess,
                             [&](int device) -> const QString& { return survey.devices[device].name; });
    CabledFabric fabric;
    std::vector<int> places(uses.size(), -1);
    for (const int device : order) {
        if (uses[device] == DeviceUse::Compute || uses[device] == DeviceUse::Switch) {
            places[device] = countOf(fabric.devices);
            fabric.devices.push_back({survey.devices[device].name, std::min(3, levels[device])});
        }
    }
    for (size_t index = 0; index < survey.links.size(); ++index) {
        const SurveyedLink& link = survey.links[index];
        const bool leadsUp = levels[link.from.device] <= levels[link.to.device];
        const LinkEnd& lower = leadsUp ? link.from : link.to;
        const LinkEnd& upper = leadsUp ? link.to : link.from;
        if (places[lower.device] < 0 || places[upper.device] < 0)
            continue;
        fabric.cables.push_back(
            {places[lower.device], places[upper.device], ports[index], lower.name(), upper.name()});
        rates.push_back(link.rate);
    }
    return fabric;
}

class WiringComparison {
public:
    WiringComparison(const Plan& plan, const Cluster& cluster, const Survey& survey)
        : m_topology(*cluster.topology), m_design(plannedFabric(plan, cluster)),
          m_built(builtFabric(survey, m_design, m_rates)), m_match(matchDevices(m_built, m_design)),
          m_siteNames(m_design.devices.size()), m_partners(m_design.cables.size(), -1),
          m_isPaired(m_built.cables.size())
    {
        for (size_t device = 0; device < m_built.devices.size(); ++device) {
            if (m_match.planned[device] >= 0)
                m_siteNames[m_match.planned[device]] = m_built.devices[device].name;
        }
        const std::vector<int> ports = matchHostPorts(m_built, m_design, m_match);
        for (const FabricCable& cable : m_built.cables) {
            FabricCable& seen = m_seen.emplace_back(cable);
            std::tie(seen.lower, seen.upper) =
                std::pair(m_match.planned[cable.lower], m_match.planned[cable.upper]);
            seen.port = m_built.devices[cable.lower].level == 0 ? ports[cable.port] : 0;
        }
    }

    WiringCheck run()
    {
        const auto lowerEnd = [](const FabricCable& cable) {
            return QString::number(cable.lower) + u' ' + portKey(cable.lowerPort);
        };
        const auto upperEnd = [](const FabricCable& cable) {
            return QString::number(cable.upper) + u' ' + portKey(cable.upperPort);
        };
        const auto lowerDevice = [](const FabricCable& cable) {
            return QString::number(cable.lower) + u' ' + QString::number(cable.port);
        };
        const auto upperDevice = [](const FabricCable& cable) { return QString::number(cable.upper); };
        m_comparesPorts = m_match.isByName && 2 * pair([&](const FabricCable& cable) {
                                                  return lowerEnd(cable) + u' ' + upperEnd(cable);
                                              }) > countOf(m_seen);
        if (!m_comparesPorts)
            pair([&](const FabricCable& cable) { return lowerDevice(cable) + u' ' + upperDevice(cable); });
        const std::vector<int> sound = m_partners;
        if (m_comparesPorts) {
            pair(lowerEnd);
            pair(upperEnd);
        }
        pair(lowerDevice);
        // A cable that has moved to another leaf at its lower end.
        pair([&](const FabricCable& cable) {
            return cable.lower >= 0 && m_design.devices[cable.lower].level > 0 ? upperDevice(cable) : QString();
        });

        WiringCheck check{countOf(m_design.cables),
                          {},
                          m_match.isByName,
                          m_comparesPorts,
                          std::ranges::any_of(m_rates, [](const auto& rate) { return rate.has_value(); })};
        for (int at = 0; at < countOf(m_design.cables); ++at)
            judge(at, sound[at] >= 0, check.faults);
        for (size_t at = 0; at < m_seen.size(); ++at) {
            if (!m_isPaired[at])
                check.faults.push_back({WiringFault::Kind::Extra, foundEnd(at, false), foundEnd(at, true)});
        }
        return check;
    }

    /// The design's devices with the cables that they really have.
    Drawing asBuilt(Drawing drawing) const
    {
        const ServerModel& server = m_topology.blueprint().server;
        std::erase_if(drawing.cables, [&](const DrawnCable& cable) {
            return drawing.find(cable.lower)->kind != DeviceKind::OtherHost;
        });
        for (int at = 0; at < countOf(m_design.cables); ++at) {
            const int partner = m_partners[at];
            if (partner < 0 || m_seen[partner].upper < 0 || m_design.devices[m_seen[partner].upper].level == 0 ||
                m_seen[partner].lower < 0)
                continue;
            const FabricCable& planned = m_design.cables[at];
            const bool isHost = m_design.devices[planned.lower].level == 0;
            const int outlets = m_topology.blueprint().outletsPerAdapter;
            const int port =
                (planned.port % outlets * server.serversPerDomain + planned.lower % server.serversPerDomain) *
                    server.adapters +
                planned.port / outlets;
            const Rate rate = m_topology.link({at}).rate;
            if (const int lower = isHost ? planned.lower : m_seen[partner].lower;
                lower != m_seen[partner].upper &&
                m_design.devices[lower].level <= m_design.devices[m_seen[partner].upper].level)
                drawing.cables.push_back({idOf(lower), idOf(m_seen[partner].upper),
                                          std::min(rate, m_rates[partner].value_or(rate)), isHost ? port : 0});
        }
        return drawing;
    }

private:
    /// Joins the cables that are still open and have one key, other than an empty one. Returns how many.
    template <class KeyOf>
    int pair(const KeyOf& keyOf)
    {
        std::multimap<QString, int> open;
        for (int at = 0; at < countOf(m_partners); ++at) {
            if (m_partners[at] < 0)
                open.emplace(keyOf(m_design.cables[at]), at);
        }
        open.erase(QString());
        int paired = 0;
        for (int at = 0; at < countOf(m_seen); ++at) {
            const QString key = m_isPaired[at] ? QString() : keyOf(m_seen[at]);
            if (const auto same = open.lower_bound(key); same != open.end() && same->first == key) {
                m_partners[same->second] = at;
                m_isPaired[at] = true;
                open.erase(same);
                ++paired;
            }
        }
        return paired;
    }

    DeviceId idOf(int device) const
    {
        const Blueprint& blueprint = m_topology.blueprint();
        return device < 0                   ? DeviceId()
               : device < blueprint.servers ? m_topology.deviceOfDomain(device / blueprint.server.serversPerDomain)
                                            : m_topology.deviceOf({device - blueprint.servers});
    }

    WiringFault::End foundEnd(size_t at, bool isUpper) const
    {
        const FabricCable& cable = m_built.cables[at];
        const int device = isUpper ? cable.upper : cable.lower;
        return {m_built.devices[device].name, isUpper ? cable.upperPort : cable.lowerPort,
                idOf(m_match.planned[device])};
    }

    WiringFault::End wantedEnd(int at, bool isUpper) const
    {
        const FabricCable& cable = m_design.cables[at];
        const int device = isUpper ? cable.upper : cable.lower;
        const QString adapter = m_design.devices[device].level == 0 ? nameOfServerPort(cable.port) : QString();
        return {m_siteNames[device].isEmpty() ? m_design.devices[device].name : m_siteNames[device],
                !m_comparesPorts ? adapter
                : isUpper        ? cable.upperPort
                                 : cable.lowerPort,
                idOf(device)};
    }

    void judge(int at, bool isInPlace, std::vector<WiringFault>& faults) const
    {
        using enum WiringFault::Kind;
        const int partner = m_partners[at];
        if (partner < 0)
            return faults.push_back({Missing, wantedEnd(at, false), {}, wantedEnd(at, true)});
        const FabricCable& planned = m_design.cables[at];
        const bool hasLowerMoved =
            m_seen[partner].lower != planned.lower ||
            (m_comparesPorts && portKey(m_seen[partner].lowerPort) != portKey(planned.lowerPort));
        if (!isInPlace)
            faults.push_back({Misplaced, foundEnd(partner, hasLowerMoved), foundEnd(partner, !hasLowerMoved),
                              wantedEnd(at, !hasLowerMoved)});
        if (const Rate wanted = m_topology.link({at}).rate, rate = m_rates[partner].value_or(wanted);
            rate < wanted * 0.99)
            faults.push_back(
                {Slow, foundEnd(partner, false), foundEnd(partner, true), foundEnd(partner, true), rate, wanted});
    }

    const Topology& m_topology;
    /// For each cable as built.
    std::vector<std::optional<Rate>> m_rates;
    CabledFabric m_design;
    CabledFabric m_built;
    DeviceMatch m_match;
    /// For each of the design's devices.
    std::vector<QString> m_siteNames;
    /// The cables as built, between the design's devices.
    std::vector<FabricCable> m_seen;
    /// For each of the design's cables, the one that was laid for it, or -1.
    std::vector<int> m_partners;
    std::vector<bool> m_isPaired;
    bool m_comparesPorts = false;
};

} // namespace

QString keyOf(WiringFault::Kind kind)
{
    return std::array{"missing", "extra", "misplaced", "slow"}.at(static_cast<size_t>(kind));
}

WiringCheck checkWiring(const Plan& plan, const Survey& survey, Evaluator& evaluator, const CancelToken& cancel)
{
    if (survey.meaning != LinkMeaning::Cable)
        throw Refusal(
            Text::tr("A Slurm topology does not list cables, so it cannot show how the fabric is wired."));
    Plan sound = plan;
    sound.design.faults = {};
    const Cluster cluster = evaluator.build(sound);
    if (!cluster.topology->hasFabric())
        throw Refusal(Text::tr("This design has no fabric."));
    WiringComparison comparison(sound, cluster, survey);
    WiringCheck check = comparison.run();
    check.drawing = plan.hardware().drawing ? plan.hardware().drawing : SharedDrawing(drawingOf(*cluster.topology));
    if (check.faults.empty())
        return check;
    try {
        const auto figuresWith = [&](Drawing drawing) {
            setDrawing(sound, std::move(drawing));
            return evaluator.evaluate(sound, cancel).figures;
        };
        const Figures designed = figuresWith(*check.drawing);
        check.lostShare = std::max(0.0, 1 - figuresWith(comparison.asBuilt(*check.drawing))[figure::kThroughput] /
                                                designed[figure::kThroughput]);
        check.lostValue = cluster.ownership.total() * *check.lostShare;
    } catch (const Refusal& refusal) {
        check.problem = refusal.message();
    }
    return check;
}

} // namespace planner
