/* What the player knows of the dangers of a cell, or of a step. */
#include "knowledge/danger.h"

#include "treasure/view.h"

/* Of several lands that were warned of, a hazard matters most. */
struct danger danger_at(const struct knowledge *knowledge, int cell)
{
    const struct map *map = knowledge->map;
    uint64_t warned = 0;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        warned |= known_warned(knowledge->view, cell + map->offsets[way]);
    }
    warned = map->world->logic ? 0 : warned; /* There the player does the thinking. */
    uint64_t lands = warned != 0 ? warned & knowledge_hidden(knowledge, cell) : 0;
    struct danger worst = {NULL, false};
    for (int i = 0; lands != 0 && i < map->world->land_count; i++) {
        if ((lands & grid_bit(i)) != 0 && (worst.land == NULL || !worst.land->type->kills)) {
            worst = (struct danger){map->lands[i], knowledge_lands(knowledge, cell) == grid_bit(i)};
        }
    }
    return worst;
}

/* Draws a hazard in around the cell where it was warned of. Returns on how many cells. */
static int blame(struct board *board, const struct knowledge *knowledge, int cell, uint8_t hazard,
                 int odds)
{
    int suspects[DIRECTION_COUNT];
    int count = 0;
    bool explained = false;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        int next = cell + board->map->offsets[way];
        explained |= knowledge_lands(knowledge, next) == grid_bit(hazard);
        if ((knowledge_hidden(knowledge, next) & grid_bit(hazard)) != 0) {
            suspects[count++] = next;
        }
    }
    int drawn = 0;
    for (int i = 0; i < count; i++) {
        bool certain = knowledge_lands(knowledge, suspects[i]) == grid_bit(hazard);
        if ((certain ? 1 : explained ? DANGER_LONGEST_ODDS : count) <= odds) {
            board_set(board, suspects[i], hazard);
            drawn++;
        }
    }
    return drawn;
}

/* Draws in each hazard that the counters have found for certain. Returns how many it drew. */
static int draw_counted(struct board *board, const struct knowledge *knowledge)
{
    const struct facts *facts = &knowledge->facts;
    int drawn = 0;
    for (int i = 0; i < facts->member_total; i++) {
        int cell = facts->members[i];
        uint64_t lands = facts->may[cell];
        bool is_news = (lands & ~knowledge->census->traps) == 0 &&
                       (lands & grid_bit(board->map->cells[cell])) == 0;
        for (uint8_t land = 0; is_news && land < board->map->world->land_count; land++) {
            if (knowledge_hidden(knowledge, cell) == grid_bit(land) &&
                board->map->lands[land]->type->kills) {
                board_set(board, cell, land);
                drawn++;
            }
        }
    }
    return drawn;
}

int danger_draw(struct board *board, const struct knowledge *knowledge, int odds)
{
    struct known known = known_of(knowledge->view);
    int count = 0;
    known_copy_to(knowledge->view, board);
    if (known.map->world->logic) {
        return 0;
    }
    for (int i = 0; i < known.alarm_count; i++) {
        struct alarm alarm = known.alarms[i];
        for (int land = 0; alarm.lands != 0 && land < known.map->world->land_count; land++) {
            if ((alarm.lands & grid_bit(land)) != 0 && known.map->lands[land]->type->kills) {
                count += blame(board, knowledge, alarm.cell, (uint8_t)land, odds);
            }
        }
    }
    return count + (odds > 0 ? draw_counted(board, knowledge) : 0);
}

static int next_door(const struct knowledge *knowledge, enum direction way)
{
    return view_player(knowledge->view)->cell + knowledge->map->offsets[way];
}

bool danger_may_win(const struct knowledge *knowledge, enum direction way)
{
    return view_can_step(knowledge->view, way) &&
           (knowledge_hidden(knowledge, next_door(knowledge, way)) & knowledge->facts.treasures) !=
               0;
}

bool danger_hides_hazard(const struct knowledge *knowledge, enum direction way)
{
    struct danger danger = danger_at(knowledge, next_door(knowledge, way));
    return danger.certain && danger.land->type->kills;
}

bool danger_is_fatal(const struct knowledge *knowledge, enum direction way)
{
    struct preview preview = known_preview(knowledge->view, way);
    bool loses = preview.status != GAME_PLAYING && preview.status != GAME_WON && !preview.risky;
    return view_status(knowledge->view) == GAME_PLAYING && preview.open &&
           (loses || danger_hides_hazard(knowledge, way)) && !danger_may_win(knowledge, way);
}
