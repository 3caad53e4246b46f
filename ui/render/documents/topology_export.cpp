#include "ui/render/documents/topology_export.h"

#include "base/format.h"
#include "base/refusal.h"
#include "base/table/text_file.h"
#include "base/text.h"
#include "hardware/drawing/conversion.h"
#include "io/topology_writers.h"
#include "report/results/description.h"
#include "ui/render/documents/picture.h"
#include "ui/render/scene/drawing_scene.h"

#include <QFileInfo>

namespace planner {
namespace {

constexpr QSizeF kLeastPicture(860, 120);
constexpr QSizeF kLargestPicture(6000, 2000);
constexpr double kTitleHeight = 34;
constexpr int kMostLines = 8000;

/// Always light, so that it can be pasted anywhere.
Picture drawingPicture(const DrawingView& view, const Topology& topology)
{
    const QRectF bounds = view.bounds();
    const QSizeF size = (bounds.size() + QSizeF(48, 48)).expandedTo(kLeastPicture).boundedTo(kLargestPicture);
    Camera camera(Camera::Shape::Stretch, 1);
    camera.setFrame({QPointF(0, kTitleHeight), size});
    camera.fit(bounds);
    const Theme& theme = Theme::light();
    const Selection nothing;
    Scene scene = buildDrawingScene({view, camera, nothing, {}, kMostLines}, theme);
    QStringList title{Text::tr("%1 GPUs").arg(formatCount(topology.gpuCount())),
                      labelOf(topology.blueprint().fabric)};
    if (topology.hasFabric())
        title << describeRates(topology.blueprint().links) << describeSwitches(topology.switchCounts());
    std::set<int> widths;
    for (const BundleView& bundle : view.bundles) {
        if (isSwitch(view.devices()[bundle.lower].kind))
            widths.insert(bundle.links);
    }
    if (!widths.empty()) {
        const QString links = widths.size() == 1 ? formatCount(*widths.begin())
                                                 : Text::tr("%1 to %2").arg(*widths.begin()).arg(*widths.rbegin());
        title += Text::tr("each line between switches stands for %1 links").arg(links);
    }
    scene.labels.push_back({{24, 12, size.width() - 48, 22},
                            title.join(" · "),
                            theme.text,
                            15,
                            QFont::DemiBold,
                            Qt::AlignLeft | Qt::AlignVCenter});
    return pictureOf(Text::tr("Compute fabric"), scene, (size + QSizeF(0, kTitleHeight)).toSize());
}

} // namespace

void exportTopology(const Plan& plan, const Topology& topology, const QString& path)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    if (!QStringList{"conf", "dot", "svg", "png"}.contains(ending))
        throw Refusal(Text::tr("Expected a file name that ends in .conf (Slurm), .dot, .svg or .png, found %1.")
                          .arg(quoted(QFileInfo(path).fileName())));
    const SharedDrawing drawing =
        plan.hardware().drawing ? plan.hardware().drawing : SharedDrawing(drawingOf(topology));
    const DrawingParts parts(plan.hardware(), *plan.catalog);
    if (ending == "conf" || ending == "dot")
        return writeWholeFile(path, (ending == "conf" ? slurmTopologyOf(*drawing, parts.server())
                                                      : dotOf(*drawing, parts.server(), plan.fabric().kind))
                                        .toUtf8());
    savePicture(drawingPicture(DrawingView(drawing, parts), topology), path);
}

} // namespace planner
