#pragma once

#include "purchase/topology/hosts.h"

namespace planner {

/// Positions in a survey's devices, so ordered that neighbours in the network are neighbours in each list.
struct DeviceOrder {
    /// The compute hosts, in units that share their leaves.
    std::vector<std::vector<int>> units;
    std::vector<int> otherHosts;
    /// From the lowest level up.
    std::vector<int> switches;
};

DeviceOrder orderOf(const Survey& survey, const std::vector<DeviceUse>& uses, const std::vector<int>& levels);

/// The hosts of each NVLink rack: by block where they have one, else as they come.
std::vector<std::vector<int>> racksOf(const Survey& survey, const DeviceOrder& order, int trays);

} // namespace planner
