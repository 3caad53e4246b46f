#include "io/drawing_json.h"
#include "report/checks/findings.h"
#include "study/recording.h"
#include "study/sweep.h"
#include "tests/support/drawings.h"
#include "tests/support/suite.h"

using namespace planner;
using namespace testing;

class DrawingTest : public QObject {
    Q_OBJECT

    using Kind = Finding::Kind;

    /// 256 GPUs on eight rails.
    static Sketch twoTiers(const QString& options = {})
    {
        Sketch sketch(options);
        const DeviceSet servers = sketch.add(DeviceKind::Server, 32);
        const DeviceSet leaves = sketch.add(DeviceKind::Leaf, 8, {{}, 64});
        sketch.join(servers, leaves);
        sketch.join(leaves, sketch.add(DeviceKind::Spine, 4, {{}, 64}));
        return sketch;
    }

    static std::optional<Finding> findingOf(Kind kind, const Plan& plan)
    {
        const std::vector<Finding> findings = checkDesign(plan, Evaluator().build(plan));
        const auto found = std::ranges::find_if(findings, [&](const Finding& finding) {
            return finding.kind == kind && finding.severity != Finding::Severity::Note;
        });
        return found == findings.end() ? std::nullopt : std::optional(*found);
    }

    static bool remedyMends(Kind kind, Plan plan)
    {
        findingOf(kind, plan).value().remedy.value().apply(plan);
        return !findingOf(kind, plan);
    }

    /// In Gb/s, for all of the GPUs from `first` sending at once to those from `second`.
    static double throughput(const Sketch& sketch, int first, int second, int gpus)
    {
        std::vector<Transfer> transfers(gpus);
        for (int gpu = 0; gpu < gpus; ++gpu)
            transfers[gpu].legs = {{{first + gpu}, {second + gpu}, gigabytes(1)}};
        const Cluster cluster = sketch.cluster();
        // Without a control of the senders, the links alone set the rate.
        JobSpec job = sketch.plan().jobSpec();
        job.tuning.congestionControl = CongestionControl::None;
        return inGbps(gigabytes(gpus) / makeEngine(job, *cluster.topology)->run(transfers, {}).duration);
    }

    /// Each server on a leaf of its own.
    static std::vector<DeviceSet> leavesWithServers(Sketch& sketch, int count)
    {
        std::vector<DeviceSet> leaves;
        for (int leaf = 0; leaf < count; ++leaf) {
            const DeviceSet server = sketch.add(DeviceKind::Server, 1);
            sketch.join(server, leaves.emplace_back(sketch.add(DeviceKind::Leaf, 1)));
        }
        return leaves;
    }

    static constexpr double kPayload = 4096.0 / 4122;
    static constexpr double kSprayed = kPayload * 0.95;

private slots:
    void twoGesturesWireWhatTheGeneratorWould()
    {
        const Sketch drawn = twoTiers();
        const Sketch generated = Sketch::of("gpus 256");
        const auto sorted = [](const Sketch& sketch) {
            std::multiset<std::tuple<DeviceId, DeviceId, int>> cables;
            for (const DrawnCable& cable : sketch.drawing.cables)
                cables.emplace(cable.lower, cable.upper, cable.port);
            return cables;
        };
        QCOMPARE(drawn.drawing.cables.size(), 512U);
        QVERIFY(sorted(drawn) == sorted(generated));
    }

    void aGeneratedFabricGivesTheSameFiguresAsADrawing()
    {
        Random random(Seed{3});
        QStringList cases{"gpus 288 server gb200-nvl72 leaf-ports 18 unit-servers 2 pod-leaves 4",
                          "gpus 256 planes 8 planes-per-gpu one switch-ports 16"};
        for (int i = 0; i < 12; ++i)
            cases += randomFabric(random) + " gpus " + QString::number(8 * (2 + random.below(60)));
        for (const QString& options : cases)
            QVERIFY2(Sketch::of(options + " model llama-3-8b").evaluation().figures ==
                         evaluationOf(options + " model llama-3-8b").figures,
                     qPrintable(options));
    }

