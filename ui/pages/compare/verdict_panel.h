#pragma once

#include "base/ids.h"

#include <QFrame>
#include <array>

class QGridLayout;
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
    QLayout* makeColumns();
    void showVerdict();
    void showChoice();
    void listDesigns();
    void askForLimits();
    void askForDecision();
    void choose(const std::vector<DesignId>& ids);

    Workspace& m_workspace;
    QLabel* m_headline;
    /// The lead in money, the doubts about it, and the worst case.
    struct Column {
        QLabel* heading = nullptr;
        QLabel* text = nullptr;
    };
    std::array<Column, 3> m_columns;
    QGridLayout* m_grid = nullptr;
    QLabel* m_decision;
    QLabel* m_cautions;
    QPushButton* m_shareNeed;
    QPushButton* m_designs;
    ComboBox* m_baseline;
};

} // namespace planner
