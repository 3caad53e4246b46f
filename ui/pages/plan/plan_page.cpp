#include "ui/pages/plan/plan_page.h"

#include "base/format.h"
#include "report/results/description.h"
#include "ui/pages/plan/check_list.h"
#include "ui/pages/plan/details_view.h"
#include "ui/pages/plan/draw_pane.h"
#include "ui/pages/plan/faults/fault_pane.h"
#include "ui/pages/plan/floor_pane.h"
#include "ui/pages/plan/packets/packet_pane.h"
#include "ui/pages/plan/run_view.h"
#include "ui/pages/plan/serving_view.h"
#include "ui/pages/plan/traffic_pane.h"
#include "ui/pages/plan/week/week_pane.h"
#include "ui/state/workspace.h"
#include "ui/widgets/actions/actions.h"
#include "ui/widgets/charts/collective_view.h"
#include "ui/widgets/charts/step_charts.h"
#include "ui/widgets/charts/sweep_charts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/folded_tabs.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace planner {
namespace {

constexpr int kGap = 8;
constexpr double kZoomStep = 1.6;
constexpr int kDrawMode = static_cast<int>(Actions::Mode::Draw);
constexpr int kPacketMode = static_cast<int>(Actions::Mode::Packets);

} // namespace

PlanPage::PlanPage(Workspace& workspace, const Actions& actions)
    : m_workspace(workspace), m_actions(actions), m_sides(new QStackedWidget), m_modes(new QStackedWidget),
      m_caption(makeYieldingLabel(Role::Strong)), m_tabs(new QTabWidget), m_lowerPanels(new QStackedWidget)
{
    m_lowerPanels->addWidget(m_tabs);
    m_caption->installEventFilter(this);
    for (PlanMode* mode :
         std::initializer_list<PlanMode*>{new TrafficPane(workspace, actions), new DrawPane(workspace, actions),
                                          new FloorPane(workspace), new PacketPane(workspace, actions),
                                          new FaultPane(workspace, actions), new WeekPane(workspace, actions)}) {
        m_modes->addWidget(mode);
        m_sides->addWidget(mode->makeSidePanel());
        m_headings += mode->makeHeading();
        // Before any layout sees them, or the window would open wide enough for all at once.
        m_headings.back()->hide();
        QWidget* lower = mode->makeLowerPanel();
        m_lowerPanelOf += lower ? lower : m_tabs;
        if (lower)
            m_lowerPanels->addWidget(lower);
        connect(actions.wheelZooms, &QAction::toggled, mode, [mode](bool zooms) { mode->setWheelZooms(zooms); });
    }
    QFrame* side = makeFrame(Role::Panel);
    side->setFixedWidth(kSidePanelWidth);
    (new QVBoxLayout(side))->addWidget(m_sides);
    side->layout()->setContentsMargins(7, 9, 7, 7);

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setHandleWidth(kGap);
    splitter->addWidget(makeCanvasPanel());
    splitter->addWidget(makeChartPanel());
    splitter->setCollapsible(0, false);
    splitter->setSizes({4500, 1900});

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(kGap);
    row->addWidget(side);
    row->addWidget(splitter, 1);

    connect(actions.zoomIn, &QAction::triggered, this, [this] { mode().zoomBy(kZoomStep); });
    connect(actions.zoomOut, &QAction::triggered, this, [this] { mode().zoomBy(1 / kZoomStep); });
    connect(actions.zoomToFit, &QAction::triggered, this, [this] { mode().fit(); });
    for (void (PlanPage::*show)() : {&PlanPage::showCaption, &PlanPage::showTabTitles}) {
        connect(&workspace.simulation, &Simulation::stateChanged, this, show);
        connect(&workspace.inventory, &Inventory::changed, this, show);
    }
    showMode(0);
}

PlanMode& PlanPage::mode() const
{
    return dynamic_cast<PlanMode&>(*m_modes->currentWidget());
}

