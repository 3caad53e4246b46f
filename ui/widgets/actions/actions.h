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
    QAction* importFabric = nullptr;
    QAction* loadPrices = nullptr;
    QAction* loadModel = nullptr;
    QAction* loadMix = nullptr;
    QAction* editMix = nullptr;
    QAction* checkOwnRuns = nullptr;
    QAction* exportBrief = nullptr;
    QAction* exportParts = nullptr;
    QAction* exportFinance = nullptr;
    QAction* exportCables = nullptr;
    QAction* exportTopology = nullptr;
    QAction* quit = nullptr;

    QAction* undo = nullptr;
    QAction* redo = nullptr;
    QAction* newDesign = nullptr;
    QAction* newDrawing = nullptr;
    /// In the order of designTemplates().
    QList<QAction*> templates;
    QAction* duplicateDesign = nullptr;
    QAction* renameDesign = nullptr;
    QAction* deleteDesign = nullptr;
    QAction* separateNeed = nullptr;
    QAction* shareNeed = nullptr;
    QAction* dropOwnPrices = nullptr;
    QAction* addFault = nullptr;
    QAction* repairAll = nullptr;
    QAction* currency = nullptr;
    QAction* addOffer = nullptr;
    QAction* addServer = nullptr;
    QAction* addPart = nullptr;

    struct Draw {
        QMenu* menu = nullptr;
        QAction* addDevices = nullptr;
        QAction* connectTo = nullptr;
        QAction* cut = nullptr;
        QAction* copy = nullptr;
        QAction* paste = nullptr;
        QAction* duplicate = nullptr;
        QAction* duplicatePod = nullptr;
        QAction* rename = nullptr;
        QAction* remove = nullptr;
        QAction* selectAll = nullptr;
        QAction* selectTier = nullptr;
        QAction* selectPod = nullptr;
        QAction* selectLinks = nullptr;
        QAction* find = nullptr;
        QAction* tidy = nullptr;
        QAction* regenerate = nullptr;
        /// In the order of Tier.
        QList<QAction*> turnInto;
    } draw;

    /// Plan, Compare, Cost, Documents.
    QList<QAction*> pages;
    enum class Mode { Traffic, Draw, Floor, Packets, Faults, Week };
    QList<QAction*> modes;
    QAction* mode(Mode which) const { return modes[static_cast<int>(which)]; }
    QAction* evidence = nullptr;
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
    QAction* lookCloser = nullptr;

    struct Decide {
        QAction* guide = nullptr;
        QMenu* exampleMenu = nullptr;
        /// In the order of examples().
        QList<QAction*> examples;
        QAction* present = nullptr;
        QAction* presentToVendor = nullptr;
        QAction* exportDeck = nullptr;
        QAction* freeze = nullptr;
    } decide;

    /// From the brief to acceptance.
    struct Purchase {
        QAction* exportPriceSheet = nullptr;
        QAction* exportMemo = nullptr;
        QAction* exportReport = nullptr;
        QAction* addQuotes = nullptr;
        QAction* compareBids = nullptr;
        QAction* exportQuestions = nullptr;
        QAction* exportLevelling = nullptr;
        QAction* exportAward = nullptr;
        QAction* exportAwardLetter = nullptr;
        QAction* addLogs = nullptr;
        QAction* exportTestPlan = nullptr;
        QAction* exportRecord = nullptr;
    } purchase;

    QAction* manual = nullptr;
    QAction* glossary = nullptr;
    QAction* about = nullptr;

private:
    void addFileMenu(QMenu& menu);
    void addEditMenu(QMenu& menu, QUndoStack& undoStack);
    void addDrawMenu(QMenu& menu);
    void addViewMenu(QMenu& menu);
    void addPlaybackMenu(QMenu& menu);
    void addDecideMenu(QMenu& menu);
    void addPurchaseMenu(QMenu& menu);
};

} // namespace planner
