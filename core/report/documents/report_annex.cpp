#include "report/documents/report_annex.h"

#include "base/format.h"
#include "base/text.h"
#include "design/fields.h"
#include "hardware/cost/totals.h"
#include "report/results/description.h"
#include "report/results/evidence_text.h"
#include "study/evidence/serving_runs.h"

#include <set>

namespace planner {
namespace {

QString missing()
{
    return Text::tr("missing");
}

TextTable errorTable(bool serves)
{
    TextTable table{{0.49, 0.15, 0.16, 0.2},
                    {Text::tr("Published measurements"), Text::tr("Cases"), Text::tr("Typical error (median)"),
                     Text::tr("9 in 10 are within")},
                    {},
                    {1, 2, 3}};
    const auto add = [&](const QString& name, const std::vector<double>& errors) {
        if (const ErrorSummary summary = summarize(errors); summary.count > 0)
            table.rows.push_back(
                {name, formatCount(summary.count), formatPercent(summary.median), formatPercent(summary.p90)});
    };
    if (serves) {
        for (const ServingMeasure measure : kServingMeasures)
            add(labelOf(measure), servingErrors(measure));
        return table;
    }
    for (const CaseGroup group : kCaseGroups) {
        const CaseKind kind = group >= CaseGroup::LargeCollectives ? CaseKind::Collective : CaseKind::TrainingRun;
        add(labelOf(group), errorsIn(publishedChecks(kind), group));
    }
    return table;
}

} // namespace

std::vector<Block> partsBlocks(const Contender& contender)
{
    const BillOfMaterials& bill = contender.evaluation.cluster.bill;
    std::vector<Block> blocks;
    const auto addGroup = [&](const QString& name, const std::function<bool(const BillLine&)>& counts) {
        TextTable table{{0.34, 0.28, 0.1, 0.13, 0.15},
                        {name, Text::tr("Detail"), Text::tr("Quantity"), Text::tr("Unit price"), Text::tr("Total")},
                        {},
                        {2, 3, 4}};
        Money sum;
        for (const BillLine& line : bill.lines) {
            if (!counts(line))
                continue;
            sum += line.total();
            table.rows.push_back({line.part, line.use, formatCount(line.quantity),
                                  line.unit ? formatPrice(line.unit->amount, 2) : missing(),
                                  line.unit ? formatPrice(line.total()) : missing()});
        }
        table.endsWithTotal = table.rows.size() > 1;
        if (table.endsWithTotal)
            table.rows.push_back(
                {Text::tr("Subtotal"), {}, {}, {}, orMore(formatPrice(sum), missingPricesIn(bill, counts))});
        if (!table.rows.empty())
            blocks.emplace_back(table);
    };
    addGroup(labelOf(PartKind::Servers), [](const BillLine& line) { return line.kind == PartKind::Servers; });
    for (const Network network : kNetworks)
        addGroup(labelOf(network),
                 [&](const BillLine& line) { return line.kind != PartKind::Servers && line.network == network; });
    blocks.emplace_back(TextTable{
        {0.7, 0.3},
        {},
        {{bill.missingPrices() > 0 ? Text::tr("Total, without the missing prices") : Text::tr("Purchase price"),
          orMore(formatPrice(bill.total()), bill.missingPrices())}},
        {1},
        true});
    blocks.emplace_back(Paragraph{billExclusions(), Paragraph::Style::Note});
    return blocks;
}

std::vector<Block> ownershipBlocks(const Contender& contender)
{
    const Ownership& ownership = contender.evaluation.cluster.ownership;
    TextTable table{
        {0.27, 0.57, 0.16}, {Text::tr("Item"), Text::tr("Method"), Text::tr("Cost of ownership")}, {}, {2}, true};
    for (const CostItem& item : ownership.items)
        table.rows.push_back({item.name, item.method,
                              item.amount ? orMore(formatPrice(*item.amount),
                                                   missingPricesIn(contender.evaluation.cluster.bill, item))
                                          : missing()});
    table.rows.push_back(
        {Text::tr("Total"), {}, orMore(formatPrice(ownership.total()), contender.figures[figure::kMissingPrices])});
    return {table,
            Paragraph{
                Text::tr("That is %1 for each hour that a GPU is in use, before discounting and resale.")
                    .arg(orMore(formatPrice(ownership.perGpuHour(), 2), contender.figures[figure::kMissingPrices])),
                Paragraph::Style::Note}};
}

TextTable priceSourceTable(const BillOfMaterials& bill)
{
    TextTable table{
        {0.3, 0.13, 0.12, 0.45}, {Text::tr("Part"), Text::tr("Basis"), Text::tr("Date"), Text::tr("Source")}, {}};
    std::set<QString> listed;
    for (const BillLine& line : bill.lines) {
        if (line.unit && listed.insert(line.part).second)
            table.rows.push_back({line.part, labelOf(line.unit->provenance.basis), line.unit->provenance.date,
                                  line.unit->provenance.source});
    }
    return table;
}

TextTable assumptionTable(const Contender& chosen, const Comparison& comparison)
{
    const std::vector<Contender>& all = comparison.contenders;
    TextTable table{
        {0.3, 0.32, 0.38}, {Text::tr("Setting"), chosen.name(), Text::tr("Other designs, where different")}, {}};
    QStringList automatic;
    for (const Field& field : designFields()) {
        if (!field.mattersTo(chosen.plan().job().kind))
            continue;
        const QString value = field.show(chosen.plan());
        std::map<QString, QStringList> lettersByValue;
        for (int place = 0; place < countOf(all); ++place) {
            if (const QString other = field.show(all[place].plan());
                other != value && field.mattersTo(all[place].plan().job().kind))
                lettersByValue[other] += letterOf(place);
        }
        QStringList others;
        for (const auto& [other, letters] : lettersByValue)
            others += Text::tr("%1: %2").arg(letters.join(", "), other);
        others.sort();
        if (others.isEmpty() && field.read(chosen.plan()) == "auto")
            automatic += field.label;
        else
            table.rows.push_back({field.label, value, others.join(u'\n')});
    }
    table.rows.push_back({Text::tr("Set automatically"), automatic.join(" · "), {}});
    if (all.size() == 1) {
        table.columnWidths = {0.4, 0.6};
        table.header.removeLast();
    }
    return table;
}

std::vector<Block> evidenceBlocks(const Contender& chosen)
{
    const bool serves = chosen.plan().serves();
    std::vector<Block> blocks{
        Paragraph{serves ? Text::tr("The simulation is checked against published inference runs. None of them was "
                                    "used to calibrate it.")
                         : Text::tr("The simulation is checked against published measurements. To keep the check "
                                    "fair, each case below was predicted without using data from its own source.")},
        errorTable(serves)};
    if (!serves) {
        const ErrorRange errorRange = errorRangeOf(chosen.evaluation);
        blocks.emplace_back(Paragraph{
            Text::tr("A step on %1 takes %2.")
                .arg(quoted(chosen.name()), withRange(chosen.figures[figure::kStep], errorRange, formatDuration)) +
            u' ' + describeRange(errorRange) + u' ' + describeNearest(errorRange)});
        blocks.emplace_back(Paragraph{creditOf(*errorRange.nearest.row).address, Paragraph::Style::Note});
    }
    if (const QString unmeasured = describeUnmeasured(chosen.evaluation); !unmeasured.isEmpty())
        blocks.emplace_back(Paragraph{unmeasured});
    return blocks;
}

} // namespace planner
