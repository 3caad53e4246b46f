#include "purchase/acceptance/device_matching.h"

#include "base/arithmetic.h"
#include "base/disjoint_sets.h"
#include "base/table/table.h"
#include "purchase/topology/cable_list.h"
#include "purchase/topology/grouping.h"

#include <QHash>
#include <QRegularExpression>
#include <map>
#include <ranges>
#include <set>

namespace planner {
namespace {

constexpr double kNamedShare = 0.9;

/// For each device and each of its neighbours, its ports that lead there.
using Neighbours = std::vector<std::map<int, QStringList>>;

Neighbours neighboursIn(const CabledFabric& fabric)
{
    Neighbours all(fabric.devices.size());
    for (const CabledFabric::Cable& cable : fabric.cables) {
        all[cable.lower][cable.upper] += portKey(cable.lowerPort);
        all[cable.upper][cable.lower] += portKey(cable.upperPort);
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

/// A group's ports for each plane, which is a set of switches that reach each other.
std::vector<std::vector<int>> portsByPlane(const CabledFabric& fabric, const HostGroup& group)
{
    DisjointSets planes(countOf(fabric.devices));
    for (const CabledFabric::Cable& cable : fabric.cables) {
        if (fabric.devices[cable.lower].level > 0)
            planes.join(cable.lower, cable.upper);
    }
    std::map<int, std::vector<int>> ports;
    for (const auto& [port, leaf] : group.leaves)
        ports[planes.firstOf(leaf)].push_back(port);
    std::vector<std::vector<int>> all;
    std::ranges::copy(std::views::values(ports), std::back_inserter(all));
    std::ranges::sort(all);
    return all;
}

/// A site may count its servers' ports adapter by adapter, or plane by plane. Empty where the planes differ.
std::map<int, int> matchPortsByPlane(const std::vector<std::vector<int>>& ours,
                                     const std::vector<std::vector<int>>& theirs)
{
    std::map<int, int> ports;
    if (!std::ranges::equal(ours, theirs, {}, &std::vector<int>::size, &std::vector<int>::size))
        return ports;
    for (size_t plane = 0; plane < ours.size(); ++plane) {
        for (size_t place = 0; place < ours[plane].size(); ++place)
            ports[ours[plane][place]] = theirs[plane][place];
    }
    return ports;
}

void matchHostsAndLeaves(const CabledFabric& built, const CabledFabric& design, std::vector<int>& planned)
{
    std::vector<HostGroup> ours = hostGroupsOf(built);
    const std::vector<HostGroup> theirs = hostGroupsOf(design);
    if (ours.empty() || theirs.empty())
        return;
    const std::map<int, int> ports =
        matchPortsByPlane(portsByPlane(built, ours.front()), portsByPlane(design, theirs.front()));
    const auto sizeOf = [](const HostGroup& group) { return group.hosts.size(); };
    // The design's last group may be only partly filled.
    if (ours.size() == theirs.size() && sizeOf(theirs.back()) < sizeOf(theirs.front())) {
        const auto smallest = std::ranges::min_element(ours, {}, sizeOf);
        std::rotate(smallest, smallest + 1, ours.end());
    }
    for (size_t group = 0; group < std::min(ours.size(), theirs.size()); ++group) {
        for (size_t host = 0; host < std::min(sizeOf(ours[group]), sizeOf(theirs[group])); ++host)
            planned[ours[group].hosts[host]] = theirs[group].hosts[host];
        std::set<int> taken;
        for (const auto& [port, leaf] : ours[group].leaves) {
            const auto same = theirs[group].leaves.find(ports.contains(port) ? ports.at(port) : port);
            if (same != theirs[group].leaves.end() && planned[leaf] < 0 && taken.insert(same->second).second)
                planned[leaf] = same->second;
        }
    }
}

/// Matches the spines and cores, once the leaves are known.
class SwitchMatcher {
public:
    SwitchMatcher(const CabledFabric& built, const CabledFabric& design, std::vector<int>& planned)
        : m_built(built), m_design(design), m_ours(neighboursIn(built)), m_theirs(neighboursIn(design)),
          m_planned(planned)
    {
    }

    /// The spines of a pod are alike from below, so the first is taken freely. Each next switch is the one with the
    /// most known neighbours above the leaves, which keeps the choices in all pods in step.
    void matchOneByOne()
    {
        std::map<int, int> knownNeighbours;
        for (int device = 0; device < countOf(m_planned); ++device) {
            if (levelOf(device) > 1)
                knownNeighbours[device] = 0;
        }
        std::set<int> taken;
        while (!knownNeighbours.empty()) {
            const int device =
                std::ranges::max_element(knownNeighbours, {}, [&](const auto& entry) {
                    return std::pair(entry.second, entry.second > 0 ? levelOf(entry.first) : -levelOf(entry.first));
                })->first;
            knownNeighbours.erase(device);
            take(candidatesFor(device), taken);
            for (const int neighbour : std::views::keys(m_ours[device])) {
                if (const auto open = knownNeighbours.find(neighbour); open != knownNeighbours.end())
                    ++open->second;
            }
        }
    }

    /// A stray cable may have misled the first pass, and all the others outvote it.
    void matchAgain(int level)
    {
        std::vector<Candidate> candidates;
        for (int device = 0; device < countOf(m_planned); ++device) {
            if (levelOf(device) == level) {
                std::ranges::copy(candidatesFor(device), std::back_inserter(candidates));
                m_planned[device] = -1;
            }
        }
        std::set<int> taken;
        take(std::move(candidates), taken);
    }

private:
    /// The surest is the greatest: by the cables that agree, and then by those that also have the planned port.
    struct Candidate {
        int cables = 0;
        int ports = 0;
        int device = 0;
        int other = 0;

        auto operator<=>(const Candidate&) const = default;
    };

    int levelOf(int device) const { return m_built.devices[device].level; }

    std::vector<Candidate> candidatesFor(int device) const
    {
        std::map<int, Candidate> byOther;
        for (const int neighbour : std::views::keys(m_ours[device])) {
            if (m_planned[neighbour] < 0)
                continue;
            const QStringList& ports = m_ours[neighbour].at(device);
            for (const auto& [other, wanted] : m_theirs[m_planned[neighbour]]) {
                if (m_design.devices[other].level != levelOf(device))
                    continue;
                Candidate& candidate = byOther.try_emplace(other, Candidate{0, 0, device, other}).first->second;
                candidate.cables += std::min(countOf(ports), countOf(wanted));
                candidate.ports += wanted.contains(ports.front()) ? 1 : 0;
            }
        }
        const auto all = std::views::values(byOther);
        return {all.begin(), all.end()};
    }

    void take(std::vector<Candidate> candidates, std::set<int>& taken)
    {
        std::ranges::sort(candidates, std::greater());
        for (const Candidate& candidate : candidates) {
            if (m_planned[candidate.device] < 0 && taken.insert(candidate.other).second)
                m_planned[candidate.device] = candidate.other;
        }
    }

    const CabledFabric& m_built;
    const CabledFabric& m_design;
    Neighbours m_ours;
    Neighbours m_theirs;
    std::vector<int>& m_planned;
};

} // namespace

DeviceMatch matchDevices(const CabledFabric& built, const CabledFabric& design)
{
    if (std::vector<int> named = matchNames(built, design); !named.empty())
        return {std::move(named), true};
    std::vector<int> planned(built.devices.size(), -1);
    matchHostsAndLeaves(built, design, planned);
    SwitchMatcher switches(built, design, planned);
    switches.matchOneByOne();
    for (const int level : {3, 2})
        switches.matchAgain(level);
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
