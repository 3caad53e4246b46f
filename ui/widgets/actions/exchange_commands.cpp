#include "ui/widgets/actions/exchange_commands.h"

#include "base/format.h"
#include "io/mix_file.h"
#include "io/model_config.h"
#include "io/price_list.h"
#include "purchase/topology/imported_design.h"
#include "report/documents/finance_workbook.h"
#include "report/results/cost_sheets.h"
#include "simulation/workload/transformer.h"
#include "ui/render/documents/topology_export.h"
#include "ui/state/project_document.h"
#include "ui/widgets/actions/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs/file_dialogs.h"
#include "ui/widgets/dialogs/import_dialog.h"
#include "ui/widgets/dialogs/mix_dialog.h"
#include "ui/widgets/dialogs/price_dialogs.h"

#include <QAction>
#include <QDir>
#include <QInputDialog>
#include <QLabel>

#include <variant>

namespace planner {

ExchangeCommands::ExchangeCommands(ProjectDocument& document, Scheduler& scheduler, const Actions& actions,
                                   QWidget* window)
    : m_document(document), m_scheduler(scheduler), m_window(window)
{
    connect(actions.importFabric, &QAction::triggered, this, [this] {
        const QString path = askForFile(m_window, tr("Import Fabric"), tr("Topology files and lists of cables (*)"),
                                        m_document.path());
        if (!path.isEmpty())
            importFabric(path);
    });
    connect(actions.loadPrices, &QAction::triggered, this, [this] {
        const QString path =
            askForFile(m_window, tr("Load Prices or a Catalogue"),
                       tr("Price lists (*.csv *.xlsx *.ods *.pdf *.txt *.tsv)"), m_document.path());
        if (!path.isEmpty())
            loadPrices(path);
    });
    connect(actions.loadModel, &QAction::triggered, this, [this] {
        const QString path =
            askForFile(m_window, tr("Load Model"), tr("Hugging Face configurations (*.json)"), m_document.path());
        if (!path.isEmpty())
            loadModel(path);
    });
    connect(actions.loadMix, &QAction::triggered, this, [this] {
        const QString path = askForFile(m_window, tr("Load Jobs"),
                                        tr("Tables of jobs, and the output of sacct (*)"), m_document.path());
        if (!path.isEmpty())
            loadMix(path);
    });
    connect(actions.editMix, &QAction::triggered, this, [this] { editMix(m_window, m_document); });
    connect(this, &ExchangeCommands::mixLoaded, actions.mode(Actions::Mode::Week), &QAction::trigger);
    connectExports(actions);
}

void ExchangeCommands::loadMix(const QString& path, const std::function<void()>& otherwise)
{
    newJob().start(
        [path, mayBeOther = static_cast<bool>(otherwise)](Evaluator&, const CancelToken&) {
            return mayBeOther && !isMixFile(path) ? Mix() : readMixFile(path);
        },
        [this, otherwise](const Mix& mix) {
            if (mix.isEmpty())
                return otherwise();
            Plan plan = m_document.plan();
            setMix(plan, mix);
            m_document.edit(tr("Load jobs"), plan);
            emit mixLoaded();
            emit reported(tr("The designs are now ranked on %Ln job(s). Check their models under “Edit the jobs”.",
                             nullptr, countOf(mix.jobs)));
        },
        [this](const QString& cause) { showProblem(m_window, tr("Nothing was changed."), cause); });
}

/// Files go to vendors too, so their names do not come from the design.
void ExchangeCommands::connectExports(const Actions& actions)
{
    const auto offer = [this](QAction* action, const QStringList& filters, const QString& suggestion,
                              const Writer& write) {
        connect(action, &QAction::triggered, this, [=, this] {
            finishTyping();
            exportFile(action->iconText(), filters, suggestion,
                       [write, plan = m_document.plan()](Evaluator& evaluator, const QString& path) {
                           write(plan, evaluator.build(plan), path);
                       });
        });
    };
    const QStringList sheets{tr("Excel workbooks (*.xlsx)"), tr("CSV files (*.csv)")};
    offer(actions.exportParts, sheets, tr("Parts list"),
          [](const Plan& plan, const Cluster& cluster, const QString& path) {
              writeSheets(path, partsSheets(cluster, *plan.catalog));
          });
    connect(actions.exportFinance, &QAction::triggered, this,
            [this, sheets, title = actions.exportFinance->iconText()] {
                finishTyping();
                exportFile(title, {sheets.front()}, tr("Finance"),
                           [project = withoutRecords(m_document.project()),
                            shown = m_document.current()](Evaluator& evaluator, const QString& path) {
                               writeSheets(path, financeSheets(cashFlowsOf(project, shown, evaluator),
                                                               project.catalog->currency()));
                           });
            });
    offer(actions.exportCables, sheets, tr("Cable schedule"),
          [](const Plan& plan, const Cluster& cluster, const QString& path) {
              writeSheets(path, cableSheets(cluster, plan.hardware().cabling, *plan.catalog));
          });
    offer(actions.exportTopology,
          {tr("SVG pictures (*.svg)"), tr("PNG pictures (*.png)"), tr("Slurm topology (*.conf)"),
           tr("Graphviz cabling plans (*.dot)")},
          QStringLiteral("topology"), [](const Plan& plan, const Cluster& cluster, const QString& path) {
              exportTopology(plan, *cluster.topology, path);
          });
}

LatestJob& ExchangeCommands::newJob()
{
    return m_jobs.emplace_back(m_scheduler, Urgency::VisibleDesign);
}

void ExchangeCommands::exportFile(const QString& title, const QStringList& filters, const QString& suggestion,
                                  const std::function<void(Evaluator&, const QString& path)>& write)
{
    const QString path = askForNewFile(m_window, title, filters, suggestion, m_document.path());
    if (path.isEmpty())
        return;
    emit reported(tr("Writing %1…").arg(QDir::toNativeSeparators(path)));
    newJob().start(
        [path, write](Evaluator& evaluator, const CancelToken&) {
            write(evaluator, path);
            return QDir::toNativeSeparators(path);
        },
        [this](const QString& written) { emit reported(tr("Exported %1").arg(written)); },
        [this](const QString& cause) { showProblem(m_window, tr("Nothing was exported."), cause); });
}

void ExchangeCommands::importFabric(const QString& path, const std::function<void()>& otherwise)
{
    newJob().start(
        [path, mayBeOther = static_cast<bool>(otherwise)](Evaluator&, const CancelToken&) {
            try {
                return std::make_shared<const Survey>(readTopologyFile(path));
            } catch (const Refusal&) {
                if (!mayBeOther)
                    throw;
                return std::shared_ptr<const Survey>();
            }
        },
        [this, path, otherwise](const std::shared_ptr<const Survey>& survey) {
            survey ? finishImport(path, survey) : otherwise();
        },
        [this](const QString& cause) { showProblem(m_window, tr("Nothing was imported."), cause); });
}

void ExchangeCommands::finishImport(const QString& path, const std::shared_ptr<const Survey>& survey)
{
    const std::shared_ptr<const Catalog> catalog = m_document.project().catalog;
    const std::optional<ImportAnswers> answers =
        askAboutImport(m_window, path, *survey, likelyAnswers(*survey, *catalog), *catalog);
    if (!answers)
        return;
    const auto refused = [this](const QString& cause) {
        showProblem(m_window, tr("Nothing was imported."), cause);
    };
    newJob().start([=](Evaluator&, const CancelToken&) { return importedDesign(path, *survey, *answers, catalog); },
                   [this, refused](const Plan& plan) {
                       try {
                           m_document.addToNeed(tr("Import fabric"), plan);
                           emit imported();
                       } catch (const Refusal& refusal) {
                           refused(refusal.message());
                       }
                   },
                   refused);
}

void ExchangeCommands::loadModel(const QString& path, std::optional<double> parameters)
{
    using Reading = std::variant<Model, UnknownModel>;
    newJob().start(
        [path, parameters](Evaluator&, const CancelToken&) -> Reading {
            try {
                return readModelConfig(path, parameters);
            } catch (const UnknownModel& unknown) {
                return unknown;
            }
        },
        [this, path](const Reading& reading) {
            if (const auto* unknown = std::get_if<UnknownModel>(&reading))
                askForParameters(path, unknown->message());
            else
                finishModel(std::get<Model>(reading));
        },
        [this](const QString& cause) { showProblem(m_window, tr("The model was not changed."), cause); });
}

void ExchangeCommands::askForParameters(const QString& path, const QString& cause)
{
    QInputDialog dialog(m_window);
    dialog.setWindowTitle(tr("Load Model"));
    dialog.setLabelText(
        cause + "\n\n" +
        tr("If you enter the number of parameters, such as 70B, the model is scaled to that size:"));
    auto* label = dialog.findChild<QLabel*>();
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    if (dialog.exec() != QDialog::Accepted)
        return;
    try {
        loadModel(path, parseParameters(dialog.textValue()));
    } catch (const Refusal& refusal) {
        showProblem(m_window, tr("The model was not changed."), refusal.message());
    }
}

void ExchangeCommands::finishModel(const Model& model)
{
    Plan plan = m_document.plan();
    setModel(plan, model);
    m_document.edit(tr("Load model"), plan);
    const QString size = model.shape.isScaled ? tr("%1 was scaled to %2 parameters.") : tr("%1 has %2 parameters.");
    emit reported(size.arg(model.name, formatLargeCount(parameterCount(model.shape))) + u' ' +
                  tr("The file does not say how the model is trained. Check the batch size, the sequence length "
                     "and the tokens to train under Advanced."));
}

void ExchangeCommands::loadPrices(const QString& path)
{
    readPrices(path, nullptr);
}

void ExchangeCommands::readPrices(const QString& path, const Bids* given)
{
    const Project& project = m_document.project();
    newJob().start(
        [path, catalog = project.catalog,
         rates = (given ? *given : project.bids).exchangeRates](Evaluator&, const CancelToken&) {
            return readPriceList(path, *catalog, catalog->currency().code, QDate::currentDate(), rates);
        },
        [this, path, hasAsked = given != nullptr](const PriceList& list) {
            if (hasAsked || list.missingRates.isEmpty())
                return previewPriceList(m_window, m_document, list);
            if (Bids bids = m_document.project().bids; askForRates(m_window, list.missingRates, bids))
                readPrices(path, &bids);
        },
        [this](const QString& cause) { showProblem(m_window, tr("No price was changed."), cause); });
}

} // namespace planner
