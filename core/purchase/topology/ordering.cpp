#include "purchase/topology/ordering.h"

#include "base/arithmetic.h"
#include "purchase/topology/grouping.h"
#include "purchase/topology/names.h"

#include <array>
#include <numeric>

namespace planner {
namespace {

using Lists = std::vector<std::vector<int>>;

/// For each device, its neighbours on a higher level.
Lists uppersOf(const Survey& survey, const std::vector<int>& levels)
{
    Lists uppers(levels.size());
    for (const SurveyedLink& link : survey.links) {
        const int from = link.from.device;
        const int to = link.to.device;
        if (survey.isDrawable(link) && levels[from] != levels[to])
            uppers[levels[from] < levels[to] ? from : to].push_back(levels[from] < levels[to] ? to : from);
    }
    return uppers;
}

std::vector<int> positionsIn(const std::vector<int>& list, int devices)
{
    std::vector<int> positions(devices, -1);
    for (int position = 0; position < countOf(list); ++position)
        positions[list[position]] = position;
    return positions;
}

/// Takes switches by level and name. Keeps together the leaves that share servers, then those that share spines,
/// and so on upwards. Every other switch follows the first one below it.
void sortSwitches(std::vector<int>& switches, const Lists& uppers, const std::vector<DeviceUse>& uses,
                  const std::vector<int>& levels)
{
    constexpr int kGroupedLevels = 4;
    const std::vector<int> byName = positionsIn(switches, countOf(levels));
    std::vector<std::array<int, kGroupedLevels>> keys(levels.size());
    Groups groups(countOf(switches));
    for (int level = 1; level <= kGroupedLevels; ++level) {
        for (int device = 0; device < countOf(levels); ++device) {
            for (const int upper : uppers[device]) {
                if (levels[upper] == level && uses[device] != DeviceUse::OtherHost)
                    groups.join(byName[upper], byName[levels[device] == 0 ? uppers[device].front() : device]);
            }
        }
        for (const int device : switches)
            keys[device][kGroupedLevels - level] = groups.firstOf(byName[device]);
    }

    std::vector<int> firstBelow(levels.size(), countOf(switches));
    for (auto first = switches.begin(); first != switches.end();) {
        const int level = levels[*first];
        const auto last = std::find_if(first, switches.end(), [&](int device) { return levels[device] != level; });
        std::stable_sort(first, last, [&](int a, int b) {
            return level == 1 ? keys[a] < keys[b] : firstBelow[a] < firstBelow[b];
        });
        for (; first != last; ++first) {
            for (const int upper : uppers[*first])
                firstBelow[upper] = std::min(firstBelow[upper], static_cast<int>(first - switches.begin()));
        }
    }
}

/// Takes hosts by name.
Lists unitsOf(const std::vector<int>& hosts, const std::vector<int>& switches, const Lists& uppers)
{
    const std::vector<int> positions = positionsIn(switches, countOf(uppers));
    Lists leaves(hosts.size());
    for (int i = 0; i < countOf(hosts); ++i) {
        for (const int upper : uppers[hosts[i]])
            leaves[i].push_back(positions[upper]);
    }
    const std::vector<int> homes = homesOf(leaves, countOf(switches)).ofHost;
    Lists units(switches.size() + 1);
    for (int i = 0; i < countOf(hosts); ++i)
        units[homes[i] < 0 ? countOf(switches) : homes[i]].push_back(hosts[i]);
    std::erase(units, std::vector<int>());
    return units;
}

} // namespace

DeviceOrder orderOf(const Survey& survey, const std::vector<DeviceUse>& uses, const std::vector<int>& levels)
{
    std::vector<int> byName(uses.size());
    std::iota(byName.begin(), byName.end(), 0);
    std::ranges::stable_sort(
        byName, naturalLess, [&](int device) -> auto& { return survey.devices[device].name; });
    const auto allOf = [&](DeviceUse use) {
        std::vector<int> devices = byName;
        std::erase_if(devices, [&](int device) { return uses[device] != use; });
        return devices;
    };
    const Lists uppers = uppersOf(survey, levels);
    DeviceOrder order;
    order.switches = allOf(DeviceUse::Switch);
    std::ranges::stable_sort(order.switches, {}, [&](int device) { return levels[device]; });
    sortSwitches(order.switches, uppers, uses, levels);
    order.units = unitsOf(allOf(DeviceUse::Compute), order.switches, uppers);
    for (const std::vector<int>& unit : unitsOf(allOf(DeviceUse::OtherHost), order.switches, uppers))
        order.otherHosts.insert(order.otherHosts.end(), unit.begin(), unit.end());
    return order;
}

Lists racksOf(const Survey& survey, const DeviceOrder& order, int trays)
{
    // Where full units are whole racks, a missing tray must not pull in one from the next unit.
    const auto largest = std::ranges::max_element(order.units, {}, &std::vector<int>::size);
    const bool unitsAreRacks = largest != order.units.end() && countOf(*largest) % trays == 0;
    Lists groups;
    std::map<QString, int> groupOfBlock;
    for (const std::vector<int>& unit : order.units) {
        if (unitsAreRacks)
            groupOfBlock.erase(QString());
        for (const int host : unit) {
            const auto [entry, isNew] = groupOfBlock.emplace(survey.devices[host].block, countOf(groups));
            if (isNew)
                groups.emplace_back();
            groups[entry->second].push_back(host);
        }
    }
    Lists racks;
    for (std::vector<int>& group : groups) {
        // A block lists its trays in their order.
        if (!survey.devices[group.front()].block.isEmpty())
            std::ranges::sort(group);
        for (int i = 0; i < countOf(group); ++i) {
            if (i % trays == 0)
                racks.emplace_back();
            racks.back().push_back(group[i]);
        }
    }
    return racks;
}

} // namespace planner