QWidget* PlanPage::makeCanvasPanel()
{
    auto* modes = new QTabBar;
    modes->setObjectName("modes");
    modes->setAccessibleName(tr("View of the design"));
    modes->setExpanding(false);
    modes->setUsesScrollButtons(false);
    for (QAction* action : m_actions.modes) {
        const int index = modes->addTab(action->iconText());
        connect(action, &QAction::triggered, this, [this, modes, index] {
            m_actions.pages.front()->trigger();
            modes->setCurrentIndex(index);
            mode().setFocus();
        });
    }
    connect(modes, &QTabBar::currentChanged, this, &PlanPage::showMode);
    connect(modes, &QTabBar::tabBarClicked, this,
            [this](int index) { m_actions.modes.value(index, m_actions.modes.front())->trigger(); });

    auto* heading = new QHBoxLayout;
    heading->setSpacing(0);
    heading->addWidget(modes);
    heading->addWidget(foldTabs(
        *modes, {static_cast<int>(Actions::Mode::Floor), kPacketMode, static_cast<int>(Actions::Mode::Faults)}));
    heading->addSpacing(kGap);
    heading->addWidget(m_caption, 1);
    for (QWidget* widget : m_headings)
        heading->addWidget(widget);
    heading->addSpacing(kGap);
    heading->addWidget(makeToolButton(m_actions.zoomOut));
    heading->addWidget(makeToolButton(m_actions.zoomIn));
    heading->addWidget(makeToolButton(m_actions.zoomToFit, tr("Fit", "to zoom")));

    QFrame* panel = makeFrame(Role::Panel);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(12, 5, 10, 5);
    column->setSpacing(3);
    column->addLayout(heading);
    column->addWidget(m_modes, 1);
    return panel;
}

QWidget* PlanPage::makeChartPanel()
{
    m_tabs->setObjectName("chartTabs");
    m_tabs->addTab(new LiveCharts(m_workspace), tr("During one step"));
    m_runTab = m_tabs->addTab(new RunView(m_workspace, m_actions), tr("The whole training run"));
    m_servingTab = m_tabs->addTab(new ServingView(m_workspace, m_actions), tr("Under load"));
    m_tabs->setTabVisible(m_servingTab, false);
    QList<int> folded{m_tabs->addTab(new BreakdownCharts(m_workspace), tr("Time, cost and latency"))};
    folded += m_tabs->addTab(new SweepCharts(m_workspace), tr("Fabrics and speeds"));
    auto* collectives = new CollectiveView(m_workspace);
    folded += m_tabs->addTab(collectives, tr("Collectives"));
    connect(collectives, &CollectiveView::evidenceWanted, this, &PlanPage::evidenceWanted);
    m_detailsTab = m_tabs->addTab(new DetailsView(m_workspace.simulation), tr("Details"));
    m_tabs->tabBar()->setObjectName("chartTabBar");
    m_tabs->setCornerWidget(foldTabs(*m_tabs->tabBar(), folded));
    auto* checks = new CheckList(m_workspace);
    m_checksTab = m_tabs->addTab(checks, tr("Checks"));
    connect(checks, &CheckList::causeChosen, this, [this](const DeviceSet& devices) {
        if (m_modes->currentIndex() != kDrawMode)
            m_actions.modes[kDrawMode]->trigger();
        m_workspace.editor.reveal({devices, {}});
    });

    QFrame* panel = makeFrame(Role::Panel);
    panel->setMinimumHeight(170);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(4, 2, 4, 3);
    column->addWidget(m_lowerPanels);
    return panel;
}

