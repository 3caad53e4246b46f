// The tests that a witness watches.
#include "report/acceptance/test_wording.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/text.h"
#include "report/acceptance/test_commands.h"

namespace planner {
namespace {

bool isNamed(const TestPlan& testPlan, Fabric fabric)
{
    return testPlan.wording == FabricWording::Named && testPlan.fabric == fabric;
}

bool isNamedEthernet(const TestPlan& testPlan)
{
    return testPlan.wording == FabricWording::Named && testPlan.fabric != Fabric::InfiniBand;
}

TestProcedure inventory(const TestPlan& testPlan)
{
    TestProcedure test{
        Text::tr("Check every device."),
        {testPlan.server.gpu.platform.inventoryCommand, "sudo lspci -vv | grep -E '^[0-9a-f]|Lnk(Cap|Sta):'"},
        Text::tr("Every part matches the order. Each kind of device has one firmware version, and "
                 "every PCIe link has its full width and speed.")};
    if (testPlan.tiers == 0)
        return test;
    test.scope =
        Text::tr("Check every server and switch. Compare the switches' saved configurations with each other.");
    test.commands += testPlan.fabric == Fabric::Tcp ? "ethtool -i $INTERFACE" : "ibv_devinfo -v";
    if (isNamedEthernet(testPlan))
        test.commands << "ip link show $INTERFACE"
                      << "dcb pfc show dev $INTERFACE";
    test.criterion += u' ' + (isNamedEthernet(testPlan)
                                  ? Text::tr("PFC, ECN and MTU are the same everywhere, and as agreed in writing.")
                                  : Text::tr("Routing, congestion and MTU settings are the same everywhere, and as "
                                             "agreed in writing."));
    return test;
}

TestProcedure wiring(const TestPlan& testPlan)
{
    TestProcedure test{
        Text::tr("Check all %1 links, using the neighbours and error counters that the fabric's own tools report.")
            .arg(formatCount(testPlan.links)),
        {},
        Text::tr("Every link matches the cable plan, at its full speed and width. Its error rate is "
                 "within the maker's limit.")};
    if (isNamed(testPlan, Fabric::InfiniBand))
        test.commands = QStringList{"sudo ibnetdiscover > wiring.txt",
                                    "sudo ibdiagnet --pc --pm_pause_time 600 --get_phy_info"};
    else if (isNamedEthernet(testPlan))
        test.commands = QStringList{"lldpctl > $(hostname).lldp", "ethtool $INTERFACE", "ethtool -S $INTERFACE",
                                    "ethtool -I --show-fec $INTERFACE"};
    return test;
}

TestProcedure congestion(const TestPlan& testPlan)
{
    const bool isLossless = testPlan.tuning.flowControl != FlowControl::None;
    const QString fabric = testPlan.wording == FabricWording::Neutral
                               ? Text::tr("No packet of a lossless class is dropped, and no port stays blocked.")
                           : isLossless ? Text::tr("No packet of the lossless class is dropped, and no port stays "
                                                   "paused once the senders stop.")
                                        : Text::tr("No connection breaks off.");
    return {
        Text::tr("In each leaf group, let many adapters send to one, while test 6 runs on other servers. Read the "
                 "switches' counters before and after."),
        QStringList{shellComment(Text::tr("All senders have the same partner. Assign their logs to this test"))} +
            bandwidthCommands(testPlan, testPlan.thresholds.loneStreams, 120, "congestion"),
        Text::tr("%1 The all-reduce that runs at the same time slows down by at most 10%.").arg(fabric)};
}

TestProcedure failureDrill(const TestPlan& testPlan)
{
    QStringList steps;
    if (testPlan.tiers > 0)
        steps += Text::tr("pull a link");
    if (testPlan.tiers > 1)
        steps += Text::tr("stop a spine");
    if (testPlan.tiers > 0 && !isNamedEthernet(testPlan))
        steps += Text::tr("stop any fabric manager");
    if (testPlan.tiers > 0)
        steps += Text::tr("swap a switch for a spare");
    steps += Text::tr("switch a server off");
    return {
        Text::tr("While the cluster is under load, do each of these in turn: %1.").arg(steps.join(Text::tr(", "))),
        {},
        testPlan.service
            ? Text::tr("Each raises an alarm within 60 s, and costs no more than was agreed. The service is "
                       "whole again within 30 minutes, and at full speed after the repair.")
            : Text::tr("Each raises an alarm within 60 s, and costs no more than was agreed. The job is back "
                       "from its checkpoint within 30 minutes, and at full speed after the repair.")};
}

QStringList soakCommands(const TestPlan& testPlan)
{
    // Without a fabric, each NVLink domain is a job of its own.
    const QStringList apart =
        testPlan.tiers == 0 && testPlan.domains > 1
            ? QStringList{QStringLiteral("NCCL_TESTS_SPLIT=DIV%1").arg(testPlan.gpus / testPlan.domains)}
            : QStringList();
    QStringList round{
        QStringLiteral("mpirun -np %1 -N 1 --hostfile $HOSTS --bind-to none --tag-output \\").arg(testPlan.hosts),
        QStringLiteral("    -x PATH -x LD_LIBRARY_PATH %1 >> soak-gpus.txt 2>&1 || break")
            .arg(testPlan.server.gpu.platform.burnCommand)};
    for (const char* program : {"all_reduce_perf -b 8G -e 8G -n 10000", "alltoall_perf -b 8G -e 8G -n 2000"}) {
        round += launch(testPlan, testPlan.domains, program, apart, "soak.txt");
        round.back() += " || break";
    }
    return launcherLegend(testPlan, testPlan.tiers > 0)
           << "END=$((SECONDS + 72 * 3600))"
           << "while ((SECONDS < END)); do" << indented(round) << "done";
}

TestProcedure soak(const TestPlan& testPlan)
{
    return {Text::tr("Run the whole cluster for 72 hours, alternating GPU load and repeated collectives. Read all "
                     "error counters before and after."),
            soakCommands(testPlan),
            Text::tr("The test runs to its end, with no faulty GPU and no wrong value. No link drops more than "
                     "once, and no error goes uncorrected. Any part that is replaced goes through the test again."),
            Text::tr("Two to three days is a usual minimum. Azure's health checks fail a link that drops twice in "
                     "6 hours.")};
}

TestProcedure realWork(const TestPlan& testPlan)
{
    const QStringList storage{"fio --name=storage --directory=$STORAGE --rw=rw --bs=1M --size=16G \\",
                              "    --numjobs=8 --direct=1 --group_reporting"};
    if (!testPlan.service) {
        return {Text::tr("Run the buyer's training job on the whole cluster for 24 hours, with its checkpoints. "
                         "Then test the storage by itself."),
                storage,
                Text::tr("The job reaches 95% of the agreed tokens per second, and 99 in 100 steps are within 10% "
                         "of the median.")};
    }
    const Service& service = *testPlan.service;
    return {Text::tr("Run the buyer's service on the whole cluster for 24 hours, at %1 requests per second. Then "
                     "test the storage by itself.")
                .arg(formatFigures(service.requestsPerSecond)),
            storage,
            Text::tr("99 in 100 requests get their first token within %1, and each further one within %2.")
                .arg(formatDuration(service.firstTokenTarget), formatDuration(service.perTokenTarget))};
}

} // namespace

TestProcedure procedureOf(TestId test, const TestPlan& testPlan)
{
    switch (test) {
    case TestId::Inventory:
        return inventory(testPlan);
    case TestId::Wiring:
        return wiring(testPlan);
    case TestId::Congestion:
        return congestion(testPlan);
    case TestId::FailureDrill:
        return failureDrill(testPlan);
    case TestId::Soak:
        return soak(testPlan);
    case TestId::RealWork:
        return realWork(testPlan);
    default:
        return measuredProcedureOf(test, testPlan);
    }
}

QString subjectOf(const TestPlan& testPlan)
{
    const QString servers =
        Text::tr("%1 GPUs in %2 × %3 or equivalent")
            .arg(formatCount(testPlan.gpus), formatCount(testPlan.domains), testPlan.serverName);
    return testPlan.ports == 0
               ? servers
               : Text::tr("%1, with adapters of %2").arg(servers, formatRate(testPlan.thresholds.adapterRate));
}

} // namespace planner
