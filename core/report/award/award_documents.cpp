#include "report/award/award_documents.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "design/project.h"
#include "purchase/award/criteria.h"
#include "report/award/award_text.h"
#include "report/quotes/finding_text.h"

#include <QCryptographicHash>

namespace planner {
namespace {

/// A page has room for three bids abreast.
void addByBid(Document& document, const TextTable& table)
{
    constexpr int kAbreast = 3;
    for (int first = 1; first < countOf(table.header); first += kAbreast) {
        const auto cut = [&](const QStringList& row) {
            return QStringList{row.front()} + row.mid(first, kAbreast);
        };
        TextTable part{{0.25}, cut(table.header), {}, {}, table.endsWithTotal};
        for (int column = 1; column < countOf(part.header); ++column) {
            part.columnWidths.push_back(0.75 / (countOf(part.header) - 1));
            part.figureColumns.push_back(column);
        }
        for (const QStringList& row : table.rows)
            part.add(cut(row));
        document.add({part});
    }
}

std::vector<Block> recordOf(const Bid& bid, const Offer& offer, const ScoredBid& scored)
{
    std::vector<QStringList> facts{
        {Text::tr("File"), bid.fileName},
        {Text::tr("Start of its SHA-256 checksum"),
         QCryptographicHash::hash(bid.content, QCryptographicHash::Sha256).toHex().left(24)}};
    QStringList remarks{describeBar(scored)};
    if (offer.problem.isEmpty()) {
        const Quote& quote = offer.review->quote;
        facts.push_back({Text::tr("Total before tax"),
                         quote.isReconciled() ? quote.format(quote.total()) : Text::tr("does not add up")});
        for (const QuoteFinding& finding : offer.review->findings)
            remarks += finding.isAlarm() ? describe(finding, *offer.review).text : QString();
        for (const QuoteRow& row : quote.rows)
            remarks +=
                row.isCorrected ? Text::tr("We corrected how %1 was read.").arg(quote.placeOf(row)) : QString();
    }
    for (const auto& [criterion, value] : bid.entered)
        remarks += Text::tr("We entered %1 for %2.")
                       .arg(formatQuantity(value), quoted(labelOf({kindOfCriterion(criterion), criterion})));
    remarks.removeAll(QString());
    std::vector<Block> blocks{Heading{scored.vendor, true}, factTable(facts)};
    if (!remarks.isEmpty())
        blocks.emplace_back(Bullets{remarks});
    return blocks;
}

QString joinedMarks(QStringList marks)
{
    marks.removeAll(QString());
    return marks.join(" · ");
}

} // namespace

Document awardReport(const Award& award, const Tender& tender, const Project& project, QDate date)
{
    const BriefChoices& brief = project.paperwork.brief;
    Document document{Text::tr("Award report"),
                      joinedMarks({brief.buyer, brief.reference, formatDate(date)}),
                      {Paragraph{describeWinner(award), Paragraph::Style::Lead}},
                      false,
                      Text::tr("Internal")};
    for (const QString& gap : describeGaps(award))
        document.add({Paragraph{gap, Paragraph::Style::Caution}});
    document.add(
        {Heading{Text::tr("The criteria")}, criteriaTable(award.rules),
         Paragraph{Text::tr("A bid is excluded if it fails a mandatory requirement, exceeds one of our limits, or "
                            "does less than %1 of the work of our own design.")
                       .arg(formatPercent(kLeastWork, 0))},
         Heading{Text::tr("What was offered")},
         Paragraph{Text::tr(
             "Each bid was simulated as a design of its own, with its GPUs, its fabric and its prices. What it "
             "leaves out is priced from the catalogue. Electricity, space and staff are our estimates, by the same "
             "method for all. The work is simulated, not measured. Amounts are before tax, and not discounted.")}});
    addByBid(document, offersTable(award));
    document.add({Heading{Text::tr("The points")}});
    addByBid(document, pointsTable(award));
    if (const QStringList changes = describeChanges(award); !changes.isEmpty())
        document.add({Heading{Text::tr("How much the weights matter")}, Bullets{changes}});
    document.add({Heading{Text::tr("The bids as they were received")}});
    for (size_t at = 0; at < award.bids.size(); ++at)
        document.add(recordOf(project.bids.quotes[at], tender.offers[at], award.bids[at]));
    document.add({Signatures{{Text::tr("Evaluated by"), Text::tr("Approved by"), Text::tr("Date")}}});
    return document;
}

std::vector<AwardNotice> noticesOf(const Award& award, const Tender& tender, const Project& project)
{
    using enum AwardNotice::Result;
    if (!award.winner())
        throw Refusal(describeWinner(award));
    std::vector<AwardNotice> notices;
    for (int at = 0; at < countOf(award.bids); ++at) {
        const ScoredBid& bid = award.bids[at];
        if (bid.bar == ScoredBid::Bar::NotSimulated)
            throw Refusal(describeBar(bid));
        const std::array results{award.winner() == at ? Won : Lost, Lost, FailedMust, OutsideLimits, TooLittleWork};
        notices.push_back({results.at(static_cast<size_t>(bid.bar)), tender.offers[at].review,
                           project.paperwork.brief.buyer, project.paperwork.brief.reference});
    }
    return notices;
}

Document awardLetter(const AwardNotice& notice, QDate date)
{
    const Review& review = *notice.review;
    const std::array results{
        Text::tr("Your offer has the most points under the criteria of our brief, and we intend to accept it. This "
                 "letter is not yet an order."),
        Text::tr(
            "Another offer has more points under the criteria of our brief, so we do not intend to accept yours."),
        Text::tr("We cannot consider your offer, because it fails a mandatory requirement."),
        Text::tr(
            "We cannot consider your offer, because by our simulation it does less work than our brief asks for."),
        Text::tr("We cannot consider your offer, because it does not keep to the limits that we set for this "
                 "purchase.")};
    Document document{Text::tr("The result of our tender"),
                      joinedMarks({Text::tr("To %1").arg(review.quote.vendor), review.quote.reference,
                                   notice.reference, formatDate(date)}),
                      {Paragraph{results.at(static_cast<size_t>(notice.result))}}};
    for (const QuoteFinding& finding : review.findings) {
        if (finding.kind == QuoteFinding::Kind::Excluded)
            document.add({Paragraph{describe(finding, review).text}});
    }
    document.add({Paragraph{Text::tr("Thank you for your offer.")},
                  Signatures{{notice.buyer.isEmpty() ? Text::tr("The buyer") : notice.buyer}}});
    return document;
}

} // namespace planner
