#include "app/commands/commands.h"
#include "base/refusal.h"
#include "base/text.h"
#include "report/decision/finance_text.h"
#include "report/documents/finance_workbook.h"

#include <QJsonArray>

namespace planner {
namespace {

QJsonArray amountsOf(const std::vector<CashMonth>& periods, const std::function<Money(const CashMonth&)>& read)
{
    QJsonArray amounts;
    for (const CashMonth& period : periods)
        amounts += inDollars(read(period));
    return amounts;
}

QJsonValue jsonOfFunding(const CashFlow& cash, Funding way)
{
    if (!cash.inputs.has(way))
        return {};
    const auto paid = [way](const CashMonth& month) { return month.paid(way); };
    QJsonObject json{{"months_usd", amountsOf(cash.months, paid)},
                     {"years_usd", amountsOf(cash.years(), paid)},
                     {"total_usd", inDollars(cash.total(way))},
                     {"present_usd", inDollars(cash.present(way))}};
    if (way == Funding::Buy) {
        json["capital_usd"] = amountsOf(cash.months, &CashMonth::capital);
        json["operating_usd"] = amountsOf(cash.months, &CashMonth::operating);
        json["depreciation_usd"] = amountsOf(cash.months, &CashMonth::depreciation);
        json["resale_usd"] = inDollars(cash.months.back().resale);
    }
    return json;
}

} // namespace

Report financeCommand(const Request& request)
{
    const auto [project, plan, notes] = chooseDesign(request);
    if (request.outputFile && !request.outputFile->endsWith(".xlsx", Qt::CaseInsensitive))
        throw Refusal(Text::tr("Cannot write %1: the name must end in .xlsx.").arg(*request.outputFile));
    Evaluator evaluator;
    const std::vector<CashFlow> all = cashFlowsOf(project, plan.design.id, evaluator);
    const CashFlow& cash = all.front();
    const TurningPoints points = turningPointsOf(cash);

    Report report{
        {{"accepted_month", cash.inputs.waitMonths},
         {"missing_prices", cash.inputs.missingPrices},
         {"cheapest", cash.inputs.missingPrices > 0 ? QJsonValue() : keyOf(cash.cheapest())},
         {"break_even",
          QJsonObject{
              {"reserved_usd_per_gpu_hour", points.reservedRate ? inDollars(*points.reservedRate) : QJsonValue()},
              {"busy_share", points.busyShare ? std::min(1.0, *points.busyShare) : QJsonValue()},
              {"discount_percent", points.discountPercent ? points.discountPercent->first : QJsonValue()}}}},
        {fundingTable(cash), yearTable(cash)},
        notes + QStringList{describeFundings(cash), describeTurningPoints(cash), describeCashBasis(cash.inputs)}};
    report.notes.removeAll(QString());
    for (const Funding way : kFundings)
        report.json[keyOf(way)] = jsonOfFunding(cash, way);
    if (request.outputFile) {
        writeSheets(*request.outputFile, financeSheets(all, plan.catalog->currency()));
        report.json["file"] = *request.outputFile;
        report.notes += wrote(*request.outputFile).notes;
    }
    return report;
}

} // namespace planner
