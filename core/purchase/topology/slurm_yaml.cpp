#include "purchase/topology/slurm_entries.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/text.h"
#include "purchase/topology/readers.h"

#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <map>
#include <memory>

namespace planner {
namespace {

// Far below the limit of other files, since the parser can take seconds for each megabyte.
constexpr qsizetype kMostYamlBytes = 2'000'000;

class YamlReader {
public:
    YamlReader(QString path, QStringList& notes) : m_path(std::move(path)), m_notes(notes) {}

    std::vector<SlurmEntry> read(const YAML::Node& root)
    {
        std::vector<Listed> topologies;
        for (const YAML::Node& node : root.IsMap() ? std::vector{root} : itemsOf(root))
            topologies.push_back(listedAt(node));
        // Slurm uses the first that is marked, and else the first of all.
        std::ranges::stable_partition(topologies, &Listed::isDefault);
        const auto chosen = std::ranges::find_if(topologies, &Listed::namesNodes);
        if (chosen == topologies.end())
            throw Refusal(Text::tr("%1 has no tree or block topology. A flat one names no nodes or switches, and "
                                   "rings and tori are not read.")
                              .arg(m_path));
        if (chosen != topologies.begin())
            noteNames(m_notes,
                      Text::tr("The default topology is neither a tree nor blocks, so another is read: %1."),
                      {chosen->name});
        // Beside a tree, blocks tell which nodes share a rack.
        const auto racks = chosen->kind == "tree"
                               ? std::ranges::find(topologies, QStringLiteral("block"), &Listed::kind)
                               : topologies.end();
        QStringList unread;
        for (auto topology = topologies.begin(); topology != topologies.end(); ++topology) {
            if (topology == chosen || topology == racks)
                addEntries(*topology);
            else
                unread += topology->name;
        }
        noteNames(m_notes, Text::tr("The file's other topologies are not read: %1."), unread);
        m_unknownKeys.removeDuplicates();
        noteNames(m_notes, Text::tr("Settings of unknown meaning were skipped: %1."), m_unknownKeys);
        return std::move(m_entries);
    }

private:
    struct Listed {
        QString name;
        bool isDefault = false;
        /// "tree", "block", or empty for any other.
        QString kind;
        /// A pointer, since assigning to a node overwrites the one that it refers to.
        std::shared_ptr<const YAML::Node> body;

        bool namesNodes() const { return !kind.isEmpty(); }
    };

    FilePlace placeOf(const YAML::Node& node) const { return {m_path, node.Mark().line + 1}; }

    static bool isEmpty(const YAML::Node& node) { return !node || node.IsNull() || node.Tag().ends_with(":null"); }

    /// An alias repeats its value at no cost in the file, so what is read is counted again.
    void spend(size_t size, const YAML::Node& node)
    {
        m_spent += static_cast<qsizetype>(size);
        if (m_spent > kMostYamlBytes)
            throw placeOf(node).fault(Text::tr("with its aliases written out, the file would exceed %1")
                                          .arg(formatBytes(bytes(kMostYamlBytes))));
    }

    std::vector<YAML::Node> itemsOf(const YAML::Node& list)
    {
        if (isEmpty(list))
            return {};
        if (!list.IsSequence())
            throw placeOf(list).fault(Text::tr("expected a list, with a dash before each entry"));
        spend(list.size(), list);
        return {list.begin(), list.end()};
    }

    QString wordIn(const YAML::Node& node)
    {
        if (isEmpty(node))
            return {};
        if (!node.IsScalar())
            throw placeOf(node).fault(Text::tr("expected a name or a list of names"));
        spend(node.Scalar().size(), node);
        return QString::fromStdString(node.Scalar()).trimmed();
    }

    QString hostlistIn(const YAML::Node& node)
    {
        if (!node.IsSequence())
            return wordIn(node);
        QStringList names;
        for (const YAML::Node& item : itemsOf(node))
            names += wordIn(item);
        return names.join(u',');
    }

