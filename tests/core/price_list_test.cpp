#include "base/table/workbook.h"
#include "io/price_list.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace planner;
using namespace testing;

namespace {

/// Apart from the built-in one, so that a new price there changes no answer here.
Catalog smallCatalog()
{
    std::vector<Fact> facts;
    const auto add = [&](const QString& part, const QString& kind, const QString& price,
                         const QString& unit = "USD") {
        facts.push_back({part, kind, "price", price, unit, {}});
        facts.push_back({part, kind, "gbps", "400", "Gb/s", {}});
        facts.push_back({part, kind, "reach", "50", "m", {}});
    };
    add("QM9700", "switch", "30000");
    add("SN5600", "switch", "50000");
    add("Tomahawk 5 box (Dell Z9864F-ON)", "switch", "40000");
    add("ConnectX-7", "nic", "1700");
    add("Pollara 400", "nic", "2000");
    add("800G twin SR8 (MMA4Z00-NS)", "transceiver", "1000");
    add("400G SR4 (MMA4Z00-NS400)", "transceiver", "600");
    add("MPO-12 multimode fibre", "fibre", "80");
    add("UFM Enterprise", "licence", "100", "USD/adapter-year");
    facts.push_back({"MPO-12 multimode fibre", "fibre", "price_per_metre", "2", "USD/m", {}});
    return Catalog(facts);
}

} // namespace

class PriceListTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const Catalog m_catalog =
        smallCatalog().with(factsChoosing({"EUR", 0.9}, "2026")).with(factsChoosing({"CHF", 0.8}, "2026"));

    PriceList readAt(const QString& path)
    {
        return readPriceList(path, m_catalog, "CHF", QDate(2026, 3, 9),
                             {{"GBP", 0.75}, {"CAD", 1.4}, {"AUD", 1.5}});
    }

    /// As in "QM9700 5 EUR, SN5600 6 USD".
    QString pricesIn(const QString& text)
    {
        QStringList prices;
        for (const Fact& fact : read(text).facts) {
            if (fact.attribute == "price")
                prices += fact.part + ' ' + fact.value + ' ' + fact.unit;
        }
        return prices.join(", ");
    }

    PriceList read(const QString& text) { return readAt(writeFile(m_folder.filePath("offer.csv"), text.toUtf8())); }

