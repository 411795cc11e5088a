/* The simulator: many games of each bot, on all cores. Game i is played on the map of seed + i, so
 * the sums do not depend on the number of threads. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "bots/bot.h"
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

/* What a simulation says of a world. */
enum verdict {
    VERDICT_NONE, /* it takes the three usual bots to tell, and a whole run of enough games */
    VERDICT_HOPELESS,
    VERDICT_TOO_EASY,
    VERDICT_LUCK,
    VERDICT_SKILL,
    VERDICT_SHORT_PUZZLE,
    VERDICT_PUZZLE
};

struct verdict_words {
    const char *name; /* NULL for none */
    const char *meaning;
};
extern const struct verdict_words verdict_words[];

enum verdict verdict_of(const struct simulation *simulation, const struct tally *tally);

/* Wilson's 95% interval for a rate, from 0 to 1. `games` must be above 0. */
struct interval {
    double low;
    double high;
};
struct interval verdict_interval(int64_t won, int64_t games);

/* A brief survey deals only a few maps, even where they are quick to deal. */
enum survey_depth { SURVEY_BRIEF, SURVEY_USUAL, SURVEY_THOROUGH };

/* What the deals of the first few seeds show, with no game played. It stops after three if all of
 * them fail. Puzzles are slow to deal, so there it may stop after one, unless it is
 * thorough. */
struct survey {
    int maps;
    int64_t draws;
    int64_t effort;
    int on_target;  /* the puzzles whose shortest route is as long as the world asks */
    int64_t moves;  /* of the shortest routes of all the puzzles */
    int failed;     /* the maps for which the dealer found no win on any draw */
    int unwinnable; /* those of them that are proved to have none; a brief survey does not ask */
    int refused;    /* and those that may not be played */
    bool crowded;   /* some of them had no room for their things */
    int farms;      /* the maps with two neighbours between which energy can be gathered for ever */
};
struct survey survey_of(const struct world *world, uint64_t seed, enum survey_depth depth);

/* How many games to play when the user does not say. */
int64_t simulator_usual_games(const struct world *world, struct survey survey);

/* Whether the dealer found no win on any map that was tried; and whether none of them has one. */
bool survey_found_no_win(struct survey survey);
bool survey_is_hopeless(struct survey survey);

/* The tuner searches for a win rate. It knows nothing of worlds: only knobs, and a way to try them.
 * A knob's numbers are all in one unit, of which a value is a whole multiple. */
struct knob {
    int64_t value;
    int64_t least;
    int64_t most;
    bool proportional; /* it is ratios that matter, as with a weight */
};

struct tuning {
    struct knob *knobs; /* the first is preferred, if it is enough alone */
    int knob_count;
    double target; /* from 0 to 1 */
    int64_t games; /* the most that one setting gets */

    /* The wins in some games, with the knobs as they stand; or -1 if that world is no good. */
    int64_t (*play)(void *context, int64_t first, int64_t count);
    void *context;
};

/* Turns as few knobs as it can, and leaves them at the nearest setting that it found. */
void tuner_run(const struct tuning *tuning);
