#pragma once

#include "base/table/row_source.h"

#include <vector>

namespace planner {

/// A whole sheet or text file, before anything is known of its layout. Empty rows are left out.
struct Grid {
    /// Empty for a text file.
    QString name;
    /// The rows of a hidden sheet are not read.
    bool isHidden = false;
    std::vector<TableRow> rows;
    /// A sentence on what is hidden, and so was not read.
    QString leftOut = {};
    /// From 0, those in which a value was left out.
    std::set<int> hiddenColumns = {};
};

/// By content, whatever the file is called: a workbook's sheets, the pages of a PDF as one sheet, or a text split
/// at each common separator.
std::vector<RowSource::Opener> sourcesOf(const QByteArray& content, const QString& path);

/// Every sheet of a workbook, a PDF, or a text split at the separator that divides it most evenly. Refuses more
/// than `mostRows` rows in all.
std::vector<Grid> gridsOf(const QByteArray& content, const QString& path, int mostRows);

} // namespace planner
