#pragma once

#include "report/blocks/chart_spec.h"
#include "report/blocks/text_table.h"
#include "study/decision/cash_flow.h"

namespace planner {

/// Buying, leasing and renting in words, the same for the window, the documents and the command.

/// As in "Buying costs least, at $48.1M in today's money. Leasing costs $1.8M more."
QString describeFundings(const CashFlow& cash);
QString describeTurningPoints(const CashFlow& cash);
/// Both of those in as few words as a memo has room for.
QString summarizeFundings(const CashFlow& cash);
/// What is left out, and when the term runs.
QString describeCashBasis(const CashInputs& inputs);
/// A starting point for the contract, the same in the brief and the memo.
QString describe(const PaymentStages& stages);

/// A row for each way to pay.
TextTable fundingTable(const CashFlow& cash);

/// One line of a table of cash.
struct CashLine {
    QString name;
    std::function<Money(const CashMonth&)> read;
    /// Of a line that is all that one way pays.
    std::optional<Funding> funding = {};
};

std::vector<CashLine> cashLinesOf(const CashInputs& inputs);
/// A column for each year.
TextTable yearTable(const CashFlow& cash);
ChartSpec cumulativeCashChart(const CashFlow& cash);

} // namespace planner
