#pragma once

#include "topology/clos_plan.h"

namespace planner {

/// Wires the planned fabric. docs/model.md gives the sizing rules.
Blueprint generateClos(const ClosPlan& plan);

} // namespace planner
