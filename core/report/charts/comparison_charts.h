#pragma once

#include "report/blocks/chart_spec.h"
#include "study/decision/comparison.h"
#include "study/decision/tornado.h"

namespace planner {

/// A comparison's charts, the same on the Compare page, on the slides and in the report.

/// A bar for each design. The cost of work is that which the verdict rests on, for training or for a service.
ChartSpec barChartOf(const Comparison& comparison, FigureId id, const QStringList& names);
/// What each design has more or less than the one at `against`, which shows what near-equal bars hide.
ChartSpec differenceChartOf(const Comparison& comparison, FigureId id, const QStringList& names, int against);
/// In per cent.
ChartSpec chartOf(const Tornado& tornado);

} // namespace planner
