/* The scout's leads: the cells in which what it seeks may still lie. */
#include "bots/aim.h"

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

static bool shows_sought(const struct aim *aim, int cell)
{
    return (aim->where.lands & grid_bit(known_of(aim->where.view).map->cells[cell])) != 0;
}

/* Keeps the sighted cell unless a nearer comes into view, or it turns out to be something else. */
static void look_around(struct aim *aim, struct position player)
{
    const struct view *view = aim->where.view;
    if (aim->sighted != GRID_NOWHERE && !shows_sought(aim, aim->sighted)) {
        aim->sighted = GRID_NOWHERE;
        aim->seen_read = 0;
    }
    for (; aim->seen_read < known_of(view).seen_count; aim->seen_read++) {
        int cell = known_of(view).seen[aim->seen_read];
        if (!shows_sought(aim, cell)) {
            continue;
        }
        struct position at = grid_position(known_of(view).map->stride, cell);
        if (aim->sighted == GRID_NOWHERE ||
            position_distance(player, at) < position_distance(player, aim->goal)) {
            aim->sighted = cell;
            aim->goal = at;
        }
    }
}

static void take_sample(struct aim *aim)
{
    const struct whereabouts *where = &aim->where;
    int stride = known_of(where->view).map->stride;
    size_t spread = (size_t)number_max(where->count, AIM_SAMPLE);
    size_t end = spread * (size_t)number_min(where->count, AIM_SAMPLE);
    int count = 0;
    for (size_t at = 0; at < end; at += spread) {
        struct position lead = where->cells[at / AIM_SAMPLE];
        aim->sample[count] = lead;
        count += whereabouts_include(where, grid_cell_at(stride, lead));
    }
    aim->sample_count = count;
}

/* If two clues meant different ruins, no cell may fit them both. The search then starts over, with
 * just the latest clue or, failing that, with none. */
static void start_over(struct aim *aim)
{
    struct whereabouts *where = &aim->where;
    int clues = where->clues_read;
    if (clues > 0) {
        whereabouts_begin(where, aim->where.lands, false);
        whereabouts_sift(where, clues - 1);
    }
    if (where->count == 0) {
        whereabouts_begin(where, aim->where.lands, false);
        whereabouts_sift(where, WHEREABOUTS_NO_CLUE);
    }
    where->clues_read = clues;
    aim->exhausted = where->count == 0;
}

/* The goal is near the player, with a pull to the middle of the leads, where there are most. */
static void pick_goal(struct aim *aim, struct position player)
{
    struct position middle = {0, 0};
    for (int i = 0; i < aim->sample_count; i++) {
        middle.x += aim->sample[i].x;
        middle.y += aim->sample[i].y;
    }
    int count = number_max(aim->sample_count, 1);
    middle = (struct position){(middle.x + count / 2) / count, (middle.y + count / 2) / count};
    aim->goal = player;
    for (int i = 0, best = INT_MAX; i < aim->sample_count; i++) {
        struct position lead = aim->sample[i];
        int cost = 2 * position_distance(player, lead);
        cost += cost < best ? position_distance(middle, lead) : 0;
        if (cost < best) {
            best = cost;
            aim->goal = lead;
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

void aim_update(struct aim *aim)
{
    struct whereabouts *where = &aim->where;
    const struct player *player = view_player(where->view);
    uint64_t sought = lands_to_seek(where->view, &aim->fetching);
    if (sought != aim->where.lands) {
        whereabouts_begin(where, sought, !aim->fetching);
        aim->sighted = GRID_NOWHERE;
        aim->seen_read = 0;
        aim->exhausted = false;
    }
    look_around(aim, player_position(player));
    if (aim->sighted != GRID_NOWHERE) {
        return;
    }
    if (!aim->fetching) {
        read_clues(where);
    }
    /* The list is sifted only once the sample shows that much of it has been seen. */
    take_sample(aim);
    if (aim->sample_count <= number_min(where->count, AIM_SAMPLE) * 3 / 4) {
        whereabouts_sift(where, WHEREABOUTS_NO_CLUE);
        if (where->count == 0 && !aim->exhausted) {
            start_over(aim);
        }
        take_sample(aim);
    }
    pick_goal(aim, player_position(player));
}

static int scale_up(const struct aim *aim, int in_sample)
{
    return in_sample * number_max(1, aim->where.count / AIM_SAMPLE);
}

int aim_within(const struct aim *aim, struct position position, int radius)
{
    int count = 0;
    for (int i = 0; i < aim->sample_count; i++) {
        count += position_distance(position, aim->sample[i]) <= radius;
    }
    return scale_up(aim, count);
}

/* An answer that fits k of the n leads comes up k times in n, and leaves k of them. So on average
 * the clue leaves the sum of the squares of the k's, over n. The counts are kept in a small hash
 * table, and a rare clash there does this estimate no harm. */
int aim_ruled_out(const struct aim *aim, struct position position, struct sight sight)
{
    enum { ANSWERS = 32 * CLUE_BEARINGS };
    int16_t counts[ANSWERS] = {0};
    int squares = 0;
    for (int i = 0; i < aim->sample_count; i++) {
        int before = counts[clue_answer(sight, position, aim->sample[i]) % ANSWERS]++;
        squares += (before + 1) * (before + 1) - before * before;
    }
    return scale_up(aim, aim->sample_count - squares / number_max(aim->sample_count, 1));
}
