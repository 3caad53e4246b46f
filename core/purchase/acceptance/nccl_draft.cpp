#include "purchase/acceptance/nccl_draft.h"

#include "base/arithmetic.h"
#include "base/table/table.h"

#include <QMap>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace planner {
namespace {

constexpr int kMostRanks = 1 << 20;

/// Bus bandwidth over algorithm bandwidth on n ranks: 2(n-1)/n, (n-1)/n, or 1.
enum class CollectiveFamily { TwoPasses, OnePass, Flat };

CollectiveFamily familyOf(Program program)
{
    if (program == Program::AllReduce)
        return CollectiveFamily::TwoPasses;
    const bool isFlat = program == Program::SendReceive || program == Program::Broadcast ||
                        program == Program::Reduce || program == Program::Hypercube;
    return isFlat ? CollectiveFamily::Flat : CollectiveFamily::OnePass;
}

struct Range {
    double least = 0;
    double most = 2;

    bool holds(double value) const { return least <= value && value <= most; }
    /// One row that disagrees with the better ones is passed over.
    void narrow(Range other)
    {
        if (other.least <= most && least <= other.most)
            *this = {std::max(least, other.least), std::min(most, other.most)};
    }
};

/// Every row bounds the ratio of the two bandwidths, and together they bound it far closer than two decimals.
Range ratioOf(const std::vector<NcclRow>& rows)
{
    std::vector<Range> bounds;
    for (const NcclRow& row : rows) {
        for (const auto& [time, printed, bus, check] : row.timings) {
            Range algorithm{printed.least(), printed.most()};
            algorithm.narrow({row.size / time.most() / 1000, row.size / time.least() / 1000});
            if (algorithm.least > 0)
                bounds.push_back({bus.least() / algorithm.most - 1e-9, bus.most() / algorithm.least + 1e-9});
        }
    }
    std::ranges::sort(bounds, {}, [](Range range) { return range.most - range.least; });
    Range ratio;
    for (const Range bound : bounds)
        ratio.narrow(bound);
    return ratio;
}

/// Where a buffer is divided among the ranks, the count is that of one part. Zero for an unknown type.
int partsOf(const std::vector<NcclRow>& rows)
{
    static const QRegularExpression bits(R"(^(?:u?int|b?float|bf|fp?)(\d+))");
    static const QMap<QString, int> named{{"double", 8}, {"float", 4}, {"int", 4}, {"half", 2}, {"char", 1}};
    for (auto row = rows.rbegin(); row != rows.rend(); ++row) {
        const int width = named.value(row->type, bits.match(row->type).captured(1).toInt() / 8);
        if (width > 0 && row->count > 0)
            return static_cast<int>(std::min<double>(std::round(row->size / row->count / width), kMostRanks));
    }
    return 0;
}

int listedCount(const NcclDraft& draft)
{
    return draft.listed.empty() ? 0 : draft.listed.rbegin()->first + 1;
}

/// From the table alone.
Program likeliestOf(const NcclDraft& draft, Range ratio, int parts, bool& mayBeAllToAll)
{
    if (draft.rows.empty())
        return Program::SomeCollective;
    const NcclRow& row = draft.rows.back();
    const bool reduces = !row.reduction.isEmpty() && row.reduction != "none";
    const bool hasRoot = row.root.value_or(-1) >= 0;
    // These two cannot run in place, and so check only their first half.
    const bool checksFirst = row.timings.front().check != "N/A";
    const bool checksOnlyFirst = checksFirst && row.timings.back().check == "N/A";
    if (ratio.least > 1)
        return Program::AllReduce;
    if (parts > 1 || (ratio.most < 1 && ratio.least > 0)) {
        if (hasRoot)
            return Program::Gather;
        mayBeAllToAll = !reduces && !checksFirst;
        return reduces ? Program::ReduceScatter : checksOnlyFirst ? Program::AllToAll : Program::AllGather;
    }
    if (hasRoot)
        return reduces ? Program::Reduce : Program::Broadcast;
    const bool isTooFlat = ratio.least > 0 && ratio.most < 4.0 / 3 && listedCount(draft) > 2;
    return reduces && !checksOnlyFirst && !isTooFlat ? Program::AllReduce : Program::SendReceive;
}

void nameProgram(LoggedRun& run, const NcclDraft& draft, Range ratio, int parts)
{
    bool mayBeAllToAll = false;
    const Program likeliest = likeliestOf(draft, ratio, parts, mayBeAllToAll);
    // A name from outside the run settles only what its rows leave open.
    const auto isOpen = [&](Program named) {
        return likeliest == Program::SomeCollective || named == likeliest ||
               (mayBeAllToAll && (named == Program::AllToAll || named == Program::Hypercube)) ||
               (named == Program::OtherCollective && likeliest != Program::AllReduce) ||
               (likeliest == Program::Gather && named == Program::Scatter) ||
               (likeliest == Program::AllReduce && ratio.holds(1) && familyOf(named) == CollectiveFamily::Flat);
    };
    const std::optional<Program> named =
        draft.stated || !draft.mentioned || !isOpen(*draft.mentioned) ? draft.stated : draft.mentioned;
    run.program = named.value_or(likeliest);
    run.mayBeAllToAll = mayBeAllToAll && !named;
}

std::pair<int, int> ranksAllowedBy(Range ratio, CollectiveFamily family, int parts)
{
    if (family == CollectiveFamily::Flat)
        return {1, kMostRanks};
    if (family == CollectiveFamily::OnePass && parts > 1)
        return {parts, parts};
    const double passes = family == CollectiveFamily::TwoPasses ? 2 : 1;
    const auto ranksAt = [&](double value) {
        return value >= passes ? kMostRanks : std::min<double>(passes / (passes - value), kMostRanks);
    };
    return {static_cast<int>(std::ceil(ranksAt(ratio.least))), static_cast<int>(std::floor(ranksAt(ratio.most)))};
}

/// Jobs come in powers of two, or at least in whole servers.
int roundestIn(int least, int most)
{
    int step = kMostRanks;
    while (step > 1 && ceilDiv(least, step) * step > most)
        step /= 2;
    return ceilDiv(least, step) * step;
}

void countRanks(LoggedRun& run, const NcclDraft& draft, std::pair<int, int> allowed)
{
    const auto [least, most] = allowed;
    QMap<int, int> groups;
    for (const auto& [number, rank] : draft.listed)
        ++groups[rank.group];
    run.groups = std::max(1, countOf(groups));
    // Lists are often shortened or pasted from another run, so the rows have the last word where they have one.
    for (const int stated : {listedCount(draft), draft.debuggedRanks}) {
        if (stated > 0 && run.ranks == 0 && (run.groups > 1 || least > most || (least <= stated && stated <= most)))
            run.ranks = stated;
    }
    run.possibleRanks = {run.ranks, run.ranks};
    if (run.ranks == 0 && least <= most && least > 1)
        run.possibleRanks = allowed;
    if (run.ranks == 0 && most < kMostRanks)
        run.ranks = roundestIn(least, std::max(least, most));
}

void countNodes(LoggedRun& run, const std::map<int, NcclDraft::Rank>& ranks)
{
    QMap<QString, int> onHost;
    int perNode = 0;
    for (const auto& [number, rank] : ranks)
        perNode = std::max({perNode, ++onHost[rank.host], rank.device + 1});
    if (run.nodes > 0 || ranks.empty() || run.ranks == 0)
        return;
    run.hosts = onHost.keys();
    run.hosts.removeAll({});
    // A shortened list that shows where one server ends shows how many GPUs each has.
    const bool showsEnd = onHost.size() > 1 || ranks.rbegin()->first == run.ranks - 1;
    if (countOf(ranks) == run.ranks)
        run.nodes = countOf(onHost);
    else if (showsEnd && run.ranks % perNode == 0 && run.ranks / perNode >= onHost.size())
        run.nodes = run.ranks / perNode;
}

bool showsWrongValues(const QString& check, NcclDraft::Check column)
{
    if (check.endsWith(u'*'))
        return true;
    // A count is whole, until it is so large that it gets an exponent. The largest error always has one.
    const bool isCount = check.contains(u'e') ? column == NcclDraft::Check::WrongCount
                                              : column != NcclDraft::Check::LargestError && !check.contains(u'.');
    return isCount && check.toDouble() >= 1;
}

} // namespace

