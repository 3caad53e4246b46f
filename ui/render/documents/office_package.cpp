#include "ui/render/documents/office_package.h"

#include "base/table/text_file.h"
#include "report/blocks/document.h"

namespace planner {
namespace {

constexpr QLatin1String kPackageSchema("http://schemas.openxmlformats.org/package/2006/");

ZipEntry xmlPart(const QString& name, const QString& xml)
{
    return {name, R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>)" + xml.toUtf8()};
}

QString relationship(const QString& id, const QString& type, const QString& target)
{
    return QStringLiteral(R"(<Relationship Id="%1" Type="%2" Target="%3"/>)").arg(id, type, target);
}

} // namespace

QString asMarkup(const QString& text)
{
    return printable(text).toHtmlEscaped();
}

OfficePackage::OfficePackage(const QString& main, const QString& title)
{
    relate({}, "main", "officeDocument", main);
    m_relationships["_rels/.rels"] +=
        relationship("core", kPackageSchema + "relationships/metadata/core-properties", "docProps/core.xml");
    m_entries.push_back(xmlPart(
        "docProps/core.xml",
        QStringLiteral(R"(<cp:coreProperties xmlns:cp="%1metadata/core-properties" )"
                       R"(xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>%2</dc:title></cp:coreProperties>)")
            .arg(kPackageSchema, asMarkup(title))));
}

void OfficePackage::addXml(const QString& name, const QString& type, const QString& xml)
{
    m_entries.push_back(xmlPart(name, xml));
    m_types +=
        QStringLiteral(
            R"(<Override PartName="/%1" ContentType="application/vnd.openxmlformats-officedocument.%2+xml"/>)")
            .arg(name, type);
}

void OfficePackage::addFile(const QString& name, const QByteArray& content)
{
    m_entries.push_back({name, content});
}

void OfficePackage::relate(const QString& from, const QString& id, const QString& type, const QString& target)
{
    const qsizetype name = from.lastIndexOf(u'/') + 1;
    m_relationships[from.left(name) + "_rels/" + from.mid(name) + ".rels"] +=
        relationship(id, "http://schemas.openxmlformats.org/officeDocument/2006/relationships/" + type, target);
}

void OfficePackage::write(const QString& path) const
{
    std::vector entries{xmlPart(
        "[Content_Types].xml",
        QStringLiteral(
            R"(<Types xmlns="%1content-types">)"
            R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
            R"(<Default Extension="xml" ContentType="application/xml"/>)"
            R"(<Default Extension="png" ContentType="image/png"/>)"
            R"(<Default Extension="svg" ContentType="image/svg+xml"/>)"
            R"(<Default Extension="xlsx" )"
            R"(ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"/>)"
            R"(<Override PartName="/docProps/core.xml" )"
            R"(ContentType="application/vnd.openxmlformats-package.core-properties+xml"/>%2</Types>)")
            .arg(kPackageSchema, m_types))};
    for (const auto& [name, list] : m_relationships)
        entries.push_back(
            xmlPart(name, QStringLiteral(R"(<Relationships xmlns="%1relationships">%2</Relationships>)")
                              .arg(kPackageSchema, list)));
    entries.insert(entries.end(), m_entries.begin(), m_entries.end());
    writeWholeFile(path, zipOf(entries, path));
}

} // namespace planner
