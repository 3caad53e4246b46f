#include "simulation/reliability/conditions.h"
#include "study/evidence/failure_record.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <numeric>

using namespace planner;
using namespace testing;

class ReliabilityTest : public QObject {
    Q_OBJECT

    /// In minutes. Failures cost only a restart and the work since the last checkpoint.
    static RunConditions plain(double between, double interval, double stall, double restart)
    {
        return {.hazards = {{Cause::Software, 1, 365 * 1440 / between}},
                .interval = minutes(interval),
                .stall = minutes(stall),
                .restart = minutes(restart),
                .work = days(10)};
    }

private slots:
    void agreesWithDalysClosedForm_data()
    {
        QTest::addColumn<double>("between");
        QTest::addColumn<double>("interval");
        QTest::addColumn<double>("stall");
        QTest::addColumn<double>("restart");
        QTest::newRow("a large cluster") << 180.0 << 20.0 << 1.0 << 10.0;
        QTest::newRow("rare checkpoints") << 180.0 << 300.0 << 2.0 << 5.0;
        QTest::newRow("slow storage") << 1440.0 << 120.0 << 30.0 << 60.0;
        QTest::newRow("failures during restarts") << 30.0 << 5.0 << 1.0 << 30.0;
    }

    /// Daly (2006): an interval takes M exp(R/M) (exp((interval + stall)/M) - 1) on average.
    void agreesWithDalysClosedForm()
    {
        QFETCH(double, between);
        QFETCH(double, interval);
        QFETCH(double, stall);
        QFETCH(double, restart);
        const Reliability reliability = simulateLongRun(plain(between, interval, stall, restart), Seed{1});
        const double expected =
            interval / (between * std::exp(restart / between) * std::expm1((interval + stall) / between));
        VERIFY_NEAR(1 - reliability.goodput, 1 - expected, 0.025);
        VERIFY_NEAR(reliability.interruptionsPerDay(), 1440 / between, 0.025);
        VERIFY_NEAR(std::accumulate(reliability.losses.begin(), reliability.losses.end(), reliability.goodput), 1.0,
                    1e-9);
        VERIFY_NEAR(inDays(reliability.runTimes[reliability.runTimes.size() / 2]), 10 / expected, 0.04);
        QVERIFY(reliability.runTimes[reliability.runTimes.size() / 10] <
                reliability.runTimes[reliability.runTimes.size() * 9 / 10]);
    }

    void youngsIntervalIsTheBest()
    {
        const RunConditions conditions = plain(200, 60, 1, 10);
        VERIFY_NEAR(bestInterval(conditions, seconds(5)) / minutes(1), 20.0, 1e-9);
        const auto points = goodputByInterval(conditions, seconds(5), Seed{1});
        VERIFY_NEAR(std::ranges::max(points, {}, &std::pair<Duration, double>::second).first / minutes(1), 20.0,
                    1e-9);
    }

    /// By Little's law, one failure a day that takes a day to mend keeps one server out on average.
    void serversAreOutUntilMendedOrSwapped()
    {
        RunConditions conditions = plain(1440, 1e-3, 0, 0);
        conditions.hazards = {{Cause::Gpu, 1, 365, days(1), {}, 8}};
        conditions.gpus = 800;
        const auto out = [&] { return simulateLongRun(conditions, Seed{1}).lossTo(Loss::ServersOut); };
        VERIFY_NEAR(out(), 0.01, 0.03);
        // Half of the job is out whenever any server is.
        conditions.speedOfGrain = {{400, 1}};
        VERIFY_NEAR(out(), 0.5 * (1 - std::exp(-1)), 0.03);
        conditions.speedOfGrain[8] = 0.9;
        VERIFY_NEAR(out(), 0.1 * (1 - std::exp(-1)) + 0.9 * 0.01, 0.03);
        conditions.speedOfGrain = {{8, 1}};
        conditions.spareServers = 20;
        conditions.swap = hours(2.4);
        VERIFY_NEAR(out(), 0.001, 0.03);
    }

    void theSlowestLinkSetsThePace()
    {
        RunConditions conditions = plain(1, 60, 0, 0);
        conditions.hazards = {{Cause::SlowLink, 2, 365, days(1), {0.25}}};
        const Reliability reliability = simulateLongRun(conditions, Seed{1});
        VERIFY_NEAR(1 - reliability.goodput, 0.2 * (1 - std::exp(-2)), 0.02);
        VERIFY_NEAR(reliability.networkShareOfLoss(), 1.0, 1e-6);
        QCOMPARE(reliability.interruptionsPerDay(), 0.0);
    }

    void reproducesLlama3sRecord()
    {
        Evaluator evaluator;
        const FailureRecord record = checkFailureRecord(Catalog::builtIn(), evaluator);
        VERIFY_NEAR(record.lines.back().predicted, 419.0, 0.05);
        VERIFY_NEAR(record.networkShare, 0.1, 0.25);
    }

    void theDesignMovesItsGoodput()
    {
        const Evaluation usual = evaluationOf("gpus 2048 fabric roce");
        const auto lossTo = [](Loss loss, const QString& options) {
            return evaluationOf("gpus 2048 fabric roce " + options).reliability->lossTo(loss);
        };
        QVERIFY(lossTo(Loss::SlowFabric, "team lossless-ethernet") < usual.reliability->lossTo(Loss::SlowFabric));
        QVERIFY(lossTo(Loss::ServersOut, "repair-hours 240 spare-servers 16") <
                lossTo(Loss::ServersOut, "repair-hours 240") / 2);
        QVERIFY(lossTo(Loss::Checkpoints, "checkpointing blocking storage-gbytes-per-s 10") >
                2 * usual.reliability->lossTo(Loss::Checkpoints));
        QCOMPARE(inDollars(evaluationOf("gpus 2048 fabric roce spare-servers 4").figures[figure::kPrice] -
                           usual.figures[figure::kPrice]),
                 4 * 317'000.0);
        QVERIFY(evaluationOf("gpus 2048 fabric roce planes 2").reliability->networkShareOfInterruptions() <
                usual.reliability->networkShareOfInterruptions() / 2);
        QVERIFY(evaluationOf("gpus 2048 fabric roce").figures == usual.figures);
        VERIFY_CONTAINS(refusalOf([] { evaluationOf("gpus 16384 restart-minutes 1440 checkpoint-minutes 1440"); }),
                        "makes no progress");
    }
};

REGISTER_SUITE(ReliabilityTest)
#include "reliability_test.moc"
