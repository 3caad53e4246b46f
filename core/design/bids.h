#pragma once

#include "base/ids.h"

#include <QByteArray>
#include <QString>

#include <map>
#include <optional>
#include <vector>

namespace planner {

/// quotes/choices.h lists their values.
enum class ColumnRole;
enum class Goods;
enum class Standing;

/// Sheets count from 0, and lines as the file numbers them.
struct RowPlace {
    int sheet = 0;
    int line = 0;

    auto operator<=>(const RowPlace&) const = default;
};

/// Both count from 0.
struct ColumnPlace {
    int sheet = 0;
    int column = 0;

    auto operator<=>(const ColumnPlace&) const = default;
};

/// An empty value is left to the reader.
struct RowCorrection {
    std::optional<Goods> goods = {};
    std::optional<Standing> standing = {};
    /// The pieces in one unit of the line's quantity.
    std::optional<int> pack = {};
    /// The links that one piece carries, or a switch's ports.
    std::optional<int> links = {};

    bool operator==(const RowCorrection&) const = default;
};

/// One quote. Its bytes are shared between copies, and read again whenever it is shown.
struct Bid {
    QString fileName;
    QByteArray content;
    /// The design that it answers, which may have been deleted.
    DesignId design = {};
    /// Empty, these two are read from the file.
    QString vendor = {};
    QString currency = {};
    std::map<RowPlace, RowCorrection> rows = {};
    std::map<ColumnPlace, ColumnRole> columns = {};
    /// By the key of an award criterion: the buyer's mark, or a figure in place of what the file says.
    std::map<QString, double> entered = {};

    bool operator==(const Bid&) const = default;
};

/// The vendors' quotes as they came, and what the user has corrected.
struct Bids {
    std::vector<Bid> quotes;
    /// By ISO code, how much of a currency one US dollar buys. The catalogue's rates serve for the others.
    std::map<QString, double> exchangeRates;
    /// The support term that quotes are levelled to. Empty, it is the longest that one of them offers.
    std::optional<int> termMonths;

    bool operator==(const Bids&) const = default;
};

} // namespace planner
