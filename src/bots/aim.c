/* Choosing what the scout makes for. */
#include "bots/aim.h"

#include <limits.h>

#include "base/number.h"
#include "engine/known.h"
#include "engine/rules.h"
#include "treasure/view.h"

struct aim aim_of(struct arena *arena, struct knowledge *knowledge)
{
    return (struct aim){
        knowledge, knowledge->view,
        .leads = arena_allocate(arena, knowledge->map->cell_count, sizeof(struct position))};
}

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

bool aim_is_lead(const struct aim *aim, int cell)
{
    return (knowledge_lands(aim->knowledge, cell) & aim->lands) != 0 &&
           (!aim->follows_clue ||
            clue_fits(view_clue(aim->view, aim->clues_read - 1), known_of(aim->view).first_look,
                      grid_position(aim->knowledge->map->stride, cell)));
}

static bool shows_sought(const struct aim *aim, int cell)
{
    return (aim->lands & grid_bit(aim->knowledge->map->cells[cell])) != 0;
}

/* Keeps the sighted cell unless a nearer comes into view, or it turns out to be something else. */
static void look_around(struct aim *aim, struct position player)
{
    struct known known = known_of(aim->view);
    if (aim->sighted != GRID_NOWHERE && !shows_sought(aim, aim->sighted)) {
        aim->sighted = GRID_NOWHERE;
        aim->glimpses_read = 0;
    }
    while (aim->glimpses_read < known.glimpse_count) {
        int cell = known.glimpses[aim->glimpses_read++].cell;
        if (!shows_sought(aim, cell)) {
            continue;
        }
        struct position at = grid_position(known.map->stride, cell);
        if (aim->sighted == GRID_NOWHERE ||
            position_distance(player, at) < position_distance(player, aim->goal)) {
            aim->sighted = cell;
            aim->goal = at;
        }
    }
}

/* Copies the cells of a list that are leads, and returns how many those are. */
static int keep_leads(const struct aim *aim, struct position *kept, const struct position *cells,
                      int count)
{
    int found = 0;
    for (int i = 0; i < count; i++) {
        kept[found] = cells[i];
        found += aim_is_lead(aim, grid_cell(aim->knowledge->map, cells[i]));
    }
    return found;
}

/* Lists the cells that may be leads. A list that follows a clue is made anew at every clue, so on a
 * large map it takes only an even spread of them. */
static void list_leads(struct aim *aim)
{
    enum { MOST_TO_FOLLOW = 16384 };
    const struct knowledge *knowledge = aim->knowledge;
    int width = knowledge->map->width;
    int count = aim->fetching ? width * knowledge->map->height : knowledge->listed;
    int step = aim->follows_clue ? 1 + count / MOST_TO_FOLLOW : 1;
    aim->lead_count = 0;
    for (int i = 0; i < count; i += step) {
        aim->leads[aim->lead_count++] =
            aim->fetching ? (struct position){i % width, i / width} : knowledge->places[i];
    }
}

static void take_sample(struct aim *aim)
{
    size_t spread = (size_t)number_max(aim->lead_count, AIM_SAMPLE);
    int count = number_min(aim->lead_count, AIM_SAMPLE);
    for (int i = 0; i < count; i++) {
        aim->sample[i] = aim->leads[spread * (size_t)i / AIM_SAMPLE];
    }
    aim->sample_count = keep_leads(aim, aim->sample, aim->sample, count);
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

void aim_update(struct aim *aim)
{
    struct position player = player_position(view_player(aim->view));
    uint64_t sought = lands_to_seek(aim->view, &aim->fetching);
    knowledge_update(aim->knowledge);
    bool news =
        sought != aim->lands || (!aim->fetching && aim->clues_read < view_clue_count(aim->view));
    if (sought != aim->lands) {
        aim->lands = sought;
        aim->sighted = GRID_NOWHERE;
        aim->glimpses_read = 0;
    }
    if (news) {
        aim->clues_read = aim->fetching ? 0 : view_clue_count(aim->view);
        aim->follows_clue = aim->clues_read > 0 && aim->knowledge->census->most_treasures > 1;
        list_leads(aim);
    }
    look_around(aim, player);
    if (aim->sighted != GRID_NOWHERE) {
        return;
    }
    /* The list is sifted only once the sample shows that much of it has been seen. */
    take_sample(aim);
    if (aim->sample_count <= number_min(aim->lead_count, AIM_SAMPLE) * 3 / 4) {
        aim->lead_count = keep_leads(aim, aim->leads, aim->leads, aim->lead_count);
        take_sample(aim);
    }
    pick_goal(aim, player);
}

static int scale_up(const struct aim *aim, int in_sample)
{
    return in_sample * number_max(1, aim->lead_count / AIM_SAMPLE);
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
int aim_ruled_out(const struct aim *aim, struct clue clue)
{
    enum { ANSWERS = 293 };
    const struct map *shown = known_of(aim->view).first_look;
    int16_t counts[ANSWERS] = {0};
    int squares = 0;
    for (int i = 0; i < aim->sample_count; i++) {
        int before =
            counts[(uint64_t)clue_number(clue_if(clue, shown, aim->sample[i])) % ANSWERS]++;
        squares += (before + 1) * (before + 1) - before * before;
    }
    return scale_up(aim, aim->sample_count - squares / number_max(aim->sample_count, 1));
}
