#pragma once

#include "design/acceptance_logs.h"
#include "ui/state/scheduler.h"

#include <QStringList>

class QWidget;

namespace planner {

class ProjectDocument;
struct LogFiles;
struct WiringCheck;
struct Workspace;

/// What the user does with logs, entries and documents, for the design on show. Files are read and written in the
/// background, and each change is one step of undo.
class AcceptanceCommands : public QObject {
    Q_OBJECT

public:
    AcceptanceCommands(Workspace& workspace, QWidget& parent);

    void chooseFiles();
    void addFiles(const QStringList& paths);
    void remove(const std::vector<TestLog>& logs);
    void assign(const std::vector<TestLog>& logs, std::optional<TestId> test);
    /// Without a verdict, the entry goes.
    void witness(TestId test, std::optional<bool> hasPassed, const QString& remark);
    void adoptFrom(DesignId design);
    void exportPlan();
    void exportRecord();
    void exportRepairs(std::shared_ptr<const WiringCheck> check);

signals:
    /// This log is being added or assigned, so the view can follow it.
    void aboutToChange(const planner::TestLog& first);
    void reported(const QString& message);

private:
    void change(const QString& stepName, const std::function<void(AcceptanceLogs&)>& edit);
    void take(const LogFiles& files);

    ProjectDocument& m_document;
    QWidget& m_parent;
    /// Still being read. More can be dropped meanwhile.
    QStringList m_pending;
    LatestJob m_reading;
    LatestJob m_writingPlan;
    LatestJob m_writingRecord;
    LatestJob m_writingRepairs;
};

} // namespace planner
