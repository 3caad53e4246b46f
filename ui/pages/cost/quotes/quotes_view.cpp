#include "ui/pages/cost/quotes/quotes_view.h"

#include "report/award/award_documents.h"
#include "report/award/award_text.h"
#include "report/documents/question_document.h"
#include "report/quotes/levelling_table.h"
#include "ui/pages/cost/quotes/award_pane.h"
#include "ui/pages/cost/quotes/levelling_pane.h"
#include "ui/pages/cost/quotes/question_pane.h"
#include "ui/pages/cost/quotes/quote_list.h"
#include "ui/pages/cost/quotes/review_pane.h"
#include "ui/pages/cost/quotes/tender_controller.h"
#include "ui/render/documents/document_file.h"
#include "ui/state/workspace.h"
#include "ui/widgets/actions/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs/file_dialogs.h"

#include <QAction>
#include <QDropEvent>
#include <QGridLayout>
#include <QMimeData>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

namespace planner {
namespace {

constexpr int kComparePage = 1;

/// A project file is left for the window to open.
QStringList quotesAmong(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile() && !isProjectFile(url.toLocalFile()))
            paths += url.toLocalFile();
    }
    return paths;
}

} // namespace

QuotesView::QuotesView(Workspace& workspace, const Actions& actions)
    : m_actions(actions), m_controller(new TenderController(workspace.document, workspace.scheduler)),
      m_states(new QStackedWidget), m_award(new AwardPane(*m_controller, actions))
{
    setObjectName("quotesView");
    setAcceptDrops(true);
    m_controller->setParent(this);
    m_states->addWidget(makeWelcome());
    m_states->addWidget(makePanes());
    (new QVBoxLayout(this))->addWidget(m_states);
    layout()->setContentsMargins({});

    connect(m_controller, &TenderController::changed, this, &QuotesView::follow);
    connect(m_controller, &TenderController::filesRead, this, [this](int added, const QStringList& problems) {
        if (added > 0 || problems.isEmpty())
            emit reported(added > 0 ? tr("Quotes added: %1.").arg(added)
                                    : tr("The project already holds these quotes."));
        if (!problems.isEmpty())
            showProblem(this, added > 0 ? tr("Some files were not added.") : tr("Nothing was added."),
                        problems.mid(0, 6).join("\n\n"));
    });
    connect(actions.purchase.addQuotes, &QAction::triggered, this, [this] {
        addFiles(askForFiles(this, tr("Add Quotes"),
                             tr("Quotes (*.pdf *.xlsx *.xlsm *.ods *.csv *.tsv *.txt);;All files (*)"),
                             m_controller->document().path()));
    });
    for (const auto& [action, use] : {std::pair(actions.purchase.compareBids, &QuotesView::compareBids),
                                      {actions.purchase.exportAward, &QuotesView::exportAward},
                                      {actions.purchase.exportAwardLetter, &QuotesView::exportAwardLetter}}) {
        connect(action, &QAction::triggered, this, [this, use = use] {
            emit reported(tr("Simulating each bid…"));
            m_award->withAward(
                [this, use, bids = m_controller->project().bids](const Award& award) {
                    // The award's places are those of the bids that it was made from.
                    if (bids == m_controller->project().bids)
                        (this->*use)(award);
                },
                [this](const QString& cause) { showProblem(this, tr("The bids cannot be compared."), cause); });
        });
    }
    connect(actions.purchase.exportQuestions, &QAction::triggered, this, &QuotesView::exportQuestions);
    connect(actions.purchase.exportLevelling, &QAction::triggered, this, &QuotesView::exportLevelling);
    follow();
}

QWidget* QuotesView::makeWelcome()
{
    QFrame* panel = makeFrame(Role::Panel);
    auto* column = new QVBoxLayout(panel);
    column->setSpacing(12);
    column->addStretch(2);
    column->addWidget(makeLabel(Role::Headline, tr("Drop the vendors' quotes here")), 0, Qt::AlignHCenter);
    column->addWidget(
        makeLabel(Role::Muted, tr("Add PDF, XLSX, ODS or CSV files just as you received them. They are checked "
                                  "against the selected design, and saved in the project.")),
        0, Qt::AlignHCenter);
    QPushButton* add = makeButton(m_actions.purchase.addQuotes, tr("Add quotes…"));
    setRole(add, Role::Primary);
    column->addWidget(add, 0, Qt::AlignHCenter);
    column->addSpacing(16);
    auto* steps = new QHBoxLayout;
    steps->addStretch();
    for (const auto& [title, text] :
         {std::pair(tr("Check"), tr("Finds parts that are missing, listed twice, not priced or incompatible, and "
                                    "sums that are wrong.")),
          {tr("Level"),
           tr("Makes the quotes comparable, by bringing them to the same scope, support period and currency.")},
          {tr("Ask"),
           tr("Writes a list of questions for each vendor, without revealing other vendors or their prices.")},
          {tr("Score"),
           tr("Simulates what each vendor offers, scores it by your criteria, and writes the award report.")}}) {
        QFrame* card = makeFrame(Role::Card);
        card->setFixedWidth(230);
        auto* words = new QVBoxLayout(card);
        words->setContentsMargins(14, 12, 14, 12);
        words->addWidget(makeLabel(Role::Title, title));
        words->addWidget(makeWrappingLabel(Role::Muted, text), 1);
        steps->addWidget(card);
    }
    steps->addStretch();
    column->addLayout(steps);
    column->addStretch(3);
    return panel;
}

