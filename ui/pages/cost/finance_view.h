#pragma once

#include "study/decision/cash_flow.h"
#include "ui/state/scheduler.h"
#include "ui/widgets/result_view.h"

class QLabel;
class QTableWidget;

namespace planner {

class CostTable;
class ProjectDocument;
class StillChart;
struct Workspace;

/// When the money leaves and what it is worth today, if the design is bought, leased or rented.
class FinanceView : public ResultView {
    Q_OBJECT

public:
    explicit FinanceView(Workspace& workspace);

private:
    void refresh() override;
    QWidget* makeAssumptions();
    QWidget* makeBudget();
    void showCash(const std::vector<CashFlow>& designs);
    void showWays(const std::vector<CashFlow>& designs);

    ProjectDocument& m_document;
    LatestJob m_job;
    QLabel* m_verdict;
    QLabel* m_turningPoints;
    QLabel* m_basis;
    StillChart* m_chart;
    CostTable* m_ways;
    QTableWidget* m_years;
    QWidget* m_results;
};

} // namespace planner
