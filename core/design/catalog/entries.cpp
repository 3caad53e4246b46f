#include "design/catalog/entries.h"

#include "base/format.h"
#include "base/refusal.h"
#include "base/table/numbers.h"
#include "base/text.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace planner {
namespace {

constexpr int kLongestPartName = 80;

QString freePartName(const QString& name, const Catalog& catalog)
{
    QString part = name.simplified();
    if (part.isEmpty() || part.size() > kLongestPartName || part.compare("auto", Qt::CaseInsensitive) == 0)
        throw Refusal(
            Text::tr("A part needs a name of 1 to %1 characters, other than “auto”.").arg(kLongestPartName));
    for (const Fact& fact : catalog.facts()) {
        if (fact.part.compare(part, Qt::CaseInsensitive) == 0)
            throw Refusal(Text::tr("The catalogue already has a part named %1.").arg(quoted(fact.part)));
    }
    return part;
}

QString keyFor(const QString& name, const Catalog& catalog)
{
    const QString stem =
        name.toLower().replace(QRegularExpression("[^\\w]+", QRegularExpression::UseUnicodePropertiesOption), "-");
    QString key = stem;
    for (int number = 2; std::ranges::count(catalog.servers(), key, &ServerSpec::key) > 0; ++number)
        key = stem + u'-' + QString::number(number);
    return key;
}

} // namespace

std::optional<double> parseTypedNumber(const QString& text)
{
    const QRegularExpressionMatch parts =
        QRegularExpression(R"(^(.*?)\s*(|[kKM]|Tsd\.?|Mio\.?)$)").match(text.simplified());
    const double factor = parts.captured(2).isEmpty() ? 1 : parts.captured(2).startsWith(u'M') ? 1e6 : 1e3;
    const bool usesPoint = QLocale().decimalPoint() == ".";
    for (const bool point : {usesPoint, !usesPoint}) {
        if (const std::optional<double> value =
                parseNumber(parts.captured(1), point ? DecimalMark::Point : DecimalMark::Comma))
            return *value * factor;
    }
    return std::nullopt;
}

bool isMoney(const Fact& fact)
{
    return fact.attribute == "price" || !currencyOfUnit(fact.unit).isEmpty();
}

bool isEditable(const Fact& fact)
{
    return fact.attribute != "key" && fact.attribute != "like" && fact.kind != "currency";
}

QStringList choicesFor(const Fact& fact, const Catalog& catalog)
{
    static const QHash<QString, QString> kindsNamed{{"gpu", "gpu"},
                                                    {"adapter", "nic"},
                                                    {"usual_adapter", "nic"},
                                                    {"usual_switch", "switch"},
                                                    {"platform", "platform"}};
    if (kindsNamed.contains(fact.attribute))
        return catalog.partsOfKind(kindsNamed[fact.attribute]);
    QStringList choices;
    // A platform's names and commands are free text.
    for (const Fact& other : catalog.facts()) {
        if (other.attribute == fact.attribute && other.unit == "text" && fact.kind != "platform" &&
            !choices.contains(other.value))
            choices += other.value;
    }
    return choices;
}

Fact priceFactOf(const QString& part, const Catalog& catalog)
{
    const Fact* price = catalog.find(part, "price");
    if (!price)
        return {part, catalog.kindOf(part), "price", {}, Currency().code, {}};
    return {part, price->kind, price->attribute, price->value, price->unit, price->provenance};
}

Fact entered(Fact fact, const QString& text, const Catalog& catalog, QDate today)
{
    bool isNumber = false;
    fact.value.toDouble(&isNumber);
    fact.provenance = {Text::tr("Entered for this project"), Basis::Entered, today.toString(Qt::ISODate)};
    fact.value = text.simplified();
    if (isMoney(fact)) {
        const Currency currency = catalog.currency();
        const qsizetype per = fact.unit.indexOf(u'/');
        fact.unit = currency.code + (per < 0 ? QString() : fact.unit.mid(per));
        if (fact.value.isEmpty())
            return fact;
        // Another currency's sign stays, and is refused below.
        fact.value.remove(currency.code, Qt::CaseInsensitive).remove(currency.pattern().arg(QString()).trimmed());
    } else if (!isNumber) {
        return fact;
    } else {
        // As in "400G" or "80 GB".
        const QString unit = QRegularExpression::escape(fact.unit) + (fact.unit.startsWith(u'G') ? "|G|Gb/s" : "");
        fact.value.remove(
            QRegularExpression("(?<=[\\d ])(?:" + unit + ")$", QRegularExpression::CaseInsensitiveOption));
    }
    const std::optional<double> value = parseTypedNumber(fact.value);
    if (!value || *value < 0) {
        throw Refusal(isMoney(fact)
                          ? Text::tr("Expected an amount in %1, or nothing for a missing price; found %2.")
                                .arg(catalog.currency().code, quoted(text))
                          : Text::tr("Expected a number of zero or more, found %1.").arg(quoted(text)));
    }
    // "28.500" is a price of today in one country, and a thousandth of it in the next.
    if (const auto grouped = parseNumber(QString(fact.value).remove(u'.').remove(u','), DecimalMark::Point);
        isMoney(fact) && *value >= 1 && grouped && qFuzzyCompare(*grouped, *value * 1000)) {
        throw Refusal(Text::tr("%1 could be %2 or %3. Type it without the separator, or with fewer decimals.")
                          .arg(quoted(text), QLocale().toString(*value), formatCount(*grouped)));
    }
    fact.value = QString::number(*value, 'g', 14);
    return fact;
}

