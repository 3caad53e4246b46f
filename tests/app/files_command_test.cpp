#include "io/database.h"
#include "tests/support/mishaps.h"
#include "tests/support/program.h"
#include "tests/support/quotes.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>

#include <filesystem>

using namespace testing;

/// What the commands do to the user's files, and what those do to the output.
class FilesCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Answer call(const QString& words) const { return callProgram(m_folder.path(), words); }
    QString at(const QString& name) const { return m_folder.filePath(name); }

    void makeHardLink(const QString& file, const QString& name) const
    {
        std::filesystem::create_hard_link(at(file).toStdU16String(), at(name).toStdU16String());
    }

    bool makeLink(const QString& file, const QString& name) const
    {
#ifdef Q_OS_WIN
        // There a symbolic link takes an administrator.
        makeHardLink(file, name);
        return true;
#else
        return QFile::link(at(file), at(name));
#endif
    }

    QMap<QString, QByteArray> files() const
    {
        QMap<QString, QByteArray> all;
        for (const QString& name : QDir(m_folder.path()).entryList(QDir::Files | QDir::Hidden))
            all[name] = readFile(at(name));
        return all;
    }

private slots:
    void initTestCase()
    {
        writeFile(at("q.csv"), soundQuote());
        writeFile(at("p.csv"), "Part,Price\nDGX H100,280000\n");
        writeFile(at("p.xlsx"), "Part,Price\nDGX H100,280000\n");
        QCOMPARE(call("simulate --gpus 16 --model llama-3-8b --name a --save a.fabric").exitCode, 0);
    }

    void noCommandWritesOverWhatItReads()
    {
        QVERIFY(QDir(m_folder.path()).mkdir("sub"));
        QVERIFY(makeLink("q.csv", "soft.csv") && makeLink("a.fabric", "deck.pdf") &&
                makeLink("p.csv", "b-figure-1.svg"));
        makeHardLink("q.csv", "hard.csv");
        const QMap<QString, QByteArray> before = files();
        for (const char* words :
             {"quotes q.csv -o q.csv", "quotes q.csv -o sub/../q.csv", "quotes soft.csv -o q.csv",
              "quotes q.csv -o soft.csv", "quotes q.csv -o hard.csv",
              "quotes q.csv --project a.fabric --keep -o q.csv", "bom --gpus 16 --prices p.csv -o ./p.csv",
              "cables --gpus 16 --prices p.csv -o p.csv",
              "brief --project a.fabric --prices p.xlsx -o new.pdf --price-sheet p.xlsx",
              "brief --project a.fabric --prices p.csv -o b.md", "compare a.fabric -o deck.pdf"}) {
            const Answer answer = call(words);
            QVERIFY2(answer.exitCode == 2 && answer.out.isEmpty() && files() == before, words);
            VERIFY_CONTAINS(answer.error, "was read as input");
        }
        writeFile(at("copy.csv"), soundQuote());
        QCOMPARE(call("quotes q.csv -o copy.csv").exitCode, 0);
        QCOMPARE(call("simulate --project a.fabric --fabric roce --name b --save a.fabric").exitCode, 0);
    }

#ifdef Q_OS_UNIX
    void aFullDiskIsNamedAndLeavesEarlierFiles()
    {
        for (const QString words :
             {"bom -o old.csv", "cables -o old.xlsx", "brief -o old.pdf", "brief -o old.docx", "brief -o old.md",
              "export -o old.svg", "export -o old.png", "export -o old.dot"}) {
            writeFile(at(words.section(u' ', -1)), "earlier");
            const QMap<QString, QByteArray> before = files();
            const FullDisk disk(700);
            const Answer answer = call(words + " --project a.fabric");
            QVERIFY2(answer.exitCode == 2 && files() == before, qPrintable(words));
            VERIFY_CONTAINS(answer.error, "Cannot write " + words.section(u' ', -1) + ": File too large");
        }
    }