    /// A lost dash joins two entries into one, which the parser would let pass.
    std::map<QString, YAML::Node> settingsIn(const YAML::Node& node, const QString& needed)
    {
        std::map<QString, YAML::Node> settings;
        for (auto setting = node.begin(); node.IsMap() && setting != node.end(); ++setting) {
            const QString key = wordIn(setting->first).toLower();
            if (!settings.emplace(key, setting->second).second)
                throw placeOf(setting->first).fault(Text::tr("%1 is given twice in one entry").arg(quoted(key)));
        }
        if (!settings.contains(needed))
            throw placeOf(node).fault(Text::tr("expected an entry with the key %1").arg(quoted(needed)));
        return settings;
    }

    Listed listedAt(const YAML::Node& node)
    {
        Listed listed;
        for (const auto& [key, value] : settingsIn(node, "topology")) {
            if (key == "topology") {
                listed.name = wordIn(value);
            } else if (key == "cluster_default" && !isEmpty(value)) {
                if (!YAML::convert<bool>::decode(value, listed.isDefault))
                    throw placeOf(value).expected(Text::tr("true or false"), wordIn(value));
            } else if ((key == "tree" || key == "block") && !isEmpty(value)) {
                if (listed.namesNodes())
                    throw placeOf(node).fault(Text::tr("a topology is either a tree or blocks"));
                listed.kind = key;
                listed.body = std::make_shared<const YAML::Node>(value);
            }
        }
        return listed;
    }

    void addEntries(const Listed& topology)
    {
        const bool isTree = topology.kind == "tree";
        const QString listKey = isTree ? "switches" : "blocks";
        const QString nameKey = isTree ? "switch" : "block";
        for (const YAML::Node& item : itemsOf(settingsIn(*topology.body, listKey).at(listKey))) {
            SlurmEntry entry{isTree ? SlurmEntry::Type::Switch : SlurmEntry::Type::Block, placeOf(item)};
            entry.place.checkLimits(countOf(m_entries) + 1, 0);
            QStringList unknown;
            for (const auto& [key, value] : settingsIn(item, nameKey)) {
                if (key == nameKey)
                    entry.name = wordIn(value);
                else if (key == "nodes")
                    entry.nodes = hostlistIn(value);
                else if (key == "children" && isTree)
                    entry.switches = hostlistIn(value);
                else
                    unknown += key;
            }
            if (!unknown.isEmpty() && entry.nodes.isEmpty() && entry.switches.isEmpty())
                throw entry.place.expected(Text::tr("the key “nodes” or “children”"), unknown.front());
            m_unknownKeys += unknown;
            m_entries.push_back(entry);
        }
    }

    QString m_path;
    QStringList& m_notes;
    std::vector<SlurmEntry> m_entries;
    QStringList m_unknownKeys;
    qsizetype m_spent = 0;
};

} // namespace

bool looksLikeSlurmYaml(const QString& text)
{
    static const QRegularExpression start(R"((?:^\h*+-?|\{)\h*+["']?topology["']?\h*+:)",
                                          QRegularExpression::MultilineOption |
                                              QRegularExpression::CaseInsensitiveOption);
    return start.match(text).hasMatch();
}

std::vector<SlurmEntry> readSlurmYaml(const QString& text, const QString& path, QStringList& notes)
{
    // Text that was copied from a web page brings its fences and no-break spaces.
    static const QRegularExpression fence("^```.*", QRegularExpression::MultilineOption);
    const std::string content = QString(text).remove(fence).replace(QChar::Nbsp, u' ').toStdString();
    if (std::ssize(content) > kMostYamlBytes)
        throw Refusal(Text::tr("%1 is larger than %2, the limit for a topology.yaml. Write its nodes as ranges, or "
                               "import the output of scontrol show topology.")
                          .arg(path, formatBytes(bytes(kMostYamlBytes))));
    try {
        return YamlReader(path, notes).read(YAML::Load(content));
    } catch (const YAML::Exception& error) {
        throw FilePlace{path, std::max(1, error.mark.line + 1)}.fault(
            Text::tr("this is not valid YAML (%1)").arg(QString::fromStdString(error.msg)));
    }
}

} // namespace planner
