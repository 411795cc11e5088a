# The worlds of data/ are built into the program, and editing one makes the next build take it in.
file(GLOB worlds CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/*.yaml)
file(CONFIGURE OUTPUT world_list.txt CONTENT "${worlds}" @ONLY) # changes when one is removed
add_custom_command(
  OUTPUT shipped_worlds.c
  COMMAND ${CMAKE_COMMAND} -D DATA=${PROJECT_SOURCE_DIR}/data -D OUTPUT=shipped_worlds.c
          -P ${PROJECT_SOURCE_DIR}/cmake/embed_worlds.cmake
  DEPENDS ${worlds} ${PROJECT_SOURCE_DIR}/data/menu.txt ${CMAKE_CURRENT_BINARY_DIR}/world_list.txt
          ${PROJECT_SOURCE_DIR}/cmake/embed_worlds.cmake
  VERBATIM)
