#include "purchase/acceptance/test_plan.h"

#include "base/format.h"
#include "base/refusal.h"
#include "base/table/table.h"
#include "base/text.h"
#include "design/catalog/catalog.h"
#include "purchase/acceptance/acceptance_simulator.h"

#include <algorithm>

namespace planner {
namespace {

constexpr int kTestCount = static_cast<int>(TestId::RealWork) + 1;

void refuseIfUnfinished(const Plan& plan, const Topology& topology)
{
    const bool needsNoFabric = plan.serves() && !topology.hasFabric();
    if (topology.gpuCount() == 0 || (topology.joinedGpuCount() < topology.gpuCount() && !needsNoFabric))
        throw Refusal(Text::tr("A test plan needs a finished drawing, in which every server reaches the others."));
}

bool applies(TestId test, const TestPlan& testPlan, const Plan& plan)
{
    switch (test) {
    case TestId::Wiring:
    case TestId::AdapterBandwidth:
    case TestId::IdleLatency:
    case TestId::AllReduce:
    case TestId::AllToAll:
        return testPlan.tiers > 0;
    case TestId::SwitchReduction:
        return testPlan.thresholds.reducedAllReduce.has_value();
    case TestId::SpineCapacity:
        return testPlan.tiers > 1;
    case TestId::Congestion:
        return testPlan.tiers > (plan.serves() ? 1 : 0) && testPlan.domains > 2;
    default:
        return true;
    }
}

PlannedTest plannedTestOf(TestId test, const TestPlan& testPlan)
{
    const PassLimits& limits = testPlan.thresholds;
    // A limit below the usual share of line rate is one that the simulation has lowered.
    const auto measured = [&](Rate limit, Rate usual) {
        return PlannedTest{test, Proof::Logs,
                           limit < roundedDown(usual) ? LimitBasis::Predicted : LimitBasis::Proposed};
    };
    switch (test) {
    case TestId::Wiring:
    case TestId::Soak:
        return {test, Proof::Witness, LimitBasis::Published};
    case TestId::ServerHealth:
        return {test, Proof::LogsAndWitness, LimitBasis::Predicted};
    case TestId::AdapterBandwidth:
        return measured(limits.loneAdapter, limits.adapterRate * kAdapterShare);
    case TestId::IdleLatency:
        return {test, testPlan.fabric == Fabric::Tcp ? Proof::Witness : Proof::Logs, LimitBasis::Predicted};
    case TestId::AllReduce:
        return measured(limits.allReduce, limits.lineRate * kMeanShare);
    case TestId::SwitchReduction:
        return {test, Proof::Logs, LimitBasis::Predicted};
    case TestId::SpineCapacity:
        return measured(limits.meanAcrossLeaves, limits.adapterRate * kMeanShare);
    case TestId::AllToAll:
        return measured(limits.allToAll, limits.allToAllAtLineRate * kAllToAllShare);
    default:
        return {test};
    }
}

} // namespace

const PlannedTest* TestPlan::find(TestId id) const
{
    const auto test = std::ranges::find(tests, id, &PlannedTest::id);
    return test == tests.end() ? nullptr : &*test;
}

TestPlan planTests(const Plan& plan, const Topology& topology, const CancelToken& cancel, FabricWording wording)
{
    refuseIfUnfinished(plan, topology);
    TestPlan testPlan;
    testPlan.gpus = topology.gpuCount();
    testPlan.joinedGpus = topology.joinedGpuCount();
    testPlan.domains = topology.domainCount();
    testPlan.hasRacks = topology.hasTrays();
    testPlan.hosts = topology.blueprint().servers;
    testPlan.thresholds = passLimitsOf(AcceptanceSimulator(plan, topology, cancel));
    testPlan.links = countOf(topology.blueprint().links);
    if (topology.joinedDomains().size() > 1) {
        testPlan.ports = countOf(topology.blueprint().ports);
        testPlan.tiers = topology.tierCount();
    }
    const ServerSpec& server = plan.server();
    testPlan.wording = wording;
    testPlan.serverName = server.name;
    testPlan.server = topology.blueprint().server;
    testPlan.fabric = topology.blueprint().fabric;
    testPlan.tuning = plan.design.tuning;
    if (plan.serves())
        testPlan.service = plan.job().service;
    testPlan.usesDataDirect = plan.catalog->text(server.gpu.name, "behind_processor") == "1" &&
                              plan.catalog->text(server.builtInAdapter, "data_direct") == "1";
    for (int index = 0; index < kTestCount; ++index) {
        if (const auto test = static_cast<TestId>(index); applies(test, testPlan, plan))
            testPlan.tests.push_back(plannedTestOf(test, testPlan));
    }
    return testPlan;
}

QString numberOf(TestId test)
{
    return std::array{"1", "2", "3", "4", "5", "6", "6b", "7", "8", "9", "10", "11", "12"}.at(
        static_cast<size_t>(test));
}

QString keyOf(TestId test)
{
    constexpr std::array keys{"inventory",    "wiring",     "server-health",    "adapter-bandwidth",
                              "idle-latency", "all-reduce", "switch-reduction", "spine-capacity",
                              "all-to-all",   "congestion", "failure-drill",    "soak",
                              "real-work"};
    return keys.at(static_cast<size_t>(test));
}

QString labelOf(TestId test)
{
    const std::array labels{Text::tr("Inventory and settings"),
                            Text::tr("Wiring and link quality"),
                            Text::tr("Server health"),
                            Text::tr("Adapter bandwidth"),
                            Text::tr("Idle latency"),
                            Text::tr("All-reduce"),
                            Text::tr("Reduction in switches"),
                            Text::tr("Spine capacity"),
                            Text::tr("All-to-all"),
                            Text::tr("Congestion and isolation"),
                            Text::tr("Failure drill"),
                            Text::tr("Endurance"),
                            Text::tr("Real workload")};
    return labels.at(static_cast<size_t>(test));
}

QString titleOf(TestId test)
{
    return Text::tr("%1. %2").arg(numberOf(test), labelOf(test));
}

TestId parseTest(const QString& text)
{
    QStringList keys;
    for (int index = 0; index < kTestCount; ++index) {
        const auto test = static_cast<TestId>(index);
        keys += keyOf(test);
        if (nameKey(text) == nameKey(keys.back()) || nameKey(text) == numberOf(test))
            return test;
    }
    throw Refusal(Text::tr("expected a test's number or one of %1, found %2.").arg(keys.join(", "), quoted(text)));
}

QString labelOf(LimitBasis basis)
{
    const std::array labels{Text::tr("Proposed"), Text::tr("Published practice"),
                            Text::tr("Proposed, based on the simulation of this design")};
    return labels.at(static_cast<size_t>(basis));
}

QString keyOf(LimitBasis basis)
{
    return std::array{"proposed", "published", "predicted"}.at(static_cast<size_t>(basis));
}

} // namespace planner
