#include "tests/support/designs.h"
#include "tests/ui/window_driver.h"
#include "ui/widgets/page_preview.h"

#include <QListWidget>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTemporaryDir>

using namespace planner;
using namespace testing;

class PaperworkWindowTest : public QObject {
    Q_OBJECT

    static PagePreview& previewOf(WindowDriver& user)
    {
        return *static_cast<PagePreview*>(user.find<QAbstractScrollArea>("preview"));
    }

    static void waitToRead(WindowDriver& user, const QString& text)
    {
        WindowDriver::waitFor([&] { return previewOf(user).text().contains(text); });
    }

private slots:
    void theBriefIsEditedUndoneAndSaved()
    {
        WindowDriver user;
        QTemporaryDir folder;
        user.press(Qt::Key_4);
        waitToRead(user, "15. Your reply");
        user.enter("reference", "T-17 <b>");
        user.enter("bids-by", "3/5/2027");
        user.press(Qt::Key_Return, {});
        VERIFY_CONTAINS(user.text("paperworkProblem"), "Offers by: “3/5/2027” is not a date");
        user.enter("bids-by", "5 March 2027");
        user.press(Qt::Key_Return, {});
        waitToRead(user, "Offers by 5 March 2027");
        VERIFY_CONTAINS(previewOf(user).text(), "T-17 <b>");

        user.clickRow("sections", "Site");
        QVERIFY(previewOf(user).verticalScrollBar()->value() > 2000);
        QTest::keyClicks(user.find<QPlainTextEdit>("text.site"), "Must: Mind the step.");
        waitToRead(user, "10.4 Must Mind the step.");
        user.clickRow("sections", "Scope");
        QTest::keyClick(user.find<QListWidget>("sections"), Qt::Key_Space);
        waitToRead(user, "9.4 Must Mind the step.");
        user.choose("paper", "US Letter");

        const Paperwork edited = user.document().project().paperwork;
        saveProject(folder.filePath("p.fabric"), user.document().contents());
        for (int step = 0; step < 3; ++step)
            user.press(Qt::Key_Z);
        QCOMPARE(user.find<QPlainTextEdit>("text.site")->toPlainText(), "");
        QCOMPARE(user.find<QListWidget>("sections")->item(1)->checkState(), Qt::Checked);
        QCOMPARE(user.document().project().paperwork.brief.reference, "T-17 <b>");
        user.document().reset(loadProject(folder.filePath("p.fabric")), {});
        QVERIFY(user.document().project().paperwork == edited);
        waitToRead(user, "9.4 Must Mind the step.");
    }

    void aBriefForALoserPointsToTheWinner()
    {
        WindowDriver user;
        Project project = projectWith(
            {designOf("gpus 256 fabric tcp gbps 100 placement scattered switch-ports 32 oversubscription 7"),
             designOf("gpus 256")});
        project.designs[0].name = "Slow";
        project.designs[1].name = "Fast";
        user.document().reset({project, {}}, {});
        user.press(Qt::Key_4);
        const QLabel* notice = user.find<QLabel>("otherChoice");
        WindowDriver::waitFor([&] { return notice->isVisible(); });
        VERIFY_CONTAINS(notice->text(), "for “Slow”, but the memo asks for approval of “Fast”");
        user.click("showChoice");
        waitToRead(user, "InfiniBand");
        QVERIFY(!notice->isVisible());
    }

    void aPriceInOwnWordsIsQueriedBeforeItLeaves()
    {
        WindowDriver user;
        QTemporaryDir folder;
        user.press(Qt::Key_4);
        QTest::keyClicks(user.find<QPlainTextEdit>("text.purpose"), "We have $40M.");
        WindowDriver::waitFor([&] { return user.text("disclosures").contains("$40M"); });
        QString question;
        user.withDialogs([&] { user.click("exportBriefButton"); },
                         {WindowDriver::answering(QMessageBox::Cancel, &question)});
        VERIFY_CONTAINS(question, "amount of money");
        const QString sheet = folder.filePath("reply.xlsx");
        user.withDialogs([&] { user.click("exportPriceSheetButton"); },
                         {WindowDriver::answering(QMessageBox::Yes), WindowDriver::entering(sheet)});
        WindowDriver::waitFor([&] { return QFile::exists(sheet); });
    }

    void theMemoAndTheReportShowTheWindowsFigures()
    {
        WindowDriver user;
        QTemporaryDir folder;
        user.press(Qt::Key_4);
        user.clickTab(user.find<QTabBar>("documentTabs"), 1);
        waitToRead(user, user.text("mfuValue"));
        QCOMPARE(previewOf(user).pageCount(), 1);
        QTest::keyClicks(user.find<QPlainTextEdit>("remark"), "See the annex.");
        const QString memo = folder.filePath("memo.md");
        user.withDialogs([&] { user.click("exportMemoButton"); }, {WindowDriver::entering(memo)});
        WindowDriver::waitFor([&] { return readFile(memo).contains("See the annex."); });
        user.clickTab(user.find<QTabBar>("documentTabs"), 2);
        waitToRead(user, "Parts list");
        VERIFY_CONTAINS(previewOf(user).text(), "See the annex.");
    }
};

REGISTER_SUITE(PaperworkWindowTest)
#include "paperwork_window_test.moc"
