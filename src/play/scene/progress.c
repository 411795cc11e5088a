/* A world's `win` in words. */
#include "play/scene/progress.h"

#include "base/number.h"
#include "base/numeral.h"
#include "engine/known.h"
#include "play/scene/say.h"

static const char *with_items(const struct hunt *hunt, const char *list, const char *phrase,
                              const int *amounts)
{
    for (int i = 0; i < hunt->loaded->world.item_count; i++) {
        if (amounts[i] > 0) {
            const char *label = hunt->loaded->items[i].label;
            list = say_list(hunt, list, say(hunt, phrase, WITH(label, numeral(amounts[i]).text)));
        }
    }
    return list;
}

const char *progress_say_aims(const struct hunt *hunt)
{
    const struct land_case *win = hunt->loaded->world.win;
    const char *aims = "";
    if (win->covered != NULL) {
        aims = say(hunt, "aim_covered", WITH(win->covered->label));
    }
    if (win->gone != NULL) {
        aims = say_list(hunt, aims, say(hunt, "aim_gone", WITH(win->gone->label)));
    }
    return with_items(hunt, with_items(hunt, aims, "aim_has", win->has), "aim_lacks", win->lacks);
}

static const char *with_count(const struct hunt *hunt, const char *list, const char *phrase,
                              const char *label, int count, int total)
{
    return say_list(hunt, list,
                    say(hunt, phrase, WITH(label, numeral(count).text, numeral(total).text)));
}

const char *progress_say(const struct hunt *hunt)
{
    const struct world *world = &hunt->loaded->world;
    const struct land_case opening = {.covered = hunt->dead_cells.goal};
    const struct land_case *win = world->win != NULL ? world->win : &opening;
    const struct counts *counts = known_of(hunt->view).counts;
    const char *done = "";
    if (win->covered != NULL) {
        uint8_t land = grid_value(world, win->covered);
        done = with_count(hunt, done, "progress_covered", win->covered->label,
                          counts->held[land] - counts->bare[land], counts->held[land]);
    }
    if (win->gone != NULL) {
        uint8_t land = grid_value(world, win->gone);
        int total = number_max(census_of_map(hunt->record.map).cells[land], counts->held[land]);
        done = with_count(hunt, done, "progress_gone", win->gone->label, total - counts->held[land],
                          total);
    }
    for (int i = 0; i < world->item_count; i++) {
        if (win->has[i] > 0) {
            done = with_count(hunt, done, "progress_has", world->items[i].label,
                              player_holds(view_player(hunt->view), i), win->has[i]);
        }
    }
    done = with_items(hunt, done, "aim_lacks", win->lacks);
    return *done != '\0' ? say(hunt, "progress", WITH(done)) : "";
}

const char *progress_phrase(const struct hunt *hunt, const char *usual, const char *twin)
{
    return hunt->loaded->world.win != NULL && say_goes_with(hunt, twin, usual) ? twin : usual;
}

uint64_t progress_omens(const struct hunt *hunt)
{
    struct known known = known_of(hunt->view);
    struct board board = {.map = hunt->record.map, .counts = *known.counts};
    struct player later = *view_player(hunt->view);
    uint64_t omens = 0;
    rules_tick(&hunt->loaded->world, &later);
    for (int i = 0; i < hunt->loaded->world.land_count && !hunt_is_over(hunt); i++) {
        const struct land *now = known.map->lands[known.forms[i]];
        const struct land *then = known.map->lands[board_form(&board, &later, (uint8_t)i)];
        omens |=
            census_has(known.census, i) && then->type->kills && !now->type->kills ? grid_bit(i) : 0;
    }
    return omens;
}

void progress_narrate_omens(const struct hunt *hunt, struct buffer *text)
{
    if (progress_omens(hunt) != 0) {
        say_line(hunt, text, "omen", WITH(say_lands(hunt, progress_omens(hunt))));
    }
}

void progress_narrate_stuck(const struct hunt *hunt, struct buffer *text)
{
    const struct map *map = known_of(hunt->view).map;
    struct changes changes = known_changes(hunt->view, view_move_count(hunt->view) - 1);
    for (int i = 0; i < changes.count; i++) {
        struct change change = changes.items[i];
        int cell = change.cell - (int)map->cell_count;
        if (change.from != 0 && hunt_is_stuck(hunt, cell) &&
            !dead_cells_trap(&hunt->dead_cells, change.from, change.after)) {
            say_line(hunt, text, "stuck",
                     WITH(known_thing(hunt->view, cell)->label, hunt->dead_cells.goal->label));
        }
    }
}
