#include "hardware/cost/cabling.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/text.h"
#include "design/catalog/catalog.h"
#include "hardware/cost/link_parts.h"

#include <algorithm>
#include <functional>
#include <span>

namespace planner {
namespace {

constexpr QLatin1String kPatchCord("Cat5e patch cord");

/// Links that are alike in all but their lengths.
struct WireClass {
    /// The tier that they lead up to.
    Tier layer = Tier::Leaf;
    bool joinsHalls = false;
    EquipmentKind lowerKind = EquipmentKind::Server;
    LinkKind kind;

    auto operator<=>(const WireClass&) const = default;
};

struct FittingCable {
    const CableSpec* spec = nullptr;
    /// The end whose cage it fills.
    size_t head = 1;
    std::optional<Price> price;
};

QString describeEnd(EquipmentKind kind)
{
    const std::array ends{Text::tr("At the servers"), Text::tr("At the switches"),
                          Text::tr("At the fabric managers"), Text::tr("At the storage arrays"),
                          Text::tr("At other hosts")};
    return ends.at(static_cast<size_t>(kind));
}

QString describeRun(EquipmentKind lowerKind)
{
    const std::array runs{Text::tr("To the servers"), Text::tr("Between switches"),
                          Text::tr("To the fabric managers"), Text::tr("To the storage arrays"),
                          Text::tr("To other hosts")};
    return runs.at(static_cast<size_t>(lowerKind));
}

/// Cables one network.
class NetworkCabling {
public:
    NetworkCabling(const SiteLayout& siteLayout, Network network, Cage computeCage, CableChoice choice,
                   OpticsChoice optics, const Catalog& catalog, Cabling& cabling)
        : m_siteLayout(siteLayout), m_network(network), m_computeCage(computeCage), m_choice(choice),
          m_optics(optics), m_catalog(catalog), m_cabling(cabling)
    {
    }

    /// Each tier gets the optics that its longest link needs. Where two kinds would then need more cages than a
    /// switch has, the whole network gets one.
    void plan(CageAllocator& cages)
    {
        sortWires();
        const size_t firstLine = m_cabling.lines.size();
        for (const bool isUniform : {false, true}) {
            m_cabling.lines.resize(firstLine);
            m_cages = cages;
            m_cables = 0;
            for (auto& [wireClass, wires] : m_classes)
                cable(wireClass, wires,
                      wireClass.joinsHalls ? m_longestBetweenHalls
                      : isUniform          ? std::ranges::max(m_longest)
                                           : m_longest.at(static_cast<size_t>(wireClass.layer)));
            if (!overflows())
                break;
        }
        addPatchCords();
        cages = std::move(m_cages);
    }

private:
    bool isComputePort(EquipmentId id) const
    {
        return m_network == Network::Compute && m_siteLayout.at(id).kind == EquipmentKind::Server;
    }

    LinkKind kindOf(const Wire& wire) const
    {
        const Rate rate = portClassOf(wire.rate);
        const SwitchModel& upper = m_siteLayout.modelOf(wire.upper);
        Cage lower = m_computeCage;
        if (m_siteLayout.at(wire.lower).kind == EquipmentKind::Switch)
            lower = cageOf(m_siteLayout.modelOf(wire.lower), rate);
        // Any other host is taken to have an adapter with the lanes of its switch.
        else if (!isComputePort(wire.lower))
            lower = {std::max(rate, upper.spec.laneRate() * Cage().lanes)};
        // A server's storage and front-end adapters have QSFP cages.
        if (m_network != Network::Compute && m_siteLayout.at(wire.lower).kind == EquipmentKind::Server)
            lower.forms = m_qsfp;
        return {rate, {lower, cageOf(upper, rate)}};
    }

    void sortWires()
    {
        for (int index = 0; index < countOf(m_siteLayout.wires); ++index) {
            const Wire& wire = m_siteLayout.wires[index];
            if (wire.network != m_network)
                continue;
            if (m_network == Network::OutOfBand && wire.rate == kManagementRate) {
                m_patchCords.push_back(index);
                continue;
            }
            const Tier layer = m_siteLayout.at(wire.upper).tier;
            const bool joinsHalls = wire.distance > Length();
            m_classes[{layer, joinsHalls, m_siteLayout.at(wire.lower).kind, kindOf(wire)}].push_back(index);
            Length& longest = joinsHalls ? m_longestBetweenHalls : m_longest.at(static_cast<size_t>(layer));
            longest = std::max(longest, stockLength(wire.length));
        }
    }

