#include "base/arithmetic.h"
#include "base/text.h"
#include "purchase/topology/cable_list.h"
#include "purchase/topology/readers.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <array>
#include <map>

namespace planner {
namespace {

/// The headings of Arista, Cisco, Cumulus, Dell, Juniper and SONiC. Each group is a column of `LldpColumn`.
const QRegularExpression& lldpHeadings()
{
    static const QRegularExpression headings(
        R"((Neighbor Device ID|Device ID|Remote ?(?:Host|Device)|Rem Host Name|System Name)|(Neighbor Port ID|Remote ?Port(?:ID)?\b|Rem Port Id|Port (?:ID|info))|)"
        R"((Local ?(?:Port|Intf|Interface)|Loc PortID|^Port\b|^Interface)|(Speed)|Parent Interface|(?:Rem )?Chassis Id|\S+)",
        QRegularExpression::CaseInsensitiveOption);
    return headings;
}

enum LldpColumn { kOtherColumn, kNeighbour, kNeighbourPort, kOwnPort, kPortSpeed, kLldpColumns };

/// By where each starts. Empty for a line that heads no table of neighbours.
std::map<qsizetype, int> lldpColumnsOf(const QString& line)
{
    std::map<qsizetype, int> columns;
    int found = 0;
    for (const QRegularExpressionMatch& match : lldpHeadings().globalMatch(line)) {
        columns[match.capturedStart()] = match.lastCapturedIndex();
        found |= 1 << match.lastCapturedIndex();
    }
    constexpr int kNeeded = 1 << kNeighbour | 1 << kNeighbourPort | 1 << kOwnPort;
    return (found & kNeeded) == kNeeded ? columns : std::map<qsizetype, int>();
}

/// Without its domain and its serial number.
QString shortHostName(const QString& name)
{
    static const QRegularExpression tail(R"(\(.*|(?<=[^.\d]|\w)\.[A-Za-z].*)");
    return QString(name).remove(tail);
}

class LldpReader {
public:
    explicit LldpReader(const QString& path) : m_place{path}, m_device(QFileInfo(path).baseName()) {}

    Survey read(const QString& text)
    {
        static const QRegularExpression prompt(
            R"(^(?:\[?\w+@)?([\w.-]+)[^#>$]{0,60}[#>$] *(?:sudo )?(?:(?:net |nv )?sh\w* .*lldp|(lldp)))");
        static const QRegularExpression title(
            R"(^(?:[#=*-]{1,} *|(?i:switch|device|host(?:name)?): *)([A-Za-z][\w.-]*)[ #=*:-]*$)");
        constexpr int kLongestLine = 400;
        for (const QStringView whole : QStringView(text).tokenize(u'\n')) {
            ++m_place.line;
            const QString line = whole.left(kLongestLine).toString().remove(u'\r').replace(QChar::Nbsp, u' ');
            QRegularExpressionMatch named = prompt.match(line);
            if (named = named.hasMatch() ? named : title.match(line); named.hasMatch()) {
                m_device = shortHostName(named.captured(1));
                m_columns.clear();
            } else if (std::map<qsizetype, int> columns = lldpColumnsOf(line); !columns.empty()) {
                m_columns = std::move(columns);
                m_cables.describe(m_device, "switch", m_place);
            } else if (!readDetail(line.trimmed()) && !m_columns.empty()) {
                readRow(line);
            }
        }
        return m_cables.survey();
    }

private:
    /// As lldpctl lists a neighbour.
    bool readDetail(const QString& line)
    {
        static const QRegularExpression detail(
            R"(^(Interface|SysName|PortID|PortDescr): +(?:(mac|ifname|local) )?([^\s,]+))");
        const QRegularExpressionMatch match = detail.match(line);
        const QString key = match.captured(1);
        if (key == u"Interface") {
            m_cells = {};
            m_cells[kOwnPort] = match.captured(3);
        } else if (key == u"SysName") {
            m_cells[kNeighbour] = match.captured(3);
        } else if (key == u"PortDescr" || (key == u"PortID" && match.captured(2) != u"mac")) {
            m_cells[kNeighbourPort] = match.captured(3);
            addCable();
        }
        return match.hasMatch();
    }

    void readRow(const QString& line)
    {
        static const QRegularExpression word(R"(\S+)");
        std::vector<QRegularExpressionMatch> words;
        for (const QRegularExpressionMatch& match : word.globalMatch(line))
            words.push_back(match);
        const bool startsWithName = m_columns.begin()->second == kNeighbour;
        // A long name has a line to itself.
        const QString carried = line.startsWith(u' ') && startsWithName ? m_cells[kNeighbour] : QString();
        m_cells = {};
        m_cells[kNeighbour] = carried;
        auto inTurn = m_columns.begin();
        for (const QRegularExpressionMatch& match : words) {
            const auto under = m_columns.upper_bound(match.capturedStart() + 1);
            const int column = words.size() == m_columns.size() ? inTurn++->second
                               : under == m_columns.begin()     ? under->second
                                                                : std::prev(under)->second;
            if (m_cells.at(column).isEmpty())
                m_cells.at(column) = match.captured();
        }
        addCable();
    }

    void addCable()
    {
        static const QRegularExpression digit(R"(\d)");
        // A switch's own eth0 is for managing it.
        if (m_cells[kNeighbour].isEmpty() || !m_cells[kOwnPort].contains(digit) ||
            m_cells[kNeighbourPort].isEmpty() || (m_cells[kOwnPort] == u"eth0" && !m_columns.empty()))
            return;
        m_cables.add({m_device, m_cells[kOwnPort]}, {shortHostName(m_cells[kNeighbour]), m_cells[kNeighbourPort]},
                     m_cells[kPortSpeed], m_place);
        m_cells = {};
    }

    FilePlace m_place;
    /// Whose neighbours follow.
    QString m_device;
    CableList m_cables{Text::tr("LLDP neighbours")};
    std::map<qsizetype, int> m_columns;
    std::array<QString, kLldpColumns> m_cells;
};

} // namespace

bool looksLikeLldp(const QString& text)
{
    constexpr int kOpening = 20'000;
    const QStringList lines = text.left(kOpening).split(u'\n');
    return text.contains(u"LLDP neighbors:") || std::ranges::any_of(lines, [](const QString& line) {
               return !line.contains(u',') && !line.contains(u';') && !line.contains(u'\t') &&
                      !lldpColumnsOf(line).empty();
           });
}

Survey readLldp(const QString& text, const QString& path)
{
    return LldpReader(path).read(text);
}

} // namespace planner
