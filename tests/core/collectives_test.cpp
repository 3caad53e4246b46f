#include "study/collective_test.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <numeric>

using namespace planner;
using namespace testing;

class CollectivesTest : public QObject {
    Q_OBJECT

    static CollectiveTest testOf(const QString& options, CollectiveOp op, std::optional<Algorithm> forced = {})
    {
        return {designOf(options), *clusterOf(options).topology, op, forced};
    }

    static double busBandwidthOf(const QString& options, CollectiveOp op, std::optional<Algorithm> forced = {})
    {
        return inGigabytesPerSecond(testOf(options, op, forced).run(gibibytes(16)).busBandwidth);
    }

private slots:
    void reachTheirPublishedPlateaus()
    {
        VERIFY_NEAR(busBandwidthOf("gpus 64", CollectiveOp::AllReduce), 389.0, 0.02);
        VERIFY_NEAR(busBandwidthOf("gpus 64", CollectiveOp::AllGather), 389.0, 0.02);
        VERIFY_NEAR(busBandwidthOf("gpus 32 server dgx-a100", CollectiveOp::AllReduce), 191.0, 0.03);
        VERIFY_NEAR(busBandwidthOf("gpus 256 server dgx-b200 in-network-reduction on", CollectiveOp::AllReduce),
                    541.0, 0.05);
        // One adapter's rate, times (N - 1) / (N - 8) for the share that stays in the server.
        VERIFY_NEAR(busBandwidthOf("gpus 80", CollectiveOp::AllToAll), 50.0 * 79 / 72, 0.1);
    }

    void aPackedRingOnRailsHardlyNeedsTheSpines()
    {
        const QString thin = "gpus 1024 oversubscription 7";
        QVERIFY(busBandwidthOf(thin, CollectiveOp::AllReduce, Algorithm::Ring) >
                0.99 * busBandwidthOf("gpus 1024", CollectiveOp::AllReduce, Algorithm::Ring));
        QVERIFY(busBandwidthOf(thin + " placement scattered", CollectiveOp::AllReduce, Algorithm::Ring) < 100);
    }

    void theAlgorithmIsChosenBySize()
    {
        const CollectiveTest test = testOf("gpus 512 server dgx-a100", CollectiveOp::AllReduce);
        QCOMPARE(test.run(bytes(64)).algorithm, Algorithm::Tree);
        QCOMPARE(test.run(bytes(64)).protocol, Protocol::LowLatency);
        QCOMPARE(test.run(gibibytes(16)).algorithm, Algorithm::Ring);
        QCOMPARE(testOf("gpus 8", CollectiveOp::AllReduce).run(gibibytes(1)).algorithm,
                 Algorithm::ScaleUpReduction);
        // On two servers the data crosses only once, so the bus bandwidth exceeds the adapters' 400 GB/s.
        QVERIFY(busBandwidthOf("gpus 16", CollectiveOp::AllReduce) > 400);
        QVERIFY(busBandwidthOf("gpus 16", CollectiveOp::AllReduce, Algorithm::Ring) < 400);
    }

    void aRingWaitsForEachServerAndATreeForEachLevel()
    {
        const auto growth = [](Algorithm algorithm) {
            return testOf("gpus 1024", CollectiveOp::AllReduce, algorithm).run(bytes(8)).time /
                   testOf("gpus 128", CollectiveOp::AllReduce, algorithm).run(bytes(8)).time;
        };
        VERIFY_NEAR(growth(Algorithm::Ring), 8.0, 0.15);
        QVERIFY(growth(Algorithm::Tree) < 2);
    }

    void eachTreeCarriesTheDataUpAndDownOnce()
    {
        // n servers have n - 1 edges, whatever the tree. No server takes in more than twice the buffer.
        for (const int servers : {2, 3, 6, 7, 16}) {
            const auto topology = clusterOf(QStringLiteral("gpus %1").arg(servers * 8)).topology;
            Collective collective{CollectiveOp::AllReduce, Algorithm::Tree, bytes(800), {{}}};
            for (int gpu = 0; gpu < servers * 8; ++gpu)
                collective.groups[0].push_back({gpu});
            std::vector<Transfer> transfers;
            addTransfers(collective, *topology, transfers);
            std::vector<double> received(servers);
            for (const Transfer& transfer : transfers) {
                for (const auto& [from, to, size] : transfer.legs) {
                    QCOMPARE(from.index % 8, to.index % 8);
                    received[to.index / 8] += inBytes(size);
                }
            }
            QCOMPARE(std::accumulate(received.begin(), received.end(), 0.0), 2.0 * 800 * (servers - 1));
            QVERIFY(std::ranges::max(received) <= 2 * 800);
        }
    }

    void largerMessagesNeverArriveSooner()
    {
        Random random(Seed{5});
        for (int round = 0; round < 20; ++round) {
            const QString options = randomFabric(random);
            const std::vector<CollectiveResult> sizes =
                testOf(options, static_cast<CollectiveOp>(round % 5)).sweep();
            QCOMPARE(sizes.size(), 32U);
            QVERIFY2(std::ranges::is_sorted(sizes, {}, &CollectiveResult::time), qPrintable(options));
        }
    }

    void refusesAnAlgorithmThatTheHardwareLacks()
    {
        VERIFY_CONTAINS(refusalOf([] {
                            testOf("gpus 16 server dgx-a100", CollectiveOp::AllReduce, Algorithm::ScaleUpReduction);
                        }),
                        "cannot add up results (switch reduction)");
    }
};

REGISTER_SUITE(CollectivesTest)
#include "collectives_test.moc"
