#include "purchase/quotes/reconciliation.h"

#include "base/arithmetic.h"
#include "base/table/folding.h"
#include "base/text.h"
#include "purchase/quotes/words.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace planner {
namespace {

using Rows = std::vector<QuoteRow>;

/// Of the rows before some place.
struct Sums {
    double printed = 0;
    double calculated = 0;
    double options = 0;
    double freight = 0;
    double tax = 0;
    /// What wrong subtotals have added, so that one slip is not reported again at every later total.
    double slips = 0;
    int lines = 0;
};

struct Label {
    bool isWhole = false;
    bool isGross = false;
    bool mentionsOptions = false;
    /// The last plain total of its sheet, which must cover all of the sheet.
    bool isFinal = false;
};

struct Verdict {
    /// By the row of each total that is wrong, what it should be.
    std::map<int, double> wrong;
    std::optional<double> printedTotal;
    bool coversAll = false;
};

std::map<int, Label> labelsOf(const Rows& rows)
{
    std::map<int, Label> labels;
    std::map<int, std::vector<int>> whole;
    for (int at = 0; at < countOf(rows); ++at) {
        if (rows[at].kind != RowKind::Total)
            continue;
        const QString text = folded(rows[at].description);
        labels[at] = {namesWholeTotal(text), includesTax(text),
                      says(text, "options") && !says(text, "labels-of.without")};
        if (labels[at].isWhole && !labels[at].isGross && !labels[at].mentionsOptions)
            whole[rows[at].place.sheet].push_back(at);
    }
    for (const auto& [sheet, places] : whole)
        labels[places.back()].isFinal =
            places.size() == 1 || namesGrandTotal(folded(rows[places.back()].description));
    return labels;
}

/// The totals of a quote under one assumption about which rows are firm.
class Ledger {
public:
    Ledger(const Rows& rows, const std::vector<Standing>& standings) : m_rows(rows), m_sums(1)
    {
        std::map<QString, double> groups;
        for (int at = 0; at < countOf(rows); ++at) {
            const QuoteRow& row = rows[at];
            Sums sums = m_sums.back();
            const double printed = row.pricing == Pricing::OtherCurrency ? 0 : row.printed.value_or(row.value());
            if (row.isLine() && standings[at] == Standing::Firm) {
                sums.printed += printed;
                sums.calculated += row.value();
                sums.freight += row.item.goods == Goods::Freight ? printed : 0;
                sums.lines += row.isInTable ? 1 : 0;
                for (const QString& group : {row.section, QString::number(row.place.sheet), keyOf(row.item.goods),
                                             QString(row.item.months > 0 ? "recurring" : "once")})
                    groups[group] += printed;
            }
            sums.options += row.isLine() && standings[at] == Standing::Optional ? printed : 0;
            sums.tax += row.kind == RowKind::Tax ? printed : 0;
            if (startsPart(at))
                m_starts.push_back(at);
            m_sums.push_back(sums);
        }
        for (const auto& [group, sum] : groups)
            m_known.push_back(sum);
        m_starts.push_back(countOf(rows));
        for (size_t part = 1; part < m_starts.size(); ++part) {
            const Sums& to = m_sums[m_starts[part]];
            const Sums& from = m_sums[m_starts[part - 1]];
            m_known.insert(m_known.end(),
                           {to.printed, to.printed - from.printed, to.options, to.options - from.options});
        }
    }

    Verdict judge(const std::map<int, Label>& labels)
    {
        Verdict verdict;
        const Sums all = m_sums.back();
        for (const auto& [at, label] : labels) {
            const double value = m_rows[at].printed.value_or(0);
            if (isWhole(value, 0) || (!verdict.coversAll && isWhole(value, all.tax))) {
                verdict.printedTotal = isWhole(value, 0) ? value : value - all.tax;
                verdict.coversAll = true;
            }
            if (isWhole(value, 0) || isWhole(value, all.tax) || addsUp(at, label) || isShareOfWhole(at) ||
                (label.isGross && all.tax == 0) || m_rows[at].description.isEmpty() ||
                m_rows[at].standing == Standing::Ignored)
                continue;
            // A cover repeats the total, right or wrong.
            const auto repeats = [&](const auto& entry) { return m_rows[entry.first].printed == value; };
            if (std::ranges::any_of(verdict.wrong, repeats))
                continue;
            verdict.wrong[at] = expectedAt(at, label);
            for (size_t later = at + 1; m_rows[at].isInTable && later < m_sums.size(); ++later)
                m_sums[later].slips += value - verdict.wrong[at];
        }
        for (const auto& [at, label] : labels) {
            if (!verdict.coversAll && label.isFinal &&
                (verdict.wrong.contains(at) || m_sums[startOfSheet(at)].lines == 0) &&
                (verdict.wrong.contains(at) || m_sums[at].lines == all.lines))
                verdict.printedTotal = m_rows[at].printed;
        }
        return verdict;
    }

private:
    bool startsPart(int at) const
    {
        const RowKind kind = m_rows[at].kind;
        return at == 0 || kind == RowKind::Header || kind == RowKind::Section || kind == RowKind::Recap ||
               m_rows[at - 1].kind == RowKind::Total || m_rows[at - 1].place.sheet != m_rows[at].place.sheet ||
               (m_rows[at].isLine() && m_rows[at - 1].isLine() && m_rows[at].section != m_rows[at - 1].section);
    }

