#pragma once

#include <QString>
#include <vector>

namespace planner {

constexpr int kMostCriteria = 12;
constexpr double kBestMark = 10;

struct Criterion {
    enum class Kind { Cost, Delivery, Compliance, Support, Own };

    Kind kind = Kind::Cost;
    /// The buyer's name for one of their own, and else as in "cost".
    QString key;
    /// Only its share of all weights counts.
    double weight = 0;

    bool operator==(const Criterion&) const = default;
};

/// How a cost becomes points: the lowest over its own, or on a line that reaches zero at twice the lowest.
enum class CostFormula { Ratio, Linear };

struct AwardRules {
    std::vector<Criterion> criteria{{Criterion::Kind::Cost, "cost", 70},
                                    {Criterion::Kind::Delivery, "delivery", 10},
                                    {Criterion::Kind::Compliance, "compliance", 10},
                                    {Criterion::Kind::Support, "support", 10}};
    CostFormula formula = CostFormula::Ratio;

    double shareOf(const Criterion& criterion) const
    {
        double sum = 0;
        for (const Criterion& each : criteria)
            sum += each.weight;
        return criterion.weight / sum;
    }

    bool operator==(const AwardRules&) const = default;
};

} // namespace planner
