#include "purchase/quotes/sum_tree.h"

#include "base/arithmetic.h"
#include "base/table/folding.h"
#include "base/text.h"
#include "purchase/quotes/figures.h"
#include "purchase/quotes/goods_words.h"
#include "purchase/quotes/words.h"

#include <map>
#include <set>
#include <span>

namespace planner {
namespace {

constexpr int kMostTimes = 10'000;

bool isSameAmount(double a, double b)
{
    return a != 0 && std::abs(a - b) < 0.015;
}

/// A line that may be a sum whose label the reader does not know.
bool isBareAmount(const QuoteRow& row)
{
    return row.kind == RowKind::Item && row.isInTable && row.quantity == 1 && row.amount > 0 && !row.isCorrected &&
           row.partNumber.isEmpty() && row.position.isEmpty();
}

void makeSum(QuoteRow& row, RowKind kind)
{
    row.takeAs(kind);
    row.printed = row.printed.value_or(row.amount);
    row.doubt = Doubt::None;
}

/// The whole numbers in a text that could count racks.
std::vector<int> countsIn(const QuoteRow& row)
{
    static const QRegularExpression count(R"((?<![\d.,a-wyz])(\d{1,4})(?![.,]?\d|[a-wyz]))");
    std::vector<int> counts;
    for (const QRegularExpressionMatch& match : count.globalMatch(folded(row.cells.join(u' ')))) {
        if (const int number = match.captured(1).toInt(); number > 1 && std::ranges::count(counts, number) == 0)
            counts.push_back(number);
    }
    return counts;
}

class SumTree {
public:
    explicit SumTree(QuoteRows& rows) : m_rows(rows) {}

    /// In the order of reading, so that each sum sees the lines above it multiplied out.
    void readUpwards()
    {
        for (int at = 0; at < countOf(m_rows); ++at) {
            QuoteRow& row = m_rows[at];
            const bool isBare = isBareAmount(row);
            if (!isBare && (row.kind != RowKind::Total || !row.isInTable))
                continue;
            const double value = row.printed.value_or(row.amount);
            const std::vector<RowRun> runs = runsFrom(at, -1);
            const auto above = [&](int back, RowKind kind) {
                return at >= back && m_rows[at - back].kind == kind ? m_rows[at - back].printed.value_or(0) : 0;
            };
            const auto isSum = [&](const RowRun& run) {
                return isSameAmount(run.sum, value) && (run.lines > 1 || !isBare);
            };
            const bool isGross = above(1, RowKind::Tax) > 0 &&
                                 isSameAmount(above(1, RowKind::Tax) + above(2, RowKind::Total), value);
            if (std::ranges::any_of(runs, isSum) || multiplyUpTo(at, runs) || isGross)
                makeSum(row, RowKind::Total);
            else if (isBare && row.item.goods == Goods::Other &&
                     isSameAmount(above(1, RowKind::Total) * percentIn(row.description).value_or(0), value))
                makeSum(row, RowKind::Tax);
        }
    }

