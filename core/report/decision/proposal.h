#pragma once

#include "study/decision/comparison.h"

namespace planner {

/// What a comparison gives reason to buy.
struct Proposal {
    /// One design, any one of some that tie, or all of an estate.
    enum class Kind { One, AnyOf, AllOf };

    Kind kind = Kind::One;
    /// Among the contenders. The first is the one that is described.
    std::vector<int> places;
    /// The purchase price, or the rent over the term, that has to be approved.
    Money amount;
    /// Why nothing can be approved yet. The designs are then only described.
    QString obstacle = {};

    bool asksForApproval() const { return obstacle.isEmpty(); }
};

/// It asks only for designs that can be recommended, and have all their prices. Where no design leads, it describes
/// the design `shown`. The comparison must have a contender.
Proposal proposalOf(const Comparison& comparison, DesignId shown);
/// As in "1,024 GPUs on InfiniBand at 400 Gb/s each (32 leaves, 16 spines)".
QString describeCluster(const Contender& contender);
/// How much of the purchase price rests on quotes, on published prices and on estimates, and of which dates.
QString describePriceBasis(const Evaluation& evaluation);
/// Eight characters that change with any setting, cable or price of the design.
QString revisionOf(const Contender& contender);

} // namespace planner
