/* Which lands can turn up. */
#include "engine/census.h"

#include "base/number.h"
#include "engine/rules.h"

bool census_has(const struct census *census, int land)
{
    return (census->appearing & grid_bit(land)) != 0;
}

static void add_fates(uint64_t *fates, const struct world *world, const struct land *land)
{
    if ((grid_set_of(world, land) & ~*fates) == 0) {
        return;
    }
    *fates |= grid_set_of(world, land);
    add_fates(fates, world, land->becomes);
    add_fates(fates, world, land->filled);
    add_fates(fates, world, land->turns);
    for (int i = 0; i < land->case_count; i++) {
        add_fates(fates, world, land->when[i].is);
    }
}

uint64_t census_fates(const struct world *world, const struct land *land)
{
    uint64_t fates = 0;
    add_fates(&fates, world, land);
    return fates;
}

bool census_is_treasure(const struct land *land)
{
    bool wins = land->type->wins;
    for (int i = 0; i < land->case_count; i++) {
        wins |= land->when[i].is->type->wins;
    }
    return wins;
}

static int most_asked(const struct land *land, int item)
{
    int asks = land->needs[item];
    for (int i = 0; i < land->case_count; i++) {
        asks = number_max(asks, number_max(land->when[i].has[item], land->when[i].lacks[item]));
    }
    return asks;
}

bool census_uses_item(const struct land *land, int item)
{
    return land->gives[item] + land->takes[item] + most_asked(land, item) > 0;
}

/* Works the rest out from the numbers of cells. */
static void conclude(struct census *census, const struct world *world)
{
    for (int i = 0; i < world->land_count; i++) {
        add_fates(&census->appearing, world, census->cells[i] > 0 ? &world->lands[i] : NULL);
    }
    for (int i = 0; i < world->land_count; i++) {
        const struct land *land = &world->lands[i];
        if (!census_has(census, i)) {
            continue;
        }
        census->changes |= land->becomes != NULL;
        census->things |= land->motion != NULL ? grid_bit(i) : 0;
        census->treasures |= census_is_treasure(land) ? grid_bit(i) : 0;
        census->most_treasures += census_is_treasure(land) ? census->cells[i] : 0;
        for (int item = 0; item < world->item_count; item++) {
            census->asks[item] = number_max(census->asks[item], most_asked(land, item));
            census->takes[item] = number_max(census->takes[item], land->takes[item]);
        }
    }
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
    for (int cell = 0; cell < (int)map->cell_count; cell++) {
        cells[map->cells[cell]]++;
        cells[grid_thing(map, cell)]++;
    }
    for (int i = 0; i < map->world->land_count; i++) {
        census.cells[i] = cells[i];
    }
    conclude(&census, map->world);
    return census;
}

const struct land *census_commonest_ground(const struct world *world, const uint8_t *cells,
                                           int count, const struct land *const *things)
{
    int counts[GRID_VALUES] = {0};
    for (int i = 0; i < count; i++) {
        counts[cells[i]] += cells[i] < GRID_EDGE && (things == NULL || things[i] == NULL);
    }
    const struct land *best = NULL;
    for (int i = 0, most = 0; i < count; i++) {
        if (counts[cells[i]] > most && rules_may_start_on(&world->lands[cells[i]])) {
            best = &world->lands[cells[i]];
            most = counts[cells[i]];
        }
    }
    return best;
}

bool census_is_restless(const struct world *world, uint64_t lands)
{
    bool restless = false;
    for (int i = 0; i < world->item_count; i++) {
        restless |= world->items[i].each_move != 0;
    }
    for (int i = 0; i < world->land_count; i++) {
        const struct land_motion *motion = world->lands[i].motion;
        restless |= (lands & grid_bit(i)) != 0 && motion != NULL && motion->choose != NULL;
    }
    return restless;
}

bool census_is_lively(const struct world *world, uint64_t lands)
{
    bool lively = census_is_restless(world, 0);
    for (int i = 0; i < world->land_count; i++) {
        const struct land *land = &world->lands[i];
        lively |= (lands & grid_bit(i)) != 0 && (land->case_count > 0 || land->motion != NULL);
    }
    return lively;
}

bool census_is_energy_only(const struct census *census, const struct map *map)
{
    bool only = !census_is_lively(map->world, census->appearing);
    for (int i = 0; i < map->world->land_count; i++) {
        only &= !census_has(census, i) || map->effects[i].energy_only;
    }
    return only;
}

bool census_is_tireless(const struct census *census, const struct world *world)
{
    for (int i = 0; i < world->land_count; i++) {
        struct effect effect =
            census_has(census, i) ? effect_of(world, &world->lands[i]) : (struct effect){0};
        if (effect.gain != 0 || effect.varies) {
            return false;
        }
    }
    return true;
}
