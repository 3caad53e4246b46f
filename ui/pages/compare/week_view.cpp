#include "ui/pages/compare/week_view.h"

#include "ui/state/workspace.h"
#include "ui/widgets/actions/actions.h"
#include "ui/widgets/canvas/legend.h"
#include "ui/widgets/canvas/week_player.h"

#include <QBoxLayout>

namespace planner {

WeekView::WeekView(Workspace& workspace, const Actions& actions)
    : ComparisonView(workspace.comparisonController), m_player(new WeekPlayer(workspace, actions.movingPackets))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 2, 4, 0);
    column->setSpacing(0);
    column->addWidget(new HeatLegend, 0, Qt::AlignRight);
    column->addWidget(m_player, 1);
}

void WeekView::present(const ComparisonStudy& comparisonStudy)
{
    std::vector<Plan> plans;
    for (const int place : comparisonStudy.pair())
        plans.push_back(comparisonStudy.comparison.contenders[place].plan());
    m_player->follow(plans, comparisonStudy.pair());
}

} // namespace planner
