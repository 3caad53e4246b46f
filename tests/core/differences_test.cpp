// The mechanisms that decide how two designs differ, and the published pairs that check them.
#include "report/decision/verdict_text.h"
#include "simulation/network/engines.h"
#include "simulation/network/packet/packet_engine.h"
#include "study/collective_test.h"
#include "study/evidence/pairs.h"
#include "study/evidence/published.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"
#include "tests/support/traffic.h"

using namespace planner;
using namespace testing;

class DifferencesTest : public QObject {
    Q_OBJECT

    static Duration timeOf(const QString& options, const QString& faults, const std::vector<Transfer>& transfers,
                           EngineKind engine)
    {
        Plan plan = designOf(options);
        plan.design.faults.listed = faultsFromText(faults);
        const std::shared_ptr<const Topology> topology = Evaluator().damageOf(plan)->inService;
        return makeEngine(engine, *topology, mechanismsOf(plan.fabric().kind, plan.design.tuning), Seed{1}, {})
            ->run(transfers, {})
            .duration;
    }

    static Duration collectiveOf(const QString& options, CollectiveOp op)
    {
        const Plan plan = designOf(options);
        return CollectiveTest(plan, *Evaluator().topologyOf(plan), op, plainAlgorithmOf(op))
            .run(gibibytes(16))
            .time;
    }

    static constexpr auto kExperts = "gpus 256 server dgx-b200 model deepseek-v3 precision fp8 global-batch 4096 "
                                     "tp 1 cp 1 pp 8 ep 32 micro-batch 1 ";

private slots:
    void aLostPlaneOrPortCostsItsShare()
    {
        std::vector<Transfer> rails(8);
        for (int rail = 0; rail < countOf(rails); ++rail)
            rails[rail] = message(rail, 8 + rail, 20e6);
        for (const EngineKind engine : {EngineKind::Flow, EngineKind::Packet}) {
            const auto slowdown = [&](const QString& options, const QString& faults) {
                return timeOf(options, faults, rails, engine) / timeOf(options, {}, rails, engine);
            };
            VERIFY_NEAR(slowdown("gpus 16 planes 4", "down:plane#1"), 4.0 / 3, 0.02);
        }
        VERIFY_NEAR(timeOf("gpus 16", "down:Server 1#1", rails, EngineKind::Flow) /
                        timeOf("gpus 16", {}, rails, EngineKind::Flow),
                    8.0 / 7, 0.001);
    }

    void adaptiveRoutingFillsTheUplinksThatAreLeft()
    {
        // Eight leaves of ten GPUs each lose one uplink of ten, and send to all the others.
        QStringList faults;
        for (int leaf = 0; leaf < 8; ++leaf)
            faults += QStringLiteral("down:Leaf %1>Spine %2#1").arg(leaf + 1).arg(leaf % 5 + 1);
        std::vector<Transfer> transfers(80);
        for (int from = 0; from < 80; ++from)
            transfers[from] = message(from, (from + 10 * (1 + from % 10 % 7)) % 80, 8e6);
        const QString design = "gpus 80 fabric spectrum-x rails off switch-ports 20";
        for (const EngineKind engine : {EngineKind::Flow, EngineKind::Packet})
            VERIFY_NEAR(timeOf(design, faults.join(u';'), transfers, engine) /
                            timeOf(design, {}, transfers, engine),
                        10.0 / 9, engine == EngineKind::Flow ? 0.03 : 0.15);
    }

    void eachChannelAndQueuePairIsHashedOnItsOwn()
    {
        const Plan plan = designOf("gpus 16 fabric roce balancing ecmp queue-pairs 4");
        const Mechanisms mechanisms = mechanismsOf(Fabric::Roce, plan.design.tuning);
        std::vector<Transfer> ring;
        addTransfers(collectiveOver({{0}, {8}}, CollectiveOp::AllGather, Algorithm::Ring, bytes(1e6)),
                     *Evaluator().topologyOf(plan), ring);
        QCOMPARE(streamsOf(ring.at(0), mechanisms), 8);
        QCOMPARE(streamsOf(message(0, 8, 1e6), mechanisms), 4);
    }

    void bothEnginesRestartSlowlyAfterALoss()
    {
        // One packet in 299 is lost, which is 25 µs of sending. A restart at 1% that gains 100% in 2,500 µs needs
        // 330 µs for that.
        for (const EngineKind engine : {EngineKind::Flow, EngineKind::Packet}) {
            const QString design = "gpus 16 fabric roce balancing ecmp congestion-control none";
            VERIFY_NEAR(timeOf(design, "bit-errors:Server 1#1", {message(0, 8, 200e6)}, engine) /
                            timeOf(design, {}, {message(0, 8, 200e6)}, engine),
                        330.0 / 25, 0.2);
        }
    }

