#include "base/table/xlsx_writer.h"

#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QStorageInfo>
#include <QTemporaryDir>

#include <cerrno>
#include <xlsxwriter.h>

#include <algorithm>
#include <clocale>
#include <cmath>
#include <cstring>
#include <map>

namespace planner {
namespace {

constexpr int kLongestSheetName = 31;

bool isNumber(const Cell& cell)
{
    return cell.kind != Cell::Kind::Empty && cell.kind != Cell::Kind::Text;
}

double widthOf(const Cell& cell)
{
    constexpr double kGeneralWidth = 11;
    if (!isNumber(cell))
        return static_cast<double>(cell.text.size());
    if (!std::isfinite(cell.value))
        return kGeneralWidth + 2;
    const double digits = std::floor(std::log10(std::abs(cell.value) + 1)) + 1;
    const double whole = digits + std::floor((digits - 1) / 3) + (cell.value < 0 ? 1 : 0);
    if (cell.kind == Cell::Kind::Number && cell.value != std::floor(cell.value))
        return std::max(whole, kGeneralWidth);
    return cell.kind == Cell::Kind::Price ? whole + 3 : whole;
}

QString usableName(QString name, const QStringList& taken)
{
    static const QRegularExpression forbidden(R"([\[\]:*?/\\\x00-\x1f]|^'|'$)");
    name = name.left(kLongestSheetName).replace(forbidden, " ");
    if (name.trimmed().isEmpty())
        name = Text::tr("Sheet");
    QString unique = name;
    for (int number = 2; taken.contains(unique, Qt::CaseInsensitive); ++number)
        unique = name.left(kLongestSheetName - 4) + u' ' + QString::number(number);
    return unique;
}

QByteArray storedText(QString text)
{
    static const QRegularExpression notInXml(R"([\x{0}\x{fffe}\x{ffff}])");
    static const QRegularExpression likeAnEscape("_(?=x[0-9A-Fa-f]{4}_)");
    return text.remove(notInXml).replace(likeAnEscape, "_x005F_").toUtf8();
}

bool isLackOfRoom(int error)
{
#ifdef EDQUOT
    if (error == EDQUOT)
        return true;
#endif
    return error == ENOSPC || error == EFBIG;
}

Refusal noRoomFor(const QString& path, int error)
{
    return Refusal(Text::tr("Cannot write %1: %2 in the temporary folder %3.")
                       .arg(path, QString::fromLocal8Bit(std::strerror(error)), QDir::tempPath()));
}

/// The library holds each sheet's XML twice, and on a disk that fills meanwhile it cuts a sheet short without a
/// word.
qint64 scratchNeededFor(const std::vector<Sheet>& sheets)
{
    constexpr qint64 kOtherParts = 100'000;
    constexpr qint64 kMarkup = 64;
    qint64 size = 0;
    for (const Sheet& sheet : sheets) {
        for (const SheetRow& row : sheet.rows) {
            size += kMarkup;
            for (const Cell& cell : row.cells)
                size += kMarkup + 3 * (cell.text.size() + cell.formula.size());
        }
    }
    return kOtherParts + 2 * size;
}

struct Look {
    Cell::Kind kind = Cell::Kind::Empty;
    bool isBold = false;
    bool isRightAligned = false;
    bool isTinted = false;
    bool wraps = false;

    auto operator<=>(const Look&) const = default;
};

class BookWriter {
public:
    BookWriter(lxw_workbook* book, QString path) : m_book(book), m_path(std::move(path)) {}

