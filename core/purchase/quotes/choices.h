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

/// A choice as files and JSON name it, and as the user reads it.
struct ChoiceName {
    const char* key;
    QString label;
};

/// In the order of the enumeration. The argument only selects the overload.
std::vector<ChoiceName> choiceNames(ColumnRole);
std::vector<ChoiceName> choiceNames(Goods);
std::vector<ChoiceName> choiceNames(Standing);

template <class Choice>
concept NamedChoice = requires(Choice choice)
{
    choiceNames(choice);
};

QString keyOf(NamedChoice auto choice)
{
    return choiceNames(choice).at(static_cast<size_t>(choice)).key;
}

QString labelOf(NamedChoice auto choice)
{
    return choiceNames(choice).at(static_cast<size_t>(choice)).label;
}

template <NamedChoice Choice>
std::vector<Choice> allChoices()
{
    std::vector<Choice> all(choiceNames(Choice()).size());
    std::ranges::generate(all, [value = 0]() mutable { return static_cast<Choice>(value++); });
    return all;
}

} // namespace planner