private slots:
    void recordsWhereAPriceCameFrom()
    {
        const PriceList list = read("Offer 17\n\nItem;Unit price (EUR);Source;Date;Basis\n"
                                    "qm 9700;28.500,00\nUFM Enterprise;90;Acme;5.2.2026;List price\n");
        const std::vector<Fact> expected{
            {"QM9700", "switch", "price", "28500", "EUR", {"offer.csv", Basis::StreetPrice, "2026-03-09"}},
            {"UFM Enterprise",
             "licence",
             "price",
             "90",
             "EUR/adapter-year",
             {"Acme", Basis::ListPrice, "2026-02-05"}}};
        QVERIFY(list.facts == expected);
        QCOMPARE(list.pricesChanged, 2);
        QCOMPARE(list.partsAdded, 0);
    }

    void readsPricesAsPeopleWriteThem()
    {
        const QMap<QString, QString> cases{
            {"$32,870.00", "32870 USD"}, {"32.870,00 €", "32870 EUR"}, {"USD 1 102", "1102 USD"},
            {"32.9k", "32900 CHF"},      {"$1,102", "1102 USD"},       {"1'102.50", "1102.5 CHF"},
            {"1.102,- €", "1102 EUR"},   {"£12 each", "12 GBP"},       {"CAD $15", "15 CAD"},
            {"1.2M usd", "1200000 USD"}, {"１２．５", "12.5 CHF"},     {"0,081", "0.081 CHF"}};
        for (const auto& [written, expected] : cases.asKeyValueRange()) {
            const Fact fact = read("Part\tPrice\nQM9700\t" + written).facts.back();
            QCOMPARE(fact.value + ' ' + fact.unit, expected);
        }
        QCOMPARE(read("Part;Price\nQM9700;1.102\nSN5600;9,50 €").facts.at(0).value, "1102");
        QCOMPARE(read("All prices in EUR\nPart,Price\nQM9700,5").facts.at(0).unit, "EUR");
        QCOMPARE(read("Part,Price,Currency\nQM9700,$5,aud").facts.back().unit, "AUD");
        QCOMPARE(read("SKU,List price,Net price\nQM9700,9,7").facts.at(0).value, "7");
    }

    void takesTheDiscountOffAListPrice()
    {
        for (const QString columns :
             {"Discount\nQM9700;400;30%", "Discount\nQM9700;400;30", "Disc. %\nQM9700;400;-30,0",
              "Rabatt\nQM9700;400;0,3", "Discount\nQM9700;400;CHF 120", "Discount amount\nQM9700;400;120",
              "Discount %;Discount (CHF)\nQM9700;400;30;120", "Discount;Your price\nQM9700;400;30%;280",
              "Discount;Price\nQM9700;400;30%;280", "Discount;Net price\nQM9700;400;30%;",
              "Discount group;Net price;Old price\nQM9700;400;7;280;250"})
            QCOMPARE(columns + pricesIn("Part;List price;" + columns), columns + "QM9700 280 CHF");
        QCOMPARE(pricesIn("Part,List price,Net price\nQM9700,400,\nSN5600,500,on request"), "QM9700 400 CHF");
        QCOMPARE(pricesIn("Part,Old list price,Price,Discount\nQM9700,500,400,30%"), "QM9700 280 CHF");
        QCOMPARE(pricesIn("Artikel;Bruttopreis;Rabatt\nQM9700;400;30%"), "QM9700 280 CHF");
        for (const QString unclear : {"ask", "30+5", "100%", "€10", "20;10"}) {
            const PriceList list = read("Part;List price;Discount;Extra discount\nSN5600;1\nQM9700;400;" + unclear);
            QCOMPARE(list.facts.size(), 1U);
            VERIFY_CONTAINS(list.skipped.value(0), "Line 3: the discount");
        }
    }

    void usesWhatItCanConvert()
    {
        const PriceList list =
            read("Part;Price;Currency\nQM9700;900;EUR\nSN5600;5000;JPY\nConnectX-7;300;GBP\nPollara 400;4;points");
        const Catalog changed = m_catalog.with(list.facts);
        const auto dollarsFor = [&](const char* part) {
            return inDollars(changed.priceOf(part).value_or(Price()).amount);
        };
        QCOMPARE(dollarsFor("QM9700"), 1000.0);
        QCOMPARE(dollarsFor("ConnectX-7"), 400.0);
        QCOMPARE(dollarsFor("SN5600"), 50'000.0);
        QCOMPARE(changed.currency().code, "CHF");
        QCOMPARE(list.missingRates, QStringList("JPY"));
        QCOMPARE(list.skipped.size(), 2);
        QCOMPARE(pricesIn("Part,Price (JPY),Price (EUR),Price (CHF)\nQM9700,500,5,4\nSN5600,600,6"),
                 "QM9700 4 CHF, SN5600 6 EUR");
        QCOMPARE(pricesIn("Part,Price\nQM9700,5 EUR\nQM9700,4 CHF\nQM9700,$6"), "QM9700 4 CHF");
    }

    void readsDatesAsPeopleWriteThem()
    {
        for (const QString written :
             {"2024/1/31", "31.01.24", "1/31/2024", "31 Jan 2024", "January 31st, 2024", "31-Jan-24", "45322"})
            QCOMPARE(read("Part;Price;Date\nQM9700;5;" + written).facts.at(0).provenance.date, "2024-01-31");
    }

    void skipsWhatIsNoPrice()
    {
        for (const QString written : {"", "0", "$0.00", "TBD", "on request", "-", "100-200", "5 per month"}) {
            const PriceList list = read("Part,Price\nSN5600,1\nQM9700," + written);
            QCOMPARE(list.facts.size(), 1U);
            QCOMPARE(list.skipped.size(), 1);
            VERIFY_CONTAINS(list.skipped[0], "Line 3: ");
        }
    }

    void matchesOnlyBeyondDoubt()
    {
        const QMap<QString, QString> cases{
            {"connectx 7|", "ConnectX-7"},
            {"MMA4Z00-NS|", "800G twin SR8 (MMA4Z00-NS)"},
            {"mma4z00-ns400|", "400G SR4 (MMA4Z00-NS400)"},
            {"Z9864F-ON|", "Tomahawk 5 box (Dell Z9864F-ON)"},
            {"MQM9700-NS2F|64 ports, rail kit included", "QM9700"},
            {"X-17|NVIDIA Quantum-2 QM9700 64-port 400Gb/s InfiniBand switch", "QM9700"},
            {"|NVIDIA ConnectX-7 400GbE adapter card", "ConnectX-7"},
            {"|ConnectX-7 200G adapter", ""},
            {"|rail kit for QM9700", ""},
            {"|QM9700 cable", ""},
            {"|2 x QM9700", ""},
            {"QM9700|Three years of support", ""},
            {"QM9700|ConnectX-7", ""},
            {"QM9700|Power cord", ""},
            {"ConnectX-7|200GbE", ""},
            {"QM9700-PSU|", ""},
            {"QM9700-3Y|", ""},
            {"QM97000|", ""},
            {"MMA4Z00|", ""},
            {"MMA4Z00-NS200|", ""},
            {"MPO-12 multimode fibre|30 m", ""}};
        for (const auto& [cells, part] : cases.asKeyValueRange()) {
            const PriceList list = read("Part number|Description|Price\nSN5600||1\n" + cells + "|5");
            QCOMPARE(cells + (list.facts.size() > 1 ? list.facts[1].part : QString()), cells + part);
            QCOMPARE(list.skipped.size(), part.isEmpty() ? 1 : 0);
        }
    }

    void readsOurOwnPartsList()
    {
        Sheet sheet{"Parts", {{}}};
        for (const char* heading : {"Network", "Part", "Detail", "Quantity", "Unit price (USD)", "Total (USD)",
                                    "Basis", "Date", "Source"})
            sheet.rows[0].cells.push_back(Cell::ofText(heading));
        const std::vector<std::pair<QString, double>> lines{{"QM9700", 30000},
                                                            {"ConnectX-7", 1.625},
                                                            {"ConnectX-7", 1.625},
                                                            {"MPO-12 multimode fibre, 30 m", 138},
                                                            {"Generic 48-port switch (estimated)", 900},
                                                            {"Pollara 400 in place of ConnectX-7", -300}};
        for (const auto& [part, price] : lines) {
            sheet.rows.push_back({{Cell::ofText("Compute"),
                                   Cell::ofText(part),
                                   {},
                                   Cell::ofCount(2),
                                   Cell::ofPrice(price),
                                   Cell::ofPrice(2 * price),
                                   Cell::ofText("Unconfirmed"),
                                   Cell::ofText("2025"),
                                   Cell::ofText("a shop")}});
        }
        sheet.rows.push_back({{Cell::ofText("Total"), {}, {}, {}, {}, Cell::ofPrice(1)}, true});
        for (const char* name : {"parts.csv", "parts.xlsx"}) {
            writeSheets(m_folder.filePath(name), {sheet});
            const PriceList list = readAt(m_folder.filePath(name));
            const Fact expected{"ConnectX-7", "nic", "price", "1.625", "USD", {"a shop", Basis::Recalled, "2025"}};
            QVERIFY(list.facts == std::vector{expected});
            QCOMPARE(list.skipped.size(), 4);
        }
    }

    void addsPartsInTheCataloguesLayout()
    {
        const PriceList list = read("part;kind;attribute;value;unit\nFast NIC;nic;gbps;1.600;Gbps\n"
                                    "fast nic;nic;protocols;ethernet\nFast NIC;nic;price;\n"
                                    "qm9700;switch;price;1.234,5;EUR\nUFM Enterprise;;price;80\n");
        QCOMPARE(list.partsAdded, 1);
        QCOMPARE(list.pricesChanged, 2);
        const Catalog changed = m_catalog.with({list.facts.begin(), list.facts.begin() + 3});
        QCOMPARE(changed.number("Fast NIC", "gbps"), 1600.0);
        QVERIFY(!changed.priceOf("Fast NIC"));
        QCOMPARE(list.facts.at(3).value + list.facts.at(3).unit, "1234.5EUR");
        QCOMPARE(list.facts.at(4).unit, "CHF/adapter-year");
    }

    void reportsAMisspeltAttribute()
    {
        const PriceList list = read("part,kind,attribute,value\nQM9700,switch,prise,5\nSN5600,switch,price,6\n");
        QCOMPARE(list.facts.size(), 1U);
        VERIFY_CONTAINS(list.skipped.join(u' '), "“prise”");
    }

    void findsNothingNewInTheBuiltInCatalogue()
    {
        const PriceList list = readPriceList(":/data/parts.csv", *Catalog::builtIn(), "EUR", QDate(2026, 3, 9));
        QCOMPARE(list.facts.size(), 0U);
    }

    void namesWhatIsWrong()
    {
        const QString facts = "part,kind,attribute,value,unit\n";
        const QMap<QString, QString> cases{
            {"Part,Price\nQM9700,5\nSN5600,1\nMQM9700-NS2F,6", "“5 CHF” in line 2, and “6 CHF” in line 4"},
            {"Part,Price\nQM9700,-$5", "not negative"},
            {"Part,Price\nQM9700,(5.00)", "not negative"},
            {"Part;Price\nQM9700;32.870 €", "could be 32.87 or 32870"},
            {"Part,Price,Currency\nQM9700,5 €,USD", "the row's currency"},
            {"Part,Price,Date\nQM9700,5,03/04/2026", "could be 2026-04-03 or 2026-03-04"},
            {"Part,Your price,Special price\nQM9700,5,4", "two columns"},
            {"Part;Price\nSN5600;$5.50\nQM9700;1.102 €", "could be 1.102 or 1102"},
            {"Part,Unit price,Net price\nQM9700,5,40", "the price of one"},
            {"Part,Total\nQM9700,5", "no column named Price"},
            {"Part,Price\nToaster,5", "“Toaster” is not a part"},
            {facts + "New NIC,nic,price,5", "no usable figure for gbps"},
            {facts + "New NIC,gadget,price,5", "column kind"},
            {facts + "QM9700,switch,reach,2,km", "column unit"},
            {facts + "UFM Enterprise,licence,price,2,USD/month", "USD/adapter-year"}};
        for (const auto& entry : cases.toStdMap())
            VERIFY_CONTAINS(refusalOf([&] { read(entry.first); }), entry.second);
    }
};

REGISTER_SUITE(PriceListTest)
#include "price_list_test.moc"
