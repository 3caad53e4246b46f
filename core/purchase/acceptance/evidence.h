#pragma once

#include "base/cancel.h"
#include "design/acceptance_logs.h"
#include "purchase/acceptance/logged_run.h"
#include "purchase/topology/survey.h"

/// Reading logs, and keeping them and the witness's entries in a project.
#include <set>

namespace planner {

constexpr int kMostLogs = 20'000;
constexpr qint64 kMostLogBytes = 256'000'000;
constexpr int kLongestRemark = 2000;

/// Empty for a log that is no list of cables.
std::optional<Survey> cablesIn(const TestLog& log);

/// In the order of the file. Refuses a log that holds none, unless it lists cables.
std::vector<LoggedRun> runsIn(const TestLog& log);

struct LogFiles {
    std::vector<TestLog> logs;
    /// For each file that is no log, why not.
    QStringList problems;
};

/// A folder stands for the files in it. Refuses more than the limits.
LogFiles readLogFiles(const QStringList& paths, DesignId design, std::optional<TestId> test = {},
                      const CancelToken& cancel = {});
QString fingerprintOf(const TestLog& log);

/// Returns how many are new. One that the design already has only takes the test, if one is given. Refuses more
/// than the limits, and then adds none.
int addLogs(AcceptanceLogs& acceptanceLogs, const std::vector<TestLog>& logs);
/// It takes the place of the entry for the same design and test.
void setEntry(AcceptanceLogs& acceptanceLogs, const WitnessEntry& entry);
void removeEntry(AcceptanceLogs& acceptanceLogs, DesignId design, TestId test);
AcceptanceLogs evidenceFor(const AcceptanceLogs& acceptanceLogs, DesignId design);
/// Those that have any.
std::set<DesignId> designsIn(const AcceptanceLogs& acceptanceLogs);

void moveEvidence(AcceptanceLogs& acceptanceLogs, DesignId from, DesignId to);

} // namespace planner
