#include "study/timeline.h"

#include "base/text.h"

#include <algorithm>

namespace planner {
namespace {

/// A segment before it is placed: time in which the GPUs wait for the fabric, and time in which they do not.
struct Piece {
    QString name;
    std::optional<Phase> phase;
    Duration exposed;
    Duration covered;
};

/// `share` of a phase's instances.
Piece networkPiece(const JobStep& step, Phase phase, double share)
{
    if (!step.phases[phase].crossesFabric())
        return {};
    const PhaseInStep& timing = step.schedule.phases[phase];
    const Duration covered = std::max(Duration(), timing.time * timing.repeats - timing.exposed);
    return {labelOf(phase), phase, timing.exposed * share, covered * share};
}

} // namespace

std::vector<Segment> timelineOf(const JobStep& step)
{
    const StepBreakdown& parts = step.schedule.breakdown;
    const StageWork& work = step.schedule.work;
    std::vector<Piece> pieces{networkPiece(step, Phase::WeightGather, 1)};
    const auto addPass = [&](Phase handOff) {
        const size_t compute = pieces.size();
        pieces.push_back({Text::tr("Compute"), {}, {}, {}});
        for (const Phase phase : {Phase::TensorExchange, Phase::ContextExchange, Phase::ExpertExchange})
            pieces.push_back(networkPiece(step, phase, 0.5));
        pieces.push_back(networkPiece(step, handOff, 1));
        return compute;
    };
    const size_t forward = addPass(Phase::ActivationHandOff);
    const size_t backward = addPass(Phase::GradientHandOff);
    pieces.push_back(networkPiece(step, Phase::GradientSum, 1));

    // The passes take the time that no transfer fills. Where transfers overlap each other, they shrink to fit.
    const Duration passes = parts.total() - parts.fabric - work.update;
    Duration covered;
    for (const Piece& piece : pieces)
        covered += piece.covered;
    if (covered > passes) {
        for (Piece& piece : pieces)
            piece.covered = piece.covered * (passes / covered);
    } else {
        pieces[forward].covered = (passes - covered) * (work.forward / (work.forward + work.backward));
        pieces[backward].covered = passes - covered - pieces[forward].covered;
    }

    std::vector<Segment> segments;
    Duration now;
    for (const Piece& piece : pieces) {
        const Duration length = piece.exposed + piece.covered;
        if (length <= Duration())
            continue;
        const Duration waiting = piece.exposed + piece.covered * ((parts.bubble + parts.slowest) / passes);
        segments.push_back(
            {piece.name, piece.phase, now, length, piece.exposed, waiting / length, piece.covered / passes});
        now += length;
    }
    segments.push_back({Text::tr("Update"), {}, now, work.update, {}, 0, 0});
    return segments;
}

std::vector<Segment> servingTimelineOf(const JobStep& step)
{
    // However little of the step a transfer fills, compute keeps room for its name.
    constexpr double kMostCovered = 0.9;
    const Duration working = step.duration() - step.schedule.breakdown.fabric;
    std::vector<Piece> pieces{{Text::tr("Compute"), {}, {}, {}}};
    Duration covered;
    for (const Phase phase : kPhases)
        covered += pieces.emplace_back(networkPiece(step, phase, 1)).covered;
    const double scale = covered > working * kMostCovered ? working * kMostCovered / covered : 1;
    for (Piece& piece : pieces)
        piece.covered = piece.covered * scale;
    pieces.front().covered = working - covered * scale;

    std::vector<Segment> segments;
    Duration now;
    for (const Piece& piece : pieces) {
        if (const Duration length = piece.exposed + piece.covered; length > Duration()) {
            segments.push_back({piece.name, piece.phase, now, length, piece.exposed, piece.exposed / length,
                                piece.covered / working});
            now += length;
        }
    }
    return segments;
}

QString labelOf(Phase phase)
{
    const std::array labels{Text::tr("Share weights"),   Text::tr("Combine layers"),   Text::tr("Share context"),
                            Text::tr("Send to experts"), Text::tr("Send activations"), Text::tr("Send gradients"),
                            Text::tr("Sum gradients"),   Text::tr("Send cache")};
    return labels.at(static_cast<size_t>(phase));
}

QString termOf(Phase phase, const Parallelism& split)
{
    const std::array terms{Text::tr("data-parallel all-gather"),
                           Text::tr("tensor-parallel exchange"),
                           Text::tr("context-parallel ring of keys and values"),
                           Text::tr("expert all-to-all"),
                           Text::tr("pipeline sends, activations"),
                           Text::tr("pipeline sends, gradients"),
                           split.sharding == Sharding::Optimizer || split.sharding == Sharding::Full
                               ? Text::tr("data-parallel reduce-scatter")
                               : Text::tr("data-parallel all-reduce"),
                           Text::tr("keys and values, from prefill to decode")};
    return terms.at(static_cast<size_t>(phase));
}

} // namespace planner
