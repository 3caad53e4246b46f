#include "ui/pages/plan/week/neighbour_view.h"

#include "base/format.h"
#include "report/results/operation_text.h"
#include "report/results/run_description.h"
#include "study/isolation.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QTableWidget>

namespace planner {

NeighbourView::NeighbourView(Workspace& workspace)
    : StudyView(workspace),
      m_tenants(makeCompactTable(tr("Jobs"),
                                 {tr("Job"), tr("Step time alone"), tr("With other jobs"), tr("Slowdown")}, 0)),
      m_isolation(makeCompactTable(tr("Isolation"),
                                   {tr("Next to a job that floods the network"), tr("Slowdown"), tr("p99")}, 0)),
      m_note(makeWrappingLabel(Role::Caption))
{
    m_tenants->setObjectName("tenantTable");
    m_isolation->setObjectName("isolation");
    m_note->setObjectName("isolationNote");
    m_note->setIndent(4);
    for (QTableWidget* table : {m_tenants, m_isolation})
        table->setWordWrap(false);
    m_tenants->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_isolation->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 2, 8, 4);
    grid->setVerticalSpacing(2);
    grid->addWidget(m_tenants, 0, 0);
    grid->addWidget(m_isolation, 0, 1);
    grid->addWidget(m_note, 1, 0, 1, 2);
    grid->setRowStretch(0, 1);
    grid->setColumnStretch(0, 4);
    grid->setColumnStretch(1, 5);
}

void NeighbourView::showTenants(const Evaluation& evaluation)
{
    const std::vector<Tenant>& tenants = evaluation.run->tenants;
    for (int job = 0; job < countOf(tenants); ++job) {
        const Tenant& tenant = tenants[job];
        addTableRow(*m_tenants,
                    {tr("Job %1").arg(job + 1), formatDuration(tenant.alone),
                     formatDuration(tenant.step.duration()), formatSlowdown(tenant.slowdown())},
                    1, 3);
        if (tenants.size() > 1)
            m_tenants->item(job, 0)->setData(Qt::DecorationRole, currentTheme().tenantColour(job));
    }
    if (const double slowdown = evaluation.run->checkpointSlowdown;
        evaluation.plan.hardware().sideNetworks.storage == Separation::Shared)
        addTableRow(*m_tenants,
                    {tr("Checkpoint"), formatDuration(tenants.front().alone),
                     formatDuration(tenants.front().alone * slowdown), formatSlowdown(slowdown)},
                    1, 3);
}

void NeighbourView::study(const std::shared_ptr<const Outcome>& outcome)
{
    m_job.cancel();
    m_tenants->setRowCount(0);
    m_isolation->setRowCount(0);
    if (outcome->evaluation().serving())
        return m_note->setText(tr("Only training jobs share a cluster, and this design is for inference."));
    showTenants(outcome->evaluation());
    m_note->setText(tr("Simulating a job that floods the network…"));
    m_job.start(
        [outcome](Evaluator& evaluator, const CancelToken& cancel) {
            return isolationOf(outcome->evaluation().plan, evaluator, cancel);
        },
        [this](const std::vector<Isolation>& all) {
            for (const Isolation& one : all) {
                addTableRow(*m_isolation,
                            {tr("%1 (%2)").arg(nameOf(one), describeMechanism(one)), formatSlowdown(one.slowdown),
                             formatDuration(one.latencyP99)},
                            1, 2);
            }
            m_note->setText(tr("The other job sends without a break, with %1 GPUs sending to each port. Without "
                               "congestion control, the congestion spreads to links that other jobs use.")
                                .arg(kNoisySenders));
        },
        [this](const QString& cause) { m_note->setText(tr("There is no room for a second job. %1").arg(cause)); });
}

} // namespace planner
