#include "ui/pages/documents/acceptance/acceptance_commands.h"

#include "base/format.h"
#include "purchase/acceptance/diagnosis.h"
#include "purchase/acceptance/evidence.h"
#include "report/acceptance/wiring_text.h"
#include "report/documents/acceptance_record.h"
#include "report/documents/test_plan_document.h"
#include "ui/render/documents/document_file.h"
#include "ui/state/workspace.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs/file_dialogs.h"

#include <QDate>
#include <QDir>
#include <QSet>

namespace planner {
namespace {

/// By their bytes, since the view may still show the logs as they were before the last change.
auto isAmong(const std::vector<TestLog>& logs)
{
    QSet<std::pair<int, QByteArray>> keys;
    for (const TestLog& log : logs)
        keys.insert({log.design.index, log.content});
    return [keys](const TestLog& log) { return keys.contains({log.design.index, log.content}); };
}

} // namespace

AcceptanceCommands::AcceptanceCommands(Workspace& workspace, QWidget& parent)
    : QObject(&parent), m_document(workspace.document), m_parent(parent),
      m_reading(workspace.scheduler, Urgency::Background), m_writingPlan(workspace.scheduler, Urgency::Background),
      m_writingRecord(workspace.scheduler, Urgency::Background),
      m_writingRepairs(workspace.scheduler, Urgency::Background)
{
}

void AcceptanceCommands::change(const QString& stepName, const std::function<void(AcceptanceLogs&)>& edit)
{
    try {
        Project project = m_document.project();
        edit(project.acceptanceLogs);
        m_document.replace(stepName, project);
    } catch (const Refusal& refusal) {
        showProblem(&m_parent, tr("Nothing was changed."), refusal.message());
    }
}

void AcceptanceCommands::chooseFiles()
{
    addFiles(askForFiles(&m_parent, tr("Add Test Logs"), tr("All files (*)"), m_document.path()));
}

void AcceptanceCommands::addFiles(const QStringList& paths)
{
    if (paths.isEmpty())
        return;
    m_pending += paths;
    emit reported(tr("Reading the logs…"));
    m_reading.start([all = m_pending, design = m_document.current()](
                        Evaluator&, const CancelToken& cancel) { return readLogFiles(all, design, {}, cancel); },
                    [this, opening = m_document.openings()](const LogFiles& files) {
                        m_pending.clear();
                        if (opening == m_document.openings())
                            take(files);
                    },
                    [this](const QString& refusal) {
                        m_pending.clear();
                        take({{}, {refusal}});
                    });
}

void AcceptanceCommands::take(const LogFiles& files)
{
    constexpr int kMostProblemsShown = 6;
    int added = 0;
    if (!files.logs.empty()) {
        emit aboutToChange(files.logs.front());
        change(tr("Add test logs"),
               [&](AcceptanceLogs& acceptanceLogs) { added = addLogs(acceptanceLogs, files.logs); });
    }
    const int known = countOf(files.logs) - added;
    emit reported(
        known > 0 ? tr("Logs added: %1. Already in the project: %2.").arg(formatCount(added), formatCount(known))
                  : tr("Logs added: %1.").arg(formatCount(added)));
    if (files.problems.isEmpty())
        return;
    QStringList shown = files.problems.mid(0, kMostProblemsShown);
    if (shown.size() < files.problems.size())
        shown += tr("Further files left out: %1.").arg(formatCount(countOf(files.problems) - countOf(shown)));
    showProblem(&m_parent, files.logs.empty() ? tr("No log was added.") : tr("Not every file was added."),
                shown.join("\n\n"));
}

void AcceptanceCommands::remove(const std::vector<TestLog>& logs)
{
    change(tr("Remove test logs"),
           [&](AcceptanceLogs& acceptanceLogs) { std::erase_if(acceptanceLogs.logs, isAmong(logs)); });
}

void AcceptanceCommands::assign(const std::vector<TestLog>& logs, std::optional<TestId> test)
{
    if (!logs.empty())
        emit aboutToChange(logs.front());
    change(tr("Assign test logs"), [&, isChosen = isAmong(logs)](AcceptanceLogs& acceptanceLogs) {
        for (TestLog& log : acceptanceLogs.logs)
            log.test = isChosen(log) ? test : log.test;
    });
}

void AcceptanceCommands::witness(TestId test, std::optional<bool> hasPassed, const QString& remark)
{
    const DesignId design = m_document.current();
    change(tr("Witness's record"), [&](AcceptanceLogs& acceptanceLogs) {
        if (hasPassed)
            setEntry(acceptanceLogs, {design, test, *hasPassed, remark.trimmed()});
        else
            removeEntry(acceptanceLogs, design, test);
    });
}

void AcceptanceCommands::adoptFrom(DesignId design)
{
    change(tr("Move test logs"),
           [&](AcceptanceLogs& acceptanceLogs) { moveEvidence(acceptanceLogs, design, m_document.current()); });
}

void AcceptanceCommands::exportPlan()
{
    const QString path =
        askForNewFile(&m_parent, tr("Export Test Plan"), documentFilters(), tr("Test plan"), m_document.path());
    if (path.isEmpty())
        return;
    const Project& project = m_document.project();
    m_writingPlan.start(
        [path, plan = m_document.plan(), paper = project.paperwork.paper](Evaluator& evaluator,
                                                                          const CancelToken& cancel) {
            const TestPlan testPlan = planTests(plan, *evaluator.topologyOf(plan), cancel);
            writeDocument(testPlanDocument(testPlan, QDate::currentDate()), paper, path);
            return QDir::toNativeSeparators(path);
        },
        [this](const QString& written) { emit reported(tr("Wrote %1.").arg(written)); },
        [this](const QString& refusal) { showProblem(&m_parent, tr("The test plan was not written."), refusal); });
}

void AcceptanceCommands::exportRepairs(std::shared_ptr<const WiringCheck> check)
{
    const QString path = askForNewFile(&m_parent, tr("Export the Installer's List"), documentFilters(),
                                       tr("Cables to put right"), m_document.path());
    if (path.isEmpty())
        return;
    m_writingRepairs.start(
        [path, check = std::move(check), paper = m_document.project().paperwork.paper](Evaluator&,
                                                                                       const CancelToken&) {
            writeDocument(repairList(*check, QDate::currentDate()), paper, path);
            return QDir::toNativeSeparators(path);
        },
        [this](const QString& written) { emit reported(tr("Wrote %1.").arg(written)); },
        [this](const QString& refusal) { showProblem(&m_parent, tr("Nothing was exported."), refusal); });
}

void AcceptanceCommands::exportRecord()
{
    finishTyping();
    const QString path = askForNewFile(&m_parent, tr("Export Acceptance Record"), documentFilters(),
                                       tr("Acceptance record"), m_document.path());
    if (path.isEmpty())
        return;
    const Project& project = m_document.project();
    emit reported(tr("Writing the acceptance record…"));
    m_writingRecord.start(
        [path, plan = m_document.plan(), paper = project.paperwork.paper,
         evidence = evidenceFor(project.acceptanceLogs, m_document.current())](Evaluator& evaluator,
                                                                               const CancelToken& cancel) {
            checkDocumentEnding(path);
            const std::shared_ptr<const Topology> topology = evaluator.topologyOf(plan);
            const Assessment assessment = assess(plan, *topology, evidence, cancel);
            writeDocument(acceptanceRecord(assessment, diagnose(assessment, plan, *topology, cancel),
                                           confidentialWordsOf(plan), QDate::currentDate()),
                          paper, path);
            return QDir::toNativeSeparators(path);
        },
        [this](const QString& written) { emit reported(tr("Wrote %1.").arg(written)); },
        [this](const QString& refusal) {
            emit reported({});
            showProblem(&m_parent, tr("The record was not written."), refusal);
        });
}

} // namespace planner