    bool overflows() const
    {
        for (EquipmentId id{0}; id.index < countOf(m_siteLayout.equipment); ++id.index) {
            const bool hasPartCages = m_cages.partlyFilledCages(id) > 1;
            if (hasPartCages && m_siteLayout.at(id).kind == EquipmentKind::Switch &&
                m_cages.cagesInUse(id) > m_siteLayout.modelOf(id).cages)
                return true;
        }
        return false;
    }

    int lineOf(const BillLine& line)
    {
        std::vector<BillLine>& lines = m_cabling.lines;
        const auto same = std::ranges::find_if(lines, [&](const BillLine& other) {
            return other.network == line.network && other.part == line.part && other.use == line.use;
        });
        if (same != lines.end())
            return static_cast<int>(same - lines.begin());
        lines.push_back(line);
        return countOf(lines) - 1;
    }

    /// A switch meets an older generation on more and slower lanes, and so with fewer links in a cage.
    static LinkKind widened(const WireClass& wireClass, const LinkParts& parts)
    {
        const auto& [lower, upper] = wireClass.kind.cages;
        const int fewestBelow = wireClass.lowerKind == EquipmentKind::Switch ? 1 : lower.links;
        LinkKind kind = wireClass.kind;
        for (kind.cages[1].links = upper.links; kind.cages[1].links > 0; kind.cages[1].links /= 2) {
            for (kind.cages[0].links = lower.links; kind.cages[0].links >= fewestBelow; kind.cages[0].links /= 2) {
                if (parts.canJoin(kind))
                    return kind;
            }
        }
        return wireClass.kind;
    }

    /// The cables with their ends on that fit and beat the optics, the cheapest first.
    std::vector<FittingCable> cablesFor(const LinkKind& kind, const std::optional<Optics>& optics,
                                        const LinkParts& parts) const
    {
        std::vector<FittingCable> cables;
        for (const CableSpec* offered : parts.cables()) {
            const CableSpec& cable = *offered;
            const std::optional<size_t> head = headOf(cable, kind);
            if (!head || (cable.isCopper && m_choice != CableChoice::ByReach))
                continue;
            const std::optional<Price> price = m_catalog.priceOf(cable.name);
            if (optics && optics->modulesPerLink) {
                const Money fibre = m_catalog.priceOf(optics->fibre->name).value_or(Price()).amount;
                if (!price || price->amount > (*optics->modulesPerLink + fibre) * kind.cages.at(*head).links)
                    continue;
            }
            cables.push_back({&cable, *head, price});
        }
        std::ranges::stable_sort(cables, {}, [](const FittingCable& cable) {
            return std::pair(!cable.price, cable.price.value_or(Price()).amount);
        });
        return cables;
    }

    void cable(WireClass wireClass, std::vector<int> wires, Length longest)
    {
        const Wire& first = m_siteLayout.wires[wires.front()];
        if (first.isCarried())
            return carry(wireClass, wires);
        const LinkParts parts(m_catalog, m_siteLayout.modelOf(first.upper).spec.maker, m_optics);
        wireClass.kind = widened(wireClass, parts);
        const std::optional<Optics> optics = parts.opticsFor(wireClass.kind, longest);
        const std::vector<FittingCable> cables = cablesFor(wireClass.kind, optics, parts);
        // A cable fills a cage, so it has a full cage's links to carry unless nothing else will do.
        for (const FittingCable& cable : cables)
            useWholeCables(cable, wireClass, wires, wireClass.kind.cages.at(cable.head).links);
        if (optics) {
            useOptics(*optics, wireClass, wires);
        } else if (!cables.empty()) {
            const auto reachOf = [](const FittingCable& cable) { return cable.spec->reach; };
            useWholeCables(std::ranges::max(cables, {}, reachOf), wireClass, wires, 1);
        }
        leaveUnmatched(wireClass, wires, longest);
    }

