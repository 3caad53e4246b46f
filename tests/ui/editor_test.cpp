#include "tests/support/designs.h"
#include "tests/support/drawings.h"
#include "tests/ui/window_driver.h"
#include "ui/widgets/editor/drawing_canvas.h"

#include <QMimeData>
#include <QSpinBox>
#include <QTableWidget>
#include <QTemporaryDir>

using namespace planner;
using namespace testing;

class EditorTest : public QObject {
    Q_OBJECT

    /// Counts its gestures.
    class Drafter : public WindowDriver {
    public:
        int gestures = 0;

        DrawingCanvas* canvas() { return find<DrawingCanvas>("drawingCanvas"); }
        Editor& editor() { return window.workspace().editor; }
        const Drawing& drawing() { return *editor().view()->drawing; }

        QPoint at(double x, double y) { return canvas()->camera().toScreen(QPointF(x, y)).toPoint(); }
        QRect boxNamed(const QString& name)
        {
            return canvas()
                ->camera()
                .toScreen(boxOf(*std::ranges::find(drawing().devices, name, &DrawnDevice::name)))
                .toRect();
        }
        QPoint knobOf(const QString& name) { return {boxNamed(name).center().x(), boxNamed(name).top()}; }

        void use(const QString& button)
        {
            ++gestures;
            click(button);
        }

        void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {})
        {
            ++gestures;
            QTest::mousePress(canvas(), Qt::LeftButton, {}, from);
            QTest::mouseMove(canvas(), (from + to) / 2);
            QTest::mouseRelease(canvas(), Qt::LeftButton, modifiers, to);
            settle();
        }

        void tap(QPoint point, Qt::KeyboardModifiers modifiers = {})
        {
            ++gestures;
            QTest::mouseClick(canvas(), Qt::LeftButton, modifiers, point);
            settle();
        }

        QString checks()
        {
            QStringList texts;
            const auto* table = find<QTableWidget>("checks");
            for (int row = 0; row < table->rowCount(); ++row)
                texts += table->item(row, 0)->text() + ": " + table->item(row, 1)->text();
            return texts.join(u'\n');
        }

        void addByKeys(const QString& kind, int count)
        {
            withDialogs([&] { press(Qt::Key_Insert, {}); }, {[=](QWidget* dialog) {
                            QTest::keyClicks(dialog->focusWidget(), kind);
                            QTest::keyClick(dialog->focusWidget(), Qt::Key_Tab);
                            QTest::keyClicks(dialog->focusWidget(), QString::number(count));
                            QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
                        }});
        }

        void connectByKeys(const QString& targets)
        {
            withDialogs([&] { press(Qt::Key_L); }, {entering(targets)});
        }
    };

    static Plan smallInfiniBand() { return designOf("gpus 256 model llama-3-8b"); }

