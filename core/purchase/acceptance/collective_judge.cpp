#include "purchase/acceptance/collective_judge.h"

#include "purchase/acceptance/nccl_hints.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace planner {
namespace {

// A run that stops short of the plan's size is held to a limit that falls with the predicted curve, as long as
// that has nearly levelled off.
constexpr Bytes kLeastDecidingSize = gibibytes(0.99);
constexpr double kNearlyLevel = 0.8;
// On that slope the model is less sure, so a run just under the lowered limit shows nothing.
constexpr Bytes kSureSize = gibibytes(7.9);
constexpr double kDoubtOnSlope = 0.85;
// A smaller size fails only by more than a slow start explains. Published sites start in up to 0.5 ms.
constexpr Bytes kLeastFailingSize = megabytes(16);
constexpr Duration kLongestStart = milliseconds(2);

std::optional<CollectiveOp> opOf(const LoggedRun& run, std::optional<TestId> assigned)
{
    if (run.program == Program::AllToAll || (run.mayBeAllToAll && assigned == TestId::AllToAll))
        return CollectiveOp::AllToAll;
    switch (run.program) {
    case Program::AllReduce:
        return CollectiveOp::AllReduce;
    case Program::AllGather:
        return CollectiveOp::AllGather;
    case Program::ReduceScatter:
        return CollectiveOp::ReduceScatter;
    default:
        return std::nullopt;
    }
}

bool allowsSwitchReduction(const LogHints& hints)
{
    return std::ranges::count(allReduceAlgorithmsIn(hints, true), Algorithm::SwitchReduction) > 0;
}

/// As "H100" in "NVIDIA H100 80GB HBM3". Empty for a name without one.
QString modelIn(const QString& gpu)
{
    static const QRegularExpression model(R"((?<![A-Z0-9])[A-Z]{1,2}\d{2,3}(?!\d))");
    return model.match(gpu.toUpper()).captured();
}

} // namespace

std::vector<Sample> curveOf(const CollectiveTest& test, const std::vector<Sample>& samples)
{
    std::vector<Sample> curve;
    curve.reserve(samples.size());
    for (const Sample& sample : samples) {
        const CollectiveResult result = test.run(sample.size);
        curve.push_back({sample.size, result.time, result.busBandwidth});
    }
    return curve;
}

CollectiveJudge::CollectiveJudge(const AcceptanceSimulator& simulator, const TestPlan& testPlan, int wantedGpus)
    : m_simulator(simulator), m_testPlan(testPlan), m_wantedGpus(wantedGpus)
{
}

bool CollectiveJudge::place(JudgedRun& judged) const
{
    LoggedRun& run = judged.run;
    const Topology& topology = *m_simulator.topology;
    const int joined = topology.joinedGpuCount();
    if (const auto [least, most] = run.possibleRanks; least < most) {
        run.ranks = least <= m_wantedGpus && m_wantedGpus <= most ? m_wantedGpus : run.ranks;
        judged.followsPlan = false;
        judged.notes += RunRemark::RanksRounded;
    }
    if (run.ranks < 2) {
        judged.reason = run.ranks == 1 ? RunRemark::OneGpu : RunRemark::RanksUnknown;
    } else if (run.groups > 1) {
        judged.reason = RunRemark::SplitIntoGroups;
    } else if (run.ranks > joined) {
        judged.reason = RunRemark::TooManyGpus;
    } else {
        // Containers can make one server look like several, or several like one.
        const int gpus = topology.blueprint().server.gpus;
        const int perServer = run.nodes > 0 ? std::min(gpus, ceilDiv(run.ranks, run.nodes)) : gpus;
        judged.scope = {run.ranks, ceilDiv(run.ranks, perServer) > joined / gpus ? gpus : perServer};
        judged.reach = reachOf(judged.scope);
        return true;
    }
    return false;
}

Reach CollectiveJudge::reachOf(Scope scope) const
{
    const int domains = m_simulator.domainsOf(scope);
    if (scope.ranks >= m_wantedGpus)
        return domains == 1 ? Reach::OneDomain : Reach::All;
    if (scope != m_simulator.scopeOfDomains(domains))
        return Reach::Other;
    return domains == 1                                 ? Reach::OneDomain
           : domains == 2                               ? Reach::Pair
           : domains == m_testPlan.thresholds.leafGroup ? Reach::LeafGroup
                                                        : Reach::Other;
}

