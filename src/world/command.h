/* The commands of a game in play, and the words for them. */
#ifndef WORLD_COMMAND_H
#define WORLD_COMMAND_H

#include "world/loaded_world.h"

/* A command that has a word has the value of that word's phrase, and a step that of its direction.
 */
enum command {
    COMMAND_NORTH = PHRASE_NORTH,
    COMMAND_SOUTH = PHRASE_SOUTH,
    COMMAND_WEST = PHRASE_WEST,
    COMMAND_EAST = PHRASE_EAST,
    COMMAND_LOOK = PHRASE_LOOK,
    COMMAND_MAP = PHRASE_MAP,
    COMMAND_HINT = PHRASE_HINT,
    COMMAND_UNDO = PHRASE_UNDO,
    COMMAND_HELP = PHRASE_HELP,
    COMMAND_QUIT = PHRASE_QUIT,
    COMMAND_BLANK,
    COMMAND_UNKNOWN
};

/* Reads a typed line, in English or in the loaded world's own words. */
enum command command_parse(const struct loaded_world *loaded, const char *line);

#endif
