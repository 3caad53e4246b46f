#include "ui/render/documents/docx_writer.h"

#include "base/text.h"
#include "ui/render/documents/docx_body.h"
#include "ui/render/documents/docx_styles.h"
#include "ui/render/documents/office_package.h"
#include "ui/render/documents/pagination.h"

namespace planner {
namespace {

constexpr QLatin1String kSchemas("http://schemas.openxmlformats.org/");

QString mainPart(const Document& document, Paper paper, const QString& body)
{
    const auto twips = [](double units) { return QString::number(twipsOf(units)); };
    const double top = topMarginOf(document);
    const QString page =
        QStringLiteral(R"(<w:sectPr><w:footerReference w:type="default" r:id="footer"/><w:pgSz w:w="%1" w:h="%2"/>)"
                       R"(<w:pgMar w:top="%3" w:right="%4" w:bottom="%3" w:left="%4" w:header="0" w:footer="%5" )"
                       R"(w:gutter="0"/></w:sectPr>)")
            .arg(paper == Paper::A4 ? "11906" : "12240", paper == Paper::A4 ? "16838" : "15840", twips(top),
                 twips(sideMarginOf(paper)), twips(top - 28));
    return QStringLiteral(R"(<w:document %1 xmlns:r="%2officeDocument/2006/relationships" )"
                          R"(xmlns:wp="%2drawingml/2006/wordprocessingDrawing" xmlns:a="%2drawingml/2006/main" )"
                          R"(xmlns:pic="%2drawingml/2006/picture" )"
                          R"(xmlns:asvg="http://schemas.microsoft.com/office/drawing/2016/SVG/main">)"
                          R"(<w:body>%3%4</w:body></w:document>)")
        .arg(kWordNamespace, kSchemas, body, page);
}

QString footerPart(const Document& document)
{
    const auto field = [](const char* name) {
        return QStringLiteral(R"(</w:t></w:r><w:fldSimple w:instr="%1"><w:r><w:t>1</w:t></w:r></w:fldSimple>)"
                              R"(<w:r><w:t xml:space="preserve">)")
            .arg(name);
    };
    return QStringLiteral(
               R"(<w:ftr %1><w:p><w:pPr><w:pStyle w:val="Footer"/></w:pPr>%2<w:r><w:tab/></w:r>%3</w:p></w:ftr>)")
        .arg(kWordNamespace, docxRun(document.footer()),
             docxRun(Text::tr("Page %1 of %2")).arg(field("PAGE"), field("NUMPAGES")));
}

/// Without it, Word opens the file in compatibility mode, where SVG is not drawn.
QString settingsPart()
{
    return QStringLiteral(
               R"(<w:settings %1><w:compat><w:compatSetting w:name="compatibilityMode" )"
               R"(w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat></w:settings>)")
        .arg(kWordNamespace);
}

} // namespace

void writeDocx(const Document& document, Paper paper, const QString& path)
{
    const TypeSizes sizes = typeSizesFor(document, paper);
    const DocxBody body = docxBodyOf(document, sizes);
    const QString main = "word/document.xml";
    OfficePackage package(main, document.title);
    package.addXml(main, "wordprocessingml.document.main", mainPart(document, paper, body.xml));
    for (const auto& [name, xml] : {std::pair<QString, QString>("styles", docxStyles(sizes)),
                                    {"numbering", docxNumbering()},
                                    {"settings", settingsPart()},
                                    {"footer", footerPart(document)}}) {
        package.addXml("word/" + name + ".xml", "wordprocessingml." + name, xml);
        package.relate(main, name, name, name + ".xml");
    }
    for (const ZipEntry& file : body.media) {
        package.addFile("word/media/" + file.name, file.content);
        package.relate(main, file.name, "image", "media/" + file.name);
    }
    package.write(path);
}

} // namespace planner
