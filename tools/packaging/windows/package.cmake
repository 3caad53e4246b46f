# Qt's own deployment tool runs only on Windows, so the parts are named here.
set(manual .)
install(TARGETS fabric-planner fabric-planner-window RUNTIME DESTINATION .)
set(qt_libraries Core Gui Widgets OpenGL OpenGLWidgets Charts Sql Svg)
list(TRANSFORM qt_libraries PREPEND Qt6::)
install(IMPORTED_RUNTIME_ARTIFACTS ${qt_libraries} RUNTIME DESTINATION .)
install(FILES $<TARGET_FILE:Qt6::QWindowsIntegrationPlugin> DESTINATION plugins/platforms)
install(FILES $<TARGET_FILE:Qt6::QSQLiteDriverPlugin> DESTINATION plugins/sqldrivers)
install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_de.qm DESTINATION translations)
install(FILES windows/qt.conf DESTINATION .)

cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
list(APPEND PLANNER_DLL_FOLDERS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} ${compiler_folder})
configure_file(windows/install_libraries.cmake.in install_libraries.cmake @ONLY)
install(SCRIPT ${CMAKE_CURRENT_BINARY_DIR}/install_libraries.cmake)

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_FILE_NAME fabric-planner-${PROJECT_VERSION}-windows-x64)
set(CPACK_PACKAGE_ICON ${PROJECT_SOURCE_DIR}/app/windows/program.ico)
# CPack's own NSIS.template.in asks for an administrator, so it takes the one in this folder.
set(CPACK_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
