#include "purchase/quotes/checks.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <set>

namespace planner {
namespace {

using Supplies = std::vector<Supply>;

constexpr Rate kNdrLane = gbps(100);

/// Stated, or else the usual one. Only four multimode lanes of an older generation end flat in an MPO socket.
std::optional<Polish> polishOf(const QuotedItem& module)
{
    if (module.polish)
        return module.polish;
    if (module.connector == Connector::Lc)
        return Polish::Flat;
    if (module.laneRate >= kNdrLane || (module.medium == Medium::SingleMode && module.connector == Connector::Mpo))
        return Polish::Angled;
    const bool isOlder = module.medium == Medium::Multimode && module.laneRate > Rate() && module.rate <= gbps(200);
    return isOlder && module.mpoPositions == 12 ? std::optional(Polish::Flat) : std::nullopt;
}

/// docs/quotes.md gives the sources.
Length reachOf(const QuotedItem& module, const QuotedItem& fibre)
{
    const bool hasFastLanes = module.laneRate >= kNdrLane;
    const bool isMultimode = (module.medium ? module.medium : fibre.medium) == Medium::Multimode;
    const double usual = isMultimode                          ? (hasFastLanes ? 50 : 100)
                         : module.connector == Connector::Mpo ? 500
                                                              : 10'000;
    Length reach = module.length > Length() ? module.length : metres(usual);
    // A multimode module's reach is that on OM4, unless it names only OM3.
    if (isMultimode && fibre.grade == 3 && module.grade != 3)
        reach = metres(std::round(inMetres(reach) * (hasFastLanes ? 0.6 : 0.7)));
    return fibre.isSplitter && hasFastLanes ? std::min(reach, metres(50)) : reach;
}

class FitCheck {
public:
    explicit FitCheck(Review& review) : m_review(review), m_demand(review.demand)
    {
        for (const Goods goods : {Goods::SwitchModule, Goods::ServerModule})
            std::ranges::transform(suppliesOf(goods), std::back_inserter(m_modules), &Supply::item);
        // InfiniBand from NDR on has no slower lanes, whatever the quote leaves unsaid.
        if (m_demand.fabric != Fabric::InfiniBand || m_demand.linkRate / 4 < kNdrLane)
            return;
        if (m_modules.empty())
            m_modules.push_back({Goods::Module});
        for (QuotedItem& module : m_modules) {
            module.laneRate = module.laneRate > Rate() ? module.laneRate : m_demand.linkRate / 4;
            module.mpoPositions = module.mpoPositions > 0 ? module.mpoPositions : 12;
        }
    }

    void run()
    {
        for (const GoodsCount& count : m_review.coverage.counts) {
            for (const Supply& supply : count.supplies)
                checkAgainstDesign(supply);
        }
        checkCages();
        checkCageCount();
        checkLanes();
        checkAlike([](const QuotedItem& item) { return item.medium; }, Topic::OtherMedium);
        for (const Supply& fibre : suppliesOf(Goods::Fibre)) {
            if (matters(fibre, Goods::Fibre))
                checkFibre(fibre);
        }
        checkLengths();
    }

private:
    const Supplies& suppliesOf(Goods goods) const { return m_review.coverage.of(goods).supplies; }

    /// A line is reported once, for the first reason found.
    void report(const Supply& supply, Topic topic, const QuoteFinding::Value& found = {},
                const QuoteFinding::Value& wanted = {})
    {
        if (m_reported.insert(supply.row).second)
            m_review.add({Kind::Mismatch, topic, wholePieces(supply.pieces), {supply.row}, {}, found, wanted});
    }

    /// A few pieces may be for a manager's link or another network.
    bool matters(const Supply& supply, Goods goods) const
    {
        return supply.pieces * supply.eachAtLeast > m_review.coverage.of(goods).surplus() ||
               supply.pieces * 4 > m_review.coverage.of(goods).pieces();
    }

    void checkAgainstDesign(const Supply& supply)
    {
        const QuotedItem& item = supply.item;
        if (isOfOtherFabric(item, m_demand)) {
            report(supply, Topic::OtherFabric, QString(item.runsEthernet ? "Ethernet" : "InfiniBand"),
                   labelOf(m_demand.fabric));
        } else if (isTooSlow(item, m_demand)) {
            report(supply, Topic::TooSlow,
                   item.goods == Goods::Cable ? item.rate / std::max(1, item.legs) : item.rate, m_demand.linkRate);
        } else if (item.goods == Goods::Module && item.top == ModuleTop::Finned && item.end == PlugEnd::Server &&
                   m_review.coverage.of(Goods::ServerModule).missingPieces() == 0) {
            report(supply, Topic::Finned);
        }
    }

