#include "ui/pages/documents/acceptance/test_pane.h"

#include "purchase/acceptance/diagnosis.h"
#include "purchase/acceptance/evidence.h"
#include "report/acceptance/assessment_text.h"
#include "report/acceptance/test_wording.h"
#include "ui/pages/documents/acceptance/acceptance_commands.h"
#include "ui/pages/documents/acceptance/procedure_pane.h"
#include "ui/pages/documents/acceptance/runs_pane.h"
#include "ui/pages/documents/acceptance/suspects_pane.h"
#include "ui/pages/documents/acceptance/verdict_look.h"
#include "ui/pages/documents/acceptance/wiring_pane.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QStackedWidget>
#include <QTabBar>

namespace planner {
namespace {

enum View { Results, Procedure, Cables };
enum Entry { NoEntry, Passed, Failed };

} // namespace

TestPane::TestPane(AcceptanceCommands& commands, QAction* addLogs)
    : m_title(makeLabel(Role::Title)), m_verdict(makeLabel(Role::Muted)), m_summary(makeWrappingLabel(Role::Body)),
      m_criterion(makeWrappingLabel(Role::Muted)), m_entry(new ComboBox),
      m_remark(makeLineEdit("witnessRemark", tr("A remark for the record, which the supplier also reads"))),
      m_witness(makeWitnessRow(commands)), m_tabs(new QTabBar), m_views(new QStackedWidget),
      m_runs(new RunsPane(commands)), m_procedure(new ProcedurePane(addLogs)), m_suspects(new SuspectsPane),
      m_wiring(new WiringPane(commands))
{
    m_title->setObjectName("testTitle");
    m_verdict->setObjectName("testVerdict");
    m_summary->setObjectName("testSummary");
    m_criterion->setObjectName("testCriterion");
    // A long remark must not push the rest out. Its field and the record have all of it.
    m_summary->setMaximumHeight(50);
    m_tabs->setObjectName("testViews");
    m_tabs->setExpanding(false);
    m_tabs->addTab(tr("Results"));
    m_tabs->addTab(tr("How to run it"));
    m_views->addWidget(m_runs);
    m_views->addWidget(m_procedure);
    m_views->addWidget(m_wiring);
    m_views->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);

    auto* heading = new QHBoxLayout;
    heading->setSpacing(12);
    heading->addWidget(m_title);
    heading->addWidget(m_verdict, 1);
    heading->addWidget(m_tabs);
    QFrame* panel = makeFrame(Role::Panel);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(12, 8, 12, 10);
    column->setSpacing(4);
    column->addLayout(heading);
    column->addWidget(m_summary);
    column->addWidget(m_criterion);
    column->addWidget(m_witness);
    column->addSpacing(4);
    column->addWidget(m_views, 1);
    auto* all = new QVBoxLayout(this);
    all->setContentsMargins({});
    all->setSpacing(8);
    all->addWidget(panel, 1);
    all->addWidget(m_suspects);

    connect(m_tabs, &QTabBar::currentChanged, this, &TestPane::showView);
    connect(m_procedure, &ProcedurePane::copied, this,
            [&commands] { emit commands.reported(tr("Copied the commands.")); });
    connect(m_suspects, &SuspectsPane::chosenByUser, this, [this] {
        m_runs->chooseRun(m_diagnosedRun);
        m_runs->showSuspect(m_suspects->chosen(), m_diagnosedRun);
    });
}

