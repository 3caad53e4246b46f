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
        Text::tr("An adapter got no answer, however often it resent. Look for a link that is down or flaps, and on "
                 "Ethernet for lost packets."),
        Text::tr(
            "Two hosts could not set up their connection. Check their addresses, the GID index and any firewall."),
        Text::tr("Memory could not be registered with the adapter. Check that ulimit -l is unlimited, and that the "
                 "peer-memory driver is loaded."),
        Text::tr("The memory ran out. Lower the largest size, or free the GPUs."),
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
        return Text::tr("The log lists no ranks, and its rounded figures give their number only roughly.");
    case OneGpu:
        return Text::tr("It ran on one GPU, so nothing was sent.");
    case RanksUnknown:
        return Text::tr("The log does not show how many GPUs took part.");
    case SplitIntoGroups:
        return Text::tr("The GPUs were split into %1 groups, which the plan has no limit for.")
            .arg(formatCount(run.groups));
    case TooManyGpus:
        return Text::tr("It ran on %1 GPUs, but this design joins only %2.")
            .arg(formatCount(run.ranks), formatCount(testPlan.joinedGpus));
    case StopsEarly:
        return Text::tr("It stops at %1, before the bandwidth levels off. Run it up to %2.")
            .arg(formatBinarySize(sample.size), formatBinarySize(testPlan.thresholds.messageSize));
    case UnderHalfOfExpected:
        return Text::tr("%1 is under half of the %2 predicted at that size.")
            .arg(figure, formatByteRate(judged.expected));
    case RingOrTree:
        return Text::tr("%1 is a sound ring or a slow tree, and the log does not say which. Run it with "
                        "NCCL_ALGO=Ring.")
            .arg(figure);
    case UnderButNotPlanned:
        return Text::tr("%1 is under %2, but the run is not quite the plan's. Run it as the plan says.")
            .arg(figure, limit);
    case LimitLowered:
        return Text::tr("The limit of %1 at %2 is lowered as the predicted curve falls.")
            .arg(formatByteRate(judged.fullLimit), formatBinarySize(testPlan.thresholds.messageSize));
    case UsedSockets:
        return Text::tr("The log says that the traffic went over sockets, and not over RDMA.");
    case OtherGpu:
        return Text::tr("The log names the GPU %1, and the design has %2.")
            .arg(quoted(run.gpu), testPlan.server.gpu.name);
    case RowStalled:
        return Text::tr(
            "Another row took longer than the limit allows even for the largest size. Find what stalled "
            "it, and run it again.");
    case SwitchesDidNotReduce:
        return Text::tr("The log says that the switches did not reduce.");
    case SwitchesNotNeeded:
        return Text::tr("The GPUs can reach this figure without the switches. Run it with the plan's debug lines, "
                        "which show whether the switches reduce.");
    case CoversTooFew:
        return Text::tr("It covers only %1 of the %2 GPUs.")
            .arg(formatCount(run.ranks), formatCount(testPlan.gpus));
    case NoRing:
        return Text::tr("This was no ring: other algorithms send less over the fabric, and can exceed its "
                        "line rate. The record needs a run with NCCL_ALGO=Ring.");
    case JudgedLikeAllReduce:
        return Text::tr("It is judged like the all-reduce, which the record still needs.");
    case MayBeForcedRing:
        return Text::tr("If a ring was forced for this run, assign its log to test 6.");
    case NoScaleUpReduction:
        return Text::tr("The log says that the NVLink switches did not reduce. Check the fabric manager.");
    case LimitOfScaleUpReduction:
        return Text::tr("The limit is that of reduction in the NVLink switches, since the log shows no "
                        "forced ring.");
    case ValuesUnchecked:
        return Text::tr("Its values were not checked. The record needs a run without -c 0.");
    case ManyStalls:
        return Text::tr("%1 sizes take over three times as long as the next larger one. Look for resends "
                        "or pauses.")
            .arg(formatCount(run.stalls()));
    case OtherCollective:
        return Text::tr("The plan has no limit for this collective.");
    case AboveLinkRate:
        return Text::tr("%1 is more than the links of this design can carry. The log may be of another "
                        "collective or another cluster.")
            .arg(measuredText(judged));
    case GatherOrAllToAll:
        return Text::tr("The log does not tell a slow all-gather from a sound all-to-all. Assign it to "
                        "test 6 or 8.");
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
        return Text::tr("A read times the way there and back. The plan asks for ib_write_lat.");
    case Loopback:
        return Text::tr("Both ends are in one server, so it tests no cable. Run it to another server.");
    case OtherLinkType:
        return Text::tr("Its link type is not that of this fabric, so it ran on another network.");
    case EndsUnnamed:
        return Text::tr("The log does not name both ends. The record needs the text that the test prints.");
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
        return Text::tr("Messages of %1 take more than the path's latency. Run it with 8 bytes.")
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
        return Text::tr("It is kept with a test that the witness judges.");
    case AssignedElsewhere:
        return Text::tr("Its log is assigned to test %1, which this run cannot be of.")
            .arg(numberOf(assessment.logs[judged.log].test.value_or(TestId())));
    case UnderMedian:
        return Text::tr("%1 is more than 5% under the median of %2.")
            .arg(measuredText(judged), formatByteRate(judged.peerMedian));
    case UnderPeers:
        return Text::tr("%1 lies %2 under the median of the runs like it, which is %3.")
            .arg(measuredText(judged), formatPercent(1 - sample.rate / judged.peerMedian, 0),
                 rateText(judged.peerMedian, judged.run.program));
    case Collapses:
        return Text::tr("A smaller size reached %1, so the bandwidth collapses under load.")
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
        return part(testPlan.hasRacks ? Text::tr("Racks shown: %1 of %2.") : Text::tr("Servers shown: %1 of %2."));
    case Ports:
        return part(Text::tr("Adapter ports shown: %1 of %2."));
    case WholeRun:
        return Text::tr("No run on all %1 GPUs has passed.").arg(formatCount(testPlan.gpus));
    case RingRuns:
        return part(Text::tr("Ring runs on all GPUs: %1 of %2."));
    case Pairs:
        return part(Text::tr("Pairs: %1 of %2."));
    case LeafGroups:
        return part(Text::tr("Leaf groups: %1 of %2."));
    case PassingRun:
        return Text::tr("No run has passed.");
    case NearAndFar:
        break;
    }
    return Text::tr("It needs a run across leaves, and one of at most %1 within a leaf.")
        .arg(formatDuration(testPlan.thresholds.latencyWithinLeaf));
}

QString describe(const std::optional<WitnessEntry>& entry)
{
    if (!entry)
        return Text::tr("No entry by the witness yet.");
    const QString said = entry->hasPassed ? Text::tr("Passed, by the witness's entry.")
                                          : Text::tr("Failed, by the witness's entry.");
    return (said + u' ' + entry->remark).trimmed();
}

QString describeGround(const TestOutcome& outcome, const Assessment& assessment)
{
    using enum TestOutcome::Ground;
    const PassLimits& limits = assessment.testPlan.thresholds;
    const auto worst = [&] { return reasonOf(assessment.runs[outcome.worst], assessment); };
    const auto passed = [&] {
        return outcome.count == 1
                   ? worst()
                   : Text::tr("%1 runs pass. The worst: %2").arg(formatCount(outcome.count), worst());
    };
    QStringList gaps;
    switch (outcome.ground) {
    case NoLog:
        return Text::tr("No log yet.");
    case FailedRuns:
        return outcome.runs.size() == 1
                   ? worst()
                   : Text::tr("Runs that fail: %1 of %2. The worst: %3")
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
