#include "app/commands/commands.h"

#include "app/commands/accept_report.h"
#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "io/project_file.h"
#include "io/project_guard.h"
#include "purchase/acceptance/evidence.h"
#include "report/documents/acceptance_record.h"
#include "study/evaluator.h"
#include "ui/render/documents/document_file.h"

namespace planner {
namespace {

std::optional<TestId> assignedTestOf(const Request& request)
{
    try {
        return request.test ? std::optional(parseTest(*request.test)) : std::nullopt;
    } catch (const Refusal& refusal) {
        throw Refusal("--test: " + refusal.message());
    }
}

void refuseIfIncomplete(const Request& request)
{
    if (request.inputFiles.isEmpty() && !request.projectFile)
        throw Refusal(Text::tr("Give the logs to judge, or a --project that holds some."));
    if (request.inputFiles.isEmpty() && (request.test || request.keepsFiles))
        throw Refusal(Text::tr("--test and --keep apply to logs on the command line, and you gave none."));
    if (request.outputFile && !namesDesign(request))
        throw Refusal(
            Text::tr("A record needs the design that was bought. Give --project, or options such as --gpus."));
    if (request.keepsFiles && !request.designOptions.empty())
        throw Refusal(Text::tr("--keep files the logs under the saved design, which --%1 would change.")
                          .arg(request.designOptions.begin()->first));
    if (request.outputFile)
        checkDocumentEnding(*request.outputFile);
}

void refuseIfNotPlanned(std::optional<TestId> test, const Assessment& assessment)
{
    if (!test)
        return;
    if (!assessment.testPlan.find(*test))
        throw Refusal(Text::tr("--test: this design's plan has no test %1.").arg(titleOf(*test)));
    const auto isOfAnother = [&](const JudgedRun& judged) { return judged.test && judged.test != test; };
    if (std::ranges::all_of(assessment.runs, isOfAnother) && !(assessment.wiring && test == TestId::Wiring))
        throw Refusal(Text::tr("--test: none of the runs in the logs is a run of test %1.").arg(titleOf(*test)));
}

void keep(const QString& path, const std::vector<TestLog>& logs)
{
    const std::unique_ptr<QLockFile> lock = lockProject(path);
    SavedProject saved = loadProject(path);
    addLogs(saved.project.acceptanceLogs, logs);
    saveProject(path, saved);
}

} // namespace

Report acceptCommand(const Request& request)
{
    refuseIfIncomplete(request);
    const std::optional<TestId> test = assignedTestOf(request);
    const QDate date = dateOf(request);
    const ChosenDesign chosen = chooseDesign(request);
    const Project& project = chosen.project;
    const Plan& plan = chosen.plan;
    const Paper paper = paperOf(request, project.paperwork.paper);
    // A log that cannot be read may be that of a run that broke down, so a script must hear of it.
    const LogFiles files = readLogFiles(request.inputFiles, plan.design.id, test);
    if (!files.problems.isEmpty())
        throw Refusal(files.problems.front());
    AcceptanceLogs given;
    addLogs(given, files.logs);
    if (!namesDesign(request))
        return reportOn(assessWithoutDesign(given.logs), {}, Standard::Logs);

    // The verdict is on the logs that are given. The record is of all that is known.
    const Standard standard = given.isEmpty() ? Standard::Record : Standard::Logs;
    AcceptanceLogs all = evidenceFor(project.acceptanceLogs, plan.design.id);
    for (const Design& other : project.designs) {
        if (given.isEmpty() && all.isEmpty() && designsIn(project.acceptanceLogs).contains(other.id))
            throw Refusal(Text::tr("The project has no logs for %1, but some for %2. Choose it with --design.")
                              .arg(quoted(plan.design.name), quoted(other.name)));
    }
    addLogs(all, given.logs);
    const std::shared_ptr<const Topology> topology = Evaluator().topologyOf(plan);
    const auto study = [&](const AcceptanceLogs& evidence) {
        Assessment assessment = assess(plan, *topology, evidence);
        std::vector<Diagnosis> diagnoses = diagnose(assessment, plan, *topology);
        return std::pair(std::move(assessment), std::move(diagnoses));
    };
    const auto judged = study(given.isEmpty() ? all : given);
    refuseIfNotPlanned(test, judged.first);
    if (request.outputFile) {
        const auto [assessment, diagnoses] = given.isEmpty() || all == given ? judged : study(all);
        writeDocument(acceptanceRecord(assessment, diagnoses, confidentialWordsOf(plan), date), paper,
                      *request.outputFile);
    }
    if (request.keepsFiles)
        keep(request.projectFile.value_or(QString()), given.logs);
    return reportOn(judged.first, judged.second, standard);
}

} // namespace planner
