#include "purchase/quotes/checks.h"

#include "base/arithmetic.h"
#include "base/table/folding.h"
#include "purchase/quotes/goods_words.h"
#include "purchase/quotes/words.h"

#include <algorithm>

namespace planner {
namespace {

constexpr int kUsualMonths = 36;

struct Sentence {
    int row = 0;
    /// Folded.
    QString text;
};

/// Of all rows that are no counted line.
std::vector<Sentence> sentencesOf(const Quote& quote)
{
    static const QRegularExpression end(R"((?<=[a-z)]{4})\. |; |, but )");
    std::vector<Sentence> sentences;
    for (int at = 0; at < countOf(quote.rows); ++at) {
        const QuoteRow& row = quote.rows[at];
        if (row.kind != RowKind::Text && row.kind != RowKind::Section && row.kind != RowKind::Continuation)
            continue;
        for (const QString& text : folded(row.description).split(end, Qt::SkipEmptyParts))
            sentences.push_back({at, text});
    }
    return sentences;
}

const Sentence* findSentence(const std::vector<Sentence>& sentences, const char* meaning)
{
    const auto found =
        std::ranges::find_if(sentences, [&](const Sentence& each) { return says(each.text, meaning); });
    return found == sentences.end() ? nullptr : &*found;
}

void addLeftOut(std::vector<Goods>& all, const QuotedItem& item)
{
    if (isModule(item.goods) && item.end)
        all.push_back(item.end == PlugEnd::Server ? Goods::ServerModule : Goods::SwitchModule);
    else if (isModule(item.goods))
        all.insert(all.end(), {Goods::SwitchModule, Goods::ServerModule});
    else if (isCabling(item.goods))
        all.insert(all.end(), {Goods::Cable, Goods::Fibre});
    else
        all.push_back(item.goods);
}

void checkValidity(Review& review, QDate today)
{
    constexpr int kSoonDays = 14;
    const QDate until = review.quote.validUntil;
    if (!until.isValid())
        review.note(Topic::NoValidity);
    else if (until < today)
        review.add({.kind = Kind::Expired, .topic = Topic::Lapsed, .found = until.toString(Qt::ISODate)});
    else if (today.daysTo(until) < kSoonDays)
        review.note(Topic::LapsesSoon, {}, until.toString(Qt::ISODate));
}

void checkSupport(Review& review)
{
    const int months = review.quote.monthsOf(Goods::Support);
    const double wanted = std::max(kUsualMonths, review.promisedMonths);
    const std::vector<int> longest = review.quote.rowsWhere([&](const QuoteRow& row) {
        return row.isCounted() && row.item.goods == Goods::Support && row.item.months == months;
    });
    if (longest.empty())
        review.note(Topic::NoSupport, {}, {}, wanted);
    else if (months > 0 && months < review.promisedMonths)
        review.note(Topic::ShorterThanPromised, longest, 1.0 * months, 1.0 * review.promisedMonths);
    else if (months > 0 && months < wanted)
        review.note(Topic::ShortSupport, longest, 1.0 * months, wanted);
}

void checkContract(Review& review, const std::vector<Sentence>& sentences)
{
    if (const Sentence* found = findSentence(sentences, "lapse"))
        review.note(Topic::AcceptedByLapse, {found->row});
    const Sentence* found = findSentence(sentences, "payment");
    if (found && !says(folded(review.quote.rows[found->row].description).remove(wordsFor("lapse")), "acceptance"))
        review.note(Topic::PaidBeforeAcceptance, {found->row});
}

void checkExtras(Review& review, const std::vector<Sentence>& sentences)
{
    const Quote& quote = review.quote;
    if (!quote.holds(Goods::Freight) && !review.isFreightIncluded)
        review.note(Topic::NoFreight);
    if (!quote.holds(Goods::Spare))
        review.note(Topic::NoSpares);
    const bool hasSideNetworks = quote.holds(Goods::OtherNetwork) || !review.coverage.setAside.empty();
    review.note(hasSideNetworks ? Topic::SideNetworksUnchecked : Topic::NoSideNetworks);
    const auto aLineSays = [&](const char* meaning) {
        return std::ranges::any_of(quote.rows, [&](const QuoteRow& row) {
            return row.isCounted() && says(folded(row.partNumber + u' ' + row.description), meaning);
        });
    };
    if (review.demand.fabric == Fabric::InfiniBand && !quote.holds(Goods::Manager) && !aLineSays("manager") &&
        !findSentence(sentences, "manager"))
        review.note(aLineSays("unmanaged") ? Topic::Unmanaged : Topic::NoManager);
}

} // namespace

void readPromises(Review& review)
{
    const Quote& quote = review.quote;
    for (const QuoteRow& row : quote.rows) {
        if (row.kind == RowKind::LeftOut)
            addLeftOut(review.leftOut, row.item);
    }
    int listedUpTo = -1;
    for (const auto& [row, text] : sentencesOf(quote)) {
        const Goods subject = goodsNamedBy(text);
        if (subject == Goods::Support && quote.rows[row].kind == RowKind::Text)
            review.promisedMonths = std::max(review.promisedMonths, monthsIn(text));
        review.isFreightIncluded |= says(text, "delivered") || (subject == Goods::Freight && saysIncluded(text));
        const bool isListed = row == listedUpTo + 1 && listedUpTo >= 0 &&
                              quote.rows[row].place.line == quote.rows[listedUpTo].place.line + 1;
        if (isListed || says(text, "list-heading"))
            listedUpTo = row;
        if (!isListed && !says(text, "says-left-out"))
            continue;
        // In "storage and management switches", the last noun belongs to both.
        for (bool isAside = false; const QString& member : membersOf(text)) {
            isAside = asideIn(member).has_value() || (isAside && !member.contains(u' '));
            if (!isAside && !(saysIncluded(member) && !isListed && member.contains(" are included")))
                addLeftOut(review.leftOut, itemOf(member, {}));
        }
    }
}

void checkTerms(Review& review, QDate today)
{
    const std::vector<Sentence> sentences = sentencesOf(review.quote);
    checkValidity(review, today);
    if (review.isReservation())
        return;
    checkSupport(review);
    checkContract(review, sentences);
    checkExtras(review, sentences);
}

} // namespace planner
