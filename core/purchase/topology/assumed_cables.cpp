#include "purchase/topology/assumed_cables.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/text.h"
#include "purchase/topology/grouping.h"

#include <cmath>
#include <numeric>

namespace planner {
namespace {

using Parents = std::vector<std::vector<int>>;

/// Where most nodes are under several leaves the file means rails. Where few are, it has a slip.
void settleSharedNodes(Survey& survey, Parents& parents, int adaptersPerHost)
{
    int shared = 0;
    for (int device = 0; device < countOf(parents); ++device)
        shared += !survey.isSwitch(device) && parents[device].size() > 1 ? 1 : 0;
    const bool areRails = 2 * shared > survey.hostCount();
    for (int device = 0; device < countOf(parents); ++device) {
        if (!survey.isSwitch(device))
            parents[device].resize(std::min(countOf(parents[device]), areRails ? adaptersPerHost : 1));
    }
    survey.notes
        << (areRails
                ? Text::tr(
                      "The file does not list cables. We assume that a node's adapters are spread over its leaves.")
                : Text::tr("The file does not list cables. We assume that all of a node's adapters are connected "
                           "to its leaf."));
    if (shared > 0 && !areRails)
        survey.notes << Text::tr("A node that is listed twice is cabled to the first of its leaves.");
}

/// Roots that list the same switches are spines side by side, and need nothing above them.
void joinRoots(Survey& survey, Parents& parents)
{
    Groups trees(countOf(parents));
    std::vector<int> roots;
    int highest = 1;
    for (int device = 0; device < countOf(parents); ++device) {
        if (!survey.isSwitch(device))
            continue;
        for (const int parent : parents[device])
            trees.join(device, parent);
        if (parents[device].empty())
            roots.push_back(device);
        highest = std::max(highest, survey.devices[device].level.value_or(1));
    }
    if (std::ranges::all_of(roots, [&](int root) { return trees.firstOf(root) == trees.firstOf(roots.front()); }))
        return;
    for (const int root : roots)
        parents[root].push_back(countOf(survey.devices));
    parents.emplace_back();
    survey.devices.push_back(
        {.name = Text::tr("Assumed switch"), .role = DeviceRole::Switch, .level = highest + 1});
    survey.notes << Text::tr(
                        "Nothing in the file joins its %1 topmost switches, so one switch is assumed above them.")
                        .arg(formatCount(countOf(roots)));
}

/// The cables that leave each device upwards, counted before any is made.
std::vector<int> uplinkCounts(const Survey& survey, const Parents& parents, int adaptersPerHost,
                              double oversubscription)
{
    std::vector<int> bottomUp(parents.size());
    std::iota(bottomUp.begin(), bottomUp.end(), 0);
    std::ranges::stable_sort(bottomUp, {}, [&](int device) { return survey.devices[device].level.value_or(0); });
    std::vector<int> down(parents.size());
    std::vector<int> up(parents.size());
    double total = 0;
    for (const int device : bottomUp) {
        const int ways = countOf(parents[device]);
        if (ways == 0)
            continue;
        double wanted = survey.isSwitch(device) ? down[device] : adaptersPerHost;
        if (survey.devices[device].level == 1)
            wanted = std::round(wanted / oversubscription);
        wanted = std::max<double>(wanted, ways);
        total += wanted;
        if (total > kMostDrawnCables) {
            throw Refusal(
                Text::tr("With this server the fabric would have more links than the %1 that a drawing holds.")
                    .arg(formatCount(kMostDrawnCables)));
        }
        up[device] = static_cast<int>(wanted);
        for (int cable = 0; cable < up[device]; ++cable)
            ++down[parents[device][cable % ways]];
    }
    return up;
}

} // namespace

Survey withAssumedCables(Survey survey, int adaptersPerHost, double oversubscription)
{
    if (!std::isfinite(oversubscription) || oversubscription <= 0)
        throw Refusal(Text::tr("The oversubscription must be a number above zero."));
    Parents parents(survey.devices.size());
    for (const SurveyedLink& link : std::exchange(survey.links, {}))
        parents[link.from.device].push_back(link.to.device);
    settleSharedNodes(survey, parents, adaptersPerHost);
    joinRoots(survey, parents);

    const std::vector<int> uplinks = uplinkCounts(survey, parents, adaptersPerHost, oversubscription);
    survey.meaning = LinkMeaning::Cable;
    survey.links.reserve(std::accumulate(uplinks.begin(), uplinks.end(), 0));
    for (int device = 0; device < countOf(parents); ++device) {
        for (int cable = 0; cable < uplinks[device]; ++cable)
            survey.links.push_back(
                {{.device = device, .port = cable}, {parents[device][cable % parents[device].size()]}});
    }
    if (survey.switchCount() > 1) {
        survey.notes << Text::tr("The file does not say how many uplinks there are. We assume %1 oversubscription "
                                 "at the leaves, and none above them.")
                            .arg(formatRatio(oversubscription));
    }
    survey.notes << Text::tr("Each switch of the file is drawn as one, though it may stand for several real ones.");
    return survey;
}

} // namespace planner