    void connectsByRailsOrByRacksAndOnePlaneAtATime()
    {
        Sketch racks;
        const DeviceSet servers = racks.add(DeviceKind::Server, 8);
        racks.join(servers, racks.add(DeviceKind::Leaf, 2), {{}, {}, Wiring::TopOfRack});
        QCOMPARE(bundlesOf(racks.drawing, {racks.named("Server 5")}),
                 BundleSet{racks.bundle("Server 5", "Leaf 2")});
        VERIFY_CONTAINS(refusalOf([&] { racks.join(servers, {racks.named("Leaf 1")}); }),
                        "All ports of these servers");
        VERIFY_CONTAINS(refusalOf([&] { racks.join({racks.named("Server 1")}, {racks.named("Server 2")}); }),
                        "not to each other");

        Sketch planes("server dgx-b300 fabric spectrum-x planes 2");
        const DeviceSet hosts = planes.add(DeviceKind::Server, 4);
        QCOMPARE(planes.join(hosts, planes.add(DeviceKind::Leaf, 1)), 32);
        QCOMPARE(planes.join(hosts, planes.add(DeviceKind::Leaf, 1)), 32);
        QCOMPARE(planes.cluster().topology->planesInUse().size(), 2U);
    }

    void aDuplicatedPodJoinsTheSpinesThatHaveRoom()
    {
        Sketch sketch("");
        const DeviceSet servers = sketch.add(DeviceKind::Server, 4);
        const DeviceSet leaf = sketch.add(DeviceKind::Leaf, 1);
        sketch.join(servers, leaf);
        sketch.join(leaf, sketch.add(DeviceKind::Spine, 1), {24, {}});
        const DeviceSet pod = podAround(sketch.drawing, leaf);
        QCOMPARE(pod.size(), 5U);
        duplicate(sketch.drawing, pod, sketch.parts());
        QCOMPARE(sketch.drawing.cables.size(), 2U * (32 + 24));
        QCOMPARE(sketch.drawing.devices.back().name, "Leaf 2");
        // The spine's 64 ports leave 16.
        duplicate(sketch.drawing, pod, sketch.parts());
        QCOMPARE(sketch.drawing.cables.size(), 3U * 32 + 64);
        QCOMPARE(sketch.cluster().topology->joinedGpuCount(), 96);
    }

    void namesStayUnique()
    {
        Sketch sketch;
        const DeviceSet servers = sketch.add(DeviceKind::Server, 3);
        renameDevices(sketch.drawing, servers, "gpu009");
        paste(sketch.drawing, copyOf(sketch.drawing, {sketch.named("gpu010")}));
        QCOMPARE(sketch.drawing.devices.back().name, "gpu012");
        VERIFY_CONTAINS(refusalOf([&] { renameDevices(sketch.drawing, {*servers.begin()}, "gpu011"); }),
                        "Another device");
    }

    void sprayingUsesOnlyTheSpinesThatTwoLeavesShare()
    {
        Sketch sketch;
        const std::vector<DeviceSet> leaves = leavesWithServers(sketch, 2);
        const DeviceSet shared = sketch.add(DeviceKind::Spine, 1);
        for (const DeviceSet& leaf : leaves) {
            sketch.join(leaf, shared, {2, {}});
            sketch.join(leaf, sketch.add(DeviceKind::Spine, 1), {6, {}});
        }
        VERIFY_NEAR(throughput(sketch, 0, 8, 8), 2 * 400 * kSprayed, 1e-3);
    }

    void sprayingWeighsPathsByWhatRemainsEndToEnd()
    {
        // One spine has 4 links from the sender and 1 to the receiver; the other has 2 of half the speed, and 4.
        Sketch sketch;
        const std::vector<DeviceSet> leaves = leavesWithServers(sketch, 2);
        const DeviceSet first = sketch.add(DeviceKind::Spine, 1);
        const DeviceSet second = sketch.add(DeviceKind::Spine, 1);
        sketch.join(leaves[0], first, {4, {}});
        sketch.join(leaves[1], first, {1, {}});
        sketch.join(leaves[0], second, {3, gbps(200)});
        sketch.join(leaves[1], second, {4, {}});
        VERIFY_NEAR(throughput(sketch, 0, 8, 8), (400 + 3 * 200) * kSprayed, 1e-3);
    }

    void leavesInALineForwardForEachOther()
    {
        Sketch sketch;
        const std::vector<DeviceSet> leaves = leavesWithServers(sketch, 3);
        sketch.join(leaves[0], leaves[1], {4, {}});
        sketch.join(leaves[2], leaves[1], {3, {}});
        VERIFY_NEAR(throughput(sketch, 0, 16, 8), 3 * 400 * kSprayed, 1e-3);
    }

