#include "io/price_columns.h"

#include "base/table/currencies.h"
#include "base/table/folding.h"
#include "base/text.h"
#include "purchase/quotes/headings.h"
#include "purchase/quotes/words.h"

#include <algorithm>

namespace planner {
namespace {

const QStringList kCatalogueKeys{"part", "kind", "attribute", "value"};

/// The headings with these keys, in the order of the keys.
QStringList headingsAmong(const QStringList& headings, const QStringList& keys)
{
    QStringList found = headings;
    found.removeIf([&](const QString& heading) { return !keys.contains(nameKey(heading)); });
    std::ranges::stable_sort(found, {}, [&](const QString& heading) { return keys.indexOf(nameKey(heading)); });
    return found;
}

QStringList headingsWith(QStringList headings, ColumnRole role)
{
    headings.removeIf([&](const QString& heading) { return senseOf(heading).role != role; });
    return headings;
}

/// Columns such as "Detail" would blur a match, so looser headings count only where there is no usual one.
QStringList nameHeadings(const QStringList& headings)
{
    QStringList usual = headings;
    usual.removeIf([](const QString& heading) { return !says(nameKey(heading), "price-list.part"); });
    return usual.isEmpty()
               ? headingsWith(headings, ColumnRole::PartNumber) + headingsWith(headings, ColumnRole::Description)
               : usual;
}

struct PriceHeading {
    QString text;
    HeadingSense sense;
    /// Among those of one weight, the highest is read.
    std::tuple<bool, bool, bool> rank;
};

/// The likeliest first.
std::vector<PriceHeading> priceHeadings(QStringList headings)
{
    const auto wordsOf = [](QString heading) { return folded(heading.remove(currencyIn(heading))); };
    // An old list price must not turn the plain price into a net one.
    headings.removeIf([&](const QString& heading) { return says(wordsOf(heading), "price-list.other-figure"); });
    std::vector<PriceHeading> found;
    for (int column = 0; const HeadingSense& sense : sensesOf(headings)) {
        const QString& heading = headings.at(column++);
        const QString words = wordsOf(heading);
        if ((sense.role == ColumnRole::Price || sense.role == ColumnRole::NetPrice) &&
            sense.weight != HeadingSense::kWithTax)
            found.push_back({heading,
                             sense,
                             {!says(words, "price-list.cost"), sense.isPerUnit, says(words, "price-list.bare")}});
    }
    std::ranges::stable_sort(found, std::greater(),
                             [](const PriceHeading& one) { return std::pair(one.sense.weight, one.rank); });
    return found;
}

void addTiers(PriceColumns& columns, const std::vector<PriceHeading>& prices, const QString& path)
{
    const PriceHeading* best = nullptr;
    for (const PriceHeading& price : prices) {
        const int weight = price.sense.weight;
        if (!best || weight != best->sense.weight) {
            best = &price;
            columns.tiers.emplace_back();
        }
        const auto rival =
            std::ranges::find(columns.tiers.back(), currencyCode(currencyIn(price.text)),
                              [](const PriceColumn& column) { return currencyCode(currencyIn(column.heading)); });
        const bool isEqual = price.rank == best->rank;
        if (isEqual && rival == columns.tiers.back().end()) {
            columns.tiers.back().push_back(
                {price.text, price.sense.role == ColumnRole::NetPrice, weight == HeadingSense::kList});
        } else if (isEqual && columns.tiers.size() == 1) {
            throw Refusal(Text::tr("%1 has two columns of prices, %2 and %3. Keep one of them.")
                              .arg(path, rival->heading, price.text));
        }
        if (!prices.front().sense.isPerUnit && price.sense.isPerUnit && columns.unitPrice.isEmpty())
            columns.unitPrice = price.text;
    }
}

QStringList missingFromCatalogue(const QStringList& headings)
{
    QStringList missing = kCatalogueKeys;
    for (const QString& heading : headings)
        missing.removeAll(nameKey(heading));
    return missing;
}

QStringList missingFrom(const QStringList& headings)
{
    // Most of the catalogue's header is a better guide to what is missing than the plain one.
    if (QStringList missing = missingFromCatalogue(headings); missing.size() <= 1 && !missing.contains("value"))
        return missing;
    QStringList missing;
    if (nameHeadings(headings).isEmpty())
        missing += "Part";
    if (priceHeadings(headings).empty())
        missing += "Price";
    return missing;
}

} // namespace

Table readPriceTable(const QString& path)
{
    return Table::search(
        path, missingFrom,
        Text::tr("Part (or Item, Product, Model, Description, SKU, Part number) and Price (or Unit "
                 "price, Unit cost, Net price); or else part, kind, attribute, value"));
}

PriceColumns priceColumnsOf(const Table& table, const QString& path)
{
    const auto first = [&](const QStringList& keys) { return headingsAmong(table.headings(), keys).value(0); };
    PriceColumns columns;
    columns.source = first({"source", "vendor", "supplier", "quelle", "anbieter"});
    columns.date = first({"date", "quotedate", "pricedate", "datum"});
    columns.isCatalogue = missingFromCatalogue(table.headings()).isEmpty();
    if (columns.isCatalogue) {
        for (const QString& key : kCatalogueKeys)
            table.refuseIfRepeated(key);
        columns.tiers = {{PriceColumn{"value", true}}};
        columns.currency = first({"unit", "currency"});
        return columns;
    }

    addTiers(columns, priceHeadings(table.headings()), path);
    columns.names = nameHeadings(table.headings());
    columns.discounts = headingsWith(table.headings(), ColumnRole::Discount);
    columns.currency = headingsWith(table.headings(), ColumnRole::Currency).value(0);
    for (const QString& name : std::as_const(columns.names)) {
        if (columns.names.count(name) > 1)
            table.refuseIfRepeated(name);
    }
    return columns;
}

} // namespace planner
