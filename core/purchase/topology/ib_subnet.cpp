#include "purchase/topology/ib_subnet.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/text.h"

#include <QRegularExpression>

namespace planner {
namespace {

using Node = IbSubnet::Node;
using NodeType = IbSubnet::NodeType;

/// About as many as the largest readable file has room for.
constexpr int kMostNodes = 200'000;

bool isGuid(const QString& id)
{
    static const QRegularExpression guid(R"(^([SHR]-|0x)[0-9a-fA-F]{8,16}$|^LID \d+$)");
    return guid.match(id).hasMatch();
}

/// Hand-written files have no descriptions, but plain names as ids.
QString descriptionOf(const Node& node)
{
    return node.description.isEmpty() && !isGuid(node.id) ? node.id.simplified() : node.description.simplified();
}

/// What an adapter calls itself until its host's software gives it the host's name.
bool isFactoryDescription(const QString& description)
{
    static const QRegularExpression factory(
        R"(^$|^MT\d{4,5}\s|^(Mellanox|NVIDIA|QLogic|Intel|Voltaire)\s(?!HCA-|mlx)|Mellanox Technologies|)"
        R"(^(ConnectX|BlueField|InfiniHost)-?\d?(\s|$)|^(HCA-\d+|mlx\d_\d+)$)");
    return factory.match(description).hasMatch();
}

SurveyedDevice switchOf(const Node& node)
{
    // A managed switch reads "MF0;name:model/U1", and a board of a chassis "MF0;name:model/L01/U1".
    static const QRegularExpression managed("^MF\\d+;([^:]+):[^/]*(.*?)(?:/U1)?$");
    const QString description = descriptionOf(node);
    const QRegularExpressionMatch match = managed.match(description);
    const QString name = match.hasMatch() ? match.captured(1) + match.captured(2) : description;
    SurveyedDevice device{name.isEmpty() ? node.id : name, DeviceRole::Switch, description};
    // Switches with SHARP report one port more than they have: that of their aggregation node.
    constexpr int kFewestPortsWithSharp = 37;
    if (node.ports > 0)
        device.ports = node.ports >= kFewestPortsWithSharp ? node.ports / 2 * 2 : node.ports;
    return device;
}

/// Unmanaged switches all bear their maker's description, and only the GUID tells them apart.
void addGuidsToRepeats(Survey& survey, const std::vector<Node>& nodes, const std::vector<LinkEnd>& ends)
{
    QHash<QString, int> uses;
    for (const SurveyedDevice& device : survey.devices)
        ++uses[device.name];
    for (int node = 0; node < countOf(nodes); ++node) {
        if (ends[node].device < 0)
            continue;
        SurveyedDevice& device = survey.devices[ends[node].device];
        if (device.role != DeviceRole::Host && uses.value(device.name) > 1)
            device.name += u' ' + nodes[node].id;
    }
}

} // namespace

std::optional<Rate> infiniBandRateIn(const QString& text)
{
    static const QRegularExpression speed(R"(\b(1|2|4|8|12)x\s*(FDR10|[SDQFEHNX]DR)\b)",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QHash<QString, int> gbpsPerLane{{"SDR", 2},  {"DDR", 4},  {"QDR", 8},   {"FDR10", 10}, {"FDR", 14},
                                                 {"EDR", 25}, {"HDR", 50}, {"NDR", 100}, {"XDR", 200}};
    const QRegularExpressionMatch match = speed.match(text);
    if (!match.hasMatch())
        return {};
    return gbps(match.capturedView(1).toInt() * gbpsPerLane.value(match.captured(2).toUpper()));
}

int IbSubnet::indexOf(const QString& id, const FilePlace& place)
{
    const int index = m_nodeById.value(id, countOf(m_nodes));
    if (index == countOf(m_nodes)) {
        if (index == kMostNodes) {
            throw place.fault(
                Text::tr("a dump may name at most %1 adapters and switches").arg(formatCount(kMostNodes)));
        }
        m_nodeById.insert(id, index);
        m_nodes.push_back({id, place.line});
    }
    return index;
}

void IbSubnet::connect(Port from, Port to, std::optional<Rate> rate, const FilePlace& place)
{
    const int atFrom = m_cableByPort.value(keyOf(from), -1);
    const int atTo = m_cableByPort.value(keyOf(to), -1);
    if (atFrom != atTo) {
        ++m_contradictions;
    } else if (atFrom < 0) {
        place.checkLimits(0, countOf(m_cables) + 1);
        m_cableByPort.insert(keyOf(from), countOf(m_cables));
        m_cableByPort.insert(keyOf(to), countOf(m_cables));
        m_cables.push_back({from, to, rate});
    } else if (std::optional<Rate>& known = m_cables[atFrom].rate; rate && (!known || *rate < *known)) {
        known = rate;
    }
}

std::vector<LinkEnd> IbSubnet::addDevices(Survey& survey, const QString& path) const
{
    std::vector<LinkEnd> ends;
    QHash<QString, int> hosts;
    int unnamed = 0;
    for (const Node& node : m_nodes) {
        const FilePlace place{path, node.line};
        if (!node.type)
            throw place.expected(Text::tr("a node that has a record of its own"), node.id);
        const QString description = descriptionOf(node);
        LinkEnd end{countOf(survey.devices)};
        if (node.type == NodeType::Switch) {
            survey.devices.push_back(switchOf(node));
        } else if (description.contains("Aggregation Node", Qt::CaseInsensitive)) {
            end.device = -1;
        } else if (node.type == NodeType::Router) {
            survey.devices.push_back({description.isEmpty() ? node.id : description, DeviceRole::Endpoint});
        } else if (isFactoryDescription(description)) {
            survey.devices.push_back({Text::tr("Adapter %1").arg(node.id), DeviceRole::Endpoint});
            ++unnamed;
        } else {
            const QString host = description.section(u' ', 0, 0);
            end = {hosts.value(host, end.device), host == description ? node.id : description.section(u' ', 1)};
            if (end.device == countOf(survey.devices)) {
                hosts.insert(host, end.device);
                survey.devices.push_back({host});
                // Any number of hosts that have not yet learnt their names may hide behind this one.
                if (host.section(u'.', 0, 0) == "localhost") {
                    survey.devices.back().hasGpus = false;
                    survey.notes << Text::tr("Adapters that call their host %1 are drawn as one host without GPUs.")
                                        .arg(quoted(host));
                }
            }
        }
        place.checkLimits(countOf(survey.devices), 0);
        ends.push_back(end);
    }
    noteCount(survey.notes, Text::tr("Adapters that do not name their host are drawn as hosts without GPUs: %1."),
              unnamed);
    return ends;
}

Survey IbSubnet::survey(const QString& path) const
{
    Survey survey{.formatName = Text::tr("ibnetdiscover dump"), .fabric = Fabric::InfiniBand};
    const std::vector<LinkEnd> ends = addDevices(survey, path);
    addGuidsToRepeats(survey, m_nodes, ends);
    for (const Cable& cable : m_cables) {
        SurveyedLink link{ends[cable.from.node], ends[cable.to.node], cable.rate};
        link.from.outlet = cable.from.number;
        link.to.outlet = cable.to.number;
        if (link.from.device >= 0 && link.to.device >= 0)
            survey.links.push_back(std::move(link));
    }
    noteCount(survey.notes,
              Text::tr("The file may be incomplete. These devices are mentioned only by their neighbours: %1."),
              static_cast<int>(std::ranges::count(m_nodes, false, &Node::isListed)));
    noteCount(survey.notes, Text::tr("Lines that give a port a second cable are left out: %1."), m_contradictions);
    return survey;
}

} // namespace planner
