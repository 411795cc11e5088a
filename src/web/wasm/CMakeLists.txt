# The game as WebAssembly. SOURCES is a folder that holds the sources of the three libraries, in
# libyaml/, jansson/ and utf8proc/. Their own CMake files would build tests and tools as well.

set(json_inline inline)
foreach(feature long_long localeconv atomic_builtins sync_builtins)
  set(json_have_${feature} 1)
endforeach()
configure_file(${SOURCES}/jansson/src/jansson_config.h.in jansson_config.h)
file(CONFIGURE OUTPUT jansson_private_config.h CONTENT "")

file(GLOB library_sources ${SOURCES}/libyaml/src/*.c ${SOURCES}/jansson/src/*.c)
add_library(libraries OBJECT ${library_sources} ${SOURCES}/utf8proc/utf8proc.c)
target_include_directories(libraries SYSTEM PUBLIC ${SOURCES}/libyaml/include ${SOURCES}/jansson/src
                           ${SOURCES}/utf8proc ${CMAKE_CURRENT_BINARY_DIR})
target_compile_options(libraries PRIVATE -w -Oz)
target_compile_definitions(
  libraries PRIVATE HAVE_STDINT_H HAVE_UNISTD_H YAML_VERSION_STRING="" YAML_VERSION_MAJOR=0
                    YAML_VERSION_MINOR=0 YAML_VERSION_PATCH=0)

set(src ${PROJECT_SOURCE_DIR}/src)
set(patterns base engine lands search knowledge deal bots words load modding saves play web/wasm)
list(TRANSFORM patterns REPLACE ".+" "${src}/\\0/*.c")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
include(${PROJECT_SOURCE_DIR}/cmake/worlds.cmake)

# A first visit waits for the download, so only the engine and the bots are compiled to be fast. The
# searches are compiled to be small, and the rest to be as small as can be.
set(seldom_run ${sources})
list(FILTER seldom_run EXCLUDE REGEX "/src/(base|engine|lands|search|knowledge|deal|bots)/")
set_source_files_properties(${seldom_run} PROPERTIES COMPILE_OPTIONS -Oz)
set(often_run ${sources})
list(FILTER often_run INCLUDE REGEX "/src/(base|lands|search|knowledge|deal)/")
set_source_files_properties(${often_run} PROPERTIES COMPILE_OPTIONS -Os)

add_executable(treasure.wasm ${sources} ${src}/ui/json/json_line.c shipped_worlds.c)
set_target_properties(treasure.wasm PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(treasure.wasm PRIVATE ${PROJECT_SOURCE_DIR}/include ${src} posix)
target_compile_options(treasure.wasm PRIVATE -fno-unroll-loops
                       -include ${CMAKE_CURRENT_SOURCE_DIR}/posix/files.h)
target_compile_definitions(treasure.wasm PRIVATE _WASI_EMULATED_GETPID
                           TREASURE_VERSION="${PROJECT_VERSION}")
target_link_libraries(treasure.wasm PRIVATE libraries wasi-emulated-getpid)
# Like unrolled loops, much inlining adds to the download and little to the speed.
target_link_options(treasure.wasm PRIVATE LINKER:-mllvm,-inline-threshold=10)
# With the stack first, overflowing it traps and spoils nothing.
target_link_options(treasure.wasm PRIVATE -mexec-model=reactor -s LINKER:--export=page_serve
                    LINKER:--stack-first LINKER:-z,stack-size=2097152)
