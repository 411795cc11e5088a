/* The faults of a world that show only when its maps are dealt. */
#include "modding/modding.h"

#include <stdlib.h>

#include "base/numeral.h"
#include "base/utf8.h"
#include "draft/draft.h"

static void add_heading(struct buffer *text, const struct loaded_world *loaded)
{
    const struct world *world = &loaded->world;
    if (loaded->level <= 1) {
        buffer_format(text, "%s: ok\n", utf8_escaped(loaded->draft->context.arena, loaded->origin));
    }
    buffer_add(text, "  ");
    if (loaded->level > 0) {
        buffer_format(text, "Level %d, ", loaded->level);
    }
    buffer_format(text, "%s: %d by %d%s, start energy %s%d", loaded->name, world->width,
                  world->height, world->layout != NULL ? ", drawn" : "",
                  world->fair ? "par + " : "", world->fair ? world->spare_energy : world->energy);
    if (world->max_energy < WORLD_MAX_ENERGY) {
        buffer_format(text, " of at most %d", world->max_energy);
    }
}

/* It is `explained` if the latest warning gives a likely cause, which is then the thing to mend. */
static struct solution warn_of_lost_layout(struct diagnostics *diagnostics,
                                           const struct loaded_world *loaded, bool explained)
{
    struct dealer *dealer = dealer_create(&loaded->world);
    struct solution solution = solver_solve(dealer_deal(dealer, 0).map, SOLVER_BUDGET);
    struct location location = loaded->draft->values[KEY_LAYOUT].location;
    if (solution.winnable == ANSWER_NO && explained) {
        report_help(diagnostics, "as it stands, the layout cannot be won");
    } else if (solution.winnable == ANSWER_NO) {
        report_warning(diagnostics, location, "this layout cannot be won");
        report_help(diagnostics, "open a way to the ruins%s",
                    loaded->tireless ? "" : ", or raise player.energy");
    } else if (solution.winnable == ANSWER_UNKNOWN) {
        report_warning(diagnostics, location,
                       "the solver could not tell whether this layout can be won");
        report_help(diagnostics,
                    "play it to be sure, or use fewer things, or lands with 'becomes'");
    }
    free(solution.route.steps);
    solution.route.steps = NULL;
    dealer_destroy(dealer);
    return solution;
}

/* Says how often a puzzle's target is reached and, if that is seldom, what to change. */
static void examine_puzzle(struct diagnostics *diagnostics, const struct loaded_world *loaded,
                           bool explained, struct buffer *summary)
{
    enum { FAIR_SAMPLE = 20 };
    const struct world *world = &loaded->world;
    struct location location = loaded->draft->values[KEY_SHORTEST].location;
    struct survey survey = survey_of(world, 1, SURVEY_THOROUGH);
    buffer_format(summary, ", shortest route %d on %d of %d maps", world->shortest,
                  survey.on_target, survey.maps);
    if (survey_is_hopeless(survey) && explained) {
        report_help(diagnostics, "as it stands, no map can be won");
    } else if (survey_is_hopeless(survey)) {
        report_warning(diagnostics, location, "no route was found on any of %d maps", survey.maps);
        deal_advise(diagnostics, world, 0);
    } else if (4 * survey.on_target < 3 * survey.maps) {
        report_warning(diagnostics, location, "only %d of %d maps reached this length",
                       survey.on_target, survey.maps);
        deal_advise(diagnostics, world, (int)(survey.moves / (survey.maps - survey.hopeless)));
    } else if (survey.maps < FAIR_SAMPLE) {
        buffer_add(summary,
                   "\n  Those are few, as it is slow to deal. 'simulate --games 50' tries more.");
    }
}

static void warn_of_failed_draws(struct diagnostics *diagnostics, const struct loaded_world *loaded,
                                 bool explained)
{
    struct survey survey = survey_of(&loaded->world, 1, SURVEY_THOROUGH);
    int64_t failed = survey.draws - survey.maps + survey.hopeless;
    if (survey.crowded) {
        deal_report(diagnostics, loaded, (struct deal){.crowded = true});
    } else if (2 * failed > survey.draws && !explained) {
        report_warning(diagnostics, location_of_world(loaded),
                       "most draws fail: %s of %s maps tried were not %s", numeral(failed).text,
                       numeral(survey.draws).text, loaded->world.fair ? "fair" : "winnable");
        deal_advise(diagnostics, &loaded->world, 0);
    }
}

struct solution examine_level(struct diagnostics *diagnostics, const struct loaded_world *loaded,
                              struct buffer *summary)
{
    diagnostics->level = loaded->level;
    bool explained = examine_counts(diagnostics, loaded);
    struct solution solution = {0};
    if (loaded->world.layout != NULL) {
        solution = warn_of_lost_layout(diagnostics, loaded, explained);
    }
    add_heading(summary, loaded);
    if (loaded->world.shortest > 0) {
        examine_puzzle(diagnostics, loaded, explained, summary);
    } else if (loaded->world.layout == NULL && loaded->world.winnable) {
        warn_of_failed_draws(diagnostics, loaded, explained);
    }
    diagnostics->level = 0;
    if ((loaded->level > 0 || loaded->has_mark) && solution.optimal && solution.route.length > 0) {
        buffer_format(summary, ", shortest route %d", solution.route.length);
    }
    buffer_add_char(summary, '\n');
    if (loaded->level == 0) {
        summary_add_lands(summary, loaded);
    }
    return solution;
}
