/* A hunt in progress: a game, with all that every face needs around it. */
#ifndef PLAY_HUNT_H
#define PLAY_HUNT_H

#include <stdbool.h>

#include "analysis/scout.h"
#include "analysis/search.h"
#include "files/scenario.h"
#include "files/seed.h"
#include "play/command.h"
#include "treasure/treasure.h"

/* Faces read the first group, and change nothing but through the functions below. */
struct hunt {
    const struct scenario *scenario;
    struct seed seed;
    struct view *view;
    int hints;
    int undos;

    struct map *map; /* as dealt */
    struct game *game;
};

/* What came of a command. */
struct reply {
    enum command command;
    bool refused;            /* it was no command, or cannot be done now */
    struct advice advice;    /* for a hint */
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

/* The moves that stand. The caller frees the steps. */
struct route hunt_route(const struct hunt *hunt);

bool hunt_is_lost(const struct hunt *hunt);

#endif
