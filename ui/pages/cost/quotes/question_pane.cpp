#include "ui/pages/cost/quotes/question_pane.h"

#include "report/documents/question_document.h"
#include "ui/pages/cost/quotes/tender_controller.h"
#include "ui/widgets/actions/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/page_preview.h"

#include <QBoxLayout>
#include <QPushButton>

namespace planner {

QuestionPane::QuestionPane(const TenderController& controller, const Actions& actions)
    : m_controller(controller), m_preview(new PagePreview(tr("Preview of the questions")))
{
    m_preview->setObjectName("questionPreview");
    QFrame* bar = makeFrame(Role::Panel);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(16, 8, 10, 8);
    QLabel* promise =
        makeWrappingLabel(Role::Muted, tr("The vendor gets exactly these pages. They do not contain another "
                                          "vendor's name or prices, your own prices or the name of your design."));
    promise->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    row->addWidget(promise, 1);
    row->addWidget(makeButton(actions.purchase.exportQuestions, tr("Export questions…")));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(bar);
    column->addWidget(m_preview, 1);
    connect(&controller, &TenderController::changed, this, &ResultView::invalidate);
}

void QuestionPane::refresh()
{
    if (m_controller.round())
        m_preview->setDocument(questionDocument(questionsOf(*m_controller.review(), QDate::currentDate())),
                               m_controller.project().paperwork.paper);
    else
        m_preview->setMessage(tr("This quote could not be checked, so there are no questions."));
}

} // namespace planner
