#include "ui/widgets/dialogs/form_dialog.h"

#include "base/refusal.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace planner {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& action)
    : QDialog(parent), m_form(new QFormLayout), m_problem(makeWrappingLabel(Role::Worse))
{
    setWindowTitle(title);
    m_form->setHorizontalSpacing(12);
    m_form->setVerticalSpacing(8);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_problem->setObjectName("dialogProblem");
    m_problem->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(action, QDialogButtonBox::AcceptRole);
    m_accept->setObjectName("accept");
    setRole(m_accept, Role::Primary);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 14, 16, 12);
    column->setSpacing(10);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addStrut(440);
    column->addLayout(m_form);
    column->addWidget(m_problem);
    column->addWidget(buttons);
    m_accept->setDefault(true);
}

void FormDialog::addField(const QString& label, QWidget* field)
{
    if (label.isEmpty())
        return m_form->addRow(field);
    if (auto* box = qobject_cast<QComboBox*>(field)) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMaximumWidth(520);
    }
    m_form->addRow(label, field);
    if (!focusWidget())
        field->setFocus();
}

QLabel* FormDialog::addNote(const QString& text)
{
    QLabel* note = makeWrappingLabel(Role::Muted, text);
    m_form->addRow(note);
    return note;
}

void FormDialog::setAcceptable(bool isAcceptable)
{
    m_accept->setEnabled(isAcceptable);
}

bool FormDialog::run(std::function<void()> act)
{
    m_act = std::move(act);
    return exec() == Accepted;
}

void FormDialog::accept()
{
    try {
        if (m_act)
            m_act();
        QDialog::accept();
    } catch (const Refusal& refusal) {
        m_problem->setText(refusal.message());
        m_problem->show();
    }
}

void FormDialog::showRow(QWidget* field, bool isShown)
{
    m_form->setRowVisible(field, isShown);
}

} // namespace planner
