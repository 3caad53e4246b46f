#include "design/fields.h"
#include "study/collective_test.h"
#include "study/figure_table.h"
#include "study/fixes.h"
#include "study/sweep.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

using namespace planner;
using namespace testing;

class StudyTest : public QObject {
    Q_OBJECT

private slots:
    void theTimelineAddsUpToTheStep()
    {
        Random random(Seed{8});
        for (int round = 0; round < 25; ++round) {
            const QString options = randomFabric(random) +
                                    (round % 2 == 0 ? " model llama-3-8b" : " gpus 512 model mixtral-8x22b") +
                                    (round % 3 == 0 ? " placement scattered in-network-reduction on" : "");
            const Recording recording = record(evaluationOf(options));
            const JobStep& step = *recording.evaluation.step;
            const StepBreakdown& parts = step.schedule.breakdown;
            VERIFY_NEAR(recording.segments.back().end() / step.duration(), 1.0, 1e-9);
            VERIFY_NEAR(recording.mfuUntil(step.duration()), step.mfu, 1e-9);
            VERIFY_NEAR(recording.waitedUntil(step.duration()) / (parts.fabric + parts.bubble + parts.slowest), 1.0,
                        1e-9);
            for (const Hotspot& hotspot : worstHotspots(recording, 5)) {
                const Frame* frame = recording.frameAt(recording.momentOf(hotspot.phase, hotspot.jam.worstFrame));
                QVERIFY2(frame->lanes[hotspot.lane.index].contention > kCalmContention, qPrintable(options));
                QVERIFY2(hotspot.cost >= Duration() && hotspot.cost <= parts.fabric, qPrintable(options));
            }
        }
    }

    void theWorkedExampleHasCollisionsThatItsCuresEase()
    {
        Evaluator evaluator;
        const Recording recording = record(evaluator.evaluate(workedExample()));
        const Hotspot worst = worstHotspots(recording, 1).at(0);
        QCOMPARE(worst.cause, HotspotCause::HashCollision);
        // One of each flow's two channels is on the link, and would fill half of it.
        VERIFY_NEAR(worst.jam.contention, worst.jam.legCount / 2.0, 1e-4);
        const std::vector<Fix> fixes = fixesFor(worst.cause, workedExample());
        QCOMPARE(fixes.size(), 2U);
        for (const Fix& fix : fixes)
            QVERIFY(evaluator.evaluate(fix.plan).step->mfu > recording.evaluation.step->mfu);
    }

    void tellsThinUplinksFromBadLuck()
    {
        const auto causeIn = [](const QString& options) {
            return worstHotspots(record(evaluationOf("placement scattered " + options)), 1).at(0).cause;
        };
        QCOMPARE(causeIn("oversubscription 3"), HotspotCause::ThinUplinks);
        QCOMPARE(causeIn("oversubscription 7 balancing ecmp"), HotspotCause::ThinUplinks);
        QCOMPARE(causeIn("balancing pinned"), HotspotCause::PinnedCollision);
        QVERIFY(worstHotspots(record(evaluationOf("placement scattered")), 1).empty());
    }

    void aNewPriceSimulatesNothing()
    {
        Evaluator evaluator;
        Fact price = *Catalog::builtIn()->find("QM9700", "price");
        price.value = QString::number(price.value.toInt() + 1000);
        const Evaluation before = evaluator.evaluate(designOf(""));
        const Evaluation after = evaluator.evaluate(pricedBy(designOf(""), Catalog::builtIn()->with({price})));
        QVERIFY(before.step == after.step && before.cluster.topology == after.cluster.topology);
        // The storage network has them too.
        QCOMPARE(inDollars(after.figures[figure::kPrice] - before.figures[figure::kPrice]), (48 + 17) * 1000.0);
    }

    void everyFieldThatIsSimulatedIsInTheCachesKey()
    {
        // An evaluator that has seen the base design must answer each variant as a fresh one does.
        const Plan base = designOf(
            "gpus 64 model llama-3-8b fabric roce switch-ports 16 storage-network shared storage-busy-percent 30");
        Evaluator warm;
        warm.evaluate(base);
        const auto outcomeOn = [](Evaluator& evaluator, const Plan& plan) {
            Figures figures;
            const QString refusal = refusalOf([&] { figures = evaluator.evaluate(plan).figures; });
            return std::pair(figures, refusal);
        };
        int tried = 0;
        for (const Field& field : designFields()) {
            for (const Choice& choice : field.choices(*base.catalog)) {
                Plan variant = base;
                if (!refusalOf([&] { field.write(variant, choice.value); }).isEmpty() || variant == base)
                    continue;
                Evaluator fresh;
                QVERIFY2(outcomeOn(warm, variant) == outcomeOn(fresh, variant), qPrintable(field.key));
                ++tried;
                break;
            }
        }
        QVERIFY(tried > 60);
    }

    void theTableOfFiguresHasEachKeyOnce()
    {
        std::set<std::string_view> keys;
        for (const FigureSpec& spec : figureTable()) {
            QVERIFY2(keys.insert(spec.id.key).second, qPrintable(spec.label));
            QCOMPARE(spec.label.isEmpty(), spec.help.isEmpty());
        }
    }

    void theSweepSaysWhyASpeedIsUnavailable()
    {
        Evaluator evaluator;
        const std::vector<SweepPoint> points = sweepFabrics(designOf("gpus 256"), evaluator);
        QCOMPARE(points.size(), 25U);
        for (const SweepPoint& point : points) {
            QCOMPARE(point.figures.has_value(), point.rate <= gbps(400));
            QCOMPARE(point.reason.contains("supports at most 400 Gb/s"), point.rate > gbps(400));
        }
        QVERIFY(
            !whySpeedIsUnavailable(designOf("server vera-rubin-nvl72 planes 2").hardware(), *Catalog::builtIn()));
    }
};

REGISTER_SUITE(StudyTest)
#include "study_test.moc"
