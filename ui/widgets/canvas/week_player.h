#pragma once

#include "ui/render/scene/week_scene.h"
#include "ui/state/scheduler.h"
#include "ui/state/ticker.h"

#include <QWidget>

class QAction;
class QLabel;
class QPushButton;
class QSlider;

namespace planner {

class HotspotCard;
struct Workspace;

/// Simulates a week of jobs on one or two designs, and plays it as far as it has come. While hidden it does
/// neither.
class WeekPlayer : public QWidget {
    Q_OBJECT

public:
    WeekPlayer(Workspace& workspace, const QAction* movingPackets);

    /// `places` are theirs in a comparison, if they are in one.
    void follow(const std::vector<Plan>& plans, const std::vector<int>& places = {});
    Scene scene();
    bool isWhole() const { return m_weeks.known() >= kWeek; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void start();
    void tick(Duration elapsed);
    void pauseAt(Duration time);
    void showTime();
    /// Pauses, and says on the card what the link costs.
    void inspect(WeekLink link);
    void visitWorstHour();
    void closeCard();

    const QAction* m_movingPackets;
    LatestJob m_job;
    std::vector<Plan> m_plans;
    WeekScene m_weeks;
    /// Shown in place of a week.
    QString m_message;
    Duration m_time;
    Duration m_motionClock;
    bool m_isPlaying = true;
    QWidget* m_surface;
    HotspotCard* m_card;
    QPushButton* m_play;
    QSlider* m_scrubber;
    QLabel* m_clock;
    Ticker m_ticker{[this](Duration elapsed) { tick(elapsed); }};
};

} // namespace planner
