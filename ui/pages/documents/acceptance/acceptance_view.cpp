#include "ui/pages/documents/acceptance/acceptance_view.h"

#include "base/format.h"
#include "hardware/drawing/drawing_parts.h"
#include "purchase/acceptance/diagnosis.h"
#include "purchase/acceptance/evidence.h"
#include "report/acceptance/assessment_text.h"
#include "ui/pages/documents/acceptance/acceptance_commands.h"
#include "ui/pages/documents/acceptance/test_pane.h"
#include "ui/pages/documents/acceptance/verdict_look.h"
#include "ui/render/scene/drawing_view.h"
#include "ui/render/scene/theme.h"
#include "ui/state/workspace.h"
#include "ui/widgets/actions/actions.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QDropEvent>
#include <QHeaderView>
#include <QMimeData>
#include <QPushButton>
#include <QTableWidget>
#include <QToolButton>

namespace planner {
namespace {

/// Empty for what the window itself opens.
QStringList logsIn(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (!url.isLocalFile() || url.path().endsWith(".fabric", Qt::CaseInsensitive))
            return {};
        paths += url.toLocalFile();
    }
    return paths;
}

} // namespace

AcceptanceView::AcceptanceView(Workspace& workspace, const Actions& actions)
    : m_document(workspace.document), m_commands(new AcceptanceCommands(workspace, *this)),
      m_job(workspace.scheduler, Urgency::Background), m_headline(makeLabel(Role::Title)),
      m_counts(makeWrappingLabel(Role::Muted)),
      m_tests(makeCompactTable(tr("Acceptance tests"), {{}, tr("Test"), tr("Verdict")}, 1)),
      m_stray(makeFrame(Role::Card)), m_strayText(makeWrappingLabel(Role::Body)),
      m_pane(new TestPane(*m_commands, actions.purchase.addLogs)), m_problem(makeWrappingLabel(Role::Muted)),
      m_problemPanel(makePanelAround(m_problem))
{
    setObjectName("acceptance");
    setAcceptDrops(true);
    m_problem->setObjectName("acceptanceProblem");
    m_problem->setAlignment(Qt::AlignCenter);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addWidget(makeSidePanel(actions));
    row->addWidget(m_pane, 1);
    row->addWidget(m_problemPanel, 1);
    showRefusal(tr("Working out the pass limits for this design…"));

    connect(&m_document, &ProjectDocument::changed, this, &ResultView::invalidate);
    connect(actions.purchase.addLogs, &QAction::triggered, m_commands, &AcceptanceCommands::chooseFiles);
    connect(actions.purchase.exportTestPlan, &QAction::triggered, m_commands, &AcceptanceCommands::exportPlan);
    connect(actions.purchase.exportRecord, &QAction::triggered, m_commands, &AcceptanceCommands::exportRecord);
    connect(m_commands, &AcceptanceCommands::reported, this, &AcceptanceView::reported);
    connect(m_commands, &AcceptanceCommands::aboutToChange, this, [this](const TestLog& log) {
        m_followed = log.content;
        emit wantsAttention();
    });
    connect(m_tests, &QTableWidget::currentCellChanged, this, [this](int place) {
        const std::vector<TestOutcome>& tests = m_assessment->tests;
        m_chosen = place >= 0 && place < countOf(tests) ? std::optional(tests[place].test) : std::nullopt;
        showChosenTest();
    });
}

