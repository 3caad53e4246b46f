#include "base/format.h"
#include "design/examples.h"
#include "tests/ui/window_driver.h"
#include "ui/widgets/canvas/traffic_canvas.h"

#include <QCheckBox>
#include <QContextMenuEvent>
#include <QTableWidget>

using namespace planner;
using namespace testing;

class OperationWindowTest : public QObject {
    Q_OBJECT

    static void openExample(WindowDriver& user, const QString& key)
    {
        user.document().startOver(std::ranges::find(examples(), key, &Example::key)->project);
        user.settle();
    }

    static QTableWidget* filledTable(WindowDriver& user, const QString& name)
    {
        auto* table = user.find<QTableWidget>(name);
        WindowDriver::waitFor([&] { return table->rowCount() > 0; });
        return table;
    }

    static void rightClickFirstLeaf(WindowDriver& user, const QString& entry)
    {
        auto* canvas = user.find<TrafficCanvas>("canvas");
        const Viewport& viewport = *canvas->viewport();
        const auto group = std::ranges::find_if(viewport.level().groups, [&](const MapGroup& one) {
            return one.holds({Row::Leaves, 0});
        });
        const QPoint place = viewport.boxOf(*group).center().toPoint();
        WindowDriver::pickFromMenu(
            [&] {
                QContextMenuEvent event(QContextMenuEvent::Mouse, place, canvas->mapToGlobal(place));
                QApplication::sendEvent(canvas, &event);
            },
            entry);
        user.settle();
    }

private slots:
    void aSwitchBreaksDuringPlaybackAndIsUndone()
    {
        WindowDriver user;
        // Under hashing, the worst collision already holds the job back as much as a lost rail does.
        user.choose("fabric", "InfiniBand");
        const Figures whole = user.figures();
        rightClickFirstLeaf(user, "Make It Fail");
        QCOMPARE(textOf(user.document().plan().design.faults.listed), "down:Leaf 1");
        QVERIFY(user.playback().isPlaying());
        QVERIFY(user.figures()[figure::kMfu] < whole[figure::kMfu]);
        VERIFY_CONTAINS(user.text("mfuChange"), "▼");
        rightClickFirstLeaf(user, "Repair Leaf 1");
        QVERIFY(user.figures() == whole);
        user.press(Qt::Key_Z);
        QVERIFY(user.figures()[figure::kMfu] < whole[figure::kMfu]);
        user.press(Qt::Key_Z);
        QVERIFY(user.figures() == whole);
        user.press(Qt::Key_Z);
        QVERIFY(!user.window.isWindowModified());
    }

    void theWorstDomainCostsWhatItsRowSays()
    {
        WindowDriver user;
        user.choose("fabric", "InfiniBand");
        user.press(Qt::Key_F3, {});
        const Figures whole = user.figures();
        QCOMPARE(user.text("goodput"), formatPercent(whole[figure::kGoodput]));
        QTableWidget* domains = filledTable(user, "faultDomains");
        const QString promised = domains->item(0, 2)->text();
        QTest::mouseClick(domains->viewport(), Qt::LeftButton, {},
                          domains->visualItemRect(domains->item(0, 0)).center());
        user.click("failDomain");
        QCOMPARE("−" + formatPercent(1 - user.figures()[figure::kThroughput] / whole[figure::kThroughput]),
                 promised);
        user.click("repairFault");
        user.type("restart-minutes", "120");
        QVERIFY(user.figures()[figure::kGoodput] < whole[figure::kGoodput] &&
                user.figures()[figure::kWorkCost] > whole[figure::kWorkCost]);
        QCOMPARE(user.text("goodput"), formatPercent(user.figures()[figure::kGoodput]));
    }

