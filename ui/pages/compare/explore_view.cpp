#include "ui/pages/compare/explore_view.h"

#include "base/format.h"
#include "report/charts/search_charts.h"
#include "report/results/figure_text.h"
#include "study/search/limits.h"
#include "ui/state/workspace.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/charts/chart.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QTableWidget>

namespace planner {

ExploreView::ExploreView(Workspace& workspace)
    : m_document(workspace.document), m_job(workspace.scheduler, Urgency::VisibleDesign),
      m_basis(makeWrappingLabel(Role::Muted)), m_budget(makeLineEdit("limitBudget", tr("such as 40M"))),
      m_power(makeLineEdit("limitPower", tr("kW"))), m_days(makeLineEdit("limitDays", tr("days"))),
      m_start(makeButton("explore", tr("Search"))), m_progress(makeProgressBar()),
      m_status(makeWrappingLabel(Role::Muted)),
      m_chart(new Chart(tr("Speed (tokens per second) by purchase price"))), m_key(makeLabel(Role::Caption)),
      m_frontier(makeCompactTable(tr("Best designs for their price"),
                                  {tr("Best for its price"), tr("Price"), tr("Tokens/s"), tr("p99")}, 0)),
      m_add(makeButton("addPoint", tr("Add to the comparison")))
{
    m_chart->setObjectName("frontierChart");
    m_frontier->setObjectName("frontier");
    m_frontier->setFixedWidth(440);
    m_key->setTextFormat(Qt::RichText);
    m_key->setIndent(6);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 8, 4, 4);
    grid->setHorizontalSpacing(10);
    grid->addWidget(makeControls(), 0, 0, 2, 1);
    grid->addWidget(m_chart, 0, 1);
    grid->addWidget(m_key, 1, 1);
    grid->addWidget(m_frontier, 0, 2);
    grid->addWidget(m_add, 1, 2, Qt::AlignRight);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(0, 1);

    const auto adoptRow = [this] { adopt(m_found.frontier[m_frontier->currentRow()]); };
    connect(m_start, &QPushButton::clicked, this,
            [this] { m_isRunning ? finish(tr("The search was stopped, so better designs may exist.")) : start(); });
    connect(m_frontier, &QTableWidget::currentCellChanged, this, &ExploreView::showChart);
    connect(m_frontier, &QTableWidget::cellActivated, this, adoptRow);
    connect(m_add, &QPushButton::clicked, this, adoptRow);
    connect(m_chart, &Chart::picked, this,
            [this](ChartPoint point) { adopt(m_plotted[point.series][point.index]); });
    connect(&m_document, &ProjectDocument::changed, this, &ExploreView::showBasis);
    showBasis();
}

QWidget* ExploreView::makeControls()
{
    auto* limits = new QFormLayout;
    limits->setVerticalSpacing(4);
    for (const auto& [label, edit] :
         {std::pair(tr("Budget"), m_budget), {tr("Power (kW)"), m_power}, {tr("Deadline (days)"), m_days}}) {
        limits->addRow(makeLabel(Role::Muted, label), edit);
        edit->setAccessibleName(label);
        connect(edit, &QLineEdit::returnPressed, this, &ExploreView::start);
    }
    auto* searched = new QGridLayout;
    searched->setVerticalSpacing(2);
    for (const QString& key : searchedKeys()) {
        QCheckBox* box = m_varied.emplace_back(new QCheckBox(designField(key).label));
        box->setObjectName("search-" + key);
        box->setChecked(true);
        const int index = countOf(m_varied) - 1;
        searched->addWidget(box, index / 2, index % 2, 1, key == searchedKeys().back() ? 2 : 1);
    }
    setRole(m_start, Role::Primary);
    m_progress->hide();
    m_status->setObjectName("exploreStatus");
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* controls = new QWidget;
    controls->setFixedWidth(212);
    auto* column = new QVBoxLayout(controls);
    column->setContentsMargins({});
    column->addWidget(m_basis);
    column->addLayout(limits);
    column->addWidget(makeLabel(Role::Strong, tr("Vary")));
    column->addLayout(searched);
    column->addWidget(m_start);
    column->addWidget(m_progress);
    column->addWidget(m_status, 1);
    return controls;
}

