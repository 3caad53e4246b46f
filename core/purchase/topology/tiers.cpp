#include "purchase/topology/tiers.h"

#include "base/arithmetic.h"

#include <algorithm>

namespace planner {
namespace {

/// Measures each switch's distance from the leaves, having first decided which those are.
class TierFinder {
public:
    TierFinder(const Survey& survey, const std::vector<DeviceUse>& uses)
        : m_survey(survey), m_neighbours(uses.size()), m_servers(uses.size()), m_hosts(uses.size()),
          m_isLeaf(uses.size())
    {
        for (const SurveyedLink& link : survey.links) {
            if (!survey.isDrawable(link))
                continue;
            addCable(link.from.device, link.to.device, uses[link.to.device]);
            addCable(link.to.device, link.from.device, uses[link.from.device]);
        }
        for (int device = 0; device < countOf(uses); ++device) {
            std::vector<int>& neighbours = m_neighbours[device];
            std::ranges::sort(neighbours);
            neighbours.erase(std::unique(neighbours.begin(), neighbours.end()), neighbours.end());
            if (survey.isSwitch(device))
                m_switches.push_back(device);
        }
    }

    std::vector<int> levels()
    {
        measure();
        chooseLeaves(m_servers);
        measure();
        // Islands that no server reaches.
        chooseLeaves(m_hosts);
        measure();
        addIdleLeaves();
        measure();
        for (const int device : m_switches)
            m_levels[device] = stated(device).value_or(std::max(1, m_levels[device]));
        return m_levels;
    }

private:
    std::optional<int> stated(int device) const { return m_survey.devices[device].level; }

    void addCable(int device, int other, DeviceUse useOfOther)
    {
        if (!m_survey.isSwitch(device))
            return;
        if (useOfOther == DeviceUse::Switch)
            m_neighbours[device].push_back(other);
        else
            ++m_hosts[device];
        if (useOfOther == DeviceUse::Compute)
            ++m_servers[device];
    }

    /// Among the switches not yet reached. One that joins several much fuller leaves is a spine with a stray host.
    void chooseLeaves(const std::vector<int>& hosts)
    {
        std::vector<int> fullestFirst = m_switches;
        std::ranges::stable_sort(fullestFirst, std::greater(), [&](int device) { return hosts[device]; });
        for (const int device : fullestFirst) {
            if (m_levels[device] > 0)
                continue;
            const auto isFullerLeaf = [&](int other) {
                return m_isLeaf[other] && hosts[other] >= 2 * hosts[device];
            };
            m_isLeaf[device] =
                stated(device) ? stated(device) == 1
                               : hosts[device] > 0 && std::ranges::count_if(m_neighbours[device], isFullerLeaf) < 2;
        }
    }

    void measure()
    {
        m_levels.assign(m_neighbours.size(), 0);
        std::vector<int> queue;
        for (const int device : m_switches) {
            if (m_isLeaf[device]) {
                m_levels[device] = 1;
                queue.push_back(device);
            }
        }
        for (size_t next = 0; next < queue.size(); ++next) {
            const int device = queue[next];
            for (const int other : m_neighbours[device]) {
                if (m_levels[other] == 0) {
                    m_levels[other] = m_levels[device] + 1;
                    queue.push_back(other);
                }
            }
        }
    }

    /// A real upper switch joins parts that nothing lower joins. One whose neighbours all meet at a switch two
    /// levels down joins nothing new, and is that switch's twin.
    bool isTwinOfLower(int device, const std::vector<std::vector<int>>& below) const
    {
        const auto reachesAll = [&](int twin) { return std::ranges::includes(m_neighbours[twin], below[device]); };
        return std::ranges::any_of(below[below[device].front()], reachesAll);
    }

    /// A leaf without servers is as far from them as a core switch is, and a whole idle pod is farther still.
    void addIdleLeaves()
    {
        std::vector<std::vector<int>> below = m_neighbours;
        for (const int device : m_switches)
            std::erase_if(below[device], [&](int other) { return m_levels[other] != m_levels[device] - 1; });
        const auto leaves = std::count(m_isLeaf.begin(), m_isLeaf.end(), true);
        for (const int device : m_switches) {
            const int level = m_levels[device];
            if (level < 3 || stated(device))
                continue;
            const int first = below[device].front();
            if (level == 3) {
                // Above a single spine of several, it is more likely a core switch that lost its other cables.
                const bool isTelling =
                    below[device].size() > 1 || m_hosts[device] > 0 || countOf(below[first]) == leaves;
                m_isLeaf[device] = isTelling && isTwinOfLower(device, below);
            } else if (m_hosts[device] > 0) {
                m_isLeaf[device] = true;
            } else if (level == 5 && below[device] == m_neighbours[device]) {
                m_isLeaf[device] = isTwinOfLower(first, below);
            }
        }
    }

    const Survey& m_survey;
    std::vector<int> m_switches;
    /// Switches only, sorted and each once.
    std::vector<std::vector<int>> m_neighbours;
    /// Cables to compute hosts, and to hosts of any kind.
    std::vector<int> m_servers;
    std::vector<int> m_hosts;
    std::vector<bool> m_isLeaf;
    std::vector<int> m_levels;
};

} // namespace

std::vector<int> levelsOf(const Survey& survey, const std::vector<DeviceUse>& uses)
{
    return TierFinder(survey, uses).levels();
}

} // namespace planner