    int startOfSheet(int at) const
    {
        const int sheet = m_rows[at].place.sheet;
        return static_cast<int>(std::ranges::lower_bound(m_rows, RowPlace{sheet, 0}, {}, &QuoteRow::place) -
                                m_rows.begin());
    }

    bool isClose(double printed, double sum) const
    {
        return std::abs(printed - sum) <=
               (printed == std::round(printed) ? 0.51 : 0.011) + 0.005 * m_sums.back().lines;
    }

    bool spans(double value, const Sums& from, const Sums& to) const
    {
        const double printed = to.printed - from.printed;
        return isClose(value, printed) || isClose(value, to.calculated - from.calculated) ||
               isClose(value, printed + to.slips - from.slips);
    }

    bool isWhole(double value, double tax) const { return spans(value - tax, m_sums.front(), m_sums.back()); }

    /// Neighbouring totals, such as those of products, services and subscriptions, that make up the whole.
    bool isShareOfWhole(int at) const
    {
        for (int first = at; first >= 0 && m_rows[first].kind == RowKind::Total; --first) {
            double sum = 0;
            for (int last = first; last < countOf(m_rows) && m_rows[last].kind == RowKind::Total; ++last) {
                sum += m_rows[last].printed.value_or(0);
                if (last >= at && isWhole(sum, 0))
                    return true;
            }
        }
        return false;
    }

    bool addsUp(int at, const Label& label) const
    {
        const double value = m_rows[at].printed.value_or(0);
        const Sums& to = m_sums[at];
        const int sheetStart = startOfSheet(at);
        const bool hasLinesAbove = to.lines > m_sums[sheetStart].lines;
        for (const int start : m_starts) {
            if (start > at)
                break;
            const Sums& from = m_sums[start];
            const double options = to.options - from.options;
            if (options != 0 && (isClose(value, options) || (!label.isFinal && spans(value - options, from, to))))
                return true;
            if (label.isFinal && hasLinesAbove && from.lines > m_sums[sheetStart].lines)
                continue;
            if (spans(value, from, to) || spans(value - (to.tax - from.tax), from, to) ||
                spans(value + to.freight - from.freight, from, to))
                return true;
        }
        const Sums& all = m_sums.back();
        const auto isIt = [&](double sum) { return isClose(value, sum); };
        return (label.mentionsOptions && isWhole(value - all.options, 0)) ||
               (!hasLinesAbove && isWhole(value + all.freight, 0)) ||
               (!(label.isFinal && hasLinesAbove) && std::ranges::any_of(m_known, isIt)) ||
               // The reader cannot tell what a partial figure on a cover stands for.
               (!hasLinesAbove && !label.isWhole && to.options == m_sums[sheetStart].options) ||
               label.mentionsOptions;
    }

    /// The sum, of those that it could stand for, that is nearest.
    double expectedAt(int at, const Label& label) const
    {
        const Sums& to = m_sums[at];
        const double value = m_rows[at].printed.value_or(0);
        const double tax = label.isGross ? m_sums.back().tax : 0;
        if (to.lines == m_sums[startOfSheet(at)].lines)
            return m_sums.back().printed + tax;
        double nearest = to.printed + to.slips + tax;
        for (const int start : m_starts) {
            const Sums& from = m_sums[start];
            if (start > at || (label.isWhole && start > startOfSheet(at)))
                break;
            const double sum = to.printed - from.printed + to.slips - from.slips + tax;
            nearest = std::abs(sum - value) < std::abs(nearest - value) ? sum : nearest;
        }
        return nearest;
    }