TestId CollectiveJudge::testOf(const JudgedRun& judged, std::optional<TestId> assigned) const
{
    if (m_simulator.domainsOf(judged.scope) == 1)
        return TestId::ServerHealth;
    if (judged.op == CollectiveOp::AllToAll)
        return TestId::AllToAll;
    if (judged.op != CollectiveOp::AllReduce || !m_testPlan.find(TestId::SwitchReduction))
        return TestId::AllReduce;
    if (assigned == TestId::AllReduce || assigned == TestId::SwitchReduction)
        return *assigned;
    // Left to itself, the library reduces in the switches if it can.
    return allowsSwitchReduction(judged.run.hints) && judged.reach == Reach::All ? TestId::SwitchReduction
                                                                                 : TestId::AllReduce;
}

const CollectiveTest& CollectiveJudge::simulated(CollectiveOp op, Scope scope, std::optional<Algorithm> algorithm)
{
    const Case key{op, scope, algorithm};
    if (!m_simulated.contains(key))
        m_simulated.emplace(key, m_simulator.collective(op, scope, algorithm));
    return m_simulated.at(key);
}

/// Empty where the run is faster than any algorithm can be on this design.
std::vector<Algorithm> CollectiveJudge::candidatesFor(const JudgedRun& judged, CollectiveOp op, Rate measured) const
{
    const bool crosses = crossesFabric(judged);
    std::vector<Algorithm> possible = algorithmsFor(op, m_simulator.topology->blueprint().server.gpu, false);
    if (op == CollectiveOp::AllReduce && crosses && m_simulator.tuning.inNetworkReduction &&
        judged.run.hints.switchesReduce.value_or(true))
        possible.push_back(Algorithm::SwitchReduction);
    std::erase_if(possible,
                  [&](Algorithm one) { return measured > ceilingOf(m_simulator, op, judged.scope, one); });
    std::vector<Algorithm> allowed = allReduceAlgorithmsIn(judged.run.hints, crosses);
    std::erase_if(allowed, [&](Algorithm one) { return std::ranges::count(possible, one) == 0; });
    // A setting that the figures refute did not reach the library, or was not obeyed.
    return allowed.empty() ? possible : allowed;
}

Rate CollectiveJudge::limitOf(CollectiveOp op, const JudgedRun& judged, Algorithm algorithm)
{
    const PassLimits& agreed = m_testPlan.thresholds;
    if (judged.reach == Reach::All && op == CollectiveOp::AllReduce && algorithm == Algorithm::Ring)
        return agreed.allReduce;
    if (judged.reach == Reach::All && algorithm == Algorithm::SwitchReduction)
        return agreed.reducedAllReduce.value_or(Rate());
    if (judged.reach == Reach::All && op == CollectiveOp::AllToAll)
        return agreed.allToAll;
    Rate& limit = m_limits[{op, judged.scope, algorithm}];
    if (limit == Rate())
        limit = passLimitOf(m_simulator, op, judged.scope, algorithm);
    return limit;
}

CollectiveJudge::Demand CollectiveJudge::demandOn(const JudgedRun& judged, CollectiveOp op,
                                                  std::optional<TestId> assigned)
{
    const Algorithm planned =
        judged.test == TestId::SwitchReduction ? Algorithm::SwitchReduction : plainAlgorithmOf(op);
    const Rate plain = limitOf(op, judged, planned);
    const int domains = m_simulator.domainsOf(judged.scope);
    const bool mayBeRing = domains > 1 && judged.mayUse(Algorithm::Ring);
    // On two servers a tree sends half as much as a ring, so a ring's figure may come from a fabric at half speed.
    const bool treeHidesFaults = domains == 2 && assigned != TestId::AllReduce &&
                                 ceilingOf(m_simulator, op, judged.scope, planned) <
                                     m_simulator.topology->blueprint().server.gpu.scaleUpRate;
    if (planned != Algorithm::Ring || (mayBeRing && !treeHidesFaults))
        return {planned, plain, plain};
    // The library takes the fastest that it may.
    const auto limitBy = [&](Algorithm one) { return limitOf(op, judged, one); };
    const Algorithm fastest = std::ranges::max(judged.candidates, {}, limitBy);
    const Rate own = limitBy(fastest);
    // The plan names no limit for a tree, so that fails only where it points to a fault.
    const bool isTree = fastest == Algorithm::Tree || (domains > 1 && fastest != Algorithm::Ring);
    return {fastest, std::max(own, plain), mayBeRing ? plain : own * (isTree ? kFaultShare / kMeanShare : 1)};
}

