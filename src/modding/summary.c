/* Summing up a good world: its size, and what each of its lands does. */
#include "modding/summary.h"

#include <stdlib.h>

#include "base/number.h"
#include "base/numeral.h"
#include "base/utf8.h"
#include "engine/census.h"
#include "engine/effect.h"
#include "engine/grid.h"
#include "words/command.h"

/* The share of a map that a land holds: exactly if it is drawn, and otherwise on average. */
static double share_of(const struct world *world, const struct census *census, int index)
{
    const struct land *land = &world->lands[index];
    int total = world->width * world->height;
    if (world->layout != NULL) {
        return (double)census->cells[index] / total;
    }
    if (land->motion != NULL) {
        return (double)land->count / total;
    }
    int weighted = total - census->total_count - (world->start_land != NULL);
    double by_weight = weighted * (double)land->weight / (double)census->total_weight;
    return (land->count + (land == world->start_land) + by_weight) / total;
}

static void add_link(struct buffer *text, const char *verb, const struct land *other)
{
    if (other != NULL) {
        buffer_format(text, ", %s %s", verb, other->name);
    }
}

static void add_amounts(struct buffer *text, const struct world *world, const char *verb,
                        const int *amounts)
{
    for (int i = 0; i < world->item_count; i++) {
        if (amounts[i] > 0) {
            buffer_format(text, ", %s %d %s", verb, amounts[i], world->items[i].name);
        }
    }
}

static void add_links(struct buffer *text, const struct world *world, const struct land *land)
{
    add_link(text, "to", land->to);
    add_amounts(text, world, "needs", land->needs);
    add_amounts(text, world, "takes", land->takes);
    add_amounts(text, world, "gives", land->gives);
    add_link(text, "looks like", land->looks_like);
    add_link(text, "becomes", land->becomes);
    add_link(text, "turns to", land->turns);
    add_link(text, "is filled to", land->filled);
    for (int i = 0; i < land->case_count; i++) {
        add_link(text, "may be", land->when[i].is);
    }
}

/* Whether a visit to one land gives or takes an item on which the form of another depends. */
static bool changes_form(const struct world *world, const struct land *land,
                         const struct land *other)
{
    for (int i = 0; i < other->case_count; i++) {
        for (int item = 0; item < world->item_count; item++) {
            if (land->gives[item] + land->takes[item] > 0 &&
                other->when[i].has[item] + other->when[i].lacks[item] > 0) {
                return true;
            }
        }
    }
    return false;
}

void summary_add_effects(struct buffer *text, const struct world *world, const struct land *land)
{
    struct effect effect = effect_of(world, land);
    if (effect.gain != 0 && !effect.varies) {
        buffer_format(text, ", %s %d energy", effect.gain > 0 ? "adds" : "costs", abs(effect.gain));
    }
    buffer_add(text, effect.sight.radius > 0 ? ", shows the cells round it" : "");
    buffer_add(text, effect.locates ? ", tells of the treasure's place" : "");
    buffer_add(text, world->win != NULL && world->win->gone == land ? ", must all be gone" : "");
    add_links(text, world, land);
    for (int i = 0; i < world->land_count; i++) {
        const struct land *other = &world->lands[i];
        add_link(text, "counts", (land->counts & grid_bit(i)) != 0 ? other : NULL);
        add_link(text, "changes", other != land && changes_form(world, land, other) ? other : NULL);
    }
}

static void add_land(struct buffer *text, const struct loaded_world *loaded,
                     const struct land *land, double share, int name_width)
{
    struct effect effect = effect_of(&loaded->world, land);
    buffer_format(text, "  %c %s%*s %5.1f%%  energy %5s  %s", appearance_of(loaded, land)->symbol,
                  land->name, name_width - utf8_text_width(land->name), "", 100 * share,
                  effect.varies ? "varies" : numeral_signed(effect.gain).text, land->type->name);
    if (land->count > 0 && loaded->world.layout == NULL) {
        buffer_format(text, ", %d placed", land->count);
    }
    if (land->patch > 0) {
        buffer_format(text, ", in patches of %d", land->patch);
    }
    if (land->motion != NULL) {
        buffer_format(text, ", motion %s", land->motion->name);
    }
    if (land_has_direction(land)) {
        buffer_format(text, " to the %s", command_forms[land->direction].name);
    }
    add_links(text, &loaded->world, land);
    buffer_add_char(text, '\n');
}

void summary_add_lands(struct buffer *text, const struct loaded_world *loaded)
{
    const struct world *world = &loaded->world;
    struct census census = census_take(world);
    int name_width = 0;
    for (int i = 0; i < world->land_count; i++) {
        name_width = number_max(name_width, utf8_text_width(world->lands[i].name));
    }
    for (int i = 0; i < world->land_count; i++) {
        add_land(text, loaded, &world->lands[i], share_of(world, &census, i), name_width);
    }
    for (const struct world_item *item = world->items; item < world->items + world->item_count;
         item++) {
        buffer_format(text, "  item %s: %d at the start%s%s%s\n", item->name, item->start,
                      item->runs_out != NULL ? ", vital" : "",
                      item->each_move != 0 ? ", a clock" : "", item->hidden ? ", hidden" : "");
    }
}
