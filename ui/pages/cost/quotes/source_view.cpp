#include "ui/pages/cost/quotes/source_view.h"

#include "base/arithmetic.h"
#include "base/table/pdf_file.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/controls.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollArea>
#include <QTableWidget>

namespace planner {

/// The part of a page that has text, as wide as the view. All boxes are in points.
class PageCanvas : public QWidget {
public:
    PagePixels pixels;
    QRectF shown;
    QRectF marked;

    double scale() const { return width() / std::max(1.0, shown.width()); }
    void fit() { setFixedHeight(qRound(shown.height() * scale())); }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { fit(); }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), Qt::white);
        const QImage page(reinterpret_cast<const uchar*>(pixels.bytes.constData()), pixels.width, pixels.height,
                          QImage::Format_ARGB32);
        if (!page.isNull()) {
            const QImage part =
                page.copy(QRectF(shown.topLeft() * pixels.perPoint, shown.size() * pixels.perPoint).toRect());
            painter.drawImage(
                rect(), part.scaled(size() * devicePixelRatio(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        }
        QColor mark = currentTheme().accent;
        mark.setAlphaF(0.22F);
        painter.fillRect(
            QRectF(0, (marked.top() - shown.top() - 1) * scale(), width(), (marked.height() + 2) * scale()), mark);
    }
};

SourceView::SourceView(Scheduler& scheduler)
    : m_sheet(makeCompactTable(tr("The original sheet"), {}, -1)), m_page(new PageCanvas),
      m_job(scheduler, Urgency::VisibleDesign)
{
    m_area = makeScrollArea(m_page);
    m_area->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_area->setAccessibleName(tr("The original page"));
    m_page->setObjectName("quotePage");
    m_sheet->setObjectName("quoteSheet");
    m_sheet->setShowGrid(true);
    m_sheet->horizontalHeader()->hide();
    m_sheet->horizontalHeader()->setMaximumSectionSize(170);
    addWidget(m_sheet);
    addWidget(m_area);
}

void SourceView::clear()
{
    m_job.cancel();
    m_shown = {};
    m_sheet->setRowCount(0);
    setCurrentWidget(m_sheet);
}

void SourceView::showSheet(const Quote& quote, int row)
{
    m_sheet->setRowCount(0);
    const auto isOfSheet = [&](const QuoteRow& each) { return each.place.sheet == quote.rows[row].place.sheet; };
    m_sheet->setColumnCount(countOf(std::ranges::max(quote.rows, {}, [&](const QuoteRow& each) {
                                        return isOfSheet(each) ? each.cells.size() : 0;
                                    }).cells));
    for (const QuoteRow& each : quote.rows) {
        QStringList cells = each.cells;
        cells.resize(m_sheet->columnCount());
        if (isOfSheet(each))
            addTableRow(*m_sheet, cells, -1, -1);
    }
    m_sheet->horizontalHeader()->setSectionResizeMode(QHeaderView::Interactive);
    m_sheet->resizeColumnsToContents();
}

void SourceView::showRow(const QByteArray& content, const Quote& quote, int row)
{
    constexpr int kPageWidth = 1400;
    if (row < 0 || row >= countOf(quote.rows))
        return;
    const QuoteRow& line = quote.rows[row];
    const int page = line.onPage.page;
    const std::pair wanted(content, page > 0 ? page : line.place.sheet);
    const bool isNew = std::exchange(m_shown, wanted) != wanted;
    setCurrentIndex(page > 0 ? 1 : 0);
    if (page == 0) {
        if (isNew)
            showSheet(quote, row);
        m_sheet->setCurrentCell(
            row - static_cast<int>(std::ranges::find(quote.rows, line.place.sheet,
                                                     [](const QuoteRow& each) { return each.place.sheet; }) -
                                   quote.rows.begin()),
            0);
        return;
    }
    QRectF text;
    for (const QuoteRow& each : quote.rows)
        text |= each.onPage.page == page ? each.onPage.box : QRectF();
    m_page->shown = text.adjusted(-6, -6, 6, 6) & QRectF(0, 0, 5000, 5000);
    m_page->marked = line.onPage.box;
    m_page->fit();
    m_page->update();
    m_area->ensureVisible(0, qRound((m_page->marked.center().y() - m_page->shown.top()) * m_page->scale()), 0, 80);
    if (isNew) {
        m_page->pixels = {};
        m_job.start(
            [content, page](Evaluator&, const CancelToken&) { return drawPdfPage(content, page, kPageWidth); },
            [this](const PagePixels& pixels) {
                m_page->pixels = pixels;
                m_page->update();
            });
    }
}

} // namespace planner
