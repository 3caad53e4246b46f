#include "ui/widgets/charts/step_charts.h"

#include "base/format.h"
#include "hardware/cost/totals.h"
#include "report/charts/result_charts.h"
#include "ui/state/workspace.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/charts/chart.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>

namespace planner {
namespace {

QHBoxLayout* layOutInRow(QWidget* parent, std::initializer_list<Chart*> charts)
{
    auto* row = new QHBoxLayout(parent);
    row->setContentsMargins(4, 6, 0, 0);
    for (Chart* chart : charts)
        row->addWidget(chart, 3);
    return row;
}

} // namespace

LiveCharts::LiveCharts(Workspace& workspace)
    : m_workspace(workspace), m_latency(new Chart(tr("Tail latency right now"))),
      m_waiting(new Chart(tr("GPUs idle right now"))), m_mfu(new Chart(tr("Useful compute so far"))),
      m_cost(new Chart(tr("Step's cost so far")))
{
    layOutInRow(this, {m_latency, m_waiting, m_mfu, m_cost});
    m_latency->setToolTip(
        asToolTip(tr("The tail latency of the packets under way at each moment. The headline figure is over all "
                     "packets of the step, so a short peak need not show in it.")));
    m_waiting->setToolTip(
        asToolTip(tr("The share of GPUs that are idle at each moment, because they wait for the network or for "
                     "each other. Over the whole step, the wait for the network alone is much smaller.")));
    m_cost->setToolTip(asToolTip(tr("What this step has cost so far, as its share of the purchase price over the "
                                    "term. The lower line is the part that is spent waiting.")));
    connect(&workspace.simulation, &Simulation::outcomeChanged, this, &ResultView::invalidate);
    connect(&workspace.playback, &Playback::moved, this, &LiveCharts::followPlayhead);
}

void LiveCharts::refresh()
{
    const std::shared_ptr<const Outcome>& outcome = m_workspace.simulation.outcome();
    if (!outcome)
        return;
    m_latency->setSpec(tailLatencyChart(outcome->recording));
    m_waiting->setSpec(waitingChart(outcome->recording));
    m_mfu->setSpec(mfuSoFarChart(outcome->recording));
    m_mfu->setVisible(!outcome->evaluation().serving());
    m_cost->setSpec(costSoFarChart(outcome->recording));
    followPlayhead();
}

void LiveCharts::followPlayhead()
{
    const Recording* recording = m_workspace.playback.recording();
    if (!recording)
        return;
    const Moment moment = m_workspace.playback.moment();
    const Duration now = recording->timeAt(moment);
    for (Chart* chart : {m_latency, m_waiting, m_mfu, m_cost})
        chart->setPlayhead(inSeconds(now));

    const Frame* frame = recording->frameAt(moment);
    const auto costOf = [&](Duration time) {
        const Money cost = recording->evaluation.cluster.ownership.writtenOffIn(time);
        return orMore(formatPrice(cost, recording->evaluation.serving() ? 5 : 2),
                      recording->evaluation.cluster.bill.missingPrices());
    };
    m_latency->setReading(frame ? formatDuration(frame->latencyP99) : tr("no packets"));
    m_waiting->setReading(formatPercent(recording->segments[moment.segment].waiting, 0));
    m_mfu->setReading(formatPercent(recording->mfuUntil(now)));
    m_cost->setReading(tr("%1 (waiting: %2)").arg(costOf(now), costOf(recording->waitedUntil(now))));
}

BreakdownCharts::BreakdownCharts(Workspace& workspace)
    : m_workspace(workspace), m_step(new Chart(tr("Where the step's time goes"))),
      m_cost(new Chart(tr("Cost by part"))), m_latency(new Chart(tr("Packets that arrive within each time")))
{
    // Qt Charts gives labels at most two fifths of a chart, and the step has the longest.
    layOutInRow(this, {m_step, m_cost, m_latency})->setStretchFactor(m_step, 4);
    connect(&workspace.simulation, &Simulation::outcomeChanged, this, &ResultView::invalidate);
}

void BreakdownCharts::refresh()
{
    if (!m_workspace.simulation.outcome())
        return;
    const Evaluation& evaluation = m_workspace.simulation.outcome()->evaluation();
    const Figures figures = evaluation.figures;
    m_step->setSpec(stepBreakdownChart(evaluation.step->schedule.breakdown, evaluation.plan.server().gpu.platform));
    m_step->setReading(tr("fabric: %1").arg(formatPercent(figures[figure::kFabricWait] / figures[figure::kStep])));
    m_cost->setSpec(costByPartChart(evaluation.cluster.bill));
    m_cost->setReading(
        evaluation.plan.isRented()
            ? tr("all in the rent")
            : tr("network: %1").arg(formatPercent(figures[figure::kNetworkPrice] / figures[figure::kPrice])));
    m_latency->setSpec(latencyDistributionChart(evaluation.step->latency));
    m_latency->setReading(evaluation.step->latency.isEmpty()
                              ? tr("no packets")
                              : tr("p99: %1").arg(formatDuration(figures[figure::kTailLatency])));
}

} // namespace planner
