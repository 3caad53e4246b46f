#include "ui/pages/plan/week/mix_view.h"

#include "design/mix_presets.h"
#include "report/decision/lead_text.h"
#include "ui/state/workspace.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QTableWidget>

namespace planner {

MixView::MixView(Workspace& workspace)
    : StudyView(workspace), m_table(makeCompactTable(tr("The jobs of the mix"), {}, -1)),
      m_note(makeWrappingLabel(Role::Caption))
{
    m_table->setObjectName("mixJobs");
    m_table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_note->setObjectName("mixNote");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 2, 8, 4);
    column->setSpacing(2);
    column->addWidget(m_table, 1);
    column->addWidget(m_note);
}

void MixView::study(const std::shared_ptr<const Outcome>& outcome)
{
    m_job.cancel();
    fillTable(*m_table, {});
    const Plan& plan = outcome->evaluation().plan;
    if (plan.serves())
        return m_note->clear();
    m_note->setText(tr("Simulating jobs of each size…"));
    QString source =
        plan.runsMix() ? QString()
        : plan.tenants() > 1
            ? tr("Designs are now ranked on %1 equal jobs side by side, which here come and go.")
                  .arg(plan.tenants())
            : tr("Designs are now ranked on one job, which here arrives in several sizes. A cluster seldom runs "
                 "only one, so choose a mix of jobs on the left, or load what your present cluster has run.");
    for (const MixPreset& preset : mixPresets())
        source += preset.name == plan.need.mix.name ? preset.source() : QString();
    m_job.start([plan](Evaluator& evaluator,
                       const CancelToken& cancel) { return runArrivingJobs(plan, evaluator, cancel); },
                [this, source](const std::vector<MixedJob>& mix) {
                    fillTable(*m_table, tableOf(mix));
                    m_note->setText(source);
                },
                [this](const QString& cause) { m_note->setText(cause); });
}

} // namespace planner
