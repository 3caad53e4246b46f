#pragma once

#include "ui/widgets/result_view.h"

class QLabel;
class QTableWidget;

namespace planner {

class Chart;
class Simulation;

/// The bill of materials, each price with its source and date.
class CostPage : public ResultView {
    Q_OBJECT

public:
    explicit CostPage(const Simulation& simulation);

private:
    void refresh() override;
    void addRow(const QStringList& cells, bool isTotal = false);

    const Simulation& m_simulation;
    QTableWidget* m_table;
    Chart* m_chart;
    QLabel* m_summary;
    QLabel* m_notes;
};

} // namespace planner
