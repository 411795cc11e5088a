/* treasure check: find the mistakes in world files, and sum up the good ones. */
#include "cli/invocation.h"

#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "base/numeral.h"
#include "base/utf8.h"
#include "engine/census.h"
#include "engine/grid.h"
#include "modding/modding.h"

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

static void print_link(const char *verb, const struct land *other)
{
    if (other != NULL) {
        printf(", %s %s", verb, other->name);
    }
}

static void print_amounts(const struct world *world, const char *verb, const int *amounts)
{
    for (int i = 0; i < world->item_count; i++) {
        if (amounts[i] > 0) {
            printf(", %s %d %s", verb, amounts[i], world->items[i].name);
        }
    }
}

static void print_land(const struct loaded_world *loaded, const struct land *land, double share,
                       int name_width)
{
    struct effect effect = effect_of(&loaded->world, land);
    printf("  %c %s%*s %5.1f%%  energy %5s  %s", appearance_of(loaded, land)->symbol, land->name,
           name_width - utf8_text_width(land->name), "", 100 * share,
           effect.varies ? "varies" : numeral_signed(effect.gain).text, land->type->name);
    if (land->count > 0 && loaded->world.layout == NULL) {
        printf(", %d placed", land->count);
    }
    if (land->type->has_direction) {
        printf(" to the %s", command_forms[land->direction].name);
    }
    print_link("to", land->to);
    print_amounts(&loaded->world, "needs", land->needs);
    print_amounts(&loaded->world, "takes", land->takes);
    print_amounts(&loaded->world, "gives", land->gives);
    print_link("looks like", land->looks_like);
    print_link("becomes", land->becomes);
    putchar('\n');
}

static void print_lands(const struct loaded_world *loaded)
{
    const struct world *world = &loaded->world;
    double cells[WORLD_MAX_LANDS] = {0};
    count_cells(world, cells);
    int name_width = 0;
    for (int i = 0; i < world->land_count; i++) {
        name_width = number_max(name_width, utf8_text_width(world->lands[i].name));
    }
    for (int i = 0; i < world->land_count; i++) {
        print_land(loaded, &world->lands[i], cells[i] / (world->width * world->height), name_width);
    }
    for (const struct world_item *item = world->items; item < world->items + world->item_count;
         item++) {
        printf("  item %s: %d at the start%s\n", item->name, item->start,
               item->runs_out != NULL ? ", vital" : "");
    }
}

static bool check_file(struct invocation *run, const char *path)
{
    struct load_request request = run->session.request;
    struct buffer summary = {0};
    request.world = path;
    request.mention = NOWHERE;
    struct loaded_world *loaded = examine_world(request, &run->diagnostics, &summary);
    bool good = loaded != NULL;
    invocation_flush(run);
    if (good) {
        printf("%s: ok\n%s", utf8_escaped(&run->arena, loaded->origin), buffer_text(&summary));
    }
    if (good && loaded->level_count == 0) {
        print_lands(loaded);
    }
    loaded_world_destroy(loaded);
    buffer_free(&summary);
    return good;
}

enum exit_status run_check(struct invocation *run)
{
    bool good = true;
    for (int i = 0; i < run->options.operands.count; i++) {
        good &= check_file(run, run->options.operands.items[i]);
    }
    return good ? EXIT_DONE : EXIT_BAD_FILE;
}
