#include "tests/support/designs.h"
#include "tests/ui/window_driver.h"

#include <QElapsedTimer>
#include <QEventLoop>

using namespace planner;
using namespace testing;

/// Not run by ctest: it measures, and judges nothing.
class WindowBenchmark : public QObject {
    Q_OBJECT

    /// Milliseconds from the edit to the end of the first whole frame with its results.
    static qint64 apply(WindowDriver& user, const Design& design)
    {
        const Simulation& simulation = user.window.workspace().simulation;
        QEventLoop loop;
        QElapsedTimer clock;
        qint64 elapsed = 0;
        connect(&simulation, &Simulation::stateChanged, &loop, [&] {
            if (simulation.isBusy())
                return;
            user.window.update();
            QCoreApplication::sendPostedEvents(&user.window, QEvent::UpdateRequest);
            elapsed = clock.elapsed();
            loop.quit();
        });
        clock.start();
        user.document().edit("Benchmark", design);
        loop.exec();
        return elapsed;
    }

    static void wait(int milliseconds)
    {
        QEventLoop loop;
        QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
        loop.exec();
    }

    static void addDesigns()
    {
        QTest::addColumn<QString>("options");
        for (const char* options : {"gpus 2048", "gpus 2048 fabric roce placement scattered balancing ecmp",
                                    "gpus 2048 fabric roce placement scattered",
                                    "gpus 2048 fabric roce placement scattered model deepseek-v3"})
            QTest::newRow(options) << options;
    }

private slots:
    void editToRepaint_data() { addDesigns(); }

    /// During playback. A new seed each time, so that no result comes from a cache.
    void editToRepaint()
    {
        constexpr int kEdits = 10;
        QFETCH(QString, options);
        WindowDriver user;
        qint64 totalMs = 0;
        for (int seed = 1; seed <= kEdits; ++seed) {
            totalMs += apply(user, designOf(options + " seed " + QString::number(seed)));
            // A user's pause, in which the cures are evaluated.
            wait(400);
        }
        QTest::setBenchmarkResult(static_cast<double>(totalMs) / kEdits, QTest::WalltimeMilliseconds);
    }

    void framesWhilePlaying_data() { addDesigns(); }

    void framesWhilePlaying()
    {
        constexpr int kSeconds = 3;
        QFETCH(QString, options);
        WindowDriver user;
        apply(user, designOf(options));
        int frames = 0;
        const QObject counter;
        connect(&user.playback(), &Playback::moved, &counter, [&] { ++frames; });
        wait(kSeconds * 1000);
        QTest::setBenchmarkResult(1.0 * frames / kSeconds, QTest::FramesPerSecond);
    }
};

REGISTER_SUITE(WindowBenchmark)
#include "window_benchmark.moc"
