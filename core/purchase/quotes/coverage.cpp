#include "purchase/quotes/coverage.h"

#include <algorithm>
#include <cmath>

namespace planner {
namespace {

using Supplies = std::vector<Supply>;

Supplies suppliesOf(const Quote& quote)
{
    Supplies supplies;
    for (const int at : quote.firmLines()) {
        const QuoteRow& row = quote.rows[at];
        if (row.pieces() <= 0)
            continue;
        if (isFabric(row.item.goods))
            supplies.push_back({at, row.item, row.pieces(),
                                row.value() > 0 ? std::optional(row.value() / row.pieces()) : std::nullopt});
        for (const BundleContent& content : row.contents)
            supplies.push_back({at, content.item, row.pieces() * content.count, {}, 1, 1, true});
    }
    return supplies;
}

template <class Test>
bool any(const Supplies& supplies, Test test)
{
    return std::ranges::any_of(supplies, [&](const Supply& supply) { return test(supply.item); });
}

/// Gives each supply its place, with cables going to the servers first or to the links between switches first.
class Allotment {
public:
    Allotment(Supplies supplies, const FabricDemand& demand, bool serversFirst)
        : m_supplies(std::move(supplies)), m_demand(demand), m_serverLinks(demand.serverLinks),
          m_switchLinks(demand.switchLinks)
    {
        for (const Goods goods : kCountedGoods)
            m_coverage.counts.push_back({goods});
        countDevices();
        countCables(serversFirst);
        countModules();
        countFibres();
        preferCables();
        for (GoodsCount& count : m_coverage.counts)
            chooseLikeliest(count);
    }

    const Coverage& coverage() const { return m_coverage; }

    double shortfall() const
    {
        return sumOver(m_coverage.counts, &GoodsCount::lack) + 2 * m_coverage.of(Goods::Cable).lack();
    }

private:
    GoodsCount& of(Goods goods) { return *std::ranges::find(m_coverage.counts, goods, &GoodsCount::goods); }

    void add(Goods goods, Supply supply, double each, double atLeast)
    {
        supply.each = each;
        supply.eachAtLeast = supply.item.links > 0 ? each : std::min(each, atLeast);
        of(goods).supplies.push_back(supply);
    }

    void countDevices()
    {
        GoodsCount& switches = of(Goods::Switch);
        switches.isInPorts = any(m_supplies, [&](const QuotedItem& item) {
            const double ports = item.goods == Goods::Switch ? unitsIn(item, m_demand) : 0;
            return ports > 0 && std::ranges::count(m_demand.switchPorts, ports) == 0;
        });
        const double usual = m_demand.switchPorts.empty() ? 1 : m_demand.switchPorts.front();
        for (const Supply& supply : m_supplies) {
            const double ports = unitsIn(supply.item, m_demand);
            if (supply.item.goods == Goods::Switch)
                add(Goods::Switch, supply, !switches.isInPorts ? 1 : ports > 0 ? ports : usual, usual);
            else if (supply.item.goods == Goods::Adapter && (m_demand.buysAdapters || !supply.isInBundle))
                add(Goods::Adapter, supply, 1, 1);
        }
        m_coverage.isOneSwitch =
            m_switchLinks > 0 && switches.isInPorts && switches.pieces() == 1 && switches.quoted() >= m_serverLinks;
        if (m_coverage.isOneSwitch)
            m_switchLinks = 0;
        switches.needed = switches.isInPorts ? m_serverLinks + 2 * m_switchLinks : m_demand.switches;
        of(Goods::Adapter).needed = m_demand.buysAdapters ? m_demand.adapters : 0;
    }

