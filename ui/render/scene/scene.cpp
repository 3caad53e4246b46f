#include "ui/render/scene/scene.h"

#include "ui/render/scene/theme.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QTextLayout>

#include <algorithm>

namespace planner {
namespace {

/// Unhinted text is as wide on paper as on the screen, so lines break in the same places.
QFont fontOf(const Label& label)
{
    QFont font = plannerFont(label.pixelSize, label.weight);
    if (label.isFixedWidth)
        font.setFamilies({"DejaVu Sans Mono"});
    font.setHintingPreference(QFont::PreferNoHinting);
    // Shaping swaps in alternate glyphs, which a PDF reader cannot search or copy. Arabic letters need it to join.
    if (std::ranges::none_of(label.text, [](QChar c) { return c.script() == QChar::Script_Arabic; }))
        font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

void paintShape(QPainter& painter, const Shape& shape)
{
    if (shape.glow > 0) {
        painter.setPen(QPen(withAlpha(shape.colour, 0.2 * shape.colour.alphaF()), shape.width + shape.glow,
                            Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(shape.axis);
    }
    if (shape.cornerRadius == 0) {
        painter.setPen(QPen(shape.colour, shape.width, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(shape.axis);
        return;
    }
    // Only boxes and dots have round corners, and they lie level.
    painter.setPen(Qt::NoPen);
    painter.setBrush(shape.colour);
    painter.drawRoundedRect(
        QRectF(shape.axis.x1(), shape.axis.y1() - shape.width / 2, shape.axis.dx(), shape.width),
        shape.cornerRadius, shape.cornerRadius);
}

} // namespace

void Scene::addLine(const QLineF& line, double width, const QColor& colour, double glow)
{
    shapes.push_back({line, width, 0, glow, colour});
}

void Scene::addBox(const QRectF& box, double cornerRadius, const QColor& colour)
{
    const double radius = std::min({cornerRadius, box.width() / 2, box.height() / 2});
    if (!box.isEmpty())
        shapes.push_back(
            {{box.left(), box.center().y(), box.right(), box.center().y()}, box.height(), radius, 0, colour});
}

void Scene::addOutlinedBox(const QRectF& box, double cornerRadius, const QColor& fill, const QColor& edge,
                           double edgeWidth)
{
    addBox(box, cornerRadius, edge);
    addBox(box.adjusted(edgeWidth, edgeWidth, -edgeWidth, -edgeWidth), std::max(0.0, cornerRadius - edgeWidth),
           fill);
}

void Scene::addDot(QPointF centre, double radius, const QColor& colour)
{
    addBox({centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)}, radius, colour);
}

void Scene::add(const Scene& other, QPointF offset)
{
    for (const Shape& shape : other.shapes)
        shapes.emplace_back(shape).axis.translate(offset);
    for (const Label& label : other.labels)
        labels.emplace_back(label).box.translate(offset);
}

void Scene::addText(Label label)
{
    label.text = QFontMetricsF(fontOf(label)).elidedText(label.text, Qt::ElideRight, label.box.width());
    labels.push_back(std::move(label));
}

double Scene::addParagraph(Label label)
{
    constexpr int kSmallest = 9;
    label.flags = Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap;
    const auto fits = [&] {
        const QRectF taken = QFontMetricsF(fontOf(label)).boundingRect(label.box, label.flags, label.text);
        return taken.height() <= label.box.height() && taken.width() <= label.box.width() + 1;
    };
    while (label.pixelSize > kSmallest && !fits())
        --label.pixelSize;
    labels.push_back(label);
    return label.box.top() + heightOf(label);
}

Scene Scene::scaled(double factor) const
{
    Scene larger = *this;
    for (Shape& shape : larger.shapes)
        shape = {{shape.axis.p1() * factor, shape.axis.p2() * factor},
                 shape.width * factor,
                 shape.cornerRadius * factor,
                 shape.glow * factor,
                 shape.colour};
    for (Label& label : larger.labels) {
        label.box = {label.box.topLeft() * factor, label.box.size() * factor};
        // Rounded down, so that what fitted still does.
        label.pixelSize = std::max(1, static_cast<int>(label.pixelSize * factor));
    }
    return larger;
}

void paintScene(QPainter& painter, const Scene& scene)
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Shape& shape : scene.shapes)
        paintShape(painter, shape);
    paintLabels(painter, scene.labels);
}

void paintLabels(QPainter& painter, const std::vector<Label>& labels)
{
    for (const Label& label : labels) {
        painter.setFont(fontOf(label));
        painter.setPen(label.colour);
        // A line that starts with an Arabic or Hebrew name would otherwise run from the right as a whole.
        painter.drawText(label.box, label.flags | Qt::TextDontClip | Qt::TextForceLeftToRight, label.text);
    }
}

QStringList linesOf(const Label& label)
{
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    QStringList lines;
    for (const QString& paragraph : label.text.split(u'\n')) {
        QTextLayout layout(paragraph, fontOf(label));
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(label.box.width());
            lines += paragraph.mid(line.textStart(), line.textLength());
        }
        layout.endLayout();
    }
    return lines;
}

double heightOf(const Label& label)
{
    return QFontMetricsF(fontOf(label)).boundingRect(label.box, label.flags, label.text).height();
}

} // namespace planner
