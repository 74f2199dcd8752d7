# What `cmake --install` puts in place: the components "program" and "library".
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# Whoever has built the program can install, without building the tests.
add_dependencies(citedex citedex_api)
# Libraries outside the system's folders must still be found after the move.
set_target_properties(citedex PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

set(manuals ${PROJECT_BINARY_DIR}/manuals)
install(TARGETS citedex COMPONENT program)
install(TARGETS citedex-pdf DESTINATION libexec/citedex COMPONENT program)
install(FILES ${manuals}/citedex.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT program)
install(FILES ${manuals}/citedex.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
        RENAME citedex COMPONENT program)
install(FILES ${manuals}/_citedex DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions COMPONENT program)
install(FILES NOTICE TYPE DOC COMPONENT program)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/citedex)
install(TARGETS citedex_api citedex_search citedex_indexer citedex_store citedex_corpus citedex_analysis citedex_platform
        EXPORT citedex-targets
        ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/citedex COMPONENT library
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES api/citedex.h TYPE INCLUDE COMPONENT library)
install(EXPORT citedex-targets NAMESPACE citedex:: DESTINATION ${package_folder} COMPONENT library)
configure_file(cmake/citedex-config.cmake.in package/citedex-config.cmake @ONLY)
write_basic_package_version_file(package/citedex-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/package/citedex-config.cmake
              ${PROJECT_BINARY_DIR}/package/citedex-config-version.cmake cmake/FindCsv.cmake
        DESTINATION ${package_folder} COMPONENT library)
