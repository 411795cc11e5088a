/* What counters count, and what they have told, in words. */
#include "play/scene/telling/counters.h"

#include "base/memory.h"
#include "base/numeral.h"
#include "knowledge/guess.h"
#include "play/scene/say.h"

static const char *say_area(const struct playthrough *play, const struct land *land,
                            const char *center)
{
    static const char *const phrases[] = {"area_around", "area_beside", "area_row", "area_column"};
    const unsigned cross = LAND_AREA_ROW | LAND_AREA_COLUMN;
    const char *parts[COUNT_OF(phrases)];
    int count = 0;
    center = land->from_treasure ? say(play, "center_treasure", NULL) : center;
    if (land->area == cross) {
        return say(play, "area_cross", WITH(center));
    }
    for (size_t i = 0; i < COUNT_OF(phrases); i++) {
        if ((land->area >> i & 1) != 0) {
            parts[count++] = say(play, phrases[i], WITH(center));
        }
    }
    return say_joined(play, "either", parts, count);
}

const char *counters_say_number(const struct playthrough *play, struct clue clue,
                                const char *center)
{
    return say(play, "count",
               WITH(numeral(clue.answer).text, say_area(play, clue.land, center),
                    say_either_land(play, clue.land->counts)));
}

const char *counters_say_rule(const struct playthrough *play, const struct land *land)
{
    return say(play, "about_counter",
               WITH(land->label, say_area(play, land, say(play, "center_it", NULL)),
                    say_either_land(play, land->counts)));
}

void counters_narrate_totals(const struct playthrough *play, struct buffer *text)
{
    const char *list = "";
    for (int i = 0; play->loaded->world.logic && i < play->loaded->world.land_count; i++) {
        int total = guess_sure_total(play->knowledge, i);
        if (total > 0) {
            list = say_list(
                play, list,
                say(play, "item", WITH(play->loaded->lands[i].label, numeral(total).text)));
        }
    }
    if (*list != '\0') {
        say_line(play, text, "totals", WITH(list));
    }
}

void counters_light(const struct playthrough *play, struct clue clue, bool *lit)
{
    const struct knowledge *knowledge = playthrough_knowledge(play);
    const struct map *map = knowledge->map;
    if (clue_counts_here(clue.land)) {
        struct position cells[LAND_MAX_COUNTED];
        for (int i =
                 clue.land->type->area(clue.land, clue.position, map->width, map->height, cells);
             i > 0; i--) {
            lit[grid_cell(map, cells[i - 1])] = true;
        }
        return;
    }
    for (int cell = 0; cell < (int)map->cell_count; cell++) {
        lit[cell] =
            knowledge_allows_treasure(knowledge, cell) &&
            clue_fits(clue, known_of(play->view).first_look, grid_position(map->stride, cell));
    }
}
