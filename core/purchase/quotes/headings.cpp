#include "purchase/quotes/headings.h"

#include "base/table/folding.h"
#include "purchase/quotes/words.h"

namespace planner {
namespace {

std::optional<HeadingSense> moneySense(const QString& text)
{
    const bool isPerUnit = says(text, "money-sense.per-unit");
    const bool isTotal = says(text, "money-sense.total") && !isPerUnit && !says(text, "money-sense.quantity");
    const bool mentionsDiscount = says(text, "names-discount") || says(text, "money-sense.discount");
    const bool isReduced = mentionsDiscount && says(text, "money-sense.after");
    const bool isUnreduced = mentionsDiscount && says(text, "money-sense.before") && !namesTax(text);
    if (mentionsDiscount && !isReduced && !isUnreduced)
        return HeadingSense{ColumnRole::Discount, isTotal ? 1 : 2};
    if (!isTotal && !says(text, "money-sense.price"))
        return std::nullopt;
    const int weight = includesTax(text)                               ? HeadingSense::kWithTax
                       : isReduced                                     ? HeadingSense::kNet
                       : isUnreduced || says(text, "money-sense.list") ? HeadingSense::kList
                       : says(text, "money-sense.net")                 ? HeadingSense::kNet
                                                                       : HeadingSense::kPlain;
    if (isTotal)
        return HeadingSense{ColumnRole::Total, weight};
    return HeadingSense{weight == HeadingSense::kNet ? ColumnRole::NetPrice : ColumnRole::Price, weight, isPerUnit};
}

} // namespace

HeadingSense senseOf(const QString& heading)
{
    constexpr int kLongestHeading = 60;
    // The first that matches counts.
    static const auto rules = rankedWordsIn<ColumnRole>(":/data/quote-headings.csv", "role", "weight");
    static const QRegularExpression camelCase(R"((?<=[a-z]{2})(?=[A-Z][a-z]))");
    if (heading.isEmpty() || heading.size() > kLongestHeading)
        return {};
    const QString text = folded(QString(heading).replace(camelCase, " "));
    if (namesTax(text) && says(text, "sense-of.tax-column"))
        return {ColumnRole::Unused, 1};
    const std::optional<HeadingSense> money = moneySense(text);
    for (const auto& [role, weight, pattern] : rules) {
        // "Item price" is money, but "Price unit" and "Price basis" are not.
        const bool yields = role == ColumnRole::Description || role == ColumnRole::PartNumber ||
                            role == ColumnRole::Remark ||
                            (role == ColumnRole::Unused && text.contains("price") && !text.contains("buy"));
        if (text.contains(pattern) && (!money || !yields))
            return {role, weight};
    }
    return money.value_or(HeadingSense());
}

std::vector<HeadingSense> sensesOf(const QStringList& headings)
{
    using enum ColumnRole;
    std::vector<HeadingSense> senses;
    std::ranges::transform(headings, std::back_inserter(senses), senseOf);
    const auto has = [&](ColumnRole role) { return std::ranges::count(senses, role, &HeadingSense::role) > 0; };
    for (size_t column = 0; column < senses.size(); ++column) {
        // Beside a discount, "gross" means before that, and not with tax.
        if (senses[column].is(Price, HeadingSense::kWithTax) && has(Discount) &&
            says(folded(headings.value(static_cast<int>(column))), "before-discount"))
            senses[column].weight = HeadingSense::kList;
    }
    // Beside a list price, the plain price is the net one.
    const bool isPlainNet = !has(NetPrice) && std::ranges::any_of(senses, [](const HeadingSense& sense) {
        return sense.is(Price, HeadingSense::kList);
    });
    for (HeadingSense& sense : senses)
        sense.role = isPlainNet && sense.is(Price, HeadingSense::kPlain) ? NetPrice : sense.role;
    // A total at list prices says nothing of what is paid.
    for (HeadingSense& sense : senses)
        sense.role = (has(NetPrice) || has(Discount)) && sense.is(Total, HeadingSense::kList) ? Unused : sense.role;
    return senses;
}

} // namespace planner