void ExploreView::showBasis()
{
    const Plan& plan = m_document.plan();
    m_basis->setText((plan.runsMix() ? tr("The search uses your mix of jobs and the servers of %1. Speeds are "
                                          "quick estimates of the mean over the jobs.")
                                     : tr("The search uses the job and the servers of %1."))
                         .arg(quoted(plan.design.name)));
    m_days->setEnabled(!plan.serves());
    const TypedLimits limits = typedOf(plan.need.limits, shownCurrency());
    for (const auto& [edit, text] :
         {std::pair(m_budget, limits.budget), {m_days, limits.days}, {m_power, limits.kilowatts}}) {
        if (!edit->isModified())
            edit->setText(text);
    }
    if ((m_isRunning || !m_found.candidates.empty()) &&
        (m_searched.catalog->fingerprint() != plan.catalog->fingerprint() || m_searched.need != plan.need ||
         m_opening != m_document.openings())) {
        m_found = {};
        finish(tr("The need, the prices or the project have changed. Search again."));
    }
}

void ExploreView::start()
{
    Search search{m_document.plan()};
    try {
        search.limits = parseLimits(
            {m_budget->text(), m_days->isEnabled() ? m_days->text() : QString(), m_power->text()}, shownCurrency());
    } catch (const Refusal& refusal) {
        return finish(refusal.message());
    }
    for (int index = 0; index < countOf(m_varied); ++index) {
        if (!m_varied[index]->isChecked())
            search.held += searchedKeys()[index];
    }
    m_found = {};
    m_isRunning = true;
    m_searched = search.basis;
    m_opening = m_document.openings();
    m_status->clear();
    invalidate();
    m_job.startReporting<Exploration>(
        [search](Evaluator&, const CancelToken& cancel, const auto& report) {
            return explore(search, {}, cancel, report);
        },
        [this](const Exploration& soFar) {
            m_found = soFar;
            invalidate();
        },
        [this](const Exploration& found) {
            m_found = found;
            finish(
                tr("Each design on the line is faster than every cheaper one. Click any dot to add that design."));
        },
        [this](const QString& cause) { finish(cause); });
}

void ExploreView::finish(const QString& status)
{
    m_job.cancel();
    m_isRunning = false;
    m_status->setText(status);
    invalidate();
}

void ExploreView::refresh()
{
    m_start->setText(m_isRunning ? tr("Stop") : tr("Search"));
    m_progress->setVisible(m_isRunning);
    showProgress(*m_progress, m_found.progress);
    QString key = tr("Tail latency (p99):").toHtmlEscaped();
    for (const auto& [colour, label] : frontierKey())
        key += QStringLiteral(" &nbsp;<span style='color:%1'>●</span> %2")
                   .arg(currentTheme().of(colour).name(), label.toHtmlEscaped());
    m_key->setText(m_found.candidates.empty() ? QString() : key);
    const QSignalBlocker quiet(m_frontier);
    m_frontier->setRowCount(0);
    for (const int place : m_found.frontier) {
        const Candidate& candidate = m_found.candidates[place];
        QStringList cells{candidate.plan.design.name};
        for (const FigureId figure :
             std::initializer_list<FigureId>{figure::kPrice, figure::kThroughput, figure::kTailLatency})
            cells += valueOf(specOf(figure), candidate.figures);
        addTableRow(*m_frontier, cells, 1, 3);
        m_frontier->item(m_frontier->rowCount() - 1, 0)->setToolTip(asToolTip(candidate.plan.design.name));
    }
    showChart();
}

void ExploreView::showChart()
{
    const int row = m_frontier->currentRow();
    FrontierChart chart = frontierChart(m_found, row >= 0 ? m_found.frontier[row] : -1);
    m_plotted = std::move(chart.candidates);
    m_chart->setSpec(std::move(chart.spec));
    m_chart->setReading(m_found.candidates.empty() ? (m_isRunning ? tr("searching…") : tr("press Search to start"))
                                                   : tr("%Ln design(s)", nullptr, countOf(m_found.candidates)));
    m_add->setEnabled(row >= 0);
}

void ExploreView::adopt(int candidate)
{
    try {
        Project project = m_document.project();
        const DesignId id = project.adopt(m_found.candidates[candidate].plan);
        if (!project.chosen.empty() && countOf(project.chosen) < kMostCompared &&
            std::ranges::count(project.chosen, id) == 0)
            project.chosen.push_back(id);
        m_status->setText((std::ranges::count(project.compared(), id) > 0
                               ? tr("%1 is in the comparison.")
                               : tr("%1 was added to the project, but the comparison is full. Choose above which "
                                    "designs to compare."))
                              .arg(quoted(project.design(id).name)));
        m_document.replace(tr("Add a design from the search"), project, id);
    } catch (const Refusal& refusal) {
        m_status->setText(refusal.message());
    }
}

} // namespace planner
