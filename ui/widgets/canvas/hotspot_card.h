#pragma once

#include "study/fixes.h"
#include "ui/state/scheduler.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace planner {

struct Week;
struct Workspace;

/// One link in words: which flows meet there, why, what it costs a step or a week, and what would fix it.
class HotspotCard : public QFrame {
    Q_OBJECT

public:
    /// One that is about a week has no `lookCloser`.
    HotspotCard(Workspace& workspace, QAction* lookCloser);

    void showHotspot(const Hotspot& hotspot);
    void showCalmLink(const Topology& topology, ChannelId channel, LaneState state);
    void showDevice(const QString& name, const QString& description);
    void showAllCalm();
    void showLinkOfWeek(const Week& week, int slice, ChannelId channel);
    void showCalmWeek(const Week& week);

signals:
    void closeRequested();

private:
    struct FixRow {
        QPushButton* button = nullptr;
        QLabel* gain = nullptr;
    };

    void setTexts(const QString& title, const QString& summary, const QString& why, const QString& cost,
                  const QString& flows);
    void offer(std::vector<Fix> fixes, const Plan& present = {});
    void offerHotCase(const Plan& plan);
    void showGains(const Figures& now, const std::vector<std::optional<Figures>>& afterFix);
    bool isOfWeek() const { return !m_lookCloser; }

    Workspace& m_workspace;
    LatestJob m_job;
    QLabel* m_title;
    QLabel* m_summary;
    QLabel* m_why;
    QLabel* m_cost;
    QLabel* m_flows;
    QWidget* m_lookCloser;
    std::array<FixRow, 2> m_fixRows;
    std::vector<Fix> m_fixes;
};

} // namespace planner
