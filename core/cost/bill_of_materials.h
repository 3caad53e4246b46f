#pragma once

#include "catalog/parts.h"

namespace planner {

class Catalog;
class Topology;

enum class PartKind { Servers, Adapters, Switches, Transceivers, Fibre, Management };

inline constexpr std::array kPartKinds{PartKind::Servers,      PartKind::Adapters, PartKind::Switches,
                                       PartKind::Transceivers, PartKind::Fibre,    PartKind::Management};

QString labelOf(PartKind kind);

struct BillLine {
    PartKind kind = PartKind::Servers;
    QString part;
    /// What it is for, in words.
    QString use;
    int quantity = 0;
    Price unit;

    Money total() const { return unit.amount * quantity; }
};

/// The purchase prices of the servers and the compute fabric.
struct BillOfMaterials {
    std::vector<BillLine> lines;
    /// Where the server's own adapters cannot run the fabric, the part that takes their place.
    QString replacementAdapter;

    Money total(PartKind kind) const;
    Money total() const;
    Money network() const { return total() - total(PartKind::Servers); }
};

/// Counts from the graph. Refuses where a part that the fabric needs has no price.
BillOfMaterials billOfMaterials(const Topology& topology, const Catalog& catalog);

/// What no bill holds, in words.
QString billExclusions();

/// The purchase price spread evenly over the years in which it is written off.
Money capitalCostOf(Duration time, const BillOfMaterials& bill, const Catalog& catalog);

} // namespace planner
