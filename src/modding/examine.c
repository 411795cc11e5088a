/* The faults of a world that show only when its maps are dealt, or its items are counted. */
#include "modding/modding.h"

#include <stdlib.h>

#include "base/number.h"
#include "base/numeral.h"
#include "base/utf8.h"
#include "draft/draft.h"
#include "engine/census.h"
#include "engine/grid.h"

static void add_heading(struct buffer *text, const struct loaded_world *loaded)
{
    const struct world *world = &loaded->world;
    if (loaded->level <= 1) {
        buffer_format(text, "%s: ok\n", utf8_escaped(loaded->draft->context.arena, loaded->origin));
    }
    buffer_add(text, "  ");
    if (loaded->level > 0) {
        buffer_format(text, "Level %d, ", loaded->level);
    }
    buffer_format(text, "%s: %d by %d%s, start energy %s%d", loaded->name, world->width,
                  world->height, world->layout != NULL ? ", drawn" : "",
                  world->fair ? "par + " : "", world->fair ? world->spare_energy : world->energy);
    if (world->max_energy < WORLD_MAX_ENERGY) {
        buffer_format(text, " of at most %d", world->max_energy);
    }
}

/* It is `explained` if another warning has given a likely cause. */
static struct solution warn_of_lost_layout(struct diagnostics *diagnostics,
                                           const struct loaded_world *loaded, bool explained)
{
    struct dealer *dealer = dealer_create(&loaded->world);
    struct solution solution = solver_solve(dealer_deal(dealer, 0).map, SOLVER_BUDGET);
    struct location location = loaded->draft->values[KEY_LAYOUT].location;
    if (solution.winnable == ANSWER_NO) {
        report_warning(diagnostics, location, "this layout cannot be won");
        report_help(diagnostics, "%sopen a way to the ruins%s",
                    explained ? "mend the other warnings first; or " : "",
                    loaded->tireless || explained ? "" : ", or raise player.energy");
    } else if (solution.winnable == ANSWER_UNKNOWN) {
        report_warning(diagnostics, location,
                       "the solver could not tell whether this layout can be won");
        report_help(diagnostics,
                    "play it to be sure, or use fewer things, or lands with 'becomes'");
    }
    free(solution.route.steps);
    solution.route.steps = NULL;
    dealer_destroy(dealer);
    return solution;
}

/* Says how often a puzzle's target is reached and, if that is seldom, what to change. */
static void examine_puzzle(struct diagnostics *diagnostics, const struct loaded_world *loaded,
                           struct buffer *summary)
{
    const struct world *world = &loaded->world;
    struct survey survey = survey_of(world, 1, true);
    int usual = (int)(survey.moves / number_max(survey.maps - survey.hopeless, 1));
    buffer_format(summary, ", shortest route %d on %d of %d maps", world->shortest,
                  survey.on_target, survey.maps);
    if (4 * survey.on_target < 3 * survey.maps) {
        report_warning(diagnostics, loaded->draft->values[KEY_SHORTEST].location,
                       "only %d of %d maps reached this length", survey.on_target, survey.maps);
        deal_advise(diagnostics, world, usual);
    }
}

static void warn_of_failed_draws(struct diagnostics *diagnostics, const struct loaded_world *loaded)
{
    struct survey survey = survey_of(&loaded->world, 1, true);
    int64_t failed = survey.draws - survey.maps + survey.hopeless;
    if (survey.crowded) {
        deal_report(diagnostics, loaded, (struct deal){.crowded = true});
    } else if (2 * failed > survey.draws) {
        report_warning(diagnostics, location_of_world(loaded),
                       "most draws fail: %s of %s maps tried were not %s", numeral(failed).text,
                       numeral(survey.draws).text, loaded->world.fair ? "fair" : "winnable");
        deal_advise(diagnostics, &loaded->world, 0);
    }
}

static void warn_of_endless_pickups(struct diagnostics *diagnostics,
                                    const struct loaded_world *loaded, int item)
{
    int needed = 0;
    for (int i = 0; i < loaded->world.land_count; i++) {
        needed = number_max(needed, loaded->appears[i] ? loaded->lands[i].needs[item] : 0);
    }
    for (int i = 0; i < loaded->world.land_count; i++) {
        const struct land *land = &loaded->lands[i];
        const struct value *values = loaded->draft->lands[i]->values;
        bool costs = values[KEY_TAKES].number > 0;
        if (loaded->appears[i] && land->gives[item] > 0 && land->gives[item] < needed &&
            land->becomes == NULL && land->motion == NULL && land->case_count == 0 && !costs) {
            report_warning(diagnostics, values[KEY_GIVES].location,
                           "one '%s' can be visited again and again for all %d of '%s'", land->name,
                           needed, loaded->items[item].name);
            report_help(diagnostics, "give it 'becomes', so that each cell gives only once");
        }
    }
}

