#include "ui/documents/pdf_writer.h"

#include "table/text_file.h"
#include "ui/documents/pagination.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace planner {

void writePdf(const Document& document, const QString& path)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(document.title);
    writer.setCreator("Fabric Planner");
    writer.setPageSize(QPageSize(QPageSize::A4));
    writer.setPageMargins({});
    writer.setResolution(96);

    QPainter painter(&writer);
    const std::vector<Scene> pages = paginate(document);
    for (const Scene& page : pages) {
        if (&page != &pages.front())
            writer.newPage();
        painter.fillRect(QRectF({}, kPageSize), page.background);
        paintScene(painter, page);
    }
    painter.end();
    writeWholeFile(path, buffer.data());
}

} // namespace planner