QStringList partsToCopy(const Catalog& catalog)
{
    QStringList names;
    const auto add = [&](const auto& specs) {
        for (const auto& spec : specs)
            names += spec.name;
    };
    add(catalog.switches());
    add(catalog.servers());
    add(catalog.adapters());
    add(catalog.transceivers());
    add(catalog.cables());
    add(catalog.fibres());
    return names + catalog.partsOfKind("gpu");
}

std::vector<Fact> newPartLike(const QString& like, const QString& name, const QString& price,
                              const Catalog& catalog, QDate today)
{
    const QString part = freePartName(name, catalog);
    std::vector<Fact> facts;
    for (Fact fact : catalog.factsOf(like)) {
        const bool isPrice = fact.attribute.startsWith("price") && fact.attribute != "price_per_metre";
        // A module or cable of the user's own may serve any switch.
        const bool isBrand = fact.attribute == "maker" && fact.kind != "switch";
        if (isPrice || isBrand || fact.attribute == "preference" || fact.attribute == "like")
            continue;
        fact.part = part;
        fact.provenance = {Text::tr("Assumed to be the same as for %1").arg(like), Basis::Estimate,
                           today.toString(Qt::ISODate)};
        if (fact.attribute == "key")
            fact.value = keyFor(part, catalog);
        facts.push_back(fact);
    }
    facts.emplace_back(entered(priceFactOf(like, catalog), price, catalog, today)).part = part;
    return facts;
}

std::vector<Fact> newServer(const ServerAnswers& answers, const Catalog& catalog, QDate today)
{
    // What the catalogue's servers draw beside their GPUs: for the host, and for each GPU's share of fans and
    // links.
    constexpr Power kHost = watts(900);
    constexpr double kOverGpus = 1.6;
    const QString part = freePartName(answers.name, catalog);
    std::vector<Fact> facts;
    const auto add = [&](const char* attribute, const QString& value, const char* unit) -> Fact& {
        return facts.emplace_back(
            Fact{part,
                 "server",
                 attribute,
                 value,
                 unit,
                 {Text::tr("Entered for this project"), Basis::Entered, today.toString(Qt::ISODate)}});
    };
    const auto addTyped = [&](const char* attribute, const QString& text, const char* unit,
                              const QString& label) -> Fact& {
        try {
            return facts.emplace_back(entered({part, "server", attribute, "0", unit, {}}, text, catalog, today));
        } catch (const Refusal& refusal) {
            throw Refusal(Text::tr("%1: %2").arg(label, refusal.message()));
        }
    };
    add("gpus", QString::number(answers.gpus), "count");
    add("key", keyFor(part, catalog), "text");
    add("gpu", answers.gpu, "text");
    add("compute_ports", QString::number(answers.adapters), "count");
    add("compute_cages", QString::number(answers.adapters), "count");
    add("gbps_per_port", QString::number(inGbps(answers.adapterRate)), "Gb/s");
    if (!answers.includedAdapter.isEmpty())
        add("adapter", answers.includedAdapter, "text");
    add("rack_units", QString::number(answers.rackUnits), "U");
    add("cooling", answers.needsLiquid ? "liquid" : "air", "text");
    if (answers.kilowatts.trimmed().isEmpty()) {
        const Power gpus = catalog.footprintOf(answers.gpu).most * answers.gpus;
        Provenance& from =
            add("power_max", QString::number(std::round((kHost + gpus * kOverGpus) / watts(1))), "W").provenance;
        from = {Text::tr("Estimated from the power of its GPUs"), Basis::Estimate, from.date};
    } else {
        Fact& power = addTyped("power_max", answers.kilowatts, "kW", Text::tr("Maximum power"));
        if (power.value.toDouble() <= 0 || power.value.toDouble() > 100)
            throw Refusal(Text::tr("A server draws up to 100 kW. Give its power in kilowatts, such as 14.3."));
        power.value = QString::number(power.value.toDouble() * 1000);
        power.unit = "W";
    }
    if (!answers.leadWeeks.trimmed().isEmpty())
        addTyped("lead_time", answers.leadWeeks, "weeks", Text::tr("Lead time"));
    addTyped("price", answers.price, "USD", Text::tr("Price"));
    return facts;
}

} // namespace planner
