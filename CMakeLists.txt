cmake_minimum_required(VERSION 3.21)
project(treasure VERSION 4.0.0 LANGUAGES C
        DESCRIPTION "A terminal treasure hunt whose worlds are YAML files")

option(BUILD_TESTING "Build the tests, which need cmocka, Python and tmux" ON)

include(GNUInstallDirs)
include(cmake/compiler.cmake)
if(TREASURE_WASI)
  add_subdirectory(src/web/wasm)
  return()
endif()
include(cmake/libraries.cmake)

add_subdirectory(src)
include(cmake/packaging.cmake)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
