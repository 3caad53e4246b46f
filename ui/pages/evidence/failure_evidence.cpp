#include "ui/pages/evidence/failure_evidence.h"

#include "base/format.h"
#include "report/results/attribute_labels.h"
#include "simulation/reliability/conditions.h"
#include "study/evidence/failure_record.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QTableWidget>

namespace planner {

FailureEvidence::FailureEvidence(Workspace& workspace)
    : m_document(workspace.document), m_job(workspace.scheduler, Urgency::VisibleDesign),
      m_record(makeCompactTable(tr("Failures while training Llama 3"),
                                {tr("Llama 3: interruptions in 54 days on 16,384 GPUs"), tr("Published"),
                                 tr("Predicted"), tr("The rate comes from")},
                                0)),
      m_rates(makeCompactTable(tr("Failure rates"),
                               {tr("In the catalogue"), tr("Figure"), tr("Basis"), tr("Source")}, 3)),
      m_note(makeWrappingLabel(Role::Muted))
{
    m_record->setObjectName("failureRecord");
    m_record->setFixedHeight(8 * 21 + 32);
    m_rates->setObjectName("failureRates");
    m_rates->setWordWrap(false);
    m_note->setIndent(4);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(makePanelAround(m_record));
    column->addWidget(makePanelAround(m_rates), 1);
    column->addWidget(m_note);
    connect(&workspace.document, &ProjectDocument::changed, this, &ResultView::invalidate);
}

void FailureEvidence::refresh()
{
    if (std::exchange(m_catalog, m_document.project().catalog) == m_document.project().catalog)
        return;
    m_record->setRowCount(0);
    m_rates->setRowCount(0);
    for (const Fact& fact : m_catalog->facts()) {
        if (fact.part != kFailureRates && fact.part != kRecovery)
            continue;
        addTableRow(*m_rates,
                    {labelOfAttribute(fact.attribute), fact.value + u' ' + fact.unit,
                     labelOf(fact.provenance.basis), fact.provenance.source},
                    -1, -1);
        m_rates->item(m_rates->rowCount() - 1, 3)->setToolTip(asToolTip(fact.provenance.source));
    }
    m_note->setText(tr("Simulating a cluster like it…"));
    m_job.start(
        [catalog = m_catalog](Evaluator& evaluator, const CancelToken& cancel) {
            return checkFailureRecord(catalog, evaluator, cancel);
        },
        [this](const FailureRecord& record) {
            for (const RecordLine& line : record.lines) {
                const QString origin = &line == &record.lines.back() ? QString()
                                       : line.isByConstruction       ? tr("this same record")
                                                               : tr("other sources, applied to the parts list");
                addTableRow(*m_record,
                            {line.name, formatCount(line.published), formatCount(line.predicted), origin}, 1, 2);
            }
            addTableRow(*m_record,
                        {tr("Share caused by the network"),
                         formatPercent(record.publishedNetworkShare),
                         formatPercent(record.networkShare),
                         {}},
                        1, 2);
            addTableRow(*m_record,
                        {tr("Time left for work"), tr("over 90%"), formatPercent(record.goodput),
                         tr("estimated and unconfirmed times")},
                        1, 2);
            m_note->setText(tr("Meta published this record at %1. Only the row for switches, cables and optics "
                               "tests the planner, because the other rates were taken from this record. You can "
                               "change any rate under Cost > Catalogue.")
                                .arg(kFailureRecordAddress));
        },
        [this](const QString& cause) { m_note->setText(cause); });
}

} // namespace planner
