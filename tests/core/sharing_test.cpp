#include "report/results/operation_text.h"
#include "study/isolation.h"
#include "study/job_stream.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <set>

using namespace planner;
using namespace testing;

class SharingTest : public QObject {
    Q_OBJECT

private slots:
    void theQueueAgreesWithErlang_data()
    {
        QTest::addColumn<int>("serversOfAJob");
        QTest::addColumn<double>("offered");
        QTest::addColumn<double>("wait");
        QTest::newRow("M/M/1") << 8 << 0.5 << 0.0;
        QTest::newRow("M/M/4") << 2 << 0.7 << 0.0;
        QTest::newRow("M/M/4, slowed by the fabric") << 2 << 0.5 << 0.3;
    }

    void theQueueAgreesWithErlang()
    {
        QFETCH(int, serversOfAJob);
        QFETCH(double, offered);
        QFETCH(double, wait);
        const int places = 8 / serversOfAJob;
        const double load = offered * (1 + wait) * places;
        double term = 1;
        double withRoom = 0;
        for (int jobs = 0; jobs < places; term *= load / ++jobs)
            withRoom += term;
        const double full = term * places / (places - load);
        const double chanceToWait = full / (withRoom + full);
        const double drains = (places - load) / (1 + wait);

        const QueueFigures queue = runQueue({{{serversOfAJob, 1, wait, wait, hours(1)}}, offered},
                                            *clusterOf("gpus 64").topology, Placement::Packed, Seed{1});
        VERIFY_NEAR(inHours(queue.queueing), chanceToWait / drains, 0.08);
        VERIFY_NEAR(inHours(queue.longQueueing), std::log(chanceToWait / 0.05) / drains, 0.08);
        VERIFY_NEAR(inHours(queue.communication), wait, 0.02);
        VERIFY_NEAR(queue.allocated, offered * (1 + wait), 0.02);
        VERIFY_NEAR(queue.computing, offered, 0.02);
        QVERIFY(!queue.isOverloaded);
    }

    void aSlowFabricCanOverloadTheQueue()
    {
        const auto topology = clusterOf("gpus 512 rails off").topology;
        const JobStream stream{{{4, 1, 0, 0.5, hours(1)}}, 0.8};
        QVERIFY(runQueue(stream, *topology, Placement::Scattered, Seed{1}).isOverloaded);
        QCOMPARE(inHours(runQueue(stream, *topology, Placement::TopologyAware, Seed{1}).communication), 0.0);
    }

    void aTopologyAwareSchedulerKeepsAJobUnderOneLeaf()
    {
        // Four servers to a leaf.
        const auto topology = clusterOf("gpus 256 rails off").topology;
        for (const auto& [placement, spread] :
             {std::pair(Placement::Packed, true), {Placement::TopologyAware, false}}) {
            ServerPool pool(*topology, topology->joinedDomains(), placement, Seed{1});
            pool.take(1);
            QCOMPARE(pool.spreadOf(pool.take(4)) > 0, spread);
        }
    }

    void tenantsGetServersOfTheirOwn()
    {
        for (const QString placement : {"packed", "scattered", "topology-aware"}) {
            const Plan plan = designOf("gpus 520 tenants 3 placement " + placement);
            std::set<int> gpus;
            for (const PlacedJob& job : placeJobs(plan.jobSpec(), *Evaluator().topologyOf(plan))) {
                for (const GpuId gpu : job.gpus)
                    QVERIFY(gpus.insert(gpu.index).second);
            }
            QCOMPARE(gpus.size(), 3U * 21 * 8);
        }
        VERIFY_CONTAINS(refusalOf([] { evaluationOf("gpus 16 tenants 3"); }), "the cluster has 2");
    }

    void tenantsSlowEachOtherOnlyWhereTheyShareThinLinks()
    {
        const auto slowdown = [](const QString& options) {
            return evaluationOf("gpus 896 rails off model qwen3-235b global-batch 224 tenants 2 " + options)
                .figures[figure::kSlowdown];
        };
        VERIFY_NEAR(slowdown("oversubscription 7"), 1.0, 1e-3);
        VERIFY_NEAR(slowdown("placement scattered"), 1.0, 0.02);
        // Two jobs can at most halve each other's share of a link.
        const double thin = slowdown("placement scattered oversubscription 7");
        QVERIFY(thin > 1.05 && thin < 2.3);
    }

    void storageSlowsAJobOnlyOnAConvergedFabric()
    {
        const auto runOf = [](const QString& options) {
            return evaluationOf("gpus 512 placement scattered oversubscription 3 fabric roce " + options);
        };
        QCOMPARE(runOf("storage-busy-percent 80").figures[figure::kSlowdown], 1.0);
        const Evaluation idle = runOf("storage-network shared");
        QCOMPARE(idle.figures[figure::kSlowdown], 1.0);
        QVERIFY(idle.run->checkpointSlowdown > 1 && idle.run->checkpointSlowdown < 2);
        const double some = runOf("storage-network shared storage-busy-percent 20").figures[figure::kSlowdown];
        QVERIFY(some > 1 &&
                runOf("storage-network shared storage-busy-percent 80").figures[figure::kSlowdown] > some);
    }

    void pausesAloneLetANeighboursJamSpread()
    {
        Evaluator evaluator;
        std::map<QString, double> slowdowns;
        for (const Isolation& one : isolationOf(designOf("gpus 512 placement scattered fabric roce"), evaluator))
            slowdowns[describeMechanism(one)] = one.slowdown;
        QVERIFY(slowdowns.at("PFC only") > 1.1 * slowdowns.at("DCQCN"));
        QVERIFY(slowdowns.at("link credits only") > 1.1 * slowdowns.at("with congestion control"));
        VERIFY_NEAR(slowdowns.at("NSCC"), 1.0, 0.02);
    }
};

REGISTER_SUITE(SharingTest)
#include "sharing_test.moc"
