#pragma once

#include "design/catalog/parts.h"
#include "purchase/quotes/choices.h"

#include <map>

namespace planner {

class Catalog;
struct Cluster;

/// What any quote for a design's compute fabric must cover, whichever parts it uses. It holds no price and no
/// name, so nothing that is worded from it can give one away.
struct FabricDemand {
    Fabric fabric = Fabric::None;
    Rate linkRate;
    int switches = 0;
    /// The sizes that its switches come in, the leaves' first.
    std::vector<int> switchPorts = {};
    int freePorts = 0;
    int adapters = 0;
    /// False where the servers come with adapters that run the fabric.
    bool buysAdapters = false;
    int serverLinks = 0;
    int switchLinks = 0;
    int linksPerServerCage = 1;
    int linksPerSwitchCage = 1;
    int fibresPerLink = 1;
    /// Of the servers' own adapters.
    Forms serverCages = {};
    Rate serverLaneRate = {};
    Length longestLink = {};
    /// Of the servers, for a quote that offers those too. The chip is as in "b200", and empty for one that quotes
    /// do not name.
    int gpus = 0;
    int gpusPerServer = 0;
    QString chip = {};

    int links() const { return serverLinks + switchLinks; }
};

FabricDemand demandOf(const Cluster& cluster, const Catalog& catalog);

/// The catalogue's price of one switch, adapter, link end, fibre or whole link. A missing price has no entry.
using ReferencePrices = std::map<Goods, Money>;
ReferencePrices referencePricesOf(const Cluster& cluster, const Catalog& catalog);

} // namespace planner
