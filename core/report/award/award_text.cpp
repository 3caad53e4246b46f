#include "report/award/award_text.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/text.h"
#include "purchase/award/criteria.h"
#include "report/decision/miss_text.h"

#include <QLocale>
#include <functional>

namespace planner {
namespace {

QString formatPoints(double points)
{
    return QLocale().toString(points, 'f', 2);
}

QString describeFormula(Criterion::Kind kind, CostFormula formula)
{
    const QString cost =
        Text::tr("We simulate our work on what is offered, and divide all costs over the term by the work done.");
    return std::array{
        cost + u' ' +
            (formula == CostFormula::Ratio ? Text::tr("The lowest cost gets all the points. Any other bid gets the "
                                                      "lowest cost divided by its own, as a share of the points.")
                                           : Text::tr("The lowest cost gets all the points. The points fall evenly "
                                                      "to zero at twice the lowest cost.")),
        Text::tr("The shortest lead time gets all the points. A bid that takes twice as long gets half of them."),
        Text::tr("The points follow the share of the numbered requirements that are met. One that is partly met "
                 "counts half."),
        Text::tr("The longest support gets all the points. A bid with half as many months gets half of them."),
        Text::tr("The points follow our mark, from 0 to 10.")}
        .at(static_cast<size_t>(kind));
}

QString formatValue(Criterion::Kind kind, double value)
{
    const QString figure = formatQuantity(std::round(value * 10) / 10);
    return std::array{Text::tr("%1 per billion tokens").arg(formatPrice(dollars(value), value < 1000 ? 2 : 0)),
                      Text::tr("%1 weeks").arg(figure), formatPercent(value / 100),
                      Text::tr("%1 months").arg(figure), Text::tr("%1 of 10").arg(figure)}
        .at(static_cast<size_t>(kind));
}

class BidColumns {
public:
    explicit BidColumns(const Award& award) : m_award(award)
    {
        table.header += QString();
        table.columnWidths.push_back(0.25);
        for (const ScoredBid& bid : award.bids) {
            table.figureColumns.push_back(countOf(table.header));
            table.columnWidths.push_back(0.75 / countOf(award.bids));
            table.header += bid.vendor;
        }
    }

    void add(const QString& name, const std::function<QString(const ScoredBid&)>& textOf)
    {
        QStringList row{name};
        for (const ScoredBid& bid : m_award.bids)
            row += textOf(bid);
        table.add(row);
    }

