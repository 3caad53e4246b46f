#include "base/format.h"
#include "base/text.h"
#include "report/brief/section_writer.h"
#include "report/results/description.h"
#include "study/collective_test.h"

namespace planner {
namespace {

QString describeGpus(const ClusterBrief& brief)
{
    const QString count = formatCount(brief.topology->gpuCount());
    return brief.gpu.isEmpty() ? Text::tr("%1 GPUs").arg(count) : Text::tr("%1 %2 GPUs").arg(count, brief.gpu);
}

QString describeServers(const ClusterBrief& brief)
{
    const Topology& topology = *brief.topology;
    const QString servers =
        (topology.hasTrays() ? Text::tr("%1 × a rack of %2 GPUs") : Text::tr("%1 × a server of %2 GPUs"))
            .arg(formatCount(topology.domainCount()), formatCount(topology.gpusPerDomain()));
    return brief.server.isEmpty() ? servers : Text::tr("%1, such as %2").arg(servers, brief.server);
}

QString describePortSpeed(const ClusterBrief& brief)
{
    const Topology& topology = *brief.topology;
    std::vector<Link> toServers;
    std::ranges::copy_if(topology.blueprint().links, std::back_inserter(toServers),
                         [&](const Link& link) { return !topology.isSwitch(link.lower); });
    const QString link = describeRates(toServers);
    if (const int outlets = topology.blueprint().outletsPerAdapter; outlets > 1)
        return Text::tr("%1, as one link of %2 to each of %3 separate planes")
            .arg(formatRate(brief.ratePerNic), link, formatCount(outlets));
    const int planes = countOf(topology.planesInUse());
    return planes == 1 ? Text::tr("%1, on one plane").arg(link)
                       : Text::tr("%1, on one of %2 planes that do not meet").arg(link, formatCount(planes));
}

bool sharesAdapters(const ClusterBrief& brief)
{
    return brief.topology->blueprint().server.adapters < brief.topology->blueprint().server.gpus;
}

QString describeFabric(const ClusterBrief& brief)
{
    if (!brief.hasFabric())
        return Text::tr("None. All traffic between GPUs stays on %1.").arg(brief.platform().link);
    const std::optional<Fabric> fabric = brief.namedFabric();
    return fabric ? labelOf(*fabric) : Text::tr("Any that behaves as this brief requires");
}

/// What the cluster must be able to do, in terms that do not give the model away.
QString describeWork(const ClusterBrief& brief)
{
    const BriefWorkload& work = brief.workload;
    return work.service
               ? Text::tr("serves about %1 requests a second").arg(formatFigures(work.service->requestsPerSecond))
               : Text::tr("sustains %1 PFLOP/s of useful arithmetic in training")
                     .arg(formatFigures(work.usefulRate / teraflopsPerSecond(1000)));
}

void askForWork(SectionWriter& out)
{
    const ClusterBrief& brief = out.brief;
    // Fewer, faster GPUs must not be shut out by the memory of the reference.
    constexpr double kLeastMemoryShare = 0.5;
    const Topology& topology = *brief.topology;
    out.must(Text::tr("The cluster %1. Its GPUs may be of any make and number, with at least %2 of memory in all.")
                 .arg(describeWork(brief), formatBytes(topology.blueprint().server.gpu.memory *
                                                       topology.gpuCount() * kLeastMemoryShare)));
    if (!brief.workload.service)
        out.say(Text::tr("Useful arithmetic is that of the model's forward and backward passes in %1, as model "
                         "FLOPs utilization (MFU) counts it. It is far below a datasheet's peak. We simulate our "
                         "work on what you offer, and the last acceptance test measures it.")
                    .arg(keyOf(brief.workload.precision).toUpper()));
    out.must(
        Text::tr("State the GPU, their number, the servers, and the scale-up links that join a server's GPUs."));
    out.say(Text::tr("The counts and test limits in this brief are those of our reference, which is %1. For "
                     "another offer, we work them out again by the same method before the contract is signed.")
                .arg(describeServers(brief)));
}

TextTable trafficTable(const std::vector<TrafficKind>& traffic, const Platform& platform)
{
    TextTable table{{0.26, 0.2, 0.24, 0.3},
                    {Text::tr("Collective"), Text::tr("GPUs in a group"), Text::tr("Approximate data size"),
                     Text::tr("Travels over")},
                    {},
                    {1, 2}};
    for (const TrafficKind& kind : traffic) {
        table.rows.push_back(
            {labelOf(kind.op), formatCount(kind.gpus), formatBinarySize(kind.size),
             kind.crossesFabric ? Text::tr("The compute fabric") : Text::tr("%1 only").arg(platform.link)});
    }
    return table;
}

} // namespace

void writePurpose(SectionWriter& out)
{
    const ClusterBrief& brief = out.brief;
    const BriefChoices& choices = brief.choices;
    const QString ask = brief.isRental() ? Text::tr("We invite your offer to rent us a cluster of %1.")
                        : choices.buysServers
                            ? Text::tr("We invite your offer for a cluster of %1, with its networks.")
                            : Text::tr("We invite your offer for the networks of a cluster of %1.");
    const QString work = brief.isRental()
                             ? Text::tr("We invite your offer to rent us a cluster that %1.")
                             : Text::tr("We invite your offer for a cluster that %1, with its networks.");
    out.add(Paragraph{choices.asksForWork() ? work.arg(describeWork(brief)) : ask.arg(describeGpus(brief)),
                      Paragraph::Style::Lead});
    std::vector<QStringList> facts{{Text::tr("Servers"), choices.asksForWork()
                                                             ? Text::tr("Any that can do the work")
                                                             : describeServers(brief)},
                                   {Text::tr("Compute fabric"), describeFabric(brief)}};
    if (brief.hasFabric())
        facts.push_back(
            {sharesAdapters(brief) ? Text::tr("Port speed per adapter") : Text::tr("Port speed per GPU"),
             describePortSpeed(brief)});
    for (const auto& [name, date] :
         {std::pair(Text::tr("Questions by"), choices.questionsBy),
          {Text::tr("Offers by"), choices.bidsBy},
          {brief.isRental() ? Text::tr("Available by") : Text::tr("Delivery by"), choices.deliveryBy}}) {
        if (date.isValid())
            facts.push_back({name, formatDate(date)});
    }
    if (!choices.buyer.trimmed().isEmpty())
        facts.insert(facts.begin(), {Text::tr("Buyer"), choices.buyer.simplified()});
    out.add(factTable(facts));
    out.say(Text::tr(
        "An offer that misses a requirement marked “Must” is excluded. Meeting one marked “Should” counts in its "
        "favour. Every vendor gets the same brief, and the answers to all questions. Speeds are per port and in "
        "each direction. Gb/s means gigabits a second, and GB/s means gigabytes a second."));
}

void writeScope(SectionWriter& out)
{
    const ClusterBrief& brief = out.brief;
    if (brief.isRental()) {
        out.must(Text::tr("The servers are ours alone for the whole term, in one hall. Networks, power, cooling "
                          "and repairs are included."));
        out.must(Text::tr(
            "State the shortest and the longest term, the notice period, and the country in which data is kept."));
        out.should(Text::tr(
            "We can try a part of the cluster, and run the acceptance tests on it, before the term begins."));
        return;
    }
    out.must(brief.choices.buysServers
                 ? Text::tr("The offer is for a purchase, and covers the servers, the networks of this brief, "
                            "their licences, installation and support.")
                 : Text::tr("The offer is for a purchase, and covers the networks of this brief, their licences, "
                            "installation and support. We buy the servers separately."));
    if (brief.hasFabric()) {
        out.must(!brief.serversHaveAdapters
                     ? Text::tr("The offer includes the network adapters, since the servers come without them.")
                 : brief.choices.buysServers
                     ? Text::tr("The servers come with their network adapters. Do not price an adapter twice.")
                     : Text::tr("The servers come with their network adapters, so do not quote any. State what the "
                                "adapters must support."));
    }
    if (const std::optional<Growth>& growth = brief.growth)
        out.must(Text::tr("Price as an option a second delivery, %1 months after the first, that brings the "
                          "cluster to %2 GPUs. Its prices hold until then. State what is added, what must be "
                          "recabled or replaced, and for how long the cluster stands still.")
                     .arg(formatCount(growth->month), formatCount(growth->gpus.value_or(0))));
    out.must(Text::tr("The offer includes everything that is needed to pass acceptance. Anything that it omits is "
                      "supplied without charge."));
    out.say(
        Text::tr("Not part of this purchase: the storage itself, racks and their power units, and login servers."));
}

void writeWorkload(SectionWriter& out)
{
    const BriefWorkload& work = out.brief.workload;
    const int gpus = out.brief.topology->gpuCount();
    if (const std::optional<Service>& service = work.service) {
        out.say(
            Text::tr(
                "The cluster serves a language model: about %1 requests a second, each with some %2 tokens in and "
                "%3 out. For 99 in 100 requests, the first token is due within %4, and each further one within %5.")
                .arg(formatFigures(service->requestsPerSecond), formatCount(service->promptTokens),
                     formatCount(service->outputTokens), formatDuration(service->firstTokenTarget),
                     formatDuration(service->perTokenTarget)));
    } else {
        out.say((work.jobs == 1
                     ? Text::tr("The cluster trains models, as one job of up to %1 GPUs.").arg(formatCount(gpus))
                     : Text::tr("The cluster trains models, as %1 jobs at once of about %2 GPUs each.")
                           .arg(formatCount(work.jobs), formatCount(1.0 * gpus / work.jobs))) +
                u' ' +
                Text::tr("Its traffic consists of a few large flows that come in bursts and repeat in every step. "
                         "Each step waits for the slowest flow."));
    }
    if (!work.traffic.empty())
        out.add(trafficTable(work.traffic, out.brief.platform()));
    out.must(Text::tr("The cluster runs the collective library of its GPUs (%1 or equivalent) as released, with no "
                      "change to our code.")
                 .arg(out.brief.platform().library));
    if (!out.brief.hasFabric())
        return;
    const QString anywhere = Text::tr(
        "A job keeps its bandwidth, within the oversubscription, when its servers are scattered over the hall.");
    if (work.placement == Placement::Scattered)
        out.must(anywhere);
    else
        out.should(anywhere);
    if (work.jobs > 1 || out.brief.isRental())
        out.must(Text::tr("Tenants cannot read each other's traffic, and one that congests the fabric does not "
                          "stall the others. State by what means."));
}

void writeServers(SectionWriter& out)
{
    const ClusterBrief& brief = out.brief;
    const Topology& topology = *brief.topology;
    const ServerModel& server = topology.blueprint().server;
    const QString scaleUp =
        Text::tr("Scale-up: %3 or equivalent connects each group of %1 GPUs at %2 per GPU. It is separate from the "
                 "scale-out fabric, and does not count towards the port speed.")
            .arg(formatCount(topology.gpusPerDomain()), formatByteRate(server.gpu.scaleUpRate),
                 server.gpu.platform.link);
    const QString servers =
        Text::tr("%1: %2 in all, each with %3 of memory.")
            .arg(describeServers(brief), describeGpus(brief), formatBinarySize(server.gpu.memory));
    if (brief.choices.asksForWork()) {
        askForWork(out);
    } else if (brief.isRental() || brief.choices.buysServers) {
        out.must(servers);
        out.must(scaleUp);
    } else {
        out.say(servers + u' ' + scaleUp);
    }
    if (!brief.hasFabric())
        return;
    out.must((sharesAdapters(brief)
                  ? Text::tr("Scale-out: the port speed per adapter is %1, and every %3 GPUs share %2 of them.")
                  : Text::tr("Scale-out: the port speed per GPU, not per server, is %1. That takes %2 adapters for "
                             "every %3 GPUs."))
                 .arg(describePortSpeed(brief), formatCount(server.adapters), formatCount(server.gpus)));
    out.must(Text::tr("Each adapter shares a PCIe switch with its GPU, on a link that is fast enough for the "
                      "port's full speed."));
    if (!brief.isRental())
        out.must(brief.serverCages.isEmpty()
                     ? Text::tr("State the type and number of cages at the servers.")
                     : Text::tr("State the type and number of cages at the servers. This brief assumes %1.")
                           .arg(brief.serverCages));
}

} // namespace planner
