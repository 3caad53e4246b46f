// The tests that leave a log which the planner reads.
#include "report/acceptance/test_wording.h"

#include "base/format.h"
#include "base/text.h"
#include "report/acceptance/test_commands.h"

#include <QLocale>

namespace planner {
namespace {

QString latencyText(Duration limit)
{
    return Text::tr("%1 µs").arg(QLocale().toString(inMicroseconds(limit), 'f', 1));
}

QString sweepOf(const QString& program, const TestPlan& testPlan)
{
    return QStringLiteral("%1 -b 8 -e %2G -f 2").arg(program).arg(testPlan.thresholds.messageSize / gibibytes(1));
}

QString busBandwidthAt(const TestPlan& testPlan)
{
    return Text::tr("Bus bandwidth (busbw) at %1").arg(formatBinarySize(testPlan.thresholds.messageSize));
}

QString describePorts(const TestPlan& testPlan)
{
    const int each = testPlan.thresholds.portsPerAdapter;
    return each == 1
               ? Text::tr("all %1 adapters").arg(formatCount(testPlan.ports))
               : Text::tr("all %1 ports, %2 to an adapter").arg(formatCount(testPlan.ports), formatCount(each));
}

TestProcedure serverHealth(const TestPlan& testPlan)
{
    return {(testPlan.hasRacks ? Text::tr("Test each of the %1 racks by itself.")
                               : Text::tr("Test each of the %1 servers by itself."))
                .arg(formatCount(testPlan.domains)),
            launcherLegend(testPlan, false)
                << QStringLiteral("mpirun -np %1 -N 1 --hostfile $HOSTS --bind-to none --tag-output \\")
                       .arg(testPlan.hosts)
                << QStringLiteral("    %1 > diagnostic.txt").arg(testPlan.server.gpu.platform.diagnosticCommand)
                << launchOnEachSet(testPlan, 1, sweepOf("all_reduce_perf", testPlan), {}, "server-health.log"),
            Text::tr("The diagnostic finds no failure. %1 is at least %2 and within 5% of the median of all, with "
                     "no wrong values.")
                .arg(busBandwidthAt(testPlan), formatByteRate(testPlan.thresholds.serverAllReduce)),
            Text::tr("This measures %1, and says nothing of the fabric.").arg(testPlan.server.gpu.platform.link)};
}

TestProcedure adapterBandwidth(const TestPlan& testPlan)
{
    const PassLimits& limits = testPlan.thresholds;
    const Rate line = limits.adapterRate / limits.portsPerAdapter;
    const Rate limit = limits.loneAdapter / limits.portsPerAdapter;
    return {Text::tr("Test %1, each sending in one direction to another server on the same leaf.")
                .arg(describePorts(testPlan)),
            bandwidthCommands(testPlan, limits.loneStreams, 10, "adapter"),
            Text::tr("Each averages at least %1, which is %2 of %3.")
                .arg(formatRate(limit), formatPercent(limit / line, 0), formatRate(line)),
            testPlan.find(TestId::AdapterBandwidth)->basis == LimitBasis::Predicted
                ? QString()
                : Text::tr("Investigate any result below %1, since Azure's health checks ask for 95% of line rate.")
                      .arg(formatRate(line * kAdapterShareToLookInto))};
}

TestProcedure idleLatency(const TestPlan& testPlan)
{
    const PassLimits& limits = testPlan.thresholds;
    const bool hasSpines = testPlan.tiers > 1;
    const QString medians =
        hasSpines ? Text::tr("The median is at most %1 within a leaf and %2 across leaves, one way.")
                        .arg(latencyText(limits.latencyWithinLeaf), latencyText(limits.latencyAcrossLeaves))
                  : Text::tr("The median is at most %1, one way.").arg(latencyText(limits.latencyAcrossLeaves));
    return {hasSpines ? Text::tr("While the fabric is idle, test two adapters on the same leaf, and the two that "
                                 "are farthest apart.")
                      : Text::tr("Test two adapters while the fabric is idle."),
            latencyCommands(testPlan), Text::tr("%1 The 99th percentile is at most twice the median.").arg(medians),
            Text::tr("Where the bid states a lower latency, ask for that plus 20%.")};
}

TestProcedure allReduce(const TestPlan& testPlan)
{
    const PassLimits& limits = testPlan.thresholds;
    QStringList scopes{Text::tr("Run it three times on all %1 GPUs.").arg(formatCount(testPlan.gpus))};
    QStringList figures{Text::tr("%1 is at least %2 in every run on all GPUs, which is %3 of %4.")
                            .arg(busBandwidthAt(testPlan), formatByteRate(limits.allReduce),
                                 formatPercent(limits.allReduce / limits.lineRate, 0),
                                 formatByteRate(limits.lineRate))};
    const QString program = sweepOf("all_reduce_perf", testPlan);
    const QStringList ring{"NCCL_ALGO=Ring"};
    QStringList commands = launcherLegend(testPlan, true);
    commands << QStringLiteral("for RUN in $(seq %1); do").arg(kRunsOnAllServers)
             << indented(launch(testPlan, testPlan.domains, program, ring, "all-reduce.log")) << "done";
    if (testPlan.domains > 2) {
        scopes += testPlan.hasRacks ? Text::tr("Run it once on each pair of racks.")
                                    : Text::tr("Run it once on each pair of servers.");
        figures += Text::tr("Each pair reaches %1.").arg(formatByteRate(limits.pairAllReduce));
        commands += launchOnEachSet(testPlan, 2, program, ring, "pairs.log");
    }
    if (limits.leafGroup > 0) {
        scopes += Text::tr("Run it once on each group of %1 servers or racks that share the same leaves.")
                      .arg(formatCount(limits.leafGroup));
        figures += Text::tr("Each leaf group reaches %1.").arg(formatByteRate(limits.leafGroupAllReduce));
        commands += launchOnEachSet(testPlan, limits.leafGroup, program, ring, "leaf-groups.log");
    }
    return {scopes.join(u' '), commands, (figures << Text::tr("The test reports no wrong values.")).join(u' '),
            Text::tr("Read the last row, and not algbw or the closing average. Together AI looks for about 92% of "
                     "line rate.")};
}

TestProcedure switchReduction(const TestPlan& testPlan)
{
    return {
        Text::tr("Run it on all %1 GPUs.").arg(formatCount(testPlan.gpus)),
        launcherLegend(testPlan, true) + launch(testPlan, testPlan.domains, sweepOf("all_reduce_perf", testPlan),
                                                {"NCCL_COLLNET_ENABLE=1"}, "switch-reduction.log"),
        Text::tr("%1 is at least %2, with no wrong values, and the log counts more than 0 collnet channels.")
            .arg(busBandwidthAt(testPlan), formatByteRate(testPlan.thresholds.reducedAllReduce.value_or(Rate()))),
        Text::tr("If switch reduction does not work, the library falls back to the ring algorithm without "
                 "reporting an error.")};
}

TestProcedure spineCapacity(const TestPlan& testPlan)
{
    const PassLimits& limits = testPlan.thresholds;
    return {Text::tr("Test %1 at the same time. Each sends %2 streams to a partner on another leaf.")
                .arg(describePorts(testPlan), formatCount(limits.streams)),
            bandwidthCommands(testPlan, limits.streams, 60, "spines"),
            Text::tr("They average at least %1, and the slowest reaches %2.")
                .arg(formatRate(limits.meanAcrossLeaves / limits.portsPerAdapter),
                     formatRate(limits.slowestAcrossLeaves / limits.portsPerAdapter)),
            Text::tr("The all-reduce can pass even when spines have failed, because its traffic can stay within "
                     "the leaves. This test finds failed spines.")};
}

TestProcedure allToAll(const TestPlan& testPlan)
{
    const PassLimits& limits = testPlan.thresholds;
    return {Text::tr("Run it on all %1 GPUs.").arg(formatCount(testPlan.gpus)),
            launcherLegend(testPlan, true)
                << launch(testPlan, testPlan.domains, sweepOf("alltoall_perf", testPlan), {}, "all-to-all.log")
                << shellComment(Text::tr(
                       "If the rails are connected to each other, run it again with -x NCCL_PXN_DISABLE=1")),
            Text::tr("%1 is at least %2, which is %3 of the %4 that the adapters allow, with no wrong values.")
                .arg(busBandwidthAt(testPlan), formatByteRate(limits.allToAll),
                     formatPercent(limits.allToAll / limits.allToAllAtLineRate, 0),
                     formatByteRate(limits.allToAllAtLineRate)),
            Text::tr("This figure is per adapter, not per server. It also counts traffic that stays on %1, so with "
                     "few servers it can exceed the rate of one adapter.")
                .arg(testPlan.server.gpu.platform.link)};
}

} // namespace

TestProcedure measuredProcedureOf(TestId test, const TestPlan& testPlan)
{
    switch (test) {
    case TestId::ServerHealth:
        return serverHealth(testPlan);
    case TestId::AdapterBandwidth:
        return adapterBandwidth(testPlan);
    case TestId::IdleLatency:
        return idleLatency(testPlan);
    case TestId::SwitchReduction:
        return switchReduction(testPlan);
    case TestId::SpineCapacity:
        return spineCapacity(testPlan);
    case TestId::AllToAll:
        return allToAll(testPlan);
    default:
        return allReduce(testPlan);
    }
}

} // namespace planner
