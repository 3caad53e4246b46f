#include "app/commands/request.h"

#include "base/format.h"
#include "base/refusal.h"
#include "base/table/numbers.h"
#include "base/text.h"
#include "design/fields.h"
#include "design/mix_presets.h"
#include "design/templates.h"
#include "hardware/cost/renting.h"
#include "io/mix_file.h"
#include "io/model_config.h"
#include "io/price_list.h"
#include "io/project_file.h"
#include "io/project_guard.h"
#include "purchase/quotes/exchange.h"
#include "study/evaluator.h"
#include "study/search/limits.h"

#include <QFileInfo>

namespace planner {
namespace {

DesignId savedDesign(const Project& project, const Request& request)
{
    if (request.designName)
        return designNamed(project, *request.designName, request.projectFile.value_or(QString()));
    const auto purpose = request.designOptions.find("purpose");
    const bool serves = purpose != request.designOptions.end() && purpose->second.toLower() == "serving";
    const auto serving =
        std::ranges::find_if(project.designs, [&](const Design& one) { return project.planOf(one.id).serves(); });
    return serves && serving != project.designs.end() ? serving->id : project.toBuy(project.designs.front().id);
}

Currency currencyOf(const Request& request, const Catalog& catalog)
{
    const QString code = request.currency.value_or(QString()).trimmed().toUpper();
    if (request.exchangeRate)
        return {code,
                parseNumber(QString(*request.exchangeRate).replace(u',', u'.'), DecimalMark::Point).value_or(0)};
    if (const std::optional<Currency> known = catalog.currencyNamed(code))
        return *known;
    throw Refusal(Text::tr("--currency: give --rate too, the %1 that one US dollar buys.").arg(quoted(code)));
}

/// What the options say of prices and currencies. The rates of the project's quotes serve where its catalogue has
/// none.
std::vector<Fact> givenPrices(const Request& request, const Project& project, QStringList& notes)
{
    const QDate today = QDate::currentDate();
    std::vector<Fact> facts;
    if (request.currency)
        facts = factsChoosing(currencyOf(request, *project.catalog), today.toString(Qt::ISODate));
    Bids given;
    addRates(given, request.exchangeRates);
    if (!request.priceFile)
        return facts;
    for (const auto& [code, perDollar] : given.exchangeRates)
        facts.push_back(factOfRate({code, perDollar}, today));
    const Catalog catalog = project.catalog->with(facts);
    const PriceList list =
        readPriceList(*request.priceFile, catalog, catalog.currency().code, today, project.bids.exchangeRates);
    notes = list.skipped;
    for (const QString& code : list.missingRates)
        notes +=
            Text::tr("To use the prices in %1, add --exchange %1=N, where N is how much of it one US dollar buys.")
                .arg(code);
    if (list.rowsUsed == 0)
        throw Refusal(Text::tr("No price of %1 can be converted. %2")
                          .arg(*request.priceFile, notes.mid(list.skipped.size()).join(u' ')));
    facts.insert(facts.end(), list.confirmed.begin(), list.confirmed.end());
    facts.insert(facts.end(), list.facts.begin(), list.facts.end());
    return facts;
}

/// Those of the options that differ from the project's become the design's own, so the other designs keep theirs.
void keepGivenPrices(const Request& request, const Project& project, Design& design)
{
    QStringList notes;
    std::vector<Fact> facts = givenPrices(request, project, notes);
    if (project.catalog->with(facts).currency() != project.catalog->currency())
        throw Refusal(Text::tr("%1 keeps the currency that its designs were decided on. Save to a new file.")
                          .arg(request.saveFile.value_or(QString())));
    std::erase_if(facts, [&](const Fact& given) {
        const Fact* known = project.catalog->find(given.part, given.attribute);
        return known && known->value == given.value && known->unit == given.unit;
    });
    setOwnPrices(design, facts);
}

/// Only the command line may name a file. A project holds the model itself.
std::map<QString, QString> withModelRead(std::map<QString, QString> options)
{
    const QString path = options.contains("model") ? options["model"] : QString();
    const bool isFile = std::ranges::count(modelPresets(), path, &Model::key) == 0 &&
                        (QFileInfo::exists(path) || path.endsWith(".json", Qt::CaseInsensitive));
    std::optional<double> parameters;
    try {
        if (options.contains("parameters"))
            parameters = parseParameters(options["parameters"]);
        if (parameters && !isFile)
            throw Refusal(Text::tr("it goes with a config.json, so give one with --model."));
    } catch (const Refusal& refusal) {
        throw Refusal("parameters: " + refusal.message());
    }
    try {
        if (isFile)
            options["model"] = textOf(readModelConfig(path, parameters));
    } catch (const UnknownModel& refusal) {
        throw Refusal(
            "model: " + refusal.message() + u' ' +
            Text::tr(
                "Give the number of parameters, as in --parameters 70B, and the model is scaled to that size."));
    } catch (const Refusal& refusal) {
        throw Refusal("model: " + refusal.message());
    }
    return options;
}

std::map<QString, QString> withMixRead(std::map<QString, QString> options)
{
    const QString path = options.contains("mix") ? options["mix"] : QString();
    try {
        if (std::ranges::count(mixPresets(), path, &MixPreset::key) == 0 && !path.startsWith(u'{') &&
            (QFileInfo(path).isFile() || path.contains(u'.')))
            options["mix"] = textOf(readMixFile(path));
    } catch (const Refusal& refusal) {
        throw Refusal("mix: " + refusal.message());
    }
    return options;
}

void reserveAt(const QString& typed, Plan& plan)
{
    constexpr double kMost = 1000;
    const double rate = parseNumber(QString(typed).replace(u',', u'.'), DecimalMark::Point).value_or(0);
    if (rate <= 0 || rate > kMost)
        throw Refusal(Text::tr("--reserved-usd-per-gpu-hour: expected a price above zero and up to %1, found %2.")
                          .arg(formatCount(kMost), quoted(typed)));
    Fact fact = rentFactOf(plan.server().gpu.name, Rental::Reserved);
    fact.value = plainNumber(rate);
    fact.provenance = {Text::tr("Entered for this project"), Basis::Entered,
                       QDate::currentDate().toString(Qt::ISODate)};
    setOwnPrices(plan.design, {fact});
    plan.catalog = withPrices(plan.catalog, {fact});
}

/// A saved design may keep faults of parts that it no longer has. One that is typed is more likely a slip.
void refuseStrayFaults(const Plan& plan)
{
    const std::vector<Fault>& faults = plan.design.faults.listed;
    const std::shared_ptr<const Damage> damage = Evaluator().damageOf(plan);
    for (size_t i = 0; i < faults.size(); ++i) {
        if (!damage->struckParts[i].isEmpty())
            continue;
        throw Refusal((faults[i].kind == FaultKind::DefaultSettings
                           ? Text::tr("--faults: only a switch has settings, and the fabric has none named %1.")
                           : Text::tr("--faults: the fabric has no %1."))
                          .arg(quoted(nameOf(faults[i].where))));
    }
}

} // namespace

bool namesDesign(const Request& request)
{
    return request.projectFile || request.templateKey || !request.designOptions.empty();
}

QDate dateOf(const Request& request)
{
    const QDate date =
        request.date ? QDate::fromString(request.date->trimmed(), Qt::ISODate) : QDate::currentDate();
    if (!date.isValid())
        throw Refusal(
            Text::tr("--date: %1 is not a date such as 2027-01-31.").arg(quoted(request.date.value_or(QString()))));
    return date;
}

Paper paperOf(const Request& request, Paper otherwise)
{
    if (!request.paper)
        return otherwise;
    const QString name = request.paper->trimmed().toLower();
    if (name != "a4" && name != "letter")
        throw Refusal(Text::tr("--paper: %1 is neither a4 nor letter.").arg(quoted(*request.paper)));
    return name == "a4" ? Paper::A4 : Paper::Letter;
}

DesignId designNamed(const Project& project, const QString& name, const QString& path)
{
    if (const Design* found = project.findNamed(name))
        return found->id;
    constexpr qsizetype kMostListed = 5;
    QStringList names;
    for (const Design& design : project.designs)
        names += quoted(design.name);
    const QString listed = names.mid(0, kMostListed).join(", ") + (names.size() > kMostListed ? ", …" : "");
    throw Refusal(Text::tr("%1 has no design named %2. It has %3.").arg(path, quoted(name), listed));
}

ChosenDesign chooseDesign(const Request& request)
{
    ChosenDesign chosen{request.projectFile ? loadProject(*request.projectFile).project : Project(), {}};
    Project& project = chosen.project;
    Plan& plan = chosen.plan;
    const std::optional<DesignId> saved =
        request.projectFile ? std::optional(savedDesign(project, request)) : std::nullopt;
    // A list that is named goes before all prices that were saved.
    const std::vector<Fact> prices = givenPrices(request, project, chosen.notes);
    project.catalog = withPrices(project.catalog, prices);
    for (Design& design : project.designs)
        dropOwnPrices(design, prices);
    setShownCurrency(project.catalog->currency());

    plan = saved                 ? project.planOf(*saved)
           : request.templateKey ? designTemplate(*request.templateKey).plan(project.catalog)
                                 : Plan{{}, {}, project.catalog};
    if (request.regenerates)
        plan.hardware().drawing = {};
    for (const auto& [key, value] : request.designOptions) {
        if (plan.hardware().drawing && key != "parameters" && designField(key).regenerates) {
            throw Refusal(Text::tr("--%1: %2 is a drawing, which this option would replace with a generated "
                                   "fabric. Add --regenerate to allow that.")
                              .arg(key, quoted(plan.design.name)));
        }
    }
    applyOptions(plan, request.designOptions);
    if (request.reservedRate)
        reserveAt(*request.reservedRate, plan);
    if (request.designOptions.contains("faults"))
        refuseStrayFaults(plan);

    if (saved) {
        project.update(plan);
    } else {
        Plan named = plan;
        named.design.name = plan.design.name.isEmpty() ? newPlan().design.name : plan.design.name;
        plan.design.id = project.add(named);
    }
    return chosen;
}

void addRates(Bids& bids, const QStringList& rates)
{
    for (const QString& rate : rates) {
        try {
            setExchangeRate(bids, rate.section(u'=', 0, 0).trimmed().toUpper(),
                            parseNumber(rate.section(u'=', 1).replace(u',', u'.'), DecimalMark::Point).value_or(0));
        } catch (const Refusal& refusal) {
            throw Refusal("--exchange: " + refusal.message());
        }
    }
}

Limits limitsOf(const Request& request, const Limits& stored)
{
    const auto typed = [](const std::optional<QString>& text) {
        return !text || text->trimmed().toLower() == "none" ? QString() : *text;
    };
    Plan site;
    site.need.limits = stored;
    if (const auto power = request.designOptions.find("hall-mw"); power != request.designOptions.end())
        applyOptions(site, {*power});
    const Limits given = parseLimits({typed(request.budget), typed(request.days), typed(request.kilowatts)}, {});
    return {request.budget ? given.budget : stored.budget, request.days ? given.deadline : stored.deadline,
            request.kilowatts ? given.power : site.need.limits.power};
}

void applyLimits(const Request& request, Project& project)
{
    for (Need& need : project.needs)
        need.limits = limitsOf(request, need.limits);
}

EngineKind engineOf(const Request& request)
{
    const QString name = request.engine.value_or("flow").trimmed().toLower();
    if (name != "flow" && name != "packet")
        throw Refusal(Text::tr("--engine: expected one of flow, packet, found %1.").arg(quoted(*request.engine)));
    return name == "packet" ? EngineKind::Packet : EngineKind::Flow;
}

void applyOptions(Plan& plan, const std::map<QString, QString>& options)
{
    try {
        applySettings(plan, withMixRead(withModelRead(options)));
    } catch (const Refusal& refusal) {
        throw Refusal("--" + refusal.message());
    }
}

void saveDesign(const Request& request, Plan plan, Evaluator* evaluator)
{
    const QString path = request.saveFile.value_or(QString());
    const std::unique_ptr<QLockFile> lock = lockProject(path);
    SavedProject saved;
    Project& project = saved.project;
    if (QFileInfo::exists(path)) {
        saved = loadProject(path);
        keepGivenPrices(request, project, plan.design);
    } else {
        QStringList notes;
        const Project source = request.projectFile ? loadProject(*request.projectFile).project : Project();
        project.catalog = withPrices(source.catalog, givenPrices(request, source, notes));
    }
    if (request.saveName)
        plan.design.name = *request.saveName;
    else if (plan.design.name.isEmpty())
        plan.design.name = project.freeName(newPlan().design.name);

    const Design* namesake = project.findNamed(plan.design.name);
    if (!project.needs.empty()) {
        const Need& shared = project.needOf((namesake ? *namesake : project.designs.front()).id);
        std::tie(plan.need.limits, plan.need.tuner) = std::tie(shared.limits, shared.tuner);
    }
    plan.need.limits = limitsOf(request, plan.need.limits);
    applyLimits(request, project);
    if (namesake) {
        const Project before = project;
        plan.design.id = namesake->id;
        plan.need.id = namesake->need;
        project.updateAlone(plan);
        if (!request.replaces && project != before)
            throw Refusal(Text::tr("%1 already has another design named %2. Choose a new --name, or add --replace.")
                              .arg(path, quoted(plan.design.name)));
    } else {
        plan.design.id = project.add(plan);
    }
    project.checkParts();
    saved.results.erase(plan.design.id);
    if (evaluator)
        saved.results[plan.design.id] = evaluator->evaluate(project.planOf(plan.design.id)).figures;
    saveProject(path, saved);
}

} // namespace planner
