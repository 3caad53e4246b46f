#include "ui/pages/evidence/pair_evidence.h"

#include "report/charts/evidence_charts.h"
#include "report/results/evidence_text.h"
#include "ui/pages/evidence/case_card.h"
#include "ui/widgets/charts/chart.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>
#include <QTableWidget>

namespace planner {

PairEvidence::PairEvidence(Scheduler& scheduler)
    : m_job(scheduler, Urgency::VisibleDesign), m_chart(new Chart({})), m_card(new CaseCard),
      m_list(makeCompactTable(
          tr("Controlled experiments"),
          {tr("What was changed"), tr("Measured"), tr("Predicted"), tr("Within the measured range")}, 0)),
      m_note(makeWrappingLabel(Role::Muted))
{
    m_chart->setObjectName("pairAgreement");
    m_chart->setTitle(tr("Effect of a change on the time: predicted (vertical) and measured"));
    m_list->setObjectName("pairs");
    m_list->setWordWrap(false);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_note->setObjectName("pairNote");
    m_note->setIndent(4);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(8);
    grid->addWidget(makePanelAround(m_chart), 0, 0);
    grid->addWidget(makePanelAround(makeScrollArea(m_card)), 0, 1);
    grid->addWidget(makePanelAround(m_list), 1, 0, 1, 2);
    grid->addWidget(m_note, 2, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnMinimumWidth(1, 420);
    grid->setRowStretch(0, 3);
    grid->setRowStretch(1, 2);
    connect(m_list, &QTableWidget::currentCellChanged, this, &PairEvidence::showChoice);
    connect(
        m_chart, &Chart::picked, this, [this](ChartPoint point) { m_list->setCurrentCell(point.index, 0); },
        Qt::QueuedConnection);
}

void PairEvidence::refresh()
{
    if (!m_pairs.empty())
        return showChoice();
    m_chart->setReading(tr("simulating…"));
    m_job.start([](Evaluator&, const CancelToken& cancel) { return checkPairs(cancel); },
                [this](const std::vector<Pair>& pairs) { present(pairs); });
}

void PairEvidence::present(const std::vector<Pair>& pairs)
{
    m_pairs = pairs;
    std::ranges::stable_sort(m_pairs, {}, &Pair::isInFit);
    for (const Pair& pair : m_pairs) {
        const QString answer = pair.isInBand() ? tr("Yes") : tr("No");
        addTableRow(*m_list,
                    {pair.what, describeTimeRatio(pair.measured), describeTimeRatio(pair.predicted),
                     pair.isInFit ? tr("%1, but used for calibration").arg(answer) : answer},
                    1, 2);
    }
    m_note->setText(describePairs(m_pairs));
    showChoice();
}

void PairEvidence::showChoice()
{
    const int row = m_list->currentRow();
    m_chart->setSpec(predictedAgainstMeasuredChart(m_pairs, row));
    m_chart->setReading(tr("click a dot"));
    if (row < 0)
        m_card->explain(tr("Choose an experiment"),
                        tr("Click a dot or a row to see what was run, and who published it."));
    else
        m_card->present(m_pairs[row]);
}

} // namespace planner