QWidget* QuotesView::makePanes()
{
    auto* tabs = new QTabBar;
    tabs->setObjectName("quoteTabs");
    tabs->setExpanding(false);
    auto* panes = new QStackedWidget;
    for (const auto& [pane, title] : {std::pair<QWidget*, QString>(new ReviewPane(*m_controller), tr("Check")),
                                      {new LevellingPane(*m_controller, m_actions), tr("Level")},
                                      {new QuestionPane(*m_controller, m_actions), tr("Ask")},
                                      {m_award, tr("Score")}}) {
        panes->addWidget(pane);
        tabs->addTab(title);
    }
    connect(tabs, &QTabBar::currentChanged, panes, &QStackedWidget::setCurrentIndex);
    auto* controller = new QWidget;
    auto* grid = new QGridLayout(controller);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(6);
    grid->addWidget(new QuoteList(*m_controller, m_actions), 0, 0, 2, 1);
    grid->addWidget(tabs, 0, 1, Qt::AlignLeft);
    grid->addWidget(panes, 1, 1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(1, 1);
    return controller;
}

bool QuotesView::isBusy() const
{
    return m_controller->isBusy() || m_award->isBusy();
}

void QuotesView::addFiles(const QStringList& paths)
{
    if (paths.isEmpty())
        return;
    m_controller->addFiles(paths);
    emit wantsAttention();
}

void QuotesView::follow()
{
    m_states->setCurrentIndex(m_controller->offer() ? 1 : 0);
    const bool hasRounds = !m_controller->tender().rounds.empty();
    m_actions.purchase.compareBids->setEnabled(hasRounds);
    m_actions.purchase.exportAward->setEnabled(hasRounds);
    m_actions.purchase.exportAwardLetter->setEnabled(m_controller->round() != nullptr);
    m_actions.purchase.exportLevelling->setEnabled(hasRounds);
    m_actions.purchase.exportQuestions->setEnabled(m_controller->round() != nullptr);
}

void QuotesView::write(const QString& path, const std::function<void()>& work)
{
    if (path.isEmpty())
        return;
    try {
        work();
        emit reported(tr("Exported %1.").arg(path));
    } catch (const Refusal& refusal) {
        showProblem(this, tr("Nothing was exported."), refusal.message());
    }
}

void QuotesView::exportQuestions()
{
    const Questions questions = questionsOf(*m_controller->review(), QDate::currentDate());
    const QString path = askForNewFile(this, tr("Export Questions"), documentFilters(), fileNameOf(questions),
                                       m_controller->document().path());
    write(path, [&] { writeDocument(questionDocument(questions), m_controller->project().paperwork.paper, path); });
}

void QuotesView::exportLevelling()
{
    const QString path =
        askForNewFile(this, tr("Export Levelled Quotes"), {tr("Excel workbooks (*.xlsx)"), tr("CSV files (*.csv)")},
                      tr("Levelled quotes"), m_controller->document().path());
    write(path, [&] { writeSheets(path, sheetsOf(m_controller->tender(), m_controller->project())); });
}

void QuotesView::compareBids(const Award& award)
{
    Project project = m_controller->document().project();
    std::vector<DesignId> designs;
    QStringList problems;
    // Where there is not room for all, the best are compared.
    std::vector<ScoredBid> bids = award.bids;
    std::ranges::stable_sort(bids, std::greater(), &ScoredBid::points);
    for (const ScoredBid& bid : bids) {
        try {
            if (!bid.plan || bid.bar == ScoredBid::Bar::FailedMust)
                throw Refusal(describeBar(bid));
            if (const DesignId id = project.adopt(*bid.plan); std::ranges::count(designs, id) == 0)
                designs.push_back(id);
        } catch (const Refusal& refusal) {
            problems += refusal.message();
        }
    }
    if (!designs.empty()) {
        if (designs.size() == 1 && designs.front() != m_controller->offer()->design)
            designs.insert(designs.begin(), m_controller->offer()->design);
        designs.resize(std::min<size_t>(designs.size(), kMostCompared));
        project.chosen = designs;
        m_controller->document().replace(tr("Compare the bids as designs"), project);
        m_actions.pages[kComparePage]->trigger();
        emit reported(tr("Each bid is now a design of its own, with the vendor's parts and prices."));
    }
    if (!problems.isEmpty())
        showProblem(this, tr("Some bids are not compared."), problems.mid(0, 6).join("\n\n"));
}

void QuotesView::exportAward(const Award& award)
{
    const Project project = m_controller->project();
    const Document report = awardReport(award, m_controller->tender(), project, QDate::currentDate());
    const QString path = askForNewFile(this, tr("Export Award Report"), documentFilters(), report.title,
                                       m_controller->document().path());
    write(path, [&] { writeDocument(report, project.paperwork.paper, path); });
}

void QuotesView::exportAwardLetter(const Award& award)
{
    try {
        const AwardNotice notice =
            noticesOf(award, m_controller->tender(), m_controller->project()).at(m_controller->current());
        const QString path = askForNewFile(this, tr("Export the Vendor's Letter"), documentFilters(),
                                           fileNameFor(tr("Result for %1"), notice.review->quote.vendor),
                                           m_controller->document().path());
        write(path, [&] {
            writeDocument(awardLetter(notice, QDate::currentDate()), m_controller->project().paperwork.paper, path);
        });
    } catch (const Refusal& refusal) {
        showProblem(this, tr("No vendor can be told the result yet."), refusal.message());
    }
}

void QuotesView::dragEnterEvent(QDragEnterEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!quotesAmong(*event->mimeData()).isEmpty());
}

void QuotesView::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    addFiles(quotesAmong(*event->mimeData()));
}

} // namespace planner
