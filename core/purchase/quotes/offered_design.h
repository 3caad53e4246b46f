#pragma once

#include "design/plan.h"

#include <QDate>

namespace planner {

class Evaluator;
class Exchange;
struct Review;

/// With the servers and the number of GPUs that the bid has, or reserved at a cloud. Refuses a GPU that no server
/// of the catalogue has.
Plan withOfferedGpus(Plan plan, const Review& review);

/// The design that the bid would build in place of that one, under the vendor's name and at its prices. Refuses a
/// bid that does not reconcile, and one whose currency has no rate.
Plan offeredDesign(const Plan& asked, const Review& review, const Exchange& exchange, QDate today,
                   Evaluator& evaluator);

} // namespace planner
