#include "base/format.h"
#include "base/text.h"
#include "report/brief/section_writer.h"
#include "report/results/description.h"

namespace planner {
namespace {

QString describeTiers(const Topology& topology)
{
    const std::array tiers{Text::tr("One tier: %1"), Text::tr("Two tiers: %1"), Text::tr("Three tiers: %1")};
    return tiers.at(topology.tierCount() - 1).arg(describeSwitches(topology.switchCounts()));
}

QString describeOversubscription(const ClusterBrief& brief)
{
    const FabricMetrics& metrics = brief.metrics;
    if (metrics.oversubscription == 1 && metrics.spineOversubscription == 1)
        return Text::tr("1:1 (non-blocking)");
    const QString atLeaves = Text::tr("%1 at the leaves").arg(formatRatio(metrics.oversubscription));
    return brief.topology->tierCount() == 3
               ? Text::tr("%1, and %2 above them").arg(atLeaves, formatRatio(metrics.spineOversubscription))
               : atLeaves;
}

TextTable layoutTable(const ClusterBrief& brief)
{
    const Topology& topology = *brief.topology;
    const int toServers = countOf(topology.blueprint().ports);
    const int between = countOf(topology.blueprint().links) - toServers;
    return factTable(
        {{Text::tr("Switches"), describeTiers(topology)},
         {Text::tr("Links"),
          between > 0
              ? Text::tr("%1 to servers, and %2 between switches").arg(formatCount(toServers), formatCount(between))
              : Text::tr("%1 to servers").arg(formatCount(toServers))},
         {Text::tr("Bisection bandwidth"), Text::tr("%1 each way").arg(formatRate(brief.metrics.bisection))}});
}

QString describeStandard(Fabric fabric)
{
    switch (fabric) {
    case Fabric::InfiniBand:
        return Text::tr(
            "The compute fabric is InfiniBand, with a subnet manager and a standby that takes over by itself.");
    case Fabric::Roce:
        return Text::tr("The compute fabric is Ethernet with RoCEv2, routed between the leaves (UDP port 4791).");
    case Fabric::SpectrumX:
        return Text::tr("The compute fabric is Spectrum-X Ethernet with RoCEv2, on switches and adapters that are "
                        "validated together.");
    case Fabric::UltraEthernet:
        return Text::tr("The compute fabric is Ultra Ethernet, in switches and adapters alike.");
    case Fabric::Tcp:
        return Text::tr("The compute fabric is plain Ethernet with TCP, and jumbo frames from end to end.");
    case Fabric::None:
        break;
    }
    return {};
}

QString describeBalancing(const Tuning& tuning)
{
    const std::array descriptions{
        Text::tr("Flows are spread by ECMP over all equal paths, with another hash seed in each tier."),
        Text::tr("Flows are spread by enhanced ECMP: the switches hash on the queue pair too, with %1 queue pairs "
                 "in each connection.")
            .arg(formatCount(tuning.queuePairs)),
        Text::tr("Paths are pinned by destination, and are worked out again when a link fails."),
        Text::tr("Each packet is routed adaptively, and the adapters place data that arrives out of order."),
        Text::tr("Packets are sprayed over all paths, and the adapters place data that arrives out of order.")};
    return descriptions.at(static_cast<size_t>(tuning.balancing));
}

QString describeFlowControl(FlowControl control)
{
    const std::array descriptions{
        Text::tr("Links are lossless, by credits."),
        Text::tr("The GPUs' traffic class is lossless, by PFC on that class alone. Headroom suits each cable's "
                 "length, and a watchdog ends pause storms and deadlocks."),
        Text::tr(
            "The fabric runs without PFC. Show from an installation of this size how lost packets are recovered.")};
    return descriptions.at(static_cast<size_t>(control));
}

QString describeCongestionControl(const Tuning& tuning)
{
    if (tuning.flowControl == FlowControl::Credits && tuning.congestionControl == CongestionControl::Dcqcn)
        return Text::tr("The fabric's own congestion control is turned on, so that senders slow down before a jam "
                        "spreads. State its settings.");
    const Marking& marking = tuning.dcqcn.marking;
    const std::array descriptions{
        Text::tr("We assume no end-to-end congestion control. State what the fabric offers, such as ECN marking, "
                 "and whether you advise it."),
        Text::tr("Switches mark with ECN, and senders slow down by DCQCN. We assume marking from a queue of %1, "
                 "rising to a chance of %2 at %3; propose better values if you have them.")
            .arg(formatBytes(marking.from), formatPercent(marking.mostProbability, 0), formatBytes(marking.until)),
        Text::tr("Senders set their rate from ECN and the switches' telemetry, within a round trip."),
        Text::tr("Senders keep windows (NSCC) by ECN and delay. Full queues trim packets, which are then resent "
                 "selectively."),
        Text::tr("Receivers grant credits to their senders, beside ECN. Full queues trim packets, which are then "
                 "resent selectively."),
        Text::tr("Congestion control is TCP's own. State the switches' buffer sizes, and whether ECN is on.")};
    return descriptions.at(static_cast<size_t>(tuning.congestionControl));
}

void askAboutUltraEthernet(SectionWriter& out)
{
    const std::optional<Fabric> fabric = out.brief.namedFabric();
    const QString details =
        Text::tr("the version of the specification, the profile, the options (packet trimming, link-level retry, "
                 "credit-based flow control, in-network collectives) and the compliance tests passed");
    if (fabric == Fabric::UltraEthernet)
        out.must(
            Text::tr(
                "For each switch and adapter, state what of Ultra Ethernet ships today and what is promised: %1.")
                .arg(details));
    else if (fabric != Fabric::InfiniBand)
        out.should(Text::tr("State whether the switches and adapters can be upgraded to Ultra Ethernet, when, and "
                            "on what terms: %1.")
                       .arg(details));
}

QString switchModelsOf(const ClusterBrief& brief)
{
    QStringList models;
    for (const WantedPart& part : brief.parts) {
        if (part.kind == PartKind::Switches && part.network == Network::Compute && !part.example.isEmpty())
            models += part.example;
    }
    models.removeDuplicates();
    return models.join(", ");
}

bool isOfLinks(const WantedPart& part)
{
    return part.kind == PartKind::Transceivers || part.kind == PartKind::Fibre;
}

} // namespace

void writeFabric(SectionWriter& out)
{
    const ClusterBrief& brief = out.brief;
    if (!brief.hasFabric()) {
        out.say(Text::tr("No compute fabric is needed: all traffic between GPUs stays on %1.")
                    .arg(out.brief.platform().link));
        out.should(Text::tr("The servers have free slots for adapters, so that a fabric can be added later."));
        return;
    }
    const std::optional<Fabric> fabric = brief.namedFabric();
    out.must(fabric ? describeStandard(*fabric)
                    : Text::tr("Any kind of compute fabric is welcome that meets this brief and passes its tests. "
                               "Name the standard, and its version."));
    if (brief.topology->blueprint().fabric != Fabric::Tcp)
        out.must(Text::tr("Data moves by RDMA from one GPU's memory to another's, past the host's processors. The "
                          "collective library never falls back to sockets."));
    out.must(Text::tr("Every link runs at %1, and every switch forwards on all its ports at once.")
                 .arg(describeRates(brief.topology->blueprint().links)));
    if (brief.tuning.inNetworkReduction) {
        if (fabric)
            out.must(Text::tr("The switches perform reductions (SHARP or equivalent). This feature is licensed, "
                              "and enabled at handover."));
        else
            out.should(Text::tr(
                "The switches perform reductions. State the all-reduce bandwidth with and without this feature."));
    }
    if (brief.isRental()) {
        out.must(Text::tr("State in writing how load is spread, whether the switches hash on queue pairs, and the "
                          "congestion settings (credits, PFC, ECN). We are told before any of them changes."));
        return;
    }
    if (fabric)
        out.should(Text::tr(
            "Other makes, or another fabric that passes the same tests, may be offered as an alternative."));
    out.should(Text::tr("Name two installations of this size that run the same switches, adapters and software."));
}

void writeTopology(SectionWriter& out)
{
    const ClusterBrief& brief = out.brief;
    const Topology& topology = *brief.topology;
    if (!brief.hasFabric())
        return out.say(Text::tr("With no compute fabric, there are no tiers and no oversubscription."));
    if (!brief.isRental()) {
        out.say(Text::tr(
            "This layout is our reference. Switches with other port counts are welcome if the requirements hold."));
        out.add(fabricDiagram(brief.topology));
        out.add(layoutTable(brief));
        out.add(partsTable(brief, [](const WantedPart& part) {
            return part.network == Network::Compute &&
                   (part.kind == PartKind::Switches || part.kind == PartKind::Management);
        }));
    }
    out.must((topology.blueprint().halls > 1
                  ? Text::tr("Within each hall, the oversubscription is no worse than %1. State it for each tier.")
                  : Text::tr("The oversubscription is no worse than %1. State it for each tier."))
                 .arg(describeOversubscription(brief)));
    out.must(Text::tr("The fabric has at most %Ln tier(s)", nullptr, topology.tierCount()) + ", " +
             Text::tr("and no path between two GPUs crosses more than %Ln switch(es).", nullptr,
                      brief.metrics.mostSwitchesOnPath));
    if (topology.tierCount() > 1 && brief.wiring)
        out.must(brief.wiring == Wiring::RailOptimized
                     ? Text::tr("The wiring is rail-optimized: the same GPU of neighbouring servers shares a leaf.")
                     : Text::tr("The wiring is top of rack: all GPUs of a server share a leaf."));
    if (const Blueprint& blueprint = topology.blueprint(); blueprint.halls > 1) {
        const auto links =
            std::ranges::count_if(blueprint.links, [](const Link& link) { return link.distance > Length(); });
        out.must(
            Text::tr("The servers stand in %1 halls, %2 apart by fibre, with %3 links between the halls in all. "
                     "State the optics, any gateways, and the buffers that keep those links at full speed.")
                .arg(formatCount(blueprint.halls), formatLength(blueprint.hallDistance),
                     formatCount(static_cast<double>(links))));
    }
    if (const int planes = countOf(topology.planesInUse()); planes > 1)
        out.must(Text::tr("The fabric is %1 planes that share no switch.").arg(formatCount(planes)));
    if (brief.isRental())
        return out.must(Text::tr(
            "Supply a diagram that shows where our servers sit, and which switches we share with others."));
    out.must(Text::tr("Ports for fabric management and for any storage are in addition to those of the servers. "
                      "State how many ports stay free."));
    if (brief.isSizedForGrowth)
        out.must(Text::tr("The upper tiers are sized for %1 GPUs from the start, so that no link moves when the "
                          "cluster grows.")
                     .arg(formatCount(brief.growth.value_or(Growth()).gpus.value_or(0))));
    if (!brief.growth)
        out.should(Text::tr("Show how the fabric grows to %1 GPUs, and what must then be replaced or recabled.")
                       .arg(formatCount(2.0 * topology.gpuCount())));
}

void writeRouting(SectionWriter& out)
{
    const ClusterBrief& brief = out.brief;
    if (!brief.hasFabric())
        return out.say(Text::tr("With no compute fabric, there is nothing to tune."));
    const Fabric fabric = brief.topology->blueprint().fabric;
    const bool hasPaths = brief.topology->tierCount() > 1;
    if (brief.namedFabric()) {
        if (hasPaths)
            out.must(describeBalancing(brief.tuning));
        if (fabric != Fabric::Tcp)
            out.must(describeFlowControl(brief.tuning.flowControl));
        out.must(describeCongestionControl(brief.tuning));
    } else {
        if (hasPaths)
            out.must(Text::tr("A few large flows are spread evenly over all paths. State by what means: adaptive "
                              "routing, spraying, or hashing on queue pairs with several in each connection."));
        out.must(Text::tr("Congestion causes no permanent loss of data, and does not stall unrelated traffic. "
                          "State by what means: credits, PFC, ECN, trimming or others."));
    }
    if (hasPaths && brief.namedFabric() && fabric != Fabric::Tcp && fabric != Fabric::InfiniBand &&
        brief.tuning.balancing != Balancing::EnhancedEcmp)
        out.should(Text::tr("Wherever flows are hashed, the switches can hash on the queue pair too."));
    out.must(
        Text::tr("All congestion settings of switches, adapters and the collective library are given in writing: "
                 "traffic classes, thresholds, buffers, timers and MTU. The tests run on those settings."));
    out.must(Text::tr("State who tunes the fabric before handover, and who does after a change of firmware."));
    askAboutUltraEthernet(out);
}

void writeSideNetworks(SectionWriter& out)
{
    const ClusterBrief& brief = out.brief;
    const SideNetworks& networks = brief.sideNetworks;
    const bool sharesFabric = networks.storage == Separation::Shared && brief.hasFabric();
    if (networks.storage == Separation::Existing && !brief.isRental())
        out.say(
            Text::tr("The storage network is not part of this purchase: the cluster joins the one that is there."));
    else
        out.must(sharesFabric ? Text::tr("There is no storage network: storage shares the compute fabric, in its "
                                         "own traffic class, and cannot starve the GPUs' traffic.")
                              : Text::tr("Storage has its own network, separate from any compute fabric."));
    if (brief.workload.storageRate > Rate() && networks.storage != Separation::Existing)
        out.should(Text::tr("The servers together can write checkpoints to storage at %1.")
                       .arg(formatByteRate(brief.workload.storageRate)));
    if (brief.isRental())
        return out.must(Text::tr(
            "Logins and management traffic stay off the compute fabric. State the bandwidth to the internet."));
    if (networks.management == Separation::Existing)
        out.say(Text::tr(
            "The front-end network is not part of this purchase: in-band management uses the one that is there."));
    else
        out.must(
            networks.management == Separation::Shared
                ? Text::tr("The front end, for in-band management and logins, shares the network of the storage.")
                : Text::tr("The front end, for in-band management and logins, has its own Ethernet network."));
    if (networks.buysOutOfBand)
        out.must(Text::tr("Out-of-band management has its own 1 Gb/s network to every server, switch and power "
                          "unit, and works when all others are down."));
    else
        out.say(Text::tr("The out-of-band management network is not part of this purchase."));
    std::vector<QStringList> rows;
    for (const Network network : {Network::Storage, Network::FrontEnd, Network::OutOfBand}) {
        QStringList switches;
        for (const WantedPart& part : brief.parts) {
            if (part.network == network && part.kind == PartKind::Switches)
                switches += Text::tr("%1 × %2").arg(formatCount(part.quantity), part.description);
        }
        if (!switches.isEmpty())
            rows.push_back({labelOf(network), switches.join(u'\n')});
    }
    if (rows.empty())
        return;
    out.say(Text::tr("Our reference has these switches. The price sheet lists their optics and cables."));
    out.add(factTable(rows));
}

void writeOptics(SectionWriter& out)
{
    const ClusterBrief& brief = out.brief;
    out.must(Text::tr(
        "Quote every link complete, with a transceiver at each end and the fibre between them, or as one cable "
        "with built-in plugs. Count ports and cages separately, since a twin-port module serves two links."));
    const QString models = switchModelsOf(brief);
    out.must(
        models.isEmpty()
            ? Text::tr(
                  "Each module is coded for the switch or adapter that it plugs into. Name that model beside it.")
            : Text::tr("Each module is coded for the switch or adapter that it plugs into: in our reference, the "
                       "switch model %1. Name the model beside each module.")
                  .arg(models));
    out.must(Text::tr("Both ends of a link match in speed, lanes, fibre type and connector polish. Modules are "
                      "finned or flat as their cage needs."));
    out.must(Text::tr("State whether modules from other makers may be used, and how that affects support."));
    out.should(Text::tr("The fibre and trunks can be reused for another fabric, and for the next higher speed."));
    const TextTable table = partsTable(
        brief, [](const WantedPart& part) { return part.network == Network::Compute && isOfLinks(part); });
    if (table.rows.empty())
        return;
    out.say(Text::tr("For the compute fabric we count the following. Lengths come from a planned floor: confirm "
                     "them on site before ordering."));
    out.add(table);
}

} // namespace planner
