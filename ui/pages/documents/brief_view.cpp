#include "ui/pages/documents/brief_view.h"

#include "purchase/brief/brief_sections.h"
#include "report/brief/brief_document.h"
#include "report/brief/disclosures.h"
#include "ui/pages/documents/choice_notice.h"
#include "ui/pages/documents/paperwork_form.h"
#include "ui/state/workspace.h"
#include "ui/widgets/actions/actions.h"
#include "ui/widgets/actions/exchange_commands.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/design_form.h"
#include "ui/widgets/dialogs/criteria_dialog.h"
#include "ui/widgets/page_preview.h"

#include <QAction>
#include <QBoxLayout>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QStackedWidget>

namespace planner {
namespace {

constexpr int kPanelWidth = 534;
constexpr int kListWidth = 236;

} // namespace

BriefView::BriefView(Workspace& workspace, ExchangeCommands& exchange, const Actions& actions)
    : DocumentView(workspace, exchange, tr("Cluster brief"), kPanelWidth), m_sections(new QListWidget),
      m_warnings(makeWrappingLabel(Role::Worse)), m_otherChoice(new ChoiceNotice(workspace)),
      m_check(workspace.scheduler, Urgency::VisibleDesign), m_lastCheck(workspace.scheduler, Urgency::VisibleDesign)
{
    m_panel->addWidget(makeWrappingLabel(
        Role::Muted, tr("Send the same brief to every vendor. They get exactly these pages, which do not mention "
                        "your prices, budget, models or designs, or any other vendor.")));
    auto* form = new PaperworkForm(m_document);
    form->addChoice("deal", tr("We want to"), {{"purchase", tr("Buy")}, {"rental", tr("Rent (a shorter form)")}});
    form->addChoice("wording", tr("Network type"),
                    {{"named", tr("As in our design")}, {"neutral", tr("Vendor's choice")}});
    form->addPaper();

    auto* details = new QStackedWidget;
    m_sections->setObjectName("sections");
    m_sections->setAccessibleName(tr("Sections of the brief"));
    m_sections->setFixedWidth(kListWidth);
    m_sections->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const BriefSection section : sectionsOf(Deal::Purchase)) {
        m_sections->addItem(labelOf(section));
        details->addWidget(makeDetails(section));
    }
    m_sections->setCurrentRow(0);
    showSections();
    connect(m_sections, &QListWidget::itemChanged, this, &BriefView::chooseSections);
    connect(m_sections, &QListWidget::currentRowChanged, this, [this, details](int row) {
        details->setCurrentIndex(row);
        m_preview->scrollTo(labelOf(static_cast<BriefSection>(row)));
    });
    auto* choices = new QVBoxLayout;
    choices->addWidget(form);
    choices->addSpacing(6);
    choices->addWidget(details, 1);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(10);
    columns->addWidget(m_sections);
    columns->addLayout(choices, 1);
    m_panel->addLayout(columns, 1);

    m_warnings->setObjectName("disclosures");
    m_warnings->hide();
    m_panel->addWidget(m_warnings);
    m_panel->addWidget(m_otherChoice);
    QPushButton* exportButton = makeButton(actions.exportBrief, tr("Export brief…"));
    setRole(exportButton, Role::Primary);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(exportButton);
    buttons->addWidget(makeButton(actions.purchase.exportPriceSheet, tr("Export blank price sheet…")));
    m_panel->addLayout(buttons);
    connect(actions.exportBrief, &QAction::triggered, this,
            [this] { afterChecking([this] { exportDocument(); }); });
    connect(actions.purchase.exportPriceSheet, &QAction::triggered, this, [this] {
        afterChecking([this] {
            m_exchange.exportFile(tr("Export Price Sheet"), {tr("Excel workbooks (*.xlsx)")}, tr("Price sheet"),
                                  [make = briefMaker()](Evaluator& evaluator, const QString& path) {
                                      writeSheets(path, replySheets(make(evaluator, {})));
                                  });
        });
    });
}