    /// Takes the wires that are alike in `keyOf` out of the list, in groups of `fewest` to `most`.
    template <class KeyOf>
    static std::vector<std::vector<int>> takeGroups(std::vector<int>& wires, int fewest, int most, KeyOf keyOf)
    {
        std::ranges::stable_sort(wires, {}, keyOf);
        std::vector<std::vector<int>> groups;
        std::vector<int> left;
        for (auto first = wires.begin(); first != wires.end();) {
            const auto last = std::find_if(first, first + std::min<std::ptrdiff_t>(most, wires.end() - first),
                                           [&](int wire) { return keyOf(wire) != keyOf(*first); });
            if (last - first >= fewest)
                groups.emplace_back(first, last);
            else
                left.insert(left.end(), first, last);
            first = last;
        }
        wires = std::move(left);
        return groups;
    }

    void useWholeCables(const FittingCable& fitting, const WireClass& wireClass, std::vector<int>& wires,
                        int fewest)
    {
        const CableSpec& cable = *fitting.spec;
        const auto far = std::stable_partition(wires.begin(), wires.end(), [&](int wire) {
            return m_siteLayout.wires[wire].length > cable.reach || m_siteLayout.wires[wire].toManagerPort;
        });
        std::vector<int> near(far, wires.end());
        wires.erase(far, wires.end());
        const auto endsOf = [&](int index) {
            const Wire& wire = m_siteLayout.wires[index];
            if (cable.splits && fitting.head == 1)
                return std::tuple(wire.upper, EquipmentId(), 0);
            return std::tuple(cable.splits ? EquipmentId() : wire.upper, wire.lower,
                              isComputePort(wire.lower) ? wire.port / m_computeCage.links : 0);
        };
        std::map<Length, int> lines;
        for (const std::vector<int>& carried :
             takeGroups(near, fewest, wireClass.kind.cages.at(fitting.head).links, endsOf)) {
            Length length;
            for (const int wire : carried)
                length = std::max(length, std::min(cable.reach, stockLength(m_siteLayout.wires[wire].length)));
            if (!lines.contains(length)) {
                lines[length] = lineOf(
                    {PartKind::Fibre,
                     m_network,
                     cable.name,
                     Text::tr("%1, %2, ends included").arg(describeRun(wireClass.lowerKind), formatLength(length)),
                     0,
                     fitting.price,
                     cable.name,
                     {},
                     2 * cable.powerPerEnd,
                     length});
            }
            addWholeCable(carried, fitting, lines[length], length);
        }
        wires.insert(wires.end(), near.begin(), near.end());
        std::ranges::sort(wires);
    }

    void addWholeCable(const std::vector<int>& carried, const FittingCable& cable, int line, Length length)
    {
        ++m_cabling.lines[line].quantity;
        std::array<Plug, 2> plugs;
        for (int position = 0; position < countOf(carried); ++position) {
            const Wire& wire = m_siteLayout.wires[carried[position]];
            for (size_t end = 0; end < plugs.size(); ++end) {
                const EquipmentId id = end == 0 ? wire.lower : wire.upper;
                if (isComputePort(id))
                    plugs.at(end) = {wire.port / m_computeCage.links, wire.port % m_computeCage.links};
                else if (position == 0 || (cable.spec->splits && end != cable.head))
                    plugs.at(end) = {m_cages.takeWholeCage(id)};
                else
                    plugs.at(end).position = position;
            }
            m_cabling.runs[carried[position]] = {plugs, line, m_cables, length};
        }
        ++m_cables;
    }

    /// Links share a cage, and its module, where they can.
    Plug plugIn(const Wire& wire, size_t end, const Cage& cage, int module, bool isBundled = false)
    {
        const EquipmentId id = end == 0 ? wire.lower : wire.upper;
        std::optional<int> fixedPort = isComputePort(id) ? std::optional(wire.port) : std::nullopt;
        if (end == 1 && wire.toManagerPort)
            fixedPort = m_siteLayout.modelOf(id).cages * cage.links;
        const auto [plug, isFirst] =
            m_cages.seat(id, {module, portClassOf(wire.rate), cage.links, isBundled}, fixedPort);
        if (isFirst && module >= 0)
            ++m_cabling.lines[module].quantity;
        return plug;
    }

