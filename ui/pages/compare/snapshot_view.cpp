#include "ui/pages/compare/snapshot_view.h"

#include "base/format.h"
#include "hardware/cost/totals.h"
#include "report/decision/snapshot.h"
#include "report/results/figure_text.h"
#include "ui/state/workspace.h"
#include "ui/widgets/actions/actions.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>

namespace planner {
namespace {

std::array<FigureId, 6> figuresOf(const Project& project)
{
    using namespace figure;
    const auto serving = std::ranges::count(project.needs, JobKind::Serving,
                                            [](const Need& need) { return need.jobs.front().kind; });
    if (serving == countOf(project.needs))
        return {kTokenCost, kPrice, kOwnership, kCapacity, kFirstToken, kPerToken};
    if (serving > 0)
        return {kWorkCost, kTokenCost, kPrice, kOwnership, kMfu, kCapacity};
    return {kWorkCost, kPrice, kOwnership, kMfu, kRunTime, kTailLatency};
}

/// In the currency and at the rate of its day.
QString frozenValue(const FigureSpec& measure, const Figures& figures, const Currency& currency)
{
    const std::optional<double> value = measure.shownValue(figures);
    if (currency == shownCurrency() || !measure.isMoney() || !value)
        return valueOf(measure, figures);
    const double amount = currency.amountOf(dollars(*value));
    return orMore(
        currency.pattern().arg(measure.id == figure::kTokenCost ? formatFigures(amount) : formatCount(amount)),
        figures[figure::kMissingPrices]);
}

/// A later version may have more figures, and may round the same ones otherwise.
bool keepsFigures(const Snapshot& approved, const Snapshot& recalculated)
{
    const auto isKept = [](const auto& before, const auto& after) {
        return before.first == after.first && std::ranges::all_of(before.second.values, [&](const auto& figure) {
                   return std::abs(after.second.find({figure.first}).value_or(0) - figure.second) <=
                          1e-9 * std::abs(figure.second);
               });
    };
    return std::ranges::equal(approved.results, recalculated.results, isKept);
}

/// On two lines, to leave room for the designs' names.
QString withBreak(QString heading)
{
    const qsizetype space = heading.lastIndexOf(u' ', heading.size() * 2 / 3);
    return space < 0 ? heading : heading.replace(space, 1, u'\n');
}

} // namespace

SnapshotView::SnapshotView(Workspace& workspace, const Actions& actions)
    : m_document(workspace.document), m_job(workspace.scheduler, Urgency::VisibleDesign),
      m_list(makeCompactTable(tr("Snapshots"), {tr("Snapshot"), tr("Taken")}, 0)),
      m_approved(makeWrappingLabel(Role::Strong)), m_recalculated(makeWrappingLabel(Role::Muted)),
      m_table(makeCompactTable(tr("As approved"), {}, -1)), m_restore(makeButton("restoreSnapshot", tr("Restore"))),
      m_remove(makeButton("deleteSnapshot", tr("Delete")))
{
    m_list->setObjectName("snapshots");
    m_list->setFixedWidth(290);
    m_table->setObjectName("frozen");
    m_approved->setObjectName("approvedVerdict");
    m_recalculated->setObjectName("recalculatedVerdict");
    m_restore->setToolTip(
        asToolTip(tr("Replaces your current designs and prices with those of the snapshot. You can undo this.")));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(makeButton(actions.decide.freeze, tr("New snapshot…")));
    buttons->addWidget(m_restore);
    buttons->addWidget(m_remove);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(4, 8, 4, 4);
    grid->setHorizontalSpacing(18);
    grid->addWidget(m_list, 0, 0, 3, 1);
    grid->addLayout(buttons, 3, 0);
    grid->addWidget(m_approved, 0, 1);
    grid->addWidget(m_recalculated, 1, 1);
    grid->addWidget(m_table, 2, 1, 2, 1);
    grid->setRowStretch(2, 1);
    grid->setColumnStretch(1, 1);
    connect(&m_document, &ProjectDocument::changed, this, &ResultView::invalidate);
    connect(m_list, &QTableWidget::currentCellChanged, this, &SnapshotView::showChosen);
    connect(m_restore, &QPushButton::clicked, this, &SnapshotView::restore);
    connect(m_remove, &QPushButton::clicked, this, &SnapshotView::remove);
}

void SnapshotView::refresh()
{
    const auto& snapshots = m_document.project().snapshots;
    const QSignalBlocker quiet(m_list);
    const bool hasGrown = countOf(snapshots) > m_list->rowCount();
    const int row = hasGrown ? countOf(snapshots) - 1 : std::min(m_list->currentRow(), countOf(snapshots) - 1);
    m_list->setRowCount(0);
    for (const std::shared_ptr<const Snapshot>& snapshot : snapshots)
        addTableRow(*m_list, {snapshot->name, snapshot->date.toString(Qt::ISODate)}, -1, -1);
    m_list->setCurrentCell(row, 0);
    showChosen();
}

void SnapshotView::showChosen()
{
    m_job.cancel();
    m_chosen = m_list->currentRow() >= 0 ? m_document.project().snapshots[m_list->currentRow()] : nullptr;
    m_restore->setEnabled(m_chosen != nullptr);
    m_remove->setEnabled(m_chosen != nullptr);
    if (!m_chosen) {
        m_approved->setText(tr("No snapshots yet"));
        m_recalculated->setText(
            tr("A snapshot keeps the designs, prices and results on which a decision was based. Months later it "
               "still opens unchanged, next to the figures that the planner calculates by then."));
        m_table->setRowCount(0);
        return m_table->setColumnCount(0);
    }
    fill(*m_chosen, nullptr);
    m_job.start(
        [snapshot = m_chosen](Evaluator& evaluator, const CancelToken& cancel) {
            return freeze(snapshot->project, snapshot->name, QDate::currentDate(), evaluator, cancel);
        },
        [this](const Snapshot& recalculated) { fill(*m_chosen, &recalculated); });
}

void SnapshotView::fill(const Snapshot& approved, const Snapshot* recalculated)
{
    m_approved->setText(
        tr("As approved: %1. %2").arg(approved.verdict.value(0), approved.verdict.mid(1).join(u' ')));
    m_recalculated->setText(
        !recalculated ? tr("Recalculating…")
        : keepsFigures(approved, *recalculated)
            ? tr("This version of the planner gives the same figures for these designs and prices.")
            : tr("Recalculated by this version, at the same prices: %1. %2")
                  .arg(recalculated->verdict.value(0), recalculated->verdict.value(1)));
    QStringList headings{tr("Design"), {}};
    for (const FigureId figure : figuresOf(approved.project))
        headings += withBreak(specOf(figure).label);
    m_table->setRowCount(0);
    m_table->setColumnCount(countOf(headings));
    m_table->setHorizontalHeaderLabels(headings);
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    for (const Design& design : approved.project.designs) {
        for (const Snapshot* snapshot : {&approved, recalculated}) {
            if (!snapshot)
                continue;
            QStringList cells = snapshot == &approved ? QStringList{design.name, tr("approved")}
                                                      : QStringList{{}, tr("recalculated")};
            const auto result = snapshot->results.find(design.id);
            for (const FigureId figure : figuresOf(approved.project))
                cells += result == snapshot->results.end()
                             ? QStringLiteral("–")
                             : frozenValue(specOf(figure), result->second, approved.project.catalog->currency());
            addTableRow(*m_table, cells, 2, countOf(cells));
            for (int column = 0; snapshot != &approved && column < countOf(cells); ++column)
                m_table->item(m_table->rowCount() - 1, column)->setForeground(currentTheme().mutedText);
        }
    }
}

void SnapshotView::restore()
{
    // The quotes, logs and documents stay, and no id is given out twice.
    Project project = m_document.project();
    const Project& frozen = m_chosen->project;
    std::tie(project.needs, project.designs, project.catalog, project.chosen, project.decision) =
        std::tie(frozen.needs, frozen.designs, frozen.catalog, frozen.chosen, frozen.decision);
    project.lastId = std::max(project.lastId, frozen.lastId);
    m_document.replace(tr("Restore %1").arg(quoted(m_chosen->name)), project);
}

void SnapshotView::remove()
{
    Project project = m_document.project();
    std::erase(project.snapshots, m_chosen);
    m_document.replace(tr("Delete snapshot"), project);
}

} // namespace planner
