#include "base/table/xlsx_book.h"

#include "base/direction.h"
#include "base/text.h"

#include <QDir>
#include <QHash>
#include <QMap>
#include <QRegularExpression>

namespace planner {
namespace {

constexpr int kMostStrings = 10'000'000;
constexpr int kMostStyles = 100'000;

struct Relation {
    QString type;
    QString part;
};

/// By id. The package itself is the part with the empty name.
QMap<QString, Relation> relationsOf(ZipArchive& archive, const QString& part)
{
    const QString folder = part.left(part.lastIndexOf(u'/') + 1);
    XmlPart xml(archive, folder + "_rels/" + part.mid(folder.size()) + ".rels");
    QMap<QString, Relation> relations;
    while (xml.nextElement()) {
        const QString target = xml.attribute(u"Target");
        if (xml.isAt(u"Relationship")) {
            relations[xml.attribute(u"Id")] = {
                xml.attribute(u"Type").section(u'/', -1),
                QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : folder + target)};
        }
    }
    return relations;
}

QString partOfType(const QMap<QString, Relation>& relations, QStringView type)
{
    for (const Relation& relation : relations) {
        if (relation.type == type)
            return relation.part;
    }
    return {};
}

/// Characters that XML cannot hold are written as in "_x000D_".
QString unescaped(QString text)
{
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    if (!text.contains(u"_x"))
        return text;
    QString plain;
    qsizetype from = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain += text.mid(from, match.capturedStart() - from) + QChar(match.captured(1).toUShort(nullptr, 16));
        from = match.capturedEnd();
    }
    return plain + text.mid(from);
}

bool showsDate(QString code)
{
    static const QRegularExpression literals(R"("[^"]*"|\[[^\]]*\]|[\\_*].|[A-Z]{3}(?<!DDD|MMM|YYY))");
    static const QRegularExpression dayOrYear("[dy]", QRegularExpression::CaseInsensitiveOption);
    return !code.contains(u'#') && code.remove(literals).contains(dayOrYear);
}

} // namespace

XmlPart::XmlPart(ZipArchive& archive, const QString& name) : XmlPart(archive.read(name), archive) {}

XmlPart::XmlPart(const QByteArray& content, ZipArchive& archive) : m_archive(archive)
{
    m_buffer.setData(content);
    m_buffer.open(QIODevice::ReadOnly);
    m_xml.setDevice(&m_buffer);
}

XmlPart XmlPart::without(const QByteArray& element) const
{
    const QByteArray& content = m_buffer.data();
    const QByteArray endOfTag = element + '>';
    const qsizetype first = content.indexOf(endOfTag);
    const qsizetype last = content.lastIndexOf(endOfTag);
    if (first == last)
        return {content, m_archive};
    return {content.left(first) + endOfTag + content.mid(content.lastIndexOf('<', last)), m_archive};
}

bool XmlPart::nextElement(QStringView within)
{
    while (!m_xml.atEnd()) {
        m_xml.readNext();
        // No workbook has a DTD, whose entities could expand past the limit on size.
        if (m_xml.isDTD())
            throw m_archive.damaged();
        if (m_xml.isStartElement())
            return true;
        if (m_xml.isEndElement() && isAt(within))
            return false;
    }
    if (m_xml.hasError())
        throw m_archive.damaged();
    return false;
}

QString XmlPart::attribute(QStringView name) const
{
    const QXmlStreamAttributes attributes = m_xml.attributes();
    for (const QXmlStreamAttribute& attribute : attributes) {
        if (attribute.name() == name)
            return attribute.value().toString();
    }
    return {};
}

bool XmlPart::isBelow(QStringView name, double limit) const
{
    bool isNumber = false;
    return attribute(name).toDouble(&isNumber) < limit && isNumber;
}

QString XmlPart::richText()
{
    const QString element = m_xml.name().toString();
    QString joined;
    while (nextElement(element)) {
        if (isAt(u"t"))
            joined += text();
        else if (isAt(u"rPh")) // A guide to pronunciation, which the cell does not show.
            m_xml.skipCurrentElement();
    }
    return withoutDirectionMarks(unescaped(joined)).trimmed();
}

XlsxBook::XlsxBook(const QByteArray& content, const QString& path) : m_archive(content, path)
{
    if (m_archive.contains("xl/workbook.bin"))
        throw Refusal(Text::tr("%1 is a binary workbook (.xlsb). Save it as XLSX or CSV.").arg(path));

    const QString workbook = partOfType(relationsOf(m_archive, {}), u"officeDocument");
    const QMap<QString, Relation> relations = relationsOf(m_archive, workbook);
    XmlPart xml(m_archive, workbook);
    if (!xml.nextElement() || !xml.isAt(u"workbook"))
        throw m_archive.damaged();
    while (xml.nextElement()) {
        m_countsFrom1904 |= xml.isSet(u"date1904");
        const Relation relation = relations.value(xml.attribute(u"id"));
        const bool isHidden = xml.attribute(u"state").contains(u"hidden", Qt::CaseInsensitive);
        if (xml.isAt(u"sheet") && relation.type == u"worksheet")
            m_sheets.push_back({withoutDirectionMarks(xml.attribute(u"name")), relation.part, isHidden});
    }
    if (const QString part = partOfType(relations, u"sharedStrings"); m_archive.contains(part))
        readStrings(part);
    if (const QString part = partOfType(relations, u"styles"); m_archive.contains(part))
        readStyles(part);
}

void XlsxBook::readStrings(const QString& part)
{
    XmlPart xml(m_archive, part);
    while (xml.nextElement()) {
        if (xml.isAt(u"si"))
            m_strings += xml.richText();
        if (m_strings.size() > kMostStrings)
            throw m_archive.damaged();
    }
}

void XlsxBook::readStyles(const QString& part)
{
    QHash<int, NumberFormat> formats{{9, {"0%"}}, {10, {"0.00%"}}};
    // The built-in dates, the East Asian ones included.
    for (const int id : {14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58})
        formats[id].isDate = true;

    XmlPart xml(m_archive, part);
    while (xml.nextElement()) {
        if (xml.isAt(u"numFmts")) {
            while (xml.nextElement(u"numFmts")) {
                if (const QString code = xml.attribute(u"formatCode"); !code.isEmpty())
                    formats[xml.attribute(u"numFmtId").toInt()] = {code, showsDate(code)};
            }
        } else if (xml.isAt(u"cellXfs")) {
            while (xml.nextElement(u"cellXfs") && m_formats.size() < kMostStyles) {
                if (xml.isAt(u"xf"))
                    m_formats += formats.value(xml.attribute(u"numFmtId").toInt());
            }
        }
    }
}

QString XlsxBook::sharedString(const QString& index) const
{
    bool ok = false;
    const int at = index.toInt(&ok);
    if (!ok || at < 0 || at >= m_strings.size())
        throw m_archive.damaged();
    return m_strings[at];
}

QDate XlsxBook::dateOf(double serial) const
{
    constexpr double kLastDay = 2'958'465;
    if (serial < 0 || serial > kLastDay)
        return {};
    return (m_countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, 30)).addDays(static_cast<qint64>(serial));
}

} // namespace planner