    void aGpuWithoutACableBorrowsItsNeighboursPorts()
    {
        Sketch sketch = twoTiers();
        const double whole = sketch.evaluation().figures[figure::kMfu];
        VERIFY_NEAR(throughput(sketch, 0, 8, 8), 8 * 400 * kPayload, 1e-3);
        removeBundles(sketch.drawing, {sketch.bundle("Server 1", "Leaf 3")});
        VERIFY_NEAR(throughput(sketch, 0, 8, 8), 7 * 400 * kPayload, 1e-3);
        QVERIFY(sketch.evaluation().figures[figure::kMfu] < whole);
        VERIFY_CONTAINS(findingOf(Kind::Uncabled, sketch.plan())->text, "Server 1");
        removeBundles(sketch.drawing, {sketch.bundle("Server 9", "Leaf 1")});
        Plan mended = sketch.plan();
        findingOf(Kind::Uncabled, mended)->remedy->apply(mended);
        QCOMPARE(bundlesOf(*mended.hardware().drawing, {sketch.named("Server 1")}),
                 bundlesOf(twoTiers().drawing, {sketch.named("Server 1")}));
    }

    void planesThatDoNotMeetAreReachedOverNvlink()
    {
        const Sketch sketch = Sketch::of("gpus 128 planes 8 planes-per-gpu one");
        const Cluster cluster = sketch.cluster();
        const auto [from, to] = cluster.topology->portsBetween({0}, {13}, 0);
        QCOMPARE(cluster.topology->portAt(from).adapter, 5);
        QCOMPARE(cluster.topology->portAt(to).server.index, 1);
        QVERIFY(!findingOf(Kind::Unreachable, sketch.plan()));
    }

