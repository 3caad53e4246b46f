#pragma once

#include "ui/widgets/result_view.h"

class QLabel;
class QTableWidget;

namespace planner {

class Actions;
class ProjectDocument;

/// The project's designs side by side, each against the first.
class ComparePage : public ResultView {
    Q_OBJECT

public:
    ComparePage(ProjectDocument& document, const Actions& actions);

private:
    void refresh() override;
    void addRow(const QString& name);
    void addResults();
    void addChoices();

    ProjectDocument& m_document;
    QTableWidget* m_table;
    QLabel* m_hint;
};

} // namespace planner
