#pragma once

#include "purchase/acceptance/outcomes.h"
#include "purchase/acceptance/test_plan.h"
#include "purchase/acceptance/wiring_check.h"

namespace planner {

/// A design's logs and the witness's entries, held against its plan.
struct Assessment {
    TestPlan testPlan;
    std::vector<TestLog> logs;
    /// In the order of the logs.
    std::vector<JudgedRun> runs;
    /// One for each test of the plan, to the standard of the record.
    std::vector<TestOutcome> tests;
    /// Only the tests that the logs hold, to their own standard.
    std::vector<TestOutcome> testsInLogs;
    /// What the adapters should reach alone and across leaves, for each port, and the latency across leaves.
    Rate predictedAlone;
    Rate predictedAcross;
    Duration predictedLatency;

    /// From the last of the logs that lists cables, whose place is given. Null without one.
    std::shared_ptr<const WiringCheck> wiring;
    int wiringLog = 0;

    /// The cluster is accepted only if every test passes.
    TestVerdict verdict() const;
    /// A log that is cut short, or holds no test of the plan, does not pass.
    TestVerdict verdictOnLogs() const;
    int count(TestVerdict verdict) const;
};

/// All of the evidence counts, whichever design it names. Refuses a design that has no plan.
Assessment assess(const Plan& plan, const Topology& topology, const AcceptanceLogs& evidence,
                  const CancelToken& cancel = {});
/// Without a design nothing can pass or fail.
Assessment assessWithoutDesign(const std::vector<TestLog>& logs);

} // namespace planner
