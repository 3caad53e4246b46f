#include "purchase/topology/import.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/text.h"
#include "design/plan.h"
#include "purchase/topology/assumed_cables.h"
#include "purchase/topology/grouping.h"
#include "purchase/topology/names.h"
#include "purchase/topology/ordering.h"
#include "purchase/topology/switch_choice.h"
#include "purchase/topology/tiers.h"

#include <cmath>

namespace planner {
namespace {

/// The slowest port that carries the rate, unless the server cannot feed that.
Rate portSpeedFor(Rate rate, const ServerSpec& server)
{
    Rate chosen = kPortSpeeds.front();
    for (const Rate speed : kPortSpeeds) {
        if (chosen < rate && speed <= server.adapterRate)
            chosen = speed;
    }
    return chosen;
}

DeviceKind kindAt(int level)
{
    if (level == 1)
        return DeviceKind::Leaf;
    return level == 2 ? DeviceKind::Spine : DeviceKind::Core;
}

/// With only the adapters that the usual host has cables on.
ServerSpec cabledServer(const Survey& survey, ServerSpec server)
{
    if (const int cables = survey.usualHostCables(); cables > 0)
        server.adapters = std::min(server.adapters, cables * server.trays);
    return server;
}

/// Takes a survey whose links are cables.
class DrawingBuilder {
public:
    DrawingBuilder(const Survey& survey, const ImportAnswers& answers, const Catalog& catalog)
        : m_survey(survey), m_answers(answers), m_catalog(catalog),
          m_server(cabledServer(survey, catalog.server(answers.server))), m_drawing{{}, {}, survey.notes},
          m_uses(usesOf(survey, m_drawing.assumptions)), m_levels(levelsOf(survey, m_uses)), m_ids(m_uses.size()),
          m_trays(m_uses.size())
    {
    }

    ImportedFabric build()
    {
        const DeviceOrder order = orderOf(m_survey, m_uses, m_levels);
        const Rate hostRate = usualHostRate();
        const int hostCables = m_survey.usualHostCables();
        if (m_server.trays > 1) {
            addRacks(order);
        } else {
            for (const std::vector<int>& unit : order.units) {
                for (const int host : unit)
                    m_ids[host] = add(DeviceKind::Server, m_survey.devices[host].name).id;
            }
        }
        for (const int host : order.otherHosts)
            m_ids[host] = add(DeviceKind::OtherHost, m_survey.devices[host].name).id;
        addSwitches(order.switches, portSpeedFor(hostRate, m_server));
        addCables();
        checkSize(m_drawing);
        const int sold = adaptersPerHost(m_catalog.server(m_answers.server));
        const bool hasFewer = adaptersPerHost(m_server) < sold;
        if (hasFewer)
            notes() << Text::tr("Most hosts have cables on only %1 of the %2 adapters of the chosen server, so "
                                "their GPUs share those adapters.")
                           .arg(formatCount(hostCables), formatCount(sold));
        const auto counted = std::ranges::find_if(m_survey.devices, [&](const SurveyedDevice& device) {
            return device.gpus > 0 && device.gpus * m_server.trays != m_server.gpus;
        });
        if (counted != m_survey.devices.end())
            notes()
                << Text::tr(
                       "The file gives %1 a count of %2 GPUs, but it is drawn as the chosen server, which has %3.")
                       .arg(quoted(counted->name), formatCount(counted->gpus),
                            formatCount(1.0 * m_server.gpus / m_server.trays));
        return {std::move(m_drawing), portSpeedFor(hostRate * planesOf(hostCables, m_server), m_server),
                hasFewer ? std::optional(hostCables) : std::nullopt};
    }

private:
    QStringList& notes() { return m_drawing.assumptions; }

    Rate usualHostRate() const
    {
        Tally<Rate> tally;
        for (const SurveyedLink& link : m_survey.links) {
            if (m_survey.isDrawable(link) &&
                (m_uses[link.from.device] == DeviceUse::Compute || m_uses[link.to.device] == DeviceUse::Compute))
                tally.add(link.rate.value_or(m_answers.linkRate));
        }
        return tally.winner().value_or(m_answers.linkRate);
    }

    DrawnDevice& add(DeviceKind kind, const QString& name)
    {
        const QString tidy = tidyName(name, kLongestDeviceName);
        m_drawing.devices.push_back({m_drawing.nextId(), kind, tidy.isEmpty() ? Text::tr("Unnamed") : tidy});
        return m_drawing.devices.back();
    }

