#include "purchase/quotes/review.h"

#include "base/text.h"
#include "purchase/quotes/checks.h"

#include <algorithm>

namespace planner {

void Review::note(Topic topic, std::vector<int> rows, QuoteFinding::Value found, QuoteFinding::Value wanted)
{
    add({Kind::Note, topic, {}, std::move(rows), {}, std::move(found), std::move(wanted)});
}

Goods Review::goodsOf(int row) const
{
    const Goods goods = quote.rows[row].item.goods;
    if (isFabric(goods) && std::ranges::count(coverage.setAside, row) > 0)
        return Goods::OtherNetwork;
    const auto serves = [&](Goods end) {
        return std::ranges::count(coverage.of(end).supplies, row, &Supply::row) > 0;
    };
    if (goods != Goods::Module || serves(Goods::SwitchModule) == serves(Goods::ServerModule))
        return goods;
    return serves(Goods::SwitchModule) ? Goods::SwitchModule : Goods::ServerModule;
}

Review reviewOf(Quote quote, const FabricDemand& demand, QDate today)
{
    Review review{std::move(quote), demand};
    review.coverage = coverageOf(review.quote, demand);
    readPromises(review);
    checkAnswers(review);
    checkGpus(review);
    if (!review.isReservation()) {
        checkCounts(review);
        checkFit(review);
    }
    checkSums(review);
    checkTerms(review, today);
    std::ranges::stable_sort(review.findings, {}, &QuoteFinding::kind);
    return review;
}

std::vector<ChoiceName> choiceNames(Kind)
{
    return {{"excluded", Text::tr("Excluded")},     {"missing", Text::tr("Missing")},
            {"mismatch", Text::tr("Does not fit")}, {"duplicate", Text::tr("Quoted twice")},
            {"arithmetic", Text::tr("Wrong sum")},  {"unpriced", Text::tr("No price")},
            {"expired", Text::tr("Expired")},       {"note", Text::tr("Note")}};
}

} // namespace planner
