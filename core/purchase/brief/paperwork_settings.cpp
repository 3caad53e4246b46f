#include "purchase/brief/paperwork_settings.h"

#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "design/project.h"
#include "purchase/award/criteria.h"
#include "purchase/brief/brief_sections.h"

#include <QLocale>
#include <QStringList>

#include <functional>

namespace planner {
namespace {

struct Setting {
    QString key;
    std::function<QString()> read;
    std::function<void(const QString&)> write;
};

Refusal unexpected(const QStringList& keys, const QString& text)
{
    return Refusal(Text::tr("expected one of %1, found %2.").arg(keys.join(", "), quoted(text)));
}

template <class Choice>
Setting choice(const char* key, Choice& value, const std::vector<Choice>& all)
{
    return {key, [&value] { return keyOf(value); },
            [&value, all](const QString& text) {
                QStringList keys;
                for (const Choice one : all)
                    keys += keyOf(one);
                const qsizetype index = keys.indexOf(text.trimmed().toLower());
                if (index < 0)
                    throw unexpected(keys, text);
                value = all[index];
            }};
}

QString withinLimit(const QString& text, int longest)
{
    if (text.size() > longest)
        throw Refusal(Text::tr("%1 characters are more than the limit of %2.")
                          .arg(formatCount(static_cast<double>(text.size())), formatCount(longest)));
    return text;
}

Setting words(const char* key, QString& value, int longest)
{
    return {key, [&value] { return value; },
            [&value, longest](const QString& text) { value = withinLimit(text, longest); }};
}

Setting day(const char* key, QDate& value)
{
    return {key, [&value] { return value.toString(Qt::ISODate); },
            [&value](const QString& text) { value = parseDay(text); }};
}

Setting scope(bool& buysServers)
{
    const QStringList keys{"cluster", "networks"};
    return {"scope", [&buysServers, keys] { return keys[buysServers ? 0 : 1]; },
            [&buysServers, keys](const QString& text) {
                if (!keys.contains(text.trimmed().toLower()))
                    throw unexpected(keys, text);
                buysServers = text.trimmed().toLower() == keys.front();
            }};
}

Setting sections(std::set<BriefSection>& leftOut)
{
    return {"leave-out",
            [&leftOut] {
                QStringList keys;
                for (const BriefSection section : leftOut)
                    keys += keyOf(section);
                return keys.join(u',');
            },
            [&leftOut](const QString& text) {
                std::set<BriefSection> named;
                for (const QString& word : text.split(u',', Qt::SkipEmptyParts))
                    named.insert(parseSection(word));
                leftOut = named;
            }};
}

Setting ownText(std::map<BriefSection, QString>& texts, BriefSection section)
{
    return {"text." + keyOf(section),
            [&texts, section] { return texts.contains(section) ? texts.at(section) : QString(); },
            [&texts, section](const QString& text) {
                if (text.isEmpty())
                    texts.erase(section);
                else
                    texts[section] = withinLimit(text, kLongestOwnText);
            }};
}

/// They refer to the paperwork.
std::vector<Setting> settingsIn(Paperwork& paperwork)
{
    BriefChoices& brief = paperwork.brief;
    std::vector<Setting> settings{
        choice<Paper>("paper", paperwork.paper, {Paper::A4, Paper::Letter}),
        choice<Deal>("deal", brief.deal, {Deal::Purchase, Deal::Rental}),
        choice<Wording>("wording", brief.wording, {Wording::NamesFabric, Wording::Neutral}),
        choice<JobScheduler>("scheduler", brief.scheduler,
                             {JobScheduler::Either, JobScheduler::Slurm, JobScheduler::Kubernetes}),
        choice<Ask>("ask", brief.ask, {Ask::ByWording, Ask::Gpus, Ask::Work}),
        scope(brief.buysServers),
        words("buyer", brief.buyer, kLongestName),
        {"criteria", [&brief] { return keyOf(brief.award.criteria); },
         [&brief](const QString& text) { brief.award.criteria = parseCriteria(text); }},
        choice<CostFormula>("cost-formula", brief.award.formula, {CostFormula::Ratio, CostFormula::Linear}),
        words("reference", brief.reference, kLongestName),
        words("revision", brief.revision, kLongestName),
        day("questions-by", brief.questionsBy),
        day("bids-by", brief.bidsBy),
        day("delivery-by", brief.deliveryBy),
        sections(brief.leftOut),
        day("decide-by", paperwork.memo.decideBy),
        words("remark", paperwork.memo.remark, kLongestMemoRemark)};
    for (const BriefSection section : sectionsOf(Deal::Purchase))
        settings.push_back(ownText(brief.ownText, section));
    return settings;
}

} // namespace

std::map<QString, QString> settingsOf(const Paperwork& paperwork)
{
    Paperwork copy = paperwork;
    std::map<QString, QString> values;
    for (const Setting& setting : settingsIn(copy))
        values[setting.key] = setting.read();
    return values;
}

void applySettings(Paperwork& paperwork, const std::map<QString, QString>& settings)
{
    const std::vector<Setting> all = settingsIn(paperwork);
    for (const auto& [key, value] : settings) {
        try {
            const auto setting = std::ranges::find(all, key, &Setting::key);
            if (setting == all.end())
                throw Refusal(Text::tr("the documents have no such setting."));
            setting->write(value);
        } catch (const Refusal& refusal) {
            throw Refusal(key + ": " + refusal.message());
        }
    }
}

QDate parseDay(const QString& text)
{
    const QString words = text.simplified();
    if (words.isEmpty())
        return {};
    // Forms such as 3/5/2027 are left out, since they mean different days in different places.
    for (const char* form :
         {"yyyy-M-d", "d.M.yyyy", "d MMMM yyyy", "d. MMMM yyyy", "d MMM yyyy", "MMMM d, yyyy", "MMM d, yyyy"}) {
        if (const QDate date = QLocale().toDate(words, form); date.isValid())
            return date;
    }
    throw Refusal(Text::tr("%1 is not a date such as 2027-01-31 or 31 January 2027.").arg(quoted(text)));
}

} // namespace planner
