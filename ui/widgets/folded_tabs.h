#pragma once

#include <QList>

class QTabBar;
class QToolButton;

namespace planner {

/// Hides these tabs, except while one of them is current, and returns the button whose menu leads to them.
QToolButton* foldTabs(QTabBar& bar, const QList<int>& folded);

} // namespace planner
