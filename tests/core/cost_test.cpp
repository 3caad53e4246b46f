#include "tests/support/designs.h"
#include "tests/support/suite.h"

using namespace planner;
using namespace testing;

class CostTest : public QObject {
    Q_OBJECT

    static int quantityOf(const BillOfMaterials& bill, PartKind kind)
    {
        int quantity = 0;
        for (const BillLine& line : bill.lines)
            quantity += line.kind == kind ? line.quantity : 0;
        return quantity;
    }

private slots:
    void countsTheSuperPodsOpticsAsPublished()
    {
        const BillOfMaterials bill = clusterOf("gpus 1016").bill;
        QCOMPARE(quantityOf(bill, PartKind::Transceivers), 2044);
        QCOMPARE(quantityOf(bill, PartKind::Fibre), 2040);
        // Switches, twin-port modules, 30 m fibres and two managers.
        QCOMPARE(inDollars(bill.network()), 48 * 32'870.0 + 2044 * 1102 + 2040 * (85 + 29 * 4) + 2 * 25'000);
        QCOMPARE(inDollars(bill.total() - bill.network()), 127 * 317'000.0);
    }

    void adaptersAreNeverPaidForTwice()
    {
        QCOMPARE(quantityOf(clusterOf("gpus 64").bill, PartKind::Adapters), 0);
        const BillOfMaterials apart = clusterOf("gpus 64 server generic-h100").bill;
        QCOMPARE(quantityOf(apart, PartKind::Adapters), 64);
        // One module for each adapter, and 32 twin-port ones in the switch.
        QCOMPARE(quantityOf(apart, PartKind::Transceivers), 64 + 32);

        const BillOfMaterials replaced = clusterOf("gpus 64 fabric ultra-ethernet").bill;
        QCOMPARE(replaced.replacementAdapter, "Pollara 400");
        QCOMPARE(inDollars(replaced.total(PartKind::Adapters)), 64 * (2000.0 - 1750));
    }

    void coresAreTooFarForMultimode()
    {
        const BillOfMaterials bill = clusterOf("gpus 4096").bill;
        const auto line = std::ranges::find(bill.lines, QString("MPO-12 single-mode fibre"), &BillLine::part);
        QVERIFY(line != bill.lines.end());
        QCOMPARE(line->quantity, 4096);
    }

    void modulesFitTheirCages()
    {
        // 200 Gb/s cages take no faster module, so three tiers of them are joined by active cables.
        const BillOfMaterials slow = clusterOf("server dgx-a100").bill;
        QCOMPARE(quantityOf(slow, PartKind::Transceivers), 0);
        QCOMPARE(quantityOf(slow, PartKind::Fibre), 1024 + 2 * 52 * 20);
        // Twin-port cages take twin-port modules, however slowly they run.
        for (const BillLine& line : clusterOf("gbps 100").bill.lines)
            QVERIFY(line.kind != PartKind::Transceivers || line.part.contains("twin"));
    }

    void aGenericSwitchIsMarkedAsEstimated()
    {
        const BillLine line = clusterOf("gpus 32 switch-ports 32").bill.lines.at(1);
        VERIFY_CONTAINS(line.part, "estimated");
        QCOMPARE(inDollars(line.unit.amount), 32'870.0 / 2);
    }

    void aMissingPriceIsNeverZero()
    {
        Fact price = *Catalog::builtIn()->find("QM9700", "price");
        price.value.clear();
        VERIFY_CONTAINS(refusalOf([&] { Evaluator().build(designOf(""), Catalog::builtIn()->with({price})); }),
                        "no price for QM9700");
    }

    void everyFigureHasItsSourceAndDate()
    {
        for (const Fact& fact : Catalog::builtIn()->facts())
            QVERIFY2(!fact.provenance.source.isEmpty() && !fact.provenance.date.isEmpty(), qPrintable(fact.part));
    }

    void anHourCostsItsShareOfTheWriteOff()
    {
        const BillOfMaterials bill = clusterOf("gpus 8").bill;
        QCOMPARE(inDollars(capitalCostOf(hours(1), bill, *Catalog::builtIn())), 317'000.0 / 5 / 8760);
    }
};

REGISTER_SUITE(CostTest)
#include "cost_test.moc"
