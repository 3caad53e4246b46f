#pragma once

#include "purchase/quotes/quote.h"

namespace planner {

using QuoteRows = std::vector<QuoteRow>;

/// What a row adds to a printed sum.
double shown(const QuoteRow& row);

/// The rows from `begin` up to `end`, and all that a printed sum of them could include.
struct RowRun {
    int begin = 0;
    int end = 0;
    /// Of the firm lines, as they are printed and as they should be.
    double sum = 0;
    double calculated = 0;
    double options = 0;
    double freight = 0;
    double tax = 0;
    /// What wrong subtotals have added, so that one slip is not reported again at every later total.
    double slips = 0;
    /// The firm lines in tables, and those of them that have an amount.
    int items = 0;
    int lines = 0;

    void add(const QuoteRow& row);
};

/// Turns the rows that stand for other rows into totals and recaps, and multiplies the lines that are given for one
/// of several racks or units.
void findSumTree(QuoteRows& rows);
/// These three return false where they change nothing. This multiplies sections by a number in their heading, where
/// that makes the lines add up to a printed sum.
bool multiplyByHeadings(QuoteRows& rows);
/// Takes the sum under lines that have no prices as the one price for all of them.
bool priceBySums(QuoteRows& rows);
/// Of a line that another table repeats, only the last counts, and one that repeats a total is a recap.
bool dropRepeats(QuoteRows& rows);

/// One way to read a quote.
struct QuoteReading {
    Quote quote;
    /// How many sums are wrong, and whether none covers all lines. Lower is better.
    std::pair<int, bool> misfit = {0, true};

    bool fits() const { return misfit == std::pair(0, false); }
};

/// Checks every printed total against the lines, and lets the totals decide whether the doubtful rows count. Then
/// gives rows the standing that the user chose.
QuoteReading reconcile(Quote quote);

} // namespace planner
