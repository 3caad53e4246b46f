#include "purchase/acceptance/log_readers.h"

#include "purchase/acceptance/nccl_draft.h"
#include "purchase/acceptance/nccl_hints.h"

#include <QRegularExpression>

#include <algorithm>

namespace planner {
namespace {

/// The parts of a run's output, in their order. Any of them can be missing.
enum class Stage { Before, Name, Settings, Ranks, Heading, Rows, End };

class NcclReader {
public:
    explicit NcclReader(const QString& fileName) : m_namedByFile(collectiveNamedIn(fileName)) {}

    std::vector<LoggedRun> read(const LogStream& stream)
    {
        for (const LogLine& line : stream.lines) {
            m_line = line.number;
            const QString text = withoutDebugMessage(line.text);
            if (!readRow(text) && !readFrame(text) && !readEnd(text))
                readOther(text);
        }
        if (m_drafts.empty() && m_stage == Stage::Before && m_hasFailed)
            reach(Stage::Name);
        close();
        std::vector<LoggedRun> runs;
        for (const NcclDraft& draft : m_drafts) {
            runs.push_back(runOf(draft));
            runs.back().label = stream.label;
        }
        return runs;
    }

private:
    /// A part that has already been, or lies behind, starts the next run.
    void reach(Stage stage)
    {
        const bool repeats = stage == Stage::Ranks || stage == Stage::Rows || stage == Stage::End;
        if (stage < m_stage || (stage == m_stage && !repeats))
            close();
        if (m_stage == Stage::Before) {
            m_draft.run.line = m_line;
            m_draft.mentioned = m_mentioned ? std::exchange(m_mentioned, {}) : m_namedByFile;
        }
        m_stage = stage;
    }

    void close()
    {
        if (m_stage == Stage::Before)
            return;
        m_drafts.push_back(std::exchange(m_draft, {}));
        m_draft.run.hints.algorithms = m_exported.algorithms;
        m_draft.run.hints.disablesNvls = m_exported.disablesNvls;
        m_draft.run.hints.allowedAdapters = m_exported.allowedAdapters;
        m_stage = Stage::Before;
        m_broken.clear();
    }

    /// Other ranks' debug lines land anywhere, even within a row, where the host's name touches the last word.
    QString withoutDebugMessage(const QString& line)
    {
        static const QRegularExpression source(R"(:\d+:\d+ \[\d+\] )");
        static const QRegularExpression member(R"(\brank (\d{1,6}) nranks (\d{1,6}) cudaDev (\d{1,3}))");
        qsizetype mark = line.indexOf(u"NCCL INFO");
        if (mark < 0)
            mark = line.indexOf(u"NCCL WARN");
        if (mark < 0)
            return line;
        const QString message = line.mid(mark);
        const qsizetype hostEnd = std::min<size_t>(line.indexOf(source), mark);
        qsizetype hostStart = hostEnd;
        while (hostStart > 0 && !line[hostStart - 1].isSpace() && line[hostStart - 1] != u':')
            --hostStart;
        const QString host = line.mid(hostStart, hostEnd - hostStart);
        noteDebugMessage(m_draft.run.hints, message);
        if (message.startsWith(u"NCCL WARN"))
            noteError(m_draft.run.hints, message);
        m_hasFailed = m_hasFailed || message.startsWith(u"NCCL WARN");
        // A run's last lines may come after its end, and must not count for the next.
        const bool isLate = m_stage == Stage::Before && !message.contains(u"Init");
        if (const auto match = message.contains(u"nranks") ? member.match(message) : QRegularExpressionMatch();
            match.hasMatch() && !isLate) {
            m_draft.debuggedRanks = std::max(m_draft.debuggedRanks, match.captured(2).toInt());
            if (line.left(hostStart).simplified().count(u' ') < 2)
                m_draft.debugged[match.captured(1).toInt()] = {host, match.captured(3).toInt()};
        }
        return line.left(hostStart) + (host.startsWith(u"-1") ? "-1" : "lost");
    }

    bool readRow(const QString& text)
    {
        const std::vector<QStringView> words = wordsOf(text);
        std::optional<NcclRow> row = ncclRowOf(words);
        QString whole = text;
        if (!row && !m_broken.isEmpty()) {
            const auto isNumber = [](QStringView word) { return printedOf(word).has_value(); };
            const auto rest = std::ranges::search_n(words, 3, true, {}, isNumber);
            if (rest.empty())
                return false;
            whole = m_broken + u' ' + text.mid(rest.front().data() - text.constData());
            row = ncclRowOf(wordsOf(whole));
            if (!row || row->timings.size() <= m_brokenTimings)
                return false;
            if (m_brokenTimings > 0)
                m_draft.rows.pop_back();
        }
        if (!row)
            return false;
        const bool hasResult = !row->timings.empty();
        if (hasResult) {
            reach(Stage::Rows);
            m_draft.rows.push_back(*row);
        }
        m_brokenTimings = row->timings.size();
        m_broken = m_brokenTimings < 2 ? whole : QString();
        return hasResult;
    }

