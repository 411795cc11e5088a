# Run by cpack on the files that it has gathered: what Debian's policy asks of a package besides.

if(CPACK_GENERATOR STREQUAL "DEB")
  set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
  file(WRITE ${share}/doc/treasure/changelog
       "Treasure ${CPACK_PACKAGE_VERSION}. Its changes are told in the history of its repository.\n")
  execute_process(COMMAND gzip -9n ${share}/doc/treasure/changelog ${share}/man/man6/treasure.6
                  COMMAND_ERROR_IS_FATAL ANY)
endif()
