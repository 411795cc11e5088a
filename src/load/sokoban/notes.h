/* The notes of a Sokoban file: which board each belongs to, and the names and credits that they
 * give.
 */
#pragma once

#include "load/sokoban/lines.h"

/* A text that the notes do not give is NULL. */
struct sokoban_level {
    struct lines board;
    const char *name;
    const char *author;
};

struct sokoban_pack {
    const char *name;
    const char *credit;
    struct sokoban_level *levels;
    size_t count;
};

/* Given the boards of a file, fills in all the rest. There must be one. */
void notes_read(struct arena *arena, struct lines file, struct sokoban_pack *pack);