private slots:
    void drawsTwoTiersOf256GpusInAboutTwentyGestures()
    {
        Drafter user;
        user.document().startOver(projectWith({smallInfiniBand()}));
        user.clickTab(user.find<QTabBar>("modes"), 1);
        ++user.gestures;
        user.use("newDrawingButton");
        user.use("rackTool");
        user.drag(user.at(100, 60), user.at(100 + 7 * kColumnPitch, 60));
        user.use("leafTool");
        user.drag(user.at(100, -30), user.at(100 + 7 * kColumnPitch, -30));
        VERIFY_CONTAINS(user.checks(), "248 GPUs cannot reach");
        // The new leaves are selected: a box around the servers connects them.
        user.use("connectTool");
        user.drag(user.boxNamed("Server 1").topLeft() - QPoint(12, 12), user.boxNamed("Server 32").center());
        user.use("spineTool");
        user.drag(user.at(280, -120), user.at(280 + 3 * kColumnPitch, -120));
        user.drag(user.knobOf("Spine 1"), user.boxNamed("Leaf 4").center(), Qt::ShiftModifier);
        QVERIFY2(user.gestures <= 20, qPrintable(QString::number(user.gestures)));

        QCOMPARE(user.drawing().cables.size(), 512U);
        QVERIFY2(!user.checks().contains("Error"), qPrintable(user.checks()));
        const Figures generated = Evaluator().evaluate(smallInfiniBand()).figures;
        QCOMPARE(user.figures()[figure::kMfu], generated[figure::kMfu]);
        QCOMPARE(inDollars(user.figures()[figure::kPrice]), inDollars(generated[figure::kPrice]));
    }

    void drawsAndEditsFromTheKeyboardAlone()
    {
        Drafter user;
        user.document().startOver(projectWith({smallInfiniBand()}));
        user.press(Qt::Key_B);
        user.addByKeys("Rack", 2);
        user.addByKeys("Leaf", 2);
        user.connectByKeys("servers");
        user.addByKeys("Spine", 2);
        user.connectByKeys("leaves");
        QCOMPARE(user.drawing().cables.size(), 128U);
        QCOMPARE(user.outcome().evaluation().topology().joinedGpuCount(), 64);

        user.press(Qt::Key_Down, {});
        user.withDialogs([&] { user.press(Qt::Key_F2, {}); }, {WindowDriver::entering("<i>tor")});
        QCOMPARE(user.text("subject"), "<i>tor, and its new links");
        QCOMPARE(user.document().plan().design.name, "Drawing");
        user.press(Qt::Key_Up, Qt::ShiftModifier);
        user.press(Qt::Key_K);
        QCOMPARE(user.text("subject"), "16 links selected");
        user.press(Qt::Key_Delete, {});
        QCOMPARE(user.document().undoStack().undoText(), "Delete 16 links");
        VERIFY_CONTAINS(user.checks(), "2:1 at <i>tor");

        user.press(Qt::Key_A);
        user.press(Qt::Key_C);
        user.press(Qt::Key_V);
        QCOMPARE(user.drawing().cables.size(), 2U * 112);
        user.press(Qt::Key_X);
        user.press(Qt::Key_F);
        QTest::keyClicks(user.window.focusWidget(), "server 3");
        user.press(Qt::Key_Return, {});
        user.press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(user.drawing().count(DeviceKind::Server), 16);
        QCOMPARE(user.drawing().count(DeviceKind::Spine), 2);
    }

    void editsAGeneratedFabricAndWarnsBeforeRegenerating()
    {
        Drafter user;
        user.document().startOver(projectWith({smallInfiniBand()}));
        user.press(Qt::Key_F6, {});
        QVERIFY(!user.document().plan().hardware().drawing);
        user.tap(user.boxNamed("Spine 1").center());
        user.tap(user.boxNamed("Spine 2").center(), Qt::ShiftModifier);
        user.drag(user.boxNamed("Spine 2").center(), user.boxNamed("Spine 2").center() + QPoint(0, 30));
        QCOMPARE(user.document().undoStack().undoText(), "Move 2 devices");
        user.press(Qt::Key_Delete, {});
        const Plan edited = user.document().plan();
        QCOMPARE(edited.hardware().drawing->count(DeviceKind::Spine), 2);

        user.press(Qt::Key_F4, {});
        QString warning;
        user.withDialogs([&] { user.type("gpus", "512"); },
                         {WindowDriver::answering(QMessageBox::Cancel, &warning)});
        VERIFY_CONTAINS(warning, "discards");
        QVERIFY(user.document().plan() == edited);
        user.choose("fabric", "RoCEv2");
        QCOMPARE(user.outcome().evaluation().topology().switchCount(Tier::Spine), 2);
        user.withDialogs([&] { user.type("gpus", "512"); }, {WindowDriver::answering(QMessageBox::Ok)});
        QVERIFY(!user.document().plan().hardware().drawing);
        user.press(Qt::Key_Z);
        user.press(Qt::Key_Z);
        QVERIFY(user.document().plan() == edited);
    }

    void aCheckSelectsItsCauseAndMendsIt()
    {
        Drafter user;
        user.document().startOver(projectWith({designOf("gpus 256 fabric roce switch-ports 64 model llama-3-8b")}));
        user.press(Qt::Key_F6, {});
        user.tap(lineBetween(user.boxNamed("Leaf 1"), user.boxNamed("Spine 1")).pointAt(0.4).toPoint());
        QCOMPARE(user.text("subject"), "8 links selected");
        user.choose("drawnLinks", "16");
        VERIFY_CONTAINS(user.checks(), "Error: Leaf 1 needs 72 ports but has 64. 1 more switch also lacks ports.");

        auto* checks = user.find<QTableWidget>("checks");
        QTest::mouseClick(checks->viewport(), Qt::LeftButton, {},
                          checks->visualItemRect(checks->item(0, 1)).center());
        QCOMPARE(user.editor().selection().devices.size(), 2U);
        user.click("portsRemedy");
        QVERIFY(!user.checks().contains("Error"));
    }

    void escapeAbandonsAGestureAndARefusalSaysWhy()
    {
        Drafter user;
        user.document().startOver(projectWith({smallInfiniBand()}));
        user.press(Qt::Key_F6, {});
        QTest::mousePress(user.canvas(), Qt::LeftButton, {}, user.boxNamed("Leaf 1").center());
        QTest::mouseMove(user.canvas(), user.boxNamed("Leaf 3").center());
        QTest::keyClick(user.canvas(), Qt::Key_Escape);
        QTest::mouseRelease(user.canvas(), Qt::LeftButton, {}, user.boxNamed("Leaf 3").center());
        user.drag(user.knobOf("Leaf 1"), user.boxNamed("Spine 1").center());
        VERIFY_CONTAINS(user.text("drawMessage"), "Leaf 1 has no free port");
        QVERIFY(!user.window.isWindowModified());
    }

    void undoingEveryEditRestoresTheDesign()
    {
        Drafter user;
        Random random(Seed{17});
        for (int round = 0; round < 8; ++round) {
            user.document().startOver(projectWith({designOf(randomFabric(random) + " model llama-3-8b")}));
            user.press(Qt::Key_F6, {});
            std::vector<Plan> history{user.document().plan()};
            for (int edits = 0; edits < 25; ++edits) {
                user.editor().edit("Edit", [&](Drawing& drawing, const DrawingParts& parts) {
                    editAtRandom(drawing, parts, random, false);
                    return Selection();
                });
                if (user.document().undoStack().count() == countOf(history))
                    history.push_back(user.document().plan());
            }
            QVERIFY(history.size() > 10);
            // Whatever it has become can be shown in every mode.
            for (const Qt::Key mode : {Qt::Key_F7, Qt::Key_F4, Qt::Key_F6}) {
                user.press(mode, {});
                QVERIFY(!user.window.grab().isNull());
            }
            for (auto before = history.rbegin() + 1; before != history.rend(); ++before) {
                QTest::keyClick(user.canvas(), Qt::Key_Z, Qt::ControlModifier);
                QVERIFY(user.document().plan() == *before);
            }
            QVERIFY(!user.window.isWindowModified());
            user.document().undoStack().setIndex(countOf(history) - 1);
            QVERIFY(user.document().plan() == history.back());
        }
    }

    void anUnfinishedDrawingSavesAndIsPriced()
    {
        const QTemporaryDir folder;
        Drafter user;
        user.press(Qt::Key_B);
        user.use("spineTool");
        user.tap(user.at(200, -100));
        VERIFY_CONTAINS(user.checks(), "Not simulated: The drawing has no servers");
        user.withDialogs([&] { user.press(Qt::Key_S); }, {WindowDriver::entering(folder.filePath("half"))});
        QVERIFY(planAt(loadProject(folder.filePath("half.fabric")).project, 1) == user.document().plan());
        user.press(Qt::Key_3);
        QCOMPARE(user.find<QTableWidget>("bill")->item(0, 4)->text(), "$40,000");
    }

    void importsADroppedFileAndExportsIt()
    {
        const QTemporaryDir folder;
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(
            writeFile(folder.filePath("hall.conf"),
                      "SwitchName=a Nodes=n[1-4]\nSwitchName=b Nodes=n[5-8]\nSwitchName=top Switches=a,b\n"))});
        Drafter user;
        user.withDialogs(
            [&] {
                QDragEnterEvent enter({99, 99}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
                QDropEvent drop({99, 99}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
                QCoreApplication::sendEvent(&user.window, &enter);
                QCoreApplication::sendEvent(&user.window, &drop);
            },
            {[](QWidget* dialog) {
                QTest::keyClicks(dialog->findChild<QComboBox*>("importedRatio"), "2");
                QTest::mouseClick(dialog->findChild<QAbstractButton*>("accept"), Qt::LeftButton);
            }});
        WindowDriver::waitFor([&] { return user.document().plan().design.name == "hall"; });
        user.settle();
        QCOMPARE(user.outcome().evaluation().topology().gpuCount(), 64);
        VERIFY_CONTAINS(user.checks(), "There is oversubscription at the leaves. It is 2:1");
        VERIFY_CONTAINS(user.checks(), "Single point of failure: top");

        const QString path = folder.filePath("out.conf");
        user.withDialogs([&] { user.window.findChild<QAction*>("exportTopology")->trigger(); },
                         {WindowDriver::entering(path)});
        WindowDriver::waitFor([&] { return QFile::exists(path); });
        VERIFY_CONTAINS(readFile(path), "SwitchName=b Nodes=n[5-8]");
    }
};

REGISTER_SUITE(EditorTest)
#include "editor_test.moc"
