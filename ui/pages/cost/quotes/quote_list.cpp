#include "ui/pages/cost/quotes/quote_list.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "ui/pages/cost/quotes/quote_dialogs.h"
#include "ui/pages/cost/quotes/tender_controller.h"
#include "ui/widgets/actions/actions.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>

#include <cmath>

namespace planner {
namespace {

constexpr int kQuoteHeight = 46;
constexpr int kSumHeight = 21;

QTableWidget* makeBareTable(const char* objectName, const QString& accessibleName, const QStringList& headings)
{
    QTableWidget* table = makeCompactTable(accessibleName, headings, 0);
    table->setObjectName(objectName);
    table->horizontalHeader()->hide();
    table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return table;
}

} // namespace

QuoteList::QuoteList(TenderController& controller, const Actions& actions)
    : m_controller(controller),
      m_list(makeBareTable("quoteList", tr("Quotes"), {tr("Vendor"), tr("Serious problems")})),
      m_about(makeWrappingLabel(Role::Muted)),
      m_sums(makeBareTable("quoteSums", tr("How it adds up"), {tr("Item"), tr("Amount")})),
      m_verdict(makeWrappingLabel(Role::Body))
{
    m_list->verticalHeader()->setDefaultSectionSize(kQuoteHeight);
    m_list->setMinimumHeight(kQuoteHeight);
    m_sums->setSelectionMode(QAbstractItemView::NoSelection);
    m_sums->setFocusPolicy(Qt::TabFocus);
    m_about->setObjectName("quoteAbout");
    m_verdict->setObjectName("quoteReconciled");
    QPushButton* details = makeButton("quoteDetails", tr("Details…"));
    QPushButton* remove = makeButton("removeQuote", tr("Remove"));
    QPushButton* compare = makeButton(actions.purchase.compareBids, tr("Compare the bids as designs"));
    setRole(compare, Role::Primary);

    QFrame* panel = makeFrame(Role::Panel);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(12, 10, 12, 12);
    column->setSpacing(8);
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {makeButton(actions.purchase.addQuotes, tr("Add quotes…")), details, remove})
        buttons->addWidget(button);
    column->addLayout(buttons);
    column->addWidget(m_list, 1);
    column->addWidget(m_about);
    column->addWidget(m_sums);
    column->addWidget(m_verdict);
    column->addWidget(compare);
    (new QVBoxLayout(this))->addWidget(panel);
    layout()->setContentsMargins({});
    setFixedWidth(kSidePanelWidth);

    connect(&controller, &TenderController::changed, this, &ResultView::invalidate);
    // Later, because choosing fills the list anew.
    connect(m_list, &QTableWidget::currentCellChanged, &controller, &TenderController::select,
            Qt::QueuedConnection);
    connect(details, &QPushButton::clicked, this, [this] { askForQuoteDetails(this, m_controller); });
    connect(m_list, &QTableWidget::cellActivated, details, &QPushButton::click, Qt::QueuedConnection);
    connect(remove, &QPushButton::clicked, &controller, &TenderController::removeCurrent);
}

void QuoteList::addQuote(int place)
{
    const Offer& offer = m_controller.tender().offers[place];
    const Bid& bid = m_controller.project().bids.quotes[place];
    const Theme& theme = currentTheme();
    const bool isRead = offer.problem.isEmpty() && offer.review->quote.isReconciled();
    const int alarms = isRead ? offer.review->alarms() : 0;
    const QString name = offer.problem.isEmpty() ? offer.review->quote.vendor : bid.fileName;
    QString detail =
        isRead ? formatAmount(offer.review->quote.total(), offer.review->quote.currency, 0) : QString();
    if (m_controller.tender().rounds.size() > 1)
        detail = tr("%1 for %2").arg(detail, m_controller.project().design(offer.design).name);
    addTableRow(*m_list,
                {name + u'\n' + detail, !offer.problem.isEmpty()     ? tr("Not checked")
                                        : !isRead                    ? tr("Does not add up")
                                        : offer.review->isExcluded() ? tr("Excluded")
                                        : alarms > 0                 ? tr("Serious problems: %1").arg(alarms)
                                                                     : tr("No serious problem")},
                1, 1);
    m_list->item(place, 0)->setToolTip(asToolTip(name + u'\n' + bid.fileName));
    m_list->item(place, 1)->setForeground(!isRead ? theme.caution : alarms > 0 ? theme.worse : theme.better);
    m_list->item(place, 1)->setFont(plannerFont(12, QFont::DemiBold));
}

void QuoteList::showSums(const Quote& quote)
{
    double options = 0;
    for (const QuoteRow& row : quote.rows)
        options += row.isLine() && row.standing == Standing::Optional ? row.value() : 0;
    const double credits = quote.totalOf(Goods::Discount);
    const auto add = [&](const QString& label, const QString& amount) {
        addTableRow(*m_sums, {label, amount}, 1, 1);
    };
    if (!quote.isReconciled()) {
        setRole(m_verdict, Role::Worse);
        return m_verdict->setText(tr("Its lines do not add up to its printed sums, so it has no total yet."));
    }
    if (credits != 0) {
        add(tr("Sum of the firm lines"), quote.format(quote.total() - credits));
        add(labelOf(Goods::Discount), quote.format(credits));
    }
    add(tr("Total before tax"), quote.format(quote.total()));
    for (const int column : {0, 1})
        m_sums->item(m_sums->rowCount() - 1, column)->setFont(plannerFont(12, QFont::DemiBold));
    add(tr("Printed total"), quote.printedTotal ? quote.format(*quote.printedTotal) : tr("none"));
    if (options != 0)
        add(tr("Options, not counted"), quote.format(options));

    const double excess = quote.printedTotal.value_or(quote.total()) - quote.total();
    const bool agrees = std::abs(excess) < 1;
    setRole(m_verdict, !quote.printedTotal ? Role::Muted : agrees ? Role::Better : Role::Worse);
    m_verdict->setText(!quote.printedTotal ? tr("The file has no total to check the lines against.")
                       : agrees            ? tr("The lines agree with the printed total.")
                       : excess > 0        ? tr("The printed total is %1 higher.").arg(quote.format(excess))
                                           : tr("The printed total is %1 lower.").arg(quote.format(-excess)));
}

void QuoteList::refresh()
{
    const QSignalBlocker quiet(m_list);
    m_list->setRowCount(0);
    m_sums->setRowCount(0);
    m_verdict->clear();
    const Offer* offer = m_controller.offer();
    if (!offer)
        return;
    for (int place = 0; place < countOf(m_controller.tender().offers); ++place)
        addQuote(place);
    m_list->setCurrentCell(m_controller.current(), 0);

    const QString design = quoted(m_controller.project().design(offer->design).name);
    QStringList about{m_controller.project().find(m_controller.bid()->design)
                          ? tr("%1, checked against %2.").arg(quoted(m_controller.bid()->fileName), design)
                          : tr("The design for this quote was deleted, so it is checked against %1.").arg(design)};
    if (offer->problem.isEmpty()) {
        const Quote& quote = offer->review->quote;
        if (quote.validUntil.isValid())
            about += tr("Valid until %1.").arg(quote.validUntil.toString(Qt::ISODate));
        showSums(quote);
    }
    m_about->setText(about.join(u' '));
    m_sums->setFixedHeight(m_sums->rowCount() * kSumHeight);
}

} // namespace planner