    TextTable table;

private:
    const Award& m_award;
};

} // namespace

TextTable criteriaTable(const AwardRules& rules)
{
    TextTable table{
        {0.24, 0.12, 0.64}, {Text::tr("Criterion"), Text::tr("Weight"), Text::tr("How points are given")}, {}, {1}};
    for (const Criterion& criterion : rules.criteria)
        table.add({labelOf(criterion), formatPercent(rules.shareOf(criterion)),
                   describeFormula(criterion.kind, rules.formula)});
    return table;
}

TextTable offersTable(const Award& award)
{
    BidColumns columns(award);
    const auto ofPlan = [&](const QString& name, const std::function<QString(const Plan&)>& textOf) {
        columns.add(name, [&](const ScoredBid& bid) { return bid.plan ? textOf(*bid.plan) : QString(); });
    };
    const auto ofRun = [&](const QString& name, const std::function<QString(const ScoredBid&)>& textOf) {
        columns.add(name, [&](const ScoredBid& bid) { return bid.problem.isEmpty() ? textOf(bid) : QString(); });
    };
    ofPlan(Text::tr("GPUs"), [](const Plan& plan) {
        return Text::tr("%1 × %2").arg(formatCount(plan.group().gpus), plan.server().gpu.name);
    });
    ofPlan(Text::tr("Servers"),
           [](const Plan& plan) { return plan.isRented() ? Text::tr("Reserved at a cloud") : plan.server().name; });
    ofPlan(Text::tr("Fabric"), [](const Plan& plan) {
        return QStringList{labelOf(plan.fabric().kind), formatRate(plan.fabric().ratePerNic),
                           formatRatio(plan.fabric().oversubscription)}
            .join(", ");
    });
    ofRun(Text::tr("Cost of ownership"),
          [](const ScoredBid& bid) { return formatPrice(bid.figures[figure::kOwnership]); });
    ofRun(Text::tr("Work done, compared with our design"),
          [](const ScoredBid& bid) { return formatPercent(bid.workShare); });
    return columns.table;
}

TextTable pointsTable(const Award& award)
{
    BidColumns columns(award);
    for (size_t place = 0; place < award.rules.criteria.size(); ++place) {
        const Criterion& criterion = award.rules.criteria[place];
        const double most = 100 * award.rules.shareOf(criterion);
        columns.add(labelOf(criterion), [&](const ScoredBid& bid) {
            const std::optional<double> value = place < bid.values.size() ? bid.values[place] : std::nullopt;
            return value ? formatValue(criterion.kind, *value) : Text::tr("not known");
        });
        columns.add(Text::tr("Points (out of %1)").arg(formatQuantity(std::round(most * 100) / 100)),
                    [&](const ScoredBid& bid) {
                        return bid.grades.empty() ? QString() : formatPoints(most * bid.grades[place]);
                    });
    }
    columns.add(Text::tr("Total points (out of 100)"), [](const ScoredBid& bid) {
        return bid.grades.empty() ? Text::tr("not scored") : formatPoints(bid.points);
    });
    columns.table.endsWithTotal = true;
    return columns.table;
}

QString describeWinner(const Award& award)
{
    if (award.ranking.empty())
        return Text::tr("No bid can be scored.");
    const ScoredBid& best = award.bids[award.ranking.front()];
    if (award.ranking.size() == 1)
        return Text::tr("%1 is the only bid that can be scored.").arg(best.vendor);
    const ScoredBid& next = award.bids[award.ranking[1]];
    return award.winner() ? Text::tr("%1 wins with %2 points. %3 follows with %4.")
                                .arg(best.vendor, formatPoints(best.points), next.vendor, formatPoints(next.points))
                          : Text::tr("%1 and %2 are tied at %3 points, so these criteria give no winner.")
                                .arg(best.vendor, next.vendor, formatPoints(best.points));
}

QString describeBar(const ScoredBid& bid)
{
    switch (bid.bar) {
    case ScoredBid::Bar::NotSimulated:
        return Text::tr("%1 cannot be scored yet.").arg(bid.vendor) + u' ' + bid.problem;
    case ScoredBid::Bar::FailedMust:
        return Text::tr("%1 is excluded, because it fails a mandatory requirement.").arg(bid.vendor);
    case ScoredBid::Bar::MissesNeed:
        return Text::tr("%1 is excluded, because it does not keep to your limits: %2")
            .arg(bid.vendor, describeMisses(bid.misses));
    case ScoredBid::Bar::TooLittleWork:
        return Text::tr("%1 is excluded, because it would do only %2 of the work that was asked for.")
            .arg(bid.vendor, formatPercent(bid.workShare, 0));
    case ScoredBid::Bar::None:
        break;
    }
    return {};
}

QStringList describeChanges(const Award& award)
{
    QStringList sentences;
    for (const WinnerChange& change : award.changes) {
        const Criterion& criterion = award.rules.criteria[change.criterion];
        const double share = award.rules.shareOf(criterion);
        sentences +=
            (change.share > share ? Text::tr("%1 would win if the weight of %2 rose from %4 to more than %3.")
                                  : Text::tr("%1 would win if the weight of %2 fell from %4 to less than %3."))
                .arg(award.bids[change.winner].vendor, quoted(labelOf(criterion)), formatPercent(change.share),
                     formatPercent(share));
    }
    if (sentences.isEmpty() && award.ranking.size() > 1 && award.winner())
        sentences += Text::tr("No change to any one weight would give another winner.");
    return sentences;
}

QStringList describeGaps(const Award& award)
{
    QStringList sentences;
    for (const ScoredBid& bid : award.bids) {
        QStringList unknown;
        for (size_t place = 0; place < bid.grades.size(); ++place) {
            if (!bid.values[place])
                unknown += quoted(labelOf(award.rules.criteria[place]));
        }
        if (bid.bar != ScoredBid::Bar::None)
            sentences += describeBar(bid);
        if (bid.bar == ScoredBid::Bar::None && bid.plan && bid.plan->isRented())
            sentences +=
                Text::tr(
                    "We assume that %1 has the same fabric as our design, and keeps its price for the whole term.")
                    .arg(bid.vendor);
        if (!unknown.isEmpty())
            sentences += Text::tr("%1 gets no points for %2, since no figure was read or entered.")
                             .arg(bid.vendor, QLocale().createSeparatedList(unknown));
    }
    return sentences;
}

} // namespace planner
