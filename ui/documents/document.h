#pragma once

#include "ui/scene/scene.h"

#include <QStringList>

#include <variant>

/// A document as a list of blocks. All text is plain.
namespace planner {

struct Heading {
    QString text;
};

struct Paragraph {
    QString text;
};

struct TextTable {
    /// Shares of the text's width.
    std::vector<double> columnWidths;
    /// Without one, the first column holds the rows' names.
    QStringList header;
    std::vector<QStringList> rows;
};

/// As wide as the text.
struct Figure {
    Scene scene;
    double height = 0;
    QString caption;
};

using Block = std::variant<Heading, Paragraph, TextTable, Figure>;

struct Document {
    QString title;
    QString subtitle;
    std::vector<Block> blocks;
};

} // namespace planner
