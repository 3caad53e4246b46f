#include "topology/clos_plan.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "catalog/catalog.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace planner {
namespace {

constexpr int kMostTiers = 3;
constexpr int kMostPorts = 1'048'576;

Rate linkRateOf(const Recipe& recipe, const ServerSpec& server)
{
    if (recipe.ratePerGpu > server.adapterRate) {
        throw Refusal(Text::tr("%1 feeds at most %2 to each GPU's adapter. Choose a lower speed or a newer server.")
                          .arg(server.name, formatRate(server.adapterRate)));
    }
    const Rate rate = recipe.ratePerGpu / recipe.planes;
    if (std::ranges::find(kPortSpeeds, rate) == kPortSpeeds.end()) {
        throw Refusal(Text::tr("%1 over %2 planes gives links of %3, which no part has. Choose planes that leave "
                               "100, 200, 400 or 800 Gb/s a link.")
                          .arg(formatRate(recipe.ratePerGpu), formatCount(recipe.planes), formatRate(rate)));
    }
    return rate;
}

int uplinksOf(int ports, double oversubscription)
{
    constexpr double kRoundingSlack = 1e-9;
    return std::min(ports / 2, static_cast<int>(std::ceil(ports / (1 + oversubscription) - kRoundingSlack)));
}

/// The most ports that one plane offers to servers.
double capacityOf(int ports, int tiers, double oversubscription)
{
    const int down = ports - uplinksOf(ports, oversubscription);
    const int leavesPerPod = ports / 2;
    return tiers == 1 ? ports : 1.0 * down * ports * (tiers == 2 ? 1 : leavesPerPod);
}

/// The switches that can carry the fabric, the usual one first.
std::vector<const SwitchSpec*> candidateSwitches(const Recipe& recipe, Rate rate, const Catalog& catalog)
{
    std::vector<const SwitchSpec*> candidates;
    for (const SwitchSpec& spec : catalog.switches()) {
        if (std::ranges::count(spec.fabrics, recipe.fabric) > 0 && spec.portsAt(rate) > 0)
            candidates.push_back(&spec);
    }
    if (candidates.empty()) {
        throw Refusal(
            Text::tr("No priced %1 switch has ports of %2. Choose a lower speed, or more planes of slower "
                     "links.")
                .arg(labelOf(recipe.fabric), formatRate(rate)));
    }
    const QString& serversOwn = catalog.server(recipe.server).usualSwitch;
    std::ranges::stable_sort(candidates, {}, [&](const SwitchSpec* spec) {
        return spec->name == serversOwn ? 0 : spec->preference.value_or(std::numeric_limits<int>::max());
    });
    return candidates;
}

SwitchModel modelOf(const SwitchSpec& spec, Rate rate)
{
    const int ports = spec.portsAt(rate);
    const auto [fastest, fastestPorts] = *spec.portsByRate.rbegin();
    return {spec.name,
            false,
            ports,
            ceilDiv(ports, spec.cages),
            fastest * fastestPorts / spec.cages,
            spec.hasTwinPortCages,
            1,
            spec.latency,
            spec.buffer};
}

SwitchModel chooseSwitch(const Recipe& recipe, Rate rate, int endpoints, const Catalog& catalog)
{
    std::vector<const SwitchSpec*> candidates = candidateSwitches(recipe, rate, catalog);
    SwitchModel usual = modelOf(*candidates.front(), rate);
    if (recipe.switchPorts) {
        for (const SwitchSpec* spec : candidates) {
            if (spec->portsAt(rate) == *recipe.switchPorts)
                return modelOf(*spec, rate);
        }
        SwitchModel generic = usual;
        generic.isGeneric = true;
        generic.ports = *recipe.switchPorts;
        generic.scale = 1.0 * generic.ports / usual.ports;
        generic.buffer = usual.buffer * generic.scale;
        return generic;
    }

    const auto fits = [&](int ports) {
        return capacityOf(ports, kMostTiers, recipe.oversubscription) >= endpoints;
    };
    if (fits(usual.ports))
        return usual;
    std::ranges::stable_sort(candidates, {}, [&](const SwitchSpec* spec) { return spec->portsAt(rate); });
    const auto smallest = std::ranges::find_if(candidates, [&](auto* spec) { return fits(spec->portsAt(rate)); });
    return modelOf(smallest == candidates.end() ? *candidates.back() : **smallest, rate);
}

int chooseTiers(const Recipe& recipe, int ports, int endpoints)
{
    int fewest = 1;
    while (fewest <= kMostTiers && capacityOf(ports, fewest, recipe.oversubscription) < endpoints)
        ++fewest;
    const QString gpus = formatCount(recipe.gpus);
    if (fewest > kMostTiers) {
        throw Refusal(
            Text::tr("%1 GPUs do not fit three tiers of %2-port switches, which join at most %3. Choose a "
                     "larger switch, more planes of slower links, or more oversubscription.")
                .arg(gpus, formatCount(ports),
                     formatCount(capacityOf(ports, kMostTiers, recipe.oversubscription))));
    }
    if (recipe.tiers && *recipe.tiers < fewest) {
        const QString need = fewest == 2 ? Text::tr("%1 GPUs need two tiers of %2-port switches.")
                                         : Text::tr("%1 GPUs need three tiers of %2-port switches.");
        throw Refusal(need.arg(gpus, formatCount(ports)) + u' ' +
                      Text::tr("Allow another tier, choose a larger switch, or stop at %1 GPUs.")
                          .arg(formatCount(capacityOf(ports, *recipe.tiers, recipe.oversubscription))));
    }
    return recipe.tiers.value_or(fewest);
}

} // namespace

ClosPlan planClos(const Recipe& recipe, const Catalog& catalog)
{
    const ServerSpec& spec = catalog.server(recipe.server);
    const int domains = ceilDiv(recipe.gpus, spec.gpus);
    ClosPlan plan;
    plan.server = {spec.key, spec.gpu, spec.gpus / spec.trays, spec.adapters / spec.trays, spec.trays};
    plan.servers = domains * spec.trays;
    if (domains == 1)
        return plan;
    if (recipe.fabric == Fabric::None) {
        throw Refusal(
            Text::tr("%1 GPUs need a fabric: NVLink joins only the %2 in one %3. Choose a fabric or fewer "
                     "GPUs.")
                .arg(formatCount(recipe.gpus), formatCount(spec.gpus), spec.name));
    }

    plan.fabric = recipe.fabric;
    plan.planes = recipe.planes;
    plan.wiring = recipe.wiring;
    plan.linkRate = linkRateOf(recipe, spec);
    const int endpoints = plan.servers * plan.server.adapters;
    if (endpoints * plan.planes > kMostPorts) {
        throw Refusal(
            Text::tr("%1 GPUs on %2 planes have more than the limit of %3 server ports. Choose fewer planes.")
                .arg(formatCount(recipe.gpus), formatCount(plan.planes), formatCount(kMostPorts)));
    }
    plan.switchModel = chooseSwitch(recipe, plan.linkRate, endpoints, catalog);
    const int ports = plan.switchModel.ports;
    plan.tiers = chooseTiers(recipe, ports, endpoints);
    plan.up = plan.tiers == 1 ? 0 : uplinksOf(ports, recipe.oversubscription);
    plan.down = ports - plan.up;
    return plan;
}

} // namespace planner
