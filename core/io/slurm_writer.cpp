#include "io/topology_writers.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/text.h"
#include "purchase/topology/grouping.h"
#include "purchase/topology/hostlist.h"
#include "purchase/topology/machines.h"
#include "purchase/topology/names.h"

#include <QRegularExpression>

namespace planner {
namespace {

/// What both Slurm and a host name allow.
constexpr int kLongestSlurmName = 63;

/// A real host name stays as it is.
QString slurmNameOf(const QString& name, const QString& fallback)
{
    static const QRegularExpression accents("\\p{M}");
    static const QRegularExpression unusable("[^A-Za-z0-9_.-]+");
    static const QRegularExpression edges("^[_.-]+|[.-]+$");
    QString safe = name.normalized(QString::NormalizationForm_KD).remove(accents).replace(unusable, "-");
    safe = safe.left(kLongestSlurmName).remove(edges);
    const bool isReserved = safe.toUpper() == "ALL" || safe.toUpper() == "DEFAULT";
    if (safe.isEmpty() || isReserved)
        return fallback;
    return safe == name ? safe : safe.toLower();
}

/// One line of the file, which stands for all the switches that serve the same nodes or entries.
struct Entry {
    /// The first of those switches, as a machine.
    int first = 0;
    std::vector<int> nodes = {};
    /// Positions among the entries.
    std::vector<int> children = {};
};

std::vector<Entry> leafEntries(const Drawing& drawing, const Machines& machines, Groups& joined)
{
    std::vector<std::vector<int>> leaves(machines.count());
    for (const DrawnCable& cable : drawing.cables) {
        if (const int lower = machines.lowerOf(cable); machines.deviceOf(lower).kind == DeviceKind::Server)
            leaves[lower].push_back(machines.upperOf(cable));
    }
    const Homes homes = homesOf(leaves, machines.count());
    std::map<int, std::vector<int>> nodesByHome;
    for (int machine = 0; machine < machines.count(); ++machine) {
        if (homes.ofHost[machine] >= 0)
            nodesByHome[homes.ofHost[machine]].push_back(machine);
        if (homes.ofLeaf[machine] >= 0)
            joined.join(machine, homes.ofLeaf[machine]);
    }
    std::vector<Entry> entries;
    entries.reserve(nodesByHome.size());
    for (auto& [home, nodes] : nodesByHome)
        entries.push_back({home, std::move(nodes)});
    return entries;
}

/// Puts one entry above each set of topmost entries that the switches up to this kind join. Returns the new
/// topmost.
std::vector<int> addTier(DeviceKind kind, const std::vector<int>& tops, const Drawing& drawing,
                         const Machines& machines, Groups& joined, std::vector<Entry>& entries)
{
    for (const DrawnCable& cable : drawing.cables) {
        if (isSwitch(drawing.find(cable.lower)->kind) && drawing.find(cable.upper)->kind <= kind)
            joined.join(machines.lowerOf(cable), machines.upperOf(cable));
    }
    std::map<int, int> firstOfKind;
    for (int machine = 0; machine < machines.count(); ++machine) {
        if (machines.deviceOf(machine).kind == kind)
            firstOfKind.emplace(joined.firstOf(machine), machine);
    }
    std::map<int, std::vector<int>> sets;
    for (const int top : tops)
        sets[joined.firstOf(entries[top].first)].push_back(top);
    std::vector<int> newTops;
    for (const auto& [group, children] : sets) {
        const auto above = firstOfKind.find(group);
        if (above == firstOfKind.end() && children.size() == 1) {
            newTops.push_back(children.front());
        } else {
            newTops.push_back(countOf(entries));
            entries.push_back(
                {above == firstOfKind.end() ? entries[children.front()].first : above->second, {}, children});
        }
    }
    return newTops;
}

QString listOf(const std::vector<int>& members, const QStringList& names)
{
    QStringList list;
    for (const int member : members)
        list << names[member];
    return compressHostlist(list);
}

/// Empty for a machine that is no server.
QStringList nodeNamesOf(const Machines& machines)
{
    QStringList names;
    for (int machine = 0; machine < machines.count(); ++machine) {
        const bool isNode = machines.deviceOf(machine).kind == DeviceKind::Server;
        names << (isNode ? slurmNameOf(machines.names()[machine], "node") : QString());
    }
    return withoutRepeats(names, kLongestSlurmName);
}

/// A tree would let Slurm part a job at any leaf. Blocks keep it within racks, and so on NVLink.
QString blocksOf(const Machines& machines)
{
    QStringList names;
    std::vector<std::vector<int>> racks;
    for (int machine = 0; machine < machines.count(); ++machine) {
        const DrawnDevice& device = machines.deviceOf(machine);
        if (device.kind != DeviceKind::Server)
            continue;
        if (racks.empty() || machines.deviceOf(racks.back().front()).id != device.id) {
            racks.emplace_back();
            names << slurmNameOf(device.name, "block");
        }
        racks.back().push_back(machine);
    }
    names = withoutRepeats(names, kLongestSlurmName);
    const QStringList nodeNames = nodeNamesOf(machines);
    QString text = "# " + Text::tr("For topology/block. Each rack is a block.") + u'\n';
    for (int rack = 0; rack < countOf(racks); ++rack)
        text += "BlockName=" + names[rack] + " Nodes=" + listOf(racks[rack], nodeNames) + u'\n';
    // No block may be smaller than the size that Slurm plans with.
    return text +
           QStringLiteral("BlockSizes=%1\n").arg(std::ranges::min(racks, {}, &std::vector<int>::size).size());
}

} // namespace

QString slurmTopologyOf(const Drawing& drawing, const ServerSpec& server)
{
    const Machines machines(drawing, server);
    if (server.trays > 1 && drawing.count(DeviceKind::Server) > 0)
        return blocksOf(machines);
    Groups joined(machines.count());
    std::vector<Entry> entries = leafEntries(drawing, machines, joined);
    if (entries.empty())
        throw Refusal(Text::tr("No server has a cable, so there is no topology to write for Slurm."));
    std::vector<int> tops;
    int uncabled = drawing.count(DeviceKind::Server);
    for (const Entry& entry : entries) {
        tops.push_back(countOf(tops));
        uncabled -= countOf(entry.nodes);
    }
    for (const DeviceKind kind : {DeviceKind::Spine, DeviceKind::Core})
        tops = addTier(kind, tops, drawing, machines, joined, entries);

    const QStringList nodeNames = nodeNamesOf(machines);
    QStringList switchNames;
    for (const Entry& entry : entries)
        switchNames << slurmNameOf(machines.names()[entry.first], "switch");
    switchNames = withoutRepeats(switchNames, kLongestSlurmName);

    QString text = "# " + Text::tr("For topology/tree. Switches that serve the same nodes share one line.") + u'\n';
    if (uncabled > 0)
        text += "# " + Text::tr("Nodes without a cable are left out: %1.").arg(formatCount(uncabled)) + u'\n';
    for (int index = 0; index < countOf(entries); ++index) {
        const Entry& entry = entries[index];
        text += "SwitchName=" + switchNames[index];
        text += entry.nodes.empty() ? " Switches=" + listOf(entry.children, switchNames)
                                    : " Nodes=" + listOf(entry.nodes, nodeNames);
        text += u'\n';
    }
    return text;
}

} // namespace planner
