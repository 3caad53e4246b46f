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
    static const std::vector<RankedWords> rules = rankedWordsIn(":/data/quote-headings.csv", "role", "weight");
    static const QRegularExpression camelCase(R"((?<=[a-z]{2})(?=[A-Z][a-z]))");
    if (heading.isEmpty() || heading.size() > kLongestHeading)
        return {};
    const QString text = folded(QString(heading).replace(camelCase, " "));
    if (namesTax(text) && says(text, "sense-of.tax-column"))
        return {ColumnRole::Unused, 1};
    const std::optional<HeadingSense> money = moneySense(text);
    for (const RankedWords& rule : rules) {
        if (!text.contains(rule.pattern))
            continue;
        // "Item price" is money, but "Price unit" and "Price basis" are not.
        const ColumnRole role = choiceWithKey(rule.key, allColumnRoles());
        const bool yields = role == ColumnRole::Description || role == ColumnRole::PartNumber ||
                            role == ColumnRole::Remark ||
                            (role == ColumnRole::Unused && text.contains("price") && !text.contains("buy"));
        if (!money || !yields)
            return {role, rule.rank};
    }
    return money.value_or(HeadingSense());
}

} // namespace planner
