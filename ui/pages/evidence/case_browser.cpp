#include "ui/pages/evidence/case_browser.h"

#include "base/format.h"
#include "report/charts/evidence_charts.h"
#include "report/results/evidence_text.h"
#include "study/evidence/published.h"
#include "ui/pages/evidence/case_card.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/charts/chart.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>
#include <QScrollArea>
#include <QTableWidget>

namespace planner {

CaseBrowser::CaseBrowser()
    : m_agreement(new Chart(tr("Predicted (vertical) and measured (horizontal)"))),
      m_errors(new Chart(tr("Error"))), m_card(new CaseCard),
      m_list(makeCompactTable(
          tr("Cases"), {tr("Case"), tr("Source"), tr("Measured"), tr("Predicted"), tr("The prediction is")}, 0)),
      m_summary(
          makeCompactTable(tr("Errors"), {tr("Size of the error"), tr("Cases"), tr("Median"), tr("9 in 10")}, 0))
{
    m_agreement->setObjectName("agreement");
    m_errors->setObjectName("errors");
    m_list->setObjectName("cases");
    m_summary->setObjectName("errorSummary");
    m_summary->setSelectionMode(QAbstractItemView::NoSelection);
    m_summary->setFocusPolicy(Qt::TabFocus);
    m_summary->setToolTip(asToolTip(
        tr("Half of the cases have an error below the median. Nine in ten have an error below the last figure.")));

    auto* charts = new QWidget;
    auto* row = new QHBoxLayout(charts);
    row->setContentsMargins({});
    row->addWidget(m_agreement, 1);
    row->addWidget(m_errors, 1);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(8);
    grid->addWidget(makePanelAround(charts), 0, 0);
    grid->addWidget(makePanelAround(makeScrollArea(m_card)), 0, 1);
    grid->addWidget(makePanelAround(m_list), 1, 0);
    grid->addWidget(makePanelAround(m_summary), 1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnMinimumWidth(1, 420);
    grid->setRowStretch(0, 2);
    grid->setRowStretch(1, 1);
    for (QTableWidget* table : {m_list, m_summary})
        table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    connect(m_list, &QTableWidget::currentCellChanged, this, &CaseBrowser::showChoice);
    // Queued, since choosing draws the chart anew.
    for (Chart* chart : {m_agreement, m_errors})
        connect(
            chart, &Chart::picked, this, [this](ChartPoint point) { m_list->setCurrentCell(point.index, 0); },
            Qt::QueuedConnection);
}

void CaseBrowser::setExplanation(const QString& title, const QString& text)
{
    m_explanation = {title, text};
}

void CaseBrowser::setCases(std::vector<Checked> checks, std::vector<const Case*> faulty)
{
    const int current = m_list->currentRow();
    const Case* chosen = current >= 0 && current < countOf(m_checks) ? m_checks[current].row : nullptr;
    const auto isMeasured = [](const Checked& checked) { return checked.row->measured.has_value(); };
    m_measured = static_cast<int>(std::stable_partition(checks.begin(), checks.end(), isMeasured) - checks.begin());
    m_checks = std::move(checks);
    m_faulty = std::move(faulty);
    {
        const QSignalBlocker quiet(m_list);
        m_list->setRowCount(0);
        for (const Checked& checked : m_checks) {
            const Case& row = *checked.row;
            addTableRow(*m_list,
                        {describeCase(row), row.source.isEmpty() ? row.id : row.source,
                         row.measured ? formatDuration(*row.measured) : QString(),
                         formatDuration(checked.predicted),
                         row.measured ? describeError(checked.error()) : QString()},
                        2, 4);
        }
        for (const Case* row : m_faulty)
            addTableRow(*m_list, {row->fault, row->id, {}, {}, tr("Not predicted")}, 2, 4);
    }
    m_summary->setRowCount(0);
    for (const CaseGroup group : kCaseGroups) {
        if (const ErrorSummary summary = summarize(errorsIn(m_checks, group)); summary.count > 0)
            addTableRow(*m_summary,
                        {labelOf(group), formatCount(summary.count), formatPercent(summary.median),
                         formatPercent(summary.p90)},
                        1, 3);
    }
    choose(chosen);
}

void CaseBrowser::choose(const Case* row)
{
    const auto found = std::ranges::find(m_checks, row, &Checked::row);
    {
        const QSignalBlocker quiet(m_list);
        m_list->setCurrentCell(found == m_checks.end() ? -1 : static_cast<int>(found - m_checks.begin()), 0);
    }
    invalidate();
}

void CaseBrowser::refresh()
{
    m_list->scrollToItem(m_list->currentItem(), QAbstractItemView::PositionAtCenter);
    showChoice();
}

void CaseBrowser::showChoice()
{
    const int row = m_list->currentRow();
    const std::vector measured(m_checks.begin(), m_checks.begin() + m_measured);
    const int marked = row < m_measured ? row : -1;
    m_agreement->setSpec(predictedAgainstMeasuredChart(measured, marked));
    m_errors->setSpec(errorChart(measured, marked));
    m_agreement->setReading(measured.empty() ? QString() : tr("click a dot"));
    m_errors->setReading(measured.empty() ? QString()
                         : measured.front().row->kind == CaseKind::TrainingRun
                             ? tr("by number of GPUs; above zero, the prediction is too slow")
                             : tr("by message size; above zero, the prediction is too slow"));
    if (row < 0)
        m_card->explain(m_explanation.first, m_explanation.second);
    else if (row < countOf(m_checks))
        m_card->present(m_checks[row]);
    else
        m_card->explain(tr("This row cannot be predicted"), m_faulty[row - m_checks.size()]->fault);
}

} // namespace planner
