include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/leaper)
install(TARGETS leaper EXPORT leaper-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/leaper TYPE INCLUDE)
install(EXPORT leaper-targets NAMESPACE leaper:: DESTINATION ${package_dir})
write_basic_package_version_file(leaper-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/leaper-config.cmake ${PROJECT_BINARY_DIR}/leaper-config-version.cmake
        DESTINATION ${package_dir})
file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/leaper.pc.in leaper.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/leaper.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES LICENSE TYPE DOC RENAME copyright)
if(TARGET leaper_program)
  install(TARGETS leaper_program)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The leaper project")
  set(CPACK_PACKAGE_DESCRIPTION
      "A program and a C++20 library for knights and other leapers on an unbounded\nboard, and for mazes, game maps and robot maps.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION math)
  # The program's needs are read from the program. Plots and linking the library are optional.
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
      "gnuplot-nox | gnuplot, fonts-dejavu-core, libcairo2-dev, libexif-dev, libfmt-dev, libgif-dev, libgmp-dev, libisl-dev, libjpeg-dev, libpng-dev, libyaml-cpp-dev")
  include(CPack)
endif()
