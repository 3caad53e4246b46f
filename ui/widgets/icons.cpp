#include "ui/widgets/icons.h"

#include "ui/widgets/appearance.h"

#include <QIconEngine>
#include <QPainter>

namespace planner {
namespace {

/// A small Clos network.
void drawApplication(QPainter& painter)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::light().accent);
    painter.drawRoundedRect(QRectF(0, 0, 16, 16), 3.5, 3.5);
    painter.setPen(QPen(Qt::white, 0.6));
    painter.setBrush(Qt::white);
    for (const double spine : {5.5, 10.5}) {
        for (const double leaf : {3.5, 8.0, 12.5}) {
            painter.drawLine(QLineF(spine, 4.5, leaf, 11.5));
            painter.drawEllipse(QPointF(leaf, 11.5), 1, 1);
        }
        painter.drawEllipse(QPointF(spine, 4.5), 1, 1);
    }
}

/// On a grid of 16 by 16.
void draw(QPainter& painter, Symbol symbol, const QColor& colour)
{
    painter.setPen(QPen(colour, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    switch (symbol) {
    case Symbol::Play:
        return painter.drawPolygon(QPolygonF({{4.5, 3}, {13, 8}, {4.5, 13}}));
    case Symbol::Pause:
        painter.drawRect(QRectF(4.2, 3, 1.8, 10));
        return painter.drawRect(QRectF(10, 3, 1.8, 10));
    case Symbol::Close:
        painter.drawLine(QLineF(4.5, 4.5, 11.5, 11.5));
        return painter.drawLine(QLineF(4.5, 11.5, 11.5, 4.5));
    case Symbol::Plus:
        painter.drawLine(QLineF(8, 4, 8, 12));
        [[fallthrough]];
    case Symbol::Minus:
        return painter.drawLine(QLineF(4, 8, 12, 8));
    case Symbol::Application:
        return drawApplication(painter);
    }
}

class SymbolEngine : public QIconEngine {
public:
    explicit SymbolEngine(Symbol symbol) : m_symbol(symbol) {}

    QIconEngine* clone() const override { return new SymbolEngine(m_symbol); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / 16.0, rect.height() / 16.0);
        draw(*painter, m_symbol, mode == QIcon::Disabled ? currentTheme().deviceEdge : currentTheme().text);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    Symbol m_symbol;
};

} // namespace

QIcon iconOf(Symbol symbol)
{
    return QIcon(new SymbolEngine(symbol));
}

} // namespace planner
