#include "purchase/quotes/checks.h"

#include "base/arithmetic.h"
#include "purchase/quotes/figures.h"

#include <cmath>

namespace planner {
namespace {

using Kind = QuoteFinding::Kind;
using Topic = QuoteFinding::Topic;

QuoteFinding wrongTotal(const Quote& quote, int at)
{
    // With a row that was not understood, the fault may well be the reader's.
    return {.kind = quote.count(RowStatus::NotUnderstood) == 0 ? Kind::Arithmetic : Kind::Note,
            .topic = Topic::WrongTotal,
            .rows = {at},
            .related = quote.explanationOf(quote.rows[at])};
}

/// Whether some run of the lines above gives the discount at its stated percentage.
bool isItsPercentage(const Quote& quote, int at, double share)
{
    const double base = -quote.rows[at].amount / share;
    std::vector<double> sums{0};
    std::map<Goods, double> byGoods;
    double hardware = 0;
    for (const QuoteRow& row : quote.rows) {
        const double amount = row.isCounted() && &row != &quote.rows[at] ? row.printed.value_or(row.value()) : 0;
        if (amount != 0)
            sums.push_back(sums.back() + amount);
        byGoods[row.item.goods] += amount;
        hardware += row.item.goods < Goods::Support ? amount : 0;
    }
    const auto isBase = [&](double sum) { return std::abs(sum - base) * share <= 1; };
    for (size_t from = 0; from < sums.size(); ++from) {
        for (size_t to = from + 1; to < sums.size(); ++to) {
            if (isBase(sums[to] - sums[from]))
                return true;
        }
    }
    return isBase(hardware) ||
           std::ranges::any_of(byGoods, [&](const auto& entry) { return isBase(entry.second); });
}

void checkDiscount(Review& review, int at)
{
    const QuoteRow& row = review.quote.rows[at];
    const double share = percentIn(row.description).value_or(0);
    if (share == 0 || !row.printed || isItsPercentage(review.quote, at, share))
        return;
    review.findings.push_back({Kind::Note, Topic::OddDiscount, {}, {at}, {}, share});
}

void checkPrice(Review& review, int at)
{
    const QuoteRow& row = review.quote.rows[at];
    const int pieces = static_cast<int>(std::min(std::ceil(row.pieces()), 1e9));
    if (row.pricing == Pricing::Unpriced && row.kind == RowKind::Item) {
        review.findings.push_back(
            {row.item.goods == Goods::Freight ? Kind::Note : Kind::Unpriced, Topic::Unpriced, pieces, {at}});
    } else if (row.pricing == Pricing::OtherCurrency) {
        review.findings.push_back({Kind::Unpriced, Topic::OtherCurrency, pieces, {at}});
    } else if (row.pricing == Pricing::Included && isFabric(row.item.goods) && row.printed &&
               row.reason.isEmpty()) {
        review.findings.push_back({Kind::Note, Topic::Free, {}, {at}});
    }
}

} // namespace

void checkSums(Review& review)
{
    constexpr int kMostDiscountsChecked = 20;
    const Quote& quote = review.quote;
    std::vector<int> unclear;
    std::vector<int> unmatched;
    int discounts = 0;
    const bool hasPrices =
        std::ranges::any_of(quote.rows, [](const QuoteRow& row) { return row.isLine() && row.amount != 0; });
    if (!hasPrices)
        review.findings.push_back({Kind::Unpriced, Topic::NoPrices});
    for (int at = 0; at < countOf(quote.rows); ++at) {
        const QuoteRow& row = quote.rows[at];
        if (row.isLine() && row.isMiscalculated && row.standing != Standing::Ignored)
            review.findings.push_back(
                {row.isCounted() ? Kind::Arithmetic : Kind::Note, Topic::WrongLine, {}, {at}});
        if (row.expected)
            review.findings.push_back(wrongTotal(quote, at));
        if (row.status() == RowStatus::NotUnderstood)
            unclear.push_back(at);
        if (!row.isCounted())
            continue;
        if (hasPrices)
            checkPrice(review, at);
        if (row.kind == RowKind::Credit && ++discounts <= kMostDiscountsChecked)
            checkDiscount(review, at);
        if (row.item.goods == Goods::Other && row.contents.empty() && !row.isCorrected && row.amount != 0)
            unmatched.push_back(at);
        if (row.doubt == Doubt::Hidden) {
            review.findings.push_back({Kind::Note, Topic::Hidden, {}, {at}});
        }
    }
    if (!unclear.empty()) {
        review.findings.push_back({Kind::Note, Topic::NotUnderstood, {}, unclear});
    }
    if (!unmatched.empty()) {
        review.findings.push_back({Kind::Note, Topic::Unmatched, {}, unmatched});
    }
    for (const QString& assumption : quote.assumptions)
        review.findings.push_back({Kind::Note, Topic::Assumed, {}, {}, {}, assumption});
}

} // namespace planner
