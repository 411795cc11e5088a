/* A world's `win` in words. */
#include "play/scene/telling/goal.h"

#include "base/number.h"
#include "base/numeral.h"
#include "engine/known.h"
#include "play/scene/say.h"

static const char *with_items(const struct playthrough *play, const char *list, const char *phrase,
                              const int *amounts)
{
    for (int i = 0; i < play->loaded->world.item_count; i++) {
        if (amounts[i] > 0) {
            const char *label = play->loaded->items[i].label;
            list = say_list(play, list, say(play, phrase, WITH(label, numeral(amounts[i]).text)));
        }
    }
    return list;
}

const char *goal_say_aims(const struct playthrough *play)
{
    const struct land_case *win = play->loaded->world.win;
    const char *aims = "";
    if (win->covered != NULL) {
        aims = say(play, "aim_covered", WITH(win->covered->label));
    }
    if (win->gone != NULL) {
        aims = say_list(play, aims, say(play, "aim_gone", WITH(win->gone->label)));
    }
    return with_items(play, with_items(play, aims, "aim_has", win->has), "aim_lacks", win->lacks);
}

static const char *with_count(const struct playthrough *play, const char *list, const char *phrase,
                              const char *label, int count, int total)
{
    return say_list(play, list,
                    say(play, phrase, WITH(label, numeral(count).text, numeral(total).text)));
}

const char *goal_say_progress(const struct playthrough *play)
{
    const struct world *world = &play->loaded->world;
    const struct land_case opening = {.covered = play->dead_cells.goal};
    const struct land_case *win = world->win != NULL ? world->win : &opening;
    const struct counts *counts = known_of(play->view).counts;
    const char *done = "";
    if (win->covered != NULL) {
        uint8_t land = grid_value(world, win->covered);
        done = with_count(play, done, "progress_covered", win->covered->label,
                          counts->held[land] - counts->bare[land], counts->held[land]);
    }
    if (win->gone != NULL) {
        uint8_t land = grid_value(world, win->gone);
        int total = number_max(census_of_map(play->record.map).cells[land], counts->held[land]);
        done = with_count(play, done, "progress_gone", win->gone->label, total - counts->held[land],
                          total);
    }
    for (int i = 0; i < world->item_count; i++) {
        if (win->has[i] > 0) {
            done = with_count(play, done, "progress_has", world->items[i].label,
                              player_holds(view_player(play->view), i), win->has[i]);
        }
    }
    done = with_items(play, done, "aim_lacks", win->lacks);
    return *done != '\0' ? say(play, "progress", WITH(done)) : "";
}

const char *goal_phrase(const struct playthrough *play, const char *usual, const char *twin)
{
    return play->loaded->world.win != NULL && say_goes_with(play, twin, usual) ? twin : usual;
}

uint64_t goal_omens(const struct playthrough *play, int moves, bool only_deadly)
{
    struct known known = known_of(play->view);
    const struct map *map = play->record.map;
    struct board board = {.map = play->record.map, .counts = *known.counts};
    struct player later = *view_player(play->view);
    uint64_t omens = 0;
    for (int move = 0; move < moves; move++) {
        rules_tick(&play->loaded->world, &later);
    }
    for (int i = 0; i < play->loaded->world.land_count && !playthrough_is_over(play); i++) {
        uint8_t now = known.forms[i];
        uint8_t then = board_form(&board, &later, (uint8_t)i);
        bool worse = map->lands[then]->type->kills ||
                     (!only_deadly && map->effects[then].gain < map->effects[now].gain);
        omens |=
            census_has(known.census, i) && worse && !map->lands[now]->type->kills ? grid_bit(i) : 0;
    }
    return omens;
}

void goal_narrate_omens(const struct playthrough *play, struct buffer *text)
{
    uint64_t omens = goal_omens(play, 1, true);
    if (omens != 0) {
        say_line(play, text, "omen", WITH(say_lands(play, omens)));
    }
}

void goal_narrate_stuck(const struct playthrough *play, struct buffer *text)
{
    const struct map *map = known_of(play->view).map;
    struct changes changes = known_changes(play->view, view_move_count(play->view) - 1);
    for (int i = 0; i < changes.count; i++) {
        struct change change = changes.items[i];
        int cell = change.cell - (int)map->cell_count;
        if (change.from != 0 && playthrough_is_stuck(play, cell) &&
            !dead_cells_trap(&play->dead_cells, change.from, change.after)) {
            say_line(play, text, "stuck",
                     WITH(known_thing(play->view, cell)->label, play->dead_cells.goal->label));
        }
    }
}