    /// A line whose amount, or whose price for one, is the sum of the lines beside it or of a section elsewhere.
    void findParents()
    {
        const std::vector<RowRun> sections = sectionsAndSheets();
        for (int at = 0; at < countOf(m_rows); ++at) {
            QuoteRow& row = m_rows[at];
            if (row.kind != RowKind::Item || row.isCorrected || row.amount <= 0 || row.quantity < 1 ||
                row.quantity != std::floor(row.quantity))
                continue;
            std::vector<RowRun> runs;
            // A switch's price can be that of the cables after it by chance.
            if (row.isInTable && !isLonePart(at))
                runs = runsFrom(at, 1);
            std::erase_if(runs, [](const RowRun& run) { return run.lines < 2; });
            for (const RowRun& run : sections) {
                const bool isElsewhere = m_rows[run.begin].place.sheet != row.place.sheet;
                if ((at < run.begin || at >= run.end) && (run.lines > 1 || isElsewhere) &&
                    row.partNumber.isEmpty() && (isElsewhere || !isFabric(row.item.goods) || !isLonePart(at)))
                    runs.push_back(run);
            }
            const auto whole =
                std::ranges::find_if(runs, [&](const RowRun& run) { return isSameAmount(run.sum, row.amount); });
            // A heading with the sum for all racks has their number in its words.
            const std::vector<int> counts = isBareAmount(row) ? countsIn(row) : std::vector{qRound(row.quantity)};
            const auto each = std::ranges::find_if(runs, [&](const RowRun& run) {
                const auto fits = [&](int count) { return isSameAmount(run.sum * count, row.amount); };
                return run.lines > 1 && std::ranges::any_of(counts, fits) && isSameAmount(sumOf(run), run.sum);
            });
            if (whole == runs.end() && each == runs.end())
                continue;
            if (whole == runs.end())
                multiply(*each, std::round(row.amount / each->sum));
            // A collapsed group shows only its sum, and its lines count in place of that.
            const bool headsGroup = whole != runs.end() && whole->begin == at + 1 && row.doubt == Doubt::None;
            for (QuoteRow& member : std::span(m_rows).subspan(at + 1, headsGroup ? whole->end - whole->begin : 0))
                member.doubt = member.doubt == Doubt::Hidden ? Doubt::None : member.doubt;
            makeSum(row, RowKind::Recap);
        }
    }

    bool multiplyByHeadings()
    {
        constexpr double kMostReadings = 20'000;
        std::vector<std::pair<RowRun, std::vector<int>>> sections;
        double readings = 1;
        const double all = sumOver(m_rows, shown);
        // By how much each printed sum exceeds the lines above it, and all lines.
        std::set<double> gaps;
        RowRun above;
        double charges = 0;
        for (int at = 0; at < countOf(m_rows); above.add(m_rows[at++])) {
            const QuoteRow& row = m_rows[at];
            const double value = row.printed.value_or(0);
            if (row.kind == RowKind::Total || isBareAmount(row))
                gaps.insert({value - above.sum, value - above.sum - charges, value - all});
            charges += row.doubt == Doubt::ChargeAmongOptions ? row.value() : 0;
            RowRun run{at + 1, at + 1};
            for (; isHeading(at) && run.end < countOf(m_rows) && !isHeading(run.end) &&
                   m_rows[run.end].kind != RowKind::Total;
                 ++run.end)
                run.add(m_rows[run.end]);
            std::vector<int> counts = run.lines > 0 ? countsIn(row) : std::vector<int>();
            counts.insert(counts.begin(), 1);
            if (counts.size() > 1 && m_rows[at + 1].times == 1 && readings * countOf(counts) <= kMostReadings) {
                readings *= countOf(counts);
                sections.emplace_back(run, counts);
            }
        }
        // The last readings multiply the most, so a subtotal does not stop the search short of the total.
        for (int reading = static_cast<int>(readings) - 1; reading > 0; --reading) {
            std::vector<int> chosen;
            double added = 0;
            for (int rest = reading; const auto& [run, counts] : sections) {
                added += run.sum * (chosen.emplace_back(counts[rest % countOf(counts)]) - 1);
                rest /= countOf(counts);
            }
            if (const auto gap = gaps.lower_bound(added - 0.015); gap == gaps.end() || !isSameAmount(added, *gap))
                continue;
            for (size_t index = 0; index < sections.size(); ++index) {
                multiply(sections[index].first, chosen[index]);
                if (chosen[index] > 1)
                    m_rows[sections[index].first.begin - 1].takeAs(RowKind::Section);
            }
            return true;
        }
        return false;
    }

private:
    /// It may have a quantity or the sum of its section, but no price.
    bool isHeading(int at) const
    {
        const QuoteRow& row = m_rows[at];
        return row.kind == RowKind::Section || row.kind == RowKind::Recap ||
               (row.kind == RowKind::Item && row.pricing == Pricing::Unpriced && row.partNumber.isEmpty());
    }

