#include "report/acceptance/diagnosis_text.h"

#include "base/format.h"
#include "base/text.h"
#include "report/acceptance/assessment_text.h"

namespace planner {

namespace {

/// The one command whose output tells most of these causes from the others.
QString decidingCommand(const std::vector<Suspect>& suspects, const LogHints& hints)
{
    const auto has = [&](std::initializer_list<Suspect> some) {
        return std::ranges::find_first_of(suspects, some) != suspects.end();
    };
    if (has({Suspect::Sockets, Suspect::NoGpuDirect, Suspect::NoSwitchReduction, Suspect::UnusedAdapters}) ||
        (suspects.empty() && !hints.usesSockets))
        return Text::tr(
            "To find out, run it again with NCCL_DEBUG=INFO NCCL_DEBUG_SUBSYS=INIT,ENV,NET, and add that log.");
    if (suspects.empty() || has({Suspect::SlowLink, Suspect::SlowServer, Suspect::BondOnOneQueuePair}))
        return Text::tr("To find out, run ib_write_bw -q 8 --report_gbits on each adapter of these servers, as in "
                        "test 4, and add those logs.");
    return Text::tr("To find out, run it again with NCCL_IB_QPS_PER_CONNECTION=16. That cures hash collisions, but "
                    "it does not help if there are too few uplinks.");
}

} // namespace

QString conclusionOf(const Diagnosis& diagnosis, const Assessment& assessment)
{
    const JudgedRun& worst = assessment.runs[diagnosis.run];
    const Platform& platform = assessment.testPlan.server.gpu.platform;
    if (diagnosis.test == TestId::ServerHealth)
        return Text::tr("This run never leaves %1, so the fabric is not the cause. Check the links with %2, the "
                        "GPUs' clocks, and NCCL_P2P_DISABLE.")
            .arg(platform.link, platform.linkCommand);
    if (assessment.testPlan.gpus > kMostGpusDiagnosed)
        return Text::tr("Possible causes are simulated only for up to %1 GPUs. Check the logs of one pod against a "
                        "design of that size.")
            .arg(formatCount(kMostGpusDiagnosed));
    if (diagnosis.likeliest.empty() && worst.notes.contains(RunRemark::Collapses))
        return Text::tr("The run reaches %1 and then collapses, which points to lost packets or pauses. To find "
                        "out, compare the counters of ethtool -S or perfquery before and after a run.")
            .arg(formatByteRate(worst.run.peak()));
    if (diagnosis.likeliest.empty())
        return Text::tr("None of the usual causes explains this result by itself. Several may act together, or the "
                        "library may be tuned badly.") +
               u' ' + decidingCommand({}, worst.run.hints);
    const RankedSuspect& first = diagnosis.suspects.front();
    if (diagnosis.likeliest.size() == 1)
        return Text::tr("The likeliest cause is this: %1 (%2). %3")
            .arg(labelOf(first.suspect), formOf(first, assessment), groundsOf(first, assessment));
    QStringList alike;
    for (const Suspect suspect : diagnosis.likeliest)
        alike += labelOf(suspect);
    const QString causes = alike.join(Text::tr("; "));
    return first.fit == SuspectFit::StatedByLog
               ? Text::tr("The log names several causes: %1.").arg(causes)
               : Text::tr("The logs fit each of these causes equally well: %1.").arg(causes) + u' ' +
                     decidingCommand(diagnosis.likeliest, worst.run.hints);
}

QString formOf(const RankedSuspect& one, const Assessment& assessment)
{
    using enum SuspectForm::Kind;
    const double number = one.form.number;
    const QString speed = number == 2 ? Text::tr("half speed") : Text::tr("1/%1 of the speed").arg(number);
    const QString placed =
        one.form.placement == Placement::Packed ? QStringLiteral("%1") : Text::tr("%1, hosts out of order");
    switch (one.form.kind) {
    case Connections:
        return number == 1 ? Text::tr("one connection on one interface")
                           : Text::tr("several connections on one interface");
    case Interfaces:
        return Text::tr("on %1 interfaces").arg(number);
    case SideNetwork:
        return Text::tr("over a side network of %1").arg(formatRate(gbps(number)));
    case GpusPerPcieSwitch:
        return number == 1 ? Text::tr("a PCIe switch for each GPU") : Text::tr("a PCIe switch for two GPUs");
    case GpusReduce:
        return Text::tr("the GPUs do the reduction instead");
    case OnePortOfBond:
        return Text::tr("one of two ports in use");
    case OneSlowed:
        return Text::tr("one at %1").arg(speed);
    case AllSlowed:
        return Text::tr("all at %1").arg(speed);
    case AdaptersInUse:
        return Text::tr("%1 of %2 in use").arg(number).arg(assessment.testPlan.server.adapters);
    case OnePath:
        return placed.arg(Text::tr("one hashed path each"));
    case ThinnerUplinks:
        break;
    }
    return placed.arg(Text::tr("a further %1 oversubscription").arg(formatRatio(number)));
}

QString groundsOf(const RankedSuspect& one, const Assessment& assessment)
{
    using enum Grounds;
    switch (one.grounds) {
    case StatedAndFits:
        return Text::tr("The log names this cause, and the measured figures fit it.");
    case StatedOnly:
        return Text::tr("The log names this cause, but the measured figures fit it only roughly.");
    case Denied:
        return Text::tr("The log rules this cause out.");
    case TooSlight:
        return Text::tr("This cause would hardly slow down this test.");
    case OtherFigures:
        return Text::tr("This cause would give other figures than those measured.");
    case Widespread:
        return Text::tr("Most runs are too slow, on whichever servers they ran.");
    case FasterRun: {
        const JudgedRun& faster = assessment.runs[one.fasterRun];
        return Text::tr("With this cause, test %1 could not have reached %2.")
            .arg(numberOf(faster.test.value_or(TestId())), measuredText(faster));
    }
    case FasterSize:
        return Text::tr("The same run reached %1 with smaller messages, which this cause would not allow.")
            .arg(formatByteRate(assessment.runs[one.fasterRun].run.peak()));
    case NamesBond:
        return Text::tr("The log mentions bonded ports, and the measured figures fit this cause.");
    case Fits:
        break;
    }
    return Text::tr("The measured figures fit this cause.");
}

QString nextCheckFor(Suspect suspect)
{
    const std::array checks{
        Text::tr(
            "Run with NCCL_DEBUG=INFO and look for NET/Socket. If it is there, check that the job can open the "
            "RDMA devices, and that NCCL_IB_DISABLE is not set."),
        Text::tr("Run with NCCL_DEBUG=INFO: connections should end in GDRDMA. Check that the peer-memory driver or "
                 "DMA-BUF "
                 "is there, and that PCIe ACS is off."),
        Text::tr(
            "Check that the SHARP plug-in loads, that its manager runs, and that NCCL_COLLNET_ENABLE=1 is set."),
        Text::tr("Run test 4 on every adapter, and check the slow one's cable, link width and PCIe width."),
        Text::tr("Run the all-reduce on pairs to see whether one server lags or all do. Check their port and PCIe "
                 "speeds."),
        Text::tr("Run with NCCL_DEBUG=INFO and count the adapters after “NET/IB : Using”. Check NCCL_IB_HCA."),
        Text::tr(
            "Run again with NCCL_IB_QPS_PER_CONNECTION=4, and see whether both ports of a bond count traffic."),
        Text::tr(
            "Check that the switches balance as agreed, and run again with more queue pairs. Uplinks with very "
            "unequal counters confirm it."),
        Text::tr("Run test 7, and count each leaf's working uplinks and the spines against the cable plan.")};
    return checks.at(static_cast<size_t>(suspect));
}

QString adviceOn(Suspect suspect)
{
    // The published runs include some with and without reduction in the switches, and some on fewer adapters.
    if (suspect == Suspect::NoSwitchReduction || suspect == Suspect::UnusedAdapters)
        return nextCheckFor(suspect);
    return nextCheckFor(suspect) + u' ' +
           (suspect == Suspect::Sockets
                ? Text::tr("Only one published run supports our simulation of this cause.")
                : Text::tr("Our simulation of this cause has not been checked against measurements."));
}

} // namespace planner
