#include "simulation/network/unhindered_engine.h"

#include <algorithm>
#include <unordered_map>

namespace planner {

UnhinderedEngine::UnhinderedEngine(const Topology& topology, const Lanes& lanes) : m_lanes(lanes)
{
    for (LaneId lane{0}; lane.index < lanes.count(); ++lane.index) {
        if (lanes.leavesServer(lane))
            m_perGpu = std::max(m_perGpu, lanes.capacityOf(lane) * topology.blueprint().outletsPerAdapter);
    }
}

RunResult UnhinderedEngine::run(const std::vector<Transfer>& transfers, const RunOptions& /*options*/)
{
    RunResult result;
    std::unordered_map<int, Bytes> sent;
    for (const Transfer& transfer : transfers) {
        for (const Leg& leg : transfer.legs)
            result.duration = std::max(result.duration, (sent[leg.from.index] += leg.size) / m_perGpu);
    }
    return result;
}

} // namespace planner
