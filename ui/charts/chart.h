#pragma once

#include "ui/charts/chart_spec.h"

#include <QWidget>

class QChartView;
class QLabel;

namespace planner {

/// A titled chart. The only class that knows Qt Charts.
class Chart : public QWidget {
public:
    explicit Chart(const QString& title);

    const ChartSpec& spec() const { return m_spec; }
    void setSpec(ChartSpec spec);
    /// Stands beside the title: a reading at the playhead, or which way is better.
    void setReading(const QString& text);
    void setPlayhead(double x);

protected:
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void placePlayhead();
    QString hintAt(QPointF position) const;

    ChartSpec m_spec;
    QChartView* m_view;
    QLabel* m_reading;
    QWidget* m_playhead;
    double m_playheadAt = 0;
};

} // namespace planner
