#pragma once

#include <QByteArray>
#include <QByteArrayList>

namespace testing {

/// The design that these quotes answer: 4 leaves, 2 spines, and 128 links in each tier.
inline const char* const kQuotedDesign = "server generic-h100 gpus 128 fabric infiniband switch-ports 64";

/// Complete and correct, at 708,000.
inline QByteArray soundQuote()
{
    return "Vendor:,Alder Links\n"
           "Valid until:,2099-01-31\n"
           "Part number,Description,Qty,Unit price,Total (USD)\n"
           "AL-SW,Leaf switch NDR 64 x 400G OSFP,4,30000,120000\n"
           "AL-SW,Spine switch NDR 64 x 400G OSFP,2,30000,60000\n"
           "AL-NIC,Adapter 400G OSFP,128,1500,192000\n"
           "AL-T8,Twin-port transceiver 800G OSFP SR8 finned,192,1111,213312\n"
           "AL-T4,Transceiver 400G OSFP SR4 flat top,128,700,89600\n"
           "AL-F,MPO-12 OM4 fibre 30 m,256,100,25600\n"
           "AL-S,Switch support for 36 months,6,1248,7488\n"
           ",Total,,,708000\n";
}

/// It looks cheaper, at 520,000, but lacks the switches' transceivers and two years of support.
inline QByteArray shortQuote()
{
    return "Vendor:,Birch <b>Optics</b>\n"
           "Valid until:,2099-01-31\n"
           "SKU,Item,Quantity,Price each,Extended (USD)\n"
           "BO-1,InfiniBand switch 64-port 400G,6,32000,192000\n"
           "BO-2,HCA 400G,128,1600,204800\n"
           "BO-3,XCVR 400G SR4 for HCA,128,750,96000\n"
           "BO-4,Patch cable MPO OM4 30 m,256,100,25600\n"
           "BO-5,Support for 12 months,1,1600,1600\n"
           ",Total,,,520000\n";
}

/// A PDF in Helvetica. Each page is lines of cells with "|" between them, which start at these distances from the
/// left.
inline QByteArray pdfOf(const QList<QByteArrayList>& pages, const QList<int>& columns)
{
    QByteArrayList objects{"<</Type/Catalog/Pages 2 0 R>>", "", "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"};
    QByteArray kids;
    for (const QByteArrayList& lines : pages) {
        QByteArray text;
        for (qsizetype line = 0; line < lines.size(); ++line) {
            for (qsizetype column = 0; const QByteArray& cell : lines[line].split('|'))
                text += "BT /F 9 Tf " + QByteArray::number(columns[column++]) + ' ' +
                        QByteArray::number(800 - 16 * line) + " Td <" + cell.toHex() + "> Tj ET\n";
        }
        objects += "<</Length " + QByteArray::number(text.size()) + ">>stream\n" + text + "endstream";
        objects += "<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>/Contents " +
                   QByteArray::number(objects.size()) + " 0 R>>";
        kids += QByteArray::number(objects.size()) + " 0 R ";
    }
    objects[1] = "<</Type/Pages/Kids[" + kids + "]/Count " + QByteArray::number(pages.size()) + ">>";
    QByteArray file = "%PDF-1.4\n";
    QByteArray table = "xref\n0 " + QByteArray::number(objects.size() + 1) + "\n0000000000 65535 f \n";
    for (qsizetype at = 0; at < objects.size(); ++at) {
        table += QByteArray::number(file.size()).rightJustified(10, '0') + " 00000 n \n";
        file += QByteArray::number(at + 1) + " 0 obj\n" + objects[at] + "\nendobj\n";
    }
    return file + table + "trailer<</Root 1 0 R/Size " + QByteArray::number(objects.size() + 1) +
           ">>\nstartxref\n" + QByteArray::number(file.size()) + "\n%%EOF\n";
}

/// With 16 servers, at 5,508,000.
inline QByteArray wholeBid(const QByteArray& vendor = "Alder Links")
{
    return soundQuote()
        .replace("Alder Links", vendor)
        .replace(",Total,,,708000\n", "AL-G,HGX H100 server with 8 GPUs,16,300000,4800000\n");
}

} // namespace testing
