#include "app/commands/command_line.h"

#include "app/commands/commands.h"
#include "app/commands/platform.h"
#include "base/direction.h"
#include "base/format.h"
#include "base/language.h"
#include "base/refusal.h"
#include "base/table/input_guard.h"
#include "base/table/text_file.h"
#include "base/text.h"
#include "design/fields.h"
#include "design/templates.h"
#include "report/blocks/document.h"
#include "ui/render/scene/bundled_fonts.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <QFileInfo>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QTemporaryDir>

#include <cerrno>
#include <cstring>
#include <iostream>
#include <span>

namespace planner {
namespace {

constexpr int kFailedAcceptance = 1;
constexpr int kRefused = 2;
constexpr std::array kCommandNames{"simulate",   "serve",     "faults",  "share",  "estate", "bom",
                                   "collective", "traffic",   "brief",   "cables", "export", "import",
                                   "validate",   "compare",   "explore", "scene",  "memo",   "report",
                                   "quotes",     "test-plan", "accept",  "finance"};
/// These set text, for which they need fonts.
constexpr std::array kDrawingCommands{"brief",  "export",    "compare", "memo",  "report",
                                      "quotes", "test-plan", "accept",  "import"};

using Command = Report (*)(const Request&);

/// A file has to be named as it is. Any other text may end up in a sentence.
QString typedText(const std::string& value, std::string_view typeName)
{
    const QString text = QString::fromLocal8Bit(value.c_str());
    return typeName == "FILE" || typeName == "FOLDER" ? text : withoutDirectionMarks(text);
}

CLI::Option* addText(CLI::App& command, const std::string& name, std::optional<QString>& target,
                     const QString& help, const char* typeName)
{
    const auto store = [&target, typeName](const std::string& value) { target = typedText(value, typeName); };
    return command.add_option_function<std::string>(name, store, help.toStdString())->type_name(typeName);
}

CLI::Option* addList(CLI::App& command, const std::string& name, QStringList& target, const QString& help,
                     const char* typeName)
{
    const auto store = [&target, typeName](const std::vector<std::string>& values) {
        for (const std::string& value : values)
            target += typedText(value, typeName);
    };
    return command.add_option_function<std::vector<std::string>>(name, store, help.toStdString())
        ->type_name(typeName);
}

CLI::Option* addField(CLI::App& command, const Field& field, Request& request)
{
    // Only the help lists them, and reading the catalogue takes a while.
    const auto listValues = [&field] {
        if (field.entry != Field::Entry::PickOne)
            return std::string("N");
        QStringList values;
        for (const Choice& choice : field.choices(*Catalog::builtIn()))
            values += choice.value;
        if (field.key == "model" || field.key == "faults")
            values += field.key == "model" ? "config.json" : "LIST";
        return values.join(u'|').toStdString();
    };
    const auto store = [&](const std::string& value) {
        request.designOptions[field.key] = typedText(value, field.key == "model" ? "FILE" : "TEXT");
    };
    return command
        .add_option_function<std::string>("--" + field.key.toStdString(), store, field.help.toStdString())
        ->type_name_fn(listValues)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

void addDesignOptions(CLI::App& command, Request& request)
{
    const std::string group = Text::tr("Design").toStdString();
    CLI::Option* project =
        addText(command, "--project", request.projectFile, Text::tr("Start from a saved design."), "FILE")
            ->group(group);
    addText(
        command, "--design", request.designName,
        Text::tr(
            "The name of the design. If it is left out, your recorded choice is used, or else the first design."),
        "NAME")
        ->needs(project)
        ->group(group);
    command
        .add_flag("--regenerate", request.regenerates,
                  Text::tr("Replace the design's drawing with a generated fabric.").toStdString())
        ->needs(project)
        ->group(group);
    QStringList templates;
    for (const DesignTemplate& published : designTemplates())
        templates += published.key;
    addText(command, "--template", request.templateKey,
            Text::tr("Start from a published design: %1.").arg(templates.join(", ")), "KEY")
        ->excludes(project)
        ->group(group);
    for (const Field& field : designFields())
        addField(command, field, request)->group(group);
    command
        .add_option_function<std::string>(
            "--parameters",
            [&](const std::string& value) {
                request.designOptions["parameters"] = QString::fromLocal8Bit(value.c_str());
            },
            Text::tr("Scale the config.json of --model to this many parameters, such as 70B.").toStdString())
        ->type_name("N")
        ->group(group);

    const std::string prices = Text::tr("Prices").toStdString();
    addText(command, "--prices", request.priceFile, Text::tr("A price list, as CSV, XLSX, ODS or PDF."), "FILE")
        ->group(prices);
    addText(command, "--reserved-usd-per-gpu-hour", request.reservedRate,
            Text::tr("A cloud's price for this design's GPU, billed for every hour of the term."), "N")
        ->group(prices);
    CLI::Option* currency = addText(command, "--currency", request.currency,
                                    Text::tr("The currency of tables and files. JSON stays in US dollars."), "CODE")
                                ->group(prices);
    addText(command, "--rate", request.exchangeRate, Text::tr("How much of that currency one US dollar buys."), "N")
        ->needs(currency)
        ->group(prices);
    addList(command, "--exchange", request.exchangeRates,
            Text::tr("For a price list or a quote in another currency: how much of it one US dollar buys."),
            "CODE=N")
        ->allow_extra_args(false)
        ->group(prices);
}

std::array<CLI::Option*, 3> addLimitOptions(CLI::App& command, Request& request)
{
    return {addText(command, "--budget-usd", request.budget, Text::tr("The most that the purchase may cost."), "N"),
            addText(command, "--power-kw", request.kilowatts,
                    Text::tr("The most power that the equipment may draw."), "N"),
            addText(command, "--deadline-days", request.days,
                    Text::tr("The longest that one training run may take."), "N")};
}

void addSaveOptions(CLI::App& command, Request& request)
{
    CLI::Option* save =
        addText(command, "--save", request.saveFile, Text::tr("Add the design to a project."), "FILE");
    addText(command, "--name", request.saveName, Text::tr("The name that the design gets in that project."), "NAME")
        ->needs(save);
    command.add_flag("--replace", request.replaces, Text::tr("Replace a design of that name.").toStdString())
        ->needs(save);
    for (CLI::Option* limit : addLimitOptions(command, request))
        limit->needs(save);
}

void addCompareOptions(CLI::App& command, Request& request)
{
    addText(command, "project", request.projectFile, Text::tr("The project whose designs are compared."), "FILE")
        ->required();
    addText(command, "--baseline", request.baselineName, Text::tr("The design that the others are compared with."),
            "NAME");
    CLI::Option* choice =
        addText(command, "--choose", request.decidedName,
                Text::tr("Record this design in the project as the one that you have chosen."), "NAME");
    addText(command, "--reasons", request.reasons, Text::tr("Why you chose it, for the memo and the slides."),
            "TEXT")
        ->needs(choice);
    CLI::Option* deck = addText(command, "-o,--output", request.outputFile,
                                Text::tr("Also write the slides as PDF or PPTX, or a web page as HTML."), "FILE");
    command
        .add_flag("--hide-prices", request.isForVendor,
                  Text::tr("Leave prices, names and the verdict out of the slides.").toStdString())
        ->needs(deck);
    CLI::Option* freeze = addText(command, "--freeze", request.newSnapshotName,
                                  Text::tr("Add a snapshot of this name to the project."), "NAME");
    addText(command, "--snapshot", request.snapshotName,
            Text::tr("Show a snapshot, with its recalculation beside it."), "NAME")
        ->excludes(freeze)
        ->excludes(choice)
        ->excludes(deck)
        ->excludes("--baseline");
    for (CLI::Option* limit : addLimitOptions(command, request))
        limit->excludes("--snapshot");
}

void addSceneOptions(CLI::App& command, Request& request)
{
    addText(command, "name", request.scene, "hash-collision, incast, pause-storm, reduction, bit-errors", "NAME")
        ->required();
    command.add_flag(
        "--small", request.usesSmallNetwork,
        Text::tr(
            "Play the scene on 16 GPUs with the design's type of fabric, instead of on the design's own network.")
            .toStdString());
}

/// Returns the option for the file.
CLI::Option* addDocumentOptions(CLI::App& command, Request& request, const QString& help)
{
    // In full, or lupdate files them under another context.
    addText(command, "--paper", request.paper,
            planner::Text::tr("The paper size. If it is left out, the project's size or A4 is used."), "a4|letter");
    addText(command, "--date", request.date, planner::Text::tr("The date to use instead of today's."),
            "YYYY-MM-DD");
    return addText(command, "-o,--output", request.outputFile, help, "FILE");
}

void addPaperworkOption(CLI::App& command, Request& request, const std::string& key, const QString& help,
                        const char* typeName)
{
    const auto store = [&request, key](const std::string& value) {
        request.paperworkOptions[QString::fromStdString(key)] = typedText(value, "TEXT");
    };
    command.add_option_function<std::string>("--" + key, store, help.toStdString())->type_name(typeName);
}

void addCriteriaOptions(CLI::App& command, Request& request)
{
    addPaperworkOption(command, request, "criteria",
                       Text::tr("The award criteria and their weights, as in cost=70,delivery=20,Energy=10."),
                       "LIST");
    addPaperworkOption(command, request, "cost-formula",
                       Text::tr("The formula that turns a bid's cost into points."), "ratio|linear");
}

void addBriefOptions(CLI::App& command, Request& request)
{
    addDocumentOptions(command, request, Text::tr("The PDF, DOCX or Markdown file to write."))->required();
    addText(command, "--price-sheet", request.priceSheetFile,
            Text::tr("Also write the blank XLSX sheet for the reply."), "FILE");
    const auto add = std::bind_front(addPaperworkOption, std::ref(command), std::ref(request));
    add("deal", Text::tr("Whether you want to buy or rent. The brief for renting is shorter."), "purchase|rental");
    add("wording", Text::tr("Whether the brief names the type of fabric, or only says how it must behave."),
        "named|neutral");
    add("scope", Text::tr("Whether the servers are bought too."), "cluster|networks");
    add("scheduler", Text::tr("The job scheduler, which the vendor must set up to know the topology."),
        "either|slurm|kubernetes");
    add("ask",
        Text::tr("Whether the brief asks for these GPUs, or for the amount of work that they do. With neutral "
                 "wording it asks for the work."),
        "auto|gpus|work");
    add("buyer", Text::tr("The buyer's name."), "TEXT");
    addCriteriaOptions(command, request);
    add("reference", Text::tr("The tender's reference."), "TEXT");
    add("revision", Text::tr("The brief's revision."), "TEXT");
    add("questions-by", Text::tr("The last day for questions."), "YYYY-MM-DD");
    add("bids-by", Text::tr("The last day for offers."), "YYYY-MM-DD");
    add("delivery-by", Text::tr("The delivery date that vendors are told."), "YYYY-MM-DD");
    add("leave-out", Text::tr("The sections to leave out, by name or number."), "LIST");
    addList(
        command, "--text", request.ownTexts,
        Text::tr("A line of your own. If it starts with “Must:” or “Should:”, it becomes a numbered requirement."),
        "SECTION=TEXT")
        ->allow_extra_args(false);
}

void addMemoOptions(CLI::App& command, Request& request)
{
    addDocumentOptions(command, request, Text::tr("The PDF, DOCX or Markdown file to write."))->required();
    addLimitOptions(command, request);
    addPaperworkOption(command, request, "decide-by", Text::tr("When the decision is needed."), "YYYY-MM-DD");
    addPaperworkOption(command, request, "remark", Text::tr("Your own remark, which follows the recommendation."),
                       "TEXT");
}

void addInputFiles(CLI::App& command, Request& request, const QString& help)
{
    addList(command, "files", request.inputFiles, help, "FILE");
    command.add_flag("--keep", request.keepsFiles, Text::tr("Keep the files in the project.").toStdString())
        ->needs("--project");
}

void addQuotesOptions(CLI::App& command, Request& request)
{
    addInputFiles(
        command, request,
        Text::tr("The quotes, as PDF, XLSX, ODS or CSV files. If none is given, those in the project are used."));
    addDocumentOptions(command, request, Text::tr("Also write the levelled quotes as XLSX or CSV."));
    addText(command, "--questions", request.questionsFolder,
            Text::tr("Write each vendor's questions into this folder."), "FOLDER");
    addCriteriaOptions(command, request);
    addText(command, "--award", request.awardFile,
            Text::tr("Score the bids, and write the award report as PDF, DOCX or Markdown."), "FILE");
}

void addAcceptOptions(CLI::App& command, Request& request)
{
    addInputFiles(command, request,
                  Text::tr("Logs of nccl-tests or perftest, or a list of the cables. If none is given, those in "
                           "the project are used."));
    addDocumentOptions(command, request, Text::tr("Also write the acceptance record as PDF, DOCX or Markdown."));
    addText(command, "--test", request.test,
            Text::tr("The test that the logs belong to, if that is not clear from the logs."), "NAME");
}

void addImportOptions(CLI::App& command, Request& request)
{
    addText(
        command, "file", request.inputFile,
        Text::tr("A topology file from InfiniBand's tools, LLDP, a cabling sheet, Slurm, NVIDIA Air or Graphviz."),
        "FILE")
        ->required();
    addSaveOptions(command, request);
    CLI::Option* project = addText(command, "--project", request.projectFile,
                                   Text::tr("The project with the design that was bought."), "FILE");
    CLI::Option* against = addText(command, "--against", request.against,
                                   Text::tr("List the links that differ from this design."), "DESIGN")
                               ->needs(project);
    project->needs(against);
    addDocumentOptions(command, request, Text::tr("Also write the installer's list as PDF, DOCX or Markdown."))
        ->needs(against);
    for (const char* key : {"server", "fabric", "gbps", "oversubscription"})
        addField(command, designField(key), request)->group(Text::tr("What the file does not say").toStdString());
}

void addCollectiveOptions(CLI::App& command, Request& request)
{
    addText(command, "--op", request.operation, "all_reduce, all_gather, reduce_scatter, all_to_all, send_recv",
            "OP")
        ->required();
    addText(command, "--bytes", request.size,
            Text::tr("The message size, as nccl-tests counts it. If it is left out, every size is timed."), "N");
    addText(command, "--algorithm", request.algorithm, "auto, ring, tree, nvls, collnet", "NAME");
}

/// The options of a design are many and slow to declare, so only the command that is `named` gets them.
void addCommands(CLI::App& program, std::string_view named, Request& request, Command& chosen)
{
    const auto addBare = [&](const char* name, const QString& help, Command run) -> CLI::App& {
        CLI::App& command = *program.add_subcommand(name, help.toStdString());
        command.add_flag("--json", request.asJson, Text::tr("Print one JSON object.").toStdString());
        // It has taken effect before the options are read.
        command.add_option("--language")
            ->description(Text::tr("The language of messages and documents: en or de.").toStdString())
            ->type_name("CODE");
        return *command.callback([&chosen, run] { chosen = run; });
    };
    const auto add = [&](const char* name, const QString& help, Command run) -> CLI::App& {
        CLI::App& command = addBare(name, help, run);
        if (name == named)
            addDesignOptions(command, request);
        else
            command.add_option("--project");
        return command;
    };
    const auto addOutput = [&](CLI::App& command, const QString& help) {
        return addText(command, "-o,--output", request.outputFile, help, "FILE");
    };
    const auto addEngine = [&](CLI::App& command) {
        addText(command, "--engine", request.engine,
                Text::tr("Whether to simulate flows or single packets. If it is left out, flows are simulated."),
                "flow|packet");
    };

    addSaveOptions(
        add("simulate", Text::tr("Simulate a training step: time, MFU, latency and price."), simulateCommand),
        request);
    addSaveOptions(
        add("serve", Text::tr("Simulate inference: latency under load, and the cost of a token."), serveCommand),
        request);
    add("faults", Text::tr("List what happens when each kind of component fails."), faultsCommand);
    add("share", Text::tr("Simulate how jobs slow each other, and how long they queue."), shareCommand);
    addText(addBare("estate", Text::tr("Add up the designs that are bought together."), estateCommand), "project",
            request.projectFile, Text::tr("The project that holds them."), "FILE")
        ->required();
    addOutput(add("bom", Text::tr("List, check and price the parts."), bomCommand),
              Text::tr("Also write them as XLSX or CSV."));
    addOutput(add("finance", Text::tr("Compare buying, leasing and renting, month by month."), financeCommand),
              Text::tr("Also write the XLSX workbook."));
    addOutput(add("cables", Text::tr("Write the port-to-port cable schedule."), cablesCommand),
              Text::tr("The XLSX or CSV file to write."))
        ->required();
    addOutput(add("export", Text::tr("Write the topology."), exportCommand),
              Text::tr("A .conf (Slurm), .dot, .svg or .png file."))
        ->required();

    addImportOptions(addBare("import", Text::tr("Read an existing fabric."), importCommand), request);

    CLI::App& validate =
        addBare("validate", Text::tr("Predict each row of a table of measurements, and compare."), validateCommand);
    addText(validate, "table", request.inputFile,
            Text::tr("A CSV or XLSX file of training runs, collectives, cluster designs or traffic cases."), "FILE")
        ->required();
    addEngine(validate);
    addField(validate, designField("compute-efficiency"), request);

    addCollectiveOptions(add("collective", Text::tr("Time one collective over all GPUs."), collectiveCommand),
                         request);

    CLI::App& traffic = add("traffic", Text::tr("Time the transfers of a traffic matrix."), trafficCommand);
    addText(traffic, "matrix", request.inputFile, Text::tr("A CSV file: src, dst, bytes, start_us."), "FILE")
        ->required();
    addEngine(traffic);
    addText(traffic, "--bit-error-rate", request.bitErrorRate,
            Text::tr("The bit error rate of every link, for the packet engine."), "N");

    addSceneOptions(add("scene", Text::tr("Simulate a prepared scene, packet by packet."), sceneCommand), request);

    addCompareOptions(
        addBare("compare", Text::tr("Compare a project's designs, and give a verdict."), compareCommand), request);
    addLimitOptions(add("explore", Text::tr("Search for the best designs. Any options that you give stay fixed."),
                        exploreCommand),
                    request);

    addBriefOptions(add("brief", Text::tr("Write the cluster brief for vendors."), briefCommand), request);
    addMemoOptions(add("memo", Text::tr("Write the decision memo, on one page."), memoCommand), request);
    addMemoOptions(add("report", Text::tr("Write the full report behind the memo."), reportCommand), request);
    addQuotesOptions(add("quotes", Text::tr("Check vendors' quotes against the design, and make them comparable."),
                         quotesCommand),
                     request);
    addDocumentOptions(
        add("test-plan", Text::tr("List the acceptance tests, with commands and thresholds."), testPlanCommand),
        request, Text::tr("Also write them as PDF, DOCX or Markdown."));
    addAcceptOptions(add("accept", Text::tr("Judge the logs of acceptance tests."), acceptCommand), request);
}

bool isCommandName(const QString& word)
{
    return std::ranges::any_of(kCommandNames, [&](const char* name) { return word == name; });
}

int refuse(const QString& cause)
{
    std::cerr << "fabric-planner: " << printable(cause).toStdString() << '\n';
    return kRefused;
}

/// Removes the option from the words.
std::optional<QString> takeLanguage(QStringList& words)
{
    for (qsizetype at = 0; at < words.size(); ++at) {
        if (words[at] == "--language" && at + 1 < words.size())
            words.removeAt(at);
        else if (!words[at].startsWith("--language="))
            continue;
        return words.takeAt(at).section(u'=', -1).toLower();
    }
    return std::nullopt;
}

int parseAndRun(int argc, char** argv)
{
    if (const QString word = QString::fromLocal8Bit(argv[1]); !word.startsWith(u'-') && !isCommandName(word)) {
        return refuse(Text::tr("%1 is neither a command nor a project file. The commands are %2.")
                          .arg(quoted(word), QStringList(kCommandNames.begin(), kCommandNames.end()).join(", ")));
    }
    CLI::App program(
        Text::tr("Plans the network of a GPU cluster. With no command, or with a project file, it opens "
                 "its window.")
            .toStdString(),
        "fabric-planner");
    program.set_version_flag("--version", "Fabric Planner " PLANNER_VERSION);
    program.require_subcommand(1);
    Request request;
    Command command = nullptr;
    addCommands(program, argv[1], request, command);
    try {
        program.parse(argc, argv);
        startGuardingInputs();
        Report report;
        writeAllOrNone([&] { report = command(request); });
        std::cout << (request.asJson ? QJsonDocument(report.json).toJson().toStdString()
                                     : printable(report.text()).toStdString());
        if (!std::cout.flush())
            return refuse(
                Text::tr("Cannot write the output: %1.").arg(QString::fromLocal8Bit(std::strerror(errno))));
        return report.failsAcceptance ? kFailedAcceptance : 0;
    } catch (const CLI::Success& asked) {
        return program.exit(asked);
    } catch (const CLI::ParseError& error) {
        return refuse(Text::tr("%1. See --help.").arg(QString::fromLocal8Bit(error.what())));
    } catch (const Refusal& refusal) {
        return refuse(refusal.message());
    }
}

} // namespace

std::optional<WindowRequest> windowRequestOf(int argc, char** argv)
{
    QStringList words;
    for (const char* word : std::span(argv, argc).subspan(1))
        words += QString::fromLocal8Bit(word);
    const std::optional<QString> language = takeLanguage(words);
    const QString file = words.value(0);
    const bool namesFile =
        !isCommandName(file) && (file.endsWith(".fabric", Qt::CaseInsensitive) || QFileInfo(file).isFile());
    if (words.size() > (namesFile ? 1 : 0) || (language && !languages().contains(*language)))
        return std::nullopt;
    return WindowRequest{file, language};
}

int runCommandLine(int argc, char** argv)
{
    prepareForCommand();
    std::optional<QTemporaryDir> runtimeFolder;
    std::unique_ptr<QCoreApplication> application;
    // Qt takes options such as --name for itself, so it sees none.
    int programNameOnly = 1;
    if (std::ranges::count(kDrawingCommands, std::string_view(argv[1])) > 0) {
        drawWithoutDisplay();
        // Qt warns where there is no runtime folder, as under cron, although it puts nothing there.
        if (qEnvironmentVariableIsEmpty("XDG_RUNTIME_DIR"))
            qputenv("XDG_RUNTIME_DIR", QFile::encodeName(runtimeFolder.emplace().path()));
        application = std::make_unique<QGuiApplication>(programNameOnly, argv);
        loadBundledFonts();
    } else {
        application = std::make_unique<QCoreApplication>(programNameOnly, argv);
    }
    setUpLanguage();
    try {
        // Scripts get English on every system, unless they ask.
        QStringList words(argv, argv + argc);
        if (const std::optional<QString> language = takeLanguage(words))
            useLanguage(*language);
    } catch (const Refusal& refusal) {
        return refuse("--language: " + refusal.message());
    }
    return parseAndRun(argc, argv);
}

} // namespace planner
