#include "base/table/folding.h"
#include "base/table/page_tables.h"
#include "base/table/xlsx_writer.h"
#include "base/table/zip_writer.h"
#include "io/database.h"
#include "io/project_file.h"
#include "purchase/brief/cluster_brief.h"
#include "purchase/quotes/quote_reader.h"
#include "report/brief/price_sheet.h"
#include "report/quotes/finding_text.h"
#include "report/quotes/levelling_table.h"
#include "report/quotes/questions.h"
#include "report/results/cost_sheets.h"
#include "tests/support/designs.h"
#include "tests/support/quotes.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace planner;
using namespace testing;

class QuotesTest : public QObject {
    Q_OBJECT

    static QDate today() { return {2027, 1, 10}; }
    static Quote read(const QByteArray& content) { return readQuote({"offer.csv", content}, "USD"); }

    /// From rows of cells with "|" between them. Figures become numbers.
    static Sheet sheetOf(const QString& name, const QStringList& rows)
    {
        Sheet sheet{name, {}};
        for (const QString& row : rows) {
            sheet.rows.emplace_back();
            for (const QString& text : row.split(u'|')) {
                bool isNumber = false;
                const double number = text.toDouble(&isNumber);
                sheet.rows.back().cells.push_back(isNumber ? Cell::ofNumber(number) : Cell::ofText(text));
            }
        }
        return sheet;
    }

    static Project projectOf(const QList<QByteArray>& files, const QString& options = kQuotedDesign)
    {
        Project project = projectWith({designOf(options)});
        project.designs[0].name = "Nightingale";
        for (const QByteArray& content : files)
            project.bids.quotes.push_back({"offer.csv", content, project.designs[0].id});
        return project;
    }

    static Tender tenderOf(const Project& project)
    {
        Evaluator evaluator;
        return planner::tenderOf(project, project.designs[0].id, today(), evaluator);
    }

    static Review reviewOf(const QByteArray& content, const QString& options = kQuotedDesign)
    {
        return *tenderOf(projectOf({content}, options)).offers[0].review;
    }

    /// As in "missing 4, arithmetic".
    static QString alarmsOf(const Review& review)
    {
        QStringList alarms;
        for (const QuoteFinding& finding : review.findings) {
            if (finding.isAlarm())
                alarms += keyOf(finding.kind) + (finding.quantity ? " " + QString::number(*finding.quantity) : "");
        }
        return alarms.join(", ");
    }

    static QString textsOf(const Review& review)
    {
        QStringList texts;
        for (const QuoteFinding& finding : review.findings)
            texts += describe(finding, review).text;
        return texts.join(u'\n');
    }

