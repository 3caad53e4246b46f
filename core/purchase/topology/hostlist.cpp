#include "purchase/topology/hostlist.h"

#include "base/text.h"
#include "purchase/topology/names.h"

#include <algorithm>

namespace planner {
namespace {

constexpr int kMostDigits = 18;

struct NumberSpan {
    qint64 first = 0;
    qint64 last = 0;
    /// Shorter numbers are padded with zeros.
    int width = 0;
};

/// Text, then the ranges of one pair of brackets, if any follow.
struct Piece {
    QString text;
    std::vector<NumberSpan> ranges = {};
};

QString padded(qint64 number, int width)
{
    return QString::number(number).rightJustified(width, u'0');
}

bool isNumber(QStringView text)
{
    return !text.isEmpty() && text.size() <= kMostDigits && std::ranges::all_of(text, isAsciiDigit);
}

NumberSpan readRange(QStringView text, const FilePlace& place)
{
    const qsizetype dash = text.indexOf(u'-');
    const QStringView first = (dash < 0 ? text : text.first(dash)).trimmed();
    const QStringView last = text.sliced(dash + 1).trimmed();
    if (!isNumber(first) || !isNumber(last) || first.toLongLong() > last.toLongLong())
        throw place.expected(Text::tr("a number or a rising range such as 01-18"), text.toString());
    return {first.toLongLong(), last.toLongLong(), static_cast<int>(first.size())};
}

std::vector<Piece> readPattern(QStringView pattern, qint64 namesBefore, const FilePlace& place)
{
    std::vector<Piece> pieces;
    qint64 names = 1;
    qsizetype length = 0;
    for (QStringView rest = pattern; !rest.isEmpty();) {
        const qsizetype open = rest.indexOf(u'[');
        const qsizetype close = rest.indexOf(u']');
        if ((open < 0) != (close < 0) || close < open)
            throw place.expected(Text::tr("brackets in pairs"), pattern.toString());
        Piece piece{(open < 0 ? rest : rest.first(open)).toString()};
        length += piece.text.size();
        if (open >= 0) {
            qint64 numbers = 0;
            qsizetype digits = 0;
            for (const QStringView text : rest.sliced(open + 1, close - open - 1).tokenize(u',')) {
                const NumberSpan& range = piece.ranges.emplace_back(readRange(text, place));
                numbers += range.last - range.first + 1;
                digits = std::max(digits, padded(range.last, range.width).size());
                place.checkLimits(numbers, 0);
            }
            names *= numbers;
            length += digits;
        }
        place.checkLimits(namesBefore + names, 0);
        if (length > kLongestDeviceName) {
            throw place.expected(Text::tr("a name of at most %1 characters").arg(kLongestDeviceName),
                                 pattern.toString());
        }
        pieces.push_back(std::move(piece));
        rest = open < 0 ? QStringView() : rest.sliced(close + 1);
    }
    return pieces;
}

void expand(const std::vector<Piece>& pieces, size_t next, const QString& start, QStringList& names)
{
    if (next == pieces.size()) {
        names << start;
        return;
    }
    const QString stem = start + pieces[next].text;
    if (pieces[next].ranges.empty())
        names << stem;
    for (const NumberSpan& range : pieces[next].ranges) {
        for (qint64 number = range.first; number <= range.last; ++number)
            expand(pieces, next + 1, stem + padded(number, range.width), names);
    }
}

/// A name as its text and the number at its end.
Piece splitName(const QString& name)
{
    constexpr int kLongestCounter = 9;
    int digits = 0;
    while (digits < name.size() && isAsciiDigit(name[name.size() - 1 - digits]))
        ++digits;
    if (digits == 0 || digits > kLongestCounter || digits == name.size())
        return {name};
    const qint64 number = name.last(digits).toLongLong();
    return {name.chopped(digits), {{number, number, digits}}};
}

QString textOf(const Piece& piece)
{
    QStringList ranges;
    for (const NumberSpan& range : piece.ranges) {
        ranges << padded(range.first, range.width);
        if (range.last > range.first)
            ranges.back() += u'-' + padded(range.last, range.width);
    }
    const QString numbers = ranges.join(u',');
    return std::ranges::all_of(numbers, isAsciiDigit) ? piece.text + numbers : piece.text + u'[' + numbers + u']';
}

} // namespace

QStringList expandHostlist(const QString& list, const FilePlace& place)
{
    QStringList names;
    qsizetype start = 0;
    bool inBrackets = false;
    for (qsizetype at = 0; at <= list.size(); ++at) {
        if (at == list.size() || (!inBrackets && (list[at] == u',' || list[at].isSpace()))) {
            if (at > start)
                expand(readPattern(QStringView(list).sliced(start, at - start), names.size(), place), 0, {}, names);
            start = at + 1;
        } else if (list[at] == u'[' || list[at] == u']') {
            inBrackets = list[at] == u'[';
        }
    }
    return names;
}

QString compressHostlist(QStringList names)
{
    std::sort(names.begin(), names.end(), naturalLess);
    std::vector<Piece> pieces;
    for (const QString& name : names) {
        Piece piece = splitName(name);
        if (pieces.empty() || piece.ranges.empty() || pieces.back().ranges.empty() ||
            pieces.back().text != piece.text) {
            pieces.push_back(std::move(piece));
            continue;
        }
        NumberSpan& open = pieces.back().ranges.back();
        const NumberSpan next = piece.ranges.front();
        if (padded(open.last + 1, open.width) == padded(next.first, next.width))
            open.last = next.first;
        else
            pieces.back().ranges.push_back(next);
    }
    QStringList patterns;
    for (const Piece& piece : pieces)
        patterns << textOf(piece);
    return patterns.join(u',');
}

} // namespace planner
