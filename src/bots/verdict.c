/* What a simulation says of a world. docs/balancing.md gives the thresholds. */
#include "bots/verdict.h"

#include <math.h>
#include <stddef.h>

#include "bots/simulator.h"

const struct verdict_words verdict_words[] = {
    [VERDICT_NONE] = {NULL, "A verdict takes a whole run of at least 20 games, with all three of "
                            "random, greedy and scout."},
    [VERDICT_TOO_LONG] = {"too long", "Careful play often runs out of moves before the hunt ends."},
    [VERDICT_HOPELESS] = {"hopeless", "Not even careful play wins one game in twenty."},
    [VERDICT_TOO_EASY] = {"too easy",
                          "Careful play all but never loses, or careless play mostly wins."},
    [VERDICT_LUCK] = {"decided by luck", "Careful play does little better than careless play."},
    [VERDICT_SKILL] = {"rewards skill", "Careful play wins far more often than careless play."},
    [VERDICT_SHORT_PUZZLE] = {"too easy",
                              "This is a puzzle, and its route is short or plain to see."},
    [VERDICT_PUZZLE] = {"rewards skill",
                        "This is a puzzle, and careless play does not find its route."},
};

enum { SHORT_ROUTE = 10, FEWEST_GAMES = 20 };

/* The scout works a puzzle out, so its moves are the route's. A careless bot may well win too,
 * given moves enough, so that counts only if it takes no more than twice as many. */
static enum verdict judge_puzzle(const struct bot_tally *bots, int64_t games)
{
    bool plain = bots[BOT_SCOUT].moves < SHORT_ROUTE * games;
    for (enum bot_kind kind = BOT_RANDOM; kind <= BOT_GREEDY; kind++) {
        plain |= 5 * bots[kind].won >= 4 * games && bots[kind].moves <= 2 * bots[BOT_SCOUT].moves;
    }
    return plain ? VERDICT_SHORT_PUZZLE : VERDICT_PUZZLE;
}

enum verdict verdict_of(const struct simulation *simulation, const struct tally *tally)
{
    int usual = 0;
    for (int i = 0; i < simulation->bot_count; i++) {
        usual += simulation->bots[i] != BOT_CASUAL;
    }
    if (usual < BOT_USUAL_KINDS || tally->games == 0) {
        return VERDICT_NONE;
    }
    double rates[BOT_KINDS] = {0};
    struct bot_tally bots[BOT_KINDS] = {0};
    for (int i = 0; i < simulation->bot_count; i++) {
        bots[simulation->bots[i]] = tally->bots[i];
        rates[simulation->bots[i]] = (double)tally->bots[i].won / (double)tally->games;
    }
    const struct world *world = simulation->world;
    if (rates[BOT_SCOUT] >= 0.5 && !world->fair && !world->logic &&
        (census_deals_puzzles(world) || (world->layout != NULL && world->fogless))) {
        return judge_puzzle(bots, tally->games);
    }
    if (tally->games < FEWEST_GAMES) {
        return VERDICT_NONE;
    }
    if (5 * bots[BOT_SCOUT].stalled >= tally->games) {
        return VERDICT_TOO_LONG;
    }
    double careless = rates[BOT_GREEDY] > rates[BOT_RANDOM] ? rates[BOT_GREEDY] : rates[BOT_RANDOM];
    if ((rates[BOT_SCOUT] >= 0.98 && !world->fair && !world->logic) || careless >= 0.8) {
        return VERDICT_TOO_EASY;
    }
    if (rates[BOT_SCOUT] < 0.05 && careless < 0.05) {
        return VERDICT_HOPELESS;
    }
    return rates[BOT_SCOUT] - careless < 0.15 ? VERDICT_LUCK : VERDICT_SKILL;
}

struct interval verdict_interval(int64_t won, int64_t games)
{
    const double z = 1.959964;
    double n = (double)games;
    double rate = (double)won / n;
    double middle = (rate + z * z / (2 * n)) / (1 + z * z / n);
    double half = z * sqrt(rate * (1 - rate) / n + z * z / (4 * n * n)) / (1 + z * z / n);
    return (struct interval){won > 0 ? middle - half : 0, won < games ? middle + half : 1};
}
