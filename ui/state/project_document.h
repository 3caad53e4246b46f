#pragma once

#include "io/project_file.h"

#include <QObject>
#include <QUndoStack>

#include <functional>
#include <variant>

namespace planner {

struct Fix;

/// The open project: its designs, the one being looked at, their results, the undo stack and the file.
class ProjectDocument : public QObject {
    Q_OBJECT

public:
    /// Whether the design on show was edited, or another took its place.
    enum class Change { Edit, OtherDesign };
    /// Figures, or why the design has none.
    using Result = std::variant<Figures, QString>;

    ProjectDocument();
    ~ProjectDocument() override;

    const Project& project() const { return m_state.project; }
    /// The project's, without any design's own prices.
    const Catalog& catalog() const { return *project().catalog; }
    DesignId current() const { return m_state.current; }
    /// Of the design on show.
    const Plan& plan() const { return m_plan; }
    const QString& path() const { return m_path; }
    /// Counts the projects that have taken the place of the first.
    int openings() const { return m_openings; }
    QUndoStack& undoStack() { return m_undoStack; }

    /// As the file that was opened has them.
    const std::map<QString, int>& savedTabs() const { return m_savedTabs; }
    /// For the next save. It is no change that asks to be saved.
    void noteTab(const QString& row, int position) { m_tabs[row] = position; }

    void select(DesignId id);
    /// Each of these is one step of undo. Those that can be refused change nothing then. A change to the need holds
    /// for
    /// all the designs that answer it.
    void edit(const QString& stepName, const Plan& plan);
    /// Also shows the design `current`, if one is given.
    void replace(const QString& stepName, const Project& project, DesignId current = {});
    void apply(const Fix& fix);
    void add(const QString& stepName, Plan plan);
    /// It answers the need on show. Only where nobody has said what that is yet does it bring its own.
    void addToNeed(const QString& stepName, Plan plan);
    void rename(const QString& name);
    void removeCurrent();
    /// Changes of one name in a row are one step, so that typing undoes as a whole.
    void changePaperwork(const QString& stepName, const Paperwork& paperwork);
    /// The facts replace or join those of the catalogue.
    void changeCatalog(const QString& stepName, const std::vector<Fact>& facts);

    /// Null until the design, as it now stands, has been evaluated.
    const Result* resultOf(const Plan& plan) const;
    void setResult(Plan plan, Result result);

    void startOver(const Project& project);
    /// What a save writes.
    SavedProject contents() const;
    /// An empty path makes it untitled.
    void reset(const SavedProject& saved, const QString& path);
    void markSaved(const QString& path);

signals:
    void changed(planner::ProjectDocument::Change change);
    /// In place of `changed`, since no figure moves.
    void paperworkChanged();
    /// An edit has changed a need that so many designs answer.
    void sharedNeedChanged(int designs);
    void resultsChanged();
    void pathChanged();

private:
    struct State {
        Project project;
        DesignId current;
    };
    class Step;
    class PaperworkStep;

    void adopt(const State& state, Change change);

    State m_state;
    Plan m_plan;
    QString m_path;
    int m_openings = 0;
    std::map<QString, int> m_tabs;
    std::map<QString, int> m_savedTabs;
    QUndoStack m_undoStack;
    std::vector<std::pair<Plan, Result>> m_results;
};

} // namespace planner
