#include "study/evaluator.h"

#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "hardware/cost/renting.h"
#include "simulation/reliability/conditions.h"
#include "simulation/sharing/storage_traffic.h"
#include "study/figure_table.h"
#include "study/growth.h"

namespace planner {

std::shared_ptr<const BuiltHardware> Evaluator::hardwareOf(const Plan& plan)
{
    if (const ServerSpec& server = plan.server(); !plan.hardware().drawing && !plan.serves() &&
                                                  plan.fabric().kind == Fabric::None &&
                                                  plan.group().gpus > server.gpus) {
        throw Refusal(Text::tr("%1 GPUs need a fabric, because %4 connects only the %2 GPUs in one %3. Choose a "
                               "fabric or fewer GPUs.")
                          .arg(formatCount(plan.group().gpus), formatCount(server.gpus), server.name,
                               server.gpu.platform.link));
    }
    const bool isSizedAhead = plan.design.growth.buysSpinesNow && grows(plan);
    return m_build(plan.hardware(), plan.isRented() ? Site() : plan.need.site,
                   isSizedAhead ? plan.need.growth.gpus : std::nullopt, *m_withoutPrices(*plan.catalog));
}

std::shared_ptr<const Topology> Evaluator::topologyOf(const Plan& plan)
{
    const std::shared_ptr<const BuiltHardware> built = hardwareOf(plan);
    return {built, &built->topology};
}

std::shared_ptr<const Damage> Evaluator::damageOf(const Plan& plan)
{
    const std::shared_ptr<const Topology> built = topologyOf(plan);
    if (plan.design.faults.isEmpty())
        return std::make_shared<const Damage>(Damage{{}, built});
    return m_damage(plan.design.faults, plan.design.seed, built);
}

Cluster Evaluator::build(const Plan& plan)
{
    Cluster cluster = firstPurchaseOf(plan);
    try {
        if (grows(plan))
            cluster.expansion = std::make_shared<const Expansion>(
                expansionOf(plan, cluster, [this](const Plan& phase) { return firstPurchaseOf(phase); }));
    } catch (const Refusal& refusal) {
        throw Refusal(Text::tr("It cannot grow to %1 GPUs. %2")
                          .arg(formatCount(plan.need.growth.gpus.value_or(0)), refusal.message()));
    }
    return cluster;
}

Cluster Evaluator::firstPurchaseOf(const Plan& plan)
{
    const std::shared_ptr<const BuiltHardware> built = hardwareOf(plan);
    const auto& [topology, siteLayout] = *built;
    BillOfMaterials bill = *m_price(built, plan.hardware().cabling, *plan.catalog);
    addSpareServers(bill, plan.design.failurePolicy.spareServers);
    Ownership ownership = ownershipOf(bill, siteLayout, topology.blueprint(), plan.need.operation, *plan.catalog);
    if (plan.isRented())
        rentInstead(bill, ownership, topology.blueprint().server.gpu.name, *plan.catalog);
    return {{built, &topology}, {built, &siteLayout}, std::move(bill), std::move(ownership)};
}

void Evaluator::addReliability(Evaluation& evaluation, Depth depth)
{
    constexpr double kLeastGoodput = 0.001;
    const Plan& plan = evaluation.plan;
    const Catalog& catalog = *plan.catalog;
    const FailurePolicy& policy = plan.design.failurePolicy;
    const JobRun& run = *evaluation.run;
    std::vector<Hazard> hazards =
        hazardsOf(monitoringOf(policy, plan.need.operation.skills, plan.fabric().kind, catalog), policy.repair,
                  evaluation.inService(), evaluation.cluster.bill, run.sensitivity, catalog);
    if (const Serving* serving = evaluation.serving()) {
        evaluation.reliability = std::make_shared<const Reliability>(
            availabilityOf(policy, hazards, evaluation.topology().gpuCount(), serving->deployment().layout.gpus(),
                           serving->usesFabric(), catalog));
        evaluation.conditions.hazards = std::move(hazards);
    } else {
        evaluation.conditions =
            conditionsOf(plan.jobSpec(), plan.job().billionTokens, policy, evaluation.inService(), *evaluation.step,
                         std::move(hazards), run.sensitivity, run.checkpointSlowdown, catalog);
        evaluation.reliability = m_longRun(evaluation.conditions, plan.design.seed, depth);
    }
    if (evaluation.reliability->goodput < kLeastGoodput) {
        throw Refusal(Text::tr("With %1 interruptions a day, the job makes no progress. Shorten the restarts, the "
                               "repairs or the time between checkpoints, or use fewer GPUs.")
                          .arg(formatFigures(evaluation.conditions.interruptionsPerDay())));
    }
}

std::vector<std::optional<Duration>> Evaluator::stepsInStream(const Plan& plan, const JobStream& stream,
                                                              const std::vector<JobTraffic>& classes,
                                                              Sampling sampling, const CancelToken& cancel)
{
    return *m_stream(stream, classes, *damageOf(plan)->inService, plan.setup().placement, plan.design.seed,
                     sampling, cancel);
}

Evaluation Evaluator::evaluate(const Plan& plan, const CancelToken& cancel, Depth depth)
{
    Evaluation evaluation{plan, build(plan)};
    const Topology& topology = evaluation.topology();
    if (topology.hasFabric() && topology.blueprint().fabric == Fabric::None)
        throw Refusal(Text::tr("The drawing has switches, but the design has no fabric. Choose one."));
    if (!plan.serves() && topology.domainCount() > 1 && topology.joinedDomains().size() == 1)
        throw Refusal(Text::tr("No two servers reach each other yet. Connect them to switches."));
    evaluation.damage = damageOf(plan);
    ConvergedStorage storage{storageSwitchesOf(*evaluation.cluster.siteLayout, topology), {}};
    if (!storage.switches.empty())
        storage.linkRate = plan.fabric().linkRate();
    evaluation.run = m_run(plan.jobSpec(), topology, evaluation.inService(), storage, depth, cancel);
    evaluation.step = {evaluation.run, &evaluation.run->step()};
    addReliability(evaluation, depth);
    evaluation.figures = figuresOf(evaluation);
    return evaluation;
}

} // namespace planner
