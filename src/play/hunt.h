/* A hunt in progress: a game, with all that every face needs around it. */
#ifndef PLAY_HUNT_H
#define PLAY_HUNT_H

#include <stdbool.h>

#include "files/scenario.h"
#include "files/seed.h"
#include "play/command.h"
#include "treasure/treasure.h"

/* Faces read `scenario`, `seed` and `view`, and change nothing but through the functions below. */
struct hunt {
    const struct scenario *scenario;
    struct seed seed;
    struct view *view;

    struct map *map; /* as dealt */
    struct game *game;
};

/* What came of a command. */
struct reply {
    enum command command;
    enum step_result step;   /* for a step */
    const struct land *land; /* that was visited, or that blocked the way */
    const char *input;       /* the typed line, for an unknown command */
};

/* Starts a hunt on a copy of `map`. The scenario must outlive it. */
struct hunt *hunt_create(const struct scenario *scenario, const struct seed *seed,
                         const struct map *map);
void hunt_destroy(struct hunt *hunt);

struct reply hunt_do(struct hunt *hunt, enum command command);

/* The same for a typed line, which must last as long as the reply. */
struct reply hunt_do_line(struct hunt *hunt, const char *line);

bool reply_is_move(struct reply reply);

/* The map that a seed gives, for the caller to destroy. Warns if no winnable one was found. */
struct map *hunt_deal(const struct scenario *scenario, const struct seed *seed,
                      struct report *report);

/* Adds to the latest diagnostic what to change in a world that is too hard to deal. */
void hunt_advise_easier(struct report *report);

#endif
