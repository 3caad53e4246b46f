#include "study/recording.h"

#include <algorithm>

namespace planner {
namespace {

/// Fewer on a large fabric, to bound the memory.
int frameCountFor(const Lanes& lanes)
{
    constexpr int kStatesPerPhase = 2'000'000;
    return std::clamp(kStatesPerPhase / std::max(1, lanes.count()), 2, 16);
}

} // namespace

Duration Recording::timeAt(Moment moment) const
{
    return segments[moment.segment].start + segments[moment.segment].length * moment.fraction;
}

Moment Recording::momentOf(Phase phase, int frame) const
{
    const auto segment = std::ranges::find(segments, std::optional(phase), &Segment::phase);
    return {static_cast<int>(segment - segments.begin()), (frame + 0.5) / countOf(phases[phase].series->frames)};
}

const Frame* Recording::frameAt(Moment moment) const
{
    const std::optional<Phase> phase = segments[moment.segment].phase;
    if (!phase)
        return nullptr;
    const std::vector<Frame>& frames = phases[*phase].series->frames;
    return &frames[std::min(countOf(frames) - 1, static_cast<int>(moment.fraction * countOf(frames)))];
}

double Recording::mfuUntil(Duration time) const
{
    const TrainingStep& step = *evaluation.step;
    // At the very start, the rate of the first segment.
    time = std::max(time, segments.front().length);
    double done = 0;
    for (const Segment& segment : segments)
        done += segment.progress * std::clamp((time - segment.start) / segment.length, 0.0, 1.0);
    return step.mfu * done * (step.duration() / time);
}

Duration Recording::waitedUntil(Duration time) const
{
    Duration waited;
    for (const Segment& segment : segments)
        waited += std::clamp(time - segment.start, Duration(), segment.length) * segment.waiting;
    return waited;
}

Recording record(const Evaluation& evaluation, const CancelToken& cancel)
{
    const Topology& topology = evaluation.topology();
    const TrainingStep& step = *evaluation.step;
    const Parallelism& split = step.layout.split;
    const PlacedJob placed = placeJob(evaluation.design, topology);
    const std::unique_ptr<Engine> engine = makeEngine(evaluation.design, topology, cancel);

    Recording recording{evaluation, std::make_shared<const Lanes>(engine->lanes()), timelineOf(step), {}, {}};
    for (const Phase phase : kPhases) {
        if (const std::optional<Phase> twin = earlierTwinOf(phase, split)) {
            recording.phases[phase] = recording.phases[*twin];
        } else if (step.phases[phase].crossesFabric()) {
            RunResult result = engine->run(trafficOf(phase, placed, split, topology).transfers,
                                           {.frames = frameCountFor(engine->lanes()),
                                            .knownDuration = step.phases[phase].fabric.wire,
                                            .tolerance = kPhaseTolerance});
            recording.phases[phase] = {std::make_shared<const LinkSeries>(std::move(result.series)),
                                       result.unhindered};
        }
    }
    recording.stageOfServer.resize(topology.blueprint().servers);
    for (int rank = split.ranks() - 1; rank >= 0; --rank)
        recording.stageOfServer[topology.serverOf(placed.gpuOfRank[rank]).index] = rank / split.ranksPerStage();
    return recording;
}

} // namespace planner
