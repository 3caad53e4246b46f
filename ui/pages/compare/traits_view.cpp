#include "ui/pages/compare/traits_view.h"

#include "report/decision/comparison_study.h"
#include "report/decision/comparison_tables.h"
#include "report/decision/rules_of_thumb.h"
#include "report/decision/traits.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTableWidget>

namespace planner {

TraitsView::TraitsView(ComparisonController& comparisonController)
    : ComparisonView(comparisonController), m_table(makeDesignTable("traits", tr("Beyond the numbers"))),
      m_agreement(makeWrappingLabel(Role::Strong)), m_rules(makeWrappingLabel(Role::Muted))
{
    m_table->setProperty("role", "compact");
    m_table->verticalHeader()->setMinimumSectionSize(46);
    m_table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_agreement->setObjectName("rulesAgreement");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 4);
    column->setSpacing(4);
    column->addWidget(m_table, 1);
    for (QLabel* label : {m_agreement, m_rules}) {
        label->setIndent(10);
        column->addWidget(label);
    }
}

void TraitsView::present(const ComparisonStudy& comparisonStudy)
{
    const Comparison& comparison = comparisonStudy.comparison;
    startColumns(*m_table, comparison);
    for (const QStringList& cells : traitTable(comparisonStudy).rows) {
        const int row = addNamedRow(*m_table, cells.front());
        for (int column = 1; column < countOf(cells); ++column)
            m_table->setItem(row, column - 1, new QTableWidgetItem(cells[column]));
    }
    const bool hasAny = !comparison.contenders.empty();
    m_agreement->setText(hasAny ? describeAgreement(comparison) : QString());
    m_rules->setText(
        hasAny ? (describeRules(rulesFor(comparison)) << tr("Nothing on this tab is counted in the verdict."))
                     .join(u'\n')
               : QString());
}

} // namespace planner
