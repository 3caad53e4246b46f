#pragma once

#include "study/evaluator.h"
#include "study/timeline.h"

namespace planner {

struct PhaseRecording {
    /// No frames where the phase does not cross the fabric.
    std::shared_ptr<const LinkSeries> series = std::make_shared<const LinkSeries>();
    /// Its time on the wire if only the servers' own ports limited it.
    Duration unhindered;
};

/// A moment of the step: a segment, and how far through it.
struct Moment {
    int segment = 0;
    double fraction = 0;
};

/// One step for playback: its timeline, and a bounded series for each phase that crosses the fabric.
struct Recording {
    Evaluation evaluation;
    std::shared_ptr<const Lanes> lanes;
    std::vector<Segment> segments;
    PerPhase<PhaseRecording> phases;
    /// The pipeline stage of each server's first GPU; empty for an idle server.
    std::vector<std::optional<int>> stageOfServer;

    Duration timeAt(Moment moment) const;
    /// The middle of a phase's frame.
    Moment momentOf(Phase phase, int frame) const;
    /// Null while nothing crosses the fabric.
    const Frame* frameAt(Moment moment) const;
    /// From the start of the step.
    double mfuUntil(Duration time) const;
    /// What the mean GPU has waited since the start of the step.
    Duration waitedUntil(Duration time) const;
};

Recording record(const Evaluation& evaluation, const CancelToken& cancel = {});

} // namespace planner
