#include "report/decision/lead_text.h"

#include "base/format.h"
#include "base/text.h"

#include <QLocale>
#include <algorithm>
#include <cmath>

namespace planner {

QString describeCashLead(const Contender& best, const Contender& rival)
{
    const Money cash = rival.figures[figure::kOwnership] - best.figures[figure::kOwnership];
    const Money lead = leadOf(best, rival).total();
    if (std::abs(inDollars(cash - lead)) <= 0.01 * std::abs(inDollars(lead)) ||
        formatMoney(cash) == formatMoney(lead))
        return {};
    if (cash < Money())
        return Text::tr("In cash it costs %1 more, but it does more work, which is worth %2.")
            .arg(formatMoney(cash * -1), formatMoney(lead - cash));
    return (cash > lead ? Text::tr("In cash it saves %1, but it does less work.")
                        : Text::tr("In cash it saves %1, and it also does more work."))
        .arg(formatMoney(cash));
}

Money savingOf(const Contender& best, const Contender& rival)
{
    return describeCashLead(best, rival).isEmpty()
               ? rival.figures[figure::kOwnership] - best.figures[figure::kOwnership]
               : leadOf(best, rival).total();
}

QString describeLead(const Comparison& comparison, std::optional<int> against)
{
    if (!comparison.verdict.ranks())
        return {};
    const Contender& best = comparison.best();
    const Contender& rival = comparison.contenders[against.value_or(comparison.verdict.rival)];
    const Lead lead = leadOf(best, rival);
    // Less is lost in the rounding of the other parts.
    const Money least = std::max(lead.total() * 0.01, best.figures[figure::kOwnership] * 1e-4);
    if (rival.lacksPrices())
        return {};
    if (lead.total() < least * 10)
        return Text::tr("For the same amount of work, %1 costs about as much as %2.")
            .arg(quoted(best.name()), quoted(rival.name()));
    QStringList gains;
    QStringList losses;
    for (const auto& [amount, words] : {std::pair(lead.servers, Text::tr("%1 from the servers' price and speed")),
                                        {lead.network, Text::tr("%1 from the network's price and speed")},
                                        {lead.running, Text::tr("%1 on running costs")}}) {
        if (const Money size = dollars(std::abs(inDollars(amount))); size >= least)
            (amount > Money() ? gains : losses) += words.arg(formatMoney(size));
    }
    QString saving = (comparison.verdict.hasWinner()
                          ? Text::tr("For the same amount of work, %1 costs %2 less than %3 over the term.")
                          : Text::tr("For the same amount of work, %1 may cost %2 less than %3 over the term."))
                         .arg(quoted(best.name()), formatMoney(savingOf(best, rival)), quoted(rival.name()));
    // A rent does not say what its servers and its network cost.
    if (!best.plan().isRented() && !rival.plan().isRented()) {
        const QLocale locale;
        saving += u' ' + (losses.isEmpty()
                              ? Text::tr("It gains %1.").arg(locale.createSeparatedList(gains))
                              : Text::tr("It gains %1, but loses %2.")
                                    .arg(locale.createSeparatedList(gains), locale.createSeparatedList(losses)));
    }
    return (saving + u' ' + describeCashLead(best, rival)).trimmed();
}

QString describe(WorkChange change)
{
    return std::array{
        Text::tr("If the work shifts to a kind of model that loads the network more (mixture-of-experts)"),
        Text::tr("If the work shifts to much longer texts"), Text::tr("If one large job takes the whole cluster"),
        Text::tr("If jobs are scattered over the cluster"),
        Text::tr("If the work shifts to a kind of model that loads the network more (mixture-of-experts), and jobs "
                 "cannot be kept on neighbouring servers")}
        .at(static_cast<size_t>(change));
}

QString describeWorstCase(const WorstCase& worst, const Contender& one, const Comparison& comparison)
{
    const QString name = quoted(one.name());
    QStringList sentences;
    if (worst.change && worst.matters())
        sentences += Text::tr("%1, the same work costs %2 more over the term on %4 than on %3.")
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
        text +=
            u' ' +
            (!insurance->hasFullSpeed ? Text::tr("Giving %2 more links between its switches would remove that "
                                                 "risk, and add %1 to its cost of ownership.")
             : insurance->hasFullUplinks
                 ? Text::tr("Giving %2 faster ports and more links between its switches would remove that risk, "
                            "and add %1 to its cost of ownership.")
                 : Text::tr("Giving %2 faster ports would remove that risk, and add %1 to its cost of ownership."))
                .arg(formatMoney(std::max(Money(), insurance->price)), name);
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
