#include "ui/pages/cost/quotes/levelling_pane.h"

#include "base/arithmetic.h"
#include "report/quotes/levelling_table.h"
#include "ui/pages/cost/quotes/quote_dialogs.h"
#include "ui/pages/cost/quotes/tender_controller.h"
#include "ui/widgets/actions/actions.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/charts/chart.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>

namespace planner {
namespace {

constexpr int kVendorWidth = 150;

ChartSpec chartOf(const Levelling& levelling, const QFontMetrics& metrics)
{
    double most = 0;
    for (const LevelledQuote& quote : levelling.quotes)
        most = std::max({most, quote.quoted.value_or(0), quote.total().value_or(0)});
    if (most <= 0)
        return {};
    const double scale = most >= 1e6 ? 1e6 : 1e3;
    Series quoted{Series::Look::Bars, colour::kIdleLink, {}, 0.3, {}, LevellingPane::tr("As quoted")};
    Series levelled{Series::Look::Bars, colour::series(0), {}, 0.3, {}, LevellingPane::tr("Levelled")};
    QStringList names;
    for (auto quote = levelling.quotes.rbegin(); quote != levelling.quotes.rend(); ++quote) {
        if (!quote->quoted)
            continue;
        quoted.points.emplace_back(quote->quoted.value_or(0) / scale, countOf(names) + 0.17);
        levelled.points.emplace_back(quote->total().value_or(0) / scale, countOf(names) - 0.17);
        names += metrics.elidedText(quote->vendor, Qt::ElideMiddle, kVendorWidth);
    }
    const QString unit = Currency{levelling.currency}.pattern().arg(scale > 1e3 ? LevellingPane::tr("%1M")
                                                                                : LevellingPane::tr("%1k"));
    return {Axis::upTo(most / scale * 1.08, unit, 4), Axis::categories(names), {quoted, levelled}};
}

} // namespace

LevellingPane::LevellingPane(TenderController& controller, const Actions& actions)
    : m_controller(controller), m_table(makeCompactTable(tr("Levelled quotes"), {}, -1)),
      m_chart(new Chart(tr("Totals"))), m_verdict(makeWrappingLabel(Role::Strong)),
      m_basis(makeWrappingLabel(Role::Muted))
{
    m_table->setObjectName("levelling");
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_verdict->setObjectName("levellingVerdict");
    m_basis->setObjectName("levellingBasis");
    m_chart->showKey();
    QPushButton* rates = makeButton("termAndRates", tr("Support and currencies…"));
    QFrame* words = makeFrame(Role::Panel);
    auto* column = new QVBoxLayout(words);
    column->setContentsMargins(16, 12, 12, 10);
    column->addWidget(m_verdict);
    column->addWidget(m_basis, 1);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(rates);
    buttons->addWidget(makeButton(actions.purchase.exportLevelling, tr("Export…")));
    column->addLayout(buttons);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(8);
    grid->addWidget(makePanelAround(m_table), 0, 0, 1, 2);
    grid->addWidget(makePanelAround(m_chart), 1, 0);
    grid->addWidget(words, 1, 1);
    grid->setRowStretch(0, 1);
    grid->setRowMinimumHeight(1, 196);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    connect(&controller, &TenderController::changed, this, &ResultView::invalidate);
    connect(rates, &QPushButton::clicked, this, [this] { askForTermAndRates(this, m_controller); });
}

void LevellingPane::showTable(const Levelling& levelling)
{
    const int quotes = countOf(levelling.quotes);
    m_table->setColumnCount(quotes + 2);
    setColumnTitle(*m_table, 0, tr("In %1").arg(levelling.currency));
    setColumnTitle(*m_table, quotes + 1, tr("Priced from"));
    constexpr int kPadding = 20;
    const int width = quotes > 3 ? 112 : quotes > 2 ? 160 : 200;
    for (int at = 0; at < quotes; ++at) {
        // A styled header cuts its text off instead of eliding it.
        const QString& vendor = levelling.quotes[at].vendor;
        setColumnTitle(*m_table, at + 1, fontMetrics().elidedText(vendor, Qt::ElideRight, width - kPadding));
        m_table->horizontalHeaderItem(at + 1)->setToolTip(asToolTip(vendor));
        m_table->horizontalHeader()->setSectionResizeMode(at + 1, QHeaderView::Fixed);
        m_table->setColumnWidth(at + 1, width);
    }
    m_table->horizontalHeader()->setSectionResizeMode(quotes + 1, QHeaderView::ResizeToContents);
    for (const LevellingRow& row : rowsOf(levelling)) {
        addTableRow(*m_table, QStringList(row.label) + row.texts + QStringList(row.source), 1, quotes);
        const int added = m_table->rowCount() - 1;
        m_table->item(added, quotes + 1)->setForeground(currentTheme().mutedText);
        for (int column = 0; column <= quotes; ++column) {
            if (row.isTotal)
                m_table->item(added, column)->setFont(plannerFont(12, QFont::DemiBold));
            if (column > 0 && !row.amounts[column - 1])
                m_table->item(added, column)->setForeground(currentTheme().worse);
        }
    }
}

void LevellingPane::refresh()
{
    m_table->setRowCount(0);
    const BidRound* round = m_controller.round();
    if (!round) {
        m_table->setColumnCount(0);
        m_chart->setSpec({});
        m_verdict->setText(tr("This quote could not be checked, so it cannot be levelled."));
        m_basis->setText(m_controller.offer() ? m_controller.offer()->problem : QString());
        return;
    }
    const Levelling& levelling = round->levelling;
    showTable(levelling);
    m_chart->setSpec(chartOf(levelling, fontMetrics()));
    QStringList sentences = describe(levelling);
    m_verdict->setText(levelling.quotes.size() > 1
                           ? sentences.takeFirst()
                           : tr("Add another quote for this design to see them side by side."));
    m_basis->setText(sentences.join(u' ') + u' ' +
                     tr("To make the quotes comparable, we add what each one leaves out. We use that vendor's own "
                        "prices where we can, then another vendor's, and then the catalogue's."));
}

} // namespace planner
