# One library for each folder, from the bottom up. Each links only what is below it.

function(add_layer folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.c)
  add_library(treasure_${folder} STATIC ${sources})
  target_link_libraries(treasure_${folder} PUBLIC ${ARGN})
endfunction()

add_layer(base)
add_layer(engine treasure_base)
add_layer(lands treasure_engine)
add_layer(analysis treasure_lands Threads::Threads)
add_layer(source treasure_base)
add_layer(yaml treasure_source library::yaml)
add_layer(world treasure_yaml treasure_lands)
add_layer(settings treasure_world library::inih)
add_layer(saves treasure_settings)
add_layer(play treasure_saves treasure_analysis)
add_layer(ui treasure_play library::jansson library::ncurses)

target_include_directories(treasure_base PUBLIC ${PROJECT_SOURCE_DIR}/include .)

# The worlds of data/ are built into the program, and editing one makes the next build take it in.
file(GLOB worlds CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/*.yaml)
file(CONFIGURE OUTPUT world_list.txt CONTENT "${worlds}" @ONLY) # changes when one is removed
add_custom_command(
  OUTPUT shipped_worlds.c
  COMMAND ${CMAKE_COMMAND} -D DATA=${PROJECT_SOURCE_DIR}/data -D OUTPUT=shipped_worlds.c
          -P ${PROJECT_SOURCE_DIR}/cmake/embed_worlds.cmake
  DEPENDS ${worlds} ${CMAKE_CURRENT_BINARY_DIR}/world_list.txt
          ${PROJECT_SOURCE_DIR}/cmake/embed_worlds.cmake
  VERBATIM)
target_sources(treasure_world PRIVATE shipped_worlds.c)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.c)
add_executable(treasure ${cli_sources})
target_link_libraries(treasure PRIVATE treasure_ui)
target_compile_definitions(treasure PRIVATE TREASURE_VERSION="${PROJECT_VERSION}")
set_target_properties(treasure PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
