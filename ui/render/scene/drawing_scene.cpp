#include "ui/render/scene/drawing_scene.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/random.h"
#include "base/text.h"

#include <cmath>

namespace planner {
namespace {

constexpr double kCharacterWidth = 5.7;
constexpr int kMostLabelledBundles = 24;

/// 2 for a selected bundle, 1 for one of a selected device.
int emphasisOf(const BundleView& bundle, const Selection& selection)
{
    if (selection.bundles.contains(bundle.id))
        return 2;
    return selection.devices.contains(bundle.id.lower) || selection.devices.contains(bundle.id.upper) ? 1 : 0;
}

/// Names differ at their ends, so that is what is kept. Numbered ones are all cut alike.
QString shortened(const QString& name, qsizetype longestOfKind, double width)
{
    const auto room = static_cast<qsizetype>(width / kCharacterWidth);
    const QString last = name.section(u' ', -1);
    const bool isNumbered = std::ranges::all_of(last, [](QChar c) { return c.isDigit(); });
    if ((isNumbered ? longestOfKind : name.size()) <= room)
        return name;
    constexpr qsizetype kLeastTail = 5;
    return last.size() <= room ? last : room >= kLeastTail ? u'…' + name.right(room - 1) : QString();
}

class DrawingScene {
public:
    DrawingScene(const DrawingLook& look, const Theme& theme) : m_look(look), m_theme(theme) {}

    Scene build()
    {
        m_scene.background = m_theme.surface;
        const BundlesInView bundles = bundlesInView(m_look);
        m_ink = std::clamp(std::sqrt(120.0 / std::max(1, countOf(bundles.shown))), 0.3, 1.0);
        const auto emphasized = std::ranges::count_if(
            bundles.shown, [&](const BundleView* bundle) { return emphasisOf(*bundle, m_look.selection) > 0; });
        m_selectedInk =
            std::clamp(std::sqrt(40.0 / std::max<double>(1, static_cast<double>(emphasized))), 0.3, 1.0);
        for (const BundleView* bundle : bundles.shown)
            addBundle(*bundle);
        for (int device = 0; device < countOf(m_look.view.devices()); ++device)
            addDevice(device);
        for (const BundleView* bundle : bundles.shown) {
            const bool standsOut = emphasisOf(*bundle, m_look.selection) > 0 && emphasized <= kMostLabelledBundles;
            if (standsOut || countOf(bundles.shown) <= kMostLabelledBundles)
                addCount(*bundle);
        }
        if (countOf(bundles.shown) < bundles.total) {
            const QRectF& frame = m_look.camera.frame();
            m_scene.labels.push_back(
                {{frame.left(), frame.bottom() - 15, frame.width(), 15},
                 Text::tr("%1 of the %2 bundles of links are shown. Select a device to see all of its links.")
                     .arg(formatCount(countOf(bundles.shown)), formatCount(bundles.total)),
                 m_theme.mutedText,
                 10,
                 QFont::Normal,
                 Qt::AlignRight | Qt::AlignVCenter});
        }
        return std::move(m_scene);
    }

private:
    void addBundle(const BundleView& bundle)
    {
        const double width = std::min(3.0, 1 + std::log2(bundle.links) * 0.4 * m_ink);
        const int emphasis = emphasisOf(bundle, m_look.selection);
        const QColor colour =
            bundle.rate < m_look.view.usualRate && m_hasUsualRate ? m_theme.heat[1].colour : m_theme.heat[0].colour;
        if (emphasis > 0)
            m_scene.addLine(m_look.lineOf(bundle), width + (emphasis == 2 ? 1.5 * m_selectedInk : 0),
                            withAlpha(m_theme.accent, m_selectedInk));
        else
            m_scene.addLine(m_look.lineOf(bundle), width,
                            withAlpha(colour, colour == m_theme.heat[0].colour ? 0.85 * m_ink : 0.9));
    }

    /// Labels keep clear of each other.
    void addCount(const BundleView& bundle)
    {
        const QString text = Text::tr("%1 × %2G").arg(bundle.links).arg(inGbps(bundle.rate));
        for (const double along : {0.5, 0.65, 0.35, 0.8, 0.2}) {
            QRectF box(0, 0, countOf(text) * kCharacterWidth + 6, 14);
            box.moveCenter(m_look.lineOf(bundle).pointAt(along));
            if (std::ranges::any_of(m_taken, [&](const QRectF& other) { return other.intersects(box); }))
                continue;
            m_taken.push_back(box);
            m_scene.addBox(box, 7, withAlpha(m_theme.surface, 0.92));
            m_scene.labels.push_back({box, text, m_theme.mutedText, 10});
            return;
        }
    }

