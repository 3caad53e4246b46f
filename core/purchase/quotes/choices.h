#pragma once

#include <QString>

#include <algorithm>
#include <optional>
#include <vector>

/// What the reader decides about a column or a row, and the user can overrule.
namespace planner {

enum class ColumnRole {
    Unused,
    Position,
    PartNumber,
    Description,
    Group,
    Remark,
    Quantity,
    RequiredQuantity,
    Unit,
    Pack,
    Price,
    Discount,
    NetPrice,
    Total,
    Term,
    Billing,
    Option,
    Currency
};

/// Those up to `Fibre` are the compute fabric. A `Module` serves either end, and a `Cable` has its ends on.
enum class Goods {
    Switch,
    Adapter,
    Module,
    SwitchModule,
    ServerModule,
    Cable,
    Fibre,
    Manager,
    OtherNetwork,
    Spare,
    Server,
    Accessory,
    Support,
    Licence,
    Service,
    Freight,
    Discount,
    Reservation,
    Other
};

enum class Standing { Firm, Optional, Ignored };

constexpr bool isFabric(Goods goods)
{
    return goods <= Goods::Fibre;
}

constexpr bool isModule(Goods goods)
{
    return goods >= Goods::Module && goods <= Goods::ServerModule;
}

constexpr bool isCabling(Goods goods)
{
    return goods >= Goods::Module && goods <= Goods::Fibre;
}

/// Their names in files and JSON.
QString keyOf(ColumnRole role);
QString keyOf(Goods goods);
QString keyOf(Standing standing);
QString labelOf(ColumnRole role);
QString labelOf(Goods goods);
QString labelOf(Standing standing);

template <class Choice>
std::vector<Choice> choicesUpTo(Choice last)
{
    std::vector<Choice> all;
    for (int value = 0; value <= static_cast<int>(last); ++value)
        all.push_back(static_cast<Choice>(value));
    return all;
}

/// The key must be one of theirs.
template <class Choice>
Choice choiceWithKey(const QString& key, const std::vector<Choice>& all)
{
    return all.at(std::ranges::find(all, key, [](Choice one) { return keyOf(one); }) - all.begin());
}

inline std::vector<ColumnRole> allColumnRoles()
{
    return choicesUpTo(ColumnRole::Currency);
}

inline std::vector<Goods> allGoods()
{
    return choicesUpTo(Goods::Other);
}

inline std::vector<Standing> allStandings()
{
    return choicesUpTo(Standing::Ignored);
}

} // namespace planner
