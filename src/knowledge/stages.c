/* Playing a hunt by logic through. The true map answers each visit, and does nothing else. */
#include "knowledge/stages.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"

struct stager {
    struct census census;
    struct reasoner *reasoner;
    const struct map *truth;
    struct map *shown;
    int treasure;
    bool visited[REASONER_CELLS];
};

struct stager *stager_create(const struct map *map)
{
    struct stager *stager = memory_allocate(1, sizeof *stager);
    stager->census = census_take(map->world);
    stager->reasoner = reasoner_create(map, &stager->census);
    stager->shown = map_copy(map);
    return stager;
}

void stager_destroy(struct stager *stager)
{
    reasoner_destroy(stager->reasoner);
    map_destroy(stager->shown);
    free(stager);
}

static void see(struct stager *stager, int cell)
{
    struct map *shown = stager->shown;
    if (shown->cells[cell] == GRID_FOG) {
        shown->cells[cell] = shown->disguises[stager->truth->cells[cell]];
        facts_narrow(&stager->reasoner->facts, cell, shown->shown_as[shown->cells[cell]]);
    }
}

static void begin(struct stager *stager, const struct map *map)
{
    struct facts *facts = &stager->reasoner->facts;
    stager->truth = map;
    stager->treasure = GRID_NOWHERE;
    facts->count_total = facts->member_total = 0;
    for (int cell = 0; cell < (int)map->cell_count; cell++) {
        stager->visited[cell] = false;
        if (map->cells[cell] == GRID_EDGE) {
            continue;
        }
        stager->treasure = grid_land(map, cell)->type->wins ? cell : stager->treasure;
        stager->shown->cells[cell] = GRID_FOG;
        facts->may[cell] = stager->census.ground;
        if (map->world->fogless) {
            see(stager, cell);
        }
    }
    reasoner_begin(stager->reasoner);
}

static bool holds(const struct stager *stager, int cell, uint64_t lands)
{
    return (grid_bit(stager->truth->cells[cell]) & lands) != 0;
}

/* Only a counter tells anything at the start, since the start is not a visit. */
static void visit(struct stager *stager, int cell, bool at_start)
{
    const struct map *map = stager->truth;
    struct facts *facts = &stager->reasoner->facts;
    struct alarm alarm = {.cell = cell};
    stager->visited[cell] = true;
    facts_narrow(facts, cell, grid_bit(map->cells[cell]));
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        int next = cell + map->offsets[way];
        see(stager, next);
        alarm.lands |= grid_bit(map->cells[next]) & stager->census.warning;
        alarm.ways |= map->cells[next] != GRID_EDGE ? 1U << way : 0;
    }
    if (stager->census.warning != 0) {
        facts_add_alarm(facts, map, &stager->census, alarm);
    }
    if (at_start ? grid_land(map, cell)->type->area != NULL
                 : holds(stager, cell, stager->census.clues)) {
        const struct map *shown = map->world->fogless ? stager->shown : NULL;
        facts_add_clue(facts, map, shown,
                       clue_read(clue_of_cell(map, cell), map, shown, stager->treasure));
    }
}

/* Finds the safe ground. Returns whether that has the treasure, or an unread clue. */
static bool can_go_on(struct stager *stager, int start)
{
    struct reasoner *reasoner = stager->reasoner;
    reasoner_reach(reasoner, stager->shown, reasoner->facts.may, start);
    bool found = false;
    for (int i = 0; i < reasoner->ground.count; i++) {
        int cell = reasoner->ground.cells[i];
        found |= !stager->visited[cell] && holds(stager, cell, reasoner->goals);
    }
    reasoner->joint.effort += (int64_t)DIRECTION_COUNT * reasoner->ground.count;
    return found;
}

/* Visits all the safe ground, which grows as the fog lifts, unless the treasure is on it. */
static void explore(struct stager *stager, int start, struct stages *stages)
{
    const struct safe_ground *ground = &stager->reasoner->ground;
    while (can_go_on(stager, start)) {
        stages->won = stager->treasure != GRID_NOWHERE && ground->from[stager->treasure] != 0;
        if (stages->won) {
            return;
        }
        for (int i = 0; i < ground->count; i++) {
            int cell = ground->cells[i];
            if (!stager->visited[cell]) {
                visit(stager, cell, false);
                stages->last_clue =
                    holds(stager, cell, stager->census.clues) ? cell : stages->last_clue;
            }
        }
    }
}

/* Whether no answer about the treasure has ruled a cell out. */
static bool fits_answers(const struct stager *stager, int cell)
{
    const struct facts *facts = &stager->reasoner->facts;
    const struct map *map = stager->truth;
    bool fits = (map->shown_as[map->disguises[map->cells[cell]]] & facts->treasures) != 0;
    for (int i = 0; fits && i < facts->count_total; i++) {
        fits = facts->counts[i].kind != COUNT_ANSWER ||
               clue_fits(clue_read(clue_of_cell(map, facts->counts[i].source), map, stager->shown,
                                   stager->treasure),
                         stager->shown, grid_position(map->stride, cell));
    }
    return fits;
}

static void count_what_is_left(struct stager *stager, struct stages *stages)
{
    const struct map *map = stager->truth;
    const struct facts *facts = &stager->reasoner->facts;
    for (int i = 0; i < facts->count_total; i++) {
        stages->zeros += facts->counts[i].kind == COUNT_NUMBER && facts->counts[i].most == 0;
    }
    for (int cell = 0; cell < (int)map->cell_count; cell++) {
        if (!map->open[map->cells[cell]]) {
            continue;
        }
        bool is_clue = holds(stager, cell, stager->census.clues) && grid_land(map, cell)->count > 0;
        bool left = !stager->visited[cell] && cell != stager->treasure;
        stages->clues += is_clue;
        stages->unread += is_clue && left;
        stages->unvisited += left && !holds(stager, cell, stager->census.traps);
        stages->rivals += stages->won && left && fits_answers(stager, cell);
    }
}

struct stages stager_play(struct stager *stager, const struct map *map, int depth, int64_t *effort)
{
    int64_t effort_before = stager->reasoner->joint.effort;
    int start = grid_cell(map, map->world->start);
    struct stages stages = {.last_clue = start};
    begin(stager, map);
    see(stager, start);
    visit(stager, start, true);
    explore(stager, start, &stages);
    for (int tried = 1; !stages.won && tried <= depth; tried++) {
        reasoner_deduce(stager->reasoner, tried);
        if (can_go_on(stager, start)) {
            stages.depths[stages.count++] = (uint8_t)tried;
            stages.insights += tried > 1;
            stages.depth = number_max(stages.depth, tried);
            explore(stager, start, &stages);
            tried = 0;
        }
    }
    count_what_is_left(stager, &stages);
    *effort += stager->reasoner->joint.effort - effort_before + 16 * (int64_t)map->cell_count;
    return stages;
}

struct stages stages_of(const struct map *map)
{
    struct stager *stager = stager_create(map);
    struct stages stages = stager_play(stager, map, WORLD_MAX_DEPTH, &(int64_t){0});
    stager_destroy(stager);
    return stages;
}
