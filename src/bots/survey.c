/* A look at a few of a world's maps. */
#include "bots/survey.h"

#include "deal/judge.h"
#include "deal/puzzle.h"
#include "engine/grid.h"
#include "treasure/dealer.h"

enum { FEWEST_MAPS = 3, BRIEF_MAPS = 12, MOST_MAPS = 100 };
enum { CELLS_TO_DRAW = 1000000, MOST_EFFORT = 2000000, LOGIC_STEPS_TO_A_MOVE = 50 };

static bool can_be_paced(const struct world *world, const struct land *land)
{
    return !land->type->blocks && !land->type->wins && effect_of(world, land).energy_only;
}

/* What a visit gives on average, once a cell has been visited over and over. By then it has come to
 * a land that stays, or to a cycle of lands that become each other. */
static double lasting_gain(const struct world *world, const struct land *land)
{
    for (int i = 0;
         i < WORLD_MAX_LANDS && land->becomes != NULL && !land->type->blocks && !land->type->wins;
         i++) {
        land = land->becomes;
    }
    double sum = 0;
    int count = 0;
    const struct land *next = land;
    do {
        if (!can_be_paced(world, next)) {
            return -WORLD_MAX_ENERGY;
        }
        sum += effect_of(world, next).gain;
        count++;
        next = next->becomes;
    } while (next != NULL && next != land);
    return sum / count;
}

/* A farm is two neighbours that together give more energy than they take. */
static bool has_farm(const struct map *map, const double *gains)
{
    bool found = false;
    const uint8_t *end = &map->cells[map->cell_count - (size_t)map->stride];
    for (const uint8_t *cell = map->cells; !found && cell < end; cell++) {
        found =
            gains[cell[0]] + gains[cell[1]] > 0 || gains[cell[0]] + gains[cell[map->stride]] > 0;
    }
    return found;
}

bool survey_found_no_win(struct survey survey)
{
    return survey.failed == survey.maps;
}

bool survey_is_hopeless(struct survey survey)
{
    return survey.unwinnable == survey.maps;
}

struct survey survey_of(const struct world *world, uint64_t seed, enum survey_depth depth)
{
    double gains[GRID_EDGE + 1] = {[GRID_EDGE] = -WORLD_MAX_ENERGY};
    for (int i = 0; i < world->land_count; i++) {
        gains[i] = lasting_gain(world, &world->lands[i]);
    }
    struct dealer *dealer = dealer_create(world);
    struct survey survey = {0};
    bool puzzles = census_deals_by_swaps(world);
    bool hasty = puzzles && depth <= SURVEY_USUAL;
    int64_t most = !puzzles                   ? MOST_EFFORT
                   : depth == SURVEY_THOROUGH ? MOST_EFFORT * 3
                                              : MOST_EFFORT / 4;
    int most_maps = depth == SURVEY_BRIEF ? BRIEF_MAPS : MOST_MAPS;
    while (survey.maps < (hasty && survey.failed == 0 ? 1 : FEWEST_MAPS) ||
           (survey.maps < most_maps && !survey_found_no_win(survey) && survey.effort < most &&
            survey.draws * world->width * world->height < CELLS_TO_DRAW)) {
        struct deal deal = dealer_deal(dealer, seed + (uint64_t)survey.maps++);
        survey.draws += deal.draws;
        survey.effort += world->logic ? deal.effort / LOGIC_STEPS_TO_A_MOVE : deal.effort;
        survey.insights += deal.insights;
        survey.on_target += puzzle_is_on_target(deal);
        survey.twists += deal.twists;
        survey.moves += deal.shortest;
        survey.crowded |= deal.crowded;
        survey.failed += deal.hopeless;
        if (depth != SURVEY_BRIEF) {
            enum answer winnable = judge_deal(deal);
            survey.unwinnable += winnable == ANSWER_NO;
            survey.refused += judge_refuses(deal, winnable);
        }
        survey.farms += has_farm(deal.map, gains);
    }
    dealer_destroy(dealer);
    return survey;
}