    bool readFrame(const QString& text)
    {
        static const QRegularExpression rank(
            R"(Rank\s+(\d{1,6})\s+(?:Group\s+(\d+)\s+)?(?:Pid\s+\d+\s+)?(?:on\s+(\S+)|uses)\s+device\s+(\d{1,3}))"
            R"(\s*(?:\[[^\]]*\])?\s*(.*))");
        if (text.contains(u"Collective test starting")) {
            reach(Stage::Name);
            m_draft.stated = programStatedIn(text.section("starting", 1));
        } else if (text.contains(u"nThread") && text.contains(u"minBytes")) {
            reach(Stage::Settings);
        } else if (text.contains(u"algbw") && text.contains(u"busbw") && text.contains(u"type")) {
            reach(Stage::Heading);
            m_draft.check = text.contains(u"wrong") ? NcclDraft::Check::WrongCount : NcclDraft::Check::LargestError;
        } else if (const auto match = text.contains(u"Rank") ? rank.match(text) : QRegularExpressionMatch();
                   match.hasMatch()) {
            const int number = match.captured(1).toInt();
            if (m_draft.listed.contains(number))
                close();
            // Through a launcher, the end of a long list can arrive after the table's heading.
            if (m_stage != Stage::Heading)
                reach(Stage::Ranks);
            m_draft.listed[number] = {match.captured(3), match.captured(4).toInt(), match.captured(2).toInt()};
            if (m_draft.run.gpu.isEmpty())
                m_draft.run.gpu = match.captured(5).trimmed();
        } else {
            return false;
        }
        return true;
    }

    bool readEnd(const QString& text)
    {
        static const QRegularExpression outOfBounds(R"(Out of bounds values\s*:\s*(\d+))");
        static const QRegularExpression average(R"(Avg bus bandwidth\s*:\s*\d)");
        if (text.contains(u"Collective test concluded")) {
            close();
            if (!m_drafts.empty() && !m_drafts.back().stated)
                m_drafts.back().stated = programStatedIn(text.section("concluded", 1));
            return true;
        }
        if (m_stage == Stage::Before || !(text.contains(u"Out of bounds") || text.contains(u"Avg bus")))
            return false;
        const QRegularExpressionMatch wrong = outOfBounds.match(text);
        const bool isLast = text.contains(average);
        if (!wrong.hasMatch() && !isLast)
            return false;
        reach(Stage::End);
        m_draft.run.isComplete = true;
        m_draft.run.hasWrongValues = m_draft.run.hasWrongValues || wrong.captured(1).toDouble() > 0;
        if (isLast)
            close();
        return true;
    }

    void readOther(const QString& text)
    {
        static const QRegularExpression program(R"(\w+_perf)");
        noteSettings(m_draft.run.hints, text);
        noteError(m_draft.run.hints, text);
        if (text.contains(u"export ") || text.contains(u"unset NCCL_"))
            noteSettings(m_exported, text);
        m_hasFailed = m_hasFailed || text.contains(u"Test NCCL failure") || text.contains(u"Test CUDA failure") ||
                      text.contains(u"nccl-tests version");
        if (const auto named =
                text.contains(u"_perf") ? collectiveNamedIn(program.match(text).captured()) : std::nullopt)
            m_mentioned = named;
    }

    std::optional<Program> m_namedByFile;
    std::optional<Program> m_mentioned;
    std::vector<NcclDraft> m_drafts;
    NcclDraft m_draft;
    /// A shell's choice of algorithms and adapters holds for all later runs.
    LogHints m_exported;
    Stage m_stage = Stage::Before;
    int m_line = 0;
    /// It shows that a run was tried, even if nothing else of it is there.
    bool m_hasFailed = false;
    /// The start of a row whose rest may follow on another line.
    QString m_broken;
    size_t m_brokenTimings = 0;
};

} // namespace

std::vector<LoggedRun> readNcclRuns(const LogStream& stream, const QString& fileName)
{
    return NcclReader(fileName).read(stream);
}

} // namespace planner
