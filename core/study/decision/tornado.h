#pragma once

#include "study/decision/comparison.h"

#include <variant>

namespace planner {

/// One assumption, moved while all others stay. Margins are the favoured design's cost of work above the rival's.
struct Assumption {
    enum class Topic {
        FabricPrice,
        Rent,
        ServerPrice,
        Electricity,
        Staff,
        FabricWait,
        SoftwareSpeed,
        Failures,
        Delivery,
        RoceTuning,
        Setting
    };
    /// As it is now, a factor or so many weeks, a way to balance, or a setting as its field shows it.
    using Value = std::variant<std::monostate, double, Balancing, QString>;

    struct End {
        Value value;
        double margin = 0;
    };

    struct Subject {
        Topic topic = Topic::Setting;
        /// The only design that it moves, or the setting's key.
        QString name = {};
    };

    Subject subject;
    /// Its plausible values that give the lowest and the highest margin.
    End least;
    End most;
    /// The nearest value at which the rival meets the need, and the favoured design fails it or is the dearer.
    /// Empty where there is none, plausible or not.
    std::optional<Value> flip;
    bool flipIsPlausible = false;
};

struct Tornado {
    QString favoured;
    QString rival;
    double margin = 0;
    /// The widest first.
    std::vector<Assumption> assumptions;
};

Tornado tornadoOf(const Contender& favoured, const Contender& rival, const Comparison& comparison,
                  Evaluator& evaluator, const CancelToken& cancel = {});

} // namespace planner
