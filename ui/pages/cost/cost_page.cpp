#include "ui/pages/cost/cost_page.h"

#include "ui/pages/cost/catalog_view.h"
#include "ui/pages/cost/finance_view.h"
#include "ui/pages/cost/growth_view.h"
#include "ui/pages/cost/ownership_view.h"
#include "ui/pages/cost/parts_view.h"
#include "ui/pages/cost/quotes/quotes_view.h"
#include "ui/state/workspace.h"
#include "ui/widgets/actions/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs/offer_dialogs.h"
#include "ui/widgets/dialogs/price_dialogs.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

namespace planner {

CostPage::CostPage(Workspace& workspace, const Actions& actions)
{
    ProjectDocument& document = workspace.document;
    auto* parts = new PartsView(workspace.inventory, document);
    auto* ownership = new OwnershipView(workspace.inventory, document);
    auto* finance = new FinanceView(workspace);
    auto* catalog = new CatalogView(document);
    auto* growth = new GrowthView(workspace.inventory, document);
    auto* quotes = new QuotesView(workspace, actions);
    auto* views = new QStackedWidget;
    auto* tabs = new QTabBar;
    tabs->setObjectName("costTabs");
    tabs->setExpanding(false);
    tabs->setUsesScrollButtons(false);
    for (const auto& [view, title] : {std::pair<QWidget*, QString>(parts, tr("Parts")),
                                      {ownership, tr("Cost of ownership")},
                                      {catalog, tr("Catalogue")},
                                      {quotes, tr("Quotes")},
                                      {growth, tr("Growth")},
                                      {finance, tr("Finance")}}) {
        views->addWidget(view);
        tabs->addTab(title);
    }
    connect(tabs, &QTabBar::currentChanged, views, &QStackedWidget::setCurrentIndex);
    connect(quotes, &QuotesView::wantsAttention, this, [=, &actions] {
        actions.pages[2]->trigger();
        tabs->setCurrentIndex(views->indexOf(quotes));
    });
    const auto showPart = [=](const QString& part) {
        tabs->setCurrentIndex(views->indexOf(catalog));
        catalog->showPart(part);
    };
    connect(parts, &PartsView::partChosen, this, showPart);
    connect(ownership, &OwnershipView::partChosen, this, showPart);
    connect(actions.currency, &QAction::triggered, this, [this, &document] { askForCurrency(this, document); });
    connect(actions.addPart, &QAction::triggered, this, [this, &document, &actions, catalog, showPart] {
        if (const QString part = askForNewPart(this, document, catalog->currentPart()); !part.isEmpty()) {
            actions.pages[2]->trigger();
            showPart(part);
        }
    });

    connect(actions.addServer, &QAction::triggered, this, [this, &document, &actions, showPart] {
        if (const QString part = askForNewServer(this, document); !part.isEmpty()) {
            actions.pages[2]->trigger();
            showPart(part);
        }
    });

    QPushButton* currency = makeButton(actions.currency, {});
    const auto showCurrency = [currency, &document] {
        currency->setText(tr("Currency: %1").arg(document.catalog().currency().code));
    };
    connect(&document, &ProjectDocument::changed, currency, showCurrency);
    showCurrency();
    QPushButton* exportParts = makeButton(actions.exportParts, tr("Export parts…"));
    setRole(exportParts, Role::Primary);
    auto* heading = new QHBoxLayout;
    heading->addWidget(tabs);
    heading->addStretch();
    heading->addWidget(currency);
    const auto offer = [&](QPushButton* button, const QList<QWidget*>& inViews) {
        heading->addWidget(button);
        // All hide before any shows, or the row would widen the window for a moment.
        connect(views, &QStackedWidget::currentChanged, button, &QWidget::hide);
        connect(
            views, &QStackedWidget::currentChanged, button,
            [=] { button->setVisible(inViews.contains(views->currentWidget())); }, Qt::QueuedConnection);
        if (!inViews.contains(parts))
            button->hide();
    };
    offer(makeButton(actions.addServer, tr("Add server…")), {catalog});
    offer(makeButton(actions.addPart, tr("Add part…")), {catalog});
    offer(makeButton(actions.loadPrices, tr("Load prices or catalogue…")), {parts, ownership, catalog});
    offer(makeButton(actions.exportCables, tr("Export cables…")), {parts, ownership});
    QPushButton* exportFinance = makeButton(actions.exportFinance, tr("Export workbook…"));
    setRole(exportFinance, Role::Primary);
    offer(exportFinance, {finance});
    offer(exportParts, {parts, ownership, growth});

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addLayout(heading);
    column->addWidget(views, 1);
}

} // namespace planner
