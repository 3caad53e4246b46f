#pragma once

#include "base/units.h"

#include <algorithm>
#include <cmath>

namespace planner {

/// Two things that run side by side, imperfectly. A sharpness of 1 gives their sum and a large one the longer;
/// below 1 they also hold each other up, as the stages of a pipeline do.
inline Duration together(Duration a, Duration b, double sharpness)
{
    const auto [shorter, longer] = std::minmax(a, b);
    if (shorter <= Duration())
        return longer;
    return longer * std::pow(1 + std::pow(shorter / longer, sharpness), 1 / sharpness);
}

/// How far the slowest of so many lies behind their mean, in standard deviations.
inline double deviationsOfSlowest(int count)
{
    return std::sqrt(2 * std::log(count));
}

} // namespace planner
