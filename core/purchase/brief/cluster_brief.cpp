#include "purchase/brief/cluster_brief.h"

#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "design/catalog/catalog.h"
#include "hardware/cost/adapters.h"
#include "simulation/reliability/conditions.h"
#include "study/evaluator.h"
#include "study/growth.h"

#include <cmath>

namespace planner {
namespace {

std::vector<TrafficKind> trafficIn(const JobStep& step)
{
    std::vector<TrafficKind> kinds;
    for (const Phase phase : kPhases) {
        for (const CollectiveShape& shape : step.phases[phase].shapes) {
            const double size = inBytes(shape.size) * messageScale(phase, step.layout);
            if (shape.ranks < 2 || size < 1)
                continue;
            const TrafficKind kind{shape.op, bytes(std::exp2(std::round(std::log2(size)))),
                                   shape.op == CollectiveOp::Shift ? 2 : shape.ranks,
                                   step.phases[phase].crossesFabric()};
            if (std::ranges::count(kinds, kind) == 0)
                kinds.push_back(kind);
        }
    }
    return kinds;
}

BriefWorkload workloadIn(const Plan& plan, bool isAskedFor, Evaluator& evaluator, const CancelToken& cancel)
{
    BriefWorkload workload{plan.tenants(), plan.setup().placement};
    if (plan.serves())
        workload.service = plan.job().service;
    try {
        const Evaluation evaluation = evaluator.evaluate(plan, cancel);
        workload.traffic = trafficIn(*evaluation.step);
        if (!plan.serves()) {
            const Checkpoint checkpoint = checkpointOf(plan.job().model.shape, plan.design.failurePolicy,
                                                       evaluation.gpusAtWork(), *plan.catalog);
            workload.storageRate = checkpoint.size / checkpoint.transfer;
            workload.precision = plan.setup().precision;
            workload.usefulRate =
                plan.server().gpu.peak(workload.precision) * evaluation.step->mfu * plan.group().gpus;
        }
    } catch (const Refusal&) {
        // The hardware can be asked for before the work is settled.
        if (isAskedFor)
            throw;
    }
    return workload;
}

BriefSite siteOf(const Cluster& cluster, Cooling cooling)
{
    const SiteLayout& siteLayout = *cluster.siteLayout;
    BriefSite site{countOf(siteLayout.racks),
                   siteLayout.rackPower,
                   cluster.ownership.mostPower,
                   {},
                   cooling,
                   cluster.expansion ? cluster.expansion->mostPower : Power()};
    for (const Wire& wire : siteLayout.wires)
        site.longestLink = std::max(site.longestLink, wire.distance > Length() ? Length() : wire.length);
    return site;
}

/// The names of devices may be host names.
std::shared_ptr<const Topology> withoutNames(const Topology& topology, bool hidesGpu)
{
    Blueprint nameless = topology.blueprint();
    nameless.labels = {};
    if (hidesGpu) {
        nameless.server.gpu.platform = anyPlatform();
        nameless.server.gpu.platform.link = Text::tr("Scale-up links");
    }
    return std::make_shared<const Topology>(std::move(nameless));
}

QString describeCages(const Blueprint& blueprint, const ServerSpec& server, const Catalog& catalog)
{
    if (blueprint.ports.empty())
        return {};
    const AdapterChoice adapters = chooseAdapters(blueprint, catalog);
    if (adapters.cages.count > 0 && adapters.cages.count < blueprint.server.adapters)
        return Text::tr("twin-port OSFP");
    if (server.cageForms && !adapters.part)
        return catalog.text(publicNameOf(server.name), "cage");
    return catalog.text(publicNameOf(adapters.part ? adapters.part->name : server.builtInAdapter), "cage");
}

} // namespace

std::optional<Fabric> ClusterBrief::namedFabric() const
{
    return choices.wording == Wording::Neutral ? std::nullopt : std::optional(topology->blueprint().fabric);
}

int ClusterBrief::count(PartKind kind, std::optional<Network> network) const
{
    int sum = 0;
    for (const WantedPart& part : parts)
        sum += part.kind == kind && part.network == network.value_or(part.network) ? part.quantity : 0;
    return sum;
}

ClusterBrief briefFor(const Plan& plan, const BriefChoices& choices, Evaluator& evaluator,
                      const CancelToken& cancel)
{
    Plan sound = plan;
    sound.design.faults = {};
    const Cluster cluster = evaluator.build(sound);
    const Topology& topology = *cluster.topology;
    if (plan.hardware().drawing && topology.joinedGpuCount() < std::max(1, topology.gpuCount()))
        throw Refusal(Text::tr("A brief needs a finished drawing, in which every server reaches the others."));
    const ServerSpec& server = plan.server();
    BriefChoices chosen = choices;
    if (plan.isRented())
        chosen.deal = Deal::Rental;
    const bool asksForWork = chosen.asksForWork();
    ClusterBrief brief{
        .choices = chosen,
        .server = asksForWork ? QString() : publicNameOf(server.name),
        .gpu = asksForWork ? QString() : publicNameOf(server.gpu.name),
        .serverCages = describeCages(topology.blueprint(), server, *plan.catalog),
        .serversHaveAdapters = !server.builtInAdapter.isEmpty(),
        .ratePerNic = plan.fabric().ratePerNic,
        .wiring = plan.hardware().drawing ? std::nullopt : std::optional(plan.fabric().wiring),
        .tuning = plan.design.tuning,
        .sideNetworks = plan.hardware().sideNetworks,
        .topology = plan.hardware().drawing || asksForWork ? withoutNames(topology, asksForWork) : cluster.topology,
        .metrics = measureFabric(topology),
        .workload = workloadIn(sound, asksForWork, evaluator, cancel),
        .site = siteOf(cluster, plan.need.site.cooling),
        .parts = wantedParts(cluster.bill, *cluster.siteLayout, server, chosen, *plan.catalog),
        .termYears = plan.need.operation.termYears,
        .payment = plan.need.financing.stages,
        .repair = plan.design.failurePolicy.repair,
        .acceptance =
            planTests(sound, topology, cancel,
                      choices.wording == Wording::Neutral ? FabricWording::Neutral : FabricWording::Named),
        .growth = cluster.expansion ? std::optional(plan.need.growth) : std::nullopt,
        .isSizedForGrowth = cluster.expansion && plan.design.growth.buysSpinesNow && !plan.hardware().drawing};
    if (asksForWork) {
        brief.acceptance.server.gpu.platform = brief.platform();
        brief.acceptance.usesDataDirect = false;
        for (WantedPart& part : brief.parts) {
            if (part.kind == PartKind::Servers)
                std::tie(part.description, part.example) =
                    std::pair(Text::tr("Server with %1 GPUs").arg(formatCount(server.gpus)), QString());
        }
    }
    return brief;
}

} // namespace planner
