/* Sokoban files, as people keep their collections: boards drawn in text, with notes between. */
#pragma once

#include "load/source/source.h"

/* Whether a file's name ends in .xsb or .sok. */
bool sokoban_is_named(const char *name);

/* Whether a text is no world, but holds a board. */
bool sokoban_holds_board(struct arena *arena, const struct source *source);

/* The same levels as a world in YAML, which extends `sokoban`. Returns NULL after reporting an
 * error. */
struct source *sokoban_to_world(struct parse_context context, const struct source *source);
