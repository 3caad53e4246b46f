#pragma once

#include "base/cancel.h"
#include "design/award_rules.h"
#include "design/plan.h"
#include "purchase/quotes/tender.h"
#include "study/decision/misses.h"
#include "study/figures.h"

namespace planner {

/// A bid that does less than this share of the work of the design that it answers is not scored.
constexpr double kLeastWork = 0.9;

struct ScoredBid {
    /// Why it is not scored.
    enum class Bar { None, NotSimulated, FailedMust, MissesNeed, TooLittleWork };

    QString vendor;
    Bar bar = Bar::None;
    /// Why it could not be simulated.
    QString problem = {};
    std::optional<Plan> plan = {};
    Figures figures = {};
    std::vector<Miss> misses = {};
    /// Against the design that it answers.
    double workShare = 1;
    /// For each criterion: US dollars for a billion tokens, weeks, per cent, months or a mark. Empty where none is
    /// known.
    std::vector<std::optional<double>> values = {};
    /// For each criterion, from 0 to 1.
    std::vector<double> grades = {};
    /// Of 100.
    double points = 0;
};

/// The share of all weights at which another bid wins, while the other criteria keep their proportions.
struct WinnerChange {
    int criterion = 0;
    double share = 0;
    int winner = 0;
};

struct Award {
    AwardRules rules;
    /// One for each of the project's quotes.
    std::vector<ScoredBid> bids;
    /// Those that are scored, the best first.
    std::vector<int> ranking = {};
    /// For each criterion the nearest below and above its weight, where there is one.
    std::vector<WinnerChange> changes = {};

    /// Empty where no bid is scored, or the best two are level to a hundredth of a point.
    std::optional<int> winner() const;
};

/// Grades the values of the bids that nothing bars.
Award score(AwardRules rules, std::vector<ScoredBid> bids);

/// Simulates each bid as a design of its own, and scores it by the brief's criteria. Refuses bids for different
/// needs.
Award awardOf(const Project& project, const Tender& tender, QDate today, Evaluator& evaluator,
              const CancelToken& cancel = {});

/// What the file says, in the criterion's unit.
std::optional<double> valueIn(const Quote& quote, Criterion::Kind kind);

} // namespace planner