/// Where the library had the choice, the curve that lies nearer shows what it chose.
void CollectiveJudge::predict(JudgedRun& judged, CollectiveOp op, const Demand& demand)
{
    const Sample sample = judged.run.deciding().value_or(Sample());
    const auto errorWith = [&](std::optional<Algorithm> algorithm) {
        return std::abs(std::log(simulated(op, judged.scope, algorithm).run(sample.size).time / sample.time));
    };
    const bool isFree = judged.candidates.size() > 1 && judged.mayUse(Algorithm::Ring);
    if (judged.test != TestId::SwitchReduction && !isFree)
        judged.algorithm = demand.algorithm;
    else if (judged.test == TestId::AllReduce && errorWith(Algorithm::Ring) < errorWith(std::nullopt))
        judged.algorithm = Algorithm::Ring;
    judged.predicted = curveOf(simulated(op, judged.scope, judged.algorithm), judged.run.samples);
}

void CollectiveJudge::weigh(JudgedRun& judged, CollectiveOp op, const Sample& sample, const Demand& demand)
{
    const Bytes planned = m_testPlan.thresholds.messageSize;
    const CollectiveTest& plain = simulated(op, judged.scope, demand.algorithm);
    const CollectiveResult expected = plain.run(sample.size);
    const double level = std::min(1.0, expected.busBandwidth / plain.run(planned).busBandwidth);
    const bool isLarge = sample.size >= planned * 0.99;
    const bool isLargeEnough = isLarge || (sample.size >= kLeastDecidingSize && level >= kNearlyLevel);
    const Rate full = demand.passing;
    judged.limit = isLarge || !isLargeEnough || sample.rate >= full ? full : roundedDown(full * level);
    const bool isLowered = judged.limit < full;

    const Rate sound = judged.limit * (demand.failing / full);
    Rate failing = sound * (sample.size < kSureSize ? kDoubtOnSlope : 1);
    if (judged.reach == Reach::Other)
        failing = failing * (kFaultShare / kMeanShare);
    const bool isGross = sample.size >= kLeastFailingSize && sample.time > 2 * expected.time + kLongestStart;
    judged.fullLimit = full;
    judged.expected = expected.busBandwidth;
    if (sample.rate >= judged.limit) {
        judged.verdict = TestVerdict::Pass;
        judged.reason = RunRemark::ReachesLimit;
    } else if (!isLargeEnough && !(isGross && sample.rate < failing * level)) {
        judged.reason = RunRemark::StopsEarly;
    } else if (sample.rate < failing) {
        // A run that may have been a ring fails by the ring's limit.
        if (crossesFabric(judged) && judged.mayUse(Algorithm::Ring))
            judged.limit = roundedDown(sound);
        judged.verdict = TestVerdict::Fail;
        judged.isShort = true;
        judged.reason = isLargeEnough ? RunRemark::UnderLimit : RunRemark::UnderHalfOfExpected;
    } else if (sample.rate >= sound && judged.mayUse(Algorithm::Ring)) {
        judged.reason = RunRemark::RingOrTree;
    } else {
        judged.isShort = sample.rate < sound;
        judged.reason = RunRemark::UnderButNotPlanned;
    }
    if (isLowered)
        judged.notes += RunRemark::LimitLowered;
}

