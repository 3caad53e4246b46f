#include "ui/pages/evidence/serving_evidence.h"

#include "base/format.h"
#include "report/charts/evidence_charts.h"
#include "report/results/evidence_text.h"
#include "ui/pages/evidence/case_card.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/charts/chart.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>
#include <QScrollArea>
#include <QTableWidget>

namespace planner {

ServingEvidence::ServingEvidence(Scheduler& scheduler)
    : m_job(scheduler, Urgency::VisibleDesign), m_chart(new Chart({})), m_card(new CaseCard),
      m_list(makeCompactTable(tr("Inference runs"),
                              {tr("Case"), tr("Source"), tr("Measured"), tr("Predicted"), tr("The prediction is")},
                              0)),
      m_summary(makeCompactTable(tr("Errors for inference"),
                                 {tr("Size of the error"), tr("Cases"), tr("Median"), tr("9 in 10"), tr("Bias")},
                                 0))
{
    m_chart->setObjectName("servingAgreement");
    m_list->setObjectName("servingCases");
    m_list->setWordWrap(false);
    m_summary->setObjectName("servingErrors");
    m_summary->setToolTip(asToolTip(tr("Choose a row to see its cases. The bias shows which way the predictions "
                                       "lean. Below zero, they are too fast.")));
    QLabel* note = makeWrappingLabel(
        Role::Muted, tr("These runs were not used to calibrate the planner. It assumes well-tuned software, so "
                        "older or untuned software is slower than predicted. The runs do not test the 99th "
                        "percentile, pipelines, sending the cache between GPUs, or congestion."));
    note->setIndent(4);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(8);
    grid->addWidget(makePanelAround(m_chart), 0, 0);
    grid->addWidget(makePanelAround(makeScrollArea(m_card)), 0, 1);
    grid->addWidget(makePanelAround(m_list), 1, 0);
    grid->addWidget(makePanelAround(m_summary), 1, 1);
    grid->addWidget(note, 2, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnMinimumWidth(1, 420);
    grid->setRowStretch(0, 3);
    grid->setRowStretch(1, 2);
    for (QTableWidget* table : {m_list, m_summary})
        table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(m_summary, &QTableWidget::currentCellChanged, this, &ServingEvidence::list);
    connect(m_list, &QTableWidget::currentCellChanged, this, &ServingEvidence::showChoice);
    connect(
        m_chart, &Chart::picked, this, [this](ChartPoint point) { m_list->setCurrentCell(point.index, 0); },
        Qt::QueuedConnection);
}

void ServingEvidence::refresh()
{
    if (!m_all.empty())
        return showChoice();
    m_chart->setReading(tr("simulating…"));
    m_job.start([](Evaluator&, const CancelToken&) { return servingChecks(); },
                [this](const std::vector<ServingCheck>& all) { present(all); });
}

void ServingEvidence::present(const std::vector<ServingCheck>& all)
{
    m_all = all;
    for (const ServingMeasure measure : kServingMeasures) {
        const std::vector<double> errors = servingErrors(measure);
        const ErrorSummary summary = summarize(errors);
        addTableRow(*m_summary,
                    {labelOf(measure), formatCount(summary.count), formatPercent(summary.median, 0),
                     formatPercent(summary.p90, 0), formatPercent(percentileOf(errors, 0.5), 0)},
                    1, 4);
    }
    m_summary->setCurrentCell(0, 0);
}

void ServingEvidence::list()
{
    const ServingMeasure measure = kServingMeasures.at(std::max(0, m_summary->currentRow()));
    {
        const QSignalBlocker quiet(m_list);
        m_list->setRowCount(0);
        m_listed.clear();
        std::ranges::copy_if(m_all, std::back_inserter(m_listed),
                             [&](const ServingCheck& check) { return check.measure == measure; });
        for (const ServingCheck& check : m_listed)
            addTableRow(*m_list,
                        {describeRun(*check.run), check.run->source, formatMeasured(measure, check.measured),
                         formatMeasured(measure, check.predicted), describeError(check.error())},
                        2, 4);
    }
    m_chart->setTitle(tr("%1: predicted (vertical) and measured")
                          .arg(measure == ServingMeasure::Throughput ? tr("Throughput, shown as time per token")
                                                                     : labelOf(measure)));
    showChoice();
}

void ServingEvidence::showChoice()
{
    const int row = m_list->currentRow();
    m_chart->setSpec(predictedAgainstMeasuredChart(m_listed, row));
    m_chart->setReading(tr("click a dot"));
    if (row < 0)
        m_card->explain(tr("Choose a case"), tr("Click a dot or a row to see what was run, and who published it. "
                                                "The table below switches between the three measures."));
    else
        m_card->present(m_listed[row]);
}

} // namespace planner
