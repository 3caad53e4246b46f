#pragma once

#include "purchase/acceptance/judged_run.h"

namespace planner {

struct PlannedTest;
struct TestPlan;

/// Logs by themselves are judged by what they hold. The record needs every run that the plan lists, and the
/// witness.
enum class Standard { Logs, Record };

/// What the runs that passed leave uncovered.
struct CoverageGap {
    enum class Kind { Servers, Ports, WholeRun, RingRuns, Pairs, LeafGroups, PassingRun, NearAndFar };

    Kind kind = Kind::Servers;
    int shown = 0;
    int needed = 1;
};

struct TestOutcome {
    /// What decides it.
    enum class Ground { NoLog, FailedRuns, CutShort, Gaps, UndecidedRuns, PassedRuns, Mean, Witness, Cables };

    TestId test = TestId::Inventory;
    TestVerdict verdict = TestVerdict::NotShown;
    Ground ground = Ground::NoLog;
    /// How many runs failed or passed, and the place of the worst of those.
    int count = 0;
    int worst = 0;
    std::vector<CoverageGap> gaps = {};
    /// Of all ports, across leaves.
    Rate mean = {};
    /// The witness's entry counts beside the logs.
    bool needsEntry = false;
    /// Places among all runs: those that fail first, and of those alike the worst.
    std::vector<int> runs = {};
    std::optional<WitnessEntry> entry = {};
    /// The hosts that its slow runs have in common.
    QStringList slowHosts = {};
};

TestOutcome outcomeOf(const PlannedTest& test, const TestPlan& testPlan, const std::vector<JudgedRun>& runs,
                      const std::optional<WitnessEntry>& entry, Standard standard);

} // namespace planner
