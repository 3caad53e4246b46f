#pragma once

#include <QString>

#include <optional>

namespace planner {

struct WindowRequest {
    /// Empty for the worked example.
    QString file;
    std::optional<QString> language;
};

/// Nothing where the arguments ask for a command or for help, or make no sense.
std::optional<WindowRequest> windowRequestOf(int argc, char** argv);

/// Creates the application object that the command needs, runs it and returns the exit code.
int runCommandLine(int argc, char** argv);

} // namespace planner
