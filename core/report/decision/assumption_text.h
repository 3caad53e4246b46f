#pragma once

#include "study/decision/tornado.h"

namespace planner {

QString nameOf(const Assumption& assumption);
QString describe(const Assumption& assumption, const Assumption::Value& value);
/// The values that were tried, the lower one first, as in "−30% to +30%".
QString describeRange(const Assumption& assumption);
/// Empty where nothing flips the verdict.
QString describeFlip(const Assumption& assumption);
/// A sentence on what would make the rival the better buy. The assumption must have a flip.
QString describeTurn(const Assumption& assumption, const QString& rival);

} // namespace planner
