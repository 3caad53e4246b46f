#include "hardware/cost/link_parts.h"

#include "base/format.h"
#include "base/text.h"
#include "design/catalog/catalog.h"
#include "hardware/topology/blueprint.h"

#include <QSet>
#include <algorithm>
#include <cmath>
#include <tuple>

namespace planner {
namespace {

constexpr int kLanesPerFibre = 4;

bool fits(const TransceiverSpec& module, const Cage& cage, Rate linkRate)
{
    // A twin-port module serves a plain cage only where that carries two links, or one as fast as both.
    const bool suitsCage =
        cage.isTwinPort ? module.twinPort : !module.twinPort || cage.links > 1 || module.rate == linkRate;
    // A link takes whole lanes, and a module cannot slow them down.
    const bool hasLanes = module.laneRate() <= linkRate && linkRate * cage.links <= module.rate;
    // Linear modules work only with switches that are qualified for them, so they are never the default.
    return suitsCage && hasLanes && (!cage.isCoPackaged || module.medium == Medium::SingleMode) &&
           cage.forms.runs(module.form) && module.rate <= cage.rate && !module.isLinear && module.takesMpo;
}

std::optional<Optics> pairOf(const TransceiverSpec& lower, const TransceiverSpec& upper, const LinkKind& kind,
                             const Catalog& catalog)
{
    if (lower.medium != upper.medium || lower.laneRate() != upper.laneRate())
        return std::nullopt;
    Optics optics;
    optics.modules = {&lower, &upper};
    optics.fibresPerLink = static_cast<int>(std::ceil(kind.rate / lower.laneRate() / kLanesPerFibre));
    optics.linksPerSocket = {kind.cages[0].linksPerSocket(lower), kind.cages[1].linksPerSocket(upper)};
    const std::optional<Price> first = kind.cages[0].isCoPackaged ? Price() : catalog.priceOf(lower.name);
    const std::optional<Price> second = kind.cages[1].isCoPackaged ? Price() : catalog.priceOf(upper.name);
    if (first && second)
        optics.modulesPerLink = first->amount / kind.cages[0].links + second->amount / kind.cages[1].links;
    return optics;
}

template <class Spec>
std::vector<const Spec*> offeredAmong(const std::vector<Spec>& specs, const QString& maker, const Catalog& catalog)
{
    QSet<QString> ownTypes;
    for (const Spec& spec : specs) {
        if (!maker.isEmpty() && spec.brand.maker == maker)
            ownTypes += spec.brand.type;
    }
    std::vector<const Spec*> offered;
    for (const Spec& spec : specs) {
        const bool isBranded = std::ranges::count(catalog.makers(), spec.brand.maker, &MakerSpec::name) > 0;
        if (isBranded ? spec.brand.maker == maker : !ownTypes.contains(spec.brand.type))
            offered.push_back(&spec);
    }
    return offered;
}

} // namespace

LinkParts::LinkParts(const Catalog& catalog, const QString& switchMaker, OpticsChoice choice) : m_catalog(catalog)
{
    const QString maker = choice == OpticsChoice::Branded ? catalog.maker(switchMaker).name : QString();
    m_transceivers = offeredAmong(catalog.transceivers(), maker, catalog);
    m_cables = offeredAmong(catalog.cables(), maker, catalog);
}

LinkParts::LinkParts(const Catalog& catalog, const Blueprint& blueprint)
    : LinkParts(catalog, blueprint.switchModels.front().spec.maker, blueprint.optics)
{
}

Cage cageOf(const SwitchModel& model, Rate linkRate)
{
    const SwitchSpec& spec = model.spec;
    return {spec.cageRate(),  model.linksPerCage(linkRate), spec.cageLanes(), spec.hasTwinPortCages, spec.cageForms,
            spec.isCoPackaged};
}

std::optional<Optics> LinkParts::opticsFor(const LinkKind& kind, Length length) const
{
    std::array<std::vector<const TransceiverSpec*>, 2> fitting;
    for (const TransceiverSpec* module : m_transceivers) {
        for (size_t end = 0; end < fitting.size(); ++end) {
            if (module->reach >= length && fits(*module, kind.cages.at(end), kind.rate))
                fitting.at(end).push_back(module);
        }
    }
    std::optional<Optics> best;
    std::tuple<bool, bool, Money> bestRank;
    for (const TransceiverSpec* lower : fitting[0]) {
        for (const TransceiverSpec* upper : fitting[1]) {
            std::optional<Optics> optics = pairOf(*lower, *upper, kind, m_catalog);
            for (const FibreSpec& fibre : m_catalog.fibres()) {
                if (!optics || fibre.medium != lower->medium || fibre.reach < length)
                    continue;
                const std::optional<Price> price = fibrePrice(fibre, length, m_catalog);
                const std::tuple rank(optics->sharesSockets() && length > fibre.splitterReach,
                                      !price || !optics->modulesPerLink,
                                      optics->modulesPerLink.value_or(Money()) +
                                          price.value_or(Price()).amount * optics->fibresPerLink);
                optics->fibre = &fibre;
                if (!best || rank < bestRank) {
                    best = optics;
                    bestRank = rank;
                }
            }
        }
    }
    return best;
}

std::optional<Price> fibrePrice(const FibreSpec& fibre, Length length, const Catalog& catalog)
{
    std::optional<Price> price = catalog.priceOf(fibre.name);
    const std::optional<Price> perMetre = catalog.priceOf(fibre.name, "price_per_metre");
    if (!price || !perMetre)
        return std::nullopt;
    price->amount += perMetre->amount * std::max(0.0, inMetres(length) - 1);
    price->provenance.basis = perMetre->provenance.basis;
    price->provenance.source = Text::tr("%1 for each extra metre, added to %2")
                                   .arg(formatPrice(perMetre->amount, 2), price->provenance.source);
    return price;
}

std::optional<size_t> headOf(const CableSpec& cable, const LinkKind& kind)
{
    if (kind.cages[0].isCoPackaged || kind.cages[1].isCoPackaged)
        return std::nullopt;
    for (const size_t end : {1U, 0U}) {
        const Cage& head = kind.cages.at(end);
        const Cage& far = kind.cages.at(1 - end);
        if (cable.twinPort != head.isTwinPort || cable.rate > head.rate || cable.rate < kind.rate * head.links ||
            !far.forms.runs(cable.form))
            continue;
        if (cable.splits) {
            if (head.links == 2 && far.links == 1 && !far.isTwinPort && cable.rate / 2 <= far.rate)
                return end;
            continue;
        }
        // Where the catalogue names no plug, the cable is taken to come for any two cages that are alike.
        const bool hasPlugs = cable.form == Forms() ? far.lanes == head.lanes && far.forms.runs(head.forms) &&
                                                          (cable.twinPort || cable.rate == head.rate)
                                                    : head.forms.runs(cable.form);
        if (hasPlugs && far.links == head.links && far.isTwinPort == head.isTwinPort && cable.rate <= far.rate)
            return end;
    }
    return std::nullopt;
}

bool LinkParts::canJoin(const LinkKind& kind) const
{
    return std::ranges::any_of(m_cables,
                               [&](const CableSpec* cable) { return headOf(*cable, kind).has_value(); }) ||
           opticsFor(kind, {});
}

Length stockLength(Length length)
{
    constexpr std::array kStock{1, 2, 3, 5, 7, 10, 15, 20, 30, 40, 50, 75, 100, 150};
    constexpr double kStepBeyond = 100;
    const auto* const next = std::ranges::lower_bound(kStock, inMetres(length));
    return metres(next != kStock.end() ? *next : std::ceil(inMetres(length) / kStepBeyond) * kStepBeyond);
}

} // namespace planner
