#pragma once

#include "purchase/award/award.h"
#include "ui/state/scheduler.h"
#include "ui/widgets/result_view.h"

class QLabel;
class QTableWidget;

namespace planner {

class Actions;
class TenderController;

/// The bids as designs of their own, scored by the award criteria.
class AwardPane : public ResultView {
    Q_OBJECT
public:
    AwardPane(TenderController& controller, const Actions& actions);

    /// Scores the bids in the background, whether the pane can be seen or not.
    void withAward(const std::function<void(const Award&)>& use,
                   const std::function<void(const QString&)>& refused);
    bool isBusy() const { return m_isScoring || m_isAsked; }

protected:
    void refresh() override;

private:
    void start(LatestJob& job, bool& isRunning, const std::function<void(const Award&)>& use,
               const std::function<void(const QString&)>& refused);
    void showAward(const Award& award);

    TenderController& m_controller;
    QTableWidget* m_table;
    QLabel* m_verdict;
    QLabel* m_remarks;
    LatestJob m_job;
    LatestJob m_request;
    bool m_isScoring = false;
    bool m_isAsked = false;
};

} // namespace planner
