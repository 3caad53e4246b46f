#pragma once

#include "ui/widgets/result_view.h"

class QLabel;
class QLineEdit;

namespace planner {

class CostTable;
class ProjectDocument;

/// The project's parts, and every figure of the chosen one with its source.
class CatalogView : public ResultView {
    Q_OBJECT

public:
    explicit CatalogView(ProjectDocument& document);

    QString currentPart() const { return m_part; }
    void showPart(const QString& part);

private:
    void refresh() override;
    void addPart(const QString& part);
    void showFacts();
    void showSource();

    ProjectDocument& m_document;
    QLineEdit* m_search;
    CostTable* m_parts;
    QLabel* m_title;
    CostTable* m_facts;
    QLabel* m_source = nullptr;
    QString m_part;
};

} // namespace planner
