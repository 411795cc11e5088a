/* The summary of a saved game: what a list of games needs, without loading each one. */
#pragma once

#include "saves/record.h"

/* A text that a record lacks is "". */
struct summary {
    const char *path;
    const char *stamp; /* This changes whenever the file does. */
    const char *id;
    const char *world; /* the name of the world, or of the level */
    const char *series;
    const char *seed;
    const char *started;
    const char *rules; /* as summary_rules() gives it */
    const char *map;   /* as summary_map() gives it */
    const char *log;   /* the log's letters */
    int level;
    int width;
    int height;
    int day; /* If the map was dealt from a date, this is that day, and otherwise -1. */
    bool puzzle;
    bool drawn;
    bool practice; /* These two are as in the record. */
    bool omits_practice;
    struct log_result result;
};

/* Fills in all but the path and the stamp. The texts lie in `arena`. */
struct summary summary_of(const struct record *record, struct arena *arena);

/* Whether a game is on a day's map, and was not just a look at it before that day had come. */
bool summary_is_daily(const struct summary *game);

/* Whether a game has ended for good. A puzzle that is lost is just tried again. */
bool summary_is_settled(const struct summary *game);

/* A hash of where each land lies, by its name, so that new words or symbols make no new map. */
const char *summary_map(const struct world *world, const struct map *map, struct arena *arena);

/* A hash of the written values of the keys that are rules. `map` counts only if it is drawn. */
const char *summary_rules(const struct loaded_world *loaded, const char *map, struct arena *arena);
