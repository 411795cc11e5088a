/* The cells in which a warning allows a hidden hazard. */
#include "bots/whereabouts.h"

/* Draws a hazard in around the cell where it was warned of. Returns on how many cells. */
static int blame(struct board *board, const struct view *view, int cell, uint8_t hazard, int odds)
{
    const struct map *map = known_of(view).map;
    int suspects[DIRECTION_COUNT];
    int count = 0;
    bool explained = false;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        int next = cell + map->offsets[way];
        explained |= map->cells[next] == hazard;
        if ((known_hidden(view, next) & grid_bit(hazard)) != 0) {
            suspects[count++] = next;
        }
    }
    if ((explained ? PERILS_LONGEST_ODDS : count) > odds) {
        return 0;
    }
    for (int i = 0; i < count; i++) {
        board_set(board, suspects[i], hazard);
    }
    return count;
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
