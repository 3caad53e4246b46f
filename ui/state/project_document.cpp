#include "ui/state/project_document.h"

#include "base/arithmetic.h"
#include "base/table/input_guard.h"
#include "purchase/acceptance/evidence.h"
#include "report/results/hotspot_text.h"
#include "study/fixes.h"
#include "study/search/design_space.h"

#include <QRegularExpression>

namespace planner {
namespace {

/// Without what moves no figure, so that a result outlives a new name or a new limit.
Plan keyOfResult(Plan plan)
{
    plan.design.name.clear();
    plan.design.id = {};
    plan.design.need = plan.need.id = {};
    plan.need.limits = {};
    return plan;
}

/// A name that describes the network would otherwise go on describing the old one.
QString nameAfterEdit(const Plan& before, const Plan& after)
{
    const QString was = networkNameFor(before);
    const QString now = networkNameFor(after);
    QString name = before.design.name;
    if (was != now && name.contains(QRegularExpression("(^|× )" + QRegularExpression::escape(was) + "( \\d+)?$")))
        return name.section(was, 0, 0) + now;
    if (before.fabric().kind == after.fabric().kind || before.fabric().kind == Fabric::None ||
        after.fabric().kind == Fabric::None)
        return name;
    // RoCEv2 is mostly written without its version.
    const QString fabric = QRegularExpression::escape(labelOf(before.fabric().kind)).replace("v2", "(?:v2)?");
    return name.replace(QRegularExpression("\\b" + fabric + "\\b"), labelOf(after.fabric().kind));
}

} // namespace

/// A project is small and shares its catalogue, so a step simply keeps it whole, before and after.
class ProjectDocument::Step : public QUndoCommand {
public:
    Step(ProjectDocument& document, const QString& name, State after)
        : QUndoCommand(name), m_document(document), m_before(document.m_state), m_after(std::move(after))
    {
    }

    void undo() override { restore(m_before); }
    void redo() override { restore(m_after); }

private:
    void restore(const State& state)
    {
        const bool sameDesign = state.current == m_document.current();
        m_document.adopt(state, sameDesign ? Change::Edit : Change::OtherDesign);
    }

    ProjectDocument& m_document;
    State m_before;
    State m_after;
};

class ProjectDocument::PaperworkStep : public QUndoCommand {
public:
    PaperworkStep(ProjectDocument& document, const QString& name, Paperwork after)
        : QUndoCommand(name), m_document(document), m_before(document.project().paperwork),
          m_after(std::move(after))
    {
    }

    void undo() override { restore(m_before); }
    void redo() override { restore(m_after); }
    int id() const override { return 1; }

