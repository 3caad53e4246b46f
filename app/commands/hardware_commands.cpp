#include "app/commands/commands.h"

#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "hardware/cost/totals.h"
#include "hardware/topology/metrics.h"
#include "report/checks/findings.h"
#include "report/results/cost_sheets.h"
#include "report/results/purchase_text.h"
#include "study/growth.h"
#include "ui/render/documents/topology_export.h"

#include <QJsonArray>

namespace planner {
namespace {

QJsonValue jsonOf(bool isKnown, Money amount)
{
    return isKnown ? QJsonValue(inDollars(amount)) : QJsonValue();
}

QString shown(bool isKnown, Money amount)
{
    return isKnown ? formatPrice(amount) : Text::tr("missing");
}

QJsonArray jsonOf(const BillOfMaterials& bill, const Catalog& catalog)
{
    QJsonArray lines;
    for (const BillLine& line : bill.lines) {
        const auto [unit, provenance] = line.unit.value_or(Price());
        lines += QJsonObject{{"part", line.part},
                             {"use", line.use},
                             {"kind", keyOf(line.kind)},
                             {"network", keyOf(line.network)},
                             {"quantity", line.quantity},
                             {"unit_usd", jsonOf(line.unit.has_value(), unit)},
                             {"total_usd", jsonOf(line.unit.has_value(), line.total())},
                             {"basis", line.unit ? keyOf(provenance.basis) : "missing"},
                             {"date", provenance.date},
                             {"source", provenance.source},
                             {"lead_weeks", inWeeks(catalog.leadTimeOf(line.pricedBy))}};
    }
    return lines;
}

void addPhases(Report& report, const Plan& plan, const Cluster& cluster, Evaluator& evaluator)
{
    QJsonArray phases{QJsonObject{{"month", 0},
                                  {"gpus", cluster.topology->gpuCount()},
                                  {"total_usd", inDollars(cluster.bill.total())},
                                  {"discarded_usd", 0}}};
    if (const Expansion* later = cluster.expansion.get()) {
        phases += QJsonObject{{"month", later->month},
                              {"gpus", later->gpus},
                              {"total_usd", inDollars(later->bought.total())},
                              {"discarded_usd", inDollars(later->discarded.total())},
                              {"moved_links", later->movedLinks},
                              {"most_power_kw", inKilowatts(later->mostPower)},
                              {"lines", jsonOf(later->bought, *plan.catalog)}};
        const GrowthComparison comparison = compareGrowthPlans(plan, evaluator);
        report.tables.push_back(comparison.table);
        report.notes << describe(*later) << comparison.verdict;
    } else if (plan.need.growth.gpus) {
        report.notes += Text::tr(
            "The design already has the GPUs that the cluster is to grow to, so there is no second purchase.");
    }
    report.json["phases"] = phases;
}

void addLines(Report& report, const BillOfMaterials& bill)
{
    TextTable rows = tableUnder({Text::tr("Network"), Text::tr("Part"), Text::tr("Detail"), Text::tr("Quantity"),
                                 Text::tr("Unit price"), Text::tr("Total"), Text::tr("Basis")});
    for (const BillLine& line : bill.lines) {
        const auto [unit, provenance] = line.unit.value_or(Price());
        const bool isPriced = line.unit.has_value();
        rows.add({line.kind == PartKind::Servers ? labelOf(line.kind) : labelOf(line.network), line.part, line.use,
                  formatCount(line.quantity), shown(isPriced, unit), shown(isPriced, line.total()),
                  line.unit ? labelOf(provenance.basis) + ", " + provenance.date : QString()});
    }
    rows.add({Text::tr("Total"), {}, {}, {}, {}, orMore(formatPrice(bill.total()), bill.missingPrices())});
    rows.add({{},
              Text::tr("Of which the networks"),
              {},
              {},
              {},
              orMore(formatPrice(bill.network()), missingNetworkPricesIn(bill))});
    rows.add({{},
              Text::tr("Of which the compute fabric"),
              {},
              {},
              {},
              orMore(formatPrice(bill.total(Network::Compute)), missingPricesIn(bill, Network::Compute))});
    report.tables.push_back(rows);
}

void addOwnership(Report& report, const Cluster& cluster, int termYears)
{
    const Ownership& ownership = cluster.ownership;
    const int missing = cluster.bill.missingPrices() + ownership.missingPrices();
    QJsonArray items;
    TextTable rows = tableUnder({Text::tr("Over %Ln year(s)", nullptr, termYears), {}, {}});
    for (const CostItem& item : ownership.items) {
        items += QJsonObject{{"kind", keyOf(item.kind)},
                             {"name", item.name},
                             {"method", item.method},
                             {"total_usd", jsonOf(item.amount.has_value(), item.amount.value_or(Money()))}};
        rows.add({item.name,
                  item.amount ? orMore(formatPrice(*item.amount), missingPricesIn(cluster.bill, item))
                              : Text::tr("missing"),
                  item.method});
    }
    rows.add({Text::tr("Cost of ownership"), orMore(formatPrice(ownership.total()), missing)});
    rows.add({Text::tr("Per GPU"), orMore(formatPrice(ownership.perGpu()), missing)});
    rows.add({Text::tr("Per GPU-hour in use"), orMore(formatPrice(ownership.perGpuHour(), 2), missing)});
    const Money rent = ownership.onDemand.value_or(Renting()).total;
    rows.add({Text::tr("Renting the same hours instead"), shown(ownership.onDemand.has_value(), rent)});
    report.json["tco_usd"] = inDollars(ownership.total());
    report.json["ownership"] = QJsonObject{{"items", items},
                                           {"per_gpu_usd", inDollars(ownership.perGpu())},
                                           {"per_gpu_hour_usd", inDollars(ownership.perGpuHour())},
                                           {"rent_usd", jsonOf(ownership.onDemand.has_value(), rent)},
                                           {"mean_power_kw", inKilowatts(ownership.meanPower)},
                                           {"most_power_kw", inKilowatts(ownership.mostPower)}};
    report.tables.push_back(rows);
}

} // namespace

void addFindings(Report& report, const Plan& plan, const Cluster& cluster)
{
    QJsonArray checks;
    const std::array labels{Text::tr("Error"), Text::tr("Warning"), Text::tr("Note")};
    for (const Finding& finding : checkDesign(plan, cluster)) {
        checks += QJsonObject{{"kind", keyOf(finding.kind)},
                              {"severity", keyOf(finding.severity)},
                              {"text", finding.text},
                              {"remedy", finding.advice}};
        const QString text =
            finding.severity == Finding::Severity::Note ? finding.text : finding.text + u' ' + finding.advice;
        report.notes += Text::tr("%1: %2").arg(labels.at(static_cast<size_t>(finding.severity)), text);
    }
    report.json["checks"] = checks;
}

Report bomCommand(const Request& request)
{
    const auto [project, plan, notes] = chooseDesign(request);
    Evaluator evaluator;
    const Cluster cluster = evaluator.build(plan);
    const Topology& topology = *cluster.topology;
    const BillOfMaterials& bill = cluster.bill;
    const FabricMetrics metrics = measureFabric(topology);
    Report report{{{"leaves", topology.switchCount(Tier::Leaf)},
                   {"spines", topology.switchCount(Tier::Spine)},
                   {"cores", topology.switchCount(Tier::Core)},
                   {"links", topology.channelCount() / 2},
                   {"racks", countOf(cluster.siteLayout->racks)},
                   {"bisection_gbps", inGbps(metrics.bisection)},
                   {"most_switches_on_path", metrics.mostSwitchesOnPath},
                   {"compute_fabric_usd", inDollars(bill.total(Network::Compute))},
                   {"network_usd", inDollars(bill.network())},
                   {"total_usd", inDollars(bill.total())},
                   {"missing_prices", bill.missingPrices() + cluster.ownership.missingPrices()},
                   {"lines", jsonOf(bill, *plan.catalog)},
                   {"lead_weeks", inWeeks(cluster.ownership.delivery.time)},
                   {"waiting_usd", inDollars(cluster.ownership.delivery.cost)},
                   {"skipped_prices", QJsonArray::fromStringList(notes)}},
                  {},
                  notes + QStringList{describeDelivery(cluster.ownership), billExclusions()}};
    addLines(report, bill);
    addOwnership(report, cluster, plan.need.operation.termYears);
    TextTable& facts = report.tables.emplace_back(
        factTable({{Text::tr("Racks"), formatCount(countOf(cluster.siteLayout->racks))}}));
    if (topology.hasFabric()) {
        facts.add({Text::tr("Bisection bandwidth"), formatRate(metrics.bisection)});
        facts.add({Text::tr("Longest path"), Text::tr("%Ln switch(es)", nullptr, metrics.mostSwitchesOnPath)});
    }
    addPhases(report, plan, cluster, evaluator);
    addFindings(report, plan, cluster);
    if (request.outputFile) {
        writeSheets(*request.outputFile, partsSheets(cluster, *plan.catalog));
        report.json["file"] = *request.outputFile;
        report.notes += wrote(*request.outputFile).notes;
    }
    return report;
}

Report cablesCommand(const Request& request)
{
    const ChosenDesign chosen = chooseDesign(request);
    const QString path = request.outputFile.value_or(QString());
    writeSheets(path,
                cableSheets(Evaluator().build(chosen.plan), chosen.plan.hardware().cabling, *chosen.plan.catalog));
    return wrote(path);
}

Report exportCommand(const Request& request)
{
    const ChosenDesign chosen = chooseDesign(request);
    const QString path = request.outputFile.value_or(QString());
    exportTopology(chosen.plan, *Evaluator().build(chosen.plan).topology, path);
    return wrote(path);
}

} // namespace planner
