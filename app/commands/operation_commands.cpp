#include "app/commands/commands.h"

#include "base/currency.h"
#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "io/project_file.h"
#include "report/results/operation_text.h"
#include "report/results/run_description.h"
#include "study/decision/estate.h"
#include "study/fault_domains.h"
#include "study/isolation.h"
#include "study/job_stream.h"

#include <QJsonArray>

namespace planner {
namespace {

QJsonObject jsonOf(const ClusterTotals& part)
{
    return {{"name", part.name},
            {"gpus", part.gpus},
            {"switches", part.switches},
            {"racks", part.racks},
            {"power_kw", inKilowatts(part.power)},
            {"total_cost_usd", inDollars(part.price)},
            {"network_cost_usd", inDollars(part.networkPrice)},
            {"tco_usd", inDollars(part.ownership)},
            {"tco_per_year_usd", inDollars(part.ownershipPerYear)},
            {"missing_prices", part.missingPrices},
            {"trained_tokens_per_s", part.tokensTrainedPerSecond},
            {"served_tokens_per_s", part.tokensServedPerSecond}};
}

} // namespace

Report faultsCommand(const Request& request)
{
    const ChosenDesign chosen = chooseDesign(request);
    Evaluator evaluator;
    QJsonArray domains;
    TextTable rows = tableUnder({Text::tr("If this fails"), Text::tr("GPUs that lose a link"),
                                 Text::tr("GPUs cut off"), Text::tr("Speed lost"), Text::tr("The job")});
    for (const FaultDomain& domain : faultDomainsOf(evaluator.evaluate(chosen.plan), evaluator)) {
        domains += QJsonObject{{"kind", labelOf(domain.kind)},
                               {"count", domain.count},
                               {"example", textOf({{FaultKind::Down, domain.example}})},
                               {"gpus_touched", domain.gpusTouched},
                               {"gpus_cut_off", domain.gpusCutOff},
                               {"speed_lost", domain.speedLost},
                               {"interrupts", domain.interrupts}};
        rows.add({describe(domain), formatCount(domain.gpusTouched), formatCount(domain.gpusCutOff),
                  formatPercent(domain.speedLost), describeOutcome(domain)});
    }
    if (domains.isEmpty())
        return {{{"domains", domains}}, {}, {Text::tr("These GPUs have no fabric that could fail.")}};
    return {{{"domains", domains}},
            {rows},
            chosen.notes + QStringList(Text::tr("Where components are wired alike, the failure of one of them is "
                                                "simulated. This is not checked against measurements."))};
}

Report shareCommand(const Request& request)
{
    const ChosenDesign chosen = chooseDesign(request);
    if (chosen.plan.serves())
        throw Refusal(Text::tr("Only training jobs share a cluster. Add --purpose training."));
    Evaluator evaluator;
    const StreamStudy study = studyStream(chosen.plan, evaluator);
    QJsonObject stream;
    for (size_t i = 0; i < kPlacements.size(); ++i) {
        const QueueFigures& queue = study.figures[i];
        stream[keyOf(kPlacements.at(i))] = QJsonObject{{"queueing_h", inHours(queue.queueing)},
                                                       {"queueing_p95_h", inHours(queue.longQueueing)},
                                                       {"compute_h", inHours(queue.compute)},
                                                       {"communication_h", inHours(queue.communication)},
                                                       {"completion_h", inHours(queue.completion())},
                                                       {"completion_p95_h", inHours(queue.longCompletion)},
                                                       {"allocated", queue.allocated},
                                                       {"computing", queue.computing},
                                                       {"overloaded", queue.isOverloaded}};
    }
    QJsonArray isolation;
    TextTable rows = tableUnder({Text::tr("Next to a job that floods the network"), Text::tr("Slowdown"),
                                 Text::tr("p99"), Text::tr("How its senders are slowed")});
    for (const Isolation& one : isolationOf(chosen.plan, evaluator)) {
        isolation += QJsonObject{{"name", nameOf(one)},
                                 {"mechanism", describeMechanism(one)},
                                 {"slowdown", one.slowdown},
                                 {"p99_us", inMicroseconds(one.latencyP99)}};
        rows.add(
            {nameOf(one), formatSlowdown(one.slowdown), formatDuration(one.latencyP99), describeMechanism(one)});
    }
    return {{{"isolation", isolation}, {"stream", stream}},
            {rows, tableOf(study)},
            chosen.notes +
                QStringList{describe(study),
                            Text::tr("Both results are simulated, and are not checked against measurements.")}};
}

Report estateCommand(const Request& request)
{
    const QString path = request.projectFile.value_or(QString());
    const Project project = loadProject(path).project;
    setShownCurrency(project.catalog->currency());
    Evaluator evaluator;
    const Estate estate = addUp(project, evaluator);
    if (estate.parts.empty())
        throw Refusal(
            Text::tr("No design of %1 is marked as bought together. Save some with --in-estate yes.").arg(path));
    QJsonArray parts;
    for (const ClusterTotals& part : estate.parts)
        parts += jsonOf(part);
    return {{{"designs", parts}, {"total", jsonOf(estate.total)}}, {tableOf(estate)}, {}};
}

} // namespace planner
