#include "base/format.h"
#include "base/table/dates.h"
#include "base/table/grid.h"
#include "base/table/table.h"
#include "base/table/workbook.h"
#include "base/table/zip_archive.h"
#include "io/traffic_matrix.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QtEndian>

#include <zip.h>

using namespace planner;
using namespace testing;

namespace {

using Entries = QMap<QString, QByteArray>;

QByteArray zipOf(const Entries& entries)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("a.zip");
    zip_t* archive = zip_open(qPrintable(path), ZIP_CREATE, nullptr);
    for (const auto& [name, content] : entries.asKeyValueRange())
        zip_file_add(archive, qPrintable(name), zip_source_buffer(archive, content.constData(), content.size(), 0),
                     0);
    zip_close(archive);
    return readFile(path);
}

/// A hidden sheet with the same header, a cover, and then the sheet "Data" with these rows.
Entries workbookWith(const QByteArray& rows)
{
    const auto sheet = [](const QByteArray& data) -> QByteArray {
        return "<worksheet><sheetData>" + data + "</sheetData></worksheet>";
    };
    const QByteArray header = "<row r='3'><c r='B3' t='s'><v>0</v></c><c r='D3' t='s'><v>1</v></c></row>";
    return {{"_rels/.rels", "<Relationships><Relationship Id='a' Type='x/officeDocument' Target='xl/workbook.xml'/>"
                            "</Relationships>"},
            {"xl/workbook.xml", "<workbook xmlns:r='r'><sheets><sheet name='Old' state='hidden' r:id='a'/>"
                                "<sheet name='Cover' r:id='b'/><sheet name='Data' r:id='c'/></sheets></workbook>"},
            {"xl/_rels/workbook.xml.rels",
             "<Relationships><Relationship Id='a' Type='x/worksheet' Target='old.xml'/>"
             "<Relationship Id='b' Type='x/worksheet' Target='cover.xml'/>"
             "<Relationship Id='c' Type='x/worksheet' Target='/xl/data.xml'/>"
             "<Relationship Id='d' Type='x/sharedStrings' Target='strings.xml'/>"
             "<Relationship Id='e' Type='x/styles' Target='styles.xml'/></Relationships>"},
            {"xl/strings.xml", "<sst><si><t>Name</t></si><si><r><t>Si</t></r><r><rPr><b/></rPr><t>ze</t></r>"
                               "<rPh><t>saizu</t></rPh></si></sst>"},
            {"xl/styles.xml", "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='dd/mm/yyyy'/></numFmts>"
                              "<cellXfs><xf numFmtId='0'/><xf numFmtId='164'/></cellXfs></styleSheet>"},
            {"xl/old.xml", sheet(header)},
            {"xl/cover.xml", sheet("<row><c t='s'><v>0</v></c></row>")},
            {"xl/data.xml", sheet("<row r='1'><c t='inlineStr'><is><t>Title</t></is></c></row>" + header + rows)}};
}

/// Overwrites a field of the first entry in the zip's directory.
QByteArray withDirectoryField(QByteArray zip, int offset, quint32 value)
{
    qToLittleEndian(value, zip.data() + zip.indexOf("PK\x01\x02") + offset);
    return zip;
}

