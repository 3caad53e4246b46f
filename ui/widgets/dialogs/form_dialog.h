#pragma once

#include <QDialog>

#include <functional>

class QFormLayout;
class QLabel;
class QPushButton;

namespace planner {

/// Labelled fields over a button that acts and one that cancels.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget* parent, const QString& title, const QString& action);

    template <class Field>
    Field* addRow(const QString& label, const char* objectName, Field* field)
    {
        field->setObjectName(objectName);
        addField(label, field);
        return field;
    }

    /// Across both columns.
    template <class Field>
    Field* addWide(const char* objectName, Field* field)
    {
        return addRow({}, objectName, field);
    }

    void showRow(QWidget* field, bool isShown);
    QLabel* addNote(const QString& text);
    void setAcceptable(bool isAcceptable);
    /// Runs the dialog until `act` is not refused. A refusal is shown in it, and what was typed stays.
    bool run(std::function<void()> act);

    void accept() override;

private:
    void addField(const QString& label, QWidget* field);

    QFormLayout* m_form;
    QLabel* m_problem;
    QPushButton* m_accept;
    std::function<void()> m_act;
};

} // namespace planner
