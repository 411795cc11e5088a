/* The scout's leads. */
#include "analysis/leads.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "engine/known.h"

/* Taking in a clue means a pass over every lead, so only so many are caught up on at once. */
enum { MOST_CLUES_AT_ONCE = 32 };

void leads_create(struct leads *leads, const struct world *rules)
{
    leads->rules = rules;
    leads->searched = memory_allocate((size_t)rules->height, sizeof *leads->searched);
    leads->possible = memory_allocate(grid_count_cells(rules), sizeof *leads->possible);
    leads->cells = memory_allocate(grid_count_cells(rules), sizeof *leads->cells);
}

void leads_destroy(struct leads *leads)
{
    free(leads->searched);
    free(leads->possible);
    free(leads->cells);
}

static bool *flag_of(const struct leads *leads, struct position position)
{
    return &leads->possible[position.y * leads->rules->width + position.x];
}

bool leads_include(const struct leads *leads, struct position unseen)
{
    return *flag_of(leads, unseen);
}

static void list_between(struct leads *leads, int near, int far)
{
    leads->count = 0;
    for (struct position at = {0, 0}; at.y < leads->rules->height; at.y++) {
        for (at.x = 0; at.x < leads->rules->width; at.x++) {
            int distance = position_distance(leads->rules->start, at);
            *flag_of(leads, at) = distance >= near && distance <= far;
            if (*flag_of(leads, at)) {
                leads->cells[leads->count++] = at;
            }
        }
    }
}

void leads_begin(struct leads *leads)
{
    int near = INT_MAX;
    int far = 0;
    for (int i = 0; i < leads->rules->land_count; i++) {
        const struct land *land = &leads->rules->lands[i];
        if (land->type->wins && (land->weight > 0 || land->count > 0)) {
            bool bounded = land->weight == 0 && land->max_distance > 0;
            near = number_min(near, land->weight == 0 ? land->min_distance : 1);
            far = number_max(far, bounded ? land->max_distance : INT_MAX);
        }
    }
    list_between(leads, near, far);
    memset(leads->searched, 0, (size_t)leads->rules->height * sizeof *leads->searched);
    leads->clues_read = 0;
    leads->all_seen = leads->sighted = false;
}

static bool fits(struct clue clue, struct position position)
{
    struct bearing bearing = position_bearing(clue.position, position);
    return bearing.east == clue.bearing.east && bearing.south == clue.bearing.south;
}

/* Keeps the leads that are unseen and, if there is a clue, fit it. */
static void sift(struct leads *leads, struct view *view, const struct clue *clue)
{
    const struct map *known = view_known(view)->map;
    int kept = 0;
    for (int i = 0; i < leads->count; i++) {
        struct position lead = leads->cells[i];
        if (known->cells[grid_cell(known, lead)] != GRID_FOG ||
            (clue != NULL && !fits(*clue, lead))) {
            *flag_of(leads, lead) = false;
        } else {
            leads->cells[kept++] = lead;
        }
    }
    leads->count = kept;
}

static void take_sample(struct leads *leads, struct view *view)
{
    int size = number_min(leads->count, LEADS_SAMPLE);
    const struct map *known = view_known(view)->map;
    leads->sample_count = 0;
    for (int i = 0; i < size; i++) {
        struct position lead = leads->cells[size == leads->count ? i : i * leads->count / size];
        if (known->cells[grid_cell(known, lead)] == GRID_FOG) {
            leads->sample[leads->sample_count++] = lead;
        }
    }
}

/* Every lead can come to nothing: on a drawn map, or where two signposts meant different ruins. */
static void start_over(struct leads *leads, struct view *view)
{
    if (leads->clues_read > 0) {
        struct clue last = view_clue(view, leads->clues_read - 1);
        list_between(leads, 0, INT_MAX);
        sift(leads, view, &last);
    }
    if (leads->count == 0) {
        list_between(leads, 0, INT_MAX);
        sift(leads, view, NULL);
    }
}

