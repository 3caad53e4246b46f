#pragma once

#include <QObject>

class QAction;
class QMenuBar;
class QMenu;
class QUndoStack;

namespace planner {

/// Everything that a user can ask of the window, each in a menu. Pages connect what they serve.
class Actions : public QObject {
    Q_OBJECT

public:
    Actions(QMenuBar& bar, QUndoStack& undoStack);

    QAction* newProject = nullptr;
    QAction* openProject = nullptr;
    QAction* openExample = nullptr;
    QMenu* recentFiles = nullptr;
    QAction* save = nullptr;
    QAction* saveAs = nullptr;
    QAction* exportBrief = nullptr;
    QAction* quit = nullptr;

    QAction* undo = nullptr;
    QAction* redo = nullptr;
    QAction* newDesign = nullptr;
    QAction* duplicateDesign = nullptr;
    QAction* renameDesign = nullptr;
    QAction* deleteDesign = nullptr;

    /// Plan, Compare, Cost, Documents.
    QList<QAction*> pages;
    QAction* zoomIn = nullptr;
    QAction* zoomOut = nullptr;
    QAction* zoomToFit = nullptr;
    QAction* wheelZooms = nullptr;
    QAction* movingPackets = nullptr;
    /// In the order of Appearance.
    QList<QAction*> appearances;
    QAction* fullScreen = nullptr;

    QAction* play = nullptr;
    QAction* stepBack = nullptr;
    QAction* stepForward = nullptr;
    QAction* slower = nullptr;
    QAction* faster = nullptr;
    QAction* worstMoment = nullptr;

    QAction* about = nullptr;

private:
    void addFileMenu(QMenu& menu);
    void addEditMenu(QMenu& menu, QUndoStack& undoStack);
    void addViewMenu(QMenu& menu);
    void addPlaybackMenu(QMenu& menu);
};

} // namespace planner
