/* Reading a map drawn in symbols. */
#pragma once

#include "load/source/source.h"
#include "load/world/loaded_world.h"
#include "load/yaml/node.h"

/* A map drawn in symbols: a world's layout, or the map of a saved game. */
struct drawing {
    int width;
    int height;
    uint8_t *cells; /* indexes into the lands, row by row; GRID_FOG where no ground is drawn */
    const struct land **things; /* likewise, with NULL for none; or NULL if there are none at all */
    bool marked;                /* whether an @ marks the start, */
    struct position mark;
    struct location mark_location;
};

/* Reads a block or a list of rows. Returns false after reporting the mistakes. */
bool drawing_read(struct parse_context context, const struct loaded_world *loaded,
                  const struct node *node, struct drawing *drawing);

/* Reads rows of the same size, and adds their things to a drawing. */
bool drawing_read_things(struct parse_context context, const struct loaded_world *loaded,
                         const struct node *node, struct drawing *drawing);
