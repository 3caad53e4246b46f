#pragma once

#include "ui/widgets/study_view.h"

class QLabel;
class QTableWidget;

namespace planner {

/// Each job's slowdown by the others, and what each fabric's mechanisms keep a noisy neighbour from doing.
class NeighbourView : public StudyView {
    Q_OBJECT

public:
    explicit NeighbourView(Workspace& workspace);

protected:
    void study(const std::shared_ptr<const Outcome>& outcome) override;

private:
    void showTenants(const Evaluation& evaluation);

    QTableWidget* m_tenants;
    QTableWidget* m_isolation;
    QLabel* m_note;
};

} // namespace planner
