#include "hardware/cost/port_names.h"

#include "base/text.h"
#include "hardware/cost/adapters.h"

namespace planner {

std::vector<std::array<QString, 2>> portNamesOf(const SiteLayout& siteLayout, const Blueprint& blueprint,
                                                const Cabling& cabling, const Catalog& catalog)
{
    const bool serversShareCages = chooseAdapters(blueprint, catalog).cages.each.links > 1;
    const auto nameOfEnd = [&](const Wire& wire, EquipmentId id, const Plug& plug) {
        if (id == wire.upper && wire.toManagerPort)
            return Text::tr("Manager");
        if (wire.network == Network::OutOfBand && wire.rate == kManagementRate)
            return id == wire.lower ? Text::tr("Management") : Text::tr("E%1").arg(plug.cage + 1);
        const EquipmentKind kind = siteLayout.at(id).kind;
        const bool sharesCage =
            kind == EquipmentKind::Switch
                ? siteLayout.modelOf(id).linksPerCage(wire.rate) > 1
                : kind == EquipmentKind::Server && wire.network == Network::Compute && serversShareCages;
        // With a letter in front, no spreadsheet takes "1/2" for a date.
        return sharesCage ? Text::tr("P%1/%2").arg(plug.cage + 1).arg(plug.position + 1)
                          : Text::tr("P%1").arg(plug.cage + 1);
    };
    std::vector<std::array<QString, 2>> names;
    names.reserve(siteLayout.wires.size());
    for (size_t index = 0; const Wire& wire : siteLayout.wires) {
        const CableRun& run = cabling.runs[index++];
        names.push_back({nameOfEnd(wire, wire.lower, run.plugs[0]), nameOfEnd(wire, wire.upper, run.plugs[1])});
    }
    return names;
}

} // namespace planner
