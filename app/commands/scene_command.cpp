#include "app/commands/commands.h"

#include "app/commands/packet_report.h"
#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "report/results/packet_text.h"
#include "study/closeup/close_up.h"

#include <QJsonArray>

namespace planner {
namespace {

Scenario parseScenario(const QString& text)
{
    QStringList keys;
    for (const Scenario scenario : kScenarios) {
        if (keyOf(scenario).compare(text.trimmed(), Qt::CaseInsensitive) == 0)
            return scenario;
        keys += keyOf(scenario);
    }
    throw Refusal(Text::tr("scene: expected one of %1, found %2.").arg(keys.join(", "), quoted(text)));
}

} // namespace

Report sceneCommand(const Request& request)
{
    const Scenario scenario = parseScenario(request.scene.value_or(QString()));
    const ChosenDesign chosen = chooseDesign(request);
    const Stage stage = request.usesSmallNetwork ? Stage::SmallNetwork : Stage::OwnNetwork;
    Evaluator evaluator;
    const CloseUp closeUp = lookCloser({{ScenePlay{scenario, stage}}, chosen.plan}, evaluator);
    const FabricRun& run = closeUp.runs.front();
    if (run.trace.ending != PacketTrace::Ending::Finished)
        throw Refusal(describeEnding(run.trace, *run.topology));

    QJsonArray groups;
    TextTable rows =
        tableUnder({Text::tr("Senders"), Text::tr("Mean"), Text::tr("Slowest"), Text::tr("Share of line rate")});
    for (const GroupTimes& group : run.groupTimes()) {
        const std::optional<double> share = group.shareOfLineRate;
        groups += QJsonObject{{"name", group.name},
                              {"mean_fct_us", inMicroseconds(group.mean)},
                              {"max_fct_us", inMicroseconds(group.slowest)},
                              {"share_of_line_rate", share ? QJsonValue(*share) : QJsonValue()}};
        rows.add({group.name, formatDuration(group.mean), formatDuration(group.slowest),
                  share ? formatPercent(*share, 0) : QString()});
    }
    Report report{{{"parties", groups}, {"message_time_us", percentilesOf(run.trace.messageTimes)}},
                  {rows},
                  {explanationOf(scenario), describeLimits(closeUp), caveatOf(run)}};
    report.notes.removeAll(QString());
    addPacketFigures(report, run.trace.result, EngineKind::Packet);
    return report;
}

} // namespace planner