void PlanPage::showMode(int index)
{
    const bool wasDrawing = m_modes->currentIndex() == kDrawMode;
    m_modes->setCurrentIndex(index);
    m_sides->setCurrentIndex(index);
    for (int other = 0; other < countOf(m_headings); ++other)
        m_headings[other]->setVisible(other == index);
    m_actions.modes[index]->setChecked(true);
    m_lowerPanels->setCurrentWidget(m_lowerPanelOf[index]);
    showCaption();
    for (QAction* zoom : {m_actions.zoomIn, m_actions.zoomOut, m_actions.zoomToFit})
        zoom->setEnabled(index != static_cast<int>(Actions::Mode::Week));
    setFocusProxy(&mode());
    if (index == kDrawMode)
        m_tabs->setCurrentIndex(m_checksTab);
    else if (wasDrawing && index == 0 && m_tabs->currentIndex() == m_checksTab &&
             m_workspace.simulation.refusal().isEmpty())
        m_tabs->setCurrentIndex(0);
}

void PlanPage::showCaption()
{
    const Simulation& simulation = m_workspace.simulation;
    if (m_modes->currentIndex() == kPacketMode) {
        m_captionParts = QStringList{tr("Packet by packet"), tr("idle parts of a large network are left out")};
        return fitCaption();
    }
    if (!m_workspace.inventory.hardware())
        return;
    const Topology& topology = *m_workspace.inventory.hardware()->cluster.topology;
    QStringList caption{tr("%1 GPUs").arg(formatCount(topology.gpuCount())), labelOf(topology.blueprint().fabric)};
    if (const int used =
            simulation.isCurrent() ? simulation.outcome()->evaluation().gpusAtWork() : topology.gpuCount();
        used < topology.gpuCount() && m_modes->currentIndex() != static_cast<int>(Actions::Mode::Week))
        caption.insert(1, tr("the job uses %1").arg(formatCount(used)));
    if (topology.switchCount() > 0)
        caption += describeSwitches(topology.switchCounts());
    if (const int planes = m_workspace.inventory.hardware()->plan.fabric().planes;
        planes > 1 && topology.hasFabric())
        caption += tr("%1 planes").arg(planes);
    m_captionParts = caption;
    fitCaption();
}

void PlanPage::fitCaption()
{
    QStringList parts = m_captionParts;
    m_caption->setToolTip(asToolTip(parts.join(" · ")));
    while (parts.size() > 1 && m_caption->fontMetrics().horizontalAdvance(parts.join(" · ")) > m_caption->width())
        parts.removeLast();
    m_caption->setText(parts.join(" · "));
}

bool PlanPage::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        fitCaption();
    return QWidget::eventFilter(watched, event);
}

void PlanPage::showTabTitles()
{
    const Simulation& simulation = m_workspace.simulation;
    for (int tab = 0; tab < m_checksTab; ++tab)
        m_tabs->widget(tab)->setEnabled(tab == m_runTab || simulation.refusal().isEmpty());
    if (simulation.isCurrent()) {
        if (const bool serves = simulation.outcome()->evaluation().plan.serves();
            std::exchange(m_showsServing, serves) != serves) {
            m_tabs->setTabVisible(serves ? m_servingTab : m_runTab, true);
            m_tabs->setCurrentIndex(serves ? m_servingTab : 0);
            m_tabs->setTabVisible(serves ? m_runTab : m_servingTab, false);
        }
        const int notes = countOf(notesOn(simulation.outcome()->evaluation()));
        m_tabs->setTabText(m_detailsTab, notes > 0 ? tr("Details and %Ln note(s)", nullptr, notes) : tr("Details"));
    }
    if (m_workspace.inventory.hardware()) {
        const auto countOf = [&](Finding::Severity severity) {
            return static_cast<int>(
                std::ranges::count(m_workspace.inventory.hardware()->findings, severity, &Finding::severity));
        };
        QStringList counts;
        if (const int errors = countOf(Finding::Severity::Error); errors > 0)
            counts += tr("%Ln error(s)", nullptr, errors);
        if (const int warnings = countOf(Finding::Severity::Warning); warnings > 0)
            counts += tr("%Ln warning(s)", nullptr, warnings);
        m_tabs->setTabText(m_checksTab, counts.isEmpty() ? tr("Checks") : tr("Checks: %1").arg(counts.join(", ")));
    }
}

} // namespace planner
