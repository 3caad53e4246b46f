#include "design/examples.h"
#include "report/decision/guide.h"
#include "study/decision/estate.h"
#include "study/evidence/serving_runs.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

using namespace planner;
using namespace testing;

class ServingTest : public QObject {
    Q_OBJECT

    static Figures figuresOf(const QString& options) { return evaluationOf("purpose serving " + options).figures; }
    static LoadPoint servingOf(const QString& options)
    {
        return evaluationOf("purpose serving " + options).serving()->offered;
    }

private slots:
    void aFirstLookFindsNearlyTheCapacityAndNeverMore()
    {
        for (const char* options :
             {"model llama-3-70b gpus 128", "model deepseek-v3 precision fp8 gpus 256 fabric roce gbps 100"}) {
            const Plan plan = designOf(QStringLiteral("purpose serving ") + options);
            const double first = Evaluator().evaluate(plan, {}, Depth::FirstLook).figures[figure::kCapacity];
            const double full = Evaluator().evaluate(plan).figures[figure::kCapacity];
            QVERIFY(first <= full * 1.01 && first > full * 0.9);
        }
    }

    void theCacheFollowsFromTheModelsShape()
    {
        const GpuSpec gpu = Catalog::builtIn()->server("dgx-h100").gpu;
        // 80 layers of 8 heads of 128, keys and values, 2 bytes each.
        const Served dense{modelPreset("llama-3-70b").shape, gpu};
        QCOMPARE(inBytes(memoryOf(dense, {}).cachePerToken), 80.0 * 8 * 128 * 2 * 2);
        QCOMPARE(inBytes(memoryOf(dense, {4, 2}).cachePerToken), 40.0 * 2 * 128 * 2 * 2);
        VERIFY_NEAR(inBytes(memoryOf(dense, {4}).weights), 70.55e9 * 2 / 4, 0.01);
        QCOMPARE(mostRequestsOf(dense, {}), 0);
        // 61 layers of one latent vector, which no tensor split divides.
        QCOMPARE(inBytes(memoryOf({modelPreset("deepseek-v3").shape, gpu}, {8}).cachePerToken),
                 61.0 * (512 + 64) * 2);
    }

    void aLoneRequestWaitsForTheWeightsAndThePrompt()
    {
        const LoadPoint idle = servingOf("gpus 8 model llama-3-8b tp 1 requests-per-s 0.01 prompt-tokens 4000");
        // 15 GB at 3.35 TB/s, and 2 × 7 billion × 4,000 FLOPs at 989 TFLOP/s.
        QVERIFY(inMilliseconds(idle.perToken.p50) > 4.5 && inMilliseconds(idle.perToken.p50) < 9);
        QVERIFY(inMilliseconds(idle.firstToken.p50) > 56 && inMilliseconds(idle.firstToken.p50) < 170);
        VERIFY_NEAR(figuresOf("gpus 8 model llama-3-8b requests-per-s 0.01")[figure::kThroughputAtLoad], 0.01 * 200,
                    1e-9);
    }

    /// Prompts of one whole step with no answer to write make an M/D/1 queue, whose chance of no wait is 1 - load.
    void promptsQueueAsTheorySays()
    {
        const Evaluation evaluation =
            evaluationOf("purpose serving gpus 8 model llama-3-8b tp 1 output-tokens 1 prompt-tokens 8192");
        const ForwardPass& pass = evaluation.serving()->pools->pass();
        const double service = inSeconds(pass.timeOf({0, 0, 8192}));
        VERIFY_NEAR(evaluation.serving()->pools->saturation(), 8 / service, 1e-3);
        VERIFY_NEAR(inSeconds(runBatcher(pass, CopyRole::Both, {0.4 / service}, Seed{1}).firstToken.p50), service,
                    1e-6);
        // Up to one service time, the chance to wait no longer than t is (1 - load) exp(rate × t).
        VERIFY_NEAR(inSeconds(runBatcher(pass, CopyRole::Both, {0.6 / service}, Seed{1}).firstToken.p50),
                    service * (1 + std::log(0.5 / 0.4) / 0.6), 0.12);
    }

    void theBatchObeysLittlesLaw()
    {
        const Evaluation evaluation =
            evaluationOf("purpose serving gpus 8 model llama-3-8b tp 1 requests-per-s 100");
        const LoadPoint& load = evaluation.serving()->offered;
        VERIFY_NEAR(load.meanBatch.decoding, 100.0 / 8 * 199 * inSeconds(load.perToken.p50), 0.1);
    }

