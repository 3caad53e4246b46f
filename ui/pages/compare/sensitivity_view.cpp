#include "ui/pages/compare/sensitivity_view.h"

#include "report/charts/comparison_charts.h"
#include "report/decision/break_even_text.h"
#include "report/decision/verdict_text.h"
#include "ui/state/comparison_controller.h"
#include "ui/widgets/charts/still_chart.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>

namespace planner {

SensitivityView::SensitivityView(ComparisonController& comparisonController)
    : ComparisonView(comparisonController), m_breakEven(makeWrappingLabel(Role::Title)),
      m_moreGpus(makeWrappingLabel(Role::Body)), m_rival(new ComboBox), m_tornado(new StillChart("tornado"))
{
    m_breakEven->setObjectName("breakEven");
    m_moreGpus->setObjectName("moreGpus");
    m_rival->setObjectName("rival");
    m_rival->setAccessibleName(tr("Design to compare with"));
    m_rival->setFixedWidth(260);
    auto* words = new QGridLayout;
    words->setContentsMargins(10, 0, 4, 4);
    words->setHorizontalSpacing(24);
    words->addWidget(m_breakEven, 0, 0);
    words->addWidget(m_moreGpus, 1, 0);
    words->addWidget(m_rival, 0, 1, 2, 1, Qt::AlignTop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 10, 0, 0);
    column->addLayout(words);
    column->addWidget(m_tornado, 1);
    connect(
        m_rival, &QComboBox::activated, this,
        [this, &comparisonController] { comparisonController.chooseRival({m_rival->currentData().toInt()}); },
        Qt::QueuedConnection);
}

void SensitivityView::present(const ComparisonStudy& comparisonStudy)
{
    const Comparison& comparison = comparisonStudy.comparison;
    const bool ranks = comparison.verdict.ranks();
    m_rival->clear();
    for (const Contender& contender : comparison.contenders) {
        if (&contender != &comparison.best() && contender.meetsNeed())
            m_rival->addItem(tr("Compared with %1").arg(contender.name()), contender.id().index);
    }
    m_rival->setVisible(ranks && m_rival->count() > 1);
    if (ranks)
        m_rival->setCurrentIndex(m_rival->findData(comparison.contenders[comparisonStudy.rival].id().index));
    m_breakEven->setText(comparisonStudy.breakEven ? describeBreakEven(*comparisonStudy.breakEven)
                         : ranks                   ? tr("Simulating…")
                         : comparison.verdict.hasWinner()
                             ? tr("No other design meets the need, so there is nothing to compare the winner with.")
                             : tr("This tab is filled in once the designs can be ranked."));
    m_moreGpus->setText(comparisonStudy.breakEven ? (describeSources(*comparisonStudy.breakEven) + u' ' +
                                                     describeMoreGpus(*comparisonStudy.breakEven))
                                                        .trimmed()
                        : ranks ? QString()
                                : groundsOf(comparison));
    if (!comparisonStudy.tornado)
        return m_tornado->clear();
    m_tornado->setChart(chartOf(*comparisonStudy.tornado));
    m_tornado->setAccessibleName(tr("What would change the answer"));
}

} // namespace planner
