#include "ui/pages/cost_page.h"

#include "base/format.h"
#include "ui/charts/chart.h"
#include "ui/charts/result_charts.h"
#include "ui/state/simulation.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QTableWidget>

namespace planner {
namespace {

Qt::Alignment alignmentOf(int column)
{
    return Qt::AlignVCenter | (column >= 2 && column <= 4 ? Qt::AlignRight : Qt::AlignLeft);
}

} // namespace

CostPage::CostPage(const Simulation& simulation)
    : m_simulation(simulation), m_table(makeReadOnlyTable(tr("Bill of materials"))),
      m_chart(new Chart(tr("Cost by part"))), m_summary(makeWrappingLabel(Role::Body)),
      m_notes(makeWrappingLabel(Role::Muted))
{
    const QStringList columns{tr("Part"),  tr("Detail"), tr("Quantity"), tr("Unit price"),
                              tr("Total"), tr("Basis"),  tr("Source")};
    m_table->setObjectName("bill");
    m_table->setColumnCount(countOf(columns));
    m_table->setHorizontalHeaderLabels(columns);
    for (int column = 0; column < countOf(columns); ++column)
        m_table->horizontalHeaderItem(column)->setData(Qt::TextAlignmentRole,
                                                       QVariant::fromValue(alignmentOf(column)));
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(30);
    m_table->horizontalHeader()->setStretchLastSection(true);

    QFrame* parts = makeFrame(Role::Panel);
    auto* column = new QVBoxLayout(parts);
    QLabel* title = makeLabel(Role::Title, tr("Bill of materials"));
    title->setIndent(10);
    column->addWidget(title);
    column->addWidget(m_table, 1);
    QFrame* chart = makeFrame(Role::Panel);
    (new QVBoxLayout(chart))->addWidget(m_chart);
    QFrame* words = makeFrame(Role::Panel);
    auto* text = new QVBoxLayout(words);
    text->setContentsMargins(16, 10, 16, 10);
    text->addWidget(makeLabel(Role::Strong, tr("How to read these prices")));
    text->addWidget(m_summary);
    text->addWidget(m_notes, 1);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(8);
    grid->addWidget(parts, 0, 0, 1, 2);
    grid->addWidget(chart, 1, 0);
    grid->addWidget(words, 1, 1);
    grid->setRowStretch(0, 1);
    grid->setRowMinimumHeight(1, 210);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    connect(&simulation, &Simulation::outcomeChanged, this, &ResultView::invalidate);
    connect(&simulation, &Simulation::stateChanged, this, [this] { setEnabled(m_simulation.refusal().isEmpty()); });
}

void CostPage::addRow(const QStringList& cells, bool isTotal)
{
    const int row = m_table->rowCount();
    m_table->insertRow(row);
    for (int column = 0; column < countOf(cells); ++column) {
        auto* item = new QTableWidgetItem(cells[column]);
        item->setData(Qt::TextAlignmentRole, QVariant::fromValue(alignmentOf(column)));
        item->setFont(plannerFont(13, isTotal ? QFont::Bold : QFont::Normal));
        if (column + 1 == m_table->columnCount())
            item->setToolTip(asToolTip(cells[column]));
        m_table->setItem(row, column, item);
    }
}

void CostPage::refresh()
{
    if (!m_simulation.outcome())
        return;
    const Evaluation& evaluation = m_simulation.outcome()->evaluation();
    const BillOfMaterials& bill = evaluation.cluster.bill;
    m_table->setRowCount(0);
    Money unconfirmed;
    for (const BillLine& line : bill.lines) {
        const Provenance& from = line.unit.provenance;
        addRow({line.part, line.use, formatCount(line.quantity), formatPrice(line.unit.amount),
                formatPrice(line.total()), tr("%1, %2").arg(labelOf(from.basis), from.date), from.source});
        if (from.basis != Basis::ListPrice && from.basis != Basis::StreetPrice)
            unconfirmed += line.total();
    }
    addRow({tr("Total"), {}, {}, {}, formatPrice(bill.total())}, true);
    addRow({tr("Of which the network"), {}, {}, {}, formatPrice(bill.network())}, true);
    for (int column = 0; column + 1 < m_table->columnCount(); ++column)
        m_table->resizeColumnToContents(column);

    m_chart->setSpec(costByPartChart(bill, currentTheme()));
    m_summary->setText(
        tr("The network is %1 of the price, or %2 for each GPU. Listed prices back %3 of the total; the "
           "rest is estimated or unconfirmed. One part can vary twofold between sellers.")
            .arg(formatPercent(bill.network() / bill.total()),
                 formatPrice(bill.network() / evaluation.topology().gpuCount()),
                 formatPercent(1 - unconfirmed / bill.total(), 0)));
    m_notes->setText(billExclusions() + "\n\n" + tr("Every link is priced as optics, at the fibre length shown."));
}

} // namespace planner
