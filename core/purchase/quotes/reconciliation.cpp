#include "purchase/quotes/sum_tree.h"

#include "base/arithmetic.h"
#include "base/table/folding.h"
#include "base/text.h"
#include "purchase/quotes/words.h"

#include <bit>
#include <cmath>
#include <map>
#include <set>

namespace planner {
namespace {

/// What the words of a total say.
struct Label {
    bool isWhole = false;
    bool isGross = false;
    bool mentionsOptions = false;
    /// The one total of its sheet, which must cover all of the sheet.
    bool isFinal = false;
};

/// By row. A sheet whose sections each end in a plain "Total" has no final one.
std::map<int, Label> labelsOf(const QuoteRows& rows)
{
    std::map<int, Label> labels;
    std::map<int, int> lastWhole;
    bool followsLines = false;
    for (int at = 0; at < countOf(rows); ++at) {
        const QuoteRow& row = rows[at];
        followsLines |= row.isInTable && (row.isCounted() || row.kind == RowKind::Recap);
        if (row.kind != RowKind::Total)
            continue;
        const QString text = folded(row.description);
        Label& label = labels[at] = {namesWholeTotal(text), includesTax(text),
                                     says(text, "options") && !says(text, "labels-of.without")};
        const bool isChief = says(text, "names-grand-total") || !lastWhole.contains(row.place.sheet);
        if (!label.isWhole || label.isGross || label.mentionsOptions ||
            !(std::exchange(followsLines, false) || isChief))
            continue;
        labels[std::exchange(lastWhole.try_emplace(row.place.sheet, at).first->second, at)].isFinal = false;
        label.isFinal = isChief;
    }
    return labels;
}

/// Lines after the final total are options, unless some other total needs them.
void doubtTrailingLines(QuoteRows& rows, int total)
{
    const auto isBeside = [&](const QuoteRow& row) { return row.place.sheet == rows[total].place.sheet; };
    const bool hasLinesAbove = std::any_of(rows.begin(), rows.begin() + total, [&](const QuoteRow& row) {
        return isBeside(row) && row.isInTable && (row.isCounted() || row.kind == RowKind::Recap);
    });
    for (auto row = rows.begin() + total; hasLinesAbove && row != rows.end() && isBeside(*row); ++row) {
        if (row->kind == RowKind::Item && row->isCounted() && row->doubt == Doubt::None &&
            row->item.goods != Goods::Freight)
            std::tie(row->doubt, row->standing) = std::pair(Doubt::Trailing, Standing::Optional);
    }
}

/// Holds the totals of one reading against its runs of rows.
class Ledger {
public:
    explicit Ledger(QuoteReading& reading) : m_reading(reading), m_rows(reading.quote.rows)
    {
        std::map<QString, double> groups;
        RowRun part;
        for (int at = 0; at < countOf(m_rows); ++at) {
            const QuoteRow& row = m_rows[at];
            m_all.add(row);
            part.add(row);
            for (const QString& group : {row.section, QString::number(row.place.sheet), keyOf(row.item.goods),
                                         QString(row.item.months > 0 ? "recurring" : "once")})
                groups[group] += shown(row);
            if (startsPart(at + 1)) {
                m_known.insert(m_known.end(), {m_all.sum, part.sum, m_all.options, part.options});
                part = {};
            }
        }
        for (const auto& [group, sum] : groups)
            m_known.push_back(sum);
    }

    void check(const std::map<int, Label>& labels)
    {
        auto& [wrong, lacksTotal] = m_reading.misfit;
        std::set<double> reported;
        for (const auto& [at, label] : labels) {
            QuoteRow& row = m_rows[at];
            const double value = row.printed.value_or(0);
            const bool isNet = gives(m_all, value);
            const bool isWhole = isNet || gives(m_all, value - m_all.tax);
            if (isWhole && (std::exchange(lacksTotal, false) || isNet))
                m_reading.quote.printedTotal = isNet ? value : value - m_all.tax;
            // A cover repeats the total, right or wrong.
            if (!isWhole && !label.mentionsOptions && !(label.isGross && m_all.tax == 0) &&
                !row.description.isEmpty() && row.standing != Standing::Ignored && !isShareOfWhole(at) &&
                !reported.contains(value))
                row.expected = correctionOf(at, label);
            if (row.expected) {
                ++wrong;
                reported.insert(value);
                m_all.add(row);
            }
            if (lacksTotal && label.isFinal && (row.expected || sheetAbove(at).items == m_all.items))
                m_reading.quote.printedTotal = value;
        }
    }

private:
    /// A sheet, a section or the run after a total.
    bool startsPart(int at) const
    {
        if (at == 0 || at == countOf(m_rows))
            return true;
        const QuoteRow& row = m_rows[at];
        const QuoteRow& above = m_rows[at - 1];
        return row.kind == RowKind::Header || row.kind == RowKind::Section || row.kind == RowKind::Recap ||
               above.kind == RowKind::Total || above.place.sheet != row.place.sheet ||
               (row.isLine() && above.isLine() && row.section != above.section);
    }

    /// From the start of each part down to the row, the shortest first.
    std::vector<RowRun> runsAbove(int at) const
    {
        std::vector<RowRun> runs;
        for (RowRun run{at, at}; run.begin >= 0; --run.begin) {
            run.add(m_rows[run.begin]);
            if (startsPart(run.begin))
                runs.push_back(run);
        }
        return runs;
    }

    RowRun sheetAbove(int at) const
    {
        const std::vector<RowRun> runs = runsAbove(at);
        return *std::ranges::find_if(runs, [&](const RowRun& run) {
            return run.begin == 0 || m_rows[run.begin - 1].place.sheet != m_rows[at].place.sheet;
        });
    }