    int moduleLineOf(const Optics& optics, size_t end, EquipmentKind kind)
    {
        const TransceiverSpec& module = *optics.modules.at(end);
        const bool isFlat = module.twinPort && kind != EquipmentKind::Switch;
        return lineOf({PartKind::Transceivers,
                       m_network,
                       module.name,
                       isFlat ? Text::tr("%1, flat-top").arg(describeEnd(kind)) : describeEnd(kind),
                       0,
                       m_catalog.priceOf(module.name),
                       module.name,
                       {},
                       module.power});
    }

    int fibreLineOf(const Optics& optics, EquipmentKind lowerKind, Length length, int links)
    {
        const QString use = links > 1                ? Text::tr("%1, %2, with %3 links each")
                            : optics.sharesSockets() ? Text::tr("%1, %2, as legs of splitters")
                                                     : Text::tr("%1, %2");
        const QString run = use.arg(describeRun(lowerKind), formatLength(length));
        return lineOf({PartKind::Fibre,
                       m_network,
                       optics.fibre->name,
                       links > 1 ? run.arg(links) : run,
                       0,
                       fibrePrice(*optics.fibre, length, m_catalog),
                       optics.fibre->name,
                       formatLength(length),
                       {},
                       length});
    }

    /// Leaves in the list the wires that only a splitter could serve, and none reaches.
    void useOptics(const Optics& optics, const WireClass& wireClass, std::vector<int>& wires)
    {
        if (wires.empty())
            return;
        const auto& [lower, upper] = wireClass.kind.cages;
        const std::array modules{lower.isCoPackaged ? -1 : moduleLineOf(optics, 0, wireClass.lowerKind),
                                 upper.isCoPackaged ? -1 : moduleLineOf(optics, 1, EquipmentKind::Switch)};
        std::map<std::pair<Length, int>, int> lines;
        const auto addFibre = [&](std::span<const int> carried) {
            const Length length = stockLength(m_siteLayout.wires[carried.front()].length);
            const auto [line, isNew] = lines.try_emplace({length, countOf(carried)});
            if (isNew)
                line->second = fibreLineOf(optics, wireClass.lowerKind, length, countOf(carried));
            m_cabling.lines[line->second].quantity += optics.fibresPerLink;
            for (const int index : carried) {
                const Wire& wire = m_siteLayout.wires[index];
                m_cabling.runs[index] = {{plugIn(wire, 0, wireClass.kind.cages[0], modules[0], carried.size() > 1),
                                          plugIn(wire, 1, wireClass.kind.cages[1], modules[1], carried.size() > 1)},
                                         line->second,
                                         m_cables,
                                         length};
            }
            ++m_cables;
        };
        const auto isTooFar = [&](int wire) {
            return optics.sharesSockets() &&
                   stockLength(m_siteLayout.wires[wire].length) > optics.fibre->splitterReach;
        };
        // A socket's links need no splitter where all lead to one peer.
        const auto [links, linksAbove] = optics.linksPerSocket;
        if (wireClass.lowerKind == EquipmentKind::Switch && links == linksAbove &&
            std::ranges::any_of(wires, isTooFar)) {
            const auto endsOf = [&](int wire) {
                return std::pair(m_siteLayout.wires[wire].lower, m_siteLayout.wires[wire].upper);
            };
            for (const std::vector<int>& carried : takeGroups(wires, links, links, endsOf))
                addFibre(carried);
        }
        for (const int& wire : wires) {
            if (!isTooFar(wire))
                addFibre({&wire, 1});
        }
        std::erase_if(wires, std::not_fn(isTooFar));
    }

    void leaveUnmatched(const WireClass& wireClass, const std::vector<int>& wires, Length longest)
    {
        if (wires.empty())
            return;
        const LinkKind& kind = wireClass.kind;
        const QString part =
            Text::tr("Optics for %1 between cages of %2 and %3")
                .arg(formatRate(kind.rate), formatRate(kind.cages[0].rate), formatRate(kind.cages[1].rate));
        seat(wires, kind,
             {PartKind::Fibre, m_network, part,
              Text::tr("%1, up to %2: the catalogue has none")
                  .arg(describeRun(wireClass.lowerKind), formatLength(longest)),
              countOf(wires), std::nullopt});
    }

