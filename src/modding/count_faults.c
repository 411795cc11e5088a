/* The faults of a world that show when its items and its things are counted. */
#include "modding/count_faults.h"

#include "base/number.h"
#include "base/numeral.h"
#include "engine/census.h"
#include "engine/grid.h"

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
            forms |= grid_bit(i) | grid_set_of(&loaded->world, loaded->lands[i].when[j].is);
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

/* This and warn_of_too_few() return whether they have warned. */
static bool warn_of_guarded_hazards(struct diagnostics *diagnostics,
                                    const struct loaded_world *loaded)
{
    bool warned = false;
    for (int i = 0; i < loaded->world.land_count; i++) {
        const struct value *needs = &loaded->draft->lands[i]->values[KEY_NEEDS];
        if (loaded->appears[i] && loaded->lands[i].type->kills && needs->number > 0 &&
            loaded->lands[i].case_count == 0) {
            report_warning(diagnostics, needs->location,
                           "'%s' is fatal even to a player who has this", loaded->lands[i].name);
            report_help(
                diagnostics,
                "in place of 'needs', write 'when: {has: %s, is: LAND}' with a land that is safe",
                needs->parts[0].text);
            warned = true;
        }
    }
    return warned;
}

/* Whether a thing can come to copy itself, in any form that it may take. */
static bool can_spread(const struct world *world, const struct land *thing)
{
    uint64_t possible = census_possible_lands(world, thing);
    bool spreads = false;
    for (int i = 0; i < world->land_count; i++) {
        spreads |= (possible & grid_bit(i)) != 0 && world->lands[i].motion->copies;
    }
    return spreads;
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
                         ? !can_spread(world, land)
                         : next != NULL && next->becomes == NULL && next->gives[item] == 0;
        bool grown = false;
        for (int j = 0; j < world->land_count; j++) {
            grown |= j != i && census_has(&census, j) &&
                     (census_possible_lands(world, &world->lands[j]) & grid_bit(i)) != 0;
        }
        supply += (int64_t)land->gives[item] *
                  (census_has(&census, i) && (!spent || grown) ? LAND_MAX_AMOUNT : census.cells[i]);
    }
    return supply;
}

static void report_too_few(struct diagnostics *diagnostics, struct location location,
                           int64_t supply, const char *item)
{
    report_warning(diagnostics, location, "this can never be met: a map has only %s of '%s'",
                   numeral(supply).text, item);
    report_help(diagnostics, "place more of what gives it, or ask for less");
}

static bool warn_of_too_few(struct diagnostics *diagnostics, const struct loaded_world *loaded,
                            int item)
{
    int64_t supply = count_supply(&loaded->world, item);
    const char *giver = NULL;
    bool warned = false;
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
            report_too_few(diagnostics, asked->location, supply, loaded->items[item].name);
            if (giver != NULL) {
                report_help(diagnostics, "'%s' gives it, and '%s' asks for it", giver,
                            loaded->lands[i].name);
            }
            warned = true;
        }
    }
    return warned;
}

/* Whether any thing has a symbol of its own for lying on some ground. */
static bool shows_through(const struct loaded_world *loaded, const struct land *ground)
{
    bool shows = false;
    for (int i = 0; i < SYMBOL_COUNT; i++) {
        shows |= loaded->symbols[i].thing != NULL && loaded->symbols[i].ground == ground;
    }
    return shows;
}

/* How many things a map can come to hold, at most. */
static int count_things(const struct world *world, const struct census *census)
{
    int count = 0;
    for (int i = 0; i < world->land_count; i++) {
        if ((census->things & grid_bit(i)) != 0) {
            count +=
                world->lands[i].motion->copies ? WORLD_MAX_CELLS_WITH_THINGS : census->cells[i];
        }
    }
    return count;
}

static bool warn_of_cover(struct diagnostics *diagnostics, const struct loaded_world *loaded,
                          const struct land *ground, struct location location)
{
    struct census census = census_take(&loaded->world);
    int things = count_things(&loaded->world, &census);
    int cells = census.drawn ? census.cells[ground - loaded->lands] : ground->count;
    bool lasts =
        census_possible_lands(&loaded->world, ground) == grid_set_of(&loaded->world, ground);
    if (cells > things && lasts) {
        report_warning(diagnostics, location,
                       "this can never be met: %d cells hold '%s', and the things number %d", cells,
                       ground->name, things);
        report_help(diagnostics, "place as many things as there are cells to cover");
        return true;
    }
    if (cells > 0 && !shows_through(loaded, ground)) {
        report_warning(diagnostics, location, "in a terminal, a thing will hide the '%s' under it",
                       ground->name);
        report_help(diagnostics, "give the thing a symbol for that, such as 'over: {%s: \"*\"}'",
                    ground->name);
    }
    return false;
}

static bool warn_of_covers(struct diagnostics *diagnostics, const struct loaded_world *loaded,
                           const struct land *land)
{
    bool unmet = false;
    for (int i = 0; i < land->case_count && !unmet; i++) {
        unmet = land->when[i].covered != NULL &&
                warn_of_cover(diagnostics, loaded, land->when[i].covered,
                              written_of(loaded, land)[KEY_WHEN].parts[i].location);
    }
    return unmet;
}

/* Whether a land can ever leave a cell: as a thing that is met, swallowed or turned, or as ground
 * that becomes another. */
static bool can_go(const struct world *world, const struct land *land)
{
    struct census census = census_take(world);
    uint64_t possible = census_possible_lands(world, land);
    bool goes = !census_has(&census, grid_value(world, land));
    for (int i = 0; i < world->land_count; i++) {
        const struct land *other = &world->lands[i];
        bool changes = other->becomes != NULL || other->filled != NULL || other->turns != NULL ||
                       (other->motion != NULL && !other->type->blocks);
        goes |= (possible & grid_bit(i)) != 0 && changes;
        goes |= land->motion != NULL && other->filled != NULL && census_has(&census, i);
    }
    return goes;
}

static bool warn_of_win(struct diagnostics *diagnostics, const struct loaded_world *loaded)
{
    const struct world *world = &loaded->world;
    const struct land_case *win = world->win;
    struct location location = loaded->draft->values[KEY_WIN].location;
    for (int item = 0; win != NULL && item < world->item_count; item++) {
        int64_t supply = count_supply(world, item);
        if (win->has[item] > supply) {
            report_too_few(diagnostics, location, supply, loaded->items[item].name);
            return true;
        }
    }
    if (win != NULL && win->gone != NULL && !can_go(world, win->gone)) {
        report_warning(diagnostics, location, "this can never be met: nothing takes '%s' away",
                       win->gone->name);
        report_help(diagnostics, "give it 'becomes', so that a visit leaves another land");
        return true;
    }
    return win != NULL && win->covered != NULL &&
           warn_of_cover(diagnostics, loaded, win->covered, location);
}

bool examine_counts(struct diagnostics *diagnostics, const struct loaded_world *loaded)
{
    bool shut = false;
    for (int i = 0; i < loaded->world.item_count; i++) {
        warn_of_endless_pickups(diagnostics, loaded, i);
        warn_of_free_trades(diagnostics, loaded, i);
    }
    for (int i = 0; i < loaded->world.land_count && !shut; i++) {
        shut = loaded->appears[i] && warn_of_covers(diagnostics, loaded, &loaded->lands[i]);
    }
    for (int i = 0; i < loaded->world.item_count; i++) {
        shut |= warn_of_too_few(diagnostics, loaded, i);
    }
    shut = shut || warn_of_win(diagnostics, loaded);
    return warn_of_guarded_hazards(diagnostics, loaded) || shut;
}
