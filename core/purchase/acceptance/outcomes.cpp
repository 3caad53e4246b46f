#include "purchase/acceptance/outcomes.h"

#include "base/percentile.h"
#include "purchase/acceptance/peers.h"
#include "purchase/acceptance/test_plan.h"

#include <QSet>

#include <algorithm>
#include <map>
#include <set>

namespace planner {
namespace {

using Runs = std::vector<const JudgedRun*>;

/// The first run of each adapter. Runs that name no host or address may all be of one, whatever file they are in.
Runs onePerAdapter(const Runs& runs)
{
    Runs firsts;
    std::set<std::pair<QString, QString>> seen;
    for (const JudgedRun* judged : runs) {
        const LoggedRun& run = judged->run;
        if (seen.emplace(run.address.isEmpty() ? run.label : run.address, run.device).second)
            firsts.push_back(judged);
    }
    return firsts;
}

/// An adapter can have several addresses, but a host has only one device of each name.
int portsIn(const Runs& runs, const TestPlan& testPlan)
{
    std::map<QString, int> portsByDevice;
    int mostOfDevice = testPlan.thresholds.portsPerAdapter;
    for (const JudgedRun* judged : onePerAdapter(runs)) {
        portsByDevice[judged->run.device] += judged->ports;
        mostOfDevice = std::max(mostOfDevice, judged->ports);
    }
    int count = 0;
    for (const auto& [device, ports] : portsByDevice)
        count += device.isEmpty() ? ports : std::min(ports, testPlan.hosts * mostOfDevice);
    return count;
}

/// No two runs take the same times, so those that do are copies of one.
int distinctRunsIn(const Runs& runs, Reach reach)
{
    std::set<std::vector<Duration>> distinct;
    for (const JudgedRun* judged : runs) {
        std::vector<Duration> times;
        std::ranges::transform(judged->run.samples, std::back_inserter(times), &Sample::time);
        if (judged->reach == reach)
            distinct.insert(times);
    }
    return countOf(distinct);
}

/// The NVLink domains that runs of one reach have covered. Runs without host names may all be on the same ones,
/// unless a launcher has marked them.
int domainsIn(const Runs& runs, Reach reach, int domainsInRun)
{
    QSet<QString> hosts;
    QSet<QString> labels;
    int hostsInRun = 1;
    for (const JudgedRun* judged : runs) {
        if (judged->reach != reach)
            continue;
        const LoggedRun& run = judged->run;
        if (run.hosts.isEmpty() || run.hosts.size() != run.nodes || run.hosts.contains("localhost")) {
            labels += run.label;
            continue;
        }
        hosts += QSet(run.hosts.begin(), run.hosts.end());
        hostsInRun = std::max(hostsInRun, run.nodes);
    }
    if (!hosts.isEmpty() || labels.size() > 1)
        labels.remove({});
    return countOf(hosts) * domainsInRun / hostsInRun + countOf(labels.subtract(hosts)) * domainsInRun;
}

using Gaps = std::vector<CoverageGap>;
using Ground = TestOutcome::Ground;

Gaps coverageOfAllReduce(const Runs& passed, const TestPlan& testPlan, Standard standard)
{
    using enum CoverageGap::Kind;
    const int whole = distinctRunsIn(passed, Reach::All);
    if (standard == Standard::Logs)
        return {{WholeRun, whole}};
    Gaps gaps{{RingRuns, whole, kRunsOnAllServers}};
    if (testPlan.domains > 2)
        gaps.push_back({Pairs, domainsIn(passed, Reach::Pair, 2) / 2, testPlan.domains / 2});
    if (const int group = testPlan.thresholds.leafGroup; group > 0)
        gaps.push_back({LeafGroups, domainsIn(passed, Reach::LeafGroup, group) / group, testPlan.domains / group});
    return gaps;
}

CoverageGap coverageOfLatency(const Runs& passed, const TestPlan& testPlan, Standard standard)
{
    if (passed.empty() || standard == Standard::Logs || testPlan.tiers == 1)
        return {CoverageGap::Kind::PassingRun, countOf(passed)};
    const bool hasNear = std::ranges::any_of(passed, [&](const JudgedRun* judged) {
        return judged->run.deciding().value_or(Sample()).time <= testPlan.thresholds.latencyWithinLeaf;
    });
    std::set<std::pair<QString, QString>> paths;
    for (const JudgedRun* judged : passed)
        paths.insert(std::minmax(judged->run.address, judged->run.peer));
    return {CoverageGap::Kind::NearAndFar, paths.size() > 1 && hasNear ? 1 : 0};
}

Gaps coverageOf(TestId test, const Runs& passed, const TestPlan& testPlan, Standard standard)
{
    switch (test) {
    case TestId::ServerHealth:
        return {{CoverageGap::Kind::Servers, domainsIn(passed, Reach::OneDomain, 1), testPlan.domains}};
    case TestId::AdapterBandwidth:
    case TestId::SpineCapacity:
        return {{CoverageGap::Kind::Ports, portsIn(passed, testPlan), testPlan.ports}};
    case TestId::IdleLatency:
        return {coverageOfLatency(passed, testPlan, standard)};
    default:
        return coverageOfAllReduce(passed, testPlan, test == TestId::AllReduce ? standard : Standard::Logs);
    }
}

Rate meanPortRate(const Runs& runs)
{
    Rate sum;
    for (const JudgedRun* judged : runs)
        sum += judged->run.deciding().value_or(Sample()).rate / judged->ports;
    return sum / std::max(1, countOf(runs));
}

/// `first` is the first of all runs, from which places are counted.
TestOutcome weighRuns(TestId test, const Runs& runs, const JudgedRun* first, const TestPlan& testPlan,
                      Standard standard)
{
    const auto worstOf = [&](const Runs& some) { return static_cast<int>(some.front() - first); };
    if (runs.empty())
        return {test, TestVerdict::NotShown, Ground::NoLog};
    if (const auto failed = std::ranges::count(runs, TestVerdict::Fail, &JudgedRun::verdict); failed > 0)
        return {test, TestVerdict::Fail, Ground::FailedRuns, static_cast<int>(failed), worstOf(runs)};
    const JudgedRun* cut = std::ranges::max(runs, {}, [](const JudgedRun* judged) {
        return std::pair(!judged->run.isComplete, judged->run.hints.stop.has_value());
    });
    if (!cut->run.isComplete)
        return {test, TestVerdict::NotShown, Ground::CutShort, 0, worstOf({cut})};
    Runs passed;
    std::ranges::copy_if(runs, std::back_inserter(passed), [&](const JudgedRun* judged) {
        return judged->verdict == TestVerdict::Pass && (judged->followsPlan || standard == Standard::Logs);
    });
    Gaps gaps = coverageOf(test, passed, testPlan, standard);
    std::erase_if(gaps, [](const CoverageGap& gap) { return gap.shown >= gap.needed; });
    if (!gaps.empty()) {
        const bool isUndecided =
            standard == Standard::Logs && std::ranges::all_of(runs, [&](const JudgedRun* judged) {
                return judged->verdict == TestVerdict::NotShown && judged->reason == runs.front()->reason;
            });
        return {test, TestVerdict::NotShown, isUndecided ? Ground::UndecidedRuns : Ground::Gaps,
                0,    worstOf(runs),         gaps};
    }
    if (test != TestId::SpineCapacity)
        return {test, TestVerdict::Pass, Ground::PassedRuns, countOf(passed), worstOf(passed)};
    const Rate mean = meanPortRate(onePerAdapter(passed));
    const bool isShort = mean < testPlan.thresholds.meanAcrossLeaves / testPlan.thresholds.portsPerAdapter;
    return {
        test, isShort ? TestVerdict::Fail : TestVerdict::Pass, Ground::Mean, countOf(passed), worstOf(passed), {},
        mean};
}

} // namespace

TestOutcome outcomeOf(const PlannedTest& test, const TestPlan& testPlan, const std::vector<JudgedRun>& runs,
                      const std::optional<WitnessEntry>& entry, Standard standard)
{
    std::vector<std::tuple<bool, double, int>> order;
    for (int place = 0; place < countOf(runs); ++place) {
        if (runs[place].test == test.id)
            order.emplace_back(runs[place].verdict != TestVerdict::Fail, runs[place].margin(), place);
    }
    std::ranges::sort(order);
    std::vector<int> places;
    Runs own;
    for (const auto& [isSound, margin, place] : order) {
        places.push_back(place);
        own.push_back(&runs[place]);
    }
    const bool failsByLog = !own.empty() && own.front()->verdict == TestVerdict::Fail;
    const TestVerdict seen = !entry             ? TestVerdict::NotShown
                             : entry->hasPassed ? TestVerdict::Pass
                                                : TestVerdict::Fail;
    TestOutcome outcome = test.proof == Proof::Witness && !failsByLog
                              ? TestOutcome{test.id, seen, Ground::Witness}
                              : weighRuns(test.id, own, runs.data(), testPlan, standard);
    outcome.runs = std::move(places);
    outcome.slowHosts = slowHostsIn(own);
    outcome.entry = test.proof == Proof::Logs ? std::nullopt : entry;
    outcome.needsEntry = test.proof == Proof::LogsAndWitness && standard == Standard::Record;
    if (outcome.needsEntry && seen != TestVerdict::Pass && outcome.verdict != TestVerdict::Fail)
        outcome.verdict = seen;
    return outcome;
}

} // namespace planner