    void aSelectiveResendHoldsItsSenderForAWhile()
    {
        // A loss comes after 25 µs of sending. It takes three round trips of 5.7 µs to notice and repair, and the
        // window covers one and a half.
        for (const EngineKind engine : {EngineKind::Flow, EngineKind::Packet}) {
            const QString design = "gpus 16 fabric ultra-ethernet congestion-control none link-retry off";
            VERIFY_NEAR(timeOf(design, "bit-errors:Server 1#1", {message(0, 8, 200e6)}, engine) /
                            timeOf(design, {}, {message(0, 8, 200e6)}, engine),
                        1 + 1.5 * 5.7 / 25, 0.08);
        }
    }

    void aSendBetweenServersIsHeldToItsChannels()
    {
        VERIFY_NEAR(gibibytes(16) / collectiveOf("gpus 16", CollectiveOp::Shift) / gigabytesPerSecond(16), 1.0,
                    0.01);
        QVERIFY(gibibytes(16) / collectiveOf("gpus 16 gbps 100", CollectiveOp::Shift) < gbps(100));
        // It then leaves most of its links free, in both engines.
        std::vector<Transfer> sends;
        addTransfers(collectiveOver({{0}, {8}}, CollectiveOp::Shift, Algorithm::Direct, bytes(20e6)),
                     *clusterOf("gpus 16").topology, sends);
        for (const EngineKind engine : {EngineKind::Flow, EngineKind::Packet})
            VERIFY_NEAR(bytes(20e6) / timeOf("gpus 16", {}, sends, engine) / gigabytesPerSecond(16), 1.0, 0.1);
    }

    void fewerAdaptersCarryLessAndCostLess()
    {
        const Duration whole = collectiveOf("gpus 16 gbps 100", CollectiveOp::AllGather);
        VERIFY_NEAR(collectiveOf("gpus 16 gbps 100 nics-per-server 2", CollectiveOp::AllGather) / whole, 4.0, 0.02);
        VERIFY_NEAR(collectiveOf("gpus 16 gbps 25 nics-per-server 1", CollectiveOp::AllGather) / whole, 32.0, 0.02);
        const Cluster thin = clusterOf("gpus 512 nics-per-server 2");
        QCOMPARE(thin.topology->blueprint().ports.size(), 128U);
        QCOMPARE(thin.bill.missingPrices(), 0);
        QVERIFY(thin.bill.network() < clusterOf("gpus 512").bill.network());
        VERIFY_CONTAINS(refusalOf([] { clusterOf("gpus 512 nics-per-server 9"); }), "only 8 adapters");
    }

    void aJobOnSomeGpusMeetsTheOthersTraffic()
    {
        const QString job = "model llama-3-8b rails off job-gpus 64 gpus 256 oversubscription 3 switch-ports 32 ";
        const Evaluation alone = evaluationOf(job);
        QCOMPARE(alone.gpusAtWork(), 64);
        VERIFY_NEAR(alone.figures[figure::kMfu], evaluationOf(job + "gpus 64").figures[figure::kMfu], 0.005);
        VERIFY_NEAR(alone.figures[figure::kInterruptions],
                    evaluationOf(job + "job-gpus auto").figures[figure::kInterruptions] / 4, 0.1);
        const QString scattered = job + "placement scattered ";
        QVERIFY(evaluationOf(scattered + "background all_to_all").figures[figure::kSlowdown] > 1.001);
        QVERIFY(collectiveOf(scattered + "background all_to_all", CollectiveOp::AllToAll) >
                collectiveOf(scattered, CollectiveOp::AllToAll) * 1.2);
        VERIFY_CONTAINS(refusalOf([&] { evaluationOf(job + "tenants 8"); }), "only 32 for it");
    }

    void busyNeighboursCostAboutTheSameWhateverTheirLuck()
    {
        Plan plan =
            designOf("model deepseek-v3 global-batch 256 tp 1 pp 1 ep 64 micro-batch 1 rails off switch-ports 64 "
                     "fabric roce balancing ecmp placement scattered gpus 512 job-gpus 128 background all_to_all");
        plan.job().model.shape.layers = 8;
        std::vector<double> slowdowns;
        for (std::uint64_t seed = 1; seed <= 8; ++seed) {
            plan.design.seed = Seed{seed};
            slowdowns.push_back(Evaluator().evaluate(plan).figures[figure::kSlowdown]);
        }
        const auto [least, most] = std::ranges::minmax(slowdowns);
        QVERIFY(least > 1.2);
        VERIFY_NEAR(most / least, 1, 0.2);
    }

