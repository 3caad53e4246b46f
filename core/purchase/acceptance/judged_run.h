#pragma once

#include "design/acceptance_logs.h"
#include "purchase/acceptance/acceptance_simulator.h"
#include "purchase/acceptance/logged_run.h"

#include <algorithm>

namespace planner {

enum class TestVerdict { Pass, Fail, NotShown };

/// As commands print it: "pass", "fail" or "unknown".
QString keyOf(TestVerdict verdict);
QString labelOf(TestVerdict verdict);

/// Which of the plan's sets of GPUs a collective ran on.
enum class Reach { Other, OneDomain, Pair, LeafGroup, All };

/// Why a run got its verdict, or what is worth knowing beside that.
enum class RunRemark {
    None,
    NoFabric,
    MeasuresRdma,
    MeasuresTcp,
    RoundTrip,
    Loopback,
    OtherLinkType,
    EndsUnnamed,
    TwoWay,
    AboveAdapterRate,
    ReachesLimit,
    UnderLimit,
    UnderUsualShare,
    MessagesTooSmall,
    MessagesTooLarge,
    MedianOverLimit,
    TailTooLong,
    NoTail,
    MedianWithinLimit,
    RanksRounded,
    OneGpu,
    RanksUnknown,
    SplitIntoGroups,
    TooManyGpus,
    StopsEarly,
    UnderHalfOfExpected,
    RingOrTree,
    UnderButNotPlanned,
    LimitLowered,
    UsedSockets,
    OtherGpu,
    RowStalled,
    SwitchesDidNotReduce,
    SwitchesNotNeeded,
    CoversTooFew,
    NoRing,
    JudgedLikeAllReduce,
    MayBeForcedRing,
    NoScaleUpReduction,
    LimitOfScaleUpReduction,
    ValuesUnchecked,
    ManyStalls,
    OtherCollective,
    AboveLinkRate,
    GatherOrAllToAll,
    WrongValues,
    NoResults,
    NoClosingLines,
    KeptForWitness,
    AssignedElsewhere,
    UnderMedian,
    UnderPeers,
    Collapses,
    StoppedOnError
};

/// A run held against a design.
struct JudgedRun {
    /// Its log's place among those judged.
    int log = 0;
    LoggedRun run;
    /// Empty for a run that is none of the plan's tests.
    std::optional<TestId> test = {};
    TestVerdict verdict = TestVerdict::NotShown;
    RunRemark reason = RunRemark::None;
    QList<RunRemark> notes = {};

    /// Empty for a run that has no collective which the planner models.
    std::optional<CollectiveOp> op = {};
    Scope scope = {};
    Reach reach = Reach::Other;
    /// The ports that one run of a bandwidth test covers.
    int ports = 1;
    /// At the deciding size. Zero where there is none.
    Rate limit = {};
    Duration latencyLimit = {};
    /// Of a collective: the limit at the plan's size, and what is predicted at the deciding size.
    Rate fullLimit = {};
    Rate expected = {};
    /// Of the runs that are like it. Zero where there are too few.
    Rate peerMedian = {};
    /// Under its limit, even if it is too partial to fail.
    bool isShort = false;
    /// Run the way the plan asks, and not just with a like result.
    bool followsPlan = true;
    /// Those of the design's that the log's settings and figures leave possible.
    std::vector<Algorithm> candidates = {};
    /// One for each of the run's samples.
    std::vector<Sample> predicted = {};
    /// Forced for that prediction.
    std::optional<Algorithm> algorithm = {};

    bool lags() const { return isShort || notes.contains(RunRemark::UnderPeers); }
    bool mayUse(Algorithm candidate) const { return std::ranges::count(candidates, candidate) > 0; }

    /// The measured figure over its limit, so that less is worse. Zero without either.
    double margin() const;
};

} // namespace planner
