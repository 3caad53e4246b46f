#include "purchase/acceptance/log_lines.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringTokenizer>

#include <cmath>

namespace planner {
namespace {

// No test program prints more, so the rest of a longer line is somebody else's.
constexpr qsizetype kLongestLogLine = 2000;

QString cleaned(QStringView raw)
{
    static const QRegularExpression colour(R"((?:\x1b|\^\[|\\033|#033)\[[0-9;?]*[A-Za-z])");
    static const QRegularExpression stamp(
        R"(\[\d{4}[-/]\d\d[-/]\d\d[ T][\d:.,+Z-]+\]|^\s*\d{4}[-/]\d\d[-/]\d\d[ T]\d\d:\d\d:\d\d[\d.,]*(?:Z|[+-]\d\d:?\d\d)?:?)"
        R"(|^\s*\[?\d\d:\d\d:\d\d(?:[.,]\d+)?(?:\]|\s))");
    QString line = raw.left(kLongestLogLine).toString();
    if (line.contains(u'['))
        line.remove(colour);
    return line.contains(u':') ? line.replace(stamp, " ") : line;
}

/// As mpirun, srun, pdsh, kubectl and docker write it.
QRegularExpressionMatch prefixOf(const QString& line)
{
    static const QRegularExpression prefix(
        R"(^\s*(?:\[([^\]]{1,120})\](?:<std\w+>)?:?|([\w.@/-]{1,120}(?: mlx\w+)?)(?::(?=\s|#|$)|\s+\|(?=\s))))");
    return prefix.match(line);
}

QString labelIn(const QRegularExpressionMatch& prefix)
{
    return prefix.captured(1) + prefix.captured(2);
}

bool headsResults(const QString& line)
{
    return line.contains(u"busbw") || line.contains(u"#bytes") || line.contains(u"Interval") ||
           line.contains(u"nThread") || line.contains(u"BW Test");
}

} // namespace

std::vector<LogStream> streamsOf(const QString& text)
{
    std::vector<LogLine> lines;
    std::vector<LogStream> streams(1);
    QHash<QString, size_t> places;
    for (const QStringView raw : qTokenize(text, u'\n')) {
        lines.push_back({static_cast<int>(lines.size()) + 1, cleaned(raw)});
        if (!headsResults(lines.back().text))
            continue;
        if (const QString label = labelIn(prefixOf(lines.back().text));
            !label.isEmpty() && !places.contains(label)) {
            places[label] = streams.size();
            streams.push_back({label, {}});
        }
    }
    for (LogLine& line : lines) {
        size_t place = 0;
        if (!places.isEmpty()) {
            const QRegularExpressionMatch prefix = prefixOf(line.text);
            place = places.value(labelIn(prefix));
            if (place > 0)
                line.text.remove(0, prefix.capturedLength());
        }
        // With one source of results, the debug lines of all other ranks belong to its runs.
        streams[places.size() == 1 ? 1 : place].lines.push_back(std::move(line));
    }
    return streams;
}

std::optional<Printed> printedOf(QStringView word)
{
    if (word.isEmpty() || !word.back().isDigit())
        return std::nullopt;
    bool isNumber = false;
    const double value = word.toDouble(&isNumber);
    constexpr double kLargest = 1e15;
    if (!isNumber || std::abs(value) > kLargest)
        return std::nullopt;
    const qsizetype exponent = word.indexOf(u'e', 0, Qt::CaseInsensitive);
    const qsizetype point = word.indexOf(u'.');
    const qsizetype decimals = point < 0 ? 0 : (exponent < 0 ? word.size() : exponent) - point - 1;
    const int power = exponent < 0 ? 0 : word.mid(exponent + 1).toInt();
    return Printed{value, 0.5 * std::pow(10, std::min(power, 15) - decimals)};
}

std::vector<QStringView> wordsOf(QStringView line)
{
    std::vector<QStringView> words;
    qsizetype start = 0;
    for (qsizetype at = 0; at <= line.size(); ++at) {
        const bool isGap = at == line.size() || line[at].isSpace() || line[at] == u'|';
        const bool endsPrefix = !isGap && at > start && line[at].isDigit() &&
                                (line[at - 1] == u':' || line[at - 1] == u']' || line[at - 1] == u'>');
        if ((isGap || endsPrefix) && at > start)
            words.push_back(line.mid(start, at - start));
        if (isGap || endsPrefix)
            start = isGap ? at + 1 : at;
    }
    return words;
}

} // namespace planner
