/* The part that each land plays in a world. A front end that draws shapes goes by this, so that any
 * world looks like its rules with no art of its own. */
#pragma once

#include "load/world/loaded_world.h"

enum role {
    ROLE_FLOOR,
    ROLE_WALL,
    ROLE_VOID, /* a barrier that is drawn only behind other barriers */
    ROLE_GATE,
    ROLE_HOLE, /* It swallows what is pushed on to it. */
    ROLE_HAZARD,
    ROLE_EXIT,
    ROLE_PLATE, /* It must be covered. */
    ROLE_ICE,
    ROLE_CURRENT,
    ROLE_PORTAL,
    ROLE_FIND,  /* It gives, takes or shows something. */
    ROLE_BLOCK, /* This and the rest are things. */
    ROLE_FOE,
    ROLE_PIECE,
    ROLE_COUNT
};

struct casting {
    enum role role;
    bool shut;      /* A gate is a barrier now, or the player lacks what the land needs. */
    bool only_form; /* It is never dealt or drawn, but another land may show as it. */
    int variant;    /* how many lands before it would look the same, but for their colour */
};

/* Fills in one for each land. With no `player`, every need counts as unmet. */
void roles_cast(const struct loaded_world *loaded, const struct player *player,
                struct casting *cast);

/* The set of the lands that some rule wants covered. */
uint64_t roles_plates(const struct world *world);

/* A role's name, and a few words on what a land that has it does. */
const char *roles_name(enum role role);
const char *roles_meaning(enum role role);
