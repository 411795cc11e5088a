# How the C is compiled: the standard, the optimisation and the warnings.

include(CheckLinkerFlag)

option(TREASURE_WERROR "Treat warnings as errors" OFF)
set(TREASURE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(_FILE_OFFSET_BITS=64 NCURSES_WIDECHAR=1)
# macOS and the BSDs show all that they have unless they are asked for a standard.
if(NOT APPLE AND NOT CMAKE_SYSTEM_NAME MATCHES "BSD")
  add_compile_definitions(_XOPEN_SOURCE=700 _DEFAULT_SOURCE)
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

# A broken invariant must stop the program in every build, before it can spoil a saved game.
string(REPLACE "-DNDEBUG" "" CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")

# A move passes through several small functions in several files. Link-time optimisation joins them,
# which the simulator's speed depends on.
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT DEFINED CMAKE_INTERPROCEDURAL_OPTIMIZATION)
  include(CheckIPOSupported)
  check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION)
endif()

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wundef -Wvla
                      -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wcast-qual)
  # sqrt() is then one instruction, and no game waits for the maths library to load.
  add_compile_options(-fno-math-errno)
  check_linker_flag(C LINKER:--as-needed links_as_needed)
  if(links_as_needed)
    add_link_options(LINKER:--as-needed)
  endif()
  if(TREASURE_WERROR)
    add_compile_options(-Werror)
  endif()
  if(TREASURE_SANITIZE)
    add_compile_options(-fsanitize=${TREASURE_SANITIZE} -fno-sanitize-recover=all -g)
    add_link_options(-fsanitize=${TREASURE_SANITIZE})
  endif()
endif()
