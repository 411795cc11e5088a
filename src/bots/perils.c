/* The cells in which a warning allows a hidden hazard. */
#include "bots/perils.h"

#include "base/memory.h"

static void blame(struct perils *perils, const struct known *known, int cell, int hazard, int odds)
{
    const struct map *map = known->board.map;
    size_t first = perils->count;
    bool explained = false;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        int next = cell + map->offsets[way];
        explained |= map->cells[next] == hazard;
        if (known_may_hide(known, next, &map->world->lands[hazard])) {
            perils->items = memory_grow(perils->items, &perils->capacity, perils->count + 1,
                                        sizeof *perils->items);
            perils->items[perils->count++] =
                (struct peril){next, (uint8_t)hazard, map->cells[next]};
        }
    }
    if ((explained ? PERILS_LONGEST_ODDS : (int)(perils->count - first)) > odds) {
        perils->count = first;
    }
}

void perils_draw(struct perils *perils, struct known *known, int odds)
{
    struct map *map = known->board.map;
    perils->count = 0;
    for (int i = 0; i < known->alarm_count; i++) {
        for (int land = 0; land < map->world->land_count; land++) {
            if ((known->alarms[i].lands >> land & 1) != 0 && map->world->lands[land].type->kills) {
                blame(perils, known, known->alarms[i].cell, land, odds);
            }
        }
    }
    for (size_t i = 0; i < perils->count; i++) {
        map->cells[perils->items[i].cell] = perils->items[i].hazard;
    }
}

void perils_rub_out(const struct perils *perils, struct known *known)
{
    for (size_t i = 0; i < perils->count; i++) {
        known->board.map->cells[perils->items[i].cell] = perils->items[i].shown;
    }
}
