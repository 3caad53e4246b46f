// Other makers' offers, the site that they must fit, and growth.
#include "design/catalog/entries.h"
#include "io/price_list.h"
#include "simulation/network/engines.h"
#include "study/decision/misses.h"
#include "study/growth.h"
#include "study/offers.h"
#include "tests/support/designs.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/traffic.h"

#include <QDate>
#include <QTemporaryDir>

using namespace planner;
using namespace testing;

class MarketTest : public QObject {
    Q_OBJECT

    const QDate m_today{2026, 12, 1};

    static int countIn(const BillOfMaterials& bill, const QString& part, Network network = Network::Compute)
    {
        int count = 0;
        for (const BillLine& line : bill.lines)
            count += line.part == part && line.network == network ? line.quantity : 0;
        return count;
    }

    static Cluster clusterWith(const QString& options, const std::map<QString, QString>& named)
    {
        Plan plan = designOf(options);
        applySettings(plan, named);
        return Evaluator().build(plan);
    }

    static Duration timeOf(const QString& options, const std::vector<Transfer>& transfers, EngineKind engine)
    {
        const Plan plan = designOf(options);
        const std::shared_ptr<const Topology> topology = Evaluator().topologyOf(plan);
        const RunResult result =
            makeEngine(engine, *topology, mechanismsOf(plan.fabric().kind, plan.design.tuning), Seed{1}, {})
                ->run(transfers, {});
        return lastCompletion(transfers, result);
    }

    static double electricityOf(const Plan& plan)
    {
        const Ownership ownership = Evaluator().build(plan).ownership;
        return inDollars(std::ranges::find(ownership.items, "Electricity", &CostItem::name)->amount.value());
    }

    static std::vector<Miss> missesIn(const QString& options)
    {
        const Plan plan = designOf(options);
        return siteMissesOf(Evaluator().build(plan), plan.need.site, plan.need.limits);
    }

private slots:
    void everyOfferThatCanBeChosenHasAllItsParts()
    {
        Random random(Seed{18});
        for (int round = 0; round < 120; ++round) {
            const Plan basis = designOf(QString("gpus %1").arg(73 + random.below(500)));
            std::map<QString, QString> choices;
            QStringList said{QString::number(basis.group().gpus)};
            for (const QString& key : offerKeys()) {
                const std::vector<Choice> open = choicesForOffer(key, basis, choices);
                QVERIFY2(!open.empty(), qPrintable(said.join(u' ')));
                said += choices[key] = open[random.below(countOf(open))].value;
            }
            const Cluster cluster = Evaluator().build(offeredPlan(basis, choices).value());
            for (const BillLine& line : cluster.bill.lines)
                QVERIFY2(line.unit, qPrintable(said.join(u' ') + ": " + line.part));
            QVERIFY2(cluster.bill.shortOfCages.empty(), qPrintable(said.join(u' ')));
        }
    }

    void oneMakerSuppliesEveryNetworkAndItsOwnOptics()
    {
        const Catalog& catalog = *Catalog::builtIn();
        for (const MakerSpec& maker : catalog.makers()) {
            const Cluster cluster = clusterOf("gpus 512 server dell-b200 fabric roce switch-maker " + maker.key);
            for (const BillLine& line : cluster.bill.lines) {
                const QString from = catalog.text(line.pricedBy, "maker");
                if (line.kind == PartKind::Switches)
                    QCOMPARE(from, maker.name);
                else if (line.kind == PartKind::Transceivers)
                    QVERIFY2(from == maker.name || from == "Third party", qPrintable(line.part));
            }
            QCOMPARE(std::ranges::count(cluster.ownership.items, CostItem::Kind::Licences, &CostItem::kind), 1);
        }
    }

    void anAmdDesignNeverSpeaksOfNvidiasTools()
    {
        const QTemporaryDir folder;
        const QString design = " --gpus 64 --server mi355x --fabric roce";
        QString said = callProgram(folder.path(), "simulate --save amd.fabric" + design).out;
        said += callProgram(folder.path(), "bom" + design).out;
        callProgram(folder.path(), "brief -o brief.md" + design);
        said += readFile(folder.filePath("brief.md"));
        for (const char* word : {"Infinity Fabric", "RCCL"})
            VERIFY_CONTAINS(said, word);
        for (const char* word : {"NVLink", "nvidia-smi", "DCGM", "dcgmi", "cuda"})
            QVERIFY2(!said.contains(word), word);
    }