    static QByteArray withoutTotal() { return soundQuote().replace(",Total,,,708000\n", ""); }

private slots:
    void readsLayouts_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<double>("total");
        QTest::addColumn<QString>("currency");
        const auto row = [](const char* name, const QString& file, double total, const char* currency = "USD") {
            QTest::newRow(name) << file << total << currency;
        };
        const QString head = "Description,Qty,Unit price,Total\nSwitch,2,1000,2000\nAdapter,8,100,800\n";
        row("German",
            "Pos;Bezeichnung;Menge;EP;GP\n1;Switch;2;1.000,50;2.001,00 €\n;Summe netto;;;2.001,00 €\n"
            ";19 % MwSt.;;;380,19 €\n;Gesamtbetrag;;;2.381,19 €\n",
            2001, "EUR");
        row("French", "Désignation;Qté;P.U. HT;Remise %;Montant HT\nCommutateur;2;1 000,00;10;1 800,00 €\n", 1800,
            "EUR");
        row("Norwegian", "Beskrivelse\tAntall\tEnhetspris\tBeløp\nSwitch\t2\t1 000,00 kr\t2 000,00 kr\n", 2000,
            "NOK");
        row("no header", "Switch|1000|2|2000\nAdapter|100|8|800\nFibre|10|16|160\n", 2960);
        row("unknown headings", "Aa,Bb,Cc,Dd,Ee\nSwitch,1000,25,2,1500\nAdapter,100,10,8,720\n", 2220);
        row("heading on two rows", ",,Unit,Extended\nDescription,Qty,Price,Price\nSwitch,2,1000,2000\n", 2000);
        row("a fraction off", "Item,Qty,List,Discount\nSwitch,2,1000,0.25\nTraining,1,500,1\n", 1500);
        row("money off", "Item,Qty,Price,Discount,Total\nSwitch,2,1000,50,1950\nAdapter,8,100,20,780\n", 2730);
        row("list and net", "Item,Qty,List price,Ext. list,Net price,Ext. net\nSwitch,2,1000,2000,600,1200\n",
            1200);
        row("a net price that is a total", "Item,Qty,Unit price,Disc,Net price\nSwitch,2,1000,10%,1800\n", 1800);
        row("a discount without its sign", head + "Project discount,,,300\nTotal,,,2500\n", 2500);
        row("a credit in brackets", head + "Trade-in,1,(50.00),(50.00)\n", 2750);
        row("a bare percentage", head + "Subtotal,,,2800\nDiscount 5%,,,\nTotal,,,2660\n", 2660);
        row("discounts repeated",
            "Item,Qty,List,Disc,Total\nSwitch,2,1000,10%,1800\nTotal discount,,,,200\nTotal,,,,1800\n", 1800);
        row("options by section", head + "Optional items\nManager,1,900,900\n", 2800);
        row("options by place", head + "Total,,,2800\nManager,1,900,900\n", 2800);
        row("options by word", head + "Alternative: longer fibre,8,20,160\nSwitch with optional rails,1,5,5\n",
            2805);
        row("freight after the total", head + "Total,,,2800\nFreight,1,90,90\nGrand total,,,2890\n", 2890);
        row("totals by section", head + "Total,,,2800\nServices\nInstallation,1,90,90\nTotal,,,90\n", 2890);
        row("a repeated header", head + "Carried forward,,,2800\nDescription,Qty,Unit price,Total\nFibre,8,10,80\n",
            2880);
        row("tax as a line", head + "Sales tax,1,224,224\nTotal,,,3024\n", 2800);
        row("tax in the prices", head + "Total,,,2800\nof which VAT,,,300\n", 2500);
        row("by the month", "Item,Qty,Price,Months,Total\nSupport,2,10,36,720\nSwitch,1,5,,5\n", 725);
        row("French, by the rack",
            "Désignation;Qté;P.U. HT;Montant HT\nBaie de calcul (x 12)\nCommutateur;2;1000;2000\nCarte "
            "réseau;8;100;800\nSous-total par baie;;;2800\nPrestations\nInstallation;1;500;500\nTotal HT;;;34100\n",
            34'100);
        row("Spanish, a parent for one",
            "Descripción;Cantidad;Precio;Importe\nBastidor completo;3;2800;8400\nConmutador;2;1000;2000\nTarjeta "
            "de red;8;100;800\nTotal;;;8400\n",
            8400);
        row("sums in an unknown language",
            "Description,Qty,Unit price,Total\nSwitch,2,1000,2000\nAdapter,8,100,800\nKokku,,,2800\nKäibemaks "
            "20%,,,560\nTasuda,,,3360\n",
            2800);
        row("a summary after the details",
            head + "Total hardware,,,2800\nFibre,8,10,80\nInstallation,1,90,90\nTotal other,,,170\nOverview\nPart "
                   "A: switches,,,2800\nPart B: the rest,,,170\nGrand total,,,2970\n",
            2970);
        row("options that the total needs", head + "Node options\nFibre,8,10,80\nTotal,,,2880\n", 2880);
        row("options in a total of their own", head + "Optional items\nFibre,8,10,80\nTotal with options,,,2880\n",
            2800);
        row("watts are no prices",
            "Description,Count,Watts each,Watts total\nSwitch,2,600,1200\nAdapter,8,25,200\nTotal,,,1400\n", 0);
        row("GPU-hours", "Item,Qty,Price\nReserved GPU-hours,20000000,2\n", 40e6);
        row("a deposit", head + "Total,,,2800\nDeposit due with order,,,840\n", 2800);
        row("Canadian", "Prices in CAD\nItem,Qty,Price\nSwitch,2,\"$1,000\"\n", 2000, "CAD");
        row("the price sheet",
            "Currency,CHF\nItem,Description,Required quantity,Part number,Quantity,Unit price,Line total,"
            "One-time or yearly,Term (months),Lead time (weeks)\n1,Switches,4,K-1,3,100,300,One-time,,8\n"
            "2,Adapters,64,,,,0\n",
            300, "CHF");
    }

    void readsLayouts()
    {
        QFETCH(QString, file);
        const Quote quote = read(file.toUtf8());
        QTEST(quote.total(), "total");
        QTEST(quote.currency, "currency");
        QCOMPARE(quote.rows.size(), size_t(file.count(u'\n')));
        for (const QuoteRow& row : quote.rows) {
            QVERIFY2(!row.expected && !row.isMiscalculated, qPrintable(row.description));
            QVERIFY2(row.isCounted() || !row.reason.isEmpty(), qPrintable(row.description));
        }
    }

