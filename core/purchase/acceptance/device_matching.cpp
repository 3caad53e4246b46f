#include "purchase/acceptance/device_matching.h"

#include "base/arithmetic.h"
#include "base/table/table.h"
#include "purchase/topology/grouping.h"

#include <QHash>
#include <QRegularExpression>
#include <map>
#include <set>

namespace planner {
namespace {

constexpr double kNamedShare = 0.9;

/// For each device, its cables to each neighbour.
using Neighbours = std::vector<std::map<int, int>>;

Neighbours neighboursIn(const CabledFabric& fabric)
{
    Neighbours all(fabric.devices.size());
    for (const CabledFabric::Cable& cable : fabric.cables) {
        ++all[cable.lower][cable.upper];
        ++all[cable.upper][cable.lower];
    }
    return all;
}

/// Empty unless nearly all hosts, and nearly all switches, are found.
std::vector<int> matchNames(const CabledFabric& built, const CabledFabric& design)
{
    static const QRegularExpression padding(R"((?<!\d)0+(?=\d))");
    const auto keyOf = [](const CabledFabric::Device& device) {
        return nameKey(QString(device.name).remove(padding));
    };
    QHash<QString, int> places;
    for (int place = 0; place < countOf(design.devices); ++place)
        places.insert(keyOf(design.devices[place]), place);
    std::vector<int> planned;
    std::array<double, 2> surplus{};
    for (const CabledFabric::Device& device : built.devices) {
        const int place = planned.emplace_back(places.value(keyOf(device), -1));
        places.remove(keyOf(device));
        surplus.at(device.level > 0 ? 1 : 0) += (place < 0 ? 0 : 1) - kNamedShare;
    }
    return std::ranges::min(surplus) > -0.5 ? planned : std::vector<int>();
}

/// Hosts that share their leaves, such as a rail-optimized unit or a rack.
struct HostGroup {
    /// By port.
    std::map<int, int> leaves;
    std::vector<int> hosts = {};
};

/// In the order of their first hosts. A miscabled host joins the group that has most of its cables.
std::vector<HostGroup> hostGroupsOf(const CabledFabric& fabric)
{
    std::map<int, std::map<int, int>> leavesOfHosts;
    for (const CabledFabric::Cable& cable : fabric.cables) {
        if (fabric.devices[cable.lower].level == 0)
            leavesOfHosts[cable.lower][cable.port] = cable.upper;
    }
    std::map<std::map<int, int>, int> counts;
    for (const auto& [host, leaves] : leavesOfHosts)
        ++counts[leaves];
    std::vector<std::pair<std::map<int, int>, int>> patterns(counts.begin(), counts.end());
    std::ranges::stable_sort(patterns, std::greater(),
                             [](const auto& pattern) { return std::pair(pattern.second, pattern.first.size()); });
    std::vector<HostGroup> groups;
    std::map<int, int> groupOfLeaf;
    for (const auto& [leaves, count] : patterns) {
        if (std::ranges::any_of(leaves, [&](const auto& entry) { return groupOfLeaf.contains(entry.second); }))
            continue;
        for (const auto& [port, leaf] : leaves)
            groupOfLeaf[leaf] = countOf(groups);
        groups.push_back({leaves});
    }
    for (const auto& [host, leaves] : leavesOfHosts) {
        Tally<int> votes;
        for (const auto& [port, leaf] : leaves) {
            if (groupOfLeaf.contains(leaf))
                votes.add(groupOfLeaf.at(leaf));
        }
        if (const std::optional<int> group = votes.winner())
            groups[*group].hosts.push_back(host);
    }
    std::ranges::sort(groups, {}, &HostGroup::hosts);
    return groups;
}

void matchHostsAndLeaves(const CabledFabric& built, const CabledFabric& design, std::vector<int>& planned)
{
    std::vector<HostGroup> ours = hostGroupsOf(built);
    const std::vector<HostGroup> theirs = hostGroupsOf(design);
    const auto sizeOf = [](const HostGroup& group) { return group.hosts.size(); };
    // The design's last group may be only partly filled.
    if (ours.size() == theirs.size() && !ours.empty() && sizeOf(theirs.back()) < sizeOf(theirs.front())) {
        const auto smallest = std::ranges::min_element(ours, {}, sizeOf);
        std::rotate(smallest, smallest + 1, ours.end());
    }
    for (size_t group = 0; group < std::min(ours.size(), theirs.size()); ++group) {
        for (size_t host = 0; host < std::min(sizeOf(ours[group]), sizeOf(theirs[group])); ++host)
            planned[ours[group].hosts[host]] = theirs[group].hosts[host];
        std::set<int> taken;
        for (const auto& [port, leaf] : ours[group].leaves) {
            const auto same = theirs[group].leaves.find(port);
            if (same != theirs[group].leaves.end() && planned[leaf] < 0 && taken.insert(same->second).second)
                planned[leaf] = same->second;
        }
    }
}

/// Each switch of the level becomes the one that shares most cables with it, the surest first.
void matchLevel(int level, const std::pair<const CabledFabric&, Neighbours>& built,
                const std::pair<const CabledFabric&, Neighbours>& design, std::vector<int>& planned)
{
    std::vector<std::tuple<int, int, int>> candidates;
    for (int device = 0; device < countOf(planned); ++device) {
        if (built.first.devices[device].level != level)
            continue;
        std::map<int, int> shared;
        for (const auto& [neighbour, cables] : built.second[device]) {
            if (planned[neighbour] < 0)
                continue;
            for (const auto& [other, wanted] : design.second[planned[neighbour]]) {
                if (design.first.devices[other].level == level)
                    shared[other] += std::min(cables, wanted);
            }
        }
        for (const auto& [other, cables] : shared)
            candidates.emplace_back(-cables, device, other);
        planned[device] = -1;
    }
    std::ranges::sort(candidates);
    std::set<int> taken;
    for (const auto& [cables, device, other] : candidates) {
        if (planned[device] < 0 && taken.insert(other).second)
            planned[device] = other;
    }
}

} // namespace

DeviceMatch matchDevices(const CabledFabric& built, const CabledFabric& design)
{
    if (std::vector<int> named = matchNames(built, design); !named.empty())
        return {std::move(named), true};
    std::vector<int> planned(built.devices.size(), -1);
    matchHostsAndLeaves(built, design, planned);
    const std::pair<const CabledFabric&, Neighbours> ours(built, neighboursIn(built));
    const std::pair<const CabledFabric&, Neighbours> theirs(design, neighboursIn(design));
    // The spines of a pod are alike from below, and only the cores tell them apart.
    for (const int level : {2, 3, 2, 3})
        matchLevel(level, ours, theirs, planned);
    return {planned, false};
}

std::vector<int> matchHostPorts(const CabledFabric& built, const CabledFabric& design, const DeviceMatch& match)
{
    std::multimap<std::pair<int, int>, int> portsByEnds;
    for (const CabledFabric::Cable& cable : design.cables) {
        if (design.devices[cable.lower].level == 0)
            portsByEnds.emplace(std::pair(cable.lower, cable.upper), cable.port);
    }
    std::vector<std::map<int, int>> votes;
    for (const CabledFabric::Cable& cable : built.cables) {
        if (built.devices[cable.lower].level > 0)
            continue;
        votes.resize(std::max<size_t>(votes.size(), cable.port + 1));
        const auto [first, last] =
            portsByEnds.equal_range({match.planned[cable.lower], match.planned[cable.upper]});
        for (auto same = first; same != last; ++same)
            ++votes[cable.port][same->second];
    }
    std::vector<int> ports;
    for (int port = 0; port < countOf(votes); ++port) {
        votes[port].try_emplace(port, 0);
        ports.push_back(std::ranges::max_element(votes[port], {}, [&](const auto& vote) {
                            return std::tuple(std::ranges::count(ports, vote.first) == 0, vote.second,
                                              vote.first == port);
                        })->first);
    }
    return ports;
}

} // namespace planner