/* A vital item is a price in itself, a hidden one is a switch, and a case may ask for the price. */
static void warn_of_free_trades(struct diagnostics *diagnostics, const struct loaded_world *loaded,
                                int item)
{
    uint64_t forms = 0;
    for (int i = 0; i < loaded->world.land_count; i++) {
        for (int j = 0; j < loaded->lands[i].case_count; j++) {
            forms |=
                grid_bit(i) | grid_bit(grid_value(&loaded->world, loaded->lands[i].when[j].is));
        }
    }
    const struct world_item *price = &loaded->items[item];
    for (int i = 0; i < loaded->world.land_count && price->runs_out == NULL && !price->hidden;
         i++) {
        const struct land *land = &loaded->lands[i];
        const struct value *values = loaded->draft->lands[i]->values;
        if (loaded->appears[i] && (forms & grid_bit(i)) == 0 && values[KEY_GIVES].number > 0 &&
            land->takes[item] > 0 && land->needs[item] == 0 && land->gives[item] == 0) {
            report_warning(diagnostics, values[KEY_TAKES].location,
                           "'%s' is free to a player who has no '%s'", land->name, price->name);
            report_help(diagnostics, "name the price in 'needs' as well as in 'takes'");
        }
    }
}

static void warn_of_guarded_hazards(struct diagnostics *diagnostics,
                                    const struct loaded_world *loaded)
{
    for (int i = 0; i < loaded->world.land_count; i++) {
        const struct value *needs = &loaded->draft->lands[i]->values[KEY_NEEDS];
        if (loaded->appears[i] && loaded->lands[i].type->kills && needs->number > 0) {
            report_warning(diagnostics, needs->location,
                           "'%s' is fatal even to a player who has this", loaded->lands[i].name);
            report_help(
                diagnostics,
                "in place of 'needs', write 'when: {has: %s, is: LAND}' with a land that is safe",
                needs->parts[0].text);
        }
    }
}

/* How many of an item all the pickups of a map can give, at most. */
static int64_t count_supply(const struct world *world, int item)
{
    struct census census = census_take(world);
    bool rises = world->items[item].each_move > 0 || world->items[item].wraps;
    int64_t supply = rises ? LAND_MAX_AMOUNT : world->items[item].start;
    for (int i = 0; i < world->land_count; i++) {
        const struct land *land = &world->lands[i];
        const struct land *next = land->becomes;
        bool spent = land->motion != NULL
                         ? !land->motion->copies
                         : next != NULL && next->becomes == NULL && next->gives[item] == 0;
        bool grown = false;
        for (int j = 0; j < world->land_count; j++) {
            grown |= j != i && census_has(&census, j) &&
                     (census_fates(world, &world->lands[j]) & grid_bit(i)) != 0;
        }
        supply += (int64_t)land->gives[item] *
                  (census_has(&census, i) && (!spent || grown) ? LAND_MAX_AMOUNT : census.cells[i]);
    }
    return supply;
}

static void warn_of_too_few(struct diagnostics *diagnostics, const struct loaded_world *loaded,
                            int item)
{
    int64_t supply = count_supply(&loaded->world, item);
    const char *giver = NULL;
    for (int i = loaded->world.land_count - 1; i >= 0; i--) {
        giver = loaded->lands[i].gives[item] > 0 ? loaded->lands[i].name : giver;
    }
    for (int i = 0; i < loaded->world.land_count; i++) {
        const struct value *values = loaded->draft->lands[i]->values;
        const struct value *asked =
            loaded->lands[i].needs[item] > supply ? &values[KEY_NEEDS] : NULL;
        for (int j = 0; j < loaded->lands[i].case_count; j++) {
            asked =
                loaded->lands[i].when[j].has[item] > supply ? &values[KEY_WHEN].parts[j] : asked;
        }
        if (loaded->appears[i] && asked != NULL) {
            report_warning(diagnostics, asked->location,
                           "this can never be met: a map has only %s of '%s'", numeral(supply).text,
                           loaded->items[item].name);
            report_help(diagnostics, "place more of what gives it, or ask for less");
            if (giver != NULL) {
                report_help(diagnostics, "'%s' gives it, and '%s' asks for it", giver,
                            loaded->lands[i].name);
            }
        }
    }
}

struct solution examine_level(struct diagnostics *diagnostics, const struct loaded_world *loaded,
                              struct buffer *summary)
{
    diagnostics->level = loaded->level;
    size_t before = diagnostics->count;
    for (int i = 0; i < loaded->world.item_count; i++) {
        warn_of_too_few(diagnostics, loaded, i);
    }
    warn_of_guarded_hazards(diagnostics, loaded);
    bool explained = diagnostics->count > before;
    struct solution solution = {0};
    if (loaded->world.layout != NULL) {
        solution = warn_of_lost_layout(diagnostics, loaded, explained);
    }
    add_heading(summary, loaded);
    if (loaded->world.shortest > 0) {
        examine_puzzle(diagnostics, loaded, summary);
    } else if (loaded->world.layout == NULL && loaded->world.winnable && !explained) {
        warn_of_failed_draws(diagnostics, loaded);
    }
    for (int i = 0; i < loaded->world.item_count; i++) {
        warn_of_endless_pickups(diagnostics, loaded, i);
        warn_of_free_trades(diagnostics, loaded, i);
    }
    diagnostics->level = 0;
    if ((loaded->level > 0 || loaded->has_mark) && solution.optimal && solution.route.length > 0) {
        buffer_format(summary, ", shortest route %d", solution.route.length);
    }
    buffer_add_char(summary, '\n');
    if (loaded->level == 0) {
        summary_add_lands(summary, loaded);
    }
    return solution;
}
