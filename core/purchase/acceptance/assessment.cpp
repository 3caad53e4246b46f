#include "purchase/acceptance/assessment.h"

#include "purchase/acceptance/adapter_judge.h"
#include "purchase/acceptance/collective_judge.h"
#include "purchase/acceptance/evidence.h"
#include "purchase/acceptance/peers.h"
#include "simulation/workload/training.h"
#include "study/evaluator.h"

#include <algorithm>

namespace planner {
namespace {

std::vector<JudgedRun> unjudgedRunsIn(const std::vector<TestLog>& logs, const CancelToken& cancel)
{
    std::vector<JudgedRun> runs;
    for (int log = 0; log < countOf(logs); ++log) {
        cancel.throwIfCancelled();
        for (LoggedRun& run : runsIn(logs[log]))
            runs.push_back({log, std::move(run)});
    }
    return runs;
}

/// These outweigh whatever the figures say.
void applyCompleteness(JudgedRun& judged)
{
    if (judged.run.hasWrongValues && judged.test) {
        judged.verdict = TestVerdict::Fail;
        judged.notes.prepend(std::exchange(judged.reason, RunRemark::WrongValues));
    } else if (!judged.run.isComplete) {
        const RunRemark soFar =
            std::exchange(judged.reason, judged.run.hints.stop        ? RunRemark::StoppedOnError
                                         : judged.run.samples.empty() ? RunRemark::NoResults
                                                                      : RunRemark::NoClosingLines);
        judged.verdict = TestVerdict::NotShown;
        if (judged.isShort)
            judged.notes.prepend(soFar);
    }
    if (judged.run.hasWrongValues && !judged.test)
        judged.notes.prepend(RunRemark::WrongValues);
    judged.notes.removeAll(RunRemark::None);
}

TestVerdict verdictOver(const std::vector<TestOutcome>& tests)
{
    const auto has = [&](TestVerdict verdict) {
        return std::ranges::count(tests, verdict, &TestOutcome::verdict) > 0;
    };
    return has(TestVerdict::Fail)                        ? TestVerdict::Fail
           : tests.empty() || has(TestVerdict::NotShown) ? TestVerdict::NotShown
                                                         : TestVerdict::Pass;
}

void addOutcomes(Assessment& assessment, const std::vector<WitnessEntry>& entries)
{
    for (const PlannedTest& test : assessment.testPlan.tests) {
        const auto found = std::ranges::find(entries, test.id, &WitnessEntry::test);
        const std::optional<WitnessEntry> entry = found == entries.end() ? std::nullopt : std::optional(*found);
        assessment.tests.push_back(outcomeOf(test, assessment.testPlan, assessment.runs, entry, Standard::Record));
        if (test.id == TestId::Wiring && assessment.wiring) {
            // The witness still answers for the error counters.
            const bool isSound = assessment.wiring->faults.empty();
            TestOutcome& outcome = assessment.tests.back();
            outcome.ground = TestOutcome::Ground::Cables;
            outcome.verdict = isSound ? outcome.verdict : TestVerdict::Fail;
            assessment.testsInLogs.push_back(
                {test.id, isSound ? TestVerdict::Pass : TestVerdict::Fail, outcome.ground});
        } else if (!assessment.tests.back().runs.empty())
            assessment.testsInLogs.push_back(
                outcomeOf(test, assessment.testPlan, assessment.runs, entry, Standard::Logs));
    }
}

void addWiring(Assessment& assessment, const Plan& plan, const CancelToken& cancel)
{
    std::vector<bool> hasRuns(assessment.logs.size());
    for (const JudgedRun& judged : assessment.runs)
        hasRuns[judged.log] = true;
    for (int log = countOf(hasRuns) - 1; log >= 0 && !assessment.wiring && assessment.testPlan.tiers > 0; --log) {
        if (const std::optional<Survey> survey = hasRuns[log] ? std::nullopt : cablesIn(assessment.logs[log])) {
            Evaluator evaluator;
            assessment.wiring = std::make_shared<const WiringCheck>(checkWiring(plan, *survey, evaluator, cancel));
            assessment.wiringLog = log;
        }
    }
}

void predictAdapters(Assessment& assessment, const AcceptanceSimulator& simulator)
{
    const PassLimits& limits = assessment.testPlan.thresholds;
    const auto has = [&](TestId test) { return std::ranges::count(assessment.runs, test, &JudgedRun::test) > 0; };
    if (has(TestId::AdapterBandwidth))
        assessment.predictedAlone = simulator.loneAdapter(limits.loneStreams) / limits.portsPerAdapter;
    if (has(TestId::SpineCapacity))
        assessment.predictedAcross = simulator.acrossLeaves(limits.streams).mean / limits.portsPerAdapter;
    if (has(TestId::IdleLatency))
        assessment.predictedLatency = simulator.idleLatencies().second;
}

} // namespace

TestVerdict Assessment::verdict() const
{
    return verdictOver(tests);
}

TestVerdict Assessment::verdictOnLogs() const
{
    const TestVerdict onTests = verdictOver(testsInLogs);
    const bool isSound = std::ranges::all_of(
        runs, [](const JudgedRun& judged) { return judged.run.isComplete && !judged.run.hasWrongValues; });
    return onTests == TestVerdict::Pass && !isSound ? TestVerdict::NotShown : onTests;
}

int Assessment::count(TestVerdict verdict) const
{
    return static_cast<int>(std::ranges::count(tests, verdict, &TestOutcome::verdict));
}

Assessment assess(const Plan& plan, const Topology& topology, const AcceptanceLogs& evidence,
                  const CancelToken& cancel)
{
    Assessment assessment;
    assessment.testPlan = planTests(plan, topology, cancel);
    assessment.logs = evidence.logs;
    assessment.runs = unjudgedRunsIn(evidence.logs, cancel);
    const TestPlan& testPlan = assessment.testPlan;
    const AcceptanceSimulator simulator(plan, topology, cancel);
    markLoopbacks(assessment.runs, testPlan);
    CollectiveJudge collectives(simulator, testPlan, gpusInUse(plan.jobSpec(), topology));
    for (JudgedRun& judged : assessment.runs) {
        cancel.throwIfCancelled();
        const std::optional<TestId> assigned = evidence.logs[judged.log].test;
        if (const PlannedTest* test = assigned ? testPlan.find(*assigned) : nullptr;
            test && test->proof == Proof::Witness) {
            judged.test = assigned;
            judged.reason = RunRemark::KeptForWitness;
        } else if (isCollective(judged.run.program)) {
            collectives.judge(judged, assigned);
        } else {
            judgeAdapterRun(judged, assigned, testPlan, simulator.transport);
        }
        if (assigned && judged.test != assigned)
            judged.notes += RunRemark::AssignedElsewhere;
        applyCompleteness(judged);
    }
    comparePeers(assessment.runs);
    addWiring(assessment, plan, cancel);
    predictAdapters(assessment, simulator);
    addOutcomes(assessment, evidence.entries);
    return assessment;
}

Assessment assessWithoutDesign(const std::vector<TestLog>& logs)
{
    Assessment assessment;
    assessment.logs = logs;
    assessment.runs = unjudgedRunsIn(logs, {});
    for (JudgedRun& judged : assessment.runs)
        applyCompleteness(judged);
    return assessment;
}

} // namespace planner
