#include "cost/cabling.h"

#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "catalog/catalog.h"
#include "topology/topology.h"

#include <algorithm>

namespace planner {
namespace {

enum class End { Server, Switch };

struct Cage {
    End end = End::Switch;
    int links = 1;

    auto operator<=>(const Cage&) const = default;
};

/// The links of one speed and length.
struct Run {
    int links = 0;
    /// For each kind of cage, the links of each device that has it.
    std::map<Cage, std::map<int, int>> ends;
};

using RunKey = std::pair<Length, Rate>;

std::map<RunKey, Run> runsOf(const Topology& topology, int cagesPerServer)
{
    const Blueprint& blueprint = topology.blueprint();
    const int linksPerServerCage = ceilDiv(blueprint.server.adapters * blueprint.planes, cagesPerServer);
    std::map<RunKey, Run> runs;
    for (const Link& link : blueprint.links) {
        Run& run = runs[{link.length, link.rate}];
        ++run.links;
        for (const NodeId node : {link.lower, link.upper}) {
            if (topology.isSwitch(node))
                ++run.ends[{End::Switch, topology.modelOf(node).portsPerCage}][node.index];
            else
                ++run.ends[{End::Server, linksPerServerCage}][topology.portAt(node).server.index];
        }
    }
    return runs;
}

/// Of the modules that carry a cage's links, the smallest, since a faster one does not fit a slower cage.
std::optional<BillLine> transceiverFor(const Cage& cage, RunKey key, Medium medium, const Catalog& catalog)
{
    const auto [length, rate] = key;
    std::optional<BillLine> best;
    Rate bestRate;
    for (const TransceiverSpec& module : catalog.transceivers()) {
        const std::optional<Price> price = catalog.priceOf(module.name);
        // Linear modules work only with switches that are qualified for them, so they are never the default.
        if (!price || module.isLinear || module.medium != medium || module.reach < length ||
            module.rate < rate * cage.links)
            continue;
        if (cage.links == 1 && module.twinPort && module.rate > rate)
            continue;
        const bool suitsBetter =
            module.rate < bestRate || (best && module.rate == bestRate && price->amount < best->unit.amount);
        if (!best || suitsBetter) {
            const QString use = cage.end == End::Server ? Text::tr("At the servers") : Text::tr("At the switches");
            best = BillLine{PartKind::Transceivers, module.name, use, 0, *price};
            bestRate = module.rate;
        }
    }
    return best;
}

std::optional<std::vector<BillLine>> linesOver(const FibreSpec& fibre, RunKey key, const Run& run,
                                               const Catalog& catalog)
{
    const Length length = key.first;
    std::optional<Price> price = catalog.priceOf(fibre.name);
    if (!price || fibre.reach < length)
        return std::nullopt;
    std::vector<BillLine> lines;
    for (const auto& [cage, devices] : run.ends) {
        std::optional<BillLine> line = transceiverFor(cage, key, fibre.medium, catalog);
        if (!line)
            return std::nullopt;
        for (const auto& [device, links] : devices)
            line->quantity += ceilDiv(links, cage.links);
        lines.push_back(*line);
    }
    price->amount += fibre.pricePerMetre * (inMetres(length) - 1);
    price->provenance.basis = Basis::Estimate;
    lines.push_back(
        {PartKind::Fibre, fibre.name, Text::tr("One a link, %1 m").arg(inMetres(length)), run.links, *price});
    return lines;
}

} // namespace

std::vector<BillLine> cablingLines(const Topology& topology, int cagesPerServer, const Catalog& catalog)
{
    BillOfMaterials all;
    for (const auto& [key, run] : runsOf(topology, cagesPerServer)) {
        std::optional<BillOfMaterials> cheapest;
        for (const FibreSpec& fibre : catalog.fibres()) {
            const std::optional<std::vector<BillLine>> lines = linesOver(fibre, key, run, catalog);
            if (lines && (!cheapest || BillOfMaterials{*lines, {}}.total() < cheapest->total()))
                cheapest = BillOfMaterials{*lines, {}};
        }
        if (!cheapest) {
            throw Refusal(
                Text::tr("No priced transceivers carry these %1 links over %2 m. Choose another speed or switch.")
                    .arg(formatRate(key.second), formatCount(inMetres(key.first))));
        }
        all.lines.insert(all.lines.end(), cheapest->lines.begin(), cheapest->lines.end());
    }
    std::ranges::stable_sort(all.lines, {}, &BillLine::kind);
    return all.lines;
}

} // namespace planner
