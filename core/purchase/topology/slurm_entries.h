#pragma once

#include "purchase/topology/survey.h"

namespace planner {

/// One switch or block, with its hostlists as they were written.
struct SlurmEntry {
    enum class Type { Switch, Block };

    Type type = Type::Switch;
    FilePlace place;
    QString name = {};
    QString nodes = {};
    QString switches = {};
};

/// From topology.conf, or the output of scontrol.
std::vector<SlurmEntry> readSlurmEntries(const QString& text, const QString& path, QStringList& notes);
/// From topology.yaml: those of its default topology.
std::vector<SlurmEntry> readSlurmYaml(const QString& text, const QString& path, QStringList& notes);

} // namespace planner