    void theTargetHoldsUpToTheCapacity()
    {
        const QString options = "gpus 16 tp 4 pp 1 prefill together per-token-ms 30 requests-per-s ";
        const double capacity = figuresOf(options + "1")[figure::kCapacity];
        const Figures within = figuresOf(options + QString::number(capacity * 0.95));
        const Figures beyond = figuresOf(options + QString::number(capacity * 1.2));
        QVERIFY(within[figure::kPerToken] <= milliseconds(30) && beyond[figure::kPerToken] > milliseconds(30));
        QVERIFY(beyond[figure::kTokenCostAtLoad] < within[figure::kTokenCostAtLoad]);
        QCOMPARE(figuresOf("gpus 16 per-token-ms 1")[figure::kCapacity], 0.0);
        QVERIFY(figuresOf(options + "5000")[figure::kThroughputAtLoad] < 5000.0 * 200 / 10);
    }

    void onlyAModelThatSpansServersNeedsAFabric()
    {
        const auto capacity = [](const QString& options) {
            return figuresOf("gpus 64 precision fp8 " + options)[figure::kCapacity];
        };
        QCOMPARE(capacity("fabric none"),
                 evaluationOf("purpose serving gpus 64 precision fp8").serving()->capacityWithoutFabric);
        QVERIFY(capacity("model deepseek-v3 pp 1 fabric tcp gbps 100") <
                0.7 * capacity("model deepseek-v3 pp 1 fabric infiniband"));
        VERIFY_CONTAINS(refusalOf([&] { capacity("model deepseek-v3 fabric none"); }),
                        "GPUs that reach each other");
        VERIFY_CONTAINS(refusalOf([] { servingOf("gpus 8 model llama-3-405b"); }), "fits no layout");
    }

    void theCacheCrossesTheFabricWhenPrefillIsApart()
    {
        const QString options =
            "gpus 16 tp 8 prefill apart prompt-tokens 8000 requests-per-s 0.01 fabric roce gbps ";
        const Duration added =
            servingOf(options + "100").firstToken.p50 - servingOf(options + "400").firstToken.p50;
        // Each GPU sends its eighth of 8,000 tokens of 320 KiB.
        VERIFY_NEAR(inSeconds(added), 8000 * 327'680.0 / 8 * 8 * (1 / 100e9 - 1 / 400e9), 0.2);
    }

    void whatAThinFabricRulesOutIsLostToTheNetwork()
    {
        const QString design =
            "purpose serving gpus 448 server hgx-b200 model llama-3-70b per-token-ms 100 first-token-ms 5000  ";
        const Evaluation thin = evaluationOf(design + "gbps 200 oversubscription 7");
        const double lost = 1 - thin.serving()->capacity / evaluationOf(design).serving()->capacity;
        QVERIFY(lost > 0.1);
        VERIFY_NEAR(1 - thin.step->onPerfectFabric / thin.step->duration(), lost, 0.2);
    }

    void staysNearThePublishedRuns()
    {
        for (const auto& [measure, most] : {std::pair(ServingMeasure::Throughput, 0.15),
                                            {ServingMeasure::PerToken, 0.25},
                                            {ServingMeasure::FirstToken, 0.3}}) {
            const ErrorSummary errors = summarize(servingErrors(measure));
            QVERIFY(errors.count >= 15 && errors.median < most);
        }
    }

    void theGuideBuysNoMoreThanTheLoadNeeds()
    {
        Evaluator evaluator;
        const Plan basis = designOf("purpose serving precision fp8 requests-per-s 150");
        const std::vector<Suggestion> all = advise({basis, {}}, evaluator).suggestions;
        const auto plain =
            std::ranges::find_if(all, [](const Suggestion& one) { return one.title.endsWith("No fabric"); });
        QVERIFY(plain != all.end() && all.front().figures[figure::kPrice] <= plain->figures[figure::kPrice]);
        Plan plan = plain->plan;
        QVERIFY(evaluator.evaluate(plan).serving()->capacity >= 150);
        plan.group().gpus -= 8;
        QVERIFY(evaluator.evaluate(plan).serving()->capacity < 150);
    }

    void anEstateAddsUp()
    {
        Project project = std::ranges::find(examples(), "mixed-estate", &Example::key)->project;
        project.add(newPlan());
        Evaluator evaluator;
        const Figures training = evaluator.evaluate(planAt(project, 0)).figures;
        const Figures serving = evaluator.evaluate(planAt(project, 1)).figures;
        const ClusterTotals total = addUp(project, evaluator).total;
        QCOMPARE(total.gpus, 2048 + 128);
        QCOMPARE(inDollars(total.price), inDollars(training[figure::kPrice] + serving[figure::kPrice]));
        QCOMPARE(total.tokensServedPerSecond, serving[figure::kThroughput] * serving[figure::kGoodput]);
        project.designs[1].hardware.group().gpus = 8;
        VERIFY_CONTAINS(refusalOf([&] { addUp(project, evaluator); }), "“Inference, RoCE” cannot be added");
    }
};

REGISTER_SUITE(ServingTest)
#include "serving_test.moc"
