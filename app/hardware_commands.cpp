#include "app/commands.h"

#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "study/evaluator.h"
#include "ui/documents/brief_document.h"
#include "ui/documents/pdf_writer.h"

#include <QJsonArray>

namespace planner {

Report bomCommand(const Request& request)
{
    const auto [design, catalog] = chooseDesign(request);
    const auto [topology, bill] = Evaluator().build(design, *catalog);
    const FabricMetrics metrics = measureFabric(*topology);

    QJsonArray lines;
    Report::Rows rows{{Text::tr("Part"), Text::tr("Detail"), Text::tr("Quantity"), Text::tr("Unit price"),
                       Text::tr("Total"), Text::tr("Basis")}};
    for (const BillLine& line : bill.lines) {
        const Provenance& provenance = line.unit.provenance;
        lines += QJsonObject{{"part", line.part},
                             {"use", line.use},
                             {"quantity", line.quantity},
                             {"unit_usd", inDollars(line.unit.amount)},
                             {"total_usd", inDollars(line.total())},
                             {"basis", keyOf(provenance.basis)},
                             {"date", provenance.date},
                             {"source", provenance.source}};
        rows.push_back({line.part, line.use, formatCount(line.quantity), formatPrice(line.unit.amount),
                        formatPrice(line.total()), labelOf(provenance.basis) + ", " + provenance.date});
    }
    rows.push_back({Text::tr("Total"), {}, {}, {}, formatPrice(bill.total())});
    rows.push_back({Text::tr("Of which the network"), {}, {}, {}, formatPrice(bill.network())});

    Report report{{{"leaves", topology->switchCount(Tier::Leaf)},
                   {"spines", topology->switchCount(Tier::Spine)},
                   {"cores", topology->switchCount(Tier::Core)},
                   {"links", topology->channelCount() / 2},
                   {"bisection_gbps", inGbps(metrics.bisection)},
                   {"most_switches_on_path", metrics.mostSwitchesOnPath},
                   {"lines", lines},
                   {"network_usd", inDollars(bill.network())},
                   {"total_usd", inDollars(bill.total())}},
                  {rows},
                  {billExclusions()}};
    if (topology->hasFabric()) {
        report.tables.push_back(
            {{Text::tr("Bisection bandwidth"), formatRate(metrics.bisection)},
             {Text::tr("Longest path"), Text::tr("%Ln switch(es)", nullptr, metrics.mostSwitchesOnPath)}});
    }
    return report;
}

Report briefCommand(const Request& request)
{
    const QString path = request.outputFile.value_or(QString());
    if (!path.endsWith(".pdf", Qt::CaseInsensitive))
        throw Refusal(Text::tr("-o: expected a file name that ends in .pdf, found %1.").arg(quoted(path)));
    const auto [design, catalog] = chooseDesign(request);
    const ClusterBrief brief = briefFor(design, Evaluator().build(design, *catalog).topology, *catalog);
    writePdf(briefDocument(brief, QDate::currentDate()), path);
    return {{{"file", path}}, {}, {Text::tr("Wrote %1.").arg(path)}};
}

} // namespace planner
