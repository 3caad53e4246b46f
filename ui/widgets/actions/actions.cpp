#include "ui/widgets/actions/actions.h"

#include "design/examples.h"
#include "design/templates.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/language_menu.h"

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
    addDrawMenu(*bar.addMenu(tr("&Draw")));
    addViewMenu(*bar.addMenu(tr("&View")));
    addPlaybackMenu(*bar.addMenu(tr("&Playback")));
    addDecideMenu(*bar.addMenu(tr("De&cide")));
    addPurchaseMenu(*bar.addMenu(tr("P&urchase")));
    QMenu& help = *bar.addMenu(tr("&Help"));
    manual = add(help, "manual", tr("&Manual"), {Qt::CTRL | Qt::Key_F1});
    glossary = add(help, "glossary", tr("&Glossary"), {Qt::Key_F1});
    about = add(help, "about", tr("&About Fabric Planner"));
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
    menu.addSeparator();
    importFabric = add(menu, "importFabric", tr("&Import Fabric…"), {Qt::CTRL | Qt::Key_I});
    loadPrices = add(menu, "loadPrices", tr("&Load Prices or a Catalogue…"));
    loadMix = add(menu, "loadMix", tr("Load Jobs from a Table or Slurm…"));
    loadModel = add(menu, "loadModel", tr("Load &Model (config.json)…"));
    checkOwnRuns = add(menu, "checkOwnRuns", tr("Check Against &Your Own Runs…"));
    menu.addSeparator();
    exportParts = add(menu, "exportParts", tr("Export &Parts List…"));
    exportFinance = add(menu, "exportFinance", tr("Export &Finance Workbook…"));
    exportCables = add(menu, "exportCables", tr("Export &Cable Schedule…"));
    exportTopology = add(menu, "exportTopology", tr("Export &Topology…"));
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
    addOffer = add(menu, "addOffer", tr("New Design from an Offer…"));
    newDrawing = add(menu, "newDrawing", tr("New Design on a &Blank Canvas"), {Qt::CTRL | Qt::Key_B});
    QMenu& published = *menu.addMenu(tr("New Design from a &Published Cluster"));
    published.setToolTipsVisible(true);
    for (const DesignTemplate& one : designTemplates()) {
        templates += add(published, qPrintable(one.key), one.name);
        templates.back()->setToolTip(one.note);
    }
    duplicateDesign = add(menu, "duplicateDesign", tr("&Duplicate Design"), {Qt::CTRL | Qt::Key_D});
    renameDesign = add(menu, "renameDesign", tr("Rena&me Design…"), {Qt::Key_F2});
    deleteDesign = add(menu, "deleteDesign", tr("De&lete Design"));
    menu.addSeparator();
    separateNeed = add(menu, "separateNeed", tr("Give This Design Its &Own Need"));
    shareNeed = add(menu, "shareNeed", tr("&Give All Compared Designs This Need"));
    dropOwnPrices = add(menu, "dropOwnPrices", tr("Use the Catalogue's Price&s for This Design"));
    menu.addSeparator();
    addFault = add(menu, "addFault", tr("Add a &Fault…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_F});
    repairAll = add(menu, "repairAll", tr("R&epair All Faults"));
    menu.addSeparator();
    currency = add(menu, "currency", tr("&Currency…"));
    editMix = add(menu, "editMix", tr("Mix of Jobs…"));
    addServer = add(menu, "addServer", tr("Add Ser&ver to the Catalogue…"));
    addPart = add(menu, "addPart", tr("&Add Part to the Catalogue…"));
}

void Actions::addDrawMenu(QMenu& menu)
{
    draw.menu = &menu;
    draw.addDevices =
        add(menu, "addDevices", tr("&Add Devices…"), {Qt::Key_Insert, Qt::CTRL | Qt::SHIFT | Qt::Key_A});
    draw.connectTo = add(menu, "connectTo", tr("Connect &To…"), {Qt::CTRL | Qt::Key_L});
    menu.addSeparator();
    draw.cut = add(menu, "cut", tr("C&ut"), standard(QKeySequence::Cut));
    draw.copy = add(menu, "copy", tr("&Copy"), standard(QKeySequence::Copy));
    draw.paste = add(menu, "paste", tr("&Paste"), standard(QKeySequence::Paste));
    draw.duplicate = add(menu, "duplicateDevices", tr("&Duplicate"));
    draw.duplicatePod = add(menu, "duplicatePod", tr("Duplicate P&od"), {Qt::CTRL | Qt::SHIFT | Qt::Key_D});
    draw.rename = add(menu, "renameDevices", tr("Rena&me…"));
    QMenu& tiers = *menu.addMenu(tr("Change T&ier To"));
    draw.turnInto = {add(tiers, "turnIntoLeaf", tr("&Leaf")), add(tiers, "turnIntoSpine", tr("&Spine")),
                     add(tiers, "turnIntoCore", tr("&Core"))};
    // The standard key for Delete also claims Ctrl+D on some desktops.
    draw.remove = add(menu, "deleteSelection", tr("D&elete"), {Qt::Key_Delete, Qt::Key_Backspace});
    menu.addSeparator();
    draw.selectAll = add(menu, "selectAll", tr("&Select All"), standard(QKeySequence::SelectAll));
    draw.selectTier = add(menu, "selectTier", tr("Select &Whole Tier"), {Qt::CTRL | Qt::Key_R});
    draw.selectPod = add(menu, "selectPod", tr("Select W&hole Pod"), {Qt::CTRL | Qt::Key_G});
    draw.selectLinks = add(menu, "selectLinks", tr("Select Their &Links"), {Qt::CTRL | Qt::Key_K});
    draw.find = add(menu, "findDevice", tr("&Find a Device"), standard(QKeySequence::Find));
    menu.addSeparator();
    draw.tidy = add(menu, "tidy", tr("Tid&y into Tiers"), {Qt::CTRL | Qt::Key_T});
    draw.regenerate = add(menu, "regenerate", tr("&Regenerate…"));
}

void Actions::addViewMenu(QMenu& menu)
{
    auto* pageGroup = new QActionGroup(this);
    for (const QString& name : {tr("&Plan"), tr("&Compare"), tr("C&ost"), tr("&Documents")})
        pages += checkable(add(menu, "page", name, {Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + pages.size())}),
                           pageGroup);
    menu.addSeparator();
    auto* modeGroup = new QActionGroup(this);
    for (const auto& [name, key] : {std::pair(tr("T&raffic"), Qt::Key_F4),
                                    {tr("Dr&aw"), Qt::Key_F6},
                                    {tr("Site"), Qt::Key_F7},
                                    {tr("Pac&kets"), Qt::Key_F9},
                                    {tr("Faults"), Qt::Key_F3},
                                    {tr("Week"), Qt::Key_F10}})
        modes += checkable(add(menu, "mode", name, {key}), modeGroup);
    evidence = add(menu, "evidence", tr("&Evidence"), {Qt::Key_F8});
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
    fillLanguageMenu(*menu.addMenu(tr("Lan&guage")));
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
    lookCloser = add(menu, "lookCloser", tr("&Look Closer"), {Qt::CTRL | Qt::SHIFT | Qt::Key_J});
}

