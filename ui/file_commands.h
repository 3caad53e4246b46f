#pragma once

#include "ui/state/scheduler.h"

class QMenu;
class QWidget;

namespace planner {

class Actions;
class ProjectDocument;

/// New, open, save and export, with their dialogs and the list of recent files.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(ProjectDocument& document, Scheduler& scheduler, const Actions& actions, QWidget* window);

    /// Offers to save any changes. False if the user wants to stay.
    bool mayLeaveProject();
    void open(const QString& path);

signals:
    void reported(const QString& message);

private:
    enum class Purpose { Open, Write };

    QString askForPath(Purpose purpose, const QString& title, const QString& filter, const QString& suggestion);
    void startOver(const Design& design);
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    void exportBrief();
    void remember(const QString& path);
    void listRecentFiles();

    ProjectDocument& m_document;
    LatestJob m_exportJob;
    QWidget* m_window;
    QMenu* m_recentMenu;
};

} // namespace planner