    void aFaultByKeyboardThatStopsTheJobSaysWhy()
    {
        WindowDriver user;
        user.type("gpus", "64");
        user.withDialogs([&] { user.press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier); },
                         {[](QWidget* dialog) { QTest::keyClick(dialog, Qt::Key_Return); }});
        VERIFY_CONTAINS(user.text("problem"), "cut 56 of the 64 GPUs off");
    }

    void tenantsShowTheirSlowdownIsolationAndQueue()
    {
        WindowDriver user;
        user.press(Qt::Key_F10, {});
        user.type("tenants", "4");
        WindowDriver::waitFor([&] { return user.find<QTableWidget>("mixJobs")->rowCount() == 1; });
        QCOMPARE(user.find<QTableWidget>("mixJobs")->item(0, 0)->text(), "Jobs on 256 GPUs");
        user.clickTab(user.find<QTabWidget>("weekTabs")->tabBar(), 2);
        const QTableWidget* tenants = filledTable(user, "tenantTable");
        QCOMPARE(tenants->rowCount(), 4);
        QVERIFY(tenants->item(0, 0)->data(Qt::DecorationRole) != tenants->item(1, 0)->data(Qt::DecorationRole));
        QVERIFY(user.figures()[figure::kSlowdown] > 1);
        VERIFY_CONTAINS(filledTable(user, "isolation")->item(0, 0)->text(), "This design");
        user.clickTab(user.find<QTabWidget>("weekTabs")->tabBar(), 1);
        QCOMPARE(filledTable(user, "stream")->item(2, 0)->text(), "Topology-aware");
    }

    void servingHasItsOwnHeadlinesAndNeedsNoFabric()
    {
        WindowDriver user(onDgxH100());
        user.type("gpus", "64");
        user.clickTab(user.find<QTabBar>("purpose"), 1);
        user.type("requests-per-s", "30");
        QCOMPARE(user.text("servedTokens"), "6,000");
        QVERIFY(!user.find<QWidget>("advanced")->visibleRegion().isEmpty());
        QCOMPARE(user.text("first_token_p99_sValue"), formatDuration(user.figures()[figure::kFirstToken]));
        VERIFY_CONTAINS(user.text("servingVerdict"), "no fabric is needed");
        user.choose("model", "DeepSeek-V3");
        VERIFY_CONTAINS(user.text("servingVerdict"), "needs a fabric");
        const int width = user.window.width();
        user.clickTab(user.find<QTabBar>("purpose"), 0);
        user.type("gpus", "2048");
        QCOMPARE(user.window.width(), width);
    }

    void theGuideSizesAService()
    {
        WindowDriver user;
        user.withDialogs([&] { user.click("guideButton"); }, {[&](QWidget* guide) {
                             QVERIFY(!user.find<QWidget>("ask-requests-per-s")->isVisible());
                             QTest::keyClick(user.find<QComboBox>("askPurpose"), Qt::Key_Down);
                             user.enter("ask-requests-per-s", "40");
                             user.click("guideNext");
                             WindowDriver::waitFor(
                                 [&] { return guide->findChildren<QFrame*>("suggestion").size() >= 2; });
                             user.click("guideNext");
                         }});
        const QTableWidget* table = filledTable(user, "comparison");
        QVERIFY(std::ranges::any_of(user.document().project().comparedPlans(), [](const Plan& plan) {
            return plan.serves() && plan.fabric().kind == Fabric::None;
        }));
        QStringList rows;
        for (int row = 0; row < table->rowCount(); ++row)
            rows += table->verticalHeaderItem(row)->text();
        QVERIFY(rows.contains("Time to first token (p99)") && !rows.contains("Useful GPU compute (MFU)"));
    }

    void anEstateAddsUpWhatIsTicked()
    {
        WindowDriver user;
        openExample(user, "mixed-estate");
        user.press(Qt::Key_2);
        user.clickTab(user.find<QTabBar>("compareTabs"), 8);
        QCOMPARE(filledTable(user, "estate")->item(0, 3)->text(), "2,176");
        auto* box = user.find<QCheckBox>("inEstate-0");
        QTest::mouseClick(box, Qt::LeftButton, {}, {8, box->height() / 2});
        WindowDriver::waitFor([&] { return user.text("estateSummary").startsWith("The 128 GPUs"); });
        user.press(Qt::Key_Z);
        QVERIFY(box->isChecked());
    }
};

REGISTER_SUITE(OperationWindowTest)
#include "operation_window_test.moc"
