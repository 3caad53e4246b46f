#include "app/commands/platform.h"

#include <QByteArray>

#ifdef Q_OS_WIN
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <csignal>
#endif

namespace planner {

#ifdef Q_OS_WIN

/// FreeType measures text as on Linux, so lines and pages break in the same places.
constexpr const char* kWindowsPlatform = "windows:fontengine=freetype";

void prepareForCommand()
{
    // The console outlives the program, and keeps what it was told.
    static const UINT codePageBefore = GetConsoleOutputCP();
    std::atexit([] { SetConsoleOutputCP(codePageBefore); });
    SetConsoleOutputCP(CP_UTF8);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
}

void drawWithoutDisplay()
{
    // This platform needs no screen, and unlike "offscreen" it knows the system's fonts for other scripts.
    qputenv("QT_QPA_PLATFORM", kWindowsPlatform);
}

bool chooseDisplay()
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", kWindowsPlatform);
    return true;
}

#else

void prepareForCommand()
{
    // A limit on the size of files then fails the write, as a full disk does.
    std::signal(SIGXFSZ, SIG_IGN);
}

void drawWithoutDisplay()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
}

bool chooseDisplay()
{
#ifdef Q_OS_MACOS
    return true;
#else
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#endif
}

#endif

} // namespace planner