    /// Each has 3 racks at 2,800, and 170 besides.
    void findsTheSumsWhateverTheyAreCalled_data()
    {
        QTest::addColumn<QString>("rows");
        const QString rack = "Switch;2;1000;2000\nNetwerkkaart;8;100;800\n";
        const QString rest = "Glasvezel;8;10;80\nInstallatie;1;90;90\n";
        QTest::newRow("a sum carried forward under a word for freight")
            << "Rackpakket;3;2800;8400\n" + rack + "Transport;;;8400\nOverig\n" + rest;
        QTest::newRow("a sum above, under a word for goods") << "Rack (x 3)\n" + rack + "Bekabeling;;;170\n" + rest;
        QTest::newRow("a sum above for all racks") << "Rack (x 3);;;8400\n" + rack + "Overig;;;170\n" + rest;
        QTest::newRow("an unknown subtotal after a multiplier")
            << "Rack (x 3)\n" + rack + "Overig\n" + rest + "Kokku;;;8570\n";
        QTest::newRow("one price under its lines")
            << "Netwerk\nSwitch;6;;\nNetwerkkaart;24;;\nSubtotaal;;;8400\nOverig\n" + rest;
        QTest::newRow("freight that follows the options") << "Netwerk;;;8480\nSwitch;6;1400;8400\nGlasvezel;8;10;"
                                                             "80\nOpties\nSwitch;1;1400;1400\nVerzendkosten;;;90\n";
    }

    void findsTheSumsWhateverTheyAreCalled()
    {
        QFETCH(QString, rows);
        const Quote quote = read("Omschrijving;Aantal;Prijs;Bedrag\n" + rows.toUtf8() + "Totaal;;;8570\n");
        QCOMPARE(quote.total(), 8570.0);
        QCOMPARE(quote.printedTotal, 8570.0);
        QVERIFY(std::ranges::none_of(quote.rows, [](const QuoteRow& row) { return row.expected.has_value(); }));
    }

    void aVendorsSlipLeavesTheReadingSound()
    {
        for (const char* mistyped : {"780000", "708900", "711000"}) {
            const Review review = reviewOf(soundQuote().replace("708000", mistyped));
            QVERIFY2(review.quote.isReconciled(), mistyped);
            QCOMPARE(alarmsOf(review), "arithmetic");
        }
        QVERIFY(read(soundQuote().replace("AL-NIC", ",Subtotal,,,171234\nAL-NIC")).isReconciled());
        QVERIFY(!read(soundQuote().replace("708000", "731500")).isReconciled());
    }

    void readsSheetsWithACoverAndASummary()
    {
        const QString header = "Description|Qty|Price|Total";
        const Quote quote =
            read(xlsxOf({sheetOf("Cover", {"Cedar Works GmbH", "Quotation|C-17", "Date|3. März 2027",
                                           "Valid for 30 days", "Currency|EUR", "Section|Amount", "Hardware|2800",
                                           "Services|700", "Bid discount|-500", "Total|3000"}),
                         sheetOf("Hardware", {header, "Switch|2|1000|2000", "Adapter|8|100|800", "Total|||2800"}),
                         sheetOf("Services", {header, "Support|2|100|200", "Installation|1|500|500"}),
                         sheetOf("Options", {header, "Manager|1|900|900"})},
                        "offer.xlsx"));
        QCOMPARE(quote.total(), 3000.0);
        QCOMPARE(quote.printedTotal, 3000.0);
        QCOMPARE(quote.vendor + " " + quote.reference + " " + quote.currency, "Cedar Works GmbH C-17 EUR");
        QCOMPARE(quote.validUntil, QDate(2027, 4, 2));
    }

