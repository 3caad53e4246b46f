#pragma once

#include "topology/clos_plan.h"

namespace planner {

/// Over all planes, without wiring them.
SwitchCounts countSwitches(const ClosPlan& plan);

/// Wires the planned fabric. docs/model.md gives the sizing rules.
Blueprint generateClos(const ClosPlan& plan);

} // namespace planner
