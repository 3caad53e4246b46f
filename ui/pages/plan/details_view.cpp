#include "ui/pages/plan/details_view.h"

#include "base/format.h"
#include "report/results/description.h"
#include "report/results/run_description.h"
#include "simulation/workload/transformer.h"
#include "ui/state/simulation.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>
#include <QScrollArea>

#include <cmath>

namespace planner {
namespace {

QStringList describeFabric(const Outcome& outcome)
{
    const Topology& topology = outcome.evaluation().topology();
    if (!topology.hasFabric())
        return {DetailsView::tr("This design has no fabric.")};
    const Blueprint& blueprint = topology.blueprint();
    QStringList models;
    for (const SwitchModel& model : blueprint.switchModels)
        models += model.isGeneric ? model.label()
                                  : DetailsView::tr("%1 (%2 ports)").arg(model.label(), formatCount(model.ports));
    constexpr int kMostModels = 3;
    const FabricMetrics& metrics = outcome.metrics;
    const QString atLeaves = formatRatio(metrics.oversubscription);
    return {
        DetailsView::tr("%1 at %2")
            .arg(models.mid(0, kMostModels).join(", ") + (models.size() > kMostModels ? ", …" : ""),
                 describeRates(blueprint.links)),
        DetailsView::tr("%1; %2 links")
            .arg(describeSwitches(topology.switchCounts()), formatCount(countOf(blueprint.links))),
        topology.tierCount() < 3 ? DetailsView::tr("Oversubscription as built: %1").arg(atLeaves)
                                 : DetailsView::tr("Oversubscription: %1, and %2 between pods")
                                       .arg(atLeaves, formatRatio(metrics.spineOversubscription)),
        DetailsView::tr("Bisection bandwidth as built: %1 each way").arg(formatRate(metrics.bisection)),
        DetailsView::tr("A packet crosses %1 switches on average, and %2 at most")
            .arg(formatFigures(metrics.meanSwitchesOnPath, 2), formatCount(metrics.mostSwitchesOnPath)),
        metrics.isConnected && outcome.evaluation().inService().joinedGpuCount() == topology.joinedGpuCount()
            ? DetailsView::tr("Every GPU reaches every other")
            : DetailsView::tr("Some GPUs are cut off"),
    };
}

QStringList describeService(const Evaluation& evaluation)
{
    const Serving& serving = *evaluation.serving();
    const auto both = [](const QString& pattern, Percentiles times) {
        return pattern.arg(formatDuration(times.p50), formatDuration(times.p99));
    };
    return {DetailsView::tr("%1 parameters in %2")
                .arg(formatLargeCount(parameterCount(serving.served.model)), keyOf(serving.served.precision)),
            describeDeployment(serving),
            describeCacheMemory(serving),
            DetailsView::tr("An average step works on %1 requests")
                .arg(formatFigures(serving.offered.meanBatch.decoding)),
            both(DetailsView::tr("First token: %1, p99 %2"), serving.offered.firstToken),
            both(DetailsView::tr("Per token: %1, p99 %2"), serving.offered.perToken)};
}

QStringList describeJob(const Evaluation& evaluation)
{
    const Workload workload = workloadOf(evaluation.plan.jobSpec(), evaluation.topology());
    const JobStep& step = *evaluation.step;
    return {
        DetailsView::tr("%1 parameters in %2, on %3")
            .arg(formatLargeCount(parameterCount(workload.model)), keyOf(workload.precision), workload.stack->name),
        DetailsView::tr("Each step has %1 sequences of %2 tokens")
            .arg(formatCount(workload.globalBatch), formatCount(workload.sequenceLength)),
        DetailsView::tr("How the job is divided: %1").arg(describeParallelism(step.layout.split)),
        describeSchedule(step.layout, workload),
        DetailsView::tr("Each GPU has %1 of memory, and the job uses %2")
            .arg(formatBinarySize(workload.gpu.memory), describeMemory(step.memory)),
        DetailsView::tr("%1 tokens a second").arg(formatCount(std::round(step.tokensPerSecond / 100) * 100)),
    };
}

} // namespace

DetailsView::DetailsView(const Simulation& simulation)
    : m_simulation(simulation), m_fabric(makeWrappingLabel(Role::Body)), m_job(makeWrappingLabel(Role::Body)),
      m_notes(makeWrappingLabel(Role::Body))
{
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(10, 6, 10, 4);
    grid->setHorizontalSpacing(18);
    grid->setVerticalSpacing(4);
    int column = 0;
    for (const auto& [title, text] :
         {std::pair(tr("Fabric"), m_fabric), {tr("Job"), m_job}, {tr("Notes"), m_notes}}) {
        text->setTextInteractionFlags(Qt::TextSelectableByMouse);
        grid->addWidget(makeLabel(Role::Strong, title), 0, column);
        grid->addWidget(text, 1, column);
        grid->setColumnStretch(column, column == 1 ? 4 : 3);
        ++column;
    }
    grid->setRowStretch(1, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeScrollArea(content));
    connect(&simulation, &Simulation::outcomeChanged, this, &ResultView::invalidate);
}

void DetailsView::refresh()
{
    if (!m_simulation.outcome())
        return;
    const Outcome& outcome = *m_simulation.outcome();
    const Evaluation& evaluation = outcome.evaluation();
    const QStringList notes = notesOn(evaluation)
                              << tr("The time per step leaves out failures. The cost of the work includes them, "
                                    "and they leave %1 of the time for work.")
                                     .arg(formatPercent(evaluation.reliability->goodput));
    m_fabric->setText(describeFabric(outcome).join(u'\n'));
    m_job->setText((evaluation.serving() ? describeService(evaluation) : describeJob(evaluation)).join(u'\n'));
    m_notes->setText(notes.join(u'\n'));
}

} // namespace planner