    void twoCellsOfAPdfWrapAtOnce()
    {
        const Quote quote =
            read(pdfOf({{"Code|Description|Qty|Price|Amount", "AL-SW-|Switch NDR|6|30,000.00|180,000.00",
                         "NS2F|400G", "AL-NIC|Adapter 400G|128|1,500.00|192,000.00",
                         "AL-F|Fibre|256|100.00|25,600.00", "|Total|||397,600.00"}},
                       {40, 120, 330, 390, 480}));
        const QuoteRow& first = *std::ranges::find(quote.rows, RowKind::Item, &QuoteRow::kind);
        QCOMPARE(first.partNumber, "AL-SW-NS2F");
        VERIFY_CONTAINS(first.description, "400G");
        QCOMPARE(quote.total(), 397'600.0);
    }

    void aHeadingMayStartLeftOfItsFigures()
    {
        const auto word = [](const char* text, double x, double y, double width) {
            return PageWord{text, QRectF(x, y, width, 10)};
        };
        const Grid grid =
            gridOfPages({{word("Part", 0, 0, 20), word("Description", 100, 0, 50), word("Unit", 200, 0, 18),
                          word("price", 220, 0, 22), word("(USD)", 244, 0, 26), word("A-1", 0, 20, 20),
                          word("Switch", 100, 20, 30), word("21000", 250, 20, 25), word("B-2", 0, 40, 20),
                          word("Module", 100, 40, 30), word("900", 260, 40, 15)}});
        QCOMPARE(grid.rows.front().cells, (QStringList{"Part", "Description", "Unit price (USD)"}));
    }

    void aTotalOfAnyNameShowsThatOptionsAreFirm()
    {
        const QByteArray lines = "Group,Description,Qty,Unit price,Total,Remarks\n"
                                 "Fabric,Switch,2,1000,2000,seen\n"
                                 "Node options,Adapter,8,100,800,seen\n"
                                 "Services,Installation,1,500,500,seen\n";
        QCOMPARE(read(lines + "Total,,,,3300,seen\n").total(), 3300.0);
        QCOMPARE(read(lines + "Total,,,,2500,seen\n").total(), 2500.0);
        QCOMPARE(read(lines + "Total with options,,,,3300,seen\n").total(), 2500.0);
    }

    void readsAPdfAcrossItsPages()
    {
        const QByteArray header = "Pos.|Omschrijving|Aantal|Prijs|Bedrag";
        const Quote quote = read(
            pdfOf({{"Iep Netwerken B.V.", "Alle prijzen in EUR", header,
                    "1|Switch NDR 64 x 400G|6|30.000,00|180.000,00", "2|Netwerkkaart 400G|128|1.500,00|192.000,00",
                    "|Opties", "3|Reserve switch|1|30.000,00|30.000,00", "Pagina 1 van 2"},
                   {"Offerte 17", header, "4|Reserve netwerkkaart|2|1.500,00|3.000,00", "|Totaal|||372.000,00"}},
                  {40, 80, 330, 390, 480}));
        QCOMPARE(quote.total(), 372'000.0);
        QCOMPARE(quote.printedTotal, 372'000.0);
        QCOMPARE(quote.vendor + quote.currency, "Iep Netwerken B.V.EUR");
        const QuoteRow& spare = *std::ranges::find(quote.rows, "4", &QuoteRow::position);
        QCOMPARE(spare.standing, Standing::Optional);
        QCOMPARE(spare.onPage.page, 2);
    }

    void readsAnOpenDocumentSheet()
    {
        const auto ods = [](const QByteArray& rows) {
            return zipOf({{"content.xml", "<d><table name='Offer'>" + rows + "</table></d>"}}, "offer.ods");
        };
        const QByteArray line =
            "<table-cell><p>Switch</p></table-cell><table-cell value-type='float' value='2'/><table-cell "
            "value-type='currency' currency='EUR' value='1000.5'><p>1.000,50</p></table-cell></table-row>";
        const Quote quote = read(
            ods("<table-row><table-cell><p>Item</p></table-cell><table-cell><p>Qty</p></"
                "table-cell><table-cell><p>Price</p></table-cell></table-row><table-row number-rows-repeated='3'>" +
                line + "<table-row visibility='collapse'>" + line));
        QCOMPARE(quote.total(), 6003.0);
        QCOMPARE(quote.currency, "EUR");
        VERIFY_CONTAINS(refusalOf([&] { read(ods("<table-row number-rows-repeated='1000000'>" + line)); }),
                        "limit");
    }

    void aReadingThatDoesNotReconcileIsNoResult()
    {
        Project project = projectOf({soundQuote().replace("708000", "1416001"), shortQuote()});
        const Levelling levelling = tenderOf(project).rounds[0].levelling;
        QVERIFY(!levelling.quotes[0].total());
        QCOMPARE(rowsOf(levelling).back().texts.front(), "does not add up");
        project.bids.quotes[0].rows[{0, 11}].standing = Standing::Ignored;
        QCOMPARE(tenderOf(project).rounds[0].levelling.quotes[0].total(), 708'000.0);
    }

    void tellsTheDayFromTheMonth()
    {
        const auto until = [](const QByteArray& title) {
            return read(title + "\nItem,Qty,Price\nSwitch,1,$5\n").validUntil;
        };
        QCOMPARE(until("Issued 25/12/2026; valid until 03/02/2027"), QDate(2027, 2, 3));
        QCOMPARE(until("Issued 12/25/2026; valid until 03/02/2027"), QDate(2027, 3, 2));
        QCOMPARE(until("Issued 01/12/2026; valid until 05/01/2027"), QDate(2027, 1, 5));
        QCOMPARE(until("Válido hasta el 5 de febrero de 2027"), QDate(2027, 2, 5));
        VERIFY_CONTAINS(read("Valid until 03/02/2027\nItem,Qty,Price\nSwitch,1,$5\n").assumptions.join(u' '),
                        "two ways");
    }

    void knowsGoodsByTheirWords_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("goods");
        for (const auto& [text, goods] : {std::pair("Switch support, next business day", "support"),
                                          {"NDR SWITCH 64X400G 2 PSU RAIL KIT", "switch"},
                                          {"Switch rail kit", "accessory"},
                                          {"Ethernet switch with RoCEv2 support", "switch"},
                                          {"Leaf switch transceiver", "transceiver"},
                                          {"800G OSFP 2xSR4, switch side", "transceiver"},
                                          {"MPO patch, transceiver to switch", "fibre"},
                                          {"Active optical cable 400G", "cable"},
                                          {"Cable 400G QSFP112 2 m", "cable"},
                                          {"MCP7Y00-N002", "cable"},
                                          {"MMA4Z00-NS400", "transceiver"},
                                          {"Management switch", "other-network"},
                                          {"Switch 48 x 1G, 4 x 100G", "other-network"},
                                          {"Cold spare: switch", "spare"},
                                          {"Lizenz für Switch", "licence"},
                                          {"Jarretière optique", "fibre"},
                                          {"Tarjeta de red", "adapter"},
                                          {"Przełącznik", "switch"},
                                          {"Nätverkskort", "adapter"}})
            QTest::newRow(text) << text << goods;
    }

    void knowsGoodsByTheirWords()
    {
        QFETCH(QString, text);
        QTEST(keyOf(itemOf(folded(text), {}).goods), "goods");
    }

    void knowsPacks()
    {
        for (const char* text :
             {"fibre, pack of 8", "fibre 8-pack", "lwl (vpe 8)", "fibre 10 m x8", "lot de 8", "8 pcs/box"})
            QCOMPARE(packIn(text, Goods::Fibre), 8);
        QCOMPARE(packIn("adapter pcie 5.0 x16", Goods::Adapter), 1);
        QCOMPARE(packIn("transceiver kit 400g", Goods::Module), 1);
    }

    void raisesTheRightAlarm_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("alarms");
        const auto row = [](const char* name, const QByteArray& file, const char* alarms) {
            QTest::newRow(name) << file << alarms;
        };
        const auto with = [](const char* before, const char* after) {
            return withoutTotal().replace(before, after);
        };
        const QByteArray devices = "Item,Qty,Price\nSwitch NDR 64 x 400G,6,30000\nAdapter 400G,128,1500\n";
        row("sound", soundQuote(), "");
        row("with its servers", wholeBid(), "");
        row("short of servers", wholeBid().replace("16,300000,4800000", "12,300000,3600000"), "missing 4");
        row("servers of four", wholeBid().replace("8 GPUs", "4 GPUs"), "missing 16");
        row("another GPU", wholeBid().replace("H100", "A100"), "mismatch 16");
        row("a failed must",
            soundQuote() + "4.1,Must,It is blue.,No\n4.2,Should,It is quiet.,No\n4.3,Must,It works.,Yes\n",
            "excluded 1");
        row("a reservation", "Item,Qty,Price\nReserved H100 GPU-hours: 128 GPUs for 12 months,1121280,2\n", "");
        row("cables for optics", devices + "DAC 800G to 2 x 400G,64,300\nAOC twin-port 800G,64,2000\n", "");
        row("single-port modules", devices + "Transceiver 400G DR4,512,600\nSingle-mode patch,256,90\n", "");
        row("larger switches", with("64 x 400G OSFP,4,30000,120000", "128 x 400G OSFP,2,60000,120000"), "");
        row("a bundle",
            with("AL-T4,Transceiver 400G OSFP SR4 flat top,128,700,89600\n", "")
                .replace("Adapter 400G OSFP", "Adapter with transceiver"),
            "");
        row("left out", with("AL-NIC,Adapter 400G OSFP,128,1500,192000", "Adapters are supplied by the customer."),
            "");
        row("included", with("6,1248,7488", "6,included,"), "");
        row("another network", withoutTotal() + "X,Ethernet switch 64 x 100G,2,9000,18000\n", "");
        row("short of modules", with("192,1111,213312", "180,1111,199980"), "missing 12");
        row("short of cables", devices + "DAC 800G to 2 x 400G,61,300\nAOC twin-port 800G,64,2000\n", "missing 3");
        row("short by packs", with("30 m,256,100,25600", "30 m (pack of 10),25,1000,25000"), "missing 6");
        row("spares fill no gap", with("Spine switch", "Spare switch"), "missing 2");
        row("nor does storage", with("AL-F,", "Storage network\nAL-F,"), "missing 256");
        row("nor does an option", with("Spine switch", "Option: spine switch"), "missing 2");
        row("a wrong line", soundQuote().replace("192000", "129000").replace("708000", "645000"), "arithmetic");
        row("a wrong total", soundQuote().replace("708000", "700512"), "arithmetic");
        row("a wrong subtotal, once",
            soundQuote().replace("AL-NIC", ",Subtotal,,,190000\nAL-NIC").replace("708000", "718000"), "arithmetic");
        row("a repeated line", withoutTotal() + "AL-NIC,Adapter 400G OSFP,128,1500,192000\n", "duplicate 128");
        row("a module for each port", with("192,1111,213312", "384,1111,426624"), "duplicate 192");
        row("no price", with("2,30000,60000", "2,TBD,"), "unpriced 2");
        row("two currencies", with("6,1248,7488", "6,€1248,€7488"), "unpriced 6");
        row("lapsed", with("2099-01-31", "2027-01-09"), "expired");
        row("on its last day", with("2099-01-31", "2027-01-10"), "");
        row("the other fabric", with("Spine switch NDR", "Spine switch Ethernet"), "mismatch 2");
        row("too slow", with("Adapter 400G", "Adapter 200G"), "mismatch 128");
        row("another cage", with("400G OSFP SR4", "400G QSFP112 SR4"), "mismatch 128");
        row("another fibre", with("OM4", "OS2"), "mismatch 256");
        row("another connector", with("MPO-12 OM4", "LC duplex OM4"), "mismatch 256");
        row("finned for flat", with("flat top", "finned"), "mismatch 128");
        row("out of reach", with("30 m", "150 m"), "mismatch 256");
        row("OM4 at its limit", with("MPO-12 OM4 fibre 30 m", "MTP-12/APC OM4 fibre 50 m"), "");
        row("OM4 past it", with("30 m", "60 m"), "mismatch 256");
        row("OM3 at its limit", with("OM4", "OM3"), "");
        row("OM3 past it", with("OM4 fibre 30 m", "OM3 fibre 40 m"), "mismatch 256");
        row("OM2", with("OM4", "OM2"), "mismatch 256");
        row("flat polish", with("MPO-12", "MPO-12/UPC"), "mismatch 256");
        row("sixteen fibres", with("MPO-12", "MPO-16 APC"), "mismatch 256");
        row("slower lanes", with("400G OSFP SR4", "400G OSFP SR8"), "mismatch 128");
        row("lanes spelt out", with("800G OSFP SR8", "800G OSFP SR8 100G-PAM4"), "");
        const QByteArray singleMode = with("OM4", "OS2").replace("SR4", "DR4").replace("SR8", "DR8");
        row("single-mode", QByteArray(singleMode).replace("30 m", "300 m"), "");
        row("single-mode too far", QByteArray(singleMode).replace("30 m", "800 m"), "mismatch 256");
        row("faster lanes", QByteArray(singleMode).replace("400G OSFP DR4", "800G OSFP DR4"), "mismatch 128");
        row("a long splitter",
            QByteArray(singleMode).replace("fibre 30 m,256,100,", "splitter fibre 1:2 75 m,128,200,"),
            "mismatch 128");
        const auto inCage = [&](const char* cage) {
            return with("400G OSFP SR4", "400G QSFP112 SR4")
                .replace("Adapter 400G OSFP", QByteArray("Adapter 400G ") + cage);
        };
        row("QSFP112 in QSFP112-DD", inCage("QSFP112-DD"), "");
        row("QSFP112 in QSFP-DD800", inCage("QSFP-DD800"), "");
        row("QSFP112 in QSFP56-DD", inCage("QSFP56-DD"), "mismatch 128");
    }

    void raisesTheRightAlarm()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, alarms);
        const Review review = reviewOf(file);
        QVERIFY2(alarmsOf(review) == alarms, qPrintable(alarmsOf(review) + u'\n' + textsOf(review)));
    }

