#pragma once

#include "base/ids.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace planner {

class Actions;
class ComboBox;
struct Workspace;

/// The verdict with its cautions, and the choice of what is compared.
class VerdictPanel : public QFrame {
    Q_OBJECT

public:
    VerdictPanel(Workspace& workspace, const Actions& actions);

private:
    void showVerdict();
    void showChoice();
    void listDesigns();
    void askForLimits();
    void askForDecision();
    void choose(const std::vector<DesignId>& ids);

    Workspace& m_workspace;
    QLabel* m_headline;
    QLabel* m_grounds;
    QLabel* m_lead;
    QLabel* m_decision;
    QLabel* m_cautions;
    QPushButton* m_shareNeed;
    QPushButton* m_designs;
    ComboBox* m_baseline;
};

} // namespace planner
