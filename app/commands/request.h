#pragma once

#include "design/project.h"
#include "simulation/network/engine.h"

#include <QDate>
#include <QStringList>

#include <map>

namespace planner {

/// What was typed after a command's name, still as text.
struct Request {
    /// By the key of a design's field.
    std::map<QString, QString> designOptions;
    std::optional<QString> projectFile;
    std::optional<QString> designName;
    std::optional<QString> templateKey;
    bool regenerates = false;
    std::optional<QString> priceFile;
    std::optional<QString> reservedRate;
    std::optional<QString> currency;
    std::optional<QString> exchangeRate;
    std::optional<QString> saveFile;
    std::optional<QString> saveName;
    bool replaces = false;
    std::optional<QString> operation;
    std::optional<QString> algorithm;
    std::optional<QString> size;
    std::optional<QString> inputFile;
    std::optional<QString> outputFile;
    std::optional<QString> baselineName;
    std::optional<QString> decidedName;
    std::optional<QString> reasons;
    std::optional<QString> snapshotName;
    std::optional<QString> newSnapshotName;
    bool isForVendor = false;
    std::optional<QString> budget;
    std::optional<QString> days;
    std::optional<QString> kilowatts;
    std::optional<QString> engine;
    std::optional<QString> bitErrorRate;
    std::optional<QString> scene;
    bool usesSmallNetwork = false;
    /// By the key of a setting of the documents.
    std::map<QString, QString> paperworkOptions;
    /// Each as SECTION=TEXT.
    QStringList ownTexts;
    std::optional<QString> priceSheetFile;
    QStringList inputFiles;
    std::optional<QString> paper;
    std::optional<QString> date;
    /// Each as CODE=N: how much of that currency one US dollar buys.
    QStringList exchangeRates;
    std::optional<QString> questionsFolder;
    std::optional<QString> awardFile;
    /// The design that an imported fabric is held against.
    std::optional<QString> against;
    std::optional<QString> test;
    /// Whether the input files join the project that --project names.
    bool keepsFiles = false;
    bool asJson = false;
};

struct ChosenDesign {
    /// The saved one, or else a new one. It holds the design, and the options have been applied to both.
    Project project;
    Plan plan;
    /// On the rows of a price list that were not used.
    QStringList notes = {};
};

/// The default design, a template or a saved one, with the options applied.
ChosenDesign chooseDesign(const Request& request);

/// Whether any design option was given, so that the default design is not just assumed.
bool namesDesign(const Request& request);
/// Today, unless --date says otherwise.
QDate dateOf(const Request& request);
Paper paperOf(const Request& request, Paper otherwise = Paper::A4);

/// Those of --exchange.
void addRates(Bids& bids, const QStringList& rates);

/// The stored limits, with those of the options in their place. "none" lifts one.
Limits limitsOf(const Request& request, const Limits& stored);

/// To every need of the project.
void applyLimits(const Request& request, Project& project);
EngineKind engineOf(const Request& request);

void applyOptions(Plan& plan, const std::map<QString, QString>& options);

/// Refuses a name that the project lacks, and lists those that it has.
DesignId designNamed(const Project& project, const QString& name, const QString& path);

class Evaluator;

/// Adds the design to the project that --save names, with its results if there is an evaluator. The project keeps
/// the limits that are given.
void saveDesign(const Request& request, Plan plan, Evaluator* evaluator);

} // namespace planner
