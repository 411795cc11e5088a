# The tests use their own worlds. Only those named "shipped" depend on data/, which users edit.

require_library(cmocka cmocka libcmocka-dev "Or leave the tests out with -DBUILD_TESTING=OFF.")
find_program(Python3_EXECUTABLE python3) # an older CMake's own search misses a newer Python
if(NOT Python3_EXECUTABLE)
  message(FATAL_ERROR "The tests need Python. On Debian or Ubuntu: sudo apt install python3\n"
                      "Or leave the tests out with -DBUILD_TESTING=OFF.")
endif()

# With link-time optimisation, GCC would compile the whole program again for each test. So the objects
# hold ordinary code as well, and the tests are linked with that.
if(CMAKE_INTERPROCEDURAL_OPTIMIZATION AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
  set(CMAKE_INTERPROCEDURAL_OPTIMIZATION OFF)
  target_compile_options(objects PRIVATE -ffat-lto-objects)
  add_link_options(-fno-lto)
endif()

add_subdirectory(fixed)

# The unit tests mirror src/: engine/test_game.c is the test engine.game.
add_library(test_support STATIC support/fixture.c support/model.c support/model_world.c)
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC TEST_WORLDS="${CMAKE_CURRENT_SOURCE_DIR}/worlds")
target_link_libraries(test_support PUBLIC internals library::cmocka)

file(GLOB_RECURSE unit_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.c)
foreach(source IN LISTS unit_tests)
  string(REGEX REPLACE "^([a-z]+).*/test_(.*)\\.c" "\\1.\\2" name ${source})
  add_executable(test.${name} ${source})
  target_link_libraries(test.${name} PRIVATE test_support fixed_objects)
  add_test(NAME ${name} COMMAND test.${name})
endforeach()

# These two have a clock of their own, on which days pass.
target_sources(test.play.journeys PRIVATE support/journey.c)
target_sources(test.play.devices PRIVATE support/journey.c)

target_compile_definitions(test.client.sizes PRIVATE SONAME_NUMBER=${PROJECT_VERSION_MAJOR})

add_executable(client.program client/client.c)
target_link_libraries(client.program PRIVATE library)
target_include_directories(client.program PRIVATE ${PROJECT_SOURCE_DIR}/include)

add_executable(write_schema ${PROJECT_SOURCE_DIR}/tools/write_schema.c)
target_link_libraries(write_schema PRIVATE internals)

# The tests in program/ run the built program as a user would.
file(GLOB program_tests CONFIGURE_DEPENDS program/test_*.py)
foreach(script IN LISTS program_tests)
  string(REGEX REPLACE ".*/test_(.*)\\.py" "program.\\1" name ${script})
  add_test(NAME ${name} COMMAND ${Python3_EXECUTABLE} -B ${script})
  set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT
                       "TREASURE_BUILD=${PROJECT_BINARY_DIR};TREASURE_SANITIZE=${TREASURE_SANITIZE}")
endforeach()

option(TREASURE_FUZZ "Link the libFuzzer targets; tools/fuzz sets this" OFF)
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/fuzz_*.c)
foreach(source IN LISTS fuzzers)
  get_filename_component(name ${source} NAME_WE)
  if(TREASURE_FUZZ)
    add_executable(${name} ${source} fuzz/checks.c)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${name} OBJECT ${source} fuzz/checks.c) # compiled all the same, so they cannot rot
  endif()
  target_link_libraries(${name} PRIVATE internals)
endforeach()
