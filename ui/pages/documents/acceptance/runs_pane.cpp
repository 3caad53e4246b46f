#include "ui/pages/documents/acceptance/runs_pane.h"

#include "base/format.h"
#include "purchase/acceptance/diagnosis.h"
#include "report/acceptance/assessment_text.h"
#include "report/charts/acceptance_charts.h"
#include "ui/pages/documents/acceptance/acceptance_commands.h"
#include "ui/pages/documents/acceptance/verdict_look.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/charts/still_chart.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollArea>
#include <QShortcut>
#include <QTableView>

#include <set>

namespace planner {

/// A test can have a run for each of many thousand adapters, which is too many for a table of items.
class RunModel : public QAbstractTableModel {
public:
    enum Column { Log, On, Measured, Limit, Outcome, Count };

    using QAbstractTableModel::QAbstractTableModel;

    void reset(std::shared_ptr<const Assessment> assessment, std::vector<int> runs)
    {
        beginResetModel();
        m_assessment = std::move(assessment);
        m_runs = std::move(runs);
        endResetModel();
    }

    const std::vector<int>& runs() const { return m_runs; }
    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : countOf(m_runs); }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : Count; }

    QVariant headerData(int column, Qt::Orientation orientation, int role) const override
    {
        if (role == Qt::TextAlignmentRole)
            return alignmentOf(column);
        const QStringList headings{RunsPane::tr("Log"), RunsPane::tr("On"), RunsPane::tr("Measured"),
                                   RunsPane::tr("Limit"), RunsPane::tr("Verdict")};
        return role == Qt::DisplayRole && orientation == Qt::Horizontal ? headings.value(column) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const JudgedRun& judged = m_assessment->runs[m_runs[index.row()]];
        const QString& file = m_assessment->logs[judged.log].name;
        if (role == Qt::TextAlignmentRole)
            return alignmentOf(index.column());
        if (role == Qt::ForegroundRole && index.column() == Outcome)
            return colourOf(judged.verdict);
        if (role == Qt::ToolTipRole && index.column() == Log)
            return asToolTip(RunsPane::tr("%1, line %2").arg(file, formatCount(judged.run.line)));
        if (role != Qt::DisplayRole)
            return {};
        return QStringList{file, scopeText(judged), measuredText(judged), limitText(judged),
                           labelOf(judged.verdict)}
            .value(index.column());
    }

private:
    static QVariant alignmentOf(int column)
    {
        return (Qt::AlignVCenter | (column == Measured || column == Limit ? Qt::AlignRight : Qt::AlignLeft))
            .toInt();
    }

    std::shared_ptr<const Assessment> m_assessment;
    std::vector<int> m_runs;
};

namespace {

void setUpRunTable(QTableView& table)
{
    table.setObjectName("runs");
    table.setAccessibleName(RunsPane::tr("Runs"));
    table.setProperty("role", "compact");
    table.setSelectionBehavior(QAbstractItemView::SelectRows);
    table.setTabKeyNavigation(false);
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setTextElideMode(Qt::ElideMiddle);
    table.verticalHeader()->hide();
    table.verticalHeader()->setMinimumSectionSize(1);
    table.verticalHeader()->setDefaultSectionSize(21);
    QHeaderView* headings = table.horizontalHeader();
    headings->setHighlightSections(false);
    headings->setResizeContentsPrecision(40);
    headings->setSectionResizeMode(QHeaderView::ResizeToContents);
    headings->setSectionResizeMode(RunModel::Log, QHeaderView::Stretch);
}

/// On screen the hosts are named, so that the culprit can be found.
QString describeRun(const JudgedRun& judged, const Assessment& assessment)
{
    constexpr int kMostHostsNamed = 2;
    const LoggedRun& run = judged.run;
    const QString where = run.hosts.isEmpty() ? run.label
                          : run.hosts.size() <= kMostHostsNamed
                              ? run.hosts.join(RunsPane::tr(" and "))
                              : RunsPane::tr("%1 hosts").arg(formatCount(countOf(run.hosts)));
    const QString what = RunsPane::tr("%1 from line %2").arg(labelOf(run.program), formatCount(run.line));
    return RunsPane::tr("%1: %2").arg(
        where.isEmpty() ? what : RunsPane::tr("%1 (%2)").arg(what, where),
        (QStringList{reasonOf(judged, assessment)} + notesOn(judged, assessment)).join(u' '));
}

} // namespace

