#pragma once

#include "report/blocks/text_table.h"
#include "study/decision/worst_case.h"

namespace planner {

/// As in "If the work shifts to much longer texts".
QString describe(WorkChange change);

/// As in "If you move to expert models, its work costs $4.2M more than on “A”." Empty where it has no worst case
/// worth the name.
QString describeWorstCase(const WorstCase& worst, const Contender& one, const Comparison& comparison);

/// That of the verdict's best design, with its insurance. Empty where none were worked out.
QString describeWorstCase(const Comparison& comparison, const WorstCases& cases);

/// A row for each job.
TextTable tableOf(const std::vector<MixedJob>& mix);

} // namespace planner
