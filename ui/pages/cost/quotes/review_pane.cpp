#include "ui/pages/cost/quotes/review_pane.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "report/quotes/finding_text.h"
#include "ui/pages/cost/quotes/quote_dialogs.h"
#include "ui/pages/cost/quotes/source_view.h"
#include "ui/pages/cost/quotes/tender_controller.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollBar>
#include <QSplitter>
#include <QTableWidget>

namespace planner {
namespace {

enum RowColumn { kPlace, kText, kPieces, kAmount, kMatch };
constexpr int kMostFindingsShown = 200;

QString amountOf(const QuoteRow& row)
{
    if (!row.isLine())
        return row.printed ? formatAmount(*row.printed, row.currency) : QString();
    return row.pricing == Pricing::Unpriced   ? ReviewPane::tr("no price")
           : row.pricing == Pricing::Included ? ReviewPane::tr("included")
                                              : formatAmount(row.amount, row.currency);
}

QString matchOf(const Review& review, int at)
{
    const QuoteRow& row = review.quote.rows[at];
    if (!row.isCounted())
        return row.expected ? ReviewPane::tr("A total that does not add up") : row.reason;
    QStringList words{labelOf(review.goodsOf(at))};
    if (row.pack > 1)
        words += ReviewPane::tr("packs of %1").arg(row.pack);
    if (row.isCorrected)
        words += ReviewPane::tr("corrected");
    return words.join(", ");
}

} // namespace

ReviewPane::ReviewPane(TenderController& controller)
    : m_controller(controller), m_findings(makeCompactTable(tr("Findings"), {tr("Finding"), {}}, 1)),
      m_coverage(makeCompactTable(tr("What the design needs"), {tr("Part"), tr("Needed"), tr("Quoted")}, 0)),
      m_rows(makeCompactTable(tr("Rows of the quote"),
                              {tr("Row"), tr("Text"), tr("Pieces"), tr("Amount"), tr("Counted as")}, kText)),
      m_source(new SourceView(controller.scheduler())), m_tally(makeYieldingLabel(Role::Muted)),
      m_correct(makeButton("correctRow", tr("Correct row…"))),
      m_columns(makeButton("correctColumns", tr("Columns…")))
{
    m_findings->setObjectName("quoteFindings");
    m_coverage->setObjectName("quoteCoverage");
    m_rows->setObjectName("quoteRows");
    m_tally->setObjectName("quoteTally");
    m_findings->setWordWrap(true);
    m_findings->verticalHeader()->setMinimumSectionSize(23);
    m_findings->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_coverage->setSelectionMode(QAbstractItemView::NoSelection);
    m_coverage->setFocusPolicy(Qt::TabFocus);
    m_rows->setSelectionMode(QAbstractItemView::ExtendedSelection);
    for (QTableWidget* table : {m_findings, m_coverage, m_rows})
        table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_rows->horizontalHeader()->setResizeContentsPrecision(200);
    m_rows->horizontalHeader()->setSectionResizeMode(kMatch, QHeaderView::Fixed);
    m_rows->setColumnWidth(kMatch, 132);

    QFrame* needs = makePanelAround(m_coverage);
    needs->setFixedWidth(340);
    needs->layout()->addWidget(makeWrappingLabel(
        Role::Caption,
        tr("We count complete links, so a cable with built-in plugs can replace two transceivers and a fibre.")));
    QFrame* rows = makePanelAround(m_rows);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_tally, 1);
    foot->addWidget(m_columns);
    foot->addWidget(m_correct);
    qobject_cast<QBoxLayout*>(rows->layout())->addLayout(foot);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(8);
    grid->addWidget(makePanelAround(m_findings), 0, 0);
    grid->addWidget(needs, 0, 1);
    auto* beside = new QSplitter;
    beside->setChildrenCollapsible(false);
    beside->setHandleWidth(8);
    beside->addWidget(rows);
    beside->addWidget(makePanelAround(m_source));
    beside->setSizes({560, 460});
    grid->addWidget(beside, 1, 0, 1, 2);
    grid->setRowStretch(0, 2);
    grid->setRowStretch(1, 3);

