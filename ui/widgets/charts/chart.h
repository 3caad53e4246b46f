#pragma once

#include "report/blocks/chart_spec.h"

#include <QWidget>

#include <optional>

class QBoxLayout;
class QChartView;
class QLabel;

namespace planner {

struct Picture;

struct ChartPoint {
    int series = 0;
    int index = 0;
};

/// A titled chart. The only class that knows Qt Charts.
class Chart : public QWidget {
    Q_OBJECT

public:
    explicit Chart(const QString& title);

    const ChartSpec& spec() const { return m_spec; }
    void setTitle(const QString& title);
    void setSpec(ChartSpec spec);
    /// Stands beside the title: a reading at the playhead, or which way is better.
    void setReading(const QString& text);
    /// Names the series there instead.
    void showKey();
    void setPlayhead(double x);

    QPoint positionOf(ChartPoint point) const;

signals:
    /// By a click near a point that has a hint.
    void picked(planner::ChartPoint point);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Hands the spec to Qt Charts, unless it has it already.
    void draw() const;
    void fitHeading();
    void fitLabels() const;
    void placePlayhead();
    void paintKey(QPainter& painter) const;
    Picture picture() const;
    std::optional<ChartPoint> pointAt(QPointF position) const;

    ChartSpec m_spec;
    QChartView* m_view;
    QBoxLayout* m_heading;
    QLabel* m_title;
    QLabel* m_reading;
    QWidget* m_playhead;
    double m_playheadAt = 0;
    bool m_showsKey = false;
    mutable bool m_isDrawn = true;
};

} // namespace planner