    /// Links that leave the site get the shortest-reaching optics that will do, at both ends.
    void carry(const WireClass& wireClass, const std::vector<int>& wires)
    {
        const Length distance = m_siteLayout.wires[wires.front()].distance;
        const TransportSpec* nearest = nullptr;
        for (const TransportSpec& spec : m_catalog.transports()) {
            if (spec.reach >= distance && (!nearest || spec.reach < nearest->reach))
                nearest = &spec;
        }
        if (!nearest)
            return leaveUnmatched(wireClass, wires, distance);
        const int channels = static_cast<int>(std::ceil(wireClass.kind.rate * countOf(wires) / nearest->rate));
        seat(wires, wireClass.kind,
             {PartKind::Transceivers,
              m_network,
              nearest->name,
              Text::tr("Between the halls, over %1").arg(formatLength(distance)),
              2 * channels,
              m_catalog.priceOf(nearest->name),
              nearest->name,
              {},
              m_catalog.footprintOf(nearest->name).typical});
    }

    /// Gives the wires their cages, and one line for all of their parts.
    void seat(const std::vector<int>& wires, const LinkKind& kind, BillLine parts)
    {
        const int quantity = std::exchange(parts.quantity, 0);
        const int line = lineOf(parts);
        m_cabling.lines[line].quantity += quantity;
        for (const int index : wires) {
            const Wire& wire = m_siteLayout.wires[index];
            m_cabling.runs[index] = {{plugIn(wire, 0, kind.cages[0], -1), plugIn(wire, 1, kind.cages[1], -1)},
                                     line,
                                     m_cables++,
                                     wire.isCarried() ? wire.distance : stockLength(wire.length)};
        }
    }

    void addPatchCords()
    {
        if (m_patchCords.empty())
            return;
        const int line = lineOf({PartKind::Fibre, m_network, kPatchCord, Text::tr("To every management port"),
                                 countOf(m_patchCords), m_catalog.priceOf(kPatchCord), kPatchCord});
        std::map<EquipmentId, int> ports;
        for (const int index : m_patchCords) {
            const Wire& wire = m_siteLayout.wires[index];
            m_cabling.runs[index] = {{Plug{}, {ports[wire.upper]++}}, line, m_cables++, stockLength(wire.length)};
        }
    }

    const SiteLayout& m_siteLayout;
    Network m_network;
    Cage m_computeCage;
    CableChoice m_choice;
    OpticsChoice m_optics;
    const Catalog& m_catalog;
    Cabling& m_cabling;
    std::map<WireClass, std::vector<int>> m_classes;
    std::vector<int> m_patchCords;
    std::array<Length, kTiers.size()> m_longest{};
    Length m_longestBetweenHalls;
    CageAllocator m_cages{0};
    int m_cables = 0;
    const Forms m_qsfp = Forms::ofCage("QSFP112");
};

} // namespace

Cabling planCabling(const SiteLayout& siteLayout, const Blueprint& blueprint, CableChoice choice,
                    const Catalog& catalog, std::span<const Network> networks)
{
    const Cage computeCage = chooseAdapters(blueprint, catalog).cages.each;
    Cabling cabling{{}, std::vector<CableRun>(siteLayout.wires.size()), {}};
    CageAllocator cages(siteLayout.equipment.size());
    for (const Network network : networks) {
        // A server's ports are numbered afresh for each network.
        for (EquipmentId server{0}; server.index < blueprint.servers; ++server.index)
            cages.restart(server);
        NetworkCabling(siteLayout, network, computeCage, choice, blueprint.optics, catalog, cabling).plan(cages);
    }
    for (EquipmentId id{0}; id.index < countOf(siteLayout.equipment); ++id.index) {
        if (siteLayout.at(id).kind == EquipmentKind::Switch && cages.cagesInUse(id) > siteLayout.modelOf(id).cages)
            cabling.shortOfCages.push_back(id);
    }
    return cabling;
}

} // namespace planner
