#pragma once

#include "report/decision/break_even_text.h"
#include "report/results/fabric_map.h"
#include "study/decision/tornado.h"
#include "study/decision/worst_case.h"
#include "study/fault_domains.h"
#include "study/recording.h"

namespace planner {

struct Week;

/// One design's step, ready to be played.
struct Replay {
    Recording recording;
    std::shared_ptr<const FabricMap> map;
};

/// All that the Compare page and the slides show. The comparison comes first, and the rest follows.
struct ComparisonStudy {
    Comparison comparison;
    /// These three have one for each contender.
    std::shared_ptr<const std::vector<Replay>> replays = {};
    std::vector<QStringList> traits = {};
    /// Empty where there is no fabric.
    std::vector<std::optional<FaultDomain>> worstSwitches = {};
    /// Of the best against a rival, where the verdict ranks.
    int rival = 0;
    std::optional<BreakEven> breakEven = {};
    std::optional<Tornado> tornado = {};
    WorstCases worstCases = {};
    std::optional<Decision> decision = {};
    /// Of the best and its rival. Only an exported deck has them.
    std::shared_ptr<const std::vector<Week>> weeks = {};

    /// The two that are set side by side, in their order.
    std::vector<int> pair() const;
};

/// Left open, the rival is the buyer's choice, or the verdict's. `report` gets each stage.
ComparisonStudy studyComparison(const Project& project, DesignId rival, Evaluator& evaluator,
                                const CancelToken& cancel = {},
                                const std::function<void(const ComparisonStudy&)>& report = {});

} // namespace planner
