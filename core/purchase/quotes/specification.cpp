#include "purchase/quotes/item.h"

#include "purchase/quotes/words.h"

#include <QSet>

#include <algorithm>

namespace planner {
namespace {

Rate rateOf(const QString& written)
{
    return written.endsWith(u't') ? gbps(1600) : gbps(written.chopped(1).trimmed().toInt());
}

int numberIn(const QString& text, const char* meaning)
{
    const QRegularExpressionMatch match = wordsFor(meaning).match(text);
    return match.captured(match.lastCapturedIndex()).toInt();
}

/// InfiniBand's generations stand for speeds: always after a count, and else where the text has no speed in
/// figures.
QString withSpeedsSpelt(const QString& text)
{
    static const QHash<QString, QString> speeds{{"edr", "100"}, {"hdr", "200"}, {"ndr", "400"}, {"xdr", "800"}};
    const bool hasFigures = says(text, "speed");
    QString spelt;
    qsizetype from = 0;
    for (const QRegularExpressionMatch& match : wordsFor("generation").globalMatch(text)) {
        if (hasFigures && match.captured(1).isEmpty())
            continue;
        spelt += text.mid(from, match.capturedStart(2) - from) +
                 (match.captured(3).isEmpty() ? speeds[match.captured(2)] : match.captured(3)) + u'g';
        from = match.capturedEnd();
    }
    return spelt + text.mid(from);
}

QString formsIn(const QString& text, Rate rate)
{
    QStringList found;
    for (const char* name : {"OSFP", "QSFP-DD", "QSFP112", "QSFP56", "QSFP28"}) {
        if (says(text, name))
            found += name;
    }
    // Eight lanes carry 800 Gb/s only at 100 each, whatever the seller calls the plug.
    if ((rate >= gbps(800) && found.contains("QSFP-DD")) || says(text, "fast-lanes")) {
        found.removeAll("QSFP-DD");
        found.insert(found.indexOf("OSFP") + 1, "QSFP-DD800");
    }
    return found.join(u' ');
}

struct Product {
    int count = 0;
    Rate rate;
};

/// Of "48 x 1G + 4 x 100G", the one with the most ports.
Product productIn(const QString& text)
{
    Product most;
    for (const QRegularExpressionMatch& match : wordsFor("ports-at-speed").globalMatch(text)) {
        if (match.captured(1).toInt() > most.count)
            most = {match.captured(1).toInt(), rateOf(match.captured(2))};
    }
    return most;
}

void readPorts(QuotedItem& item, const QString& text, const Product& product)
{
    item.ports = std::max(numberIn(text, "ports"), product.count);
    item.cages = numberIn(text, "cages");
    item.capacity = product.count > 0 ? product.rate * product.count : Rate();
    // Every OSFP cage of an InfiniBand switch holds two ports, though sellers count either.
    if (item.runsInfiniBand && formsIn(text, {}) == u"OSFP" && item.rate < gbps(800) &&
        (item.ports == 32 || (item.ports == 0 && item.cages > 0))) {
        item.cages = std::max(item.ports, item.cages);
        item.ports = 2 * item.cages;
        item.capacity = item.rate * item.ports;
    }
    if (product.count > 0 && product.rate < gbps(100))
        item.rate = product.rate;
}

void readSpeeds(QuotedItem& item, const QString& written)
{
    const QString withoutLanes = QString(written).remove(wordsFor("lane"));
    const QString text = withSpeedsSpelt(withoutLanes);
    for (const QRegularExpressionMatch& match : wordsFor("speed").globalMatch(text))
        item.rate = std::max(item.rate, rateOf(match.captured(1)));
    const Product product = productIn(text);
    if (item.goods == Goods::Switch)
        return readPorts(item, text, product);
    if (!isCabling(item.goods))
        return;
    item.legs = numberIn(text, "split");
    item.isSplitter = item.goods == Goods::Fibre && says(text, "splitter");
    item.isTwinPort = says(text, "twin") || (isModule(item.goods) && product.count == 2);
    if (product.count > 1 && product.count <= 8)
        item.rate = std::max(item.rate, product.rate * product.count);
    // "Twin-port NDR" names the speed of one port.
    else if (item.isTwinPort && (item.rate <= gbps(400) || text != withoutLanes))
        item.rate = item.rate * 2;
}

/// The one of two that the text names, and nothing where it names both.
template <class Choice>
std::optional<Choice> either(const QString& text, const char* first, const char* second)
{
    const bool isFirst = says(text, first);
    return isFirst == says(text, second) ? std::nullopt : std::optional(static_cast<Choice>(isFirst ? 0 : 1));
}

void readOptics(QuotedItem& item, const QString& text)
{
    item.medium = either<Medium>(text, "multimode", "single-mode");
    item.connector = either<Connector>(text, "read-optics.mpo", "read-optics.lc");
    item.top = either<ModuleTop>(text, "flat", "finned");
    for (const QRegularExpressionMatch& match : wordsFor("length").globalMatch(text)) {
        const double unit = match.captured(2) == u"km" ? 1000 : match.captured(2) == u"ft" ? 0.3048 : 1;
        item.length = std::max(item.length, metres(match.captured(1).replace(u',', u'.').toDouble() * unit));
    }
}

void readFerrule(QuotedItem& item, const QString& text)
{
    item.polish = either<Polish>(text, "angled", "read-ferrule.flat");
    if (says(text, "sixteen"))
        item.mpoPositions = says(text, "twelve") ? 0 : 16;
    else if (says(text, "twelve") || (isModule(item.goods) && (item.isTwinPort || says(text, "four-lanes"))))
        item.mpoPositions = 12;
    for (const QRegularExpressionMatch& match : wordsFor("fibre-grade").globalMatch(text))
        item.grade = std::max(item.grade, match.captured(1).toInt());
}

/// From the standard's name, as in "400G SR4"; else from the words, the generation or the plug.
Rate laneRateIn(const QString& text, const QuotedItem& module)
{
    static const QHash<QString, int> speeds{{"e", 25},      {"h", 50},        {"n", 100},         {"x", 200},
                                            {"QSFP56", 50}, {"QSFP112", 100}, {"QSFP-DD800", 100}};
    const int lanes = numberIn(text, "standard");
    if (lanes > 0 && module.rate > Rate() && !says(text, "half-port")) {
        // Multimode has no faster lanes, so "800G SR4" names each half.
        const Rate fastest = gbps(module.medium == Medium::Multimode ? 100 : 200);
        return std::min(fastest, module.rate / (module.isTwinPort && lanes == 4 ? 8 : lanes));
    }
    if (const int stated = numberIn(text, "lane"); stated == 50 || stated == 100 || stated == 200)
        return gbps(stated);
    QSet<QString> named;
    for (const QRegularExpressionMatch& match : wordsFor("generation-letter").globalMatch(text))
        named += match.captured(1);
    if (named.size() == 1)
        return gbps(speeds.value(*named.begin()));
    return module.isTwinPort ? module.rate / 8 : gbps(speeds.value(module.forms));
}

void readEnd(QuotedItem& item, const QString& text)
{
    item.end = either<PlugEnd>(text, "server", isModule(item.goods) ? "any-switch" : "upper");
    if (isModule(item.goods) && !item.end && says(text, "switch-side") && !text.contains("both"))
        item.end = text.count("side") > 1 ? std::nullopt : std::optional(PlugEnd::Switch);
}

/// A link takes eight fibres, in a connector of eight or twelve.
int linksInTrunk(const QString& text)
{
    if (const int count = numberIn(text, "shared"); count > 0)
        return count;
    if (const int count = numberIn(text, "connectors"); count > 2 || (count == 2 && says(text, "breakout")))
        return count;
    if (const int count = numberIn(text, "strands"); count >= 24 && !text.contains("x mpo"))
        return count / (says(text, "base-eight") || count % 12 != 0 ? 8 : 12);
    // The planner's own parts list counts the legs.
    return says(text, "breakout") && !text.contains("legs of") ? 2 : 0;
}

} // namespace

QuotedItem specificationIn(const QString& text, Goods goods)
{
    QuotedItem item{goods};
    item.runsInfiniBand = says(text, "infini-band");
    item.runsEthernet = says(text, "ethernet");
    readSpeeds(item, text);
    item.forms = formsIn(text, item.rate);
    if (isCabling(goods)) {
        readOptics(item, text);
        readFerrule(item, text);
        readEnd(item, text);
    }
    if (goods == Goods::Server || goods == Goods::Reservation) {
        const QRegularExpressionMatch count = wordsFor("gpu-count").match(text);
        item.chip = chipOf(text);
        item.gpus = count.captured(count.lastCapturedIndex()).remove(u',').remove(u'.').toInt();
    }
    if (isModule(goods))
        item.laneRate = laneRateIn(text, item);
    if (goods == Goods::Fibre)
        item.legs = std::max(item.legs, linksInTrunk(text));
    return item;
}

} // namespace planner
