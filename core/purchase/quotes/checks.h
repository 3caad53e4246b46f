#pragma once

#include "purchase/quotes/review.h"

/// Each adds its findings to the review.
namespace planner {

using Kind = QuoteFinding::Kind;
using Topic = QuoteFinding::Topic;

inline int wholePieces(double pieces)
{
    return static_cast<int>(std::min(pieces + 1e-9, 1e9));
}

/// What the quote's sentences promise or leave out. The checks rely on it.
void readPromises(Review& review);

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

} // namespace planner