    void hdrModulesMeetOnlyTheirLike()
    {
        const QByteArray hdr = "Description,Qty,Unit price,Total (USD)\n"
                               "InfiniBand switch HDR 40 x 200G QSFP56,1,19000,19000\n"
                               "Transceiver 200G QSFP56 SR4 for the switch,32,400,12800\n"
                               "Transceiver 200G QSFP56 SR4 for the servers,32,400,12800\n"
                               "Fibre MPO-12/UPC OM3 70 m,32,100,3200\n";
        const auto alarmsWith = [&](const char* before, const char* after) {
            return alarmsOf(reviewOf(QByteArray(hdr).replace(before, after), "server dgx-a100 gpus 32"));
        };
        QCOMPARE(alarmsWith("OM3", "OM4"), "");
        QCOMPARE(alarmsWith("70 m", "65 m"), "");
        QCOMPARE(alarmsWith("70 m", "75 m"), "mismatch 32");
        QCOMPARE(alarmsWith("UPC", "APC"), "mismatch 32");
        QCOMPARE(alarmsWith("200G QSFP56 SR4 for the servers", "NDR200 multimode for the servers"), "mismatch 32");
    }

    void adaptersAreNotBoughtTwice()
    {
        VERIFY_CONTAINS(alarmsOf(reviewOf(soundQuote(), "gpus 128")), "duplicate 128");
    }

