#include "cost/cabling.h"

#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "catalog/catalog.h"
#include "topology/topology.h"

#include <algorithm>

namespace planner {
namespace {

using Lines = std::vector<BillLine>;

struct Cage {
    bool isAtServer = false;
    int links = 1;
    Rate rate;
    bool isTwinPort = false;

    auto operator<=>(const Cage&) const = default;
};

/// Links that are alike in all that decides their parts.
struct RunKind {
    Length length;
    Rate rate;
    std::array<Cage, 2> cages;

    auto operator<=>(const RunKind&) const = default;
};

struct Run {
    int links = 0;
    /// At each end, the links of each device.
    std::array<std::map<int, int>, 2> linksByDevice;
};

std::map<RunKind, Run> runsOf(const Topology& topology, ServerCages serverCages)
{
    const Blueprint& blueprint = topology.blueprint();
    const Cage atServer{true, ceilDiv(blueprint.server.adapters * blueprint.planes, serverCages.count),
                        serverCages.rate, blueprint.server.adapters > serverCages.count};
    const auto cageOf = [&](NodeId node) {
        if (!topology.isSwitch(node))
            return atServer;
        const SwitchModel& model = topology.modelOf(node);
        return Cage{false, model.portsPerCage, model.cageRate, model.hasTwinPortCages};
    };
    std::map<RunKind, Run> runs;
    for (const Link& link : blueprint.links) {
        Run& run = runs[{link.length, link.rate, {cageOf(link.lower), cageOf(link.upper)}}];
        ++run.links;
        ++run.linksByDevice[0][topology.isSwitch(link.lower) ? link.lower.index
                                                             : topology.portAt(link.lower).server.index];
        ++run.linksByDevice[1][link.upper.index];
    }
    return runs;
}

bool fits(const TransceiverSpec& module, const Cage& cage, Rate linkRate)
{
    // A twin-port module serves a plain cage only where that carries two links, or one as fast as both.
    const bool suitsCage =
        cage.isTwinPort ? module.twinPort : !module.twinPort || cage.links > 1 || module.rate == linkRate;
    // Linear modules work only with switches that are qualified for them, so they are never the default.
    return suitsCage && !module.isLinear && module.rate >= linkRate * cage.links && module.rate <= cage.rate;
}

std::optional<BillLine> transceiverFor(const Cage& cage, const RunKind& kind, Medium medium, const Catalog& catalog)
{
    std::optional<BillLine> cheapest;
    for (const TransceiverSpec& module : catalog.transceivers()) {
        const std::optional<Price> price = catalog.priceOf(module.name);
        if (!price || module.medium != medium || module.reach < kind.length || !fits(module, cage, kind.rate))
            continue;
        if (!cheapest || price->amount < cheapest->unit.amount) {
            cheapest = {PartKind::Transceivers, module.name,
                        cage.isAtServer ? Text::tr("At the servers") : Text::tr("At the switches"), 0, *price};
        }
    }
    return cheapest;
}

std::optional<Lines> linesOver(const FibreSpec& fibre, const RunKind& kind, const Run& run, const Catalog& catalog)
{
    std::optional<Price> price = catalog.priceOf(fibre.name);
    if (!price || fibre.reach < kind.length)
        return std::nullopt;
    Lines lines;
    bool needsSplitters = false;
    for (size_t end = 0; end < kind.cages.size(); ++end) {
        const Cage& cage = kind.cages.at(end);
        std::optional<BillLine> line = transceiverFor(cage, kind, fibre.medium, catalog);
        if (!line)
            return std::nullopt;
        for (const auto& [device, links] : run.linksByDevice.at(end))
            line->quantity += ceilDiv(links, cage.links);
        lines.push_back(*line);
        needsSplitters = needsSplitters || cage.links > 2;
    }
    price->amount += fibre.pricePerMetre * (inMetres(kind.length) - 1);
    price->provenance.basis = Basis::Estimate;
    price->provenance.source = Text::tr("%1 for each further metre, on %2")
                                   .arg(formatPrice(fibre.pricePerMetre), price->provenance.source);
    const QString use = needsSplitters ? Text::tr("One splitter leg a link, %1 m") : Text::tr("One a link, %1 m");
    lines.push_back({PartKind::Fibre, fibre.name, use.arg(inMetres(kind.length)), run.links, *price});
    return lines;
}

std::optional<Lines> linesOver(const OpticalCableSpec& cable, const RunKind& kind, const Run& run,
                               const Catalog& catalog)
{
    const std::optional<Price> price = catalog.priceOf(cable.name);
    const auto takesIt = [&](const Cage& cage) { return cage.rate == cable.rate && !cage.isTwinPort; };
    if (!price || cable.reach < kind.length || !std::ranges::all_of(kind.cages, takesIt))
        return std::nullopt;
    const int linksInEach = std::min(kind.cages[0].links, kind.cages[1].links);
    return Lines{{PartKind::Fibre, cable.name,
                  Text::tr("Active cables with both ends, %1 m").arg(inMetres(kind.length)),
                  ceilDiv(run.links, linksInEach), *price}};
}

Lines cheapestLines(const RunKind& kind, const Run& run, const Catalog& catalog)
{
    std::optional<BillOfMaterials> cheapest;
    const auto consider = [&](const auto& options) {
        for (const auto& option : options) {
            const BillOfMaterials bill{linesOver(option, kind, run, catalog).value_or(Lines()), {}};
            if (!bill.lines.empty() && (!cheapest || bill.total() < cheapest->total()))
                cheapest = bill;
        }
    };
    consider(catalog.fibres());
    consider(catalog.opticalCables());
    if (!cheapest) {
        throw Refusal(Text::tr("No priced optics carry these %1 links over %2 m. Choose another speed or switch.")
                          .arg(formatRate(kind.rate), formatCount(inMetres(kind.length))));
    }
    return cheapest->lines;
}

} // namespace

std::vector<BillLine> cablingLines(const Topology& topology, ServerCages serverCages, const Catalog& catalog)
{
    Lines all;
    for (const auto& [kind, run] : runsOf(topology, serverCages)) {
        for (const BillLine& line : cheapestLines(kind, run, catalog)) {
            const auto same = std::ranges::find_if(
                all, [&](const BillLine& other) { return other.part == line.part && other.use == line.use; });
            if (same == all.end())
                all.push_back(line);
            else
                same->quantity += line.quantity;
        }
    }
    std::ranges::stable_sort(all, {}, &BillLine::kind);
    return all;
}

} // namespace planner
