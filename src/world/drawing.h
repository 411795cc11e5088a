/* A map drawn in symbols: a world's layout, or the map of a saved game. */
#pragma once

#include <stdint.h>

#include "world/loaded_world.h"
#include "yaml/node.h"

struct drawing {
    int width;
    int height;
    uint8_t *cells; /* indexes into the lands, row by row; 0 under the mark */
    bool marked;    /* whether an @ marks the start, */
    struct position mark;
    struct location mark_location;
};

/* Reads a block or a list of rows. Returns false after reporting the mistakes. */
bool drawing_read(struct parse_context context, const struct loaded_world *loaded,
                  const struct node *node, struct drawing *drawing);
