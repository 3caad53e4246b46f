#include "ui/pages/documents/choice_notice.h"

#include "base/format.h"
#include "base/refusal.h"
#include "report/decision/miss_text.h"
#include "report/decision/proposal.h"
#include "report/decision/snapshot.h"
#include "ui/state/workspace.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace planner {
namespace {

/// None if the memo would buy the design on show.
std::optional<DesignId> otherChoiceIn(const Project& project, DesignId shown, Evaluator& evaluator,
                                      const CancelToken& cancel)
{
    const Comparison comparison = compareDesigns(project.comparedPlans(), evaluator, cancel);
    if (comparison.contenders.size() < 2)
        return {};
    const Proposal proposal = proposalOf(comparison, shown, project.decision);
    if (!proposal.asksForApproval())
        return {};
    const std::vector<int>& places = proposal.places;
    if (std::ranges::any_of(places, [&](int place) { return comparison.contenders[place].id() == shown; }))
        return {};
    return comparison.contenders[places.front()].id();
}

QString misfitOf(const Plan& plan, Evaluator& evaluator)
{
    try {
        return describeSiteMisses(plan, evaluator.build(plan));
    } catch (const Refusal&) {
        // The banner says why.
        return {};
    }
}

} // namespace

ChoiceNotice::ChoiceNotice(Workspace& workspace)
    : m_document(workspace.document), m_text(makeWrappingLabel(Role::Caution)),
      m_job(workspace.scheduler, Urgency::VisibleDesign)
{
    m_text->setObjectName("otherChoice");
    QPushButton* show = makeButton("showChoice", tr("Switch to that design"));
    connect(show, &QPushButton::clicked, this, [this] { m_document.select(m_proposed); });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_text, 1);
    row->addWidget(show);
    hide();
}

void ChoiceNotice::refresh()
{
    const std::pair now(withoutRecords(m_document.project()), m_document.project().toBuy(m_document.current()));
    if (std::exchange(m_seen, now) == now)
        return;
    hide();
    m_job.start(
        [now](Evaluator& evaluator, const CancelToken& cancel) {
            return std::pair(otherChoiceIn(now.first, now.second, evaluator, cancel),
                             misfitOf(now.first.planOf(now.second), evaluator));
        },
        [this, now](const std::pair<std::optional<DesignId>, QString>& found) {
            const auto& [other, misfit] = found;
            findChild<QPushButton*>()->setVisible(other.has_value());
            const QString whose = now.first.decision ? tr("This brief is for %1, which you have chosen.")
                                                           .arg(quoted(now.first.design(now.second).name))
                                                     : QString();
            m_text->setText(QString(whose + u' ' + misfit).trimmed());
            setVisible(!m_text->text().isEmpty());
            if (!other)
                return;
            m_proposed = *other;
            m_text->setText(
                tr("This brief is for %1, but the memo asks for approval of %2.")
                    .arg(quoted(now.first.design(now.second).name), quoted(now.first.design(*other).name)));
            show();
        });
}

} // namespace planner
