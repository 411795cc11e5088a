/* The scout's leads: the cells in which what it seeks may still lie. */
#include "bots/leads.h"

#include <limits.h>

#include "base/number.h"
#include "engine/known.h"
#include "engine/rules.h"
#include "search/clue.h"
#include "treasure/view.h"

/* Taking in a clue means a pass over every lead, so only so many are caught up on at once. */
enum { MOST_CLUES_AT_ONCE = 32 };

/* The lands that give more than they take of an item that the player lacks for `land`. */
static uint64_t suppliers(const struct view *view, const struct land *land)
{
    const struct world *world = view_rules(view);
    uint64_t lands = 0;
    for (int i = 0; i < world->land_count; i++) {
        const struct land *other = &world->lands[i];
        for (int item = 0; item < world->item_count; item++) {
            if (player_holds(view_player(view), item) < land->needs[item] &&
                other->gives[item] > other->takes[item]) {
                lands |= grid_bit(i);
            }
        }
    }
    return lands & known_of(view).census->appearing;
}

/* The treasure, if the player holds what it needs. If not, the lands that supply that; and if those
 * are all shut too, the lands that supply them, and so on. */
static uint64_t lands_to_seek(const struct view *view, bool *fetching)
{
    const struct world *world = view_rules(view);
    uint64_t wanted = known_of(view).census->treasures;
    uint64_t open = world->item_count == 0 ? wanted : 0;
    *fetching = false;
    for (int depth = 0; open == 0 && depth <= world->item_count; depth++) {
        uint64_t shut = wanted;
        *fetching = depth > 0;
        for (int i = 0; i < world->land_count; i++) {
            if ((shut & grid_bit(i)) != 0) {
                open |= rules_meets(world, view_player(view), &world->lands[i]) ? grid_bit(i) : 0;
                wanted |= suppliers(view, &world->lands[i]);
            }
        }
    }
    return open != 0 ? open : wanted;
}

static bool shows_sought(const struct leads *leads, int cell)
{
    return (leads->where.lands & grid_bit(known_of(leads->where.view).map->cells[cell])) != 0;
}

/* Keeps the sighted cell unless a nearer comes into view, or it turns out to be something else. */
static void look_around(struct leads *leads, struct position player)
{
    const struct view *view = leads->where.view;
    if (leads->sighted != GRID_NOWHERE && !shows_sought(leads, leads->sighted)) {
        leads->sighted = GRID_NOWHERE;
        leads->seen_read = 0;
    }
    for (; leads->seen_read < known_of(view).seen_count; leads->seen_read++) {
        int cell = known_of(view).seen[leads->seen_read];
        if (!shows_sought(leads, cell)) {
            continue;
        }
        struct position at = grid_position(known_of(view).map->stride, cell);
        if (leads->sighted == GRID_NOWHERE ||
            position_distance(player, at) < position_distance(player, leads->goal)) {
            leads->sighted = cell;
            leads->goal = at;
        }
    }
}

static void take_sample(struct leads *leads)
{
    const struct whereabouts *where = &leads->where;
    int stride = known_of(where->view).map->stride;
    size_t spread = (size_t)number_max(where->count, LEADS_SAMPLE);
    size_t end = spread * (size_t)number_min(where->count, LEADS_SAMPLE);
    int count = 0;
    for (size_t at = 0; at < end; at += spread) {
        struct position lead = where->cells[at / LEADS_SAMPLE];
        leads->sample[count] = lead;
        count += whereabouts_include(where, grid_cell_at(stride, lead));
    }
    leads->sample_count = count;
}

/* If two clues meant different ruins, no cell may fit them both. The search then starts over, with
 * just the latest clue or, failing that, with none. */
static void start_over(struct leads *leads)
{
    struct whereabouts *where = &leads->where;
    int clues = where->clues_read;
    if (clues > 0) {
        whereabouts_begin(where, leads->where.lands, false);
        whereabouts_sift(where, clues - 1);
    }
    if (where->count == 0) {
        whereabouts_begin(where, leads->where.lands, false);
        whereabouts_sift(where, WHEREABOUTS_NO_CLUE);
    }
    where->clues_read = clues;
    leads->exhausted = where->count == 0;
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
        int cost = 2 * position_distance(player, lead);
        cost += cost < best ? position_distance(middle, lead) : 0;
        if (cost < best) {
            best = cost;
            leads->goal = lead;
        }
    }
}

static void read_clues(struct whereabouts *where)
{
    int clues = view_clue_count(where->view);
    for (int i = number_max(where->clues_read, clues - MOST_CLUES_AT_ONCE); i < clues; i++) {
        whereabouts_sift(where, i);
    }
    where->clues_read = clues;
}

void leads_update(struct leads *leads)
{
    struct whereabouts *where = &leads->where;
    const struct player *player = view_player(where->view);
    uint64_t sought = lands_to_seek(where->view, &leads->fetching);
    if (sought != leads->where.lands) {
        whereabouts_begin(where, sought, !leads->fetching);
        leads->sighted = GRID_NOWHERE;
        leads->seen_read = 0;
        leads->exhausted = false;
    }
    look_around(leads, player_position(player));
    if (leads->sighted != GRID_NOWHERE) {
        return;
    }
    if (!leads->fetching) {
        read_clues(where);
    }
    /* The list is sifted only once the sample shows that much of it has been seen. */
    take_sample(leads);
    if (leads->sample_count <= number_min(where->count, LEADS_SAMPLE) * 3 / 4) {
        whereabouts_sift(where, WHEREABOUTS_NO_CLUE);
        if (where->count == 0 && !leads->exhausted) {
            start_over(leads);
        }
        take_sample(leads);
    }
    pick_goal(leads, player_position(player));
}

static int scale_up(const struct leads *leads, int in_sample)
{
    return in_sample * number_max(1, leads->where.count / LEADS_SAMPLE);
}

int leads_within(const struct leads *leads, struct position position, int radius)
{
    int count = 0;
    for (int i = 0; i < leads->sample_count; i++) {
        count += position_distance(position, leads->sample[i]) <= radius;
    }
    return scale_up(leads, count);
}

/* An answer that fits k of the n leads comes up k times in n, and leaves k of them. So on average
 * the clue leaves the sum of the squares of the k's, over n. The counts are kept in a small hash
 * table, and a rare clash there does this estimate no harm. */
int leads_ruled_out(const struct leads *leads, struct position position, struct sight sight)
{
    enum { ANSWERS = 32 * CLUE_BEARINGS };
    int16_t counts[ANSWERS] = {0};
    int squares = 0;
    for (int i = 0; i < leads->sample_count; i++) {
        int before = counts[clue_answer(sight, position, leads->sample[i]) % ANSWERS]++;
        squares += (before + 1) * (before + 1) - before * before;
    }
    return scale_up(leads, leads->sample_count - squares / number_max(leads->sample_count, 1));
}
