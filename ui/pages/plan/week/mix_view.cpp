#include "ui/pages/plan/week/mix_view.h"

#include "design/mix_presets.h"
#include "report/decision/worst_case_text.h"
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
    QString source = plan.runsMix() ? QString()
                     : plan.tenants() > 1
                         ? tr("The designs are currently ranked on %1 equal jobs that run side by side. This view "
                              "shows such jobs coming and going.")
                               .arg(plan.tenants())
                         : tr("The designs are currently ranked on one job, which this view runs in several sizes. "
                              "Most clusters run many different jobs. Choose a mix of jobs on the left, or load "
                              "the history of your present cluster.");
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
