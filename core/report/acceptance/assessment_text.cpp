#include "report/acceptance/assessment_text.h"

#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "report/acceptance/wiring_text.h"

#include <QLocale>

namespace planner {
namespace {

QString rateText(Rate rate, Program program)
{
    return isCollective(program) ? formatByteRate(rate) : formatRate(rate);
}

/// A collective's figure comes with its size.
std::pair<QString, QString> figureAndLimitOf(const JudgedRun& judged, Bytes size)
{
    const Program program = judged.run.program;
    return {isCollective(program) ? Text::tr("%1 at %2").arg(measuredText(judged), formatBinarySize(size))
                                  : measuredText(judged),
            isLatency(program) ? formatDuration(judged.latencyLimit) : rateText(judged.limit, program)};
}

QString describeStop(const Stop& stop)
{
    const std::array advice{
        Text::tr("An adapter got no answer, although it resent its packets many times. Look for a link that is "
                 "down or unreliable, and on Ethernet for lost packets."),
        Text::tr(
            "Two hosts could not set up their connection. Check their addresses, the GID index and any firewall."),
        Text::tr("Memory could not be registered with the adapter. Check that ulimit -l is unlimited, and that the "
                 "peer-memory driver is loaded."),
        Text::tr("The test ran out of memory. Lower the largest message size, or stop other work on the GPUs."),
        Text::tr("A GPU or its driver failed. Look for Xid errors in dmesg, and run test 3."),
        Text::tr("The scheduler ended the job. Give it more time, or find out why it hung."),
        Text::tr("A connection broke, or another rank died first. Run it with NCCL_DEBUG=WARN, which names the "
                 "first host to fail."),
        Text::tr("Run it with NCCL_DEBUG=WARN, which gives the cause.")};
    return Text::tr("It stopped on an error: %1.").arg(quoted(stop.words)) + u' ' +
           advice.at(static_cast<size_t>(stop.cause));
}

QString describeOfCollective(RunRemark remark, const JudgedRun& judged, const Assessment& assessment)
{
    using enum RunRemark;
    const LoggedRun& run = judged.run;
    const TestPlan& testPlan = assessment.testPlan;
    const Sample sample = run.deciding().value_or(Sample());
    const auto [figure, limit] = figureAndLimitOf(judged, sample.size);
    switch (remark) {
    case RanksRounded:
        return Text::tr("The log does not list the GPUs (ranks) that took part, so their number could only be "
                        "estimated from its figures.");
    case OneGpu:
        return Text::tr("It ran on one GPU, so nothing was sent.");
    case RanksUnknown:
        return Text::tr("The log does not show how many GPUs took part.");
    case SplitIntoGroups:
        return Text::tr("The GPUs were split into %1 groups, and the test plan has no limit for such a run.")
            .arg(formatCount(run.groups));
    case TooManyGpus:
        return Text::tr("It ran on %1 GPUs, but this design joins only %2.")
            .arg(formatCount(run.ranks), formatCount(testPlan.joinedGpus));
    case StopsEarly:
        return Text::
            tr("The run stops at messages of %1, which are too small to reach the full bandwidth. Run it up to %2.")
                .arg(formatBinarySize(sample.size), formatBinarySize(testPlan.thresholds.messageSize));
    case UnderHalfOfExpected:
        return Text::tr("%1 is less than half of the %2 that we predict for that message size.")
            .arg(figure, formatByteRate(judged.expected));
    case RingOrTree:
        return Text::tr("%1 is good for the ring algorithm but slow for the tree algorithm, and the log does not "
                        "say which was used. Run it with NCCL_ALGO=Ring.")
            .arg(figure);
    case UnderButNotPlanned:
        return Text::tr(
                   "%1 is below %2, but the run differs from the one in the test plan. Run it as the plan says.")
            .arg(figure, limit);
    case LimitLowered:
        return Text::tr("The limit is %1 for messages of %2. It was lowered for this run, because smaller messages "
                        "are predicted to be slower.")
            .arg(formatByteRate(judged.fullLimit), formatBinarySize(testPlan.thresholds.messageSize));
    case UsedSockets:
        return Text::tr("The log says that the traffic went over sockets, and not over RDMA.");
    case OtherGpu:
        return Text::tr("The log names the GPU %1, and the design has %2.")
            .arg(quoted(run.gpu), testPlan.server.gpu.name);
    case RowStalled:
        return Text::tr("A smaller message took longer than the limit allows even for the largest. Find what "
                        "stalled it, and run the test again.");
    case SwitchesDidNotReduce:
        return Text::tr("The log says that switch reduction was not used.");
    case SwitchesNotNeeded:
        return Text::tr("The GPUs can reach this figure without switch reduction. Run it with the debug settings "
                        "in the test plan, which show whether it is used.");
    case CoversTooFew:
        return Text::tr("It covers only %1 of the %2 GPUs.")
            .arg(formatCount(run.ranks), formatCount(testPlan.gpus));
    case NoRing:
        return Text::tr("This run did not use the ring algorithm. Other algorithms send less over the fabric, so "
                        "their figure can exceed its line rate. Acceptance needs a run with NCCL_ALGO=Ring.");
    case JudgedLikeAllReduce:
        return Text::tr("It is judged by the limit of the all-reduce, but acceptance still needs a run of the "
                        "all-reduce itself.");
    case MayBeForcedRing:
        return Text::tr("If this run was set to use the ring algorithm, assign its log to test 6.");
    case NoScaleUpReduction:
        return Text::tr(
            "The log says that the NVLink switches did not do the reduction. Check the fabric manager.");
    case LimitOfScaleUpReduction:
        return Text::tr("The log does not show that the ring algorithm was set, so the limit for reduction in the "
                        "NVLink switches applies.");
    case ValuesUnchecked:
        return Text::tr(
            "The run did not check that its results were correct. Acceptance needs a run without -c 0.");
    case ManyStalls:
        return Text::tr("%1 message sizes take over three times as long as the next larger size. Look for resent "
                        "packets or pauses.")
            .arg(formatCount(run.stalls()));
    case OtherCollective:
        return Text::tr("The plan has no limit for this collective.");
    case AboveLinkRate:
        return Text::tr("%1 is more than the links of this design can carry. The log may be of another "
                        "collective or another cluster.")
            .arg(measuredText(judged));
    case GatherOrAllToAll:
        return Text::tr(
            "The log could be of a slow all-gather or of a healthy all-to-all. Assign it to test 6 or 8.");
    default:
        return {};
    }
}

QString describe(RunRemark remark, const JudgedRun& judged, const Assessment& assessment)
{
    using enum RunRemark;
    const Sample sample = judged.run.deciding().value_or(Sample());
    const auto [figure, limit] = figureAndLimitOf(judged, sample.size);
    switch (remark) {
    case NoFabric:
        return Text::tr("This design has no fabric.");
    case MeasuresRdma:
        return Text::tr("It measures RDMA, and this design runs on TCP.");
    case MeasuresTcp:
        return Text::tr("It measures TCP, and this design runs on RDMA.");
    case RoundTrip:
        return Text::tr(
            "A read test measures the round trip. The test plan asks for ib_write_lat, which measures one way.");
    case Loopback:
        return Text::tr("Both ends are in one server, so it tests no cable. Run it to another server.");
    case OtherLinkType:
        return Text::tr("Its link type is not that of this fabric, so it ran on another network.");
    case EndsUnnamed:
        return Text::tr("The log does not name both ends of the connection. Acceptance needs the full text that "
                        "the test prints.");
    case TwoWay:
        return Text::tr("It ran in both directions, so half of the printed figure counts.");
    case AboveAdapterRate:
        return Text::tr("%1 is more than an adapter of this design carries. It may be a loopback, or the "
                        "sum of two directions.")
            .arg(figure);
    case ReachesLimit:
        return Text::tr("%1 reaches the limit of %2.").arg(figure, limit);
    case UnderLimit:
        return Text::tr("%1 is under the limit of %2.").arg(figure, limit);
    case UnderUsualShare:
        return Text::tr("It is under 95% of line rate, which is worth looking into.");
    case MessagesTooSmall:
        return Text::tr("Messages of %1 do not fill a link. Run it with larger ones.")
            .arg(formatBinarySize(sample.size));
    case MessagesTooLarge:
        return Text::tr("Messages of %1 are too large to measure the latency. Run it with 8 bytes.")
            .arg(formatBinarySize(sample.size));
    case MedianOverLimit:
        return Text::tr("The median of %1 is over the limit of %2.").arg(figure, limit);
    case TailTooLong:
        return Text::tr("The 99th percentile of %1 is over twice the median of %2.")
            .arg(formatDuration(sample.tail), figure);
    case NoTail:
        return Text::tr("The log has no 99th percentile. Run it for a count (-n), not for a time (-D).");
    case MedianWithinLimit:
        return Text::tr("The median of %1 is within the limit of %2, and the 99th percentile is %3.")
            .arg(figure, limit, formatDuration(sample.tail));
    case WrongValues:
        return Text::tr("It computed wrong values.");
    case NoResults:
        return Text::tr("The log is cut short: it ends before any result.");
    case NoClosingLines:
        return Text::tr("The log is cut short: its closing lines are missing.");
    case KeptForWitness:
        return Text::tr("This run is filed under a test that the witness judges.");
    case AssignedElsewhere:
        return Text::tr("Its log is assigned to test %1, but this run is a different kind of test.")
            .arg(numberOf(assessment.logs[judged.log].test.value_or(TestId())));
    case UnderMedian:
        return Text::tr("%1 is more than 5% under the median of %2.")
            .arg(measuredText(judged), formatByteRate(judged.peerMedian));
    case UnderPeers:
        return Text::tr("%1 is %2 below the median of similar runs, which is %3.")
            .arg(measuredText(judged), formatPercent(1 - sample.rate / judged.peerMedian, 0),
                 rateText(judged.peerMedian, judged.run.program));
    case Collapses:
        return Text::tr("Smaller messages reached %1, so the bandwidth collapses under load.")
            .arg(formatByteRate(judged.run.peak()));
    case StoppedOnError:
        return describeStop(judged.run.hints.stop.value_or(Stop()));
    default:
        return describeOfCollective(remark, judged, assessment);
    }
}

QString describe(const CoverageGap& gap, const TestPlan& testPlan)
{
    using enum CoverageGap::Kind;
    const auto part = [&](const QString& pattern) {
        return pattern.arg(formatCount(gap.shown), formatCount(gap.needed));
    };
    switch (gap.kind) {
    case Servers:
        return part(testPlan.hasRacks ? Text::tr("The logs cover %1 of the %2 racks.")
                                      : Text::tr("The logs cover %1 of the %2 servers."));
    case Ports:
        return part(Text::tr("The logs cover %1 of the %2 adapter ports."));
    case WholeRun:
        return Text::tr("No run on all %1 GPUs has passed.").arg(formatCount(testPlan.gpus));
    case RingRuns:
        return part(Text::tr("The logs have %1 of the %2 ring runs on all GPUs."));
    case Pairs:
        return part(Text::tr("The logs cover %1 of the %2 pairs."));
    case LeafGroups:
        return part(Text::tr("The logs cover %1 of the %2 leaf groups."));
    case PassingRun:
        return Text::tr("No run has passed.");
    case NearAndFar:
        break;
    }
    return Text::tr("This test needs one run between two leaves, and one run within a leaf that takes at most %1.")
        .arg(formatDuration(testPlan.thresholds.latencyWithinLeaf));
}

QString describe(const std::optional<WitnessEntry>& entry)
{
    if (!entry)
        return Text::tr("The witness has not recorded a result yet.");
    const QString said =
        entry->hasPassed ? Text::tr("The witness recorded a pass.") : Text::tr("The witness recorded a failure.");
    return (said + u' ' + entry->remark).trimmed();
}

QString describeGround(const TestOutcome& outcome, const Assessment& assessment)
{
    using enum TestOutcome::Ground;
    const PassLimits& limits = assessment.testPlan.thresholds;
    const auto worst = [&] { return reasonOf(assessment.runs[outcome.worst], assessment); };
    const auto passed = [&] {
        return outcome.count == 1 ? worst()
                                  : Text::tr("%1 runs pass. This is the worst of them: %2")
                                        .arg(formatCount(outcome.count), worst());
    };
    QStringList gaps;
    switch (outcome.ground) {
    case NoLog:
        return Text::tr("There is no log for this test yet.");
    case FailedRuns:
        return outcome.runs.size() == 1
                   ? worst()
                   : Text::tr("%1 of the %2 runs failed. This is the worst: %3")
                         .arg(formatCount(outcome.count), formatCount(countOf(outcome.runs)), worst());
    case CutShort:
        return assessment.runs[outcome.worst].run.hints.stop
                   ? worst()
                   : Text::tr("A run is cut short. Run it again, and replace its log.");
    case Gaps:
        for (const CoverageGap& gap : outcome.gaps)
            gaps += describe(gap, assessment.testPlan);
        return gaps.join(u' ');
    case UndecidedRuns:
        return worst();
    case PassedRuns:
        return passed();
    case Witness:
        return describe(outcome.entry);
    case Cables:
        return describeWiring(*assessment.wiring) +
               (assessment.wiring->faults.empty()
                    ? u' ' + Text::tr("The error counters: %1").arg(describe(outcome.entry))
                    : QString());
    case Mean:
        break;
    }
    const QString mean = formatRate(outcome.mean);
    const QString limit = formatRate(limits.meanAcrossLeaves / limits.portsPerAdapter);
    return outcome.verdict == TestVerdict::Fail
               ? Text::tr("The mean of %1 is under the limit of %2.").arg(mean, limit)
               : Text::tr("The mean of %1 reaches the limit of %2. %3").arg(mean, limit, passed());
}

} // namespace

QString headlineOf(const Assessment& assessment)
{
    const std::array headlines{Text::tr("Every test has passed"), Text::tr("Not accepted"),
                               Text::tr("Not accepted yet")};
    return headlines.at(static_cast<size_t>(assessment.verdict()));
}

QString summaryOf(const TestOutcome& outcome, const Assessment& assessment, HostNames names)
{
    QString ground = describeGround(outcome, assessment);
    const auto isUnderPeers = [&](int place) {
        return !assessment.runs[place].isShort && assessment.runs[place].lags();
    };
    if (const auto lagging = std::ranges::find_if(outcome.runs, isUnderPeers); lagging != outcome.runs.end())
        ground += u' ' + describe(RunRemark::UnderPeers, assessment.runs[*lagging], assessment);
    if (!outcome.slowHosts.isEmpty() && names == HostNames::Shown)
        ground = Text::tr("Every run with %1 is slow, so look there first.")
                     .arg(QLocale().createSeparatedList(outcome.slowHosts.mid(0, 8))) +
                 u' ' + ground;
    return outcome.needsEntry ? Text::tr("%1 The diagnostic: %2").arg(ground, describe(outcome.entry)) : ground;
}

QString reasonOf(const JudgedRun& judged, const Assessment& assessment)
{
    return describe(judged.reason, judged, assessment);
}

QStringList notesOn(const JudgedRun& judged, const Assessment& assessment)
{
    QStringList notes;
    for (const RunRemark remark : judged.notes)
        notes += describe(remark, judged, assessment);
    return notes;
}

QString measuredText(const JudgedRun& judged)
{
    const std::optional<Sample> sample = judged.run.deciding();
    if (!sample)
        return {};
    return isLatency(judged.run.program) ? formatDuration(sample->time)
                                         : rateText(sample->rate, judged.run.program);
}

QString limitText(const JudgedRun& judged)
{
    if (judged.latencyLimit > Duration())
        return Text::tr("≤ %1").arg(formatDuration(judged.latencyLimit));
    return judged.limit > Rate() ? Text::tr("≥ %1").arg(rateText(judged.limit, judged.run.program)) : QString();
}

QString scopeText(const JudgedRun& judged)
{
    if (!isCollective(judged.run.program))
        return judged.run.device.isEmpty() ? Text::tr("One adapter") : judged.run.device;
    return judged.run.ranks == 0   ? QString()
           : judged.run.ranks == 1 ? Text::tr("One GPU")
                                   : Text::tr("%1 GPUs").arg(formatCount(judged.run.ranks));
}

} // namespace planner