QFrame* AcceptanceView::makeSidePanel(const Actions& actions)
{
    m_headline->setObjectName("acceptanceHeadline");
    m_counts->setObjectName("acceptanceCounts");
    m_tests->setObjectName("tests");
    m_tests->horizontalHeader()->hide();
    m_tests->horizontalHeader()->setMinimumSectionSize(1);
    m_tests->verticalHeader()->setDefaultSectionSize(24);
    m_strayText->setObjectName("strayLogs");
    auto* adopt = new QToolButton;
    adopt->setObjectName("adoptLogs");
    adopt->setText(tr("Move them to this design"));
    setRole(adopt, Role::Link);
    connect(adopt, &QToolButton::clicked, this, [this] { m_commands->adoptFrom(m_strayDesign); });
    auto* notice = new QVBoxLayout(m_stray);
    notice->setSpacing(2);
    notice->addWidget(m_strayText);
    notice->addWidget(adopt, 0, Qt::AlignLeft);

    QPushButton* add = makeButton(actions.purchase.addLogs, tr("Add logs…"));
    setRole(add, Role::Primary);
    auto* exports = new QHBoxLayout;
    exports->addWidget(makeButton(actions.purchase.exportTestPlan, tr("Export plan…")));
    exports->addWidget(makeButton(actions.purchase.exportRecord, tr("Export record…")));
    QFrame* panel = makeFrame(Role::Panel);
    panel->setFixedWidth(kSidePanelWidth);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(12, 9, 12, 12);
    column->addWidget(m_headline);
    column->addWidget(m_counts);
    column->addWidget(m_tests, 1);
    column->addWidget(m_stray);
    column->addWidget(add);
    column->addLayout(exports);
    return panel;
}

void AcceptanceView::addFiles(const QStringList& paths)
{
    m_commands->addFiles(paths);
}

void AcceptanceView::hideEvent(QHideEvent* /*event*/)
{
    m_job.cancel();
    invalidate();
}

void AcceptanceView::dragEnterEvent(QDragEnterEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!logsIn(*event->mimeData()).isEmpty());
}

void AcceptanceView::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    addFiles(logsIn(*event->mimeData()));
}

void AcceptanceView::refresh()
{
    showStrayEvidence();
    const Project& project = m_document.project();
    const Inputs inputs{m_document.plan(), evidenceFor(project.acceptanceLogs, m_document.current())};
    if (m_assessment && inputs == m_inputs)
        return take(inputs, m_assessment);
    // An entry must not be made on what is still another design's test.
    m_pane->setEnabled(inputs.plan.design.id == m_inputs.plan.design.id);
    m_counts->setText(tr("Checking the logs…"));
    m_job.start(
        [inputs](Evaluator& evaluator, const CancelToken& cancel) {
            const std::shared_ptr<const Topology> topology = evaluator.topologyOf(inputs.plan);
            auto assessment =
                std::make_shared<const Assessment>(assess(inputs.plan, *topology, inputs.evidence, cancel));
            return std::pair(assessment, assessment->wiring
                                             ? std::make_shared<const DrawingView>(
                                                   assessment->wiring->drawing,
                                                   DrawingParts(inputs.plan.hardware(), *inputs.plan.catalog))
                                             : nullptr);
        },
        [this, inputs](const auto& judged) {
            m_drawing = judged.second;
            take(inputs, judged.first);
        },
        [this](const QString& refusal) { showRefusal(refusal); });
}

void AcceptanceView::take(const Inputs& inputs, const std::shared_ptr<const Assessment>& assessment)
{
    m_job.cancel();
    // The witness's entries change no suspect.
    if (!m_assessment || inputs.plan != m_inputs.plan || inputs.evidence.logs != m_inputs.evidence.logs)
        m_diagnoses.reset();
    if (!m_assessment || inputs.plan.design.id != m_inputs.plan.design.id) {
        const auto failed = std::ranges::find(assessment->tests, TestVerdict::Fail, &TestOutcome::verdict);
        if (failed != assessment->tests.end())
            m_chosen = failed->test;
    }
    m_inputs = inputs;
    m_assessment = assessment;
    const QByteArray followed = std::exchange(m_followed, {});
    for (const JudgedRun& judged : m_assessment->runs) {
        if (!followed.isEmpty() && m_assessment->logs[judged.log].content == followed) {
            m_chosen = judged.test;
            break;
        }
    }
    if (assessment->wiring && !followed.isEmpty() && assessment->logs[assessment->wiringLog].content == followed)
        m_chosen = TestId::Wiring;
    m_problemPanel->hide();
    m_pane->setEnabled(true);
    m_pane->show();
    listTests();
    showChosenTest();
    if (!m_diagnoses)
        startDiagnosis();
}

