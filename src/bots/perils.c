/* The cells in which a warning allows a hidden hazard. */
#include "bots/perils.h"

#include "bots/whereabouts.h"
#include "engine/known.h"
#include "treasure/view.h"

/* The neighbours of a cell in which a land may be hidden. */
struct suspects {
    int cells[DIRECTION_COUNT];
    int count;
    bool explained; /* the land shows itself in one of the four */
};

static struct suspects suspects_around(const struct view *view, int cell, int land)
{
    const struct map *map = known_of(view).map;
    struct suspects suspects = {.count = 0};
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        int next = cell + map->offsets[way];
        suspects.explained |= map->cells[next] == land;
        if ((known_hidden(view, next) & grid_bit(land)) != 0) {
            suspects.cells[suspects.count++] = next;
        }
    }
    return suspects;
}

/* Draws a hazard in around the cell where it was warned of. Returns on how many cells. */
static int blame(struct board *board, const struct view *view, int cell, uint8_t hazard, int odds)
{
    struct suspects suspects = suspects_around(view, cell, hazard);
    if ((suspects.explained ? PERILS_LONGEST_ODDS : suspects.count) > odds) {
        return 0;
    }
    for (int i = 0; i < suspects.count; i++) {
        board_set(board, suspects.cells[i], hazard);
    }
    return suspects.count;
}

int perils_draw(struct board *board, const struct view *view, int odds)
{
    const struct world *rules = view_rules(view);
    int count = 0;
    known_copy_to(view, board);
    for (int i = 0; i < known_of(view).alarm_count; i++) {
        struct alarm alarm = known_of(view).alarms[i];
        for (int land = 0; land < rules->land_count; land++) {
            if ((alarm.lands & grid_bit(land)) != 0 && rules->lands[land].type->kills) {
                count += blame(board, view, alarm.cell, (uint8_t)land, odds);
            }
        }
    }
    return count;
}

/* What is certain matters more than what is not, and then a hazard more than any other land. */
static int weight_of(struct peril peril)
{
    return peril.land == NULL ? 0 : 1 + peril.land->type->kills + 2 * peril.certain;
}

/* A land that becomes another may have gone since its warning, so it is never certain. */
struct peril perils_at(const struct view *view, int cell)
{
    const struct world *rules = view_rules(view);
    struct peril worst = {NULL, false};
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        int next = cell + known_of(view).map->offsets[way];
        uint64_t lands = known_warned(view, next) & known_hidden(view, cell);
        for (int i = 0; lands != 0 && i < rules->land_count; i++) {
            struct suspects suspects = suspects_around(view, next, i);
            const struct land *land = &rules->lands[i];
            struct peril peril = {land, suspects.count == 1 && !suspects.explained &&
                                            land->becomes == NULL};
            if ((lands & grid_bit(i)) != 0 && weight_of(peril) > weight_of(worst)) {
                worst = peril;
            }
        }
    }
    return worst;
}
