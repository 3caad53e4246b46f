#include "purchase/award/criteria.h"
#include "report/award/award_documents.h"
#include "report/award/award_text.h"
#include "tests/support/designs.h"
#include "tests/support/quotes.h"
#include "tests/support/suite.h"

using namespace planner;
using namespace testing;

class AwardTest : public QObject {
    Q_OBJECT

    static QDate today() { return {2027, 1, 10}; }

    struct Round {
        Project project;
        Tender tender = {};
        Award award = {};
    };

    static Round judge(const QList<QByteArray>& files, Ask ask = Ask::Gpus)
    {
        Round round{projectWith({designOf(QString("model llama-3-8b ") + kQuotedDesign)})};
        round.project.paperwork.brief.ask = ask;
        for (const QByteArray& content : files)
            round.project.bids.quotes.push_back({"offer.csv", content, round.project.designs[0].id});
        Evaluator evaluator;
        round.tender = tenderOf(round.project, round.project.designs[0].id, today(), evaluator);
        round.award = awardOf(round.project, round.tender, today(), evaluator);
        return round;
    }

    static Plan planOf(const QByteArray& bid) { return judge({bid}).award.bids[0].plan.value_or(Plan()); }

    static double computeHardwareOf(const Plan& plan)
    {
        double sum = 0;
        for (const BillLine& line : Evaluator().build(plan).bill.lines)
            sum += line.network == Network::Compute && line.kind <= PartKind::Fibre ? inDollars(line.total()) : 0;
        return sum;
    }

    static QString textOf(const Document& document)
    {
        QString text = document.title + document.subtitle;
        for (const Block& block : document.blocks) {
            if (const auto* paragraph = std::get_if<Paragraph>(&block))
                text += paragraph->text;
            else if (const auto* bullets = std::get_if<Bullets>(&block))
                text += bullets->items.join(u' ');
            else if (const auto* signatures = std::get_if<Signatures>(&block))
                text += signatures->captions.join(u' ');
        }
        return text;
    }

private slots:
    void pointsFollowTheFormulas()
    {
        AwardRules rules{parseCriteria("cost=60, Delivery=20, Energy=20")};
        const std::vector<ScoredBid> bids{
            {.vendor = "A", .values = {100, 20, 5}},
            {.vendor = "B", .values = {125, 10, 4}},
            {.vendor = "C", .bar = ScoredBid::Bar::FailedMust, .values = {10, 1, 10}}};
        Award award = score(rules, bids);
        // 60 + 10 + 10, and 48 + 20 + 8. The excluded bid sets no standard.
        QCOMPARE(award.bids[0].points, 80.0);
        QCOMPARE(award.bids[1].points, 76.0);
        QCOMPARE(award.ranking, (std::vector{0, 1}));
        // The others give A 0.5 and B 0.7, so they are level where 0.2 w = 0.2 (1 - w).
        QCOMPARE(award.changes[0].share, 0.5);
        QCOMPARE(describeChanges(award).front(),
                 "B would win if the weight of “Cost of the work” fell from 60.0% to less than 50.0%.");
        // The others give A 0.875 and B 0.7, so they are level where 0.5 w = 0.175 (1 - w).
        VERIFY_NEAR(award.changes[1].share, 0.175 / 0.675, 1e-9);
        QCOMPARE(award.changes.size(), 2U);

        rules.formula = CostFormula::Linear;
        QCOMPARE(score(rules, bids).bids[1].points, 45.0 + 20 + 8);
        award = score(rules, {bids[0], bids[0]});
        QVERIFY(!award.winner());
    }

    void refusesCriteriaThatCannotBeScored()
    {
        for (const char* text : {"", "cost", "cost=0", "cost=-1", "cost=5,Cost=5", "=5", "cost=nan"})
            QVERIFY2(!refusalOf([&] { parseCriteria(text); }).isEmpty(), text);
        Bid bid;
        VERIFY_CONTAINS(refusalOf([&] { enterFigure(bid, "Energy", 11); }), "to 10");
    }

