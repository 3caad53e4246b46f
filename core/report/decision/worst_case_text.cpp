#include "report/decision/worst_case_text.h"

#include "base/format.h"
#include "base/text.h"

#include <algorithm>

namespace planner {

QString describe(WorkChange change)
{
    return std::array{
        Text::tr("If all the work shifts to mixture-of-experts models, which send far more data between servers"),
        Text::tr("If the work shifts to much longer texts"), Text::tr("If one large job takes the whole cluster"),
        Text::tr("If a job's servers are far apart in the cluster"),
        Text::tr("If all the work shifts to mixture-of-experts models, which send far more data between servers, "
                 "and a job's servers are far apart")}
        .at(static_cast<size_t>(change));
}

QString describeWorstCase(const WorstCase& worst, const Contender& one, const Comparison& comparison)
{
    const QString name = quoted(one.name());
    QStringList sentences;
    if (worst.change && worst.matters())
        sentences += Text::tr("%1, %4 slows down. The same work then costs %2 more over the term than on the "
                              "design that copes best, %3.")
                         .arg(describe(*worst.change), formatMoney(worst.excess),
                              quoted(comparison.contenders[worst.best].name()), name);
    if (!worst.impossible.empty())
        sentences.prepend(Text::tr("%1, %2 cannot run the job.").arg(describe(worst.impossible.front()), name));
    return sentences.join(u' ');
}

QString describeWorstCase(const Comparison& comparison, const WorstCases& cases)
{
    const std::optional<WorstCase> worst =
        cases.ofDesigns.empty() ? std::nullopt : cases.ofDesigns[comparison.verdict.best];
    if (!worst)
        return {};
    const QString name = quoted(comparison.best().name());
    QString text = describeWorstCase(*worst, comparison.best(), comparison);
    if (text.isEmpty())
        return Text::
            tr("%1 stays as good a buy if the work shifts to larger jobs or to models that load the network more.")
                .arg(name);
    if (const std::optional<Insurance>& insurance = cases.insurance) {
        const QString remedy = !insurance->hasFullSpeed ? Text::tr("more links between its switches")
                               : insurance->hasFullUplinks
                                   ? Text::tr("faster ports and more links between its switches")
                                   : Text::tr("faster ports");
        text += u' ' + Text::tr("To remove that risk it would need %1, which cost %2 over the term.")
                           .arg(remedy, formatMoney(std::max(Money(), insurance->price)));
    }
    return text;
}

TextTable tableOf(const std::vector<MixedJob>& mix)
{
    TextTable table =
        tableUnder({Text::tr("Job"), Text::tr("Model"), Text::tr("GPUs"), Text::tr("Share of GPU-hours"),
                    Text::tr("Lost to the network"), Text::tr("Cost of that over the term")});
    for (const MixedJob& job : mix)
        table.add({job.name, job.alone.plan.job().model.name,
                   job.wantedGpus > job.gpus
                       ? Text::tr("%1 (it asks for %2)").arg(formatCount(job.gpus), formatCount(job.wantedGpus))
                       : formatCount(job.gpus),
                   formatPercent(job.share), formatPercent(job.networkLoss()),
                   formatMoney(job.alone.cluster.ownership.total() * (job.share * job.networkLoss()))});
    return table;
}

} // namespace planner
