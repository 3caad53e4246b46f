#include "tests/support/suite.h"

#include "base/text.h"

#include <QFile>
#include <QProcess>

#include <map>
#include <memory>

namespace testing {
namespace {

std::map<QString, std::function<QObject*()>>& suites()
{
    static std::map<QString, std::function<QObject*()>> all;
    return all;
}

} // namespace

bool registerSuite(const char* name, std::function<QObject*()> make)
{
    return suites().emplace(name, std::move(make)).second;
}

int runSuite(int argc, char** argv)
{
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    planner::setUpLanguage();
    if (argc < 2 || !suites().contains(argv[1])) {
        for (const auto& [name, make] : suites())
            qWarning("%s", qPrintable(name));
        return 2;
    }
    const std::unique_ptr<QObject> suite(suites().at(argv[1])());
    return QTest::qExec(suite.get(), argc - 1, argv + 1);
}

QString refusalOf(const std::function<void()>& work)
{
    try {
        work();
        return {};
    } catch (const planner::Refusal& refusal) {
        return refusal.message();
    }
}

QString writeFile(const QString& path, const QByteArray& content)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("cannot write %s", qPrintable(path));
    return path;
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString outputOf(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished() || process.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(program), process.readAllStandardError().constData());
    return QString::fromUtf8(process.readAllStandardOutput()).replace("\r\n", "\n");
}

} // namespace testing
