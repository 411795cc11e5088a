/* What the journeys of a seeded player share: days that pass, dice, and a folder to play in. */
#ifndef SUPPORT_JOURNEY_H
#define SUPPORT_JOURNEY_H

#include "support/fixture.h"

enum { FIRST_DAY = 20000 };

/* The clock shows so many days after the first. */
extern int today;

int roll(int sides);
void write_file(const char *path, const char *text);

/* Empties the folder, and seeds the dice. */
void begin_journey(uint64_t seed);

/* From now on, games are saved under a folder of this name. */
void use_device(const char *name);

struct session open_window(const char *world, int level);

/* A group's setup and teardown. */
int enter_folder(void **state);
int leave_folder(void **state);

#define CORRIDOR                                                                                   \
    "player: {energy: 5, start_land: sand, start: [1, 0]}\n"                                       \
    "lands:\n"                                                                                     \
    "  sand: {symbol: ., energy: -1, weight: 1, description: sand}\n"                              \
    "  ruins: {symbol: X, count: 1, min_distance: 2, description: ruins}\n"

#endif
