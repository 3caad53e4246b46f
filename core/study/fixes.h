#pragma once

#include "study/hotspots.h"

#include <functional>

namespace planner {

/// A change to a design that takes on the cause of a slowdown. It may gain little; only evaluating it tells.
struct Fix {
    enum class Kind {
        Repair,
        EnhancedEcmp,
        AdaptiveRouting,
        FullUplinks,
        Pack,
        Rails,
        Roce,
        Batch,
        Gpus,
        Load,
        HallLinks,
        Scatter,
        ThinUplinks,
        PlainEcmp
    };

    Kind kind = Kind::Repair;
    Plan plan;
};

/// At most two.
std::vector<Fix> fixesFor(HotspotCause cause, const Plan& plan);
/// For a design without hotspots: the first of a few small steps away from it that has one. Empty where none has.
std::optional<Fix> nearestHotCase(const Plan& plan, const std::function<bool(const Plan&)>& isHot);
/// Where no link is hot, but the hosts' processors hold the traffic back.
std::vector<Fix> fixesForHostLimit(const Plan& plan);
/// Where the batch leaves so little for each GPU that the figures say more about it than about the fabric.
std::optional<Fix> fixForSmallBatch(const Evaluation& evaluation);
/// Empty unless a serving design gets more requests than it can answer at all.
std::optional<Fix> fixForOverload(const Evaluation& evaluation);

} // namespace planner
