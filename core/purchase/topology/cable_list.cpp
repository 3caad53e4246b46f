#include "purchase/topology/cable_list.h"

#include "base/arithmetic.h"
#include "base/text.h"
#include "purchase/topology/device_roles.h"
#include "purchase/topology/ib_subnet.h"

#include <QRegularExpression>
#include <map>

namespace planner {

std::optional<Rate> linkRateIn(const QString& text, SpeedUnit unit)
{
    static const QRegularExpression form(
        R"(^(\d{1,7}(?:\.\d{1,9})?) ?(?:([MGT])(?:b|bE|E|bps|b/s|bit/s|bit|ig)?)?$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(text.trimmed());
    if (!match.hasMatch())
        return infiniBandRateIn(text);
    const double number = match.capturedView(1).toDouble();
    const QString prefix = match.captured(2).toUpper();
    if (number == 0 || (prefix.isEmpty() && unit == SpeedUnit::Required))
        return {};
    // Switches are configured in Mb/s, and no link runs at 1,000 or at 2,500 Gb/s and more.
    if (prefix == "M" || (prefix.isEmpty() && (number == 1000 || number >= 2500)))
        return gbps(number / 1000);
    return gbps(prefix == "T" ? number * 1000 : number);
}
void noteSharedPorts(Survey& survey)
{
    std::map<std::pair<int, QString>, int> uses;
    QStringList shared;
    for (const SurveyedLink& link : survey.links) {
        for (const LinkEnd* end : {&link.from, &link.to}) {
            if (!end->adapter.isEmpty() && survey.isDrawable(link) && ++uses[{end->device, end->adapter}] == 2)
                shared << survey.devices[end->device].name + u':' + end->adapter;
        }
    }
    noteNames(survey.notes, Text::tr("The file gives these ports more than one cable: %1."), shared);
}

QString portKey(const QString& port)
{
    static const QRegularExpression longForm(R"(^(?:ethernet|eth|et|(?:\w+gig\w*?|hu|fo|fh))(?=\d))");
    return port.toLower().remove(u' ').replace(longForm, "et");
}

int CableList::indexOf(const QString& device, const FilePlace& place)
{
    const int index = m_devices.value(device.toLower(), countOf(m_survey.devices));
    if (index == countOf(m_survey.devices)) {
        place.checkLimits(index + 1, 0);
        m_devices.insert(device.toLower(), index);
        m_survey.devices.push_back({device});
        m_functions += QString();
    }
    return index;
}

void CableList::describe(const QString& device, const QString& function, const FilePlace& place)
{
    const int index = indexOf(device, place);
    m_functions[index] = function;
}

void CableList::add(const End& from, const End& to, const QString& speed, const FilePlace& place)
{
    static const QRegularExpression management(
        R"(^(?:ma\d|mgmt|manage?ment|[ef]xp0|em0$|bmc|ipmi|i?drac|ilo|console|psu|ps\d|power))",
        QRegularExpression::CaseInsensitiveOption);
    if (from.port.contains(management) || to.port.contains(management)) {
        ++m_managementLinks;
        return;
    }
    const int source = indexOf(from.device, place);
    const std::pair first(source, portKey(from.port));
    const std::pair second(indexOf(to.device, place), portKey(to.port));
    // A host often gives its neighbour an address in place of its port's name.
    const auto isKnown = [this](const auto& end, const auto& other) {
        const auto peer = m_peers.constFind(end);
        return !end.second.isEmpty() && peer != m_peers.cend() && peer->first == other.first &&
               (peer->second == other.second || peer->second.count(u':') > 2 || other.second.count(u':') > 2);
    };
    if (isKnown(first, second) || isKnown(second, first))
        return;
    place.checkLimits(0, m_survey.linkCount() + 1);
    if (!from.port.isEmpty() && !to.port.isEmpty()) {
        m_peers.insert(first, second);
        m_peers.insert(second, first);
    }
    m_survey.links.push_back(
        {{first.first, from.port}, {second.first, to.port}, linkRateIn(speed, SpeedUnit::Optional)});
    if (!speed.isEmpty() && !m_survey.links.back().rate)
        m_unreadable += speed;
}

Survey CableList::survey() const
{
    Survey survey = m_survey;
    QStringList unreadable = m_unreadable;
    unreadable.removeDuplicates();
    noteNames(survey.notes, Text::tr("These speeds could not be read: %1."), unreadable);
    noteCount(survey.notes, Text::tr("Cables on management, console and power ports are left out: %1."),
              m_managementLinks);
    assignRoles(survey, m_functions);
    noteSharedPorts(survey);
    return survey;
}

} // namespace planner
