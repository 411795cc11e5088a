/* The simulator: many games of each bot, on all cores. Game i is played on the map of seed + i, so
 * the sums do not depend on the number of threads. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "bots/bot.h"
#include "bots/survey.h"
#include "treasure/world.h"

enum { SIMULATOR_BANDS = 8 };

/* The most moves that a game in each band of the histogram has. */
extern const int simulator_band_ends[SIMULATOR_BANDS];

struct simulation {
    const struct world *world;
    uint64_t seed;
    int64_t games;
    int threads;
    int max_moves;
    enum bot_kind bots[BOT_KINDS];
    int bot_count;

    /* Called often, on the caller's thread. Returning false ends the run early. May be NULL. */
    bool (*carry_on)(void *context, int64_t games_played);
    void *context;
};

struct bot_tally {
    int64_t won;
    int64_t lost;
    int64_t stalled;
    int64_t moves;
    int64_t bands[SIMULATOR_BANDS];
};

struct tally {
    int64_t games;     /* fewer than were asked for, if it was ended early */
    int64_t on_target; /* puzzles whose shortest route is as long as the world asks */
    int64_t redrawn;   /* games whose first draw failed */
    struct bot_tally bots[BOT_KINDS]; /* in the order of the simulation's */
};

struct tally simulator_run(const struct simulation *simulation);

/* How many games to play when the user does not say. */
int64_t simulator_usual_games(const struct world *world, struct survey survey);
