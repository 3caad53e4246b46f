#include "ui/pages/compare/compare_page.h"

#include "ui/pages/compare/estate_view.h"
#include "ui/pages/compare/explore_view.h"
#include "ui/pages/compare/overview.h"
#include "ui/pages/compare/sensitivity_view.h"
#include "ui/pages/compare/side_by_side_view.h"
#include "ui/pages/compare/snapshot_view.h"
#include "ui/pages/compare/sweep_view.h"
#include "ui/pages/compare/traits_view.h"
#include "ui/pages/compare/verdict_panel.h"
#include "ui/pages/compare/week_view.h"
#include "ui/state/workspace.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/folded_tabs.h"

#include <QBoxLayout>
#include <QTabBar>
#include <QTabWidget>

#include <QToolButton>
#include <utility>

namespace planner {

ComparePage::ComparePage(Workspace& workspace, const Actions& actions) : m_workspace(workspace)
{
    auto* tabs = new QTabWidget;
    tabs->tabBar()->setObjectName("compareTabs");
    tabs->addTab(new Overview(workspace, actions), tr("Overview"));
    const int week = tabs->addTab(new WeekView(workspace, actions), tr("A week of jobs"));
    tabs->addTab(new SideBySideView(workspace.comparisonController, actions), tr("One step of the work"));
    tabs->addTab(new SensitivityView(workspace.comparisonController), tr("What would change the answer"));
    tabs->addTab(new TraitsView(workspace.comparisonController), tr("Beyond the numbers"));
    tabs->addTab(new ExploreView(workspace), tr("Search for designs"));
    tabs->addTab(new SweepView(workspace), tr("Vary one setting"));
    tabs->addTab(new SnapshotView(workspace, actions), tr("Snapshots"));
    const int estate = tabs->addTab(new EstateView(workspace), tr("Bought together"));
    tabs->setCornerWidget(foldTabs(*tabs->tabBar(), {2, 4, 5, 6, 7, estate}));
    const ProjectDocument& document = workspace.document;
    connect(&document, &ProjectDocument::changed, this, [&document, tabs, week, estate, openings = 0]() mutable {
        if (std::exchange(openings, document.openings()) != document.openings())
            tabs->setCurrentIndex(std::ranges::all_of(document.project().designs, &Design::isInEstate) ? estate
                                  : document.plan().runsMix()                                          ? week
                                                                                                       : 0);
    });
    QFrame* panel = makePanelAround(tabs);
    panel->layout()->setContentsMargins(6, 2, 6, 4);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(new VerdictPanel(workspace, actions));
    column->addWidget(panel, 1);
    connect(&workspace.document, &ProjectDocument::changed, this, [this] {
        if (isVisible())
            m_workspace.comparisonController.follow(m_workspace.document.project());
    });
}

void ComparePage::showEvent(QShowEvent* /*event*/)
{
    m_workspace.comparisonController.follow(m_workspace.document.project());
}

void ComparePage::hideEvent(QHideEvent* /*event*/)
{
    m_workspace.comparisonController.pause();
}

} // namespace planner
