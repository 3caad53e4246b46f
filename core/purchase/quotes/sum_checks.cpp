#include "purchase/quotes/checks.h"

#include "base/format.h"
#include "purchase/quotes/figures.h"
#include "purchase/quotes/sum_tree.h"

#include <cmath>

namespace planner {
namespace {

/// Whether some run of the other lines, some kind of goods or all hardware gives the discount at its stated
/// percentage.
bool isItsPercentage(const Quote& quote, int at, double share)
{
    std::vector<double> runs;
    std::map<Goods, double> byGoods;
    double hardware = 0;
    const auto isBase = [&](double sum) { return std::abs(sum * share + quote.rows[at].amount) <= 1; };
    for (const int line : quote.firmLines()) {
        const QuoteRow& row = quote.rows[line];
        const double amount = line == at ? 0 : shown(row);
        runs.push_back(0);
        if (std::ranges::any_of(runs, [&](double& sum) { return isBase(sum += amount); }))
            return true;
        byGoods[row.item.goods] += amount;
        hardware += row.item.goods < Goods::Support ? amount : 0;
    }
    return isBase(hardware) ||
           std::ranges::any_of(byGoods, [&](const auto& entry) { return isBase(entry.second); });
}

void checkDiscount(Review& review, int at)
{
    const QuoteRow& row = review.quote.rows[at];
    const double share = percentIn(row.description).value_or(0);
    if (share != 0 && row.printed && !isItsPercentage(review.quote, at, share))
        review.note(Topic::OddDiscount, {at}, review.quote.format(-row.amount), formatPercent(share));
}

void checkPrice(Review& review, int at)
{
    const QuoteRow& row = review.quote.rows[at];
    const int pieces = wholePieces(std::ceil(row.pieces()));
    if (row.pricing == Pricing::Unpriced && row.kind == RowKind::Item)
        review.add({row.item.goods == Goods::Freight ? Kind::Note : Kind::Unpriced, Topic::Unpriced, pieces, {at}});
    else if (row.pricing == Pricing::OtherCurrency)
        review.add({Kind::Unpriced, Topic::OtherCurrency, pieces, {at}, {}, row.currency, review.quote.currency});
    else if (row.pricing == Pricing::Included && isFabric(row.item.goods) && row.printed && row.reason.isEmpty())
        review.note(Topic::Free, {at});
}

void checkArithmetic(Review& review, bool isAllUnderstood)
{
    const Quote& quote = review.quote;
    for (const int at : quote.rowsWhere([](const QuoteRow& row) { return row.isMiscalculated || row.expected; })) {
        const QuoteRow& row = quote.rows[at];
        const QString printed = formatAmount(row.printed.value_or(0) / row.times, row.currency);
        const QString right = formatAmount(row.expected.value_or(row.amount) / row.times, row.currency);
        // With a row that was not understood, a wrong total may well be the reader's fault.
        const Kind kind = (row.expected ? isAllUnderstood : row.isCounted()) ? Kind::Arithmetic : Kind::Note;
        if (row.expected)
            review.add({kind, Topic::WrongTotal, {}, {at}, {}, printed, right, quote.explanationOf(row)});
        else if (row.isLine() && row.standing != Standing::Ignored)
            review.add({kind, Topic::WrongLine, {}, {at}, {}, printed, right});
    }
}

} // namespace

void checkSums(Review& review)
{
    constexpr int kMostDiscountsChecked = 20;
    const Quote& quote = review.quote;
    const std::vector<int> unclear =
        quote.rowsWhere([](const QuoteRow& row) { return row.status() == RowStatus::NotUnderstood; });
    const std::vector<int> unmatched = quote.rowsWhere([](const QuoteRow& row) {
        return row.isCounted() && row.item.goods == Goods::Other && row.contents.empty() && !row.isCorrected &&
               row.amount != 0;
    });
    const bool hasPrices =
        std::ranges::any_of(quote.rows, [](const QuoteRow& row) { return row.isLine() && row.amount != 0; });
    if (!hasPrices)
        review.add({Kind::Unpriced, Topic::NoPrices});
    checkArithmetic(review, unclear.empty());
    for (int discounts = 0; const int at : quote.firmLines()) {
        if (hasPrices)
            checkPrice(review, at);
        if (quote.rows[at].kind == RowKind::Credit && ++discounts <= kMostDiscountsChecked)
            checkDiscount(review, at);
        if (quote.rows[at].doubt == Doubt::Hidden)
            review.note(Topic::Hidden, {at});
    }
    if (!unclear.empty())
        review.note(Topic::NotUnderstood, unclear);
    if (!unmatched.empty())
        review.note(Topic::Unmatched, unmatched);
    for (const QString& assumption : quote.assumptions)
        review.note(Topic::Assumed, {}, assumption);
}

} // namespace planner
