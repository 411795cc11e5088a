/* Sokoban files, as people keep their collections: boards drawn in text, with notes between. */
#pragma once

#include "load/source/source.h"

/* Whether a file is one: by its name, which ends in .xsb or .sok, or since it holds a board and is
 * no world. The XML form counts too, so that it can be refused by name. */
bool sokoban_is_file(const struct source *source);

/* The same levels as a world in YAML, which extends `sokoban`. One that cannot be played gets a
 * warning, and is null there. Returns NULL after reporting an error. */
struct source *sokoban_to_world(struct parse_context context, const struct source *source);
