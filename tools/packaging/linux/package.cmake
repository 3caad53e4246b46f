include(GNUInstallDirs)
set(manual ${CMAKE_INSTALL_DATADIR}/doc/fabric-planner)
set_target_properties(fabric-planner PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS fabric-planner)
install(FILES linux/fabric-planner.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES linux/fabric-planner.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES linux/fabric-planner.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "Fabric Planner maintainers" CACHE STRING "With an address, for a public package")
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Compares InfiniBand and Ethernet fabrics by speed, cost and tail latency,
writes the brief for vendors, checks their quotes and judges acceptance tests.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, so no library names them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgl1-mesa-dri, qt6-translations-l10n, shared-mime-info, hicolor-icon-theme")
