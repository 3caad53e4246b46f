#pragma once

#include <QDate>
#include <QStringList>

namespace planner {

struct Review;

/// All that goes to one vendor. It is made from a review alone, which holds that vendor's own file and the design's
/// quantities: no rival, no catalogue price and no design's name can reach it.
struct Questions {
    QString vendor;
    QString reference;
    QDate date;
    /// What the quantities were checked against, in a sentence. Empty for a design without a fabric.
    QString basis;
    /// From alarms, and from notes.
    QStringList corrections;
    QStringList clarifications;

    int count() const { return static_cast<int>(corrections.size() + clarifications.size()); }
};

Questions questionsOf(const Review& review, QDate today);
/// Without an ending, and safe on every file system.
QString fileNameFor(const QString& title, const QString& vendor);
QString fileNameOf(const Questions& questions);

} // namespace planner
