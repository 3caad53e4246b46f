#include "hardware/topology/single_points.h"
#include "report/checks/findings.h"
#include "report/results/operation_text.h"
#include "simulation/network/engines.h"
#include "study/fault_domains.h"
#include "study/recording.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"
#include "tests/support/traffic.h"

using namespace planner;
using namespace testing;

class FaultsTest : public QObject {
    Q_OBJECT

    static Plan broken(const QString& options, const QString& faults)
    {
        Plan plan = designOf(options);
        plan.design.faults.listed = faultsFromText(faults);
        return plan;
    }

    static Evaluation evaluate(const Plan& plan) { return Evaluator().evaluate(plan); }

private slots:
    void faultsSurviveTheirText()
    {
        using Kind = Component::Kind;
        const std::vector<Fault> faults{{FaultKind::Down, {Kind::Device, "plane"}},
                                        {FaultKind::HalfSpeed, {Kind::Link, "a>b; 50%", " é#2: ", 2}},
                                        {FaultKind::Flapping, {Kind::Nic, "Server 4", {}, 7}},
                                        {FaultKind::DefaultSettings, {Kind::Plane, {}, {}, 1}}};
        QVERIFY(faultsFromText(textOf(faults)) == faults);
        QCOMPARE(textOf(faultsFromText(" Down : Spine 3 ;; flapping:Spine 3;")), "flapping:Spine 3");
        VERIFY_CONTAINS(refusalOf([] { faultsFromText("melted:Spine 3"); }), "found “melted:Spine 3”");
        VERIFY_CONTAINS(refusalOf([] { faultsFromText("down:Server 1#0"); }), "expected down");
    }

    void trafficTakesWhatIsLeft_data()
    {
        QTest::addColumn<QString>("faults");
        QTest::addColumn<double>("slowdown");
        // Each leaf has four full ports and four uplinks.
        QTest::newRow("a spine of two") << "down:Spine 1" << 2.0;
        QTest::newRow("an uplink of four") << "down:Leaf 1>Spine 1#1" << 4.0 / 3;
        QTest::newRow("a slow port") << "half-speed:Server 1#1" << 2.0;
    }

    void trafficTakesWhatIsLeft()
    {
        QFETCH(QString, faults);
        QFETCH(double, slowdown);
        const QString options = "gpus 16 switch-ports 8 rails off congestion-control none";
        std::vector<Transfer> transfers(16);
        for (int gpu = 0; gpu < 16; ++gpu)
            transfers[gpu] = message(gpu, (gpu + 8) % 16, 2e7);
        for (const EngineKind kind : {EngineKind::Flow, EngineKind::Packet}) {
            const auto timeOf = [&](const Plan& plan) {
                const auto damage = Evaluator().damageOf(plan);
                const Mechanisms mechanisms = mechanismsOf(plan.fabric().kind, plan.design.tuning);
                return lastCompletion(
                    transfers,
                    makeEngine(kind, *damage->inService, mechanisms, plan.design.seed)->run(transfers, {}));
            };
            VERIFY_NEAR(timeOf(broken(options, faults)) / timeOf(designOf(options)), slowdown, 0.06);
        }
    }

    void eachFabricMeetsAFaultByItsMechanisms()
    {
        const auto cost = [](const QString& fabric, const QString& faults) {
            const QString options =
                "gpus 512 model qwen3-235b global-batch 512 tp 1 pp 4 ep 32 rails off placement scattered fabric " +
                fabric;
            return evaluate(broken(options, faults)).step->duration() / evaluationOf(options).step->duration();
        };
        // A port has no other way, so the job stands still for part of its outage.
        QVERIFY(cost("infiniband", "flapping:Server 1#1") > 1.1);
        // A switch's links all go at once, for a sixth of the time, and have five sixths of their rate.
        QVERIFY(cost("infiniband", "flapping:Leaf 1") < 1.2 * 1.2);
        QVERIFY(cost("infiniband", "flapping:Leaf 1>Spine 1") < cost("roce", "flapping:Leaf 1>Spine 1"));
        // Going back to the lost packet wastes a round trip; resending it alone does not.
        QVERIFY(cost("ultra-ethernet", "bit-errors:Spine 1") < cost("roce", "bit-errors:Spine 1"));
        QCOMPARE(cost("infiniband oversubscription 3", "default-settings:Leaf 1"), 1.0);
        QVERIFY(cost("roce oversubscription 3", "default-settings:Leaf 1") > 1);
    }

