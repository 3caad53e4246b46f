#include "purchase/quotes/levelling.h"

#include "base/arithmetic.h"
#include "base/currency.h"
#include "base/table/folding.h"
#include "purchase/quotes/words.h"

#include <algorithm>
#include <set>

namespace planner {
namespace {

using Reason = Adjustment::Reason;
using Source = Adjustment::Source;

/// These are compared only where every quote has them.
constexpr std::array kExtras{Goods::Server, Goods::OtherNetwork, Goods::Spare, Goods::Manager};
/// Where one quote has these, the others need them too.
constexpr std::array kNecessities{Goods::Support, Goods::Service, Goods::Freight};

bool holds(const Review& review, Goods goods)
{
    return std::ranges::any_of(review.quote.firmLines(), [&](int row) { return review.goodsOf(row) == goods; });
}

bool isLevelled(const Review& review)
{
    return review.quote.isReconciled() && !review.isReservation();
}

class Leveller {
public:
    Leveller(const std::vector<const Review*>& reviews, const ReferencePrices& reference, const Exchange& exchange,
             Levelling& levelling)
        : m_reviews(reviews), m_reference(reference), m_exchange(exchange), m_levelling(levelling)
    {
    }

    LevelledQuote level(const Review& review)
    {
        LevelledQuote levelled{review.quote.vendor};
        const std::optional<double> factor = factorOf(review.quote.currency);
        using enum LevelledQuote::Bar;
        levelled.bar = !review.quote.isReconciled()                                      ? NotReconciled
                       : review.isExcluded()                                             ? Excluded
                       : review.has(QuoteFinding::Topic::OtherGpu) || review.isOfOwnSize ? OtherGpu
                       : review.isReservation()                                          ? Reservation
                                                                                         : None;
        if (!factor || levelled.bar == NotReconciled)
            return levelled;
        m_review = &review;
        m_factor = *factor;
        m_adjustments.clear();
        levelled.quoted = review.quote.total() * m_factor;
        for (const int row : review.quote.firmLines())
            levelled.byGoods[review.goodsOf(row)] += review.quote.rows[row].value() * m_factor;
        if (review.isReservation())
            return levelled;
        for (const QuoteFinding& finding : review.findings) {
            if (finding.topic == QuoteFinding::Topic::FewGpus && isInScope(Goods::Server))
                addServers(finding.quantity.value_or(0));
            levelled.mismatches += finding.kind == QuoteFinding::Kind::Mismatch ? 1 : 0;
            if (finding.goods && finding.kind == QuoteFinding::Kind::Duplicate)
                removeDoubled(finding, *finding.goods);
            else if (finding.goods)
                fillGap(finding, *finding.goods);
        }
        priceOpenLines();
        alignScope(levelled.byGoods);
        for (const Goods goods : {Goods::Support, Goods::Licence})
            std::ranges::move(termAdjustments(review.quote, goods, m_factor), std::back_inserter(m_adjustments));
        levelled.adjustments = m_adjustments;
        // Taking out more than there is shows only that the lines' prices are not what is paid.
        for (Adjustment& adjustment : levelled.adjustments) {
            if (levelled.total() <= 0 && adjustment.amount < 0)
                adjustment = {adjustment.cause};
        }
        return levelled;
    }

private:
    /// Also notes the rate as used, or as missing.
    std::optional<double> factorOf(const QString& currency)
    {
        const std::optional<double> factor = m_exchange.factor(currency, m_levelling.currency);
        for (const QString& code : {currency, m_levelling.currency}) {
            if (currency == m_levelling.currency || code == Currency().code)
                continue;
            const std::optional<double> rate = m_exchange.perDollar(code);
            if (!rate)
                m_levelling.missingRates += code;
            else if (factor)
                m_levelling.rates[code] = *rate;
        }
        m_levelling.missingRates.removeDuplicates();
        return factor;
    }

    bool isInScope(Goods goods) const
    {
        return std::ranges::count(kExtras, goods) == 0 || std::ranges::all_of(m_reviews, [&](const Review* review) {
                   return holds(*review, goods) || !isLevelled(*review);
               });
    }

    /// The lowest that a rival asks.
    template <class PriceOf>
    void borrow(Adjustment& adjustment, PriceOf priceOf)
    {
        for (const Review* rival : m_reviews) {
            const std::optional<double> price =
                rival == m_review || !isLevelled(*rival) ? std::nullopt : priceOf(*rival);
            const std::optional<double> factor = price ? factorOf(rival->quote.currency) : std::nullopt;
            if (price && factor && (!adjustment.amount || *price * *factor < *adjustment.amount))
                adjustment = {adjustment.cause, *price * *factor, Source::Rival, rival->quote.vendor};
        }
    }