    void notesTheTerms()
    {
        const Review review = reviewOf(shortQuote() + "Three-year support.\nPayment: all on shipment.\n"
                                                      "Goods are deemed accepted after five days.\n");
        for (const char* note : {"lasts 12 months", "No payment depends", "count as accepted", "Freight", "spares",
                                 "no fabric manager"})
            VERIFY_CONTAINS(textsOf(review), note);
        QVERIFY(!textsOf(reviewOf(soundQuote() + "Payment: 20% on acceptance.\n")).contains("No payment depends"));
    }

    void thePlannersOwnPartsListRaisesNoAlarm()
    {
        const Catalog& catalog = *Catalog::builtIn();
        int checked = 0;
        for (const char* fabric : {"infiniband", "roce", "spectrum-x", "ultra-ethernet"}) {
            for (const char* shape :
                 {"gpus 64", "gpus 256 server generic-h100", "gpus 200 server generic-h100 rails off",
                  "gpus 256 gbps 200", "gpus 320 server dgx-a100 gbps 200", "gpus 512 server dgx-b300 gbps 800",
                  "gpus 256 gbps 100", "gpus 256 server dgx-b300 gbps 800 planes 2", "gpus 288 server gb200-nvl72",
                  "gpus 256 server dgx-a100 gbps 100", "gpus 256 planes 2 switch-ports 144",
                  "gpus 512 switch-ports 16", "gpus 520 oversubscription 3 switch-ports 64"}) {
                const QString options = QStringLiteral("fabric %1 %2").arg(fabric, shape);
                if (whySpeedIsUnavailable(designOf(options).hardware(), *Catalog::builtIn()))
                    continue;
                const Cluster cluster = clusterOf(options);
                if (cluster.bill.missingPrices() > 0)
                    continue;
                ++checked;
                const Review review = reviewOf(xlsxOf(partsSheets(cluster, catalog), "parts.xlsx"), options);
                QVERIFY2(review.alarms() == 0, qPrintable(options + u'\n' + textsOf(review)));
                VERIFY_NEAR(review.quote.total(), inDollars(cluster.bill.total()), 1e-7);
            }
        }
        QVERIFY(checked > 30);
    }

