/* Which lands can turn up. */
#include "engine/census.h"

#include "base/number.h"
#include "engine/grid.h"

bool census_has(const struct census *census, int land)
{
    return (census->appearing & grid_bit(land)) != 0;
}

static void add_possible(uint64_t *possible, const struct world *world, const struct land *land)
{
    if ((grid_set_of(world, land) & ~*possible) == 0) {
        return;
    }
    *possible |= grid_set_of(world, land);
    add_possible(possible, world, land->becomes);
    add_possible(possible, world, land->filled);
    add_possible(possible, world, land->turns);
    for (int i = 0; i < land->case_count; i++) {
        add_possible(possible, world, land->when[i].is);
    }
}

uint64_t census_possible_lands(const struct world *world, const struct land *land)
{
    uint64_t possible = 0;
    add_possible(&possible, world, land);
    return possible;
}

bool census_is_treasure(const struct land *land)
{
    bool wins = land->type->wins;
    for (int i = 0; i < land->case_count; i++) {
        wins |= land->when[i].is->type->wins;
    }
    return wins;
}

int census_most_asked(const struct land *land, int item)
{
    int asks = land->needs[item];
    for (int i = 0; i < land->case_count; i++) {
        asks = number_max(asks, number_max(land->when[i].has[item], land->when[i].lacks[item]));
    }
    return asks;
}

bool census_deals_puzzles(const struct world *world)
{
    return world->shortest > 0 || world->twists > 0;
}

bool census_deals_by_swaps(const struct world *world)
{
    return census_deals_puzzles(world) || (world->logic && world->layout == NULL);
}

bool census_has_mover(const struct world *world, uint64_t lands)
{
    bool found = false;
    for (int i = 0; i < world->land_count; i++) {
        const struct land_motion *motion = world->lands[i].motion;
        found |= (lands & grid_bit(i)) != 0 && motion != NULL && motion->choose != NULL;
    }
    return found;
}

static void take_in(struct census *census, const struct world *world, int index)
{
    const struct land *land = &world->lands[index];
    struct effect effect = effect_of(world, land);
    census->things |= land->motion != NULL ? grid_bit(index) : 0;
    census->treasures |= census_is_treasure(land) ? grid_bit(index) : 0;
    census->most_treasures += census_is_treasure(land) ? census->cells[index] : 0;
    bool costs = land->looks_like != NULL && effect.gain < 0 && !land->type->wins;
    census->traps |= land->type->kills || costs ? grid_bit(index) : 0;
    census->warning |= land->warning != NULL ? grid_bit(index) : 0;
    census->clues |= effect.locates || land->type->area != NULL ? grid_bit(index) : 0;
    census->disguised |= land->looks_like != NULL ? grid_bit(index) : 0;
    census->ground |= land->motion == NULL && census->cells[index] > 0 ? grid_bit(index) : 0;
    census->fillings |= grid_set_of(world, land->filled);
    census->changes |= land->becomes != NULL;
    census->has_forms_or_things |= land->case_count > 0 || land->motion != NULL;
    census->tireless &= effect.gain == 0 && !effect.varies;
    census->energy_only &= effect.energy_only;
    for (int item = 0; item < world->item_count; item++) {
        census->asks[item] = number_max(census->asks[item], census_most_asked(land, item));
        census->takes[item] = number_max(census->takes[item], land->takes[item]);
    }
}

/* Works the rest of a census out from its numbers of cells. */
static void conclude(struct census *census, const struct world *world)
{
    for (int i = 0; i < world->land_count; i++) {
        add_possible(&census->appearing, world, census->cells[i] > 0 ? &world->lands[i] : NULL);
    }
    census->tireless = census->energy_only = true;
    for (int i = 0; i < world->land_count; i++) {
        if (census_has(census, i)) {
            take_in(census, world, i);
        }
    }
    census->has_turns = census_has_mover(world, census->appearing);
    for (int i = 0; i < world->item_count; i++) {
        census->has_turns |= world->items[i].each_move != 0;
        if (world->win != NULL) {
            int asks = number_max(world->win->has[i], world->win->lacks[i]);
            census->asks[i] = number_max(census->asks[i], asks);
        }
    }
    census->has_forms_or_things |= world->win != NULL;
    census->energy_only &= !census->has_forms_or_things && !census->has_turns;
}

struct census census_take(const struct world *world)
{
    struct census census = {.drawn = world->layout != NULL};
    int cells = world->width * world->height;
    if (world->start_land != NULL) {
        census.cells[grid_value(world, world->start_land)]++;
    }
    for (int i = 0; world->layout != NULL && i < cells; i++) {
        bool is_start = i == world->start.y * world->width + world->start.x;
        census.cells[world->layout[i]] += !is_start || world->start_land == NULL;
        if (world->things != NULL && world->things[i] != NULL) {
            census.cells[grid_value(world, world->things[i])]++;
        }
    }
    for (int i = 0; world->layout == NULL && i < world->land_count; i++) {
        const struct land *land = &world->lands[i];
        census.total_weight += land->weight;
        census.total_count += land->motion == NULL ? land->count : 0;
        census.cells[i] += land->weight > 0 ? cells : land->count;
    }
    conclude(&census, world);
    return census;
}

struct census census_of_map(const struct map *map)
{
    struct census census = {0};
    int cells[GRID_VALUES] = {0};
    for (size_t i = 0; i < 2 * map->cell_count; i++) {
        cells[map->cells[i]]++;
    }
    for (int i = 0; i < map->world->land_count; i++) {
        census.cells[i] = cells[i];
    }
    conclude(&census, map->world);
    return census;
}
