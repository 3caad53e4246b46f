#pragma once

#include "design/acceptance_logs.h"

#include <QWidget>

#include <memory>

class QAction;
class QComboBox;
class QLabel;
class QLineEdit;
class QStackedWidget;
class QTabBar;

namespace planner {

class AcceptanceCommands;
class ProcedurePane;
class RunsPane;
class SuspectsPane;
class WiringPane;
struct DrawingView;
struct Assessment;
struct Diagnosis;

/// One test: its verdict, how to run it, the witness's entry, its runs and the suspects.
class TestPane : public QWidget {
    Q_OBJECT

public:
    TestPane(AcceptanceCommands& commands, QAction* addLogs);

    /// Without a test, the runs that belong to none. The diagnoses are null while they are being made.
    void present(const std::shared_ptr<const Assessment>& assessment,
                 const std::shared_ptr<const DrawingView>& drawing,
                 const std::shared_ptr<const std::vector<Diagnosis>>& diagnoses, std::optional<TestId> test);

private:
    QWidget* makeWitnessRow(AcceptanceCommands& commands);
    void showEntry(const std::optional<WitnessEntry>& entry);
    void showView();

    std::optional<TestId> m_test;
    bool m_hasRuns = false;
    bool m_hasSuspects = false;
    bool m_hasCables = false;
    int m_diagnosedRun = 0;
    QLabel* m_title;
    QLabel* m_verdict;
    QLabel* m_summary;
    QLabel* m_criterion;
    QComboBox* m_entry;
    QLineEdit* m_remark;
    QWidget* m_witness;
    QTabBar* m_tabs;
    QStackedWidget* m_views;
    RunsPane* m_runs;
    ProcedurePane* m_procedure;
    SuspectsPane* m_suspects;
    WiringPane* m_wiring;
};

} // namespace planner
