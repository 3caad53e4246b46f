#pragma once

#include "design/acceptance_logs.h"
#include "design/bids.h"
#include "design/catalog/catalog.h"
#include "design/paperwork.h"
#include "design/plan.h"

#include <memory>
#include <vector>

namespace planner {

constexpr int kMostDesigns = 200;
constexpr int kLongestName = 120;
constexpr int kMostCompared = 6;
constexpr int kMostSnapshots = 50;

constexpr int kLongestReasons = 400;

struct Snapshot;

/// What the buyer has chosen, whatever the verdict says.
struct Decision {
    DesignId design;
    QString reasons;

    bool operator==(const Decision&) const = default;
};

/// Needs, the designs that answer them, and the catalogue that they are priced from. The unit of undo and of
/// saving.
struct Project {
    /// Usually one. Each has at least one design.
    std::vector<Need> needs;
    std::vector<Design> designs;
    /// It also has the currency in which the project is shown.
    std::shared_ptr<const Catalog> catalog = Catalog::builtIn();
    /// The designs that are compared, the baseline first. Empty until the user chooses.
    std::vector<DesignId> chosen;
    std::optional<Decision> decision;
    /// The highest that a need or a design has had.
    int lastId = 0;
    std::vector<std::shared_ptr<const Snapshot>> snapshots;
    Paperwork paperwork;
    Bids bids;
    AcceptanceLogs acceptanceLogs;

    bool operator==(const Project&) const = default;

    /// Null where there is no such design.
    const Design* find(DesignId id) const;
    const Design* findNamed(const QString& name) const;
    /// These must exist.
    Design& design(DesignId id);
    const Design& design(DesignId id) const;
    Need& needOf(DesignId id);
    Plan planOf(DesignId id) const;
    int designsAnswering(NeedId need) const;
    /// Those chosen, or else the first `most`. The one that was decided on is always among them.
    std::vector<DesignId> compared(int most = kMostCompared) const;
    std::vector<Plan> comparedPlans() const;

    /// The name itself if it is free, or else with the first free number after it.
    QString freeName(const QString& wanted) const;
    /// Refuses a name that is empty, too long or taken.
    void checkNewName(const QString& name) const;
    /// Refuses a catalogue that lacks a server which the designs or the defaults name.
    void checkParts() const;

    /// The design answers a need of the project that says the same as the plan's, or else a new one. It joins the
    /// comparison if there is room.
    DesignId add(const Plan& plan);
    /// An equal design under any name, or else adds it under a free one.
    DesignId adopt(Plan plan);
    /// Takes back a plan of one of its designs. A change to the need holds for all the designs that answer it.
    void update(const Plan& plan);
    /// The same, but no other design changes, so this one may come to answer another need.
    void updateAlone(const Plan& plan);
    /// The design gets a copy of its need, which can then be changed without the others.
    void separateNeed(DesignId id);
    /// These designs answer the same need as that one.
    void shareNeed(const std::vector<DesignId>& ids, DesignId with);
    /// Refuses reasons that are too long for the memo.
    void decide(DesignId id, const QString& reasons);
    /// The one that was decided on, or else `otherwise`.
    DesignId toBuy(DesignId otherwise) const { return decision ? decision->design : otherwise; }
    /// Its quotes and logs stay.
    void remove(DesignId id);
};

Project projectOf(const std::vector<Plan>& plans);
/// All that a comparison reads: no snapshots, documents, quotes or logs.
Project withoutRecords(Project project);
/// The catalogue with a design's own prices. Quick for the last few.
std::shared_ptr<const Catalog> withPrices(const std::shared_ptr<const Catalog>& catalog,
                                          const std::vector<Fact>& prices);
/// Each takes the place of the design's own for the same part and attribute, or joins them.
void setOwnPrices(Design& design, const std::vector<Fact>& prices);
/// Those for the same parts and attributes as these.
void dropOwnPrices(Design& design, const std::vector<Fact>& prices);
/// Whatever their ids.
bool saySame(Need a, const Need& b);

} // namespace planner