    void anInterleavedPipelineHidesTheExpertsExchange()
    {
        const auto exposed = [](const QString& options) {
            const PhaseInStep phase = evaluationOf(kExperts + options).step->schedule.phases[Phase::ExpertExchange];
            return phase.exposed / (phase.time * phase.repeats);
        };
        QVERIFY(exposed("vp 1") > 0.7);
        QVERIFY(exposed("vp 2") < 0.4);
        QCOMPARE(evaluationOf(kExperts + QString("vp 2")).step->layout.recompute, Recompute::Selective);
    }

    void aTokenReachesOnlyItsGroupsServers()
    {
        Workload workload{modelPreset("deepseek-v3").shape, 1, 1, {}};
        const auto copies = [&] {
            const CollectiveShape shape =
                loadOf(Phase::ExpertExchange, workload, {.data = 64, .expert = 64, .domain = 8}).shapes.at(0);
            return shape.size * shape.crossingShare / bytes(2 * 7168);
        };
        // All eight choices miss a server with a chance of C(96, 8) / C(128, 8), or C(224, 8) / C(256, 8) without
        // the limit.
        VERIFY_NEAR(copies(), 4 * (1 - 0.09275), 1e-4);
        workload.model.groupsPerToken = 0;
        VERIFY_NEAR(copies(), 8 * (1 - 0.33817), 1e-4);
    }

    void allWaitForTheBusiestExperts()
    {
        // The mean of the largest of 32 normal draws is 2.07, which the planner's bound exceeds a little.
        Workload workload{modelPreset("deepseek-v3").shape, 1, 1, {}};
        workload.routingSpread = 0.2;
        VERIFY_NEAR(busiestOf(workload, 32), 1 + 2.07 * 0.2 / std::sqrt(8), 0.04);
        QVERIFY(evaluationOf(kExperts + QString("routing-spread-percent 25")).step->duration() >
                evaluationOf(kExperts + QString("routing-spread-percent 0")).step->duration() * 1.03);
    }

    void mixedLengthsLengthenTheTailAndASharedPrefixShortensIt()
    {
        const auto served = [](const QString& options) {
            return evaluationOf("purpose serving gpus 8 model llama-3-8b tp 1 requests-per-s 0.01 prompt-tokens "
                                "8000 output-tokens 1 " +
                                options)
                .serving()
                ->offered;
        };
        const Duration usual = served({}).firstToken.p99;
        // Of a log-normal whose spread is half of its mean, the 99th percentile is 2.7 times the mean.
        VERIFY_NEAR(served("length-spread-percent 50").firstToken.p99 / usual, 2.7, 0.15);
        VERIFY_NEAR(served("shared-prefix-percent 50").firstToken.p99 / usual, 0.5, 0.2);
    }

    void thePairsHoldAndSetTheSpreadOfTheWait()
    {
        const std::vector<Pair> pairs = checkPairs();
        QStringList missed;
        for (const Pair& pair : pairs) {
            QVERIFY2(creditOf(pair.source).address.startsWith("https://"), qPrintable(pair.id));
            if (!pair.isInBand())
                missed += QStringLiteral("%1: %2 (%3 to %4)")
                              .arg(pair.id)
                              .arg(pair.predicted)
                              .arg(pair.low)
                              .arg(pair.high);
        }
        QVERIFY2(missed.size() <= 11, qPrintable(missed.join(u'\n')));
        VERIFY_NEAR(fabricWaitSpreadOf(pairs), calibration().fabricWaitSpread, 0.05);
    }

    void thinEvidenceWidensTheRangeAndTheVerdictSaysSo()
    {
        const auto widthOf = [](const QString& options) {
            const ErrorRange range = errorRangeOf(evaluationOf("gpus 72 model llama-3-8b " + options));
            return range.high / range.low;
        };
        QVERIFY(widthOf("server vera-rubin-nvl72") > 1.4 * widthOf("server gb200-nvl72"));
        QVERIFY(widthOf("stack megascale") > 1.1 * widthOf({}));

        Evaluator evaluator;
        const auto grounds = [&](const QString& options) {
            return groundsOf(
                compareDesigns({designOf("gpus 256 " + options), designOf("gpus 256 fabric tcp")}, evaluator));
        };
        VERIFY_CONTAINS(grounds("fabric ultra-ethernet oversubscription 3"),
                        "No published measurement covers Ultra Ethernet and a network that saves on links between "
                        "switches (oversubscription)");
        QVERIFY(!grounds({}).contains("published"));
    }
};

REGISTER_SUITE(DifferencesTest)
#include "differences_test.moc"