    const Rows& m_rows;
    std::vector<Sums> m_sums;
    /// The rows at which a sheet, a section or the run after a total starts.
    std::vector<int> m_starts;
    /// Other sums that a total may stand for.
    std::vector<double> m_known;
};

unsigned bitOf(Doubt doubt)
{
    return 1U << static_cast<unsigned>(doubt);
}

/// The bit of `Doubt::None` stands for the user's choices: the vendor's total may or may not agree with them.
std::vector<Standing> standingsUnder(unsigned counted, const Rows& rows,
                                     const std::map<RowPlace, RowCorrection>& corrections)
{
    std::vector<Standing> standings;
    for (const QuoteRow& row : rows) {
        Standing standing = row.standing;
        if (row.doubt == Doubt::AmongOptions)
            standing = (counted & bitOf(row.doubt)) != 0 ? Standing::Firm : standing;
        else if (row.doubt != Doubt::None && (counted & bitOf(row.doubt)) == 0)
            standing = row.doubt == Doubt::Trailing ? Standing::Optional : Standing::Ignored;
        const auto found = corrections.find(row.place);
        const bool isChosen = found != corrections.end() && (counted & bitOf(Doubt::None)) != 0;
        standings.push_back(isChosen ? found->second.standing.value_or(standing) : standing);
    }
    return standings;
}

QString explain(const QuoteRow& row)
{
    if (row.doubt == Doubt::Hidden)
        return row.isCounted() ? Text::tr("Hidden, but part of the printed total") : Text::tr("A hidden row");
    if (row.doubt == Doubt::AmongOptions && row.isCounted())
        return Text::tr("Among the options, but part of the printed total");
    if (row.doubt == Doubt::Loose)
        return row.isCounted() ? Text::tr("Outside the table, but part of the printed total")
                               : Text::tr("Outside the table");
    return row.doubt == Doubt::Trailing && !row.isCounted() ? Text::tr("After the total, so taken as an option")
                                                            : row.reason;
}

/// Where the lines add up to a total "of which" some is tax, the prices include it.
void takeOutContainedTax(Quote& quote)
{
    const double total = quote.total();
    const auto isAbove = [&](const QuoteRow& row) { return row.kind == RowKind::Total && row.printed > total + 1; };
    for (QuoteRow& row : quote.rows) {
        if (row.kind != RowKind::Tax || !says(folded(row.description), "is-contained-tax") || !quote.printedTotal ||
            std::ranges::any_of(quote.rows, isAbove))
            continue;
        row.kind = RowKind::Credit;
        row.item.goods = Goods::Discount;
        row.quantity = 1;
        row.amount = -std::abs(std::exchange(row.printed, {}).value_or(0));
        row.reason = Text::tr("The tax that the prices include");
        quote.printedTotal = quote.printedTotal.value_or(0) + row.amount;
    }
}

} // namespace

Misfit reconcile(Quote& quote, const std::map<RowPlace, RowCorrection>& corrections)
{
    Rows& rows = quote.rows;
    for (QuoteRow& row : rows) {
        if (const auto found = corrections.find(row.place); found != corrections.end() && !row.isLine())
            row.standing = found->second.standing.value_or(row.standing);
    }
    const std::map<int, Label> labels = labelsOf(rows);
    unsigned open = corrections.empty() ? 0 : bitOf(Doubt::None);
    for (const QuoteRow& row : rows)
        open |= row.doubt == Doubt::None ? 0 : bitOf(row.doubt);

    const bool namesOptions =
        std::ranges::any_of(labels, [](const auto& entry) { return entry.second.mentionsOptions; });
    Verdict best;
    unsigned chosen = 0;
    const auto rank = [](const Verdict& verdict, unsigned counted) {
        return std::tuple(verdict.wrong.size(), !verdict.coversAll, std::popcount(counted));
    };
    for (unsigned counted = 0; counted <= open; ++counted) {
        if ((counted & ~open) != 0)
            continue;
        Verdict verdict = Ledger(rows, standingsUnder(counted, rows, corrections)).judge(labels);
        // A later total that covers both the firm lines and the options does not make the options firm.
        const bool undoesFirmTotal =
            best.wrong.empty() && (best.coversAll || (namesOptions && (counted & bitOf(Doubt::AmongOptions)) != 0));
        if (counted == 0 || (rank(verdict, counted) < rank(best, chosen) && !undoesFirmTotal)) {
            best = std::move(verdict);
            chosen = counted;
        }
    }

    const std::vector<Standing> standings = standingsUnder(chosen | bitOf(Doubt::None), rows, corrections);
    for (int at = 0; at < countOf(rows); ++at) {
        QuoteRow& row = rows[at];
        row.standing = standings[at];
        const auto found = corrections.find(row.place);
        row.reason = found != corrections.end() && found->second.standing
                         ? Text::tr("%1, by your choice").arg(labelOf(row.standing))
                         : explain(row);
    }
    for (const auto& [at, expected] : best.wrong)
        rows[at].expected = expected;
    quote.printedTotal = best.printedTotal;
    takeOutContainedTax(quote);
    return {best.wrong.size(), !best.coversAll};
}

} // namespace planner
