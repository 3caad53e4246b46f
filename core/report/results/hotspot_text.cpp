#include "report/results/hotspot_text.h"

#include "base/format.h"
#include "base/text.h"
#include "study/fixes.h"

namespace planner {

QString placeOf(const Lane& lane, const Topology& topology)
{
    const Link& link = topology.link(linkOf(lane.channel));
    QString lower = topology.nameOf(link.lower);
    QString upper = topology.nameOf(link.upper);
    if (lane.isPool && lane.links > 1 && link.distance == Length()) {
        const bool toCores = topology.switchAt(link.upper).tier == Tier::Core;
        upper = toCores ? Text::tr("cores") : Text::tr("spines");
        if (toCores)
            lower = Text::tr("Pod %1").arg(topology.podOf(link.lower) + 1);
    }
    if (directionOf(lane.channel) == Direction::Down)
        std::swap(lower, upper);
    return Text::tr("%1 → %2").arg(lane.isPool ? lower.left(1).toUpper() + lower.mid(1) : lower, upper);
}

QString summaryOf(HotspotCause cause, int flows)
{
    const std::array summaries{Text::tr("%1 flows picked the same link"), Text::tr("%1 flows pinned to one link"),
                               Text::tr("%1 flows, too few uplinks"),     Text::tr("%1 senders, one port"),
                               Text::tr("%1 flows crowded by a fault"),   Text::tr("%1 flows between the halls")};
    return summaries.at(static_cast<size_t>(cause)).arg(formatCount(flows));
}

QString explanationOf(HotspotCause cause, Balancing balancing)
{
    switch (cause) {
    case HotspotCause::HashCollision:
        return balancing == Balancing::Ecmp ? Text::tr("ECMP picks a path for each flow at random. These flows got "
                                                       "the same link, while other links have room.")
                                            : Text::tr("Each flow is split over several paths (queue pairs), but "
                                                       "too many of them still ended up on this link by chance.");
    case HotspotCause::PinnedCollision:
        return Text::tr("The path of each flow is fixed by its destination port. These flows go to the same port "
                        "number on different leaves, so they share a link.");
    case HotspotCause::ThinUplinks:
        return Text::tr("More traffic has to pass here than all the uplinks together can carry, so better routing "
                        "cannot help.");
    case HotspotCause::BetweenHalls:
        return Text::tr("The job spans the halls, and more traffic crosses between them than their links carry.");
    case HotspotCause::Fault:
        return Text::tr("A link here is down or faulty, so the remaining links have to carry its traffic.");
    case HotspotCause::ManyToOne:
        break;
    }
    return Text::tr("Several GPUs send to the same adapter at once, and share its port.");
}

QString describeLeg(const Leg& leg, const Topology& topology)
{
    const int gpus = topology.blueprint().server.gpus;
    const ServerId to = topology.serverOf(leg.to);
    const bool isNumbered = topology.blueprint().labels.domains.empty() && !topology.hasTrays();
    const QString servers =
        Text::tr("%1 → %2").arg(topology.nameOf(topology.serverOf(leg.from)),
                                isNumbered ? QString::number(to.index + 1) : topology.nameOf(to));
    const auto slot = [&](GpuId gpu) { return formatCount(gpu.index % gpus + 1); };
    if (slot(leg.from) == slot(leg.to))
        return Text::tr("%1, GPU %2").arg(servers, slot(leg.from));
    return Text::tr("%1, GPU %2 → %3").arg(servers, slot(leg.from), slot(leg.to));
}

QString labelOf(const Fix& fix)
{
    const std::array labels{
        Text::tr("Repair all faults"),
        Text::tr("Use enhanced ECMP"),
        Text::tr("Use adaptive routing"),
        Text::tr("Use full uplinks (1:1)"),
        Text::tr("Keep the job together"),
        Text::tr("Use rail wiring"),
        Text::tr("Use RoCEv2"),
        Text::tr("Use a batch size of %1").arg(formatCount(fix.plan.job().globalBatch)),
        Text::tr("Use %1 GPUs").arg(formatCount(fix.plan.group().gpus)),
        Text::tr("Plan for %1 requests/s").arg(formatFigures(fix.plan.job().service.requestsPerSecond)),
        Text::tr("Add more links"),
        Text::tr("Scatter the job"),
        Text::tr("Scatter the job, with 3:1 uplinks"),
        Text::tr("Scatter the job, without tuning")};
    return labels.at(static_cast<size_t>(fix.kind));
}

} // namespace planner
