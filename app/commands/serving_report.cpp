#include "app/commands/commands.h"

#include "base/format.h"
#include "base/text.h"
#include "hardware/cost/totals.h"
#include "report/results/description.h"
#include "report/results/evidence_text.h"
#include "report/results/run_description.h"
#include "study/evidence/serving_runs.h"

namespace planner {

Report servingReportOn(const Evaluation& evaluation)
{
    const Serving& serving = *evaluation.serving();
    const Figures figures = evaluation.figures;
    const LoadPoint& load = serving.offered;
    const Deployment& deployment = serving.deployment();
    const CopyMemory memory = memoryOf(serving.served, deployment.layout);
    const bool reachesTarget = serving.capacity > 0;
    QJsonObject errors;
    for (const ServingMeasure measure : kServingMeasures) {
        const ErrorSummary summary = summarize(servingErrors(measure));
        errors[keyOf(measure)] =
            QJsonObject{{"count", summary.count}, {"median", summary.median}, {"p90", summary.p90}};
    }
    const QJsonObject json{

        {"fabric_needed", serving.needsFabricFor(evaluation.plan.job().service)},
        {"uses_fabric", serving.usesFabric()},
        {"requests_per_s_without_fabric", serving.capacityWithoutFabric},
        {"fits_one_server", serving.fitsOneDomain},
        {"overloaded", serving.offered.requestsPerSecond < evaluation.plan.job().service.requestsPerSecond},
        {"meets_target", evaluation.plan.job().service.requestsPerSecond <= serving.capacity},
        {"at_target",
         reachesTarget ? QJsonValue(QJsonObject{{"requests_per_s", serving.capacity},
                                                {"tokens_per_s", figures[figure::kThroughput]},
                                                {"usd_per_million_tokens", inDollars(figures[figure::kTokenCost])}})
                       : QJsonValue()},
        {"layout", QJsonObject{{"tp", deployment.layout.tensor},
                               {"pp", deployment.layout.pipeline},
                               {"ep", deployment.layout.expert},
                               {"copies", deployment.copies()},
                               {"prefill_copies", deployment.prefillCopies}}},
        {"mean_batch", serving.offered.meanBatch.decoding},
        {"memory_bytes", QJsonObject{{"weights", std::round(inBytes(memory.weights))},
                                     {"activations", std::round(inBytes(memory.workspace))},
                                     {"cache", std::round(inBytes(memory.cache))}}},
        {"published_errors", errors}};

    const auto both = [](Percentiles times) {
        return Text::tr("%1, p99 %2").arg(formatDuration(times.p50), formatDuration(times.p99));
    };
    const Topology& topology = evaluation.topology();
    return {
        json,
        {factTable({{Text::tr("Fabric"),
                     labelOf(topology.blueprint().fabric) + ", " + describeSwitches(topology.switchCounts())},
                    {Text::tr("How the job is divided"), describeDeployment(serving)},
                    {Text::tr("Memory"), describeCacheMemory(serving)}}),
         factTable(
             {{Text::tr("Tokens per second"), formatCount(figures[figure::kThroughputAtLoad])},
              {Text::tr("Time to first token"), both(load.firstToken)},
              {Text::tr("Time per token"), both(load.perToken)},
              {Text::tr("Cost of a million tokens at your load"),
               orMore(formatPrice(figures[figure::kTokenCostAtLoad], 3), figures[figure::kMissingPrices])},
              {Text::tr("Cost of a million tokens at full load"),
               reachesTarget ? orMore(formatPrice(figures[figure::kTokenCost], 3), figures[figure::kMissingPrices])
                             : Text::tr("not reached")},
              {Text::tr("Purchase price"),
               orMore(formatMoney(figures[figure::kPrice]), evaluation.cluster.bill.missingPrices())},
              {Text::tr("Cost of ownership"),
               orMore(formatMoney(figures[figure::kOwnership]), figures[figure::kMissingPrices])}})},
        {describeServingErrors()}};
}

} // namespace planner
