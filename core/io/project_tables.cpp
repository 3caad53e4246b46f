#include "io/project_tables.h"

#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "design/fields.h"
#include "io/acceptance_tables.h"
#include "io/bid_tables.h"
#include "io/database.h"
#include "io/drawing_json.h"
#include "purchase/brief/paperwork_settings.h"
#include "report/decision/snapshot.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <set>

namespace planner {
namespace {

using Owner = Field::Owner;

// The working state has these tables under their bare names, and each snapshot has them under a prefix.
constexpr std::array kSchema{
    "needs (id INTEGER PRIMARY KEY, settings TEXT NOT NULL, budget_usd REAL, deadline_s REAL, power_w REAL, tuner "
    "INTEGER)",
    "jobs (need INTEGER NOT NULL REFERENCES @needs, id INTEGER NOT NULL, settings TEXT NOT NULL, PRIMARY KEY "
    "(need, id))",
    "designs (id INTEGER PRIMARY KEY, position INTEGER NOT NULL UNIQUE, need INTEGER NOT NULL REFERENCES @needs, "
    "name TEXT NOT NULL UNIQUE, settings TEXT NOT NULL, model_version INTEGER)",
    "server_groups (design INTEGER NOT NULL REFERENCES @designs, id INTEGER NOT NULL, settings TEXT NOT NULL, "
    "PRIMARY KEY (design, id))",
    "job_setups (design INTEGER NOT NULL REFERENCES @designs, job INTEGER NOT NULL, settings TEXT NOT NULL, "
    "PRIMARY KEY (design, job))",
    "drawings (design INTEGER PRIMARY KEY REFERENCES @designs, drawing TEXT NOT NULL)",
    "figures (design INTEGER NOT NULL REFERENCES @designs, job INTEGER NOT NULL, figure TEXT NOT NULL, value REAL, "
    "PRIMARY KEY (design, job, figure))",
    "catalog (position INTEGER PRIMARY KEY, design INTEGER REFERENCES @designs, part TEXT NOT NULL, kind TEXT NOT "
    "NULL, attribute TEXT NOT NULL, value TEXT NOT NULL, unit TEXT NOT NULL, source TEXT NOT NULL, basis TEXT NOT "
    "NULL, date TEXT NOT NULL)",
    "compared (position INTEGER PRIMARY KEY, design INTEGER NOT NULL UNIQUE REFERENCES @designs)",
    "decision (design INTEGER PRIMARY KEY REFERENCES @designs, reasons TEXT NOT NULL)",
    "ids (last INTEGER NOT NULL)",
};

QString prefixOf(int snapshot)
{
    return QStringLiteral("snapshot%1_").arg(snapshot);
}

QString settingsOf(const Plan& plan, Owner owner)
{
    QJsonObject settings;
    for (const Field& field : designFields()) {
        // The limits have columns of their own.
        if (field.owner() == owner && field.key != "hall-mw")
            settings[field.key] = field.read(plan);
    }
    return QString::fromUtf8(QJsonDocument(settings).toJson(QJsonDocument::Compact));
}

/// From a JSON object for each owner, in their order. A setting that the file lacks keeps its default.
void readSettings(Plan& plan, const QVariantList& texts)
{
    const QString name = quoted(plan.design.name);
    std::vector<QJsonObject> settings;
    for (const QVariant& text : texts) {
        const QJsonDocument json = QJsonDocument::fromJson(text.toByteArray());
        if (!json.isObject())
            throw Refusal(Text::tr("the design %1 has no readable settings.").arg(name));
        settings.push_back(json.object());
    }
    for (const Field& field : designFields()) {
        try {
            if (QJsonObject& own = settings.at(static_cast<size_t>(field.owner())); own.contains(field.key))
                field.write(plan, own.take(field.key).toVariant().toString());
        } catch (const Refusal& refusal) {
            throw Refusal(Text::tr("design %1, setting %2: %3").arg(name, field.key, refusal.message()));
        }
    }
    for (const QJsonObject& left : settings) {
        if (!left.isEmpty())
            throw Refusal(
                Text::tr("the design %1 has the unknown setting %2.").arg(name, quoted(left.begin().key())));
    }
}

/// From the budget, the deadline, the power limit and the tuner.
void readLimits(Need& need, const QVariantList& row)
{
    const auto limit = [&](int column, auto unit) {
        return row[column].toDouble() > 0 ? std::optional(unit(row[column].toDouble())) : std::nullopt;
    };
    need.limits = {limit(0, dollars), limit(1, seconds), limit(2, watts)};
    if (!row[3].isNull())
        need.tuner = static_cast<Tuner>(std::clamp(row[3].toInt(), 0, static_cast<int>(Tuner::OwnEngineers)));
}

void readDrawing(Plan& plan, const QByteArray& json)
{
    // Its cables are numbered for the planes that were saved with it.
    plan.fabric().planes = plan.fabric().leastPlanes;
    try {
        setDrawing(plan, drawingFromJson(json));
        refit(plan, Hardware(plan.hardware()));
    } catch (const Refusal& refusal) {
        throw Refusal(Text::tr("the drawing of %1: %2").arg(quoted(plan.design.name), refusal.message()));
    }
}

class Reader {
public:
    Reader(Database& database, QString prefix) : m_database(database), m_prefix(std::move(prefix)) {}

