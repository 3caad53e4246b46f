#include "base/text.h"
#include "purchase/topology/cable_list.h"
#include "purchase/topology/readers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace planner {

bool looksLikeAir(const QString& text)
{
    return QStringView(text).trimmed().startsWith(u'{') && text.contains(u"\"nodes\"");
}

Survey readAir(const QString& text, const QString& path)
{
    static const QRegularExpression switchSystem("cumulus|sonic|eos|junos|nxos",
                                                 QRegularExpression::CaseInsensitiveOption);
    const QByteArray bytes = text.toUtf8();
    QJsonParseError error;
    const QJsonObject root = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error != QJsonParseError::NoError)
        throw FilePlace{path, static_cast<int>(bytes.left(error.offset).count('\n')) + 1}.fault(
            Text::tr("this is not valid JSON (%1)").arg(error.errorString()));
    const QJsonObject content = root.contains("content") ? root["content"].toObject() : root;
    const FilePlace place{path, 1};
    CableList cables(Text::tr("NVIDIA Air topology"));
    const QJsonObject nodes = content["nodes"].toObject();
    for (auto node = nodes.begin(); node != nodes.end(); ++node) {
        const QJsonObject about = node.value().toObject();
        const QString system = about["os"].toString();
        // A name such as "oob-mgmt-switch" says more than the system does.
        cables.describe(node.key(),
                        node.key().contains(u"oob")
                            ? node.key()
                            : about["role"].toString(system.isEmpty()                ? ""
                                                     : system.contains(switchSystem) ? "switch"
                                                                                     : "host"),
                        place);
    }
    const QJsonArray links = content["links"].toArray();
    for (int at = 0; at < links.size(); ++at) {
        const QJsonValue from = links.at(at)[0];
        const QJsonValue to = links.at(at)[1];
        // The other end is then a word such as "unconnected".
        if (from.isString() || to.isString())
            continue;
        if (!nodes.contains(from["node"].toString()) || !nodes.contains(to["node"].toString()))
            throw Refusal(
                Text::tr("%1: link %2 does not join two of the file's nodes.").arg(path, QString::number(at + 1)));
        cables.add({from["node"].toString(), from["interface"].toString()},
                   {to["node"].toString(), to["interface"].toString()}, {}, place);
    }
    return cables.survey();
}

} // namespace planner
