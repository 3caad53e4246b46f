#pragma once

#include "purchase/quotes/choices.h"

#include <QStringList>

namespace planner {

/// What a heading suggests. The figures under it have the last word.
struct HeadingSense {
    /// The weights of a price or a total.
    static constexpr int kWithTax = 1;
    static constexpr int kList = 2;
    static constexpr int kPlain = 3;
    static constexpr int kNet = 4;

    ColumnRole role = ColumnRole::Unused;
    /// Of several columns with one role, the highest is taken. An unused column above zero is known to be so.
    int weight = 0;
    /// Of a price, whether its heading says that it is for one piece.
    bool isPerUnit = false;

    bool is(ColumnRole aRole, int aWeight) const { return role == aRole && weight == aWeight; }
};

HeadingSense senseOf(const QString& heading);
/// The same for a whole header, in which one heading can change what another means. Price lists use it too.
std::vector<HeadingSense> sensesOf(const QStringList& headings);

} // namespace planner
