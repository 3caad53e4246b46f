#pragma once

#include "purchase/quotes/review.h"

/// Each adds its findings to the review.
namespace planner {

/// Lines and totals that do not add up, lines without a price, and rows that were not understood.
void checkSums(Review& review);
/// The replies to the brief's requirements.
void checkAnswers(Review& review);
/// The servers or the reservation, where the quote has any.
void checkGpus(Review& review);
/// What is missing or doubled.
void checkCounts(Review& review);
/// Parts that do not suit the design or each other.
void checkFit(Review& review);
/// Validity, support, acceptance, payment, freight, spares and management.
void checkTerms(Review& review, QDate today);

std::vector<Goods> goodsLeftOut(const Quote& quote);
/// The longest support term that the quote speaks of anywhere, in months.
int promisedMonths(const Quote& quote);
bool isFreightIncluded(const Quote& quote);

} // namespace planner
