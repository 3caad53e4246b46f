#include "base/format.h"
#include "io/traffic_matrix.h"
#include "table/numbers.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace planner;
using namespace testing;

class TableTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    std::vector<Transfer> read(const QByteArray& content)
    {
        return readTrafficMatrix(writeFile(m_folder.filePath("m.csv"), content), 64);
    }

private slots:
    void readsNumbersAsPeopleWriteThem()
    {
        QCOMPARE(parseNumber("1,024.5", DecimalMark::Point), 1024.5);
        QCOMPARE(parseNumber("1.024,5", DecimalMark::Comma), 1024.5);
        QCOMPARE(parseNumber(" 2 097 152 ", DecimalMark::Point), 2097152.0);
        QCOMPARE(parseNumber("2E+06", DecimalMark::Point), 2e6);
        for (const char* text : {"", "1,5", "0,123", "nan", "inf", "1e999", "1.2.3", "12abc", "-", "e5"})
            QVERIFY2(!parseNumber(text, DecimalMark::Point), text);
    }

    void roundsToThreeFigures()
    {
        QCOMPARE(formatDuration(seconds(0.99996)), "1.00 s");
        QCOMPARE(formatDuration(microseconds(12.34)), "12.3 µs");
        QCOMPARE(formatMoney(dollars(44'840'000)), "$44.8M");
        QCOMPARE(formatRate(gbps(204'800)), "204.8 Tb/s");
        QCOMPARE(formatRatio(42.0 / 22), "1.91:1");
    }

    void readsEveryOrdinaryVariant_data()
    {
        const QString clean = "src,dst,bytes,start_us\n3,9,2097152,1.5\n";
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("clean") << clean.toUtf8();
        QTest::newRow("Windows") << QByteArray("\xef\xbb\xbfsrc,dst,bytes,start_us\r\n3,9,2097152,1.5\r\n");
        QTest::newRow("UTF-16") << QByteArray("\xff\xfe") +
                                       QByteArray(reinterpret_cast<const char*>(clean.utf16()), clean.size() * 2);
        QTest::newRow("German") << QByteArray("sep=;\nsrc;dst;bytes;start_us\n3;9;2.097.152;1,5\n");
        QTest::newRow("titled") << QByteArray(
            "Verkehr f\xfcr Mai,,\n\nSrc\tDST\tBytes\tStart (\xb5s)\n\n3\t9\t2097152\t1.5\t\n\t\t\t\n");
        QTest::newRow("reordered") << QByteArray(
            "note,bytes,start_us,dst,src\n\"a, \"\"b\"\"\nc\",\"2,097,152\",1.5,9,3");
    }

    void readsEveryOrdinaryVariant()
    {
        QFETCH(QByteArray, content);
        const std::vector<Transfer> transfers = read(content);
        QCOMPARE(transfers.size(), 1U);
        QCOMPARE(transfers[0].legs[0].from.index, 3);
        QCOMPARE(transfers[0].legs[0].to.index, 9);
        QCOMPARE(inBytes(transfers[0].legs[0].size), 2097152.0);
        QCOMPARE(inMicroseconds(transfers[0].start), 1.5);
    }

    void namesWhatIsWrong_data()
    {
        const QByteArray header = "src,dst,bytes,start_us\n";
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no such GPU") << header + "0,1,5,0\n1,64,5,0\n"
                                     << "line 3, column dst: expected a GPU from 0 to 63, found “64”";
        QTest::newRow("to itself") << header + "1,1,5,0\n"
                                   << "another GPU";
        QTest::newRow("no bytes") << header + "0,1,0,0\n"
                                  << "column bytes";
        QTest::newRow("short row") << header + "0,1,5\n"
                                   << "found nothing";
        QTest::newRow("long row") << header + "0,1,2,048,0\n"
                                  << "5 values under 4 headings";
        QTest::newRow("open quote") << header + "0,1,\"5,0\n"
                                    << "never closed";
        QTest::newRow("no rows") << header << "no transfers";
        QTest::newRow("no column") << QByteArray("src,dst,size,start_us\n") << "no column named bytes";
        QTest::newRow("ambiguous") << QByteArray("src;dst;bytes;start_us\n0;1;5;1.234\n")
                                   << "could be 1.234 or 1234";
        QTest::newRow("spreadsheet") << QByteArray("PK\x03\x04xl") << "save it as CSV";
    }

    void namesWhatIsWrong()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(refusalOf([&] { read(content); }), cause);
    }
};

REGISTER_SUITE(TableTest)
#include "table_test.moc"