    /// The cages of the quote's own devices, where every one of them names its own.
    QString cagesOf(Goods device) const
    {
        QStringList forms;
        for (const Supply& supply : suppliesOf(device)) {
            if (supply.item.forms.isEmpty())
                return {};
            forms += supply.item.forms.split(u' ');
        }
        forms.removeDuplicates();
        return forms.join(u' ');
    }

    void checkCages()
    {
        const QString atSwitch = cagesOf(Goods::Switch);
        const QString atServer = cagesOf(Goods::Adapter);
        const Forms serverCages = m_demand.buysAdapters ? Forms::ofCage(atServer) : m_demand.serverCages;
        for (const Goods goods : {Goods::SwitchModule, Goods::ServerModule, Goods::Cable}) {
            for (const Supply& supply : suppliesOf(goods)) {
                const QuotedItem& item = supply.item;
                const bool leadsToServer = goods == Goods::ServerModule ||
                                           (goods == Goods::Cable && (item.end == PlugEnd::Server ||
                                                                      item.legs > 1 || m_demand.switchLinks == 0));
                if (!matters(supply, goods))
                    continue;
                // The head of a twin-port splitter is always OSFP, so its name may give only the legs' plug.
                const bool namesOnlyLegs = item.isTwinPort && item.legs > 1 && item.forms.startsWith(u"QSFP") &&
                                           !item.forms.contains(u' ');
                if (goods != Goods::ServerModule && !namesOnlyLegs &&
                    !Forms::ofCage(atSwitch).runs(Forms::ofPlug(item.forms)))
                    report(supply, Topic::SwitchCage, item.forms.section(u' ', 0, 0), atSwitch);
                else if (leadsToServer && !serverCages.runs(Forms::ofPlug(item.forms)))
                    report(supply, m_demand.buysAdapters ? Topic::ServerCage : Topic::OwnAdapterCage,
                           item.forms.section(u' ', -1), atServer);
            }
        }
    }

    /// A switch of 64 ports in 32 cages takes 32 modules, and no more.
    void checkCageCount()
    {
        double cages = 0;
        for (const Supply& supply : suppliesOf(Goods::Switch)) {
            if (supply.item.cages == 0 || supply.item.cages >= unitsIn(supply.item, m_demand))
                return;
            cages += supply.pieces * supply.item.cages;
        }
        const GoodsCount& modules = m_review.coverage.of(Goods::SwitchModule);
        const bool isShort = m_review.coverage.of(Goods::Switch).missingPieces() > 0;
        for (const Supply& supply : modules.supplies) {
            if (cages > 0 && !isShort && supply.each == 1 && supply.item.rate > Rate() &&
                matters(supply, Goods::SwitchModule) && std::min(modules.pieces(), modules.needed) > cages)
                report(supply, Topic::FewCages, cages);
        }
    }

    /// Both modules of a link and its fibre must be of one kind, which `kindOf` gives where a line says. If that
    /// leaves fewer links than the parts are for, the odd ones out are those not of the commonest kind.
    template <class KindOf>
    void checkAlike(KindOf kindOf, Topic topic)
    {
        constexpr std::array kGoods{Goods::Fibre, Goods::ServerModule, Goods::SwitchModule};
        using Units = std::array<double, kGoods.size()>;
        std::map<typename std::invoke_result_t<KindOf, QuotedItem>::value_type, Units> ofKind;
        Units ofAnyKind{};
        Units covered{};
        for (size_t place = 0; place < kGoods.size(); ++place) {
            const GoodsCount& count = m_review.coverage.of(kGoods.at(place));
            covered.at(place) = std::min(count.needed, count.quoted());
            for (const Supply& supply : count.supplies) {
                const auto kind = kindOf(supply.item);
                (kind ? ofKind[*kind] : ofAnyKind).at(place) += supply.pieces * supply.each;
            }
        }
        // Two kinds of module are at odds also where the fibre is yet to be quoted.
        if (suppliesOf(Goods::Fibre).empty())
            covered[0] = ofAnyKind[0] = m_demand.links();
        const auto linksOf = [&](double fibres, double atServers, double atSwitches) {
            const double toServers = std::min(atServers, atSwitches);
            return std::min(fibres,
                            toServers + std::min<double>((atSwitches - toServers) / 2, m_demand.switchLinks));
        };
        double links = 0;
        for (const auto& [kind, units] : ofKind)
            links += linksOf(units[0] + ofAnyKind[0], units[1] + ofAnyKind[1], units[2] + ofAnyKind[2]);
        if (ofKind.size() < 2 || links + 1 > linksOf(covered[0], covered[1], covered[2]))
            return;
        const auto usual =
            std::ranges::max_element(ofKind, {}, [](const auto& entry) {
                return std::pair(entry.second[0] + entry.second[1] + entry.second[2], entry.second[2]);
            })->first;
        for (const Goods goods : kGoods) {
            for (const Supply& supply : suppliesOf(goods)) {
                if (const auto own = kindOf(supply.item).value_or(usual); own != usual)
                    report(supply, topic, own, usual);
            }
        }
    }

