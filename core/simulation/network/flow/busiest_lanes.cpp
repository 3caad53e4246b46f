#include "simulation/network/flow/busiest_lanes.h"

#include <algorithm>
#include <functional>

namespace planner {
namespace {

// docs/measurements.md gives the error.
constexpr int kLanesOfFlow = 4;

} // namespace

std::vector<Duration> laneTimesOf(const std::vector<Flow>& flows, const Lanes& lanes)
{
    std::vector<Duration> times(lanes.count());
    for (const Flow& flow : flows) {
        for (const Usage& usage : flow.usage)
            times[usage.lane.index] += flow.size * usage.weight / lanes.capacityOf(usage.lane);
    }
    return times;
}

Duration unhinderedTimeOf(const Flow& flow, const std::vector<Duration>& laneTimes)
{
    Duration longest = flow.size / flow.limit;
    for (const Usage& usage : flow.usage.first(flow.senders))
        longest = std::max(longest, laneTimes[usage.lane.index]);
    return longest;
}

void keepBusiestLanes(RoutedFlows& routed, const std::vector<Duration>& laneTimes, bool backsUp)
{
    constexpr double kBeyondRounding = 1 + 1e-5;
    std::vector<bool> isKept(laneTimes.size());
    std::vector<std::pair<Duration, int>> busiest;
    for (const Flow& flow : routed.flows) {
        Duration least = unhinderedTimeOf(flow, laneTimes) * kBeyondRounding;
        busiest.clear();
        for (const Usage& usage : flow.usage.subspan(flow.senders)) {
            const std::pair lane(laneTimes[usage.lane.index], usage.lane.index);
            if (lane.first <= least)
                continue;
            busiest.insert(std::ranges::upper_bound(busiest, lane, std::greater<>()), lane);
            if (countOf(busiest) >= kLanesOfFlow) {
                busiest.resize(kLanesOfFlow);
                least = busiest.back().first;
            }
        }
        for (const auto& [time, lane] : busiest)
            isKept[lane] = true;
        const bool keepsAll = backsUp && flow.isLone && !busiest.empty();
        for (const Usage& usage : keepsAll ? flow.usage : flow.usage.first(flow.senders))
            isKept[usage.lane.index] = true;
    }
    Usage* end = routed.usages.data();
    for (Flow& flow : routed.flows) {
        Usage* const first = end;
        for (const Usage usage : flow.usage) {
            *end = usage;
            end += isKept[usage.lane.index] ? 1 : 0;
        }
        flow.usage = {first, end};
    }
}

} // namespace planner
