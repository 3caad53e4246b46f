#include "ui/widgets/canvas/legend.h"

#include "ui/widgets/appearance.h"
#include "ui/widgets/controls.h"

#include <QLocale>
#include <QPainter>

namespace planner {

HeatLegend::HeatLegend()
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setToolTip(asToolTip(tr(
        "The colour shows how overloaded a link is. At 2×, twice as much traffic wants to use it as it can carry. "
        "A full link that delays nothing stays grey. Its width and the moving packets show how busy it is.")));
}

QSize HeatLegend::sizeHint() const
{
    return {draw(nullptr), 18};
}

void HeatLegend::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    draw(&painter);
}

int HeatLegend::draw(QPainter* painter) const
{
    constexpr int kSwatch = 13;
    const Theme& theme = currentTheme();
    const QFont font = plannerFont(11);
    int x = 0;
    const auto write = [&](const QString& text) {
        const int width = QFontMetrics(font).horizontalAdvance(text);
        if (painter) {
            painter->setFont(font);
            painter->setPen(theme.mutedText);
            painter->drawText(QRect(x, 0, width + 2, height()), Qt::AlignVCenter, text);
        }
        x += width + 9;
    };
    write(tr("Overload of links"));
    for (size_t i = 0; i < theme.heat.size(); ++i) {
        if (painter) {
            painter->setPen(QPen(theme.heat.at(i).colour, 4, Qt::SolidLine, Qt::RoundCap));
            painter->drawLine(QLineF(x + 2, height() / 2.0, x + kSwatch - 2, height() / 2.0));
        }
        x += kSwatch + 4;
        write(i == 0                      ? tr("none")
              : i + 1 < theme.heat.size() ? tr("to %1×").arg(QLocale().toString(theme.heat.at(i).upTo))
                                          : tr("more"));
    }
    return x;
}

} // namespace planner