QWidget* BriefView::makeDetails(BriefSection section)
{
    auto* details = new QWidget;
    auto* column = new QVBoxLayout(details);
    column->setContentsMargins({});
    column->addWidget(makeLabel(Role::Strong, labelOf(section)));
    auto* form = new PaperworkForm(m_document);
    if (section == BriefSection::Purpose) {
        form->addLine("buyer", tr("Buyer"), tr("Your organization"));
        form->addLine("reference", tr("Reference"), tr("Your tender number"));
        form->addLine("revision", tr("Revision"), tr("Such as B"));
        form->addDate("questions-by", tr("Questions by"));
        form->addDate("bids-by", tr("Offers by"));
        form->addDate("delivery-by", tr("Delivery by"));
    } else if (section == BriefSection::Scope) {
        form->addChoice("scope", tr("We buy"),
                        {{"cluster", tr("Servers and networks")}, {"networks", tr("Networks only")}});
    } else if (section == BriefSection::Servers) {
        form->addChoice("ask", tr("We ask for"),
                        {{"auto", tr("Automatic")}, {"gpus", tr("These GPUs")}, {"work", tr("An amount of work")}});
    } else if (section == BriefSection::Reply) {
        QPushButton* criteria = makeButton("briefCriteria", tr("Award criteria…"));
        connect(criteria, &QPushButton::clicked, this, [this] { askForCriteria(this, m_document); });
        column->addWidget(criteria);
    } else if (section == BriefSection::Management) {
        form->addChoice(
            "scheduler", tr("Scheduler"),
            {{"either", tr("Slurm or Kubernetes")}, {"slurm", tr("Slurm")}, {"kubernetes", tr("Kubernetes")}});
    } else if (section == BriefSection::SideNetworks) {
        column->addWidget(new DesignForm(m_document, Field::Topic::SideNetworks));
    }
    form->addText("text." + keyOf(section), tr("Your own text"),
                  tr("Your text is added at the end of this section. A line that starts with “Must:” or “Should:” "
                     "becomes a numbered requirement."));
    column->addWidget(form, 1);
    return details;
}

void BriefView::showSections()
{
    const BriefChoices& choices = m_document.project().paperwork.brief;
    const std::vector<BriefSection> offered = sectionsOf(choices.deal);
    const QSignalBlocker quiet(m_sections);
    for (const BriefSection section : sectionsOf(Deal::Purchase)) {
        QListWidgetItem& item = *m_sections->item(static_cast<int>(section));
        item.setCheckState(choices.leftOut.contains(section) ? Qt::Unchecked : Qt::Checked);
        item.setHidden(std::ranges::count(offered, section) == 0);
        QFont font = item.font();
        font.setItalic(choices.ownText.contains(section));
        item.setFont(font);
    }
}

void BriefView::chooseSections()
{
    Paperwork paperwork = m_document.project().paperwork;
    paperwork.brief.leftOut.clear();
    for (int row = 0; row < m_sections->count(); ++row) {
        if (m_sections->item(row)->checkState() == Qt::Unchecked)
            paperwork.brief.leftOut.insert(static_cast<BriefSection>(row));
    }
    m_document.changePaperwork(tr("Choose sections"), paperwork);
}

std::function<ClusterBrief(Evaluator&, const CancelToken&)> BriefView::briefMaker() const
{
    const BriefChoices& choices = m_document.project().paperwork.brief;
    const Project& project = m_document.project();
    Inputs inputs{project.planOf(project.toBuy(m_document.current())), project.catalog, {}};
    inputs.choices.wording = choices.wording;
    inputs.choices.buysServers = choices.buysServers;
    inputs.choices.ask = choices.ask;
    inputs.choices.deal = choices.deal;
    return [inputs, choices, briefs = m_briefs](Evaluator& evaluator, const CancelToken& cancel) {
        ClusterBrief brief =
            *briefs->get(inputs, [&] { return briefFor(inputs.plan, inputs.choices, evaluator, cancel); });
        const Deal deal = std::exchange(brief.choices, choices).deal;
        brief.choices.deal = deal;
        return brief;
    };
}

DocumentView::Maker BriefView::maker() const
{
    return [make = briefMaker()](Evaluator& evaluator, const CancelToken& cancel) {
        return briefDocument(make(evaluator, cancel), QDate::currentDate());
    };
}

void BriefView::refresh()
{
    constexpr int kMostShown = 2;
    showSections();
    DocumentView::refresh();
    m_otherChoice->refresh();
    m_check.start(
        [project = m_document.project()](Evaluator&, const CancelToken&) { return disclosuresIn(project); },
        [this](const QStringList& warnings) {
            m_warnings->setText(warnings.mid(0, kMostShown).join(u'\n'));
            m_warnings->setVisible(!warnings.isEmpty());
        });
}

void BriefView::afterChecking(const std::function<void()>& proceed)
{
    finishTyping();
    m_lastCheck.start(
        [project = m_document.project()](Evaluator&, const CancelToken&) { return disclosuresIn(project); },
        [this, proceed](const QStringList& warnings) {
            QMessageBox box(QMessageBox::Warning, tr("Before You Send It"), {},
                            QMessageBox::Yes | QMessageBox::Cancel, window());
            box.setTextFormat(Qt::PlainText);
            box.setText(tr("Your own words may tell vendors more than you mean to.") + "\n\n" +
                        warnings.mid(0, 8).join(u'\n'));
            box.button(QMessageBox::Yes)->setText(tr("Export Anyway"));
            box.setDefaultButton(QMessageBox::Cancel);
            if (warnings.isEmpty() || box.exec() == QMessageBox::Yes)
                proceed();
        });
}

} // namespace planner
