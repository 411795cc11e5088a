/* A land is data, such as "a swamp costs 3". Its type is the behaviour, compiled in as a vtable. */
#ifndef TREASURE_LAND_H
#define TREASURE_LAND_H

#include <stdbool.h>
#include <stdint.h>

struct land;
struct player;

/* What a visit shows the player, beyond the four neighbours. */
struct sight {
    int radius;   /* every cell within this many steps */
    bool bearing; /* the way to the nearest treasure */
};

/* The contract, on which the dealer, the solver and the bots rely:
 *
 *  - A visit changes the energy by an amount that is fixed for the land, in one call of
 *    player_add_energy().
 *  - What it shows is fixed for the land too.
 *  - It does not move the player.
 *  - It finds the treasure if, and only if, the type `wins`.
 *  - It touches nothing but the player, for searches call it on copies, from several threads. */
struct land_type {
    const char *name;

    /* What the land looks like from next door. The text lives as long as the land. */
    const char *(*describe)(const struct land *land);
    struct sight (*visit)(const struct land *land, struct player *player);

    bool blocks;     /* cannot be entered, so is never visited */
    bool wins;       /* holds the treasure */
    bool has_radius; /* reads the land's `radius` */
    bool fixed;      /* promises that every visit to a land does the same, which saves asking */
};

struct land {
    const char *name; /* unique in its world; the names' order shapes the map */
    const struct land_type *type;
    const char *description;
    const char *outcome;
    int energy;
    int radius;
    const struct land *becomes; /* a land of the same world that does not win, or NULL */

    uint64_t weight;  /* at most 10^12; only the ratios between lands matter */
    int count;        /* how many are placed on top of the weighted cells, */
    int min_distance; /* at least this far from the start */
    int max_distance; /* and at most this far; 0 sets no limit */
};

#endif
