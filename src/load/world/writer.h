/* Writing a loaded world back out as YAML, by the table of keys. */
#pragma once

#include "load/world/loaded_world.h"
#include "treasure/map.h"

/* Adds a world that stands alone, indented `depth` times. Its `extends`, its level and all
 * overrides are resolved, and it has no `id`. */
void writer_add(struct buffer *yaml, const struct loaded_world *loaded, int depth);

/* Adds just the rules of that world, less its layout and the lands that never appear. */
void writer_add_rules(struct buffer *yaml, const struct loaded_world *loaded);

/* Adds a world that extends this one's file by the values that the command line gave. */
void writer_add_changes(struct buffer *yaml, const struct loaded_world *loaded);

/* Adds an entry for `levels` that draws a map of this world, with what its own level, its day of
 * the week or the command line has changed. */
void writer_add_level(struct buffer *yaml, const struct loaded_world *loaded, const struct map *map,
                      const char *name);

/* Adds a map's ground, or its things, as a list of rows of symbols. */
void writer_add_map(struct buffer *yaml, const struct loaded_world *loaded, const struct map *map,
                    bool things, int depth);

/* Adds a text in double quotes. It must hold no control character but the line end. */
void writer_add_quoted(struct buffer *yaml, const char *text);
