#pragma once

#include "ui/widgets/result_view.h"

class QLabel;
class QPushButton;
class QTableWidget;

namespace planner {

class SourceView;
class TenderController;
struct Review;

/// The findings on one quote, what it covers of the design, and every row of its file.
class ReviewPane : public ResultView {
    Q_OBJECT

public:
    explicit ReviewPane(TenderController& controller);

protected:
    void refresh() override;

private:
    void addFinding(const QString& kind, const QColor& colour, const QString& text);
    void showFindings(const Review& review);
    void showCoverage(const Review& review);
    void showRows(const Review& review);
    void showRowsOf(int finding);
    void showSource();
    void correctRow();
    bool canCorrectRow() const;

    TenderController& m_controller;
    QTableWidget* m_findings;
    QTableWidget* m_coverage;
    QTableWidget* m_rows;
    SourceView* m_source;
    QLabel* m_tally;
    QPushButton* m_correct;
    QPushButton* m_columns;
    int m_shownQuote = -1;
};

} // namespace planner
