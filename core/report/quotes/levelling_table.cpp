#include "report/quotes/levelling_table.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/text.h"
#include "design/project.h"

#include <QLocale>
#include <algorithm>

namespace planner {
namespace {

QString verdictOn(const Levelling& levelling)
{
    const std::optional<int> cheapest = levelling.cheapest();
    if (!cheapest || levelling.quotes.size() < 2)
        return {};
    const LevelledQuote& best = levelling.quotes[*cheapest];
    const LevelledQuote* next = nullptr;
    for (const LevelledQuote& quote : levelling.quotes) {
        if (quote.bar > LevelledQuote::Bar::NotReconciled)
            continue;
        if (&quote != &best && (!quote.quoted || (!quote.isComplete() && quote.total() < best.total())))
            return Text::tr("No quote can be called the lowest until everything in the quote from %1 has a price.")
                .arg(quote.vendor);
        if (&quote != &best && (!next || quote.total() < next->total()))
            next = &quote;
    }
    if (!next)
        return {};
    const double lead = next->total().value_or(0) - best.total().value_or(0);
    if (lead < 0.5)
        return Text::tr("For the same scope, %1 and %2 cost the same.").arg(best.vendor, next->vendor);
    QString verdict = Text::tr("For the same scope, %1 is the lowest, by %2 (%3).")
                          .arg(best.vendor, formatAmount(lead, levelling.currency, 0),
                               formatPercent(lead / next->total().value_or(1)));
    const LevelledQuote& apparent = *std::ranges::min_element(levelling.quotes, {}, [](const LevelledQuote& one) {
        return std::pair(one.bar != LevelledQuote::Bar::None, one.quoted);
    });
    if (&apparent != &best)
        verdict +=
            u' ' +
            Text::tr("%1 only looks cheaper before the quotes are brought to the same scope.").arg(apparent.vendor);
    return verdict;
}

} // namespace

std::vector<LevellingRow> rowsOf(const Levelling& levelling)
{
    std::vector<LevellingRow> rows;
    const auto add = [&](const QString& label, const auto& amountOf) -> LevellingRow& {
        LevellingRow& row = rows.emplace_back(LevellingRow{label, {}, {}});
        for (const LevelledQuote& quote : levelling.quotes) {
            const std::optional<double> amount = amountOf(quote);
            row.amounts.push_back(amount);
            row.texts += amount ? formatAmount(*amount, levelling.currency, 0) : QString();
        }
        return row;
    };
    std::map<Goods, std::map<const LevelledQuote*, std::optional<double>>> categories;
    for (const LevelledQuote& quote : levelling.quotes) {
        for (const auto& [goods, amount] : quote.byGoods) {
            std::optional<double>& sum = categories[isCabling(goods) ? Goods::Module : goods][&quote];
            sum = sum.value_or(0) + amount;
        }
    }
    for (auto& category : categories)
        add(isCabling(category.first) ? Text::tr("Optics and cables") : labelOf(category.first),
            [&](const LevelledQuote& quote) { return category.second[&quote]; });
    add(Text::tr("As quoted"), [](const LevelledQuote& quote) { return quote.quoted; }).isTotal = true;
    for (int at = 0; at < countOf(levelling.quotes); ++at) {
        const LevelledQuote& own = levelling.quotes[at];
        for (const Adjustment& adjustment : own.adjustments) {
            LevellingRow& row = add(describeCause(adjustment, levelling), [&](const LevelledQuote& quote) {
                return &quote == &own ? adjustment.amount : std::nullopt;
            });
            row.source = describeSource(adjustment);
            row.texts[at] =
                !adjustment.amount ? Text::tr("no price") : (adjustment.amount > 0 ? "+" : "") + row.texts[at];
        }
    }
    LevellingRow& total = add(Text::tr("Levelled"), [](const LevelledQuote& quote) { return quote.total(); });
    total.isTotal = true;
    for (int at = 0; at < countOf(levelling.quotes); ++at) {
        if (!levelling.quotes[at].isComplete())
            total.texts[at] = total.amounts[at] ? Text::tr("≥ %1").arg(total.texts[at])
                              : levelling.quotes[at].bar == LevelledQuote::Bar::NotReconciled
                                  ? Text::tr("does not add up")
                                  : Text::tr("no exchange rate");
    }
    return rows;
}

QStringList describe(const Levelling& levelling)
{
    QStringList sentences{verdictOn(levelling)};
    if (!levelling.missingRates.isEmpty())
        sentences += Text::tr("There is no exchange rate for %1.").arg(levelling.missingRates.join(", "));
    for (const LevelledQuote& quote : levelling.quotes) {
        const std::array bars{
            QString(),
            Text::tr("The lines from %1 do not add up to its printed totals. The quote is left out until you have "
                     "checked how it was read."),
            Text::tr("%1 is excluded, because it fails a mandatory requirement."),
            Text::tr("%1 offers different GPUs from those in the design, so its price alone says little. Compare "
                     "the bids as designs."),
            Text::tr(
                "%1 offers rented GPUs, whose price includes the running costs. Compare the bids as designs.")};
        if (quote.bar != LevelledQuote::Bar::None)
            sentences += bars.at(static_cast<size_t>(quote.bar)).arg(quote.vendor);
        else if (quote.mismatches > 0)
            sentences += Text::tr("Some parts from %1 do not fit. They are counted at their quoted prices.")
                             .arg(quote.vendor);
    }
    sentences += levelling.termMonths > 0
                     ? Text::tr("All amounts are in %1 before tax, and include support and licences for %2 months.")
                           .arg(levelling.currency, QString::number(levelling.termMonths))
                     : Text::tr("All amounts are in %1 before tax.").arg(levelling.currency);
    if (!levelling.rates.empty())
        sentences += Text::tr("Other currencies were converted at %1.").arg(describeRates(levelling).join(", "));
    sentences.removeAll(QString());
    return sentences;
}

Sheet sheetOf(const Levelling& levelling, const QString& name)
{
    QStringList headings{Text::tr("Amounts in %1").arg(levelling.currency)};
    for (const LevelledQuote& quote : levelling.quotes)
        headings += quote.vendor;
    Sheet sheet{name, {textRow(headings << Text::tr("Priced from"))}};
    for (const LevellingRow& row : rowsOf(levelling)) {
        SheetRow& added = sheet.rows.emplace_back(SheetRow{{Cell::ofText(row.label)}, row.isTotal});
        for (int at = 0; at < countOf(row.amounts); ++at) {
            const bool isFloor =
                row.isTotal && row.label != Text::tr("As quoted") && !levelling.quotes[at].isComplete();
            added.cells.push_back(row.amounts[at] && !isFloor ? Cell::ofPrice(row.amounts[at].value_or(0))
                                                              : Cell::ofText(row.texts[at]));
        }
        added.cells.push_back(Cell::ofText(row.source));
    }
    for (const QString& sentence : describe(levelling))
        sheet.rows.push_back(textRow({sentence}));
    return sheet;
}

Sheet sheetOf(const Review& review)
{
    const Quote& quote = review.quote;
    Sheet sheet{quote.vendor,
                {textRow({Text::tr("Sheet"), Text::tr("Row"), Text::tr("Status"), Text::tr("Part number"),
                          Text::tr("Text"), Text::tr("Counted as"), Text::tr("Pieces"),
                          Text::tr("Amount (%1)").arg(quote.currency), Text::tr("Remark")})}};
    for (int at = 0; at < countOf(quote.rows); ++at) {
        const QuoteRow& row = quote.rows[at];
        const bool isPriced =
            row.isCounted() && row.pricing != Pricing::Unpriced && row.pricing != Pricing::OtherCurrency;
        sheet.rows.push_back(
            {{Cell::ofText(quote.sheets.value(row.place.sheet)), Cell::ofCount(row.place.line),
              Cell::ofText(labelOf(row.status())), Cell::ofText(row.partNumber), Cell::ofText(row.description),
              row.isCounted() ? Cell::ofText(labelOf(review.goodsOf(at))) : Cell(),
              row.isLine() ? Cell::ofNumber(row.pieces()) : Cell(), isPriced ? Cell::ofPrice(row.value()) : Cell(),
              Cell::ofText(row.reason)}});
    }
    SheetRow& total = sheet.rows.emplace_back(textRow({{}, {}, {}, {}, Text::tr("Total"), {}, {}}));
    total.cells.push_back(quote.isReconciled() ? Cell::ofPrice(quote.total())
                                               : Cell::ofText(Text::tr("does not add up")));
    total.isTotal = true;
    return sheet;
}

std::vector<Sheet> sheetsOf(const Tender& tender, const Project& project)
{
    std::vector<Sheet> sheets;
    sheets.reserve(tender.rounds.size() + tender.offers.size());
    for (const BidRound& round : tender.rounds)
        sheets.push_back(sheetOf(round.levelling, tender.rounds.size() > 1 ? project.design(round.design).name
                                                                           : Text::tr("Levelled")));
    for (const Offer& offer : tender.offers) {
        if (offer.problem.isEmpty())
            sheets.push_back(sheetOf(*offer.review));
    }
    return sheets;
}

QString describeCause(const Adjustment& adjustment, const Levelling& levelling)
{
    const Adjustment::Cause& cause = adjustment.cause;
    const QString goods = labelOf(cause.goods);
    const QString count = formatCount(cause.count);
    // In the order of the reasons.
    return std::array{Text::tr("%1: %2 missing").arg(goods, count),
                      Text::tr("%1: %2 left out").arg(goods, count),
                      Text::tr("%1: no price in %2").arg(goods, cause.detail),
                      Text::tr("%1: priced in %2").arg(goods, cause.detail),
                      Text::tr("%1: %2 quoted twice").arg(goods, count),
                      Text::tr("%1: taken out, since not every quote has them").arg(goods),
                      Text::tr("%1: added, since another quote has them").arg(goods),
                      Text::tr("%1: from %2 to %3 months").arg(goods, count, QString::number(levelling.termMonths))}
        .at(static_cast<size_t>(cause.reason));
}

QString describeSource(const Adjustment& adjustment)
{
    const QString own = adjustment.detail.isEmpty() ? Text::tr("The quote's own prices")
                        : adjustment.isInProportion ? Text::tr("The price in %1, pro rata").arg(adjustment.detail)
                                                    : Text::tr("The price in %1").arg(adjustment.detail);
    // In the order of the sources.
    return std::array{own, Text::tr("The price of %1").arg(adjustment.detail), Text::tr("The catalogue's price"),
                      Text::tr("No price is known")}
        .at(static_cast<size_t>(adjustment.source));
}

QStringList describeRates(const Levelling& levelling)
{
    QStringList rates;
    for (const auto& [code, rate] : levelling.rates)
        rates += Text::tr("1 USD = %1 %2").arg(QLocale().toString(rate, 'g', 8), code);
    return rates;
}

} // namespace planner
