#include "design/templates.h"
#include "hardware/topology/clos_generator.h"
#include "hardware/topology/metrics.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

using namespace planner;
using namespace testing;

class TopologyTest : public QObject {
    Q_OBJECT

private slots:
    void matchesPublishedDesigns_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QList<int>>("counts");
        QTest::newRow("one server") << "gpus 8" << QList{0, 0, 0};
        QTest::newRow("one NVLink rack") << "gpus 72 server gb200-nvl72" << QList{0, 0, 0};
        QTest::newRow("one switch") << "gpus 64" << QList{1, 0, 0};
        QTest::newRow("SuperPOD H100, 31") << "gpus 248" << QList{8, 4, 0};
        QTest::newRow("SuperPOD H100, 95") << "gpus 760" << QList{24, 16, 0};
        QTest::newRow("SuperPOD B200, 256") << "gpus 2048 server dgx-b200" << QList{64, 32, 0};
        QTest::newRow("SuperPOD H100, 512") << "gpus 4096" << QList{128, 128, 64};
        QTest::newRow("SuperPOD B300, XDR") << "gpus 2304 server dgx-b300" << QList{32, 18, 0};
        QTest::newRow("SuperPOD B300, planes")
            << "gpus 2048 server dgx-b300 fabric spectrum-x planes 2" << QList{64, 32, 0};
        QTest::newRow("SuperPOD B300, 512, with no word of planes")
            << "gpus 4096 server dgx-b300 fabric spectrum-x" << QList{128, 64, 0};
        QTest::newRow("OCP, top of rack") << "gpus 256 fabric roce rails off" << QList{4, 2, 0};
        // 48 down and 16 up: 22 leaves have 352 uplinks, which need 6 spines; 8 is the next divisor of 16.
        QTest::newRow("3:1") << "gpus 1024 oversubscription 3" << QList{22, 8, 0};
        // 85 down and 43 up: 13 leaves have 559 uplinks, and 43 is prime.
        QTest::newRow("prime uplinks") << "gpus 1024 fabric roce oversubscription 2" << QList{13, 5, 0};
    }

    void matchesPublishedDesigns()
    {
        QFETCH(QString, options);
        QFETCH(QList<int>, counts);
        const auto topology = clusterOf(options).topology;
        QCOMPARE((QList{topology->switchCount(Tier::Leaf), topology->switchCount(Tier::Spine),
                        topology->switchCount(Tier::Core)}),
                 counts);
    }

    void templatesMatchTheirPublications_data()
    {
        QTest::addColumn<QList<int>>("counts");
        QTest::newRow("superpod-h100") << QList{1016, 32, 16, 0};
        QTest::newRow("superpod-b200") << QList{1016, 32, 16, 0};
        QTest::newRow("superpod-gb200") << QList{1152, 64, 48, 18};
        QTest::newRow("superpod-b300-xdr") << QList{2304, 32, 18, 0};
        QTest::newRow("superpod-b300-spectrum-x") << QList{2048, 64, 32, 0};
        QTest::newRow("meta-ai-zone") << QList{3072, 192, 16, 0};
        // 128 spines have 192 links down, and 192 / 7 rounded up to 28 links up, to cores of 256 ports.
        QTest::newRow("meta-24k") << QList{24'576, 1536, 128, 14};
        QTest::newRow("megascale") << QList{12'288, 192, 192, 96};
        QTest::newRow("deepseek-eight-planes") << QList{16'384, 512, 256, 0};
        QTest::newRow("two-tier-131k") << QList{131'072, 4 * 512, 4 * 256, 0};
        QTest::newRow("one-server") << QList{8, 0, 0, 0};
    }

    void templatesMatchTheirPublications()
    {
        QFETCH(QList<int>, counts);
        const Cluster cluster = Evaluator().build(designTemplate(QTest::currentDataTag()).plan());
        const SwitchCounts switches = cluster.topology->switchCounts();
        QCOMPARE((QList{cluster.topology->joinedGpuCount(), switches.leaves, switches.spines, switches.cores}),
                 counts);
        // Switches of 512 ports need splitters, and a hall of 131,072 GPUs is wider than those reach.
        QCOMPARE(cluster.bill.missingPrices(), cluster.topology->gpuCount() == 131'072 ? 1 : 0);
    }

    void unitsAreBoughtWholeAndPodsCanBeThinlyJoined()
    {
        const auto topology = clusterOf("gpus 264 unit-servers 32").topology;
        QCOMPARE(topology->switchCount(Tier::Leaf), 16);
        QCOMPARE(topology->channelCount() / 2, 264 + 16 * 32);

        // 48 of a spine's 64 ports lead down, so two pods of 48 leaves have 32 spines each with 16 links up.
        const FabricMetrics thin = measureFabric(*clusterOf("gpus 3072 spine-oversubscription 3").topology);
        QCOMPARE(thin.oversubscription, 1.0);
        QCOMPARE(thin.spineOversubscription, 3.0);
        QCOMPARE(inGbps(thin.bisection), 32 * 16 * 400.0);
    }

    void railsJoinTheSameGpuOfEachServer()
    {
        const auto leafOf = [](const Topology& topology, int gpu) {
            return topology.uplinkOf(topology.portOf({gpu}, 0)).to.index;
        };
        const auto rails = clusterOf("gpus 1024").topology;
        QCOMPARE(leafOf(*rails, 3), 3);
        QCOMPARE(leafOf(*rails, 31 * 8 + 3), 3);
        QCOMPARE(leafOf(*rails, 32 * 8 + 3), 11);
        const auto inOrder = clusterOf("gpus 1024 rails off").topology;
        QCOMPARE(leafOf(*inOrder, 31), 0);
        QCOMPARE(leafOf(*inOrder, 32), 1);
    }

    void measuresPathsAndBisection()
    {
        const FabricMetrics full = measureFabric(*clusterOf("gpus 1024").topology);
        QCOMPARE(inGbps(full.bisection), 512 * 400.0);
        QCOMPARE(full.mostSwitchesOnPath, 3);
        // Of a port's 1,023 peers, 31 are on its leaf.
        QCOMPARE(full.meanSwitchesOnPath, (31 + 992 * 3.0) / 1023);

        // 8 leaves on each side, with 16 uplinks each.
        const FabricMetrics thin = measureFabric(*clusterOf("gpus 768 oversubscription 3").topology);
        QCOMPARE(inGbps(thin.bisection), 8 * 16 * 400.0);
        QCOMPARE(thin.oversubscription, 3.0);

        const FabricMetrics deep = measureFabric(*clusterOf("gpus 4096").topology);
        QCOMPARE(inGbps(deep.bisection), 2048 * 400.0);
        QCOMPARE(deep.meanSwitchesOnPath, (31 + 992 * 3.0 + 3072 * 5.0) / 4095);
    }

    void seesALeafThatIsCutOff()
    {
        Blueprint blueprint = clusterOf("gpus 256 rails off").topology->blueprint();
        std::erase_if(blueprint.links, [](const Link& link) { return link.lower.index == 0; });
        QVERIFY(!measureFabric(Topology(blueprint)).isConnected);
        QCOMPARE(Topology(blueprint).joinedGpuCount(), 256 - 32);
    }

    void everyGeneratedFabricCanBePluggedTogether()
    {
        Random random(Seed{11});
        for (int i = 0; i < 150; ++i) {
            const QString options = randomFabric(random) + (i % 5 == 0 ? " tiers 3" : "") +
                                    (i % 4 == 0 ? " spine-oversubscription 3" : "") +
                                    (i % 7 == 0 ? " unit-servers " + QString::number(1 + random.below(16)) : "") +
                                    (i % 6 == 0 ? " planes 4 planes-per-gpu one" : "");
            const Topology topology(generateClos(planClos(designOf(options).hardware(), *Catalog::builtIn())));
            for (NodeId node{0}; node.index < topology.nodeCount(); ++node.index) {
                const int used = countOf(topology.arcsFrom(node));
                QVERIFY2((used > 0 || topology.tierCount() == 1) &&
                             used <= (topology.isSwitch(node) ? topology.modelOf(node).ports : 1),
                         qPrintable(options));
            }
            const FabricMetrics metrics = measureFabric(topology);
            QVERIFY2(metrics.isConnected && metrics.mostSwitchesOnPath < 2 * topology.tierCount(),
                     qPrintable(options));
        }
    }

    void takesALargerSwitchWhereThreeTiersAreTooFew()
    {
        QCOMPARE(planClos(designOf("gpus 65536").hardware(), *Catalog::builtIn()).leafModel.spec.name, "QM9700");
        QCOMPARE(planClos(designOf("gpus 65544").hardware(), *Catalog::builtIn()).leafModel.spec.name, "Q3400");
    }

    void refusesWithAWayOut_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("cause");
        QTest::newRow("tiers") << "gpus 4096 tiers 2"
                               << "4,096 GPUs need three tiers of 64-port switches. Allow another tier";
        QTest::newRow("too many") << "gpus 4096 switch-ports 16"
                                  << "at most 1,024";
        QTest::newRow("no fabric") << "gpus 16 fabric none"
                                   << "16 GPUs need a fabric";
        QTest::newRow("too fast") << "gbps 800"
                                  << "DGX H100 supports at most 400 Gb/s";
        QTest::newRow("planes") << "planes 3"
                                << "no part runs at that speed";
        QTest::newRow("uneven planes") << "planes 3 planes-per-gpu one"
                                       << "8 adapters cannot be split evenly over 3 planes";
        QTest::newRow("wrong switch") << "switch SN5600"
                                      << "SN5600 does not run InfiniBand";
        QTest::newRow("no uplinks") << "leaf-ports 64"
                                    << "leave none for uplinks";
        QTest::newRow("large pods") << "pod-leaves 33"
                                    << "at most 32 leaves";
        QTest::newRow("one port for two") << "server dgx-b300 fabric roce planes 8 planes-per-gpu one"
                                          << "the ports of DGX B300 carry at most 400 Gb/s each";
    }

    void refusesWithAWayOut()
    {
        QFETCH(QString, options);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(refusalOf([&] { clusterOf(options); }), cause);
    }
};

REGISTER_SUITE(TopologyTest)
#include "topology_test.moc"
