#include "tests/support/designs.h"
#include "tests/support/quotes.h"
#include "tests/ui/window_driver.h"
#include "ui/pages/cost/quotes/quotes_view.h"
#include "ui/widgets/page_preview.h"

#include <QDropEvent>
#include <QMimeData>
#include <QTableWidget>
#include <QTemporaryDir>

using namespace planner;
using namespace testing;

class QuotesWindowTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static void settle(WindowDriver& user)
    {
        QCoreApplication::processEvents();
        WindowDriver::waitFor([&] { return !user.find<QuotesView>("quotesView")->isBusy(); });
        user.settle();
    }

    static void open(WindowDriver& user)
    {
        user.document().startOver(projectWith({designOf(QString("model llama-3-8b ") + kQuotedDesign)}));
        user.press(Qt::Key_3);
        user.clickTab(user.find<QTabBar>("costTabs"), 3);
    }

    void drop(WindowDriver& user, const QList<QByteArray>& files)
    {
        QList<QUrl> urls;
        for (const QByteArray& content : files)
            urls += QUrl::fromLocalFile(
                writeFile(m_folder.filePath(QString("offer %1.csv").arg(urls.size())), content));
        QMimeData data;
        data.setUrls(urls);
        auto* view = user.find<QuotesView>("quotesView");
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(view, &enter);
        QVERIFY(enter.isAccepted());
        QDropEvent release({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(view, &release);
        settle(user);
    }

    static QString cell(WindowDriver& user, const char* table, int row, int column)
    {
        return user.find<QTableWidget>(table)->item(row, column)->text();
    }

    static void clickRow(WindowDriver& user, const char* name, int row)
    {
        auto* table = user.find<QTableWidget>(name);
        table->scrollToItem(table->item(row, 0));
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualItemRect(table->item(row, 0)).center());
        settle(user);
    }

    /// Types into the named fields, and accepts once the dialog lets it.
    static std::function<void(QWidget*)> filling(const QMap<QString, QString>& texts)
    {
        return [texts](QWidget* dialog) {
            for (auto text = texts.begin(); text != texts.end(); ++text)
                QTest::keyClicks(dialog->findChild<QWidget*>(text.key()), text.value());
            auto* accept = dialog->findChild<QAbstractButton*>("accept");
            WindowDriver::waitFor([&] { return accept->isEnabled(); });
            QTest::mouseClick(accept, Qt::LeftButton);
        };
    }

    static void answer(WindowDriver& user, const char* button, const std::function<void(QWidget*)>& reply)
    {
        user.withDialogs([&] { user.click(button); }, {reply});
        settle(user);
    }

private slots:
    void droppedQuotesAreCheckedLevelledAndAnswered()
    {
        WindowDriver user;
        open(user);
        QVERIFY(!user.window.findChild<QAction*>("exportQuestions")->isEnabled());
        drop(user, {soundQuote(), shortQuote()});
        QCOMPARE(cell(user, "quoteList", 0, 1), "No serious problem");
        VERIFY_CONTAINS(user.text("quoteReconciled"), "agree");
        clickRow(user, "quoteList", 1);
        VERIFY_CONTAINS(cell(user, "quoteFindings", 0, 1), "192 missing");
        QCOMPARE(user.text("quoteTally"), "Counted: 5. Ignored: 4. Not understood: 0.");
        clickRow(user, "quoteFindings", 1);
        QCOMPARE(cell(user, "quoteRows", user.find<QTableWidget>("quoteRows")->currentRow(), 1),
                 "Support for 12 months");

        user.clickTab(user.find<QTabBar>("quoteTabs"), 1);
        VERIFY_CONTAINS(user.text("levellingVerdict"), "Alder Links is the lowest, by $28,512");
        user.clickTab(user.find<QTabBar>("quoteTabs"), 2);
        const QString preview = dynamic_cast<PagePreview*>(user.find<QWidget>("questionPreview"))->text();
        VERIFY_CONTAINS(preview, "192 missing");
        QVERIFY(!preview.contains("Alder"));
        answer(user, "exportQuestionsButton", WindowDriver::entering(m_folder.filePath("ask.md")));
        VERIFY_CONTAINS(QString(readFile(m_folder.filePath("ask.md"))), "192 missing");

        user.press(Qt::Key_Z);
        QVERIFY(user.document().project().bids.quotes.empty());
        QVERIFY(!user.find<QWidget>("quoteList")->isVisible());
    }

    void aCorrectionIsUndoneAndKept()
    {
        WindowDriver user;
        open(user);
        drop(user, {soundQuote().replace("MPO-12 OM4 fibre 30 m,256,100", "Glass things,32,800")});
        QCOMPARE(cell(user, "quoteRows", 8, 4), "Not matched");
        clickRow(user, "quoteRows", 8);
        answer(user, "correctRow", filling({{"rowGoods", "Fibres"}, {"rowPack", "8"}}));
        QCOMPARE(cell(user, "quoteRows", 8, 4), "Fibres, packs of 8, corrected");
        QCOMPARE(cell(user, "quoteList", 0, 1), "No serious problem");
        saveProject(m_folder.filePath("kept.fabric"), user.document().contents());
        user.press(Qt::Key_Z);
        settle(user);
        QCOMPARE(cell(user, "quoteList", 0, 1), "Serious problems: 1");
        user.document().reset(loadProject(m_folder.filePath("kept.fabric")), {});
        settle(user);
        QCOMPARE(cell(user, "quoteList", 0, 1), "No serious problem");
    }

    void columnsAreNamedByHandAndBadFilesExplained()
    {
        WindowDriver user;
        open(user);
        QString problem;
        user.withDialogs(
            [&] {
                drop(user, {"Aa,Bb,Cc\nSwitch,1000,2\n", "%PDF-1.7"});
            },
            {WindowDriver::answering(QMessageBox::Ok, &problem)});
        VERIFY_CONTAINS(problem, "offer 1.csv is a damaged PDF");
        QCOMPARE(cell(user, "quoteList", 0, 1), "Not checked");
        answer(user, "correctColumns", filling({{"column0.1", "Net"}, {"column0.2", "Q"}}));
        VERIFY_CONTAINS(cell(user, "quoteList", 0, 0), "$2,000");
        user.click("removeQuote");
        QVERIFY(user.document().project().bids.quotes.empty());
    }

    void bidsJoinTheComparisonInOneStep()
    {
        WindowDriver user;
        open(user);
        drop(user, {soundQuote().replace("USD", "EUR"), shortQuote()});
        user.clickTab(user.find<QTabBar>("quoteTabs"), 1);
        VERIFY_CONTAINS(user.text("levellingBasis"), "no exchange rate for EUR");
        answer(user, "termAndRates", filling({{"rateEUR", "0.5"}}));
        VERIFY_CONTAINS(user.text("levellingBasis"), "1 USD = 0.5 EUR");

        user.click("compareBidsButton");
        settle(user);
        const std::vector<Plan> compared = user.document().project().comparedPlans();
        QCOMPARE(compared.size(), 2U);
        for (const Plan& plan : compared)
            QCOMPARE(inDollars(plan.catalog->priceOf("QM9700")->amount),
                     plan.design.name == "Alder Links" ? 60'000.0 : 32'000.0);
        QVERIFY(user.document().project().catalog == Catalog::builtIn());
        QVERIFY(user.find<QWidget>("compareTabs")->isVisible());
        user.press(Qt::Key_Z);
        QCOMPARE(user.document().project().designs.size(), 1U);
    }

    void oneCorrectionMendsLikeRowsBesideTheirSheet()
    {
        WindowDriver user;
        open(user);
        drop(user,
             {soundQuote().replace("AL-F,MPO-12 OM4 fibre 30 m,256,100,25600",
                                   "G1,Glass things 10 m,128,100,12800\nG2,Glass things 30 m,128,100,12800")});
        clickRow(user, "quoteRows", 9);
        QCOMPARE(cell(user, "quoteSheet", user.find<QTableWidget>("quoteSheet")->currentRow(), 0), "G2");
        answer(user, "correctRow", filling({{"rowGoods", "Fibres"}}));
        QCOMPARE(cell(user, "quoteRows", 8, 4), "Fibres, corrected");
        QCOMPARE(cell(user, "quoteList", 0, 1), "No serious problem");
    }

    void aPdfThatDoesNotAddUpShowsItsPageAndNoTotal()
    {
        WindowDriver user;
        open(user);
        drop(user, {pdfOf({{"Item|Qty|Price|Total", "Switch|6|1,000.00|6,000.00", "Adapter|8|100.00|800.00",
                            "Total|||9,999.00"}},
                          {40, 300, 380, 480})});
        QVERIFY(user.find<QWidget>("quotePage")->isVisible());
        QCOMPARE(cell(user, "quoteList", 0, 1), "Does not add up");
        QVERIFY(!cell(user, "quoteList", 0, 0).contains("6,800"));
        QCOMPARE(user.find<QTableWidget>("quoteSums")->rowCount(), 0);
    }

    void ownCriteriaChangeTheWinnerAndReachTheReport()
    {
        WindowDriver user;
        open(user);
        drop(user, {wholeBid("Birch").replace("300000,4800000", "310000,4960000"), wholeBid()});
        user.clickTab(user.find<QTabBar>("quoteTabs"), 3);
        settle(user);
        VERIFY_CONTAINS(user.text("awardVerdict"), "Alder Links wins");
        answer(user, "awardCriteria", filling({{"criterion4", "Energy"}, {"weight4", "25"}}));
        answer(user, "awardMarks", filling({{"mark.Energy", "8"}}));
        VERIFY_CONTAINS(user.text("awardVerdict"), "Birch wins");
        VERIFY_CONTAINS(user.text("awardRemarks"), "Alder Links would win if the weight of “Energy” fell from");
        for (const char* name : {"exportAward", "exportAwardLetter"}) {
            user.withDialogs(
                [&] {
                    user.click(qPrintable(name + QString("Button")));
                    settle(user);
                },
                {WindowDriver::entering(m_folder.filePath(name + QString(".md")))});
        }
        VERIFY_CONTAINS(QString(readFile(m_folder.filePath("exportAward.md"))), "We entered 8 for “Energy”");
        const QString letter = readFile(m_folder.filePath("exportAwardLetter.md"));
        QVERIFY(letter.contains("intend to accept it") && !letter.contains("Alder"));
    }
};

REGISTER_SUITE(QuotesWindowTest)
#include "quotes_window_test.moc"
