/* The lists of cells in the JSON front end. One may hold a million cells, so each is printed as it
 * comes. */
#include "ui/json/json_cells.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "engine/known.h"
#include "search/rings.h"
#include "treasure/view.h"
#include "ui/json/json_line.h"

static json_t *describe_cell(struct position at, const struct land *land)
{
    return json_pack("{si si ss}", "x", at.x, "y", at.y, "land", land->name);
}

static void print_cell(const char *before, struct position at, const struct land *land)
{
    fputs(before, stdout);
    json_line_put(describe_cell(at, land), 0);
}

void json_cells_add_things(json_t *object, const struct map *map, const uint8_t *forms)
{
    bool any = false;
    for (int i = 0; i < map->world->land_count; i++) {
        any |= map->lands[i]->motion != NULL;
    }
    if (!any) {
        return;
    }
    json_t *things = json_array();
    for (int cell = 0; cell < (int)map->cell_count; cell++) {
        uint8_t thing = map->things[cell];
        if (thing != GRID_NO_THING) {
            json_line_append(things,
                             describe_cell(grid_position(map->stride, cell),
                                           map->lands[forms != NULL ? forms[thing] : thing]));
        }
    }
    json_line_set(object, "things", things);
}

/* Adds the cells within a radius to a choice, which is NULL for as long as it is empty. */
static bool *choose(bool *chosen, const struct map *map, struct position center, int radius)
{
    chosen = chosen != NULL ? chosen : memory_allocate(map->cell_count, sizeof(bool));
    int ring[RINGS_LARGEST];
    for (int steps = 0; steps <= radius && steps < map->width + map->height; steps++) {
        for (int count = rings_list(map, center, steps, ring); count > 0; count--) {
            chosen[ring[count - 1]] = true;
        }
    }
    return chosen;
}

/* Prints the chosen cells in row order, as they show, if there are any. Frees the choice. */
static void print_chosen(const char *key, bool *chosen, const struct view *view)
{
    const struct map *map = known_of(view).map;
    if (chosen == NULL) {
        return;
    }
    printf(", \"%s\": [", key);
    for (int cell = 0, count = 0; cell < (int)map->cell_count; cell++) {
        if (chosen[cell]) {
            print_cell(count++ > 0 ? ", " : "", grid_position(map->stride, cell),
                       known_ground(view, cell));
        }
    }
    putchar(']');
    free(chosen);
}

void json_cells_print_move(const struct view *view)
{
    const struct map *map = known_of(view).map;
    int last = view_move_count(view) - 1;
    struct move move = view_move(view, last);
    bool *revealed = NULL;
    bool *glimpsed = NULL;
    fputs(", \"visited\": [", stdout);
    for (int i = 0; i < move.visit_count; i++) {
        struct move_visit visit = view_move_visit(view, last, i);
        print_cell(i > 0 ? ", " : "", visit.position, visit.land);
        if (visit.sight.radius > 0) {
            revealed = choose(revealed, map, visit.position, visit.sight.radius);
        }
        if (position_distance(visit.position, move.position) > 0) {
            glimpsed = choose(glimpsed, map, visit.position, 1);
        }
    }
    putchar(']');
    print_chosen("revealed", revealed, view);
    print_chosen("glimpsed", glimpsed, view);
}

void json_cells_print_all(const struct view *view)
{
    const struct map *map = known_of(view).map;
    print_chosen("revealed", choose(NULL, map, map->world->start, RINGS_LARGEST), view);
}