    connect(&controller, &TenderController::changed, this, &ResultView::invalidate);
    connect(m_findings, &QTableWidget::currentCellChanged, this, &ReviewPane::showRowsOf);
    connect(m_rows, &QTableWidget::currentCellChanged, this, &ReviewPane::showSource);
    connect(m_rows, &QTableWidget::cellActivated, this, &ReviewPane::correctRow, Qt::QueuedConnection);
    connect(m_correct, &QPushButton::clicked, this, &ReviewPane::correctRow);
    connect(m_columns, &QPushButton::clicked, this, [this] { askToCorrectColumns(this, m_controller); });
}

bool ReviewPane::canCorrectRow() const
{
    const Review* review = m_controller.review();
    const int at = m_rows->currentRow();
    if (!review || at < 0 || at >= countOf(review->quote.rows))
        return false;
    const QuoteRow& row = review->quote.rows[at];
    return row.isLine() || row.printed || row.isCorrected ||
           (row.isInTable && row.kind != RowKind::Section && row.kind != RowKind::Continuation);
}

void ReviewPane::showSource()
{
    m_correct->setEnabled(canCorrectRow());
    if (const Review* review = m_controller.review())
        m_source->showRow(m_controller.bid()->content, review->quote, m_rows->currentRow());
}

void ReviewPane::correctRow()
{
    if (canCorrectRow())
        askToCorrectRow(this, m_controller, m_rows->currentRow());
}

void ReviewPane::showRowsOf(int finding)
{
    const Review* review = m_controller.review();
    const int at = finding - (review && (review->alarms() == 0 || !review->quote.isReconciled()) ? 1 : 0);
    if (!review || !m_controller.offer()->problem.isEmpty() || at < 0 || at >= countOf(review->findings))
        return;
    const std::vector<int>& rows = review->findings[at].rows;
    m_rows->clearSelection();
    if (rows.empty())
        return;
    m_rows->setCurrentCell(rows.front(), kText);
    for (const int row : rows)
        m_rows->selectionModel()->select(m_rows->model()->index(row, 0),
                                         QItemSelectionModel::Select | QItemSelectionModel::Rows);
    m_rows->scrollToItem(m_rows->item(rows.front(), kText), QAbstractItemView::PositionAtCenter);
}

void ReviewPane::addFinding(const QString& kind, const QColor& colour, const QString& text)
{
    addTableRow(*m_findings, {kind, text}, -1, -1);
    QTableWidgetItem* label = m_findings->item(m_findings->rowCount() - 1, 0);
    label->setForeground(colour);
    label->setFont(plannerFont(12, QFont::DemiBold));
}

void ReviewPane::showFindings(const Review& review)
{
    const Theme& theme = currentTheme();
    if (!review.quote.isReconciled())
        addFinding(
            tr("No result yet"), theme.caution,
            tr("The lines do not add up to a printed sum, so the file may have been misread. Compare the rows with "
               "the page and correct them. If the vendor's sum is wrong, correct its row to “Ignored”."));
    else if (review.alarms() == 0)
        addFinding(tr("No serious problem"), theme.better,
                   tr("We found no missing, duplicate or incompatible parts, and no wrong sums."));
    for (const QuoteFinding& finding : review.findings) {
        if (m_findings->rowCount() == kMostFindingsShown)
            return addFinding(tr("More"), theme.mutedText,
                              tr("The remaining points are in the questions for the vendor."));
        addFinding(labelOf(finding.kind), finding.isAlarm() ? theme.worse : theme.mutedText,
                   describe(finding, review).text);
    }
}

void ReviewPane::showCoverage(const Review& review)
{
    if (!review.offered.rows.empty())
        addTableRow(*m_coverage, {tr("GPUs"), formatCount(review.demand.gpus), formatCount(review.offered.gpus)}, 1,
                    2);
    if (review.isReservation())
        return;
    for (const GoodsCount& count : review.coverage.counts) {
        if (count.needed == 0 && count.supplies.empty())
            continue;
        const QString name = count.isInPorts                      ? tr("Switch ports")
                             : count.goods == Goods::SwitchModule ? tr("Optics at the switches")
                             : count.goods == Goods::ServerModule ? tr("Optics at the servers")
                                                                  : labelOf(count.goods);
        addTableRow(*m_coverage, {name, formatCount(count.needed), formatCount(count.quoted())}, 1, 2);
        QTableWidgetItem* quoted = m_coverage->item(m_coverage->rowCount() - 1, 2);
        if (count.missingPieces() > 0) {
            quoted->setForeground(count.supplies.empty() && review.leavesOut(count.goods) ? currentTheme().caution
                                                                                          : currentTheme().worse);
            quoted->setFont(plannerFont(12, QFont::DemiBold));
        }
    }
    if (m_coverage->rowCount() == 0)
        addTableRow(*m_coverage, {tr("Not in the design"), {}, {}}, 1, 2);
}

