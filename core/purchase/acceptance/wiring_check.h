#pragma once

#include "base/cancel.h"
#include "design/plan.h"

namespace planner {

class Evaluator;
struct Survey;

/// One link that is not as the design has it. Devices and ports go by the site's names where it has any.
struct WiringFault {
    enum class Kind { Missing, Extra, Misplaced, Slow };

    struct End {
        QString device = {};
        QString port = {};
        /// Invalid for a device that the design lacks.
        DeviceId id = {};
    };

    Kind kind = Kind::Missing;
    /// The end that is where it should be.
    End from = {};
    /// Where the link leads, and where it should. One of them is empty for a missing or an extra link.
    End found = {};
    End wanted = {};
    Rate rate = {};
    Rate wantedRate = {};
};

QString keyOf(WiringFault::Kind kind);

/// The compute fabric as it was built, against its design.
struct WiringCheck {
    int plannedLinks = 0;
    std::vector<WiringFault> faults = {};
    /// What the file lets be compared, beside the devices that each link joins.
    bool isByName = false;
    bool comparesPorts = false;
    bool comparesSpeeds = false;
    /// The design, laid out.
    SharedDrawing drawing = {};
    /// The share of the design's work that the faults cost, and that share of all costs over the term. Empty
    /// without faults, and where the work cannot be simulated.
    std::optional<double> lostShare = {};
    Money lostValue = {};
    /// Why it cannot.
    QString problem = {};

    int count(WiringFault::Kind kind) const
    {
        return static_cast<int>(std::ranges::count(faults, kind, &WiringFault::kind));
    }
};

/// Refuses a file that lists no cables, and a design without a fabric.
WiringCheck checkWiring(const Plan& plan, const Survey& survey, Evaluator& evaluator,
                        const CancelToken& cancel = {});

} // namespace planner
