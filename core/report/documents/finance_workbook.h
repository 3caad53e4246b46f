#pragma once

#include "base/table/workbook.h"
#include "study/decision/cash_flow.h"

namespace planner {

/// A summary with charts of the first design, the assumptions, the years, and the months of each design. Every
/// result is a formula on the assumptions.
std::vector<Sheet> financeSheets(const std::vector<CashFlow>& designs, const Currency& currency);

} // namespace planner
