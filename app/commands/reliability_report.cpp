#include "app/commands/commands.h"

#include "base/format.h"
#include "base/text.h"
#include "report/results/run_description.h"
#include "simulation/reliability/conditions.h"

#include <QJsonArray>

namespace planner {
namespace {

void addTenants(Report& report, const Evaluation& evaluation)
{
    QJsonArray jobs;
    TextTable rows = tableUnder({Text::tr("Job"), Text::tr("Step time alone"), Text::tr("Step"),
                                 Text::tr("Slowdown"), Text::tr("MFU"), Text::tr("p99")});
    for (const Tenant& tenant : evaluation.run->tenants) {
        const Duration tail = tenant.step.latency.percentile(0.99);
        jobs += QJsonObject{{"slowdown", tenant.slowdown()},
                            {"step_s", inSeconds(tenant.step.duration())},
                            {"step_alone_s", inSeconds(tenant.alone)},
                            {"mfu", tenant.step.mfu},
                            {"p99_us", inMicroseconds(tail)}};
        rows.add({QString::number(jobs.size()), formatDuration(tenant.alone),
                  formatDuration(tenant.step.duration()), formatSlowdown(tenant.slowdown()),
                  formatPercent(tenant.step.mfu), formatDuration(tail)});
    }
    report.json["jobs"] = jobs;
    if (jobs.size() > 1 || evaluation.figures[figure::kSlowdown] > 1)
        report.tables.push_back(rows);
}

} // namespace

void addReliability(Report& report, const Evaluation& evaluation)
{
    const Reliability& reliability = *evaluation.reliability;
    const Figures figures = evaluation.figures;
    QJsonObject losses;
    TextTable rows = factTable({{Text::tr("Goodput"), formatPercent(figures[figure::kGoodput])}});
    for (const Loss loss : kLosses) {
        losses[keyOf(loss)] = reliability.lossTo(loss);
        if (reliability.lossTo(loss) > 0)
            rows.add({"  " + labelOf(loss), formatPercent(reliability.lossTo(loss), 2)});
    }
    QJsonObject causes;
    for (const Cause cause : std::span(kCauses).first(static_cast<size_t>(Cause::SlowLink)))
        causes[keyOf(cause)] = reliability.interruptions.at(static_cast<size_t>(cause)) * evaluation.plan.tenants();
    report.json["interruptions_by_cause"] = causes;
    report.json["losses"] = losses;
    report.json["network_share_of_interruptions"] = reliability.networkShareOfInterruptions();
    report.json["network_share_of_loss"] = reliability.networkShareOfLoss();
    report.json["loss_usd"] = inDollars(costOfLoss(evaluation));
    rows.add({Text::tr("Cost of the lost time"),
              Text::tr("%1 over the term, %2 of it from the network")
                  .arg(formatCostOfLoss(evaluation), formatPercent(reliability.networkShareOfLoss(), 0))});
    rows.add({Text::tr("Interruptions"), Text::tr("%1, %2 of them from the network")
                                             .arg(describeInterruptions(figures[figure::kInterruptions]),
                                                  formatPercent(reliability.networkShareOfInterruptions(), 0))});
    if (evaluation.serving())
        return report.tables.push_back(rows);

    const Duration step = evaluation.step->duration();
    const Checkpoint checkpoint =
        checkpointOf(evaluation.plan.job().model.shape, evaluation.plan.design.failurePolicy,
                     evaluation.topology().gpuCount(), *evaluation.plan.catalog);
    report.json["checkpoint"] =
        QJsonObject{{"bytes", std::round(inBytes(checkpoint.size))},
                    {"write_s", inSeconds(checkpoint.transfer)},
                    {"stall_s", inSeconds(evaluation.conditions.stall)},
                    {"interval_s", inSeconds(evaluation.conditions.interval)},
                    {"best_interval_s", inSeconds(bestInterval(evaluation.conditions, step))},
                    {"slowdown", evaluation.run->checkpointSlowdown}};
    report.json["gpus_cut_off"] = evaluation.topology().joinedGpuCount() - evaluation.inService().joinedGpuCount();
    rows.add({Text::tr("Checkpoints"), describeCheckpoints(evaluation)});
    report.tables.push_back(rows);
    addTenants(report, evaluation);
}

} // namespace planner
