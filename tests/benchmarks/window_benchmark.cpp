#include "tests/support/designs.h"
#include "tests/ui/window_driver.h"

#include <QElapsedTimer>
#include <QEventLoop>

using namespace planner;
using namespace testing;

/// Not run by ctest: it measures, and judges nothing.
class WindowBenchmark : public QObject {
    Q_OBJECT

    static void apply(WindowDriver& user, const Design& design)
    {
        QEventLoop loop;
        connect(&user.window.workspace().simulation, &Simulation::outcomeChanged, &loop, &QEventLoop::quit);
        user.document().edit("Benchmark", design);
        loop.exec();
        user.window.repaint();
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

    /// A new seed each time, so that no result comes from a cache.
    void editToRepaint()
    {
        constexpr int kEdits = 20;
        QFETCH(QString, options);
        WindowDriver user;
        user.playback().setPlaying(false);
        QElapsedTimer clock;
        clock.start();
        for (int seed = 1; seed <= kEdits; ++seed)
            apply(user, designOf(options + " seed " + QString::number(seed)));
        QTest::setBenchmarkResult(static_cast<double>(clock.elapsed()) / kEdits, QTest::WalltimeMilliseconds);
    }

    void framesWhilePlaying_data() { addDesigns(); }

    void framesWhilePlaying()
    {
        constexpr int kSeconds = 3;
        QFETCH(QString, options);
        WindowDriver user;
        apply(user, designOf(options));
        int frames = 0;
        QEventLoop loop;
        connect(&user.playback(), &Playback::moved, &loop, [&] { ++frames; });
        QTimer::singleShot(kSeconds * 1000, &loop, &QEventLoop::quit);
        loop.exec();
        QTest::setBenchmarkResult(1.0 * frames / kSeconds, QTest::FramesPerSecond);
    }
};

REGISTER_SUITE(WindowBenchmark)
#include "window_benchmark.moc"
