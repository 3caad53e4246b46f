#include "tests/support/designs.h"
#include "tests/support/test_logs.h"
#include "tests/ui/window_driver.h"
#include "ui/pages/documents/acceptance/acceptance_view.h"
#include "ui/pages/documents/acceptance/wiring_canvas.h"
#include "ui/widgets/charts/still_chart.h"

#include <QAction>
#include <QClipboard>
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QTableWidget>
#include <QTemporaryDir>
#include <QTimer>

using namespace planner;
using namespace testing;

class AcceptanceWindowTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static void open(WindowDriver& user, const QString& options)
    {
        user.document().edit("Set up", designOf(options + " model llama-3-8b"));
        user.settle();
        emit user.find<AcceptanceView>("acceptance")->wantsAttention();
        WindowDriver::waitFor([&] { return user.find<QTableWidget>("tests")->rowCount() > 0; });
    }

    static void drop(WindowDriver& user, const QStringList& paths)
    {
        QMimeData data;
        QList<QUrl> urls;
        for (const QString& path : paths)
            urls += QUrl::fromLocalFile(path);
        data.setUrls(urls);
        auto* view = user.find<QWidget>("acceptance");
        QDragEnterEvent enter(view->rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(view, &enter);
        QDropEvent release(view->rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(view, &release);
    }

    static void clickCell(WindowDriver& user, const QString& tableName, const QString& text)
    {
        auto* table = user.find<QTableWidget>(tableName);
        const QTableWidgetItem* cell = table->findItems(text, Qt::MatchExactly).at(0);
        table->scrollToItem(cell);
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualItemRect(cell).center());
    }

    static bool comesTo(WindowDriver& user, const QString& label, const QString& text)
    {
        return QTest::qWaitFor([&] { return user.text(label).contains(text); }, WindowDriver::kPatienceMs);
    }

    static bool plots(WindowDriver& user, const QString& text)
    {
        const auto* chart = static_cast<StillChart*>(user.find<QWidget>("runChart"));
        const std::vector<Label> labels = chart->scene().labels;
        return std::ranges::count(labels, text, &Label::text) > 0;
    }

private slots:
    void thePlanFollowsTheDesignAndItsCommandsAreCopied()
    {
        WindowDriver user;
        open(user, "gpus 128");
        QCOMPARE(user.find<QTableWidget>("tests")->rowCount(), 12);
        clickCell(user, "tests", "Spine capacity");
        VERIFY_CONTAINS(user.text("testCriterion"), "slowest reaches 300 Gb/s");
        user.click("copyCommands");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "-q 32");

        user.document().edit("Slower", designOf("gpus 256 gbps 200", user.document().plan()));
        QVERIFY(comesTo(user, "testCriterion", "slowest reaches 150 Gb/s"));
        user.document().edit("Impossible", designOf("gpus 32768 tiers 2", user.document().plan()));
        QVERIFY(comesTo(user, "acceptanceProblem", "tier"));
    }

    void aDroppedListOfCablesIsMarkedAndListedForTheInstaller()
    {
        WindowDriver user;
        open(user, "gpus 16");
        QByteArray cables = "From,From port,To,To port,Speed\n";
        for (int link = 1; link < 16; ++link)
            cables += QString("elm%1,ib%2,leaf-a,swp%3,%4G\n")
                          .arg(link / 8)
                          .arg(link % 8)
                          .arg(link)
                          .arg(link == 12 ? 100 : 400)
                          .toUtf8();
        drop(user, {writeFile(m_folder.filePath("cables.csv"), cables)});
        QVERIFY(comesTo(user, "testSummary", "1 link is missing and 1 link is slow"));
        QCOMPARE(user.text("testVerdict"), "Fail");
        const std::vector<Shape> shapes = dynamic_cast<Canvas*>(user.find<QWidget>("wiringCanvas"))->scene().shapes;
        for (const WiringFault::Kind kind : {WiringFault::Kind::Missing, WiringFault::Kind::Slow})
            QVERIFY(std::ranges::count(shapes, colourOf(kind), &Shape::colour) > 0);
        const QString path = m_folder.filePath("repairs.md");
        user.withDialogs([&] { user.click("exportRepairs"); }, {WindowDriver::entering(path)});
        WindowDriver::waitFor([&] { return QFile::exists(path); });
        VERIFY_CONTAINS(QString(readFile(path)), "elm1 (ib4)");
        user.click("removeCableList");
        QVERIFY(comesTo(user, "testVerdict", "Not proven"));
    }

    void droppedLogsAreJudgedDiagnosedAndUndone()
    {
        WindowDriver user;
        open(user, "gpus 32");
        // A name that looks like markup, as far as the system allows one.
        const char* slow = QSysInfo::productType() == "windows" ? "&lt;b&gt;slow.log" : "<b>slow.log";
        const QStringList files{writeFile(m_folder.filePath(slow), CollectiveLog{32, levellingAt(3.2)}.text()),
                                writeFile(m_folder.filePath("latency.log"), latencyLog(2, 3)),
                                writeFile(m_folder.filePath("notes.txt"), "Rack 4 is warm.")};
        QString problem;
        user.withDialogs([&] { drop(user, files); }, {WindowDriver::answering(QMessageBox::Ok, &problem)});
        VERIFY_CONTAINS(problem, "notes.txt");
        QVERIFY(comesTo(user, "diagnosis", "The likeliest cause is this: Sockets"));
        VERIFY_CONTAINS(user.text("acceptanceCounts"), "Passed: 1   Failed: 1");
        QVERIFY(plots(user, "Predicted") && plots(user, "Sockets in place of RDMA"));
        clickCell(user, "suspects", "GPUDirect or PeerDirect off");
        QVERIFY(plots(user, "GPUDirect or PeerDirect off"));
        VERIFY_CONTAINS(user.text("nextCheck"), "has not been checked against measurements");

        user.click("removeLogs");
        QVERIFY(comesTo(user, "testVerdict", "Not proven"));
        user.press(Qt::Key_Z);
        QVERIFY(comesTo(user, "testVerdict", "Fail"));
        user.press(Qt::Key_Z);
        QVERIFY(user.document().project().acceptanceLogs.isEmpty());
    }

    void opensOnTheFirstTestThatFailed()
    {
        Project project;
        {
            WindowDriver user;
            open(user, "gpus 32");
            drop(user, {writeFile(m_folder.filePath("slow_latency.log"), latencyLog(40, 50))});
            QVERIFY(comesTo(user, "testVerdict", "Fail"));
            project = user.document().project();
        }
        WindowDriver user;
        user.document().replace("Open", project);
        user.settle();
        emit user.find<AcceptanceView>("acceptance")->wantsAttention();
        QVERIFY(comesTo(user, "testVerdict", "Fail"));
    }

    void logsAndQuotesStayWithTheirDesign()
    {
        WindowDriver user;
        open(user, "gpus 32");
        user.window.openFile(writeFile(m_folder.filePath("ring.log"), CollectiveLog{32, levellingAt(3.2)}.text()));
        QVERIFY(comesTo(user, "testVerdict", "Fail"));
        Project project = user.document().project();
        project.bids.quotes.push_back({"offer.csv", "Description,Qty,Price\nSwitch,1,9\n", project.designs[0].id});
        user.document().replace("Add a quote", project);
        const auto owners = [&] {
            const Project& now = user.document().project();
            const auto nameOf = [&](DesignId id) { return now.find(id) ? now.design(id).name : QString(); };
            return nameOf(now.acceptanceLogs.logs.at(0).design) + u'|' + nameOf(now.bids.quotes.at(0).design);
        };
        user.document().rename("Heron");
        QCOMPARE(owners(), "Heron|Heron");
        user.document().add("Another", designOf("gpus 64 model llama-3-8b"));
        user.document().select(project.designs[0].id);
        user.document().removeCurrent();
        QCOMPARE(owners(), "|");
        QVERIFY(comesTo(user, "strayLogs", "deleted"));
    }

    void aLogIsAssignedToItsTest()
    {
        WindowDriver user;
        open(user, "gpus 128");
        const QString path = writeFile(m_folder.filePath("all.log"), adapterLogs(
                                                                         128, [](int) { return 350.0; }, 4));
        user.withDialogs([&] { user.click("addLogsButton"); }, {WindowDriver::entering(path)});
        QVERIFY(comesTo(user, "testTitle", "Adapter bandwidth"));
        QCOMPARE(user.text("testVerdict"), "Fail");
        user.choose("logTest", "7. Spine capacity");
        QVERIFY(comesTo(user, "testTitle", "Spine capacity"));
        QCOMPARE(user.text("testVerdict"), "Pass");
    }

    void theWitnessesEntryIsSavedAndReachesTheRecord()
    {
        WindowDriver user;
        open(user, "gpus 32");
        clickCell(user, "tests", "Endurance");
        user.choose("witnessEntry", "Failed");
        user.enter("witnessRemark", "Leaf 2 <i>flapped</i> twice");
        QTest::keyClick(user.find<QLineEdit>("witnessRemark"), Qt::Key_Return);
        QVERIFY(comesTo(user, "testSummary", "<i>flapped</i>"));
        QCOMPARE(user.text("acceptanceHeadline"), "Not accepted");

        const QString record = m_folder.filePath("record.pdf");
        user.withDialogs([&] { user.click("exportRecordButton"); }, {WindowDriver::entering(record)});
        WindowDriver::waitFor([&] { return QFileInfo::exists(record); });
        VERIFY_CONTAINS(outputOf("pdftotext", {record, "-"}).simplified(),
                        "The witness recorded a failure. Leaf 2 <i>flapped</i> twice");

        saveProject(m_folder.filePath("a.fabric"), user.document().contents());
        user.document().startOver(projectWith({designOf("gpus 32 model llama-3-8b")}));
        QVERIFY(comesTo(user, "testVerdict", "Not proven"));
        user.document().reset(loadProject(m_folder.filePath("a.fabric")), {});
        QVERIFY(comesTo(user, "testVerdict", "Fail"));

        // Another design has no entry, until it is given this one.
        user.document().add("Add", designOf("gpus 16 model llama-3-8b"));
        QVERIFY(comesTo(user, "testVerdict", "Not proven"));
        user.click("adoptLogs");
        QVERIFY(comesTo(user, "testVerdict", "Fail"));
    }
};

REGISTER_SUITE(AcceptanceWindowTest)
#include "acceptance_window_test.moc"
