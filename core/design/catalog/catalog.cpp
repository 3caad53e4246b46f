#include "design/catalog/catalog.h"

#include "base/format.h"
#include "base/table/table.h"
#include "base/text.h"

#include <algorithm>
#include <cmath>
#include <set>

#include <QRegularExpression>
#include <span>

namespace planner {
namespace {

constexpr QLatin1String kCurrencyKind("currency");
constexpr QLatin1String kShownCurrency("Currency");
constexpr QLatin1String kLike("like");
constexpr double kLargestFigure = 1e12;

Provenance takenFrom(const Fact& other)
{
    return {Text::tr("Assumed to be the same as for %1").arg(other.part),
            other.provenance.basis == Basis::Entered ? Basis::Entered : Basis::Estimate, other.provenance.date};
}

std::vector<Fact> readFacts(const QString& path)
{
    const Table table =
        Table::read(path, {"part", "kind", "attribute", "value", "unit", "source", "basis", "date"});
    std::vector<Fact> facts;
    for (const Table::Row& row : table.rows()) {
        const std::optional<Basis> basis = basisFromKey(table.text(row, "basis"));
        if (!basis)
            throw table.fault(row, "basis", Text::tr("a basis such as datasheet or estimate"));
        facts.push_back({table.text(row, "part"), table.text(row, "kind"), table.text(row, "attribute"),
                         table.text(row, "value"), table.text(row, "unit"),
                         Provenance{table.text(row, "source"), *basis, table.text(row, "date")}});
    }
    return facts;
}

} // namespace

Catalog::Catalog(std::vector<Fact> facts) : m_facts(std::move(facts))
{
    readFrom(0);
}

void Catalog::readFrom(size_t first)
{
    const std::span added = std::span(m_facts).subspan(first);
    for (size_t i = first; i < m_facts.size(); ++i) {
        m_index[{m_facts[i].part, m_facts[i].attribute}] = i;
        m_kinds.insert(m_facts[i].part, m_facts[i].kind);
    }
    for (const Fact& fact : added) {
        if (fact.attribute == kLike)
            checkLikeness(fact.part);
    }
    std::set<QString> seen;
    for (const Fact& fact : added) {
        if (seen.insert(fact.part).second)
            addPart(fact.part, fact.kind);
        const auto& [part, kind, attribute, value, unit, provenance] = fact;
        const auto& [source, basis, date] = provenance;
        m_fingerprint =
            qHashMulti(m_fingerprint, part, kind, attribute, value, unit, source, static_cast<int>(basis), date);
        // Reading a price now refuses a bad one before anything relies on it.
        if (!currencyOfUnit(fact.unit).isEmpty() || fact.attribute == "price")
            priceOf(fact.part, fact.attribute);
        else if (fact.kind == "tco" || fact.kind == "licence" || fact.attribute == "lead_time")
            number(fact.part, fact.attribute);
    }
}

std::shared_ptr<const Catalog> Catalog::builtIn()
{
    static const auto catalog = std::make_shared<const Catalog>(readFacts(":/data/parts.csv"));
    return catalog;
}

Catalog Catalog::with(const std::vector<Fact>& facts) const
{
    std::vector<Fact> merged = m_facts;
    auto index = m_index;
    for (const Fact& fact : facts) {
        const size_t position = index.value({fact.part, fact.attribute}, merged.size());
        index.insert({fact.part, fact.attribute}, position);
        if (position == merged.size())
            merged.push_back(fact);
        else
            merged[position] = fact;
    }
    if (std::ranges::any_of(facts, [&](const Fact& fact) { return m_kinds.contains(fact.part); }))
        return Catalog(std::move(merged));
    // New parts change nothing of the others, which need not be read again.
    Catalog grown = *this;
    grown.m_facts = std::move(merged);
    grown.readFrom(m_facts.size());
    return grown;
}

Catalog atBuiltInPrices(const Catalog& catalog)
{
    const Catalog& builtIn = *Catalog::builtIn();
    if (catalog.fingerprint() == builtIn.fingerprint())
        return builtIn;
    std::vector<Fact> facts;
    for (const Fact& fact : catalog.facts()) {
        const bool isMoney = fact.attribute.startsWith("price") || !currencyOfUnit(fact.unit).isEmpty() ||
                             fact.kind == "tco" || fact.kind == "licence" || fact.kind == kCurrencyKind;
        if (const Fact* kept = isMoney ? builtIn.find(fact.part, fact.attribute) : &fact)
            facts.push_back(*kept);
    }
    return Catalog(std::move(facts));
}

const Fact* Catalog::findOwn(const QString& part, const QString& attribute) const
{
    const auto found = m_index.find({part, attribute});
    return found == m_index.end() ? nullptr : &m_facts[*found];
}

const Fact* Catalog::find(const QString& part, const QString& attribute) const
{
    if (const Fact* own = findOwn(part, attribute))
        return own;
    const Fact* like = findOwn(part, kLike);
    const bool isParticular = attribute == u"key" || attribute == u"preference" || attribute.startsWith(u"price_");
    return like && !isParticular ? findOwn(like->value, attribute) : nullptr;
}

void Catalog::checkLikeness(const QString& part) const
{
    const QString other = findOwn(part, kLike)->value;
    if (kindOf(other) != kindOf(part) || findOwn(other, kLike))
        throw Refusal(Text::tr("In the catalogue, %1 takes its figures from %2. That must be a part of the same "
                               "kind that has its own figures.")
                          .arg(quoted(part), quoted(other)));
}

std::vector<Fact> Catalog::factsOf(const QString& part) const
{
    std::vector<Fact> facts;
    const QString like = text(part, kLike);
    std::ranges::copy_if(m_facts, std::back_inserter(facts), [&](const Fact& fact) { return fact.part == part; });
    for (const Fact& fact : m_facts) {
        if (fact.part == like && find(part, fact.attribute) == &fact)
            facts.push_back({part, fact.kind, fact.attribute, fact.value, fact.unit, takenFrom(fact)});
    }
    return facts;
}

QString Catalog::kindOf(const QString& part) const
{
    return m_kinds.value(part);
}

QStringList Catalog::partsOfKind(const QString& kind) const
{
    QStringList parts;
    for (const Fact& fact : m_facts) {
        if (fact.kind == kind && !parts.contains(fact.part))
            parts += fact.part;
    }
    return parts;
}

QString Catalog::text(const QString& part, const QString& attribute) const
{
    const Fact* fact = find(part, attribute);
    return fact ? fact->value : QString();
}

double Catalog::number(const QString& part, const QString& attribute) const
{
    bool ok = false;
    const double value = text(part, attribute).toDouble(&ok);
    if (!ok || !std::isfinite(value) || value < 0 || value > kLargestFigure)
        throw Refusal(Text::tr("The catalogue has no usable figure for %1 of %2.").arg(attribute, quoted(part)));
    return value;
}

int Catalog::count(const QString& part, const QString& attribute) const
{
    constexpr int kMost = 100'000;
    const double value = number(part, attribute);
    if (value < 1 || value > kMost || value != std::floor(value)) {
        throw Refusal(Text::tr("In the catalogue, %1 of %2 must be a whole number from 1 to %3.")
                          .arg(attribute, quoted(part), formatCount(kMost)));
    }
    return static_cast<int>(value);
}

double Catalog::numberOr(const QString& part, const QString& attribute, double otherwise) const
{
    return text(part, attribute).isEmpty() ? otherwise : number(part, attribute);
}

std::optional<Price> Catalog::priceOf(const QString& part, const QString& attribute) const
{
    const Fact* fact = find(part, attribute);
    if (!fact || fact->value.isEmpty())
        return std::nullopt;
    const QString code = currencyOfUnit(fact->unit);
    const std::optional<Currency> currency = code.isEmpty() ? Currency() : currencyNamed(code);
    if (!currency) {
        throw Refusal(
            Text::tr("The price of %1 is in %2, and the project has no rate for that. Set the currency and "
                     "its rate first.")
                .arg(quoted(part), code));
    }
    return Price{currency->toMoney(number(part, attribute)),
                 fact->part == part ? fact->provenance : takenFrom(*fact)};
}

Footprint Catalog::footprintOf(const QString& part) const
{
    const double most = numberOr(part, "power_max", numberOr(part, "power_with_optics", 0));
    const double typical = numberOr(part, "power_typical", most);
    return {find(part, "rack_units") ? count(part, "rack_units") : 1, watts(typical),
            watts(std::max(most, typical)), text(part, "cooling") == u"liquid"};
}

Duration Catalog::leadTimeOf(const QString& part) const
{
    const QString usual = QStringLiteral("Usual lead times");
    return hours(24 * 7) * numberOr(part, "lead_time",
                                    numberOr(usual, "lead_time_" + kindOf(part), number(usual, "lead_time_other")));
}

const MakerSpec& Catalog::maker(const QString& name) const
{
    const auto found = std::ranges::find(m_makers, name, &MakerSpec::name);
    return found == m_makers.end() ? m_makers.front() : *found;
}

Currency Catalog::currency() const
{
    return currencyNamed(text(kShownCurrency, "shown")).value_or(Currency());
}

std::optional<Currency> Catalog::currencyNamed(const QString& code) const
{
    if (code == Currency().code)
        return Currency();
    const double rate = numberOr(code, "per_usd", 0);
    return rate > 0 ? std::optional(Currency{code, rate}) : std::nullopt;
}

const ServerSpec& Catalog::server(const QString& key) const
{
    for (const ServerSpec& server : m_servers) {
        if (server.key == key)
            return server;
    }
    throw Refusal(Text::tr("The catalogue has no server named %1.").arg(quoted(key)));
}

const AdapterSpec* Catalog::adapterOf(const ServerSpec& server) const
{
    const auto own = std::ranges::find(m_adapters, server.builtInAdapter, &AdapterSpec::name);
    return own == m_adapters.end() ? nullptr : &*own;
}

bool Catalog::usuallyRuns(const ServerSpec& server, Fabric fabric) const
{
    const auto usual =
        std::ranges::find(m_adapters, server.builtInAdapter.isEmpty() ? server.usualAdapter : server.builtInAdapter,
                          &AdapterSpec::name);
    return usual == m_adapters.end() || usual->runs(fabric);
}

std::optional<QString> Catalog::gpuNamed(const QString& name) const
{
    for (const Fact& fact : m_facts) {
        if (fact.kind == "gpu" && fact.attribute == "key" &&
            (nameKey(fact.value) == nameKey(name) || nameKey(fact.part) == nameKey(name)))
            return fact.part;
    }
    return std::nullopt;
}

std::vector<Fact> factsChoosing(const Currency& currency, const QString& date)
{
    constexpr double kMostPerDollar = 1e6;
    if (currencyOfUnit(currency.code) != currency.code || currency.code.isEmpty())
        throw Refusal(
            Text::tr("Expected a currency's three-letter code, such as EUR, found %1.").arg(quoted(currency.code)));
    if (!(currency.perDollar >= 1 / kMostPerDollar && currency.perDollar <= kMostPerDollar))
        throw Refusal(Text::tr("Expected a rate above zero: how many %1 one US dollar buys.").arg(currency.code));
    const Provenance own{Text::tr("Chosen for this project"), Basis::Entered, date};
    std::vector<Fact> facts{{kShownCurrency, kCurrencyKind, "shown", currency.code, "text", own}};
    if (currency.code != Currency().code)
        facts.push_back(
            {currency.code, kCurrencyKind, "per_usd", QString::number(currency.perDollar, 'g', 12), "rate", own});
    return facts;
}

QString currencyOfUnit(const QString& unit)
{
    static const QRegularExpression code("^[A-Z]{3}(?=$|[-/])");
    return code.match(unit).captured();
}

} // namespace planner
