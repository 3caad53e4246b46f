#include "base/format.h"
#include "report/results/hotspot_text.h"
#include "tests/support/designs.h"
#include "tests/ui/window_driver.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/canvas/traffic_canvas.h"
#include "ui/widgets/charts/chart.h"

#include <QListWidget>
#include <QMenu>
#include <QSet>
#include <QTabWidget>
#include <QTableWidget>
#include <QTemporaryDir>

using namespace planner;
using namespace testing;

class WindowTest : public QObject {
    Q_OBJECT

    static int pixelsOf(const QImage& image, const QColor& colour)
    {
        int count = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                count += image.pixel(x, y) == colour.rgb() ? 1 : 0;
        }
        return count;
    }

    static std::vector<const Chart*> visibleCharts(const QWidget& window)
    {
        std::vector<const Chart*> charts;
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            if (const auto* chart = dynamic_cast<const Chart*>(widget); chart && chart->isVisible())
                charts.push_back(chart);
        }
        return charts;
    }

private slots:
    void changeSimulatePlaySaveReopenAndExport()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("plan.fabric");
        Figures changed;
        {
            WindowDriver user(onDgxH100());
            const Figures example = user.figures();
            user.press(Qt::Key_D);
            user.withDialogs([&] { user.press(Qt::Key_F2, {}); }, {WindowDriver::entering("<b>Nightjar & co")});
            user.choose("fabric", "InfiniBand");
            user.type("gpus", "2,048");
            changed = user.figures();
            QCOMPARE(user.outcome().evaluation().topology().switchCount(), 96);
            QVERIFY(changed[figure::kStep] < example[figure::kStep]);
            QCOMPARE(user.text("mfuValue"), QString::number(changed[figure::kMfu] * 100, 'f', 1) + '%');
            VERIFY_CONTAINS(user.text("total_cost_usdChange"), "▲");

            user.click("playButton");
            QVERIFY(!user.playback().isPlaying());
            const double paused = user.playback().position();
            user.click("playButton");
            WindowDriver::waitFor([&] { return user.playback().position() != paused; });

            QVERIFY(user.window.isWindowModified());
            user.withDialogs([&] { user.press(Qt::Key_S); }, {WindowDriver::entering(folder.filePath("plan"))});
            QVERIFY(!user.window.isWindowModified());
            QVERIFY(loadProject(path).results.at(user.document().project().findNamed("<b>Nightjar & co")->id) ==
                    changed);
        }
        WindowDriver user;
        VERIFY_CONTAINS(user.window.findChild<QMenu*>("recentFiles")->actions().first()->text(), "plan.fabric");
        user.withDialogs([&] { user.press(Qt::Key_O); }, {WindowDriver::entering(path)});
        user.choose("designs", "<b>Nightjar & co");
        QVERIFY(user.figures() == changed);

        user.press(Qt::Key_2);
        const auto* table = user.find<QTableWidget>("comparison");
        QCOMPARE(table->columnCount(), 2);
        QCOMPARE(table->horizontalHeaderItem(1)->text(), "<b>Nightjar & co");
        QCOMPARE(table->findItems(user.text("mfuValue"), Qt::MatchStartsWith).value(0)->column(), 1);
        user.press(Qt::Key_3);
        QCOMPARE(user.find<QTableWidget>("bill")->item(3, 2)->text(), "64");

        user.press(Qt::Key_4);
        user.clickRow("sections", "Storage and management networks");
        user.choose("storage-network", "On the compute fabric");
        const QString pdf = folder.filePath("brief.pdf");
        user.withDialogs([&] { user.click("exportBriefButton"); }, {WindowDriver::entering(pdf)});
        WindowDriver::waitFor([&] { return QFile::exists(pdf); });
        const QString text = outputOf("pdftotext", {"-layout", pdf, "-"}).simplified();
        VERIFY_CONTAINS(text, "64 leaves, 32 spines");
        VERIFY_CONTAINS(text, "storage shares the compute fabric");
        QVERIFY(!text.contains("Nightjar"));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden),
                 (QStringList{"brief.pdf", "plan.fabric"}));
    }

    void opensPlayingAndTheCureGainsWhatItPromised()
    {
        WindowDriver user;
        QVERIFY(user.playback().isPlaying());
        const Figures before = user.figures();
        WindowDriver::waitFor([&] { return !user.text("cureGain0").isEmpty(); });
        const QString promised = user.text("cureGain0");
        user.click("cure0");
        QCOMPARE(user.find<QComboBox>("balancing")->currentText(), "Enhanced ECMP");
        QVERIFY(user.figures()[figure::kMfu] > before[figure::kMfu]);
        const double gain = user.figures()[figure::kThroughput] / before[figure::kThroughput] - 1;
        QCOMPARE(formatPercent(gain) + " faster, at no cost", promised);
        QVERIFY(user.playback().isPlaying());
        user.press(Qt::Key_Z);
        QVERIFY(user.figures() == before);
        QVERIFY(!user.window.isWindowModified());
    }

    void paintsHotLinksAndMovesPackets()
    {
        WindowDriver user;
        auto* canvas = user.find<TrafficCanvas>("canvas");
        QCOMPARE(canvas->findChild<QWidget*>()->inherits("QOpenGLWidget"),
                 qEnvironmentVariableIsSet("FABRIC_PLANNER_OPENGL"));
        user.click("worstMomentButton");
        const QImage hot = canvas->grab().toImage();
        const QColor worst = currentTheme().heatColour(user.outcome().hotspots.front().jam.contention);
        QVERIFY(pixelsOf(hot, worst) > 100);
        QCOMPARE(canvas->grab().toImage(), hot);

        const Duration clock = user.playback().motionClock();
        const double position = user.playback().position();
        QTest::keyClick(canvas, Qt::Key_Space);
        WindowDriver::waitFor([&] { return user.playback().motionClock() > clock; });
        QTest::keyClick(canvas, Qt::Key_Space);
        user.playback().seek(position);
        QVERIFY(canvas->grab().toImage() != hot);

        user.choose("balancing", "Adaptive routing");
        QCOMPARE(pixelsOf(canvas->grab().toImage(), worst), 0);
    }

    void clickingAHotLinkNamesItsFlows()
    {
        WindowDriver user;
        auto* canvas = user.find<TrafficCanvas>("canvas");
        user.click("worstMomentButton");
        QTest::keyClick(canvas, Qt::Key_Escape);
        QVERIFY(!user.find<QWidget>("hotspotCard")->isVisible());
        user.settle();

        const Hotspot& worst = user.outcome().hotspots.front();
        const LinkId link = linkOf((*user.outcome().recording.lanes)[worst.lane].channel);
        for (const MapBundle& bundle : canvas->viewport()->level().bundles) {
            if (std::ranges::count(bundle.links, link) > 0)
                QTest::mouseClick(canvas, Qt::LeftButton, {},
                                  canvas->viewport()->lineOf(bundle).pointAt(0.37).toPoint());
        }
        QVERIFY(user.find<QWidget>("hotspotCard")->isVisible());
        QCOMPARE(user.text("cardTitle"),
                 placeOf((*user.outcome().recording.lanes)[worst.lane], user.outcome().evaluation().topology()));
        QCOMPARE(user.text("cardFlows").count("Server"), worst.jam.legCount);

        auto* list = user.find<QListWidget>("hotspotList");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(2)).center());
        QCOMPARE(user.text("cardTitle"), list->item(2)->text());
    }

    void pansZoomsAndScrubs()
    {
        WindowDriver user;
        auto* canvas = user.find<TrafficCanvas>("canvas");
        user.press(Qt::Key_Equal);
        QVERIFY(canvas->viewport()->zoom() > 1);
        const auto firstBox = [&] {
            return canvas->viewport()->boxOf(canvas->viewport()->level().groups.front()).x();
        };
        const double before = firstBox();
        QTest::mousePress(canvas, Qt::MiddleButton, {}, {300, 100});
        // Zooming keeps the hotspot in sight, which may lie at either edge.
        const int pixels = before < -60 ? 60 : -60;
        QTest::mouseMove(canvas, {300 + pixels, 100});
        QTest::mouseRelease(canvas, Qt::MiddleButton, {}, {300 + pixels, 100});
        QCOMPARE(firstBox(), before + pixels);
        user.press(Qt::Key_0);
        QCOMPARE(canvas->viewport()->zoom(), 1.0);

        auto* timeline = user.find<QWidget>("timeline");
        const int playheadBefore = user.find<QWidget>("chartPlayhead")->x();
        QTest::mouseClick(timeline, Qt::LeftButton, {}, {timeline->width() - 10, 20});
        QVERIFY(!user.playback().isPlaying());
        QCOMPARE(user.outcome().recording.segments[user.playback().moment().segment].name, "Update");
        QVERIFY(user.find<QWidget>("chartPlayhead")->x() > playheadBefore);
        user.choose("speed", "2×");
        QCOMPARE(user.playback().speed(), 2.0);
        canvas->setFocus();
        user.press(Qt::Key_Space);
        QVERIFY(user.playback().isPlaying());
    }

    void anImpossibleDesignSaysWhyAndIsUndone()
    {
        WindowDriver user(onDgxH100());
        const QString mfu = user.text("mfuValue");
        user.type("gpus", "lots");
        VERIFY_CONTAINS(user.text("gpusProblem"), "expected a whole number");
        QVERIFY(!user.window.isWindowModified());

        user.type("gpus", "8");
        QVERIFY(user.find<QLabel>("problem")->isVisible());
        VERIFY_CONTAINS(user.text("problem"), "does not fit the memory");
        QVERIFY(!user.find<QLabel>("mfuValue")->isEnabled());
        user.click("undoButton");
        QVERIFY(!user.find<QLabel>("problem")->isVisible());
        QCOMPARE(user.text("mfuValue"), mfu);
    }

    void aBatchTooSmallForTheClusterSaysSo()
    {
        WindowDriver user(onDgxH100());
        user.choose("fabric", "InfiniBand");
        user.type("gpus", "8192");
        VERIFY_CONTAINS(user.text("problem"),
                        "512 texts per step (its batch size). That cannot keep 8,192 GPUs busy");
        const double starved = user.figures()[figure::kMfu];
        user.click("remedy");
        QVERIFY(starved < 0.38 && user.figures()[figure::kMfu] > 0.46);
        QVERIFY(!user.find<QLabel>("problem")->isVisible());
    }

    void theHeadlineHasItsFiguresBeforeThePictureIsReady()
    {
        WindowDriver user(onDgxH100());
        const QString before = user.text("mfuValue");
        const Simulation& simulation = user.window.workspace().simulation;
        QString first;
        connect(&simulation, &Simulation::firstLookArrived, &user.window,
                [&] { first = simulation.isBusy() ? user.text("mfuValue") : QString(); });
        user.choose("gbps", "100 Gb/s");
        QVERIFY(first != before);
        QCOMPARE(first, user.text("mfuValue"));
    }

    void everyChartHasDataAndUnavailableSpeedsSayWhy()
    {
        WindowDriver user(onDgxH100());
        const auto* speeds = user.find<QComboBox>("gbps");
        VERIFY_CONTAINS(speeds->itemText(3), "800 Gb/s is unavailable: DGX H100 supports at most 400 Gb/s");
        QVERIFY(!speeds->model()->index(3, 0).flags().testFlag(Qt::ItemIsEnabled));

        for (const auto& [tab, charts] : {std::pair(0, 4U), {3, 3U}, {4, 3U}}) {
            user.clickTab(user.find<QTabWidget>("chartTabs")->tabBar(), tab);
            QCOMPARE(visibleCharts(user.window).size(), charts);
            WindowDriver::waitFor([&] {
                return std::ranges::none_of(visibleCharts(user.window),
                                            [](const Chart* chart) { return chart->spec().series.empty(); });
            });
        }
        QCOMPARE(visibleCharts(user.window).front()->spec().series.size(), 15U);
        VERIFY_CONTAINS(user.text("unavailableSpeeds"),
                        "These are not available at 800 Gb/s and 1,600 Gb/s: DGX H100 supports");
    }

    void nothingIsLostWithoutAsking()
    {
        const QTemporaryDir folder;
        WindowDriver user;
        user.choose("placement", "Packed");
        user.withDialogs([&] { user.press(Qt::Key_N); }, {WindowDriver::answering(QMessageBox::Cancel)});
        QString problem;
        user.withDialogs([&] { user.press(Qt::Key_O); },
                         {WindowDriver::entering(writeFile(folder.filePath("notes.fabric"), "notes")),
                          WindowDriver::answering(QMessageBox::Discard),
                          WindowDriver::answering(QMessageBox::Ok, &problem)});
        VERIFY_CONTAINS(problem, "notes.fabric is not a Fabric Planner project");
        QCOMPARE(user.document().plan().setup().placement, Placement::Packed);
        QCOMPARE(user.document().plan().fabric().kind, Fabric::Roce);
        user.withDialogs([&] { user.press(Qt::Key_N); }, {WindowDriver::answering(QMessageBox::Discard)});
        QVERIFY(holdsJust(user.document().project(), {newPlan()}));
    }

    void onlyTheNewestEditReports()
    {
        WindowDriver user;
        Plan plan = user.document().plan();
        for (const int gpus : {16'384, 8192, 256}) {
            plan.group().gpus = gpus;
            user.document().edit("GPUs", plan);
        }
        user.settle();
        QCOMPARE(user.outcome().evaluation().topology().gpuCount(), 256);
    }

    void fitsAProjectorAndNoKeysClash()
    {
        WindowDriver user;
        const QSize least = user.window.minimumSizeHint();
        QVERIFY2(least.width() <= 1280 && least.height() <= 650,
                 qPrintable(QString("%1x%2").arg(least.width()).arg(least.height())));
        QSet<QKeySequence> taken;
        for (const QMenu* menu : user.window.findChildren<QMenu*>()) {
            for (const QAction* action : menu->actions()) {
                for (const QKeySequence& keys : action->shortcuts()) {
                    QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                    taken.insert(keys);
                }
            }
        }
        QVERIFY(taken.size() > 20);
    }
};

REGISTER_SUITE(WindowTest)
#include "window_test.moc"
