#pragma once

namespace planner {

constexpr int ceilDiv(int amount, int divisor)
{
    return (amount + divisor - 1) / divisor;
}

template <class Container>
constexpr int countOf(const Container& items)
{
    return static_cast<int>(items.size());
}

} // namespace planner
