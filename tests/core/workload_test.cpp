#include "tests/support/designs.h"
#include "tests/support/suite.h"
#include "workload/transformer.h"

#include <set>

using namespace planner;
using namespace testing;

class WorkloadTest : public QObject {
    Q_OBJECT

    /// Four stages of 10 layers that take 1 s forward and 2 s back, and 8 micro-batches.
    static StepSchedule scheduleOf(int chunks, const PerPhase<PhaseModel>& phases = {})
    {
        const Workload workload{modelPreset("llama-3-70b").shape, 16, 8192,
                                Catalog::builtIn()->server("dgx-h100").gpu};
        return scheduleStep(workload, {{8, 4, 2, 1, chunks > 1, true}, chunks, 1, false},
                            {10, seconds(1), seconds(2), {}}, phases);
    }

private slots:
    void countsParametersAsPublished()
    {
        QCOMPARE(parameterCount(modelPreset("llama-3-8b").shape), 8'030'261'248.0);
        QCOMPARE(parameterCount(modelPreset("llama-3-70b").shape), 70'553'706'496.0);
        QCOMPARE(parameterCount(modelPreset("deepseek-v3").shape), 671'026'404'352.0);
        VERIFY_NEAR(parameterCount(modelPreset("qwen3-235b").shape), 235'093'634'560.0, 1e-6);
    }

    void mfuIsModelFlopsOverPeak()
    {
        // Six FLOPs for each weight outside the input table, and causal attention over 32 layers.
        const double perToken = 6 * (8'030'261'248.0 - 128'256.0 * 4096) + 6.0 * 32 * 4096 * 8192;
        const Figures figures = evaluationOf("gpus 64 model llama-3-8b").figures();
        VERIFY_NEAR(figures.mfu, perToken * 512 * 8192 / (inSeconds(figures.step) * 64 * 989e12), 1e-4);
    }

    void comesNearAPublishedRun()
    {
        // NVIDIA's benchmark of Llama 3 8B on 16 H100 in bf16 takes 12.3 s a step.
        VERIFY_NEAR(inSeconds(evaluationOf("gpus 16 model llama-3-8b global-batch 256").figures().step), 12.3, 0.1);
    }

    void thePipelineIdlesWhileItFillsAndDrains()
    {
        QCOMPARE(inSeconds(scheduleOf(1).breakdown.compute), 24.0);
        QCOMPARE(inSeconds(scheduleOf(1).breakdown.bubble), 9.0);
        QCOMPARE(inSeconds(scheduleOf(5).breakdown.bubble), 1.8);
    }

    void gradientsHideBehindTheLastBackwardPass()
    {
        // 5 s beside a backward pass of 2 s: 3 s show, and the hidden 2 s slow the compute by a tenth.
        PerPhase<PhaseModel> phases;
        phases[Phase::GradientSum] = {{{CollectiveOp::ReduceScatter, gigabytes(1), 2, 2, 1, false}},
                                      {seconds(5 * 0.98), {}}};
        VERIFY_NEAR(inSeconds(scheduleOf(1, phases).breakdown.fabric), 3.2, 1e-4);
    }

    void groupsFollowTheRankOrder()
    {
        const auto topology = clusterOf("gpus 32").topology;
        const PlacedJob placed = placeJob(designOf("gpus 32 model qwen3-235b"), *topology);
        const auto firstGroup = [&](Phase phase, int part) {
            QList<int> gpus;
            const std::vector<Collective> collectives =
                collectivesOf(phase, placed.workload, {2, 2, 8, 4, false, true}, placed.gpuOfRank);
            for (const GpuId gpu : collectives[part].groups[1])
                gpus += gpu.index;
            return gpus;
        };
        QCOMPARE(firstGroup(Phase::TensorExchange, 0), (QList{2, 3}));
        QCOMPARE(firstGroup(Phase::ExpertExchange, 0), (QList{4, 5, 6, 7}));
        QCOMPARE(firstGroup(Phase::GradientSum, 0), (QList{1, 3, 5, 7, 9, 11, 13, 15}));
        QCOMPARE(firstGroup(Phase::GradientSum, 1), (QList{1, 5, 9, 13}));
    }

    void scatteringKeepsServersWhole()
    {
        const auto topology = clusterOf("gpus 256").topology;
        const std::vector<GpuId> gpus = placeRanks(*topology, 256, Placement::Scattered, Seed{3});
        QCOMPARE(std::set(gpus.begin(), gpus.end()).size(), 256U);
        QVERIFY(!std::ranges::is_sorted(gpus));
        QVERIFY(gpus != placeRanks(*topology, 256, Placement::Scattered, Seed{4}));
        for (int rank = 0; rank < 256; ++rank)
            QCOMPARE(gpus[rank].index, gpus[rank - rank % 8].index + rank % 8);
    }

    void expertsStayWithinTheirRackWhereThereIsRoom()
    {
        const auto crosses = [](const QString& gpus) {
            return evaluationOf("server gb200-nvl72 model qwen3-235b tp 1 pp 4 ep 32 gpus " + gpus)
                .step->phases[Phase::ExpertExchange]
                .crossesFabric();
        };
        QVERIFY(!crosses("256"));
        QVERIFY(crosses("576"));
    }

    void theChosenLayoutFitsAndNoFixedOneBeatsIt()
    {
        const Evaluation chosen = evaluationOf("gpus 512");
        QVERIFY(chosen.step->memoryPerGpu < gigabytes(80));
        for (const char* fixed : {"tp 8 pp 1", "tp 8 pp 4", "tp 4 pp 4", "tp 4 pp 8", "tp 2 pp 16", "tp 16 pp 2"})
            QVERIFY2(chosen.step->duration() <= evaluationOf(QStringLiteral("gpus 512 ") + fixed).step->duration(),
                     fixed);
    }

    void anOddGpuCountLeavesSomeIdle()
    {
        const Evaluation odd = evaluationOf("gpus 1016 tp 8 pp 4");
        QCOMPARE(odd.step->layout.split.ranks(), 992);
        VERIFY_NEAR(odd.step->mfu * 1016, evaluationOf("gpus 992 tp 8 pp 4").step->mfu * 992, 1e-3);
    }

    void theNetworkShowsWhereItShould()
    {
        const auto step = [](const QString& options) { return evaluationOf(options).step->duration(); };
        const QString experts = "gpus 512 model qwen3-235b global-batch 512 tp 2 pp 8 ep 32 placement scattered ";
        QVERIFY(step(experts + "oversubscription 7") > 1.1 * step(experts));
        QVERIFY(step(experts + "balancing ecmp") > 1.1 * step(experts));
        QVERIFY(step("gpus 512 gbps 100") > step("gpus 512"));
        // On TCP the weights go round at one connection's 30 Gb/s, less the library's 2%, whatever the port.
        const double gathered = 2 * (68.45e9 / 4 + 1.05e9) / 8 * 15 / 16;
        const Evaluation tcp = evaluationOf("gpus 512 fabric tcp tp 8 pp 4");
        VERIFY_NEAR(inSeconds(tcp.step->schedule.phases[Phase::WeightGather].time), gathered / (30e9 / 8 * 0.98),
                    0.002);
        QVERIFY(tcp.step->duration() > step("gpus 512 fabric roce"));
        VERIFY_NEAR(step("gpus 512 fabric roce") / step("gpus 512"), 1.0, 0.02);
        QCOMPARE(inSeconds(evaluationOf("gpus 8 model llama-3-8b").figures().exposedNetwork), 0.0);
    }

    void refusesWhatCannotRun_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("cause");
        QTest::newRow("memory") << "gpus 8 model llama-3-405b"
                                << "does not fit the memory of 8 GPUs";
        QTest::newRow("fixed") << "tp 1 pp 1"
                               << "Leave the parallelism automatic";
        QTest::newRow("heads") << "tp 3"
                               << "64 attention heads";
        QTest::newRow("stages") << "pp 81"
                                << "80 layers";
        QTest::newRow("dense") << "ep 8"
                               << "no experts";
        QTest::newRow("experts") << "model mixtral-8x22b ep 3"
                                 << "8 experts";
        QTest::newRow("GPUs") << "gpus 16 tp 8 pp 4"
                              << "at least 32 GPUs";
    }

    void refusesWhatCannotRun()
    {
        QFETCH(QString, options);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(refusalOf([&] { evaluationOf(options); }), cause);
    }
};

REGISTER_SUITE(WorkloadTest)
#include "workload_test.moc"
