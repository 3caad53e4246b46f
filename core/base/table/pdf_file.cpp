#include "base/table/pdf_file.h"

#include "base/direction.h"
#include "base/format.h"
#include "base/table/zip_archive.h"
#include "base/text.h"

#include <memory>
#include <mutex>
#include <poppler-document.h>
#include <poppler-page-renderer.h>
#include <poppler-page.h>

namespace planner {
namespace {

// The words' positions are compared in pairs.
constexpr size_t kMostWordsOnPage = 10'000;

/// It refers to the content.
std::unique_ptr<poppler::document> openPdf(const QByteArray& content)
{
    static std::once_flag quietened;
    std::call_once(quietened, [] { poppler::set_debug_error_function([](const std::string&, void*) {}, nullptr); });
    return std::unique_ptr<poppler::document>(
        poppler::document::load_from_raw_data(content.constData(), static_cast<int>(content.size())));
}

} // namespace

bool isPdf(const QByteArray& content)
{
    return content.startsWith("%PDF-");
}

std::vector<PageWords> wordsOfPdf(const QByteArray& content, const QString& path)
{
    const std::unique_ptr<poppler::document> document = openPdf(content);
    if (document && document->is_locked())
        throw passwordRefusal(path);
    if (!document || document->pages() < 1)
        throw Refusal(Text::tr("%1 is a damaged PDF. Ask for the file again.").arg(path));
    if (document->pages() > kMostPdfPages)
        throw Refusal(Text::tr("%1 has more than the limit of %2 pages.").arg(path, formatCount(kMostPdfPages)));

    std::vector<PageWords> pages(document->pages());
    for (int index = 0; index < document->pages(); ++index) {
        const std::unique_ptr<poppler::page> page(document->create_page(index));
        if (!page)
            continue;
        for (const poppler::text_box& word : page->text_list(poppler::page::text_list_include_font)) {
            const poppler::byte_array text = word.text().to_utf8();
            const poppler::rectf box = word.bbox();
            // Ligatures come apart, and what is written sideways is a stamp or a margin's note.
            if (word.rotation() == 0 && box.height() > 0)
                pages[index].push_back(
                    {withoutDirectionMarks(
                         QString::fromUtf8(QByteArrayView(text)).normalized(QString::NormalizationForm_KC)),
                     {box.x(), box.y(), box.width(), box.height()},
                     word.get_font_name().find("Bold") != std::string::npos});
        }
        if (pages[index].size() > kMostWordsOnPage)
            throw Refusal(Text::tr("%1 has more than the limit of %2 words on a page.")
                              .arg(path, formatCount(kMostWordsOnPage)));
    }
    if (std::ranges::all_of(pages, &PageWords::empty))
        throw Refusal(Text::tr("%1 is a scan: it holds pictures of pages and no text. Ask the vendor for the "
                               "original PDF or a spreadsheet.")
                          .arg(path));
    return pages;
}

PagePixels drawPdfPage(const QByteArray& content, int page, int width)
{
    constexpr double kPointsPerInch = 72;
    constexpr double kTallest = 4;
    const std::unique_ptr<poppler::document> document = openPdf(content);
    const std::unique_ptr<poppler::page> sheet(document && !document->is_locked() ? document->create_page(page - 1)
                                                                                  : nullptr);
    if (!sheet)
        return {};
    const bool isTurned =
        sheet->orientation() == poppler::page::landscape || sheet->orientation() == poppler::page::seascape;
    const double across = isTurned ? sheet->page_rect().height() : sheet->page_rect().width();
    const double down = isTurned ? sheet->page_rect().width() : sheet->page_rect().height();
    const double perPoint = width / std::max({1.0, across, down / kTallest});
    poppler::page_renderer renderer;
    renderer.set_render_hints(poppler::page_renderer::antialiasing | poppler::page_renderer::text_antialiasing);
    const poppler::image image =
        renderer.render_page(sheet.get(), perPoint * kPointsPerInch, perPoint * kPointsPerInch);
    return image.is_valid()
               ? PagePixels{QByteArray(image.const_data(), qsizetype{image.bytes_per_row()} * image.height()),
                            image.width(), image.height(), perPoint}
               : PagePixels();
}

} // namespace planner
