#pragma once

#include "hardware/cost/ownership.h"

namespace planner {

/// A reservation bills every hour. On demand, only the busy ones are billed.
enum class Rental { Reserved, OnDemand };

/// The catalogue's entry for that price, without a value.
Fact rentFactOf(const QString& gpu, Rental rental);
/// Of one GPU for an hour. Where no reservation is listed, it is estimated from the price on demand.
std::optional<Price> rentOf(const QString& gpu, Rental rental, const Catalog& catalog);

/// The parts become the provider's, at no price, and the reservation takes the place of every cost.
void rentInstead(BillOfMaterials& bill, Ownership& ownership, const QString& gpu, const Catalog& catalog);

} // namespace planner
