#pragma once

#include "study/evaluator.h"

#include <map>

namespace planner {

/// The money that a design takes, month by month from its order. docs/finance.md gives the rules.

struct Project;

enum class Funding { Buy, Lease, Reserve, OnDemand };
inline constexpr std::array kFundings{Funding::Buy, Funding::Lease, Funding::Reserve, Funding::OnDemand};

QString keyOf(Funding funding);
QString labelOf(Funding funding);

/// The first purchase, or the one that the cluster grows by.
struct Order {
    int month = 0;
    int gpus = 0;
    Money price;
    MonthlyCosts running;
    /// Of one GPU for an hour.
    Money reserved = {};
    Money onDemand = {};
};

/// All that the cash follows from.
struct CashInputs {
    QString name;
    Financing financing;
    int termMonths = 0;
    /// From an order until its acceptance, which comes a month after the delivery.
    int waitMonths = 0;
    double busyShare = 0;
    std::vector<Order> orders = {};
    /// The ways that are open to it, and have a price.
    std::vector<Funding> fundings = {};
    int missingPrices = 0;
    bool isRented = false;
    /// The cluster grows only after the term.
    bool leavesOutGrowth = false;

    int lastMonth() const { return waitMonths + termMonths; }
    bool has(Funding funding) const { return std::ranges::count(fundings, funding) > 0; }
};

CashInputs cashInputsOf(const Plan& plan, const Cluster& cluster);

struct CashMonth {
    Money capital;
    Money operating;
    Money resale;
    /// No cash: the price less the resale, spread evenly over the months of use.
    Money depreciation;
    Money leasePayment;
    Money reserved;
    Money onDemand;

    /// What leaves the buyer's account.
    Money paid(Funding funding) const;
};

struct CashFlow {
    CashInputs inputs;
    /// From month 0.
    std::vector<CashMonth> months;

    Money total(Funding funding) const;
    Money present(Funding funding) const { return presentAt(funding, inputs.financing.discountPercent); }
    Money presentAt(Funding funding, double discountPercent) const;
    /// As the design itself is paid for.
    Funding own() const { return inputs.isRented ? Funding::Reserve : Funding::Buy; }
    /// By present value.
    Funding cheapestAt(double discountPercent) const;
    Funding cheapest() const { return cheapestAt(inputs.financing.discountPercent); }
    /// The first has months 0 to 11.
    std::vector<CashMonth> years() const;
};

CashFlow cashFlowOf(const CashInputs& inputs);
CashFlow cashFlowOf(const Evaluation& evaluation);

/// Of that design, and then of the others that are compared and can be built.
std::vector<CashFlow> cashFlowsOf(const Project& project, DesignId first, Evaluator& evaluator);

/// Where another way to pay becomes the cheapest, while all else stays.
struct TurningPoints {
    /// Under this price of a GPU-hour, a reservation costs less than buying or leasing.
    std::optional<Money> reservedRate;
    /// Under this share of busy hours, renting on demand costs least. It may be above 1.
    std::optional<double> busyShare;
    /// The nearest discount rate at which another way is the cheapest, and that way.
    std::optional<std::pair<double, Funding>> discountPercent;
};

TurningPoints turningPointsOf(const CashFlow& cash);

} // namespace planner
