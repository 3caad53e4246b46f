#pragma once

#include "ui/state/workspace.h"
#include "ui/widgets/actions/actions.h"
#include "ui/widgets/actions/exchange_commands.h"
#include "ui/widgets/term_hints.h"
#include "ui/window/decision_commands.h"
#include "ui/window/file_commands.h"

#include <QMainWindow>

class QStackedWidget;

namespace planner {

class EvidenceWindow;

/// Wires the four pages, the menus and the header to one workspace.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workspace& workspace() { return m_workspace; }
    /// By its ending: a project, a model, a price list, a test log, or else a fabric to import.
    void openFile(const QString& path);
    void showWeek() const;
    void offerRecovery() { m_files.offerRecovery(); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeHeader(QStackedWidget* pages);
    void setUpStatusBar();
    void connectDesignActions();
    void connectPreferences();
    void rememberTabs();
    void connectEvidence();
    EvidenceWindow& evidence();
    void showTitle();

    Workspace m_workspace;
    Actions m_actions;
    FileCommands m_files;
    ExchangeCommands m_exchange;
    DecisionCommands m_decisions;
    TermHints m_termHints;
    /// Made when it is first asked for.
    EvidenceWindow* m_evidence = nullptr;
};

} // namespace planner