    void theBriefsPriceSheetReadsBackOnceItIsFilledIn()
    {
        for (const char* options :
             {kQuotedDesign, "gpus 512 fabric roce", "gpus 64 server generic-h100 fabric roce"}) {
            Evaluator evaluator;
            std::vector<Sheet> sheets =
                priceSheets(briefFor(designOf(options), {}, evaluator), {{"1.1", "Must", "Deliver 8 switches."}});
            std::vector<SheetRow>& rows = sheets[0].rows;
            rows[0].cells[1] = Cell::ofText("Cedar Works");
            rows[1].cells[1] = Cell::ofText("EUR");
            double total = 0;
            for (SheetRow& row : rows) {
                if (row.cells.size() > 6 && row.cells[5].isToFillIn) {
                    const double quantity = std::max(1.0, row.cells[4].value);
                    row.cells[4] = Cell::ofCount(quantity);
                    row.cells[5] = Cell::ofPrice(250);
                    total += (row.cells[6] = Cell::ofPrice(250 * quantity)).value;
                }
            }
            rows.back().cells[6] = Cell::ofPrice(total);
            const Review review = reviewOf(xlsxOf(sheets, "reply.xlsx"), options);
            QVERIFY2(review.alarms() == 0, qPrintable(options + ('\n' + textsOf(review))));
            VERIFY_NEAR(review.quote.total(), total, 1e-9);
            QCOMPARE(review.quote.vendor, "Cedar Works");
            QCOMPARE(review.quote.currency, "EUR");
        }
    }

    void correctionsOverruleTheReader()
    {
        Project project = projectOf({soundQuote().replace("MPO-12 OM4 fibre 30 m,256,100", "Glass things,32,800")});
        const auto alarms = [&] { return alarmsOf(*tenderOf(project).offers[0].review); };
        QCOMPARE(alarms(), "missing 256");
        project.bids.quotes[0].rows[{0, 9}] = {Goods::Fibre, {}, 8, {}};
        QCOMPARE(alarms(), "");
        // The vendor's total still adds up when the buyer strikes a line.
        project.bids.quotes[0].rows[{0, 10}].standing = Standing::Optional;
        QCOMPARE(alarms(), "");
        QCOMPARE(tenderOf(project).offers[0].review->quote.total(), 708'000.0 - 7'488);

        Bid bid{"offer.csv", "Aa,Bb,Cc\nSwitch,1000,2\n"};
        VERIFY_CONTAINS(refusalOf([&] { checkHasLines(readQuote(bid, "USD"), bid.fileName); }), "no priced lines");
        bid.columns = {{{0, 1}, ColumnRole::Price}, {{0, 2}, ColumnRole::Quantity}};
        QCOMPARE(readQuote(bid, "USD").total(), 2000.0);
    }

