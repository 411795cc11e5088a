/* What can be worked out about the treasure, in words. */
#include "play/narration.h"

#include "base/number.h"
#include "base/numeral.h"
#include "play/say.h"

static struct position position_of(const struct par *par, int target)
{
    return grid_position(par->map->stride, par->targets[target].cell);
}

/* A site is reached once the player is beside it, but a clue has to be entered. */
static void list_targets(const struct hunt *hunt, struct buffer *list, unsigned sites, int from,
                         bool clues)
{
    const struct par *par = insight_par(hunt_insight(hunt));
    for (int i = clues ? par->site_count : 0; i < (clues ? par->target_count : par->site_count);
         i++) {
        int cost = par_walk(par, i, from) + (clues ? par->targets[i].cost : 0);
        if (cost < WAYS_NONE && (clues ? par_tells(par, sites, i) : (sites >> i & 1) != 0)) {
            buffer_separate(list, ", ");
            say(hunt, list, PHRASE_TARGET, WITH(insight_label(par, i).text, numeral(cost).text));
        }
    }
}

void narrate_targets(const struct hunt *hunt, struct buffer *text)
{
    const struct par *par = insight_par(hunt_insight(hunt));
    unsigned sites = insight_sites(hunt_insight(hunt));
    int here = view_player(hunt_view(hunt))->cell;
    if (par == NULL) {
        return;
    }
    struct buffer list = {0};
    list_targets(hunt, &list, sites, here, false);
    say_line(hunt, text, PHRASE_SITES,
             WITH(numeral(par->targets[0].cost).text, buffer_text(&list)));
    buffer_truncate(&list, 0);
    list_targets(hunt, &list, sites, here, true);
    if (list.length > 0) {
        say_line(hunt, text, PHRASE_CLUES, WITH(buffer_text(&list)));
    }
    buffer_free(&list);
}

void narrate_crossed(const struct hunt *hunt, struct buffer *text, unsigned before)
{
    const struct par *par = insight_par(hunt_insight(hunt));
    unsigned crossed = before & ~insight_sites(hunt_insight(hunt));
    struct buffer list = {0};
    for (int i = 0; par != NULL && i < par->site_count; i++) {
        if ((crossed >> i & 1) != 0) {
            buffer_separate(&list, ", ");
            buffer_add(&list, insight_label(par, i).text);
        }
    }
    if (list.length > 0) {
        say_line(hunt, text, PHRASE_SITES_CROSSED, WITH(buffer_text(&list)));
    }
    buffer_free(&list);
}

static void add_place(const struct hunt *hunt, struct buffer *text, int target)
{
    const struct par *par = insight_par(hunt_insight(hunt));
    struct buffer offset = {0};
    say_offset(hunt, &offset, player_position(view_player(hunt_view(hunt))),
               position_of(par, target));
    say_line(hunt, text, PHRASE_TARGET_PLACE,
             WITH(insight_label(par, target).text, par->targets[target].land->name,
                  say_position(position_of(par, target)).text, buffer_text(&offset)));
    buffer_free(&offset);
}

static void add_area(const struct hunt *hunt, struct buffer *text, const struct whereabouts *where)
{
    struct position here = player_position(view_player(hunt_view(hunt)));
    bool found = where->found != GRID_NOWHERE;
    struct position nearest =
        found ? grid_position(known_map(where->view)->stride, where->found) : where->cells[0];
    struct position low = nearest;
    struct position high = nearest;
    for (int i = 0; !found && i < where->count; i++) {
        struct position at = where->cells[i];
        low = (struct position){number_min(low.x, at.x), number_min(low.y, at.y)};
        high = (struct position){number_max(high.x, at.x), number_max(high.y, at.y)};
        nearest = position_distance(here, at) < position_distance(here, nearest) ? at : nearest;
    }
    struct buffer offset = {0};
    say_offset(hunt, &offset, here, nearest);
    if (found || where->count == 1) {
        say_line(hunt, text, PHRASE_WHEREABOUTS_ONE,
                 WITH(say_position(nearest).text, buffer_text(&offset)));
    } else {
        say_line(hunt, text, PHRASE_WHEREABOUTS,
                 WITH(numeral(where->count).text, say_position(low).text, say_position(high).text,
                      buffer_text(&offset)));
    }
    buffer_free(&offset);
}

void narrate_whereabouts(const struct hunt *hunt, struct buffer *text)
{
    const struct whereabouts *where = insight_whereabouts(hunt_insight(hunt));
    const struct par *par = insight_par(hunt_insight(hunt));
    if (par == NULL && !hunt_is_over(hunt) && (where->count > 0 || where->found != GRID_NOWHERE)) {
        add_area(hunt, text, where);
    }
    for (int i = 0; par != NULL && i < par->target_count; i++) {
        if (par_tells(par, insight_sites(hunt_insight(hunt)), i) &&
            (i >= par->site_count || whereabouts_allow(where, par->targets[i].cell))) {
            add_place(hunt, text, i);
        }
    }
    narrate_crossed(hunt, text, ~0U);
}

static void add_answer(const struct hunt *hunt, struct buffer *text, int target, int site)
{
    const struct par *par = insight_par(hunt_insight(hunt));
    struct sight sight = grid_effect(par->map, par->targets[target].cell)->sight;
    struct position from = position_of(par, target);
    if (sight.bearing) {
        say(hunt, text, say_bearing_phrase(position_bearing(from, position_of(par, site))), NULL);
    }
    if (sight.distance) {
        buffer_separate(text, ", ");
        say(hunt, text, PHRASE_ASK_DISTANCE,
            WITH(numeral(position_distance(from, position_of(par, site))).text));
    }
    if (text->length == 0) {
        say(hunt, text, PHRASE_ASK_EMPTY, NULL);
    }
}

void narrate_prospect(const struct hunt *hunt, struct buffer *text, int target)
{
    const struct par *par = insight_par(hunt_insight(hunt));
    const struct player *player = view_player(hunt_view(hunt));
    const struct target *asked = &par->targets[target];
    unsigned left = insight_sites(hunt_insight(hunt));
    int energy = player->energy - par_walk(par, target, player->cell);
    struct label label = insight_label(par, target);
    bool tells = par_tells(par, left, target);
    if (!tells || energy <= (target < par->site_count ? 0 : asked->cost)) {
        say_line(hunt, text, tells ? PHRASE_ASK_TOO_FAR : PHRASE_ASK_NOTHING, WITH(label.text));
        return;
    }
    if (target < par->site_count && left == 1U << target) {
        add_area(hunt, text, insight_whereabouts(hunt_insight(hunt)));
        return;
    }
    say_line(hunt, text, PHRASE_ASK_HEADING,
             WITH(label.text, numeral(number_max(energy - asked->cost, 0)).text));
    for (int site = 0; site < par->site_count; site++) {
        if ((left >> site & 1) != 0 && site != target) {
            unsigned sites = left & asked->alike[site];
            struct buffer answer = {0};
            struct buffer list = {0};
            add_answer(hunt, &answer, target, site);
            list_targets(hunt, &list, sites, asked->cell, false);
            list_targets(hunt, &list, sites, asked->cell, true);
            buffer_add(text, "  ");
            say_line(hunt, text, PHRASE_ASK_ANSWER, WITH(buffer_text(&answer), buffer_text(&list)));
            buffer_free(&answer);
            buffer_free(&list);
            left &= ~sites;
        }
    }
}
