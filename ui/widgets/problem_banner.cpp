#include "ui/widgets/problem_banner.h"

#include "base/format.h"
#include "report/results/description.h"
#include "report/results/hotspot_text.h"
#include "report/results/run_description.h"
#include "ui/state/workspace.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QPushButton>

namespace planner {
namespace {

struct Alert {
    QString headline;
    QString cause;
    std::optional<Fix> fix;
};

std::optional<Alert> alertOn(const Evaluation& evaluation)
{
    const Plan& plan = evaluation.plan;
    const Serving* serving = evaluation.serving();
    const int cutOff = evaluation.topology().joinedGpuCount() - evaluation.inService().joinedGpuCount();
    if (cutOff > 0 && (!serving || serving->usesFabric())) {
        return Alert{ProblemBanner::tr("GPUs cut off"),
                     ProblemBanner::tr("The faults cut %1 of the %2 GPUs off from the rest. The figures are for "
                                       "the job on the remaining GPUs.")
                         .arg(formatCount(cutOff), formatCount(evaluation.topology().gpuCount())),
                     fixesFor(HotspotCause::Fault, plan).front()};
    }
    if (serving && serving->capacity == 0)
        return Alert{ProblemBanner::tr("Target not met"), describeTarget(evaluation), {}};
    if (const std::optional<Fix> fix = fixForOverload(evaluation))
        return Alert{ProblemBanner::tr("Overloaded"), describeTarget(evaluation), fix};
    if (const std::optional<Fix> fix = fixForSmallBatch(evaluation))
        return Alert{ProblemBanner::tr("Batch size too small"), describeSmallBatch(plan), fix};
    return std::nullopt;
}

} // namespace

ProblemBanner::ProblemBanner(Workspace& workspace, QAction* undo)
    : m_workspace(workspace), m_headline(makeLabel(Role::Worse)), m_cause(makeWrappingLabel(Role::Body)),
      m_undo(makeButton(undo, tr("Undo"))), m_remedy(new QPushButton)
{
    setRole(this, Role::Alert);
    m_cause->setObjectName("problem");
    m_cause->setAlignment(Qt::AlignVCenter);
    m_remedy->setObjectName("remedy");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 4, 6, 4);
    row->setSpacing(10);
    row->addWidget(m_headline);
    row->addWidget(m_cause, 1);
    row->addWidget(m_undo);
    row->addWidget(m_remedy);
    hide();
    connect(&workspace.simulation, &Simulation::stateChanged, this, &ProblemBanner::refresh);
    connect(&workspace.editor, &Editor::changed, this, &ProblemBanner::refresh);
    connect(m_remedy, &QPushButton::clicked, this, [this] { m_workspace.document.apply(m_fix); });
}

void ProblemBanner::refresh()
{
    const Simulation& simulation = m_workspace.simulation;
    setEnabled(!simulation.isBusy());
    // It would push the canvas about under the pointer, and the checks say the same.
    if (m_workspace.editor.isActive())
        return hide();
    if (simulation.isBusy())
        return;
    const bool isRefused = !simulation.refusal().isEmpty();
    const std::optional<Alert> alert = isRefused ? std::nullopt : alertOn(simulation.outcome()->evaluation());
    setVisible(isRefused || alert);
    m_undo->setVisible(isRefused);
    m_remedy->setVisible(alert && alert->fix);
    m_headline->setText(alert                                            ? alert->headline
                        : m_workspace.document.plan().hardware().drawing ? tr("Not simulated")
                                                                         : tr("Not possible"));
    m_cause->setText(alert ? alert->cause : simulation.refusal());
    if (alert && alert->fix) {
        m_fix = *alert->fix;
        m_remedy->setText(labelOf(m_fix));
    }
}

} // namespace planner
