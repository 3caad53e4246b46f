#pragma once

#include "report/blocks/text_table.h"
#include "report/decision/comparison_study.h"

/// A comparison as tables, the same in the slides and the report.
namespace planner {

/// A vendor sees no price, budget, deadline, ranking, or name of a design or model.
enum class Audience { Team, Vendor };

/// Design names for the team, and "Option A" for a vendor.
QStringList namesFor(const Comparison& comparison, Audience audience);

/// These have a column for each contender.
TextTable optionTable(const Comparison& comparison, Audience audience);
/// Of a study that has its worst switches.
TextTable badDayTable(const ComparisonStudy& comparisonStudy, Audience audience);
/// Of a study that has its traits.
TextTable traitTable(const ComparisonStudy& comparisonStudy);
/// Only the columns of the designs at these places.
TextTable columnsOf(const TextTable& table, const std::vector<int>& places);
/// How often one switch fails, and for how long. Empty without a fabric.
QString describeSwitchFailures(const Evaluation& evaluation);
/// What in the bad day's table no measurement checks.
QString badDayCaveat();
/// As in "64 GPUs and 6.3% of the speed".
QString describeLoss(const std::optional<FaultDomain>& domain);

} // namespace planner
