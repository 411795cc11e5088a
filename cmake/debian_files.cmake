# Run by cpack on the files that it has gathered: what Debian's policy asks of a package besides.

if(CPACK_GENERATOR STREQUAL "DEB")
  set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
  configure_file(${CMAKE_CURRENT_LIST_DIR}/../CHANGELOG.md ${share}/doc/treasure/changelog COPYONLY)
  execute_process(COMMAND gzip -9n ${share}/doc/treasure/changelog ${share}/man/man6/treasure.6
                  COMMAND_ERROR_IS_FATAL ANY)
endif()
