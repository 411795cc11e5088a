# Finds the libraries, or says which package to install.

find_package(PkgConfig)
if(NOT PKG_CONFIG_FOUND)
  message(FATAL_ERROR "pkg-config is missing. On Debian or Ubuntu: sudo apt install pkg-config")
endif()

# Makes the target library::NAME from a pkg-config module.
function(require_library name module package)
  pkg_check_modules(${name} QUIET ${module})
  if(NOT ${name}_FOUND)
    message(FATAL_ERROR "The library ${module} is missing. On Debian or Ubuntu:\n"
                        "  sudo apt install ${package}\n${ARGN}")
  endif()
  # The module's other flags are left out: ncursesw's would lower _XOPEN_SOURCE.
  add_library(library::${name} INTERFACE IMPORTED GLOBAL)
  target_include_directories(library::${name} INTERFACE ${${name}_INCLUDE_DIRS})
  target_link_libraries(library::${name} INTERFACE ${${name}_LINK_LIBRARIES})
endfunction()

set(THREADS_PREFER_PTHREAD_FLAG ON)
find_package(Threads REQUIRED)
require_library(yaml yaml-0.1 libyaml-dev)
require_library(inih inih libinih-dev)
require_library(ncurses ncursesw libncurses-dev)
require_library(jansson jansson libjansson-dev)
require_library(utf8proc libutf8proc libutf8proc-dev)
require_library(edit libedit libedit-dev)
