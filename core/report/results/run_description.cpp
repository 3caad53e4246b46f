#include "report/results/run_description.h"

#include "base/format.h"
#include "base/text.h"
#include "hardware/cost/totals.h"
#include "simulation/reliability/conditions.h"

#include <QLocale>

namespace planner {

QString describeInterruptions(double perDay)
{
    return perDay > 0 ? Text::tr("every %1").arg(formatLongDuration(days(1 / perDay))) : Text::tr("never");
}

QString formatSlowdown(double slowdown)
{
    return Text::tr("×%1").arg(QLocale().toString(slowdown, 'f', slowdown < 2 ? 3 : 1));
}

QString describeCheckpoints(const Evaluation& evaluation)
{
    const RunConditions& conditions = evaluation.conditions;
    const Checkpoint checkpoint =
        checkpointOf(evaluation.plan.job().model.shape, evaluation.plan.design.failurePolicy,
                     evaluation.topology().gpuCount(), *evaluation.plan.catalog);
    QString text = Text::tr("The job saves %1 every %2. Writing that takes %3, and the job stands still for %4.")
                       .arg(formatBytes(checkpoint.size), formatLongDuration(conditions.interval),
                            formatDuration(checkpoint.transfer), formatDuration(conditions.stall));
    if (evaluation.plan.design.failurePolicy.checkpointInterval)
        text = Text::tr("%1 The best interval is %2.")
                   .arg(text, formatLongDuration(bestInterval(conditions, evaluation.step->duration())));
    if (evaluation.run->checkpointSlowdown > 1.001)
        text = Text::tr("%1 While a checkpoint is being sent over the compute fabric, a step takes %2.")
                   .arg(text, formatSlowdown(evaluation.run->checkpointSlowdown));
    return text;
}

Money costOfLoss(const Evaluation& evaluation)
{
    return evaluation.cluster.ownership.total() * (1 - evaluation.reliability->goodput);
}

QString formatCostOfLoss(const Evaluation& evaluation)
{
    return orMore(formatMoney(costOfLoss(evaluation)), evaluation.figures[figure::kMissingPrices]);
}

QString describeDeployment(const Serving& serving)
{
    const Deployment& deployment = serving.deployment();
    const CopyLayout& layout = deployment.layout;
    QStringList parts{Text::tr("%Ln cop(ies) of %1", nullptr, deployment.copies())
                          .arg(Text::tr("%Ln GPU(s)", nullptr, layout.gpus()))};
    if (layout.tensor > 1)
        parts += Text::tr("tensor %1").arg(layout.tensor);
    if (layout.pipeline > 1)
        parts += Text::tr("pipeline %1").arg(layout.pipeline);
    if (layout.expert > 1)
        parts += Text::tr("experts over %1").arg(layout.expert);
    if (deployment.prefillCopies > 0)
        parts += Text::tr("%1 for prefill and %2 for decode")
                     .arg(formatCount(deployment.prefillCopies),
                          formatCount(deployment.copies() - deployment.prefillCopies));
    return parts.join(", ");
}

QString describeFabricNeed(const Evaluation& evaluation)
{
    const Serving& serving = *evaluation.serving();
    const QString unit = evaluation.topology().hasTrays() ? Text::tr("rack") : Text::tr("server");
    const Service& service = evaluation.plan.job().service;
    const BillOfMaterials& bill = evaluation.cluster.bill;
    const QString price =
        orMore(formatMoney(bill.total(Network::Compute)), missingPricesIn(bill, Network::Compute));
    const QString with = formatFigures(serving.capacity);
    const QString without = formatFigures(serving.capacityWithoutFabric);
    if (!serving.fitsOneDomain)
        return Text::tr("The model does not fit one %1, so it needs a fabric.").arg(unit);
    if (serving.needsFabricFor(service)) {
        return Text::tr("The model fits one %1, but this load needs the fabric. With it the cluster answers %2 "
                        "requests a second within the target, and without it %3.")
            .arg(unit, with, without);
    }
    if (serving.usesFabric()) {
        return Text::tr("The model fits one %1, and no fabric is needed for this load. This fabric costs %2, and "
                        "raises the capacity from %3 to %4 requests a second.")
            .arg(unit, price, without, with);
    }
    if (serving.capacity < service.requestsPerSecond) {
        return evaluation.topology().hasFabric()
                   ? Text::tr("The model fits one %1, and using the fabric would not let the cluster answer more "
                              "requests.")
                         .arg(unit)
                   : Text::tr("The model fits one %1, so it runs without a fabric.").arg(unit);
    }
    const QString none = Text::tr("The model fits one %1, so no fabric is needed.").arg(unit);
    return evaluation.topology().hasFabric()
               ? Text::tr("%1 This fabric costs %2, and carries no traffic.").arg(none, price)
               : none;
}

QString describeTarget(const Evaluation& evaluation)
{
    const Serving& serving = *evaluation.serving();
    const double asked = evaluation.plan.job().service.requestsPerSecond;
    if (serving.capacity == 0)
        return Text::tr("The latency target cannot be met, even for a single request. Allow more time, or choose a "
                        "precision with fewer bits or a faster GPU.");
    if (asked > serving.offered.requestsPerSecond) {
        return Text::tr("It can answer at most %1 of the %2 requests a second, so the queue keeps growing. The "
                        "figures are for the first few thousand requests.")
            .arg(formatFigures(serving.offered.requestsPerSecond), formatFigures(asked));
    }
    return (asked <= serving.capacity
                ? Text::tr("It meets the latency target up to %1 requests a second, and you expect %2.")
                : Text::tr("It meets the latency target only up to %1 requests a second, but you expect %2."))
        .arg(formatFigures(serving.capacity), formatFigures(asked));
}

QString describeCacheMemory(const Serving& serving)
{
    const CopyLayout& layout = serving.deployment().layout;
    const CopyMemory memory = memoryOf(serving.served, layout);
    return Text::tr("Each GPU holds %1 of weights and %2 of cache. Requests that one copy handles at once: %3")
        .arg(formatBinarySize(memory.weights), formatBinarySize(memory.cache),
             formatCount(1.0 * mostRequestsOf(serving.served, layout) * layout.pipeline));
}

} // namespace planner
