#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <vector>

namespace planner {

template <class Value>
class Tally {
public:
    void add(const Value& value, int votes = 1) { m_votes[value] += votes; }

    /// The least of the values with the most votes.
    std::optional<Value> winner() const
    {
        const auto best = std::ranges::max_element(m_votes, {}, [](const auto& entry) { return entry.second; });
        return best == m_votes.end() ? std::nullopt : std::optional(best->first);
    }

private:
    std::map<Value, int> m_votes;
};

/// Disjoint sets of the numbers from 0, each known by its least member.
class Groups {
public:
    explicit Groups(int size);

    int firstOf(int member);
    void join(int a, int b);

private:
    std::vector<int> m_parent;
};

/// Leaves that serve the same hosts, as the rails of one unit do, share a home: the first of them.
/// Both are -1 for what has no cable.
struct Homes {
    std::vector<int> ofLeaf;
    std::vector<int> ofHost;
};

/// Goes by majority, so that a missing or misplaced cable neither splits a unit nor merges two.
Homes homesOf(const std::vector<std::vector<int>>& leavesOfHosts, int leafCount);

} // namespace planner
