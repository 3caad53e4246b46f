#include "report/results/operation_text.h"

#include "base/format.h"
#include "base/text.h"
#include "hardware/cost/totals.h"
#include "study/isolation.h"

namespace planner {

QString describe(const FaultDomain& domain)
{
    return domain.count == 1 ? nameOf(domain.example)
           : domain.isWholeKind
               ? Text::tr("%1 (any of the %2)").arg(labelOf(domain.kind), formatCount(domain.count))
               : Text::tr("%1 and %2 similar").arg(nameOf(domain.example), formatCount(domain.count - 1));
}

QString describeOutcome(const FaultDomain& domain)
{
    return domain.speedLost >= 1 ? Text::tr("stops")
           : domain.interrupts   ? Text::tr("restarts")
                                 : Text::tr("continues");
}

TextTable tableOf(const StreamStudy& study)
{
    TextTable rows = tableUnder({Text::tr("Placement"), Text::tr("Queueing"), Text::tr("Compute"),
                                 Text::tr("Communication"), Text::tr("Total time"), Text::tr("Total time (p95)"),
                                 Text::tr("Servers occupied"), Text::tr("Servers working")});
    for (size_t i = 0; i < kPlacements.size(); ++i) {
        const QueueFigures& queue = study.figures[i];
        const auto inFull = [](Duration time) { return Text::tr("%1 h").arg(formatFigures(inHours(time))); };
        const auto unlessEndless = [&](Duration time) {
            return queue.isOverloaded ? Text::tr("never clears") : inFull(time);
        };
        rows.add({labelOf(kPlacements.at(i)), unlessEndless(queue.queueing), inFull(queue.compute),
                  inFull(queue.communication), unlessEndless(queue.completion()),
                  unlessEndless(queue.longCompletion), formatPercent(queue.allocated, 0),
                  formatPercent(queue.computing, 0)});
    }
    return rows;
}

QString describe(const StreamStudy& study)
{
    const std::vector<JobClass>& classes = study.stream.classes;
    const QString text =
        Text::tr("These are averages over %1 jobs of %2 to %3 GPUs, which start in the order of their arrival. "
                 "Communication counts only the time in which GPUs wait for it. A cluster that waits for its "
                 "network looks busier than it is.")
            .arg(
                formatCount(study.figures.front().jobs),
                formatCount(1.0 * std::ranges::min(classes, {}, &JobClass::servers).servers * study.gpusPerServer),
                formatCount(1.0 * std::ranges::max(classes, {}, &JobClass::servers).servers * study.gpusPerServer));
    return std::ranges::any_of(study.figures, &QueueFigures::isOverloaded)
               ? Text::tr("%1 Where a row says “never clears”, jobs arrive faster than they finish.").arg(text)
               : text;
}

TextTable tableOf(const Estate& estate)
{
    TextTable rows = tableUnder({Text::tr("Cluster"), Text::tr("GPUs"), Text::tr("Switches"), Text::tr("Racks"),
                                 Text::tr("Power"), Text::tr("Purchase"), Text::tr("Of which networks"),
                                 Text::tr("Cost of ownership"), Text::tr("Cost per year"),
                                 Text::tr("Training (tokens/s)"), Text::tr("Inference (tokens/s)")});
    const auto addRow = [&](const ClusterTotals& part) {
        const auto money = [&](Money amount) { return orMore(formatMoney(amount), part.missingPrices); };
        const auto tokens = [](double rate) { return rate > 0 ? formatFigures(rate) : QStringLiteral("–"); };
        rows.add({part.name, formatCount(part.gpus), formatCount(part.switches), formatCount(part.racks),
                  formatPower(part.power), money(part.price), money(part.networkPrice), money(part.ownership),
                  money(part.ownershipPerYear), tokens(part.tokensTrainedPerSecond),
                  tokens(part.tokensServedPerSecond)});
    };
    std::ranges::for_each(estate.parts, addRow);
    addRow(estate.total);
    return rows;
}

QString labelOf(FaultDomain::Kind kind)
{
    const std::array labels{Text::tr("Leaf"),
                            Text::tr("Spine"),
                            Text::tr("Core"),
                            Text::tr("Link to a spine"),
                            Text::tr("Link to a core"),
                            Text::tr("Link of an adapter"),
                            Text::tr("NIC"),
                            Text::tr("Adapter or its link"),
                            Text::tr("Server's links"),
                            Text::tr("Plane")};
    return labels.at(static_cast<size_t>(kind));
}

QString nameOf(const Isolation& isolation)
{
    return isolation.fabric ? labelOf(*isolation.fabric) : Text::tr("This design");
}

QString describeMechanism(const Isolation& isolation)
{
    const Mechanisms& mechanisms = isolation.mechanisms;
    if (mechanisms.backsUp())
        return mechanisms.flowControl == FlowControl::Credits ? Text::tr("link credits only")
                                                              : Text::tr("PFC only");
    if (mechanisms.flowControl == FlowControl::Credits)
        return Text::tr("with congestion control");
    return mechanisms.congestionControl == CongestionControl::None ? Text::tr("drops")
                                                                   : labelOf(mechanisms.congestionControl);
}

} // namespace planner
