#pragma once

#include "base/table/zip_archive.h"

#include <QBuffer>
#include <QDate>
#include <QXmlStreamReader>

#include <vector>

namespace planner {

/// One XML file inside a workbook, read from start to end.
class XmlPart {
public:
    XmlPart(ZipArchive& archive, const QString& name);

    /// The same file with that one element emptied, so that what follows it is reached at once.
    XmlPart without(const QByteArray& element) const;

    /// Moves to the next element at any depth. False at the end of the element `within`, or of the file.
    bool nextElement(QStringView within = {});
    bool isAt(QStringView element) const { return m_xml.name() == element; }
    /// In any namespace, since strict and transitional workbooks differ in those.
    QString attribute(QStringView name) const;
    bool isSet(QStringView flag) const { return attribute(flag) == u"1" || attribute(flag) == u"true"; }
    /// False where the attribute is absent.
    bool isBelow(QStringView name, double limit) const;
    QString text() { return m_xml.readElementText(QXmlStreamReader::SkipChildElements); }
    QString allText() { return m_xml.readElementText(QXmlStreamReader::IncludeChildElements); }
    /// The runs of the string at this element, joined.
    QString richText();

private:
    XmlPart(const QByteArray& content, ZipArchive& archive);

    ZipArchive& m_archive;
    QBuffer m_buffer;
    QXmlStreamReader m_xml;
};

/// What the sheets of a workbook share.
class XlsxBook {
public:
    struct SheetEntry {
        QString name;
        QString part;
        bool isHidden = false;
    };
    struct NumberFormat {
        QString code = QStringLiteral("General");
        bool isDate = false;
    };

    XlsxBook(const QByteArray& content, const QString& path);

    ZipArchive& archive() { return m_archive; }
    const std::vector<SheetEntry>& sheets() const { return m_sheets; }
    QString sharedString(const QString& index) const;
    NumberFormat formatOf(int style) const { return m_formats.value(style); }
    QDate dateOf(double serial) const;

private:
    void readStrings(const QString& part);
    void readStyles(const QString& part);

    ZipArchive m_archive;
    std::vector<SheetEntry> m_sheets;
    QStringList m_strings;
    QList<NumberFormat> m_formats;
    bool m_countsFrom1904 = false;
};

} // namespace planner
