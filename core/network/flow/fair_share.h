#pragma once

#include "network/flow/flows.h"

namespace planner {

/// Max-min fair rates by progressive filling: all flows speed up together, and those that cross a lane stop
/// when it is full. With weight w on a lane, a flow of rate r takes w r of it.
class FairShare {
public:
    /// A lane under the latest rates.
    struct Use {
        Rate carried;
        /// What the flows on it would send if only their own servers' ports limited them.
        Rate demand;
        bool isFull = false;
    };

    FairShare(const Lanes& lanes, const std::vector<Flow>& flows);

    void solve(const std::vector<int>& active);

    Rate rateOf(int flow) const { return m_rates[flow]; }
    const Use& useOf(LaneId lane) const { return m_lanes[lane.index].use; }
    /// The lanes that the active flows cross.
    const std::vector<LaneId>& busyLanes() const { return m_busy; }

private:
    struct Filling {
        Rate capacity;
        Rate spare;
        /// Of the flows that are still speeding up.
        double weight = 0;
        int crossings = 0;
        int firstUser = 0;
        int userCount = 0;
        Use use;

        Rate level() const { return spare / weight; }
    };

    void gather(const std::vector<int>& active);
    void addDemand(const Flow& flow);
    void fill(const std::vector<int>& active);
    void settle(int flow, Rate rate);

    const std::vector<Flow>& m_flows;
    std::vector<Filling> m_lanes;
    std::vector<LaneId> m_busy;
    std::vector<int> m_users;
    std::vector<Rate> m_rates;
    std::vector<char> m_settled;
};

} // namespace planner
