#include "purchase/acceptance/log_readers.h"

#include "base/arithmetic.h"
#include "purchase/acceptance/nccl_hints.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace planner {
namespace {

class PerftestReader {
public:
    std::vector<LoggedRun> read(const LogStream& stream)
    {
        m_streamLabel = stream.label;
        for (const LogLine& line : stream.lines) {
            if (m_stage != Stage::Between)
                noteError(m_runs.back().hints, line.text);
            if (!readBanner(line) && !readHeading(line) && !readResult(line.text) && !readSetting(line.text))
                readLabel(line.text);
        }
        return m_runs;
    }

private:
    enum class Stage { Between, Settings, Results };

    /// Where both ends print to one terminal, every part of a run comes twice.
    bool awaitsResults() const
    {
        return m_stage != Stage::Between && m_runs.back().samples.empty() && !m_runs.back().hints.stop;
    }

    void start(const LogLine& line)
    {
        LoggedRun& run = m_runs.emplace_back();
        run.program = Program::RdmaBandwidth;
        run.line = line.number;
        run.label = m_streamLabel.isEmpty() ? std::exchange(m_label, {}) : m_streamLabel;
        run.isLoopback = std::exchange(m_callsOwnHost, false);
        m_stage = Stage::Settings;
    }

    bool readBanner(const LogLine& line)
    {
        static const QRegularExpression banner(
            R"((?:RDMA_(Write|Read)\w*|Send)\s+(Bidirectional\s+)?(?:Post List\s+)?(BW|Latency)\s+Test\s*$)");
        const auto match = line.text.contains(u"Test") ? banner.match(line.text) : QRegularExpressionMatch();
        if (!match.hasMatch())
            return false;
        if (!awaitsResults() || m_stage == Stage::Results || !m_runs.back().peer.isEmpty())
            start(line);
        m_runs.back().isTwoWay = match.hasCaptured(2);
        if (match.captured(3) == "Latency")
            m_runs.back().program = match.captured(1) == "Read" ? Program::RdmaRoundTrip : Program::RdmaLatency;
        return true;
    }

    bool readHeading(const LogLine& line)
    {
        static const QRegularExpression column(
            R"(#\w+|(?:[\d.]+% percentile|BW \w+|\w+(?: Port\d)?) ?\[[^\]]*\]|tps average)");
        const qsizetype first = line.text.indexOf(u"#bytes");
        if (first < 0 || !(line.text.contains(u"BW average") || line.text.contains(u"[usec]")))
            return false;
        if (m_stage != Stage::Settings && !awaitsResults())
            start(line);
        m_columns.clear();
        for (const QRegularExpressionMatch& match : column.globalMatch(line.text, first))
            m_columns += match.captured();
        if (LoggedRun& run = m_runs.back(); line.text.contains(u"[usec]") && !isLatency(run.program))
            run.program = Program::RdmaLatency;
        m_stage = Stage::Results;
        return true;
    }

    int columnOf(const char* name) const
    {
        const auto found =
            std::ranges::find_if(m_columns, [&](const QString& column) { return column.startsWith(name); });
        return found == m_columns.end() ? -1 : static_cast<int>(found - m_columns.begin());
    }

    std::optional<Sample> sampleOf(const std::vector<double>& cells, const LoggedRun& run) const
    {
        const Bytes size = bytes(cells.front());
        if (isLatency(run.program)) {
            const int typical = columnOf("t_typical") >= 0 ? columnOf("t_typical") : columnOf("t_avg");
            const int tail = columnOf("99%");
            if (typical < 0 || cells[typical] <= 0)
                return std::nullopt;
            return Sample{size, microseconds(cells[typical]), {}, microseconds(tail < 0 ? 0 : cells[tail])};
        }
        const int average = columnOf("BW average");
        if (average < 0 || cells[average] < 0)
            return std::nullopt;
        // Its "MB/sec" has always been in powers of two, as newer versions say.
        const Rate rate = m_columns[average].contains(u"[Gb") ? gbps(cells[average])
                                                              : bytes(cells[average] * (1 << 20)) / seconds(1);
        const Rate oneWay = rate / (run.isTwoWay ? 2 : 1);
        return Sample{size, size / std::max(oneWay, gbps(1e-9)), oneWay};
    }

    bool readResult(const QString& text)
    {
        if (m_stage != Stage::Results)
            return false;
        LoggedRun& run = m_runs.back();
        if (text.contains(u"-----") && !run.samples.empty()) {
            run.isComplete = true;
            m_stage = Stage::Between;
            return true;
        }
        std::vector<double> cells;
        for (const QStringView word : wordsOf(text)) {
            if (const std::optional<Printed> number = printedOf(word))
                cells.push_back(number->value);
            else if (countOf(cells) < m_columns.size())
                cells.clear();
        }
        if (countOf(cells) < m_columns.size() || cells.front() < 1)
            return false;
        if (const std::optional<Sample> sample = sampleOf(cells, run);
            sample && (run.samples.empty() || run.samples.back().size != sample->size ||
                       run.samples.back().time != sample->time)) {
            run.samples.push_back(*sample);
            // A run of one size has no more to say, and its closing rule is often not copied. A sweep starts at 2.
            run.isComplete = run.samples.size() == 1 && (isLatency(run.program) || sample->size > bytes(2));
        }
        return true;
    }

