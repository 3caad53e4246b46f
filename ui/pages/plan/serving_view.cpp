#include "ui/pages/plan/serving_view.h"

#include "base/format.h"
#include "hardware/cost/totals.h"
#include "report/charts/operation_charts.h"
#include "report/results/run_description.h"
#include "ui/widgets/actions/actions.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/charts/chart.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs/derivation_dialog.h"

#include <QGridLayout>

namespace planner {

ServingView::ServingView(Workspace& workspace, const Actions& actions)
    : StudyView(workspace), m_tokens(makeLabel(Role::Figure)), m_cost(makeLabel(Role::Figure)),
      m_verdict(makeWrappingLabel(Role::Body)), m_firstToken(new Chart(tr("First token"))),
      m_perToken(new Chart(tr("Per token")))
{
    m_tokens->setObjectName("servedTokens");
    m_cost->setObjectName("servedCost");
    m_verdict->setObjectName("servingVerdict");
    m_verdict->setFixedWidth(330);
    m_verdict->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    m_firstToken->setObjectName("firstTokenChart");
    m_perToken->setObjectName("perTokenChart");
    for (Chart* chart : {m_firstToken, m_perToken})
        chart->setToolTip(asToolTip(
            tr("How this time grows with the requests a second. The circle marks the demand that you expect.")));
    offerDerivation(*m_tokens, figure::kCapacity, workspace.simulation, actions.evidence);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 6, 0, 0);
    grid->setVerticalSpacing(1);
    grid->setHorizontalSpacing(12);
    grid->addWidget(makeLabel(Role::Caption, tr("Tokens a second at your demand")), 0, 0);
    grid->addWidget(makeLabel(Role::Caption, tr("Cost of a million tokens")), 0, 1);
    grid->addWidget(m_tokens, 1, 0);
    grid->addWidget(m_cost, 1, 1);
    grid->addWidget(m_verdict, 2, 0, 1, 2);
    grid->setRowStretch(2, 1);
    int column = 2;
    for (Chart* chart : {m_firstToken, m_perToken}) {
        grid->setColumnStretch(column, 1);
        grid->addWidget(chart, 0, column++, 3, 1);
    }
}

void ServingView::study(const std::shared_ptr<const Outcome>& outcome)
{
    const Evaluation& evaluation = outcome->evaluation();
    if (!evaluation.serving())
        return m_job.cancel();
    const Serving& serving = *evaluation.serving();
    m_tokens->setText(formatCount(evaluation.figures[figure::kThroughputAtLoad]));
    m_cost->setText(orMore(formatPrice(evaluation.figures[figure::kTokenCostAtLoad], 2),
                           evaluation.figures[figure::kMissingPrices]));
    m_verdict->setText(
        tr("%1. %2 %3")
            .arg(describeDeployment(serving), describeFabricNeed(evaluation),
                 describeTarget(evaluation).section(". ", 0, 0, QString::SectionIncludeTrailingSep)));
    m_job.start(
        [pools = serving.pools](Evaluator&, const CancelToken& cancel) {
            constexpr int kLoads = 20;
            std::vector<LoadPoint> points;
            for (int step = 0; step < kLoads; ++step) {
                cancel.throwIfCancelled();
                points.push_back(pools->at(pools->saturation() * std::max(0.1, 1.0 * step) / kLoads));
            }
            return points;
        },
        [this, own = serving.offered,
         service = evaluation.plan.job().service](const std::vector<LoadPoint>& points) {
            m_firstToken->setSpec(loadChart(points, own, &LoadPoint::firstToken, service.firstTokenTarget));
            m_perToken->setSpec(loadChart(points, own, &LoadPoint::perToken, service.perTokenTarget));
            for (Chart* chart : {m_firstToken, m_perToken})
                chart->showKey();
        });
}

} // namespace planner
