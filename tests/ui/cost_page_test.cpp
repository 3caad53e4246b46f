#include "base/table/text_file.h"
#include "tests/support/designs.h"
#include "tests/ui/window_driver.h"
#include "ui/render/scene/floor_scene.h"
#include "ui/widgets/canvas/floor_canvas.h"

#include <QFileDialog>
#include <QPlainTextEdit>
#include <QTableWidget>
#include <QTemporaryDir>

using namespace planner;
using namespace testing;

class CostPageTest : public QObject {
    Q_OBJECT

    static void typeOver(WindowDriver& user, const QString& tableName, const QString& rowText, int column,
                         const QString& text)
    {
        auto* table = user.find<QTableWidget>(tableName);
        const QTableWidgetItem* cell =
            table->item(table->findItems(rowText, Qt::MatchExactly).first()->row(), column);
        table->scrollToItem(cell);
        const QPoint point = table->visualItemRect(cell).center();
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, point);
        QTest::mouseDClick(table->viewport(), Qt::LeftButton, {}, point);
        QWidget* editor = table->indexWidget(table->currentIndex());
        QTest::keyClick(editor, Qt::Key_Delete);
        QTest::keyClicks(editor, text);
        QTest::keyClick(editor, Qt::Key_Return);
        // The editor commits, and then the table, each from the event loop.
        for (int turn = 0; turn < 3; ++turn)
            QCoreApplication::processEvents();
        user.settle();
    }

    static std::function<void(QWidget*)> filling(const QStringList& texts)
    {
        return [texts](QWidget* dialog) {
            for (const QString& text : texts) {
                // A plain list would search for the letter.
                if (const auto* box = qobject_cast<QComboBox*>(dialog->focusWidget()); !box || box->isEditable())
                    QTest::keyClick(dialog->focusWidget(), Qt::Key_A, Qt::ControlModifier);
                QTest::keyClicks(dialog->focusWidget(), text);
                QTest::keyClick(dialog->focusWidget(), Qt::Key_Tab);
            }
            QTest::mouseClick(dialog->findChild<QAbstractButton*>("accept"), Qt::LeftButton);
        };
    }

    /// Reads the preview of a price list, and applies it.
    static std::function<void(QWidget*)> applying(QString* shown)
    {
        return [shown](QWidget* dialog) {
            const auto* changes = dialog->findChild<QTableWidget*>("priceChanges");
            QStringList parts{dialog->findChild<QLabel*>("priceSummary")->text(),
                              dialog->findChild<QPlainTextEdit*>("priceSkipped")->toPlainText()};
            for (int column = 0; column < changes->columnCount(); ++column)
                parts += changes->item(0, column)->text();
            *shown = parts.join(u'|');
            QTest::mouseClick(dialog->findChild<QAbstractButton*>("accept"), Qt::LeftButton);
        };
    }

