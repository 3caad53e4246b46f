#pragma once

#include "design/project.h"
#include "ui/state/scheduler.h"
#include "ui/widgets/result_view.h"

class QFrame;
class QLabel;
class QTableWidget;

namespace planner {

class AcceptanceCommands;
class Actions;
class ProjectDocument;
class TestPane;
struct Assessment;
struct Diagnosis;
struct DrawingView;
struct Workspace;

/// The test plan of the design on show, with each test's verdict from the logs and the witness.
class AcceptanceView : public ResultView {
    Q_OBJECT

public:
    AcceptanceView(Workspace& workspace, const Actions& actions);

    void addFiles(const QStringList& paths);

signals:
    /// It has something to show, so its page should come to the front.
    void wantsAttention();
    /// For the status bar.
    void reported(const QString& message);

protected:
    void hideEvent(QHideEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Inputs {
        Plan plan;
        AcceptanceLogs evidence;

        bool operator==(const Inputs&) const = default;
    };

    QFrame* makeSidePanel(const Actions& actions);
    void refresh() override;
    void take(const Inputs& inputs, const std::shared_ptr<const Assessment>& assessment);
    void startDiagnosis();
    void showRefusal(const QString& refusal);
    void showStrayEvidence();
    void listTests();
    void showChosenTest();

    ProjectDocument& m_document;
    AcceptanceCommands* m_commands;
    LatestJob m_job;
    /// What is on show was made from these.
    Inputs m_inputs;
    std::shared_ptr<const Assessment> m_assessment;
    /// Of the design, where the logs list its cables.
    std::shared_ptr<const DrawingView> m_drawing;
    std::shared_ptr<const std::vector<Diagnosis>> m_diagnoses;
    /// Empty for the runs that are no test.
    std::optional<TestId> m_chosen = TestId::AllReduce;
    /// The content of a log whose test is to be shown next.
    QByteArray m_followed;
    DesignId m_strayDesign;
    QLabel* m_headline;
    QLabel* m_counts;
    QTableWidget* m_tests;
    QFrame* m_stray;
    QLabel* m_strayText;
    TestPane* m_pane;
    QLabel* m_problem;
    QFrame* m_problemPanel;
};

} // namespace planner
