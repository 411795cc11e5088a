/* The bots. Each sees only what a player sees, and its dice depend on the game's seed alone. */
#pragma once

#include <stdatomic.h>
#include <stdint.h>

#include "search/routes.h"
#include "search/solver.h"

enum bot_kind { BOT_RANDOM, BOT_GREEDY, BOT_SCOUT, BOT_CASUAL };
enum { BOT_USUAL_KINDS = 3, BOT_KINDS = 4, BOT_USUAL_MAX_MOVES = 1000 };

/* In the order of enum bot_kind, then NULL. */
extern const char *const bot_names[];

/* How a bot's game went. */
struct outcome {
    enum game_status status; /* GAME_PLAYING if it ran out of moves, or was stopped */
    struct route route;
};

/* A bot for the maps of the same world as `map`, which must outlive it. It breaks off a game after
 * `max_moves`, or as soon as another thread sets `stop`, which may be NULL. */
struct bot;
struct bot *bot_create(enum bot_kind kind, const struct map *map, int max_moves,
                       const atomic_bool *stop);
void bot_destroy(struct bot *bot);

/* Plays one game. The route's steps are the bot's, and are good until its next game. */
struct outcome bot_play(struct bot *bot, const struct map *map, uint64_t seed);

/* The scout's game on a map, with the usual limit. The caller frees the route's steps. */
struct outcome bot_try_scout(const struct map *map);

/* Runs the solver and, if that gives up, lets the scout try too. */
struct solution bot_solve(const struct map *map);
