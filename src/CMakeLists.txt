# Everything but main() is compiled once, for the library, the program and the tests.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/cli/main.c$|/src/web/")
add_library(objects OBJECT ${sources} shipped_worlds.c)
set_target_properties(objects PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
target_include_directories(objects PUBLIC ${PROJECT_SOURCE_DIR}/include .)
target_compile_definitions(objects PRIVATE TREASURE_VERSION="${PROJECT_VERSION}"
                           TREASURE_DATADIR="${CMAKE_INSTALL_FULL_DATADIR}/treasure")
target_link_libraries(objects PUBLIC library::yaml library::inih library::jansson library::ncurses
                      library::edit library::utf8proc Threads::Threads m)

add_library(internals STATIC)
target_link_libraries(internals PUBLIC objects)

add_library(library SHARED)
target_link_libraries(library PRIVATE objects)
set_target_properties(library PROPERTIES OUTPUT_NAME treasure VERSION ${PROJECT_VERSION}
                      SOVERSION ${PROJECT_VERSION_MAJOR})

# The program has its own copy, so that it starts quickly and runs from wherever it is put.
add_executable(treasure cli/main.c)
target_link_libraries(treasure PRIVATE internals)
set_target_properties(treasure PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

configure_file(${PROJECT_SOURCE_DIR}/data/world.schema.json ${PROJECT_BINARY_DIR} COPYONLY)

include(${PROJECT_SOURCE_DIR}/cmake/worlds.cmake)
