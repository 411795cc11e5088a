/* The lists of cells in the JSON face. */
#include "ui/json/json_cells.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "engine/diamond.h"
#include "engine/known.h"

/* Cells that have been seen, to be listed in row order, each once, as they show. */
struct selection {
    const struct map *known;
    bool *chosen; /* NULL while there are none */
    int next;
    int end;
};

struct visits {
    const struct view *view;
    int next;
};

static json_t *describe(struct position at, const struct land *land)
{
    return memory_check(json_pack("{si si ss}", "x", at.x, "y", at.y, "land", land->name));
}

static void choose(struct selection *selection, struct position center, int radius)
{
    const struct map *map = selection->known;
    if (selection->chosen == NULL) {
        selection->chosen = memory_allocate(map->cell_count, sizeof(bool));
        selection->next = grid_cell(map, center);
    }
    radius = number_min(radius, 2 * WORLD_MAX_SIDE);
    struct span rows = diamond_rows(map, center, radius);
    for (int y = rows.first; y < rows.end; y++) {
        struct span row = diamond_row(map, center, radius, y);
        int first = row.first;
        memset(&selection->chosen[first], true, (size_t)(row.end - row.first));
        selection->next = number_min(selection->next, first);
        selection->end = number_max(selection->end, first + row.end - row.first);
    }
}

static json_t *next_chosen(void *context)
{
    struct selection *selection = context;
    while (selection->next < selection->end) {
        int cell = selection->next++;
        if (selection->chosen[cell]) {
            return describe(grid_position(selection->known->stride, cell),
                            grid_land(selection->known, cell));
        }
    }
    return NULL;
}

static json_t *next_visited(void *context)
{
    struct visits *visits = context;
    int last = view_move_count(visits->view) - 1;
    if (visits->next == view_move(visits->view, last).visit_count) {
        return NULL;
    }
    struct move_visit visit = view_move_visit(visits->view, last, visits->next++);
    return describe(visit.position, visit.land);
}

void json_cells_add_move(struct buffer *line, json_t *object, struct view *view)
{
    int last = view_move_count(view) - 1;
    struct move move = view_move(view, last);
    struct selection revealed = {.known = known_map(view)};
    struct selection glimpsed = revealed;
    for (int i = 0; i < move.visit_count; i++) {
        struct move_visit visit = view_move_visit(view, last, i);
        if (visit.sight.radius > 0) {
            choose(&revealed, visit.position, visit.sight.radius);
        }
        if (position_distance(visit.position, move.position) > 0) {
            choose(&glimpsed, visit.position, 1);
        }
    }
    struct visits visits = {view, 0};
    struct json_list lists[3] = {{"visited", next_visited, &visits}};
    int count = 1;
    if (revealed.chosen != NULL) {
        lists[count++] = (struct json_list){"revealed", next_chosen, &revealed};
    }
    if (glimpsed.chosen != NULL) {
        lists[count++] = (struct json_list){"glimpsed", next_chosen, &glimpsed};
    }
    json_line_add_with_lists(line, object, lists, count);
    free(revealed.chosen);
    free(glimpsed.chosen);
}

void json_cells_add_start(struct buffer *line, json_t *object, struct view *view)
{
    const struct world *rules = view_rules(view);
    struct selection all = {.known = known_map(view)};
    if (rules->fogless) {
        choose(&all, rules->start, 2 * WORLD_MAX_SIDE);
    }
    json_line_add_with_lists(line, object, &(struct json_list){"revealed", next_chosen, &all},
                             rules->fogless);
    free(all.chosen);
}
