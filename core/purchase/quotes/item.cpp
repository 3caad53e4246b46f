#include "purchase/quotes/item.h"

#include "purchase/quotes/goods_words.h"
#include "purchase/quotes/words.h"

namespace planner {
namespace {

template <class Value>
void takeIfOpen(Value& value, const Value& otherwise)
{
    if (value == Value())
        value = otherwise;
}

/// The words go first where they name something that comes with a part, such as its support.
Goods goodsOf(const QString& description, const QString& partNumber, const QString& known)
{
    const Goods named = goodsNamedBy(description);
    if ((named == Goods::Other || isFabric(named)) && says(partNumber, "service-code"))
        return Goods::Support;
    if ((isCabling(named) || named == Goods::Other) && says(description, "power-plug"))
        return Goods::Accessory;
    if (!known.isEmpty() && (isFabric(named) || named == Goods::Server || named == Goods::Other))
        return goodsNamedBy(known);
    return named == Goods::Other ? goodsNamedBy(partNumber) : named;
}

} // namespace

void fillIn(QuotedItem& item, const QuotedItem& known)
{
    // A switch's own words may count its ports at a lower speed.
    item.rate = item.goods == Goods::Adapter && item.rate > Rate() ? item.rate : std::max(item.rate, known.rate);
    item.capacity = std::max(item.capacity, known.capacity);
    const auto take = [&](auto... property) { (takeIfOpen(item.*property, known.*property), ...); };
    using Item = QuotedItem;
    take(&Item::runsInfiniBand, &Item::runsEthernet, &Item::chip, &Item::gpus, &Item::cages);
    take(&Item::isTwinPort, &Item::isSplitter, &Item::legs, &Item::top, &Item::laneRate, &Item::length);
    take(&Item::medium, &Item::connector, &Item::mpoPositions, &Item::polish, &Item::grade);
    if (item.goods == Goods::Cable)
        item.forms += u' ' + known.forms;
    takeIfOpen(item.forms, known.forms);
    item.forms = item.forms.trimmed();
}

QuotedItem itemOf(const QString& description, const QString& partNumber, std::optional<Goods> goods)
{
    // A reseller's own number often stands in the column, and the maker's at the end of the text.
    static const QRegularExpression closingCode(R"((?:\(|[.:#] )([a-z\d]{3,}-[a-z\d-]{3,})\)?$)");
    QString known = describePartNumber(partNumber);
    if (known.isEmpty())
        known = describePartNumber(closingCode.match(description).captured(1));
    if (known.isEmpty()) {
        // In "QM9700 transceiver" the model is only what the part is for.
        const QString subject = subjectOf(description);
        known = describePartNumber(subject);
        const Goods named = goodsNamedBy(subject);
        if (isCabling(named) && !isCabling(goodsNamedBy(known)))
            known.clear();
    }
    const Goods found = goods.value_or(goodsOf(description, partNumber, known));
    // What comes with a device has speeds and plugs of its own.
    QuotedItem item = specificationIn(
        isCabling(found) ? description : QString(description).remove(wordsFor("item-of.extras")), found);
    fillIn(item, specificationIn(known, found));
    if (known == u"transceiver" || known.startsWith("dac") || description.isEmpty())
        fillIn(item, specificationIn(partNumber, found));
    item.months = monthsIn(description);
    const bool isHardware = isFabric(found) || found == Goods::Other || found == Goods::Accessory;
    if (goods || !isHardware)
        return item;
    if (const std::optional<Goods> aside = asideIn(known + ", " + description))
        item.goods = *aside;
    else if (asideIn(description) || (isFabric(found) && item.rate > Rate() && item.rate <= gbps(25)))
        item.goods = Goods::OtherNetwork;
    return item;
}

std::vector<BundleContent> contentsOf(const QString& description, Goods goods)
{
    static const QRegularExpression counted(R"(^\W*(\d{1,4})(?: ?x ?| (?![gmt]\b|gb))(.*))");
    const QRegularExpressionMatch match = wordsFor("contents-of.opening").match(description);
    const bool mayHold = goods == Goods::Switch || goods == Goods::Adapter || goods == Goods::Server ||
                         (goods == Goods::Other && says(description, "names-bundle"));
    if (!match.hasMatch() || !mayHold || says(description, "says-left-out"))
        return {};
    std::vector<BundleContent> contents;
    for (const QString& member : description.mid(match.capturedEnd()).split(wordsFor("contents-of.separator"))) {
        const QRegularExpressionMatch count = counted.match(member);
        QuotedItem item = itemOf(count.hasMatch() ? count.captured(2) : member, {});
        const bool isSingle = goods == Goods::Adapter && isModule(item.goods);
        if (!isFabric(item.goods) || item.goods == goods || says(member, "contents-of.socket") ||
            !(count.hasMatch() || isSingle))
            continue;
        if (isModule(item.goods) && goods != Goods::Other)
            item.end = goods == Goods::Switch ? PlugEnd::Switch : PlugEnd::Server;
        contents.push_back({count.hasMatch() ? count.captured(1).toInt() : 1, item});
    }
    return contents;
}

int packIn(const QString& text, Goods goods)
{
    QRegularExpressionMatch match = wordsFor("pack-size").match(text);
    // Of an adapter, "x16" is its slot.
    if (!match.hasMatch() && isCabling(goods))
        match = wordsFor("pack-in.times").match(text);
    return std::max(says(text, "pack-in.pair") ? 2 : 1, match.captured(match.lastCapturedIndex()).toInt());
}

int monthsIn(const QString& text)
{
    static const QStringList spelt{"one", "two", "three", "four", "five"};
    int longest = 0;
    for (const QRegularExpressionMatch& match : wordsFor("months-in.months").globalMatch(text))
        longest = std::max(longest, match.captured(1).toInt());
    for (const QRegularExpressionMatch& match : wordsFor("months-in.years").globalMatch(text)) {
        const QString count = match.captured(1);
        longest = std::max(longest, 12 * std::max(count.toInt(), static_cast<int>(spelt.indexOf(count)) + 1));
    }
    return longest;
}

} // namespace planner
