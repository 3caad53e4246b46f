#pragma once

#include "purchase/quotes/quote.h"

namespace planner {

/// Lower is better.
using Misfit = std::pair<size_t, bool>;

/// Checks every printed total against the lines, and lets the totals decide whether the doubtful rows count. Then
/// gives rows the standing that the user chose.
/// Returns how many sums are wrong, and whether none covers all lines.
Misfit reconcile(Quote& quote, const std::map<RowPlace, RowCorrection>& corrections);

} // namespace planner
