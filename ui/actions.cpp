#include "ui/actions.h"

#include "ui/widgets/icons.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QUndoStack>

namespace planner {
namespace {

QAction* add(QMenu& menu, const char* name, const QString& text, const QList<QKeySequence>& keys = {})
{
    QAction* action = menu.addAction(text);
    action->setObjectName(name);
    action->setShortcuts(keys);
    return action;
}

QAction* checkable(QAction* action, QActionGroup* group = nullptr)
{
    action->setCheckable(true);
    action->setActionGroup(group);
    return action;
}

QList<QKeySequence> standard(QKeySequence::StandardKey key, const QKeySequence& also = {})
{
    QList<QKeySequence> keys = QKeySequence::keyBindings(key);
    if (!also.isEmpty() && !keys.contains(also))
        keys += also;
    return keys;
}

} // namespace

Actions::Actions(QMenuBar& bar, QUndoStack& undoStack)
{
    addFileMenu(*bar.addMenu(tr("&File")));
    addEditMenu(*bar.addMenu(tr("&Edit")), undoStack);
    addViewMenu(*bar.addMenu(tr("&View")));
    addPlaybackMenu(*bar.addMenu(tr("&Playback")));
    about = add(*bar.addMenu(tr("&Help")), "about", tr("&About Fabric Planner"));
}

void Actions::addFileMenu(QMenu& menu)
{
    newProject = add(menu, "newProject", tr("&New Project"), standard(QKeySequence::New));
    openProject = add(menu, "openProject", tr("&Open…"), standard(QKeySequence::Open));
    recentFiles = menu.addMenu(tr("Open &Recent"));
    recentFiles->setObjectName("recentFiles");
    openExample = add(menu, "openExample", tr("Open the &Worked Example"));
    menu.addSeparator();
    save = add(menu, "save", tr("&Save"), standard(QKeySequence::Save));
    saveAs = add(menu, "saveAs", tr("Save &As…"), standard(QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S));
    exportBrief = add(menu, "exportBrief", tr("&Export Cluster Brief…"), {Qt::CTRL | Qt::Key_E});
    menu.addSeparator();
    quit = add(menu, "quit", tr("&Quit"), standard(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q));
}

void Actions::addEditMenu(QMenu& menu, QUndoStack& undoStack)
{
    undo = undoStack.createUndoAction(this, tr("&Undo"));
    undo->setObjectName("undo");
    undo->setShortcuts(QKeySequence::Undo);
    redo = undoStack.createRedoAction(this, tr("&Redo"));
    redo->setShortcuts(QKeySequence::Redo);
    menu.addActions({undo, redo});
    menu.addSeparator();
    newDesign = add(menu, "newDesign", tr("&New Design"));
    duplicateDesign = add(menu, "duplicateDesign", tr("&Duplicate Design"), {Qt::CTRL | Qt::Key_D});
    renameDesign = add(menu, "renameDesign", tr("Rena&me Design…"), {Qt::Key_F2});
    deleteDesign = add(menu, "deleteDesign", tr("De&lete Design"));
}

void Actions::addViewMenu(QMenu& menu)
{
    auto* pageGroup = new QActionGroup(this);
    for (const QString& name : {tr("&Plan"), tr("&Compare"), tr("C&ost"), tr("&Documents")})
        pages += checkable(add(menu, "page", name, {Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + pages.size())}),
                           pageGroup);
    menu.addSeparator();
    zoomIn = add(menu, "zoomIn", tr("Zoom &In"), standard(QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal));
    zoomIn->setIcon(iconOf(Symbol::Plus));
    zoomOut = add(menu, "zoomOut", tr("Zoom O&ut"), standard(QKeySequence::ZoomOut));
    zoomOut->setIcon(iconOf(Symbol::Minus));
    zoomIn->setIconVisibleInMenu(false);
    zoomOut->setIconVisibleInMenu(false);
    zoomToFit = add(menu, "zoomToFit", tr("Zoom to &Fit"), {Qt::CTRL | Qt::Key_0});
    wheelZooms = checkable(add(menu, "wheelZooms", tr("&Wheel Zooms Without Ctrl")));
    movingPackets = checkable(add(menu, "movingPackets", tr("Show &Moving Packets")));
    menu.addSeparator();
    QMenu& themes = *menu.addMenu(tr("&Theme"));
    auto* themeGroup = new QActionGroup(this);
    appearances = {checkable(add(themes, "systemTheme", tr("&System")), themeGroup),
                   checkable(add(themes, "lightTheme", tr("&Light")), themeGroup),
                   checkable(add(themes, "darkTheme", tr("&Dark")), themeGroup)};
    fullScreen = add(menu, "fullScreen", tr("Full &Screen"), standard(QKeySequence::FullScreen, Qt::Key_F11));
}

void Actions::addPlaybackMenu(QMenu& menu)
{
    play = add(menu, "play", tr("&Play"), {Qt::CTRL | Qt::Key_Space});
    play->setIconVisibleInMenu(false);
    stepBack = add(menu, "stepBack", tr("Step &Back"), {Qt::CTRL | Qt::Key_Comma});
    stepForward = add(menu, "stepForward", tr("Step &Forward"), {Qt::CTRL | Qt::Key_Period});
    slower = add(menu, "slower", tr("&Slower"), {Qt::CTRL | Qt::Key_BracketLeft});
    faster = add(menu, "faster", tr("F&aster"), {Qt::CTRL | Qt::Key_BracketRight});
    worstMoment = add(menu, "worstMoment", tr("Jump to the &Worst Moment"), {Qt::CTRL | Qt::Key_J});
}

} // namespace planner
