#include "ui/pages/evidence/evidence_window.h"

#include "base/direction.h"
#include "base/format.h"
#include "base/table/text_file.h"
#include "ui/pages/evidence/case_browser.h"
#include "ui/pages/evidence/failure_evidence.h"
#include "ui/pages/evidence/pair_evidence.h"
#include "ui/pages/evidence/serving_evidence.h"
#include "ui/state/workspace.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs/file_dialogs.h"

#include <QBoxLayout>
#include <QDragEnterEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QTabBar>

namespace planner {
namespace {

constexpr int kOwnTab = static_cast<int>(EvidenceWindow::Tab::Own);

} // namespace

EvidenceWindow::EvidenceWindow(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_publishedJob(workspace.scheduler, Urgency::VisibleDesign),
      m_ownJob(workspace.scheduler, Urgency::Background), m_tabs(new QTabBar),
      m_example(makeButton("saveExample", tr("Save an example…"))), m_calibrate(makeButton("calibrate", QString())),
      m_note(makeWrappingLabel(Role::Muted)), m_browser(new CaseBrowser),
      m_pairs(new PairEvidence(workspace.scheduler)), m_serving(new ServingEvidence(workspace.scheduler)),
      m_failures(new FailureEvidence(workspace))
{
    setObjectName("evidenceWindow");
    setWindowTitle(tr("Evidence"));
    setAcceptDrops(true);
    m_tabs->setObjectName("evidenceTabs");
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    for (const QString& title : {tr("Training runs"), tr("Collectives"), tr("Effects of a change"), tr("Inference"),
                                 tr("Failures"), tr("Your runs")})
        m_tabs->addTab(title);

    m_note->setObjectName("evidenceNote");
    m_note->setIndent(4);
    setRole(m_calibrate, Role::Primary);
    QPushButton* load = makeButton("loadOwnRuns", tr("Load your own…"));

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_tabs);
    heading->addStretch();
    for (QWidget* widget : std::initializer_list<QWidget*>{m_calibrate, m_example, load})
        heading->addWidget(widget);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 8);
    column->setSpacing(8);
    column->addLayout(heading);
    for (QWidget* page : std::initializer_list<QWidget*>{m_browser, m_pairs, m_serving, m_failures})
        column->addWidget(page, 1);
    column->addWidget(m_note);
    resize(QSize(1240, 640).boundedTo(screen()->availableSize()));

    connect(m_tabs, &QTabBar::currentChanged, this, &EvidenceWindow::showTab);
    connect(load, &QPushButton::clicked, this, &EvidenceWindow::askForOwnRuns);
    connect(m_example, &QPushButton::clicked, this, &EvidenceWindow::saveExample);
    connect(m_calibrate, &QPushButton::clicked, this, &EvidenceWindow::applyCalibration);
    connect(&workspace.document, &ProjectDocument::changed, this, [this] {
        if (m_tabs->currentIndex() == kOwnTab && isVisible())
            showOwnRuns();
    });
}

void EvidenceWindow::openAt(const Case* row)
{
    m_wanted = row;
    openOn(row ? static_cast<Tab>(row->kind) : Tab::TrainingRuns);
}

void EvidenceWindow::openOn(Tab tab)
{
    m_tabs->setCurrentIndex(static_cast<int>(tab));
    showTab();
    show();
    raise();
    activateWindow();
}

void EvidenceWindow::showTab()
{
    const auto tab = static_cast<Tab>(m_tabs->currentIndex());
    const bool isOwn = tab == Tab::Own;
    const bool listsCases = tab < Tab::Pairs || isOwn;
    m_browser->setVisible(listsCases);
    m_note->setVisible(listsCases);
    m_serving->setVisible(tab == Tab::Serving);
    m_failures->setVisible(tab == Tab::Failures);
    m_pairs->setVisible(tab == Tab::Pairs);
    m_example->setVisible(isOwn);
    m_calibrate->hide();
    m_publishedJob.cancel();
    if (isOwn)
        return showOwnRuns();
    if (!listsCases)
        return;

    m_note->setText(tr("Each case is predicted without using data from its own source, just as your cluster would "
                       "be. The ranges beside the planner's results come from these errors."));
    m_browser->setExplanation(tr("Choose a case"),
                              tr("Click a dot or a row to see what was run, and who published it."));
    m_publishedJob.start([kind = static_cast<CaseKind>(m_tabs->currentIndex())](
                             Evaluator&, const CancelToken&) { return publishedChecks(kind); },
                         [this](const std::vector<Checked>& checks) {
                             m_browser->setCases(checks);
                             if (m_wanted)
                                 m_browser->choose(std::exchange(m_wanted, nullptr));
                         });
}

