#include "ui/widgets/dialogs/file_dialogs.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QRegularExpression>
#include <QSettings>
#include <QTreeView>

namespace planner {
namespace {

constexpr const char* kFolderKey = "lastFolder";

QString startFolder(const QString& project)
{
    return QSettings()
        .value(kFolderKey, project.isEmpty() ? QDir::homePath() : QFileInfo(project).path())
        .toString();
}

QStringList run(QFileDialog& dialog)
{
    // Where the system has no dialog of its own, Qt's cuts the sizes and dates short.
    if (const auto* files = dialog.findChild<QTreeView*>()) {
        files->header()->setStretchLastSection(false);
        files->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        files->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    }
    QStringList paths = dialog.exec() == QDialog::Accepted ? dialog.selectedFiles() : QStringList();
    if (!paths.isEmpty())
        QSettings().setValue(kFolderKey, QFileInfo(paths.front()).path());
    return paths;
}

/// Of a filter such as "PDF documents (*.pdf)".
QString endingOf(const QString& filter)
{
    return filter.section("*.", -1).chopped(1);
}

} // namespace

QString askForFile(QWidget* parent, const QString& title, const QString& filter, const QString& project)
{
    QFileDialog dialog(parent, title, startFolder(project), filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return run(dialog).value(0);
}

QStringList askForFiles(QWidget* parent, const QString& title, const QString& filter, const QString& project)
{
    QFileDialog dialog(parent, title, startFolder(project), filter);
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return run(dialog);
}

QString askForNewFile(QWidget* parent, const QString& title, const QStringList& filters,
                      const QString& suggestedName, const QString& project)
{
    QFileDialog dialog(parent, title, startFolder(project));
    dialog.setNameFilters(filters);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(endingOf(filters.front()));
    // Windows allows none of these in a name, and files travel there from every system.
    static const QRegularExpression forbidden(R"([\\/:*?"<>|])");
    dialog.selectFile(QString(suggestedName).replace(forbidden, " ").simplified() + u'.' + dialog.defaultSuffix());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& filter) { dialog.setDefaultSuffix(endingOf(filter)); });
    return run(dialog).value(0);
}

} // namespace planner