    void serversThatAreCutOffArePricedButDoNotTrain()
    {
        Sketch sketch = twoTiers();
        const Figures before = sketch.evaluation().figures;
        const DeviceSet stray = sketch.add(DeviceKind::Server, 2);
        const Figures after = sketch.evaluation().figures;
        QCOMPARE(after[figure::kThroughput], before[figure::kThroughput]);
        QCOMPARE(inDollars(after[figure::kPrice] - after[figure::kNetworkPrice]), 34 * 317'000.0);
        const Finding finding = findingOf(Kind::Unreachable, sketch.plan()).value();
        VERIFY_CONTAINS(finding.text, "16 GPUs cannot reach");
        QCOMPARE(finding.devices, stray);
    }

    void checksNameTheCauseAndTheirRemediesMendIt()
    {
        Sketch ports = twoTiers("fabric roce");
        ports.join({ports.named("Leaf 7")}, ports.add(DeviceKind::Spine, 1), {8, {}});
        QCOMPARE(findingOf(Kind::Ports, ports.plan())->text, "Leaf 7 needs 72 ports but has 64.");
        QCOMPARE(findingOf(Kind::Ports, ports.plan())->devices, DeviceSet{ports.named("Leaf 7")});
        QVERIFY(remedyMends(Kind::Ports, ports.plan()));

        Sketch fabric = twoTiers();
        setSwitchModel(fabric.drawing, {fabric.named("Spine 2")}, {"SN5600", {}});
        VERIFY_CONTAINS(findingOf(Kind::Fabric, fabric.plan())->text, "Spine 2: SN5600 does not run InfiniBand");
        QVERIFY(remedyMends(Kind::Fabric, fabric.plan()));

        for (const auto& [speed, text] : {std::pair(800, "links of 800 Gb/s on ports of 400"), {200, "8 link"}}) {
            Sketch speeds = twoTiers();
            setRate(speeds.drawing, {speeds.bundle("Leaf 1", "Spine 1")}, gbps(speed));
            VERIFY_CONTAINS(findingOf(Kind::Speed, speeds.plan())->text, text);
            QVERIFY(remedyMends(Kind::Speed, speeds.plan()));
        }

        Sketch thin = twoTiers();
        removeBundles(thin.drawing, {thin.bundle("Leaf 2", "Spine 1"), thin.bundle("Leaf 2", "Spine 3")});
        VERIFY_CONTAINS(findingOf(Kind::Oversubscription, thin.plan())->text,
                        "2:1 at Leaf 2, and 1.07:1 for the tier as a whole");
        QVERIFY(remedyMends(Kind::Oversubscription, thin.plan()));

        Sketch parted = Sketch::of("gpus 256 rails off");
        for (const char* spine : {"Spine 1", "Spine 2", "Spine 3", "Spine 4"})
            removeBundles(parted.drawing, {parted.bundle("Leaf 5", spine)});
        QVERIFY(remedyMends(Kind::Unreachable, parted.plan()));
        Sketch rail = twoTiers();
        removeBundles(rail.drawing,
                      bundlesOf(rail.drawing, {rail.named("Leaf 5"), rail.named("Spine 1"), rail.named("Spine 2"),
                                               rail.named("Spine 3"), rail.named("Spine 4")}));
        QCOMPARE(findingOf(Kind::Uncabled, rail.plan())->text, "These switches have no uplinks: Leaf 5.");
        QVERIFY(remedyMends(Kind::Uncabled, rail.plan()));
        // No remedy is offered that would only be refused.
        removeDevices(thin.drawing, {thin.named("Spine 1"), thin.named("Spine 3")});
        QVERIFY(!findingOf(Kind::Oversubscription, thin.plan())->remedy);

        QVERIFY(remedyMends(Kind::ManagerPorts, twoTiers().plan()));
        QVERIFY(remedyMends(Kind::ManagerPorts, designOf("gpus 1024")));
        QVERIFY(!findingOf(Kind::ManagerPorts, designOf("gpus 576 server dgx-b300")));
        QVERIFY(remedyMends(Kind::StoragePorts, designOf("gpus 2048 storage-network shared")));
        QVERIFY(remedyMends(Kind::RackPower, designOf("gpus 144 server gb200-nvl72 rack-kw 45")));
    }

    void findsSinglePointsOfFailure()
    {
        Sketch sketch = twoTiers();
        QVERIFY(!findingOf(Kind::SinglePoint, sketch.plan()));
        // Nothing that matters hangs on a stray core.
        sketch.join({sketch.named("Spine 1")}, sketch.add(DeviceKind::Core, 1), {1, {}});
        QVERIFY(!findingOf(Kind::SinglePoint, sketch.plan()));
        removeDevices(sketch.drawing, {sketch.named("Spine 2"), sketch.named("Spine 3"), sketch.named("Spine 4")});
        QCOMPARE(findingOf(Kind::SinglePoint, sketch.plan())->devices, DeviceSet{sketch.named("Spine 1")});
        QCOMPARE(findingOf(Kind::SinglePoint, designOf("gpus 256 rails off"))->devices.size(), 8U);
    }

    void aDrawingFollowsAChangeOfFabric()
    {
        const Plan roce = variantOf(Sketch::of("gpus 256").plan(), Fabric::Roce, gbps(400));
        QVERIFY(!findingOf(Kind::Fabric, roce) && !findingOf(Kind::Ports, roce));
        const Cluster cluster = Evaluator().build(roce);
        QCOMPARE(cluster.topology->switchCount(), 12);
        VERIFY_CONTAINS(cluster.topology->modelOf({0}).label(), "Tomahawk 4");
    }

    void whateverIsDrawnRoutesSimulatesPricesAndSaves()
    {
        Random random(Seed{21});
        int simulated = 0;
        for (int i = 0; i < 120; ++i) {
            const Sketch sketch = randomSketch(random, false);
            QVERIFY(drawingFromJson(jsonOf(sketch.drawing)) == sketch.drawing);
            QVERIFY(std::isfinite(inDollars(sketch.cluster().ownership.total())));
            checkDesign(sketch.plan(), sketch.cluster());
            if (sketch.cluster().topology->joinedDomains().size() < 2)
                continue;
            const Figures figures = record(sketch.evaluation()).evaluation.figures;
            QVERIFY2(figures[figure::kMfu] > 0 && figures[figure::kMfu] < 1 &&
                         figures[figure::kTailLatency] >= figures[figure::kMedianLatency],
                     qPrintable(QString::number(i)));
            ++simulated;
        }
        QVERIFY(simulated > 100);
    }
};

REGISTER_SUITE(DrawingTest)
#include "drawing_test.moc"
