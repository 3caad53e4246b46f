#include "network/collective.h"

#include "base/calibration.h"

#include <algorithm>
#include <cmath>

namespace planner {
namespace {

// A rank talks to only so many peers at once. Wider exchanges go in rounds, of which one stands for all.
constexpr int kMostPeersAtOnce = 16;

/// NCCL's three protocols, with the figures of its own tuning model for rings.
struct Protocol {
    Duration base;
    Duration scaleUpStep;
    Duration fabricStep;
    double bandwidthShare = 1;
};

constexpr std::array kProtocols{
    Protocol{microseconds(6.6), microseconds(0.6), microseconds(2.7), 0.5},
    Protocol{microseconds(14), microseconds(1.9), microseconds(4), 0.92},
    Protocol{microseconds(8.4), microseconds(3.4), microseconds(14), 1},
};

int passesOf(CollectiveOp op)
{
    return op == CollectiveOp::AllReduce ? 2 : 1;
}

/// What each hop of a ring carries, over all its rails.
Bytes ringBytes(const CollectiveShape& shape)
{
    return shape.size * (1.0 * passesOf(shape.op) * (shape.ranks - 1) / shape.ranks);
}

std::vector<Group> splitByDomain(const Group& group, const Topology& topology)
{
    std::vector<Group> domains;
    for (const GpuId gpu : group) {
        if (domains.empty() || topology.domainOf(domains.back().front()) != topology.domainOf(gpu))
            domains.emplace_back();
        domains.back().push_back(gpu);
    }
    return domains;
}

/// A domain with few members lends each of them to several rails.
GpuId onRail(const Group& domain, int rail)
{
    return domain[rail % domain.size()];
}

void addRailTransfers(const CollectiveShape& shape, const std::vector<Group>& domains,
                      std::vector<Transfer>& transfers)
{
    const Bytes size = shape.fabricBytes();
    for (int rail = 0; rail < shape.ranksPerDomain; ++rail) {
        Transfer& transfer = transfers.emplace_back();
        if (shape.reducesInSwitches) {
            transfer.kind = Transfer::Kind::Reduction;
            // Paths to one root share a spine, so the trees take their roots in turn.
            const int root = countOf(transfers) % shape.domains;
            for (int i = 0; i < shape.domains; ++i) {
                if (i != root)
                    transfer.legs.push_back({onRail(domains[i], rail), onRail(domains[root], rail), size});
            }
            continue;
        }
        for (int i = 0; i < shape.domains; ++i)
            transfer.legs.push_back(
                {onRail(domains[i], rail), onRail(domains[(i + 1) % shape.domains], rail), size});
    }
}

void addAllToAll(const CollectiveShape& shape, const std::vector<Group>& domains, std::vector<Transfer>& transfers)
{
    const int others = shape.domains - 1;
    const int peers = std::min(others, kMostPeersAtOnce);
    Transfer& transfer = transfers.emplace_back();
    for (int from = 0; from < shape.domains; ++from) {
        const Bytes size = shape.size * (1.0 * countOf(domains[from]) / shape.ranks * others / peers);
        for (int peer = 0; peer < peers; ++peer) {
            const Group& to = domains[(from + 1 + (2 * peer + 1) * others / (2 * peers)) % shape.domains];
            for (int rail = 0; rail < countOf(to); ++rail)
                transfer.legs.push_back({onRail(domains[from], rail), to[rail], size});
        }
    }
}

CollectiveShape addShift(Bytes size, const Group& group, const Topology& topology, std::vector<Transfer>& transfers)
{
    CollectiveShape shape{CollectiveOp::Shift, size, 2, 1, 1, false};
    const size_t half = group.size() / 2;
    for (size_t i = 0; i < half; ++i) {
        if (topology.domainOf(group[i]) == topology.domainOf(group[half + i]))
            continue;
        shape.domains = 2;
        transfers.push_back({{{group[i], group[half + i], size}}, Transfer::Kind::Copy, {}});
    }
    return shape;
}

CollectiveShape addGroup(const Collective& collective, const Group& group, const Topology& topology,
                         bool inNetworkReduction, std::vector<Transfer>& transfers)
{
    if (collective.op == CollectiveOp::Shift)
        return addShift(collective.size, group, topology, transfers);
    const std::vector<Group> domains = splitByDomain(group, topology);
    CollectiveShape shape{collective.op,
                          collective.size,
                          countOf(group),
                          countOf(domains),
                          1,
                          inNetworkReduction && collective.op == CollectiveOp::AllReduce && domains.size() > 1};
    for (const Group& domain : domains)
        shape.ranksPerDomain = std::max(shape.ranksPerDomain, countOf(domain));
    if (shape.domains > 1 && collective.op == CollectiveOp::AllToAll)
        addAllToAll(shape, domains, transfers);
    else if (shape.domains > 1)
        addRailTransfers(shape, domains, transfers);
    return shape;
}

Duration scaleUpTime(const CollectiveShape& shape, const GpuSpec& gpu)
{
    const double fromNeighbours = 1 - 1.0 / shape.ranksPerDomain;
    const Rate copying = gpu.scaleUpRate * calibration::kScaleUpEfficiency;
    if (shape.op == CollectiveOp::Shift)
        return shape.size / copying;
    if (shape.op == CollectiveOp::AllToAll)
        return shape.size * fromNeighbours / copying;

    const Duration byRing = ringBytes(shape) * (shape.domains > 1 ? fromNeighbours : 1) / copying;
    const bool mayReduce = shape.op == CollectiveOp::AllReduce && (shape.domains == 1 || shape.reducesInSwitches);
    if (!mayReduce || !gpu.reducesInScaleUp)
        return byRing;
    return std::min(byRing, shape.size / (gpu.scaleUpRate * calibration::kScaleUpReductionEfficiency));
}

/// Steps that follow one another: over NVLink, and over the fabric.
std::pair<int, int> stepsOf(const CollectiveShape& shape)
{
    const int crossings = shape.domains - 1;
    if (shape.op == CollectiveOp::Shift || shape.op == CollectiveOp::AllToAll)
        return {1, ceilDiv(crossings, kMostPeersAtOnce)};
    if (shape.reducesInSwitches)
        return {2 * (shape.ranksPerDomain - 1), 1};
    return {passesOf(shape.op) * (shape.ranks - 1 - crossings), passesOf(shape.op) * crossings};
}

} // namespace

Bytes CollectiveShape::fabricBytes() const
{
    if (domains == 1)
        return {};
    if (op == CollectiveOp::Shift)
        return size;
    if (op == CollectiveOp::AllToAll)
        return size * (1 - 1.0 * ranksPerDomain / ranks);
    return (reducesInSwitches ? size : ringBytes(*this)) / ranksPerDomain;
}

CollectiveShape addTransfers(const Collective& collective, const Topology& topology, bool inNetworkReduction,
                             std::vector<Transfer>& transfers)
{
    CollectiveShape widest{collective.op, collective.size, 0, 0, 1, false};
    for (const Group& group : collective.groups) {
        const CollectiveShape shape = addGroup(collective, group, topology, inNetworkReduction, transfers);
        if (shape.domains > widest.domains)
            widest = shape;
    }
    return widest;
}

Duration collectiveTime(const CollectiveShape& shape, const GpuSpec& gpu, const std::optional<FabricTiming>& fabric)
{
    if (shape.ranks <= 1)
        return {};
    Duration streaming = scaleUpTime(shape, gpu);
    if (fabric && shape.domains > 1)
        streaming = std::max(streaming, fabric->wire / calibration::kLibraryEfficiency);
    const auto [scaleUpSteps, fabricSteps] = stepsOf(shape);

    std::optional<Duration> fastest;
    for (const Protocol& protocol : kProtocols) {
        Duration waiting = protocol.scaleUpStep * scaleUpSteps;
        if (fabric)
            waiting += std::max(protocol.fabricStep, fabric->pathLatency) * fabricSteps;
        // Slices in flight hide the steps' latency behind a long transfer, and the transfer behind many steps.
        const double a = inSeconds(waiting);
        const double b = inSeconds(streaming) / protocol.bandwidthShare;
        const Duration time = protocol.base + seconds(std::sqrt(a * a + b * b));
        fastest = std::min(time, fastest.value_or(time));
    }
    return *fastest;
}

Rate busBandwidth(const CollectiveShape& shape, Duration time)
{
    return shape.ranks <= 1 ? Rate() : ringBytes(shape) / time;
}

} // namespace planner
