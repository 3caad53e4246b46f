#include "base/table/text_file.h"
#include "io/project_file.h"
#include "tests/support/designs.h"
#include "tests/support/mishaps.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QElapsedTimer>
#include <QTemporaryDir>

#include <future>
#include <thread>

#ifdef Q_OS_UNIX
#include <sys/wait.h>
#endif

using namespace planner;
using namespace testing;

/// Whatever goes wrong, the path holds a whole project.
class SavingTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    QString m_path;

    /// A megabyte of it is a log, so that writing is a good part of saving.
    static Project projectNamed(const QString& name)
    {
        Project project = projectWith({designOf("gpus 64")});
        project.designs[0].name = name;
        project.acceptanceLogs.logs.push_back(
            {project.designs[0].id, "long.log", name.toUtf8().repeated(1'000'000 / name.size())});
        return project;
    }

    static bool holds(const Project& loaded, const Project& project)
    {
        return loaded.designs == project.designs && loaded.acceptanceLogs == project.acceptanceLogs &&
               loaded.catalog->facts() == project.catalog->facts();
    }

private slots:
    void init()
    {
        m_folder.emplace();
        m_path = m_folder->filePath("a.fabric");
        saveProject(m_path, {projectNamed("Old"), {}});
    }

    void aTornPageIsNamedAndLeftAlone()
    {
        QByteArray torn = readFile(m_path);
        torn.replace(torn.size() / 2 / 4096 * 4096, 4096, QByteArray(4096, '\xff'));
        writeFile(m_path, torn);
        VERIFY_CONTAINS(refusalOf([&] { loadProject(m_path); }), "is damaged");
        QCOMPARE(readFile(m_path), torn);
    }

    void aFileThatIsOpenForAMomentIsReplaced()
    {
        QFile scanned(m_path);
        QVERIFY(scanned.open(QIODevice::ReadOnly));
        [[maybe_unused]] const std::future<void> scanner = std::async(std::launch::async, [&] {
            std::this_thread::sleep_for(std::chrono::seconds(1));
            scanned.close();
        });
        updateWholeFile(m_path, "new");
        QCOMPARE(readFile(m_path), "new");
    }

#ifdef Q_OS_WIN
    void aFileThatStaysOpenIsNamedAndNothingIsReplaced()
    {
        const QByteArray before = readFile(m_path);
        const QString other = writeFile(m_folder->filePath("b.txt"), "old");
        QFile shown(m_path);
        QVERIFY(shown.open(QIODevice::ReadOnly));
        const QString cause = m_path + ": it is open in another program";
        VERIFY_CONTAINS(refusalOf([&] { saveProject(m_path, {projectNamed("New"), {}}); }), cause);
        const auto writeBoth = [&] {
            writeWholeFile(other, "new");
            writeWholeFile(m_path, "new");
        };
        VERIFY_CONTAINS(refusalOf([&] { writeAllOrNone(writeBoth); }), cause);
        QCOMPARE(readFile(m_path), before);
        QCOMPARE(readFile(other), "old");
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files), QStringList({"a.fabric", "b.txt"}));
    }
#endif

#ifdef Q_OS_UNIX
    void killedAtAnyMomentItLeavesTheOldProjectOrTheNew()
    {
        const std::array projects{projectNamed("Old"), projectNamed("New")};
        const QTemporaryDir scratch;
        Random random(Seed{3});
        std::array<int, 2> seen{};
        for (int kill = 0; kill < 200; ++kill) {
            std::array<int, 2> ends{};
            QCOMPARE(pipe(ends.data()), 0);
            const pid_t child = fork();
            if (child == 0) {
                qputenv("TMPDIR", scratch.path().toUtf8());
                for (int turn = kill;; ++turn) {
                    saveProject(m_path, {projects.at(turn % 2), {}});
                    if (turn == kill)
                        close(ends[1]);
                }
            }
            // The first save shows how long one takes, and the kill falls anywhere within the next.
            close(ends[1]);
            QElapsedTimer clock;
            clock.start();
            char nothing = 0;
            QCOMPARE(read(ends[0], &nothing, 1), 0);
            close(ends[0]);
            usleep(static_cast<useconds_t>(clock.nsecsElapsed() / 1000 * random.below(1000) / 1000));
            ::kill(child, SIGKILL);
            int status = 0;
            waitpid(child, &status, 0);
            QVERIFY(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);

            const Project loaded = loadProject(m_path).project;
            const int which = loaded.designs.at(0).name == "New" ? 1 : 0;
            QVERIFY(holds(loaded, projects.at(which)));
            ++seen.at(which);
        }
        QVERIFY(seen[0] > 0 && seen[1] > 0);
    }

    void aFullDiskLeavesTheOldFile()
    {
        const QByteArray before = readFile(m_path);
        QStringList causes;
        for (const rlim_t room : {0, 100, 50'000, 1'000'000}) {
            const FullDisk disk(room);
            causes += refusalOf([&] { saveProject(m_path, {projectNamed("New"), {}}); });
            causes += refusalOf([&] { writeWholeFile(m_path, QByteArray(static_cast<qsizetype>(room) + 1, 'x')); });
        }
        for (const QString& cause : causes)
            VERIFY_CONTAINS(cause, "Cannot write " + m_path);
        QVERIFY(!causes.join(u' ').contains("Unknown error"));
        QCOMPARE(readFile(m_path), before);
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files), QStringList("a.fabric"));
    }

    void aReadOnlyFolderLeavesTheOldFile()
    {
        const QByteArray before = readFile(m_path);
        QString cause;
        {
            const ReadOnlyFolder folder(m_folder->path());
            QVERIFY(holds(loadProject(m_path).project, projectNamed("Old")));
            cause = refusalOf([&] { saveProject(m_path, {projectNamed("New"), {}}); });
        }
        QVERIFY2(cause.contains("not writable") || cause.contains("denied"), qPrintable(cause));
        QCOMPARE(readFile(m_path), before);
    }
#endif
};

REGISTER_SUITE(SavingTest)
#include "saving_test.moc"
