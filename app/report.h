#pragma once

#include <QJsonObject>
#include <QStringList>

#include <vector>

namespace planner {

/// A command's answer, both ways: as one JSON object, and as tables for people.
struct Report {
    using Rows = std::vector<QStringList>;

    QJsonObject json;
    std::vector<Rows> tables;
    QStringList notes;

    QString text() const;
};

} // namespace planner
