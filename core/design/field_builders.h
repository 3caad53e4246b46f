#pragma once

#include "base/refusal.h"
#include "design/fields.h"

/// The kinds of field that a design has, each with its reading, showing and checking.
#include <tuple>

namespace planner {

struct FieldName {
    QString key;
    QString label;
    QString help;
    Field::Topic topic = Field::Topic::Network;
};

struct NumberRange {
    enum class Kind { Whole, WholeOrAutomatic, Ratio, Decimal };

    double least = 1;
    double most = 1;
    std::vector<double> common;
    Kind kind = Kind::Whole;
    /// Where it may be left open, what that is called in place of "Automatic".
    QString unset = {};
};

/// `choose` runs only for a listed value that differs from the present one.
Field choiceField(const FieldName& name, std::function<std::vector<Choice>(const Catalog&)> choices,
                  std::function<QString(const Plan&)> read, std::function<void(Plan&, const QString&)> choose);

/// One of the catalogue's parts, or "auto", which is kept as an empty text.
Field partField(const FieldName& name, const QString& automatic,
                const std::function<std::vector<Choice>(const Catalog&)>& parts,
                const std::function<QString(const Plan&)>& read,
                const std::function<void(Plan&, const QString&)>& choose);

std::vector<Choice> serverChoices(const Catalog& catalog);

/// A choice among the values of an enumeration or a bool, listed in their order.
Field indexField(const FieldName& name, const std::vector<Choice>& choices, std::function<int(const Plan&)> get,
                 std::function<void(Plan&, int)> set);

Field numberField(const FieldName& name, const NumberRange& range,
                  std::function<std::optional<double>(const Plan&)> get,
                  std::function<void(Plan&, std::optional<double>)> set);

/// The part of a plan, constant or not, that has this type.
template <class Part, class AnyPlan>
auto& partOf(AnyPlan& plan)
{
    auto parts = std::tie(plan.job(), plan.job().tenancy, plan.job().service, plan.need.site, plan.need.operation,
                          plan.need.financing, plan.need.growth, plan.design.growth, plan.hardware(), plan.group(),
                          plan.fabric(), plan.hardware().sideNetworks, plan.setup(), plan.design,
                          plan.design.tuning, plan.design.faults, plan.design.failurePolicy);
    return std::get<std::conditional_t<std::is_const_v<AnyPlan>, const Part&, Part&>>(parts);
}

/// Without the rounding error of a change of unit.
double asTyped(double number);

template <class Part, class Value>
Field enumField(const FieldName& name, const std::vector<Choice>& choices, Value Part::*member)
{
    return indexField(
        name, choices, [=](const Plan& plan) { return static_cast<int>(partOf<Part>(plan).*member); },
        [=](Plan& plan, int index) { partOf<Part>(plan).*member = static_cast<Value>(index); });
}

template <class Part, class Number>
Field numberField(const FieldName& name, const NumberRange& range, Number Part::*member)
{
    return numberField(
        name, range, [=](const Plan& plan) { return std::optional<double>(partOf<Part>(plan).*member); },
        [=](Plan& plan, std::optional<double> value) { partOf<Part>(plan).*member = static_cast<Number>(*value); });
}

template <class Part>
Field numberField(const FieldName& name, NumberRange range, std::optional<int> Part::*member)
{
    range.kind = NumberRange::Kind::WholeOrAutomatic;
    return numberField(
        name, range, [=](const Plan& plan) { return std::optional<double>(partOf<Part>(plan).*member); },
        [=](Plan& plan, std::optional<double> value) { partOf<Part>(plan).*member = std::optional<int>(value); });
}

/// For a quantity that is typed as a number of `unit`s.
template <class Part, class Dimension>
Field quantityField(const FieldName& name, const NumberRange& range, Quantity<Dimension> unit,
                    Quantity<Dimension> Part::*member)
{
    return numberField(
        name, range, [=](const Plan& plan) { return std::optional(asTyped(partOf<Part>(plan).*member / unit)); },
        [=](Plan& plan, std::optional<double> value) { partOf<Part>(plan).*member = unit * *value; });
}

template <class Part, class Dimension>
Field quantityField(const FieldName& name, NumberRange range, Quantity<Dimension> unit,
                    std::optional<Quantity<Dimension>> Part::*member)
{
    range.kind = NumberRange::Kind::WholeOrAutomatic;
    return numberField(
        name, range,
        [=](const Plan& plan) {
            const std::optional<Quantity<Dimension>>& amount = partOf<Part>(plan).*member;
            return amount ? std::optional(asTyped(*amount / unit)) : std::nullopt;
        },
        [=](Plan& plan, std::optional<double> value) {
            partOf<Part>(plan).*member = value ? std::optional(unit * *value) : std::nullopt;
        });
}

/// The fields that shape a generated fabric.
std::vector<Field> generatorFields();
/// Flow control, congestion control and their settings.
std::vector<Field> congestionFields();
/// What is trained, with which software, and in which layout.
std::vector<Field> jobFields();
std::vector<Field> serviceFields();
/// The side networks, the halls, how the cluster is run and how it grows.
std::vector<Field> siteFields();
/// What money costs, and whether the cluster is bought or rented.
std::vector<Field> financeFields();
/// Tenants, faults and how failures are met.
std::vector<Field> operationFields();

} // namespace planner
