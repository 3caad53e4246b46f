#pragma once

#include "design/operation.h"
#include "hardware/cost/bill_of_materials.h"

#include <map>

namespace planner {

/// The part of the catalogue with the share that support costs, and with what a bid asks beside its hardware.
constexpr QLatin1String kNetworkSupport("Network support contract");

struct CostItem {
    enum class Kind { Hardware, Licences, Support, Electricity, Space, Staff, Rent };

    Kind kind = Kind::Hardware;
    QString name;
    /// How it was worked out.
    QString method;
    /// Over the term. Empty where its price is missing.
    std::optional<Money> amount;
    /// The entry of the catalogue that holds its figures.
    QString pricedBy = {};
    /// Where it is a multiple of the price of some kinds of part.
    std::vector<PartKind> ofParts = {};
    double multiple = 1;
    /// Of a price other than the entry's own.
    std::optional<Basis> basis = {};
};

QString keyOf(CostItem::Kind kind);
QString labelOf(CostItem::Kind kind);

/// The same GPU-hours from a cloud.
struct Renting {
    Price perGpuHour;
    Money total;
};

/// The wait for the part that takes longest to arrive.
struct LeadTime {
    Duration time;
    QString part;
    /// Of renting the busy hours meanwhile. For a GPU that no cloud lists, of owning them for as long.
    Money cost;
};

/// What a cluster costs each month once it is accepted.
struct MonthlyCosts {
    std::map<CostItem::Kind, Money> always;
    /// The further electricity of a month in which the GPUs have work all the time.
    Money whenBusy;
    /// The servers' support, once the months that their price includes are over.
    Money afterWarranty;
    int warrantyMonths = 0;

    /// What a larger cluster costs more than this one.
    MonthlyCosts addedBy(MonthlyCosts larger) const;
};

/// What a cluster costs over its term, with no discounting and no resale. The totals leave out missing prices.
struct Ownership {
    std::vector<CostItem> items;
    int gpus = 0;
    Duration term;
    /// Of one GPU, with work.
    Duration busyTime;
    /// Of the equipment alone: what it draws on average, and what must be provided for it.
    Power meanPower;
    Power mostPower;
    MonthlyCosts monthly;
    /// For the busy hours. Empty where the catalogue has no such price.
    std::optional<Renting> onDemand;
    LeadTime delivery;
    /// It stands at a cloud, and its only item is the rent.
    bool isRented = false;

    Money total() const;
    Money total(CostItem::Kind kind) const;
    Money perGpu() const { return gpus > 0 ? total() / gpus : Money(); }
    Money perGpuHour() const { return perGpu() / inHours(busyTime); }
    /// The purchase price or the rent, spread evenly over the term.
    Money writtenOffIn(Duration time) const
    {
        return (total(CostItem::Kind::Hardware) + total(CostItem::Kind::Rent)) * (time / term);
    }
    int missingPrices() const;
};

Ownership ownershipOf(const BillOfMaterials& bill, const SiteLayout& siteLayout, const Blueprint& blueprint,
                      const Operation& operation, const Catalog& catalog);

} // namespace planner