#endif

    void namesAndFoldersMayBeInAnyScript()
    {
        const QString folder = "Zoë/报价";
        QVERIFY(QDir(m_folder.path()).mkpath(folder));
        // The workbook's library keeps its temporary files there.
        const QByteArray temporary = QFile::encodeName(QDir::tempPath());
        const auto keepTemporaryFilesIn = [](const QByteArray& place) {
            for (const char* name : {"TMPDIR", "TMP"})
                qputenv(name, place);
        };
        keepTemporaryFilesIn(QFile::encodeName(at(folder)));
        const Answer saved =
            call("simulate --gpus 16 --model llama-3-8b --name Łódź --save " + folder + "/ü.fabric");
        const Answer exported = call(QString("bom --project %1/ü.fabric --design Łódź -o %1/€.xlsx").arg(folder));
        keepTemporaryFilesIn(temporary);
        QVERIFY2(saved.exitCode == 0 && exported.exitCode == 0, qPrintable(saved.error + exported.error));
        QCOMPARE(QDir(at(folder)).entryList(QDir::Files), QStringList({"ü.fabric", "€.xlsx"}));
        QCOMPARE(call("bom --gpus 16 --prices " + folder + "/€.xlsx").exitCode, 0);
        VERIFY_CONTAINS(call("bom --project " + folder + "/ü.fabric --design Ω").error, "“Ω”");
    }

    void documentsNeedNoFontOfTheSystem()
    {
        qputenv("FONTCONFIG_FILE", QFile::encodeName(writeFile(at("none.conf"), "<fontconfig/>")));
        const Answer answer = call("test-plan --project a.fabric -o plan.pdf");
        qunsetenv("FONTCONFIG_FILE");
        QCOMPARE(answer.exitCode, 0);
        const QString fonts = outputOf("pdffonts", {at("plan.pdf")});
        for (const char* name : {"Inter-Regular", "Inter-SemiBold", "DejaVuSansMono"})
            VERIFY_CONTAINS(fonts, name);
    }

    void aListInSeveralCurrenciesIsUsedAsFarAsRatesAreGiven()
    {
        writeFile(at("mixed.csv"),
                  "Part,Price,Currency\nDGX H100,200000,EUR\nQM9700,20000,USD\nSN5600,30000,GBP\n");
        const QString bom = "bom --gpus 64 --prices mixed.csv --json";
        const QJsonValue without = call(bom).json();
        QCOMPARE(without["lines"][0]["unit_usd"].toDouble(), 317'000.0);
        VERIFY_CONTAINS(without["skipped_prices"][0].toString(), "Line 2: the price of “DGX H100” is in EUR");
        QCOMPARE(call(bom + " --exchange EUR=0.8").json()["lines"][0]["unit_usd"].toDouble(), 250'000.0);
        QVERIFY(call(bom + " --exchange EUR=0.8 --exchange gbp=0.5").json()["skipped_prices"].toArray().isEmpty());
        writeFile(at("euros.csv"), "Part,Price (EUR)\nDGX H100,200000\n");
        VERIFY_CONTAINS(call("bom --prices euros.csv").error, "--exchange EUR=N");
    }

    void noDirectionMarkReachesTheOutput()
    {
        const QChar mark(0x202e);
        const QString save = "simulate --gpus 16 --model llama-3-8b --save marks.fabric --name ";
        QCOMPARE(call(save + "Typed" + mark + "Name").exitCode, 0);
        QCOMPARE(call(save + "stored --fabric roce").exitCode, 0);
        const auto rename = [&](const QString& from, const QString& to) {
            planner::Database project(at("marks.fabric"), planner::Database::Access::ReadWrite);
            project.run("UPDATE designs SET name = ? WHERE name = ?", {to, from});
        };
        rename("stored", QString("Stored") + mark + "Name");
        const QString file = QString("of") + mark + "fer.csv";
        writeFile(at(file), soundQuote().replace("Alder", QString(QString("Al") + mark + "der").toUtf8()));
        QString shown = call("compare marks.fabric --json").out + call("quotes --json " + file).out +
                        call("quotes no" + file).error;
        QCOMPARE(call("memo --project marks.fabric -o memo.md --remark So" + QString(mark) + "on").exitCode, 0);
        shown += QString::fromUtf8(readFile(at("memo.md")));
        QVERIFY(!shown.contains(mark));
        for (const char* whole : {"TypedName", "StoredName", "Alder Links", "nooffer.csv", "Soon"})
            VERIFY_CONTAINS(shown, whole);

        // An older program let two names differ in nothing else.
        writeFile(at("marks.fabric"), readFile(TEST_DATA "/format-4.fabric"));
        planner::Database(at("marks.fabric"), planner::Database::Access::ReadWrite)
            .run("UPDATE designs SET name = 'Twin' || substr(?, 1, position)", {QString(mark)});
        const Answer twins = call("compare marks.fabric");
        QVERIFY2(twins.exitCode == 0 && !twins.out.contains(mark), qPrintable(twins.error));
    }
};

REGISTER_SUITE(FilesCommandTest)
#include "files_command_test.moc"
