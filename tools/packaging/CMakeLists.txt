set(CPACK_PACKAGE_NAME fabric-planner)
set(CPACK_PACKAGE_VENDOR "Fabric Planner")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "size, simulate and price the network of a GPU cluster")
set(CPACK_RESOURCE_FILE_LICENSE ${CMAKE_CURRENT_SOURCE_DIR}/LICENCES.txt)
set(CPACK_STRIP_FILES ON)

# Each installs the program, and sets `manual` to the folder for what people read.
if(WIN32)
    include(windows/package.cmake)
elseif(APPLE)
    include(macos/package.cmake)
else()
    include(linux/package.cmake)
endif()

install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md LICENCES.txt DESTINATION ${manual})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual})
if(WIN32 OR APPLE)
    set(PLANNER_LICENCES ${QT6_INSTALL_PREFIX}/share/licenses
        CACHE PATH "A folder with the licence texts of the libraries and fonts that the package holds")
    install(DIRECTORY ${PLANNER_LICENCES}/ DESTINATION ${manual}/licences)
endif()
include(CPack)
