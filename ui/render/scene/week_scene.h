#pragma once

#include "report/blocks/text_table.h"
#include "study/week.h"
#include "ui/render/scene/fault_marks.h"
#include "ui/render/scene/scene.h"
#include "ui/render/scene/traffic_view.h"
#include "ui/render/scene/viewport.h"

namespace planner {

/// As in "Thursday, 14:00".
QString nameOfTimeInWeek(Duration time);

/// A link of one of the designs.
struct WeekLink {
    int place = 0;
    ChannelId channel;
};

/// The same week on one or more designs: for each its meter, its fabric, and its servers over the days.
class WeekScene {
public:
    /// Those of the same designs keep their pictures.
    void setWeeks(std::vector<Week> weeks);
    /// Of the designs in their comparison, for their letters and colours.
    void setPlaces(std::vector<int> places) { m_places = std::move(places); }

    const std::vector<Week>& weeks() const { return m_weeks; }
    /// It is outlined.
    void select(std::optional<WeekLink> link) { m_selected = link; }

    int sliceAt(Duration time) const;
    /// How far all have been simulated.
    Duration known() const;
    /// The design that loses most in any slice, and the middle of that slice. Slices with a hotspot go first.
    std::pair<int, Duration> worstTime() const;
    /// The worst of the bundle under the point, as it was last drawn.
    std::optional<WeekLink> linkAt(QPointF point) const;
    /// Where the point lies in a design's calendar, as it was last drawn.
    std::optional<Duration> timeAt(QPointF point) const;

    /// Without a motion clock, the packets stand still.
    Scene sceneAt(Duration time, std::optional<Duration> motionClock, const DrawContext& context);
    TextTable numbers() const;

private:
    /// Neighbouring servers of one job, as shares of the cluster.
    struct Block {
        const QueuedJob* job = nullptr;
        double from = 0;
        double to = 0;
    };
    struct Panel {
        Viewport viewport;
        std::vector<Block> blocks;
        QRectF calendar = {};
        QRectF fabric = {};
        const Damage* damage = nullptr;
        std::optional<TrafficView> traffic = {};
        std::optional<FaultMarks> faults = {};
    };

    static std::vector<Block> blocksOf(const WeekSchedule& schedule);
    const WeekMoment& momentAt(int place, Duration time) const;
    void addMeter(Scene& scene, int place, Duration time, const DrawContext& context) const;
    void addFabric(Scene& scene, int place, Duration time, std::optional<Duration> motionClock,
                   const DrawContext& context);
    void addCalendar(Scene& scene, int place, Duration time, const DrawContext& context);
    void addKey(Scene& scene, const DrawContext& context) const;

    std::vector<Week> m_weeks;
    std::vector<Panel> m_panels;
    std::vector<int> m_places;
    std::optional<WeekLink> m_selected;
};

} // namespace planner