LoggedRun runOf(const NcclDraft& draft)
{
    LoggedRun run = draft.run;
    for (const NcclRow& row : draft.rows) {
        const NcclRow::Timing& timing = row.timings.front();
        if (row.size > 0)
            run.samples.push_back({bytes(row.size), microseconds(timing.microseconds.value),
                                   gigabytesPerSecond(timing.busBandwidth.value)});
        for (const NcclRow::Timing& either : row.timings)
            run.hasWrongValues = run.hasWrongValues || showsWrongValues(either.check, draft.check);
    }
    run.checksValues = draft.rows.empty() || draft.rows.back().timings.front().check != "N/A";
    run.isComplete = run.isComplete && !run.samples.empty();
    const Range ratio = ratioOf(draft.rows);
    const int parts = partsOf(draft.rows);
    nameProgram(run, draft, ratio, parts);
    countRanks(run, draft, ranksAllowedBy(ratio, familyOf(run.program), parts));
    countNodes(run, draft.listed);
    countNodes(run, draft.debugged);
    return run;
}

std::optional<Program> collectiveNamedIn(const QString& text)
{
    // Names that hold others come first.
    constexpr std::array<std::pair<const char*, Program>, 10> names{{{"allreduce", Program::AllReduce},
                                                                     {"allgather", Program::AllGather},
                                                                     {"reducescatter", Program::ReduceScatter},
                                                                     {"alltoall", Program::AllToAll},
                                                                     {"sendrecv", Program::SendReceive},
                                                                     {"broadcast", Program::Broadcast},
                                                                     {"hypercube", Program::Hypercube},
                                                                     {"reduce", Program::Reduce},
                                                                     {"gather", Program::Gather},
                                                                     {"scatter", Program::Scatter}}};
    // Variants such as alltoallv and all_reduce_bias send other traffic than their namesakes.
    static const QRegularExpression variant("(?:all.?to.?all|gather|scatter|reduce)(?:v(?![a-z0-9])|_bias|_pivot)",
                                            QRegularExpression::CaseInsensitiveOption);
    if (text.contains(variant))
        return Program::OtherCollective;
    const QString key = nameKey(text);
    for (const auto& [name, program] : names) {
        if (key.contains(QLatin1String(name)))
            return program;
    }
    return std::nullopt;
}

std::optional<Program> programStatedIn(const QString& text)
{
    const std::optional<Program> named = collectiveNamedIn(text);
    return !named && text.contains(u"_perf") ? Program::OtherCollective : named;
}

} // namespace planner
