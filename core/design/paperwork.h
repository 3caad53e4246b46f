#pragma once

#include "design/award_rules.h"

#include <QDate>
#include <QString>

#include <array>
#include <map>
#include <set>

namespace planner {

enum class Paper { A4, Letter };

enum class BriefSection {
    Purpose,
    Scope,
    Workload,
    Servers,
    Fabric,
    Topology,
    Routing,
    SideNetworks,
    Optics,
    Site,
    Management,
    Failures,
    Installation,
    Acceptance,
    Reply
};
enum class Deal { Purchase, Rental };
/// Naming a fabric that has one supplier tells that supplier so.
enum class Wording { NamesFabric, Neutral };
/// Whether so many GPUs of one model are asked for, or the work that they would do.
enum class Ask { ByWording, Gpus, Work };
enum class JobScheduler { Either, Slurm, Kubernetes };

constexpr int kLongestOwnText = 20'000;
constexpr int kLongestMemoRemark = 400;

/// All of it is meant for vendors' eyes. A date that is null is left out.
struct BriefChoices {
    Deal deal = Deal::Purchase;
    Wording wording = Wording::NamesFabric;
    JobScheduler scheduler = JobScheduler::Either;
    Ask ask = Ask::ByWording;
    bool buysServers = true;
    QString buyer;
    QString reference;
    QString revision;
    QDate questionsBy;
    QDate bidsBy;
    QDate deliveryBy;
    std::set<BriefSection> leftOut;
    /// A line that starts with "Must:" or "Should:" becomes a numbered requirement.
    std::map<BriefSection, QString> ownText;

    AwardRules award;

    bool asksForWork() const
    {
        return (buysServers || deal == Deal::Rental) &&
               (ask == Ask::ByWording ? wording == Wording::Neutral : ask == Ask::Work);
    }
    bool operator==(const BriefChoices&) const = default;
};

struct MemoChoices {
    QDate decideBy;
    QString remark;

    bool operator==(const MemoChoices&) const = default;
};

/// What the user has chosen and written for the documents.
struct Paperwork {
    Paper paper = Paper::A4;
    BriefChoices brief;
    MemoChoices memo;

    bool operator==(const Paperwork&) const = default;
};

} // namespace planner
