/* Taking in what a view shows, and drawing the conclusions. */
#include "knowledge/knowledge.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "engine/clue.h"
#include "search/rings.h"

struct knowledge knowledge_of(const struct view *view, struct span range)
{
    struct known known = known_of(view);
    return (struct knowledge){view,
                              known.map,
                              known.census,
                              range,
                              facts_of(known.map, known.census->treasures),
                              .places =
                                  memory_allocate(known.map->cell_count, sizeof(struct position)),
                              .clue_numbers = memory_allocate(known.map->cell_count, sizeof(int))};
}

void knowledge_free(struct knowledge *knowledge)
{
    facts_free(&knowledge->facts);
    free(knowledge->places);
    free(knowledge->clue_numbers);
}

/* Before anything is seen, a cell may hold any ground that the world deals. */
static void begin_game(struct knowledge *knowledge)
{
    const struct map *map = knowledge->map;
    struct facts *facts = &knowledge->facts;
    uint64_t ground = knowledge->census->ground;
    if (knowledge->clues_read > 0) {
        memset(knowledge->clue_numbers, 0, map->cell_count * sizeof(int));
    }
    knowledge->listed = knowledge->clear_radius = 0;
    for (struct position at = {0, 0}; at.y < map->height; at.y++) {
        for (at.x = 0; at.x < map->width; at.x++) {
            int distance = position_distance(map->world->start, at);
            bool in_range = distance >= knowledge->range.first && distance < knowledge->range.end;
            facts->may[grid_cell(map, at)] = in_range ? ground : ground & ~facts->treasures;
            knowledge->places[knowledge->listed] = at;
            knowledge->listed += in_range && (ground & facts->treasures) != 0;
        }
    }
    facts->places = knowledge->listed;
    facts->found = GRID_NOWHERE;
    facts->count_total = facts->member_total = 0;
    knowledge->glimpses_read = knowledge->clues_read = knowledge->alarms_read = 0;
}

void knowledge_list_places(struct knowledge *knowledge)
{
    const struct facts *facts = &knowledge->facts;
    int kept = 0;
    for (int i = 0; i < knowledge->listed; i++) {
        struct position at = knowledge->places[i];
        knowledge->places[kept] = at;
        kept += (facts->may[grid_cell(knowledge->map, at)] & facts->treasures) != 0;
    }
    knowledge->listed = kept;
}

static bool strike_treasure(struct knowledge *knowledge, struct position place)
{
    return facts_narrow(&knowledge->facts, grid_cell(knowledge->map, place),
                        ~knowledge->facts.treasures);
}

/* The one treasure can be only where it fits a clue. */
static void read_clue(struct knowledge *knowledge, struct clue clue)
{
    const struct map *shown = known_of(knowledge->view).first_look;
    for (int i = 0; i < knowledge->listed; i++) {
        if (!clue_fits(clue, shown, knowledge->places[i])) {
            strike_treasure(knowledge, knowledge->places[i]);
        }
    }
    knowledge_list_places(knowledge);
}

/* Of several treasures, a clue speaks of the nearest. All that is certain is that none is nearer
 * than the nearest place that fits. */
static void read_clue_of_nearest(struct knowledge *knowledge, struct clue clue)
{
    const struct map *map = knowledge->map;
    const struct map *shown = known_of(knowledge->view).first_look;
    struct facts *facts = &knowledge->facts;
    int ring[RINGS_LARGEST];
    /* The rings that lie wholly within those of the last such clue have been struck already. */
    int clear = knowledge->clear_radius - position_distance(knowledge->clear_center, clue.position);
    for (int radius = number_max(clear, 0); radius < map->width + map->height; radius++) {
        int count = rings_list(map, clue.position, radius, ring);
        knowledge->clear_center = clue.position;
        knowledge->clear_radius = radius;
        for (int i = 0; i < count; i++) {
            if ((facts->may[ring[i]] & facts->treasures) != 0 &&
                clue_fits(clue, shown, grid_position(map->stride, ring[i]))) {
                return;
            }
        }
        for (int i = 0; i < count; i++) {
            facts_narrow(facts, ring[i], ~facts->treasures);
        }
    }
}

/* Strikes the one treasure from every cell but these. Returns whether it struck any. */
static bool confine_treasure(struct knowledge *knowledge, const int *cells, int count)
{
    bool struck = false;
    for (int i = 0; i < knowledge->listed; i++) {
        bool among = false;
        for (int j = 0; j < count; j++) {
            among |= cells[j] == grid_cell(knowledge->map, knowledge->places[i]);
        }
        struck |= !among && strike_treasure(knowledge, knowledge->places[i]);
    }
    knowledge_list_places(knowledge);
    return struck;
}

/* That the world has one treasure is a count too, of just 1 among all the cells. It is so large
 * that the facts keep its tally up to date, in place of a list of its cells. */
