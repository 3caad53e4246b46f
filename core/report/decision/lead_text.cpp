#include "report/decision/lead_text.h"

#include "base/format.h"
#include "base/text.h"

#include <QLocale>
#include <algorithm>
#include <cmath>

namespace planner {

QString describeLead(const Comparison& comparison)
{
    if (!comparison.verdict.ranks())
        return {};
    const Contender& best = comparison.best();
    const Contender& rival = comparison.contenders[comparison.verdict.rival];
    const Lead lead = leadOf(best, rival);
    // Less is lost in the rounding of the other parts.
    const Money least = std::max(lead.total() * 0.01, best.figures[figure::kOwnership] * 1e-4);
    if (rival.lacksPrices())
        return {};
    if (lead.total() < least * 10)
        return Text::tr("On the work you expect, %1 costs about the same as %2.")
            .arg(quoted(best.name()), quoted(rival.name()));
    QStringList gains;
    QStringList losses;
    for (const auto& [amount, words] : {std::pair(lead.servers, Text::tr("%1 on the servers")),
                                        {lead.network, Text::tr("%1 on the network")},
                                        {lead.running, Text::tr("%1 on running costs")}}) {
        if (const Money size = dollars(std::abs(inDollars(amount))); size >= least)
            (amount > Money() ? gains : losses) += words.arg(formatMoney(size));
    }
    const QString saving =
        (comparison.verdict.hasWinner() ? Text::tr("On the work you expect, %1 saves %2 against %3.")
                                        : Text::tr("On the work you expect, %1 may save %2 against %3."))
            .arg(quoted(best.name()), formatMoney(lead.total()), quoted(rival.name()));
    // A rent does not say what its servers and its network cost.
    if (best.plan().isRented() || rival.plan().isRented())
        return saving;
    const QLocale locale;
    return saving + u' ' +
           (losses.isEmpty() ? Text::tr("It gains %1.").arg(locale.createSeparatedList(gains))
                             : Text::tr("It gains %1, and loses %2.")
                                   .arg(locale.createSeparatedList(gains), locale.createSeparatedList(losses)));
}

QString describe(WorkChange change)
{
    return std::array{Text::tr("If you move to expert models"), Text::tr("If you train on long contexts"),
                      Text::tr("If one dense job takes the whole cluster"),
                      Text::tr("If jobs are scattered over the cluster"),
                      Text::tr("If you move to expert models and they land scattered")}
        .at(static_cast<size_t>(change));
}

QString describeWorstCase(const WorstCase& worst, const Comparison& comparison)
{
    QStringList sentences;
    if (worst.change && worst.matters())
        sentences += Text::tr("%1, its work costs %2 more than on %3.")
                         .arg(describe(*worst.change), formatMoney(worst.excess),
                              quoted(comparison.contenders[worst.best].name()));
    if (!worst.impossible.empty())
        sentences.prepend(Text::tr("%1, it cannot run the job.").arg(describe(worst.impossible.front())));
    return sentences.join(u' ');
}

QString describeWorstCase(const Comparison& comparison, const WorstCases& cases)
{
    const std::optional<WorstCase> worst =
        cases.ofDesigns.empty() ? std::nullopt : cases.ofDesigns[comparison.verdict.best];
    if (!worst)
        return {};
    QString text = describeWorstCase(*worst, comparison);
    if (text.isEmpty())
        return Text::tr(
            "It does not fall behind with expert models, long contexts, one large job or scattered jobs.");
    if (const std::optional<Insurance>& insurance = cases.insurance) {
        text += u' ' + (!insurance->hasFullSpeed ? Text::tr("Full uplinks insure against that for %1.")
                        : insurance->hasFullUplinks
                            ? Text::tr("Full speed and full uplinks insure against that for %1.")
                            : Text::tr("Ports at full speed insure against that for %1."))
                           .arg(formatMoney(std::max(Money(), insurance->price)));
    }
    return text;
}

TextTable tableOf(const std::vector<MixedJob>& mix)
{
    TextTable table =
        tableUnder({Text::tr("Job"), Text::tr("Model"), Text::tr("GPUs"), Text::tr("Of the GPU-hours"),
                    Text::tr("Lost to the network"), Text::tr("That is, over the term")});
    for (const MixedJob& job : mix)
        table.add({job.name, job.alone.plan.job().model.name,
                   job.wantedGpus > job.gpus
                       ? Text::tr("%1, of the %2 it wants").arg(formatCount(job.gpus), formatCount(job.wantedGpus))
                       : formatCount(job.gpus),
                   formatPercent(job.share), formatPercent(job.networkLoss()),
                   formatMoney(job.alone.cluster.ownership.total() * (job.share * job.networkLoss()))});
    return table;
}

} // namespace planner
