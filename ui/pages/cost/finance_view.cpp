#include "ui/pages/cost/finance_view.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "hardware/cost/renting.h"
#include "hardware/cost/totals.h"
#include "report/decision/finance_text.h"
#include "study/search/limits.h"
#include "ui/pages/cost/cost_table.h"
#include "ui/render/scene/theme.h"
#include "ui/state/workspace.h"
#include "ui/widgets/charts/still_chart.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/design_form.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>

namespace planner {

FinanceView::FinanceView(Workspace& workspace)
    : m_document(workspace.document), m_job(workspace.scheduler, Urgency::VisibleDesign),
      m_verdict(makeWrappingLabel(Role::Strong)), m_turningPoints(makeWrappingLabel(Role::Body)),
      m_basis(makeWrappingLabel(Role::Caption)), m_chart(new StillChart("cashChart")),
      m_ways(new CostTable(m_document, "fundings", tr("Ways to pay"),
                           {tr("Way to pay"), tr("Per GPU-hour"), tr("Total"), tr("Present value")}, 1, 3)),
      m_years(makeCompactTable(tr("Cash by year"), {}, -1)), m_results(new QWidget)
{
    m_verdict->setObjectName("financeVerdict");
    m_turningPoints->setObjectName("turningPoints");
    m_years->setObjectName("cashByYear");
    m_ways->setScope(CostTable::Scope::Design);
    m_ways->setFixedWidth(470);
    m_chart->setMinimumHeight(150);

    QFrame* words = makeFrame(Role::Panel);
    auto* text = new QVBoxLayout(words);
    text->setContentsMargins(16, 8, 16, 8);
    text->setSpacing(3);
    text->addWidget(m_verdict);
    text->addWidget(m_turningPoints);

    QFrame* chart = makeFrame(Role::Panel);
    (new QVBoxLayout(chart))->addWidget(m_chart);
    auto* results = new QGridLayout(m_results);
    results->setContentsMargins({});
    results->setSpacing(8);
    results->addWidget(chart, 0, 0);
    results->addWidget(makePanelAround(m_ways), 0, 1);
    results->addWidget(makePanelAround(m_years), 1, 0, 1, 2);
    results->setColumnStretch(0, 1);
    results->setRowStretch(0, 1);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(8);
    grid->addWidget(makeAssumptions(), 0, 0, 2, 1);
    grid->addWidget(words, 0, 1);
    grid->addWidget(m_results, 1, 1);
    grid->setRowStretch(1, 1);
    connect(&m_document, &ProjectDocument::changed, this, &ResultView::invalidate);
}

QWidget* FinanceView::makeAssumptions()
{
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(8, 5, 8, 5);
    column->setSpacing(4);
    column->addWidget(makeLabel(Role::Title, tr("Your terms, for all designs")));
    column->addWidget(new DesignForm(m_document, Field::Topic::Financing));
    column->addWidget(new DesignForm(m_document, QStringList{"term-years", "busy-percent", "budget-for"}));
    column->addWidget(makeBudget());
    column->addSpacing(6);
    column->addWidget(makeLabel(Role::Title, tr("This design")));
    column->addWidget(new DesignForm(m_document, Field::Topic::Sourcing));
    column->addSpacing(6);
    column->addWidget(m_basis);
    column->addWidget(
        makeWrappingLabel(Role::Caption, tr("The rates and the resale value are only starting values, so enter "
                                            "your own. To enter a cloud's offer, double-click its price.")));
    column->addStretch();
    QFrame* side = makePanelAround(makeScrollArea(content));
    side->setFixedWidth(kSidePanelWidth);
    return side;
}

QWidget* FinanceView::makeBudget()
{
    QLineEdit* typed = makeLineEdit("budget", tr("No limit"));
    QLabel* label = makeLabel(Role::Muted, tr("Budget"));
    QLabel* problem = makeWrappingLabel(Role::Worse);
    label->setBuddy(typed);
    typed->setAccessibleName(label->text());
    const auto show = [this, typed, problem] {
        typed->setText(typedOf(m_document.plan().need.limits, shownCurrency()).budget);
        problem->hide();
    };
    connect(&m_document, &ProjectDocument::changed, typed, show);
    connect(typed, &QLineEdit::editingFinished, this, [this, typed, problem] {
        if (!typed->isModified())
            return;
        try {
            Plan plan = m_document.plan();
            plan.need.limits.budget = parseLimits({typed->text(), {}, {}}, shownCurrency()).budget;
            problem->hide();
            m_document.edit(tr("Change the budget"), plan);
        } catch (const Refusal& refusal) {
            problem->setText(refusal.message());
            problem->show();
        }
    });

    auto* row = new QWidget;
    auto* grid = new QGridLayout(row);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(6);
    grid->setColumnMinimumWidth(0, kFormLabelWidth);
    grid->addWidget(label, 0, 0);
    grid->addWidget(typed, 0, 1);
    grid->addWidget(problem, 1, 0, 1, 2);
    show();
    return row;
}

void FinanceView::refresh()
{
    m_job.start([project = withoutRecords(m_document.project()), shown = m_document.current()](
                    Evaluator& evaluator, const CancelToken&) { return cashFlowsOf(project, shown, evaluator); },
                [this](const std::vector<CashFlow>& designs) { showCash(designs); },
                [this](const QString& cause) {
                    m_verdict->setText(cause);
                    m_turningPoints->clear();
                    m_results->setEnabled(false);
                    m_chart->clear();
                });
}

void FinanceView::showCash(const std::vector<CashFlow>& designs)
{
    const CashFlow& cash = designs.front();
    m_results->setEnabled(true);
    m_verdict->setText(describeFundings(cash));
    m_turningPoints->setText(describeTurningPoints(cash));
    m_basis->setText(describeCashBasis(cash.inputs));
    m_chart->setChart(cumulativeCashChart(cash));
    showWays(designs);

    fillTable(*m_years, yearTable(cash));
    const std::vector<CashLine> lines = cashLinesOf(cash.inputs);
    for (int row = 0; row < countOf(lines); ++row) {
        for (int column = 0; lines[row].funding && column < m_years->columnCount(); ++column)
            m_years->item(row, column)->setFont(plannerFont(12, QFont::DemiBold));
    }
    m_years->setFixedHeight(m_years->horizontalHeader()->sizeHint().height() + m_years->verticalHeader()->length() +
                            4);
}

void FinanceView::showWays(const std::vector<CashFlow>& designs)
{
    const auto addWay = [this](const QString& name, const CashFlow& cash, Funding way) {
        const Order& order = cash.inputs.orders.front();
        const int missing = way <= Funding::Lease ? cash.inputs.missingPrices : 0;
        const auto sum = [&](Money amount) {
            return cash.inputs.has(way) ? orMore(formatMoney(amount), missing) : QStringLiteral("–");
        };
        m_ways->addRow({name,
                        way <= Funding::Lease
                            ? QString()
                            : formatPrice(way == Funding::Reserve ? order.reserved : order.onDemand, 2),
                        sum(cash.total(way)), sum(cash.present(way))});
    };
    m_ways->refill([&] {
        const CashFlow& cash = designs.front();
        const Plan& plan = m_document.plan();
        const QString& gpu = plan.server().gpu.name;
        for (const Funding way : kFundings) {
            if (way <= Funding::Lease && cash.inputs.isRented)
                continue;
            addWay(labelOf(way), cash, way);
            if (way <= Funding::Lease)
                continue;
            const Rental rental = way == Funding::Reserve ? Rental::Reserved : Rental::OnDemand;
            m_ways->makeEditable(1, rentFactOf(gpu, rental));
            const std::optional<Price> rate = rentOf(gpu, rental, *plan.catalog);
            if (!rate) {
                m_ways->markMissing(1);
                continue;
            }
            const int row = m_ways->rowCount() - 1;
            m_ways->item(row, 1)->setToolTip(
                asToolTip(describeBasis(rate->provenance) + u'\n' + rate->provenance.source));
            if (rate->provenance.basis == Basis::Estimate || rate->provenance.basis == Basis::Recalled)
                m_ways->item(row, 0)->setText(tr("%1 (est.)").arg(labelOf(way)));
        }
        if (designs.size() > 1)
            m_ways->addTotal({tr("Other designs")});
        for (const CashFlow& other : std::span(designs).subspan(1))
            addWay(other.inputs.name, other, other.own());
    });
    m_ways->setColumnWidth(0, 180);
}

} // namespace planner
