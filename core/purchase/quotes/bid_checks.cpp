#include "base/arithmetic.h"
#include "base/table/folding.h"
#include "purchase/quotes/checks.h"
#include "purchase/quotes/words.h"

#include <cmath>

namespace planner {
namespace {

constexpr double kHoursOfMonth = 730;

/// Its quantity counts GPU-hours, GPUs, or servers of the stated size.
double gpusReservedBy(const QuoteRow& row, OfferedGpus& offered)
{
    constexpr int kLargestServer = 72;
    const QuotedItem& item = row.item;
    const double hours = kHoursOfMonth * (item.months > 0 ? item.months : 12);
    if (row.quantity >= hours && says(folded(row.cells.join(u' ')), "hours")) {
        offered.perGpuHour = row.value() / row.quantity;
        return item.gpus > kLargestServer ? item.gpus : std::round(row.quantity / hours);
    }
    const double gpus = item.gpus > kLargestServer ? item.gpus : row.pieces() * std::max(1, item.gpus);
    if (item.months > 0)
        offered.perGpuHour = row.value() / gpus / hours;
    return gpus;
}

} // namespace

void checkAnswers(Review& review)
{
    using enum RequirementAnswer::Met;
    for (const auto& [met, kind, topic] : {std::tuple(No, Kind::Excluded, Topic::FailedMust),
                                           {Partly, Kind::Mismatch, Topic::PartlyMet},
                                           {Unanswered, Kind::Note, Topic::Unanswered}}) {
        std::vector<int> rows;
        for (const RequirementAnswer& answer : review.quote.answers) {
            if (answer.isMust && answer.met == met)
                rows.push_back(answer.row);
        }
        if (!rows.empty())
            review.add({kind, topic, countOf(rows), rows});
    }
}

void checkGpus(Review& review)
{
    const FabricDemand& demand = review.demand;
    OfferedGpus& offered = review.offered;
    double most = 0;
    for (const int at : review.quote.firmLines()) {
        const QuoteRow& row = review.quote.rows[at];
        const QuotedItem& item = row.item;
        // A login or storage server names no GPU.
        const bool isServer = item.goods == Goods::Server && (row.isCorrected || !item.chip.isEmpty() ||
                                                              says(folded(row.description), "gpu-server"));
        if (row.pieces() <= 0 || (!isServer && item.goods != Goods::Reservation))
            continue;
        const int each = isServer && item.gpus > 0 ? item.gpus : demand.gpusPerServer;
        const double gpus = isServer ? row.pieces() * each : gpusReservedBy(row, offered);
        offered.rows.push_back(at);
        offered.gpus += gpus;
        offered.amount += row.value();
        if (gpus > most)
            std::tie(most, offered.perServer, offered.chip) = std::tuple(gpus, each, item.chip);
        const int pieces = wholePieces(isServer ? row.pieces() : gpus);
        if (!item.chip.isEmpty() && !demand.chip.isEmpty() && item.chip != demand.chip)
            review.add(
                {Kind::Mismatch, Topic::OtherGpu, pieces, {at}, {}, item.chip.toUpper(), demand.chip.toUpper()});
    }
    const double lack = std::clamp(demand.gpus - offered.gpus, -1e9, 1e9) /
                        (review.isReservation() ? 1 : std::max(1, offered.perServer));
    const int pieces = std::abs(static_cast<int>(std::ceil(lack)));
    const auto [kind, topic] =
        lack > 0 ? std::pair(Kind::Missing, Topic::FewGpus) : std::pair(Kind::Note, Topic::MoreGpus);
    if (!offered.rows.empty() && pieces > 0)
        review.add({kind, topic, pieces, offered.rows, {}, offered.gpus, 1.0 * demand.gpus});
}

} // namespace planner
