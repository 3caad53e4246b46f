#include "hardware/topology/clos_plan.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "design/catalog/catalog.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace planner {
namespace {

constexpr int kMostTiers = 3;
constexpr int kMostPorts = 1'048'576;

Rate linkRateOf(const Hardware& hardware, const Catalog& catalog)
{
    const ServerSpec server = serverOf(hardware, catalog);
    if (const int adapters = server.adapters / server.trays; hardware.group().adapters > adapters) {
        throw Refusal(
            Text::tr(
                "%1 has room for only %2 adapters in each server or tray. Choose fewer, or leave them automatic.")
                .arg(server.name, formatCount(adapters)));
    }
    const auto adapter = std::ranges::find(catalog.adapters(), server.chosenAdapter, &AdapterSpec::name);
    if (adapter != catalog.adapters().end() && !adapter->runs(hardware.fabric.kind)) {
        throw Refusal(Text::tr("%1 does not run %2. Choose another adapter or fabric.")
                          .arg(adapter->name, labelOf(hardware.fabric.kind)));
    }
    if (hardware.fabric.ratePerNic > server.adapterRate) {
        throw Refusal(
            Text::tr("%1 supports at most %2 for each GPU's adapter. Choose a lower speed or a newer server.")
                .arg(server.name, formatRate(server.adapterRate)));
    }
    const Rate rate = hardware.fabric.linkRate();
    if (const Rate port = fastestPortOf(hardware, catalog); rate > port) {
        throw Refusal(Text::tr("On %1, the ports of %2 carry at most %3 each. Choose that speed, or split each GPU "
                               "over all planes.")
                          .arg(labelOf(hardware.fabric.kind), server.name, formatRate(port)));
    }
    const bool isOldAdapter = rate == hardware.fabric.ratePerNic && rate < kPortSpeeds.front();
    if (!isOldAdapter && std::ranges::find(kPortSpeeds, rate) == kPortSpeeds.end()) {
        throw Refusal(Text::tr("%1 split over %2 planes gives links of %3, and no part runs at that speed. Choose "
                               "a number of planes that gives 100, 200, 400 or 800 Gb/s per link.")
                          .arg(formatRate(hardware.fabric.ratePerNic), formatCount(hardware.fabric.planes),
                               formatRate(rate)));
    }
    if (const int adapters = server.adapters / server.trays;
        adapters * hardware.fabric.outlets() % hardware.fabric.planes != 0) {
        throw Refusal(
            Text::tr("%1 adapters cannot be split evenly over %2 planes. Choose another number of planes.")
                .arg(formatCount(adapters), formatCount(hardware.fabric.planes)));
    }
    return rate;
}

int roundedUp(double links)
{
    return static_cast<int>(std::ceil(links - kRoundingSlack));
}

int uplinksOf(int ports, double oversubscription)
{
    return std::min(ports / 2, roundedUp(ports / (1 + oversubscription)));
}

void useSwitch(ClosPlan& plan, const SwitchModel& model, const Hardware& hardware, const Catalog& catalog)
{
    plan.leafModel = model;
    plan.spineModel = hardware.fabric.spinePorts
                          ? resolveSwitch({{}, hardware.fabric.spinePorts, model.portRate}, hardware, catalog)
                          : model;
    // Where that part's lanes are too fast for the leaves, a chassis of the leaves' own kind takes its place.
    const SwitchSpec& leaf = model.spec;
    if (hardware.fabric.spinePorts &&
        !plan.spineModel.spec.suitsAdapter(std::max(plan.linkRate, model.portRate),
                                           leaf.cageRate() / (leaf.hasTwinPortCages ? 2 : 1)))
        plan.spineModel = resolveSwitch({leaf.name, hardware.fabric.spinePorts, model.portRate}, hardware, catalog);
    if (const QString& spine = hardware.fabric.spinePart.isEmpty() ? leaf.spine : hardware.fabric.spinePart;
        !spine.isEmpty())
        plan.spineModel = resolveSwitch({spine, hardware.fabric.spinePorts, model.portRate}, hardware, catalog);
    // Some leaves have cages that lead only up.
    const int fixedUplinks = model.ports * leaf.uplinkCages / leaf.cages;
    plan.up = fixedUplinks > 0 ? fixedUplinks : uplinksOf(model.ports, hardware.fabric.oversubscription);
    plan.down = std::min(hardware.fabric.leafPorts.value_or(model.ports - plan.up),
                         fixedUplinks > 0 ? model.ports - fixedUplinks : kMostPorts);
    if (hardware.fabric.leafPorts && fixedUplinks == 0)
        plan.up = std::min(model.ports - plan.down, roundedUp(plan.down / hardware.fabric.oversubscription));
    else if (fixedUplinks > 0)
        plan.up = roundedUp(fixedUplinks / hardware.fabric.oversubscription);
}

/// The most ports that one plane offers to servers.
double capacityOf(const ClosPlan& plan, int tiers, const Hardware& hardware)
{
    if (tiers == 1 && plan.leafModel.spec.uplinkCages > 0)
        return plan.down;
    return tiers == 1 ? hardware.fabric.leafPorts.value_or(plan.leafModel.ports)
                      : plan.down * plan.mostLeaves(tiers);
}

void chooseSwitches(ClosPlan& plan, const Hardware& hardware, Rate portRate, const Catalog& catalog)
{
    std::vector<const SwitchSpec*> candidates = candidateSwitches(hardware, catalog);
    if (candidates.empty() && !hardware.fabric.maker.isEmpty()) {
        throw Refusal(
            Text::tr("The catalogue has no switch from %1 that runs %2 at %3. Choose another maker or fabric.")
                .arg(hardware.fabric.maker, labelOf(hardware.fabric.kind), formatRate(plan.linkRate)));
    }
    if (candidates.empty()) {
        throw Refusal(Text::tr("The catalogue has no %1 switch with a price and ports of %2. Choose a lower speed, "
                               "or more planes of slower links.")
                          .arg(labelOf(hardware.fabric.kind), formatRate(plan.linkRate)));
    }
    const auto isChosen = [&](const SwitchSpec* spec) { return spec->name == hardware.fabric.switchPart; };
    if (!hardware.fabric.switchPart.isEmpty() && std::ranges::none_of(candidates, isChosen)) {
        throw Refusal(
            Text::tr("%1 does not run %2 at %3. Choose another switch, or leave it automatic.")
                .arg(hardware.fabric.switchPart, labelOf(hardware.fabric.kind), formatRate(plan.linkRate)));
    }
    useSwitch(plan,
              resolveSwitch({hardware.fabric.switchPart, hardware.fabric.switchPorts, portRate}, hardware, catalog),
              hardware, catalog);
    if (hardware.fabric.switchPorts || !hardware.fabric.switchPart.isEmpty())
        return;

    std::ranges::stable_sort(candidates, {}, [&](const SwitchSpec* spec) { return spec->portsAt(plan.linkRate); });
    for (const SwitchSpec* spec : candidates) {
        if (capacityOf(plan, kMostTiers, hardware) < plan.endpoints())
            useSwitch(plan, modelOf(*spec, plan.linkRate), hardware, catalog);
    }
}

void checkShape(const ClosPlan& plan)
{
    const SwitchSpec& leaf = plan.leafModel.spec;
    const SwitchSpec& spine = plan.spineModel.spec;
    if (!spine.runs(plan.fabric) || spine.portsAt(plan.linkRate) == 0 || spine.isScheduled != leaf.isScheduled ||
        (spine.uplinkCages > 0)) {
        throw Refusal(
            Text::tr("%1 cannot be the spine over %2 on %3 at %4. Choose another spine, or leave it open.")
                .arg(spine.name, leaf.name, labelOf(plan.fabric), formatRate(plan.linkRate)));
    }
    if (plan.topPorts() < 2)
        throw Refusal(Text::tr("%1 has too few ports to join %2 halls. Choose a larger switch.")
                          .arg(plan.spineModel.label(), formatCount(plan.halls)));
    if (plan.up < 1) {
        throw Refusal(
            Text::tr("A leaf has %1 ports, so %2 for servers leave none for uplinks. Give it fewer server ports.")
                .arg(formatCount(plan.leafModel.ports), formatCount(plan.down)));
    }
    if (plan.podLeaves > plan.spineDown()) {
        throw Refusal(
            Text::tr(
                "With three tiers, a spine can connect at most %1 leaves. Choose smaller pods or larger spines.")
                .arg(formatCount(plan.spineDown())));
    }
}

int chooseTiers(const ClosPlan& plan, const Hardware& hardware)
{
    int fewest = plan.halls > 1 ? 2 : 1;
    while (fewest <= kMostTiers && capacityOf(plan, fewest, hardware) < plan.endpoints())
        ++fewest;
    const QString gpus = formatCount(hardware.group().gpus);
    const QString ports = formatCount(plan.leafModel.ports);
    const auto gpusIn = [&](int tiers) {
        return formatCount(std::floor(capacityOf(plan, tiers, hardware) * plan.server.gpus / plan.rails()) *
                           plan.halls);
    };
    if (plan.leafModel.spec.isScheduled && (plan.halls > 1 || hardware.fabric.tiers.value_or(fewest) > 2)) {
        throw Refusal(Text::tr("A scheduled fabric has two tiers in one hall, which join at most %1 GPUs. Choose "
                               "fewer, or another switch.")
                          .arg(gpusIn(2)));
    }
    if (fewest > kMostTiers) {
        throw Refusal(
            Text::tr("%1 GPUs do not fit three tiers of %2-port switches, which join at most %3. Choose a "
                     "larger switch, more planes of slower links, or more oversubscription.")
                .arg(gpus, ports, gpusIn(kMostTiers)));
    }
    if (hardware.fabric.tiers && *hardware.fabric.tiers < fewest) {
        const QString need = fewest == 2 ? Text::tr("%1 GPUs need two tiers of %2-port switches.")
                                         : Text::tr("%1 GPUs need three tiers of %2-port switches.");
        throw Refusal(need.arg(gpus, ports) + u' ' +
                      Text::tr("Allow another tier, choose a larger switch, or stop at %1 GPUs.")
                          .arg(gpusIn(*hardware.fabric.tiers)));
    }
    return hardware.fabric.tiers.value_or(fewest);
}

} // namespace

