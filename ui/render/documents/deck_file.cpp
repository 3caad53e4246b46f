#include "ui/render/documents/deck_file.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "ui/render/documents/html_writer.h"
#include "ui/render/documents/pdf_writer.h"
#include "ui/render/documents/pptx_writer.h"
#include "ui/render/documents/slide_layout.h"

#include <QFileInfo>
#include <QPageSize>

namespace planner {

void exportDeck(const Project& project, Audience audience, const QString& path, Evaluator& evaluator,
                const QString& stamp, const CancelToken& cancel)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending != "pdf" && ending != "pptx" && ending != "html")
        throw Refusal(Text::tr("Expected a file name that ends in .pdf, .pptx or .html, found %1.")
                          .arg(quoted(QFileInfo(path).fileName())));
    const std::vector<Slide> slides = deckOf(project, audience, evaluator, cancel);
    if (ending == "pptx")
        return writePptx(slides, path, stamp);
    if (ending == "html")
        return writeHtml(slides, whatIfSlidesOf(project, audience, evaluator, cancel), path, stamp);
    std::vector<Scene> pages;
    for (const Slide& slide : slides) {
        pages.push_back(sceneOf(slide, countOf(pages) + 1, countOf(slides)));
        addStamp(pages.back(), stamp);
    }
    writePdf(slides.front().title, pages, QPageSize(kSlideSize, QPageSize::Point, {}, QPageSize::ExactMatch), 72,
             path);
}

QStringList deckFilters()
{
    return {Text::tr("PDF documents (*.pdf)"), Text::tr("PowerPoint presentations (*.pptx)"),
            Text::tr("Web pages (*.html)")};
}

} // namespace planner
