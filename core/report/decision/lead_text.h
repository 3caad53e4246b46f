#pragma once

#include "report/blocks/text_table.h"
#include "study/decision/worst_case.h"

namespace planner {

/// As in "“B” saves $1.1M against “A” on the work you expect", and where that comes from. Empty unless the verdict
/// ranks.
QString describeLead(const Comparison& comparison, std::optional<int> against = {});
/// How their costs of ownership differ, where that is not the saving for the same work. Otherwise it is empty.
QString describeCashLead(const Contender& best, const Contender& rival);

/// For the same work, or in cash where the two differ only by rounding, which would look like a mistake.
Money savingOf(const Contender& best, const Contender& rival);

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
