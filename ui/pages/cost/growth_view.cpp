#include "ui/pages/cost/growth_view.h"

#include "base/format.h"
#include "report/decision/miss_text.h"
#include "study/growth.h"
#include "ui/pages/cost/cost_table.h"
#include "ui/state/inventory.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/design_form.h"

#include <QBoxLayout>

namespace planner {

GrowthView::GrowthView(const Inventory& inventory, ProjectDocument& document)
    : m_inventory(inventory), m_summary(makeWrappingLabel(Role::Body)), m_misfit(makeWrappingLabel(Role::Worse)),
      m_verdict(makeWrappingLabel(Role::Strong)),
      m_plans(new CostTable(document, "growthPlans", tr("Two ways to grow"),
                            {QString(), tr("Rebuild later"), tr("Buy the spines now"), QString()}, 1, 2)),
      m_parts(new CostTable(document, "growthParts", tr("Parts of the second purchase"),
                            {tr("Part"), tr("Network"), tr("Quantity"), tr("Total"), tr("Detail")}, 2, 3)),
      m_results(new QWidget)
{
    m_summary->setObjectName("growthSummary");
    m_verdict->setObjectName("growthVerdict");
    QFrame* side = makeFrame(Role::Panel);
    side->setFixedWidth(kSidePanelWidth);
    auto* form = new QVBoxLayout(side);
    form->setContentsMargins(12, 9, 12, 9);
    form->addWidget(makeLabel(Role::Title, tr("Growth, for all designs")));
    form->addWidget(new DesignForm(document, Field::Topic::Growth));
    form->addSpacing(6);
    form->addWidget(makeLabel(Role::Title, tr("How this design grows")));
    form->addWidget(new DesignForm(document, Field::Topic::GrowthPlan));
    form->addSpacing(6);
    form->addWidget(makeWrappingLabel(
        Role::Caption, tr("The second purchase is at today's prices, and leaves out the labour of recabling. The "
                          "simulation and the cost of ownership cover only the first purchase.")));
    form->addStretch();

    QFrame* words = makeFrame(Role::Panel);
    auto* text = new QVBoxLayout(words);
    text->setContentsMargins(16, 10, 16, 10);
    for (QLabel* label : {m_summary, m_misfit, m_verdict})
        text->addWidget(label);

    constexpr int kPlansHeight = 248;
    QFrame* plans = makePanelAround(m_plans);
    plans->setFixedHeight(kPlansHeight);
    auto* tables = new QVBoxLayout(m_results);
    tables->setContentsMargins({});
    tables->setSpacing(8);
    tables->addWidget(plans);
    tables->addWidget(makePanelAround(m_parts), 1);

    auto* column = new QVBoxLayout;
    column->addWidget(words);
    column->addWidget(m_results, 1);
    column->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addWidget(side);
    row->addLayout(column, 1);
    connect(&inventory, &Inventory::changed, this, &ResultView::invalidate);
}

void GrowthView::refresh()
{
    const std::shared_ptr<const PricedHardware>& hardware = m_inventory.hardware();
    const bool isShown = hardware && hardware->growth && !m_inventory.isRefused();
    m_results->setVisible(isShown);
    m_verdict->setVisible(isShown);
    m_misfit->setText(isShown ? describeSiteMisses(hardware->plan, hardware->cluster) : QString());
    m_misfit->setVisible(!m_misfit->text().isEmpty());
    if (!isShown)
        return m_summary->setText(tr("To plan a second purchase, enter more GPUs than the design has now."));
    const Expansion& expansion = *hardware->cluster.expansion;
    m_summary->setText(describe(expansion));
    m_verdict->setText(hardware->growth->verdict);
    m_plans->refill([&] {
        for (const QStringList& cells : hardware->growth->table.rows)
            m_plans->addRow(cells);
    });
    m_parts->refill([&] {
        for (const auto& [title, bill] :
             {std::pair(tr("Bought later"), &expansion.bought), {tr("No longer usable"), &expansion.discarded}}) {
            if (!bill->lines.empty())
                m_parts->addTotal({title, {}, {}, formatPrice(bill->total())});
            for (const BillLine& line : bill->lines) {
                m_parts->addRow({line.part, line.kind == PartKind::Servers ? QString() : labelOf(line.network),
                                 formatCount(line.quantity), formatPrice(line.total()), line.use});
                if (!line.unit)
                    m_parts->markMissing(3);
            }
        }
    });
}

} // namespace planner
