#include "purchase/quotes/review.h"

#include "base/text.h"
#include "purchase/quotes/checks.h"

#include <algorithm>

namespace planner {

int Review::alarms() const
{
    return static_cast<int>(std::ranges::count_if(findings, &QuoteFinding::isAlarm));
}

bool Review::leavesOut(Goods goods) const
{
    return std::ranges::count(leftOut, goods) > 0;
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
    Review review{std::move(quote), demand, {}, {}, {}, {}};
    review.coverage = coverageOf(review.quote, demand);
    review.leftOut = goodsLeftOut(review.quote);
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

QString keyOf(QuoteFinding::Kind kind)
{
    return std::array{"excluded", "missing", "mismatch", "duplicate", "arithmetic", "unpriced", "expired", "note"}
        .at(static_cast<size_t>(kind));
}

QString labelOf(QuoteFinding::Kind kind)
{
    const std::array labels{Text::tr("Excluded"), Text::tr("Missing"),    Text::tr("Does not fit"),
                            Text::tr("Doubled"),  Text::tr("Arithmetic"), Text::tr("No price"),
                            Text::tr("Lapsed"),   Text::tr("Note")};
    return labels.at(static_cast<size_t>(kind));
}

} // namespace planner