QWidget* TestPane::makeWitnessRow(AcceptanceCommands& commands)
{
    m_entry->setObjectName("witnessEntry");
    m_entry->addItems({tr("Not recorded"), tr("Passed"), tr("Failed")});
    m_entry->setFixedWidth(110);
    m_remark->setMaxLength(kLongestRemark);
    m_remark->setAccessibleName(tr("Remark"));
    QLabel* label = makeLabel(Role::Strong, tr("Witness"));
    m_entry->setAccessibleName(label->text());
    auto* row = new QWidget;
    auto* parts = new QHBoxLayout(row);
    parts->setContentsMargins(0, 4, 0, 0);
    parts->addWidget(label);
    parts->addWidget(m_entry);
    parts->addWidget(m_remark, 1);
    const auto enter = [this, &commands] {
        const int entry = m_entry->currentIndex();
        m_remark->setModified(false);
        m_remark->setEnabled(entry != NoEntry);
        if (m_test)
            commands.witness(*m_test, entry == NoEntry ? std::nullopt : std::optional(entry == Passed),
                             m_remark->text());
    };
    connect(m_entry, &QComboBox::activated, this, enter);
    connect(m_remark, &QLineEdit::editingFinished, this, [this, enter] {
        if (m_remark->isModified())
            enter();
    });
    return row;
}

void TestPane::showEntry(const std::optional<WitnessEntry>& entry)
{
    m_entry->setCurrentIndex(!entry ? NoEntry : entry->hasPassed ? Passed : Failed);
    m_remark->setEnabled(entry.has_value());
    // Results that arrive must not take away what is being typed.
    if (!m_remark->isModified() || !entry)
        m_remark->setText(entry ? entry->remark : QString());
}

void TestPane::showView()
{
    const bool showsResults = m_hasRuns && (m_tabs->currentIndex() == Results || !m_test);
    m_views->setCurrentIndex(!showsResults ? Procedure : m_hasCables ? Cables : Results);
    m_suspects->setVisible(showsResults && m_hasSuspects);
}

void TestPane::present(const std::shared_ptr<const Assessment>& assessment,
                       const std::shared_ptr<const DrawingView>& drawing,
                       const std::shared_ptr<const std::vector<Diagnosis>>& diagnoses, std::optional<TestId> test)
{
    const PlannedTest* planned = test ? assessment->testPlan.find(*test) : nullptr;
    TestOutcome outcome;
    if (planned) {
        outcome = *std::ranges::find(assessment->tests, planned->id, &TestOutcome::test);
        const TestProcedure procedure = procedureOf(planned->id, assessment->testPlan);
        m_procedure->present(*planned, procedure);
        m_criterion->setText(tr("Passes if: %1").arg(procedure.criterion));
    }
    for (int place = 0; !planned && place < countOf(assessment->runs); ++place) {
        if (!assessment->runs[place].test)
            outcome.runs.push_back(place);
    }
    if (std::exchange(m_test, test) != test) {
        m_remark->setModified(false);
        m_tabs->setCurrentIndex(Results);
    }
    m_title->setText(planned ? titleOf(planned->id) : tr("Other runs"));
    m_verdict->setText(planned ? labelOf(outcome.verdict) : QString());
    setRole(m_verdict, roleOf(outcome.verdict));
    m_summary->setText(
        planned
            ? summaryOf(outcome, *assessment)
            : tr("These runs are not part of this design's test plan, so they do not count towards acceptance."));
    m_criterion->setVisible(planned);
    m_witness->setVisible(planned && planned->proof != Proof::Logs);
    showEntry(outcome.entry);
    m_hasCables = outcome.ground == TestOutcome::Ground::Cables;
    if (m_hasCables)
        m_wiring->present(assessment, drawing);
    m_hasRuns = m_hasCables || !outcome.runs.empty();
    m_tabs->setVisible(m_hasRuns && planned);
    m_runs->present(assessment, outcome.runs);

    std::shared_ptr<const Diagnosis> diagnosis;
    for (size_t place = 0; diagnoses && place < diagnoses->size(); ++place) {
        if ((*diagnoses)[place].test == test)
            diagnosis = {diagnoses, &(*diagnoses)[place]};
    }
    const auto isShort = [&](int place) { return assessment->runs[place].isShort; };
    m_hasSuspects = diagnoses ? diagnosis != nullptr : std::ranges::any_of(outcome.runs, isShort);
    m_diagnosedRun = diagnosis ? diagnosis->run : 0;
    m_suspects->present(diagnosis, assessment);
    m_runs->showSuspect(m_suspects->chosen(), m_diagnosedRun);
    showView();
}

} // namespace planner