    /// Unless it is a bundle or a system that its first member repeats.
    bool isLonePart(int at) const
    {
        const QuoteRow& row = m_rows[at];
        const auto next = std::find_if(m_rows.begin() + at + 1, m_rows.end(), std::mem_fn(&QuoteRow::isLine));
        const Goods goods = goodsNamedBy(folded(row.description));
        return (isFabric(goods) || !row.partNumber.isEmpty()) && !isBareAmount(row) &&
               !says(folded(row.description), "names-bundle") &&
               (next == m_rows.end() ||
                ((goodsNamedBy(folded(next->description)) != goods || isCabling(goods)) &&
                 !(next->position.startsWith(row.position + u'.') && !row.position.isEmpty())));
    }

    double sumOf(const RowRun& run) const
    {
        return sumOver(std::span(m_rows).subspan(run.begin, run.end - run.begin), shown);
    }

    /// Those of its sheet that start beside the row, the shortest first.
    std::vector<RowRun> runsFrom(int at, int step) const
    {
        const double most = 2 * m_rows[at].printed.value_or(m_rows[at].amount);
        std::vector<RowRun> runs;
        RowRun run;
        for (int other = at + step; other >= 0 && other < countOf(m_rows) &&
                                    m_rows[other].place.sheet == m_rows[at].place.sheet && run.sum <= most;
             other += step) {
            run.add(m_rows[other]);
            std::tie(run.begin, run.end) = step > 0 ? std::pair(at + 1, other + 1) : std::pair(other, at);
            if (shown(m_rows[other]) != 0)
                runs.push_back(run);
            else if (step > 0 && !runs.empty() && m_rows[other].isLine())
                runs.back().end = run.end;
        }
        return runs;
    }

    std::vector<RowRun> sectionsAndSheets() const
    {
        std::vector<RowRun> runs;
        for (const bool isBySection : {true, false}) {
            const QuoteRow* last = nullptr;
            for (int at = 0; at < countOf(m_rows); ++at) {
                const QuoteRow& row = m_rows[at];
                if (!row.isLine() || !row.isInTable)
                    continue;
                if (!last || last->place.sheet != row.place.sheet || (isBySection && last->section != row.section))
                    runs.push_back({at, at});
                runs.back().add(row);
                runs.back().end = at + 1;
                last = &row;
            }
        }
        return runs;
    }

    /// A sum that is a whole multiple of the lines above it, where their own sum or the multiple is printed too.
    bool multiplyUpTo(int at, const std::vector<RowRun>& runs)
    {
        const double value = m_rows[at].printed.value_or(m_rows[at].amount);
        for (RowRun run : runs) {
            const double times = std::round(value / run.sum);
            if (times < 2 || times > kMostTimes || std::abs(run.sum * times - value) > 0.011 * times)
                continue;
            bool isPrinted =
                m_rows[at - 1].kind == RowKind::Total && isSameAmount(m_rows[at - 1].printed.value_or(0), run.sum);
            for (const int other : {at, at - 1, run.begin - 1, run.begin - 2, run.begin - 3})
                isPrinted = isPrinted || (other >= 0 && shown(m_rows[other]) == 0 &&
                                          std::ranges::count(countsIn(m_rows[other]), static_cast<int>(times)) > 0);
            if (isPrinted || std::ranges::count(countsIn(m_rows[at]), static_cast<int>(times)) > 0) {
                while (run.begin > 0 && m_rows[run.begin - 1].isLine() &&
                       m_rows[run.begin - 1].pricing == Pricing::Included)
                    --run.begin;
                multiply(run, times);
                return true;
            }
        }
        return false;
    }

    void multiply(RowRun run, double times)
    {
        // The sum for one may follow the lines.
        while (run.end < countOf(m_rows) && m_rows[run.end].kind == RowKind::Total &&
               isSameAmount(m_rows[run.end].printed.value_or(0), run.sum))
            ++run.end;
        for (int at = run.begin; at < run.end && times > 1; ++at) {
            QuoteRow& row = m_rows[at];
            if (row.kind == RowKind::Total)
                makeSum(row, RowKind::Recap);
            if (!row.isLine())
                continue;
            row.times *= times;
            row.quantity *= times;
            row.amount *= times;
            row.saving *= times;
            row.printed = row.printed ? std::optional(*row.printed * times) : std::nullopt;
            row.reason =
                row.standing == Standing::Firm
                    ? Text::tr("Counted %1 times, like the rest of its section").arg(formatQuantity(row.times))
                    : row.reason;
        }
    }