    SavedProject read()
    {
        readCatalog();
        readDesigns();
        for (const QVariantList& row :
             rows("SELECT design, model_version, figure, value FROM @figures JOIN @designs ON id = design")) {
            Figures& figures = m_saved.results[{row[0].toInt()}];
            figures.modelVersion = row[1].toInt();
            figures.values[row[2].toString().toStdString()] = row[3].toDouble();
        }
        std::vector<DesignId>& chosen = m_saved.project.chosen;
        for (const QVariantList& row :
             rows("SELECT design FROM @compared AS c JOIN @designs ON id = design ORDER BY c.position"))
            chosen.push_back({row[0].toInt()});
        if (countOf(chosen) > kMostCompared || std::set(chosen.begin(), chosen.end()).size() < chosen.size())
            throw Refusal(Text::tr("it compares more than %1 designs, or one twice.").arg(kMostCompared));
        for (const QVariantList& row : rows("SELECT design, reasons FROM @decision JOIN @designs ON id = design"))
            m_saved.project.decide({row[0].toInt()}, row[1].toString());
        return m_saved;
    }

private:
    std::vector<QVariantList> rows(QString statement) { return m_database.rows(statement.replace(u'@', m_prefix)); }

    /// Parts that the program has gained since the file was saved join those in it.
    void readCatalog()
    {
        std::vector<Fact> facts;
        for (const QVariantList& row : rows("SELECT part, kind, attribute, value, unit, source, basis, date, "
                                            "design FROM @catalog ORDER BY position")) {
            const auto text = [&](int column) { return row[column].toString(); };
            const std::optional<Basis> basis = basisFromKey(text(6));
            if (!basis)
                throw Refusal(Text::tr("its catalogue has the unknown basis %1.").arg(quoted(text(6))));
            (row[8].isNull() ? facts : m_ownPrices[{row[8].toInt()}])
                .push_back({text(0), text(1), text(2), text(3), text(4), {text(5), *basis, text(7)}});
        }
        if (facts != Catalog::builtIn()->facts())
            m_saved.project.catalog = std::make_shared<const Catalog>(Catalog::builtIn()->with(facts));
    }

    void readDesigns()
    {
        constexpr int kHighestId = 1'000'000'000;
        Project& project = m_saved.project;
        for (const QVariantList& row : rows("SELECT last FROM @ids"))
            project.lastId = std::min(row[0].toInt(), kHighestId);
        for (const QVariantList& row :
             rows("SELECT d.id, d.need, name, drawing, n.settings, j.settings, d.settings, g.settings, s.settings, "
                  "budget_usd, deadline_s, power_w, tuner FROM @designs AS d LEFT JOIN @needs AS n ON n.id = "
                  "d.need LEFT JOIN @jobs AS j ON j.need = d.need LEFT JOIN @server_groups AS g ON g.design = d.id "
                  "LEFT JOIN @job_setups AS s ON s.design = d.id AND s.job = j.id LEFT JOIN @drawings AS w ON "
                  "w.design = d.id ORDER BY d.position")) {
            Plan plan;
            plan.design.id = {row[0].toInt()};
            plan.design.need = plan.need.id = {row[1].toInt()};
            plan.design.name = row[2].toString();
            project.checkNewName(plan.design.name);
            if (countOf(project.designs) >= kMostDesigns || project.find(plan.design.id) ||
                std::max(plan.design.id.index, plan.need.id.index) > project.lastId)
                throw Refusal(
                    Text::tr("it holds more than %1 designs, or their ids do not agree.").arg(kMostDesigns));
            plan.design.prices = m_ownPrices[plan.design.id];
            plan.catalog = withPrices(project.catalog, plan.design.prices);
            readSettings(plan, row.mid(4, 5));
            readLimits(plan.need, row.mid(9));
            if (!row[3].isNull())
                readDrawing(plan, row[3].toByteArray());
            if (project.designsAnswering(plan.need.id) == 0)
                project.needs.push_back(plan.need);
            project.designs.push_back(plan.design);
        }
        if (project.designs.empty())
            throw Refusal(Text::tr("it holds no design."));
        std::ranges::sort(project.needs, {}, &Need::id);
    }

