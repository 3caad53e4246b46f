#include "purchase/topology/hosts.h"

#include "base/arithmetic.h"
#include "base/text.h"
#include "purchase/topology/grouping.h"
#include "purchase/topology/names.h"

namespace planner {
namespace {

struct Plug {
    int link = 0;
    const LinkEnd* end = nullptr;
    /// How many cables of the same adapter come before it.
    int turn = 0;
};

using PortName = std::pair<int, QString>;

/// Sorts a host's plugs into the order of its ports, and returns what tells them apart.
std::vector<PortName> sortPlugs(std::vector<Plug>& plugs)
{
    std::ranges::stable_sort(plugs, [](const Plug& a, const Plug& b) {
        return a.end->adapter == b.end->adapter ? a.end->outlet < b.end->outlet
                                                : naturalLess(a.end->adapter, b.end->adapter);
    });
    for (size_t i = 1; i < plugs.size(); ++i) {
        if (plugs[i].end->adapter == plugs[i - 1].end->adapter)
            plugs[i].turn = plugs[i - 1].turn + 1;
    }
    std::ranges::stable_sort(plugs, {}, &Plug::turn);
    std::vector<PortName> names;
    names.reserve(plugs.size());
    for (const Plug& plug : plugs)
        names.emplace_back(plug.turn, plug.end->adapter);
    return names;
}

} // namespace

int adaptersPerHost(const ServerSpec& server)
{
    return std::max(1, server.adapters / server.trays);
}

int planesOf(int hostCables, const ServerSpec& server)
{
    const int adapters = adaptersPerHost(server);
    return hostCables > 0 && hostCables % adapters == 0 ? hostCables / adapters : 1;
}

int serverPortOf(HostPort port, const ServerSpec& server)
{
    const int adapters = adaptersPerHost(server);
    return port.port / adapters * server.adapters + port.tray * adapters + port.port % adapters;
}

HostPort hostPortOf(int serverPort, const ServerSpec& server)
{
    const int adapters = adaptersPerHost(server);
    const int adapter = serverPort % server.adapters;
    return {adapter / adapters, serverPort / server.adapters * adapters + adapter % adapters};
}

std::vector<DeviceUse> usesOf(const Survey& survey, QStringList& notes)
{
    const std::vector<int> cables = survey.cableCounts();
    const int usual = survey.usualHostCables();
    std::vector<DeviceUse> uses;
    QStringList outside;
    QStringList uncabled;
    QStringList small;
    for (int index = 0; index < countOf(cables); ++index) {
        const SurveyedDevice& device = survey.devices[index];
        DeviceUse use = DeviceUse::OtherHost;
        if (device.role == DeviceRole::Switch) {
            use = DeviceUse::Switch;
        } else if (device.role == DeviceRole::Outside || (cables[index] == 0 && !device.hasGpus.has_value())) {
            use = DeviceUse::LeftOut;
            (device.role == DeviceRole::Outside ? outside : uncabled) << device.name;
        } else if (device.role == DeviceRole::Host) {
            // One cable short is a fault, not another kind of host.
            const bool hasFarFewer = 2 * cables[index] <= usual && cables[index] < usual - 1;
            if (device.hasGpus.value_or(!hasFarFewer))
                use = DeviceUse::Compute;
            else if (!device.hasGpus.has_value())
                small << device.name;
        }
        uses.push_back(use);
    }
    noteNames(notes, Text::tr("Management equipment and placeholders are left out with their cables: %1."),
              outside);
    noteNames(notes, Text::tr("Hosts with no cable to the fabric are left out: %1."), uncabled);
    noteNames(
        notes,
        Text::tr(
            "We assume that these hosts have no GPUs, because they have far fewer adapters than the rest: %1."),
        small);
    return uses;
}

std::vector<int> hostPortsOf(const Survey& survey, const std::vector<DeviceUse>& uses)
{
    std::vector<int> ports(survey.links.size());
    std::vector<std::vector<Plug>> plugs(uses.size());
    for (int index = 0; index < countOf(ports); ++index) {
        const SurveyedLink& link = survey.links[index];
        const LinkEnd& end = survey.isSwitch(link.from.device) ? link.to : link.from;
        if (survey.isDrawable(link) && uses[end.device] == DeviceUse::Compute)
            plugs[end.device].push_back({index, &end});
    }
    std::vector<std::vector<PortName>> names;
    Tally<std::vector<PortName>> tally;
    for (std::vector<Plug>& ofHost : plugs) {
        names.push_back(sortPlugs(ofHost));
        tally.add(names.back(), countOf(ofHost));
    }
    std::map<PortName, int> usual;
    for (const PortName& name : tally.winner().value_or(std::vector<PortName>()))
        usual.emplace(name, countOf(usual));

    for (int host = 0; host < countOf(plugs); ++host) {
        // A host that lacks one of the usual adapters keeps the gap, or its later rails would all shift.
        const bool isUsual =
            std::ranges::all_of(names[host], [&](const PortName& name) { return usual.contains(name); });
        for (int i = 0; i < countOf(plugs[host]); ++i) {
            const Plug& plug = plugs[host][i];
            ports[plug.link] = plug.end->port.value_or(isUsual ? usual[names[host][i]] : i);
        }
    }
    return ports;
}

} // namespace planner
