#include "purchase/quotes/demand.h"

#include "base/arithmetic.h"
#include "design/catalog/catalog.h"
#include "hardware/cost/adapters.h"
#include "hardware/cost/link_parts.h"
#include "purchase/quotes/words.h"
#include "study/evaluator.h"

#include <algorithm>

namespace planner {
namespace {

Length longestLinkOf(const Cluster& cluster)
{
    Length longest;
    for (size_t link = 0; link < cluster.topology->blueprint().links.size(); ++link)
        longest = std::max(longest, cluster.siteLayout->wires[link].length);
    return longest;
}

} // namespace

FabricDemand demandOf(const Cluster& cluster, const Catalog& catalog)
{
    const Blueprint& blueprint = cluster.topology->blueprint();
    FabricDemand demand;
    demand.gpus = cluster.topology->gpuCount();
    demand.gpusPerServer = cluster.topology->gpusPerDomain();
    demand.chip = chipOf(blueprint.server.gpu.name);
    if (blueprint.switches.empty() || blueprint.links.empty())
        return demand;
    const AdapterChoice adapters = chooseAdapters(blueprint, catalog);
    const LinkKind kind = serverLinkOf(blueprint, adapters);
    demand.fabric = blueprint.fabric;
    demand.linkRate = kind.rate;
    demand.switches = countOf(blueprint.switches);
    for (const Link& link : blueprint.links)
        ++(link.lower.index < demand.switches ? demand.switchLinks : demand.serverLinks);
    for (const Switch& each : blueprint.switches) {
        const int ports = blueprint.switchModels[each.model].ports;
        demand.freePorts += ports;
        if (std::ranges::count(demand.switchPorts, ports) == 0)
            demand.switchPorts.push_back(ports);
    }
    demand.freePorts -= demand.links() + demand.switchLinks;
    demand.buysAdapters = adapters.isBoughtApart;
    demand.adapters = blueprint.servers * (adapters.isBoughtApart ? adapters.quantity : blueprint.server.adapters);
    demand.linksPerServerCage = kind.cages[0].links;
    demand.linksPerSwitchCage = kind.cages[1].links;
    demand.serverCages = adapters.isBoughtApart ? Forms() : kind.cages[0].forms;
    demand.serverLaneRate = adapters.isBoughtApart ? Rate() : kind.cages[0].rate / kind.cages[0].lanes;
    demand.longestLink = longestLinkOf(cluster);
    demand.fibresPerLink =
        LinkParts(catalog, blueprint).opticsFor(kind, demand.longestLink).value_or(Optics()).fibresPerLink;
    return demand;
}

ReferencePrices referencePricesOf(const Cluster& cluster, const Catalog& catalog)
{
    const Blueprint& blueprint = cluster.topology->blueprint();
    ReferencePrices prices;
    if (blueprint.switches.empty() || blueprint.links.empty())
        return prices;
    const auto add = [&](Goods goods, const std::optional<Price>& price, double factor) {
        if (price)
            prices.try_emplace(goods, price->amount * factor);
    };
    for (const BillLine& line : cluster.bill.lines) {
        if (line.network == Network::Compute && line.kind == PartKind::Switches)
            add(Goods::Switch, line.unit, 1);
    }
    const AdapterChoice adapters = chooseAdapters(blueprint, catalog);
    if (adapters.part)
        add(Goods::Adapter, catalog.priceOf(adapters.part->name), 1);
    const LinkKind kind = serverLinkOf(blueprint, adapters);
    const Length length = stockLength(longestLinkOf(cluster));
    const LinkParts parts(catalog, blueprint);
    if (const std::optional<Optics> optics = parts.opticsFor(kind, length)) {
        add(Goods::ServerModule, catalog.priceOf(optics->modules[0]->name), 1.0 / kind.cages[0].links);
        add(Goods::SwitchModule, catalog.priceOf(optics->modules[1]->name), 1.0 / kind.cages[1].links);
        add(Goods::Fibre, fibrePrice(*optics->fibre, length, catalog), optics->fibresPerLink);
        if (optics->modulesPerLink && prices.contains(Goods::Fibre))
            prices[Goods::Cable] = *optics->modulesPerLink + prices[Goods::Fibre];
    }
    for (const CableSpec* cable : parts.cables()) {
        if (const std::optional<size_t> head = headOf(*cable, kind); head && !cable->isCopper)
            add(Goods::Cable, catalog.priceOf(cable->name), 1.0 / kind.cages.at(*head).links);
    }
    return prices;
}

} // namespace planner
