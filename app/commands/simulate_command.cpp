#include "app/commands/commands.h"

#include "app/commands/evidence_report.h"
#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "hardware/cost/totals.h"
#include "report/checks/findings.h"
#include "report/decision/worst_case_text.h"
#include "report/results/description.h"
#include "report/results/evidence_text.h"
#include "simulation/workload/transformer.h"
#include "study/evidence/run_outlook.h"
#include "study/figure_table.h"

#include <QJsonArray>

#include <cmath>

namespace planner {
namespace {

QJsonObject jsonOf(const Evaluation& evaluation)
{
    const Figures figures = evaluation.figures;
    const JobStep& step = *evaluation.step;
    const StepBreakdown& parts = step.schedule.breakdown;
    const Layout& layout = step.layout;
    return {
        {"tokens", evaluation.plan.job().billionTokens * 1e9},
        {"run_days", inDays(figures[figure::kRunTime] * figures[figure::kGoodput])},
        {"run_cost_usd", inDollars(figures[figure::kRunCost] * figures[figure::kGoodput])},

        {"perfect_network",
         QJsonObject{{"step_s", inSeconds(figures[figure::kPerfectStep])},
                     {"saving", figures[figure::kPerfectSaving]},
                     {"worth_usd", inDollars(figures[figure::kOwnership]) * figures[figure::kPerfectSaving]}}},
        {"compute_s", inSeconds(parts.compute + parts.slowest)},
        {"waiting_for_slowest_s", inSeconds(parts.slowest)},
        {"exposed_scale_up_s", inSeconds(parts.scaleUp)},
        {"pipeline_bubble_s", inSeconds(parts.bubble)},
        {"memory_per_gpu_bytes", std::round(inBytes(step.memory.total()))},
        {"memory_bytes", QJsonObject{{"weights", std::round(inBytes(step.memory.weights))},
                                     {"optimizer", std::round(inBytes(step.memory.optimizer))},
                                     {"activations", std::round(inBytes(step.memory.activations))}}},
        {"layout", QJsonObject{{"tp", layout.split.tensor},
                               {"pp", layout.split.pipeline},
                               {"dp", layout.split.data},
                               {"cp", layout.split.context},
                               {"ep", layout.split.expert},
                               {"vp", layout.chunks},
                               {"micro_batch", layout.microBatch},
                               {"sequences_per_micro_batch", layout.sequences()},
                               {"sharding", keyOf(layout.split.sharding)},
                               {"recompute", keyOf(layout.recompute)}}},
    };
}

/// Each figure that has a key in the table, in its row's unit.
void addFigures(QJsonObject& json, const Figures& figures)
{
    for (const FigureSpec& spec : figureTable()) {
        const std::optional<double> value = figures.find(spec.id);
        if (!value || spec.json.isEmpty())
            continue;
        const QStringList keys = spec.json.split(u'.');
        QJsonObject inner = json[keys.front()].toObject();
        inner[keys.back()] = spec.inUnit(*value);
        json[keys.front()] = keys.size() == 1 ? inner[keys.back()] : QJsonValue(inner);
    }
}

Report trainingReportOn(const Evaluation& evaluation)
{
    const Plan& plan = evaluation.plan;
    const Figures figures = evaluation.figures;
    const JobStep& step = *evaluation.step;
    const Topology& topology = evaluation.topology();
    const ErrorRange errorRange = errorRangeOf(evaluation);
    const RunOutlook outlook(evaluation);
    const BillOfMaterials& bill = evaluation.cluster.bill;
    const auto total = [&](Money amount) { return orMore(formatMoney(amount), figures[figure::kMissingPrices]); };
    Report report{jsonOf(evaluation), {}, {}};
    report.tables.push_back(factTable({
        {Text::tr("Fabric"),
         labelOf(topology.blueprint().fabric) + ", " + describeSwitches(topology.switchCounts())},
        {Text::tr("How the job is divided"), describeParallelism(step.layout.split)},
        {Text::tr("Schedule"), describeSchedule(step.layout, workloadOf(plan.jobSpec(), topology))},
        {Text::tr("Memory per GPU"), describeMemory(step.memory)},
    }));
    TextTable& results = report.tables.emplace_back();
    results.add({Text::tr("Useful GPU compute (MFU)"), formatPercent(figures[figure::kMfu])});
    results.add({Text::tr("GPU utilization, waiting included"), formatPercent(figures[figure::kUtilization])});
    results.add(
        {Text::tr("Time per training step"), withRange(figures[figure::kStep], errorRange, formatDuration)});
    for (const auto& [name, time] : describeBreakdown(step.schedule.breakdown, plan.server().gpu.platform))
        results.add({"  " + name, formatDuration(time)});
    if (topology.hasFabric()) {
        results.add({Text::tr("Packet latency, p50"), formatDuration(figures[figure::kMedianLatency])});
        results.add({Text::tr("Packet latency, p99"), formatDuration(figures[figure::kTailLatency])});
    }
    results.add({Text::tr("Purchase price"), orMore(formatMoney(figures[figure::kPrice]), bill.missingPrices())});
    results.add({"  " + Text::tr("Networks"),
                 orMore(formatMoney(figures[figure::kNetworkPrice]), missingNetworkPricesIn(bill))});
    results.add({Text::tr("Cost of ownership"), total(figures[figure::kOwnership])});
    report.tables.push_back(factTable(
        {{Text::tr("Time for %1 tokens, with failures").arg(formatLargeCount(plan.job().billionTokens * 1e9)),
          Text::tr("%1 (%2)").arg(formatLongDuration(figures[figure::kRunTime]), describeRunTimes(outlook))},
         {Text::tr("Cost of that run"),
          Text::tr("%1 (%2)").arg(total(figures[figure::kRunCost]), describeRunCosts(outlook, figures))},
         {Text::tr("Time lost to the network"),
          Text::tr("%1, or %2 over the term")
              .arg(formatPercent(figures[figure::kPerfectSaving]),
                   total(figures[figure::kOwnership] * figures[figure::kPerfectSaving]))}}));
    report.json["step_range_s"] = rangeOf(inSeconds(figures[figure::kStep]), errorRange);
    report.json["run_range_days"] =
        rangeOf(inDays(figures[figure::kRunTime] * figures[figure::kGoodput]), errorRange);
    report.json["days_to_finish"] = QJsonObject{
        {"p10", inDays(outlook.low())}, {"p50", inDays(outlook.within(0.5))}, {"p90", inDays(outlook.high())}};
    report.json["run_cost_range_usd"] = QJsonObject{{"low", inDollars(costOfRun(outlook.low(), figures))},
                                                    {"high", inDollars(costOfRun(outlook.high(), figures))}};
    addEvidence(report, errorRange);
    return report;
}

void addMix(Report& report, const std::vector<MixedJob>& mix, const Evaluation& evaluation)
{
    QJsonArray jobs;
    for (const MixedJob& job : mix)
        jobs += QJsonObject{{"name", job.name},
                            {"share", job.share},
                            {"gpus", job.gpus},
                            {"network_loss", job.networkLoss()},
                            {"usd_per_billion_tokens", inDollars(job.workCost())}};
    report.json["mix"] = jobs;
    report.tables.push_back(tableOf(mix));
    report.notes.prepend(
        Text::tr("Over your mix of jobs, %1 of the work is lost in waiting for the network. The other figures are "
                 "for one job of %2.")
            .arg(formatPercent(figuresOver(mix, {})[figure::kPerfectSaving]), evaluation.plan.job().model.name));
}

} // namespace

Report simulateCommand(const Request& request)
{
    const ChosenDesign chosen = chooseDesign(request);
    Evaluator evaluator;
    const Evaluation evaluation = evaluator.evaluate(chosen.plan);
    const std::vector<MixedJob> mix = runMix(chosen.plan, evaluator);
    if (request.saveFile)
        saveDesign(request, chosen.plan, &evaluator);
    return reportOn(evaluation, mix, chosen.notes);
}

Report serveCommand(const Request& request)
{
    Request serving = request;
    if (const auto [purpose, isNew] = serving.designOptions.try_emplace("purpose", "serving");
        !isNew && purpose->second.toLower() != "serving")
        throw Refusal(Text::tr("--purpose: serve simulates only inference. Use simulate for training."));
    return simulateCommand(serving);
}

Report reportOn(const Evaluation& evaluation, const std::vector<MixedJob>& mix, const QStringList& notes)
{
    Report report = evaluation.serving() ? servingReportOn(evaluation) : trainingReportOn(evaluation);
    addReliability(report, evaluation);
    if (!mix.empty())
        addMix(report, mix, evaluation);
    QStringList first = notes + notesOn(evaluation);
    for (const Finding& finding : checkDesign(evaluation.plan, evaluation.cluster)) {
        if (finding.severity != Finding::Severity::Note || finding.kind == Finding::Kind::Fault)
            first += finding.kind == Finding::Kind::Fault ? finding.text + u' ' + finding.advice : finding.text;
    }
    report.notes = first + report.notes + QStringList(describeUnmeasured(evaluation));
    report.json["notes"] = QJsonArray::fromStringList(report.notes);

    addFigures(report.json, figuresOver(mix, evaluation.figures));
    report.json["parameters"] = parameterCount(evaluation.plan.job().model.shape);

    return report;
}

} // namespace planner
