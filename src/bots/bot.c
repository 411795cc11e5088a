/* The three bots that look one step ahead at most, and the loop in which all four play. */
#include "bots/bot.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "bots/scout.h"
#include "deal/scatter.h"
#include "engine/known.h"
#include "engine/player.h"
#include "knowledge/danger.h"

const char *const bot_names[] = {"random", "greedy", "scout", "casual", NULL};

/* What a step is worth to the casual bot. Each unit of energy is worth 1, or 2 below HUNGRY. */
enum { EACH_STEP_FROM_GOAL = -2, EACH_VISIT = -3, HUNGRY = 6 };

struct bot {
    enum bot_kind kind;
    int max_moves;
    const atomic_bool *stop;
    struct game *game;
    const struct view *view;
    struct knowledge knowledge; /* for the two bots that reason */
    struct board board;         /* for the random bot's moves, or for the casual bot's guesses */
    struct arena arena;
    struct random dice;
    struct route route;
    int *visits;         /* how often the bot has stood on each cell */
    struct aim aim;      /* the casual bot has the scout's idea of where to go */
    struct scout *scout; /* or NULL */
};

struct bot *bot_create(enum bot_kind kind, const struct map *map, int max_moves,
                       const atomic_bool *stop)
{
    struct bot *bot = memory_allocate(1, sizeof *bot);
    *bot = (struct bot){kind, max_moves, stop, game_create(map), .board = board_of(map)};
    bot->view = game_view(bot->game);
    bot->route.steps = memory_allocate((size_t)max_moves, sizeof *bot->route.steps);
    bot->visits = arena_allocate(&bot->arena, map->cell_count, sizeof *bot->visits);
    if (kind == BOT_SCOUT || kind == BOT_CASUAL) {
        bot->knowledge = knowledge_of(bot->view, scatter_treasure_range(bot->view));
    }
    if (kind == BOT_SCOUT) {
        bot->scout = scout_create(&bot->knowledge);
    } else if (kind == BOT_CASUAL) {
        bot->aim = aim_of(&bot->arena, &bot->knowledge);
    }
    return bot;
}

void bot_destroy(struct bot *bot)
{
    scout_destroy(bot->scout);
    knowledge_free(&bot->knowledge);
    arena_free(&bot->arena);
    board_free(&bot->board);
    game_destroy(bot->game);
    free(bot->route.steps);
    free(bot);
}

/* The random bot looks at nothing, so it needs no view, and moves on a bare board. It tries any of
 * the four steps until one is open, and waits only if none is. One dice word gives 32 tries. */
static enum game_status play_at_random(struct bot *bot, const struct map *map)
{
    struct player player = player_on(map);
    board_restart(&bot->board, map);
    enum game_status status = move_judge(&bot->board, &player);
    uint64_t word = 0;
    for (int tries = 0; status == GAME_PLAYING && bot->route.length < bot->max_moves; tries++) {
        word = tries % 32 == 0 ? random_next(&bot->dice) : word / DIRECTION_COUNT;
        enum direction way = (enum direction)(word % DIRECTION_COUNT);
        if (!move_is_possible(&bot->board, &player, way)) {
            if (!map->has_turns || !move_is_hemmed_in(&bot->board, &player)) {
                continue;
            }
            way = DIRECTION_WAIT;
        }
        bot->route.steps[bot->route.length++] = way;
        status = move_make(&bot->board, &player, way);
    }
    return status;
}

/* The greedy bot likes new ground best, and after that the most energy. */
static int rank_greedily(const struct bot *bot, const struct preview *preview)
{
    return preview->change + (bot->visits[preview->player.cell] == 0 ? 4 * WORLD_MAX_ENERGY : 0);
}

/* The casual bot is a person on a first try, who remembers and follows clues but does not plan. */
static int rank_casually(const struct bot *bot, const struct preview *preview)
{
    int distance = position_distance(player_position(&preview->player), bot->aim.goal);
    int hunger = view_player(bot->view)->energy < HUNGRY ? 2 : 1;
    return hunger * preview->change + EACH_STEP_FROM_GOAL * distance +
           EACH_VISIT * bot->visits[preview->player.cell];
}

/* Both of them take the treasure if they can, and a fatal step only if they must. */
static int rank_step(struct bot *bot, enum direction way)
{
    bool casual = bot->kind == BOT_CASUAL;
    struct preview preview =
        casual ? known_preview_on(bot->view, &bot->board, way) : known_preview(bot->view, way);
    if (!preview.open) {
        return INT_MIN;
    }
    if (preview.status != GAME_PLAYING) {
        return preview.status == GAME_WON ? INT_MAX : INT_MIN + 1;
    }
    return casual ? rank_casually(bot, &preview) : rank_greedily(bot, &preview);
}

/* The step with the highest rank. The dice settle a tie. */
static enum direction look_one_step_ahead(struct bot *bot)
{
    bot->visits[view_player(bot->view)->cell]++;
    if (bot->kind == BOT_CASUAL) {
        aim_update(&bot->aim);
        danger_draw(&bot->board, &bot->knowledge, DANGER_LONGEST_ODDS);
    }
    enum direction best[DIRECTION_COUNT + 1] = {0};
    int highest = INT_MIN;
    int ties = 0;
    enum direction last = bot->board.map->has_turns ? DIRECTION_WAIT : DIRECTION_EAST;
    for (enum direction way = 0; way <= last; way++) {
        int rank = rank_step(bot, way);
        if (rank > highest) {
            highest = rank;
            ties = 0;
        }
        if (rank == highest) {
            best[ties++] = way;
        }
    }
    return best[random_below(&bot->dice, ties)];
}

static enum game_status play_by_sight(struct bot *bot, const struct map *map)
{
    game_restart(bot->game, map);
    memset(bot->visits, 0, map->cell_count * sizeof *bot->visits);
    bot->aim.lands = 0;
    if (bot->scout != NULL) {
        scout_begin(bot->scout);
    }
    while (game_status(bot->game) == GAME_PLAYING && bot->route.length < bot->max_moves &&
           (bot->stop == NULL || !atomic_load(bot->stop))) {
        enum direction way =
            bot->scout != NULL ? scout_advise(bot->scout).direction : look_one_step_ahead(bot);
        bot->route.steps[bot->route.length++] = way;
        game_step(bot->game, way);
    }
    return game_status(bot->game);
}

struct outcome bot_play(struct bot *bot, const struct map *map, uint64_t seed)
{
    bot->dice = (struct random){random_mix(~seed)}; /* These are not the dice that dealt the map. */
    bot->route.length = 0;
    enum game_status status =
        bot->kind == BOT_RANDOM ? play_at_random(bot, map) : play_by_sight(bot, map);
    return (struct outcome){status, bot->route};
}

struct outcome bot_try_scout(const struct map *map)
{
    struct bot *bot = bot_create(BOT_SCOUT, map, BOT_USUAL_MAX_MOVES, NULL);
    struct outcome outcome = bot_play(bot, map, 0);
    bot->route.steps = NULL; /* They are the caller's now. */
    bot_destroy(bot);
    return outcome;
}

struct solution bot_solve(const struct map *map)
{
    struct solution solution = solver_search(map, SOLVER_BUDGET);
    if (solution.winnable != ANSWER_NO && !solution.optimal) {
        struct outcome scout = bot_try_scout(map);
        solver_learn(&solution, scout.status, scout.route);
    }
    return solution;
}
