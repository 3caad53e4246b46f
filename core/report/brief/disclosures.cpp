#include "report/brief/disclosures.h"

#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "purchase/brief/brief_sections.h"
#include "purchase/quotes/quote_reader.h"

#include <QRegularExpression>

namespace planner {
namespace {

struct Secret {
    QRegularExpression pattern;
    /// With the place and the words.
    QString warning;
};

QRegularExpression anyOf(const QString& alternatives)
{
    return QRegularExpression(R"((?<![\p{L}\p{N}])(?:)" + alternatives + R"()(?![\p{L}\p{N}]))",
                              QRegularExpression::CaseInsensitiveOption |
                                  QRegularExpression::UseUnicodePropertiesOption);
}

/// Also where spaces and hyphens differ.
QRegularExpression anyOf(const QStringList& names)
{
    static const QRegularExpression gap(R"([^\p{L}\p{N}]+)");
    constexpr int kShortestName = 3;
    QStringList patterns{"(?!)"};
    for (const QString& name : names) {
        if (const QStringList words = name.split(gap, Qt::SkipEmptyParts);
            words.join(QString()).size() >= kShortestName)
            patterns += words.join(R"([^\p{L}\p{N}]*)");
    }
    return anyOf(patterns.join(u'|'));
}

QString vendorOf(const Bid& bid)
{
    try {
        return readQuote(bid, "USD").vendor;
    } catch (const Refusal&) {
        return bid.vendor;
    }
}

std::vector<Secret> secretsOf(const Project& project)
{
    QStringList designs;
    QStringList models;
    for (const Design& design : project.designs) {
        // A design that is called after its fabric gives nothing away by that word.
        if (std::ranges::none_of(kFabrics, [&](Fabric fabric) {
                return labelOf(fabric).startsWith(design.name, Qt::CaseInsensitive);
            }))
            designs += design.name;
    }
    for (const Need& need : project.needs) {
        for (const Job& job : need.jobs)
            models << job.model.name << job.model.name.section(QRegularExpression(R"([\s\d-])"), 0, 0);
    }
    QStringList rivals;
    for (const Bid& bid : project.bids.quotes)
        rivals += vendorOf(bid);
    const QString currency = R"((?:\p{Sc}|USD|EUR|GBP|CHF|JPY|CNY|CAD|AUD|dollars?|euros?|pounds?|)" +
                             project.catalog->currency().code + ")";
    const QString amount =
        R"(\d(?:[\d.,' ]*\d)?\s*(?:k|m|mn|bn|mio\.?|tsd\.?|mrd\.?|thousand|million(?:en)?|milliarden?|billion)?)";
    return {{anyOf(currency + R"(\s*)" + amount + u'|' + amount + R"(\s*)" + currency),
             Text::tr("%1 names an amount of money: %2.")},
            {anyOf(Text::tr("budget, budgets, break-even, target price").split(u',')),
             Text::tr("%1 mentions what you would pay: %2.")},
            {anyOf(models), Text::tr("%1 names your model: %2.")},
            {anyOf(designs), Text::tr("%1 names one of your designs: %2.")},
            {anyOf(rivals), Text::tr("%1 names a vendor: %2.")}};
}

} // namespace

QStringList disclosuresIn(const Project& project)
{
    const BriefChoices& brief = project.paperwork.brief;
    std::vector<std::pair<QString, QString>> texts{{Text::tr("The reference"), brief.reference},
                                                   {Text::tr("The revision"), brief.revision}};
    for (const Criterion& criterion : brief.award.criteria) {
        if (criterion.kind == Criterion::Kind::Own)
            texts.emplace_back(Text::tr("An award criterion"), criterion.key);
    }
    for (const BriefSection section : sectionsOf(brief.deal)) {
        if (brief.ownText.contains(section) && !brief.leftOut.contains(section))
            texts.emplace_back(Text::tr("Your text under %1").arg(quoted(labelOf(section))),
                               brief.ownText.at(section));
    }
    QStringList warnings;
    for (const Secret& secret : secretsOf(project)) {
        for (const auto& [place, text] : texts) {
            if (const QRegularExpressionMatch match = secret.pattern.match(text); match.hasMatch())
                warnings += secret.warning.arg(place, quoted(match.captured().trimmed()));
        }
    }
    return warnings;
}

} // namespace planner
