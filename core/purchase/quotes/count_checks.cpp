#include "purchase/quotes/checks.h"

#include "base/table/folding.h"

#include <algorithm>
#include <set>

namespace planner {
namespace {

std::vector<int> rowsOf(const GoodsCount& count)
{
    std::vector<int> rows;
    std::ranges::transform(count.supplies, std::back_inserter(rows), &Supply::row);
    return rows;
}

std::optional<int> optionFor(const Quote& quote, Goods goods)
{
    const std::vector<int> options = quote.rowsWhere([&](const QuoteRow& row) {
        return row.isOption() && (row.item.goods == goods || (row.item.goods == Goods::Module && isModule(goods)));
    });
    return options.empty() ? std::nullopt : std::optional(options.front());
}

/// Modules that are all there, but made for the other end.
bool checkWrongEnd(Review& review, const GoodsCount& count)
{
    const GoodsCount& other =
        review.coverage.of(count.goods == Goods::ServerModule ? Goods::SwitchModule : Goods::ServerModule);
    if (other.surplus() < count.lack() || count.lack() < count.needed / 10)
        return false;
    review.add(
        {Kind::Mismatch, Topic::WrongEnd, count.missingPieces(), rowsOf(other), {}, other.goods, count.goods});
    return true;
}

void checkGap(Review& review, const GoodsCount& count)
{
    const int missing = count.missingPieces();
    if (missing == 0 || (isModule(count.goods) && checkWrongEnd(review, count)))
        return;
    const std::optional<int> option = optionFor(review.quote, count.goods);
    const bool isLeftOut = review.leavesOut(count.goods) || (count.goods == Goods::Adapter && option);
    if (count.supplies.empty() &&
        (isLeftOut || (count.goods == Goods::Adapter && review.quote.holds(Goods::Server))))
        review.add({Kind::Note, isLeftOut ? Topic::LeftOut : Topic::InServers, missing, {}, count.goods});
    else
        review.add({Kind::Missing, Topic::Missing, missing, rowsOf(count), count.goods, {}, {}, option});
}

bool isRepeatOf(const QuoteRow& row, const QuoteRow& earlier)
{
    return row.quantity == earlier.quantity && row.partNumber == earlier.partNumber &&
           (!row.partNumber.isEmpty() || folded(row.description) == folded(earlier.description));
}

void addRepeat(Review& review, int row, int earlier, std::optional<Goods> goods)
{
    review.add(
        {Kind::Duplicate, Topic::Repeated, wholePieces(review.quote.rows[row].pieces()), {row, earlier}, goods});
}

/// Leaves and spines may be the same part, so a line is doubled only where the design is covered without it.
double checkRepeats(Review& review, const GoodsCount& count)
{
    const std::vector<QuoteRow>& rows = review.quote.rows;
    double surplus = count.surplus();
    std::set<int> repeats;
    for (const bool needsSameWords : {true, false}) {
        for (auto supply = count.supplies.rbegin(); supply != count.supplies.rend(); ++supply) {
            const double units = rows[supply->row].pieces() * supply->eachAtLeast;
            if (supply->isInBundle || units > surplus || repeats.contains(supply->row))
                continue;
            const bool isAllSurplus = units == surplus && units >= std::max(2.0, count.needed / 4);
            const auto earlier = std::ranges::find_if(count.supplies, [&](const Supply& other) {
                const QuoteRow& first = rows[other.row];
                const QuoteRow& second = rows[supply->row];
                return other.row != supply->row && !repeats.contains(other.row) &&
                       (needsSameWords ? isRepeatOf(second, first) && first.description == second.description
                                       : (isRepeatOf(second, first) && units >= count.needed / 10) || isAllSurplus);
            });
            if (earlier != count.supplies.end()) {
                addRepeat(review, supply->row, earlier->row, count.goods);
                repeats.insert(supply->row);
                surplus -= units;
            }
        }
    }
    return surplus;
}

void checkSurplus(Review& review, const GoodsCount& count)
{
    const FabricDemand& demand = review.demand;
    if (count.goods == Goods::Adapter && !demand.buysAdapters && count.pieces() * 2 >= demand.adapters)
        return review.add(
            {Kind::Duplicate, Topic::OwnAdapters, wholePieces(count.pieces()), rowsOf(count), count.goods});
    const auto lacks = [&](Goods goods) { return review.coverage.of(goods).missingPieces() > 0; };
    const bool isAtWrongEnd = isModule(count.goods) && (lacks(Goods::ServerModule) || lacks(Goods::SwitchModule));
    const double surplus = isAtWrongEnd ? 0 : checkRepeats(review, count);
    const int pieces = wholePieces(surplus / count.each);
    if (pieces == 0 || count.isInPorts)
        return;
    const double scale = isCabling(count.goods)          ? 0.4 * demand.links()
                         : count.goods == Goods::Adapter ? demand.adapters / 2.0
                                                         : 0;
    const bool isDoubled = surplus >= 0.9 * count.needed && surplus >= scale && pieces >= 4;
    review.add({isDoubled ? Kind::Duplicate : Kind::Note, Topic::Surplus, pieces, rowsOf(count),
                isDoubled ? std::optional(count.goods) : std::nullopt, count.goods});
}

/// The design says nothing of how many services it needs, so only a line that is repeated word for word counts.
void checkRepeatedServices(Review& review)
{
    const std::vector<QuoteRow>& rows = review.quote.rows;
    std::map<std::tuple<QString, QString, QString, double, double>, int> seen;
    for (const int at : review.quote.firmLines()) {
        const QuoteRow& row = rows[at];
        const Goods goods = row.item.goods;
        if (goods < Goods::Support || goods > Goods::Freight || row.amount <= 0)
            continue;
        // Leaves and spines may each be followed by their own line of support.
        const bool coversAll =
            goods >= Goods::Service || row.quantity >= review.coverage.of(Goods::Switch).pieces();
        const QString scope = goods >= Goods::Service ? row.section : QString();
        const auto [first, isNew] =
            seen.try_emplace({row.partNumber, row.description, scope, row.quantity, row.amount}, at);
        if (!isNew && (coversAll || first->second == at - 1))
            addRepeat(review, at, first->second, goods);
    }
}

} // namespace

void checkCounts(Review& review)
{
    if (review.demand.switches == 0)
        return review.note(Topic::NoFabric);
    for (const GoodsCount& count : review.coverage.counts) {
        checkGap(review, count);
        checkSurplus(review, count);
    }
    checkRepeatedServices(review);
    const GoodsCount& switches = review.coverage.of(Goods::Switch);
    if (review.coverage.isOneSwitch)
        review.note(Topic::OneSwitch, rowsOf(switches));
    else if (switches.isInPorts && switches.pieces() != review.demand.switches)
        review.note(Topic::OtherSwitchSize, rowsOf(switches), Goods::Switch);
}

} // namespace planner