    void countCables(bool serversFirst)
    {
        std::array<double, 2> bound{};
        double free = 0;
        for (const Supply& supply : m_supplies) {
            const QuotedItem& item = supply.item;
            if (item.goods != Goods::Cable)
                continue;
            add(Goods::Cable, supply, unitsIn(item, m_demand), std::max(item.legs, item.isTwinPort ? 2 : 1));
            (item.end ? bound.at(static_cast<size_t>(*item.end)) : free) += supply.pieces * unitsIn(item, m_demand);
        }
        // A cable that is left over from the links that it is named for can serve the others.
        double toServers = std::min(bound[0], m_serverLinks);
        double between = std::min(bound[1], m_switchLinks);
        free += bound[0] - toServers + bound[1] - between;
        for (const bool isServers : {serversFirst, !serversFirst}) {
            double& taken = isServers ? toServers : between;
            const double more = std::min(free, (isServers ? m_serverLinks : m_switchLinks) - taken);
            taken += more;
            free -= more;
        }
        of(Goods::Cable).needed = toServers + between;

        m_serverLinks -= toServers;
        m_switchLinks -= between;
    }

    /// Empty for a module that could go to either end.
    std::optional<PlugEnd> endOf(const QuotedItem& module) const
    {
        if (module.goods != Goods::Module)
            return module.goods == Goods::ServerModule ? PlugEnd::Server : PlugEnd::Switch;
        if (module.top && module.forms != u"QSFP112")
            return module.top == ModuleTop::Flat ? PlugEnd::Server : PlugEnd::Switch;
        return module.end;
    }

    double endsOf(const QuotedItem& module, PlugEnd end) const
    {
        const double most = unitsIn(module, m_demand);
        if (end == PlugEnd::Switch || module.links > 0)
            return most;
        const double inCage = std::max(m_demand.linksPerServerCage, module.isTwinPort ? 2 : 1);
        // A server's cage can divide further than the switch's.
        return module.rate > Rate()
                   ? std::clamp(std::floor(module.rate / m_demand.linkRate), std::min(most, inCage), inCage)
                   : inCage;
    }

    /// Takes as many of the pieces as the end still lacks, or all of them.
    void seat(Supply& supply, PlugEnd end, bool takesAll)
    {
        const Goods goods = end == PlugEnd::Server ? Goods::ServerModule : Goods::SwitchModule;
        const double each = endsOf(supply.item, end);
        Supply part = supply;
        if (!takesAll)
            part.pieces = std::min(std::ceil(of(goods).lack() / each), supply.pieces);
        supply.pieces -= part.pieces;
        if (part.pieces > 0)
            add(goods, part, each, supply.item.isTwinPort ? 2 : 1);
    }

    void countModules()
    {
        of(Goods::ServerModule).needed = m_serverLinks;
        of(Goods::SwitchModule).needed = m_serverLinks + 2 * m_switchLinks;
        of(Goods::ServerModule).each = m_demand.linksPerServerCage;
        of(Goods::SwitchModule).each = m_demand.linksPerSwitchCage;
        Supplies open;
        for (Supply supply : m_supplies) {
            if (!isModule(supply.item.goods))
                continue;
            if (const std::optional<PlugEnd> end = endOf(supply.item))
                seat(supply, *end, true);
            else
                open.push_back(supply);
        }
        // A module belongs first at the end whose cages it fills, and a form that only the switches have says so
        // too.
        const auto suitsSwitch = [&](const QuotedItem& module) {
            const auto has = [&](Goods device) {
                return any(m_supplies, [&](const QuotedItem& item) {
                    return item.goods == device && !item.forms.isEmpty() && item.forms == module.forms;
                });
            };
            return unitsIn(module, m_demand) > m_demand.linksPerServerCage || module.isTwinPort ||
                   (has(Goods::Switch) && !has(Goods::Adapter) && m_demand.linksPerSwitchCage == 1) ||
                   module.forms.startsWith(u"QSFP-DD");
        };
        const bool hasTwinPorts =
            any(m_supplies, [](const QuotedItem& item) { return isModule(item.goods) && item.isTwinPort; });
        for (Supply& supply : open)
            seat(supply, suitsSwitch(supply.item) ? PlugEnd::Switch : PlugEnd::Server, false);
        for (Supply& supply : open) {
            const bool isForSwitch = suitsSwitch(supply.item);
            const bool fitsOtherEnd =
                isForSwitch ? unitsIn(supply.item, m_demand) <= m_demand.linksPerServerCage : !hasTwinPorts;
            if (fitsOtherEnd)
                seat(supply, isForSwitch ? PlugEnd::Server : PlugEnd::Switch, false);
            seat(supply, isForSwitch ? PlugEnd::Switch : PlugEnd::Server, true);
        }
    }

