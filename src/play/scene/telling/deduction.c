/* What can be worked out about the treasure, in words. */
#include "play/scene/telling/deduction.h"

#include "base/number.h"
#include "base/numeral.h"
#include "engine/clue.h"
#include "engine/player.h"
#include "play/scene/say.h"

static struct position position_of(const struct par *par, int target)
{
    return grid_position(par->map->stride, par->targets[target].cell);
}

static const char *say_way_to(const struct playthrough *play, struct position place)
{
    return say_offset(play, player_position(view_player(play->view)), place);
}

/* Where a walk to a target would begin. */
struct outset {
    int cell;
    int energy;
};

/* Adds to a list the sites of a set, or else the clues that would tell them apart, each with its
 * cost. */
static const char *list_targets(const struct playthrough *play, const char *list, unsigned sites,
                                struct outset from, bool clues)
{
    const struct par *par = targets_par(play->targets);
    int end = clues ? par->target_count : par->site_count;
    for (int i = clues ? par->site_count : 0; i < end; i++) {
        int cost = targets_cost(par, i, from.cell);
        if (cost < WAYS_NONE && (clues ? par_tells(par, sites, i) : (sites >> i & 1) != 0)) {
            list = say_list(play, list,
                            say(play, cost < from.energy ? "target" : "target_far",
                                WITH(targets_label(par, i).text, numeral(cost).text)));
        }
    }
    return list;
}

void narrate_targets(const struct playthrough *play, struct buffer *text)
{
    const struct par *par = targets_par(play->targets);
    unsigned sites = targets_sites(play->targets);
    struct outset here = {view_player(play->view)->cell, view_player(play->view)->energy};
    if (par == NULL) {
        return;
    }
    say_line(play, text, "sites",
             WITH(numeral(par->targets[0].cost).text, list_targets(play, "", sites, here, false)));
    const char *clues = list_targets(play, "", sites, here, true);
    if (*clues != '\0') {
        say_line(play, text, "clues", WITH(clues));
    }
    if (targets_are_out_of_reach(play->targets)) {
        say_line(play, text, "sites_too_far", NULL);
    }
}

void narrate_crossed(const struct playthrough *play, struct buffer *text, unsigned before)
{
    const struct par *par = targets_par(play->targets);
    unsigned crossed = before & ~targets_sites(play->targets);
    const char *list = "";
    for (int i = 0; par != NULL && i < par->site_count; i++) {
        if ((crossed >> i & 1) != 0) {
            list = say_list(play, list, targets_label(par, i).text);
        }
    }
    if (*list != '\0') {
        say_line(play, text, "sites_crossed", WITH(list));
    }
}

static void narrate_area(const struct playthrough *play, struct buffer *text)
{
    struct knowledge *knowledge = playthrough_knowledge(play);
    struct position here = player_position(view_player(play->view));
    int found = knowledge->facts.found;
    knowledge_list_places(knowledge);
    struct position nearest =
        found != GRID_NOWHERE ? grid_position(knowledge->map->stride, found) : knowledge->places[0];
    if (found != GRID_NOWHERE || knowledge->listed == 1) {
        say_line(play, text, "whereabouts_one",
                 WITH(say_position(play, nearest), say_way_to(play, nearest)));
        return;
    }
    struct position low = nearest;
    struct position high = nearest;
    for (int i = 0; i < knowledge->listed; i++) {
        struct position at = knowledge->places[i];
        low = (struct position){number_min(low.x, at.x), number_min(low.y, at.y)};
        high = (struct position){number_max(high.x, at.x), number_max(high.y, at.y)};
        nearest = position_distance(here, at) < position_distance(here, nearest) ? at : nearest;
    }
    say_line(play, text, "whereabouts",
             WITH(numeral(knowledge->listed).text, say_position(play, low),
                  say_position(play, high), say_way_to(play, nearest)));
}

void narrate_whereabouts(const struct playthrough *play, struct buffer *text)
{
    const struct par *par = targets_par(play->targets);
    if (par == NULL && !play->loaded->world.logic && !playthrough_is_over(play) &&
        playthrough_knowledge(play)->facts.places > 0) {
        narrate_area(play, text);
    }
    for (int i = 0; par != NULL && i < par->target_count; i++) {
        if (targets_is_worth_a_visit(play->targets, i)) {
            say_line(play, text, "target_place",
                     WITH(targets_label(par, i).text, par->targets[i].land->label,
                          say_position(play, position_of(par, i)),
                          say_way_to(play, position_of(par, i))));
        }
    }
    narrate_crossed(play, text, ~0U);
}

/* What a target would tell, were the treasure at a site. */
static struct clue suppose(const struct playthrough *play, int target, int site)
{
    const struct par *par = targets_par(play->targets);
    return clue_if(clue_of_cell(par->map, par->targets[target].cell), par->map,
                   position_of(par, site));
}

static const char *say_answer(const struct playthrough *play, int target, int site)
{
    const char *answer = say_clue(play, suppose(play, target, site));
    return *answer != '\0' ? answer : say(play, "ask_empty", NULL);
}

const char *deduction_sign(const struct playthrough *play, int target, int site)
{
    return say_clue_sign(play, suppose(play, target, site));
}

void narrate_prospect(const struct playthrough *play, struct buffer *text, int target,
                      bool on_board)
{
    const struct par *par = targets_par(play->targets);
    const struct player *player = view_player(play->view);
    const struct target *asked = &par->targets[target];
    unsigned left = targets_sites(play->targets);
    int energy = player->energy - par_walk(par, target, player->cell);
    struct label label = targets_label(par, target);
    bool tells = par_tells(par, left, target);
    if (!tells || energy <= (target < par->site_count ? 0 : asked->cost)) {
        say_line(play, text, tells ? "ask_too_far" : "ask_nothing", WITH(label.text));
        return;
    }
    if (on_board) {
        bool is_site = target < par->site_count;
        say_line(play, text, is_site ? "ask_site_on_board" : "ask_clue_on_board",
                 WITH(numeral(targets_cost(par, target, player->cell)).text,
                      is_site ? numeral(asked->cost).text
                              : say_either_land(play, play->knowledge->census->treasures)));
        return;
    }
    if (target < par->site_count && left == 1U << target) {
        narrate_area(play, text);
        return;
    }
    struct outset there = {asked->cell, number_max(energy - asked->cost, 0)};
    say_line(play, text, "ask_heading", WITH(label.text, numeral(there.energy).text));
    for (int site = 0; site < par->site_count; site++) {
        if ((left >> site & 1) != 0 && site != target) {
            unsigned sites = left & asked->alike[site];
            const char *list = list_targets(play, "", sites, there, false);
            list = list_targets(play, list, sites, there, true);
            buffer_add(text, "  ");
            say_line(play, text, "ask_answer", WITH(say_answer(play, target, site), list));
            left &= ~sites;
        }
    }
}
