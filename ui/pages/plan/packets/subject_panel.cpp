#include "ui/pages/plan/packets/subject_panel.h"

#include "base/format.h"
#include "report/results/packet_text.h"
#include "ui/state/workspace.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/design_form.h"

#include <QGridLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>

namespace planner {
namespace {

/// In the list of what can be looked at, phases follow the scenarios.
constexpr int kFirstPhase = static_cast<int>(kScenarios.size());
constexpr int kNothing = -1;

ComboBox* makeChooser(const char* objectName, const QString& name)
{
    auto* box = new ComboBox;
    box->setObjectName(objectName);
    box->setAccessibleName(name);
    box->setMaxVisibleItems(16);
    return box;
}

void select(ComboBox& box, int value)
{
    box.setCurrentIndex(box.findData(value));
}

} // namespace

SubjectPanel::SubjectPanel(Workspace& workspace)
    : m_workspace(workspace), m_play(makeChooser("lookAt", tr("Look at"))), m_stage(makeChooser("stage", tr("On"))),
      m_first(makeChooser("firstFabric", tr("Fabric"))), m_beside(makeChooser("besideFabric", tr("Compare with"))),
      m_explanation(makeWrappingLabel(Role::Body)), m_progress(makeProgressBar()),
      m_cancel(makeButton("cancelPackets", tr("Cancel"))), m_again(makeButton("runPackets", tr("Run again"))),
      m_results(new QGridLayout), m_ending(makeWrappingLabel(Role::Worse)), m_note(makeWrappingLabel(Role::Caption))
{
    m_note->setObjectName("packetNote");
    m_ending->setObjectName("packetEnding");
    m_results->setColumnStretch(0, 1);
    m_results->setVerticalSpacing(2);
    auto* running = new QHBoxLayout;
    running->addWidget(m_progress, 1);
    running->addWidget(m_cancel);
    running->addWidget(m_again);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(5, 0, 5, 0);
    column->setSpacing(8);
    column->addWidget(makeLabel(Role::Title, tr("Look closer")));
    column->addLayout(makeChoosers());
    column->addWidget(m_explanation);
    column->addLayout(running);
    column->addLayout(m_results);
    column->addWidget(m_ending);
    column->addWidget(m_note);
    column->addWidget(makeSettings());
    column->addStretch();

    PacketController& packetController = workspace.packetController;
    connect(m_cancel, &QPushButton::clicked, &packetController, &PacketController::cancel);
    connect(m_again, &QPushButton::clicked, &packetController, &PacketController::run);
    connect(&packetController, &PacketController::stateChanged, this, &SubjectPanel::showState);
    connect(&packetController, &PacketController::progressed, this,
            [this, &packetController] { showProgress(*m_progress, packetController.progress()); });
    connect(&workspace.simulation, &Simulation::outcomeChanged, this, &SubjectPanel::showSubject);
    showState();
}

QGridLayout* SubjectPanel::makeChoosers()
{
    m_stage->addItem(tr("A small network"), static_cast<int>(Stage::SmallNetwork));
    m_stage->addItem(tr("This design's network"), static_cast<int>(Stage::OwnNetwork));
    m_beside->addItem(tr("Nothing"), kNothing);
    for (int setup = 0; setup < kSetupCount; ++setup) {
        for (ComboBox* box : {m_first, m_beside})
            box->addItem(labelOf(static_cast<FabricPreset>(setup)), setup);
    }
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(1, 1);
    for (ComboBox* box : {m_play, m_stage, m_first, m_beside}) {
        const int row = grid->rowCount();
        QLabel* label = makeLabel(Role::Muted, box->accessibleName());
        label->setBuddy(box);
        grid->addWidget(label, row, 0);
        grid->addWidget(box, row, 1);
        connect(box, &QComboBox::activated, this,
                box == m_play ? &SubjectPanel::choosePlay : &SubjectPanel::chooseFabrics);
    }
    return grid;
}

QWidget* SubjectPanel::makeSettings()
{
    auto* settings = new QWidget;
    auto* column = new QVBoxLayout(settings);
    column->setContentsMargins({});
    auto* toggle = new QToolButton;
    toggle->setObjectName("congestionSettings");
    toggle->setText(tr("This design's congestion settings…"));
    toggle->setCheckable(true);
    setRole(toggle, Role::Link);
    column->addWidget(toggle, 0, Qt::AlignRight);
    connect(toggle, &QToolButton::toggled, this, [this, column](bool isShown) {
        if (column->count() == 1)
            column->addWidget(new DesignForm(m_workspace.document, Field::Topic::Congestion));
        column->itemAt(1)->widget()->setVisible(isShown);
        // Or the settings would change nothing that is on show.
        if (const int own = static_cast<int>(FabricPreset::AsDesigned);
            isShown && m_first->currentData() != own && m_beside->currentData() != own) {
            select(*m_first, own);
            chooseFabrics();
        }
    });
    return settings;
}

void SubjectPanel::showSubject()
{
    const Subject& subject = m_workspace.packetController.subject();
    const auto* scene = std::get_if<ScenePlay>(&subject.play);
    const auto* phase = std::get_if<PhasePlay>(&subject.play);
    m_play->clear();
    for (const Scenario scenario : kScenarios)
        m_play->addItem(labelOf(scenario), static_cast<int>(scenario));
    const Outcome* outcome = m_workspace.simulation.outcome().get();
    for (const Phase each : kPhases) {
        if ((outcome && outcome->evaluation().step->phases[each].crossesFabric()) ||
            (phase && phase->phase == each))
            m_play->addItem(tr("Step: %1").arg(labelOf(each)), kFirstPhase + static_cast<int>(each));
    }
    select(*m_play, scene ? static_cast<int>(scene->scenario) : kFirstPhase + static_cast<int>(phase->phase));
    select(*m_stage, static_cast<int>(scene ? scene->stage : Stage::OwnNetwork));
    select(*m_first, static_cast<int>(scene ? scene->first : FabricPreset::AsDesigned));
    select(*m_beside, subject.beside ? static_cast<int>(*subject.beside) : kNothing);
    m_stage->setEnabled(scene != nullptr);
    m_first->setEnabled(scene != nullptr);
    m_explanation->setText(scene ? explanationOf(scene->scenario)
                                 : tr("This shows the chosen phase of the training step once, packet by packet. "
                                      "All its messages start at the same time."));
}

void SubjectPanel::showState()
{
    const PacketController& packetController = m_workspace.packetController;
    showSubject();
    showProgress(*m_progress, packetController.progress());
    m_progress->setVisible(packetController.state() == PacketController::State::Running);
    m_cancel->setVisible(packetController.state() == PacketController::State::Running);
    m_again->setVisible(packetController.state() == PacketController::State::Cancelled);
    showResults();
}

void SubjectPanel::showResults()
{
    while (const QLayoutItem* item = m_results->takeAt(0)) {
        delete item->widget();
        delete item;
    }
    QStringList endings;
    QStringList notes;
    if (const PacketRecording* packetRecording = m_workspace.packetController.packetRecording().get()) {
        int row = 0;
        for (const FabricRun& run : packetRecording->closeUp.runs) {
            QLabel* name = makeYieldingLabel(Role::Strong);
            name->setText(run.name);
            m_results->addWidget(name, row++, 0, 1, 2);
            const bool isFinished = run.trace.ending == PacketTrace::Ending::Finished;
            for (const GroupTimes& group : run.groupTimes()) {
                QLabel* time =
                    makeLabel(Role::Body,
                              isFinished ? tr("done in %1").arg(formatDuration(group.slowest)) : tr("unfinished"));
                time->setToolTip(asToolTip(tr("This is the time that the slowest sender takes. The average is %1.")
                                               .arg(formatDuration(group.mean))));
                m_results->addWidget(makeLabel(Role::Muted, group.name), row, 0);
                m_results->addWidget(time, row++, 1, Qt::AlignRight);
            }
            if (!isFinished)
                endings += describeEnding(run.trace, *run.topology);
        }
        notes = {describeLimits(packetRecording->closeUp), describeWholeStep(),
                 tr("This is not checked against real hardware. PFC and Ultra Ethernet's controls are checked "
                    "against a reference simulator.")};
    }
    m_ending->setText(endings.join(u'\n'));
    m_ending->setVisible(!endings.isEmpty());
    m_note->setText(notes.join(u' ').simplified());
}

QString SubjectPanel::describeWholeStep() const
{
    if (!std::holds_alternative<PhasePlay>(m_workspace.packetController.subject().play))
        return {};
    const Figures figures = m_workspace.simulation.outcome()->evaluation().figures;
    return tr("These are transfer times only. The GPUs keep computing during much of them, so in this design they "
              "wait only %1 of a step for the network.")
        .arg(formatPercent(figures[figure::kFabricWait] / figures[figure::kStep]));
}

void SubjectPanel::choosePlay()
{
    const int chosen = m_play->currentData().toInt();
    if (chosen >= kFirstPhase)
        return m_workspace.packetController.lookAt({PhasePlay{static_cast<Phase>(chosen - kFirstPhase)}});
    const auto* before = std::get_if<ScenePlay>(&m_workspace.packetController.subject().play);
    const auto scenario = static_cast<Scenario>(chosen);
    const std::array<FabricPreset, 2> pair = usualPairOf(scenario);
    // Whoever has put their own design on stage wants to see it in the next scene too.
    const bool keepsOwn = before && before->first == FabricPreset::AsDesigned;
    m_workspace.packetController.lookAt({ScenePlay{scenario, before ? before->stage : Stage::SmallNetwork,
                                                   keepsOwn ? FabricPreset::AsDesigned : pair[0]},
                                         pair[1]});
}

void SubjectPanel::chooseFabrics()
{
    Subject subject = m_workspace.packetController.subject();
    const int beside = m_beside->currentData().toInt();
    subject.beside = beside == kNothing ? std::nullopt : std::optional(static_cast<FabricPreset>(beside));
    if (auto* scene = std::get_if<ScenePlay>(&subject.play)) {
        scene->stage = static_cast<Stage>(m_stage->currentData().toInt());
        scene->first = static_cast<FabricPreset>(m_first->currentData().toInt());
    }
    m_workspace.packetController.lookAt(subject);
}

} // namespace planner
