#include "ui/pages/plan_page.h"

#include "base/format.h"
#include "study/description.h"
#include "ui/actions.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/legend.h"
#include "ui/charts/step_charts.h"
#include "ui/charts/sweep_charts.h"
#include "ui/pages/details_view.h"
#include "ui/pages/hotspot_card.h"
#include "ui/pages/hotspot_list.h"
#include "ui/pages/inspector.h"
#include "ui/pages/playback_bar.h"
#include "ui/state/workspace.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QScrollArea>
#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>

namespace planner {
namespace {

constexpr int kGap = 8;
constexpr double kZoomStep = 1.6;

} // namespace

PlanPage::PlanPage(Workspace& workspace, const Actions& actions)
    : m_workspace(workspace), m_canvas(new Canvas(workspace.simulation, workspace.playback)),
      m_card(new HotspotCard(workspace)), m_list(new HotspotList(workspace.simulation)),
      m_caption(makeYieldingLabel(Role::Strong)), m_clock(makeYieldingLabel(Role::Caption))
{
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setHandleWidth(kGap);
    splitter->addWidget(makeCanvasPanel(actions));
    splitter->addWidget(makeChartPanel());
    splitter->setCollapsible(0, false);
    splitter->setSizes({4500, 1900});
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(kGap);
    row->addWidget(makeSidePanel());
    row->addWidget(splitter, 1);
    setFocusProxy(m_canvas);

    connectSelection(actions);
    connect(&workspace.playback, &Playback::moved, this, &PlanPage::showClock);
    connect(actions.zoomIn, &QAction::triggered, m_canvas, [this] { m_canvas->zoomBy(kZoomStep); });
    connect(actions.zoomOut, &QAction::triggered, m_canvas, [this] { m_canvas->zoomBy(1 / kZoomStep); });
    connect(actions.zoomToFit, &QAction::triggered, m_canvas, &Canvas::fit);
    connect(actions.wheelZooms, &QAction::toggled, m_canvas, &Canvas::setWheelZooms);
    connect(actions.movingPackets, &QAction::toggled, m_canvas, &Canvas::setShowsMotion);
    m_canvas->setShowsMotion(actions.movingPackets->isChecked());
}

QWidget* PlanPage::makeCanvasPanel(const Actions& actions)
{
    auto* heading = new QHBoxLayout;
    heading->setSpacing(0);
    heading->addWidget(m_caption, 1);
    heading->addWidget(new HeatLegend);
    heading->addSpacing(kGap);
    heading->addWidget(makeToolButton(actions.zoomOut));
    heading->addWidget(makeToolButton(actions.zoomIn));
    heading->addWidget(makeToolButton(actions.zoomToFit, tr("Fit")));
    auto* stage = new QHBoxLayout;
    stage->setSpacing(kGap);
    stage->addWidget(m_canvas, 1);
    stage->addWidget(m_card);

    QFrame* panel = makeFrame(Role::Panel);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(12, 5, 10, 5);
    column->setSpacing(3);
    column->addLayout(heading);
    column->addLayout(stage, 1);
    auto* playbackBar = new PlaybackBar(m_workspace.playback, actions);
    connect(&m_workspace.simulation, &Simulation::stateChanged, playbackBar,
            [this, playbackBar] { playbackBar->setEnabled(m_workspace.simulation.refusal().isEmpty()); });
    column->addWidget(playbackBar);
    column->addWidget(m_clock);
    return panel;
}

QWidget* PlanPage::makeChartPanel()
{
    auto* tabs = new QTabWidget;
    tabs->setObjectName("chartTabs");
    tabs->addTab(new LiveCharts(m_workspace), tr("During the step"));
    tabs->addTab(new BreakdownCharts(m_workspace), tr("Time, cost and latency"));
    tabs->addTab(new SweepCharts(m_workspace), tr("Fabrics and speeds"));
    const int details = tabs->addTab(new DetailsView(m_workspace.simulation), tr("Details"));
    connect(&m_workspace.simulation, &Simulation::outcomeChanged, tabs, [this, tabs, details] {
        const Outcome& outcome = *m_workspace.simulation.outcome();
        const int notes = countOf(notesOn(outcome.evaluation(), *outcome.catalog));
        tabs->setTabText(details, notes > 0 ? tr("Details and %Ln note(s)", nullptr, notes) : tr("Details"));
    });
    connect(&m_workspace.simulation, &Simulation::stateChanged, tabs,
            [this, tabs] { tabs->setEnabled(m_workspace.simulation.refusal().isEmpty()); });
    QFrame* panel = makeFrame(Role::Panel);
    panel->setMinimumHeight(170);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(4, 2, 4, 3);
    column->addWidget(tabs);
    return panel;
}

QWidget* PlanPage::makeSidePanel()
{
    const auto heading = [](const QString& title, const QString& aside) {
        auto* row = new QHBoxLayout;
        row->setContentsMargins(5, 0, 6, 2);
        row->addWidget(makeLabel(Role::Title, title), 1);
        row->addWidget(makeLabel(Role::Caption, aside));
        return row;
    };
    auto* inspector = new Inspector(m_workspace.document);
    QScrollArea* form = makeScrollArea(inspector);
    QFrame* panel = makeFrame(Role::Panel);
    panel->setFixedWidth(304);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(7, 9, 7, 7);
    column->setSpacing(4);
    column->addLayout(heading(tr("Design"), {}));
    column->addWidget(form);
    column->addLayout(heading(tr("Worst hotspots"), tr("each alone, per step")));
    column->addWidget(m_list, 1);
    // The advanced fields take their room from the list.
    connect(inspector, &Inspector::expanded, this,
            [column, form](bool isExpanded) { column->setStretchFactor(form, isExpanded ? 5 : 0); });
    return panel;
}

void PlanPage::connectSelection(const Actions& actions)
{
    connect(&m_workspace.simulation, &Simulation::outcomeChanged, this, [this, &actions] {
        actions.worstMoment->setEnabled(!m_workspace.simulation.outcome()->hotspots.empty());
        showOutcome();
    });
    actions.worstMoment->setEnabled(false);
    connect(actions.worstMoment, &QAction::triggered, this, [this] { visit(0); });
    connect(m_list, &QListWidget::itemClicked, this, [this] { visit(m_list->currentRow()); });
    connect(m_list, &QListWidget::itemSelectionChanged, this, [this] { visit(m_list->currentRow()); });
    connect(m_canvas, &Canvas::channelClicked, this, &PlanPage::inspect);
    connect(m_canvas, &Canvas::deviceClicked, this, [this](const QString& name, const QString& description) {
        m_workspace.playback.setPlaying(false);
        closeCard();
        m_card->showDevice(name, description);
        m_card->show();
    });
    connect(m_canvas, &Canvas::selectionCleared, this, &PlanPage::closeCard);
    connect(m_card, &HotspotCard::closeRequested, this, &PlanPage::closeCard);
}

void PlanPage::showOutcome()
{
    const Outcome& outcome = *m_workspace.simulation.outcome();
    const Topology& topology = outcome.evaluation().topology();
    QStringList caption{tr("%1 GPUs").arg(formatCount(topology.gpuCount())), labelOf(topology.blueprint().fabric)};
    if (const int used = outcome.evaluation().step->layout.split.ranks(); used < topology.gpuCount())
        caption[0] = tr("%1 GPUs, %2 in use").arg(formatCount(topology.gpuCount()), formatCount(used));
    if (topology.hasFabric())
        caption += describeSwitches(topology.switchCounts());
    if (topology.blueprint().planes > 1)
        caption += tr("%1 planes").arg(topology.blueprint().planes);
    m_caption->setText(caption.join(" · "));
    if (m_card->isHidden())
        return;
    if (outcome.hotspots.empty())
        m_card->showAllCalm();
    else
        select(outcome.hotspots.front());
}

void PlanPage::showClock()
{
    const Recording* recording = m_workspace.playback.recording();
    if (!recording)
        return;
    const Moment moment = m_workspace.playback.moment();
    const Segment& segment = recording->segments[moment.segment];
    const TrainingStep& step = *recording->evaluation.step;
    const auto inDecimals = [](Duration time) { return QLocale().toString(inSeconds(time), 'f', 2); };
    m_clock->setText(
        tr("%1 s of %2 s · Transfers run beside compute, and are shown stretched, with their repeats in one · Now: "
           "%3")
            .arg(inDecimals(recording->timeAt(moment)), inDecimals(step.duration()),
                 segment.phase ? termOf(*segment.phase, step.layout.split) : tr("nothing on the fabric")));
}

void PlanPage::select(const Hotspot& hotspot)
{
    const Outcome& outcome = *m_workspace.simulation.outcome();
    m_card->showHotspot(hotspot);
    m_card->show();
    m_canvas->highlight(linkOf((*outcome.recording.lanes)[hotspot.lane].channel), hotspot.phase);
    const QSignalBlocker quiet(m_list);
    const auto listed = std::ranges::find(outcome.hotspots, hotspot.lane, &Hotspot::lane);
    m_list->setCurrentRow(listed == outcome.hotspots.end() ? -1
                                                           : static_cast<int>(listed - outcome.hotspots.begin()));
}

void PlanPage::visit(int row)
{
    const Outcome& outcome = *m_workspace.simulation.outcome();
    if (row < 0 || row >= countOf(outcome.hotspots))
        return;
    const Hotspot& hotspot = outcome.hotspots[row];
    Playback& playback = m_workspace.playback;
    playback.setPlaying(false);
    playback.seek(playback.positionOf(outcome.recording.momentOf(hotspot.phase, hotspot.jam.worstFrame)));
    select(hotspot);
    m_canvas->revealHighlight();
}

void PlanPage::inspect(ChannelId channel)
{
    const Recording& recording = m_workspace.simulation.outcome()->recording;
    const Moment moment = m_workspace.playback.moment();
    const std::optional<Phase> phase = recording.segments[moment.segment].phase;
    const LaneId lane = recording.lanes->of(channel);
    const LaneState state = phase ? recording.frameAt(moment)->lanes[lane.index] : LaneState();
    const std::optional<Hotspot> hotspot = phase ? hotspotAt(recording, *phase, lane) : std::nullopt;
    m_workspace.playback.setPlaying(false);
    if (hotspot && state.contention > kCalmContention) {
        select(*hotspot);
    } else {
        closeCard();
        m_card->showCalmLink(channel, state);
        m_card->show();
    }
    m_canvas->highlight(linkOf(channel), phase);
}

void PlanPage::closeCard()
{
    m_card->hide();
    m_canvas->highlight(std::nullopt);
    const QSignalBlocker quiet(m_list);
    m_list->setCurrentRow(-1);
}

void PlanPage::showEvent(QShowEvent* /*event*/)
{
    m_workspace.playback.setShown(true);
}

void PlanPage::hideEvent(QHideEvent* /*event*/)
{
    m_workspace.playback.setShown(false);
}

} // namespace planner
