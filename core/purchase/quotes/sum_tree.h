#pragma once

#include "purchase/quotes/quote.h"

namespace planner {

/// What a row adds to a printed sum.
double shown(const QuoteRow& row);

/// Turns the rows that stand for other rows into totals and recaps, and multiplies the lines that are given for one
/// of several racks or units.
void findSumTree(std::vector<QuoteRow>& rows);
/// Multiplies sections by a number in their heading, where only that makes the lines add up to a printed total.
void multiplyByHeadings(std::vector<QuoteRow>& rows);
/// Of a line that another table repeats, only the last counts, and one that repeats a total is a recap. False where
/// there is none.
bool dropRepeats(std::vector<QuoteRow>& rows);

} // namespace planner
