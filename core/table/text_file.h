#pragma once

#include <QByteArray>
#include <QString>

namespace planner {

/// Reads UTF-8, UTF-16 or, failing those, Windows-1252, and ends every line with "\n".
/// Refuses a file that is missing, binary or larger than 64 MB.
QString readTextFile(const QString& path);

/// Replaces the file only once all of the content is on disk.
void writeWholeFile(const QString& path, const QByteArray& content);

} // namespace planner