    QuoteRows& m_rows;
};

} // namespace

double shown(const QuoteRow& row)
{
    return row.isCounted() && row.pricing != Pricing::OtherCurrency ? row.printed.value_or(row.value()) : 0;
}

void RowRun::add(const QuoteRow& row)
{
    const double printed = row.pricing == Pricing::OtherCurrency ? 0 : row.printed.value_or(row.value());
    sum += shown(row);
    calculated += row.isCounted() ? row.value() : 0;
    options += row.isLine() && row.standing == Standing::Optional ? printed : 0;
    freight += row.item.goods == Goods::Freight ? shown(row) : 0;
    tax += row.kind == RowKind::Tax ? printed : 0;
    slips += row.expected && row.isInTable ? printed - *row.expected : 0;
    items += row.isInTable && row.isCounted() ? 1 : 0;
    lines += shown(row) != 0 ? 1 : 0;
}

void findSumTree(QuoteRows& rows)
{
    SumTree tree(rows);
    tree.readUpwards();
    tree.findParents();
    // Sums that include a parent add up only now.
    tree.readUpwards();
}

bool multiplyByHeadings(QuoteRows& rows)
{
    return SumTree(rows).multiplyByHeadings();
}

bool priceBySums(QuoteRows& rows)
{
    bool hasPriced = false;
    for (auto sum = rows.rbegin(); sum != rows.rend(); ++sum) {
        const auto top = std::find_if(sum + 1, rows.rend(), [](const QuoteRow& row) {
            return row.kind != RowKind::Continuation && !(row.isCounted() && row.amount == 0);
        });
        if (sum->kind != RowKind::Total || !(sum->printed > 0) || top - sum < 3 ||
            (top != rows.rend() && top->isLine()))
            continue;
        for (QuoteRow& member : std::span(top.base(), (sum + 1).base()))
            std::tie(member.pricing, member.reason) =
                std::pair(Pricing::Included, Text::tr("Priced by the sum below"));
        sum->takeAsLump(Goods::Other, sum->printed.value_or(0));
        hasPriced = true;
    }
    return hasPriced;
}

bool dropRepeats(QuoteRows& rows)
{
    // By quantity and amount, the line and its table.
    std::map<std::pair<double, double>, std::pair<QuoteRow*, int>> earlier;
    std::map<std::pair<RowKind, double>, QuoteRow*> sums;
    bool hasDropped = false;
    for (int table = 0; QuoteRow & row : rows) {
        table += row.kind == RowKind::Header ? 1 : 0;
        if ((row.kind == RowKind::Total || row.kind == RowKind::Tax) && row.printed != 0) {
            if (QuoteRow* same = std::exchange(sums[{row.kind, row.printed.value_or(0)}], &row); same && hasDropped)
                makeSum(*same, RowKind::Recap);
        }
        if (row.kind != RowKind::Item || !row.isCounted() || row.amount == 0)
            continue;
        if (row.quantity == 1 && row.partNumber.isEmpty() && !row.isCorrected &&
            sums.contains({RowKind::Total, row.amount})) {
            makeSum(row, RowKind::Recap);
            hasDropped = true;
            continue;
        }
        auto& [twin, itsTable] = earlier[{row.quantity, row.amount}];
        if (twin && itsTable != table && !twin->isCorrected) {
            makeSum(*twin, RowKind::Recap);
            twin->reason = Text::tr("It is repeated further on, and counts there");
            hasDropped = true;
        }
        std::tie(twin, itsTable) = std::pair(&row, table);
    }
    return hasDropped;
}

} // namespace planner
