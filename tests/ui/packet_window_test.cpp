#include "tests/support/designs.h"
#include "tests/ui/window_driver.h"
#include "ui/pages/plan/packets/packet_canvas.h"

#include <QSlider>
#include <QTableWidget>

using namespace planner;
using namespace testing;

namespace {

const CloseUp& finished(WindowDriver& user)
{
    const PacketController& packetController = user.window.workspace().packetController;
    WindowDriver::waitFor([&] { return packetController.state() != PacketController::State::Running; });
    if (!packetController.packetRecording())
        qFatal("refused: %s", qPrintable(packetController.refusal()));
    return packetController.packetRecording()->closeUp;
}

int shapesIn(const Scene& scene, const QColor& colour)
{
    // The legend is at the foot.
    const double foot = scene.labels.back().box.top();
    return static_cast<int>(std::ranges::count_if(scene.shapes, [&](const Shape& shape) {
        return shape.colour.rgb() == colour.rgb() && shape.axis.y1() < foot;
    }));
}

} // namespace

class PacketWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aStormSpreadsAndAPortTellsItsStory()
    {
        WindowDriver user;
        PacketController& packetController = user.window.workspace().packetController;
        user.press(Qt::Key_F9, {});
        user.choose("lookAt", "Pause storm");
        const CloseUp& storm = finished(user);
        QCOMPARE(storm.runs.size(), 2U);
        auto* canvas = user.find<PacketCanvas>("packetCanvas");
        auto* time = user.find<QSlider>("packetTime");
        QTest::keyClick(time, Qt::Key_Home);
        QTest::keyClick(time, Qt::Key_Right);
        QVERIFY(!packetController.isPlaying());
        QCOMPARE(shapesIn(canvas->scene(), Theme::light().heldBack), 0);
        for (int page = 0; page < 4; ++page)
            QTest::keyClick(time, Qt::Key_PageUp);
        QVERIFY(shapesIn(canvas->scene(), Theme::light().heldBack) > 20);
        const Scene scene = canvas->scene();
        QVERIFY(std::ranges::any_of(scene.labels,
                                    [](const Label& label) { return label.text.startsWith("Modelled from"); }));

        // From the first spine to the stuck NIC's leaf, whose queue grows only under PFC.
        const Topology& topology = *storm.runs[0].topology;
        const PortChoice port{0, topology.arcsBetween({4}, {3}).front().channel};
        QTest::mouseClick(canvas, Qt::LeftButton, {}, canvas->pointOf(port)->toPoint());
        QCOMPARE(user.find<QComboBox>("port")->currentText(), "Spine 1 → Leaf 4 · RoCEv2, tuned");
        const ChartSpec& queue = user.find<Chart>("portQueue")->spec();
        const auto peakOf = [&](int series) {
            return std::ranges::max(queue.series[series].points, {}, &QPointF::y).y();
        };
        QVERIFY(peakOf(0) > 3 * peakOf(1));

        user.press(Qt::Key_Space);
        QVERIFY(packetController.isPlaying() && user.playback().isPlaying());
        user.press(Qt::Key_Space);
        QVERIFY(!packetController.isPlaying() && user.playback().isPlaying());
    }

    void looksCloserAtAHotspotAndFollowsTheSettings()
    {
        WindowDriver user;
        user.document().startOver(
            projectWith({designOf("gpus 128 switch-ports 16 buffer-mb 160 rails off", workedExample())}));
        user.settle();
        user.press(Qt::Key_J);
        const QString place = user.text("cardTitle");
        user.click("cardLookCloser");
        QVERIFY(finished(user).runs[0].trace.result.counters.marks > 0);
        VERIFY_CONTAINS(user.find<QComboBox>("port")->currentText(), place);

        user.click("congestionSettings");
        user.choose("roce-preset", "PFC only");
        QCOMPARE(finished(user).runs[0].trace.result.counters.marks, 0);
        user.choose("besideFabric", "InfiniBand");
        QCOMPARE(finished(user).runs[1].name, "InfiniBand");
        QCOMPARE(user.find<QTableWidget>("packetTotals")->rowCount(), 2);
        QCOMPARE(user.find<Chart>("packetLatency")->spec().x.ticks.back().text, "p99.9");
    }

    void aLongRunShowsProgressAndCanBeCancelled()
    {
        WindowDriver user;
        const PacketController& packetController = user.window.workspace().packetController;
        user.press(Qt::Key_J, Qt::ControlModifier | Qt::ShiftModifier);
        WindowDriver::waitFor([&] { return packetController.progress() > 0; });
        user.click("cancelPackets");
        QCOMPARE(packetController.state(), PacketController::State::Cancelled);
        user.click("runPackets");
        QCOMPARE(packetController.state(), PacketController::State::Running);
        QVERIFY(finished(user).runs[0].trace.telemetry.ports.size() > 2048);
        VERIFY_CONTAINS(user.text("packetNote"), "Only the first");
    }
};

REGISTER_SUITE(PacketWindowTest)
#include "packet_window_test.moc"
