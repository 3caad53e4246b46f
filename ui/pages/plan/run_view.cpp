#include "ui/pages/plan/run_view.h"

#include "base/format.h"
#include "hardware/cost/totals.h"
#include "report/results/evidence_text.h"
#include "study/evidence/run_outlook.h"
#include "ui/state/workspace.h"
#include "ui/widgets/actions/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/design_form.h"
#include "ui/widgets/dialogs/derivation_dialog.h"

#include <QGridLayout>
#include <QScrollArea>
#include <QToolButton>

namespace planner {

RunView::RunView(Workspace& workspace, const Actions& actions)
    : m_workspace(workspace), m_nearest(makeWrappingLabel(Role::Muted))
{
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(10, 8, 10, 2);
    grid->setHorizontalSpacing(16);
    grid->setVerticalSpacing(1);
    auto* form = new DesignForm(workspace.document, {"tokens", "stack", "precision"});
    form->setFixedWidth(272);
    grid->addWidget(form, 0, 0, 3, 1, Qt::AlignTop);
    constexpr std::array<FigureId, 4> kFigures{figure::kRunTime, figure::kRunCost, figure::kStep,
                                               figure::kPerfectSaving};
    const std::array names{"runTime", "runCost", "utilization", "perfectFabric"};
    for (int index = 0; index < countOf(m_tiles); ++index) {
        const Tile& tile = m_tiles.at(index) = {makeYieldingLabel(Role::Strong), makeLabel(Role::Figure),
                                                makeWrappingLabel(Role::Caption)};
        tile.value->setObjectName(names.at(index));
        tile.detail->setObjectName(QString(names.at(index)) + "Detail");
        offerDerivation(*tile.value, kFigures.at(index), workspace.simulation, actions.evidence);
        grid->addWidget(tile.caption, 0, index + 1);
        grid->addWidget(tile.value, 1, index + 1);
        grid->addWidget(tile.detail, 2, index + 1);
        grid->setColumnStretch(index + 1, 1);
    }
    m_nearest->setObjectName("nearestRun");
    m_nearest->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    QToolButton* evidence = makeToolButton(actions.evidence, tr("Evidence…"));
    setRole(evidence, Role::Link);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_nearest, 1);
    footer->addWidget(evidence);
    grid->setRowStretch(3, 1);
    grid->addLayout(footer, 4, 0, 1, 5);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeScrollArea(content));
    connect(&workspace.simulation, &Simulation::outcomeChanged, this, &ResultView::invalidate);
    // The choices stay usable while the design is refused, since one of them may be the cause.
    connect(&workspace.simulation, &Simulation::stateChanged, this, [this, content, form] {
        for (QLabel* label : content->findChildren<QLabel*>())
            label->setEnabled(form->isAncestorOf(label) || m_workspace.simulation.refusal().isEmpty());
    });
}

void RunView::Tile::show(const QString& title, const QString& figure, const QString& note) const
{
    caption->setText(title);
    value->setText(figure);
    detail->setText(note);
}

void RunView::refresh()
{
    const std::shared_ptr<const Outcome>& outcome = m_workspace.simulation.outcome();
    if (!outcome || outcome->evaluation().serving())
        return;
    const Evaluation& evaluation = outcome->evaluation();
    const Figures figures = evaluation.figures;
    const ErrorRange& errorRange = outcome->errorRange;
    const RunOutlook outlook(evaluation);
    const int gpus = evaluation.gpusAtWork() / evaluation.plan.tenants();
    m_tiles[0].show(tr("One training run on %1 GPUs takes").arg(formatCount(gpus)),
                    formatLongDuration(figures[figure::kRunTime]),
                    tr("It likely takes %1. Failures and checkpoints take %2 of that time.")
                        .arg(describeRunTimes(outlook), formatPercent(1 - figures[figure::kGoodput])));
    m_tiles[1].show(tr("Cost of one training run"),
                    orMore(formatMoney(figures[figure::kRunCost]), figures[figure::kMissingPrices]),
                    tr("It likely costs %1, since owning a GPU costs %2 an hour.")
                        .arg(describeRunCosts(outlook, figures),
                             orMore(formatPrice(evaluation.cluster.ownership.perGpuHour(), 2),
                                    figures[figure::kMissingPrices])));
    m_tiles[2].show(
        tr("“GPU utilization”"), formatPercent(figures[figure::kUtilization]),
        tr("Monitoring tools show this figure, which counts waiting as work. The useful share (MFU) is %1.")
            .arg(formatPercent(figures[figure::kMfu])));
    const double saving = figures[figure::kPerfectSaving];
    m_tiles[3].show(tr("A perfect network would save"), formatPercent(saving),
                    !evaluation.topology().hasFabric() ? tr("These GPUs need no fabric.")
                    : figures[figure::kMissingPrices] > 0
                        ? tr("What that is worth depends on the missing prices.")
                        : tr("So a perfect network would be worth at most %1 more over the term.")
                              .arg(formatMoney(figures[figure::kOwnership] * saving)));
    m_nearest->setText(describeNearest(errorRange));
    for (const Tile& tile : {m_tiles[0], m_tiles[1]})
        tile.detail->setToolTip(asToolTip(describeRange(errorRange)));
}

} // namespace planner
