#include "cost/bill_of_materials.h"

#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "catalog/catalog.h"
#include "cost/cabling.h"
#include "topology/topology.h"

#include <algorithm>

namespace planner {
namespace {

constexpr int kMostAdaptersPerSlot = 2;
// One works and one stands by.
constexpr int kFabricManagers = 2;

Price requirePrice(const Catalog& catalog, const QString& part)
{
    const std::optional<Price> price = catalog.priceOf(part);
    if (!price)
        throw Refusal(Text::tr("The catalogue has no price for %1. Choose another part.").arg(part));
    return *price;
}

bool runs(const AdapterSpec& adapter, Fabric fabric)
{
    return std::ranges::count(adapter.fabrics, fabric) > 0;
}

bool needsOtherAdapters(const Topology& topology, const ServerSpec& server, const Catalog& catalog)
{
    const auto own = std::ranges::find(catalog.adapters(), server.builtInAdapter, &AdapterSpec::name);
    return topology.hasFabric() && (own == catalog.adapters().end() || !runs(*own, topology.blueprint().fabric));
}

BillLine cheapestAdapters(const Blueprint& blueprint, const Catalog& catalog)
{
    const Rate linkRate = blueprint.links.front().rate;
    std::optional<BillLine> cheapest;
    for (const AdapterSpec& adapter : catalog.adapters()) {
        const std::optional<Price> price = catalog.priceOf(adapter.name);
        if (!price || !runs(adapter, blueprint.fabric) || adapter.rate < linkRate)
            continue;
        const int perSlot = ceilDiv(blueprint.planes, static_cast<int>(adapter.rate / linkRate));
        const BillLine line{PartKind::Adapters, adapter.name, Text::tr("Network adapters"),
                            perSlot * blueprint.servers * blueprint.server.adapters, *price};
        if (perSlot <= kMostAdaptersPerSlot && (!cheapest || line.total() < cheapest->total()))
            cheapest = line;
    }
    if (!cheapest) {
        throw Refusal(Text::tr("No priced adapter runs %1 at %2 a link. Choose a lower speed, two planes of slower "
                               "links, or another fabric.")
                          .arg(labelOf(blueprint.fabric), formatRate(linkRate)));
    }
    return *cheapest;
}

/// A server's price includes its own adapters, so better ones in their place cost the difference.
void creditBuiltInAdapters(BillLine& line, const Blueprint& blueprint, const QString& builtIn,
                           const Catalog& catalog)
{
    const std::optional<Price> price = catalog.priceOf(builtIn);
    const Money credit = price ? price->amount * blueprint.servers * blueprint.server.adapters : Money();
    if (!price || credit >= line.total())
        return;
    line.use = Text::tr("In place of %1: the difference").arg(builtIn);
    line.unit.amount -= credit / line.quantity;
    line.unit.provenance.basis = Basis::Estimate;
}

void addSwitches(const Blueprint& blueprint, const Catalog& catalog, std::vector<BillLine>& lines)
{
    std::map<std::pair<Tier, int>, int> counts;
    for (const Switch& device : blueprint.switches)
        ++counts[{device.tier, device.model}];
    const std::array uses{Text::tr("Leaf switches, %1 ports"), Text::tr("Spine switches, %1 ports"),
                          Text::tr("Core switches, %1 ports")};
    for (const auto& [key, count] : counts) {
        const SwitchModel& model = blueprint.switchModels[key.second];
        BillLine line{PartKind::Switches, model.part, uses.at(static_cast<size_t>(key.first)).arg(model.ports),
                      count, requirePrice(catalog, model.part)};
        if (model.isGeneric) {
            line.part = Text::tr("Generic %1-port switch (estimated)").arg(model.ports);
            line.unit = {line.unit.amount * model.scale,
                         {Text::tr("scaled by port count from %1").arg(model.part), Basis::Estimate,
                          line.unit.provenance.date}};
        }
        lines.push_back(line);
    }
}

} // namespace

QString labelOf(PartKind kind)
{
    const std::array labels{Text::tr("Servers"),      Text::tr("Adapters"), Text::tr("Switches"),
                            Text::tr("Transceivers"), Text::tr("Cables"),   Text::tr("Management")};
    return labels.at(static_cast<size_t>(kind));
}

Money BillOfMaterials::total(PartKind kind) const
{
    Money sum;
    for (const BillLine& line : lines)
        sum += line.kind == kind ? line.total() : Money();
    return sum;
}

Money BillOfMaterials::total() const
{
    Money sum;
    for (const PartKind kind : kPartKinds)
        sum += total(kind);
    return sum;
}

BillOfMaterials billOfMaterials(const Topology& topology, const Catalog& catalog)
{
    const Blueprint& blueprint = topology.blueprint();
    const ServerSpec& server = catalog.server(blueprint.server.key);
    const bool buysAdapters = needsOtherAdapters(topology, server, catalog);
    BillOfMaterials bill;
    const QString contents =
        server.builtInAdapter.isEmpty()
            ? Text::tr("%1 GPUs each").arg(server.gpus)
            : Text::tr("%1 GPUs each, with %2 adapters").arg(server.gpus).arg(server.builtInAdapter);
    bill.lines.push_back({PartKind::Servers, server.name, contents, blueprint.servers / server.trays,
                          requirePrice(catalog, server.name)});
    if (!topology.hasFabric())
        return bill;

    ServerCages cages{server.cages / server.trays, server.adapterRate * server.adapters / server.cages};
    if (buysAdapters) {
        BillLine& adapters = bill.lines.emplace_back(cheapestAdapters(blueprint, catalog));
        creditBuiltInAdapters(adapters, blueprint, server.builtInAdapter, catalog);
        cages = {adapters.quantity / blueprint.servers, gbps(catalog.number(adapters.part, "gbps"))};
        if (!server.builtInAdapter.isEmpty())
            bill.replacementAdapter = adapters.part;
    }
    addSwitches(blueprint, catalog, bill.lines);
    for (const BillLine& line : cablingLines(topology, cages, catalog))
        bill.lines.push_back(line);
    if (blueprint.fabric == Fabric::InfiniBand && topology.tierCount() > 1) {
        const QString manager = "UFM appliance";
        bill.lines.push_back({PartKind::Management, manager, Text::tr("Fabric managers"), kFabricManagers,
                              requirePrice(catalog, manager)});
    }
    return bill;
}

QString billExclusions()
{
    return Text::tr("Purchase prices in US dollars, before tax and discounts. Not included: storage and management "
                    "networks, racks, spares, licences, support, power and staff.");
}

Money capitalCostOf(Duration time, const BillOfMaterials& bill, const Catalog& catalog)
{
    return bill.total(PartKind::Servers) * (time / years(catalog.number("Depreciation", "servers"))) +
           bill.network() * (time / years(catalog.number("Depreciation", "network")));
}

} // namespace planner
