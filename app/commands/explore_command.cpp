#include "app/commands/commands.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/text.h"
#include "design/fields.h"
#include "study/search/explorer.h"

#include "hardware/cost/totals.h"
#include "io/project_file.h"

#include <QJsonArray>

namespace planner {

Report exploreCommand(const Request& request)
{
    const ChosenDesign chosen = chooseDesign(request);
    Search search{chosen.plan};
    search.limits = limitsOf(request, chosen.plan.need.limits);
    for (const auto& [key, value] : request.designOptions)
        search.held += key;
    const Exploration found = explore(search);

    QJsonArray frontier;
    TextTable table = tableUnder({Text::tr("Design"), Text::tr("Price"), Text::tr("Tokens/s"), Text::tr("MFU"),
                                  Text::tr("p99"), Text::tr("Run"), Text::tr("Cost of a billion tokens")});
    for (const int place : found.frontier) {
        const Candidate& candidate = found.candidates[place];
        const Figures& figures = candidate.figures;
        QJsonObject options;
        for (const QString& key : searchedKeys())
            options[key] = designField(key).read(candidate.plan);
        frontier += QJsonObject{{"name", candidate.plan.design.name},
                                {"options", options},
                                {"total_cost_usd", inDollars(figures[figure::kPrice])},
                                {"tco_usd", inDollars(figures[figure::kOwnership])},
                                {"usd_per_billion_tokens", inDollars(figures[figure::kWorkCost])},
                                {"tokens_per_s", figures[figure::kThroughput]},
                                {"mfu", figures[figure::kMfu]},
                                {"p99_us", inMicroseconds(figures[figure::kTailLatency])},
                                {"run_days", inDays(figures[figure::kRunTime] * figures[figure::kGoodput])},
                                {"run_days_with_failures", inDays(figures[figure::kRunTime])},
                                {"power_kw", inKilowatts(candidate.power)}};
        table.add({candidate.plan.design.name, formatMoney(figures[figure::kPrice]),
                   formatCount(figures[figure::kThroughput]), formatPercent(figures[figure::kMfu]),
                   formatDuration(figures[figure::kTailLatency]),
                   figures.serves() ? QString() : formatLongDuration(figures[figure::kRunTime]),
                   orMore(formatMoney(figures[figure::kWorkCost]), figures[figure::kMissingPrices])});
    }
    return {
        {{"evaluated", countOf(found.candidates)}, {"over_limits", found.overLimits}, {"frontier", frontier}},
        {table},
        chosen.notes +
            QStringList(
                Text::tr("The search simulated %1 designs. Each of those listed is faster than every cheaper one.")
                    .arg(formatCount(countOf(found.candidates))))};
}

} // namespace planner
