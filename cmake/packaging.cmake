# What `cmake --install` puts in place, and the packages that `cpack` makes of it.

install(TARGETS treasure library)
install(DIRECTORY include/ TYPE INCLUDE)
file(RELATIVE_PATH pc_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/treasure.pc.in treasure.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/treasure.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(DIRECTORY data/ DESTINATION ${CMAKE_INSTALL_DATADIR}/treasure
        FILES_MATCHING PATTERN "*.yaml" PATTERN "*.json")
install(FILES docs/treasure.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES tools/completion.bash RENAME treasure
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC FILES_MATCHING PATTERN "*.md" PATTERN "*.png")

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "The Treasure maintainers")
set(CPACK_PACKAGE_DESCRIPTION
    "Explore a random map, and find the hidden ruins before your energy runs out.
Change or replace the world by editing one YAML file, and balance it with bots.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc) # "games" is for programs in /usr/games
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
file(WRITE ${PROJECT_BINARY_DIR}/triggers "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_BINARY_DIR}/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_files.cmake)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON) # the dependencies are read from the program itself
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_IGNORE_FILES "/[.]git(/|$)" "/(__pycache__|[.][a-z]+_cache)/"
    "^${PROJECT_SOURCE_DIR}/build[^/]*/" "^${PROJECT_BINARY_DIR}/")
include(CPack)
