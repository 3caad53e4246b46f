#pragma once

#include "study/hotspots.h"
#include "study/mix_run.h"
#include "study/recording.h"

#include <map>

namespace planner {

constexpr Duration kWeek = hours(168);
/// The week is simulated once in each.
constexpr Duration kWeekSlice = hours(2);
constexpr int kWeekSlices = 84;

/// What is known of a design's week before it is simulated. Times count from its start.
struct WeekSchedule {
    Plan plan;
    Cluster cluster;
    std::vector<MixedJob> kinds;
    std::vector<QueuedJob> jobs;
};

/// A lane that holds traffic back in one slice.
struct HotLane {
    int flows = 0;
    int jobs = 0;
    /// What those jobs lose to the network in the slice.
    Money lost;
};

/// A design in the middle of one slice.
struct WeekMoment {
    ServerShades servers;
    std::shared_ptr<const Damage> damage;
    /// Null and empty where nothing crosses the fabric.
    std::shared_ptr<const Lanes> lanes;
    std::optional<Frame> frame;
    std::map<LaneId, HotLane> hotLanes;
    int running = 0;
    int waiting = 0;
    /// The GPU-hours that a perfect network would have saved in the slice, at their cost of ownership.
    Money lost;
    /// The kind of the job that loses the most money, and the share of its work that it loses.
    std::optional<int> worstKind;
    double worstLoss = 0;
    bool hasFlappingLink = false;
};

/// A link that is hot at one moment, over the whole week.
struct WeekHotspot {
    LaneId lane;
    HotspotCause cause = HotspotCause::HashCollision;
    HotLane now;
    Duration hotFor = {};
    /// What the jobs that cross it lose in those hours, if every week of the term is like this one. Other hot links
    /// hold back the same jobs, so these do not add up.
    Money overTerm = {};
};

/// As far as it has been simulated.
struct Week {
    std::shared_ptr<const WeekSchedule> schedule;
    std::vector<std::shared_ptr<const WeekMoment>> moments;

    Money lostUntil(Duration time) const;
    /// If every week of the term is like this one so far.
    Money overTerm(Money lost) const;
    /// Empty where the link is calm in that slice.
    std::optional<WeekHotspot> hotspotAt(int slice, ChannelId channel) const;
    /// The hottest of those whose jobs lose most.
    std::optional<ChannelId> worstChannelAt(int slice) const;
    /// Whether no link is ever hot, except while one flaps.
    bool isCalm() const;
};

/// The shade of a job's servers: one hue for each kind.
int shadeOf(const QueuedJob& job);

/// The same arrivals on each design, and on Thursday a link flaps. `report` gets them after every slice.
std::vector<Week> playWeek(const std::vector<Plan>& plans, Evaluator& evaluator, const CancelToken& cancel = {},
                           const std::function<void(const std::vector<Week>&)>& report = {});

} // namespace planner
