/* A hunt in progress: a game, and the record of what was done in it. */
#pragma once

#include "bots/scout.h"
#include "play/insight.h"
#include "saves/record.h"
#include "search/routes.h"
#include "treasure/treasure.h"

struct hunt;

/* What came of a command. */
struct reply {
    enum command command;
    bool logged;             /* it was added to the record */
    bool refused;            /* it was no command, or cannot be done now */
    enum step_result step;   /* for a step, */
    const struct land *land; /* with the land that showed that way */
    struct advice advice;    /* for a hint */
    unsigned sites;          /* those that were left before a step */
    bool halted;             /* a walk stopped short of a fatal step */
    const char *topic;       /* what followed go, ask or look, or NULL */
    const char *input;       /* the typed line */
};

/* Starts a hunt on a copy of a record's map, and does the first `count` of its commands. The
 * record's world must outlive the hunt. */
struct hunt *hunt_create(const struct record *record, size_t count);
void hunt_destroy(struct hunt *hunt);

const struct record *hunt_record(const struct hunt *hunt);
const struct loaded_world *hunt_world(const struct hunt *hunt);
struct view *hunt_view(const struct hunt *hunt);
struct insight *hunt_insight(const struct hunt *hunt);

struct reply hunt_do(struct hunt *hunt, enum command command);
bool reply_is_move(struct reply reply);

/* The last move that stands, and how many of the view's clues it read. There must be one. */
struct move hunt_last_move(const struct hunt *hunt);
int hunt_fresh_clues(const struct hunt *hunt);

/* The first vital item of which none is left, or NULL. */
const struct world_item *hunt_spent_item(const struct hunt *hunt);

/* What a map should show at a position: what the player knows in play, and at the end the land as
 * it was dealt, on which a route makes sense. NULL is fog. */
const struct land *hunt_land_to_draw(const struct hunt *hunt, struct position position);

bool hunt_is_over(const struct hunt *hunt);
bool hunt_is_lost(const struct hunt *hunt);

/* Whether a level has been won, and there is another after it. */
bool hunt_leads_on(const struct hunt *hunt);

/* Whether a command that has a key is of use in this world at some time; and whether it is now. */
bool hunt_suits(const struct hunt *hunt, enum command command);
bool hunt_offers(const struct hunt *hunt, enum command command);
