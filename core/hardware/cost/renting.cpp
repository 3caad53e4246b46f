#include "hardware/cost/renting.h"

#include "base/format.h"
#include "base/text.h"
#include "design/catalog/catalog.h"

namespace planner {

Fact rentFactOf(const QString& gpu, Rental rental)
{
    return {gpu, "gpu", rental == Rental::Reserved ? "rental_reserved" : "rental", {}, "USD/GPU-hour", {}};
}

std::optional<Price> rentOf(const QString& gpu, Rental rental, const Catalog& catalog)
{
    std::optional<Price> listed = catalog.priceOf(gpu, rentFactOf(gpu, rental).attribute);
    if (listed || rental == Rental::OnDemand)
        return listed;
    const std::optional<Price> onDemand = rentOf(gpu, Rental::OnDemand, catalog);
    const double share = catalog.number("Cloud reservation", "share") / 100;
    if (!onDemand)
        return std::nullopt;
    return Price{onDemand->amount * share,
                 {Text::tr("%1 of the on-demand price").arg(formatPercent(share, 0)), Basis::Estimate,
                  onDemand->provenance.date}};
}

void rentInstead(BillOfMaterials& bill, Ownership& ownership, const QString& gpu, const Catalog& catalog)
{
    const std::optional<Price> rate = rentOf(gpu, Rental::Reserved, catalog);
    const Provenance from = rate.value_or(Price()).provenance;
    for (BillLine& line : bill.lines)
        line.unit = Price{{}, {Text::tr("Included in the rent"), from.basis, from.date}};

    CostItem rent{
        CostItem::Kind::Rent, Text::tr("Reservation"),
        Text::tr("%1 GPUs for every hour of the term, at %2 each")
            .arg(formatCount(ownership.gpus), rate ? formatPrice(rate->amount, 2) : Text::tr("a missing price")),
        rate ? std::optional(rate->amount * ownership.gpus * inHours(ownership.term)) : std::nullopt, gpu};
    rent.basis = from.basis;
    ownership.items = {rent};
    ownership.meanPower = ownership.mostPower = {};
    ownership.monthly = {};
    ownership.delivery = {};
    ownership.isRented = true;
}

} // namespace planner
