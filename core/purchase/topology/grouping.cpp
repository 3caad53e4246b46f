#include "purchase/topology/grouping.h"

#include <numeric>

namespace planner {

Groups::Groups(int size) : m_parent(size)
{
    std::iota(m_parent.begin(), m_parent.end(), 0);
}

int Groups::firstOf(int member)
{
    while (m_parent[member] != member) {
        m_parent[member] = m_parent[m_parent[member]];
        member = m_parent[member];
    }
    return member;
}

void Groups::join(int a, int b)
{
    const int first = firstOf(a);
    const int second = firstOf(b);
    m_parent[std::max(first, second)] = std::min(first, second);
}

Homes homesOf(const std::vector<std::vector<int>>& leavesOfHosts, int leafCount)
{
    std::vector<Tally<int>> votes(leafCount);
    for (const std::vector<int>& leaves : leavesOfHosts) {
        const auto first = std::ranges::min_element(leaves);
        for (const int leaf : leaves)
            votes[leaf].add(*first);
    }
    Homes homes;
    for (const Tally<int>& tally : votes)
        homes.ofLeaf.push_back(tally.winner().value_or(-1));
    for (const std::vector<int>& leaves : leavesOfHosts) {
        Tally<int> tally;
        for (const int leaf : leaves)
            tally.add(homes.ofLeaf[leaf]);
        homes.ofHost.push_back(tally.winner().value_or(-1));
    }
    return homes;
}

} // namespace planner
