#pragma once

#include "design/plan.h"

#include <functional>
#include <map>
#include <vector>

namespace planner {

struct Choice {
    QString value;
    QString label;
};

/// One setting of a need or a design, declared once for the command line, the inspector, the comparison and the
/// file. Values travel as the text that a command's option takes.
struct Field {
    enum class Entry { PickOne, TypeNumber };
    enum class Topic {
        Work,
        Service,
        Tenancy,
        Site,
        Operation,
        Financing,
        Growth,
        Servers,
        Software,
        Layout,
        Network,
        Congestion,
        Faults,
        FailurePolicy,
        SideNetworks,
        GrowthPlan,
        Sourcing,
        Estate
    };
    /// What holds the value.
    enum class Owner { Need, Job, Design, Group, Setup };

    QString key;
    QString label;
    QString help;
    Topic topic = Topic::Network;
    Entry entry = Entry::PickOne;
    /// One of the eight that a buyer must choose.
    bool isBasic = false;
    /// Only the generator reads it, so changing it discards a drawing.
    bool regenerates = false;
    /// All the values of a choice, or the common ones of a number.
    std::function<std::vector<Choice>(const Catalog&)> choices;
    std::function<QString(const Plan&)> read;
    /// The value as people read it.
    std::function<QString(const Plan&)> show;
    /// Refuses a value outside the field's range, saying what was expected.
    std::function<void(Plan&, const QString&)> write;

    Owner owner() const;
    /// Whether all the designs that answer a need have the same value.
    bool isOfNeed() const { return owner() <= Owner::Job; }
    /// Whether it moves any result of such a job.
    bool mattersTo(JobKind kind) const;
};

/// A field may reset those after it (a fabric its balancing, say), so apply several in this order.
const std::vector<Field>& designFields();
const Field& designField(const QString& key);

/// From text such as "gpus=64; fabric=roce".
std::map<QString, QString> settingsFromText(const QString& text);
/// Writes the values, by their fields' keys, in the fields' order. A refusal starts with the key.
void applySettings(Plan& plan, const std::map<QString, QString>& settings);

/// The labels of the settings in which the two are not asked the same. Empty where they can be ranked.
QStringList differencesInNeed(const Plan& a, const Plan& b);

/// What a field shows where a drawing has taken its place.
QString asDrawn();

} // namespace planner
