#pragma once

#include "simulation/network/engine.h"

#include <memory>

namespace planner {

struct RoutedFlows;

/// A large hashed exchange has millions of streams, and all that they decide is how unevenly parallel links are
/// loaded. So only some are routed, and the loads are then drawn together until they are as even as all would have
/// left them. docs/measurements.md gives the error.
class Thinning {
public:
    Thinning(const Topology& topology, const Mechanisms& mechanisms, const Lanes& lanes);

    /// How many streams each routed one stands for. It is 1 for few streams, and where parallel links are not
    /// alike.
    int factorFor(const std::vector<Transfer>& transfers);
    void evenOut(RoutedFlows& routed) const;

private:
    bool linksAreAlike();

    const Topology& m_topology;
    const Mechanisms& m_mechanisms;
    const Lanes& m_lanes;
    std::optional<bool> m_areAlike;
    /// As sprayed packets see the links. Hashing loads those of one pool alike, but for chance.
    std::optional<Lanes> m_pools;
};

} // namespace planner
