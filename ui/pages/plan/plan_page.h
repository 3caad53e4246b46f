#pragma once

#include "study/evidence/cases.h"

#include <QWidget>

class QLabel;
class QStackedWidget;
class QTabWidget;

namespace planner {

class Actions;
class PlanMode;
struct Workspace;

/// The design as traffic, a drawing, a floor, packets, faults or a week of jobs, over the charts and the checks.
class PlanPage : public QWidget {
    Q_OBJECT

public:
    PlanPage(Workspace& workspace, const Actions& actions);

signals:
    void evidenceWanted(const planner::Case* row);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeCanvasPanel();
    QWidget* makeChartPanel();
    void showMode(int index);
    void showCaption();
    /// Leaves out its last parts where there is no room.
    void fitCaption();
    void showTabTitles();
    PlanMode& mode() const;

    Workspace& m_workspace;
    const Actions& m_actions;
    QStackedWidget* m_sides;
    QStackedWidget* m_modes;
    QList<QWidget*> m_headings;
    QLabel* m_caption;
    QTabWidget* m_tabs;
    QStackedWidget* m_lowerPanels;
    /// For each mode.
    QList<QWidget*> m_lowerPanelOf;
    QStringList m_captionParts;
    bool m_showsServing = false;
    int m_servingTab = 0;
    int m_runTab = 0;
    int m_detailsTab = 0;
    int m_checksTab = 0;
};

} // namespace planner