    /// From the line that the gap is more of, or else from an option for the same goods.
    static std::optional<std::pair<double, int>> ownPriceOf(const Review& review, const GoodsCount& count)
    {
        if (count.likeliest) {
            const Supply& supply = count.supplies[*count.likeliest];
            if (supply.price)
                return std::pair(*supply.price / supply.each, supply.row);
        }
        for (const int at : review.quote.rowsWhere(&QuoteRow::isOption)) {
            const QuoteRow& row = review.quote.rows[at];
            const QuotedItem& item = row.item;
            const bool isForServer = item.end ? item.end == PlugEnd::Server : !item.isTwinPort;
            const Goods goods = item.goods != Goods::Module ? item.goods
                                : isForServer               ? Goods::ServerModule
                                                            : Goods::SwitchModule;
            const double each = goods == Goods::Switch && !count.isInPorts ? 1 : unitsIn(item, review.demand);
            if (goods == count.goods && row.value() > 0 && each > 0 && !isTooSlow(item, review.demand) &&
                !isOfOtherFabric(item, review.demand))
                return std::pair(row.value() / row.pieces() / each, at);
        }
        return std::nullopt;
    }

    void addUnits(const Adjustment::Cause& cause, const GoodsCount& count, double units)
    {
        Adjustment adjustment{cause};
        // Switches that are counted in ports are borrowed as so many of the design's own.
        const auto unitsPerSwitch = [&](const GoodsCount& of) {
            return of.isInPorts ? m_review->demand.switchPorts.front() : 1.0;
        };
        if (const auto own = ownPriceOf(*m_review, count)) {
            adjustment = {cause, own->first * units * m_factor, Source::OwnLine,
                          m_review->quote.placeOf(own->second)};
        } else {
            borrow(adjustment, [&](const Review& rival) {
                const GoodsCount& theirs = rival.coverage.of(count.goods);
                const std::optional<double> price = theirs.meanPrice();
                return price ? std::optional(*price * unitsPerSwitch(theirs) * units / unitsPerSwitch(count))
                             : price;
            });
        }
        if (const auto listed = m_reference.find(count.goods); !adjustment.amount && listed != m_reference.end()) {
            if (const std::optional<double> factor = factorOf(Currency().code))
                adjustment = {cause, inDollars(listed->second) * *factor * units / unitsPerSwitch(count),
                              Source::Catalogue};
        }
        m_adjustments.push_back(adjustment);
    }

    void fillGap(const QuoteFinding& finding, Goods goods)
    {
        const auto supplies = [&](const Review* review) { return !review->coverage.of(goods).supplies.empty(); };
        // What every vendor leaves out is bought elsewhere.
        if (!finding.isAlarm() && std::ranges::none_of(m_reviews, supplies))
            return;
        const GoodsCount& count = m_review->coverage.of(goods);
        const int pieces = finding.quantity.value_or(0);
        addUnits({finding.isAlarm() ? Reason::Missing : Reason::LeftOut, goods, pieces}, count,
                 pieces * count.each);
    }

    void addServers(int count)
    {
        const OfferedGpus& offered = m_review->offered;
        const Quote& quote = m_review->quote;
        Adjustment& added = m_adjustments.emplace_back(Adjustment{{Reason::Missing, Goods::Server, count}});
        if (offered.amount > 0)
            added = {added.cause,
                     offered.amount / offered.gpus * offered.perServer * count * quote.keptShare() * m_factor,
                     Source::OwnLine, quote.placeOf(offered.rows.front())};
    }

    void removeDoubled(const QuoteFinding& finding, Goods goods)
    {
        const Quote& quote = m_review->quote;
        const QuoteRow& first = quote.rows[finding.rows.front()];
        const int pieces = finding.quantity.value_or(0);
        double amount = first.value();
        if (isFabric(goods) && first.pieces() != pieces) {
            const GoodsCount& count = m_review->coverage.of(goods);
            amount = count.meanPrice().value_or(0) * count.each * pieces;
        } else {
            m_removed.insert(&first);
        }
        m_adjustments.push_back(
            {{Reason::Doubled, goods, pieces}, -amount * m_factor, Source::OwnLine, quote.placeOf(first)});
    }

    void borrowAll(const Adjustment::Cause& cause)
    {
        const Goods goods = cause.goods;
        Adjustment adjustment{cause};
        borrow(adjustment, [&](const Review& rival) {
            const double amount =
                rival.quote.totalOf(goods) + sumOver(termAdjustments(rival.quote, goods, 1), &Adjustment::value);
            return amount > 0 ? std::optional(amount) : std::nullopt;
        });
        m_adjustments.push_back(adjustment);
    }

