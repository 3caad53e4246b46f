#pragma once

#include "study/decision/break_even.h"

namespace planner {

/// What the dearer design costs more, what its extra work is worth, and which design that leaves ahead.
QString describeBreakEven(const BreakEven& breakEven);

/// The lead by where it comes from. Empty where a rent hides that, or where there is no lead.
QString describeSources(const BreakEven& breakEven);

/// What else the premium could buy. Empty where there is none.
QString describeMoreGpus(const BreakEven& breakEven);

} // namespace planner
