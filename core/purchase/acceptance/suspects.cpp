#include "purchase/acceptance/suspects.h"

#include "base/text.h"

#include <algorithm>

namespace planner {
namespace {

/// Without GPUDirect, data goes from the GPU to the host's memory and from there to the adapter, and the reverse on
/// arrival. A GPU and its adapter share a PCIe switch, so the switch's link to the processor carries two streams
/// each way. Derived; no measurement checks it.
constexpr double kStreamsThroughHostMemory = 2;
/// The usual speeds of the networks that sockets fall back to.
constexpr std::array kSideNetworkRates{gbps(1), gbps(10)};
/// Links train down by halves, in width or in speed.
constexpr std::array kSlowdowns{2, 4, 8};

using Form = SuspectForm::Kind;
using Variations = std::vector<Variation>;
using LinkTest = std::function<bool(const Blueprint&, const Link&)>;

bool leavesServer(const Blueprint& blueprint, const Link& link)
{
    return link.lower.index >= countOf(blueprint.switches);
}

const Port& portOf(const Blueprint& blueprint, const Link& link)
{
    return blueprint.ports[link.lower.index - blueprint.switches.size()];
}

std::function<void(Blueprint&)> slowing(double times, const LinkTest& isStruck)
{
    return [=](Blueprint& blueprint) {
        for (Link& link : blueprint.links)
            link.rate = isStruck(blueprint, link) ? link.rate / times : link.rate;
    };
}

/// The library then lays its rings over those that are left.
std::function<void(Blueprint&)> keepingAdapters(int kept)
{
    return [kept](Blueprint& blueprint) {
        const Blueprint whole = blueprint;
        blueprint.server.adapters = kept;
        blueprint.ports.clear();
        blueprint.links.clear();
        for (Link link : whole.links) {
            if (leavesServer(whole, link)) {
                if (portOf(whole, link).adapter >= kept)
                    continue;
                blueprint.ports.push_back(portOf(whole, link));
                link.lower = {countOf(blueprint.switches) + countOf(blueprint.ports) - 1};
            }
            blueprint.links.push_back(link);
        }
    };
}

void addSockets(Variations& all, int adapters)
{
    const auto overSockets = [](int connections, std::optional<Rate> limit = {}) {
        return [=](AcceptanceSimulator& simulator) {
            simulator.transport = Fabric::Tcp;
            simulator.tuning = usualTuningOf(Fabric::Tcp);
            simulator.tuning.queuePairs = connections;
            simulator.hostLimit = limit;
        };
    };
    all.push_back({Suspect::Sockets, {Form::Connections, 1}, keepingAdapters(1), overSockets(1)});
    all.push_back({Suspect::Sockets, {Form::Connections, 4}, keepingAdapters(1), overSockets(4)});
    for (int some = 2; some <= adapters; some *= 2)
        all.push_back({Suspect::Sockets, {Form::Interfaces, 1.0 * some}, keepingAdapters(some), overSockets(1)});
    for (const Rate rate : kSideNetworkRates)
        all.push_back(
            {Suspect::Sockets, {Form::SideNetwork, inGbps(rate)}, keepingAdapters(1), overSockets(1, rate)});
}

void addHostSuspects(Variations& all, const AcceptanceSimulator& simulator, Rate busRate)
{
    addSockets(all, simulator.topology->blueprint().server.adapters);
    for (const int sharing : {1, 2}) {
        all.push_back(
            {Suspect::NoGpuDirect, {Form::GpusPerPcieSwitch, 1.0 * sharing}, {}, [=](AcceptanceSimulator& staged) {
                 staged.hostLimit = busRate / kStreamsThroughHostMemory / sharing;
             }});
    }
    if (simulator.tuning.inNetworkReduction)
        all.push_back({Suspect::NoSwitchReduction, {Form::GpusReduce}, {}, [](AcceptanceSimulator& plain) {
                           plain.tuning.inNetworkReduction = false;
                       }});
    // A bond hashes a queue pair onto one of its two ports.
    if (simulator.transport != Fabric::InfiniBand)
        all.push_back({Suspect::BondOnOneQueuePair, {Form::OnePortOfBond}, slowing(2, leavesServer)});
}

void addSlowParts(Variations& all, const Topology& topology)
{
    const NodeId port = topology.portOf({topology.joinedDomains().front() * topology.gpusPerDomain()}, 0);
    const ServerId server = topology.portAt(port).server;
    const LinkTest isFirstLink = [port](const Blueprint&, const Link& link) { return link.lower == port; };
    const LinkTest isOfFirstServer = [server](const Blueprint& blueprint, const Link& link) {
        return leavesServer(blueprint, link) && portOf(blueprint, link).server == server;
    };
    for (const double times : kSlowdowns) {
        all.push_back({Suspect::SlowLink, {Form::OneSlowed, times}, slowing(times, isFirstLink), {}, true});
        all.push_back({Suspect::SlowServer, {Form::OneSlowed, times}, slowing(times, isOfFirstServer), {}, true});
        all.push_back({Suspect::SlowServer, {Form::AllSlowed, times}, slowing(times, leavesServer)});
    }
    const int adapters = topology.blueprint().server.adapters;
    for (int kept = 1; kept < adapters; ++kept)
        all.push_back({Suspect::UnusedAdapters, {Form::AdaptersInUse, 1.0 * kept}, keepingAdapters(kept)});
}

/// A log does not say where its servers stand, so each is tried with neighbours in rank together and apart.
void addSpineSuspects(Variations& all)
{
    const LinkTest isUplink = [](const Blueprint& blueprint, const Link& link) {
        return !leavesServer(blueprint, link) && blueprint.switches[link.lower.index].tier == Tier::Leaf;
    };
    for (const Placement placement : {Placement::Packed, Placement::Scattered}) {

        all.push_back(
            {Suspect::HashCollisions, {Form::OnePath, 1, placement}, {}, [=](AcceptanceSimulator& simulator) {
                 setBalancing(simulator.tuning, Balancing::Ecmp);
                 simulator.placement = placement;
             }});
        for (const double ratio : {1.5, 2.0, 3.0, 4.0, 8.0})
            all.push_back({Suspect::Oversubscription,
                           {Form::ThinnerUplinks, ratio, placement},
                           slowing(ratio, isUplink),
                           [=](AcceptanceSimulator& simulator) { simulator.placement = placement; }});
    }
}

} // namespace

std::vector<Variation> variationsOf(const AcceptanceSimulator& simulator, Rate busRate)
{
    Variations all;
    if (simulator.transport != Fabric::Tcp)
        addHostSuspects(all, simulator, busRate);
    addSlowParts(all, *simulator.topology);
    if (simulator.topology->tierCount() > 1)
        addSpineSuspects(all);
    return all;
}

bool slows(Suspect suspect, const LoggedRun& run)
{
    if (isCollective(run.program))
        return true;
    return suspect == Suspect::BondOnOneQueuePair
               ? run.streams == 1
               : suspect == Suspect::SlowLink || suspect == Suspect::SlowServer ||
                     suspect >= Suspect::HashCollisions;
}

QString keyOf(Suspect suspect)
{
    constexpr std::array keys{"sockets",   "no-gpudirect",    "no-switch-reduction",
                              "slow-link", "slow-server",     "unused-adapters",
                              "bond",      "hash-collisions", "oversubscription"};
    return keys.at(static_cast<size_t>(suspect));
}

QString labelOf(Suspect suspect)
{
    const std::array labels{Text::tr("Sockets in place of RDMA"),
                            Text::tr("GPUDirect or PeerDirect off"),
                            Text::tr("Switch reduction not in use"),
                            Text::tr("A slow link"),
                            Text::tr("Slow servers"),
                            Text::tr("Some adapters not in use"),
                            Text::tr("Bonded ports with only one queue pair"),
                            Text::tr("Hash collisions"),
                            Text::tr("Fewer uplinks than designed")};
    return labels.at(static_cast<size_t>(suspect));
}

} // namespace planner