    void addRacks(const DeviceOrder& order)
    {
        const std::vector<std::vector<int>> racks = racksOf(m_survey, order, m_server.trays);
        QStringList names;
        bool isGuessed = false;
        for (const std::vector<int>& hosts : racks) {
            const QString& block = m_survey.devices[hosts.front()].block;
            names << (block.isEmpty() ? Text::tr("Rack %1").arg(names.size() + 1) : block);
            isGuessed = isGuessed || block.isEmpty();
        }
        names = withoutRepeats(names, kLongestDeviceName);
        QStringList partial;
        for (int index = 0; index < countOf(racks); ++index) {
            DrawnDevice& rack = add(DeviceKind::Server, names[index]);
            for (const int host : racks[index]) {
                m_ids[host] = rack.id;
                m_trays[host] = countOf(rack.trays);
                rack.trays << tidyName(m_survey.devices[host].name, kLongestDeviceName);
            }
            if (rack.trays.size() < m_server.trays)
                partial << rack.name;
        }
        if (isGuessed) {
            notes() << Text::tr("The file does not say which hosts share a rack. Neighbours in the network are put "
                                "together, %1 to a rack.")
                           .arg(m_server.trays);
        }
        noteNames(notes(),
                  Text::tr("These racks count as whole ones, though the file names only some of their trays: %1."),
                  partial);
    }

    void addSwitches(const std::vector<int>& switches, Rate rate)
    {
        const std::vector<int> cables = m_survey.cableCounts();
        int unsized = 0;
        bool isInferred = false;
        for (const int index : switches) {
            const SurveyedDevice& device = m_survey.devices[index];
            DrawnDevice& drawn = add(kindAt(m_levels[index]), device.name);
            drawn.model = switchChoiceFor(device, cables[index], m_answers.fabric, rate, m_catalog);
            m_ids[index] = drawn.id;
            unsized += drawn.model.part.isEmpty() && !device.ports ? 1 : 0;
            isInferred = isInferred || !device.level;
        }
        if (isInferred)
            notes() << Text::tr(
                "Leaves, spines and core switches are told apart by their distance from the hosts.");
        noteCount(notes(), Text::tr("Switches of unknown size are given enough ports for their cables: %1."),
                  unsized);
    }

    void addCables()
    {
        const std::vector<int> ports = hostPortsOf(m_survey, m_uses);
        int loops = 0;
        int betweenHosts = 0;
        int withoutRate = 0;
        for (int index = 0; index < countOf(ports); ++index) {
            const SurveyedLink& link = m_survey.links[index];
            int lower = link.from.device;
            int upper = link.to.device;
            if (!m_survey.isDrawable(link)) {
                if (m_survey.devices[lower].role != DeviceRole::Outside &&
                    m_survey.devices[upper].role != DeviceRole::Outside)
                    ++(lower == upper ? loops : betweenHosts);
                continue;
            }
            if (m_levels[lower] > m_levels[upper])
                std::swap(lower, upper);
            const int port =
                m_uses[lower] == DeviceUse::Compute ? serverPortOf({m_trays[lower], ports[index]}, m_server) : 0;
            m_drawing.cables.push_back({m_ids[lower], m_ids[upper], link.rate.value_or(m_answers.linkRate), port});
            withoutRate += link.rate ? 0 : 1;
        }
        std::ranges::stable_sort(m_drawing.cables, {}, [](const DrawnCable& cable) {
            return std::tuple(cable.lower, cable.port, cable.upper);
        });
        noteCount(notes(), Text::tr("Cables that loop back into the same device are left out: %1."), loops);
        noteCount(notes(), Text::tr("Cables from one host to another are left out: %1."), betweenHosts);
        if (withoutRate > 0) {
            notes() << Text::tr("The file gives no speed for some links. We assume %1 for these: %2.")
                           .arg(formatRate(m_answers.linkRate), formatCount(withoutRate));
        }
    }

    const Survey& m_survey;
    const ImportAnswers& m_answers;
    const Catalog& m_catalog;
    ServerSpec m_server;
    Drawing m_drawing;
    // The rest go by position in the survey's devices.
    std::vector<DeviceUse> m_uses;
    std::vector<int> m_levels;
    std::vector<DeviceId> m_ids;
    std::vector<int> m_trays;
};

} // namespace

ImportedFabric drawingFrom(const Survey& survey, const ImportAnswers& answers, const Catalog& catalog)
{
    if (questionsOf(survey).linkRate && (!std::isfinite(inGbps(answers.linkRate)) || answers.linkRate <= Rate()))
        throw Refusal(Text::tr("The file does not give every link's speed, so choose one."));
    if (survey.meaning == LinkMeaning::Cable)
        return DrawingBuilder(survey, answers, catalog).build();
    const Survey cabled =
        withAssumedCables(survey, adaptersPerHost(catalog.server(answers.server)), answers.oversubscription);
    return DrawingBuilder(cabled, answers, catalog).build();
}

} // namespace planner
