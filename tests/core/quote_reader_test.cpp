#include "base/table/folding.h"
#include "base/table/page_tables.h"
#include "base/table/zip_writer.h"
#include "tests/support/quote_fixture.h"
#include "tests/support/suite.h"

using namespace planner;
using namespace testing;

class QuoteReaderTest : public QObject, QuoteFixture {
    Q_OBJECT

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

REGISTER_SUITE(QuoteReaderTest)
#include "quote_reader_test.moc"
