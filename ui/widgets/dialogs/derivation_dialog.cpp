#include "ui/widgets/dialogs/derivation_dialog.h"

#include "base/format.h"
#include "base/text.h"
#include "report/results/derivation.h"
#include "report/results/figure_text.h"
#include "ui/state/simulation.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/click.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialog>
#include <QHeaderView>
#include <QPushButton>
#include <QScreen>
#include <QTreeWidget>

namespace planner {
namespace {

QTreeWidgetItem* itemOf(const Derivation& derivation)
{
    auto* item = new QTreeWidgetItem({derivation.name, derivation.value, "   " + derivation.origin});
    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    item->setFont(1, plannerFont(12, QFont::DemiBold));
    item->setForeground(2, currentTheme().mutedText);
    for (const Derivation& part : derivation.parts)
        item->addChild(itemOf(part));
    return item;
}

} // namespace

void showDerivation(QWidget* parent, FigureId figure, const Evaluation& evaluation, QAction* evidence)
{
    const Derivation derivation = derive(figure, evaluation);
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("How This Figure Is Calculated"));
    QLabel* title = makeYieldingLabel(Role::Headline);
    title->setText(
        Text::tr("%1: %2 for %3").arg(derivation.name, derivation.value, quoted(evaluation.plan.design.name)));
    auto* tree = new QTreeWidget;
    tree->setObjectName("derivation");
    tree->setAccessibleName(dialog.windowTitle());
    tree->setHeaderLabels({Text::tr("Figure"), Text::tr("Value"), Text::tr("Rule or source")});
    tree->headerItem()->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    tree->addTopLevelItem(itemOf(derivation));
    tree->expandToDepth(1);
    tree->header()->resizeSection(0, 370);
    tree->header()->resizeSection(1, 210);
    QLabel* whole = makeWrappingLabel(Role::Body);
    whole->setObjectName("derivationDetail");
    whole->setTextInteractionFlags(Qt::TextSelectableByMouse);
    whole->setFixedHeight(50);
    whole->setMinimumWidth(1);
    QObject::connect(tree, &QTreeWidget::currentItemChanged, whole, [whole](const QTreeWidgetItem* item) {
        if (item)
            whole->setText(QStringLiteral("%1  %2\n%3").arg(item->text(0), item->text(1), item->text(2).trimmed()));
    });
    tree->setCurrentItem(tree->topLevelItem(0));

    QPushButton* published = makeButton("derivationEvidence", Text::tr("Evidence…"));
    QPushButton* close = makeButton("close", Text::tr("Close"));
    QObject::connect(published, &QPushButton::clicked, &dialog, &QDialog::accept);
    QObject::connect(close, &QPushButton::clicked, &dialog, &QDialog::reject);
    auto* footer = new QHBoxLayout;
    footer->addWidget(whole, 1);
    footer->addWidget(published, 0, Qt::AlignBottom);
    footer->addWidget(close, 0, Qt::AlignBottom);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(title);
    column->addWidget(makePanelAround(tree), 1);
    column->addLayout(footer);
    dialog.resize(QSize(1160, 580).boundedTo(dialog.screen()->availableSize()));
    if (dialog.exec() == QDialog::Accepted)
        evidence->trigger();
}

void offerDerivation(QWidget& widget, FigureId figure, const Simulation& simulation, QAction* evidence)
{
    widget.setToolTip(asToolTip(Text::tr("%1 Click to see how it is calculated.").arg(specOf(figure).help)));
    onClick(widget, [&widget, figure, &simulation, evidence] {
        if (!simulation.outcome() || !simulation.isCurrent())
            return;
        // A copy, since a newer outcome may arrive while the dialog is open.
        Outcome shown = *simulation.outcome();
        shown.recording.evaluation.plan.design.name = simulation.designName();
        showDerivation(widget.window(), figure, shown.evaluation(), evidence);
    });
}

} // namespace planner
