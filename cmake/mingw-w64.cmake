# Builds for Windows on Linux, with Debian's g++-mingw-w64-x86-64-posix, and runs the tests under Wine.
# WINDOWS_PREFIX is the folder that holds Qt and the other libraries, as built for Windows.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES WINDOWS_PREFIX)
if(NOT IS_DIRECTORY "${WINDOWS_PREFIX}")
    message(FATAL_ERROR "Name the folder of a Qt for Windows with -DWINDOWS_PREFIX=FOLDER.")
endif()
set(CMAKE_FIND_ROOT_PATH ${WINDOWS_PREFIX} /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)

execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-libgcc-file-name OUTPUT_VARIABLE libgcc)
cmake_path(GET libgcc PARENT_PATH compiler_libraries)
set(PLANNER_DLL_FOLDERS ${WINDOWS_PREFIX}/bin ${compiler_libraries} /usr/x86_64-w64-mingw32/lib
    CACHE STRING "Where the DLLs are that the program needs")
string(REPLACE ";" "\;" wine_path "${PLANNER_DLL_FOLDERS}")
# Wine passes on Qt's variables only under these names.
set(CMAKE_CROSSCOMPILING_EMULATOR
    env "WINEPATH=${wine_path}" WINEQT_QPA_PLATFORM=offscreen WINEQT_ASSUME_STDERR_HAS_CONSOLE=1 wine)
