#include "ui/render/scene/week_scene.h"

#include "base/currency.h"
#include "base/format.h"
#include "base/text.h"
#include "ui/render/scene/chart_scene.h"
#include "ui/render/scene/fabric_scene.h"
#include "ui/render/scene/theme.h"

#include <QFontMetricsF>
#include <QLocale>
#include <algorithm>
#include <utility>

namespace planner {
namespace {

constexpr int kDays = 7;
// The fabric's picture names its tiers in a margin of this width.
constexpr double kTierNameWidth = 62;

Label leftText(const QRectF& box, const QString& text, const QColor& colour, int size,
               QFont::Weight weight = QFont::Normal)
{
    return {box, text, colour, size, weight, kAlignStart};
}

/// As many whole sentences as the width holds.
QString describe(const WeekMoment& moment, const WeekSchedule& schedule, double width, int size)
{
    QStringList sentences{
        Text::tr("%Ln job(s) running, %1 waiting.", nullptr, moment.running).arg(formatCount(moment.waiting))};
    if (moment.waiting > moment.running)
        sentences += Text::tr("A large job holds up the queue.");
    if (moment.hasFlappingLink)
        sentences += Text::tr("A link keeps dropping out.");
    if (moment.worstKind)
        sentences += Text::tr("%1 loses %2 of its time.")
                         .arg(quoted(schedule.kinds[*moment.worstKind].name), formatPercent(moment.worstLoss));
    while (sentences.size() > 1 && widthOf(sentences.join(u' '), size, QFont::Normal) > width)
        sentences.removeLast();
    return sentences.join(u' ');
}

} // namespace

QString nameOfTimeInWeek(Duration time)
{
    const int hour = std::min(static_cast<int>(inHours(time)), 24 * kDays - 1);
    return Text::tr("%1, %2:00").arg(QLocale().dayName(1 + hour / 24)).arg(hour % 24, 2, 10, QChar(u'0'));
}

std::vector<WeekScene::Block> WeekScene::blocksOf(const WeekSchedule& schedule)
{
    // A row stands for the first of its servers, so that a large cluster takes no longer to draw.
    constexpr int kMostRows = 64;
    const int domains = schedule.cluster.topology->domainCount();
    const int step = ceilDiv(domains, kMostRows);
    std::vector<Block> blocks;
    for (const QueuedJob& job : schedule.jobs) {
        std::vector<int> own = job.domains;
        std::erase_if(own, [&](int domain) { return domain % step != 0; });
        std::ranges::sort(own);
        for (size_t index = 0; index < own.size() && job.start < kWeek; ++index) {
            if (index == 0 || own[index] != own[index - 1] + step)
                blocks.push_back({&job, 1.0 * own[index] / domains, 0});
            blocks.back().to = std::min(1.0, 1.0 * (own[index] + step) / domains);
        }
    }
    return blocks;
}

void WeekScene::setWeeks(std::vector<Week> weeks)
{
    if (!std::ranges::equal(weeks, m_weeks, {}, &Week::schedule, &Week::schedule)) {
        m_panels.clear();
        for (const Week& week : weeks)
            m_panels.push_back({Viewport(std::make_shared<const FabricMap>(week.schedule->cluster.topology)),
                                blocksOf(*week.schedule)});
    }
    m_weeks = std::move(weeks);
}

Duration WeekScene::known() const
{
    return m_weeks.empty() ? Duration() : kWeekSlice * countOf(m_weeks.front().moments);
}

int WeekScene::sliceAt(Duration time) const
{
    return std::min(static_cast<int>(time / kWeekSlice), countOf(m_weeks.front().moments) - 1);
}

std::pair<int, Duration> WeekScene::worstTime() const
{
    std::pair<bool, Money> most;
    std::pair<int, Duration> worst;
    for (int place = 0; place < countOf(m_weeks); ++place) {
        const auto& moments = m_weeks[place].moments;
        for (int slice = 0; slice < countOf(moments); ++slice) {
            const WeekMoment& moment = *moments[slice];
            if (const std::pair rank(!moment.hotLanes.empty() && !moment.hasFlappingLink, moment.lost);
                rank > most) {
                most = rank;
                worst = {place, kWeekSlice * (slice + 0.5)};
            }
        }
    }
    return worst;
}

std::optional<WeekLink> WeekScene::linkAt(QPointF point) const
{
    for (int place = 0; place < countOf(m_panels); ++place) {
        const Panel& panel = m_panels[place];
        if (!panel.fabric.contains(point) || !panel.traffic || !panel.faults)
            continue;
        const QPointF inView =
            (point - panel.fabric.topLeft()) * (panel.viewport.frame().width() / panel.fabric.width());
        if (const std::optional<int> bundle = bundleAt(inView, panel.viewport, *panel.traffic, &*panel.faults))
            return WeekLink{place, panel.traffic->of(*bundle).worst};
    }
    return std::nullopt;
}

std::optional<Duration> WeekScene::timeAt(QPointF point) const
{
    for (const Panel& panel : m_panels) {
        if (panel.calendar.contains(point))
            return kWeek * ((point.x() - panel.calendar.left()) / panel.calendar.width());
    }
    return std::nullopt;
}

const WeekMoment& WeekScene::momentAt(int place, Duration time) const
{
    return *m_weeks[place].moments[sliceAt(time)];
}

Scene WeekScene::sceneAt(Duration time, std::optional<Duration> motionClock, const DrawContext& context)
{
    constexpr double kGap = 22;
    constexpr double kMeterHeight = 42;
    constexpr double kKeyHeight = 18;
    const Theme& theme = context.theme;
    Scene scene{theme.surface, {}, {}};
    if (m_weeks.empty())
        return scene;
    const QRectF area = context.frame.adjusted(0, 0, kGap, -kKeyHeight);
    const double calendar = std::clamp(area.height() * 0.3, 60.0, 150.0);
    const double width = area.width() / countOf(m_weeks);
    for (int place = 0; place < countOf(m_weeks); ++place) {
        const QRectF box(area.left() + place * width, area.top(), width - kGap, area.height());
        addMeter(scene, place, time, {{box.topLeft(), QSizeF(box.width(), kMeterHeight)}, theme});
        addFabric(scene, place, time, motionClock, {box.adjusted(0, kMeterHeight + 2, 0, -calendar), theme});
        addCalendar(scene, place, time, {box.adjusted(0, box.height() - calendar, 0, 0), theme});
    }
    addKey(scene, {{context.frame.left(), area.bottom(), context.frame.width(), kKeyHeight}, theme});
    return scene;
}

void WeekScene::addMeter(Scene& scene, int place, Duration time, const DrawContext& context) const
{
    constexpr double kAmountWidth = 190;
    const Theme& theme = context.theme;
    const QRectF& frame = context.frame;
    const Week& week = m_weeks[place];
    const QRectF words(frame.topLeft(), QSizeF(frame.width() - kAmountWidth - 8, 20));
    if (place < countOf(m_places))
        addNameTag(scene, {words, theme, 13}, m_places[place], week.schedule->plan.design.name);
    else
        scene.addText(leftText(words, nameOfTimeInWeek(time), theme.text, 14, QFont::DemiBold));
    const WeekMoment& moment = momentAt(place, time);
    scene.addText(leftText(words.translated(0, 20), describe(moment, *week.schedule, words.width(), 11),
                           moment.hasFlappingLink ? theme.caution : theme.mutedText, 11));

    const QRectF amount(frame.right() - kAmountWidth, frame.top(), kAmountWidth, 24);
    const Money lost = week.lostUntil(time);
    scene.addText({amount, formatPrice(lost), theme.text, 20, QFont::DemiBold, kAlignEnd});
    scene.addText({{amount.bottomLeft(), QSizeF(kAmountWidth, 14)},
                   Text::tr("lost since Monday"),
                   theme.mutedText,
                   11,
                   QFont::Normal,
                   kAlignEnd});
    // A full meter is the most that any design will have lost, at the pace so far.
    Money full;
    for (const Week& any : m_weeks)
        full = std::max(full, any.lostUntil(known()) * (kWeek / known()));
    const QRectF track(frame.left(), frame.bottom() - 2, frame.width(), 3);
    scene.addBox(track, 1.5, theme.border);
    if (full > Money())
        scene.addBox({track.topLeft(), QSizeF(track.width() * (lost / full), track.height())}, 1.5,
                     theme.heat.at(2).colour);
}

void WeekScene::addFabric(Scene& scene, int place, Duration time, std::optional<Duration> motionClock,
                          const DrawContext& context)
{
    // A small canvas is drawn at its least size and then shrunk, so that its tiers never overlap.
    constexpr double kLeastHeight = 150;
    const double scale = std::clamp(context.frame.height() / kLeastHeight, 0.3, 1.0);
    const WeekMoment& moment = momentAt(place, time);
    const Frame* frame = moment.frame ? &*moment.frame : nullptr;
    Panel& panel = m_panels[place];
    if (const QRectF wanted(QPointF(), context.frame.size() / scale); panel.viewport.frame() != wanted)
        panel.viewport.setFrame(wanted);
    const MapLevel& level = panel.viewport.level();
    if (!panel.traffic || !panel.traffic->isOf(level, frame))
        panel.traffic.emplace(level, moment.lanes.get(), frame);
    if (std::exchange(panel.damage, moment.damage.get()) != moment.damage.get() || !panel.faults ||
        !panel.faults->isOf(level))
        panel.faults.emplace(panel.viewport.map(), level, *moment.damage);
    panel.fabric = context.frame;
    const std::optional<int> selected =
        m_selected && m_selected->place == place ? bundleWith(linkOf(m_selected->channel), level) : std::nullopt;
    const SceneState look{motionClock, &moment.servers, &*panel.faults, selected, {}, false};
    scene.add(buildFabricScene(panel.viewport, *panel.traffic, look, context.theme).scaled(scale),
              context.frame.topLeft());
}

void WeekScene::addCalendar(Scene& scene, int place, Duration time, const DrawContext& context)
{
    constexpr double kDayHeight = 14;
    constexpr double kLossHeight = 20;
    const Theme& theme = context.theme;
    Panel& panel = m_panels[place];
    const QRectF all = panel.calendar = context.frame.adjusted(kTierNameWidth, 0, 0, 0);
    const QRectF jobs = all.adjusted(0, 0, 0, -kDayHeight - kLossHeight - 3);
    const QRectF losses(all.left(), jobs.bottom() + 3, all.width(), kLossHeight);
    const auto xOf = [&](Duration at) { return all.left() + all.width() * std::clamp(at / kWeek, 0.0, 1.0); };
    scene.addText(leftText({context.frame.left(), jobs.top(), kTierNameWidth, jobs.height()}, Text::tr("Jobs"),
                           theme.text, 11, QFont::DemiBold));
    scene.addText(leftText({context.frame.left(), losses.top(), kTierNameWidth, losses.height()}, Text::tr("Lost"),
                           theme.text, 11, QFont::DemiBold));
    scene.addBox(jobs, 3, theme.raised);
    for (const Block& block : panel.blocks) {
        const QRectF box(QPointF(xOf(block.job->start), jobs.top() + block.from * jobs.height()),
                         QPointF(xOf(block.job->end()) - 0.6, jobs.top() + block.to * jobs.height()));
        if (box.width() > 0.3)
            scene.addBox(box, 0, theme.tenantColour(shadeOf(*block.job)));
    }
    // What is still to come is paler.
    scene.addBox({QPointF(xOf(time), jobs.top()), jobs.bottomRight()}, 0, withAlpha(theme.surface, 0.68));

    Money most;
    for (const Week& week : m_weeks) {
        for (const std::shared_ptr<const WeekMoment>& moment : week.moments)
            most = std::max(most, moment->lost);
    }
    const auto& moments = m_weeks[place].moments;
    for (int slice = 0; slice < countOf(moments) && most > Money(); ++slice) {
        const double height = std::max(1.0, losses.height() * (moments[slice]->lost / most));
        scene.addBox({xOf(kWeekSlice * slice), losses.bottom() - height, losses.width() / kWeekSlices - 1, height},
                     0, withAlpha(theme.heat.at(2).colour, kWeekSlice * slice < time ? 1 : 0.25));
    }
    for (int day = 0; day < kDays; ++day) {
        const QRectF box(xOf(hours(24) * day), losses.bottom(), all.width() / kDays, kDayHeight);
        scene.addLine({box.topLeft(), box.bottomLeft()}, 1, theme.border);
        scene.addText(leftText(box.adjusted(4, 0, 0, 0), QLocale().dayName(1 + day, QLocale::ShortFormat),
                               theme.mutedText, 10));
    }
    scene.addLine({xOf(time), jobs.top() - 2, xOf(time), losses.bottom() + 2}, 2, theme.text);
}

void WeekScene::addKey(Scene& scene, const DrawContext& context) const
{
    constexpr int kSize = 10;
    constexpr double kBesideName = 26;
    const std::vector<MixedJob>& kinds = m_weeks.front().schedule->kinds;
    const QFontMetricsF metrics(plannerFont(kSize));
    double wanted = 0;
    for (const MixedJob& kind : kinds)
        wanted += metrics.horizontalAdvance(kind.name) + kBesideName;
    const QRectF& frame = context.frame;
    double left = frame.left();
    for (int kind = 0; kind < countOf(kinds); ++kind) {
        const double width =
            (metrics.horizontalAdvance(kinds[kind].name) + kBesideName) * std::min(1.0, frame.width() / wanted);
        scene.addBox({left, frame.center().y() - 4, 9, 9}, 2, context.theme.tenantColour(shadeOf({.kind = kind})));
        scene.addText(leftText({left + 13, frame.top(), width - 15, frame.height()}, kinds[kind].name,
                               context.theme.mutedText, kSize));
        left += width;
    }
}

TextTable WeekScene::numbers() const
{
    TextTable rows = tableUnder({Text::tr("Design"), Text::tr("Hour of the week"), Text::tr("Jobs running"),
                                 Text::tr("Lost to the network, %1").arg(shownCurrency().code)});
    for (const Week& week : m_weeks) {
        for (int slice = 0; slice < countOf(week.moments); ++slice)
            rows.add({week.schedule->plan.design.name, numberCell(inHours(kWeekSlice * slice)),
                      numberCell(week.moments[slice]->running),
                      numberCell(shownCurrency().amountOf(week.moments[slice]->lost))});
    }
    return rows;
}

} // namespace planner
