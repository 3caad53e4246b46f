#include "ui/pages/compare/estate_view.h"

#include "base/format.h"
#include "report/results/operation_text.h"
#include "study/decision/estate.h"
#include "ui/render/scene/theme.h"
#include "ui/state/workspace.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QScrollArea>
#include <QTableWidget>

namespace planner {

EstateView::EstateView(Workspace& workspace)
    : m_document(workspace.document), m_job(workspace.scheduler, Urgency::VisibleDesign), m_list(new QVBoxLayout),
      m_summary(makeWrappingLabel(Role::Strong)), m_table(makeCompactTable(tr("The combined purchase"), {}, -1))
{
    m_summary->setObjectName("estateSummary");
    m_table->setObjectName("estate");
    m_table->verticalHeader()->setDefaultSectionSize(26);
    auto* choices = new QWidget;
    auto* column = new QVBoxLayout(choices);
    column->setContentsMargins(6, 0, 0, 0);
    column->addWidget(makeLabel(Role::Strong, tr("Bought together")));
    column->addLayout(m_list);
    column->addStretch();
    QScrollArea* side = makeScrollArea(choices);
    side->setFixedWidth(230);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(4, 10, 4, 4);
    grid->addWidget(side, 0, 0, 3, 1);
    grid->addWidget(m_summary, 0, 1);
    grid->addWidget(m_table, 1, 1);
    grid->addWidget(
        makeWrappingLabel(
            Role::Muted,
            tr("Each cluster has its own storage and management networks, and its own staff. The tokens allow for "
               "failures. For inference, they are the most that the cluster can write within its latency target.")),
        2, 1);
    grid->setRowStretch(1, 1);
    connect(&m_document, &ProjectDocument::changed, this, &ResultView::invalidate);
}

void EstateView::listDesigns()
{
    const std::vector<Design>& designs = m_document.project().designs;
    for (int place = countOf(m_boxes); place < countOf(designs); ++place) {
        QCheckBox* box = m_boxes.emplace_back(new QCheckBox);
        box->setObjectName(QStringLiteral("inEstate-%1").arg(place));
        connect(box, &QCheckBox::clicked, this, [this, place](bool isChecked) { include(place, isChecked); });
        m_list->addWidget(box);
    }
    for (int place = 0; place < countOf(m_boxes); ++place) {
        m_boxes[place]->setVisible(place < countOf(designs));
        if (place >= countOf(designs))
            continue;
        m_boxes[place]->setText(
            fontMetrics().elidedText(designs[place].name, Qt::ElideMiddle, 180).replace(u'&', "&&"));
        m_boxes[place]->setChecked(designs[place].isInEstate);
    }
}

void EstateView::include(int place, bool isIncluded)
{
    Project project = m_document.project();
    project.designs[place].isInEstate = isIncluded;
    m_document.replace(tr("Change what is bought together"), project);
}

void EstateView::refresh()
{
    listDesigns();
    const auto say = [this](const QString& text) {
        m_summary->setText(text);
        m_table->setRowCount(0);
        m_table->setColumnCount(0);
    };
    if (std::ranges::none_of(m_document.project().designs, &Design::isInEstate)) {
        m_job.cancel();
        return say(tr("Tick the designs that you will buy together, such as one for training and one for "
                      "inference, to add up their costs. To give one of them different work, first choose Edit > "
                      "Give This Design Its Own Need."));
    }
    m_summary->setText(tr("Adding up…"));
    m_job.start(
        [project = m_document.project()](Evaluator& evaluator, const CancelToken& cancel) {
            return addUp(project, evaluator, cancel);
        },
        [this](const Estate& estate) {
            const ClusterTotals& total = estate.total;
            m_summary->setText(
                (total.missingPrices > 0 ? tr("The %1 GPUs cost at least %2 to buy, and at least %3 a year to own. "
                                              "Some parts have no price yet.")
                                         : tr("The %1 GPUs cost %2 to buy. Their cost of ownership is %3 a year."))
                    .arg(formatCount(total.gpus), formatMoney(total.price), formatMoney(total.ownershipPerYear)));
            // Turned, so that a few clusters with many figures fit the width.
            fillTable(*m_table, tableOf(estate).transposed());
            for (int row = 0; row < m_table->rowCount(); ++row)
                m_table->item(row, m_table->columnCount() - 1)->setFont(plannerFont(12, QFont::Bold));
        },
        say);
}

} // namespace planner