int ClosPlan::serversInHall() const
{
    return ceilDiv(servers / server.serversPerDomain, halls) * server.serversPerDomain;
}

int ClosPlan::topPorts() const
{
    return spineModel.ports -
           (halls > 1 ? std::max(halls - 1, uplinksOf(spineModel.ports, hallOversubscription)) : 0);
}

int ClosPlan::endpoints() const
{
    return ceilDiv(serversInHall(), unit) * unit * rails();
}

int ClosPlan::leaves() const
{
    return ceilDiv(endpoints(), down) + extraLeaves;
}

int ClosPlan::spineDown() const
{
    const int ports = spineModel.ports;
    return spineOversubscription == 1 ? ports / 2 : ports - uplinksOf(ports, spineOversubscription);
}

int ClosPlan::uplinksPerFibre() const
{
    return std::gcd(spineModel.ports, spineModel.linksPerSocket(linkRate));
}

double ClosPlan::mostLeaves(int tierCount) const
{
    if (tierCount == 1)
        return 1;
    return tierCount == 2 ? std::min(podLeaves.value_or(topPorts()), topPorts())
                          : 1.0 * podLeaves.value_or(spineDown()) * topPorts();
}

ClosPlan planClos(Hardware hardware, const Catalog& catalog, Rate portRate, int halls)
{
    hardware.fabric.planes = std::max(hardware.fabric.planes, fewestPlanesOf(hardware, catalog));
    const ServerSpec spec = serverOf(hardware, catalog);
    const int domains = ceilDiv(hardware.group().gpus, spec.gpus);
    ClosPlan plan;
    plan.server = modelOf(spec);
    plan.servers = domains * spec.trays;
    plan.halls = std::min(halls, domains);
    plan.hallOversubscription = hardware.fabric.hallOversubscription;
    plan.optics = hardware.optics;
    if (domains == 1 || hardware.fabric.kind == Fabric::None)
        return plan;

    plan.fabric = hardware.fabric.kind;
    plan.planes = hardware.fabric.planes;
    plan.outlets = hardware.fabric.outlets();
    plan.unit = hardware.fabric.unitServers ? *hardware.fabric.unitServers * spec.trays : 1;
    plan.spineOversubscription = hardware.fabric.spineOversubscription;
    plan.podLeaves = hardware.fabric.podLeaves;
    plan.wiring = hardware.fabric.wiring;
    plan.linkRate = linkRateOf(hardware, catalog);
    if (1.0 * ceilDiv(plan.servers, plan.unit) * plan.unit * plan.rails() * plan.planes > kMostPorts) {
        throw Refusal(
            Text::tr("%1 GPUs on %2 planes have more than the limit of %3 server ports. Choose fewer planes.")
                .arg(formatCount(hardware.group().gpus), formatCount(plan.planes), formatCount(kMostPorts)));
    }

    chooseSwitches(plan, hardware, portRate, catalog);
    checkShape(plan);
    plan.tiers = chooseTiers(plan, hardware);
    if (plan.tiers == 1) {
        plan.down = plan.leafModel.spec.uplinkCages > 0 ? plan.down : plan.leafModel.ports;
        plan.up = 0;
    }
    return plan;
}

void reservePorts(ClosPlan& plan, int ports)
{
    if (plan.tiers == 0)
        return;
    const int lacking = ceilDiv(ports, plan.planes * plan.halls) -
                        (plan.leaves() * plan.down - plan.serversInHall() * plan.rails());
    const int leaves = ceilDiv(std::max(0, lacking), plan.down);
    if (plan.leaves() + leaves <= plan.mostLeaves(plan.tiers))
        plan.extraLeaves += leaves;
}

} // namespace planner
