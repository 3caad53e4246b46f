#pragma once

#include <QStringList>

namespace planner {

constexpr bool isAsciiDigit(QChar c)
{
    return c >= u'0' && c <= u'9';
}

/// Puts "n2" before "n10", in every locale.
bool naturalLess(const QString& a, const QString& b);

/// One line of at most that many characters.
QString tidyName(const QString& name, int longest);

/// Numbers the repeats, as in "leaf-2". The first to bear a name keeps it.
QStringList withoutRepeats(QStringList names, int longest);

} // namespace planner
