#pragma once

#include "purchase/quotes/quote.h"
#include "ui/state/scheduler.h"

#include <QImage>
#include <QStackedWidget>

class QScrollArea;
class QTableWidget;

namespace planner {

class PageCanvas;

/// The page or sheet of a quote as it came, with one row marked.
class SourceView : public QStackedWidget {
    Q_OBJECT
public:
    explicit SourceView(Scheduler& scheduler);

    void showRow(const QByteArray& content, const Quote& quote, int row);
    void clear();

private:
    void showSheet(const Quote& quote, int row);

    QTableWidget* m_sheet;
    QScrollArea* m_area;
    PageCanvas* m_page;
    LatestJob m_job;
    /// What is on show: the file, and its sheet or page.
    std::pair<QByteArray, int> m_shown;
};

} // namespace planner
