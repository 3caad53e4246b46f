#include "ui/window/decision_commands.h"

#include "base/format.h"
#include "design/examples.h"
#include "report/decision/snapshot.h"
#include "ui/pages/compare/present/presentation.h"
#include "ui/pages/guide/guide_dialog.h"
#include "ui/render/documents/deck_file.h"
#include "ui/state/workspace.h"
#include "ui/widgets/actions/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs/file_dialogs.h"
#include "ui/widgets/dialogs/form_dialog.h"
#include "ui/window/file_commands.h"

#include <QAction>
#include <QFileInfo>
#include <QLineEdit>

namespace planner {
namespace {

constexpr int kComparePage = 1;

} // namespace

DecisionCommands::DecisionCommands(Workspace& workspace, FileCommands& files, const Actions& actions,
                                   QWidget* window)
    : m_workspace(workspace), m_actions(actions), m_window(window)
{
    const Actions::Decide& decide = actions.decide;
    connect(decide.guide, &QAction::triggered, this, &DecisionCommands::guide);
    for (int index = 0; index < countOf(decide.examples); ++index) {
        connect(decide.examples[index], &QAction::triggered, this, [this, &files, index] {
            if (!files.startOver(examples()[index].project))
                return;
            m_actions.pages[kComparePage]->trigger();
            emit reported(examples()[index].question);
        });
    }
    connect(decide.present, &QAction::triggered, this, [this] { present(Audience::Team); });
    connect(decide.presentToVendor, &QAction::triggered, this, [this] { present(Audience::Vendor); });
    connect(decide.exportDeck, &QAction::triggered, this,
            [this] { exportDeck(m_workspace.document.project(), Audience::Team, m_window); });
    connect(decide.freeze, &QAction::triggered, this, &DecisionCommands::freeze);
}

// It refers to the workspace, which goes before the window's children do.
DecisionCommands::~DecisionCommands()
{
    delete m_presentation;
}

void DecisionCommands::guide()
{
    finishTyping();
    ProjectDocument& document = m_workspace.document;
    GuideDialog dialog(document, m_workspace.scheduler, m_window);
    const int answer = dialog.exec();
    if (const std::optional<int> example = dialog.chosenExample())
        return m_actions.decide.examples[*example]->trigger();
    if (answer != QDialog::Accepted)
        return;
    Project project = document.project();
    // The first start's example is not the user's work.
    if (const Project first = projectOf({workedExample()});
        project.designs == first.designs && project.needs == first.needs)
        project.remove(first.designs.front().id);
    std::vector<DesignId> ids;
    try {
        for (const Suggestion& suggestion : dialog.advice().suggestions)
            ids.push_back(project.adopt(suggestion.plan));
    } catch (const Refusal& refusal) {
        return showProblem(m_window, tr("Nothing was changed."), refusal.message());
    }
    project.chosen = ids;
    document.replace(tr("Plan a cluster"), project, ids.front());
    m_actions.pages[kComparePage]->trigger();
}

void DecisionCommands::present(Audience audience)
{
    finishTyping();
    if (!m_presentation) {
        m_presentation = new Presentation(m_workspace.document, m_workspace.scheduler, audience, m_window);
        m_presentation->setShowsMotion(m_actions.movingPackets->isChecked());
        connect(m_presentation, &Presentation::deckWanted, this,
                [this](const Project& project, Audience shownTo) { exportDeck(project, shownTo, m_presentation); });
        connect(this, &DecisionCommands::reported, m_presentation, &Presentation::say);
    }
    m_presentation->showFullScreen();
    m_presentation->activateWindow();
}

void DecisionCommands::exportDeck(const Project& project, Audience audience, QWidget* parent)
{
    const QString path = askForNewFile(parent, tr("Export the Slides"), deckFilters(), tr("Cluster network"),
                                       m_workspace.document.path());
    if (path.isEmpty())
        return;
    const QString stamp = project == m_workspace.document.project()
                              ? QString()
                              : tr("These are what-if figures, not those of the saved designs");
    emit reported(tr("Writing the slides…"));
    m_jobs.emplace_back(m_workspace.scheduler, Urgency::VisibleDesign)
        .start(
            [project, audience, path, stamp](Evaluator& evaluator, const CancelToken& cancel) {
                planner::exportDeck(project, audience, path, evaluator, stamp, cancel);
                return QFileInfo(path).fileName();
            },
            [this, audience](const QString& written) {
                // The message shows over the slide, and a file's name can say much.
                emit reported(audience == Audience::Team ? tr("Wrote %1").arg(written) : tr("Wrote the slides"));
            },
            [this](const QString& cause) {
                showProblem(m_presentation ? m_presentation.data() : m_window, tr("The slides were not written."),
                            cause);
            });
}

void DecisionCommands::freeze()
{
    finishTyping();
    ProjectDocument& document = m_workspace.document;
    FormDialog dialog(m_window, tr("Take a Snapshot"), tr("Take snapshot"));
    QLineEdit* name =
        dialog.addRow(tr("Name"), "snapshotName",
                      new QLineEdit(tr("Approved %1").arg(QDate::currentDate().toString(Qt::ISODate))));
    name->selectAll();
    dialog.addNote(tr("A snapshot keeps the designs, prices, results and verdict as they are now. Neither your "
                      "later edits nor a newer version of the planner will change it."));
    if (!dialog.run([&] { checkNewSnapshot(document.project(), name->text()); }))
        return;
    m_jobs.emplace_back(m_workspace.scheduler, Urgency::VisibleDesign)
        .start(
            [project = document.project(), name = name->text()](Evaluator& evaluator, const CancelToken& cancel) {
                return std::make_shared<const Snapshot>(
                    planner::freeze(project, name, QDate::currentDate(), evaluator, cancel));
            },
            [this, &document, opening = document.openings()](const std::shared_ptr<const Snapshot>& snapshot) {
                try {
                    if (document.openings() != opening)
                        throw Refusal(tr("The project was closed before the results were ready."));
                    Project project = document.project();
                    checkNewSnapshot(project, snapshot->name);
                    project.snapshots.push_back(snapshot);
                    document.replace(tr("Take a snapshot"), project);
                    emit reported(tr("%1 is under Compare > More > Snapshots. Save the project to keep it.")
                                      .arg(quoted(snapshot->name)));
                } catch (const Refusal& refusal) {
                    showProblem(m_window, tr("No snapshot was taken."), refusal.message());
                }
            });
}

} // namespace planner
