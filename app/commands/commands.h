#pragma once

#include "app/commands/report.h"
#include "app/commands/request.h"

/// Each throws a Refusal for input that it cannot use. docs/commands.md lists their keys, which never change.
namespace planner {

Report simulateCommand(const Request& request);
Report serveCommand(const Request& request);
Report faultsCommand(const Request& request);
Report shareCommand(const Request& request);
Report estateCommand(const Request& request);
Report bomCommand(const Request& request);
Report financeCommand(const Request& request);
Report collectiveCommand(const Request& request);
Report trafficCommand(const Request& request);
Report sceneCommand(const Request& request);
Report cablesCommand(const Request& request);
Report validateCommand(const Request& request);
Report exploreCommand(const Request& request);
/// These need a QGuiApplication, for their fonts.
Report compareCommand(const Request& request);
Report briefCommand(const Request& request);
Report memoCommand(const Request& request);
Report reportCommand(const Request& request);
Report quotesCommand(const Request& request);
Report testPlanCommand(const Request& request);
Report acceptCommand(const Request& request);
Report importCommand(const Request& request);
Report exportCommand(const Request& request);

struct Cluster;
struct Evaluation;
struct MixedJob;

/// What `simulate` or `serve` says of it.
Report reportOn(const Evaluation& evaluation, const std::vector<MixedJob>& mix, const QStringList& notes = {});

Report servingReportOn(const Evaluation& evaluation);
/// Goodput, its losses and the tenants.
void addReliability(Report& report, const Evaluation& evaluation);

/// Under the key `checks`, and as notes.
void addFindings(Report& report, const Plan& plan, const Cluster& cluster);

} // namespace planner