void Actions::addPurchaseMenu(QMenu& menu)
{
    purchase.exportMemo = add(menu, "exportMemo", tr("Export Decision &Memo…"));
    purchase.exportReport = add(menu, "exportReport", tr("Export Full &Report…"));
    exportBrief = add(menu, "exportBrief", tr("&Export Cluster Brief…"), {Qt::CTRL | Qt::Key_E});
    purchase.exportPriceSheet = add(menu, "exportPriceSheet", tr("Export Blank &Price Sheet…"));
    menu.addSeparator();
    purchase.addQuotes = add(menu, "addQuotes", tr("Add &Quotes…"));
    purchase.compareBids = add(menu, "compareBids", tr("&Compare the Bids as Designs"));
    purchase.exportQuestions = add(menu, "exportQuestions", tr("Export Questions for the &Vendor…"));
    purchase.exportLevelling = add(menu, "exportLevelling", tr("Export &Levelled Quotes…"));
    purchase.exportAward = add(menu, "exportAward", tr("Export A&ward Report…"));
    purchase.exportAwardLetter = add(menu, "exportAwardLetter", tr("Export Res&ult Letter for the Vendor…"));
    menu.addSeparator();
    purchase.exportTestPlan = add(menu, "exportTestPlan", tr("Export &Test Plan…"));
    purchase.addLogs = add(menu, "addLogs", tr("Add Test L&ogs…"));
    purchase.exportRecord = add(menu, "exportRecord", tr("Export &Acceptance Record…"));
}

void Actions::addDecideMenu(QMenu& menu)
{
    decide.guide = add(menu, "guide", tr("Plan a &Cluster…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N});
    decide.exampleMenu = menu.addMenu(tr("Open an &Example"));
    for (const Example& example : examples())
        decide.examples += add(*decide.exampleMenu, qPrintable(example.key), example.name);
    menu.addSeparator();
    decide.present = add(menu, "present", tr("&Present"), {Qt::Key_F5});
    decide.presentToVendor = add(menu, "presentToVendor", tr("Present &Without Prices"), {Qt::SHIFT | Qt::Key_F5});
    decide.exportDeck = add(menu, "exportDeck", tr("Export the Sli&des…"));
    menu.addSeparator();
    decide.freeze = add(menu, "freeze", tr("Take a &Snapshot…"));
}

} // namespace planner
