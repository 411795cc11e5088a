/* A land is data, such as "a swamp costs 3". Its type is the behaviour, compiled in as a vtable. */
#ifndef TREASURE_LAND_H
#define TREASURE_LAND_H

#include <stdbool.h>
#include <stdint.h>

#include "treasure/geometry.h"

struct land;
struct map;
struct player;

enum { LAND_MAX_ITEMS = 8, LAND_MAX_AMOUNT = 1000000, LAND_MAX_CASES = 8, LAND_MAX_SPEED = 4 };

/* The cells that a counter counts round a centre. It has a bit for each of these that it takes in,
 * and never more cells than the most. */
enum land_area {
    LAND_AREA_AROUND = 1,
    LAND_AREA_BESIDE = 2,
    LAND_AREA_ROW = 4,
    LAND_AREA_COLUMN = 8
};
enum { LAND_MAX_COUNTED = 2048 };

/* Where a visit asks for the player to be carried. */
enum land_carry {
    LAND_CARRY_NONE,
    LAND_CARRY_ONWARD, /* one cell on, in the direction of travel */
    LAND_CARRY_JUMP,   /* to the next cell that was dealt the land's `to` */
    LAND_CARRY_TOWARDS /* plus an enum direction: one cell that way */
};

/* What a visit shows the player, beyond the four neighbours, and what it asks of the engine. */
struct sight {
    int radius;    /* every cell within this many steps */
    bool bearing;  /* the way to the nearest treasure */
    bool distance; /* the steps to it */
    uint8_t carry; /* an enum land_carry */
};

/* The contract, on which previews, the dealer, the solver and the bots rely:
 *
 *  - A visit depends on the land and the player alone, and touches nothing but the player. Searches
 *    call it on copies, from several threads.
 *  - Only the energy that it leaves may depend on the energy brought, and bringing more never
 *    leaves less.
 *  - It does not move the player. It may return a request for that, which the engine performs.
 *  - It finds the treasure if, and only if, the type `wins`. */
struct land_type {
    const char *name;

    /* What the land looks like from next door. The text lives as long as the land. */
    const char *(*describe)(const struct land *land);
    struct sight (*visit)(const struct land *land, struct player *player);

    bool blocks;          /* cannot be entered, so is never visited */
    bool wins;            /* holds the treasure */
    bool has_radius;      /* reads the land's `radius` */
    bool fixed;           /* all visits to one land do the same, which allows faster searches */
    bool kills;           /* a visit loses the game */
    bool has_direction;   /* reads the land's `direction` */
    bool has_destination; /* jumps, and so has a use for the land's `to` */

    /* A type with these two is a clue to the treasure. `answer` gives a number, 0 or more, for a
     * visit at `here`, were the nearest treasure at `treasure`. It depends on its arguments alone,
     * and `map` is the map as it showed before the first move, or NULL in a world with fog.
     * `tell` puts an answer into a word or two, which live as long as the land. */
    int (*answer)(const struct land *land, const struct map *map, struct position here,
                  struct position treasure);
    const char *(*tell)(const struct land *land, int answer);

    /* A type with this is a counter. It lists the cells that it counts round a centre, each once,
     * on a map of this size, and returns how many they are. */
    int (*area)(const struct land *land, struct position center, int width, int height,
                struct position *cells);
};

/* What a thing knows as it chooses a step. A set of ways has the bit 1 << direction for each. */
struct outlook {
    int east; /* how far the player is to its east and its south; either may be negative */
    int south;
    unsigned free_ways;
};

/* A land that has a motion is a thing, which lies on top of the ground. */
struct land_motion {
    const char *name;

    /* Chooses one of the free ways, or none to end the thing's turn. It must depend on its
     * arguments alone. It is NULL for a thing that takes no turn. */
    unsigned (*choose)(const struct land *land, struct outlook outlook);

    bool pushed;        /* the player can push it; its type must block */
    bool copies;        /* it stays, and puts a copy of itself on every way that it chooses */
    bool has_direction; /* reads the land's `direction` */
};

/* A case makes a land show and act as another one, its form, while all its conditions hold. */
struct land_case {
    const struct land *is;      /* the form: a thing for a thing, and with no cases of its own */
    int has[LAND_MAX_ITEMS];    /* the player holds at least so many of each item */
    int lacks[LAND_MAX_ITEMS];  /* the player holds fewer than so many; 0 asks nothing */
    const struct land *covered; /* a thing lies on every cell that holds this land; or NULL */
    const struct land *gone;    /* no cell holds this land, as ground or as a thing; or NULL */
};

struct land {
    const char *name; /* unique in its world; the names' order shapes the map */
    const struct land_type *type;
    const char *description;
    const char *outcome; /* or NULL */
    int energy;
    int radius;
    const struct land *becomes; /* a land of the same world that does not win, or NULL */

    uint64_t weight;  /* at most 10^12; only the ratios between lands matter */
    int count;        /* how many are placed on top of the weighted cells, */
    int min_distance; /* at least this far from the start */
    int max_distance; /* and at most this far; 0 sets no limit */

    enum direction direction;
    const struct land *to; /* one that does not block, win or kill; NULL stands for this land */

    /* An amount for each of the world's items. */
    int gives[LAND_MAX_ITEMS];
    int takes[LAND_MAX_ITEMS];
    int needs[LAND_MAX_ITEMS];
    const char *refusal; /* told when `needs` is not met, or NULL */

    /* What it shows as until it is visited, or NULL. Neither blocks, their needs are the same, and
     * the other looks like nothing else. */
    const struct land *looks_like;
    const char *warning; /* told to its neighbours, or NULL */

    const char *label;            /* what the player calls it, or NULL */
    const struct land_case *when; /* the first that holds gives its form */
    int case_count;
    const struct land *filled; /* what it becomes on swallowing a pushed thing, or NULL */

    /* A thing has no weight, needs, `becomes`, disguise or warning. Its type may kill or block, but
     * neither wins, carries nor shows anything. */
    const struct land_motion *motion; /* NULL for ground */
    int speed;                        /* the steps of its turn; 0 stands for 1 */
    const struct land *turns;         /* the thing that it becomes on choosing no way, or NULL */
    uint64_t keeps_to; /* the bit 1 << index for each land that it may enter; 0 for any */

    int patch; /* its weight's share comes in patches of about so many cells; 0 for specks */

    /* These are for a counter. One that counts from the treasure needs a world with no fog and one
     * treasure, and counts only lands that have no part in a disguise. */
    uint64_t counts; /* the bit 1 << index for each ground that it counts */
    unsigned area;   /* the bits of enum land_area */
    bool from_treasure;
};

#endif
