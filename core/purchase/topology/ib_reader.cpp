#include "purchase/topology/readers.h"

#include "base/text.h"
#include "purchase/topology/ib_subnet.h"

#include <QRegularExpression>

namespace planner {
namespace {

using NodeType = IbSubnet::NodeType;

/// Several times the longest line that the tool prints. It bounds the work of the patterns.
constexpr int kLongestLine = 1000;
constexpr auto kAnyCase = QRegularExpression::CaseInsensitiveOption;

/// By the word that starts a record or a line of the port list, or by the letter that starts a node's id.
NodeType typeOf(const QString& word)
{
    const QChar initial = word.front().toUpper();
    if (initial == u'S')
        return NodeType::Switch;
    return initial == u'R' ? NodeType::Router : NodeType::Adapter;
}

/// From the first quotation mark to the last, since the tool escapes none.
QString descriptionIn(const QString& comment)
{
    const qsizetype first = comment.indexOf(u'"');
    const qsizetype last = comment.lastIndexOf(u'"');
    return last > first ? comment.sliced(first + 1, last - first - 1) : QString();
}

class IbReader {
public:
    explicit IbReader(const QString& path) : m_place{path} {}

    Survey read(const QString& text)
    {
        static const QRegularExpression header(R"(^(Switch|Ca|Hca|Rt|Router)\s+(\d|"))", kAnyCase);
        static const QRegularExpression listed(R"(^(SW|CA|RT)\s+\d+\s+\d)");
        static const QRegularExpression port(R"(^\[\s*\d+\s*(\]|$))");
        static const QRegularExpression routine(
            R"(^(\w+(id|guid)\s*=|DR path|Chassis\s|Non-Chassis|Hostname:|do\s))");
        int strange = 0;
        for (const QStringView whole : QStringView(text).tokenize(u'\n')) {
            ++m_place.line;
            const QString line = whole.trimmed().left(kLongestLine).toString().replace(QChar::Nbsp, u' ');
            if (line.isEmpty() || line.startsWith(u'#'))
                continue;
            if (port.match(line).hasMatch())
                readPort(line);
            else if (listed.match(line).hasMatch())
                readListedPort(line);
            else if (header.match(line).hasMatch())
                readHeader(line);
            else if (line.startsWith("include "))
                throw m_place.fault(
                    Text::tr("included files are not read, so put their text in place of this line"));
            else if (!routine.match(line).hasMatch())
                ++strange;
        }
        Survey survey = m_subnet.survey(m_place.path);
        noteCount(survey.notes,
                  Text::tr("Error messages and other lines that describe no device were skipped: %1."), strange);
        return survey;
    }

private:
    void readHeader(const QString& line)
    {
        static const QRegularExpression form(R"re(^(\w+)\s+(\d{1,4})\s*"([^"]+)"(.*)$)re");
        const QRegularExpressionMatch match = form.match(line);
        if (!match.hasMatch())
            throw m_place.expected(Text::tr("a node's type, its number of ports and its id in quotes"), line);
        m_current = m_subnet.indexOf(match.captured(3), m_place);
        IbSubnet::Node& node = m_subnet.node(m_current);
        node.type = typeOf(match.captured(1));
        node.ports = match.capturedView(2).toInt();
        node.isListed = true;
        if (const QString description = descriptionIn(match.captured(4)); !description.isEmpty())
            node.description = description;
    }

    void readPort(const QString& line)
    {
        // A port's number may be followed by its GUID and by its number on the front of a chassis.
        static const QRegularExpression form(
            R"re(^\[\s*(\d{1,4})\s*\][^"#]*"([^"]+)"\s*\[\s*(\d{1,4})\s*\](.*)$)re");
        static const QRegularExpression typedId("^[SHR]-[0-9a-fA-F]+$");
        const QRegularExpressionMatch match = form.match(line);
        if (!match.hasMatch())
            throw m_place.expected(Text::tr("a cable such as [1] \"node\"[2]"), line);
        if (m_current < 0)
            throw m_place.expected(Text::tr("a Switch or Ca line before the first cable"), line);
        const QString comment = match.captured(4);
        const int peer = m_subnet.indexOf(match.captured(2), m_place);
        if (IbSubnet::Node& node = m_subnet.node(peer); !node.type) {
            node.description = descriptionIn(comment);
            if (typedId.match(node.id).hasMatch())
                node.type = typeOf(node.id);
        }
        m_subnet.connect({m_current, match.capturedView(1).toInt()}, {peer, match.capturedView(3).toInt()},
                         infiniBandRateIn(comment.sliced(comment.lastIndexOf(u'"') + 1)), m_place);
    }

    void readListedPort(const QString& line)
    {
        static const QString end = R"((SW|CA|RT)\s+\d+\s+(\d{1,4})\s+(0x[0-9a-fA-F]+))";
        static const QRegularExpression cabled(u'^' + end + R"(([^']*?)-\s+)" + end +
                                               R"(\s*(?:\(\s*'(.*?)'\s+-\s+'(.*)'\s*\))?$)");
        static const QRegularExpression free(u'^' + end + R"([^'-]*(?:'(.*)')?$)");
        if (const QRegularExpressionMatch match = cabled.match(line); match.hasMatch()) {
            const IbSubnet::Port from = listedPort(match, 1, match.captured(8));
            const IbSubnet::Port to = listedPort(match, 5, match.captured(9));
            m_subnet.connect(from, to, infiniBandRateIn(match.captured(4)), m_place);
            m_subnet.node(from.node).isListed = true;
            return;
        }
        const QRegularExpressionMatch match = free.match(line);
        if (!match.hasMatch())
            throw m_place.expected(Text::tr("a port's type, LID, number, GUID, speed and peer"), line);
        // Each port of an adapter has a GUID of its own, and a free one would look like another adapter.
        if (typeOf(match.captured(1)) == NodeType::Switch)
            m_subnet.node(listedPort(match, 1, match.captured(4)).node).isListed = true;
    }

    /// From three groups in a row: type, port number and GUID.
    IbSubnet::Port listedPort(const QRegularExpressionMatch& match, int group, const QString& description)
    {
        const IbSubnet::Port port{m_subnet.indexOf(match.captured(group + 2).toLower(), m_place),
                                  match.capturedView(group + 1).toInt()};
        IbSubnet::Node& node = m_subnet.node(port.node);
        node.type = typeOf(match.captured(group));
        node.ports = std::max(node.ports, port.number);
        if (!description.isEmpty())
            node.description = description;
        return port;
    }

    FilePlace m_place;
    IbSubnet m_subnet;
    /// The node whose record is being read.
    int m_current = -1;
};

} // namespace

bool looksLikeIbnetdiscover(const QString& text)
{
    static const QRegularExpression start(R"(^\h*+((Switch|Ca|Hca|Rt)\h+\d+\h*"|(SW|CA|RT)\h+\d+\h+\d+\h+0x))",
                                          QRegularExpression::MultilineOption | kAnyCase);
    return start.match(text).hasMatch();
}

Survey readIbnetdiscover(const QString& text, const QString& path)
{
    return IbReader(path).read(text);
}

} // namespace planner
