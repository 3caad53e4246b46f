#include "app/commands/commands.h"

#include "base/format.h"
#include "base/text.h"
#include "io/project_file.h"
#include "purchase/topology/imported_design.h"
#include "report/acceptance/wiring_text.h"
#include "report/results/description.h"
#include "ui/render/documents/document_file.h"

#include <QJsonArray>

namespace planner {
namespace {

ImportAnswers answersOf(const Request& request, const Survey& survey, const Catalog& catalog)
{
    ImportAnswers likely = likelyAnswers(survey, catalog);
    if (request.against) {
        const Project project = loadProject(request.projectFile.value_or(QString())).project;
        const Plan bought =
            project.planOf(designNamed(project, *request.against, request.projectFile.value_or(QString())));
        if (bought.fabric().kind != Fabric::None)
            likely.fabric = bought.fabric().kind;
        if (catalog.kindOf(bought.server().name) == "server")
            likely.server = bought.group().server;
    }
    Plan given;
    applyOptions(given, request.designOptions);
    const auto isGiven = [&](const char* key) { return request.designOptions.contains(key); };
    if (isGiven("fabric") && given.fabric().kind == Fabric::None)
        throw Refusal(Text::tr("--fabric: an imported fabric cannot be none."));
    return {isGiven("server") ? given.group().server : likely.server,
            isGiven("fabric") ? given.fabric().kind : likely.fabric,
            isGiven("gbps") ? given.fabric().ratePerNic : likely.linkRate,
            isGiven("oversubscription") ? given.fabric().oversubscription : likely.oversubscription};
}

void addDifferences(Report& report, Request request, const Survey& survey)
{
    constexpr int kMostPrinted = 200;
    request.designName = request.against;
    request.designOptions.clear();
    const ChosenDesign chosen = chooseDesign(request);
    Evaluator evaluator;
    const WiringCheck check = checkWiring(chosen.plan, survey, evaluator);
    using enum WiringFault::Kind;
    const auto jsonOf = [](const WiringFault::End& end) {
        return end.device.isEmpty() ? QJsonValue() : QJsonObject{{"device", end.device}, {"port", end.port}};
    };
    for (const WiringFault::Kind kind : {Missing, Extra, Misplaced, Slow}) {
        QJsonArray links;
        for (const WiringFault& fault : check.faults) {
            if (fault.kind == kind)
                links += QJsonObject{{"from", jsonOf(fault.from)},
                                     {"found", jsonOf(fault.found)},
                                     {"wanted", jsonOf(fault.wanted)},
                                     {"gbps", kind == Slow ? QJsonValue(inGbps(fault.rate)) : QJsonValue()}};
        }
        report.json[keyOf(kind)] = links;
    }
    report.json["work_lost"] = check.lostShare        ? QJsonValue(*check.lostShare)
                               : check.faults.empty() ? QJsonValue(0)
                                                      : QJsonValue();
    if (!check.faults.empty())
        report.tables.push_back(repairTable(check, kMostPrinted));
    report.notes = {(describeWiring(check) + u' ' + describeWiringCost(check)).trimmed(),
                    describeWiringBasis(check)};
    if (request.outputFile)
        writeDocument(repairList(check, dateOf(request)), paperOf(request, chosen.project.paperwork.paper),
                      *request.outputFile);
}

} // namespace

Report importCommand(const Request& request)
{
    const QString path = request.inputFile.value_or(QString());
    const std::shared_ptr<const Catalog> catalog = Catalog::builtIn();
    const Survey survey = readTopologyFile(path);
    const Plan plan = importedDesign(path, survey, answersOf(request, survey, *catalog), catalog);
    const Cluster cluster = Evaluator().build(plan);
    const SwitchCounts counts = cluster.topology->switchCounts();
    Report report{
        {{"format", survey.formatName},
         {"switches", survey.switchCount()},
         {"hosts", survey.hostCount()},
         {"links", survey.linkCount()},
         {"server", plan.group().server},
         {"fabric", keyOf(plan.fabric().kind)},
         {"gpus", cluster.topology->gpuCount()},
         {"leaves", counts.leaves},
         {"spines", counts.spines},
         {"cores", counts.cores}},
        {factTable({{Text::tr("Format"), survey.formatName},
                    {Text::tr("Switches"), formatCount(survey.switchCount())},
                    {Text::tr("Hosts"), formatCount(survey.hostCount())},
                    {Text::tr("Links"), formatCount(survey.linkCount())},
                    {Text::tr("Assumed to be"), Text::tr("%1 × %2 on %3, %4")
                                                    .arg(formatCount(cluster.topology->domainCount()),
                                                         catalog->server(plan.group().server).name,
                                                         labelOf(plan.fabric().kind), describeSwitches(counts))}})},
        {}};
    addFindings(report, plan, cluster);
    if (request.against)
        addDifferences(report, request, survey);
    if (request.saveFile)
        saveDesign(request, plan, nullptr);
    return report;
}

} // namespace planner
