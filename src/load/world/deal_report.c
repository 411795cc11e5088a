/* Telling the user of a deal that fell short, and what to change. */
#include "load/world/deal_report.h"

#include "deal/judge.h"
#include "deal/puzzle.h"
#include "load/world/loaded_world.h"

void deal_advise(struct diagnostics *diagnostics, const struct loaded_world *loaded, bool proved)
{
    const struct world *world = &loaded->world;
    if (world->fair) {
        report_help(diagnostics, "raise player.max_energy, make barriers rarer, or give the sites "
                                 "and clues a count in place of a weight");
        return;
    }
    if (world->logic) {
        report_help(diagnostics,
                    "use fewer traps or more clues, and start on a counter that counts them");
        report_help(
            diagnostics,
            "ruins that are counted like a trap need a signpost or a milestone to tell them apart");
        return;
    }
    report_help(diagnostics, "%s",
                loaded->tireless ? "make barriers rarer, or ask for less on the way to a win"
                                 : "raise player.energy, make costly lands and barriers rarer, or "
                                   "bring the ruins nearer with max_distance");
    if (!proved) {
        report_help(diagnostics,
                    "a search that gives up finds no win either: help it with a smaller map or "
                    "fewer things%s",
                    census_deals_puzzles(world)
                        ? ""
                        : ", or deal untested maps with 'map.winnable: false'");
    }
}

void deal_advise_on_target(struct diagnostics *diagnostics, const struct world *world, int moves,
                           int twists)
{
    bool by_twists = world->twists > 0 && (world->shortest == 0 || twists != world->twists);
    const char *key = world_keys[by_twists ? KEY_TWISTS : KEY_SHORTEST].name;
    int reached = by_twists ? twists : moves;
    if (reached > (by_twists ? world->twists : world->shortest)) {
        report_help(diagnostics, "raise map.%s to about %d, or leave less to do", key, reached);
    } else if (by_twists && reached == 0) {
        report_help(diagnostics, "a twist is a turning back, for which a route needs a reason: "
                                 "deal something that moves or changes, such as a crate");
    } else {
        report_help(diagnostics, "lower map.%s to about %d, or add barriers, things or energy", key,
                    reached > 0 ? reached : 1);
    }
}

const char *deal_say_target(const struct loaded_world *loaded, int moves, int twists)
{
    struct buffer text = {0};
    if (loaded->world.shortest > 0) {
        buffer_format(&text, "%d move%s", moves, moves == 1 ? "" : "s");
    }
    if (loaded->world.twists > 0) {
        buffer_separate(&text, " and ");
        buffer_format(&text, "%d twist%s", twists, twists == 1 ? "" : "s");
    }
    return arena_keep(loaded->draft->context.arena, &text);
}

const char *deal_say_insights(const struct loaded_world *loaded)
{
    const struct world *world = &loaded->world;
    return arena_format(loaded->draft->context.arena, "%d insight%s at depth %d", world->insights,
                        world->insights == 1 ? "" : "s", world->insights > 0 ? world->depth : 1);
}

void deal_advise_on_insights(struct diagnostics *diagnostics, const struct world *world,
                             int reached)
{
    if (census_take(world).traps == 0) {
        report_help(diagnostics, "no land is a trap, so every step is safe: give a land that has "
                                 "'looks_like' a cost, such as 'energy: -2'");
    } else if (reached == world->insights) {
        report_help(
            diagnostics,
            "some clues go unread, too many are read at once, or no step is "
            "deep enough: try a few more clues or a few fewer, more traps, or a lower map.depth");
    } else {
        report_help(diagnostics,
                    "set map.insights to about %d, or change the number of clues and traps",
                    reached);
    }
}

void deal_report_crowding(struct diagnostics *diagnostics, const struct loaded_world *loaded)
{
    report_warning(diagnostics, location_of_world(loaded),
                   "this map has too few free cells for all its things");
    report_help(diagnostics, "lower their counts, or widen their 'keeps_to'");
}

static void report_no_win(struct diagnostics *diagnostics, const struct loaded_world *loaded,
                          struct deal deal, enum answer winnable)
{
    struct location location = location_of_world(loaded);
    if (loaded->world.fair) {
        report_error(diagnostics, location, "none of the %d maps drawn was fair", deal.draws);
    } else if (loaded->world.logic) {
        report_error(diagnostics, location, "no map was found for this seed that needs no guess");
    } else if (winnable == ANSWER_NO) {
        report_error(diagnostics, location, "this seed's map cannot be won");
        report_help(diagnostics, "try another seed; 'treasure check' tells how many fail");
    } else if (judge_refuses(deal, winnable)) {
        report_error(diagnostics, location, "no route was found on this seed's map");
    } else {
        report_warning(diagnostics, location,
                       "no win was found on this map, but the search gave up, so there may be one");
    }
    deal_advise(diagnostics, loaded, winnable == ANSWER_NO);
}

bool deal_report(struct diagnostics *diagnostics, const struct loaded_world *loaded,
                 struct deal deal, enum answer winnable)
{
    const struct world *world = &loaded->world;
    if (deal.crowded) {
        deal_report_crowding(diagnostics, loaded);
    }
    if (winnable != ANSWER_YES) {
        report_no_win(diagnostics, loaded, deal, winnable);
    } else if (deal.hopeless && census_deals_puzzles(world)) {
        report_warning(diagnostics, location_of_world(loaded),
                       "this puzzle can be won, but the dealer gave up on measuring its route");
        report_help(diagnostics, "use fewer things, or a smaller map");
    } else if (census_deals_puzzles(world) && !puzzle_is_on_target(deal)) {
        report_warning(diagnostics, location_of_world(loaded),
                       "this puzzle's shortest route has %s, and not %s",
                       deal_say_target(loaded, deal.shortest, deal.twists),
                       deal_say_target(loaded, world->shortest, world->twists));
        deal_advise_on_target(diagnostics, world, deal.shortest, deal.twists);
    } else if (deal.off_aim) {
        report_warning(diagnostics, location_of_world(loaded),
                       "this hunt needs no guess, but misses its aim of %s",
                       deal_say_insights(loaded));
        deal_advise_on_insights(diagnostics, world, deal.insights);
    }
    return !judge_refuses(deal, winnable);
}
