#include "base/table/ods_reader.h"

#include "base/direction.h"
#include "base/format.h"
#include "base/table/numbers.h"
#include "base/table/sheet_view.h"
#include "base/table/xlsx_book.h"
#include "base/text.h"

#include <cmath>

namespace planner {
namespace {

// A few bytes can repeat a row a million times.
constexpr qint64 kMostOdsCells = 2'000'000;

int repeatsOf(const XmlPart& xml, QStringView attribute, int most)
{
    return std::clamp(xml.attribute(attribute).toInt(), 1, most);
}

bool isCollapsed(const XmlPart& xml)
{
    return !xml.attribute(u"visibility").isEmpty() && xml.attribute(u"visibility") != u"visible";
}

CellValue readOdsCell(XmlPart& xml, QStringView element)
{
    const QString type = xml.attribute(u"value-type");
    const QString currency = xml.attribute(u"currency");
    const QString date = xml.attribute(u"date-value");
    bool isNumber = false;
    const double number = xml.attribute(u"value").toDouble(&isNumber);
    QStringList paragraphs;
    while (xml.nextElement(element)) {
        // A comment has paragraphs too.
        const bool isShown = xml.isAt(u"p");
        if (const QString text = xml.allText(); isShown)
            paragraphs += text;
    }
    if (type == u"date")
        return {date.section(u'T', 0, 0)};
    if (!isNumber || !std::isfinite(number) || type == u"string" || type == u"error")
        return {withoutDirectionMarks(paragraphs.join(u'\n')).trimmed()};
    return {plainNumber(number), type == u"percentage" ? "0%"
                                 : currency.isEmpty()  ? "General"
                                                       : "0.00 \"" + currency + u'"'};
}

TableRow readOdsRow(XmlPart& xml, int line, SheetView& view)
{
    constexpr int kMost = RowSource::kMostColumns;
    TableRow row{line, {}};
    row.isHidden = isCollapsed(xml);
    int column = 0;
    while (xml.nextElement(u"table-row")) {
        const bool isCovered = xml.isAt(u"covered-table-cell");
        const int repeats = repeatsOf(xml, u"number-columns-repeated", kMost);
        const MergedCell merge{line, line + repeatsOf(xml, u"number-rows-spanned", 1 << 20) - 1, column,
                               std::min(kMost, column + repeatsOf(xml, u"number-columns-spanned", kMost)) - 1};
        if (column < kMost && (merge.lastLine > line || merge.lastColumn > column))
            view.add(merge);
        const CellValue value = readOdsCell(xml, isCovered ? u"covered-table-cell" : u"table-cell");
        for (const int end = std::min(kMost, column + repeats); column < end; ++column) {
            if (!isCovered && !value.text.isEmpty())
                row.set(column, value);
        }
    }
    view.show(row);
    return row;
}

} // namespace

bool isOds(const QByteArray& content, const QString& path)
{
    return content.startsWith("PK\x03\x04") && ZipArchive(content, path).contains("content.xml");
}

std::vector<Grid> gridsOfOds(const QByteArray& content, const QString& path)
{
    constexpr int kLastRow = 1 << 24;
    ZipArchive archive(content, path);
    if (archive.contains("META-INF/manifest.xml") &&
        archive.read("META-INF/manifest.xml").contains("encryption-data"))
        throw passwordRefusal(path);
    XmlPart xml(archive, "content.xml");
    std::vector<Grid> grids;
    QStringList hiddenStyles;
    QString style;
    qint64 cells = 0;
    while (xml.nextElement()) {
        if (xml.isAt(u"style"))
            style = xml.attribute(u"name");
        else if (xml.isAt(u"table-properties") && xml.attribute(u"display") == u"false")
            hiddenStyles += style;
        if (!xml.isAt(u"table"))
            continue;

        Grid& grid = grids.emplace_back(Grid{withoutDirectionMarks(xml.attribute(u"name")),
                                             hiddenStyles.contains(xml.attribute(u"style-name")),
                                             {}});
        SheetView view;
        int column = 0;
        int line = 1;
        while (xml.nextElement(u"table")) {
            if (xml.isAt(u"table-column")) {
                for (const int end =
                         std::min(RowSource::kMostColumns,
                                  column + repeatsOf(xml, u"number-columns-repeated", RowSource::kMostColumns));
                     column < end; ++column) {
                    if (isCollapsed(xml))
                        view.hide(column);
                }
            } else if (xml.isAt(u"table-row") && line < kLastRow) {
                const int repeats = repeatsOf(xml, u"number-rows-repeated", kLastRow);
                TableRow row = readOdsRow(xml, line, view);
                line += repeats;
                cells += row.cells.size() * repeats;
                if (cells > kMostOdsCells)
                    throw Refusal(
                        Text::tr("%1 has more than the limit of %2 cells.").arg(path, formatCount(kMostOdsCells)));
                for (; row.line < line && !row.cells.isEmpty(); ++row.line)
                    grid.rows.push_back(row);
            }
        }
        grid.hiddenColumns = view.hiddenColumns();
    }
    if (grids.empty())
        throw Refusal(Text::tr("%1 holds no table.").arg(path));
    return grids;
}

} // namespace planner
