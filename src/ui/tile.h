/* What a map shows of one cell, in any face. */
#pragma once

#include "play/hunt.h"

struct tile {
    const struct land *land; /* as hunt_land_to_draw() gives it */
    bool start;
    bool shaded;        /* the treasure can still be here, unseen */
    bool crossed;       /* a site that is ruled out */
    struct label label; /* of a site or a clue that has more to tell, or "" */
};

struct tile tile_at(const struct hunt *hunt, struct position position);

/* For shading without colour: a light ASCII character that is the symbol of no land. */
char tile_shade(const struct loaded_world *loaded);
