/* treasure check: find the mistakes in world files, and sum up the good ones. */
#include "cli/invocation.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "analysis/solver.h"
#include "analysis/survey.h"
#include "base/number.h"
#include "base/numeral.h"
#include "base/utf8.h"
#include "engine/census.h"
#include "engine/rules.h"
#include "world/draft.h"

/* How many cells of each land a map holds: exactly if it is drawn, and otherwise on average. */
static void count_cells(const struct world *world, double *cells)
{
    struct census census = census_take(world);
    int total = world->width * world->height;
    int start = world->start.y * world->width + world->start.x;
    if (world->start_land != NULL) {
        cells[world->start_land - world->lands]++;
    }
    for (int i = 0; world->layout != NULL && i < total; i++) {
        cells[world->layout[i]] += i != start || world->start_land == NULL;
    }
    int weighted = total - census.total_count - (world->start_land != NULL);
    for (int i = 0; world->layout == NULL && i < world->land_count; i++) {
        const struct land *land = &world->lands[i];
        cells[i] += land->count + weighted * (double)land->weight / (double)census.total_weight;
    }
}

static void print_land(const struct loaded_world *loaded, const struct land *land, double share,
                       int name_width)
{
    printf("  %c %s%*s %5.1f%%  energy %5s  %s", appearance_of(loaded, land)->symbol, land->name,
           name_width - utf8_text_width(land->name), "", 100 * share,
           numeral_signed(effect_of(land).gain).text, land->type->name);
    if (land->count > 0 && loaded->world.layout == NULL) {
        printf(", %d placed", land->count);
    }
    if (land->becomes != NULL) {
        printf(", becomes %s", land->becomes->name);
    }
    putchar('\n');
}

static void print_summary(const struct loaded_world *loaded)
{
    const struct world *world = &loaded->world;
    struct buffer origin = {0};
    utf8_add_escaped(&origin, loaded->origin, strlen(loaded->origin));
    printf("%s: ok\n  %s: %d by %d%s, start energy %d", buffer_text(&origin), loaded->name,
           world->width, world->height, world->layout != NULL ? ", drawn" : "", world->energy);
    buffer_free(&origin);
    if (world->max_energy < WORLD_MAX_ENERGY) {
        printf(" of at most %d", world->max_energy);
    }
    putchar('\n');

    double cells[WORLD_MAX_LANDS] = {0};
    count_cells(world, cells);
    int name_width = 0;
    for (int i = 0; i < world->land_count; i++) {
        name_width = number_max(name_width, utf8_text_width(world->lands[i].name));
    }
    for (int i = 0; i < world->land_count; i++) {
        print_land(loaded, &world->lands[i], cells[i] / (world->width * world->height), name_width);
    }
}

static void warn_of_lost_layout(struct diagnostics *diagnostics, const struct loaded_world *loaded)
{
    struct dealer *dealer = dealer_create(&loaded->world);
    struct solution solution = solver_solve(dealer_deal(dealer, 0).map, SOLVER_BUDGET);
    struct location location = loaded->draft->values[KEY_LAYOUT].location;
    if (solution.winnable == ANSWER_NO) {
        report_warning(diagnostics, location, "this layout cannot be won");
        report_help(diagnostics, "open a way to the ruins, or raise player.energy");
    } else if (solution.winnable == ANSWER_UNKNOWN) {
        report_warning(diagnostics, location,
                       "the solver could not tell whether this layout can be won");
        report_help(diagnostics, "play it to be sure, or use fewer lands with 'becomes'");
    }
    free(solution.route.steps);
    dealer_destroy(dealer);
}

static void warn_of_failed_draws(struct diagnostics *diagnostics, const struct loaded_world *loaded)
{
    struct survey survey = survey_of(&loaded->world, 1);
    int64_t failed = survey.draws - survey.maps + survey.hopeless;
    if (2 * failed > survey.draws) {
        report_warning(diagnostics, location_of_world(loaded),
                       "most draws fail: %s of %s maps tried were not winnable",
                       numeral(failed).text, numeral(survey.draws).text);
        session_advise_easier(diagnostics);
    }
}

enum exit_status run_check(struct invocation *run)
{
    enum exit_status status = EXIT_DONE;
    for (int i = 0; i < run->options.operands.count; i++) {
        struct load_request request = {.world = run->options.operands.items[i],
                                       .registry = run->request.registry};
        struct loaded_world *loaded = load_world(&request, &run->diagnostics);
        if (loaded != NULL && loaded->world.layout != NULL) {
            warn_of_lost_layout(&run->diagnostics, loaded);
        } else if (loaded != NULL && loaded->world.winnable) {
            warn_of_failed_draws(&run->diagnostics, loaded);
        }
        invocation_flush(run);
        if (loaded != NULL) {
            print_summary(loaded);
        } else {
            status = EXIT_BAD_FILE;
        }
        loaded_world_destroy(loaded);
    }
    return status;
}