static bool count_one_treasure(struct knowledge *knowledge)
{
    struct facts *facts = &knowledge->facts;
    if (facts->found != GRID_NOWHERE) {
        return facts->places > 1 && confine_treasure(knowledge, &facts->found, 1);
    }
    if (facts->places != 1) {
        return false;
    }
    knowledge_list_places(knowledge);
    return knowledge->listed == 1 &&
           facts_narrow(facts, grid_cell(knowledge->map, knowledge->places[0]), facts->treasures);
}

/* Applies each count in turn, for as long as any strikes something. */
static void draw_conclusions(struct knowledge *knowledge)
{
    struct facts *facts = &knowledge->facts;
    bool one_treasure = knowledge->census->most_treasures == 1;
    for (bool struck = true; struck;) {
        struck = one_treasure && count_one_treasure(knowledge);
        for (int i = 0; i < facts->count_total; i++) {
            struct count *count = &facts->counts[i];
            if (count->spent) {
                continue;
            }
            if (one_treasure && count->least > 0 && (count->lands & ~facts->treasures) == 0) {
                struck |= confine_treasure(knowledge, &facts->members[count->first],
                                           count->end - count->first);
            }
            struck |= facts_apply(facts, count);
        }
    }
}

/* Eyes are believed over reasoning, since a saved map may have been edited against its rules. */
static void take_glimpse(struct facts *facts, struct glimpse glimpse)
{
    uint64_t left = facts->may[glimpse.cell] & glimpse.lands;
    facts_set(facts, glimpse.cell, left != 0 ? left : glimpse.lands);
}

bool knowledge_clue_at(const struct knowledge *knowledge, int cell, struct clue *clue)
{
    int number = knowledge->clue_numbers[cell];
    if (number > 0) {
        *clue = view_clue(knowledge->view, number - 1);
    }
    return number > 0;
}

/* A clue that is read again tells nothing new. */
static void take_clue(struct knowledge *knowledge, int index)
{
    struct clue clue = view_clue(knowledge->view, index);
    struct clue earlier;
    int cell = grid_cell(knowledge->map, clue.position);
    if (knowledge_clue_at(knowledge, cell, &earlier) && earlier.land == clue.land &&
        clue_number(earlier) == clue_number(clue)) {
        return;
    }
    knowledge->clue_numbers[cell] = index + 1;
    if (clue_counts_here(clue.land) || knowledge->map->world->logic) {
        facts_add_clue(&knowledge->facts, knowledge->map, known_of(knowledge->view).first_look,
                       clue);
    } else if (knowledge->census->most_treasures > 1) {
        read_clue_of_nearest(knowledge, clue);
    } else {
        read_clue(knowledge, clue);
    }
}

void knowledge_update(struct knowledge *knowledge)
{
    struct known known = known_of(knowledge->view);
    int clues = view_clue_count(knowledge->view);
    if (knowledge->game_number != known.game_number) {
        knowledge->game_number = known.game_number;
        begin_game(knowledge);
    }
    bool news = knowledge->glimpses_read < known.glimpse_count || knowledge->clues_read < clues ||
                knowledge->alarms_read < known.alarm_count;
    while (knowledge->glimpses_read < known.glimpse_count) {
        take_glimpse(&knowledge->facts, known.glimpses[knowledge->glimpses_read++]);
    }
    while (knowledge->clues_read < clues) {
        take_clue(knowledge, knowledge->clues_read++);
    }
    while (knowledge->alarms_read < known.alarm_count) {
        facts_add_alarm(&knowledge->facts, known.map, known.census,
                        known.alarms[knowledge->alarms_read++]);
    }
    if (news && !known.map->world->logic) {
        draw_conclusions(knowledge);
    }
}

uint64_t knowledge_hidden(const struct knowledge *knowledge, int cell)
{
    uint8_t shown = knowledge->map->cells[cell];
    return shown != GRID_FOG ? knowledge_lands(knowledge, cell) & ~grid_bit(shown) : 0;
}

bool knowledge_allows_treasure(const struct knowledge *knowledge, int cell)
{
    return (knowledge_lands(knowledge, cell) & knowledge->facts.treasures) != 0;
}

unsigned knowledge_sites(const struct knowledge *knowledge, const struct par *par)
{
    unsigned sites = 0;
    for (int site = 0; site < par->site_count; site++) {
        sites |= (unsigned)knowledge_allows_treasure(knowledge, par->targets[site].cell) << site;
    }
    return sites;
}

bool knowledge_is_plainly_safe(const struct knowledge *knowledge, int cell)
{
    const struct facts *facts = &knowledge->facts;
    uint64_t traps = knowledge_lands(knowledge, cell) & knowledge->census->traps;
    bool safe = traps == 0;
    for (int i = 0; !safe && i < facts->count_total; i++) {
        const struct count *count = &facts->counts[i];
        safe = count->most == 0 && (traps & ~count->lands) == 0 &&
               facts_has_member(facts, count, cell);
    }
    return safe;
}
