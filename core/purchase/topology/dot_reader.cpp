#include "purchase/topology/readers.h"

#include "base/text.h"
#include "purchase/topology/cable_list.h"
#include "purchase/topology/device_roles.h"
#include "purchase/topology/dot_graph.h"
#include "purchase/topology/dot_lexer.h"

#include <QRegularExpression>

#include <map>
#include <set>

namespace planner {
namespace {

std::optional<int> numberIn(const DotAttributes& attributes, const QString& key, int least)
{
    bool isNumber = false;
    const int number = attributes.value(key).toInt(&isNumber);
    return isNumber && number >= least && number <= kMostSwitchPorts ? std::optional(number) : std::nullopt;
}

LinkEnd endOf(const DotGraph::End& end, const DotAttributes& attributes, const QString& portKey)
{
    static const QStringList compass{"n", "ne", "e", "se", "s", "sw", "w", "nw", "c", "_"};
    const QString port = end.port.isEmpty() ? attributes.value(portKey) : end.port;
    return {end.node, compass.contains(port) ? QString() : port, 0, numberIn(attributes, "server_port", 0)};
}

/// Knows a cable that the plan tells twice, as plans made from each device's neighbours do.
class RepeatFinder {
public:
    explicit RepeatFinder(const DotGraph& graph) : m_isStrict(graph.isStrict), m_isDirected(graph.isDirected) {}

    bool isRepeat(const SurveyedLink& link)
    {
        const End from{link.from.device, link.from.adapter};
        const End to{link.to.device, link.to.adapter};
        if (m_isStrict || !from.second.isEmpty() || !to.second.isEmpty()) {
            const bool isNew = m_cables.emplace(std::min(from, to), std::max(from, to)).second;
            // One port alone may be a breakout or a bond, with several cables.
            return !isNew && (m_isStrict || (!from.second.isEmpty() && !to.second.isEmpty()));
        }
        if (!m_isDirected)
            return false;
        if (int& opposite = m_unanswered[{to.first, from.first}]; opposite > 0) {
            --opposite;
            return true;
        }
        ++m_unanswered[{from.first, to.first}];
        return false;
    }

private:
    using End = std::pair<int, QString>;

    bool m_isStrict;
    bool m_isDirected;
    std::set<std::pair<End, End>> m_cables;
    std::map<std::pair<int, int>, int> m_unanswered;
};

void addLinks(Survey& survey, const DotGraph& graph)
{
    RepeatFinder repeats(graph);
    QStringList unreadable;
    for (const DotGraph::Edge& edge : graph.edges) {
        const DotAttributes& attributes = edge.attributes;
        SurveyedLink link{endOf(edge.tail, attributes, "tailport"), endOf(edge.head, attributes, "headport")};
        if (repeats.isRepeat(link))
            continue;
        if (const QString speed = attributes.value("speed", attributes.value("bandwidth")); !speed.isEmpty()) {
            link.rate = linkRateIn(speed, SpeedUnit::Optional);
            if (!link.rate)
                unreadable << speed;
        } else if (attributes.contains("label")) {
            link.rate = linkRateIn(attributes.value("label"), SpeedUnit::Required);
        }
        survey.links.push_back(std::move(link));
    }
    unreadable.removeDuplicates();
    noteNames(survey.notes, Text::tr("These speeds could not be read: %1."), unreadable);
}

} // namespace

bool looksLikeDot(const QString& text)
{
    try {
        const DotToken first = DotLexer(text, {}).next();
        return first.isKeyword(u"graph") || first.isKeyword(u"digraph") || first.isKeyword(u"strict");
    } catch (const Refusal&) {
        return false;
    }
}

Survey readDot(const QString& text, const QString& path)
{
    const DotGraph graph = parseDot(text, path,
                                    {"function", "role", "model", "ports", "gpus", "nvlink_rack", "server", "speed",
                                     "bandwidth", "label", "tailport", "headport", "server_port", "fabric"});
    Survey survey{.formatName = Text::tr("Graphviz cabling plan"), .server = graph.attributes.value("server")};
    for (const Fabric fabric : kFabrics) {
        if (graph.attributes.value("fabric").compare(keyOf(fabric), Qt::CaseInsensitive) == 0)
            survey.fabric = fabric;
    }
    QStringList functions;
    for (const DotGraph::Node& node : graph.nodes) {
        functions += node.attributes.value("function", node.attributes.value("role"));
        SurveyedDevice device{.name = node.id,
                              .description = node.attributes.value("model"),
                              .ports = numberIn(node.attributes, "ports", 1),
                              .block = node.attributes.value("nvlink_rack")};
        if (const std::optional<int> gpus = numberIn(node.attributes, "gpus", 0))
            std::tie(device.hasGpus, device.gpus) = std::pair(*gpus > 0, *gpus);
        survey.devices.push_back(std::move(device));
    }
    addLinks(survey, graph);
    assignRoles(survey, functions);
    noteSharedPorts(survey);
    return survey;
}

} // namespace planner
