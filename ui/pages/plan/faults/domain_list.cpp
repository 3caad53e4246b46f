#include "ui/pages/plan/faults/domain_list.h"

#include "base/format.h"
#include "report/results/operation_text.h"
#include "ui/pages/plan/faults/fault_menu.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QTableWidget>

namespace planner {

DomainList::DomainList(Workspace& workspace)
    : StudyView(workspace),
      m_table(makeCompactTable(tr("Fault domains"),
                               {tr("If this fails"), tr("GPUs hit"), tr("Speed"), tr("The job")}, 0)),
      m_note(makeWrappingLabel(Role::Muted)), m_fail(makeButton("failDomain", {}))
{
    setFixedWidth(400);
    m_table->setObjectName("faultDomains");
    m_table->setWordWrap(false);
    m_note->setObjectName("domainNote");
    m_note->setIndent(4);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 2);
    column->addWidget(m_table, 1);
    column->addWidget(m_note);
    column->addWidget(m_fail, 0, Qt::AlignRight);
    connect(m_table, &QTableWidget::currentCellChanged, this, &DomainList::showChoice);
    connect(m_fail, &QPushButton::clicked, this, [this] {
        addFaults({{FaultKind::Down, m_entries[m_table->currentRow()].domain.example}}, m_workspace.document, this);
    });
    present({});
}

void DomainList::study(const std::shared_ptr<const Outcome>& outcome)
{
    present({});
    m_note->setText(tr("Simulating each failure…"));
    m_job.start(
        [outcome](Evaluator& evaluator, const CancelToken& cancel) {
            const Evaluation& evaluation = outcome->evaluation();
            std::vector<Entry> entries;
            Faults examples;
            for (const FaultDomain& domain : faultDomainsOf(evaluation, evaluator, Components::All, cancel)) {
                entries.push_back({domain, {}});
                examples.listed.push_back({FaultKind::Down, domain.example});
            }
            const Damage damage = damageOf(examples, {}, evaluation.cluster.topology);
            for (size_t i = 0; i < entries.size(); ++i)
                entries[i].struck = damage.struckParts[i];
            return entries;
        },
        [this](const std::vector<Entry>& entries) {
            present(entries);
            m_note->setText(entries.empty()
                                ? tr("There is no fabric that could fail.")
                                : tr("The worst failure comes first. Where components are wired alike, we simulate "
                                     "the failure of one of them. Choose a row to see it."));
        },
        [this](const QString& cause) { m_note->setText(cause); });
}

void DomainList::present(const std::vector<Entry>& entries)
{
    const QSignalBlocker quiet(m_table);
    m_entries = entries;
    m_table->setRowCount(0);
    for (const Entry& entry : entries) {
        const FaultDomain& domain = entry.domain;
        const QString loss = formatPercent(domain.speedLost);
        addTableRow(*m_table,
                    {describe(domain), formatCount(std::max(domain.gpusTouched, domain.gpusCutOff)),
                     loss == formatPercent(0) ? tr("same") : tr("−%1").arg(loss), describeOutcome(domain)},
                    1, 3);
        m_table->item(m_table->rowCount() - 1, 0)->setToolTip(asToolTip(describe(domain)));
    }
    m_fail->hide();
}

void DomainList::showChoice()
{
    if (m_table->currentRow() < 0)
        return;
    const auto& [domain, struck] = m_entries[m_table->currentRow()];
    const QString name = nameOf(domain.example);
    m_note->setText(
        (domain.speedLost >= 1   ? tr("Without %1, the job cannot run on what is left.").arg(name)
         : domain.gpusCutOff > 0 ? tr("Without %1, %2 GPUs are cut off, and the job starts again on the rest.")
                                       .arg(name, formatCount(domain.gpusCutOff))
         : domain.gpusTouched == 0 && domain.interrupts
             ? tr("Without %1, its plane is split. After a restart, traffic takes the other planes.").arg(name)
         : domain.gpusTouched == 0 ? tr("Without %1, traffic takes the other paths.").arg(name)
         : domain.interrupts
             ? tr("Without %1, %2 GPUs lose their link. After a restart they share the links of other GPUs in "
                  "their server.")
                   .arg(name, formatCount(domain.gpusTouched))
             : tr("Without %1, %2 GPUs lose a link, and carry on.").arg(name, formatCount(domain.gpusTouched))));
    m_fail->setText(tr("Simulate a failure of %1")
                        .arg(fontMetrics().elidedText(name, Qt::ElideRight, 280).replace(u'&', "&&")));
    m_fail->show();
    emit chosen(struck);
}

} // namespace planner
