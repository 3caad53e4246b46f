#include "hardware/cost/adapters.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/text.h"
#include "design/catalog/catalog.h"

#include <algorithm>

namespace planner {
namespace {

constexpr int kMostAdaptersPerSlot = 2;

ServerCages cagesOf(const Blueprint& blueprint, int count, Rate rate, Forms forms, bool isTwinPort)
{
    const int links = ceilDiv(blueprint.server.adapters * blueprint.outletsPerAdapter, count);
    return {count, {rate, links, isTwinPort ? 8 : 4, isTwinPort, forms}};
}

} // namespace

AdapterChoice chooseAdapters(const Blueprint& blueprint, const Catalog& catalog)
{
    const ServerSpec& server = catalog.server(blueprint.server.key);
    const AdapterSpec* own = catalog.adapterOf(server);
    AdapterChoice choice;
    choice.cages =
        cagesOf(blueprint, ceilDiv(server.cages * blueprint.server.adapters, server.adapters),
                server.adapterRate * server.adapters / server.cages,
                server.cageForms.value_or(own ? own->cageForms : Forms()), server.adapters > server.cages);
    const SwitchModel* leaf = nullptr;
    for (const Link& link : blueprint.links) {
        if (link.lower.index >= countOf(blueprint.switches) && link.rate > choice.linkRate) {
            choice.linkRate = link.rate;
            leaf = &blueprint.switchModels[blueprint.switches[link.upper.index].model];
        }
    }
    const QString& chosen = blueprint.server.adapter;
    const auto serves = [&](const AdapterSpec& adapter) {
        return adapter.runs(blueprint.fabric) && (chosen.isEmpty() || adapter.name == chosen);
    };
    if (!leaf || blueprint.fabric == Fabric::None || (own && serves(*own)))
        return choice;

    choice.isBoughtApart = true;
    choice.quantity = blueprint.server.adapters;
    const Rate link = portClassOf(choice.linkRate);
    // Faster ports that run slower get the adapters that go with them, since older ones need dearer cables.
    const Rate port = std::max(link, std::min(leaf->portRate, server.adapterRate / blueprint.outletsPerAdapter));
    const LinkParts parts(catalog, blueprint);
    std::optional<std::tuple<bool, bool, bool, Money>> best;
    for (const AdapterSpec& adapter : catalog.adapters()) {
        // One that has no price at all comes only with a server.
        if (!serves(adapter) || !catalog.find(adapter.name, "price") ||
            adapter.fastestPort(blueprint.fabric) < port)
            continue;
        const int perSlot = ceilDiv(blueprint.outletsPerAdapter, static_cast<int>(adapter.rate / port));
        const ServerCages cages =
            cagesOf(blueprint, perSlot * blueprint.server.adapters, adapter.rate, adapter.cageForms, false);
        const std::optional<Price> price = catalog.priceOf(adapter.name);
        const std::tuple rank(!parts.opticsFor({link, {cages.each, cageOf(*leaf, link)}}, {}), !price,
                              adapter.name != server.usualAdapter || perSlot > 1,
                              price.value_or(Price()).amount * perSlot);
        if (perSlot <= kMostAdaptersPerSlot && (!best || rank < *best)) {
            best = rank;
            choice.part = &adapter;
            choice.quantity = cages.count;
            choice.cages = cages;
        }
    }
    return choice;
}

LinkKind serverLinkOf(const Blueprint& blueprint, const AdapterChoice& adapters)
{
    const Rate rate = portClassOf(adapters.linkRate);
    return {rate, {adapters.cages.each, cageOf(blueprint.switchModels[blueprint.switches.front().model], rate)}};
}

QString describeUnavailable(const AdapterChoice& choice, Fabric fabric)
{
    return Text::tr("The catalogue has no adapter with a price that runs %1 at %2 per link. Choose a lower speed, "
                    "two planes of slower links, or another fabric.")
        .arg(labelOf(fabric), formatRate(choice.linkRate));
}

} // namespace planner