std::vector<Sheet> sampleSheets()
{
    return {{"Parts",
             {{{Cell::ofText("Part"), Cell::ofText("Count"), Cell::ofText("Price")}},
              {{Cell::ofText("=1+1"), Cell::ofCount(1200), Cell::ofPrice(0.1 + 0.2)}},
              {{Cell::ofText("Größe \"a\", b"), {}, Cell::ofNumber(-2.5)}},
              {{Cell::ofText("<r>_x0041_</r>"), Cell::ofCount(1200).calculatedBy("SUM(B2:B3)")}, true}}},
            {"parts", {{{Cell::ofText("Note")}}, {{Cell::ofText("007")}}}}};
}

} // namespace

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

    void readsAWorkbookByItsContent()
    {
        const QByteArray rows =
            "<row r='4'><c r='B4' t='inlineStr'><is><t>a_x0009_b</t></is></c><c r='D4'><v>1.234</v></c>"
            "<c r='XFD4'><v>9</v></c></row>"
            "<row r='7'><c r='B7' t='str'><f>B4</f><v>c</v></c><c/><c t='inlineStr'><is><t>2,5</t></is></c></row>"
            "<row r='8'><c r='B8' s='1'><v>45292</v></c><c r='D8'><f>2*3</f><v>6</v></c></row>"
            "<row r='9'><c r='D9' t='e'><f>1/0</f><v>#DIV/0!</v></c></row>";
        const Table table =
            Table::read(writeFile(m_folder.filePath("book.csv"), zipOf(workbookWith(rows))), {"name", "size"});
        const std::vector<Table::Row>& found = table.rows();
        QCOMPARE(found.size(), 4U);
        QCOMPARE(table.text(found[0], "name"), "a\tb");
        QCOMPARE(table.number(found[0], "size"), 1.234);
        VERIFY_CONTAINS(refusalOf([&] { table.wholeNumber(found[0], "size"); }), "a whole number");
        QCOMPARE(table.text(found[1], "name"), "c");
        QCOMPARE(table.number(found[1], "size"), 2.5);
        QCOMPARE(table.text(found[2], "name"), "2024-01-01");
        QCOMPARE(table.number(found[2], "size"), 6.0);
        VERIFY_CONTAINS(refusalOf([&] { table.number(found[3], "size"); }),
                        "sheet “Data”, row 9, column size: expected a number, found “#DIV/0!”");
    }

    void givesEverySheetAndRow()
    {
        const QByteArray book = zipOf(workbookWith("<row r='5' hidden='1'><c r='B5'><v>7</v></c></row>"));
        const std::vector<Grid> grids = gridsOf(book, "a.xlsx", 10);
        QCOMPARE(grids.size(), 3U);
        QVERIFY(grids[0].isHidden && grids[0].rows.empty());
        QCOMPARE(grids[2].rows.back().cells, QStringList({"", "7"}));
        QVERIFY(grids[2].rows.back().isHidden && !grids[2].rows.front().isHidden);
        VERIFY_CONTAINS(refusalOf([&] { gridsOf(book, "a.xlsx", 3); }), "limit of 3 rows");

        // Split at its commas, this has more columns.
        const Grid text = gridsOf("a, b, c, d;1,5;2,5\n\ne, f, g, h;3,5;4,5\n", "a.csv", 10).front();
        QCOMPARE(text.rows.back().cells, QStringList({"e, f, g, h", "3,5", "4,5"}));
        QCOMPARE(text.rows.back().line, 3);
    }

    void readsMonthsInOtherLanguages()
    {
        for (const char* text :
             {"5 March 2027", "Mar. 5th, 2027", "5. März 2027", "5 de marzo de 2027", "5 marca 2027"})
            QCOMPARE(parseDate(text).monthFirst, QDate(2027, 3, 5));
        QVERIFY(!parseDate("5 switches 2027").dayFirst.isValid());
    }

    void refusesWorkbooksItCannotRead_data()
    {
        constexpr int kFlags = 8;
        constexpr int kUnpackedSize = 24;
        const QByteArray sound = zipOf(workbookWith({}));
        const QByteArray compound = "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1";
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        QTest::newRow("too large") << withDirectoryField(sound, kUnpackedSize, 300'000'000) << "limit of 256 MB";
        QTest::newRow("understated") << withDirectoryField(sound, kUnpackedSize, 20) << "damaged";
        QTest::newRow("cut off") << sound.left(sound.size() / 2) << "damaged";
        QTest::newRow("broken XML") << zipOf(workbookWith("<row>")) << "damaged";
        QTest::newRow("no such string") << zipOf(workbookWith("<row><c t='s'><v>2</v></c></row>")) << "damaged";
        QTest::newRow("locked zip") << withDirectoryField(sound, kFlags, 1) << "password";
        QTest::newRow("encrypted") << compound + QByteArray(QStringEncoder("UTF-16LE")(u"EncryptedPackage"))
                                   << "password";
        QTest::newRow("xls") << compound << ".xls";
        QTest::newRow("ods") << zipOf({{"mimetype", "a"}, {"content.xml", "<a/>"}}) << "holds no table";
    }

    void refusesWorkbooksItCannotRead()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        const QString path = writeFile(m_folder.filePath("bad.xlsx"), content);
        VERIFY_CONTAINS(refusalOf([&] { Table::read(path, {"name", "size"}); }), cause);
    }

    void writesCsvThatRunsNothing()
    {
        const QString path = m_folder.filePath("out.CSV");
        writeSheets(path, sampleSheets());
        QCOMPARE(readFile(path), "\xef\xbb\xbfPart,Count,Price\r\n'=1+1,1200,0.3\r\n"
                                 "\"Größe \"\"a\"\", b\",,-2.5\r\n<r>_x0041_</r>,1200,\r\n");
        for (const char* text : {"+1", "-1", "@a", "\ta", "\ra", " =1"}) {
            writeSheets(path, {{"", {{{Cell::ofText(text)}}}}});
            QVERIFY2(readFile(path).contains(QByteArray("'") + text), text);
        }
    }

    void writesAWorkbookWithLiveFormulas()
    {
        const QString path = m_folder.filePath("out.xlsx");
        writeSheets(path, sampleSheets());
        ZipArchive zip(readFile(path), path);
        const QByteArray sheet = zip.read("xl/worksheets/sheet1.xml");
        VERIFY_CONTAINS(sheet, "<f>SUM(B2:B3)</f><v>1200</v>");
        VERIFY_CONTAINS(sheet, "<is><t>=1+1</t></is>");
        VERIFY_CONTAINS(sheet, "state=\"frozen\"");
        VERIFY_CONTAINS(zip.read("docProps/core.xml"), "<dc:creator></dc:creator>");

        const Table parts = Table::read(path, {"part", "price"});
        QCOMPARE(parts.rows().at(1).cells, QStringList({"Größe \"a\", b", "", "-2.5"}));
        QCOMPARE(parts.rows().at(2).cells, QStringList({"<r>_x0041_</r>", "1200"}));
        const Table notes = Table::read(path, {"note"});
        QCOMPARE(notes.text(notes.rows().at(0), "note"), "007");
        QCOMPARE(notes.placeOf(notes.rows().at(0)), "sheet “parts 2”, row 2");
    }

    void keepsTheOldFileWhenItCannotWrite()
    {
        const QString path = writeFile(m_folder.filePath("kept.xlsx"), "old");
        VERIFY_CONTAINS(refusalOf([&] {
                            writeSheets(path, {{"Cables", std::vector<SheetRow>(1'048'577)}});
                        }),
                        "CSV");
        QCOMPARE(readFile(path), "old");
        VERIFY_CONTAINS(refusalOf([&] { writeSheets(m_folder.filePath("a.ods"), {}); }), ".xlsx or .csv");
        VERIFY_CONTAINS(refusalOf([&] { writeSheets(m_folder.filePath("no/a.xlsx"), {}); }), "does not exist");
    }
};

REGISTER_SUITE(TableTest)
#include "table_test.moc"
