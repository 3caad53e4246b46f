#include "purchase/acceptance/nccl_hints.h"

#include "simulation/network/collective.h"

#include <QRegularExpression>

#include <algorithm>

namespace planner {
namespace {

void noteAdapters(LogHints& hints, const QString& message)
{
    static const QRegularExpression listed(R"(\[\d+\][^\s:\]]+(?:\+[^\s:]+)*:\d+/)");
    int count = 0;
    for (const QRegularExpressionMatch& adapter : listed.globalMatch(message))
        count += static_cast<int>(adapter.capturedView().count(u'+')) + 1;
    if (count > 0) {
        hints.adapters = std::min(count, hints.adapters.value_or(count));
        hints.usesSockets = hints.usesSockets.value_or(false);
    }
    hints.namesBond = hints.namesBond || message.section("OOB", 0, 0).contains(u"bond");
}

/// Empty for a list that excludes, or that holds a prefix such as "mlx5".
std::optional<int> countAllowed(const QString& list)
{
    static const QRegularExpression device(R"(^=?(?!mlx\d(?::|$))\w+\d(?::\d+)?$)");
    const QStringList names = list.split(u',', Qt::SkipEmptyParts);
    return !names.isEmpty() && names.filter(device) == names ? std::optional(static_cast<int>(names.size()))
                                                             : std::nullopt;
}

/// In "tree;allreduce:^ring,nvls", the first list is for all collectives, and one with a name overrules it.
QString listForAllReduce(const QString& setting)
{
    QString list;
    for (const QString& part : setting.toLower().split(u';', Qt::SkipEmptyParts)) {
        if (part.startsWith("allreduce:") || (list.isEmpty() && !part.contains(u':')))
            list = part.section(u':', -1);
    }
    return list;
}

} // namespace

void noteDebugMessage(LogHints& hints, const QString& message)
{
    static const QRegularExpression channels(R"((\d+) collnet channels(?:, (\d+) nvls channels)?)");
    if (const qsizetype at = message.indexOf(u"Using network "); at >= 0) {
        // This is final. The signs below can also come from a plug-in that was tried and put aside.
        hints.usesSockets = message.mid(at).contains(u"Socket");
    } else if (message.contains(u"via NET/")) {
        static const QRegularExpression adapter(R"(via NET/\w+/(\d{1,3}))");
        hints.usesSockets = message.contains(u"NET/Socket");
        if (const QRegularExpressionMatch used = adapter.match(message); used.hasMatch())
            hints.adaptersInUse.insert(used.captured(1).toInt());
        // The library leaves GPUDirect out of some connections even where it works.
        hints.usesGpuDirect = message.contains(u"GDRDMA") || hints.usesGpuDirect.value_or(false);
    } else if (message.contains(u"NET/Socket : Using") || message.contains(u"NET/IB : No device found")) {
        hints.usesSockets = hints.usesSockets.value_or(true);
    } else if (message.contains(u"NET/IB : Using")) {
        noteAdapters(hints, message);
    } else if (message.contains(u"GPU Direct RDMA Disabled for HCA")) {
        hints.usesGpuDirect = hints.usesGpuDirect.value_or(false);
    } else if (message.contains(u"via COLLNET/")) {
        hints.switchesReduce = !hints.sharpFailed;
    } else if (const auto made = message.contains(u"collnet") ? channels.match(message) : QRegularExpressionMatch();
               made.hasMatch()) {
        hints.switchesReduce = made.captured(1).toInt() > 0 && !hints.sharpFailed;
        hints.lacksNvls = made.captured(2) == "0";
    } else if (message.contains(u"Cannot initialize CollNet")) {
        hints.switchesReduce = false;
    } else {
        noteSettings(hints, message);
    }
}

void noteError(LogHints& hints, const QString& line)
{
    // A group for each of StopCause, in its order.
    static const QRegularExpression error(
        R"(((?:Got )?completion[^,]{0,80}?\K(?:error|status)[ =]12\b|RETRY_EXC_ERR|retry counter exceeded|Failed status 12)|)"
        R"((ibv_modify_qp failed|Failed to modify QP|Connection (?:refused|timed out)|Couldn't connect|Unable to (?:init the socket|open file descriptor)|No route to host)|)"
        R"((ibv_(?:reg_\w*mr\w*|create_[cq][pq]) failed|Couldn't allocate MR)|(out of memory|oom-kill)|(Test (?:CUDA|HIP) failure|unhandled cuda error|uncorrectable \w+ error)|)"
        R"((DUE TO TIME LIMIT)|(Completion with error|Got completion|network error|Connection closed by remote peer|async (?:fatal )?event)|(Test NCCL failure|Test timeout|Segmentation fault))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression sharp(
        R"((?i)(?:cannot|failed to|unable to) (?:create|init\w*) SHArP|SHARP.{0,40}(?:init error|fail)|ERROR.{0,20}sharp_)");
    if (line.contains(u"sharp", Qt::CaseInsensitive) && line.contains(sharp))
        std::tie(hints.sharpFailed, hints.switchesReduce) = std::pair(true, false);
    for (const QRegularExpressionMatch& match : error.globalMatch(line)) {
        if (const auto cause = static_cast<StopCause>(match.lastCapturedIndex() - 1);
            !hints.stop || cause < hints.stop->cause)
            hints.stop = {cause, match.captured()};
    }
}

void noteSettings(LogHints& hints, const QString& line)
{
    static const QRegularExpression setting(
        R"(NCCL_(ALGO|IB_DISABLE|NET|NET_GDR_LEVEL|COLLNET_ENABLE|NVLS_ENABLE)(?:=| set by environment to ))"
        R"(["']?([\w,^:;]*))");
    if (!line.contains(u"NCCL_"))
        return;
    static const QRegularExpression adapters(R"(NCCL_IB_HCA(?:=| set (?:by environment )?to )["']?([=^\w,:]*))");
    if (const QRegularExpressionMatch match = adapters.match(line); match.hasMatch())
        hints.allowedAdapters = countAllowed(match.captured(1));
    if (line.contains(u"unset NCCL_IB_HCA"))
        hints.allowedAdapters.reset();
    if (line.contains(u"unset NCCL_ALGO"))
        hints.algorithms.clear();
    for (const QRegularExpressionMatch& match : setting.globalMatch(line)) {
        const QString name = match.captured(1);
        const QString value = match.captured(2).section(u';', 0, 0);
        if (name == "ALGO")
            hints.algorithms = match.captured(2);
        else if (name == "NVLS_ENABLE")
            hints.disablesNvls = value == "0";
        else if (name == "NET" && value.compare("Socket", Qt::CaseInsensitive) == 0)
            hints.usesSockets = true;
        else if (name == "IB_DISABLE" && value == "1")
            hints.usesSockets = hints.usesSockets.value_or(true);
        else if (name == "NET_GDR_LEVEL" && (value == "0" || value == "LOC"))
            hints.usesGpuDirect = false;
        else if (name == "COLLNET_ENABLE" && value == "0")
            hints.switchesReduce = false;
    }
}

std::vector<Algorithm> allReduceAlgorithmsIn(const LogHints& hints, bool crossesFabric)
{
    const QString list = listForAllReduce(hints.algorithms);
    const bool excludes = list.isEmpty() || list.startsWith(u'^');
    const QStringList names = list.mid(excludes ? 1 : 0).split(u',');
    const auto allows = [&](const char* name) { return names.contains(QLatin1String(name)) != excludes; };
    std::vector<Algorithm> allowed;
    if (allows("ring"))
        allowed.push_back(Algorithm::Ring);
    if (allows("tree"))
        allowed.push_back(Algorithm::Tree);
    // Across the fabric, NVLS is the variant that also reduces in the fabric's switches.
    if (!hints.disablesNvls && (crossesFabric ? allows("nvlstree") && !hints.lacksNvls : allows("nvls")))
        allowed.push_back(Algorithm::ScaleUpReduction);
    if (crossesFabric && (allows("nvls") || allows("collnetdirect") || allows("collnetchain") || list == "collnet"))
        allowed.push_back(Algorithm::SwitchReduction);
    return allowed;
}

} // namespace planner
