#include "ui/pages/cost/quotes/award_pane.h"

#include "base/arithmetic.h"
#include "report/award/award_text.h"
#include "ui/pages/cost/quotes/quote_dialogs.h"
#include "ui/pages/cost/quotes/tender_controller.h"
#include "ui/widgets/actions/actions.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs/criteria_dialog.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTableWidget>

namespace planner {

AwardPane::AwardPane(TenderController& controller, const Actions& actions)
    : m_controller(controller), m_table(makeCompactTable(tr("Points of the bids"), {}, -1)),
      m_verdict(makeWrappingLabel(Role::Title)), m_remarks(makeWrappingLabel(Role::Body)),
      m_job(controller.scheduler(), Urgency::VisibleDesign),
      m_request(controller.scheduler(), Urgency::VisibleDesign)
{
    m_table->setObjectName("awardPoints");
    m_verdict->setObjectName("awardVerdict");
    m_remarks->setObjectName("awardRemarks");
    QPushButton* criteria = makeButton("awardCriteria", tr("Criteria…"));
    QPushButton* marks = makeButton("awardMarks", tr("Rate this bid…"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(criteria);
    buttons->addWidget(marks);
    buttons->addStretch();
    buttons->addWidget(makeButton(actions.purchase.exportAwardLetter, tr("Export this vendor's letter…")));
    buttons->addWidget(makeButton(actions.purchase.exportAward, tr("Export award report…")));
    QScrollArea* remarks = makeScrollArea(m_remarks);
    remarks->setFixedHeight(92);

    QFrame* words = makeFrame(Role::Panel);
    auto* text = new QVBoxLayout(words);
    text->setContentsMargins(16, 10, 12, 10);
    text->addWidget(m_verdict);
    text->addWidget(remarks);
    text->addLayout(buttons);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(words);
    column->addWidget(makePanelAround(m_table), 1);

    connect(&controller, &TenderController::changed, this, &ResultView::invalidate);
    connect(criteria, &QPushButton::clicked, this, [this] { askForCriteria(this, m_controller.document()); });
    connect(marks, &QPushButton::clicked, this, [this] { askForMarks(this, m_controller); });
}

void AwardPane::start(LatestJob& job, bool& isRunning, const std::function<void(const Award&)>& use,
                      const std::function<void(const QString&)>& refused)
{
    isRunning = true;
    job.start(
        [project = m_controller.project(), tender = m_controller.tender()](Evaluator& evaluator,
                                                                           const CancelToken& cancel) {
            return awardOf(project, tender, QDate::currentDate(), evaluator, cancel);
        },
        [&isRunning, use](const Award& award) {
            isRunning = false;
            use(award);
        },
        [&isRunning, refused](const QString& cause) {
            isRunning = false;
            refused(cause);
        });
}

void AwardPane::withAward(const std::function<void(const Award&)>& use,
                          const std::function<void(const QString&)>& refused)
{
    start(m_request, m_isAsked, use, refused);
}

void AwardPane::showAward(const Award& award)
{
    m_verdict->setText(describeWinner(award));
    m_remarks->setText((describeGaps(award) + describeChanges(award)).join(u'\n'));
    TextTable table = offersTable(award);
    const int firstCriterion = countOf(table.rows);
    std::ranges::copy(pointsTable(award).rows, std::back_inserter(table.rows));
    m_table->setColumnCount(countOf(table.header));
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (int column = 0; column < countOf(table.header); ++column)
        setColumnTitle(*m_table, column, table.header[column]);
    for (int row = 0; row < countOf(table.rows); ++row) {
        addTableRow(*m_table, table.rows[row], 1, countOf(award.bids));
        const bool isTotal = row + 1 == countOf(table.rows);
        for (int column = 0; column < countOf(table.header); ++column) {
            QTableWidgetItem& item = *m_table->item(row, column);
            if (isTotal)
                item.setFont(plannerFont(12, QFont::DemiBold));
            if (isTotal && award.winner() == column - 1)
                item.setForeground(currentTheme().better);
            else if (row > firstCriterion && (row - firstCriterion) % 2 == 1)
                item.setForeground(currentTheme().mutedText);
        }
    }
}

void AwardPane::refresh()
{
    m_table->setRowCount(0);
    m_remarks->clear();
    m_verdict->setText(tr("Simulating each bid…"));
    start(
        m_job, m_isScoring, [this](const Award& award) { showAward(award); },
        [this](const QString& cause) { m_verdict->setText(cause); });
}

} // namespace planner
