#include "purchase/topology/survey.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/text.h"
#include "purchase/topology/grouping.h"

namespace planner {

int Survey::switchCount() const
{
    return static_cast<int>(std::ranges::count(devices, DeviceRole::Switch, &SurveyedDevice::role));
}

int Survey::hostCount() const
{
    return static_cast<int>(std::ranges::count(devices, DeviceRole::Host, &SurveyedDevice::role));
}

int Survey::linkCount() const
{
    return countOf(links);
}

bool Survey::isDrawable(const SurveyedLink& link) const
{
    const int from = link.from.device;
    const int to = link.to.device;
    return from != to && (isSwitch(from) || isSwitch(to)) && devices[from].role != DeviceRole::Outside &&
           devices[to].role != DeviceRole::Outside;
}

std::vector<int> Survey::cableCounts() const
{
    std::vector<int> counts(devices.size());
    for (const SurveyedLink& link : links) {
        if (isDrawable(link)) {
            ++counts[link.from.device];
            ++counts[link.to.device];
        }
    }
    return counts;
}

int Survey::usualHostCables() const
{
    const std::vector<int> counts = cableCounts();
    Tally<int> tally;
    for (int device = 0; device < countOf(devices); ++device) {
        if (devices[device].role == DeviceRole::Host && devices[device].hasGpus.value_or(true))
            tally.add(counts[device], counts[device]);
    }
    return tally.winner().value_or(0);
}

Refusal FilePlace::fault(const QString& cause) const
{
    return Refusal(Text::tr("%1, line %2: %3.").arg(path, QString::number(line), cause));
}

Refusal FilePlace::expected(const QString& what, const QString& found) const
{
    return fault(
        Text::tr("expected %1, found %2").arg(what, found.isEmpty() ? Text::tr("nothing") : quoted(found)));
}

void FilePlace::checkLimits(qint64 devices, qint64 links) const
{
    if (devices > kMostSurveyedDevices)
        throw fault(Text::tr("a topology file may name at most %1 devices").arg(formatCount(kMostSurveyedDevices)));
    if (links > kMostDrawnCables)
        throw fault(Text::tr("a topology file may hold at most %1 links").arg(formatCount(kMostDrawnCables)));
}

void noteNames(QStringList& notes, const QString& sentence, const QStringList& names)
{
    constexpr int kShown = 3;
    if (names.isEmpty())
        return;
    QStringList shown;
    for (const QString& name : names.mid(0, kShown))
        shown << quoted(name);
    QString list = shown.join(Text::tr(", "));
    if (names.size() > kShown)
        list = Text::tr("%1 and %2 more").arg(list, formatCount(countOf(names) - kShown));
    notes << sentence.arg(list);
}

void noteCount(QStringList& notes, const QString& sentence, int count)
{
    if (count > 0)
        notes << sentence.arg(formatCount(count));
}

} // namespace planner
