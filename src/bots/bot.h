/* The bots. Each sees only what a player sees, and its dice depend on the game's seed alone. */
#pragma once

#include <stdatomic.h>
#include <stdint.h>

#include "treasure/view.h"

enum bot_kind { BOT_RANDOM, BOT_GREEDY, BOT_SCOUT, BOT_CASUAL };
enum { BOT_USUAL_KINDS = 3, BOT_KINDS = 4, BOT_USUAL_MAX_MOVES = 1000 };

/* In the order of enum bot_kind, then NULL. */
extern const char *const bot_names[];

struct bot;

/* A bot for one game, which may be restarted, and must outlive it. */
struct bot *bot_create(enum bot_kind kind, struct game *game);
void bot_destroy(struct bot *bot);

/* Has the bot break off its game as soon as another thread sets `stop`. */
void bot_heed(struct bot *bot, const atomic_bool *stop);

/* Plays the game, which must be fresh, until it ends or has had `max_moves`. */
void bot_play(struct bot *bot, uint64_t seed, int max_moves);

/* The scout's game on a map, with the usual limit. The caller destroys it. */
struct game *bot_try_scout(const struct map *map);