std::optional<RunRemark> CollectiveJudge::doubtAbout(const JudgedRun& judged, const Sample& sample) const
{
    const LoggedRun& run = judged.run;
    const GpuSpec& gpu = m_simulator.topology->blueprint().server.gpu;
    if (crossesFabric(judged) && run.hints.usesSockets == true && m_simulator.transport != Fabric::Tcp)
        return RunRemark::UsedSockets;
    if (const QString logged = modelIn(run.gpu), bought = modelIn(gpu.name);
        !logged.isEmpty() && !bought.isEmpty() && logged != bought)
        return RunRemark::OtherGpu;
    // The first row is often just cold.
    const auto breaksDown = [&](const Sample& row) {
        return row.size >= kLeastFailingSize &&
               sample.rate * (sample.time / row.time) < judged.limit * kDoubtOnSlope;
    };
    if (judged.verdict == TestVerdict::Pass && std::any_of(run.samples.begin() + 1, run.samples.end(), breaksDown))
        return RunRemark::RowStalled;
    if (judged.test != TestId::SwitchReduction)
        return {};
    if (run.hints.switchesReduce == false || !allowsSwitchReduction(run.hints))
        return RunRemark::SwitchesDidNotReduce;
    const bool needsSwitches =
        std::ranges::all_of(algorithmsFor(CollectiveOp::AllReduce, gpu, false), [&](Algorithm other) {
            return sample.rate > ceilingOf(m_simulator, CollectiveOp::AllReduce, judged.scope, other);
        });
    if (!needsSwitches && !run.hints.switchesReduce && !judged.isShort)
        return RunRemark::SwitchesNotNeeded;
    return {};
}

/// What keeps a good figure from passing, or is worth knowing beside it.
void CollectiveJudge::qualify(JudgedRun& judged, const Sample& sample) const
{
    const LoggedRun& run = judged.run;
    const bool crosses = crossesFabric(judged);
    if (const auto doubt = doubtAbout(judged, sample); doubt && judged.verdict == TestVerdict::Pass) {
        judged.verdict = TestVerdict::NotShown;
        judged.notes.prepend(std::exchange(judged.reason, *doubt));
    } else if (doubt) {
        judged.notes += *doubt;
    }
    if (judged.reach == Reach::Other && judged.verdict != TestVerdict::Fail) {
        judged.verdict = TestVerdict::NotShown;
        judged.notes.prepend(std::exchange(judged.reason, RunRemark::CoversTooFew));
    }
    if (judged.test == TestId::AllReduce && !judged.mayUse(Algorithm::Ring)) {
        judged.followsPlan = false;
        judged.notes += RunRemark::NoRing;
    }
    if (judged.op == CollectiveOp::AllGather || judged.op == CollectiveOp::ReduceScatter ||
        (judged.op == CollectiveOp::AllToAll && !crosses)) {
        judged.followsPlan = false;
        judged.notes += RunRemark::JudgedLikeAllReduce;
    }
    if (judged.test == TestId::SwitchReduction && judged.isShort)
        judged.notes += RunRemark::MayBeForcedRing;
    if (!crosses && judged.isShort && judged.mayUse(Algorithm::ScaleUpReduction))
        judged.notes += run.hints.lacksNvls ? RunRemark::NoScaleUpReduction : RunRemark::LimitOfScaleUpReduction;
    if (!run.checksValues) {
        judged.followsPlan = false;
        judged.notes += RunRemark::ValuesUnchecked;
    }
    if (judged.isShort && run.peak() > sample.rate * 2)
        judged.notes += RunRemark::Collapses;
    if (run.stalls() >= 3)
        judged.notes += RunRemark::ManyStalls;
}

void CollectiveJudge::judge(JudgedRun& judged, std::optional<TestId> assigned)
{
    if (!place(judged))
        return;
    judged.op = opOf(judged.run, assigned);
    if (judged.op || judged.run.hasWrongValues)
        judged.test = testOf(judged, assigned);
    if (!judged.op) {
        judged.reason = RunRemark::OtherCollective;
        return;
    }
    const CollectiveOp op = *judged.op;
    if (const std::optional<Sample> sample = judged.run.deciding()) {
        judged.candidates = candidatesFor(judged, op, sample->rate);
        if (judged.candidates.empty()) {
            judged.reason = RunRemark::AboveLinkRate;
            return;
        }
        const Demand demand = demandOn(judged, op, assigned);
        predict(judged, op, demand);
        weigh(judged, op, *sample, demand);
        qualify(judged, *sample);
    }
    // A healthy all-to-all would fail as an all-gather.
    if (judged.run.mayBeAllToAll && !assigned && judged.isShort && judged.test == TestId::AllReduce &&
        judged.run.deciding().value_or(Sample()).rate >=
            limitOf(CollectiveOp::AllToAll, judged, Algorithm::Direct)) {
        judged.verdict = TestVerdict::NotShown;
        judged.isShort = false;
        judged.reason = RunRemark::GatherOrAllToAll;
    }
}

} // namespace planner
