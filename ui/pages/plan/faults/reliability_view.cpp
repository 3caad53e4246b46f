#include "ui/pages/plan/faults/reliability_view.h"

#include "base/format.h"
#include "report/charts/operation_charts.h"
#include "report/results/run_description.h"
#include "simulation/reliability/conditions.h"
#include "study/evidence/run_outlook.h"
#include "ui/widgets/actions/actions.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/charts/chart.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs/derivation_dialog.h"

#include <QBoxLayout>

namespace planner {

ReliabilityView::ReliabilityView(Workspace& workspace, const Actions& actions)
    : StudyView(workspace), m_goodput(makeLabel(Role::Figure)), m_summary(makeWrappingLabel(Role::Caption)),
      m_losses(new Chart(tr("Where time is lost"))), m_runTimes(new Chart(tr("Run time"))),
      m_intervals(new Chart(tr("Checkpoints")))
{
    m_goodput->setObjectName("goodput");
    m_summary->setObjectName("enduranceSummary");
    m_summary->setFixedWidth(196);
    m_summary->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    m_losses->setObjectName("lossChart");
    m_runTimes->setObjectName("runTimeChart");
    m_intervals->setObjectName("intervalChart");
    m_runTimes->setToolTip(asToolTip(tr("The chance that a training run is finished within each length of time. It "
                                        "allows for errors in the simulation and for random failures.")));
    offerDerivation(*m_goodput, figure::kGoodput, workspace.simulation, actions.evidence);
    auto* words = new QVBoxLayout;
    words->setSpacing(1);
    words->addWidget(makeLabel(Role::Strong, tr("Time left for work (goodput)")));
    words->addWidget(m_goodput);
    words->addWidget(m_summary, 1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 8, 0, 0);
    row->addLayout(words);
    row->addWidget(m_losses, 9);
    row->addWidget(m_runTimes, 6);
    row->addWidget(m_intervals, 6);
}

void ReliabilityView::study(const std::shared_ptr<const Outcome>& outcome)
{
    const Evaluation& evaluation = outcome->evaluation();
    const Reliability& reliability = *evaluation.reliability;
    m_goodput->setText(formatPercent(reliability.goodput));
    m_summary->setText(tr("Expect an interruption %1. The network causes %2 of them.\nThe lost time costs %3 over "
                          "the term, of which the network causes %4.\nSlow links and repair times are estimates.")
                           .arg(describeInterruptions(evaluation.figures[figure::kInterruptions]),
                                formatPercent(reliability.networkShareOfInterruptions(), 0),
                                formatCostOfLoss(evaluation), formatPercent(reliability.networkShareOfLoss(), 0)));
    m_losses->setSpec(lossChart(reliability));
    for (Chart* chart : {m_runTimes, m_intervals})
        chart->setVisible(!evaluation.serving());
    if (evaluation.serving())
        return m_job.cancel();
    const RunOutlook outlook(evaluation);
    m_runTimes->setSpec(runTimeChart(outlook));
    m_runTimes->setReading(tr("9 in 10 within %1").arg(formatLongDuration(outlook.high())));
    const Duration step = evaluation.step->duration();
    m_intervals->setReading(
        tr("best: every %1").arg(formatLongDuration(bestInterval(evaluation.conditions, step))));
    m_intervals->setToolTip(asToolTip(
        tr("How the time left for work depends on the time between checkpoints. The circle marks this design: %1")
            .arg(describeCheckpoints(evaluation))));
    m_job.start([conditions = evaluation.conditions, step, seed = evaluation.plan.design.seed](
                    Evaluator&, const CancelToken&) { return goodputByInterval(conditions, step, seed); },
                [this, own = std::pair(evaluation.conditions.interval, reliability.goodput)](
                    const std::vector<std::pair<Duration, double>>& points) {
                    m_intervals->setSpec(intervalChart(points, own));
                });
}

} // namespace planner