private slots:
    void financeFollowsTheTermsAndACloudsOffer()
    {
        WindowDriver user(designOf("gpus 512 term-years 3 hall-mw 0.5"));
        user.press(Qt::Key_3);
        user.clickTab(user.find<QTabBar>("costTabs"), 5);
        const auto waitForVerdict = [&](const QString& text) {
            WindowDriver::waitFor([&] { return user.text("financeVerdict").contains(text); });
        };
        waitForVerdict("at a discount rate of 10%");
        user.type("discount-percent", "7.5");
        waitForVerdict("at a discount rate of 7.5%");
        QCOMPARE(user.find<QTableWidget>("cashByYear")->rowCount(), 8);
        QCOMPARE(user.text("most_power_wCaption"), "Power (hall: 500 kW)");
        QVERIFY(!user.find<QWidget>("step_sValue")->isVisible());

        user.enter("budget", "40M");
        user.press(Qt::Key_Return, {});
        QCOMPARE(user.text("total_cost_usdCaption"), "Price (budget: $40.0M)");

        user.choose("sourcing", "Reserved at a cloud");
        auto* ways = user.find<QTableWidget>("fundings");
        WindowDriver::waitFor([&] { return ways->rowCount() == 2; });
        typeOver(user, "fundings", "Reserve at a cloud (est.)", 1, "2.80");
        WindowDriver::waitFor([&] { return ways->item(0, 2)->text() == "$37.7M"; });
        user.settle();
        QCOMPARE(user.text("tco_usdValue"), "$37.7M");

        const QTemporaryDir folder;
        user.withDialogs([&] { user.click("exportFinanceButton"); },
                         {WindowDriver::entering(folder.filePath("cash.xlsx"))});
        WindowDriver::waitFor([&] { return QFile::exists(folder.filePath("cash.xlsx")); });
    }

    void aPriceCanBeOneDesignsOwn()
    {
        WindowDriver user(onDgxH100());
        user.press(Qt::Key_D);
        user.press(Qt::Key_3);
        const auto serverPriceOf = [&](int place) {
            return inDollars(planAt(user.document().project(), place).catalog->priceOf("DGX H100")->amount);
        };
        const double listed = serverPriceOf(0);
        const auto tick = [&] { QTest::mouseClick(user.find<QWidget>("ownPrices"), Qt::LeftButton, {}, {8, 8}); };
        tick();
        typeOver(user, "bill", "DGX H100", 3, "300k");
        VERIFY_CONTAINS(user.find<QTableWidget>("bill")->item(1, 6)->text(), "This design only");
        tick();
        typeOver(user, "bill", "DGX H100", 3, "290k");
        QCOMPARE(serverPriceOf(1), 290'000.0);
        QCOMPARE(serverPriceOf(0), listed);
        user.window.findChild<QAction*>("dropOwnPrices")->trigger();
        QCOMPARE(serverPriceOf(1), listed);
    }

    void aTypedPriceIsUndoneAndKeptWithTheProject()
    {
        const QTemporaryDir folder;
        WindowDriver user(onDgxH100());
        user.press(Qt::Key_3);
        const Figures before = user.figures();
        typeOver(user, "bill", "DGX H100", 3, "300k");
        QCOMPARE(inDollars(before[figure::kPrice] - user.figures()[figure::kPrice]), 128 * 17'000.0);
        VERIFY_CONTAINS(user.find<QTableWidget>("bill")->item(1, 6)->text(), "Your own");

        QString problem;
        user.withDialogs([&] { typeOver(user, "bill", "DGX H100", 3, "cheap"); },
                         {WindowDriver::answering(QMessageBox::Ok, &problem)});
        VERIFY_CONTAINS(problem, "Expected an amount in USD");
        QCOMPARE(user.find<QTableWidget>("bill")->item(1, 3)->text(), "$300,000");

        typeOver(user, "bill", "DGX H100", 3, "");
        QCOMPARE(user.find<QTableWidget>("bill")->item(1, 4)->text(), "missing");
        VERIFY_CONTAINS(user.text("total_cost_usdValue"), "≥");
        user.press(Qt::Key_Z);
        user.withDialogs([&] { user.press(Qt::Key_S); }, {WindowDriver::entering(folder.filePath("plan"))});
        QCOMPARE(
            inDollars(loadProject(folder.filePath("plan.fabric")).project.catalog->priceOf("DGX H100")->amount),
            300'000.0);
        user.press(Qt::Key_Z);
        QVERIFY(user.figures() == before);
    }

    void currencyPriceListAndExportsWorkTogether()
    {
        const QTemporaryDir folder;
        WindowDriver user(onDgxH100());
        user.press(Qt::Key_3);
        user.withDialogs([&] { user.click("currencyButton"); }, {filling({"EUR", "0,5"})});
        QCOMPARE(user.find<QTableWidget>("bill")->item(1, 3)->text(), "€158,500");

        QString report;
        const QString list =
            writeFile(folder.filePath("offer.csv"), "Item;Price\ndgx h100;250.000,00\nCoffee;3,50\n");
        user.withDialogs([&] { user.click("loadPricesButton"); },
                         {WindowDriver::entering(list), applying(&report)});
        VERIFY_CONTAINS(report, "1 price would change");
        VERIFY_CONTAINS(report, "DGX H100|Price|317,000 USD|250,000 EUR");
        VERIFY_CONTAINS(report, "Coffee");
        QCOMPARE(user.find<QTableWidget>("bill")->item(1, 4)->text(), "€32,000,000");

        for (const auto& [button, expected] :
             {std::pair("exportPartsButton", ",128,250000,32000000,"), {"exportCablesButton", "Server 128"}}) {
            const QString path = folder.filePath(button + QString(".csv"));
            user.withDialogs([&, name = button] { user.click(name); }, {WindowDriver::entering(path)});
            WindowDriver::waitFor([&] { return QFile::exists(path); });
            VERIFY_CONTAINS(readFile(path), expected);
        }
    }

    void aPriceListAsksForMissingRatesAndSurvivesAnExport()
    {
        const QTemporaryDir folder;
        WindowDriver user(onDgxH100());
        user.press(Qt::Key_3);
        const QByteArray content = "Part,Price\nDGX H100,200000 EUR\nQM9700,9 GBP\n";
        const QString list = writeFile(folder.filePath("offer.csv"), content);
        QString report;
        user.withDialogs([&] { user.click("loadPricesButton"); },
                         {WindowDriver::entering(list), filling({"0.8"}), applying(&report)});
        VERIFY_CONTAINS(report, "is in GBP");
        QCOMPARE(user.find<QTableWidget>("bill")->item(1, 3)->text(), "$250,000");

        // The file dialog asks first whether to replace it.
        const auto choosing = [&](QWidget* dialog) {
            qobject_cast<QFileDialog*>(dialog)->setOption(QFileDialog::DontConfirmOverwrite);
            WindowDriver::entering(list)(dialog);
        };
        user.withDialogs([&] { user.click("exportPartsButton"); },
                         {choosing, WindowDriver::answering(QMessageBox::Ok, &report)});
        VERIFY_CONTAINS(report, "was read as input");
        QCOMPARE(readFile(list), content);

        // A project that is opened later knows its quotes by their content.
        Project later = projectWith({newPlan()});
        user.document().startOver(later);
        QCOMPARE(refusalOf([&] { writeWholeFile(list, content); }), "");
        later.bids.quotes.push_back({"offer.csv", content});
        const QString project = writeFile(folder.filePath("project.csv"), "a project");
        user.document().reset({later, {}}, project);
        for (const QString& path : {list, project})
            VERIFY_CONTAINS(refusalOf([&] { writeWholeFile(path, "new"); }), "was read as input");
    }

    void aPastedNameLosesItsDirectionMarks()
    {
        WindowDriver user;
        user.press(Qt::Key_3);
        QString shown;
        user.clickTab(user.find<QTabBar>("costTabs"), 2);
        user.withDialogs([&] { user.click("addPartButton"); }, {[&](QWidget* dialog) {
                             auto* name = dialog->findChild<QLineEdit*>("partName");
                             name->insert(QString("Ac") + QChar(0x202e) + "me שלום");
                             shown = name->text();
                             QTest::keyClick(name, Qt::Key_Escape);
                         }});
        QCOMPARE(shown, "Acme שלום");
    }

    void anAddedSwitchCanBeChangedAndChosen()
    {
        WindowDriver user(onDgxH100());
        user.press(Qt::Key_3);
        user.clickTab(user.find<QTabBar>("costTabs"), 2);
        user.withDialogs([&] { user.click("addPartButton"); }, {filling({"Acme <64>", "21,000", "SN5610"})});
        typeOver(user, "catalogFacts", "Latency", 1, "500");
        user.press(Qt::Key_1);
        user.click("advanced");
        user.choose("switch", "Acme <64>");
        const Cluster& cluster = user.outcome().evaluation().cluster;
        QVERIFY(cluster.topology->modelOf({0}).spec.latency == nanoseconds(500));
        QCOMPARE(inDollars(cluster.bill.lines.at(1).total()), 16 * 21'000.0);
    }

    void ownershipFollowsTheTerm()
    {
        WindowDriver user;
        user.press(Qt::Key_3);
        user.clickTab(user.find<QTabBar>("costTabs"), 1);
        const Figures fiveYears = user.figures();
        const QString perHour = user.text("ownershipPerHour");
        user.type("term-years", "3");
        QVERIFY(user.figures()[figure::kOwnership] < fiveYears[figure::kOwnership]);
        QVERIFY(user.text("ownershipPerHour") > perHour);
    }

    void theFloorShowsWhatARackHolds()
    {
        WindowDriver user(onDgxH100());
        user.press(Qt::Key_F7, {});
        auto* floor = user.find<FloorCanvas>("floorCanvas");
        const Rack& first = user.outcome().evaluation().cluster.siteLayout->racks.front();
        QTest::mouseClick(floor, Qt::LeftButton, {}, floor->camera().toScreen(boxOf(first)).center().toPoint());
        VERIFY_CONTAINS(user.text("rackContents"), "U25  Server 4");
        QTest::keyClick(floor, Qt::Key_Right);
        VERIFY_CONTAINS(user.text("rackContents"), "U1  Server 5");
        user.type("rack-kw", "25");
        VERIFY_CONTAINS(user.text("floorSummary"), "64 hold servers");
    }
};

REGISTER_SUITE(CostPageTest)
#include "cost_page_test.moc"
