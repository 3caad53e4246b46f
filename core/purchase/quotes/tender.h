#pragma once

#include "base/cancel.h"
#include "base/ids.h"
#include "base/table/workbook.h"
#include "purchase/quotes/levelling.h"

namespace planner {

class Evaluator;
struct Project;

/// What became of one of the project's quotes.
struct Offer {
    /// The one that it was checked against.
    DesignId design;
    /// Null where the file cannot be read or the design cannot be built.
    std::shared_ptr<const Review> review = {};
    QString problem = {};
};

/// The quotes for one design, side by side.
struct BidRound {
    DesignId design;
    /// Places among the offers, in the order of the levelling's quotes.
    std::vector<int> offers;
    Levelling levelling;
};

/// All of a project's quotes, checked and levelled.
struct Tender {
    /// One for each of the project's quotes.
    std::vector<Offer> offers;
    std::vector<BidRound> rounds;

    /// Null for an offer without a review or without lines.
    const BidRound* roundOf(int offer) const;
    /// The vendor's, with the file's where the vendor has sent several.
    QString nameOf(int offer, const Project& project) const;
};

/// A quote whose design is gone is checked against `otherwise`.
Tender tenderOf(const Project& project, DesignId otherwise, QDate today, Evaluator& evaluator,
                const CancelToken& cancel = {});

} // namespace planner
