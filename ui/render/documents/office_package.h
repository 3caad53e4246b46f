#pragma once

#include "base/table/zip_writer.h"

#include <map>

namespace planner {

/// Users' text as XML or HTML.
QString asMarkup(const QString& text);

/// The zip of a DOCX or PPTX file, with its list of types and its relationships.
class OfficePackage {
public:
    /// `main` is the name of the part that a program opens first.
    OfficePackage(const QString& main, const QString& title);

    /// `type` is what follows "officedocument." in its content type.
    void addXml(const QString& name, const QString& type, const QString& xml);
    /// A PNG, SVG or XLSX file.
    void addFile(const QString& name, const QByteArray& content);
    /// `target` is relative to the folder of `from`.
    void relate(const QString& from, const QString& id, const QString& type, const QString& target);
    void write(const QString& path) const;

private:
    std::vector<ZipEntry> m_entries;
    QString m_types;
    /// By the name of their own part.
    std::map<QString, QString> m_relationships;
};

} // namespace planner