    void addDevice(int index)
    {
        const QRectF box = m_look.boxOf(index);
        if (!box.intersects(m_look.camera.frame()))
            return;
        const DrawnDevice& device = m_look.view.devices()[index];
        const PortUse& ports = m_look.view.ports[index];
        const bool isSelected = m_look.selection.devices.contains(device.id);
        const QColor edge = ports.isExceeded ? m_theme.worse : isSelected ? m_theme.accent : m_theme.deviceEdge;
        constexpr double kNarrowest = 7;
        if (box.width() < kNarrowest)
            return m_scene.addBox(box, 0, edge);
        m_taken.push_back(box);
        m_scene.addOutlinedBox(box, isSwitch(device.kind) ? 5 : 2.5,
                               isSelected ? m_theme.accentWash : m_theme.device, edge,
                               isSelected || ports.isExceeded ? 1.7 : 1);
        // The bar along its foot fills with its ports.
        if (ports.available > 0) {
            const QRectF bar(box.left() + 3, box.bottom() - 4.5, box.width() - 6, 2);
            const QColor tier = m_theme.series.at(isSwitch(device.kind) ? 0 : 1);
            m_scene.addBox(bar, 1, m_theme.border);
            m_scene.addBox(
                bar.adjusted(0, 0, -bar.width() * (1 - std::min(1.0, 1.0 * ports.used / ports.available)), 0), 1,
                ports.isExceeded ? m_theme.worse : tier);
        }
        constexpr double kLowestLabelled = 13;
        const QString name = shortened(device.name, m_look.view.longestNames.at(device.kind), box.width() - 3);
        if (!name.isEmpty() && box.height() >= kLowestLabelled) {
            m_scene.labels.push_back({box.adjusted(0, 0, 0, -3), name,
                                      device.kind == DeviceKind::OtherHost ? m_theme.mutedText : m_theme.text, 10,
                                      isSwitch(device.kind) ? QFont::DemiBold : QFont::Normal});
        }
    }

    const DrawingLook& m_look;
    const Theme& m_theme;
    Scene m_scene;
    /// Where all links are slower than the design's speed, none stands out.
    bool m_hasUsualRate = std::ranges::any_of(
        m_look.view.bundles, [this](const BundleView& bundle) { return bundle.rate >= m_look.view.usualRate; });
    /// The more lines there are, the lighter each is drawn.
    double m_ink = 1;
    double m_selectedInk = 1;
    std::vector<QRectF> m_taken;
};

} // namespace

QRectF DrawingLook::boxOf(int device) const
{
    const DrawnDevice& drawn = view.devices()[device];
    const bool isDragged = !offset.isNull() && selection.devices.contains(drawn.id);
    QRectF box = camera.toScreen(planner::boxOf(drawn).translated(isDragged ? offset : QPointF()));
    box.setWidth(std::max(1.0, box.width()));
    return box;
}

QLineF DrawingLook::lineOf(const BundleView& bundle) const
{
    // Links end side by side on top of a stack, so that they do not cross its servers. Those of one chosen server
    // do.
    const StackPlace& place = view.stacks[bundle.lower];
    const bool standsApart =
        selection.devices.contains(bundle.id.lower) && (!offset.isNull() || selection.devices.size() == 1);
    const QRectF upper = boxOf(bundle.upper);
    const QRectF top = camera.toScreen(planner::boxOf(view.devices()[place.top]));
    if (place.height == 1 || standsApart || upper.bottom() > top.top())
        return lineBetween(boxOf(bundle.lower), upper);
    return {{top.left() + top.width() * (place.depth + 0.5) / place.height, top.top()},
            lineBetween(top, upper).p2()};
}

QLineF lineBetween(const QRectF& from, const QRectF& to)
{
    const QPointF run = to.center() - from.center();
    if (std::abs(run.y()) < from.height())
        return {run.x() > 0 ? from.right() : from.left(), from.center().y(), run.x() > 0 ? to.left() : to.right(),
                to.center().y()};
    // Each end leans towards the other, so that bundles fan out along a box's edge.
    const double lean = 0.4 * run.x() / (std::abs(run.x()) + 2 * std::abs(run.y()));
    return {from.center().x() + lean * from.width(), run.y() < 0 ? from.top() : from.bottom(),
            to.center().x() - lean * to.width(), run.y() < 0 ? to.bottom() : to.top()};
}

BundlesInView bundlesInView(const DrawingLook& look)
{
    const std::vector<DrawnDevice>& devices = look.view.devices();
    std::vector<int> inView(devices.size());
    for (int device = 0; device < countOf(devices); ++device)
        inView[device] = look.boxOf(device).intersects(look.camera.frame()) ? 1 : 0;
    std::vector<std::pair<int, const BundleView*>> ranked;
    for (const BundleView& bundle : look.view.bundles) {
        // The hash thins an overfull view evenly, and the same way in every frame.
        constexpr int kLots = 1 << 20;
        if (const int ends = inView[bundle.lower] + inView[bundle.upper]; ends > 0)
            ranked.emplace_back((2 * emphasisOf(bundle, look.selection) + ends) * kLots +
                                    pickBelow(kLots, mix(mix(0, bundle.lower), bundle.upper)),
                                &bundle);
    }
    const auto first = ranked.end() - std::min(countOf(ranked), look.mostLines);
    std::nth_element(ranked.begin(), first, ranked.end());
    std::sort(first, ranked.end());
    BundlesInView bundles{{}, countOf(ranked)};
    std::transform(first, ranked.end(), std::back_inserter(bundles.shown),
                   [](const auto& entry) { return entry.second; });
    return bundles;
}

Scene buildDrawingScene(const DrawingLook& look, const Theme& theme)
{
    return DrawingScene(look, theme).build();
}

} // namespace planner
