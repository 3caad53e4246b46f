#pragma once

#include "purchase/quotes/exchange.h"
#include "purchase/quotes/review.h"

namespace planner {

constexpr int kLongestTermMonths = 120;

/// One step from a quote's own total towards the common scope and term.
struct Adjustment {
    enum class Reason { Missing, LeftOut, Unpriced, OtherCurrency, Doubled, NotInEveryQuote, NotQuoted, Term };
    enum class Source { OwnLine, Rival, Catalogue, None };

    struct Cause {
        Reason reason = Reason::Missing;
        Goods goods = Goods::Other;
        /// Pieces, or the months of a term.
        int count = 0;
        /// The line without a price, or the currency of one.
        QString detail = {};
    };

    Cause cause;
    /// Empty where nobody gives a price.
    std::optional<double> amount = {};
    Source source = Source::None;
    /// The rival's name, or which of the vendor's lines.
    QString detail = {};
    bool isInProportion = false;

    double value() const { return amount.value_or(0); }
};

/// Amounts are in the levelling's currency.
struct LevelledQuote {
    QString vendor;
    /// Empty where a rate is missing. Nothing else is set then.
    std::optional<double> quoted = {};
    std::map<Goods, double> byGoods = {};
    std::vector<Adjustment> adjustments = {};
    /// Parts that do not fit, which no price can level.
    int mismatches = 0;
    /// Why it cannot be the lowest, whatever its total. One that does not reconcile has no figures.
    enum class Bar { None, NotReconciled, Excluded, OtherGpu, Reservation } bar = Bar::None;

    std::optional<double> total() const;
    /// Whether every adjustment has a price. Otherwise the total is only a floor.
    bool isComplete() const;
};

struct Levelling {
    QString currency;
    /// Zero where no quote names a term.
    int termMonths = 0;
    std::vector<LevelledQuote> quotes;
    /// What one US dollar buys of each currency that was converted, and the currencies that lack a rate.
    std::map<QString, double> rates;
    QStringList missingRates;

    /// The lowest of the complete totals that nothing bars.
    std::optional<int> cheapest() const;
};

/// Of quotes for one design. docs/quotes.md gives the rules.
Levelling level(const std::vector<const Review*>& reviews, const ReferencePrices& reference,
                const Exchange& exchange, std::optional<int> termMonths);

QString keyOf(Adjustment::Source source);

} // namespace planner