    void add(const Sheet& sheet)
    {
        m_names += usableName(sheet.name, m_names);
        m_sheet = workbook_add_worksheet(m_book, m_names.last().toUtf8().constData());
        check(m_sheet ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
        worksheet_freeze_panes(m_sheet, static_cast<lxw_row_t>(sheet.headerRow + 1), 0);
        // In print, no figure loses its row's name, and no page break cuts a chart.
        if (sheet.charts.empty())
            worksheet_set_landscape(m_sheet);
        worksheet_fit_to_pages(m_sheet, 1, sheet.charts.empty() ? 0 : 1);
        const std::vector<bool> holdsNumbers = layOutColumns(sheet);
        for (lxw_row_t row = 0; row < sheet.rows.size(); ++row) {
            const auto& [cells, isTotal] = sheet.rows[row];
            for (size_t column = 0; column < cells.size(); ++column) {
                const bool isHeader = row == sheet.headerRow;
                const Cell& cell = cells[column];
                lxw_format* format = formatOf({cell.kind, isHeader || isTotal, isHeader && holdsNumbers[column],
                                               cell.isToFillIn, sheet.isForm});
                check(write(row, static_cast<lxw_col_t>(column), cell, format));
            }
        }
        constexpr size_t kRowsOfChart = 21;
        for (size_t index = 0; index < sheet.charts.size(); ++index)
            add(sheet.charts[index], static_cast<lxw_row_t>(sheet.rows.size() + 1 + index * kRowsOfChart));
    }

    void check(lxw_error error) const
    {
        // The library overlooks most failed writes to its temporary files, and names the cause of none.
        if (isLackOfRoom(errno))
            throw noRoomFor(m_path, errno);
        if (error != LXW_NO_ERROR)
            throw Refusal(Text::tr("Cannot write %1: %2").arg(m_path, QString::fromUtf8(lxw_strerror(error))));
    }

private:
    void add(const SheetChart& drawn, lxw_row_t row)
    {
        lxw_chart* chart = workbook_add_chart(
            m_book, drawn.kind == SheetChart::Kind::Lines ? LXW_CHART_SCATTER_STRAIGHT : LXW_CHART_COLUMN);
        check(chart ? LXW_NO_ERROR : LXW_ERROR_MEMORY_MALLOC_FAILED);
        const auto formulaOf = [](const QString& range) { return QString(u'=' + range).toUtf8(); };
        for (const auto& [name, values] : drawn.series)
            chart_series_set_name(
                chart_add_series(chart, formulaOf(drawn.categories).constData(), formulaOf(values).constData()),
                formulaOf(name).constData());
        chart_title_set_name(chart, storedText(drawn.title).constData());
        chart_legend_set_position(chart, LXW_CHART_LEGEND_BOTTOM);
        chart_axis_set_num_format(chart->y_axis, "#,##0");
        if (drawn.kind == SheetChart::Kind::Lines)
            chart_axis_set_major_unit(chart->x_axis, drawn.labelInterval);
        chart_axis_set_label_position(chart->x_axis, LXW_CHART_AXIS_LABEL_POSITION_LOW);
        lxw_chart_options size{};
        size.x_scale = 1.6;
        size.y_scale = 1.35;
        check(worksheet_insert_chart_opt(m_sheet, row, 0, chart, &size));
    }

    /// Tells which columns hold numbers, whose headings stand to the right as they do.
    std::vector<bool> layOutColumns(const Sheet& sheet)
    {
        std::vector<double> widths;
        std::vector<bool> holdsNumbers;
        for (const SheetRow& row : sheet.rows) {
            widths.resize(std::max(widths.size(), row.cells.size()));
            holdsNumbers.resize(widths.size());
            for (size_t i = 0; i < row.cells.size() && (row.cells.size() > 1 || !sheet.hasNotes); ++i) {
                widths[i] = std::max(widths[i], widthOf(row.cells[i]));
                holdsNumbers[i] = holdsNumbers[i] || isNumber(row.cells[i]);
            }
        }
        check(widths.size() > LXW_COL_MAX ? LXW_ERROR_WORKSHEET_INDEX_OUT_OF_RANGE : LXW_NO_ERROR);
        for (size_t i = 0; i < widths.size(); ++i) {
            const auto column = static_cast<lxw_col_t>(i);
            // The margin leaves room for bold letters, and for a total that gains a digit.
            const double width = std::clamp(widths[i] + 3, 9.0, sheet.isForm ? 90.0 : 60.0);
            check(worksheet_set_column(m_sheet, column, column, width, nullptr));
        }
        return holdsNumbers;
    }

    lxw_format* formatOf(const Look& look)
    {
        lxw_format*& format = m_formats[look];
        if (format)
            return format;
        format = workbook_add_format(m_book);
        check(format ? LXW_NO_ERROR : LXW_ERROR_MEMORY_MALLOC_FAILED);
        if (look.kind == Cell::Kind::Count || look.kind == Cell::Kind::Price)
            format_set_num_format(format, look.kind == Cell::Kind::Count ? "#,##0" : "#,##0.00");
        if (look.kind == Cell::Kind::Share)
            format_set_num_format(format, "0.0#%");
        if (look.isBold)
            format_set_bold(format);
        if (look.isRightAligned)
            format_set_align(format, LXW_ALIGN_RIGHT);
        if (look.isTinted) {
            format_set_bg_color(format, 0xFFFBE6);
            format_set_border(format, LXW_BORDER_THIN);
            format_set_border_color(format, 0xD8DDE6);
        }
        if (look.wraps) {
            format_set_text_wrap(format);
            format_set_align(format, LXW_ALIGN_VERTICAL_TOP);
        }
        return format;
    }

    lxw_error write(lxw_row_t row, lxw_col_t column, const Cell& cell, lxw_format* format)
    {
        const QByteArray formula = cell.formula.toUtf8();
        if (isNumber(cell) && std::isfinite(cell.value)) {
            return formula.isEmpty()
                       ? worksheet_write_number(m_sheet, row, column, cell.value, format)
                       : worksheet_write_formula_num(m_sheet, row, column, formula.constData(), format, cell.value);
        }
        QByteArray text = cell.kind == Cell::Kind::Text ? storedText(cell.text) : QByteArray();
        if (!formula.isEmpty())
            return worksheet_write_formula_str(m_sheet, row, column, formula.constData(), format, text.constData());
        if (text.isEmpty())
            return cell.isToFillIn ? worksheet_write_blank(m_sheet, row, column, format) : LXW_NO_ERROR;
        // The library copies such text into the file as XML, unless its first character is escaped.
        if (text.startsWith("<r>") && text.endsWith("</r>"))
            text.replace(0, 1, "_x003C_");
        return worksheet_write_string(m_sheet, row, column, text.constData(), format);
    }

    lxw_workbook* m_book;
    lxw_worksheet* m_sheet = nullptr;
    QString m_path;
    QStringList m_names;
    std::map<Look, lxw_format*> m_formats;
};

void writeBook(const std::vector<Sheet>& sheets, const QString& file, const QString& scratch, const QString& path)
{
#ifdef Q_OS_UNIX
    // The library prints numbers in the C library's locale, where a decimal comma would spoil the file.
    const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
    const auto restoreLocale = qScopeGuard([plain, before = uselocale(plain)] {
        uselocale(before);
        freelocale(plain);
    });
#endif
    QByteArray folder = QFile::encodeName(scratch);
    lxw_workbook_options options{};
    options.constant_memory = LXW_TRUE;
    options.tmpdir = folder.data();
    errno = 0;
    // Closing is also the only way to release the library's temporary files.
    std::unique_ptr<lxw_workbook, decltype(&workbook_close)> book(
        workbook_new_opt(QFile::encodeName(file).constData(), &options), &workbook_close);
    BookWriter writer(book.get(), path);
    writer.check(book ? LXW_NO_ERROR : LXW_ERROR_MEMORY_MALLOC_FAILED);
    for (const Sheet& sheet : sheets)
        writer.add(sheet);
    writer.check(workbook_close(book.release()));
}

} // namespace

QByteArray xlsxOf(const std::vector<Sheet>& sheets, const QString& path)
{
    for (const Sheet& sheet : sheets) {
        if (sheet.rows.size() > LXW_ROW_MAX) {
            throw Refusal(Text::tr("Cannot write %1: the sheet %2 has %3 rows, and Excel holds at most %4. Save it "
                                   "as CSV instead.")
                              .arg(path, quoted(sheet.name), formatCount(static_cast<double>(sheet.rows.size())),
                                   formatCount(LXW_ROW_MAX)));
        }
    }
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        throw Refusal(Text::tr("Cannot write %1: no temporary folder (%2).").arg(path, scratch.errorString()));
    if (const QStorageInfo disk(scratch.path());
        disk.bytesTotal() > 0 && disk.bytesAvailable() < scratchNeededFor(sheets))
        throw noRoomFor(path, ENOSPC);
    QFile file(scratch.filePath("book.xlsx"));
    writeBook(sheets, file.fileName(), scratch.path(), path);
    if (!file.open(QIODevice::ReadOnly))
        throw Refusal(Text::tr("Cannot write %1: %2.").arg(path, file.errorString()));
    return file.readAll();
}

} // namespace planner
