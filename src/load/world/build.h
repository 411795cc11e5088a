/* The steps from a draft to a loaded world, for the loaders of worlds and of saved games. */
#pragma once

#include "load/draft/draft.h"
#include "load/world/loaded_world.h"

/* An empty loaded world, whose draft is ready to have files laid on it. */
struct loaded_world *build_begin(struct diagnostics *diagnostics, const struct land_type *registry);

/* Fills in the loaded world from its draft, and reports the values that do not fit together. One
 * that is `unfinished` is not checked as a whole. */
void build_world(struct loaded_world *loaded, bool unfinished);

/* The parts of build_world(). */
void build_lands(struct loaded_world *loaded);
void build_items(struct loaded_world *loaded);
void build_check_land(struct loaded_world *loaded, int index);
void build_check_life(struct loaded_world *loaded, int index);
void build_layout(struct loaded_world *loaded);
void build_check_whole(struct loaded_world *loaded);
void build_check_proofs(struct loaded_world *loaded);

/* The land that `value` names, or NULL if it is absent or, as is then reported, unknown. */
const struct land *build_named_land(struct loaded_world *loaded, const struct value *value);

/* Reports a value that names a thing where its key takes ground, or the other way round. */
void build_expect_layer(struct loaded_world *loaded, enum key_id id, const struct value *value,
                        bool thing);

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
