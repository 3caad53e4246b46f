#include "base/arithmetic.h"
#include "base/text.h"
#include "purchase/topology/ib_subnet.h"
#include "purchase/topology/readers.h"

#include <QRegularExpression>

namespace planner {
namespace {

/// From the lanes and their signalling rate, which includes the line code's overhead.
std::optional<Rate> dataRateOf(int lanes, double signalled)
{
    constexpr std::array kData{200, 100, 50, 25, 14};
    for (const int data : kData) {
        if (signalled >= data)
            return gbps(lanes * data);
    }
    return lanes > 0 && signalled > 0 ? std::optional(gbps(lanes * (signalled > 10 ? 10 : signalled * 0.8)))
                                      : std::nullopt;
}

class IbLinksReader {
public:
    explicit IbLinksReader(const QString& path) : m_place{path} {}

    Survey read(const QString& text)
    {
        static const QRegularExpression linkHeader(R"(^(Switch|CA):? +(?:0x[0-9a-fA-F]+ +)?(.*):$)");
        static const QRegularExpression dumpHeader(R"re(^"(.*)", .*, (0x[0-9a-fA-F]+), LID)re");
        constexpr int kLongestLine = 1000;
        for (const QStringView whole : QStringView(text).tokenize(u'\n')) {
            ++m_place.line;
            const QString line = whole.trimmed().left(kLongestLine).toString().replace(QChar::Nbsp, u' ');
            if (line.contains(u"==(")) {
                readLinkInfo(line);
            } else if (const QRegularExpressionMatch node = linkHeader.match(line); node.hasMatch()) {
                m_own = {node.captured(2), node.captured(1) == u"Switch"};
            } else if (const QRegularExpressionMatch dumped = dumpHeader.match(line); dumped.hasMatch()) {
                m_dumped = nodeOf(dumped.captured(2).toLower(), dumped.captured(1), true);
                m_subnet.node(m_dumped).isListed = true;
            } else if (line.contains(u"Neighbor Guid")) {
                m_columns = cellsOf(line);
            } else if (m_dumped >= 0 && !m_columns.isEmpty() && !line.isEmpty() && !line.startsWith(u'#')) {
                readDumpRow(line);
            }
        }
        // The far end of a dumped cable goes by the label on its switch, which may be listed only later.
        for (const auto& [from, peer, label, rate] : m_dumpedCables) {
            const QString number = label.section(u'/', -1);
            m_subnet.connect(
                from,
                {peer, m_numbers.value({peer, label}, label.contains(u'/') &&
                                                              m_subnet.node(peer).type == IbSubnet::NodeType::Switch
                                                          ? kUnlistedPort + countOf(m_numbers) + m_unlisted++
                                                          : number.toUShort())},
                rate, m_place);
        }
        Survey survey = m_subnet.survey(m_place.path);
        survey.formatName = m_columns.isEmpty() ? Text::tr("iblinkinfo output") : Text::tr("ibdiagnet net_dump");
        return survey;
    }

private:
    static constexpr int kUnlistedPort = 100'000;

    static QStringList cellsOf(const QString& line)
    {
        QStringList cells = line.section(u'"', 0, 0).split(u':');
        for (QString& cell : cells)
            cell = cell.trimmed();
        return cells;
    }

    /// A node that no heading calls a switch is an adapter, unless its description or a third port says otherwise.
    int nodeOf(const QString& id, const QString& description, bool isSwitch)
    {
        static const QRegularExpression switchWords(R"(^MF\d+;|^(?:Quantum|SwitchI[BX]|SwitchX|Infiniscale))");
        const int index = m_subnet.indexOf(id, m_place);
        IbSubnet::Node& node = m_subnet.node(index);
        node.description = description.isEmpty() ? node.description : description;
        node.type = isSwitch || description.contains(switchWords) ? IbSubnet::NodeType::Switch
                                                                  : node.type.value_or(IbSubnet::NodeType::Adapter);
        node.isListed = node.isListed || node.type == IbSubnet::NodeType::Adapter;
        return index;
    }

    void readLinkInfo(const QString& line)
    {
        static const QRegularExpression form(
            R"re((?:"(.*)"\s+)?(\d+)\s+(\d{1,4})\[[^\]]*\]\s*==\(\s*(?:(\d{1,2})X\s+([\d.]+) Gbps)?([^)]*(?:\)[^)=]*)?)\)==>\s*(?:0x[0-9a-fA-F]+\s+)?(?:(\d+)\s+(\d{1,4}))?\[[^\]]*\]\s*"(.*)")re");
        const QRegularExpressionMatch match = form.match(line);
        if (!match.hasMatch())
            throw m_place.expected(Text::tr("a port, its state and its peer"), line);
        // Without a subnet manager, no node has an address.
        const auto idOf = [](const QString& lid, const QString& description) {
            return lid == u"0" || lid == u"65535" ? description : "LID " + lid;
        };
        const QString description = match.hasCaptured(1) ? match.captured(1).trimmed() : m_own.first;
        const int port = match.captured(3).toInt();
        const int own = nodeOf(idOf(match.captured(2), description), description,
                               match.hasCaptured(1) ? port > 2 : m_own.second);
        m_subnet.node(own).isListed = true;
        m_subnet.node(own).ports = std::max(m_subnet.node(own).ports, port);
        if (!match.hasCaptured(7) || match.captured(6).contains(u"Down"))
            return;
        const int far = match.captured(8).toInt();
        const double lane = match.captured(6).contains(u"FDR10") ? 10.3 : match.captured(5).toDouble();
        m_subnet.connect({own, port},
                         {nodeOf(idOf(match.captured(7), match.captured(9)), match.captured(9), far > 2), far},
                         dataRateOf(match.captured(4).toInt(), lane), m_place);
    }

    void readDumpRow(const QString& line)
    {
        const QStringList cells = cellsOf(line);
        const auto cell = [&](const char* heading) {
            return cells.value(m_columns.indexOf(QLatin1String(heading)));
        };
        const int port = (cell("IB#").isEmpty() ? cell("#") : cell("IB#")).toUShort();
        if (port == 0 || cells.size() < 3)
            throw m_place.expected(Text::tr("a port, its state and its peer"), line);
        m_numbers[{m_dumped, cell("#")}] = port;
        m_subnet.node(m_dumped).ports = std::max(m_subnet.node(m_dumped).ports, port);
        if (!cell("Neighbor Guid").startsWith(u"0x") || cell("Sta") == u"DOWN")
            return;
        m_dumpedCables.emplace_back(IbSubnet::Port{m_dumped, port},
                                    nodeOf(cell("Neighbor Guid").toLower(), line.section(u'"', 1, -2), false),
                                    cell("N#"),
                                    dataRateOf(cell("LWA").remove(u'x').toUShort(),
                                               cell("LSA") == u"FDR10" ? 10.3 : cell("LSA").toDouble()));
    }

    FilePlace m_place;
    IbSubnet m_subnet;
    /// Of the node whose ports follow: its description, and whether it is a switch.
    std::pair<QString, bool> m_own;
    int m_dumped = -1;
    int m_unlisted = 0;
    QStringList m_columns;
    QHash<std::pair<int, QString>, int> m_numbers;
    std::vector<std::tuple<IbSubnet::Port, int, QString, std::optional<Rate>>> m_dumpedCables;
};

} // namespace

bool looksLikeIbLinks(const QString& text)
{
    return text.contains(u")==>") || text.contains(u"Neighbor Guid");
}

Survey readIbLinks(const QString& text, const QString& path)
{
    return IbLinksReader(path).read(text);
}

} // namespace planner