void EvidenceWindow::showOwnRuns()
{
    m_browser->setExplanation(
        m_own.validation ? m_own.fileName : tr("Check the planner against your own runs"),
        m_own.validation
            ? tr("Click a dot or a row to see it.")
            : tr("Load a CSV or XLSX table with a row for each training run or collective that you measured, or "
                 "drop it here. “Save an example” writes a table with the right columns.\n\nFrom your training "
                 "runs, the planner then works out how fast your own software is."));
    if (!m_own.validation) {
        m_note->clear();
        return m_browser->setCases({});
    }
    const double percent = m_workspace.document.plan().setup().computePercent;
    std::vector<const Case*> faulty;
    for (const Case& row : m_own.validation->cases()) {
        if (!row.fault.isEmpty())
            faulty.push_back(&row);
    }
    QStringList note{tr("These are the runs of %1. As in the selected design, the software is set to %2 of its "
                        "speed in the published runs.")
                         .arg(m_own.fileName, formatPercent(percent / 100))};
    if (!faulty.empty())
        note += tr("%Ln row(s) at the end of the list cannot be predicted.", nullptr, countOf(faulty));
    m_note->setText(note.join(u' '));
    m_browser->setCases(m_own.validation->checks(percent), faulty);

    const double best = m_own.calibratedPercent.value_or(percent);
    m_calibrate->setText(tr("Set the software speed of all designs to %1").arg(formatPercent(best / 100)));
    m_calibrate->setVisible(m_own.calibratedPercent &&
                            std::ranges::any_of(m_workspace.document.project().designs, [&](const Design& design) {
                                return design.setups.front().computePercent != best;
                            }));
}

void EvidenceWindow::askForOwnRuns()
{
    const QString path = askForFile(isVisible() ? this : parentWidget(), tr("Load Your Own Runs"),
                                    tr("Spreadsheets (*.csv *.xlsx *.txt *.tsv)"), m_workspace.document.path());
    if (!path.isEmpty())
        loadOwnRuns(path);
}

void EvidenceWindow::loadOwnRuns(const QString& path)
{
    m_tabs->setCurrentIndex(kOwnTab);
    show();
    m_note->setText(tr("Simulating each row of %1…").arg(withoutDirectionMarks(QFileInfo(path).fileName())));
    m_ownJob.start(
        [path](Evaluator&, const CancelToken& cancel) {
            const CaseTable read = readCaseTable(path);
            const std::optional<CaseKind> kind = read.kind();
            if (!kind)
                throw Refusal(tr("%1 lists cluster designs or traffic cases, not measurements. The validate "
                                 "command checks those.")
                                  .arg(path));
            const auto validation = std::make_shared<const Validation>(readCases(read.table, *kind), cancel);
            return OwnRuns{withoutDirectionMarks(QFileInfo(path).fileName()), validation,
                           validation->calibratedComputePercent()};
        },
        [this](const OwnRuns& own) {
            m_browser->setCases({});
            m_own = own;
            showTab();
        },
        [this](const QString& cause) {
            showTab();
            showProblem(this, tr("Nothing was loaded."), cause);
        });
}

/// The published table's header and first run.
void EvidenceWindow::saveExample()
{
    const QString path = askForNewFile(this, tr("Save an Example"), {tr("CSV files (*.csv)")}, tr("My runs"),
                                       m_workspace.document.path());
    try {
        if (!path.isEmpty())
            writeWholeFile(path, readTextFile(":/data/training-runs.csv").section(u'\n', 0, 1).toUtf8() + '\n');
    } catch (const Refusal& refusal) {
        showProblem(this, tr("Nothing was saved."), refusal.message());
    }
}

/// All of them, so that they still compare.
void EvidenceWindow::applyCalibration()
{
    if (!m_own.calibratedPercent)
        return;
    Project project = m_workspace.document.project();
    for (Design& design : project.designs) {
        for (JobSetup& setup : design.setups)
            setup.computePercent = *m_own.calibratedPercent;
    }
    m_workspace.document.replace(tr("Calibrate the software speed"), project);
}

void EvidenceWindow::dragEnterEvent(QDragEnterEvent* event)
{
    const QList<QUrl> files = event->mimeData()->urls();
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(files.size() == 1 && files.front().isLocalFile());
}

void EvidenceWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    loadOwnRuns(event->mimeData()->urls().value(0).toLocalFile());
}

} // namespace planner