    bool readSetting(const QString& text)
    {
        static const QRegularExpression device(R"(Device\s*:\s*(\S+))");
        static const QRegularExpression queuePairs(R"(Number of qps\s*:\s*(\d{1,5}))");
        static const QRegularExpression link(R"(Link type\s*:\s*(\w+))");
        static const QRegularExpression dualPort(R"(Dual-port\s*:\s*ON)");
        if (m_stage != Stage::Settings)
            return false;
        LoggedRun& run = m_runs.back();
        if (const QRegularExpressionMatch match = device.match(text); match.hasMatch()) {
            run.device = match.captured(1);
            run.hints.namesBond = run.device.contains(u"bond");
        }
        if (const QRegularExpressionMatch match = queuePairs.match(text); match.hasMatch())
            run.streams = std::max(1, match.captured(1).toInt());
        if (text.contains(u"GPU buffer") || text.contains(u"CUDA device") || text.contains(u"ROCm memory : ON"))
            run.hints.usesGpuDirect = true;
        if (const QRegularExpressionMatch match = link.match(text); match.hasMatch())
            run.isEthernet = match.captured(1) == "Ethernet";
        run.isDualPort = run.isDualPort || text.contains(dualPort);
        readAddress(text, run);
        return true;
    }

    /// On Ethernet every LID is zero, and the next line has the address.
    void readAddress(const QString& text, LoggedRun& run)
    {
        static const QRegularExpression end(R"((local|remote) address: LID (\w+))");
        static const QRegularExpression gid(R"(GID: ([\w:]+))");
        const QRegularExpressionMatch match = end.match(text);
        const int lid = match.captured(2).toInt(nullptr, 16);
        if (match.hasMatch())
            m_isRemote = match.captured(1) == "remote";
        const QString address = lid != 0      ? "0x" + QString::number(lid, 16)
                                : m_awaitsGid ? gid.match(text).captured(1)
                                              : QString();
        m_awaitsGid = match.hasMatch() && lid == 0;
        if (address.isEmpty())
            return;
        // Where both ends print to one terminal, each address appears as local and as remote.
        if (!m_isRemote && run.address.isEmpty())
            run.address = address;
        else if (m_isRemote && (run.peer.isEmpty() || run.peer == run.address))
            run.peer = address;
    }

    /// Scripts name the hosts on a line of their own, and a shell's prompt does too.
    void readLabel(const QString& text)
    {
        static const QRegularExpression decoration(R"(^[\s#=*>-]+|[\s#=*:-]+$)");
        static const QRegularExpression chatter(
            "Waiting for client|WARNING|CUDA|GPU|PCIe|Conflicting CPU|^`+\\w*$");
        constexpr qsizetype kLongest = 80;
        // A command whose partner is the host in its prompt, or a name that every host has for itself.
        static const QRegularExpression ownHost(
            R"(\bib_\w+ (?:.* )?(?:localhost|127\.[\d.]+|::1|\$\(hostname\))(?:\s|$)|@([\w.-]+)[: \]].*\bib_\w+ (?:.* )?\1(?:\s|$))");
        if (text.size() > 4 * kLongest || text.contains(u"NCCL"))
            return;
        m_callsOwnHost = m_callsOwnHost || text.contains(ownHost);
        if (const QString label = text.simplified().remove(decoration);
            !label.isEmpty() && !label.contains(chatter))
            m_label = label.left(kLongest);
    }

    std::vector<LoggedRun> m_runs;
    Stage m_stage = Stage::Between;
    QStringList m_columns;
    QString m_streamLabel;
    QString m_label;
    bool m_callsOwnHost = false;
    bool m_isRemote = false;
    bool m_awaitsGid = false;
};

} // namespace

std::vector<LoggedRun> readPerftestRuns(const LogStream& stream)
{
    return PerftestReader().read(stream);
}

std::vector<LoggedRun> readIperfRuns(const LogStream& stream)
{
    static const QRegularExpression local(R"(\[ *\d+\] local (\S+) port \d+ connected(?: to (\S+))?)");
    static const QRegularExpression total(R"(([\d.]+) ([KMG]?)(bits|Bytes)/sec.*receiver)");
    std::vector<LoggedRun> runs;
    bool isConnecting = false;
    for (const LogLine& line : stream.lines) {
        if (const auto match =
                line.text.contains(u"connected") ? local.match(line.text) : QRegularExpressionMatch();
            match.hasMatch()) {
            if (std::exchange(isConnecting, true)) {
                ++runs.back().streams;
                continue;
            }
            LoggedRun& run = runs.emplace_back();
            run.program = Program::TcpBandwidth;
            run.line = line.number;
            run.label = stream.label;
            run.address = match.captured(1);
            run.peer = match.captured(2);
        } else if (line.text.contains(u"/sec") && !runs.empty()) {
            isConnecting = false;
            const QRegularExpressionMatch result = total.match(line.text);
            if (!result.hasMatch() || (runs.back().streams > 1) != line.text.contains(u"[SUM]"))
                continue;
            const bool isBits = result.captured(3) == "bits";
            const auto power =
                result.captured(2).isEmpty() ? 0 : QStringLiteral("KMG").indexOf(result.captured(2)) + 1;
            const Bytes perSecond =
                bytes(result.captured(1).toDouble() * std::pow(isBits ? 1000 : 1024, power) / (isBits ? 8 : 1));
            runs.back().samples = {{perSecond, seconds(1), perSecond / seconds(1)}};
            runs.back().isComplete = true;
        }
    }
    return runs;
}

} // namespace planner
