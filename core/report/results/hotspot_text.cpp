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
    const std::array summaries{Text::tr("%1 flows hashed onto one link"), Text::tr("%1 flows pinned to one link"),
                               Text::tr("%1 flows, too few uplinks"),     Text::tr("%1 senders, one port"),
                               Text::tr("%1 flows squeezed by a fault"),  Text::tr("%1 flows between the halls")};
    return summaries.at(static_cast<size_t>(cause)).arg(formatCount(flows));
}

QString explanationOf(HotspotCause cause, Balancing balancing)
{
    switch (cause) {
    case HotspotCause::HashCollision:
        return balancing == Balancing::Ecmp
                   ? Text::tr("ECMP picks each flow's path by chance. These picked the same link, while others "
                              "have room.")
                   : Text::tr("Each flow is split over queue pairs, but chance still put too many of them on this "
                              "link.");
    case HotspotCause::PinnedCollision:
        return Text::tr(
            "Paths are fixed by the destination's port. These flows go to the same port of different leaves.");
    case HotspotCause::ThinUplinks:
        return Text::tr(
            "More traffic crosses here than all the uplinks together carry, so no routing can avoid it.");
    case HotspotCause::BetweenHalls:
        return Text::tr("The job spans the halls, and more traffic crosses between them than their links carry.");
    case HotspotCause::Fault:
        return Text::tr("A link here is down or impaired, and what is left must carry its traffic.");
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
        Text::tr("Build it 1:1"),
        Text::tr("Pack the job"),
        Text::tr("Wire by rails"),
        Text::tr("Use RoCEv2"),
        Text::tr("Use a batch of %1").arg(formatCount(fix.plan.job().globalBatch)),
        Text::tr("Use %1 GPUs").arg(formatCount(fix.plan.group().gpus)),
        Text::tr("Ask for %1 a second").arg(formatFigures(fix.plan.job().service.requestsPerSecond)),
        Text::tr("Add more links"),
        Text::tr("Scatter the job"),
        Text::tr("Scatter it, on 3:1"),
        Text::tr("Scatter it, untuned")};
    return labels.at(static_cast<size_t>(fix.kind));
}

} // namespace planner
