#include "purchase/topology/slurm_entries.h"

#include "base/arithmetic.h"
#include "base/text.h"
#include "purchase/topology/readers.h"

#include <QRegularExpression>
#include <QSet>

namespace planner {
namespace {

using Settings = std::vector<std::pair<QString, QString>>;

/// Keys in lower case, with their values. Empty unless the line starts with a key.
Settings settingsOf(const QString& line, const FilePlace& place)
{
    constexpr int kMostSettings = 32;
    static const QRegularExpression key(R"((?:^|(?<=\s))([A-Za-z]++)\s*+=)");
    Settings settings;
    QRegularExpressionMatchIterator keys = key.globalMatch(line);
    if (!keys.hasNext() || keys.peekNext().capturedStart() > 0)
        return {};
    while (keys.hasNext()) {
        const QRegularExpressionMatch match = keys.next();
        const qsizetype end = keys.hasNext() ? keys.peekNext().capturedStart() : line.size();
        const QString value = line.sliced(match.capturedEnd(), end - match.capturedEnd()).remove(u'"').trimmed();
        settings.emplace_back(match.captured(1).toLower(), value == "(null)" ? QString() : value);
        if (countOf(settings) > kMostSettings)
            throw place.expected(Text::tr("one switch or block to a line"), line);
    }
    return settings;
}

class EntryReader {
public:
    void readLine(const QString& line, const FilePlace& place)
    {
        static const QRegularExpression prompt(R"(^(\[?[\w.-]+@|[$>]|```))");
        static const QStringList derived{"blocksizes", "blocklevels", "aggregatedblock"};
        const Settings settings = settingsOf(line, place);
        const QString first = settings.empty() ? QString() : settings.front().first;
        if (first == "switchname" || first == "blockname") {
            place.checkLimits(countOf(m_entries) + 1, 0);
            m_entries.push_back(entryOf(settings, place));
        } else if (line.startsWith("include ", Qt::CaseInsensitive)) {
            throw place.fault(Text::tr("included files are not read, so put their text in place of this line"));
        } else if (!derived.contains(first)) {
            // Pasted output may come with a title or the shell's prompts.
            const bool isTitle = m_entries.empty() && !line.contains(u'=');
            if (!isTitle && !prompt.match(line).hasMatch())
                throw place.expected(Text::tr("a line that starts with SwitchName= or BlockName="), line);
        }
    }

    std::vector<SlurmEntry> finish(QStringList& notes)
    {
        if (m_hasLinkSpeeds)
            notes << Text::tr("The file's LinkSpeed values have no unit, and are not used.");
        QStringList unknown = m_unknownKeys.values();
        unknown.sort();
        noteNames(notes, Text::tr("Settings of unknown meaning were skipped: %1."), unknown);
        return std::move(m_entries);
    }

private:
    SlurmEntry entryOf(const Settings& settings, const FilePlace& place)
    {
        static const QStringList derived{"level", "blockindex", "blocksize", "blocksizes"};
        const auto& [type, name] = settings.front();
        SlurmEntry entry{type == "switchname" ? SlurmEntry::Type::Switch : SlurmEntry::Type::Block, place, name};
        QString unknown;
        for (size_t i = 1; i < settings.size(); ++i) {
            const auto& [key, value] = settings[i];
            if (key == "nodes") {
                entry.nodes += u',' + value;
            } else if (key == "switches" && entry.type == SlurmEntry::Type::Switch) {
                entry.switches += u',' + value;
            } else if (key == "linkspeed") {
                // scontrol prints 1 where none was set.
                m_hasLinkSpeeds = m_hasLinkSpeeds || value != "1";
            } else if (key == "switchname" || key == "blockname") {
                throw place.expected(Text::tr("one switch or block to a line"), value);
            } else if (!derived.contains(key)) {
                unknown = key;
                m_unknownKeys.insert(key);
            }
        }
        if (!unknown.isEmpty() && entry.nodes.isEmpty() && entry.switches.isEmpty())
            throw place.expected(Text::tr("Nodes= or Switches="), unknown);
        return entry;
    }

    std::vector<SlurmEntry> m_entries;
    QSet<QString> m_unknownKeys;
    bool m_hasLinkSpeeds = false;
};

} // namespace

bool looksLikeSlurm(const QString& text)
{
    static const QRegularExpression start(R"(^\h*+(Switch|Block|Ring)Name\h*=)",
                                          QRegularExpression::MultilineOption |
                                              QRegularExpression::CaseInsensitiveOption);
    return start.match(text).hasMatch();
}

std::vector<SlurmEntry> readSlurmEntries(const QString& text, const QString& path, QStringList& notes)
{
    EntryReader reader;
    FilePlace place{path};
    QString line;
    int number = 0;
    const auto endLine = [&] {
        if (line = line.simplified(); !line.isEmpty())
            reader.readLine(line, place);
        line.clear();
    };
    for (QStringView part : QStringView(text).tokenize(u'\n')) {
        ++number;
        if (line.isEmpty())
            place.line = number;
        part = part.left(part.indexOf(u'#'));
        if (part.trimmed().endsWith(u'\\')) {
            line += part.first(part.lastIndexOf(u'\\'));
        } else {
            line += part;
            endLine();
        }
    }
    endLine();
    return reader.finish(notes);
}

} // namespace planner