void ReviewPane::showRows(const Review& review)
{
    const Quote& quote = review.quote;
    const Theme& theme = currentTheme();
    std::vector<bool> isAlarming(quote.rows.size());
    for (const QuoteFinding& finding : review.findings) {
        for (const int row : finding.rows)
            isAlarming[row] = isAlarming[row] || finding.isAlarm();
    }
    for (int at = 0; at < countOf(quote.rows); ++at) {
        const QuoteRow& row = quote.rows[at];
        const QString place = QString::number(row.place.line);
        const QString text = row.isLine() && !row.description.isEmpty() ? row.description
                             : row.printed                              ? row.description
                                           : QStringList(row.cells).join(u' ').simplified();
        addTableRow(*m_rows,
                    {quote.sheets.size() > 1 ? quote.sheets.value(row.place.sheet).left(12) + u' ' + place : place,
                     text.left(400), row.kind == RowKind::Item ? formatQuantity(row.pieces()) : QString(),
                     amountOf(row), matchOf(review, at)},
                    kPieces, kAmount);
        for (int column = 0; column < m_rows->columnCount() && !row.isCounted(); ++column)
            m_rows->item(at, column)->setForeground(theme.mutedText);
        if (row.status() == RowStatus::NotUnderstood || (row.isCounted() && row.item.goods == Goods::Other))
            m_rows->item(at, kMatch)->setForeground(theme.caution);
        if (isAlarming[at])
            m_rows
                ->item(at,
                       row.isMiscalculated || row.expected || row.pricing != Pricing::Priced ? kAmount : kPieces)
                ->setForeground(theme.worse);
        m_rows->item(at, kText)->setToolTip(asToolTip(row.cells.join(" | ").left(600)));
        m_rows->item(at, kMatch)->setToolTip(asToolTip(row.reason));
    }
    m_tally->setText(tr("Counted: %1. Ignored: %2. Not understood: %3.")
                         .arg(formatCount(quote.count(RowStatus::Counted)),
                              formatCount(quote.count(RowStatus::Ignored)),
                              formatCount(quote.count(RowStatus::NotUnderstood))));
}

void ReviewPane::refresh()
{
    const bool isSameQuote = std::exchange(m_shownQuote, m_controller.current()) == m_controller.current();
    const int row = m_rows->currentRow();
    const int scrolledTo = m_rows->verticalScrollBar()->value();
    const QSignalBlocker quiet(m_findings);
    for (QTableWidget* table : {m_findings, m_coverage, m_rows})
        table->setRowCount(0);
    m_tally->clear();
    const Review* review = m_controller.review();
    if (m_controller.offer() && !m_controller.offer()->problem.isEmpty()) {
        addFinding(tr("Not checked"), currentTheme().caution, m_controller.offer()->problem);
        if (review)
            addFinding({}, {}, tr("Choose Columns to say what each one holds."));
    } else if (review) {
        showFindings(*review);
    }
    if (review) {
        showCoverage(*review);
        showRows(*review);
        const auto firstLine = std::ranges::find_if(review->quote.rows, &QuoteRow::isCounted);
        const int top =
            firstLine == review->quote.rows.end() ? 0 : static_cast<int>(firstLine - review->quote.rows.begin());
        m_source->showRow(m_controller.bid()->content, review->quote, top);
        m_rows->setCurrentCell(isSameQuote ? row : -1, kText);
        m_rows->doItemsLayout();
        m_rows->verticalScrollBar()->setValue(isSameQuote ? scrolledTo
                                                          : m_rows->rowViewportPosition(std::max(0, top - 2)));
    }
    if (!review)
        m_source->clear();
    m_columns->setEnabled(review != nullptr);
    m_correct->setEnabled(canCorrectRow());
}

} // namespace planner
