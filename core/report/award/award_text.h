#pragma once

#include "purchase/award/award.h"
#include "report/blocks/text_table.h"

namespace planner {

/// The criteria, their weights and how each gives points. Vendors may see it.
TextTable criteriaTable(const AwardRules& rules);
/// A column for each bid: what was simulated and what it costs.
TextTable offersTable(const Award& award);
/// A column for each bid: its figure and its points under each criterion.
TextTable pointsTable(const Award& award);

QString describeWinner(const Award& award);
/// Why the bid is not scored. Empty for one that is.
QString describeBar(const ScoredBid& bid);
/// At which weights another bid would win.
QStringList describeChanges(const Award& award);
/// The bids that are not scored, and the figures that are not known.
QStringList describeGaps(const Award& award);

} // namespace planner
