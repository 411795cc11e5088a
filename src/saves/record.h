/* A record: one game, whole, in one file. docs/saves.md gives the format. */
#pragma once

#include "base/utf8.h"
#include "load/world/loaded_world.h"
#include "saves/log.h"
#include "saves/seed.h"
#include "saves/timestamp.h"

/* Every record is written in this format, and each earlier one can still be read. */
enum { RECORD_NEWEST_FORMAT = 5 };

struct record {
    const struct loaded_world *loaded;
    struct seed seed;
    struct timestamp started;
    struct map *map; /* as dealt */
    struct log log;
    bool practice;       /* It was begun after the game that counts, and changes nothing. */
    bool omits_practice; /* It is in an earlier format, which did not tell that. */
};

/* Frees the map and the commands. */
void record_free(struct record *record);

/* The `series` that a record of a world has, or would have: a full path, or a shipped name. */
const char *record_series(struct arena *arena, const struct loaded_world *loaded);

/* Makes a record one of another text of its world, which must have the same rules. */
void record_move_to(struct record *record, const struct loaded_world *loaded);

/* The day whose map this is, if it was dealt from a date; and otherwise -1. */
int record_day(const struct record *record);

/* A whole record's text, for the caller to free(); and the line that one more command adds. */
char *record_write(const struct record *record);
struct excerpt record_line(const struct log *log, size_t index);

/* What a line of the moves holds for a command, or NULL if that is never recorded. */
const char *record_word(enum command command);
