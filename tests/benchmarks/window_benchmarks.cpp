#include "tests/benchmarks/window_benchmarks.h"

#include "tests/benchmarks/cases.h"
#include "ui/widgets/canvas/traffic_canvas.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QWheelEvent>

#include <cstdio>

namespace planner {
namespace {

void wait(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

/// The real window, with a count of its canvas's frames and its thread's longest absence.
class Theatre : public QObject {
public:
    Theatre()
    {
        window.resize(1366, 768);
        window.show();
        qApp->installEventFilter(this);
        connect(&m_pulse, &QTimer::timeout, this,
                [this] { m_longestMs = std::max(m_longestMs, m_sincePulse.restart()); });
        m_pulse.setTimerType(Qt::PreciseTimer);
        waitForFrame();
    }

    MainWindow window;

    Workspace& workspace() { return window.workspace(); }
    QWidget* canvas() { return window.findChild<QWidget*>(m_canvasName); }

    void showDrawMode()
    {
        window.findChildren<QAction*>("mode").at(static_cast<int>(Actions::Mode::Draw))->trigger();
        m_canvasName = "drawingCanvas";
        while (!workspace().editor.canEdit() || workspace().inventory.isBusy())
            wait(50);
    }

    /// Until the end of the first whole frame with the newest results.
    void waitForFrame()
    {
        QEventLoop loop;
        connect(&workspace().simulation, &Simulation::stateChanged, &loop, [&] {
            if (!workspace().simulation.isBusy())
                loop.quit();
        });
        if (workspace().simulation.isBusy())
            loop.exec();
        QCoreApplication::sendPostedEvents(&window, QEvent::UpdateRequest);
    }

    /// Returns the seconds until the first figures were drawn.
    double edit(const Plan& plan)
    {
        QElapsedTimer clock;
        clock.start();
        QEventLoop loop;
        connect(&workspace().simulation, &Simulation::firstLookArrived, &loop, &QEventLoop::quit);
        workspace().document.edit("Benchmark", plan);
        loop.exec();
        QCoreApplication::sendPostedEvents(&window, QEvent::UpdateRequest);
        const double first = static_cast<double>(clock.nsecsElapsed()) / 1e9;
        waitForFrame();
        return first;
    }

    void startWatching()
    {
        m_frames = 0;
        m_longestMs = 0;
        m_watched.start();
        m_sincePulse.start();
        m_pulse.start(2);
    }

    void report(benchmark::State& state)
    {
        m_pulse.stop();
        state.counters["fps"] = m_frames * 1000.0 / static_cast<double>(m_watched.elapsed());
        state.counters["stall_ms"] = static_cast<double>(m_longestMs);
    }

protected:
    bool eventFilter(QObject* target, QEvent* event) override
    {
        if (event->type() == QEvent::Paint && target->parent() && target->parent()->objectName() == m_canvasName)
            ++m_frames;
        return false;
    }

private:
    QString m_canvasName = "canvas";
    QTimer m_pulse;
    QElapsedTimer m_sincePulse;
    QElapsedTimer m_watched;
    qint64 m_longestMs = 0;
    int m_frames = 0;
};

/// During playback. A new seed each time, so that no result comes from a cache.
void edit(benchmark::State& state, const char* options)
{
    Theatre theatre;
    Plan plan = designAt(state, options);
    wait(500);
    theatre.startWatching();
    for (std::uint64_t seed = 1; state.KeepRunning(); ++seed) {
        plan.design.seed = Seed{seed};
        QElapsedTimer clock;
        clock.start();
        state.SetIterationTime(theatre.edit(plan));
        state.counters["complete_ms"] +=
            static_cast<double>(clock.elapsed()) / static_cast<double>(state.max_iterations);
        // A user's pause, in which the cures are evaluated.
        wait(600);
    }
    theatre.report(state);
    state.counters.erase("fps");
}

enum class Gesture { None, PanAndZoom };

void watch(benchmark::State& state, Gesture gesture, Origin origin)
{
    Theatre theatre;
    theatre.edit(designAt(state, kHashed));
    if (origin == Origin::Drawn)
        theatre.showDrawMode();
    wait(500);
    QWidget* canvas = theatre.canvas();
    QTimer hand;
    QObject::connect(&hand, &QTimer::timeout, [canvas, turn = 0]() mutable {
        // In, along and out again, half a second each.
        const int part = turn++ / 30 % 3;
        const QPointF at = canvas->rect().center();
        QWheelEvent wheel(at, canvas->mapToGlobal(at), {}, {0, part == 0 ? 120 : -120}, {},
                          part == 1 ? Qt::ShiftModifier : Qt::ControlModifier, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(canvas, &wheel);
    });
    if (gesture == Gesture::PanAndZoom)
        hand.start(16);
    theatre.startWatching();
    while (state.KeepRunning())
        wait(5000);
    theatre.report(state);
}

/// Paused. Its processor time is the figure.
void idleForTwoSeconds(benchmark::State& state)
{
    Theatre theatre;
    theatre.workspace().playback.setPlaying(false);
    wait(3000);
    while (state.KeepRunning())
        wait(2000);
}

void start(benchmark::State& state)
{
    while (state.KeepRunning()) {
        QProcess process;
        QElapsedTimer clock;
        clock.start();
        process.start(QCoreApplication::applicationFilePath(), {kStartOnly});
        process.waitForReadyRead();
        state.SetIterationTime(static_cast<double>(clock.nsecsElapsed()) / 1e9);
        process.waitForFinished();
    }
}

void onceAtEverySize(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Arg(2048)->Arg(16'384)->Arg(131'072)->Iterations(1);
}

void tenEdits(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Arg(2048)->Iterations(10)->UseManualTime();
}

BENCHMARK_CAPTURE(edit, packed, "")->Apply(tenEdits);
BENCHMARK_CAPTURE(edit, hashed, kHashed)->Apply(tenEdits);
BENCHMARK_CAPTURE(edit, queuePairs, kQueuePairs)->Apply(tenEdits);
BENCHMARK_CAPTURE(edit, experts, kExperts)->Apply(tenEdits);
BENCHMARK_CAPTURE(edit, serving, "purpose serving model deepseek-v3 precision fp8 fabric roce")->Apply(tenEdits);
BENCHMARK_CAPTURE(edit, mix, "mix gpu-cloud")->Apply(tenEdits);
BENCHMARK_CAPTURE(edit, large, kHashed)->Arg(131'072)->Iterations(1)->UseManualTime();
BENCHMARK_CAPTURE(watch, playback, Gesture::None, Origin::Generated)->Apply(onceAtEverySize);
BENCHMARK_CAPTURE(watch, panAndZoom, Gesture::PanAndZoom, Origin::Generated)->Apply(onceAtEverySize);
BENCHMARK_CAPTURE(watch, editor, Gesture::PanAndZoom, Origin::Drawn)->Apply(onceAtEverySize);
BENCHMARK(idleForTwoSeconds)->Iterations(1)->MeasureProcessCPUTime();
BENCHMARK(start)->Iterations(5)->UseManualTime();

} // namespace

void startWindow()
{
    const Theatre theatre;
    std::puts("playing");
    std::fflush(stdout);
}

} // namespace planner