void AcceptanceView::startDiagnosis()
{
    m_job.start(
        [inputs = m_inputs, assessment = m_assessment](Evaluator& evaluator, const CancelToken& cancel) {
            const std::shared_ptr<const Topology> topology = evaluator.topologyOf(inputs.plan);
            return std::make_shared<const std::vector<Diagnosis>>(
                diagnose(*assessment, inputs.plan, *topology, cancel));
        },
        [this](const std::shared_ptr<const std::vector<Diagnosis>>& diagnoses) {
            m_diagnoses = diagnoses;
            if (!diagnoses->empty())
                showChosenTest();
        },
        [this](const QString& refusal) { showRefusal(refusal); });
}

void AcceptanceView::showRefusal(const QString& refusal)
{
    const QSignalBlocker quiet(m_tests);
    m_assessment.reset();
    m_tests->setRowCount(0);
    m_headline->setText(tr("Acceptance"));
    m_counts->clear();
    m_problem->setText(refusal);
    m_pane->hide();
    m_problemPanel->show();
}

/// It also finds those of a design that is gone.
void AcceptanceView::showStrayEvidence()
{
    const Project& project = m_document.project();
    std::set<DesignId> others = designsIn(project.acceptanceLogs);
    if (others.erase(m_document.current()) > 0)
        std::erase_if(others, [&](DesignId id) { return project.find(id) != nullptr; });
    m_stray->setVisible(!others.empty());
    m_strayDesign = others.empty() ? DesignId() : *others.begin();
    const Design* owner = project.find(m_strayDesign);
    m_strayText->setText(owner ? tr("The project has test results for another design, %1.").arg(quoted(owner->name))
                               : tr("The project has test results for a design that was deleted."));
}

void AcceptanceView::listTests()
{
    const Assessment& assessment = *m_assessment;
    const bool hasBegun = !m_inputs.evidence.isEmpty();
    m_headline->setText(hasBegun ? headlineOf(assessment) : tr("Acceptance tests"));
    m_counts->setText(hasBegun ? tr("Passed: %1   Failed: %2   Not proven: %3")
                                     .arg(assessment.count(TestVerdict::Pass))
                                     .arg(assessment.count(TestVerdict::Fail))
                                     .arg(assessment.count(TestVerdict::NotShown))
                               : tr("Put this test plan into the contract. When the cluster arrives, add the test "
                                    "logs to see whether you got what you paid for."));
    const QSignalBlocker quiet(m_tests);
    m_tests->setRowCount(0);
    for (const TestOutcome& outcome : assessment.tests) {
        addTableRow(*m_tests, {numberOf(outcome.test), labelOf(outcome.test), labelOf(outcome.verdict)}, 0, 0);
        QTableWidgetItem* verdict = m_tests->item(m_tests->rowCount() - 1, 2);
        verdict->setForeground(colourOf(outcome.verdict));
        verdict->setFont(
            plannerFont(12, outcome.verdict == TestVerdict::NotShown ? QFont::Normal : QFont::DemiBold));
    }
    const auto others =
        static_cast<int>(std::ranges::count(assessment.runs, std::optional<TestId>(), &JudgedRun::test));
    if (others > 0)
        addTableRow(*m_tests, {{}, tr("Other runs"), formatCount(others)}, 0, 0);
    if (m_chosen ? !assessment.testPlan.find(*m_chosen) : others == 0)
        m_chosen = assessment.testPlan.find(TestId::AllReduce) ? TestId::AllReduce : TestId::ServerHealth;
    const auto chosen =
        std::ranges::find_if(assessment.tests, [&](const TestOutcome& one) { return one.test == m_chosen; });
    m_tests->setCurrentCell(static_cast<int>(chosen - assessment.tests.begin()), 1);
}

void AcceptanceView::showChosenTest()
{
    m_pane->present(m_assessment, m_drawing, m_diagnoses, m_chosen);
}

} // namespace planner
