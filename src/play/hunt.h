/* A hunt in progress: a game, its record, and the saving of it. */
#ifndef PLAY_HUNT_H
#define PLAY_HUNT_H

#include <stdbool.h>

#include "analysis/scout.h"
#include "analysis/search.h"
#include "saves/autosave.h"
#include "saves/record.h"
#include "treasure/treasure.h"
#include "world/command.h"

struct hunt {
    /* These two are for the faces to read. */
    const struct loaded_world *loaded;
    struct view *view;

    struct record record;
    struct game *game;
    struct autosave autosave;
};

/* What came of a command. */
struct reply {
    enum command command;
    bool refused;            /* it was no command, or cannot be done now */
    enum step_result step;   /* for a step, */
    const struct land *land; /* with the land that was visited or blocked the way */
    struct advice advice;    /* for a hint */
    const char *input;       /* the typed line */
};

/* Starts an unsaved hunt on a copy of `map`. The loaded world must outlive it. */
struct hunt *hunt_create(const struct loaded_world *loaded, const struct seed *seed,
                         const struct map *map);

/* An unsaved hunt that has done the first `count` commands of a record. */
struct hunt *hunt_restore(const struct record *record, size_t count);
void hunt_destroy(struct hunt *hunt);

/* Does a command, and saves what it changed before returning. Quitting ends only a game that is not
 * saved: one that can be resumed keeps its fog. */
struct reply hunt_do(struct hunt *hunt, enum command command);

/* The same for a typed line, which must last as long as the reply. */
struct reply hunt_do_line(struct hunt *hunt, const char *line);

bool reply_is_move(struct reply reply);

/* The moves that stand. The caller frees the steps. */
struct route hunt_route(const struct hunt *hunt);

/* What a map should show at a position: what the player knows in play, and at the end the land as
 * it was dealt, on which a route makes sense. NULL is fog. */
const struct land *hunt_land_to_draw(const struct hunt *hunt, struct position position);

bool hunt_is_over(const struct hunt *hunt);
bool hunt_is_lost(const struct hunt *hunt);

#endif
