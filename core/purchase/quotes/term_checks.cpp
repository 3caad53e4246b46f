#include "purchase/quotes/checks.h"

#include "base/arithmetic.h"
#include "base/table/folding.h"
#include "purchase/quotes/goods_words.h"
#include "purchase/quotes/words.h"

#include <algorithm>

namespace planner {
namespace {

using Kind = QuoteFinding::Kind;
using Topic = QuoteFinding::Topic;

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

const Sentence* findSentence(const std::vector<Sentence>& sentences, const QRegularExpression& pattern)
{
    const auto found =
        std::ranges::find_if(sentences, [&](const Sentence& each) { return each.text.contains(pattern); });
    return found == sentences.end() ? nullptr : &*found;
}

void addLeftOut(std::vector<Goods>& all, const QuotedItem& item)
{
    if (isModule(item.goods)) {
        if (item.end != PlugEnd::Server)
            all.push_back(Goods::SwitchModule);
        if (item.end != PlugEnd::Switch)
            all.push_back(Goods::ServerModule);
    } else if (isCabling(item.goods)) {
        all.insert(all.end(), {Goods::Cable, Goods::Fibre});
    } else {
        all.push_back(item.goods);
    }
}

void checkValidity(Review& review, QDate today)
{
    constexpr int kSoonDays = 14;
    const QDate until = review.quote.validUntil;
    if (!until.isValid()) {
        review.findings.push_back({Kind::Note, Topic::NoValidity});
    } else if (until < today) {
        review.findings.push_back({Kind::Expired, Topic::Lapsed});
    } else if (today.daysTo(until) < kSoonDays) {
        review.findings.push_back({Kind::Note, Topic::LapsesSoon});
    }
}

void checkSupport(Review& review)
{
    const Quote& quote = review.quote;
    const double wanted = std::max(kUsualMonths, promisedMonths(quote));
    int longest = -1;
    for (int at = 0; at < countOf(quote.rows); ++at) {
        const QuoteRow& row = quote.rows[at];
        if (row.isCounted() && row.item.goods == Goods::Support &&
            (longest < 0 || row.item.months > quote.rows[longest].item.months))
            longest = at;
    }

    const int months = longest < 0 ? 0 : quote.rows[longest].item.months;
    if (longest < 0) {
        review.findings.push_back({Kind::Note, Topic::NoSupport, {}, {}, {}, {}, wanted});
    } else if (months > 0 && months < wanted) {
        review.findings.push_back({Kind::Note, Topic::ShortSupport, {}, {longest}, {}, 1.0 * months, wanted});
    }
}

void checkContract(Review& review, const std::vector<Sentence>& sentences)
{
    if (const Sentence* found = findSentence(sentences, wordsFor("lapse"))) {
        review.findings.push_back({Kind::Note, Topic::AcceptedByLapse, {}, {found->row}});
    }
    const Sentence* found = findSentence(sentences, wordsFor("payment"));
    if (found && !folded(review.quote.rows[found->row].description)
                      .remove(wordsFor("lapse"))
                      .contains(wordsFor("acceptance"))) {
        review.findings.push_back({Kind::Note, Topic::PaidBeforeAcceptance, {}, {found->row}});
    }
}

void checkExtras(Review& review, const std::vector<Sentence>& sentences)
{
    const Quote& quote = review.quote;
    const auto note = [&](Topic topic) { review.findings.push_back({Kind::Note, topic}); };
    if (!quote.holds(Goods::Freight) && !isFreightIncluded(quote))
        note(Topic::NoFreight);
    if (!quote.holds(Goods::Spare))
        note(Topic::NoSpares);
    if (quote.holds(Goods::OtherNetwork) || !review.coverage.setAside.empty())
        note(Topic::SideNetworksUnchecked);
    else
        note(Topic::NoSideNetworks);
    if (review.demand.fabric != Fabric::InfiniBand)
        return;
    const auto says = [&](const QRegularExpression& pattern) {
        return std::ranges::any_of(quote.rows, [&](const QuoteRow& row) {
            return row.isCounted() && folded(row.partNumber + u' ' + row.description).contains(pattern);
        });
    };
    if (quote.holds(Goods::Manager) || says(wordsFor("manager")) || findSentence(sentences, wordsFor("manager")))
        return;
    note(says(wordsFor("unmanaged")) ? Topic::Unmanaged : Topic::NoManager);
}

} // namespace

std::vector<Goods> goodsLeftOut(const Quote& quote)
{
    std::vector<Goods> all;
    for (const QuoteRow& row : quote.rows) {
        if (row.kind == RowKind::LeftOut)
            addLeftOut(all, row.item);
    }
    int listedUpTo = -1;
    for (const Sentence& sentence : sentencesOf(quote)) {
        const bool isListed = sentence.row == listedUpTo + 1 && listedUpTo >= 0 &&
                              quote.rows[sentence.row].place.line == quote.rows[listedUpTo].place.line + 1;
        if (isListed || sentence.text.contains(wordsFor("list-heading")))
            listedUpTo = sentence.row;
        if (!isListed && !says(sentence.text, "says-left-out"))
            continue;
        // In "storage and management switches", the last noun belongs to both.
        bool isAside = false;
        for (const QString& member : membersOf(sentence.text)) {
            const bool continuesAside = isAside && member.count(u' ') == 0;
            isAside = asideIn(member).has_value() || continuesAside;
            if (!isAside && !(saysIncluded(member) && !isListed && member.contains(" are included")))
                addLeftOut(all, itemOf(member, {}));
        }
    }
    return all;
}

int promisedMonths(const Quote& quote)
{
    int months = 0;
    for (const Sentence& sentence : sentencesOf(quote)) {
        if (goodsNamedBy(sentence.text) == Goods::Support && quote.rows[sentence.row].kind == RowKind::Text)
            months = std::max(months, monthsIn(sentence.text));
    }
    return months;
}

bool isFreightIncluded(const Quote& quote)
{
    return std::ranges::any_of(sentencesOf(quote), [](const Sentence& sentence) {
        return sentence.text.contains(wordsFor("delivered")) ||
               (goodsNamedBy(sentence.text) == Goods::Freight && saysIncluded(sentence.text));
    });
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
