#pragma once

#include "purchase/topology/hosts.h"

namespace planner {

/// For each device its level: 1 for a leaf, more for the switches above, and 0 for what is no switch.
std::vector<int> levelsOf(const Survey& survey, const std::vector<DeviceUse>& uses);

} // namespace planner