    void levelsScopeAndTerm()
    {
        const Levelling both =
            tenderOf(projectOf({withoutTotal() + "S,Spare transceiver,4,1000,4000\n", shortQuote()}))
                .rounds[0]
                .levelling;
        QCOMPARE(both.quotes[0].total(), 708'000.0);
        // 192 modules at the rival's 1,111, and two more years at 1,600.
        QCOMPARE(both.quotes[1].total(), 520'000.0 + 192 * 1'111 + 3'200);
        QCOMPARE(describeSource(both.quotes[1].adjustments[0]), "The price of Alder Links");
        QCOMPARE(both.cheapest(), 0);
        VERIFY_CONTAINS(describe(both).front(), "only looks cheaper");

        const LevelledQuote alone = tenderOf(projectOf({shortQuote()})).rounds[0].levelling.quotes[0];
        QCOMPARE(alone.adjustments[0].source, Adjustment::Source::Catalogue);
        QCOMPARE(alone.total(), 520'000.0 + 192 * 1'102);

        Project project =
            projectOf({shortQuote().replace("256,100,25600", "250,100,25000").replace("520000", "519400") +
                           "BO-6,Extend support to 36 months,1,2500,2500\n",
                       soundQuote()});
        QCOMPARE(tenderOf(project).rounds[0].levelling.quotes[0].total(), 520'000.0 + 192 * 1'111 + 2'500);
        project.bids.termMonths = 12;
        QCOMPARE(tenderOf(project).rounds[0].levelling.quotes[1].total(), 708'000.0 - 7'488 * 2 / 3.0);
    }

    void neverGuessesARateOrAPrice()
    {
        Project project = projectOf({soundQuote(), soundQuote().replace("USD", "EUR")});
        Levelling levelling = tenderOf(project).rounds[0].levelling;
        QVERIFY(!levelling.quotes[1].total());
        VERIFY_CONTAINS(describe(levelling).join(u' '), "no exchange rate for EUR");
        setExchangeRate(project.bids, "EUR", 0.8);
        levelling = tenderOf(project).rounds[0].levelling;
        QCOMPARE(levelling.quotes[1].total(), 885'000.0);
        VERIFY_CONTAINS(describe(levelling).join(u' '), "1 USD = 0.8 EUR");

        levelling = tenderOf(projectOf({withoutTotal() + "I,Installation,1,TBD,\n"})).rounds[0].levelling;
        QVERIFY(!levelling.cheapest());
        QCOMPARE(rowsOf(levelling).back().texts.front(), "≥ $708,000");
    }

    void questionsGiveNothingAway()
    {
        const auto textFor = [](const Project& project) {
            const Questions questions = questionsOf(*tenderOf(project).offers[0].review, today());
            return (QStringList{questions.vendor, questions.reference, questions.basis, fileNameOf(questions)} +
                    questions.corrections + questions.clarifications)
                .join(u'\n');
        };
        Project project = projectOf({shortQuote(), soundQuote()});
        const QString text = textFor(project);
        VERIFY_CONTAINS(text, "192 missing");
        for (const char* secret : {"Alder", "AL-T8", "1,111", "213,312", "1,102", "MMA4Z00", "Nightingale"})
            QVERIFY2(!text.contains(secret), secret);
        // Nothing that is secret has any effect on them.
        project.bids.quotes.pop_back();
        project.designs[0].name = "Other";
        project.catalog =
            std::make_shared<const Catalog>(project.catalog->with({{"QM9700", "switch", "price", "1", "USD", {}}}));
        QCOMPARE(textFor(project), text);
    }

    void theProjectKeepsQuotesAndCorrections()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("bids.fabric");
        Project project =
            projectOf({soundQuote(), xlsxOf({sheetOf("One", {"Item|Qty|Price", "Switch|1|5"})}, "a.xlsx")});
        project.bids.quotes[1].vendor = "'); DROP TABLE quotes; --";
        project.bids.quotes[1].rows[{0, 2}] = {Goods::Spare, Standing::Optional, 4, {}};
        project.bids.quotes[1].columns[{0, 2}] = ColumnRole::NetPrice;
        project.bids.quotes[1].entered["Energy"] = 7.5;
        project.bids.termMonths = 60;
        setExchangeRate(project.bids, "EUR", 0.91);
        saveProject(path, {project, {}});
        QVERIFY(loadProject(path).project.bids == project.bids);
        Database(path, Database::Access::ReadWrite).run("UPDATE quote_rows SET quote = 7");
        VERIFY_CONTAINS(refusalOf([&] { loadProject(path); }), "damaged");
    }

    void refusesWhatIsNoQuote()
    {
        VERIFY_CONTAINS(refusalOf([] { read("%PDF-1.7"); }), "is a damaged PDF");
        VERIFY_CONTAINS(refusalOf([] { read(pdfOf({{}}, {})); }), "is a scan");
        VERIFY_CONTAINS(refusalOf([] { read(pdfOf(QList<QByteArrayList>(101), {})); }), "100 pages");
        VERIFY_CONTAINS(refusalOf([] { read("Item,Qty,Price\n\"Switch,1,5\n"); }), "line 2: a quotation mark");
        VERIFY_CONTAINS(refusalOf([] { read(QByteArray("Switch,1,5\n").repeated(kMostQuoteRows + 1)); }),
                        "3,000 rows");
        VERIFY_CONTAINS(refusalOf([] { read(QByteArray(kLargestQuote + 1, 'a')); }), "limit");
        const Quote slipped = read("Item,Qty,Price,Total\nSwitch,1,5,5\nFibre, long,2,30,60\n");
        QCOMPARE(slipped.rows.back().status(), RowStatus::NotUnderstood);
        QCOMPARE(slipped.total(), 5.0);
    }
};

REGISTER_SUITE(QuotesTest)
#include "quotes_test.moc"
