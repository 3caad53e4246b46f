#include "purchase/topology/readers.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/text.h"
#include "purchase/topology/hostlist.h"
#include "purchase/topology/slurm_entries.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace planner {
namespace {

constexpr int kMostLevels = 16;
/// Over all lists. scontrol repeats every node at each level above it.
constexpr int kMostListedNames = 600'000;

/// Switches come first in the survey, so that a switch's position is the same in all lists here.
class SlurmReader {
public:
    Survey read(const QString& text, const QString& path)
    {
        const std::vector<SlurmEntry> entries =
            (looksLikeSlurm(text) ? readSlurmEntries : readSlurmYaml)(text, path, m_survey.notes);
        std::ranges::for_each(entries, checkName);
        const bool hasTree = std::ranges::count(entries, SlurmEntry::Type::Switch, &SlurmEntry::type) > 0;
        m_survey.formatName = hasTree ? Text::tr("Slurm tree topology") : Text::tr("Slurm block topology");
        m_survey.meaning = LinkMeaning::Membership;

        // Beside a tree, blocks tell only which nodes share a rack.
        std::vector<SlurmEntry> switches = entries;
        std::erase_if(switches, [&](const SlurmEntry& e) { return hasTree && e.type == SlurmEntry::Type::Block; });
        addSwitches(switches);
        linkSwitches(switches);
        const std::vector<int> levels = findLevels();
        std::ranges::stable_sort(switches, {}, [&](const SlurmEntry& e) { return levels[m_switches[e.name]]; });
        for (const SlurmEntry& entry : switches)
            linkNodes(entry, levels[m_switches[entry.name]]);
        for (const SlurmEntry& entry : entries) {
            if (entry.type == SlurmEntry::Type::Block)
                markBlock(entry);
        }
        m_shared.removeDuplicates();
        noteNames(m_survey.notes, Text::tr("The file lists these nodes under more than one switch or block: %1."),
                  m_shared);
        if (!hasTree)
            m_survey.notes << Text::tr("The file names blocks but no switches. Each block is given one leaf.");
        return std::move(m_survey);
    }

private:
    static void checkName(const SlurmEntry& entry)
    {
        static const QRegularExpression oneWord(QStringLiteral("\\A\\S{1,%1}\\z").arg(kLongestDeviceName));
        if (!entry.name.contains(oneWord))
            throw entry.place.expected(
                Text::tr("a name without spaces, of at most %1 characters").arg(kLongestDeviceName), entry.name);
    }

    QStringList expand(const QString& list, const FilePlace& place)
    {
        QStringList names = expandHostlist(list, place);
        m_listedNames += countOf(names);
        if (m_listedNames > kMostListedNames)
            throw place.fault(
                Text::tr("the lists may hold at most %1 names in all").arg(formatCount(kMostListedNames)));
        names.removeDuplicates();
        return names;
    }

    void addSwitches(const std::vector<SlurmEntry>& entries)
    {
        QStringList repeated;
        for (const SlurmEntry& entry : entries) {
            if (m_switches.contains(entry.name)) {
                repeated << entry.name;
                continue;
            }
            m_switches.insert(entry.name, countOf(m_survey.devices));
            m_survey.devices.push_back({entry.name, DeviceRole::Switch});
            m_places.push_back(entry.place);
        }
        m_parents.resize(m_places.size());
        repeated.removeDuplicates();
        noteNames(m_survey.notes, Text::tr("These are defined more than once, and their lists were joined: %1."),
                  repeated);
    }

    void linkSwitches(const std::vector<SlurmEntry>& entries)
    {
        QStringList undefined;
        for (const SlurmEntry& entry : entries) {
            for (const QString& name : expand(entry.switches, entry.place)) {
                if (const int child = m_switches.value(name, -1); child >= 0)
                    m_parents[child].push_back(m_switches[entry.name]);
                else
                    undefined << name;
            }
        }
        for (int child = 0; child < countOf(m_parents); ++child) {
            std::vector<int>& parents = m_parents[child];
            std::ranges::sort(parents);
            parents.erase(std::unique(parents.begin(), parents.end()), parents.end());
            for (const int parent : parents)
                m_survey.links.push_back({{child}, {parent}});
        }
        undefined.removeDuplicates();
        noteNames(m_survey.notes, Text::tr("Switches that are listed but never defined are left out: %1."),
                  undefined);
    }

    std::vector<int> findLevels()
    {
        std::vector<int> levels(m_parents.size(), 1);
        std::vector<int> waitingFor(m_parents.size());
        for (const SurveyedLink& link : m_survey.links)
            ++waitingFor[link.to.device];
        std::vector<int> ready;
        for (int device = 0; device < countOf(levels); ++device) {
            if (waitingFor[device] == 0)
                ready.push_back(device);
        }
        while (!ready.empty()) {
            const int child = ready.back();
            ready.pop_back();
            if (levels[child] > kMostLevels)
                throw m_places[child].fault(Text::tr("a tree may have at most %1 levels").arg(kMostLevels));
            m_survey.devices[child].level = levels[child];
            for (const int parent : m_parents[child]) {
                levels[parent] = std::max(levels[parent], levels[child] + 1);
                if (--waitingFor[parent] == 0)
                    ready.push_back(parent);
            }
        }
        for (int device = 0; device < countOf(levels); ++device) {
            if (waitingFor[device] > 0) {
                throw m_places[device].fault(Text::tr("the switches under %1 list each other in a circle")
                                                 .arg(quoted(m_survey.devices[device].name)));
            }
        }
        return levels;
    }

    void linkNodes(const SlurmEntry& entry, int level)
    {
        const int parent = m_switches[entry.name];
        for (const QString& name : expand(entry.nodes, entry.place)) {
            const int node = m_nodes.value(name, countOf(m_survey.devices));
            if (node == countOf(m_survey.devices)) {
                entry.place.checkLimits(node + 1, 0);
                m_nodes.insert(name, node);
                m_survey.devices.push_back({.name = name, .hasGpus = true});
                m_parents.emplace_back();
            } else if (level > 1 || m_parents[node].back() == parent) {
                continue;
            } else {
                m_shared << m_survey.devices[node].name;
            }
            m_parents[node].push_back(parent);
            m_survey.links.push_back({{node}, {parent}});
        }
    }

    void markBlock(const SlurmEntry& entry)
    {
        for (const QString& name : expand(entry.nodes, entry.place)) {
            if (const int node = m_nodes.value(name, -1); node >= 0 && m_survey.devices[node].block.isEmpty())
                m_survey.devices[node].block = entry.name;
        }
    }

    Survey m_survey;
    QHash<QString, int> m_switches;
    QHash<QString, int> m_nodes;
    std::vector<FilePlace> m_places;
    std::vector<std::vector<int>> m_parents;
    QStringList m_shared;
    int m_listedNames = 0;
};

} // namespace

Survey readSlurm(const QString& text, const QString& path)
{
    return SlurmReader().read(text, path);
}

} // namespace planner