RunsPane::RunsPane(AcceptanceCommands& commands)
    : m_model(new RunModel(this)), m_table(new QTableView), m_reason(makeWrappingLabel(Role::Body)),
      m_test(new ComboBox), m_title(makeYieldingLabel(Role::Strong)), m_chart(new StillChart("runChart"))
{
    m_table->setModel(m_model);
    setUpRunTable(*m_table);
    m_reason->setObjectName("runReason");
    m_reason->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_test->setObjectName("logTest");
    m_title->setIndent(10);
    QLabel* testLabel = makeLabel(Role::Muted, tr("Assign log to"));
    testLabel->setBuddy(m_test);
    m_test->setAccessibleName(testLabel->text());
    QPushButton* remove = makeButton("removeLogs", tr("Remove log"));
    QScrollArea* reason = makeScrollArea(m_reason);
    reason->setFixedHeight(66);

    auto* actions = new QHBoxLayout;
    actions->addWidget(testLabel);
    actions->addWidget(m_test, 1);
    actions->addWidget(remove);
    auto* left = new QVBoxLayout;
    left->addWidget(m_table, 1);
    left->addWidget(reason);
    left->addLayout(actions);
    auto* right = new QVBoxLayout;
    right->setSpacing(2);
    right->addWidget(m_title);
    right->addWidget(m_chart, 1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addLayout(left, 1);
    row->addLayout(right, 1);

    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &RunsPane::showChosenRun);
    const auto removeChosen = [this, &commands] { commands.remove(chosenLogs()); };
    connect(remove, &QPushButton::clicked, this, removeChosen);
    connect(new QShortcut(Qt::Key_Delete, m_table, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated,
            this, removeChosen);
    connect(m_test, &QComboBox::activated, this, [this, &commands](int index) {
        commands.assign(chosenLogs(),
                        index > 0 ? std::optional(m_assessment->testPlan.tests[index - 1].id) : std::nullopt);
    });
}

void RunsPane::present(std::shared_ptr<const Assessment> assessment, const std::vector<int>& runs)
{
    const int row = runs == m_model->runs() ? std::max(0, m_table->currentIndex().row()) : 0;
    m_assessment = std::move(assessment);
    m_suspect.reset();
    m_test->clear();
    m_test->addItem(tr("The test that it shows"));
    for (const PlannedTest& test : m_assessment->testPlan.tests)
        m_test->addItem(titleOf(test.id));
    m_model->reset(m_assessment, runs);
    m_table->setCurrentIndex(m_model->index(row, 0));
}

void RunsPane::showSuspect(std::shared_ptr<const RankedSuspect> suspect, int run)
{
    m_suspect = std::move(suspect);
    m_diagnosedRun = run;
    showChosenRun();
}

void RunsPane::chooseRun(int run)
{
    const std::vector<int>& runs = m_model->runs();
    if (const auto found = std::ranges::find(runs, run); found != runs.end())
        m_table->selectionModel()->setCurrentIndex(m_model->index(static_cast<int>(found - runs.begin()), 0),
                                                   QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

std::vector<TestLog> RunsPane::chosenLogs() const
{
    QModelIndexList rows = m_table->selectionModel()->selectedRows();
    if (rows.isEmpty() && m_table->currentIndex().isValid())
        rows += m_table->currentIndex();
    std::set<int> places;
    for (const QModelIndex& row : rows)
        places.insert(m_assessment->runs[m_model->runs()[row.row()]].log);
    std::vector<TestLog> logs;
    logs.reserve(places.size());
    for (const int place : places)
        logs.push_back(m_assessment->logs[place]);
    return logs;
}

void RunsPane::showChosenRun()
{
    if (!m_table->currentIndex().isValid())
        return;
    const int run = m_model->runs()[m_table->currentIndex().row()];
    const JudgedRun& judged = m_assessment->runs[run];
    const std::optional<TestId> assigned = m_assessment->logs[judged.log].test;
    m_test->setCurrentIndex(assigned ? std::max(0, m_test->findText(titleOf(*assigned))) : 0);
    m_reason->setText(describeRun(judged, *m_assessment));
    const bool isDiagnosed = run == m_diagnosedRun || !isCollective(judged.run.program);
    const std::optional<ChartSpec> chart = runChartOf(*m_assessment, run, isDiagnosed ? m_suspect.get() : nullptr);
    m_title->setText(chart ? chart->title : tr("Nothing to plot: this run printed no result."));
    if (!chart)
        return m_chart->clear();
    m_chart->setChart(*chart);
}

} // namespace planner
