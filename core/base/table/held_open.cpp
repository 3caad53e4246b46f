#include "base/table/held_open.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace planner {

bool isHeldOpen([[maybe_unused]] const QString& path)
{
#ifdef Q_OS_WIN
    constexpr DWORD kSharedWithNobody = 0;
    HANDLE file =
        CreateFileW(path.toStdWString().c_str(), DELETE, kSharedWithNobody, nullptr, OPEN_EXISTING, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION;
    CloseHandle(file);
#endif
    return false;
}

} // namespace planner