    /// Whether every one of the quote's devices is known to be of a generation before lanes of 200 Gb/s.
    bool areOlderThanXdr(Goods device) const
    {
        if (device == Goods::Adapter && !m_demand.buysAdapters)
            return m_demand.serverLaneRate <= kNdrLane;
        const auto isOlder = [&](const Supply& supply) {
            const QuotedItem& item = supply.item;
            if (device == Goods::Switch && m_demand.fabric != Fabric::InfiniBand)
                return item.capacity > Rate() && item.capacity <= gbps(51'200) && item.rate <= gbps(800);
            return item.rate > Rate() && item.rate <= gbps(400);
        };
        return !suppliesOf(device).empty() && std::ranges::all_of(suppliesOf(device), isOlder);
    }

    /// A module runs its lanes at one speed only.
    void checkLanes()
    {
        for (const auto& [goods, device] :
             {std::pair(Goods::SwitchModule, Goods::Switch), {Goods::ServerModule, Goods::Adapter}}) {
            for (const Supply& supply : suppliesOf(goods)) {
                if (supply.item.laneRate > kNdrLane && matters(supply, goods) && areOlderThanXdr(device))
                    report(supply, Topic::FastLanes, supply.item.laneRate, kNdrLane);
            }
        }
        checkAlike(
            [](const QuotedItem& item) {
                return item.laneRate > Rate() ? std::optional(item.laneRate) : std::nullopt;
            },
            Topic::OtherLanes);
    }

    /// Those that could meet the fibre.
    std::vector<QuotedItem> modulesFor(const QuotedItem& fibre) const
    {
        std::vector<QuotedItem> modules = m_modules;
        std::erase_if(modules, [&](const QuotedItem& one) {
            return one.medium && fibre.medium && one.medium != fibre.medium;
        });
        return modules;
    }

    void checkFibre(const Supply& supply)
    {
        const QuotedItem& fibre = supply.item;
        const std::vector<QuotedItem> modules = modulesFor(fibre);
        // Zero and empty leave a property open.
        const auto check = [&](auto stated, auto takenBy, bool isFirst, const QString& first,
                               const QString& second) {
            const auto mayTake = [&](const QuotedItem& module) {
                return std::invoke(takenBy, module) == stated || std::invoke(takenBy, module) == decltype(stated)();
            };
            if (stated != decltype(stated)() && !modules.empty() && std::ranges::none_of(modules, mayTake))
                report(supply, Topic::OtherConnector, isFirst ? first : second, isFirst ? second : first);
        };
        check(fibre.connector, &QuotedItem::connector, fibre.connector == Connector::Lc, "LC", "MPO");
        check(fibre.mpoPositions, &QuotedItem::mpoPositions, fibre.mpoPositions == 16, "MPO-16", "MPO-12");
        check(fibre.polish, polishOf, fibre.polish == Polish::Flat, "UPC", "APC");
        if (fibre.grade == 1 || fibre.grade == 2)
            report(supply, Topic::OldFibre, 1.0 * fibre.grade);
        Length reach;
        for (const QuotedItem& module : modules)
            reach = std::max(reach, reachOf(module, fibre));
        if (reach > Length() && fibre.length > reach)
            report(supply, Topic::OutOfReach, fibre.length, reach);
    }

    void checkLengths()
    {
        Length longest;
        bool isAllKnown = true;
        for (const Goods goods : {Goods::Fibre, Goods::Cable}) {
            for (const Supply& supply : suppliesOf(goods)) {
                longest = std::max(longest, supply.item.length);
                isAllKnown &= supply.item.length > Length();
            }
        }
        // The floor plan is a rule of thumb, so this is no alarm.
        if (isAllKnown && longest > Length() && longest < m_demand.longestLink)
            m_review.note(Topic::ShortCables, {}, longest, m_demand.longestLink);
    }

    Review& m_review;
    const FabricDemand& m_demand;
    std::vector<QuotedItem> m_modules;
    std::set<int> m_reported;
};

} // namespace

void checkFit(Review& review)
{
    if (review.demand.switches > 0)
        FitCheck(review).run();
}

} // namespace planner
