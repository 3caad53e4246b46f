#include "report/results/purchase_text.h"

#include "base/format.h"
#include "base/text.h"
#include "design/fields.h"
#include "hardware/cost/totals.h"
#include "report/results/description.h"
#include "study/evaluator.h"
#include "study/growth.h"

#include <cmath>

namespace planner {
namespace {

QString priceOf(const BillOfMaterials& bill)
{
    return orMore(formatMoney(bill.total()), bill.missingPrices());
}

Money bothPurchasesOf(const Cluster& cluster)
{
    return cluster.bill.total() + cluster.expansion->bought.total();
}

QString verdictOn(const Cluster& rebuilt, const Cluster& prepared)
{
    const Money sooner = prepared.bill.total() - rebuilt.bill.total();
    const Money saved = bothPurchasesOf(rebuilt) - bothPurchasesOf(prepared);
    const int spared = rebuilt.expansion->movedLinks - prepared.expansion->movedLinks;
    if (rebuilt.expansion->hasOwnFabric)
        return Text::tr(
            "The later servers get a fabric of their own, so nothing is gained by buying spines for them now.");
    if (sooner <= Money() && spared <= 0)
        return Text::tr("The first fabric already has room to grow, so the two ways are the same.");
    QStringList sentences{Text::tr("If you buy the spine switches now, you pay %1 of the cost %2 months earlier.")
                              .arg(formatMoney(std::max(sooner, Money())), formatCount(rebuilt.expansion->month))};
    if (prepared.topology->switchCounts().leaves > rebuilt.topology->switchCounts().leaves)
        sentences += Text::tr("That includes more leaves, which the servers of both purchases will share.");
    if (rebuilt.bill.missingPrices() + prepared.bill.missingPrices() == 0)
        sentences += (saved >= Money() ? Text::tr("Over both purchases it saves %1.")
                                       : Text::tr("Over both purchases it costs %1 more."))
                         .arg(formatMoney(dollars(std::abs(inDollars(saved)))));
    if (spared > 0)
        sentences += Text::tr("You avoid moving %1 links, for which the cluster would have to be stopped.")
                         .arg(formatCount(spared));
    return sentences.join(u' ');
}

} // namespace

QString formatWeeks(Duration time)
{
    return Text::tr("%Ln week(s)", nullptr, static_cast<int>(std::ceil(inWeeks(time) - kRoundingSlack)));
}

QString describeChoice(const Field& field, const Plan& plan, const Cluster& cluster)
{
    if (field.key == u"switch-maker")
        return cluster.siteLayout->maker.name;
    if (field.key != u"nic" || !cluster.topology->hasFabric())
        return field.show(plan);
    const auto bought = std::ranges::find(cluster.bill.lines, PartKind::Adapters, &BillLine::kind);
    return bought == cluster.bill.lines.end() ? plan.server().builtInAdapter : bought->part;
}

QString describeDelivery(const Ownership& ownership)
{
    const LeadTime& delivery = ownership.delivery;
    if (delivery.time == Duration())
        return {};
    return (ownership.onDemand
                ? Text::tr(
                      "The longest delivery time is %1, for %2. Renting the same GPUs until then would cost %3.")
                : Text::tr("The longest delivery time is %1, for %2. Owning the cluster for that long costs %3."))
        .arg(formatWeeks(delivery.time), delivery.part, formatMoney(delivery.cost));
}

QString describe(const Expansion& expansion)
{
    QStringList sentences{
        Text::tr("After %1 months, a second purchase of %2 brings the cluster to %3 GPUs, which need up to %4.")
            .arg(formatCount(expansion.month), priceOf(expansion.bought), formatCount(expansion.gpus),
                 formatPower(expansion.mostPower))};
    if (expansion.hasOwnFabric)
        sentences += Text::tr("The later servers cannot connect to the first fabric, so they get their own. No job "
                              "can then use both groups of servers.");
    else if (expansion.movedLinks > 0)
        sentences +=
            Text::tr("%1 links of the fabric must be moved or recabled.").arg(formatCount(expansion.movedLinks));
    else
        sentences += Text::tr("No link of the fabric has to move.");
    if (!expansion.discarded.lines.empty())
        sentences += Text::tr("Parts that cost %1 can no longer be used.").arg(priceOf(expansion.discarded));
    return sentences.join(u' ');
}

GrowthComparison compareGrowthPlans(const Plan& plan, Evaluator& evaluator)
{
    const auto buildWith = [&](bool buysSpinesNow) {
        Plan one = plan;
        one.design.growth.buysSpinesNow = buysSpinesNow;
        return evaluator.build(one);
    };
    const Cluster rebuilt = buildWith(false);
    const Cluster prepared = buildWith(true);
    TextTable table = tableUnder({QString(), Text::tr("Rebuild later"), Text::tr("Buy the spines now")});
    const auto add = [&](const QString& name, const auto& textOf) {
        table.add({name, textOf(rebuilt), textOf(prepared)});
    };
    add(Text::tr("Paid now"), [](const Cluster& one) { return priceOf(one.bill); });
    add(Text::tr("Paid after %1 months").arg(formatCount(plan.need.growth.month)),
        [](const Cluster& one) { return priceOf(one.expansion->bought); });
    add(Text::tr("Both purchases"), [](const Cluster& one) {
        return orMore(formatMoney(bothPurchasesOf(one)),
                      one.bill.missingPrices() + one.expansion->bought.missingPrices());
    });
    add(Text::tr("Switches now"),
        [](const Cluster& one) { return describeSwitches(one.topology->switchCounts()); });
    add(Text::tr("Ports that stay free until then"),
        [](const Cluster& one) { return formatCount(one.expansion->freePortsBefore); });
    add(Text::tr("Links to move or recable"),
        [](const Cluster& one) { return formatCount(one.expansion->movedLinks); });
    add(Text::tr("Parts that can no longer be used"),
        [](const Cluster& one) { return priceOf(one.expansion->discarded); });
    return {table, verdictOn(rebuilt, prepared)};
}

} // namespace planner
