#include "base/table/numbers.h"

#include <QLocale>
#include <QStringList>

#include <algorithm>
#include <cmath>

namespace planner {
namespace {

bool isDigits(const QString& text)
{
    return std::ranges::all_of(text, [](QChar c) { return c >= u'0' && c <= u'9'; });
}

std::optional<QString> withoutGrouping(QString whole, QChar separator)
{
    for (QChar& c : whole) {
        if (c == separator || c.isSpace() || c == u'\'' || c == u'’')
            c = u' ';
    }
    const QStringList groups = whole.split(u' ');
    for (qsizetype i = 0; i < groups.size(); ++i) {
        const qsizetype size = groups[i].size();
        const bool wellSized = i > 0 ? size == 3 : size >= 1 && size <= 3 && !groups[i].startsWith(u'0');
        if (!isDigits(groups[i]) || (groups.size() > 1 && !wellSized))
            return std::nullopt;
    }
    return groups.join(QString());
}

} // namespace

QString narrowed(QString text)
{
    for (QChar& c : text) {
        if (c >= u'！' && c <= u'～')
            c = QChar(c.unicode() - u'！' + u'!');
    }
    return text;
}

std::optional<double> parseNumber(const QString& text, DecimalMark mark)
{
    constexpr qsizetype kDigitsOfInt = 9;
    if (!text.isEmpty() && text.size() <= kDigitsOfInt && isDigits(text))
        return text.toInt();
    QString rest = narrowed(text).trimmed().toLower().replace(u'−', u'-');
    const QString sign = rest.startsWith(u'-') || rest.startsWith(u'+') ? rest.left(1) : QString();
    rest.remove(0, sign.size());
    const qsizetype exponentAt = rest.indexOf(u'e');
    const QString exponent = exponentAt < 0 ? QString() : rest.mid(exponentAt);
    rest.chop(exponent.size());

    const QStringList parts = rest.split(mark == DecimalMark::Point ? u'.' : u',');
    const std::optional<QString> whole = withoutGrouping(parts[0], mark == DecimalMark::Point ? u',' : u'.');
    const QString fraction = parts.value(1);
    if (parts.size() > 2 || !whole || !isDigits(fraction) || whole->size() + fraction.size() == 0)
        return std::nullopt;

    bool ok = false;
    const double value = QString(sign + u'0' + *whole + u'.' + fraction + u'0' + exponent).toDouble(&ok);
    return ok && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

QString plainNumber(double value)
{
    const double rounded = QString::number(value, 'g', 15).toDouble();
    return QString::number(rounded == 0 ? 0 : rounded, 'f', QLocale::FloatingPointShortest);
}

} // namespace planner
