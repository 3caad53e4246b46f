#include "app/commands/accept_report.h"

#include "base/format.h"
#include "base/text.h"
#include "report/acceptance/assessment_text.h"
#include "report/acceptance/diagnosis_text.h"

#include <QJsonArray>

namespace planner {
namespace {

// The JSON has every run.
constexpr int kMostRunsPrinted = 40;

QJsonValue ifKnown(double value)
{
    return value > 0 ? QJsonValue(value) : QJsonValue();
}

void addCollective(QJsonObject& json, const JudgedRun& judged, const Sample& deciding)
{
    const LoggedRun& run = judged.run;
    json["collective"] = keyOf(judged.op == CollectiveOp::AllToAll ? Program::AllToAll : run.program);
    json["ranks"] = ifKnown(run.ranks);
    json["nodes"] = ifKnown(run.nodes);
    json["peak_busbw_GBps"] = run.samples.empty() ? QJsonValue() : inGigabytesPerSecond(run.peak());
    json["busbw_GBps"] = run.samples.empty() ? QJsonValue() : inGigabytesPerSecond(deciding.rate);
    json["limit_GBps"] = ifKnown(inGigabytesPerSecond(judged.limit));
    json["wrong_values"] = run.hasWrongValues;
    QJsonArray sizes;
    for (size_t row = 0; row < run.samples.size(); ++row) {
        QJsonObject size{{"bytes", inBytes(run.samples[row].size)},
                         {"time_us", inMicroseconds(run.samples[row].time)},
                         {"busbw_GBps", inGigabytesPerSecond(run.samples[row].rate)}};
        if (!judged.predicted.empty())
            size["predicted_busbw_GBps"] = inGigabytesPerSecond(judged.predicted[row].rate);
        sizes += size;
    }
    json["sizes"] = sizes;
}

QJsonObject jsonOf(const JudgedRun& judged, const Assessment& assessment)
{
    const TestLog& log = assessment.logs[judged.log];
    const LoggedRun& run = judged.run;
    const Sample deciding = run.deciding().value_or(Sample());
    QJsonObject json{{"file", log.name},
                     {"line", run.line},
                     {"program", keyOf(run.program)},
                     {"collective", QJsonValue()},
                     {"ranks", QJsonValue()},
                     {"nodes", QJsonValue()},
                     {"peak_busbw_GBps", QJsonValue()},
                     {"complete", run.isComplete},
                     {"test", judged.test ? keyOf(*judged.test) : QJsonValue()},
                     {"verdict", keyOf(judged.verdict)},
                     {"reason", reasonOf(judged, assessment)},
                     {"notes", QJsonArray::fromStringList(notesOn(judged, assessment))}};
    if (run.program != Program::TcpBandwidth)
        json["bytes"] = ifKnown(inBytes(deciding.size));
    if (isCollective(run.program)) {
        addCollective(json, judged, deciding);
        return json;
    }
    json["device"] = run.device;
    json["label"] = run.label;
    if (isLatency(run.program)) {
        json["latency_us"] = QJsonObject{{"p50", ifKnown(inMicroseconds(deciding.time))},
                                         {"p99", ifKnown(inMicroseconds(deciding.tail))}};
        json["limit_us"] = ifKnown(inMicroseconds(judged.latencyLimit));
    } else {
        json["gbps"] = run.samples.empty() ? QJsonValue() : inGbps(deciding.rate);
        json["limit_gbps"] = ifKnown(inGbps(judged.limit));
    }
    return json;
}

QString placeOf(const JudgedRun& judged, const Assessment& assessment)
{
    return QStringLiteral("%1:%2").arg(assessment.logs[judged.log].name, QString::number(judged.run.line));
}

void addRuns(Report& report, const Assessment& assessment)
{
    QJsonArray runs;
    std::vector<const JudgedRun*> printed;
    for (const JudgedRun& judged : assessment.runs) {
        runs += jsonOf(judged, assessment);
        printed.push_back(&judged);
    }
    report.json["runs"] = runs;
    if (countOf(printed) > kMostRunsPrinted) {
        std::ranges::stable_sort(printed, {}, [](const JudgedRun* judged) {
            return std::tuple(judged->verdict != TestVerdict::Fail, judged->verdict == TestVerdict::Pass,
                              judged->margin());
        });
        report.notes += Text::tr("These are the worst %1 of %2 runs. --json lists them all.")
                            .arg(formatCount(kMostRunsPrinted), formatCount(countOf(printed)));
        printed.resize(kMostRunsPrinted);
    }
    TextTable rows = tableUnder({Text::tr("Log"), Text::tr("Run"), Text::tr("On"), Text::tr("Measured"),
                                 Text::tr("Limit"), Text::tr("Test"), Text::tr("Verdict")});
    for (const JudgedRun* judged : printed) {
        const QString place = placeOf(*judged, assessment);
        const bool isLabelled = !isCollective(judged->run.program) && !judged->run.label.isEmpty();
        rows.add({place, labelOf(judged->run.program),
                  isLabelled ? Text::tr("%1 (%2)").arg(scopeText(*judged), judged->run.label) : scopeText(*judged),
                  measuredText(*judged), limitText(*judged), judged->test ? numberOf(*judged->test) : QString(),
                  labelOf(judged->verdict)});
        const QStringList words =
            (judged->verdict == TestVerdict::Pass ? QStringList() : QStringList{reasonOf(*judged, assessment)}) +
            notesOn(*judged, assessment);
        if (const QString said = words.join(u' ').trimmed(); !said.isEmpty())
            report.notes += Text::tr("%1: %2").arg(place, said);
    }
    if (!printed.empty())
        report.tables.push_back(rows);
}

QJsonArray addSuspects(Report& report, const Assessment& assessment, const Diagnosis& diagnosis,
                       bool isCollectiveTest)
{
    QJsonArray suspects;
    TextTable rows =
        tableUnder({Text::tr("Possible causes for test %1").arg(numberOf(diagnosis.test)), Text::tr("Simulated as"),
                    Text::tr("Simulated result"), Text::tr("Fits the logs?"), Text::tr("Why")});
    report.notes << QString()
                 << Text::tr("Test %1. %2").arg(numberOf(diagnosis.test), conclusionOf(diagnosis, assessment));
    for (const RankedSuspect& one : diagnosis.suspects) {
        suspects += QJsonObject{{"suspect", keyOf(one.suspect)},
                                {"form", formOf(one, assessment)},
                                {"fit", keyOf(one.fit)},
                                {isCollectiveTest ? "busbw_GBps" : "gbps",
                                 isCollectiveTest ? inGigabytesPerSecond(one.rate) : inGbps(one.rate)},
                                {"grounds", groundsOf(one, assessment)},
                                {"check", nextCheckFor(one.suspect)}};
        rows.add({labelOf(one.suspect), formOf(one, assessment),
                  isCollectiveTest ? formatByteRate(one.rate) : formatRate(one.rate), labelOf(one.fit),
                  groundsOf(one, assessment)});
        if (one.fit <= SuspectFit::Fits)
            report.notes += Text::tr("%1: %2").arg(labelOf(one.suspect), adviceOn(one.suspect));
    }
    if (!suspects.isEmpty())
        report.tables.push_back(rows);
    return suspects;
}

} // namespace

Report reportOn(const Assessment& assessment, const std::vector<Diagnosis>& diagnoses, Standard standard)
{
    const TestVerdict verdict = standard == Standard::Logs ? assessment.verdictOnLogs() : assessment.verdict();
    const std::vector<TestOutcome>& outcomes =
        standard == Standard::Logs ? assessment.testsInLogs : assessment.tests;
    Report report;
    report.failsAcceptance = verdict == TestVerdict::Fail;
    addRuns(report, assessment);
    TextTable rows = tableUnder({Text::tr("Test"), Text::tr("Verdict"), Text::tr("Finding")});
    for (const TestOutcome& outcome : outcomes)
        rows.add({titleOf(outcome.test), labelOf(outcome.verdict), summaryOf(outcome, assessment).simplified()});
    if (!outcomes.empty())
        report.tables.push_back(rows);

    QJsonArray tests;
    for (const TestOutcome& outcome : outcomes) {
        QJsonObject test{{"number", numberOf(outcome.test)},
                         {"test", keyOf(outcome.test)},
                         {"verdict", keyOf(outcome.verdict)},
                         {"summary", summaryOf(outcome, assessment)}};
        if (const auto found = std::ranges::find(diagnoses, outcome.test, &Diagnosis::test);
            found != diagnoses.end()) {
            test["diagnosis"] = conclusionOf(*found, assessment);
            test["suspects"] =
                addSuspects(report, assessment, *found, isCollective(assessment.runs[found->run].run.program));
        }
        tests += test;
    }
    report.json["tests"] = tests;
    report.json["verdict"] = keyOf(verdict);
    if (!report.notes.isEmpty())
        report.notes += QString();
    report.notes +=
        assessment.testPlan.tests.empty()
            ? Text::tr("Verdict: %1. Give the design to judge against, with --project or options such as --gpus.")
                  .arg(labelOf(verdict))
        : standard == Standard::Record
            ? Text::tr("Verdict: %1. %2.").arg(labelOf(verdict), headlineOf(assessment))
            : Text::tr("Verdict on these logs: %1. Acceptance needs every test of the plan.").arg(labelOf(verdict));
    return report;
}

} // namespace planner
