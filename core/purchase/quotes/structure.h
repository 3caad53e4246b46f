#pragma once

#include "purchase/quotes/quote.h"

namespace planner {

/// Finds the sections, parents, members, multipliers and repeats under which the printed sums add up, and checks
/// those sums. Words only choose between readings that add up equally well.
void settleStructure(Quote& quote, const std::map<RowPlace, RowCorrection>& corrections);

} // namespace planner
