# Writes the worlds of the folder DATA into the C file OUTPUT, as the table of src/load/world/shipped.h.

file(GLOB worlds "${DATA}/*.yaml")
file(REMOVE_RECURSE embedded)
file(COPY ${worlds} DESTINATION embedded) # for the tests, since data/ may be edited after the build
list(TRANSFORM worlds REPLACE "\\.yaml$" "") # sorted without it, default comes before default-fr
list(SORT worlds)
list(TRANSFORM worlds APPEND .yaml)
set(arrays "")
set(rows "")
set(index 0)
foreach(world IN LISTS worlds)
  get_filename_component(name "${world}" NAME_WLE)
  string(REGEX REPLACE "([\"\\\\])" "\\\\\\1" name "${name}")
  file(READ "${world}" hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND arrays "static const unsigned char world_${index}[] = {${bytes}0};\n")
  string(APPEND rows "    {\"${name}\", world_${index}, sizeof world_${index} - 1},\n")
  math(EXPR index "${index} + 1")
endforeach()

file(READ "${DATA}/menu.txt" hex HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
string(APPEND arrays "const unsigned char shipped_menu[] = {${bytes}0};\n")

file(WRITE "${OUTPUT}" "/* Made by embed_worlds.cmake. */\n#include \"load/world/shipped.h\"\n\n${arrays}\n"
                       "const struct shipped_world shipped_worlds[] = {\n${rows}    {NULL, NULL, 0},\n};\n")
