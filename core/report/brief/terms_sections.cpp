#include "base/format.h"
#include "base/text.h"
#include "report/award/award_text.h"
#include "report/brief/section_writer.h"
#include "report/decision/finance_text.h"
#include "report/documents/test_plan_document.h"

#include <cmath>
#include <set>

namespace planner {
namespace {

QString describeScheduler(JobScheduler scheduler)
{
    const std::array descriptions{
        Text::tr("The scheduler knows the topology, and places each job under the fewest switches: by "
                 "topology.conf for Slurm, or by node labels for Kubernetes."),
        Text::tr("Slurm knows the topology, from a topology.conf that matches the cabling, and places each job "
                 "under the fewest switches."),
        Text::tr("Kubernetes knows the topology, from node labels that match the cabling. It starts a job's pods "
                 "together, under the fewest switches, each with its GPUs' adapters.")};
    return descriptions.at(static_cast<size_t>(scheduler));
}

/// The most servers with a link to one leaf.
int serversOnOneLeaf(const Topology& topology)
{
    std::map<int, std::set<int>> servers;
    for (const Link& link : topology.blueprint().links) {
        if (!topology.isSwitch(link.lower))
            servers[link.upper.index].insert(topology.portAt(link.lower).server.index);
    }
    int most = 0;
    for (const auto& [leaf, some] : servers)
        most = std::max(most, countOf(some));
    return most;
}

void askAboutFaultDomains(SectionWriter& out)
{
    const Topology& topology = *out.brief.topology;
    if (topology.switchCount() == 1)
        return out.must(Text::tr("The one switch is a single fault domain for the whole cluster. State how soon it "
                                 "is replaced, and offer a spare as an option."));
    out.must(Text::tr("State the fault domains: how many GPUs lose their links with one leaf, one power feed and "
                      "one fabric manager. In our reference, one leaf touches up to %1 of the %2 servers.")
                 .arg(formatCount(serversOnOneLeaf(topology)), formatCount(topology.blueprint().servers)));
    if (topology.switchCount(Tier::Spine) > 1)
        out.must(Text::tr("The loss of a spine, or of a link between switches, cuts no GPU off. Traffic takes the "
                          "other paths by itself, and a link that flaps is taken out of service."));
}

} // namespace

void writeSite(SectionWriter& out)
{
    const BriefSite& site = out.brief.site;
    out.add(factTable(
        {{Text::tr("Racks"),
          Text::tr("%1, each supplied with up to %2").arg(formatCount(site.racks), formatPower(site.rackPower))},
         {Text::tr("Power for the equipment"), Text::tr("At most %1").arg(formatPower(site.mostPower))},
         {Text::tr("Longest link within a hall"),
          Text::tr("About %1, with slack").arg(formatLength(metres(std::ceil(inMetres(site.longestLink)))))}}));
    out.must(Text::tr("Supply rack elevations, and each rack's typical and greatest power with its optics. None "
                      "draws more than %1.")
                 .arg(formatPower(site.rackPower)));
    out.must(Text::tr("State the cooling that each device needs, by air or liquid, with its depth and weight. The "
                      "airflow of the switches suits the aisles, and every device has redundant power supplies."));
    if (site.cooling == Cooling::Air)
        out.must(Text::tr("The hall cools by air alone, so no device may need liquid."));
    if (out.brief.growth)
        out.say(Text::tr("With the second delivery, the equipment is expected to need up to %1.")
                    .arg(formatPower(site.grownPower)));
    out.should(Text::tr("Survey the site before the order. We give its address then."));
}

void writeManagement(SectionWriter& out)
{
    const ClusterBrief& brief = out.brief;
    out.must(describeScheduler(brief.choices.scheduler));
    if (brief.hasFabric()) {
        out.must(Text::tr("Telemetry gives counters for each port and each queue: bytes, queue depth, pauses or "
                          "waits for credit, ECN marks, drops, link errors and flaps. We can read them from the "
                          "first day, through an open interface."));
        out.should(Text::tr("Counters can be sampled every second, and each transceiver reports its light levels "
                            "and temperature."));
    }
    if (brief.isRental())
        return out.must(Text::tr("Servers are checked before each job. We are told of maintenance and of changes "
                                 "of firmware in advance."));
    out.must(Text::tr(
        "Configurations are kept under version control. If a switch's settings change, or a replacement starts "
        "with its factory settings, it raises an alarm and carries no traffic until it is corrected."));
    out.must(Text::tr("List every licence with its term, and state what stops working when it lapses."));
}

void writeFailures(SectionWriter& out)
{
    const ClusterBrief& brief = out.brief;
    if (brief.hasFabric())
        askAboutFaultDomains(out);
    if (brief.isRental()) {
        out.must(Text::tr("A failed server or link is replaced within %1. State how many spare servers stand on "
                          "the same fabric.")
                     .arg(formatLongDuration(brief.repair)));
        out.must(Text::tr("Hours in which a server is down, or its links are slower than accepted, are not "
                          "charged. State the availability that you guarantee."));
        return;
    }
    out.must(Text::tr("Support covers all hardware and software for %1 months from acceptance, with one point of "
                      "contact. State its hours, and its time to respond.")
                 .arg(formatCount(12.0 * brief.termYears)));
    out.must(Text::tr("A failed part is replaced within %1.").arg(formatLongDuration(brief.repair)));
    if (const int spares = brief.count(PartKind::Spares); spares > 0)
        out.must(Text::tr("Spare optics are kept on site: %1 in our reference, as the price sheet lists them.")
                     .arg(formatCount(spares)));
    out.should(Text::tr(
        "A spare switch of each model is kept on site, and each product's end of sale and of support is stated."));
}

void writeInstallation(SectionWriter& out)
{
    const QDate due = out.brief.choices.deliveryBy;
    out.must(Text::tr("State the lead time of each part in weeks from the order, the optics above all, and the "
                      "date on which the whole is ready for acceptance."));
    if (due.isValid())
        out.must(Text::tr("Everything is delivered by %1.").arg(formatDate(due)));
    out.must(Text::tr("You rack, cable, configure and burn in the equipment. Fibre ends are inspected and cleaned, "
                      "and every cable is labelled at both ends."));
    out.must(Text::tr("Records of the cluster as built are handed over: the port-to-port cable schedule, serial "
                      "numbers, firmware versions and all configurations."));
    out.should(Text::tr("Our staff are trained to run the networks, to find a slow link and to replace a switch."));
}

void writeAcceptance(SectionWriter& out)
{
    const ClusterBrief& brief = out.brief;
    out.must(Text::tr("The cluster passes every test below. Their thresholds are computed for this design, and "
                      "become part of the contract."));
    out.must(Text::tr("Only our signature on the acceptance record accepts the cluster. Neither its use nor the "
                      "lapse of time does."));
    if (brief.isRental()) {
        out.must(Text::tr("Rent is due from acceptance. We may repeat the tests during the term, and may end the "
                          "contract if a shortfall is not remedied within 30 days."));
    } else {
        out.must(
            Text::tr("A defect is remedied at your cost within 10 working days, and the affected tests are run "
                     "again. If they still fail after 30 days, we may reduce the price or return the equipment."));
        if (brief.payment.onAcceptance > 0)
            out.must(Text::tr("The last payment falls due only on acceptance."));
        out.should(describe(brief.payment));
    }
    for (Block& block : testPlanBlocks(brief.acceptance))
        out.add(std::move(block));
}

void writeReply(SectionWriter& out)
{
    out.must(
        out.brief.isRental()
            ? Text::tr("Return the price sheet that comes with this brief, with the price of a GPU-hour and every "
                       "other charge, in one currency and before tax.")
            : Text::tr("Return the price sheet that comes with this brief, in one currency and before tax. For "
                       "each part give its number, quantity, net unit price, term and lead time, and whether the "
                       "charge is one-time or yearly. Add rows as you need, and keep options apart."));
    out.must(Text::tr("On its compliance sheet, answer every numbered requirement with yes, partly or no, and "
                      "describe each deviation."));
    out.must(Text::tr("State until when the offer is valid."));
    out.should(Text::tr("The offer is valid for at least 60 days."));
    out.say(Text::tr("We award the contract to the offer with the most points under these criteria. An offer that "
                     "does less than %1 of the work of our reference design is excluded.")
                .arg(formatPercent(kLeastWork, 0)));
    out.add(criteriaTable(out.brief.choices.award));
}

} // namespace planner
