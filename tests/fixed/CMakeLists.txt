# The fixed date and the repeatable randomness. The unit tests link them, and the others preload them.

# The library is loaded into tmux and the shell as well, which have no sanitizer and no line counts.
string(REPLACE "--coverage" "" CMAKE_C_FLAGS "${CMAKE_C_FLAGS}")
add_compile_options(-fno-sanitize=all)
add_link_options(-fno-sanitize=all)

add_library(fixed_objects OBJECT fixed.c)
set_target_properties(fixed_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_definitions(fixed_objects PRIVATE _GNU_SOURCE)
target_include_directories(fixed_objects PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(fixed_objects PUBLIC ${CMAKE_DL_LIBS})

add_library(fixed MODULE)
target_link_libraries(fixed PRIVATE fixed_objects)
add_dependencies(treasure fixed) # The page's tests build only the program.