    Database& m_database;
    QString m_prefix;
    std::map<DesignId, std::vector<Fact>> m_ownPrices;
    SavedProject m_saved;
};

void writeState(Database& database, const QString& prefix, const Project& project,
                const std::map<DesignId, Figures>& results)
{
    const auto insert = [&](const char* table, const QVariantList& values) {
        database.run(QStringLiteral("INSERT INTO %1%2 VALUES (?%3)")
                         .arg(prefix, table, QString(", ?").repeated(values.size() - 1)),
                     values);
    };
    const auto insertFacts = [&](const QVariant& design, const std::vector<Fact>& facts) {
        for (const auto& [part, kind, attribute, value, unit, from] : facts)
            insert("catalog", {QVariant(), design, part, kind, attribute, value, unit, from.source,
                               keyOf(from.basis), from.date});
    };
    const auto valueOf = [](const auto& limit) { return limit ? QVariant(limit->base()) : QVariant(); };
    for (const char* table : kSchema)
        database.run("CREATE TABLE " + prefix + QString(table).replace(u'@', prefix));
    insert("ids", {project.lastId});
    insertFacts({}, project.catalog->facts());
    for (const Need& need : project.needs) {
        const Plan plan{need, {}};
        insert("needs", {need.id.index, settingsOf(plan, Owner::Need), valueOf(need.limits.budget),
                         valueOf(need.limits.deadline), valueOf(need.limits.power),
                         need.tuner ? QVariant(static_cast<int>(*need.tuner)) : QVariant()});
        insert("jobs", {need.id.index, plan.job().id.index, settingsOf(plan, Owner::Job)});
    }
    int position = 0;
    for (const Design& design : project.designs) {
        const Plan plan = project.planOf(design.id);
        const int id = design.id.index;
        const auto result = results.find(design.id);
        const bool hasResult = result != results.end();
        insert("designs", {id, position++, design.need.index, design.name, settingsOf(plan, Owner::Design),
                           hasResult ? QVariant(result->second.modelVersion) : QVariant()});
        insert("server_groups", {id, plan.group().id.index, settingsOf(plan, Owner::Group)});
        insert("job_setups", {id, plan.setup().job.index, settingsOf(plan, Owner::Setup)});
        if (design.hardware.drawing)
            insert("drawings", {id, QString::fromUtf8(jsonOf(*design.hardware.drawing))});
        insertFacts(id, design.prices);
        for (const auto& [key, value] : (hasResult ? result->second : Figures()).values)
            insert("figures", {id, plan.job().id.index, QString::fromStdString(key), value});
    }
    for (const DesignId design : project.chosen)
        insert("compared", {QVariant(), design.index});
    if (project.decision)
        insert("decision", {project.decision->design.index,
                            project.decision->reasons.isNull() ? "" : project.decision->reasons});
}

} // namespace

SavedProject readTables(Database& database)
{
    SavedProject saved = Reader(database, {}).read();

    std::map<QString, QString> settings;
    for (const QVariantList& row : database.rows("SELECT setting, value FROM paperwork"))
        settings[row[0].toString()] = row[1].toString();
    applySettings(saved.project.paperwork, settings);
    for (const QVariantList& row : database.rows("SELECT name, position FROM shown"))
        saved.view.tabs[row[0].toString()] = row[1].toInt();
    if (const auto design = saved.view.tabs.extract("design"))
        saved.view.design = {design.mapped()};
    saved.project.bids = readBids(database);
    saved.project.acceptanceLogs = readAcceptanceLogs(database);
    for (const QVariantList& row :
         database.rows("SELECT position, name, date, verdict FROM snapshots ORDER BY position")) {
        const QString name = row[1].toString();
        checkNewSnapshot(saved.project, name);
        try {
            const SavedProject frozen = Reader(database, prefixOf(row[0].toInt())).read();
            saved.project.snapshots.push_back(std::make_shared<const Snapshot>(
                Snapshot{name, QDate::fromString(row[2].toString(), Qt::ISODate), frozen.project, frozen.results,
                         row[3].toString().split(u'\n')}));
        } catch (const Refusal& refusal) {
            throw Refusal(Text::tr("the snapshot %1: %2").arg(quoted(name), refusal.message()));
        }
    }
    return saved;
}

void writeTables(Database& database, const SavedProject& saved)
{
    writeState(database, {}, saved.project, saved.results);
    database.run("CREATE TABLE paperwork (setting TEXT PRIMARY KEY, value TEXT NOT NULL)");
    for (const auto& [key, value] : settingsOf(saved.project.paperwork)) {
        if (!value.isEmpty())
            database.run("INSERT INTO paperwork VALUES (?, ?)", {key, value});
    }
    database.run("CREATE TABLE shown (name TEXT PRIMARY KEY, position INTEGER NOT NULL)");
    database.run("INSERT INTO shown VALUES ('design', ?)", {saved.view.design.index});
    for (const auto& [name, position] : saved.view.tabs)
        database.run("INSERT INTO shown VALUES (?, ?)", {name, position});
    writeBids(database, saved.project.bids);
    writeAcceptanceLogs(database, saved.project.acceptanceLogs);
    database.run("CREATE TABLE snapshots (position INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, date TEXT NOT "
                 "NULL, verdict TEXT NOT NULL)");
    int position = 0;
    for (const std::shared_ptr<const Snapshot>& snapshot : saved.project.snapshots) {
        database.run(
            "INSERT INTO snapshots VALUES (?, ?, ?, ?)",
            {++position, snapshot->name, snapshot->date.toString(Qt::ISODate), snapshot->verdict.join(u'\n')});
        writeState(database, prefixOf(position), snapshot->project, snapshot->results);
    }
}

} // namespace planner
