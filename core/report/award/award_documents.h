#pragma once

#include "purchase/award/award.h"
#include "report/blocks/document.h"

namespace planner {

/// For the buyer's file. It names every vendor and price.
Document awardReport(const Award& award, const Tender& tender, const Project& project, QDate date);

/// All that one vendor learns of the award. It holds no points, since the formulas would give a rival's figures
/// away.
struct AwardNotice {
    enum class Result { Won, Lost, FailedMust, TooLittleWork, OutsideLimits };

    Result result = Result::Lost;
    std::shared_ptr<const Review> review;
    QString buyer;
    QString reference;
};

/// One for each vendor's bid. Refuses while there is no winner, or a bid has not been judged.
std::vector<AwardNotice> noticesOf(const Award& award, const Tender& tender, const Project& project);
Document awardLetter(const AwardNotice& notice, QDate date);

} // namespace planner
