#pragma once

#include "study/hotspots.h"

#include <QWidget>

class QLabel;

namespace planner {

class Actions;
class Canvas;
class HotspotCard;
class HotspotList;
struct Workspace;

/// The canvas, its playback, the inspector and the live charts, with one selected hotspot between them.
class PlanPage : public QWidget {
    Q_OBJECT

public:
    PlanPage(Workspace& workspace, const Actions& actions);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeCanvasPanel(const Actions& actions);
    QWidget* makeChartPanel();
    QWidget* makeSidePanel();
    void connectSelection(const Actions& actions);

    void showOutcome();
    void showClock();
    void select(const Hotspot& hotspot);
    /// Pauses at the hotspot's worst moment.
    void visit(int row);
    void inspect(ChannelId channel);
    void closeCard();

    Workspace& m_workspace;
    Canvas* m_canvas;
    HotspotCard* m_card;
    HotspotList* m_list;
    QLabel* m_caption;
    QLabel* m_clock;
};

} // namespace planner
