#include "report/results/cost_sheets.h"

#include "base/text.h"
#include "design/catalog/catalog.h"
#include "hardware/cost/cabling.h"
#include "hardware/cost/port_names.h"
#include "study/growth.h"

#include <cmath>

namespace planner {
namespace {

Cell missingCell()
{
    return Cell::ofText(Text::tr("missing"));
}

Sheet partsSheet(const BillOfMaterials& bill, const Catalog& catalog)
{
    const Currency currency = catalog.currency();
    Sheet sheet{
        Text::tr("Parts"),
        {textRow({Text::tr("Network"), Text::tr("Part"), Text::tr("Detail"), Text::tr("Quantity"),
                  Text::tr("Unit price (%1)").arg(currency.code), Text::tr("Total (%1)").arg(currency.code),
                  Text::tr("Basis"), Text::tr("Date"), Text::tr("Source"), Text::tr("Lead time (weeks)")})}};
    for (const BillLine& line : bill.lines) {
        const Provenance from = line.unit.value_or(Price()).provenance;
        const Cell total = line.unit ? Cell::ofPrice(currency.amountOf(line.total())) : missingCell();
        const QString formula =
            QStringLiteral("IF(ISNUMBER(E%1),D%1*E%1,\"%2\")").arg(sheet.rows.size() + 1).arg(missingCell().text);
        sheet.rows.push_back(
            {{Cell::ofText(line.kind == PartKind::Servers ? labelOf(line.kind) : labelOf(line.network)),
              Cell::ofText(line.fullName()), Cell::ofText(line.use), Cell::ofCount(line.quantity),
              line.unit ? Cell::ofPrice(currency.amountOf(line.unit->amount)) : Cell(), total.calculatedBy(formula),
              line.unit ? Cell::ofText(labelOf(from.basis)) : missingCell(), Cell::ofText(from.date),
              Cell::ofText(from.source), Cell::ofNumber(inWeeks(catalog.leadTimeOf(line.pricedBy)))}});
    }
    const size_t last = sheet.rows.size();
    const auto addTotal = [&](const QString& name, Money amount, const QString& formula) {
        sheet.rows.push_back(
            {{{}, Cell::ofText(name), {}, {}, {}, Cell::ofPrice(currency.amountOf(amount)).calculatedBy(formula)},
             true});
    };
    addTotal(bill.missingPrices() > 0 ? Text::tr("Total, without the missing prices") : Text::tr("Total"),
             bill.total(), QStringLiteral("SUM(F2:F%1)").arg(last));
    for (const Network network : kNetworks) {
        if (bill.total(network) > Money()) {
            addTotal(Text::tr("Subtotal: %1").arg(labelOf(network)), bill.total(network),
                     QStringLiteral("SUMIF(A2:A%1,\"%2\",F2:F%1)").arg(last).arg(labelOf(network)));
        }
    }
    return sheet;
}

/// Empty for an item that no price of the parts list enters.
QString formulaOf(const CostItem& item, const BillOfMaterials& bill, const QString& partsSheet)
{
    const auto counts = [&](size_t line) {
        return line < bill.lines.size() && std::ranges::count(item.ofParts, bill.lines[line].kind) > 0;
    };
    QStringList ranges;
    for (size_t line = 0; line < bill.lines.size(); ++line) {
        const size_t first = line;
        while (counts(line))
            ++line;
        if (line > first)
            ranges += QStringLiteral("'%1'!F%2:F%3").arg(partsSheet).arg(first + 2).arg(line + 1);
    }
    if (ranges.isEmpty())
        return {};
    const QString sum = ranges.join(u',');
    return QStringLiteral("IF(COUNT(%1)>0,SUM(%1)*%2,\"%3\")")
        .arg(sum, QString::number(item.multiple, 'g', 12), missingCell().text);
}

Sheet ownershipSheet(const Cluster& cluster, const Sheet& parts, const Currency& currency)
{
    const Ownership& ownership = cluster.ownership;
    Sheet sheet{Text::tr("Ownership"),
                {textRow({Text::tr("Kind"), Text::tr("Item"), Text::tr("Over the term (%1)").arg(currency.code),
                          Text::tr("Method")})}};
    for (const CostItem& item : ownership.items) {
        const Cell amount = item.amount ? Cell::ofPrice(currency.amountOf(*item.amount)) : missingCell();
        const QString formula = formulaOf(item, cluster.bill, parts.name);
        sheet.rows.push_back({{Cell::ofText(labelOf(item.kind)), Cell::ofText(item.name),
                               amount.calculatedBy(formula), Cell::ofText(item.method)}});
    }
    const size_t total = sheet.rows.size() + 1;
    const auto add = [&](const QString& name, Money amount, const QString& formula) {
        sheet.rows.push_back(
            {{{}, Cell::ofText(name), Cell::ofPrice(currency.amountOf(amount)).calculatedBy(formula)}, true});
    };
    add(cluster.bill.missingPrices() + ownership.missingPrices() > 0 ? Text::tr("Total, without the missing prices")
                                                                     : Text::tr("Total"),
        ownership.total(), QStringLiteral("SUM(C2:C%1)").arg(total - 1));
    if (ownership.gpus > 0) {
        add(Text::tr("Per GPU"), ownership.perGpu(), QStringLiteral("C%1/%2").arg(total).arg(ownership.gpus));
        add(Text::tr("Per GPU-hour in use"), ownership.perGpuHour(),
            QStringLiteral("C%1/%2").arg(total + 1).arg(inHours(ownership.busyTime), 0, 'g', 12));
    }
    return sheet;
}

} // namespace

std::vector<Sheet> partsSheets(const Cluster& cluster, const Catalog& catalog)
{
    const Sheet parts = partsSheet(cluster.bill, catalog);
    std::vector sheets{parts, ownershipSheet(cluster, parts, catalog.currency())};
    if (cluster.expansion)
        sheets.emplace_back(partsSheet(cluster.expansion->bought, catalog)).name = Text::tr("Second purchase");
    return sheets;
}

std::vector<Sheet> cableSheets(const Cluster& cluster, CableChoice cables, const Catalog& catalog)
{
    const SiteLayout& siteLayout = *cluster.siteLayout;
    const Blueprint& blueprint = cluster.topology->blueprint();
    const Cabling cabling = planCabling(siteLayout, blueprint, cables, catalog);
    const std::vector<std::array<QString, 2>> ports = portNamesOf(siteLayout, blueprint, cabling, catalog);
    QStringList names;
    for (EquipmentId id{0}; id.index < countOf(siteLayout.equipment); ++id.index)
        names += nameOf(id, siteLayout, *cluster.topology);
    QStringList racks;
    for (const Rack& rack : siteLayout.racks)
        racks += nameOf(rack);

    Sheet sheet{Text::tr("Cables"),
                {textRow({Text::tr("Network"), Text::tr("Cable"), Text::tr("From"), Text::tr("From rack"),
                          Text::tr("From port"), Text::tr("From module"), Text::tr("To"), Text::tr("To rack"),
                          Text::tr("To port"), Text::tr("To module"), Text::tr("Speed (Gb/s)"), Text::tr("Part"),
                          Text::tr("Length (m)")})}};
    for (const Network network : kNetworks) {
        const Cell label = Cell::ofText(labelOf(network));
        for (size_t index = 0; index < siteLayout.wires.size(); ++index) {
            const Wire& wire = siteLayout.wires[index];
            const CableRun& run = cabling.runs[index];
            if (wire.network != network)
                continue;
            std::vector<Cell>& cells =
                sheet.rows.emplace_back(SheetRow{{label, Cell::ofCount(run.cable + 1)}}).cells;
            cells.reserve(sheet.rows.front().cells.size());
            for (const auto& [id, plug, port] : {std::tuple(wire.lower, run.plugs[0], ports[index][0]),
                                                 {wire.upper, run.plugs[1], ports[index][1]}}) {
                cells.insert(cells.end(),
                             {Cell::ofText(names[id.index]), Cell::ofText(racks[siteLayout.at(id).rack.index]),
                              Cell::ofText(port),
                              plug.module < 0 ? Cell() : Cell::ofText(cabling.lines[plug.module].part)});
            }
            cells.insert(cells.end(),
                         {Cell::ofCount(std::round(inGbps(wire.rate))), Cell::ofText(cabling.lines[run.line].part),
                          Cell::ofNumber(inMetres(run.stock))});
        }
    }
    std::vector<Sheet> sheets;
    sheets.push_back(std::move(sheet));
    return sheets;
}

} // namespace planner
