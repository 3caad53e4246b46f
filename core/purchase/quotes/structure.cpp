#include "purchase/quotes/reading.h"

#include "base/arithmetic.h"
#include "base/table/folding.h"
#include "base/text.h"
#include "purchase/quotes/sum_tree.h"
#include "purchase/quotes/words.h"

namespace planner {
namespace {

void addMember(QuoteRow& member, QuoteRow& parent)
{
    member.pricing = Pricing::Included;
    member.standing = parent.standing;
    member.doubt = member.doubt == Doubt::Hidden ? member.doubt : parent.doubt;
    member.reason = Text::tr("Part of the bundle above");
    const Goods goods = member.item.goods;
    std::erase_if(parent.contents, [&](const BundleContent& content) { return content.item.goods == goods; });
    const bool isDevice = goods == Goods::Switch || goods == Goods::Server;
    if (member.isCorrected || parent.isCorrected)
        return;
    if (member.pieces() == parent.pieces() &&
        (goods == parent.item.goods || (isDevice && parent.item.goods == Goods::Other)) &&
        (isDevice || isFabric(goods))) {
        // It describes the parent again, which has the price.
        if (parent.item.rate == Rate() && goods != Goods::Server)
            parent.item = member.item;
        parent.item.goods = goods;
        fillIn(parent.item, member.item);
        member.item.goods = Goods::Accessory;
    } else if (goods == parent.item.goods && isFabric(goods)) {
        parent.item.goods = Goods::Other;
    }
    if (parent.item.goods == Goods::Server && parent.item.chip.isEmpty()) {
        parent.item.chip = wordsFor("gpu-chip").match(folded(member.description)).captured();
        if (!parent.item.chip.isEmpty() && member.pieces() > parent.pieces())
            parent.item.gpus = qRound(member.pieces() / parent.pieces());
    }
}

/// Lines without a price under one that has a price are its members, where their numbers, their count or its words
/// say so.
void findMembers(QuoteRows& rows)
{
    constexpr size_t kTellingCount = 3;
    for (int at = 0; at < countOf(rows); ++at) {
        QuoteRow& parent = rows[at];
        if (parent.kind != RowKind::Item || parent.amount == 0)
            continue;
        std::vector<QuoteRow*> members;
        bool hasOwnTable = false;
        for (int next = at + 1; next < countOf(rows) && rows[next].place.sheet == parent.place.sheet &&
                                rows[next].amount == 0 && rows[next].printed.value_or(0) == 0;
             ++next) {
            QuoteRow& row = rows[next];
            hasOwnTable = hasOwnTable ||
                          (row.kind == RowKind::Header && members.empty() && row.onPage.page == parent.onPage.page);
            if (row.kind == RowKind::Section &&
                (!members.empty() || next + 1 == countOf(rows) || rows[next + 1].kind != RowKind::Header))
                break;
            if (row.kind == RowKind::Item && !says(folded(row.cells.join(u' ')), "says-unpriced"))
                members.push_back(&row);
        }
        const Goods goods = parent.item.goods;
        const bool holdsAll = (says(folded(parent.description), "names-bundle") && goods != Goods::Accessory) ||
                              !parent.contents.empty() || hasOwnTable ||
                              (members.size() >= kTellingCount &&
                               (goods == Goods::Switch || goods == Goods::Server || goods == Goods::Other));
        std::erase_if(members, [&](const QuoteRow* row) {
            return !holdsAll && !(!parent.position.isEmpty() && row->position.startsWith(parent.position + u'.')) &&
                   !(!parent.partNumber.isEmpty() && row->partNumber.startsWith(parent.partNumber + u' '));
        });
        // Quantities are those of one parent where they do not divide among all of them.
        const bool areForOne =
            3 * std::ranges::count_if(
                    members, [&](const QuoteRow* row) { return std::fmod(row->quantity, parent.quantity) != 0; }) >=
            countOf(members);
        for (QuoteRow* member : members) {
            if (areForOne && member->pack == 1)
                member->pack = static_cast<int>(parent.quantity);
            addMember(*member, parent);
        }
    }
}

void settleDiscounts(QuoteRows& rows)
{
    double sum = 0;
    double savings = 0;
    for (int at = 0; at < countOf(rows); ++at) {
        QuoteRow& row = rows[at];
        const std::optional<double> share = percentIn(row.description);
        if (row.kind == RowKind::Credit && row.pricing == Pricing::Unpriced && share) {
            const bool followsTotal = at > 0 && rows[at - 1].kind == RowKind::Total;
            row.amount =
                -std::round(*share * (followsTotal ? rows[at - 1].printed.value_or(sum) : sum) * 100) / 100;
            row.pricing = Pricing::Priced;
            row.reason = Text::tr("Worked out from its percentage");
        } else if (row.kind == RowKind::Credit && savings > 1 && std::abs(row.amount + savings) < 1) {
            row.takeAs(RowKind::Recap, Text::tr("The sum of the lines' own discounts"));
            // The total above it is at list prices.
            if (at > 0 && rows[at - 1].kind == RowKind::Total &&
                std::abs(rows[at - 1].printed.value_or(0) - sum - savings) < 1)
                rows[at - 1].kind = RowKind::Recap;
        }
        sum += shown(row);
        savings += row.isCounted() ? row.saving : 0;
    }
}

/// A quote that is all options, as with "Option A" and "Option B", is taken by its first.
void chooseFirstOption(QuoteRows& rows)
{
    const auto first = std::ranges::find(rows, RowKind::Item, &QuoteRow::kind);
    const auto isFirmPart = [](const QuoteRow& row) { return row.isCounted() && isFabric(row.item.goods); };
    if (first == rows.end() || std::ranges::any_of(rows, isFirmPart) || !says(folded(first->section), "options"))
        return;
    const QString option = first->section.section(u':', 0, 0);
    for (QuoteRow& row : rows) {
        if (row.isLine() && row.section.section(u':', 0, 0) == option) {
            row.standing = Standing::Firm;
            row.doubt = row.doubt >= Doubt::AmongOptions ? Doubt::None : row.doubt;
            row.reason = Text::tr("The first of the alternatives");
        }
    }
}

} // namespace

void settleStructure(Quote& quote)
{
    const auto settled = [](Quote reading) {
        findMembers(reading.rows);
        settleDiscounts(reading.rows);
        return reconcile(std::move(reading));
    };
    chooseFirstOption(quote.rows);
    const Quote flat = quote;
    findSumTree(quote.rows);
    QuoteReading best = settled(quote);
    if (Quote reading = quote; dropRepeats(reading.rows)) {
        // Where a total covers either, the later lines are the details of the earlier.
        if (QuoteReading other = settled(reading); other.misfit <= best.misfit && !other.misfit.second)
            best = std::move(other);
    }
    // A line can equal the sum of its neighbours by chance.
    if (QuoteReading other = best.fits() ? best : settled(flat); other.fits())
        best = std::move(other);
    for (auto [reading, change] : {std::pair(quote, &multiplyByHeadings), {flat, &priceBySums}}) {
        if (best.fits() || !change(reading.rows))
            continue;
        findSumTree(reading.rows);
        if (QuoteReading other = settled(reading); other.misfit < best.misfit)
            best = std::move(other);
    }
    quote = std::move(best.quote);
}

} // namespace planner
