#include "ui/pages/documents/acceptance/procedure_pane.h"

#include "purchase/acceptance/test_plan.h"
#include "report/acceptance/test_wording.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

namespace planner {

ProcedurePane::ProcedurePane(QAction* addLogs)
    : m_scope(makeWrappingLabel(Role::Body)), m_basis(makeWrappingLabel(Role::Muted)),
      m_commands(new QPlainTextEdit), m_commandsHeading(new QWidget), m_dropTitle(makeLabel(Role::Strong)),
      m_dropHint(makeWrappingLabel(Role::Muted))
{
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPixelSize(12);
    m_commands->setFont(fixed);
    m_commands->setObjectName("testCommands");
    m_commands->setAccessibleName(tr("Commands"));
    m_commands->setReadOnly(true);
    m_commands->setTabChangesFocus(true);
    m_commands->document()->setDocumentMargin(8);
    setRole(m_commands, Role::Card);
    auto* copy = new QToolButton;
    copy->setObjectName("copyCommands");
    copy->setText(tr("Copy"));
    setRole(copy, Role::Link);
    auto* heading = new QHBoxLayout(m_commandsHeading);
    heading->setContentsMargins({});
    heading->addWidget(makeLabel(Role::Strong, tr("Commands")));
    heading->addWidget(
        makeLabel(Role::Caption, tr("Replace the words that start with $ by the values for your cluster.")), 1);
    heading->addWidget(copy);

    QFrame* drop = makeFrame(Role::Card);
    m_dropHint->setAlignment(Qt::AlignCenter);
    auto* words = new QVBoxLayout(drop);
    words->addStretch();
    words->addWidget(m_dropTitle, 0, Qt::AlignHCenter);
    words->addWidget(m_dropHint);
    QPushButton* choose = makeButton(addLogs, tr("Choose files…"));
    choose->setObjectName("chooseLogs");
    words->addWidget(choose, 0, Qt::AlignHCenter);
    words->addStretch();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_scope);
    column->addWidget(m_basis);
    column->addWidget(m_commandsHeading);
    column->addWidget(m_commands, 100);
    column->addSpacing(4);
    column->addWidget(drop, 1);
    connect(copy, &QToolButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_commands->toPlainText() + u'\n');
        emit copied();
    });
}

void ProcedurePane::present(const PlannedTest& test, const TestProcedure& procedure)
{
    m_scope->setText(procedure.scope);
    m_basis->setText(tr("Limit: %1. %2").arg(labelOf(test.basis), procedure.remark));
    m_commands->setPlainText(procedure.commands.join(u'\n'));
    // A long script scrolls where the window is small.
    constexpr qsizetype kLeastLines = 6;
    const auto heightOf = [this](qsizetype lines) {
        return static_cast<int>(lines) * (m_commands->fontMetrics().lineSpacing() + 1) + 22;
    };
    m_commands->setMinimumHeight(heightOf(std::min(procedure.commands.size(), kLeastLines)));
    m_commands->setMaximumHeight(heightOf(procedure.commands.size()));
    m_commands->setVisible(!procedure.commands.isEmpty());
    m_commandsHeading->setVisible(!procedure.commands.isEmpty());
    const bool isWitnessed = test.proof == Proof::Witness;
    m_dropTitle->setText(isWitnessed ? tr("This test is judged by a witness, not from a log")
                                     : tr("Drop the logs here"));
    m_dropHint->setText(isWitnessed ? tr("Enter above what the witness saw. Logs of the other tests can be dropped "
                                         "anywhere on this page.")
                                    : tr("Add files or whole folders, just as nccl-tests, rccl-tests, ib_write_bw, "
                                         "ib_write_lat or iperf3 wrote them.\nEach run is assigned to its test "
                                         "automatically, and the files are saved in the project."));
}

} // namespace planner
