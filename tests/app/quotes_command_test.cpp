#include "tests/support/program.h"
#include "tests/support/quotes.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace testing;

class QuotesCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_plan = " --server generic-h100 --gpus 128 --switch-ports 64";

    Answer call(const QString& words) const { return callProgram(m_folder.path(), words); }

    QJsonValue ask(const QString& words) const { return call(words + " --json").json(); }

private slots:
    void initTestCase()
    {
        writeFile(m_folder.filePath("alder.csv"), soundQuote());
        writeFile(m_folder.filePath("birch.csv"), shortQuote());
        writeFile(m_folder.filePath("euros.csv"),
                  soundQuote().replace("USD", "EUR").replace("Alder Links", "=Elm()"));
        writeFile(m_folder.filePath("letter.csv"), "Our offer follows.\n");
    }

    void checksAndLevels()
    {
        const QJsonValue answer = ask("quotes alder.csv birch.csv" + m_plan);
        const QJsonValue birch = answer["quotes"][1];
        QCOMPARE(birch["currency"].toString(), "USD");
        QCOMPARE(birch["total"].toDouble(), 520'000.0);
        QCOMPARE(birch["findings"][0]["kind"].toString(), "missing");
        QCOMPARE(birch["findings"][0]["quantity"].toInt(), 192);
        QCOMPARE(birch["rows"].toArray().size(), 9);
        QCOMPARE(answer["levelled"][0]["quotes"][1]["total"].toDouble(), 736'512.0);
        VERIFY_CONTAINS(call("quotes alder.csv birch.csv" + m_plan).out, "Alder Links is the lowest, by $28,512");
        QCOMPARE(ask("quotes alder.csv --date 2099-02-01" + m_plan)["quotes"][0]["findings"][0]["kind"].toString(),
                 "expired");
    }

    void givesNoTotalForAReadingThatDoesNotAddUp()
    {
        writeFile(m_folder.filePath("odd.csv"), soundQuote().replace("708000", "1416001"));
        const QJsonValue quote = ask("quotes odd.csv" + m_plan)["quotes"][0];
        QVERIFY(!quote["reconciled"].toBool(true));
        QVERIFY(quote["total"].isNull());
        QCOMPARE(quote["sum_of_lines"].toDouble(), 708'000.0);
    }

    void scoresAndWritesTheAwardReport()
    {
        const QJsonValue answer =
            ask("quotes birch.csv alder.csv --model llama-3-8b --criteria support=1 --award award.md" + m_plan);
        QCOMPARE(answer["award"]["winner"].toInt(), 1);
        // 12 months against 36.
        QCOMPARE(answer["award"]["bids"][0]["points"].toDouble(), 33.33);
        VERIFY_CONTAINS(QString(readFile(m_folder.filePath("award.md"))), "Alder Links wins with 100.00 points");
    }

    void convertsOnlyAtAGivenRate()
    {
        const QString words = "quotes alder.csv euros.csv" + m_plan;
        QVERIFY(ask(words)["levelled"][0]["quotes"][1]["total"].isNull());
        QCOMPARE(ask(words + " --exchange eur=0,8 -o level.csv")["levelled"][0]["quotes"][1]["total"].toDouble(),
                 885'000.0);
        const QString sheet = readFile(m_folder.filePath("level.csv"));
        VERIFY_CONTAINS(sheet, "885000");
        QVERIFY2(!sheet.contains(",=Elm"), qPrintable(sheet));
    }

    void keepsQuotesAndWritesQuestions()
    {
        QCOMPARE(call("simulate --model llama-3-8b --save plan.fabric --name Nightingale" + m_plan).exitCode, 0);
        for (int time = 0; time < 2; ++time)
            QCOMPARE(call("quotes alder.csv birch.csv --project plan.fabric --keep").exitCode, 0);
        QVERIFY(QDir(m_folder.path()).mkdir("out"));
        const QJsonArray files = ask("quotes --project plan.fabric --questions out")["question_files"].toArray();
        QCOMPARE(files.size(), 2);
        const QString text = outputOf("pdftotext", {m_folder.filePath(files[1].toString()), "-"});
        VERIFY_CONTAINS(text, "Birch <b>Optics</b>");
        VERIFY_CONTAINS(text, "192 missing");
        for (const char* secret : {"Alder", "1,111", "Nightingale"})
            QVERIFY2(!text.contains(secret), secret);
    }

    void refusesWithTheCause()
    {
        for (const auto& [words, cause] : {std::pair("quotes", "no quotes"),
                                           {"quotes absent.csv", "absent.csv"},
                                           {"quotes alder.csv letter.csv", "letter.csv has no priced lines"},
                                           {"quotes alder.csv --exchange EUR=0", "--exchange"},
                                           {"quotes alder.csv --criteria cost", "--criteria"},
                                           {"quotes alder.csv --questions nowhere", "nowhere"},
                                           {"quotes alder.csv -o level.doc", "level.doc"}}) {
            const Answer answer = call(words);
            QCOMPARE(answer.exitCode, 2);
            QCOMPARE(answer.out, "");
            VERIFY_CONTAINS(answer.error, cause);
        }
    }
};

REGISTER_SUITE(QuotesCommandTest)
#include "quotes_command_test.moc"
