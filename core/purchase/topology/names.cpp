#include "purchase/topology/names.h"

#include <QHash>
#include <QSet>

namespace planner {
namespace {

/// Moves past a run of digits, and returns it without its leading zeros.
QStringView takeNumber(const QString& text, qsizetype& at)
{
    while (at < text.size() && text[at] == u'0')
        ++at;
    const qsizetype start = at;
    while (at < text.size() && isAsciiDigit(text[at]))
        ++at;
    return QStringView(text).sliced(start, at - start);
}

} // namespace

bool naturalLess(const QString& a, const QString& b)
{
    qsizetype i = 0;
    qsizetype j = 0;
    while (i < a.size() && j < b.size()) {
        if (isAsciiDigit(a[i]) && isAsciiDigit(b[j])) {
            const QStringView first = takeNumber(a, i);
            const QStringView second = takeNumber(b, j);
            if (first != second)
                return first.size() == second.size() ? first < second : first.size() < second.size();
        } else {
            const QChar first = a[i++].toCaseFolded();
            const QChar second = b[j++].toCaseFolded();
            if (first != second)
                return first < second;
        }
    }
    return i == a.size() && j == b.size() ? a < b : i == a.size();
}

QString tidyName(const QString& name, int longest)
{
    QString tidy = name.left(longest);
    for (QChar& c : tidy) {
        if (c.isSpace() || c.category() == QChar::Other_Control)
            c = u' ';
    }
    if (!tidy.isEmpty() && tidy.back().isHighSurrogate())
        tidy.chop(1);
    return tidy.trimmed();
}

QStringList withoutRepeats(QStringList names, int longest)
{
    QSet<QString> taken(names.cbegin(), names.cend());
    QHash<QString, int> uses;
    for (QString& name : names) {
        int& number = uses[name];
        if (++number == 1)
            continue;
        const QString stem = name;
        for (;; ++number) {
            const QString suffix = u'-' + QString::number(number);
            name = tidyName(stem, longest - static_cast<int>(suffix.size())) + suffix;
            if (!taken.contains(name))
                break;
        }
        taken.insert(name);
    }
    return names;
}

} // namespace planner
