/* What can be worked out about the treasure, in words. */
#include "play/scene/deduction.h"

#include "base/number.h"
#include "base/numeral.h"
#include "engine/known.h"
#include "engine/player.h"
#include "play/scene/say.h"

static struct position position_of(const struct par *par, int target)
{
    return grid_position(par->map->stride, par->targets[target].cell);
}

static const char *say_way_to(const struct hunt *hunt, struct position place)
{
    return say_offset(hunt, player_position(view_player(hunt->view)), place);
}

/* Where a walk to a target would begin. */
struct outset {
    int cell;
    int energy;
};

/* Adds to a list the sites of a set, or else the clues that would tell them apart, each with its
 * cost. A site is reached once the player is beside it, but a clue must be entered. */
static const char *list_targets(const struct hunt *hunt, const char *list, unsigned sites,
                                struct outset from, bool clues)
{
    const struct par *par = insight_par(hunt->insight);
    int end = clues ? par->target_count : par->site_count;
    for (int i = clues ? par->site_count : 0; i < end; i++) {
        int cost = par_walk(par, i, from.cell) + (clues ? par->targets[i].cost : 0);
        if (cost < WAYS_NONE && (clues ? par_tells(par, sites, i) : (sites >> i & 1) != 0)) {
            list = say_list(hunt, list,
                            say(hunt, cost < from.energy ? "target" : "target_far",
                                WITH(insight_label(par, i).text, numeral(cost).text)));
        }
    }
    return list;
}

void narrate_targets(const struct hunt *hunt, struct buffer *text)
{
    const struct par *par = insight_par(hunt->insight);
    unsigned sites = insight_sites(hunt->insight);
    struct outset here = {view_player(hunt->view)->cell, view_player(hunt->view)->energy};
    if (par == NULL) {
        return;
    }
    say_line(hunt, text, "sites",
             WITH(numeral(par->targets[0].cost).text, list_targets(hunt, "", sites, here, false)));
    const char *clues = list_targets(hunt, "", sites, here, true);
    if (*clues != '\0') {
        say_line(hunt, text, "clues", WITH(clues));
    }
    if (par_walk(par, par_cheapest(par, sites, here.cell, false), here.cell) >= here.energy) {
        say_line(hunt, text, "sites_too_far", NULL);
    }
}

void narrate_crossed(const struct hunt *hunt, struct buffer *text, unsigned before)
{
    const struct par *par = insight_par(hunt->insight);
    unsigned crossed = before & ~insight_sites(hunt->insight);
    const char *list = "";
    for (int i = 0; par != NULL && i < par->site_count; i++) {
        if ((crossed >> i & 1) != 0) {
            list = say_list(hunt, list, insight_label(par, i).text);
        }
    }
    if (*list != '\0') {
        say_line(hunt, text, "sites_crossed", WITH(list));
    }
}

static void narrate_area(const struct hunt *hunt, struct buffer *text)
{
    const struct whereabouts *where = insight_whereabouts(hunt->insight);
    struct position here = player_position(view_player(hunt->view));
    bool found = where->found != GRID_NOWHERE;
    struct position nearest =
        found ? grid_position(known_of(where->view).map->stride, where->found) : where->cells[0];
    if (found || where->count == 1) {
        say_line(hunt, text, "whereabouts_one",
                 WITH(say_position(hunt, nearest), say_way_to(hunt, nearest)));
        return;
    }
    struct position low = nearest;
    struct position high = nearest;
    for (int i = 0; i < where->count; i++) {
        struct position at = where->cells[i];
        low = (struct position){number_min(low.x, at.x), number_min(low.y, at.y)};
        high = (struct position){number_max(high.x, at.x), number_max(high.y, at.y)};
        nearest = position_distance(here, at) < position_distance(here, nearest) ? at : nearest;
    }
    say_line(hunt, text, "whereabouts",
             WITH(numeral(where->count).text, say_position(hunt, low), say_position(hunt, high),
                  say_way_to(hunt, nearest)));
}

void narrate_whereabouts(const struct hunt *hunt, struct buffer *text)
{
    const struct whereabouts *where = insight_whereabouts(hunt->insight);
    const struct par *par = insight_par(hunt->insight);
    if (par == NULL && !hunt_is_over(hunt) && (where->count > 0 || where->found != GRID_NOWHERE)) {
        narrate_area(hunt, text);
    }
    for (int i = 0; par != NULL && i < par->target_count; i++) {
        if (insight_is_worth_a_visit(hunt->insight, i)) {
            say_line(hunt, text, "target_place",
                     WITH(insight_label(par, i).text, par->targets[i].land->label,
                          say_position(hunt, position_of(par, i)),
                          say_way_to(hunt, position_of(par, i))));
        }
    }
    narrate_crossed(hunt, text, ~0U);
}

/* What a target would tell, were the treasure at a site. */
static const char *say_answer(const struct hunt *hunt, int target, int site)
{
    const struct par *par = insight_par(hunt->insight);
    struct sight sight = grid_effect(par->map, par->targets[target].cell).sight;
    struct position from = position_of(par, target);
    struct position to = position_of(par, site);
    const char *answer =
        sight.bearing ? say(hunt, say_bearing_phrase(position_bearing(from, to)), NULL) : "";
    if (sight.distance) {
        struct numeral steps = numeral(position_distance(from, to));
        answer = say_list(hunt, answer, say(hunt, "ask_distance", WITH(steps.text)));
    }
    return *answer != '\0' ? answer : say(hunt, "ask_empty", NULL);
}

const char *deduction_sign(const struct hunt *hunt, int target, int site)
{
    static const char *const arrows[3][3] = {{"↖", "↑", "↗"}, {"←", "", "→"}, {"↙", "↓", "↘"}};
    const struct par *par = insight_par(hunt->insight);
    struct sight sight = grid_effect(par->map, par->targets[target].cell).sight;
    struct position from = position_of(par, target);
    struct bearing way = position_bearing(from, position_of(par, site));
    struct numeral steps = numeral(position_distance(from, position_of(par, site)));
    return arena_format(hunt->arena, "%s%s",
                        sight.bearing ? arrows[way.south + 1][way.east + 1] : "",
                        sight.distance ? steps.text : "");
}

void narrate_prospect(const struct hunt *hunt, struct buffer *text, int target)
{
    const struct par *par = insight_par(hunt->insight);
    const struct player *player = view_player(hunt->view);
    const struct target *asked = &par->targets[target];
    unsigned left = insight_sites(hunt->insight);
    int energy = player->energy - par_walk(par, target, player->cell);
    struct label label = insight_label(par, target);
    bool tells = par_tells(par, left, target);
    if (!tells || energy <= (target < par->site_count ? 0 : asked->cost)) {
        say_line(hunt, text, tells ? "ask_too_far" : "ask_nothing", WITH(label.text));
        return;
    }
    if (target < par->site_count && left == 1U << target) {
        narrate_area(hunt, text);
        return;
    }
    struct outset there = {asked->cell, number_max(energy - asked->cost, 0)};
    say_line(hunt, text, "ask_heading", WITH(label.text, numeral(there.energy).text));
    for (int site = 0; site < par->site_count; site++) {
        if ((left >> site & 1) != 0 && site != target) {
            unsigned sites = left & asked->alike[site];
            const char *list = list_targets(hunt, "", sites, there, false);
            list = list_targets(hunt, list, sites, there, true);
            buffer_add(text, "  ");
            say_line(hunt, text, "ask_answer", WITH(say_answer(hunt, target, site), list));
            left &= ~sites;
        }
    }
}