    void cutOffGpusAreAFindingOrARefusal()
    {
        const Evaluation cut = evaluate(broken("gpus 256 rails off", "down:Leaf 2; down:Spine 99"));
        QCOMPARE(cut.inService().joinedGpuCount(), 224);
        QVERIFY(cut.figures[figure::kMfu] < evaluationOf("gpus 256 rails off").figures[figure::kMfu]);
        QStringList findings;
        for (const Finding& finding : checkDesign(cut.plan, cut.cluster))
            findings += finding.text;
        VERIFY_CONTAINS(findings.join(' '), "cut 32 GPUs off");
        VERIFY_CONTAINS(findings.join(' '),
                        "The fault “Spine 99: down” is on a part that this fabric does not have");
        VERIFY_CONTAINS(refusalOf([] { evaluate(broken("gpus 64", "down:Leaf 1")); }), "cut 56 of the 64 GPUs off");
        VERIFY_CONTAINS(refusalOf([] { evaluationOf("failed-links 1025"); }), "the fabric has 1,024");
    }

    void aSplitFabricJoinsOnlyTheServersOnOneSide_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("lost");
        QTest::addColumn<int>("gpusLeft");
        const QString thin = " switch-ports 64 oversubscription 7";
        // On rails each server has adapters on several leaves, so only a lone server can work.
        QTest::newRow("two leaves") << "gpus 112" + thin << "Spine 1" << 8;
        QTest::newRow("eight leaves") << "gpus 448" + thin << "Spine 1" << 8;
        QTest::newRow("top of rack") << "gpus 224 rails off" + thin << "Spine 1" << 56;
        QTest::newRow("a second plane") << "gpus 224 planes 2" + thin << "Spine 1" << 224;
        QTest::newRow("a plane for half of the GPUs")
            << "gpus 224 planes 2 planes-per-gpu one" + thin << "Spine 1" << 224;
        QTest::newRow("four spines") << "gpus 256"
                                     << "Spine 1" << 256;
    }

    void aSplitFabricJoinsOnlyTheServersOnOneSide()
    {
        QFETCH(QString, options);
        QFETCH(QString, lost);
        QFETCH(int, gpusLeft);
        options += " model finetune-8b";
        const Evaluation whole = evaluationOf(options);
        const Evaluation split = evaluate(broken(options, "down:" + lost));
        QCOMPARE(split.inService().joinedGpuCount(), gpusLeft);
        const int cutOff = whole.topology().gpuCount() - gpusLeft;

        // The checks, the fault domains and the long run all say the same.
        QCOMPARE(std::ranges::any_of(singlePointsOfFailure(whole.topology()),
                                     [&](NodeId node) { return whole.topology().nameOf(node) == lost; }),
                 cutOff > 0);
        Evaluator evaluator;
        const auto domains = faultDomainsOf(whole, evaluator, Components::SwitchesOnly);
        const FaultDomain& domain =
            *std::ranges::find(domains, lost, [](const FaultDomain& one) { return one.example.device; });
        QCOMPARE(domain.gpusCutOff, cutOff);
        QVERIFY(cutOff == 0 || (domain.interrupts && domain.speedLost > 0.5 && &domain == &domains.front()));
        int mostOut = 0;
        for (const Hazard& hazard : whole.conditions.hazards)
            mostOut = std::max(mostOut, hazard.cause == Cause::Switch && hazard.parts > 0 ? hazard.gpusOut : 0);
        QCOMPARE(mostOut, cutOff);
    }

    void aSinglePointIsWhatCutsGpusOff()
    {
        Random random(Seed{11});
        int points = 0;
        for (int round = 0; round < 30; ++round) {
            Plan plan = designOf(
                QStringLiteral(
                    "gpus %1 switch-ports 16 oversubscription %2 spine-oversubscription %3 rails %4 planes %5")
                    .arg(24 + 8 * random.below(40))
                    .arg(1 + 6 * random.below(2))
                    .arg(1 + 6 * random.below(2))
                    .arg(random.below(2) == 0 ? "on" : "off")
                    .arg(1 + random.below(4) / 3));
            Evaluator evaluator;
            const auto built = evaluator.topologyOf(plan);
            std::vector<NodeId> cutting;
            for (NodeId node{0}; node.index < built->switchCount(); ++node.index) {
                plan.design.faults.listed = {{FaultKind::Down, {.device = built->nameOf(node)}}};
                if (evaluator.damageOf(plan)->inService->joinedGpuCount() < built->gpuCount())
                    cutting.push_back(node);
            }
            QVERIFY(singlePointsOfFailure(*built) == cutting);
            points += countOf(cutting);
        }
        QVERIFY(points > 0);
    }

    void anyFaultsGiveFiniteFiguresOrACause()
    {
        Random random(Seed{7});
        int simulated = 0;
        for (int round = 0; round < 60; ++round) {
            Plan plan =
                designOf(randomFabric(random) + " model finetune-8b" +
                         QStringList{"", " tenants 2", " purpose serving", " storage-network shared"}[round % 4]);
            Evaluator evaluator;
            const auto built = evaluator.topologyOf(plan);
            for (int count = random.below(8); count >= 0; --count) {
                const LinkId link{random.below(countOf(built->blueprint().links))};
                const NodeId node{random.below(built->nodeCount())};
                const std::array places{componentOf(link, *built), Component{.device = built->nameOf(node)},
                                        planeOf(built->link(link).upper, *built)};
                plan.design.faults.add({kFaultKinds.at(random.below(8) % 5), places.at(random.below(9) / 4)});
            }
            const QString cause = refusalOf([&] {
                const Evaluation evaluation = evaluator.evaluate(plan);
                const Figures figures = evaluation.figures;
                for (const double value : {inSeconds(figures[figure::kStep]), inDollars(figures[figure::kWorkCost]),
                                           figures[figure::kGoodput], figures[figure::kSlowdown],
                                           inSeconds(record(evaluation).segments.back().end())})
                    QVERIFY2(std::isfinite(value) && value > 0, qPrintable(textOf(plan.design.faults.listed)));
                QVERIFY(std::isfinite(inSeconds(figures[figure::kTailLatency])));
                ++simulated;
            });
            QVERIFY2(cause.isEmpty() || cause.contains("cut"), qPrintable(cause));
        }
        QVERIFY(simulated > 45);
    }

    void faultDomainsCoverEveryComponentWorstFirst()
    {
        const auto domainsOf = [](const QString& options) {
            Evaluator evaluator;
            return faultDomainsOf(evaluator.evaluate(designOf(options)), evaluator);
        };
        const std::vector<FaultDomain> racks = domainsOf("gpus 256 rails off");
        QCOMPARE(racks.front().kind, FaultDomain::Kind::Leaf);
        QCOMPARE(racks.front().gpusCutOff, 32);
        VERIFY_NEAR(racks.front().speedLost, 32.0 / 256, 0.4);
        std::map<QString, int> counts;
        for (const FaultDomain& domain : racks)
            counts[labelOf(domain.kind)] += domain.count;
        QVERIFY((counts == std::map<QString, int>{{"Leaf", 8},
                                                  {"Spine", 4},
                                                  {"Link to a spine", 256},
                                                  {"Adapter or its link", 256},
                                                  {"Server's links", 32}}));
        // With a second plane, no switch takes an adapter's last link.
        for (const FaultDomain& domain : domainsOf("gpus 512 planes 2 fabric spectrum-x"))
            QCOMPARE(domain.interrupts,
                     domain.kind == FaultDomain::Kind::Nic || domain.kind == FaultDomain::Kind::ServerLinks);
    }
};

REGISTER_SUITE(FaultsTest)
#include "faults_test.moc"
