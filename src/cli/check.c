/* treasure check: find the mistakes in world files, and sum up the good ones. */
#include "cli/call.h"

#include <stdio.h>
#include <string.h>

#include "engine/census.h"
#include "engine/number.h"
#include "engine/rules.h"
#include "files/numeral.h"
#include "files/utf8.h"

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

static void print_land(const struct scenario *scenario, const struct land *land, double share,
                       int name_width)
{
    printf("  %c %s%*s %5.1f%%  energy %5s  %s", scenario_look(scenario, land)->symbol, land->name,
           name_width - utf8_text_width(land->name), "", 100 * share,
           numeral_signed(rules_gain(land)).text, land->type->name);
    if (land->count > 0 && scenario->world.layout == NULL) {
        printf(", %d placed", land->count);
    }
    if (land->becomes != NULL) {
        printf(", becomes %s", land->becomes->name);
    }
    putchar('\n');
}

static void print_summary(const struct scenario *scenario)
{
    const struct world *world = &scenario->world;
    struct buffer origin = {0};
    utf8_add_escaped(&origin, scenario->origin, strlen(scenario->origin));
    printf("%s: ok\n  %s: %d by %d%s, start energy %d", buffer_text(&origin), scenario->name,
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
        print_land(scenario, &world->lands[i], cells[i] / (world->width * world->height),
                   name_width);
    }
}

enum exit_status run_check(struct call *call)
{
    enum exit_status status = EXIT_DONE;
    for (int i = 0; i < call->options.operands.count; i++) {
        struct scenario_request request = {.world = call->options.operands.items[i]};
        struct scenario *scenario = scenario_load(&request, &call->report);
        call_flush(call);
        if (scenario != NULL) {
            print_summary(scenario);
        } else {
            status = EXIT_BAD_FILE;
        }
        scenario_destroy(scenario);
    }
    return status;
}