/* The goal is near the player, with a pull to the middle of the leads, where there are most. */
static void pick_goal(struct leads *leads, struct position player)
{
    struct position middle = {0, 0};
    for (int i = 0; i < leads->sample_count; i++) {
        middle.x += leads->sample[i].x;
        middle.y += leads->sample[i].y;
    }
    int count = number_max(leads->sample_count, 1);
    middle = (struct position){(middle.x + count / 2) / count, (middle.y + count / 2) / count};
    leads->goal = player;
    for (int i = 0, best = INT_MAX; i < leads->sample_count; i++) {
        struct position lead = leads->sample[i];
        int cost = 2 * position_distance(player, lead) + position_distance(middle, lead);
        if (cost < best) {
            best = cost;
            leads->goal = lead;
        }
    }
}

static void look_along(struct leads *leads, struct view *view, struct position from, int y,
                       struct span span)
{
    for (struct position at = {span.first, y}; at.x < span.end; at.x++) {
        if (view_land_at(view, at)->type->wins &&
            (!leads->sighted ||
             position_distance(from, at) < position_distance(from, leads->goal))) {
            leads->sighted = true;
            leads->goal = at;
        }
    }
}

/* Two lookouts in a row show nearly the same cells, so only those beyond the last are looked at. */
void leads_look_around(struct leads *leads, struct view *view, struct move move)
{
    struct position from = move.position;
    int radius = number_max(move.sight.radius, 1);
    struct span rows = diamond_rows(leads->rules, from, radius);
    for (int y = rows.first; y < rows.end; y++) {
        struct span shown = diamond_row(leads->rules, from, radius, y);
        struct span *searched = &leads->searched[y];
        if (searched->end < shown.first || searched->first > shown.end) {
            *searched = (struct span){shown.first, shown.first};
        }
        look_along(leads, view, from, y, (struct span){shown.first, searched->first});
        look_along(leads, view, from, y, (struct span){searched->end, shown.end});
        *searched = (struct span){number_min(shown.first, searched->first),
                                  number_max(shown.end, searched->end)};
    }
}

void leads_update(struct leads *leads, struct view *view)
{
    if (leads->sighted) {
        return;
    }
    int clues = view_clue_count(view);
    for (int i = number_max(leads->clues_read, clues - MOST_CLUES_AT_ONCE); i < clues; i++) {
        struct clue clue = view_clue(view, i);
        sift(leads, view, &clue);
    }
    leads->clues_read = clues;
    /* A long list is sifted only once the sample shows that much of it has been seen. */
    if (leads->count > LEADS_SAMPLE) {
        take_sample(leads, view);
    }
    if (leads->count <= LEADS_SAMPLE || leads->sample_count < LEADS_SAMPLE * 3 / 4) {
        sift(leads, view, NULL);
        if (leads->count == 0 && !leads->all_seen) {
            start_over(leads, view);
            leads->all_seen = leads->count == 0;
        }
        take_sample(leads, view);
    }
    pick_goal(leads, player_position(view_player(view)));
}

static int scale_up(const struct leads *leads, int in_sample)
{
    return in_sample * number_max(1, leads->count / LEADS_SAMPLE);
}

int leads_within(const struct leads *leads, struct position position, int radius)
{
    int count = 0;
    for (int i = 0; i < leads->sample_count; i++) {
        count += position_distance(position, leads->sample[i]) <= radius;
    }
    return scale_up(leads, count);
}

int leads_ruled_out(const struct leads *leads, struct position position)
{
    int counts[9] = {0};
    for (int i = 0; i < leads->sample_count; i++) {
        struct bearing bearing = position_bearing(position, leads->sample[i]);
        counts[3 * (bearing.south + 1) + bearing.east + 1]++;
    }
    /* A bearing comes up as often as it has leads, and then leaves just those. */
    int squares = 0;
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        squares += counts[i] * counts[i];
    }
    return scale_up(leads, leads->sample_count - squares / number_max(leads->sample_count, 1));
}
