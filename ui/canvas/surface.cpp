#include "ui/canvas/surface.h"

#include "ui/canvas/gl_surface.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QPainter>

namespace planner {
namespace {

class PainterSurface : public QWidget {
public:
    PainterSurface(SceneSource source, QWidget* parent) : QWidget(parent), m_source(std::move(source))
    {
        setAttribute(Qt::WA_OpaquePaintEvent);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Scene scene = m_source();
        QPainter painter(this);
        painter.fillRect(rect(), scene.background);
        paintScene(painter, scene);
    }

private:
    SceneSource m_source;
};

bool hasInstancedOpenGl()
{
    // The offscreen platform can make a context, but cannot show a widget that uses one.
    if (qEnvironmentVariableIsSet("FABRIC_PLANNER_NO_OPENGL") || QGuiApplication::platformName() == "offscreen")
        return false;
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface))
        return false;
    return context.format().version() >= (context.isOpenGLES() ? std::pair(3, 0) : std::pair(3, 3));
}

} // namespace

void requestOpenGl()
{
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
}

QWidget* makeSurface(SceneSource source, QWidget* parent)
{
    if (hasInstancedOpenGl())
        return new GlSurface(std::move(source), parent);
    return new PainterSurface(std::move(source), parent);
}

} // namespace planner
