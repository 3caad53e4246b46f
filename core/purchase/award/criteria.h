#pragma once

#include "design/award_rules.h"

#include <QStringList>

namespace planner {

struct Bid;

/// From "cost=60, delivery=20, Energy use=20". Refuses anything else, and weights that are all zero.
std::vector<Criterion> parseCriteria(const QString& text);
QString keyOf(const std::vector<Criterion>& criteria);
QString keyOf(CostFormula formula);
Criterion::Kind kindOfCriterion(const QString& key);
QString labelOf(const Criterion& criterion);

/// Weeks to delivery, per cent of the requirements, months of support, or a mark. Refuses one out of range.
void enterFigure(Bid& bid, const QString& criterion, double value);

} // namespace planner
