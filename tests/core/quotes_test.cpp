#include "io/database.h"
#include "io/project_file.h"
#include "purchase/brief/cluster_brief.h"
#include "report/brief/price_sheet.h"
#include "report/quotes/questions.h"
#include "report/results/cost_sheets.h"
#include "tests/support/quote_fixture.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace planner;
using namespace testing;

class QuotesTest : public QObject, QuoteFixture {
    Q_OBJECT

private slots:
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
};

REGISTER_SUITE(QuotesTest)
#include "quotes_test.moc"
