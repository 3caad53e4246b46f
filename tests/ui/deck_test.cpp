#include "base/format.h"
#include "base/table/zip_archive.h"
#include "io/project_file.h"
#include "report/charts/comparison_charts.h"
#include "report/documents/memo.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"
#include "tests/ui/window_driver.h"
#include "ui/render/documents/deck_file.h"

#include <QPlainTextEdit>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace planner;
using namespace testing;

/// The buyer's choice, and the files that take a comparison out of the room.
class DeckTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    Evaluator m_evaluator;

    /// The second wins: it is the same cluster with far cheaper servers.
    static Project twoDesigns()
    {
        Plan dear = designOf("gpus 128 model llama-3-8b server dgx-h100");
        Plan cheap = designOf("gpus 128 model llama-3-8b server generic-h100 fabric roce");
        dear.design.name = "Zq <script>%1</script> & co";
        cheap.design.name = "=Xv";
        return projectWith({dear, cheap});
    }

    QString exported(const Project& project, Audience audience, const QString& name)
    {
        const QString path = m_folder.filePath(name);
        exportDeck(project, audience, path, m_evaluator);
        return path;
    }

    /// Of all parts that the file lists, which must be well-formed, and of the charts' workbooks.
    static QString textOfDeck(const QString& path)
    {
        ZipArchive archive(readFile(path), path);
        QString text;
        const auto add = [&](const QByteArray& part) {
            QXmlStreamReader xml(part);
            while (!xml.atEnd())
                text += xml.readNext() == QXmlStreamReader::Characters ? xml.text().toString() + u' ' : QString();
            if (xml.hasError())
                qFatal("%s", qPrintable(xml.errorString()));
        };
        const QString types = archive.read("[Content_Types].xml");
        for (const QRegularExpressionMatch& part : QRegularExpression("PartName=./([\\w/.]+)").globalMatch(types)) {
            QString name = part.captured(1);
            add(archive.read(name));
            if (name.startsWith("ppt/charts/"))
                add(ZipArchive(archive.read(name.replace("charts/", "embeddings/").replace(".xml", ".xlsx")), path)
                        .read("xl/worksheets/sheet1.xml"));
        }
        return text;
    }

