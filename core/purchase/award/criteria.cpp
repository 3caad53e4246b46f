#include "purchase/award/criteria.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/refusal.h"
#include "base/table/numbers.h"
#include "base/text.h"
#include "design/bids.h"

#include <array>

namespace planner {

Criterion::Kind kindOfCriterion(const QString& key)
{
    const qsizetype place = QStringList{"cost", "delivery", "compliance", "support"}.indexOf(key.toLower());
    return place < 0 ? Criterion::Kind::Own : static_cast<Criterion::Kind>(place);
}

std::vector<Criterion> parseCriteria(const QString& text)
{
    constexpr int kLongestCriterion = 60;
    std::vector<Criterion> criteria;
    QStringList keys;
    for (const QString& entry : text.split(u',', Qt::SkipEmptyParts)) {
        const QString name = entry.section(u'=', 0, 0).simplified();
        const double weight =
            parseNumber(entry.section(u'=', 1).remove(u'%').trimmed(), DecimalMark::Point).value_or(-1);
        if (name.isEmpty() || name.size() > kLongestCriterion || weight < 0 || weight > 1000)
            throw Refusal(Text::tr("expected a name and a weight from 0 to 1000, as in cost=70, found %1.")
                              .arg(quoted(entry.trimmed())));
        if (keys.contains(name, Qt::CaseInsensitive))
            throw Refusal(Text::tr("%1 is named twice.").arg(quoted(name)));
        keys += name;
        const Criterion::Kind kind = kindOfCriterion(name);
        if (weight > 0)
            criteria.push_back({kind, kind == Criterion::Kind::Own ? name : name.toLower(), weight});
    }
    if (criteria.empty() || countOf(criteria) > kMostCriteria)
        throw Refusal(Text::tr("from 1 to %1 criteria must have a weight.").arg(kMostCriteria));
    return criteria;
}

QString keyOf(const std::vector<Criterion>& criteria)
{
    QStringList entries;
    for (const Criterion& criterion : criteria)
        entries += criterion.key + u'=' + plainNumber(criterion.weight);
    return entries.join(", ");
}

QString keyOf(CostFormula formula)
{
    return formula == CostFormula::Ratio ? "ratio" : "linear";
}

QString labelOf(const Criterion& criterion)
{
    return std::array{Text::tr("Cost of the work"), Text::tr("Delivery"), Text::tr("Requirements met"),
                      Text::tr("Support"), criterion.key}
        .at(static_cast<size_t>(criterion.kind));
}

void enterFigure(Bid& bid, const QString& criterion, double value)
{
    const Criterion::Kind kind = kindOfCriterion(criterion);
    const double most = std::array{0.0, 260.0, 100.0, 120.0, kBestMark}.at(static_cast<size_t>(kind));
    const double least = kind == Criterion::Kind::Delivery ? 0.1 : 0;
    const bool isInRange = value >= least && value <= most;
    if (!isInRange)
        throw Refusal(Text::tr("%1: expected a number from %2 to %3.")
                          .arg(labelOf({kind, criterion}), formatFigures(least, 1), formatCount(most)));
    bid.entered[criterion] = value;
}

} // namespace planner
