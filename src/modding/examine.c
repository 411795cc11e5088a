/* The faults of a world that show only when its maps are dealt. */
#include "modding/examine.h"

#include <stdlib.h>

#include "base/number.h"
#include "base/numeral.h"
#include "bots/bot.h"
#include "bots/survey.h"
#include "deal/drawn.h"
#include "deal/puzzle.h"
#include "knowledge/stages.h"
#include "load/world/deal_report.h"
#include "modding/count_faults.h"
#include "modding/summary.h"

static void add_heading(struct buffer *text, const struct loaded_world *loaded)
{
    const struct world *world = &loaded->world;
    buffer_add(text, "  ");
    if (loaded->level > 0) {
        buffer_format(text, "Level %d, ", loaded->level);
    } else if (loaded->weekday > 0) {
        buffer_format(text, "%s, ", loaded_world_weekday(loaded));
    }
    buffer_format(text, "%s: %d by %d%s, start energy %s%d", loaded->name, world->width,
                  world->height, world->layout != NULL ? ", drawn" : "",
                  world->fair ? "par + " : "", world->fair ? world->spare_energy : world->energy);
    if (world->max_energy < WORLD_MAX_ENERGY) {
        buffer_format(text, " of at most %d", world->max_energy);
    }
}

/* The levels of a long pack share a few of the solver's budgets between them. */
static int count_shares(const struct loaded_world *loaded)
{
    enum { BUDGETS = 12, MOST_SHARES = 100 };
    return number_clamp(loaded->level_count / BUDGETS, 1, MOST_SHARES);
}

/* It is `explained` if the latest warning gives a likely cause, which is then the thing to mend. */
static struct solution warn_of_lost_layout(struct diagnostics *diagnostics,
                                           const struct loaded_world *loaded, bool explained)
{
    struct dealer *dealer = dealer_create(&loaded->world);
    const struct map *map = dealer_deal(dealer, 0).map;
    int shares = count_shares(loaded);
    struct solution solution =
        shares > 1 ? solver_search(map, SOLVER_BUDGET / shares) : bot_solve(map);
    struct location location = loaded->draft->values[KEY_LAYOUT].location;
    struct board board = board_of(map);
    if (puzzle_begins_won(&board)) {
        report_warning(diagnostics, location, "'win' holds before the first move on this layout");
        report_help(diagnostics, "leave the player something to do");
    } else if (solution.winnable == ANSWER_NO && explained) {
        report_help(diagnostics, "as it stands, the layout cannot be won");
    } else if (solution.winnable == ANSWER_NO) {
        report_warning(diagnostics, location, "this layout cannot be won");
        report_help(diagnostics, "open a way to %s%s",
                    loaded->world.win != NULL ? "what 'win' asks for" : "the ruins",
                    loaded->tireless ? "" : ", or raise player.energy");
    } else if (solution.winnable == ANSWER_UNKNOWN) {
        report_warning(diagnostics, location,
                       "the solver could not tell whether this layout can be won");
        bool changes = census_take(&loaded->world).changes;
        report_help(diagnostics, "%s",
                    shares > 1 ? "'treasure solve' on this level searches for longer"
                    : changes  ? "play it to be sure, or use fewer things, or lands with 'becomes'"
                               : "play it to be sure");
    }
    free(solution.route.steps);
    solution.route.steps = NULL;
    board_free(&board);
    dealer_destroy(dealer);
    return solution;
}

/* Says how often a puzzle's target is reached and, if that is seldom, what to change. */
static void examine_puzzle(struct diagnostics *diagnostics, const struct loaded_world *loaded,
                           struct survey survey, struct buffer *summary)
{
    enum { FAIR_SAMPLE = 20 };
    const struct world *world = &loaded->world;
    const char *target = deal_say_target(loaded, world->shortest, world->twists);
    int moves = survey.moves / survey.maps;
    int twists = survey.twists / survey.maps;
    buffer_format(summary, ", %s on %d of %d maps", target, survey.on_target, survey.maps);
    if (world->shortest == 0 || world->twists == 0) {
        int count = world->shortest == 0 ? moves : twists;
        buffer_format(summary, ", with about %d %s%s", count,
                      world->shortest == 0 ? "move" : "twist", count == 1 ? "" : "s");
    }
    if (survey.failed == 0 && 4 * survey.on_target < 3 * survey.maps) {
        report_warning(diagnostics, draft_later(loaded->draft->values, KEY_SHORTEST, KEY_TWISTS),
                       "only %d of %d maps reached %s", survey.on_target, survey.maps, target);
        deal_advise_on_target(diagnostics, world, moves, twists);
    } else if (survey.failed == 0 && survey.maps < FAIR_SAMPLE && loaded->weekday == 0) {
        buffer_add(summary,
                   "\n  Those are few, as it is slow to deal. 'simulate --games 50' tries more.");
    }
}

