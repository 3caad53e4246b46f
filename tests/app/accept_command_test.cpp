#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/test_logs.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace testing;

/// `accept` and `test-plan` in the built program, with no display.
class AcceptCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Answer call(const QString& words) const { return callProgram(m_folder.path(), words); }

private slots:
    void anExportedScheduleWithTwoCablesSwappedShowsThoseTwo()
    {
        const auto run = [this](const QString& words) { return callProgram(m_folder.path(), words); };
        QCOMPARE(run("simulate --gpus 256 --model llama-3-8b --save built.fabric --name Bought").exitCode, 0);
        QCOMPARE(run("cables --project built.fabric -o cables.csv").exitCode, 0);
        QByteArrayList rows = readFile(m_folder.filePath("cables.csv")).split('\n');
        QByteArrayList first = rows[1].split(',');
        QByteArrayList second = rows[2].split(',');
        std::swap(first[4], second[4]);
        std::tie(rows[1], rows[2]) = std::pair(first.join(','), second.join(','));
        writeFile(m_folder.filePath("built.csv"), rows.join('\n'));
        const QJsonValue answer =
            run("import built.csv --project built.fabric --against Bought -o repairs.md --json").json();
        QCOMPARE(answer["misplaced"].toArray().size(), 2);
        QCOMPARE(answer["missing"].toArray().size() + answer["extra"].toArray().size() +
                     answer["slow"].toArray().size(),
                 0);
        VERIFY_CONTAINS(QString(readFile(m_folder.filePath("repairs.md"))), "Move its far end");
        QCOMPARE(run("accept built.csv --project built.fabric").exitCode, 1);
    }

    void initTestCase()
    {
        const QByteArray sound = CollectiveLog{32, [](double) { return 380.0; }}.text();
        writeFile(m_folder.filePath("sound.log"), sound);
        writeFile(m_folder.filePath("cut.log"), sound.chopped(200));
        writeFile(m_folder.filePath("night_heron-tern02.log"), CollectiveLog{32, levellingAt(3.2)}.text());
        writeFile(m_folder.filePath("adapter-tern00-mlx5_0.log"), adapterLog(0, 391));
        writeFile(m_folder.filePath("notes.txt"), "Rack 4 is warm.\n");
    }

    void theExitCodeFollowsTheVerdict()
    {
        for (const auto& [words, verdict, exitCode] : {std::tuple("sound.log --gpus 32", "pass", 0),
                                                       {"night_heron-tern02.log --gpus 32", "fail", 1},
                                                       {"night_heron-tern02.log", "unknown", 0},
                                                       {"sound.log --gpus 1024", "unknown", 0},
                                                       {"sound.log cut.log --gpus 32", "unknown", 0}}) {
            const Answer answer = call(QStringLiteral("accept --json %1").arg(words));
            QCOMPARE(answer.json()["verdict"].toString(), verdict);
            QCOMPARE(answer.exitCode, exitCode);
        }
    }

    void runsHaveTheirKeys()
    {
        const QJsonValue runs = call("accept sound.log adapter-tern00-mlx5_0.log --gpus 32 --json").json()["runs"];
        QCOMPARE(runs[0]["collective"].toString(), "all_reduce");
        QCOMPARE(std::pair(runs[0]["ranks"].toInt(), runs[0]["nodes"].toInt()), std::pair(32, 4));
        QCOMPARE(runs[0]["peak_busbw_GBps"].toDouble(), 380.0);
        QCOMPARE(runs[0]["limit_GBps"].toDouble(), 340.0);
        QCOMPARE(runs[1]["gbps"].toDouble(), 391.0);
        const QJsonValue test = call("accept night_heron-tern02.log --gpus 32 --json").json()["tests"][0];
        QCOMPARE(test["suspects"][0]["suspect"].toString(), "sockets");
        VERIFY_CONTAINS(call("accept night_heron-tern02.log --gpus 32").out, "NET/Socket");
    }

    void badInputIsRefusedWithItsCause()
    {
        for (const auto& [words, cause] : {std::pair("accept", "Give the logs"),
                                           {"accept absent.log", "absent.log"},
                                           {"accept sound.log notes.txt", "notes.txt holds no output"},
                                           {"accept sound.log -o record.pdf", "needs the design"},
                                           {"accept sound.log --gpus 32 -o record.txt", "record.txt"},
                                           {"accept sound.log --gpus 32 --test 13", "spine-capacity"},
                                           {"accept sound.log --gpus 32 --test 7", "no test 7"},
                                           {"accept sound.log --gpus 32 --test 4", "none of the runs"},
                                           {"test-plan -o absent/plan.pdf", "absent"}}) {
            const Answer answer = call(words);
            QVERIFY2(answer.exitCode == 2 && answer.out.isEmpty(), words);
            VERIFY_CONTAINS(answer.error, cause);
        }
    }

    void thePlanIsPrintedAndWritten()
    {
        const QJsonValue plan = call("test-plan --gpus 128 -o plan.md --date 2031-03-04 --json").json();
        QCOMPARE(plan["tests"].toArray().size(), 12);
        QCOMPARE(plan["thresholds"]["slowest_across_leaves_gbps"].toDouble(), 300.0);
        const QString text = readFile(m_folder.filePath("plan.md"));
        for (const char* part : {"4 March 2031", "mpirun -np 128 -N 8", "340 GB/s", "Spine capacity"})
            VERIFY_CONTAINS(text, part);
    }

    void keptLogsMakeARecordThatLeaksNothing()
    {
        QCOMPARE(call(R"(simulate --gpus 32 --model llama-3-8b --save a.fabric --name "Night Heron")").exitCode, 0);
        QCOMPARE(call("accept night_heron-tern02.log --project a.fabric --keep").exitCode, 1);
        // The verdict is on the log that is given, and the record's on all.
        QCOMPARE(call("accept sound.log --project a.fabric --json").json()["verdict"].toString(), "pass");
        QCOMPARE(call("accept adapter-tern00-mlx5_0.log --project a.fabric --keep").exitCode, 0);
        const Answer all = call("accept --project a.fabric -o record.pdf --date 2031-03-04 --json");
        QCOMPARE(all.exitCode, 1);
        QCOMPARE(all.json()["runs"].toArray().size(), 2);

        const QString text = outputOf("pdftotext", {"-layout", m_folder.filePath("record.pdf"), "-"});
        const QByteArray digest = QCryptographicHash::hash(readFile(m_folder.filePath("night_heron-tern02.log")),
                                                           QCryptographicHash::Sha256)
                                      .toHex();
        for (const QByteArray& part :
             QByteArrayList{"4 March 2031", "Not accepted", "Open defects", "3.20 GB/s", "Predicted", "Sockets",
                            "Signature", digest.left(32), digest.mid(32)})
            VERIFY_CONTAINS(text, part);
        for (const char* secret : {"heron", "tern0", "llama", "$"})
            QVERIFY2(!text.contains(secret, Qt::CaseInsensitive), secret);
    }
};

REGISTER_SUITE(AcceptCommandTest)
#include "accept_command_test.moc"
