#include "purchase/acceptance/evidence.h"

#include "base/arithmetic.h"
#include "base/direction.h"
#include "base/format.h"
#include "base/refusal.h"
#include "base/table/text_file.h"
#include "base/text.h"
#include "purchase/acceptance/log_readers.h"
#include "purchase/topology/import.h"

#include <QCryptographicHash>
#include <QDir>
#include <QHash>

#include <algorithm>

namespace planner {
namespace {

void checkLimits(qint64 logs, qint64 size)
{
    if (logs > kMostLogs || size > kMostLogBytes)
        throw Refusal(Text::tr("The limit is %1 logs, of %2 together. Join small logs into one file, or run with "
                               "fewer debug lines.")
                          .arg(formatCount(kMostLogs), formatBytes(bytes(kMostLogBytes))));
}

QFileInfoList filesAt(const QStringList& paths)
{
    QFileInfoList files;
    for (const QString& path : paths) {
        const QFileInfoList some = QFileInfo(path).isDir() ? QDir(path).entryInfoList(QDir::Files, QDir::Name)
                                                           : QFileInfoList{QFileInfo(path)};
        if (some.isEmpty())
            throw Refusal(Text::tr("The folder %1 holds no files.").arg(path));
        files += some;
    }
    return files;
}

QString textIn(const TestLog& log)
{
    if (log.content.startsWith("\x1f\x8b") || log.content.startsWith("PK\x03\x04"))
        throw Refusal(Text::tr("%1 is an archive. Unpack it, and add the logs in it.").arg(log.name));
    // A file system that lost a server pads the file with zeros. UTF-16 has no run of them that long.
    constexpr int kRun = 8;
    QByteArray content = log.content;
    if (content.contains(QByteArray(kRun, '\0')))
        content.removeIf([](char byte) { return byte == '\0'; });
    try {
        return textOf(content, log.name);
    } catch (const Refusal&) {
        throw Refusal(Text::tr("%1 is not a text file. Add the output as the test printed it.").arg(log.name));
    }
}

} // namespace

std::optional<Survey> cablesIn(const TestLog& log)
{
    // An archive of logs starts as a workbook does.
    if (log.content.startsWith("PK\x03\x04") && !log.content.contains("xl/") &&
        !log.content.contains("content.xml"))
        return std::nullopt;
    std::optional<Survey> survey = surveyOf(log.content, log.name);
    return survey && survey->meaning == LinkMeaning::Cable && survey->switchCount() > 0 ? survey : std::nullopt;
}

std::vector<LoggedRun> runsIn(const TestLog& log)
{
    if (log.content.startsWith("PK\x03\x04") && cablesIn(log))
        return {};
    const QString text = textIn(log);
    if (const std::optional<LoggedRun> run = readJsonRun(text))
        return {*run};
    std::vector<LoggedRun> runs;
    const auto add = [&](const std::vector<LoggedRun>& some) { runs.insert(runs.end(), some.begin(), some.end()); };
    const bool hasPerftest =
        text.contains(u"#bytes") || text.contains(u"BW Test") || text.contains(u"Latency Test");
    for (const LogStream& stream : streamsOf(text)) {
        add(readNcclRuns(stream, log.name));
        add(readIperfRuns(stream));
        if (hasPerftest)
            add(readPerftestRuns(stream));
    }
    if (runs.empty() && !cablesIn(log))
        throw Refusal(Text::tr("%1 holds no output of nccl-tests, rccl-tests, ib_write_bw, ib_write_lat or iperf3, "
                               "and no list of cables.")
                          .arg(log.name));
    std::ranges::stable_sort(runs, {}, &LoggedRun::line);
    return runs;
}

LogFiles readLogFiles(const QStringList& paths, DesignId design, std::optional<TestId> test,
                      const CancelToken& cancel)
{
    const QFileInfoList files = filesAt(paths);
    qint64 size = 0;
    for (const QFileInfo& file : files)
        size += file.size();
    // A lone file gets the message that names it.
    checkLimits(files.size(), files.size() > 1 ? size : 0);
    LogFiles read;
    for (const QFileInfo& file : files) {
        cancel.throwIfCancelled();
        try {
            const TestLog log{design, withoutDirectionMarks(file.fileName()), readWholeFile(file.filePath()), test};
            runsIn(log);
            read.logs.push_back(log);
        } catch (const Refusal& refusal) {
            read.problems += refusal.message();
        }
    }
    return read;
}

QString fingerprintOf(const TestLog& log)
{
    return QString::fromLatin1(QCryptographicHash::hash(log.content, QCryptographicHash::Sha256).toHex());
}

int addLogs(AcceptanceLogs& acceptanceLogs, const std::vector<TestLog>& logs)
{
    std::vector<TestLog> all = acceptanceLogs.logs;
    QHash<std::pair<int, QByteArray>, size_t> places;
    qint64 size = 0;
    for (size_t place = 0; place < all.size(); ++place) {
        places[{all[place].design.index, all[place].content}] = place;
        size += all[place].content.size();
    }
    for (const TestLog& log : logs) {
        if (const auto known = places.constFind({log.design.index, log.content}); known != places.cend()) {
            all[*known].test = log.test ? log.test : all[*known].test;
            continue;
        }
        places[{log.design.index, log.content}] = all.size();
        all.push_back(log);
        size += log.content.size();
    }
    checkLimits(countOf(all), size);
    const int added = countOf(all) - countOf(acceptanceLogs.logs);
    acceptanceLogs.logs = std::move(all);
    return added;
}

void setEntry(AcceptanceLogs& acceptanceLogs, const WitnessEntry& entry)
{
    if (entry.remark.size() > kLongestRemark)
        throw Refusal(Text::tr("A remark has at most %1 characters.").arg(formatCount(kLongestRemark)));
    const auto earlier = std::ranges::find_if(acceptanceLogs.entries, [&](const WitnessEntry& other) {
        return other.design == entry.design && other.test == entry.test;
    });
    if (earlier == acceptanceLogs.entries.end())
        acceptanceLogs.entries.push_back(entry);
    else
        *earlier = entry;
}

void removeEntry(AcceptanceLogs& acceptanceLogs, DesignId design, TestId test)
{
    std::erase_if(acceptanceLogs.entries,
                  [&](const WitnessEntry& entry) { return entry.design == design && entry.test == test; });
}

AcceptanceLogs evidenceFor(const AcceptanceLogs& acceptanceLogs, DesignId design)
{
    AcceptanceLogs own = acceptanceLogs;
    std::erase_if(own.logs, [&](const TestLog& log) { return log.design != design; });
    std::erase_if(own.entries, [&](const WitnessEntry& entry) { return entry.design != design; });
    return own;
}

std::set<DesignId> designsIn(const AcceptanceLogs& acceptanceLogs)
{
    std::set<DesignId> designs;
    for (const TestLog& log : acceptanceLogs.logs)
        designs.insert(log.design);
    for (const WitnessEntry& entry : acceptanceLogs.entries)
        designs.insert(entry.design);
    return designs;
}

void moveEvidence(AcceptanceLogs& acceptanceLogs, DesignId from, DesignId to)
{
    if (from == to)
        return;
    AcceptanceLogs moved = evidenceFor(acceptanceLogs, from);
    std::erase_if(acceptanceLogs.logs, [&](const TestLog& log) { return log.design == from; });
    std::erase_if(acceptanceLogs.entries, [&](const WitnessEntry& entry) { return entry.design == from; });
    for (TestLog& log : moved.logs)
        log.design = to;
    addLogs(acceptanceLogs, moved.logs);
    for (WitnessEntry& entry : moved.entries) {
        entry.design = to;
        setEntry(acceptanceLogs, entry);
    }
}

} // namespace planner
