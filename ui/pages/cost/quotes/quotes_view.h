#pragma once

#include <QWidget>

class QStackedWidget;

namespace planner {

class Actions;
class AwardPane;
struct Award;
class TenderController;
struct Workspace;

/// Vendors' quotes: checked, levelled, answered and scored. Files can be dropped on it.
class QuotesView : public QWidget {
    Q_OBJECT

public:
    QuotesView(Workspace& workspace, const Actions& actions);

    void addFiles(const QStringList& paths);
    bool isBusy() const;

signals:
    /// It has something to show, so its page should come to the front.
    void wantsAttention();
    /// For the status bar.
    void reported(const QString& message);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeWelcome();
    QWidget* makePanes();
    void follow();
    void exportQuestions();
    void exportLevelling();
    void compareBids(const Award& award);
    void exportAward(const Award& award);
    void exportAwardLetter(const Award& award);
    /// Does nothing for an empty path.
    void write(const QString& path, const std::function<void()>& work);

    const Actions& m_actions;
    TenderController* m_controller;
    QStackedWidget* m_states;
    AwardPane* m_award;
};

} // namespace planner