    bool mergeWith(const QUndoCommand* next) override
    {
        if (next->text() != text())
            return false;
        m_after = static_cast<const PaperworkStep*>(next)->m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    void restore(const Paperwork& paperwork)
    {
        m_document.m_state.project.paperwork = paperwork;
        emit m_document.paperworkChanged();
    }

    ProjectDocument& m_document;
    Paperwork m_before;
    Paperwork m_after;
};

ProjectDocument::ProjectDocument()
{
    m_state.current = m_state.project.add(workedExample());
    m_plan = project().planOf(current());
    startGuardingInputs();
    setShownCurrency(catalog().currency());
}

// The stack signals as it empties, when those who listen are already gone.
ProjectDocument::~ProjectDocument()
{
    m_undoStack.disconnect();
}

void ProjectDocument::adopt(const State& state, Change change)
{
    if (state.project.catalog != project().catalog)
        m_results.clear();
    m_state = state;
    m_plan = project().planOf(current());
    setShownCurrency(catalog().currency());
    emit changed(change);
}

void ProjectDocument::select(DesignId id)
{
    if (id != current() && project().find(id))
        adopt({project(), id}, Change::OtherDesign);
}

void ProjectDocument::edit(const QString& stepName, const Plan& plan)
{
    Plan edited = plan;
    edited.design.id = current();
    if (const QString name = nameAfterEdit(m_plan, edited);
        edited.design.name == m_plan.design.name && name != edited.design.name)
        edited.design.name = project().freeName(name.left(kLongestName));
    Project after = project();
    after.update(edited);
    const int sharing = saySame(plan.need, m_plan.need) ? 0 : after.designsAnswering(m_plan.need.id);
    replace(stepName, after);
    if (sharing > 1)
        emit sharedNeedChanged(sharing);
}

void ProjectDocument::replace(const QString& stepName, const Project& project, DesignId current)
{
    const DesignId wanted = current.isValid() ? current : m_state.current;
    if (project != this->project())
        m_undoStack.push(
            new Step(*this, stepName, {project, project.find(wanted) ? wanted : project.designs.front().id}));
}

void ProjectDocument::apply(const Fix& fix)
{
    // The fix was made from the design as it was simulated, and its name can have changed since.
    Plan afterFix = fix.plan;
    afterFix.design.name = plan().design.name;
    edit(labelOf(fix), afterFix);
}

void ProjectDocument::add(const QString& stepName, Plan plan)
{
    Project after = project();
    plan.design.name = after.freeName(plan.design.name);
    const DesignId added = after.add(plan);
    replace(stepName, after, added);
}

void ProjectDocument::addToNeed(const QString& stepName, Plan plan)
{
    const bool isUnsaid = project().designs.size() == 1 && saySame(m_plan.need, Need());
    if (!isUnsaid) {
        if (plan.job().model != m_plan.job().model)
            plan.setup().freeLayout();
        plan.need = m_plan.need;
    }
    add(stepName, std::move(plan));
}

void ProjectDocument::rename(const QString& name)
{
    if (name.trimmed() == plan().design.name)
        return;
    project().checkNewName(name.trimmed());
    State after = m_state;
    after.project.design(current()).name = name.trimmed();
    m_undoStack.push(new Step(*this, tr("Rename design"), after));
}

void ProjectDocument::removeCurrent()
{
    if (project().designs.size() < 2)
        return;
    const std::vector<Design>& designs = project().designs;
    const auto place = std::ranges::find(designs, current(), &Design::id);
    Project after = project();
    after.remove(current());
    replace(tr("Delete design"), after, (place == designs.begin() ? place + 1 : place - 1)->id);
}

void ProjectDocument::changePaperwork(const QString& stepName, const Paperwork& paperwork)
{
    if (paperwork != project().paperwork)
        m_undoStack.push(new PaperworkStep(*this, stepName, paperwork));
}

void ProjectDocument::changeCatalog(const QString& stepName, const std::vector<Fact>& facts)
{
    State after = m_state;
    after.project.catalog = std::make_shared<const Catalog>(catalog().with(facts));
    after.project.checkParts();
    if (after.project.catalog->facts() != catalog().facts())
        m_undoStack.push(new Step(*this, stepName, after));
}

const ProjectDocument::Result* ProjectDocument::resultOf(const Plan& plan) const
{
    const auto found = std::ranges::find(m_results, keyOfResult(plan), &std::pair<Plan, Result>::first);
    return found == m_results.end() ? nullptr : &found->second;
}

void ProjectDocument::setResult(Plan plan, Result result)
{
    plan = keyOfResult(std::move(plan));
    std::erase_if(m_results, [&](const auto& entry) { return entry.first == plan; });
    m_results.emplace_back(std::move(plan), std::move(result));
    emit resultsChanged();
}

void ProjectDocument::reset(const SavedProject& saved, const QString& path)
{
    m_results.clear();
    m_state.project.catalog = saved.project.catalog;
    for (const Design& design : saved.project.designs) {
        const auto result = saved.results.find(design.id);
        if (result != saved.results.end() && result->second.modelVersion == kModelVersion)
            m_results.emplace_back(keyOfResult(saved.project.planOf(design.id)), result->second);
    }
    QByteArrayList kept;
    for (const Bid& bid : saved.project.bids.quotes)
        kept += bid.content;
    for (const TestLog& log : saved.project.acceptanceLogs.logs)
        kept += log.content;
    startGuardingInputs(kept);
    noteInput(path);
    m_undoStack.clear();
    ++m_openings;
    m_path = path;
    m_savedTabs = saved.view.tabs;
    const DesignId shown = saved.project.find(saved.view.design)
                               ? saved.view.design
                               : saved.project.toBuy(saved.project.designs.front().id);
    adopt({saved.project, shown}, Change::OtherDesign);
    emit pathChanged();
}

void ProjectDocument::startOver(const Project& project)
{
    reset({project, {}}, {});
}

SavedProject ProjectDocument::contents() const
{
    SavedProject saved{project(), {}, {current(), m_tabs}};
    for (const Design& design : project().designs) {
        if (const Figures* figures = std::get_if<Figures>(resultOf(project().planOf(design.id))))
            saved.results[design.id] = *figures;
    }
    return saved;
}

void ProjectDocument::markSaved(const QString& path)
{
    m_path = path;
    noteInput(path);
    m_undoStack.setClean();
    emit pathChanged();
}

} // namespace planner
