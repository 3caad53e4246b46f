#include "study/decision/cash_flow.h"

#include "base/arithmetic.h"
#include "base/refusal.h"
#include "base/text.h"
#include "design/project.h"
#include "hardware/cost/renting.h"
#include "study/growth.h"

#include <cmath>

namespace planner {
namespace {

constexpr Duration kMonth = years(1) / 12;

double growthOver(int months, double yearlyPercent)
{
    return std::pow(1 + yearlyPercent / 100, months / 12.0);
}

void addOrder(const Order& order, CashFlow& cash)
{
    const CashInputs& inputs = cash.inputs;
    const Financing& financing = inputs.financing;
    const int accepted = order.month + inputs.waitMonths;
    const int inUse = inputs.lastMonth() - accepted;

    // A lessor pays the vendor in the same stages, and charges interest on them until the lease starts.
    Money financed;
    for (const auto& [month, percent] : {std::pair(order.month, financing.stages.onOrder),
                                         {std::max(order.month, accepted - 1), financing.stages.onDelivery()},
                                         {accepted, financing.stages.onAcceptance}}) {
        const Money stage = order.price * (percent / 100.0);
        cash.months[month].capital += stage;
        financed += stage * growthOver(accepted - month, financing.leasePercent);
    }
    const Money writtenOff = order.price * (1 - financing.resalePercent / 100) / inputs.termMonths;
    const Money resale = order.price - writtenOff * inUse;
    cash.months.back().resale += resale;
    double annuity = 0;
    for (int month = 1; month <= inUse; ++month)
        annuity += 1 / growthOver(month, financing.leasePercent);
    const Money leasePayment = (financed - resale / growthOver(inUse, financing.leasePercent)) / annuity;

    Money running = order.running.whenBusy * inputs.busyShare;
    for (const auto& [kind, amount] : order.running.always)
        running += amount;
    const double gpuHours = order.gpus * inHours(kMonth);
    for (int age = 1; age <= inUse; ++age) {
        CashMonth& month = cash.months[accepted + age];
        month.operating += running + (age > order.running.warrantyMonths ? order.running.afterWarranty : Money());
        month.depreciation += writtenOff;
        month.leasePayment += leasePayment;
        month.reserved += order.reserved * gpuHours;
        month.onDemand += order.onDemand * gpuHours * inputs.busyShare;
    }
}

/// Every cost is linear in the busy share, so two points settle where the lines cross.
std::optional<double> busyShareAtWhichOnDemandWins(CashInputs inputs)
{
    inputs.busyShare = 0;
    const CashFlow idle = cashFlowOf(inputs);
    inputs.busyShare = 1;
    const CashFlow busy = cashFlowOf(inputs);
    std::optional<double> least;
    for (const Funding other : inputs.fundings) {
        const Money faster = busy.present(Funding::OnDemand) - (busy.present(other) - idle.present(other));
        if (other == Funding::OnDemand)
            continue;
        const double crossing = faster > Money() ? idle.present(other) / faster : 2;
        least = std::min(crossing, least.value_or(crossing));
    }
    return least;
}

std::optional<std::pair<double, Funding>> nearestOtherCheapest(const CashFlow& cash)
{
    constexpr double kStep = 0.5;
    constexpr double kMost = 60;
    const double now = cash.inputs.financing.discountPercent;
    const Funding cheapest = cash.cheapest();
    for (int steps = 1; steps * kStep <= kMost; ++steps) {
        for (const double direction : {1.0, -1.0}) {
            double changed = std::max(0.0, now + direction * steps * kStep);
            if (cash.cheapestAt(changed) == cheapest)
                continue;
            for (double same = now; std::abs(changed - same) > 1e-4;) {
                const double middle = (same + changed) / 2;
                (cash.cheapestAt(middle) == cheapest ? same : changed) = middle;
            }
            return std::pair(changed, cash.cheapestAt(changed));
        }
    }
    return std::nullopt;
}

} // namespace

QString keyOf(Funding funding)
{
    return std::array{"buy", "lease", "reserve", "on_demand"}.at(static_cast<size_t>(funding));
}

QString labelOf(Funding funding)
{
    return std::array{Text::tr("Buy"), Text::tr("Lease"), Text::tr("Reserve at a cloud"),
                      Text::tr("Rent on demand")}
        .at(static_cast<size_t>(funding));
}

CashInputs cashInputsOf(const Plan& plan, const Cluster& cluster)
{
    const Ownership& ownership = cluster.ownership;
    const Catalog& catalog = *plan.catalog;
    CashInputs inputs{plan.design.name, plan.need.financing, 12 * plan.need.operation.termYears,
                      plan.isRented() ? 0 : static_cast<int>(std::ceil(ownership.delivery.time / kMonth)) + 1,
                      plan.need.operation.busyPercent / 100.0};
    inputs.isRented = plan.isRented();
    inputs.missingPrices = cluster.bill.missingPrices() + ownership.missingPrices();
    inputs.fundings = plan.isRented() ? std::vector{Funding::Reserve, Funding::OnDemand}
                                      : std::vector(kFundings.begin(), kFundings.end());
    const auto add = [&](Order order, const QString& gpu) {
        const std::optional<Price> reserved = rentOf(gpu, Rental::Reserved, catalog);
        const std::optional<Price> onDemand = rentOf(gpu, Rental::OnDemand, catalog);
        order.reserved = reserved.value_or(Price()).amount;
        order.onDemand = onDemand.value_or(Price()).amount;
        std::erase_if(inputs.fundings, [&](Funding way) {
            return (way == Funding::Reserve && !reserved) || (way == Funding::OnDemand && !onDemand);
        });
        inputs.orders.push_back(order);
    };
    add({0, ownership.gpus, cluster.bill.total(), ownership.monthly}, plan.server().gpu.name);

    const Expansion* later = cluster.expansion.get();
    inputs.leavesOutGrowth = later && later->month >= inputs.termMonths;
    if (later && !inputs.leavesOutGrowth) {
        const QString& server = plan.design.growth.server;
        add({later->month, later->gpus - ownership.gpus, later->bought.total(), later->monthly},
            (server.isEmpty() ? plan.server() : catalog.server(server)).gpu.name);
        inputs.missingPrices += later->bought.missingPrices();
    }
    return inputs;
}

Money CashMonth::paid(Funding funding) const
{
    return std::array{capital + operating - resale, leasePayment + operating, reserved, onDemand}.at(
        static_cast<size_t>(funding));
}

Money CashFlow::total(Funding funding) const
{
    return presentAt(funding, 0);
}

Money CashFlow::presentAt(Funding funding, double discountPercent) const
{
    const double monthly = growthOver(1, discountPercent);
    Money sum;
    for (auto month = months.rbegin(); month != months.rend(); ++month)
        sum = month->paid(funding) + sum / monthly;
    return sum;
}

Funding CashFlow::cheapestAt(double discountPercent) const
{
    // A lease at the discount rate is worth the same as buying, but for the last digits.
    constexpr double kRounding = 1e-9;
    Funding best = inputs.fundings.empty() ? own() : inputs.fundings.front();
    for (const Funding other : inputs.fundings) {
        if (presentAt(other, discountPercent) < presentAt(best, discountPercent) * (1 - kRounding))
            best = other;
    }
    return best;
}

std::vector<CashMonth> CashFlow::years() const
{
    std::vector<CashMonth> sums(ceilDiv(countOf(months), 12));
    for (int month = 0; month < countOf(months); ++month) {
        for (Money CashMonth::*part :
             {&CashMonth::capital, &CashMonth::operating, &CashMonth::resale, &CashMonth::depreciation,
              &CashMonth::leasePayment, &CashMonth::reserved, &CashMonth::onDemand})
            sums[month / 12].*part += months[month].*part;
    }
    return sums;
}

CashFlow cashFlowOf(const CashInputs& inputs)
{
    CashFlow cash{inputs, std::vector<CashMonth>(inputs.lastMonth() + 1)};
    for (const Order& order : inputs.orders)
        addOrder(order, cash);
    return cash;
}

CashFlow cashFlowOf(const Evaluation& evaluation)
{
    return cashFlowOf(cashInputsOf(evaluation.plan, evaluation.cluster));
}

std::vector<CashFlow> cashFlowsOf(const Project& project, DesignId first, Evaluator& evaluator)
{
    std::vector<DesignId> ids = project.compared();
    std::erase(ids, first);
    ids.insert(ids.begin(), first);
    std::vector<CashFlow> all;
    for (const DesignId id : ids) {
        try {
            const Plan plan = project.planOf(id);
            all.push_back(cashFlowOf(cashInputsOf(plan, evaluator.build(plan))));
        } catch (const Refusal&) {
            if (id == first)
                throw;
        }
    }
    return all;
}

TurningPoints turningPointsOf(const CashFlow& cash)
{
    const CashInputs& inputs = cash.inputs;
    TurningPoints points;
    if (inputs.missingPrices > 0)
        return points;
    if (!inputs.isRented) {
        CashInputs atOneDollar = inputs;
        for (Order& order : atOneDollar.orders)
            order.reserved = dollars(1);
        points.reservedRate = dollars(std::min(cash.present(Funding::Buy), cash.present(Funding::Lease)) /
                                      cashFlowOf(atOneDollar).present(Funding::Reserve));
    }
    if (inputs.has(Funding::OnDemand))
        points.busyShare = busyShareAtWhichOnDemandWins(inputs);
    points.discountPercent = nearestOtherCheapest(cash);
    return points;
}

} // namespace planner
