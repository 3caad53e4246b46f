#include "study/evaluator.h"

#include "base/refusal.h"
#include "catalog/catalog.h"
#include "network/flow/flow_engine.h"
#include "topology/clos_generator.h"

namespace planner {

Figures Evaluation::figures() const
{
    return {.step = step->duration(),
            .mfu = step->mfu,
            .tokensPerSecond = step->tokensPerSecond,
            .exposedNetwork = step->schedule.breakdown.fabric,
            .latencyP50 = step->latency.percentile(0.5),
            .latencyP99 = step->latency.percentile(0.99),
            .networkCost = cluster.bill.network(),
            .totalCost = cluster.bill.total()};
}

Cluster Evaluator::build(const Design& design, const Catalog& catalog)
{
    const ClosPlan plan = planClos(design.recipe, catalog);
    const auto topology = m_topologies.get(plan, [&] { return Topology(generateClos(plan)); });
    return {topology, billOfMaterials(*topology, catalog)};
}

Evaluation Evaluator::evaluate(const Design& design, const Catalog& catalog, const CancelToken& cancel)
{
    Evaluation evaluation{design, build(design, catalog), {}};
    const Topology& topology = evaluation.topology();
    const StepInputs inputs{planClos(design.recipe, catalog), design.recipe.gpus, design.tuning, design.job,
                            design.seed};
    evaluation.step = m_steps.get(inputs, [&] {
        return simulateTraining(placeJob(design, topology), topology, *makeEngine(design, topology, cancel));
    });
    return evaluation;
}

std::optional<QString> whySpeedIsUnavailable(const Design& design, const Catalog& catalog)
{
    if (design.recipe.fabric == Fabric::None)
        return std::nullopt;
    try {
        // The smallest cluster that has a fabric needs the same kinds of part as a large one.
        Recipe sample = design.recipe;
        sample.gpus = catalog.server(sample.server).gpus + 1;
        sample.tiers = sample.switchPorts = std::nullopt;
        billOfMaterials(Topology(generateClos(planClos(sample, catalog))), catalog);
        return std::nullopt;
    } catch (const Refusal& refusal) {
        return refusal.message();
    }
}

std::unique_ptr<Engine> makeEngine(const Design& design, const Topology& topology, const CancelToken& cancel)
{
    return std::make_unique<FlowEngine>(topology, mechanismsOf(topology.blueprint().fabric, design.tuning),
                                        design.seed, cancel);
}

} // namespace planner
