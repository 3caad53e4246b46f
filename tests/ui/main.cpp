#include "tests/support/suite.h"
#include "ui/render/scene/bundled_fonts.h"
#include "ui/widgets/canvas/surface.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char** argv)
{
    // The user's own settings and dialogs stay out of it.
    const QTemporaryDir settings;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    QCoreApplication::setOrganizationName("fabric-planner-tests");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings().setValue("recoveryFolder", settings.filePath("recovery"));
    planner::requestOpenGl();
    const QApplication application(argc, argv);
    planner::loadBundledFonts();
    return testing::runSuite(argc, argv);
}
