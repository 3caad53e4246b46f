#pragma once

#include "purchase/quotes/demand.h"
#include "purchase/quotes/quote.h"

namespace planner {

/// Pieces of one line that serve the compute fabric in one way.
struct Supply {
    /// The place among the quote's rows.
    int row = 0;
    QuotedItem item;
    double pieces = 0;
    /// For one piece. Empty where it has no price of its own.
    std::optional<double> price = {};
    /// The units of its count that one piece gives: at most, and at least.
    double each = 1;
    double eachAtLeast = 1;
    bool isInBundle = false;
};

/// Switches are counted in pieces or ports, adapters in pieces, modules in link ends, and the rest in links.
struct GoodsCount {
    Goods goods = Goods::Switch;
    double needed = 0;
    std::vector<Supply> supplies = {};
    /// The units in one of the pieces that would fill a gap.
    double each = 1;
    /// The supply that a gap would be more of.
    std::optional<int> likeliest = {};
    bool isInPorts = false;

    double quoted() const
    {
        return sumOver(supplies, [](const Supply& one) { return one.pieces * one.each; });
    }
    double pieces() const { return sumOver(supplies, &Supply::pieces); }
    double lack() const { return std::max(0.0, needed - quoted()); }
    int missingPieces() const;
    /// In units, beyond doubt.
    double surplus() const;
    /// For one unit, over the supplies that have a price.
    std::optional<double> meanPrice() const;
};

inline constexpr std::array kCountedGoods{Goods::Switch,       Goods::Adapter, Goods::SwitchModule,
                                          Goods::ServerModule, Goods::Fibre,   Goods::Cable};

/// How far the firm lines of a quote go towards a design.
struct Coverage {
    /// In the order of `kCountedGoods`.
    std::vector<GoodsCount> counts;
    /// The rows that are of another fabric or too slow, and are not needed for this one.
    std::vector<int> setAside;
    /// One larger switch takes all servers, so that no links run between switches.
    bool isOneSwitch = false;

    const GoodsCount& of(Goods goods) const { return *std::ranges::find(counts, goods, &GoodsCount::goods); }
};

Coverage coverageOf(const Quote& quote, const FabricDemand& demand);

bool isOfOtherFabric(const QuotedItem& item, const FabricDemand& demand);
bool isTooSlow(const QuotedItem& item, const FabricDemand& demand);
/// The links that one module, cable or fibre carries at most, or a switch's ports. Zero for a switch that names
/// none.
double unitsIn(const QuotedItem& item, const FabricDemand& demand);

} // namespace planner