    void aBidIsSimulatedAtItsOwnPrices()
    {
        const Round round =
            judge({wholeBid(), wholeBid("Birch").replace("16,300000,4800000", "16,310000,4960000")});
        const Plan alder = round.award.bids[0].plan.value_or(Plan());
        QCOMPARE(alder.catalog->priceOf("QM9700")->provenance,
                 (Provenance{"Quote of Alder Links", Basis::Entered, "2027-01-10"}));
        VERIFY_NEAR(computeHardwareOf(alder), 5'508'000.0 - 7'488, 1e-7);
        VERIFY_NEAR(computeHardwareOf(round.award.bids[1].plan.value_or(Plan())), 5'668'000.0 - 7'488, 1e-7);
        QCOMPARE(inDollars(alder.catalog->priceOf(kNetworkSupport)->amount), 7'488.0);
        QCOMPARE(round.award.winner(), 0);
        VERIFY_NEAR(computeHardwareOf(planOf(wholeBid() + ",Discount,,,-550800\n")), 0.9 * (5'508'000.0 - 7'488),
                    1e-7);
        VERIFY_CONTAINS(judge({wholeBid().replace("USD", "EUR")}).award.bids[0].problem, "exchange rate");
    }

    void aBidIsSimulatedWithItsOwnParts()
    {
        QCOMPARE(planOf(wholeBid().replace("H100", "H200")).server().gpu.name, "H200 SXM");
        QCOMPARE(planOf(wholeBid().replace("switch NDR", "switch Ethernet")).fabric().kind, Fabric::Roce);
        QCOMPARE(planOf(wholeBid().replace("Adapter 400G", "Adapter 200G")).fabric().ratePerNic, gbps(200));
        QCOMPARE(planOf(wholeBid()).fabric().oversubscription, 1.0);
        QVERIFY(planOf(wholeBid().replace("2,30000,60000", "1,30000,30000")).fabric().oversubscription > 1);
    }

    void aReservationStandsBesideThePurchases()
    {
        const Round round =
            judge({wholeBid(), "Item,Qty,Price\nReserved H100 GPU-hours: 128 GPUs for 60 months,5606400,9\n"});
        VERIFY_NEAR(inDollars(round.award.bids[1].figures[figure::kOwnership]), 5'606'400.0 * 9, 1e-3);
        QCOMPARE(round.award.ranking, (std::vector{0, 1}));
    }

    void theCheapestCannotWinWithTooLittle()
    {
        const Round round =
            judge({wholeBid("Half").replace("16,300000,4800000", "8,100000,800000"),
                   wholeBid("Refuser").replace("300000,4800000", "100000,1600000") + "4.1,Must,It is blue.,No\n",
                   wholeBid()});
        QCOMPARE(round.award.bids[0].bar, ScoredBid::Bar::TooLittleWork);
        QCOMPARE(round.award.bids[1].bar, ScoredBid::Bar::FailedMust);
        QCOMPARE(round.award.winner(), 2);
        VERIFY_CONTAINS(textOf(awardReport(round.award, round.tender, round.project, today())), "It is blue.");
    }

    void whereWorkIsAskedForAnotherGpuIsNoFault()
    {
        const QByteArray bid = wholeBid().replace("H100", "H200");
        QVERIFY(judge({bid}).tender.offers[0].review->has(QuoteFinding::Topic::OtherGpu));
        const Round round = judge({bid}, Ask::Work);
        QVERIFY(!round.tender.offers[0].review->has(QuoteFinding::Topic::OtherGpu));
        QCOMPARE(round.award.bids[0].plan.value_or(Plan()).server().gpu.name, "H200 SXM");
    }

    void noRivalHasAnyEffectOnALetter()
    {
        const auto letterBeside = [](const QByteArray& rival) {
            const Round round = judge({wholeBid("Birch"), rival});
            return textOf(awardLetter(noticesOf(round.award, round.tender, round.project).front(), today()));
        };
        const QString letter = letterBeside(wholeBid().replace("300000,4800000", "200000,3200000"));
        VERIFY_CONTAINS(letter, "Another offer has more points");
        QCOMPARE(letterBeside(wholeBid("Cedar").replace("300000,4800000", "100000,1600000")), letter);
        VERIFY_CONTAINS(refusalOf([&] { letterBeside(wholeBid().replace("USD", "EUR")); }), "cannot be scored yet");
    }
};

REGISTER_SUITE(AwardTest)
#include "award_test.moc"
