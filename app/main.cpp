#include "app/commands/command_line.h"
#include "app/commands/platform.h"
#include "base/language.h"
#include "base/text.h"
#include "ui/render/scene/bundled_fonts.h"
#include "ui/widgets/canvas/surface.h"
#include "ui/widgets/language_menu.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QScreen>
#include <QTimer>

#include <iostream>

int main(int argc, char** argv)
{
    using namespace planner;
    QCoreApplication::setOrganizationName("fabric-planner");
    QCoreApplication::setApplicationName("fabric-planner");
    QCoreApplication::setApplicationVersion(PLANNER_VERSION);
    const std::optional<WindowRequest> request = windowRequestOf(argc, argv);
    if (!request)
        return runCommandLine(argc, argv);
    if (!chooseDisplay()) {
        std::cerr << "fabric-planner: "
                  << Text::tr("There is no display to open the window on. See --help for the "
                              "commands that need none.")
                         .toStdString()
                  << '\n';
        return 2;
    }

    requestOpenGl();
    const QApplication application(argc, argv);
    QGuiApplication::setDesktopFileName("fabric-planner");
    setUpLanguage();
    if (request->language)
        useLanguage(*request->language);
    else
        usePreferredLanguage();
    loadBundledFonts();
    MainWindow window;
    // On a small screen the title bar would otherwise push the window's foot out of sight.
    constexpr int kTitleBar = 40;
    if (window.height() + kTitleBar > window.screen()->availableSize().height())
        window.showMaximized();
    else
        window.show();
    QTimer::singleShot(0, &window, [&] {
        if (request->file.isEmpty())
            window.showWeek();
        else
            window.openFile(request->file);
        // Afterwards, or what the example drew would stay on the charts for as long as the question is open.
        QTimer::singleShot(0, &window, &MainWindow::offerRecovery);
    });
    return QApplication::exec();
}
