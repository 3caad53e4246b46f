#include "purchase/topology/device_roles.h"

#include "base/arithmetic.h"
#include "base/text.h"
#include "design/drawing.h"

#include <QRegularExpression>

#include <set>

namespace planner {
namespace {

enum class Function { Unknown, Outside, Host, Switch, Border, TopOfRack, Leaf, Spine, Core };

/// Reads a `function` value or a device's name. The last telling word decides, as in "leaf1-host2".
Function functionIn(const QString& text)
{
    static const QRegularExpression outside(
        "(?<![a-z])(oob|ipmi|fake|internet|unconnected|outbound|(mgmt|management)[-_ ]?(sw|leaf|tor|spine))");
    // In the order of the enumeration.
    static const QRegularExpression words(
        "(host|server|node|compute|storage|(?<![a-z])(?:srv|gpu|[dh]gx|tray|manager|ufm))|(switch|router|(?<![a-z])"
        "sw(?![a-z]))|"
        "(exit|border)|((?<![a-z])tor(?![a-z]))|(leaf)|(spine|(?<![a-z])agg)|(super[-_ ]?spine|core(?![a-z]))");
    const QString lower = text.left(kLongestDeviceName).toLower();
    if (outside.match(lower).hasMatch())
        return Function::Outside;
    Function function = Function::Unknown;
    for (const QRegularExpressionMatch& match : words.globalMatch(lower))
        function = static_cast<Function>(static_cast<int>(Function::Outside) + match.lastCapturedIndex());
    return function;
}

struct Evidence {
    bool hasSwitchPort = false;
    bool hasHostPort = false;
    std::set<int> neighbours;
};

std::vector<Evidence> evidenceOf(const Survey& survey)
{
    static const QRegularExpression switchPort(R"(^(swp\d|Ethernet\d|Eth?\d+/|[gx]e-\d|et-\d))");
    static const QRegularExpression hostPort(R"(^(eth\d+$|en[opsx]|ib[ps]?\d|mlx|rail|nic))");
    std::vector<Evidence> all(survey.devices.size());
    const auto add = [&](const LinkEnd& end, const LinkEnd& other) {
        Evidence& evidence = all[end.device];
        if (!end.adapter.isEmpty() && !evidence.hasSwitchPort) {
            evidence.hasSwitchPort = switchPort.match(end.adapter).hasMatch();
            evidence.hasHostPort = evidence.hasHostPort || hostPort.match(end.adapter).hasMatch();
        }
        if (evidence.neighbours.size() < 2)
            evidence.neighbours.insert(other.device);
    };
    for (const SurveyedLink& link : survey.links) {
        add(link.from, link.to);
        add(link.to, link.from);
    }
    return all;
}

DeviceRole roleOf(Function function)
{
    if (function == Function::Outside)
        return DeviceRole::Outside;
    return function == Function::Host ? DeviceRole::Host : DeviceRole::Switch;
}

DeviceRole guessRole(const QString& name, const Evidence& evidence)
{
    const Function named = functionIn(name);
    if (named == Function::Outside)
        return DeviceRole::Outside;
    if (evidence.hasSwitchPort)
        return DeviceRole::Switch;
    if (named != Function::Unknown)
        return roleOf(named);
    return evidence.hasHostPort || evidence.neighbours.size() < 2 ? DeviceRole::Host : DeviceRole::Switch;
}

void assignLevels(Survey& survey, const std::vector<Function>& functions)
{
    // Some plans call their three tiers tor, leaf and spine.
    const bool leavesAreSecond = std::ranges::any_of(survey.links, [&](const SurveyedLink& link) {
        const auto [lower, upper] = std::minmax(functions[link.from.device], functions[link.to.device]);
        return lower == Function::TopOfRack && upper == Function::Leaf;
    });
    for (int device = 0; device < countOf(functions); ++device) {
        const Function function = functions[device];
        if (!survey.isSwitch(device) || function < Function::Border)
            continue;
        const int aboveLeaf = static_cast<int>(function) - static_cast<int>(Function::Leaf);
        survey.devices[device].level = aboveLeaf < 0 ? 1 : aboveLeaf + (leavesAreSecond ? 2 : 1);
    }
}

} // namespace

void assignRoles(Survey& survey, const QStringList& stated)
{
    const std::vector<Evidence> evidence = evidenceOf(survey);
    std::vector<Function> functions;
    QStringList guessed;
    for (int device = 0; device < countOf(survey.devices); ++device) {
        const QString& name = survey.devices[device].name;
        const Function function = functionIn(stated[device]);
        functions.push_back(function);
        survey.devices[device].role =
            function == Function::Unknown ? guessRole(name, evidence[device]) : roleOf(function);
        if (function == Function::Unknown && !evidence[device].neighbours.empty())
            guessed << name;
    }
    // Without hosts there is nothing to measure tiers from, and the names must do.
    if (survey.hostCount() == 0) {
        for (int device = 0; device < countOf(functions); ++device) {
            if (functions[device] == Function::Unknown)
                functions[device] = functionIn(survey.devices[device].name);
        }
    }
    assignLevels(survey, functions);
    noteNames(
        survey.notes,
        Text::tr("We had to guess from their names and ports whether these devices are hosts or switches: %1."),
        guessed);
}

} // namespace planner
