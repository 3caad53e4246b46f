#include "ui/pages/cost/ownership_view.h"

#include "base/format.h"
#include "hardware/cost/totals.h"
#include "report/charts/result_charts.h"
#include "report/decision/finance_text.h"
#include "ui/pages/cost/cost_table.h"
#include "ui/state/inventory.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/charts/chart.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/design_form.h"

#include <QGridLayout>

namespace planner {

OwnershipView::OwnershipView(const Inventory& inventory, ProjectDocument& document)
    : m_inventory(inventory),
      m_table(new CostTable(document, "ownership", tr("Cost of ownership"),
                            {tr("Kind"), tr("Item"), tr("Cost of ownership"), tr("How it is worked out")}, 2, 2)),
      m_chart(new Chart(tr("Cost of ownership"))), m_verdict(makeWrappingLabel(Role::Body))
{
    QFrame* side = makeFrame(Role::Panel);
    side->setFixedWidth(kSidePanelWidth);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(12, 9, 12, 9);
    column->addWidget(makeLabel(Role::Title, tr("How you will run it")));
    column->addWidget(new DesignForm(document, Field::Topic::Operation));
    column->addSpacing(6);
    column->addWidget(m_chart, 1);
    column->addWidget(makeWrappingLabel(
        Role::Caption, tr("Staff, support and the servers' power use are estimates. Double-click a row to change "
                          "its figures. Interest, the resale value and the storage itself are not included.")));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(8);
    grid->addWidget(side, 0, 0, 2, 1);
    grid->addWidget(makeTiles(), 0, 1);
    grid->addWidget(makePanelAround(m_table), 1, 1);
    grid->setRowStretch(1, 1);
    connect(&inventory, &Inventory::changed, this, &ResultView::invalidate);
    connect(m_table, &CostTable::partChosen, this, &OwnershipView::partChosen);
}

QWidget* OwnershipView::makeTiles()
{
    const std::array names{std::pair("ownershipTotal", tr("Cost of ownership")),
                           std::pair("ownershipPerGpu", tr("Per GPU")),
                           std::pair("ownershipPerHour", tr("Per GPU-hour in use")),
                           std::pair("rentPerHour", tr("Cloud, on demand, per GPU-hour"))};
    QFrame* panel = makeFrame(Role::Panel);
    auto* grid = new QGridLayout(panel);
    grid->setContentsMargins(16, 10, 16, 10);
    grid->setVerticalSpacing(2);
    for (int column = 0; column < countOf(names); ++column) {
        QLabel* figure = m_figures.at(column) = makeLabel(Role::Figure);
        figure->setObjectName(names.at(column).first);
        grid->addWidget(makeLabel(Role::Caption, names.at(column).second), 0, column);
        grid->addWidget(figure, 1, column);
    }
    grid->addWidget(m_verdict, 2, 0, 1, countOf(names));
    return panel;
}

void OwnershipView::refresh()
{
    if (!m_inventory.hardware())
        return;
    setEnabled(!m_inventory.isRefused());
    const Cluster& cluster = m_inventory.hardware()->cluster;
    const Ownership& ownership = cluster.ownership;
    const int missing = cluster.bill.missingPrices() + ownership.missingPrices();
    m_figures[0]->setText(orMore(formatMoney(ownership.total()), missing));
    m_figures[1]->setText(orMore(formatMoney(ownership.perGpu()), missing));
    m_figures[2]->setText(orMore(formatPrice(ownership.perGpuHour(), 2), missing));
    m_figures[3]->setText(ownership.onDemand ? formatPrice(ownership.onDemand->perGpuHour.amount, 2)
                                             : tr("missing"));
    const CashFlow cash = cashFlowOf(cashInputsOf(m_inventory.hardware()->plan, cluster));
    m_verdict->setText(describeFundings(cash) + u' ' + tr("The Finance tab has the details."));
    m_table->refill([&] {
        for (const CostItem& item : ownership.items) {
            m_table->addRow(
                {labelOf(item.kind), item.name,
                 orMore(formatMoney(item.amount.value_or(Money())), missingPricesIn(cluster.bill, item)),
                 item.method},
                item.pricedBy);
            if (!item.amount)
                m_table->markMissing(2);
        }
        m_table->addTotal({tr("Total"), {}, m_figures[0]->text()});
    });
    m_chart->setSpec(ownershipChart(ownership, cluster.bill));
}

} // namespace planner
