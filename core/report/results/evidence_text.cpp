#include "report/results/evidence_text.h"

#include "base/format.h"
#include "hardware/cost/totals.h"
#include "simulation/workload/transformer.h"

#include <QLocale>

namespace planner {

QString describeCase(const Case& row)
{
    const JobSpec& job = row.plan.jobSpec();
    const QString gpus = formatCount(row.plan.group().gpus);
    if (row.kind == CaseKind::Collective)
        return Text::tr("%1 of %2 on %3 × %4")
            .arg(labelOf(row.op), formatBinarySize(row.size), gpus, row.server().gpu.name);
    const QString model = job.model.name.isEmpty()
                              ? Text::tr("%1 parameters").arg(formatLargeCount(parameterCount(job.model.shape)))
                              : job.model.name;
    return Text::tr("%1 on %2 × %3, %4").arg(model, gpus, row.server().gpu.name, keyOf(job.precision));
}

QString describeNearest(const ErrorRange& errorRange)
{
    const Case& row = *errorRange.nearest.row;
    return Text::
        tr("The most similar published case is %1, measured at %2 by %3. The planner's prediction for it is %4.")
            .arg(describeCase(row), formatDuration(row.measured.value_or(Duration())), creditOf(row).measuredBy,
                 describeError(errorRange.nearest.error()));
}

QString describeRange(const ErrorRange& errorRange)
{
    const QString range = Text::tr("%1: the range covers eight in ten of %2 published cases. Each was predicted "
                                   "without using its own source.")
                              .arg(labelOf(errorRange.group), formatCount(errorRange.cases));
    return errorRange.gaps.empty() ? range : range + u' ' + describeGaps(errorRange.gaps);
}

QString describeGaps(const std::vector<EvidenceGap>& gaps)
{
    QStringList unmeasured;
    QStringList thin;
    for (const EvidenceGap& gap : gaps)
        (gap.sources == 0 ? unmeasured : thin) +=
            gap.kind == EvidenceGap::Kind::Oversubscription
                ? Text::tr("a network that saves on links between switches (oversubscription)")
            : gap.kind == EvidenceGap::Kind::Software ? quoted(gap.name)
                                                      : gap.name;
    QStringList sentences;
    if (!unmeasured.isEmpty())
        sentences += Text::tr("No published measurement covers %1, so this result is a projection.")
                         .arg(QLocale().createSeparatedList(unmeasured));
    if (!thin.isEmpty())
        sentences += Text::tr("Only one or two published measurements cover %1, so this result is less certain.")
                         .arg(QLocale().createSeparatedList(thin));
    return sentences.join(u' ');
}

QString describeTimeRatio(double ratio)
{
    return Text::tr("%1 times as long").arg(formatFigures(ratio, 3));
}

QString describePairs(const std::vector<Pair>& pairs)
{
    std::vector<Pair> leftOut = pairs;
    std::erase_if(leftOut, [](const Pair& pair) { return pair.isInFit; });
    return Text::
        tr("Each experiment was run twice, with one thing changed. %1 of them were not used to calibrate the "
           "planner, and it predicts %2 of those within the measured range. Its errors on them set how uncertain "
           "the wait for the network is in every range and verdict. None of them tests oversubscription.")
            .arg(formatCount(countOf(leftOut)),
                 formatCount(static_cast<double>(std::ranges::count_if(leftOut, &Pair::isInBand))));
}

QString describeError(double error)
{
    return (error < 0 ? Text::tr("%1 too fast") : Text::tr("%1 too slow")).arg(formatPercent(std::abs(error)));
}

QString describeRunTimes(const RunOutlook& outlook)
{
    return Text::tr("%1 to %2").arg(formatLongDuration(outlook.low()), formatLongDuration(outlook.high()));
}

QString describeRunCosts(const RunOutlook& outlook, const Figures& figures)
{
    const auto show = [&](Duration time) {
        return orMore(formatMoney(costOfRun(time, figures)), figures[figure::kMissingPrices]);
    };
    return Text::tr("%1 to %2").arg(show(outlook.low()), show(outlook.high()));
}

QString describeRun(const ServingRun& run)
{
    const Served& served = run.served;
    const QString load = run.demand.requestsPerSecond > 0
                             ? Text::tr("%1 requests a second").arg(formatCount(run.demand.requestsPerSecond))
                         : run.demand.clients > 0 ? Text::tr("%1 at once").arg(formatCount(run.demand.clients))
                                                  : Text::tr("as many at once as fit");
    const std::array roles{QStringLiteral("%1"), Text::tr("%1, prefill only"), Text::tr("%1, decode only")};
    return roles.at(static_cast<size_t>(run.role))
        .arg(Text::tr("%1 on %2 × %3, %4, %5 tokens in and %6 out, %7")
                 .arg(run.model.name, formatCount(run.layout.gpus()), served.gpu.name, keyOf(served.precision),
                      formatCount(served.promptTokens), formatCount(served.outputTokens), load));
}

QString formatMeasured(ServingMeasure measure, Duration value)
{
    return measure == ServingMeasure::Throughput ? Text::tr("%1 tokens/s").arg(formatCount(seconds(1) / value))
                                                 : formatDuration(value);
}

QString describeServingErrors()
{
    const auto median = [](ServingMeasure measure) {
        return formatPercent(summarize(servingErrors(measure)).median, 0);
    };
    return Text::tr("We checked the planner against published inference runs that were not used to calibrate it. "
                    "Its median error is %1 for throughput, %2 for the time per token and %3 for the time to the "
                    "first token. In one case in ten, the throughput is off by more than %4.")
        .arg(median(ServingMeasure::Throughput), median(ServingMeasure::PerToken),
             median(ServingMeasure::FirstToken),
             formatPercent(summarize(servingErrors(ServingMeasure::Throughput)).p90, 0));
}

} // namespace planner
