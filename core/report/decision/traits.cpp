#include "report/decision/traits.h"

#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "hardware/built_hardware.h"
#include "report/decision/miss_text.h"
#include "study/sweep.h"

#include <QLocale>

namespace planner {
namespace {

/// As things stood in 2026.
QStringList standingOf(Fabric fabric)
{
    switch (fabric) {
    case Fabric::InfiniBand:
        return {Text::tr("One dominant supplier of switches and adapters."),
                Text::tr("It is high, because the switches, the adapters and the management software all come from "
                         "that supplier."),
                Text::tr("It needs little tuning, but other skills than Ethernet does."),
                Text::tr("Long proven. Most published runs use it.")};
    case Fabric::Roce:
        return {Text::tr("Many makers of switches, adapters and optics."),
                Text::tr("It is low, although each make of switch is tuned differently."),
                Text::tr("It needs the most care. The congestion settings must be right on every switch, and a "
                         "wrong one raises no alarm."),
                Text::tr("Proven at the largest scale by teams that tune it.")};
    case Fabric::SpectrumX:
        return {
            Text::tr("One supplier for the whole. The parts also run plain RoCEv2."),
            Text::tr("It is moderate. The advantages need that maker's switches and adapters together."),
            Text::tr("Ethernet skills will do, with the maker's presets. Flow control must still be kept right."),
            Text::tr("In service at large sites, but with no independent measurements.")};
    case Fabric::UltraEthernet:
        return {Text::tr("Many makers have joined, and their products are at varying stages."),
                Text::tr("It is meant to be low. Ask each maker which version and options it supports."),
                Text::tr("It is meant to need little tuning, but few teams have run it."),
                Text::tr("The standard dates from June 2025, so these results are projections.")};
    case Fabric::Tcp:
        return {Text::tr("Every maker."), Text::tr("None."),
                Text::tr("It needs the least care, since any network team knows it."),
                Text::tr("Proven everywhere, but seldom used for training across servers.")};
    case Fabric::None:
        break;
    }
    return {Text::tr("The server's maker alone."), Text::tr("That of the GPUs."), Text::tr("No fabric to run."),
            Text::tr("Long proven.")};
}

/// Of the compute fabric's parts of one kind, the share by count that the other list has too. Empty if it has none.
std::optional<double> keptShare(PartKind kind, const BillOfMaterials& before, const BillOfMaterials& after)
{
    if (kind == PartKind::Adapters)
        return before.replacementAdapter == after.replacementAdapter && before.total(kind) <= after.total(kind) ? 1
                                                                                                                : 0;
    const auto countsIn = [&](const BillOfMaterials& bill) {
        std::map<QString, int> counts;
        for (const BillLine& line : bill.lines) {
            if (line.kind == kind && line.network == Network::Compute)
                counts[line.part] += line.quantity;
        }
        return counts;
    };
    std::map<QString, int> wanted = countsIn(after);
    double all = 0;
    double kept = 0;
    for (const auto& [part, count] : countsIn(before)) {
        all += count;
        kept += std::min(count, wanted[part]);
    }
    return all > 0 ? std::optional(kept / all) : std::nullopt;
}

QString describeSurvivors(const BillOfMaterials& before, const BillOfMaterials& after)
{
    QStringList kept;
    QStringList replaced;
    for (const auto& [kind, name] : {std::pair(PartKind::Fibre, Text::tr("fibre")),
                                     {PartKind::Transceivers, Text::tr("optics")},
                                     {PartKind::Adapters, Text::tr("NICs")},
                                     {PartKind::Switches, Text::tr("switches")}}) {
        if (const std::optional<double> share = keptShare(kind, before, after))
            (*share < 0.05 ? replaced : kept) +=
                *share < 0.05 || *share > 0.95 ? name : Text::tr("%1 (%2)").arg(name, formatPercent(*share, 0));
    }
    QStringList sentences;
    if (!kept.isEmpty())
        sentences += Text::tr("Keeps %1.").arg(kept.join(", "));
    if (!replaced.isEmpty())
        sentences += Text::tr("Replaces %1.").arg(replaced.join(", "));
    return sentences.join(u' ');
}

QString afterChangeOfFabric(const Evaluation& evaluation, Evaluator& evaluator)
{
    const FabricSpec& spec = evaluation.plan.fabric();
    if (!evaluation.topology().hasFabric())
        return Text::tr("There is none to change.");
    const Fabric other = spec.kind == Fabric::InfiniBand ? Fabric::Roce : Fabric::InfiniBand;
    try {
        Plan changed = variantOf(evaluation.plan, other, spec.ratePerNic);
        // Branded optics can stay only with their maker.
        Plan loyal = changed;
        loyal.fabric().maker = evaluation.cluster.siteLayout->maker.name;
        if (!whySpeedIsUnavailable(loyal.hardware(), *loyal.catalog))
            changed = loyal;
        const BillOfMaterials after = evaluator.build(changed).bill;
        const bool keepsOptics = keptShare(PartKind::Transceivers, evaluation.cluster.bill, after) >= 0.05;
        return Text::tr("If you move to %1: %2")
                   .arg(labelOf(other), describeSurvivors(evaluation.cluster.bill, after)) +
               (keepsOptics ? u' ' + Text::tr("The optics may have to be reprogrammed.") : QString());
    } catch (const Refusal&) {
        return Text::tr("The same design cannot be built on %1.").arg(labelOf(other));
    }
}

QString afterDoubling(const Evaluation& evaluation, Evaluator& evaluator)
{
    Plan doubled = evaluation.plan;
    doubled.group().gpus *= 2;
    doubled.fabric().tiers.reset();
    doubled.need.growth = {};
    if (doubled.hardware().drawing || doubled.group().gpus > kMostGpus)
        return Text::tr("Worked out only for generated fabrics of up to %1 GPUs.")
            .arg(formatCount(kMostGpus / 2.0));
    try {
        const Cluster after = evaluator.build(doubled);
        const int tiers = after.topology->tierCount();
        if (!evaluation.topology().hasFabric())
            return tiers > 0 ? Text::tr("Needs a fabric.") : Text::tr("Still needs no fabric.");
        const QString misses = describeMisses(siteMissesOf(after, doubled.need.site, doubled.need.limits));
        return (misses.isEmpty() ? misses : misses + u' ') +
               describeSurvivors(evaluation.cluster.bill, after.bill) + u' ' +
               (tiers > evaluation.topology().tierCount()
                    ? Text::tr("It needs another layer of switches, and new cabling.")
                : tiers > 1 ? Text::tr("Some cables have to move to the new switches.")
                            : Text::tr("Fits the same switch."));
    } catch (const Refusal&) {
        return Text::tr("These switches cannot join twice the GPUs.");
    }
}

} // namespace

QStringList traitNames()
{
    return {Text::tr("Supply base"),
            Text::tr("Lock-in"),
            Text::tr("Effort to run it"),
            Text::tr("Maturity"),
            Text::tr("Changing the network later"),
            Text::tr("Doubling the GPUs later")};
}

QStringList traitsOf(const Evaluation& evaluation, Evaluator& evaluator)
{
    if (evaluation.plan.isRented())
        return {Text::tr("One provider, until the term ends."),
                Text::tr("Every hour of the term is owed, and your data lies with the provider."),
                Text::tr("The provider runs the hall and the network."),
                standingOf(evaluation.plan.fabric().kind).back(),
                Text::tr("That needs a new contract. Nothing is left to sell."),
                Text::tr("Only if the provider has room on the same fabric.")};
    QStringList traits =
        standingOf(evaluation.topology().hasFabric() ? evaluation.plan.fabric().kind : Fabric::None);
    if (evaluation.topology().hasFabric())
        traits.front() += u' ' + (evaluation.plan.hardware().optics == OpticsChoice::Branded
                                      ? Text::tr("Here, switches and optics are from %1.")
                                      : Text::tr("Here, switches are from %1 and optics from others."))
                                     .arg(evaluation.cluster.siteLayout->maker.name);
    return traits << afterChangeOfFabric(evaluation, evaluator) << afterDoubling(evaluation, evaluator);
}

} // namespace planner
