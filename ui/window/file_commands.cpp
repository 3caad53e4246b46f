#include "ui/window/file_commands.h"

#include "base/direction.h"
#include "base/format.h"
#include "base/refusal.h"
#include "io/project_guard.h"
#include "ui/state/project_document.h"
#include "ui/state/scheduler.h"
#include "ui/widgets/actions/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs/file_dialogs.h"

#include <QDir>
#include <QEventLoop>
#include <QGuiApplication>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSettings>
#include <future>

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

} // namespace

FileCommands::FileCommands(ProjectDocument& document, Scheduler& scheduler, const Actions& actions, QWidget* window)
    : m_document(document), m_scheduler(scheduler), m_window(window), m_recentMenu(actions.recentFiles),
      m_recovery(document, scheduler, m_origin)
{
    connect(&m_recovery, &RecoveryKeeper::failed, this, [this](const QString& cause) {
        emit reported(tr("There is no recovery copy, so save soon. %1").arg(cause));
    });
    connect(actions.newProject, &QAction::triggered, this, [this] { startOver(projectOf({newPlan()})); });
    connect(actions.openExample, &QAction::triggered, this, [this] { startOver(projectOf({workedExample()})); });
    connect(actions.openProject, &QAction::triggered, this, [this] {
        if (const QString path = askForFile(m_window, tr("Open Project"), projectFilter(), m_document.path());
            !path.isEmpty())
            open(path);
    });
    connect(actions.save, &QAction::triggered, this, &FileCommands::save);
    connect(actions.saveAs, &QAction::triggered, this, [this] { saveAs(); });
    listRecentFiles();
}

void FileCommands::waitFor(const std::function<void()>& work)
{
    const QScopedValueRollback guard(m_isWaiting, true);
    const auto loop = std::make_shared<QEventLoop>();
    const auto task = std::make_shared<std::packaged_task<void()>>(work);
    std::future<void> done = task->get_future();
    m_scheduler.runInOrder([task, waiting = std::weak_ptr(loop), &scheduler = m_scheduler] {
        (*task)();
        scheduler.post({}, [waiting] {
            if (const std::shared_ptr<QEventLoop> still = waiting.lock())
                still->quit();
        });
    });
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    loop->exec(QEventLoop::ExcludeUserInputEvents);
    QGuiApplication::restoreOverrideCursor();
    done.get();
}

