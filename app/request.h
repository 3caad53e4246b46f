#pragma once

#include "design/project.h"

#include <map>

namespace planner {

/// What was typed after a command's name, still as text.
struct Request {
    /// By the key of a design's field.
    std::map<QString, QString> designOptions;
    std::optional<QString> projectFile;
    std::optional<QString> designName;
    std::optional<QString> saveFile;
    std::optional<QString> saveName;
    bool replaces = false;
    std::optional<QString> operation;
    std::optional<QString> size;
    std::optional<QString> inputFile;
    std::optional<QString> outputFile;
    bool asJson = false;
};

struct ChosenDesign {
    Design design;
    std::shared_ptr<const Catalog> catalog = Catalog::builtIn();
};

/// The default design or a saved one, with the options applied.
ChosenDesign chooseDesign(const Request& request);

} // namespace planner
