#include "ui/widgets/design_form.h"

#include "base/refusal.h"
#include "base/table/numbers.h"
#include "study/evaluator.h"
#include "ui/state/project_document.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardItemModel>

namespace planner {
namespace {

constexpr QLatin1String kFromFile("from-file");

QStringList keysOf(Field::Topic topic)
{
    QStringList keys;
    for (const Field& field : designFields()) {
        if (field.topic == topic)
            keys += field.key;
    }
    return keys;
}

/// A port speed, adapter or maker that cannot be bought stays in the list, with its reason.
std::optional<QString> whyUnavailable(const Field& field, const Choice& choice, Plan plan)
{
    if (field.key != "gbps" && ((field.key != "nic" && field.key != "switch-maker") || choice.value == "auto"))
        return std::nullopt;
    plan.hardware().drawing = {};
    field.write(plan, choice.value);
    return whySpeedIsUnavailable(plan.hardware(), *plan.catalog);
}

/// The fields read "1.024" as files mean it, but typed in Germany it is over a thousand.
QString asWrittenInFiles(const QString& typed)
{
    const std::optional<double> value =
        QLocale().decimalPoint() == "," ? parseNumber(typed, DecimalMark::Comma) : std::nullopt;
    return value ? plainNumber(*value) : typed;
}

} // namespace

DesignForm::DesignForm(ProjectDocument& document, const QStringList& keys) : m_document(document)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(4);
    grid->setColumnMinimumWidth(0, kFormLabelWidth);
    grid->setColumnStretch(1, 1);
    for (const QString& key : keys) {
        const Editor& editor = m_editors.emplace_back(makeEditor(designField(key)));
        QLabel* label = makeLabel(Role::Muted, editor.field->label);
        label->setWordWrap(true);
        label->ensurePolished();
        label->setMaximumWidth(std::max(kFormLabelWidth, label->minimumSizeHint().width()));
        label->setBuddy(editor.box);
        label->setToolTip(editor.box->toolTip());
        const int row = 2 * (countOf(m_editors) - 1);
        grid->addWidget(label, row, 0);
        grid->addWidget(editor.box, row, 1);
        grid->addWidget(editor.problem, row + 1, 0, 1, 2);
    }
    connect(&document, &ProjectDocument::changed, this, &DesignForm::showValues);
    showValues();
}

DesignForm::DesignForm(ProjectDocument& document, Field::Topic topic) : DesignForm(document, keysOf(topic)) {}

DesignForm::Editor DesignForm::makeEditor(const Field& field)
{
    const Editor editor{&field, new ComboBox, makeWrappingLabel(Role::Worse)};
    editor.box->setObjectName(field.key);
    editor.box->setMaxVisibleItems(20);
    editor.box->setPlaceholderText(asDrawn());
    editor.box->setAccessibleName(field.label);
    editor.box->setToolTip(asToolTip(field.help));
    editor.problem->setObjectName(field.key + "Problem");
    connect(editor.box, &QComboBox::activated, this,
            [this, editor](int index) { commit(editor, editor.box->itemData(index).toString()); });
    if (field.entry == Field::Entry::TypeNumber) {
        editor.box->setEditable(true);
        editor.box->setInsertPolicy(QComboBox::NoInsert);
        editor.box->setCompleter(nullptr);
        connect(editor.box->lineEdit(), &QLineEdit::editingFinished, this, [this, editor] {
            const QString typed = editor.box->currentText();
            const int listed = editor.box->findText(typed);
            if (editor.box->lineEdit()->isModified())
                commit(editor, listed >= 0 ? editor.box->itemData(listed).toString() : asWrittenInFiles(typed));
        });
    }
    return editor;
}

void DesignForm::showValues()
{
    for (const Editor& editor : m_editors)
        showValue(editor);
}

void DesignForm::showValue(const Editor& editor)
{
    const Plan& plan = m_document.plan();
    const Catalog& catalog = *plan.catalog;
    const Field& field = *editor.field;
    std::vector<Choice> choices = field.choices(catalog);
    if (field.key == "model") {
        if (plan.job().model.key.isEmpty())
            choices.push_back({field.read(plan), plan.job().model.name});
        choices.push_back({kFromFile, tr("From a config.json…")});
    }
    if (field.key == "mix" && !plan.need.mix.isEmpty())
        choices.insert(choices.begin(), {field.read(plan), field.show(plan)});
    auto* items = qobject_cast<QStandardItemModel*>(editor.box->model());
    items->setRowCount(countOf(choices));
    for (int row = 0; row < countOf(choices); ++row) {
        const std::optional<QString> reason = whyUnavailable(field, choices[row], plan);
        const bool isChosen = choices[row].value == field.read(plan);
        const QString cause = reason.value_or(QString()).section(". ", 0, 0);
        auto* item = new QStandardItem(
            reason && !isChosen ? tr("%1 is unavailable: %2").arg(choices[row].label, cause) : choices[row].label);
        item->setData(choices[row].value, Qt::UserRole);
        item->setToolTip(asToolTip(reason.value_or(QString())));
        item->setEnabled(!reason);
        items->setItem(row, item);
    }
    editor.box->setCurrentIndex(field.show(plan) == asDrawn() ? -1 : editor.box->findData(field.read(plan)));
    if (editor.box->isEditable())
        editor.box->setEditText(field.show(plan));
    editor.problem->hide();
}

void DesignForm::commit(const Editor& editor, const QString& value)
{
    if (editor.field->key == "model" && value == kFromFile) {
        showValue(editor);
        emit modelFileWanted();
        return;
    }
    try {
        Plan plan = m_document.plan();
        if (editor.field->show(plan) == asDrawn())
            plan.hardware().drawing = {};
        editor.field->write(plan, value);
        // A question takes the focus, which must not commit the typed value again.
        showValue(editor);
        if (plan.hardware().drawing || mayDiscardDrawing(m_document.plan(), this))
            m_document.edit(tr("Change %1").arg(editor.field->label), plan);
        showValue(editor);
    } catch (const Refusal& refusal) {
        showValue(editor);
        editor.problem->setText(tr("%1: %2").arg(editor.field->label, refusal.message()));
        editor.problem->show();
    }
}

bool mayDiscardDrawing(const Plan& plan, QWidget* parent)
{
    if (!plan.hardware().drawing || plan.hardware().drawing->devices.empty())
        return true;
    QMessageBox box(
        QMessageBox::Warning, DesignForm::tr("Regenerate"),
        DesignForm::tr(
            "This replaces the drawing with a generated fabric, and discards all that was drawn or imported.\n\n"
            "Undo brings it back. To keep both, cancel and duplicate the design first."),
        QMessageBox::Ok | QMessageBox::Cancel, parent);
    box.button(QMessageBox::Ok)->setText(DesignForm::tr("Regenerate"));
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Ok;
}

} // namespace planner