bool FileCommands::mayLeaveProject()
{
    if (m_isWaiting)
        return false;
    finishTyping();
    if (m_document.undoStack().isClean())
        return true;
    const auto answer =
        QMessageBox::question(m_window, tr("Unsaved Changes"), tr("Save the changes to this project?"),
                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool FileCommands::mayClose()
{
    const bool mayLeave = mayLeaveProject();
    if (mayLeave)
        m_recovery.discard();
    return mayLeave;
}

bool FileCommands::startOver(const Project& project)
{
    const bool mayLeave = mayLeaveProject();
    if (mayLeave) {
        m_origin = {};
        m_document.startOver(project);
    }
    return mayLeave;
}

void FileCommands::open(const QString& path)
{
    if (!mayLeaveProject())
        return;
    FileOrigin origin{QFileInfo(path).absoluteFilePath(), {}};
    SavedProject saved;
    try {
        waitFor([&] {
            // In this order, a save by another window in between counts as a change.
            origin.digest = isProjectFile(origin.path) ? digestOf(origin.path) : QByteArray();
            saved = loadProject(origin.path);
        });
    } catch (const Refusal& refusal) {
        return showProblem(m_window, tr("The project was not opened."), refusal.message());
    }
    m_origin = origin;
    m_document.reset(saved, origin.path);
    remember(origin.path);
}

void FileCommands::offerRecovery()
{
    for (LeftCopy& copy : findLeftCopies()) {
        const QString name = copy.origin.path.isEmpty()
                                 ? tr("an untitled project")
                                 : withoutDirectionMarks(QFileInfo(copy.origin.path).fileName());
        QMessageBox box(QMessageBox::Question, tr("Recover Unsaved Work"), {}, {}, m_window);
        box.setTextFormat(Qt::PlainText);
        box.setText(
            tr("Fabric Planner closed before your changes to %1 were saved. It made a copy of them on %2 at %3.")
                .arg(name, formatDate(copy.written.date()),
                     QLocale().toString(copy.written.time(), QLocale::ShortFormat)));
        QPushButton* recovers = box.addButton(tr("&Recover"), QMessageBox::AcceptRole);
        recovers->setObjectName("recover");
        box.addButton(QMessageBox::Discard);
        box.setEscapeButton(box.addButton(tr("Ask &Next Time"), QMessageBox::RejectRole));
        box.setDefaultButton(recovers);
        box.exec();
        if (box.clickedButton() == box.button(QMessageBox::Discard))
            copy.remove();
        else if (box.clickedButton() == recovers && recover(copy))
            return;
    }
}

bool FileCommands::recover(LeftCopy& copy)
{
    if (!mayLeaveProject())
        return false;
    SavedProject saved;
    try {
        waitFor([&] { saved = loadProject(copy.path); });
    } catch (const Refusal& refusal) {
        showProblem(m_window, tr("The work was not recovered."), refusal.message());
        return false;
    }
    m_origin = copy.origin;
    m_document.reset(saved, m_origin.path);
    m_document.undoStack().resetClean();
    m_recovery.takeOver(std::move(copy));
    emit reported(tr("Your work was recovered. The project's file stays unchanged until you save."));
    return true;
}

bool FileCommands::save()
{
    return m_origin.path.isEmpty() ? saveAs() : saveTo(m_origin.path, m_origin.digest);
}

bool FileCommands::saveAs(QString name)
{
    if (name.isEmpty())
        name = m_origin.path.isEmpty() ? tr("Cluster") : QFileInfo(m_origin.path).completeBaseName();
    const QString path = askForNewFile(m_window, tr("Save Project"), {projectFilter()}, name, m_document.path());
    return !path.isEmpty() && saveTo(path);
}

bool FileCommands::saveTo(const QString& path, const std::optional<QByteArray>& expected)
{
    finishTyping();
    const SavedProject saved = m_document.contents();
    FileOrigin origin{path, {}};
    bool isAsExpected = true;
    try {
        waitFor([&] {
            const std::unique_ptr<QLockFile> lock = lockProject(path);
            isAsExpected = !expected || digestOf(path) == *expected;
            if (isAsExpected) {
                saveProject(path, saved);
                origin.digest = digestOf(path);
            }
        });
    } catch (const Refusal& refusal) {
        showProblem(m_window, tr("The project was not saved. Your work is still here."),
                    refusal.message() + u' ' + tr("Use Save As to put it somewhere else."));
        return false;
    }
    if (!isAsExpected)
        return askAboutChangedFile(!QFileInfo::exists(path));
    m_origin = origin;
    m_document.markSaved(path);
    // Files that were being read in the background may have joined the project meanwhile.
    if (m_document.project() != saved.project)
        m_document.undoStack().resetClean();
    remember(path);
    emit reported(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    return true;
}

bool FileCommands::askAboutChangedFile(bool isGone)
{
    QMessageBox box(QMessageBox::Warning, tr("Save Project"), {}, QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    box.setText(
        (isGone
             ? tr("%1 is no longer there. It was moved or deleted, or its drive is gone. Your work is still here.")
             : tr("Another window or program has changed %1 since you opened it. Save your version under "
                  "another name, so that neither is lost."))
            .arg(withoutDirectionMarks(QDir::toNativeSeparators(m_origin.path))));
    QPushButton* elsewhere = box.addButton(tr("Save &As…"), QMessageBox::AcceptRole);
    elsewhere->setObjectName("saveElsewhere");
    box.setDefaultButton(elsewhere);
    box.exec();
    if (box.clickedButton() != elsewhere)
        return false;
    const QString name = QFileInfo(m_origin.path).completeBaseName();
    return saveAs(isGone ? name : tr("%1 (my version)").arg(name));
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
        const QAction* action =
            m_recentMenu->addAction(withoutDirectionMarks(QDir::toNativeSeparators(path)).replace(u'&', "&&"));
        // Queued, because opening the file rebuilds this menu.
        connect(
            action, &QAction::triggered, this, [this, path] { open(path); }, Qt::QueuedConnection);
    }
    m_recentMenu->setEnabled(!m_recentMenu->isEmpty());
}

} // namespace planner
