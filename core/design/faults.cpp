#include "design/faults.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"

#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace planner {
namespace {

constexpr QLatin1String kNone("none");
constexpr QLatin1String kPlane("plane");

/// A name may hold the marks that part the entries, or be the word for a plane.
QString escaped(const QString& name)
{
    QString text;
    for (qsizetype at = 0; at < name.size(); ++at) {
        const bool isAtEdge = at == 0 || at == name.size() - 1;
        const bool isReserved = QStringLiteral("%;>#").contains(name[at]) || (isAtEdge && name[at].isSpace()) ||
                                (at == 0 && name.compare(kPlane, Qt::CaseInsensitive) == 0);
        text += isReserved ? QString::fromLatin1(QUrl::toPercentEncoding(name[at], {}, "pP")) : name[at];
    }
    return text;
}

Fault faultFromText(const QString& entry)
{
    static const QRegularExpression pattern(
        R"(^([\w-]+)\s*:\s*([^>#]+?)\s*(?:>\s*([^>#]+?)\s*)?(?:#\s*([1-9]\d{0,5}))?$)");
    const QRegularExpressionMatch parts = pattern.match(entry);
    const auto* const kind = std::ranges::find_if(
        kFaultKinds, [&](FaultKind known) { return keyOf(known) == parts.captured(1).toLower(); });
    if (kind == kFaultKinds.end()) {
        throw Refusal(
            Text::tr("expected down, half-speed, flapping, bit-errors or default-settings, a colon and a place, "
                     "such as “down:Spine 3”, “half-speed:Leaf 2>Spine 1#3” or “flapping:Server 4#2”, found %1.")
                .arg(quoted(entry)));
    }
    const auto name = [&](int part) { return QUrl::fromPercentEncoding(parts.captured(part).toUtf8()); };
    const int ordinal = std::max(0, parts.captured(4).toInt() - 1);
    if (!name(3).isEmpty())
        return {*kind, {Component::Kind::Link, name(2), name(3), ordinal}};
    if (parts.captured(2).compare(kPlane, Qt::CaseInsensitive) == 0)
        return {*kind, {Component::Kind::Plane, {}, {}, ordinal}};
    return {*kind,
            {parts.captured(4).isEmpty() ? Component::Kind::Device : Component::Kind::Nic, name(2), {}, ordinal}};
}

} // namespace

void Faults::add(const Fault& fault)
{
    if (const auto known = std::ranges::find(listed, fault.where, &Fault::where); known != listed.end())
        known->kind = fault.kind;
    else if (countOf(listed) < kMostFaults)
        listed.push_back(fault);
    else
        throw Refusal(Text::tr("A design lists at most %1 faults.").arg(formatCount(kMostFaults)));
}

void Faults::renameDevice(const QString& from, const QString& to)
{
    for (Fault& fault : listed) {
        for (QString* name : {&fault.where.device, &fault.where.peer}) {
            if (*name == from)
                *name = to;
        }
    }
}

QString keyOf(FaultKind kind)
{
    return std::array{"down", "half-speed", "flapping", "bit-errors", "default-settings"}.at(
        static_cast<size_t>(kind));
}

QString labelOf(FaultKind kind)
{
    const std::array labels{Text::tr("down"), Text::tr("half speed"), Text::tr("flapping"), Text::tr("bit errors"),
                            Text::tr("default settings")};
    return labels.at(static_cast<size_t>(kind));
}

QString nameOf(const Component& component)
{
    const QString number = QString::number(component.ordinal + 1);
    switch (component.kind) {
    case Component::Kind::Link:
        return Text::tr("%1 – %2, link %3").arg(component.device, component.peer, number);
    case Component::Kind::Nic:
        return Text::tr("%1, adapter %2").arg(component.device, number);
    case Component::Kind::Plane:
        return Text::tr("Plane %1").arg(number);
    case Component::Kind::Device:
        break;
    }
    return component.device;
}

QString describe(const Fault& fault)
{
    return Text::tr("%1: %2").arg(nameOf(fault.where), labelOf(fault.kind));
}

QString textOf(const std::vector<Fault>& faults)
{
    QStringList entries;
    for (const auto& [kind, where] : faults) {
        QString entry =
            keyOf(kind) + u':' + (where.kind == Component::Kind::Plane ? kPlane : escaped(where.device));
        if (where.kind == Component::Kind::Link)
            entry += u'>' + escaped(where.peer);
        entries +=
            where.kind == Component::Kind::Device ? entry : entry + u'#' + QString::number(where.ordinal + 1);
    }
    return entries.isEmpty() ? kNone : entries.join("; ");
}

std::vector<Fault> faultsFromText(const QString& text)
{
    Faults faults;
    if (text.trimmed().compare(kNone, Qt::CaseInsensitive) == 0)
        return {};
    for (const QString& entry : text.split(u';')) {
        if (!entry.trimmed().isEmpty())
            faults.add(faultFromText(entry.trimmed()));
    }
    return faults.listed;
}

} // namespace planner