static void examine_logic(struct diagnostics *diagnostics, const struct loaded_world *loaded,
                          struct survey survey, struct buffer *summary)
{
    const char *aim = deal_say_insights(loaded);
    if (!loaded->world.sets_insights) {
        buffer_format(summary, ", no guess on %d of %d maps", survey.maps - survey.failed,
                      survey.maps);
        return;
    }
    buffer_format(summary, ", %s on %d of %d maps", aim, survey.on_target, survey.maps);
    if (survey.failed == 0 && 4 * survey.on_target < 3 * survey.maps) {
        report_warning(diagnostics, loaded->draft->values[KEY_INSIGHTS].location,
                       "only %d of %d maps reached %s", survey.on_target, survey.maps, aim);
        deal_advise_on_insights(diagnostics, &loaded->world, survey.insights / survey.maps);
    }
}

/* A drawn hunt by logic is played as it is drawn, even where it needs a guess. */
static void examine_drawn_logic(struct diagnostics *diagnostics, const struct loaded_world *loaded,
                                struct buffer *summary)
{
    struct map *map = drawn_layout(&loaded->world);
    struct stages stages = stages_of(map);
    struct position last = grid_position(map->stride, stages.last_clue);
    if (stages.won) {
        buffer_format(summary, ", %d insight%s, depth %d", stages.insights,
                      stages.insights == 1 ? "" : "s", stages.depth);
    } else {
        report_warning(
            diagnostics, loaded->draft->values[KEY_LAYOUT].location,
            "this layout needs a guess after %d stage%s, once the player has been to %d,%d",
            stages.count, stages.count == 1 ? "" : "s", last.x, last.y);
        report_help(diagnostics, "put another clue within reach of there, or take a trap away");
        buffer_add(summary, ", needs a guess");
    }
    map_destroy(map);
}

static void warn_of_failed_deals(struct diagnostics *diagnostics, const struct loaded_world *loaded,
                                 struct survey survey, bool explained)
{
    struct location location = location_of_world(loaded);
    const char *wanted = loaded->world.fair    ? "fair hunt"
                         : loaded->world.logic ? "win without a guess"
                                               : "win";
    int64_t failed_draws = survey.draws - survey.maps + survey.failed;
    if (survey.crowded) {
        deal_report_crowding(diagnostics, loaded);
    } else if (explained && survey_found_no_win(survey)) {
        report_help(diagnostics, "as it stands, no %s was found on any map", wanted);
    } else if (survey.refused > 0) {
        bool proved = survey.unwinnable == survey.refused && !loaded->world.logic;
        report_warning(diagnostics, location,
                       "%d of the first %d seeds cannot be played, as no %s %s on their maps",
                       survey.refused, survey.maps, wanted, proved ? "is possible" : "was found");
        deal_advise(diagnostics, loaded, proved);
    } else if (2 * failed_draws > survey.draws) {
        report_warning(diagnostics, location,
                       "most draws fail: no %s was found on %s of the %s maps tried", wanted,
                       numeral(failed_draws).text, numeral(survey.draws).text);
        deal_advise(diagnostics, loaded, survey.effort == 0);
    }
}

struct solution examine_level(struct diagnostics *diagnostics, const struct loaded_world *loaded,
                              struct buffer *summary)
{
    diagnostics->level = loaded->level;
    diagnostics->weekday = loaded_world_weekday(loaded);
    bool explained = examine_counts(diagnostics, loaded);
    struct solution solution = {0};
    if (loaded->world.layout != NULL) {
        solution = warn_of_lost_layout(diagnostics, loaded, explained);
    }
    add_heading(summary, loaded);
    if (loaded->world.layout == NULL && loaded->world.winnable) {
        struct survey survey =
            survey_of(&loaded->world, 1, loaded->weekday > 0 ? SURVEY_WEEKDAY : SURVEY_THOROUGH);
        warn_of_failed_deals(diagnostics, loaded, survey, explained);
        if (census_deals_puzzles(&loaded->world)) {
            examine_puzzle(diagnostics, loaded, survey, summary);
        } else if (loaded->world.logic) {
            examine_logic(diagnostics, loaded, survey, summary);
        }
    } else if (loaded->world.logic) {
        examine_drawn_logic(diagnostics, loaded, summary);
    }
    diagnostics->level = 0;
    diagnostics->weekday = NULL;
    if ((loaded->level > 0 || loaded->puzzle) && !loaded->world.logic && solution.optimal &&
        solution.route.length > 0) {
        buffer_format(summary, ", shortest route %d", solution.route.length);
    }
    if (loaded->level > 0 && loaded->world.layout != NULL && solution.winnable != ANSWER_YES) {
        buffer_add(summary, solution.winnable == ANSWER_NO ? ", cannot be won" : ", not solved");
    }
    buffer_add_char(summary, '\n');
    if (loaded->level == 0 && loaded->weekday == 0) {
        summary_add_lands(summary, loaded);
    }
    return solution;
}
