/* Writing a loaded world back out as YAML that stands alone. */
#pragma once

#include "base/buffer.h"
#include "treasure/map.h"
#include "world/loaded_world.h"

/* Adds the world with `extends`, its level and all overrides resolved, indented `depth` times. */
void writer_add(struct buffer *yaml, const struct loaded_world *loaded, int depth);

/* Adds a world that extends this one's file by the values that the command line gave. */
void writer_add_changes(struct buffer *yaml, const struct loaded_world *loaded);

/* Adds a map as a list of rows of symbols. */
void writer_add_map(struct buffer *yaml, const struct loaded_world *loaded, const struct map *map,
                    int depth);

/* Adds a text in double quotes. It must hold no control character but the line end. */
void writer_add_quoted(struct buffer *yaml, const char *text);

/* The first format of saved games that can hold all that writer_add() writes. */
int writer_format(const struct loaded_world *loaded);
