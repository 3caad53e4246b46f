#include "report/documents/acceptance_record.h"

#include "base/format.h"
#include "base/text.h"
#include "purchase/acceptance/diagnosis.h"
#include "purchase/acceptance/evidence.h"
#include "report/acceptance/assessment_text.h"
#include "report/acceptance/diagnosis_text.h"
#include "report/acceptance/test_wording.h"
#include "report/charts/acceptance_charts.h"

#include <QDate>
#include <QLocale>
#include <QRegularExpression>

namespace planner {
namespace {

// Of a test with thousands of runs the worst are listed. The logs hold the rest.
constexpr int kMostRunsListed = 12;
constexpr int kMostSuspectsListed = 4;

using Blocks = std::vector<Block>;

QString placeOf(const JudgedRun& judged)
{
    return Text::tr("Log %1, line %2").arg(formatCount(judged.log + 1), formatCount(judged.run.line));
}

QString leadOf(const Assessment& assessment)
{
    const QString counts = Text::tr("Of the %1 tests, %2 passed, %3 failed and %4 are not proven.")
                               .arg(countOf(assessment.tests))
                               .arg(assessment.count(TestVerdict::Pass))
                               .arg(assessment.count(TestVerdict::Fail))
                               .arg(assessment.count(TestVerdict::NotShown));
    return Text::tr("%1. %2").arg(headlineOf(assessment), counts);
}

TextTable verdictTable(const Assessment& assessment)
{
    TextTable table{{0.28, 0.13, 0.59}, {Text::tr("Test"), Text::tr("Verdict"), Text::tr("Finding")}, {}};
    for (const TestOutcome& outcome : assessment.tests)
        table.rows.push_back(
            {titleOf(outcome.test), labelOf(outcome.verdict), summaryOf(outcome, assessment, HostNames::Hidden)});
    return table;
}

void addDefects(Blocks& blocks, const Assessment& assessment)
{
    blocks.emplace_back(Heading{Text::tr("Open defects")});
    TextTable table{{0.07, 0.25, 0.48, 0.2},
                    {Text::tr("No."), Text::tr("Test"), Text::tr("Defect"), Text::tr("To be repaired by")},
                    {}};
    QStringList unshown;
    for (const TestOutcome& outcome : assessment.tests) {
        if (outcome.verdict == TestVerdict::NotShown)
            unshown += numberOf(outcome.test);
        if (outcome.verdict != TestVerdict::Fail)
            continue;
        QString defect = summaryOf(outcome, assessment, HostNames::Hidden);
        if (const JudgedRun* worst = outcome.runs.empty() ? nullptr : &assessment.runs[outcome.runs.front()];
            worst && worst->verdict == TestVerdict::Fail)
            defect = Text::tr("%1 (%2; %3)").arg(defect, scopeText(*worst), placeOf(*worst));
        table.rows.push_back({formatCount(countOf(table.rows) + 1), titleOf(outcome.test), defect, {}});
    }
    if (table.rows.empty())
        blocks.emplace_back(Paragraph{Text::tr("No test has failed.")});
    else
        blocks.emplace_back(table);
    if (!unshown.isEmpty())
        blocks.emplace_back(
            Paragraph{Text::tr("These tests are not proven yet: %1.").arg(unshown.join(Text::tr(", ")))});
}

TextTable runTable(const Assessment& assessment, const std::vector<int>& runs)
{
    TextTable table{{0.2, 0.27, 0.13, 0.14, 0.13, 0.13},
                    {Text::tr("Where"), Text::tr("Run"), Text::tr("Measured"), Text::tr("Limit"),
                     Text::tr("Message size"), Text::tr("Verdict")},
                    {},
                    {2, 3, 4}};
    for (const int place : std::span(runs).first(std::min(countOf(runs), kMostRunsListed))) {
        const JudgedRun& judged = assessment.runs[place];
        const std::optional<Sample> sample = judged.run.deciding();
        const QString scope = scopeText(judged);
        table.rows.push_back(
            {placeOf(judged),
             scope.isEmpty() ? labelOf(judged.run.program)
                             : Text::tr("%1, %2").arg(labelOf(judged.run.program), scope),
             measuredText(judged), limitText(judged),
             sample && judged.run.program != Program::TcpBandwidth ? formatBinarySize(sample->size) : QString(),
             labelOf(judged.verdict)});
    }
    return table;
}

void addRuns(Blocks& blocks, const Assessment& assessment, const std::vector<int>& runs)
{
    blocks.emplace_back(runTable(assessment, runs));
    if (countOf(runs) > kMostRunsListed)
        blocks.emplace_back(Paragraph{Text::tr("These are %1 of %2 runs. The logs hold the others.")
                                          .arg(formatCount(kMostRunsListed), formatCount(countOf(runs))),
                                      Paragraph::Style::Note});
}

void addSuspects(Blocks& blocks, const Assessment& assessment, const Diagnosis& diagnosis, bool isCollectiveTest)
{
    blocks.emplace_back(Paragraph{conclusionOf(diagnosis, assessment)});
    TextTable table{{0.32, 0.14, 0.54},
                    {Text::tr("Possible cause"), Text::tr("Simulated result"), Text::tr("Check next")},
                    {},
                    {1}};
    for (const RankedSuspect& one : diagnosis.suspects) {
        if (one.fit <= SuspectFit::Fits && countOf(table.rows) < kMostSuspectsListed)
            table.rows.push_back({Text::tr("%1 (%2)").arg(labelOf(one.suspect), formOf(one, assessment)),
                                  isCollectiveTest ? formatByteRate(one.rate) : formatRate(one.rate),
                                  nextCheckFor(one.suspect)});
    }
    if (table.rows.empty())
        return;
    blocks.emplace_back(table);
    blocks.emplace_back(Paragraph{
        Text::tr("These causes come from the simulation, to guide the repair. They are not part of the verdict."),
        Paragraph::Style::Note});
}

void addTest(Blocks& blocks, const Assessment& assessment, const TestOutcome& outcome, const Diagnosis* diagnosis)
{
    blocks.emplace_back(Heading{Text::tr("%1: %2").arg(titleOf(outcome.test), labelOf(outcome.verdict)), true});
    blocks.emplace_back(
        Paragraph{Text::tr("Passes if: %1").arg(procedureOf(outcome.test, assessment.testPlan).criterion)});
    addRuns(blocks, assessment, outcome.runs);
    const auto hasResults = [&](int place) { return !assessment.runs[place].run.samples.empty(); };
    const auto plotted = std::ranges::find_if(outcome.runs, hasResults);
    if (plotted == outcome.runs.end())
        return;
    const int run = diagnosis ? diagnosis->run : *plotted;
    const JudgedRun& judged = assessment.runs[run];
    const bool hasSuspect =
        diagnosis && !diagnosis->suspects.empty() && diagnosis->suspects.front().fit <= SuspectFit::Fits;
    if (const auto chart = runChartOf(assessment, run, hasSuspect ? &diagnosis->suspects.front() : nullptr))
        blocks.emplace_back(Diagram{
            std::vector{*chart},
            Text::tr("%1. %2: %3")
                .arg(chart->title, placeOf(judged),
                     (QStringList{reasonOf(judged, assessment)} + notesOn(judged, assessment)).join(u' '))});
    if (diagnosis)
        addSuspects(blocks, assessment, *diagnosis, isCollective(judged.run.program));
}

void addMeasurements(Blocks& blocks, const Assessment& assessment, const std::vector<Diagnosis>& diagnoses)
{
    if (assessment.runs.empty())
        return;
    blocks.emplace_back(Heading{Text::tr("Measurements")});
    for (const TestOutcome& outcome : assessment.tests) {
        const auto diagnosis = std::ranges::find(diagnoses, outcome.test, &Diagnosis::test);
        if (!outcome.runs.empty())
            addTest(blocks, assessment, outcome, diagnosis == diagnoses.end() ? nullptr : &*diagnosis);
    }
    std::vector<int> others;
    for (int place = 0; place < countOf(assessment.runs); ++place) {
        if (!assessment.runs[place].test)
            others.push_back(place);
    }
    if (others.empty())
        return;
    blocks.emplace_back(Heading{Text::tr("Runs that are not part of the test plan"), true});
    addRuns(blocks, assessment, others);
}

/// People name files after the hosts and the project. The digest identifies a log all the same.
QString maskedName(QString name, QStringList words)
{
    words.removeDuplicates();
    std::ranges::stable_sort(words, std::greater(), &QString::size);
    for (const QString& word : words) {
        const QStringList parts = word.split(
            QRegularExpression("[\\W_]+", QRegularExpression::UseUnicodePropertiesOption), Qt::SkipEmptyParts);
        if (word.size() > 1 && !parts.isEmpty() && name.contains(parts.front(), Qt::CaseInsensitive))
            name.replace(QRegularExpression(parts.join("[\\W_]*"), QRegularExpression::CaseInsensitiveOption), "…");
    }
    return name;
}

void addLogs(Blocks& blocks, const Assessment& assessment, const QStringList& confidential)
{
    if (assessment.logs.empty())
        return;
    // The plan's own commands put the host into the name of an adapter's log, which does not repeat it.
    static const QRegularExpression planned(R"(^(adapter|spines)-.+(-[^-]+\.log)$)");
    std::vector<QStringList> words(assessment.logs.size(), confidential);
    for (const JudgedRun& judged : assessment.runs)
        words[judged.log] << judged.run.hosts << judged.run.label;
    TextTable table{
        {0.07, 0.41, 0.1, 0.42}, {Text::tr("Log"), Text::tr("File"), Text::tr("Size"), "SHA-256"}, {}, {2}};
    for (int place = 0; place < countOf(assessment.logs); ++place) {
        const TestLog& log = assessment.logs[place];
        const QString digest = fingerprintOf(log);
        table.rows.push_back({formatCount(place + 1),
                              maskedName(log.name, words[place]).replace(planned, "\\1-…\\2"),
                              formatBytes(bytes(static_cast<double>(log.content.size()))),
                              digest.left(digest.size() / 2) + u'\n' + digest.mid(digest.size() / 2)});
    }
    blocks.emplace_back(Heading{Text::tr("The logs")});
    blocks.emplace_back(Paragraph{Text::tr("Each checksum is that of the file as we received it, and is printed on "
                                           "two lines. Host names have been removed from the file names."),
                                  Paragraph::Style::Note});
    blocks.emplace_back(table);
}

} // namespace

Document acceptanceRecord(const Assessment& assessment, const std::vector<Diagnosis>& diagnoses,
                          const QStringList& confidential, QDate date)
{
    Blocks blocks{Paragraph{leadOf(assessment), Paragraph::Style::Lead},
                  Paragraph{Text::tr("The cluster has %1. It is accepted once every test of the plan has passed. A "
                                     "log that is incomplete or covers too little does not pass.")
                                .arg(subjectOf(assessment.testPlan))},
                  Heading{Text::tr("Verdicts")}, verdictTable(assessment)};
    addDefects(blocks, assessment);
    addMeasurements(blocks, assessment, diagnoses);
    addLogs(blocks, assessment, confidential);
    blocks.emplace_back(Heading{Text::tr("Signatures")});
    blocks.emplace_back(
        Paragraph{assessment.verdict() == TestVerdict::Pass
                      ? Text::tr("The parties confirm these results, and the buyer accepts the cluster.")
                      : Text::tr("The parties confirm these results. Signing does not accept the "
                                 "cluster, and neither does the passing of time.")});
    for (const QString& party : {Text::tr("For the buyer"), Text::tr("For the supplier"), Text::tr("Witness")})
        blocks.emplace_back(Signatures{{Text::tr("%1: name").arg(party), Text::tr("Signature"), Text::tr("Date")}});
    return {Text::tr("Acceptance record"), QLocale().toString(date, Text::tr("d MMMM yyyy")), blocks};
}

QStringList confidentialWordsOf(const Plan& plan)
{
    return {plan.design.name, plan.job().model.key, plan.job().model.name};
}

} // namespace planner
