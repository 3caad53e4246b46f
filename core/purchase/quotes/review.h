#pragma once

#include "purchase/quotes/coverage.h"

#include <variant>

namespace planner {

struct QuoteFinding {
    /// All but a note are alarms.
    enum class Kind { Excluded, Missing, Mismatch, Duplicate, Arithmetic, Unpriced, Expired, Note };

    enum class Topic {
        // The whole bid.
        FailedMust,
        PartlyMet,
        Unanswered,
        FewGpus,
        MoreGpus,
        OtherGpu,
        // Counts.
        NoFabric,
        WrongEnd,
        LeftOut,
        InServers,
        Missing,
        Repeated,
        OwnAdapters,
        Surplus,
        OneSwitch,
        OtherSwitchSize,
        // Fit.
        OtherFabric,
        TooSlow,
        Finned,
        SwitchCage,
        ServerCage,
        OwnAdapterCage,
        FewCages,
        OtherMedium,
        FastLanes,
        OtherLanes,
        OtherConnector,
        OldFibre,
        OutOfReach,
        ShortCables,
        // Sums.
        WrongLine,
        WrongTotal,
        OddDiscount,
        Unpriced,
        OtherCurrency,
        Free,
        Hidden,
        NotUnderstood,
        Unmatched,
        Assumed,
        NoPrices,
        // Terms.
        NoValidity,
        Lapsed,
        LapsesSoon,
        NoSupport,
        ShortSupport,
        ShorterThanPromised,
        AcceptedByLapse,
        PaidBeforeAcceptance,
        NoFreight,
        NoSpares,
        SideNetworksUnchecked,
        NoSideNetworks,
        NoManager,
        Unmanaged
    };
    /// A count, a figure or a kind of part. Text is a trade name such as "OSFP", a date or an amount.
    using Value = std::variant<double, Rate, Length, Goods, Medium, QString>;

    Kind kind = Kind::Note;
    Topic topic = Topic::NoFabric;
    /// In pieces.
    std::optional<int> quantity = {};
    /// Places among the quote's rows.
    std::vector<int> rows = {};
    /// What is missing or doubled.
    std::optional<Goods> goods = {};
    /// What the quote has, and what it is held against.
    Value found = {};
    Value wanted = {};
    /// A row that may explain it.
    std::optional<int> related = {};

    bool isAlarm() const { return kind != Kind::Note; }
};

/// The servers of a quote, or the GPUs that it reserves.
struct OfferedGpus {
    std::vector<int> rows = {};
    double gpus = 0;
    /// Of the line with the most.
    int perServer = 0;
    QString chip = {};
    /// Of all those lines.
    double amount = 0;
    /// Of a reservation.
    std::optional<double> perGpuHour = {};
};

/// One quote against one design. It knows no other quote, no catalogue and no design's name.
struct Review {
    Quote quote;
    FabricDemand demand;
    Coverage coverage = {};
    OfferedGpus offered = {};
    /// What the quote expressly leaves out.
    std::vector<Goods> leftOut = {};
    /// The longest support term that the quote speaks of anywhere, in months.
    int promisedMonths = 0;
    bool isFreightIncluded = false;
    /// Alarms first.
    std::vector<QuoteFinding> findings = {};
    /// The brief asked for work, and the bid is checked against what its own GPUs need.
    bool isOfOwnSize = false;

    int alarms() const { return static_cast<int>(std::ranges::count_if(findings, &QuoteFinding::isAlarm)); }
    bool has(QuoteFinding::Topic topic) const
    {
        return std::ranges::count(findings, topic, &QuoteFinding::topic) > 0;
    }
    bool isExcluded() const { return has(QuoteFinding::Topic::FailedMust); }
    bool isReservation() const { return quote.holds(Goods::Reservation); }
    bool leavesOut(Goods goods) const { return std::ranges::count(leftOut, goods) > 0; }
    /// What the row is counted as, once modules have found their ends.
    Goods goodsOf(int row) const;

    void add(QuoteFinding finding) { findings.push_back(std::move(finding)); }
    void note(QuoteFinding::Topic topic, std::vector<int> rows = {}, QuoteFinding::Value found = {},
              QuoteFinding::Value wanted = {});
};

Review reviewOf(Quote quote, const FabricDemand& demand, QDate today);

std::vector<ChoiceName> choiceNames(QuoteFinding::Kind);

} // namespace planner
