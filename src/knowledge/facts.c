/* Sets of lands and counts, and what follows from one count. */
#include "knowledge/facts.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

struct facts facts_of(const struct map *map, uint64_t treasures)
{
    return (struct facts){map->cell_count, memory_allocate(map->cell_count, sizeof(uint64_t)),
                          treasures, .found = GRID_NOWHERE};
}

void facts_free(struct facts *facts)
{
    free(facts->may);
    free(facts->counts);
    free(facts->members);
}

void facts_add_count(struct facts *facts, struct count count)
{
    facts->counts = memory_grow(facts->counts, &facts->count_capacity,
                                (size_t)facts->count_total + 1, sizeof count);
    count.first = count.end = facts->member_total;
    facts->counts[facts->count_total++] = count;
}

void facts_add_member(struct facts *facts, int cell)
{
    facts->members = memory_grow(facts->members, &facts->member_capacity,
                                 (size_t)facts->member_total + 1, sizeof cell);
    facts->members[facts->member_total++] = cell;
    facts->counts[facts->count_total - 1].end++;
}

bool facts_has_member(const struct facts *facts, const struct count *count, int cell)
{
    bool found = false;
    for (int i = count->first; i < count->end; i++) {
        found |= facts->members[i] == cell;
    }
    return found;
}

void facts_assign(struct facts *facts, const struct facts *source)
{
    memcpy(facts->may, source->may, source->cell_count * sizeof *facts->may);
    facts->places = source->places;
    facts->found = source->found;
    facts->count_total = facts->member_total = 0;
    for (int i = 0; i < source->count_total; i++) {
        facts_add_count(facts, source->counts[i]);
        for (int member = source->counts[i].first; member < source->counts[i].end; member++) {
            facts_add_member(facts, source->members[member]);
        }
    }
}

void facts_add_clue(struct facts *facts, const struct map *map, const struct map *shown,
                    struct clue clue)
{
    int source = grid_cell(map, clue.position);
    if (clue_counts_here(clue.land)) {
        struct position cells[LAND_MAX_COUNTED];
        int count = clue.land->type->area(clue.land, clue.position, map->width, map->height, cells);
        facts_add_count(facts, (struct count){COUNT_NUMBER, source, clue.land->counts, clue.answer,
                                              .most = clue.answer});
        for (int i = 0; i < count; i++) {
            facts_add_member(facts, grid_cell(map, cells[i]));
        }
        return;
    }
    facts_add_count(facts, (struct count){COUNT_ANSWER, source, .lands = facts->treasures});
    for (int cell = 0; cell < (int)facts->cell_count; cell++) {
        if ((facts->may[cell] & facts->treasures) != 0 &&
            !clue_fits(clue, shown, grid_position(map->stride, cell))) {
            facts_add_member(facts, cell);
        }
    }
}

void facts_add_total(struct facts *facts, uint64_t lands, int total)
{
    facts_add_count(facts, (struct count){COUNT_TOTAL, GRID_NOWHERE, lands, total, .most = total});
    for (int cell = 0; cell < (int)facts->cell_count; cell++) {
        if ((facts->may[cell] & lands) != 0) {
            facts_add_member(facts, cell);
        }
    }
}

static void add_neighbors(struct facts *facts, const struct map *map, struct alarm alarm,
                          struct count count)
{
    count.kind = COUNT_WARNING;
    count.source = alarm.cell;
    facts_add_count(facts, count);
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        if ((alarm.ways & 1U << way) != 0) {
            facts_add_member(facts, alarm.cell + map->offsets[way]);
        }
    }
}

/* A warning is of what lies there now. So it says nothing of how the map was dealt if its land may
 * have been put there since. */
void facts_add_alarm(struct facts *facts, const struct map *map, const struct census *census,
                     struct alarm alarm)
{
    uint64_t silent = 0;
    for (int i = 0; i < map->world->land_count; i++) {
        uint64_t land = map->lands[i]->warning != NULL ? grid_bit(i) : 0;
        silent |= land & ~alarm.lands;
        if ((land & alarm.lands & ~alarm.explained & ~census->fillings) != 0) {
            add_neighbors(facts, map, alarm,
                          (struct count){.lands = land, .least = 1, .most = DIRECTION_COUNT});
        }
    }
    if (silent != 0) {
        add_neighbors(facts, map, alarm, (struct count){.lands = silent});
    }
}

struct count_tally facts_tally(const struct facts *facts, const struct count *count)
{
    struct count_tally tally = {0, 0};
    for (int i = count->first; i < count->end; i++) {
        uint64_t may = facts->may[facts->members[i]];
        tally.sure += (may & ~count->lands) == 0;
        tally.open += count_is_undecided(count, may);
    }
    return tally;
}

bool facts_apply(struct facts *facts, struct count *count)
{
    struct count_tally tally = facts_tally(facts, count);
    bool no_more = tally.sure == count->most;
    bool all = tally.sure + tally.open == count->least;
    for (int i = count->first; (no_more || all) && i < count->end; i++) {
        facts_narrow(facts, facts->members[i], no_more ? ~count->lands : count->lands);
    }
    count->spent =
        no_more || all || (tally.sure >= count->least && tally.sure + tally.open <= count->most);
    return tally.open > 0 && (no_more || all);
}
