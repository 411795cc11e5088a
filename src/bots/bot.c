/* The two simple bots, and the loop in which all play. */
#include "bots/bot.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/compiler.h"
#include "base/memory.h"
#include "bots/casual.h"
#include "bots/scout.h"
#include "engine/known.h"
#include "engine/random.h"

const char *const bot_names[] = {"random", "greedy", "scout", "casual", NULL};

struct bot {
    enum bot_kind kind;
    struct game *game;
    size_t cell_count;
    struct random dice;
    bool *trodden;       /* the greedy bot's memory, for each cell */
    struct scout *scout; /* the scout's */
    struct casual *casual;
    const atomic_bool *stop;
};

struct bot *bot_create(enum bot_kind kind, struct game *game)
{
    struct bot *bot = memory_allocate(1, sizeof *bot);
    bot->kind = kind;
    bot->game = game;
    bot->cell_count = grid_count_cells(view_rules(game_view(game)));
    bot->trodden = kind == BOT_GREEDY ? memory_allocate(bot->cell_count, sizeof(bool)) : NULL;
    bot->scout = kind == BOT_SCOUT ? scout_create(game_view(game)) : NULL;
    bot->casual = kind == BOT_CASUAL ? casual_create(game_view(game)) : NULL;
    return bot;
}

void bot_heed(struct bot *bot, const atomic_bool *stop)
{
    bot->stop = stop;
}

static bool is_stopped(const struct bot *bot)
{
    return bot->stop != NULL && atomic_load_explicit(bot->stop, memory_order_relaxed);
}

void bot_destroy(struct bot *bot)
{
    if (bot != NULL) {
        scout_destroy(bot->scout);
        casual_destroy(bot->casual);
        free(bot->trodden);
        free(bot);
    }
}

/* A step that is not open changes nothing, so trying any of the four makes each open one as likely
 * as another. One word of the dice gives 32 tries. */
FLATTEN static void play_at_random(struct random dice, struct game *game, int max_moves)
{
    for (int moves = 0;;) {
        uint64_t word = random_next(&dice);
        for (int tries = 0; tries < 32; tries++, word /= DIRECTION_COUNT) {
            enum step_result result = game_step(game, (enum direction)(word % DIRECTION_COUNT));
            if (result == STEP_GAME_OVER || (result == STEP_MOVED && ++moves >= max_moves)) {
                return;
            }
        }
    }
}

/* Treasure, then staying alive, then new ground, and only then the pay. */
static int rank_step(const struct bot *bot, struct preview preview)
{
    enum { TIER = 4 * WORLD_MAX_ENERGY };
    if (preview.status != GAME_PLAYING) {
        return preview.status == GAME_WON ? 3 * TIER : 0;
    }
    return (bot->trodden[preview.player.cell] ? 1 : 2) * TIER + preview.change;
}

FLATTEN static void rank_greedily(struct bot *bot, struct view *view, int ranks[DIRECTION_COUNT])
{
    bot->trodden[view_player(view)->cell] = true;
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        struct preview preview = view_preview(view, way);
        ranks[way] = preview.open ? rank_step(bot, preview) : INT_MIN;
    }
}

/* The dice settle a tie. */
static enum direction pick_best(const int ranks[DIRECTION_COUNT], struct random *dice)
{
    enum direction best[DIRECTION_COUNT] = {0};
    int ties = 0;
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        ties = ranks[way] > ranks[best[0]] ? 0 : ties;
        if (ranks[way] >= ranks[best[0]]) {
            best[ties++] = way;
        }
    }
    return best[random_below(dice, ties)];
}

static enum direction choose(struct bot *bot, struct view *view)
{
    int ranks[DIRECTION_COUNT];
    if (bot->kind == BOT_SCOUT) {
        return scout_advise(bot->scout).direction;
    }
    if (bot->kind == BOT_GREEDY) {
        rank_greedily(bot, view, ranks);
    } else {
        casual_rank(bot->casual, ranks);
    }
    return pick_best(ranks, &bot->dice);
}

void bot_play(struct bot *bot, uint64_t seed, int max_moves)
{
    struct game *game = bot->game;
    struct view *view = game_view(game);
    bot->dice = (struct random){random_mix(~seed)}; /* not the numbers that dealt the map */
    if (bot->kind == BOT_GREEDY) {
        memset(bot->trodden, false, bot->cell_count * sizeof(bool));
    } else if (bot->kind == BOT_SCOUT) {
        scout_begin(bot->scout);
    } else if (bot->kind == BOT_CASUAL) {
        casual_begin(bot->casual);
    } else if (max_moves > 0) {
        play_at_random(bot->dice, game, max_moves);
    }
    while (view_status(view) == GAME_PLAYING && view_move_count(view) < max_moves &&
           !is_stopped(bot)) {
        game_step(game, choose(bot, view));
    }
}

struct game *bot_try_scout(const struct map *map)
{
    struct game *game = game_create(map);
    struct bot *bot = bot_create(BOT_SCOUT, game);
    bot_play(bot, 0, BOT_USUAL_MAX_MOVES);
    bot_destroy(bot);
    return game;
}
