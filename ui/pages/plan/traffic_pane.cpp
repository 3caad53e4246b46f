#include "ui/pages/plan/traffic_pane.h"

#include "ui/pages/plan/hotspot_list.h"
#include "ui/pages/plan/inspector.h"
#include "ui/pages/plan/playback_bar.h"
#include "ui/state/workspace.h"
#include "ui/widgets/actions/actions.h"
#include "ui/widgets/canvas/hotspot_card.h"
#include "ui/widgets/canvas/traffic_canvas.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QScrollArea>

namespace planner {

TrafficPane::TrafficPane(Workspace& workspace, const Actions& actions)
    : CanvasMode(workspace, actions), m_loadModel(actions.loadModel),
      m_card(new HotspotCard(workspace, actions.lookCloser)), m_list(new HotspotList(workspace.simulation)),
      m_clock(makeYieldingLabel(Role::Caption))
{
    auto* stage = new QHBoxLayout;
    stage->setSpacing(8);
    stage->addWidget(m_canvas, 1);
    stage->addWidget(m_card);
    auto* playbackBar = new PlaybackBar(workspace.playback, actions);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addLayout(stage, 1);
    column->addWidget(playbackBar);
    column->addWidget(m_clock);

    connectSelection(actions);
    connect(&workspace.simulation, &Simulation::stateChanged, playbackBar,
            [this, playbackBar] { playbackBar->setEnabled(m_workspace.simulation.refusal().isEmpty()); });
    connect(&workspace.playback, &Playback::moved, this, &TrafficPane::showClock);
}

QWidget* TrafficPane::makeSidePanel()
{
    const auto heading = [](const QString& title, QWidget* aside) {
        auto* row = new QHBoxLayout;
        row->setContentsMargins(5, 0, 6, 2);
        row->addWidget(makeLabel(Role::Title, title), 1);
        row->addWidget(aside);
        return row;
    };
    auto* inspector = new Inspector(m_workspace.document, m_loadModel);
    QScrollArea* form = makeScrollArea(inspector);
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(heading(tr("Design"), makePurposeSwitch(m_workspace.document)));
    column->addWidget(form);
    column->addLayout(heading(tr("Worst bottlenecks"), makeLabel(Role::Caption, tr("delay per step"))));
    column->addWidget(m_list, 1);
    // The advanced fields take their room from the list.
    const auto shareRoom = [column, form, inspector](bool isExpanded) {
        column->setStretchFactor(form, isExpanded ? 5 : 0);
        // A scroll area keeps its first size, from before the style sheet and serving's further fields.
        form->setMinimumHeight(isExpanded ? 0 : inspector->sizeHint().height());
    };
    QMetaObject::invokeMethod(
        form, [shareRoom] { shareRoom(false); }, Qt::QueuedConnection);
    connect(inspector, &Inspector::expanded, form, shareRoom, Qt::QueuedConnection);
    return panel;
}

void TrafficPane::connectSelection(const Actions& actions)
{
    connect(&m_workspace.simulation, &Simulation::outcomeChanged, this, [this, &actions] {
        actions.worstMoment->setEnabled(!m_workspace.simulation.outcome()->hotspots.empty());
        showOutcome();
    });
    actions.worstMoment->setEnabled(false);
    connect(actions.worstMoment, &QAction::triggered, this, [this, &actions] {
        if (!isVisible())
            actions.mode(Actions::Mode::Traffic)->trigger();
        visit(0);
    });
    connect(actions.lookCloser, &QAction::triggered, this, [this, &actions] {
        lookCloser();
        actions.mode(Actions::Mode::Packets)->trigger();
    });
    connect(m_list, &QListWidget::itemClicked, this, [this] { visit(m_list->currentRow()); });
    connect(m_list, &QListWidget::itemSelectionChanged, this, [this] { visit(m_list->currentRow()); });
    connect(m_canvas, &TrafficCanvas::channelClicked, this, &TrafficPane::inspect);
    connect(m_canvas, &TrafficCanvas::deviceClicked, this, [this](const QString& name, const QString& description) {
        m_workspace.playback.setPlaying(false);
        closeCard();
        m_card->showDevice(name, description);
        m_card->show();
    });
    connect(m_canvas, &TrafficCanvas::selectionCleared, this, &TrafficPane::closeCard);
    connect(m_card, &HotspotCard::closeRequested, this, &TrafficPane::closeCard);
}

void TrafficPane::showOutcome()
{
    const Outcome& outcome = *m_workspace.simulation.outcome();
    m_selected.reset();
    if (m_card->isHidden())
        return;
    if (outcome.hotspots.empty())
        m_card->showAllCalm();
    else
        select(outcome.hotspots.front());
}

void TrafficPane::showClock()
{
    const Recording* recording = m_workspace.playback.recording();
    if (!recording)
        return;
    const Moment moment = m_workspace.playback.moment();
    const Segment& segment = recording->segments[moment.segment];
    const JobStep& step = *recording->evaluation.step;
    const bool serves = recording->evaluation.plan.serves();
    const auto inDecimals = [serves](Duration time) {
        return QLocale().toString(serves ? inMilliseconds(time) : inSeconds(time), 'f', 2);
    };
    m_clock->setText(
        (serves
             ? tr("%1 ms of %2 ms · In this average step, the model writes one token for each request · Now: %3")
             : tr("%1 s of %2 s · Transfers are shown longer than they are, and repeated ones only once · Now: %3"))
            .arg(inDecimals(recording->timeAt(moment)), inDecimals(step.duration()),
                 segment.phase ? termOf(*segment.phase, step.layout.split) : tr("no traffic on the fabric")));
}

void TrafficPane::select(const Hotspot& hotspot)
{
    const Outcome& outcome = *m_workspace.simulation.outcome();
    m_selected = {hotspot.phase, (*outcome.recording.lanes)[hotspot.lane].channel};
    m_card->showHotspot(hotspot);
    m_card->show();
    m_canvas->highlight(linkOf((*outcome.recording.lanes)[hotspot.lane].channel), hotspot.phase);
    const QSignalBlocker quiet(m_list);
    const auto listed = std::ranges::find(outcome.hotspots, hotspot.lane, &Hotspot::lane);
    m_list->setCurrentRow(listed == outcome.hotspots.end() ? -1
                                                           : static_cast<int>(listed - outcome.hotspots.begin()));
}

void TrafficPane::visit(int row)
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

void TrafficPane::inspect(ChannelId channel)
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
        m_card->showCalmLink(recording.evaluation.inService(), channel, state);
        m_card->show();
    }
    m_canvas->highlight(linkOf(channel), phase);
}

void TrafficPane::lookCloser()
{
    const Recording* recording = m_workspace.playback.recording();
    std::optional<PhasePlay> play = m_selected;
    for (int ahead = 0; recording && !play && ahead < countOf(recording->segments); ++ahead) {
        const int segment = (m_workspace.playback.moment().segment + ahead) % countOf(recording->segments);
        if (const std::optional<Phase> phase = recording->segments[segment].phase)
            play = {*phase};
    }
    if (play)
        m_workspace.packetController.lookAt({*play});
}

void TrafficPane::closeCard()
{
    m_selected.reset();
    m_card->hide();
    m_canvas->highlight(std::nullopt);
    const QSignalBlocker quiet(m_list);
    m_list->setCurrentRow(-1);
}

} // namespace planner