    bool isClose(double printed, double sum) const
    {
        return std::abs(printed - sum) <= (printed == std::round(printed) ? 0.51 : 0.011) + 0.005 * m_all.items;
    }

    bool gives(const RowRun& run, double value) const
    {
        return isClose(value, run.sum) || isClose(value, run.calculated) || isClose(value, run.sum + run.slips);
    }

    /// Neighbouring totals, such as those of products, services and subscriptions, that make up the whole.
    bool isShareOfWhole(int at) const
    {
        for (int first = at; first >= 0 && m_rows[first].kind == RowKind::Total; --first) {
            double sum = 0;
            for (int last = first; last < countOf(m_rows) && m_rows[last].kind == RowKind::Total; ++last) {
                sum += m_rows[last].printed.value_or(0);
                if (last >= at && gives(m_all, sum))
                    return true;
            }
        }
        return false;
    }

    /// Nothing where the total adds up in some way. Else the nearest of the sums that it could stand for.
    std::optional<double> correctionOf(int at, const Label& label) const
    {
        const double value = m_rows[at].printed.value_or(0);
        const double tax = label.isGross ? m_all.tax : 0;
        const RowRun sheet = sheetAbove(at);
        const bool mayBePartial = !label.isFinal || sheet.items == 0;
        std::vector<double> sums;
        for (const RowRun& run : runsAbove(at)) {
            if (run.options != 0 &&
                (isClose(value, run.options) || (!label.isFinal && gives(run, value - run.options))))
                return std::nullopt;
            if ((mayBePartial || run.items >= sheet.items) &&
                (gives(run, value) || gives(run, value - run.tax) || gives(run, value + run.freight)))
                return std::nullopt;
            if (!label.isWhole || run.begin <= sheet.begin)
                sums.push_back(run.sum + run.slips + tax);
        }
        if (mayBePartial && std::ranges::any_of(m_known, [&](double sum) { return isClose(value, sum); }))
            return std::nullopt;
        if (sheet.items > 0)
            return std::ranges::min(sums, {}, [&](double sum) { return std::abs(sum - value); });
        // The reader cannot tell what a partial figure on a cover stands for.
        const bool isOpen = (!label.isWhole && sheet.options == 0) || gives(m_all, value + m_all.freight);
        return isOpen ? std::nullopt : std::optional(m_all.sum + tax);
    }

    QuoteReading& m_reading;
    QuoteRows& m_rows;
    RowRun m_all;
    /// Other sums that a total may stand for.
    std::vector<double> m_known;
};

unsigned bitOf(Doubt doubt)
{
    return 1U << static_cast<unsigned>(doubt);
}

/// The bit of `Doubt::None` stands for the user's choices: the vendor's total may or may not agree with them.
Standing standingUnder(unsigned counted, const QuoteRow& row)
{
    if (row.correction.standing && (!row.isLine() || (counted & bitOf(Doubt::None)) != 0))
        return *row.correction.standing;
    const bool isNeeded = row.doubt != Doubt::None && (counted & bitOf(row.doubt)) != 0;
    if (row.doubt == Doubt::Hidden)
        return isNeeded ? row.standing : Standing::Ignored;
    return isNeeded ? Standing::Firm : row.standing;
}

QString explain(const QuoteRow& row)
{
    if (row.correction.standing)
        return Text::tr("%1, by your choice").arg(labelOf(row.standing));
    if (row.doubt == Doubt::Hidden)
        return row.isCounted() ? Text::tr("Hidden, but part of the printed total") : Text::tr("A hidden row");
    if (row.doubt >= Doubt::AmongOptions && row.isCounted())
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
        row.takeAsLump(Goods::Discount, std::exchange(row.printed, {}).value_or(0));
        row.reason = Text::tr("The tax that the prices include");
        quote.printedTotal = quote.printedTotal.value_or(0) + row.amount;
    }
}

} // namespace

QuoteReading reconcile(Quote quote)
{
    const std::map<int, Label> labels = labelsOf(quote.rows);
    bool namesOptions = false;
    for (const auto& [at, label] : labels) {
        namesOptions |= label.mentionsOptions;
        if (label.isFinal)
            doubtTrailingLines(quote.rows, at);
    }
    unsigned open = 0;
    for (const QuoteRow& row : quote.rows)
        open |= (row.doubt == Doubt::None ? 0 : bitOf(row.doubt)) | (row.isCorrected ? bitOf(Doubt::None) : 0);

    QuoteReading best;
    unsigned chosen = 0;
    for (unsigned counted = 0; counted <= open; ++counted) {
        // A later total that covers both the firm lines and the options does not make the options firm.
        const bool undoesFirmTotal =
            best.fits() || (best.misfit.first == 0 && namesOptions && (counted & bitOf(Doubt::AmongOptions)) != 0);
        if ((counted & ~open) != 0 || undoesFirmTotal)
            continue;
        QuoteReading reading{quote};
        for (QuoteRow& row : reading.quote.rows)
            row.standing = standingUnder(counted, row);
        Ledger(reading).check(labels);
        if (counted == 0 ||
            std::pair(reading.misfit, std::popcount(counted)) < std::pair(best.misfit, std::popcount(chosen)))
            std::tie(best, chosen) = std::pair(std::move(reading), counted);
    }
    for (QuoteRow& row : best.quote.rows) {
        row.standing = row.correction.standing.value_or(row.standing);
        row.reason = explain(row);
    }
    takeOutContainedTax(best.quote);
    return best;
}

} // namespace planner