    void aPartTakesWhatItLacksFromItsLike()
    {
        const Catalog& catalog = *Catalog::builtIn();
        const Catalog dearer =
            catalog.with({entered(priceFactOf("HGX B200 server", catalog), "400k", catalog, m_today)});
        QCOMPARE(inDollars(dearer.priceOf("Dell XE9680L with B200")->amount), 400'000.0);
        QCOMPARE(catalog.priceOf("Dell XE9680L with B200")->provenance.basis, Basis::Estimate);
        VERIFY_CONTAINS(refusalOf([&] {
                            catalog.with({{"Loop", "switch", "like", "Loop", "text", {}}});
                        }),
                        "takes its figures from");
    }

    void aChassisIsBoughtWithTheCardsThatItFills()
    {
        // 64 leaves have 4,096 uplinks. Each of four chassis takes 1,024 of them in 512 cages, at 36 a card.
        const Cluster cluster =
            clusterWith("gpus 4096 fabric roce switch-maker arista", {{"spine-switch", "Arista 7816R4 chassis"}});
        QCOMPARE(countIn(cluster.bill, "Arista 7816R4 chassis"), 4);
        QCOMPARE(countIn(cluster.bill, "Arista 7800R4C-36PE line card"), 4 * 15);
    }

    void aScheduledFabricHasMoreUplinksThanPortsAndNoCollisions()
    {
        // A leaf has 36 ports of 400 Gb/s for servers and 40 that lead up. A spine has 256.
        const std::map<QString, QString> scheduled{{"switch", "Arista 7700R4C-38PE scheduled leaf"}};
        const SwitchCounts counts = clusterWith("gpus 2304 fabric roce", scheduled).topology->switchCounts();
        QCOMPARE(std::pair(counts.leaves, counts.spines), std::pair(64, 10));

        const auto waitOn = [](const std::map<QString, QString>& settings) {
            Plan plan = designOf("gpus 576 fabric roce balancing ecmp placement scattered tp 8 pp 4");
            applySettings(plan, settings);
            return Evaluator().evaluate(plan).figures[figure::kFabricWait];
        };
        QVERIFY(waitOn(scheduled) < waitOn({}) * 0.8);
    }

    void coPackagedSwitchesTakeNoModules()
    {
        const Cluster cluster =
            clusterWith("gpus 1152 server dgx-b300", {{"switch", "Q3450-LD with co-packaged optics"}});
        QCOMPARE(cluster.bill.optics.betweenSwitches, 0.0);
        // And one for each port of the two fabric managers.
        QCOMPARE(cluster.bill.optics.onServerLinks, 1152.0 + 4);
        QVERIFY(cluster.siteLayout->needsLiquid());
    }

    void theSlowestPartSetsTheWait()
    {
        const Catalog late = Catalog::builtIn()->with({{"QM9700", "switch", "lead_time", "26", "weeks", {}}});
        const Ownership ownership = Evaluator().build(pricedBy(newPlan(), late)).ownership;
        QCOMPARE(ownership.delivery.part, "QM9700");
        const double rent = inDollars(late.priceOf("H100 SXM", "rental")->amount);
        VERIFY_NEAR(inDollars(ownership.delivery.cost), 1024 * 26 * 7 * 24 * 0.8 * rent, 1e-9);
    }

    void aServerFromTheFormRunsAndIsPriced()
    {
        const Catalog& builtIn = *Catalog::builtIn();
        ServerAnswers answers{.name = "Acme <4>", .gpu = "MI325X", .gpus = 4, .adapters = 2, .price = "90k"};
        const Catalog catalog = builtIn.with(newServer(answers, builtIn, m_today));
        const Evaluation evaluation = Evaluator().evaluate(
            designOf("gpus 64 model llama-3-8b fabric roce server " + catalog.text("Acme <4>", "key"),
                     pricedBy(newPlan(), catalog)));
        QCOMPARE(inDollars(evaluation.cluster.bill.total(PartKind::Servers)), 16 * 90'000.0);
        QCOMPARE(evaluation.topology().blueprint().ports.size(), 32U);
        QCOMPARE(evaluation.cluster.bill.missingPrices(), 0);
        answers.kilowatts = "14300";
        VERIFY_CONTAINS(refusalOf([&] { newServer(answers, builtIn, m_today); }), "kilowatts");
    }

    void theBuiltInCatalogueLoadsWithoutAChange()
    {
        const QTemporaryDir folder;
        const QByteArray own = readFile(TEST_DATA "/../../resources/parts.csv");
        const auto load = [&](const QByteArray& content) {
            return readPriceList(writeFile(folder.filePath("parts.csv"), content), *Catalog::builtIn(), "USD",
                                 m_today);
        };
        QCOMPARE(load(own).skipped, QStringList());
        QCOMPARE(load(own).facts.size(), 0U);
        const PriceList newer = load(own + "Acme 64,switch,like,QM9700,text,a leaflet,datasheet,2027\n");
        QCOMPARE(newer.partsAdded, 1);
        QCOMPARE(Catalog::builtIn()->with(newer.facts).switchNamed("Acme 64").cages, 32);
    }

    void theRegionFollowsTheCurrencyUnlessAPriceIsOnesOwn()
    {
        const double american = electricityOf(newPlan());
        const Catalog inEuros = Catalog::builtIn()->with(factsChoosing({"EUR", 0.9}, "2026"));
        VERIFY_NEAR(electricityOf(pricedBy(newPlan(), inEuros)) / american, 0.215 / 0.081, 0.005);
        VERIFY_NEAR(electricityOf(designOf("region germany")) / american, 0.252 / 0.081, 0.005);
        const Catalog own = inEuros.with({entered(priceFactOf("Electricity", inEuros), "0.09", inEuros, m_today)});
        VERIFY_NEAR(electricityOf(pricedBy(designOf("region germany"), own)) / american, 0.1 / 0.081, 0.005);
    }

    void aDesignMustFitTheHallNowAndAfterGrowth()
    {
        // 64 servers of 10.2 kW, and their networks.
        QVERIFY(missesIn("gpus 512 hall-mw 0.8 cooling air").empty());
        QCOMPARE(missesIn("gpus 512 hall-mw 0.65").at(0).kind, Miss::Kind::Power);
        const Miss later = missesIn("gpus 512 hall-mw 0.8 grow-to 1024").at(0);
        QVERIFY(later.isAfterGrowth && later.amount > 128 * 10.2e3);
        QCOMPARE(missesIn("gpus 144 server gb200-nvl72 cooling air").at(0).kind, Miss::Kind::Cooling);
        QCOMPARE(missesIn("gpus 144 server gb200-nvl72 rack-kw 60").at(0).kind, Miss::Kind::RackPower);
    }

    void aKilometreAddsTenMicrosecondsToARoundTripInBothEngines()
    {
        for (const EngineKind engine : {EngineKind::Flow, EngineKind::Packet}) {
            const auto longer = [&](int to) {
                const auto over = [&](const char* km) {
                    return timeOf(QString("gpus 128 halls 2 hall-km ") + km, {message(0, to, 1000)}, engine);
                };
                return inMicroseconds(over("50") - over("10"));
            };
            VERIFY_NEAR(longer(64), 400, 0.001);
            QCOMPARE(longer(8), 0.0);
        }
    }

    void theLinksBetweenHallsLimitWhatCrosses()
    {
        const QString options = "gpus 128 halls 2 hall-km 1 hall-oversubscription 4 switch-ports 16 rails off";
        const std::shared_ptr<const Topology> topology = Evaluator().topologyOf(designOf(options));
        const auto links =
            static_cast<double>(std::ranges::count(topology->blueprint().links, metres(1000), &Link::distance));
        QVERIFY(links >= 16 && links <= 20);
        std::vector<Transfer> across(64);
        for (int gpu = 0; gpu < 64; ++gpu)
            across[gpu] = message(gpu, 64 + gpu, 20e6);
        const double atLineRate = 64 * 20e6 / (links * 50e9);
        for (const EngineKind engine : {EngineKind::Flow, EngineKind::Packet}) {
            const double taken = inSeconds(timeOf(options, across, engine));
            QVERIFY2(taken > atLineRate && taken < 1.25 * atLineRate,
                     qPrintable(QString::number(taken / atLineRate)));
        }
    }

    void eachHallKeepsItsRacksAndTheLinksBetweenAreBought()
    {
        const Cluster cluster = clusterOf("gpus 520 fabric roce halls 2 hall-km 20");
        const SiteLayout& site = *cluster.siteLayout;
        for (const Equipment& item : site.equipment)
            QCOMPARE(site.racks[item.rack.index].hall, item.hall);
        int crossing = 0;
        for (const Wire& wire : site.wires) {
            if (site.at(wire.lower).hall != site.at(wire.upper).hall) {
                QCOMPARE(wire.network, Network::Compute);
                ++crossing;
            }
        }
        QVERIFY(crossing >= 264 / 7);
        // A module at each end, and two spares in a hundred.
        QCOMPARE(countIn(cluster.bill, "400ZR coherent module, to 120 km"), 2 * crossing + 2);
    }

    void doublingMovesHalfTheUplinksUnlessTheSpinesAreThere()
    {
        // 16 leaves have 4 links to each of 8 spines, and will have 2 to each of 16.
        const Cluster rebuilt = clusterOf("gpus 512 grow-to 1024");
        QCOMPARE(rebuilt.bill.total(), clusterOf("gpus 512").bill.total());
        QCOMPARE(rebuilt.expansion->movedLinks, 16 * 8 * 2);
        QCOMPARE(countIn(rebuilt.expansion->bought, "QM9700"), 16 + 8);

        const Cluster prepared = clusterOf("gpus 512 grow-to 1024 grow-plan spines-now");
        QCOMPARE(countIn(prepared.bill, "QM9700"), 16 + 16);
        QCOMPARE(prepared.expansion->movedLinks, 0);
        QCOMPARE(prepared.expansion->freePortsBefore, 16 * 32);
        QCOMPARE(countIn(prepared.expansion->bought, "QM9700"), 16);
    }

    void cablesThatAreToStayAreBoughtForTheFinalFloor()
    {
        const QString design = "gpus 512 server mi355x fabric roce grow-to 1024 grow-plan ";
        // Short copper joins the first leaves and spines, and reaches no longer once they stand further apart.
        QVERIFY(clusterOf(design + "rebuild").expansion->movedLinks >= 512);
        const Cluster prepared = clusterOf(design + "spines-now");
        QCOMPARE(prepared.expansion->movedLinks, 0);
        QCOMPARE(prepared.expansion->discarded.total(Network::Compute), Money());
    }

    void bothPurchasesHoldWhatTheGrownClusterNeeds()
    {
        Random random(Seed{7});
        for (int round = 0; round < 12; ++round) {
            const int gpus = 16 + 8 * random.below(100);
            const int later = gpus + 8 + 8 * random.below(200);
            const QString shape = QString(" fabric %1 halls %2 grow-plan %3")
                                      .arg(random.below(2) ? "roce" : "infiniband")
                                      .arg(1 + random.below(2))
                                      .arg(random.below(2) ? "rebuild" : "spines-now");
            const Cluster first = clusterOf(QString("gpus %1 grow-to %2").arg(gpus).arg(later) + shape);
            const Expansion& second = *first.expansion;
            QCOMPARE(second.gpus, later);
            const BillOfMaterials atOnce = clusterOf(QString("gpus %1").arg(later) + shape).bill;
            const auto kept = [&](PartKind kind) {
                return inDollars(first.bill.total(kind) + second.bought.total(kind) - second.discarded.total(kind));
            };
            QCOMPARE(kept(PartKind::Servers), inDollars(atOnce.total(PartKind::Servers)));
            VERIFY_NEAR(inDollars(first.bill.total() + second.bought.total() - second.discarded.total()),
                        inDollars(atOnce.total()), 0.02);
        }
    }

    void theSecondPurchaseMayBeOfANewerServer()
    {
        const Cluster joined = clusterOf("gpus 512 grow-to 1024 grow-server dgx-b200");
        QVERIFY(!joined.expansion->hasOwnFabric);
        QCOMPARE(joined.expansion->bought.lines.front().part, "DGX B200");
        QCOMPARE(joined.expansion->bought.lines.front().quantity, 64);
        QCOMPARE(joined.expansion->discarded.total(PartKind::Servers), Money());

        const Cluster apart = clusterOf("gpus 512 grow-to 1088 grow-server gb300-nvl72");
        QVERIFY(apart.expansion->hasOwnFabric && apart.expansion->needsLiquid);
        QCOMPARE(apart.expansion->bought.lines.front().quantity, 8);
    }
};

REGISTER_SUITE(MarketTest)
#include "market_test.moc"
