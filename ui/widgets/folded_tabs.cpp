#include "ui/widgets/folded_tabs.h"

#include "base/text.h"
#include "ui/widgets/controls.h"

#include <QMenu>
#include <QTabBar>
#include <QToolButton>

namespace planner {

QToolButton* foldTabs(QTabBar& bar, const QList<int>& folded)
{
    auto* more = new QToolButton;
    more->setObjectName(bar.objectName() + "More");
    more->setText(Text::tr("More ▾"));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    more->setProperty("folds", true);
    setRole(more, Role::Link);
    for (const int index : folded) {
        QAction* action = more->menu()->addAction(bar.tabText(index));
        action->setData(index);
        QObject::connect(action, &QAction::triggered, &bar, [&bar, index] {
            bar.setCurrentIndex(index);
            emit bar.tabBarClicked(index);
        });
        QObject::connect(more->menu(), &QMenu::aboutToShow, action,
                         [&bar, action, index] { action->setText(bar.tabText(index)); });
    }
    const auto fold = [&bar, folded] {
        for (const int index : folded)
            bar.setTabVisible(index, index == bar.currentIndex());
        // Qt lays the tabs out again only if the last of these calls changed something.
        bar.setIconSize(bar.iconSize());
    };
    QObject::connect(&bar, &QTabBar::currentChanged, more, fold);
    fold();
    return more;
}

} // namespace planner
