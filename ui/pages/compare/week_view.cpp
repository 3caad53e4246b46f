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
    const Comparison& comparison = comparisonStudy.comparison;
    const auto [first, second] =
        comparison.verdict.ranks()
            ? std::pair<int, int>(std::minmax(comparison.verdict.best, comparisonStudy.rival))
            : std::pair(0, 1);
    std::vector<Plan> plans;
    for (const int place : {first, second}) {
        if (place < countOf(comparison.contenders))
            plans.push_back(comparison.contenders[place].plan());
    }
    m_player->follow(plans, {first, second});
}

} // namespace planner