private slots:
    void theMemoAndTheSlidesFollowAChoiceAgainstTheVerdict()
    {
        Project project = twoDesigns();
        const Comparison plain = studyComparison(project, {}, m_evaluator).comparison;
        QVERIFY(plain.verdict.ranks());
        const Contender& loser = plain.contenders[plain.verdict.rival];
        project.chosen = {plain.best().id()};
        project.decide(loser.id(),
                       "We  know\nthe supplier, whose engineers have run our present cluster for six years");
        QCOMPARE(project.compared().size(), 2U);
        const ComparisonStudy study = studyComparison(project, {}, m_evaluator);
        const Document memo = memoDocument(study, plain.best().id(), {}, QDate(2027, 1, 4));
        VERIFY_CONTAINS(std::get<Paragraph>(memo.blocks[0]).text, "Approve " +
                                                                      formatMoney(loser.figures[figure::kPrice]) +
                                                                      " to buy " + quoted(loser.name()));
        const QString why = std::get<Paragraph>(memo.blocks[2]).text;
        VERIFY_CONTAINS(
            why,
            "Our reasons: “We know the supplier, whose engineers have run our present cluster for six years.”");
        // What the chosen design would spend more on the work that the dearer of the two does.
        const Contender& dearer =
            loser.figures[figure::kOwnership] > plain.best().figures[figure::kOwnership] ? loser : plain.best();
        const Money more =
            (loser.cost() - plain.best().cost()) * (dearer.figures[figure::kOwnership] / dearer.cost());
        VERIFY_CONTAINS(why, "ahead by " + formatMoney(more));
        const Slide last = deckOf(project, Audience::Team, m_evaluator).back();
        QCOMPARE(last.title, "We choose " + quoted(loser.name()));
        QVERIFY(std::get<Paragraph>(last.blocks[1]).text.startsWith("Our reasons:"));
        QVERIFY(!refusalOf([&] { project.decide(loser.id(), QString(kLongestReasons + 1, u'x')); }).isEmpty());
        project.remove(loser.id());
        QVERIFY(!project.decision);
    }

    void aDifferenceChartStartsFromOneDesign()
    {
        const Comparison both = studyComparison(twoDesigns(), {}, m_evaluator).comparison;
        const ChartSpec chart = differenceChartOf(both, figure::kOwnership, both.names(), 0);
        const Money more =
            both.contenders[1].figures[figure::kOwnership] - both.contenders[0].figures[figure::kOwnership];
        QCOMPARE(chart.series[0].points[0].x(), 0.0);
        VERIFY_NEAR(chart.series[1].points[0].x(), inDollars(more), 1e-9);
        QVERIFY(more < Money());
        QCOMPARE(chart.y.ticks[0].reading, formatMoney(more * -1) + " less");
    }

    void powerPointHasRealTablesChartsAndNotes()
    {
        const QString path = exported(twoDesigns(), Audience::Team, "team.pptx");
        const QString text = textOfDeck(path);
        for (const char* part : {"Zq <script>%1</script> & co", "=Xv", "A week of jobs", "The same jobs arrive"})
            VERIFY_CONTAINS(text, part);
        ZipArchive archive(readFile(path), path);
        VERIFY_CONTAINS(QString(archive.read("ppt/slides/slide3.xml")), "<a:tbl>");
        QCOMPARE(archive.read("ppt/slides/slide6.xml").count("<c:chart "), 4);
        VERIFY_CONTAINS(refusalOf([&] { exported(twoDesigns(), Audience::Team, "deck.key"); }), ".pptx");
    }

    void theWebPageKeepsNamesAsTextAndLoadsNothing()
    {
        const QString page = readFile(exported(twoDesigns(), Audience::Team, "team.html"));
        VERIFY_CONTAINS(page, "Zq &lt;script&gt;%1&lt;/script&gt; &amp; co");
        QCOMPARE(page.count("<script>"), 1);
        QCOMPARE(page.count("<details>"), 5);
        QVERIFY(!page.contains("src=") && !page.contains("href=") && !page.contains("url("));
    }

    void withPricesHiddenNoFileHoldsAPriceOrAName()
    {
        Project project = twoDesigns();
        project.decide(project.designs[0].id, "Wk reasons");
        project.paperwork.brief.buyer = "Jy Labs";
        for (const QString& text : {textOfDeck(exported(project, Audience::Vendor, "vendor.pptx")),
                                    QString(readFile(exported(project, Audience::Vendor, "vendor.html")))}) {
            VERIFY_CONTAINS(text, "Option B");
            for (const char* secret : {"Zq", "Xv", "Wk", "Jy", "Llama", "DGX"})
                QVERIFY2(!text.contains(secret), secret);
            // A chart names its cells as in $B$2.
            QVERIFY(!text.contains(QRegularExpression("(?<![$][AB])[$]\\d")));
        }
    }

    void aChoiceIsRecordedAndTheProjectReopensWhereItWasLeft()
    {
        const QString path = m_folder.filePath("left.fabric");
        {
            WindowDriver user;
            user.document().startOver(twoDesigns());
            user.press(Qt::Key_2);
            user.settle();
            user.withDialogs([&] { user.click("decide"); }, {[&](QWidget* dialog) {
                                 user.choose("decidedDesign", "=Xv");
                                 QTest::keyClicks(dialog->findChild<QPlainTextEdit*>("reasons"), "Two suppliers");
                                 QTest::mouseClick(dialog->findChild<QAbstractButton*>("accept"), Qt::LeftButton);
                             }});
            user.settle();
            VERIFY_CONTAINS(user.text("decision"), "We choose “=Xv”. Our reasons: “Two suppliers.”");
            QVERIFY(!user.find<QTabBar>("compareTabs")->isTabVisible(4));
            user.clickTab(user.find<QTabBar>("compareTabs"), 4);
            saveProject(path, user.document().contents());
        }
        WindowDriver user;
        user.window.openFile(path);
        user.settle();
        QCOMPARE(user.document().plan().design.name, "=Xv");
        QCOMPARE(user.find<QTabBar>("pages")->currentIndex(), 1);
        QCOMPARE(user.find<QTabBar>("compareTabs")->currentIndex(), 4);
        VERIFY_CONTAINS(user.text("decision"), "Two suppliers");
    }

    void aNameMadeFromTheNetworkFollowsIt()
    {
        WindowDriver user;
        Plan plan = designOf("gpus 128 model llama-3-8b fabric roce gbps 100 oversubscription 7");
        plan.design.name = "RoCEv2 100G 7:1";
        user.document().startOver(projectWith({plan}));
        user.document().edit("Fabric", designOf("fabric infiniband gbps 400", user.document().plan()));
        QCOMPARE(user.document().plan().design.name, "InfiniBand 400G 7:1");
        user.document().rename("Ours");
        user.document().edit("Fabric", designOf("fabric roce", user.document().plan()));
        QCOMPARE(user.document().plan().design.name, "Ours");
        user.document().rename("Our RoCE offer");
        user.document().edit("Fabric", designOf("fabric infiniband", user.document().plan()));
        QCOMPARE(user.document().plan().design.name, "Our InfiniBand offer");
    }
};

REGISTER_SUITE(DeckTest)
#include "deck_test.moc"