    void priceOpenLines()
    {
        const Quote& quote = m_review->quote;
        std::set<Goods> borrowed;
        for (const int at : quote.firmLines()) {
            const QuoteRow& row = quote.rows[at];
            const Goods goods = m_review->goodsOf(at);
            if (row.pricing == Pricing::Priced || row.pricing == Pricing::Included || !isInScope(goods))
                continue;
            const QString place = quote.placeOf(row);
            const Adjustment::Cause cause{Reason::Unpriced, goods, 0, place};
            if (row.pricing == Pricing::OtherCurrency) {
                const std::optional<double> factor = factorOf(row.currency);
                m_adjustments.push_back({{Reason::OtherCurrency, goods, 0, row.currency},
                                         factor ? std::optional(row.amount * *factor) : factor,
                                         factor ? Source::OwnLine : Source::None,
                                         place});
            } else if (isFabric(goods)) {
                for (const GoodsCount& count : m_review->coverage.counts) {
                    for (const Supply& supply : count.supplies) {
                        if (supply.row == at && !supply.isInBundle)
                            addUnits(cause, count, supply.pieces * supply.each);
                    }
                }
            } else if (goods != Goods::Other && quote.totalOf(goods) == 0 && borrowed.insert(goods).second) {
                borrowAll(cause);
            } else {
                m_adjustments.push_back({cause});
            }
        }
    }

    void alignScope(const std::map<Goods, double>& byGoods)
    {
        for (const auto& [goods, amount] : byGoods) {
            if (!isInScope(goods) && amount != 0)
                m_adjustments.push_back(
                    {{Reason::NotInEveryQuote, goods}, -amount * m_review->quote.keptShare(), Source::OwnLine});
        }
        for (const Goods goods : kNecessities) {
            const auto charges = [&](const Review* review) {
                return isLevelled(*review) && review->quote.totalOf(goods) > 0;
            };
            if (!byGoods.contains(goods) && std::ranges::any_of(m_reviews, charges) &&
                !(goods == Goods::Freight && m_review->isFreightIncluded))
                borrowAll({Reason::NotQuoted, goods});
        }
    }

    /// By the vendor's own option for the longer term, or else in proportion.
    std::vector<Adjustment> termAdjustments(const Quote& quote, Goods goods, double factor) const
    {
        const int term = m_levelling.termMonths;

        std::vector<Adjustment> adjustments;
        std::set<const QuoteRow*> taken;
        const auto extends = [](const QuoteRow& option) { return says(folded(option.description), "extension"); };
        for (const QuoteRow& row : quote.rows) {
            const int months = row.item.months;
            if (!row.isCounted() || row.item.goods != goods || months == 0 || term == 0 || months == term ||
                row.value() <= 0 || m_removed.contains(&row))
                continue;
            const Adjustment::Cause cause{Reason::Term, goods, months};
            const auto option = std::ranges::find_if(quote.rows, [&](const QuoteRow& other) {
                return other.isOption() && other.item.goods == goods && other.quantity == row.quantity &&
                       other.value() > 0 && !taken.contains(&other) &&
                       (other.item.months == term || (other.item.months == term - months && extends(other)));
            });
            if (option == quote.rows.end()) {
                adjustments.push_back({cause, row.value() * (1.0 * term / months - 1) * factor, Source::OwnLine,
                                       quote.placeOf(row), true});
                continue;
            }
            taken.insert(&*option);
            const double replaced = extends(*option) ? 0 : row.value();
            adjustments.push_back(
                {cause, (option->value() - replaced) * factor, Source::OwnLine, quote.placeOf(*option)});
        }
        return adjustments;
    }

    const std::vector<const Review*>& m_reviews;
    const ReferencePrices& m_reference;
    const Exchange& m_exchange;
    Levelling& m_levelling;
    std::set<const QuoteRow*> m_removed;
    /// Of the quote in hand.
    const Review* m_review = nullptr;
    double m_factor = 1;
    std::vector<Adjustment> m_adjustments;
};

} // namespace

std::optional<double> LevelledQuote::total() const
{
    return quoted ? std::optional(*quoted + sumOver(adjustments, &Adjustment::value)) : std::nullopt;
}

bool LevelledQuote::isComplete() const
{
    return quoted &&
           std::ranges::all_of(adjustments, [](const Adjustment& each) { return each.amount.has_value(); });
}

std::optional<int> Levelling::cheapest() const
{
    std::optional<int> best;
    for (int at = 0; at < countOf(quotes); ++at) {
        if (quotes[at].isComplete() && quotes[at].bar == LevelledQuote::Bar::None &&
            (!best || quotes[at].total() < quotes[*best].total()))
            best = at;
    }
    return best;
}

Levelling level(const std::vector<const Review*>& reviews, const ReferencePrices& reference,
                const Exchange& exchange, std::optional<int> termMonths)
{
    Levelling levelling;
    std::set<QString> currencies;
    for (const Review* review : reviews) {
        currencies.insert(review->quote.currency);
        levelling.termMonths =
            std::max({levelling.termMonths, review->promisedMonths, review->quote.monthsOf(Goods::Support)});
    }
    levelling.termMonths = termMonths.value_or(std::min(levelling.termMonths, kLongestTermMonths));
    levelling.currency = currencies.size() == 1 ? *currencies.begin() : exchange.homeCurrency();
    Leveller leveller(reviews, reference, exchange, levelling);
    for (const Review* review : reviews)
        levelling.quotes.push_back(leveller.level(*review));
    return levelling;
}

QString keyOf(Adjustment::Source source)
{
    return std::array{"own", "rival", "catalogue", "none"}.at(static_cast<size_t>(source));
}

} // namespace planner