    void countFibres()
    {
        // A twin-port module that carries one link has a fibre in each of its sockets.
        const auto isNarrow = [&](const QuotedItem& item) {
            return isModule(item.goods) && !(item.isTwinPort && item.rate == m_demand.linkRate);
        };
        const bool takesTwo = !any(m_supplies, isNarrow) && of(Goods::SwitchModule).pieces() > 0;
        const bool hasWideModules = any(m_supplies, [&](const QuotedItem& item) {
            return isModule(item.goods) && item.rate > m_demand.linkRate;
        });
        of(Goods::Fibre).needed = m_serverLinks + m_switchLinks;
        for (const Supply& supply : m_supplies) {
            if (supply.item.goods != Goods::Fibre)
                continue;
            const double links = unitsIn(supply.item, m_demand);
            const double each = supply.item.links > 0 ? links : links / (takesTwo ? 2 : 1);
            add(Goods::Fibre, supply, each,
                (hasWideModules ? links : 1) / std::max(m_demand.fibresPerLink, takesTwo ? 2 : 1));
        }
    }

    /// A link that has neither fibre nor modules lacks one cable, where the vendor cables such links.
    void preferCables()
    {

        const bool hasOnlyCables = of(Goods::Cable).pieces() > 0 && !any(m_supplies, [](const QuotedItem& item) {
                                       return isCabling(item.goods) && item.goods != Goods::Cable;
                                   });
        const auto move = [&](double links, int serverEnds) {
            of(Goods::Cable).needed += links;
            of(Goods::Fibre).needed -= links;
            of(Goods::ServerModule).needed -= links * serverEnds;
            of(Goods::SwitchModule).needed -= links * (2 - serverEnds);
        };
        if (m_serverLinks < m_demand.serverLinks || hasOnlyCables)
            move(
                std::min({of(Goods::Fibre).lack(), of(Goods::ServerModule).lack(), of(Goods::SwitchModule).lack()}),
                1);
        if ((m_switchLinks < m_demand.switchLinks && !m_coverage.isOneSwitch) || hasOnlyCables)
            move(std::min(of(Goods::Fibre).lack(), std::floor(of(Goods::SwitchModule).lack() / 2)), 0);
    }

    /// The largest line, of those for the links that are short where the lines say which they are for.
    void chooseLikeliest(GoodsCount& count) const
    {
        std::array<double, 2> lack{m_serverLinks, m_switchLinks};
        if (count.goods == Goods::Cable)
            lack = {1.0 * m_demand.serverLinks, 1.0 * m_demand.switchLinks};
        for (const Supply& supply : count.supplies) {
            if (supply.item.end)
                lack.at(static_cast<size_t>(*supply.item.end)) -= supply.pieces * supply.each;
        }
        const auto likeliest = std::ranges::max_element(count.supplies, {}, [&](const Supply& supply) {
            const bool isShort = isModule(count.goods) || !supply.item.end ||
                                 lack.at(static_cast<size_t>(supply.item.end.value_or(PlugEnd()))) > 0;
            return std::tuple(isShort, supply.price.has_value(), supply.pieces);
        });
        if (likeliest != count.supplies.end()) {
            count.likeliest = static_cast<int>(likeliest - count.supplies.begin());
            count.each = likeliest->each;
        }
    }

