#pragma once

#include "ui/state/scheduler.h"

#include <list>
#include <optional>

class QWidget;

namespace planner {

class Actions;
class ProjectDocument;
struct Model;
struct Bids;
struct PriceList;
struct Survey;

/// Imports, price lists and exports. Their reading and writing runs on a worker.
class ExchangeCommands : public QObject {
    Q_OBJECT

public:
    ExchangeCommands(ProjectDocument& document, Scheduler& scheduler, const Actions& actions, QWidget* window);

    /// A file that is no fabric goes to `otherwise`, if that is given.
    void importFabric(const QString& path, const std::function<void()>& otherwise = {});
    void loadPrices(const QString& path);
    /// If the file holds no jobs and there is something else to do with it, that is done.
    void loadMix(const QString& path, const std::function<void()>& otherwise = {});
    void loadModel(const QString& path, std::optional<double> parameters = {});
    /// Asks for the file's name, and writes it on a worker.
    void exportFile(const QString& title, const QStringList& filters, const QString& suggestion,
                    const std::function<void(Evaluator&, const QString& path)>& write);

signals:
    void reported(const QString& message);
    void imported();
    void mixLoaded();

private:
    using Writer = std::function<void(const Plan&, const Cluster&, const QString& path)>;

    void connectExports(const Actions& actions);
    void finishImport(const QString& path, const std::shared_ptr<const Survey>& survey);
    void finishModel(const Model& model);
    void askForParameters(const QString& path, const QString& cause);
    /// Until rates have been given, it asks for those that are missing.
    void readPrices(const QString& path, const Bids* given);
    /// A job that no other cancels.
    LatestJob& newJob();

    ProjectDocument& m_document;
    Scheduler& m_scheduler;
    QWidget* m_window;
    std::list<LatestJob> m_jobs;
};

} // namespace planner
