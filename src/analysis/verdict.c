/* What a simulation says of a world. docs/balancing.md gives the thresholds. */
#include "analysis/verdict.h"

#include "engine/grid.h"
#include "engine/rules.h"
#include "treasure/dealer.h"

enum { FEWEST_MAPS = 3, MOST_MAPS = 100, CELLS_TO_DRAW = 1000000 };

enum verdict verdict_of(const struct simulation *simulation, const struct tally *tally)
{
    if (simulation->bot_count < BOT_KINDS || tally->games == 0) {
        return VERDICT_NONE;
    }
    double rates[BOT_KINDS] = {0};
    for (int i = 0; i < BOT_KINDS; i++) {
        rates[simulation->bots[i]] = (double)tally->bots[i].won / (double)tally->games;
    }
    double careless = rates[BOT_GREEDY] > rates[BOT_RANDOM] ? rates[BOT_GREEDY] : rates[BOT_RANDOM];
    if (rates[BOT_SCOUT] >= 0.98 || careless >= 0.8) {
        return VERDICT_TOO_EASY;
    }
    if (rates[BOT_SCOUT] < 0.05 && careless < 0.05) {
        return VERDICT_HOPELESS;
    }
    return rates[BOT_SCOUT] - careless < 0.15 ? VERDICT_LUCK : VERDICT_SKILL;
}

/* By Newton's method, for a number above 0 and at most 1. Loading the maths library for this one
 * root would slow the start of every game. */
static double square_root(double number)
{
    double root = 1;
    for (int i = 0; i < 64; i++) {
        root = (root + number / root) / 2;
    }
    return root;
}

struct interval verdict_interval(int64_t won, int64_t games)
{
    const double z = 1.959964;
    double n = (double)games;
    double rate = (double)won / n;
    double middle = (rate + z * z / (2 * n)) / (1 + z * z / n);
    double half = z * square_root(rate * (1 - rate) / n + z * z / (4 * n * n)) / (1 + z * z / n);
    return (struct interval){won > 0 ? middle - half : 0, won < games ? middle + half : 1};
}

/* What a visit gives on average, once a cell has been visited over and over. */
static double lasting_gain(const struct land *land)
{
    for (int i = 0; i < WORLD_MAX_LANDS && land->becomes != NULL && !land->type->blocks; i++) {
        land = land->becomes;
    }
    if (!rules_may_start_on(land)) {
        return -WORLD_MAX_ENERGY;
    }
    int sum = rules_gain(land);
    int count = 1;
    for (const struct land *next = land->becomes; next != NULL && next != land;
         next = next->becomes) {
        sum += rules_gain(next);
        count++;
    }
    return (double)sum / count;
}

static bool has_farm(const struct map *map, const double *gains)
{
    for (size_t cell = 0; cell + (size_t)map->stride < map->cell_count; cell++) {
        double gain = gains[map->cells[cell]];
        if (gain + gains[map->cells[cell + 1]] > 0 ||
            gain + gains[map->cells[cell + (size_t)map->stride]] > 0) {
            return true;
        }
    }
    return false;
}

struct survey verdict_survey(const struct world *world, uint64_t seed)
{
    double gains[GRID_EDGE + 1] = {[GRID_EDGE] = -WORLD_MAX_ENERGY};
    for (int i = 0; i < world->land_count; i++) {
        gains[i] = world->lands[i].type->wins ? -WORLD_MAX_ENERGY : lasting_gain(&world->lands[i]);
    }
    struct dealer *dealer = dealer_create(world);
    struct survey survey = {0};
    while (survey.maps < FEWEST_MAPS ||
           (survey.maps < MOST_MAPS && survey.hopeless < survey.maps &&
            survey.draws * world->width * world->height < CELLS_TO_DRAW)) {
        struct deal deal = dealer_deal(dealer, seed + (uint64_t)survey.maps++);
        survey.draws += deal.draws;
        survey.hopeless += deal.hopeless;
        survey.farms += has_farm(deal.map, gains);
    }
    dealer_destroy(dealer);
    return survey;
}
