#pragma once

#include "simulation/network/engine.h"

namespace planner {

/// A bound that needs no routes: only the senders' ports limit the traffic, and each is as fast as the fastest.
/// It gives nothing but the duration.
class UnhinderedEngine final : public Engine {
public:
    UnhinderedEngine(const Topology& topology, const Lanes& lanes);
    UnhinderedEngine(const Lanes& lanes, Rate perGpu) : m_lanes(lanes), m_perGpu(perGpu) {}

    const Lanes& lanes() const override { return m_lanes; }
    RunResult run(const std::vector<Transfer>& transfers, const RunOptions& options) override;

private:
    const Lanes& m_lanes;
    Rate m_perGpu;
};

} // namespace planner