    Supplies m_supplies;
    const FabricDemand& m_demand;
    Coverage m_coverage;
    /// Those that no cable with ends has taken.
    double m_serverLinks;
    double m_switchLinks;
};

Allotment allot(const Supplies& supplies, const FabricDemand& demand)
{
    const Allotment first(supplies, demand, true);
    const Allotment second(supplies, demand, false);
    return second.shortfall() < first.shortfall() ? second : first;
}

} // namespace

int GoodsCount::missingPieces() const
{
    return static_cast<int>(std::ceil(lack() / each - 1e-9));
}

double GoodsCount::surplus() const
{
    return std::max(0.0,
                    sumOver(supplies, [](const Supply& one) { return one.pieces * one.eachAtLeast; }) - needed);
}

std::optional<double> GoodsCount::meanPrice() const
{
    const double amount = sumOver(supplies, [](const Supply& one) { return one.price.value_or(0) * one.pieces; });
    const double units = sumOver(supplies, [](const Supply& one) { return one.price ? one.pieces * one.each : 0; });
    return units > 0 ? std::optional(amount / units) : std::nullopt;
}

bool isOfOtherFabric(const QuotedItem& item, const FabricDemand& demand)
{
    // Cables and optics serve both, and so does every InfiniBand adapter.
    if (item.runsInfiniBand == item.runsEthernet || isCabling(item.goods) || demand.fabric == Fabric::None)
        return false;
    return demand.fabric == Fabric::InfiniBand ? item.runsEthernet
                                               : item.runsInfiniBand && item.goods == Goods::Switch;
}

bool isTooSlow(const QuotedItem& item, const FabricDemand& demand)
{
    const bool splits = item.goods == Goods::Cable && item.legs > 1;
    return item.goods != Goods::Fibre && item.rate > Rate() &&
           item.rate / (splits ? item.legs : 1) < demand.linkRate;
}

double unitsIn(const QuotedItem& item, const FabricDemand& demand)
{
    if (item.links > 0)
        return item.links;
    const auto linksIn = [&](Rate rate) {
        return demand.linkRate > Rate() ? std::floor(rate / demand.linkRate) : 0;
    };
    if (item.goods == Goods::Switch)
        return std::max<double>(item.ports, linksIn(item.capacity));
    if (item.goods == Goods::Fibre || (item.goods == Goods::Cable && item.legs > 1))
        return std::max(1, item.legs);
    if (item.goods == Goods::Adapter)
        return 1;
    // A cage splits into only so many ports, however slow they are.
    const double most = std::max(2, demand.linksPerSwitchCage);
    return item.rate > Rate() && !isTooSlow(item, demand) ? std::min(linksIn(item.rate), most)
           : item.isTwinPort                              ? 2
                                                          : 1;
}

Coverage coverageOf(const Quote& quote, const FabricDemand& demand)
{
    Supplies supplies = suppliesOf(quote);
    const auto misfits = std::ranges::stable_partition(supplies, [&](const Supply& supply) {
        return !isOfOtherFabric(supply.item, demand) && !isTooSlow(supply.item, demand);
    });
    Supplies doubtful(misfits.begin(), misfits.end());
    supplies.erase(misfits.begin(), misfits.end());
    const Supplies fitting = supplies;
    std::ranges::stable_sort(doubtful, std::greater(), &Supply::pieces);

    // A part of another fabric or speed is for another network, unless this one is short without it.
    std::vector<int> setAside;
    double shortfall = allot(supplies, demand).shortfall();
    for (const Supply& supply : doubtful) {
        const QuotedItem& item = supply.item;
        const bool isNearMiss =
            !isTooSlow(item, demand) || (!isOfOtherFabric(item, demand) && item.rate * 2 >= demand.linkRate);
        const bool hasRival = any(fitting, [&](const QuotedItem& other) { return other.goods == item.goods; });
        supplies.push_back(supply);
        const double with =
            shortfall > 0 && (isNearMiss || !hasRival) ? allot(supplies, demand).shortfall() : shortfall;
        // A few odd pieces beside a large gap are not an attempt to fill it.
        if (with < shortfall && (item.goods == Goods::Switch || shortfall - with >= shortfall / 10)) {
            shortfall = with;
        } else {
            supplies.pop_back();
            setAside.push_back(supply.row);
        }
    }
    Coverage coverage = allot(supplies, demand).coverage();
    coverage.setAside = setAside;
    return coverage;
}

} // namespace planner
