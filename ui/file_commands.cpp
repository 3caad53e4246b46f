#include "ui/file_commands.h"

#include "ui/actions.h"
#include "ui/documents/pdf_writer.h"
#include "ui/pages/documents_page.h"
#include "ui/state/project_document.h"
#include "ui/widgets/controls.h"

#include <QApplication>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

namespace planner {
namespace {

constexpr const char* kRecentKey = "recentFiles";
constexpr int kMostRecent = 8;

QStringList recentFiles()
{
    return QSettings().value(kRecentKey).toStringList();
}

QString projectFilter()
{
    return FileCommands::tr("Fabric Planner projects (*.fabric)");
}

/// A number that is still being typed counts as part of the design.
void finishTyping()
{
    if (QWidget* focused = QApplication::focusWidget()) {
        focused->clearFocus();
        focused->setFocus();
    }
}

} // namespace

FileCommands::FileCommands(ProjectDocument& document, Scheduler& scheduler, const Actions& actions, QWidget* window)
    : m_document(document), m_exportJob(scheduler, Urgency::VisibleDesign), m_window(window),
      m_recentMenu(actions.recentFiles)
{
    connect(actions.newProject, &QAction::triggered, this, [this] { startOver(newDesign()); });
    connect(actions.openExample, &QAction::triggered, this, [this] { startOver(workedExample()); });
    connect(actions.openProject, &QAction::triggered, this, [this] {
        if (const QString path = askForPath(Purpose::Open, tr("Open Project"), projectFilter(), {});
            !path.isEmpty())
            open(path);
    });
    connect(actions.save, &QAction::triggered, this, &FileCommands::save);
    connect(actions.saveAs, &QAction::triggered, this, &FileCommands::saveAs);
    connect(actions.exportBrief, &QAction::triggered, this, &FileCommands::exportBrief);
    listRecentFiles();
}

QString FileCommands::askForPath(Purpose purpose, const QString& title, const QString& filter,
                                 const QString& suggestion)
{
    const QString beside = m_document.path().isEmpty() ? recentFiles().value(0) : m_document.path();
    QFileDialog dialog(m_window, title, beside.isEmpty() ? QDir::homePath() : QFileInfo(beside).path(), filter);
    dialog.setFileMode(purpose == Purpose::Open ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
    if (purpose == Purpose::Write) {
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
        dialog.selectFile(suggestion);
    }
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

bool FileCommands::mayLeaveProject()
{
    finishTyping();
    if (m_document.undoStack().isClean())
        return true;
    const auto answer =
        QMessageBox::question(m_window, tr("Unsaved Changes"), tr("Save the changes to this project?"),
                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileCommands::startOver(const Design& design)
{
    if (mayLeaveProject())
        m_document.startOver(design);
}

void FileCommands::open(const QString& path)
{
    if (!mayLeaveProject())
        return;
    try {
        m_document.open(QFileInfo(path).absoluteFilePath());
        remember(m_document.path());
    } catch (const Refusal& refusal) {
        showProblem(m_window, tr("The project was not opened."), refusal.message());
    }
}

bool FileCommands::save()
{
    return m_document.path().isEmpty() ? saveAs() : saveTo(m_document.path());
}

bool FileCommands::saveAs()
{
    const QString name =
        m_document.path().isEmpty() ? tr("Cluster") : QFileInfo(m_document.path()).completeBaseName();
    const QString path = askForPath(Purpose::Write, tr("Save Project"), projectFilter(), name + ".fabric");
    return !path.isEmpty() && saveTo(path);
}

bool FileCommands::saveTo(const QString& path)
{
    finishTyping();
    try {
        m_document.saveAs(path);
    } catch (const Refusal& refusal) {
        showProblem(m_window, tr("The project was not saved. Your work is still here."), refusal.message());
        return false;
    }
    remember(path);
    emit reported(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    return true;
}

void FileCommands::exportBrief()
{
    finishTyping();
    // The file's name goes to the vendor too, so it does not come from the design.
    const QString path = askForPath(Purpose::Write, tr("Export Cluster Brief"), tr("PDF documents (*.pdf)"),
                                    tr("Cluster brief") + ".pdf");
    if (path.isEmpty())
        return;
    m_exportJob.start(
        [makeBrief = briefJob(m_document), path](Evaluator& evaluator, const CancelToken& cancel) {
            writePdf(makeBrief(evaluator, cancel), path);
            return QDir::toNativeSeparators(path);
        },
        [this](const QString& written) { emit reported(tr("Exported %1").arg(written)); },
        [this](const QString& cause) { showProblem(m_window, tr("The brief was not exported."), cause); });
}

void FileCommands::remember(const QString& path)
{
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    QSettings().setValue(kRecentKey, files.mid(0, kMostRecent));
    listRecentFiles();
}

void FileCommands::listRecentFiles()
{
    m_recentMenu->clear();
    for (const QString& path : recentFiles()) {
        const QAction* action = m_recentMenu->addAction(QDir::toNativeSeparators(path).replace(u'&', "&&"));
        // Queued, because opening the file rebuilds this menu.
        connect(
            action, &QAction::triggered, this, [this, path] { open(path); }, Qt::QueuedConnection);
    }
    m_recentMenu->setEnabled(!m_recentMenu->isEmpty());
}

} // namespace planner
