#include "study/growth.h"

#include "base/refusal.h"
#include "study/evaluator.h"

#include <algorithm>
#include <map>

namespace planner {
namespace {

/// A device by its place, which stays the same as the fabric grows: its tier or -1 for a server's port, its plane,
/// its hall, and its rank among its like.
using DevicePlace = std::array<int, 4>;

std::vector<std::pair<DevicePlace, DevicePlace>> linksOf(const Cluster& cluster)
{
    const Topology& topology = *cluster.topology;
    const Blueprint& blueprint = topology.blueprint();
    std::map<DevicePlace, int> counts;
    std::vector<DevicePlace> places;
    places.reserve(topology.nodeCount());
    for (NodeId node{0}; node.index < topology.nodeCount(); ++node.index) {
        DevicePlace place =
            topology.isSwitch(node)
                ? DevicePlace{static_cast<int>(topology.switchAt(node).tier), topology.planeOf(node),
                              cluster.siteLayout->equipment[blueprint.servers + node.index].hall, 0}
                : DevicePlace{-1, topology.planeOf(node), blueprint.hallOf(topology.portAt(node).server), 0};
        const int rank = counts[place]++;
        place.back() = rank;
        places.push_back(place);
    }
    std::vector<std::pair<DevicePlace, DevicePlace>> links(blueprint.links.size());
    std::ranges::transform(blueprint.links, links.begin(), [&](const Link& link) {
        return std::pair(places[link.lower.index], places[link.upper.index]);
    });
    std::ranges::sort(links);
    return links;
}

int linksMovedBetween(const Cluster& before, const Cluster& after)
{
    std::vector<std::pair<DevicePlace, DevicePlace>> gone;
    std::ranges::set_difference(linksOf(before), linksOf(after), std::back_inserter(gone));
    return countOf(gone);
}

int freePortsOf(const Topology& topology)
{
    int ports = 0;
    for (NodeId node{0}; node.index < topology.switchCount(); ++node.index)
        ports += std::max(0, topology.modelOf(node).ports - countOf(topology.arcsFrom(node)));
    return ports;
}

/// Lines with the same key can stand in for each other. A link that stays keeps its modules and its fibre, whatever
/// the longer links of the final fabric need.
std::tuple<Network, PartKind, QString> useOf(const BillLine& line, const Catalog& catalog)
{
    const auto module = std::ranges::find(catalog.transceivers(), line.part, &TransceiverSpec::name);
    const QString key = module != catalog.transceivers().end()
                            ? QString::number(inGbps(module->rate)) + (module->twinPort ? " twin" : "")
                        : catalog.kindOf(line.part) == u"fibre" ? QStringLiteral("fibre")
                                                                : line.part;
    return {line.network, line.kind, key};
}

/// What is left of a bill once the other's parts have stood in for its cheapest.
BillOfMaterials beyond(BillOfMaterials bill, const BillOfMaterials& other, const Catalog& catalog)
{
    std::map<std::tuple<Network, PartKind, QString>, int> stock;
    for (const BillLine& line : other.lines)
        stock[useOf(line, catalog)] += line.quantity;
    std::vector<BillLine*> cheapestFirst(bill.lines.size());
    std::ranges::transform(bill.lines, cheapestFirst.begin(), [](BillLine& line) { return &line; });
    std::ranges::stable_sort(cheapestFirst, {},
                             [](const BillLine* line) { return line->unit.value_or(Price()).amount; });
    // A line is first met by the very same parts, and only then by their like.
    for (const bool needsSameUse : {true, false}) {
        for (BillLine* line : cheapestFirst) {
            int& left = stock[useOf(*line, catalog)];
            const auto same = std::ranges::find_if(other.lines, [&](const BillLine& one) {
                return one.network == line->network && one.part == line->part && one.use == line->use;
            });
            const int used = std::min({left, line->quantity,
                                       !needsSameUse               ? left
                                       : same == other.lines.end() ? 0
                                                                   : same->quantity});
            left -= used;
            line->quantity -= used;
        }
    }
    std::erase_if(bill.lines, [](const BillLine& line) { return line.quantity == 0; });
    return bill;
}

/// A fibre that has been laid is seldom pulled out whole, so a link that moves gets a new one.
BillOfMaterials withoutMovedFibres(BillOfMaterials bill, int moved, const Catalog& catalog)
{
    for (auto line = bill.lines.rbegin(); line != bill.lines.rend(); ++line) {
        if (line->network != Network::Compute || catalog.kindOf(line->part) != u"fibre")
            continue;
        const int pulled = std::min(moved, line->quantity);
        line->quantity -= pulled;
        moved -= pulled;
    }
    return bill;
}

/// Of the compute fabric, in cables with their ends on.
int linksInCables(const BillOfMaterials& bill, const Catalog& catalog)
{
    int links = 0;
    for (const BillLine& line : bill.lines) {
        const auto cable = std::ranges::find(catalog.cables(), line.part, &CableSpec::name);
        if (line.network == Network::Compute && line.kind != PartKind::Spares && cable != catalog.cables().end())
            links += line.quantity * (cable->twinPort ? 2 : 1);
    }
    return links;
}

Plan withServer(Plan plan, const QString& server)
{
    const Hardware before = plan.hardware();
    plan.group().server = server;
    if (server != before.group().server)
        plan.group().adapter.clear();
    refit(plan, before);
    return plan;
}

/// Empty where the later servers would need other switches or links than the first have.
std::optional<Cluster> standInFor(const Plan& later, const Cluster& first,
                                  const std::function<Cluster(const Plan&)>& build)
{
    try {
        Cluster cluster = build(later);
        const Blueprint& theirs = cluster.topology->blueprint();
        const Blueprint& ours = first.topology->blueprint();
        const bool isAlike =
            theirs.switchModels == ours.switchModels && theirs.switches.size() == ours.switches.size() &&
            theirs.links.size() == ours.links.size() && theirs.outletsPerAdapter == ours.outletsPerAdapter;
        return isAlike && std::ranges::none_of(cluster.bill.lines, &QString::isEmpty, &BillLine::pricedBy)
                   ? std::optional(std::move(cluster))
                   : std::nullopt;
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

} // namespace

bool grows(const Plan& plan)
{
    const int each = plan.server().gpus;
    return plan.need.growth.gpus > ceilDiv(plan.group().gpus, each) * each;
}

Expansion expansionOf(const Plan& plan, const Cluster& first, const std::function<Cluster(const Plan&)>& build)
{
    const Catalog& catalog = *plan.catalog;
    const Blueprint& blueprint = first.topology->blueprint();
    const QString& server = plan.design.growth.server;
    const bool isSameServer = server.isEmpty() || server == plan.group().server;
    Plan later = withServer(plan, isSameServer ? plan.group().server : server);
    // The switches stay those of the first purchase, unless they cannot join so many.
    Plan pinned = later;
    if (!blueprint.switchModels.empty() && !plan.fabric().switchPorts)
        pinned.fabric().switchPart = blueprint.switchModels.front().spec.name;
    const std::optional<Cluster> before = plan.hardware().drawing ? std::nullopt
                                          : isSameServer          ? std::optional(first)
                                                                  : standInFor(pinned, first, build);
    const int wanted = plan.need.growth.gpus.value_or(0);
    const auto buildWith = [&](Plan sized, int gpus) {
        sized.need.growth = {};
        sized.group().gpus = gpus;
        sized.fabric().tiers.reset();
        return build(sized);
    };
    Expansion expansion;
    expansion.month = plan.need.growth.month;
    expansion.freePortsBefore = freePortsOf(*first.topology);
    expansion.hasOwnFabric = !before;
    Cluster after;
    if (before) {
        try {
            after = buildWith(pinned, wanted);
        } catch (const Refusal&) {
            after = buildWith(later, wanted);
        }
        expansion.movedLinks = linksMovedBetween(*before, after);
        const BillOfMaterials kept = withoutMovedFibres(before->bill, expansion.movedLinks, catalog);
        expansion.bought = beyond(after.bill, kept, catalog);
        expansion.discarded = beyond(before->bill, beyond(after.bill, expansion.bought, catalog), catalog);
        expansion.movedLinks = std::max(expansion.movedLinks, linksInCables(expansion.discarded, catalog));
    } else {
        later.hardware().drawing = {};
        later.group().adapters.reset();
        later.design.failurePolicy.spareServers = 0;
        later.fabric() = {};
        later.fabric().kind = plan.fabric().kind;
        later.fabric().maker = plan.fabric().maker;
        later.fabric().ratePerNic = isSameServer ? plan.fabric().ratePerNic : later.server().adapterRate;
        refit(later, Hardware(later.hardware()));
        after = buildWith(later, wanted - first.topology->gpuCount());
        expansion.bought = after.bill;
    }
    const Topology& grown = *after.topology;
    const SwitchCounts had = before ? before->topology->switchCounts() : SwitchCounts();
    const SwitchCounts has = grown.switchCounts();
    expansion.gpus = first.topology->gpuCount() + grown.gpuCount() - (before ? before->topology->gpuCount() : 0);
    expansion.addedServers = grown.blueprint().servers - (before ? before->topology->blueprint().servers : 0);
    expansion.addedSwitches = {std::max(0, has.leaves - had.leaves), std::max(0, has.spines - had.spines),
                               std::max(0, has.cores - had.cores)};
    expansion.mostPower =
        first.ownership.mostPower + after.ownership.mostPower - (before ? before->ownership.mostPower : Power());
    expansion.monthly = (before ? before->ownership.monthly : MonthlyCosts()).addedBy(after.ownership.monthly);
    expansion.hottestRack = after.siteLayout->hottestRack();
    expansion.needsLiquid = after.siteLayout->needsLiquid();
    return expansion;
}

} // namespace planner
