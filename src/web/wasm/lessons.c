/* The lessons of "How to play", in JSON for the page. */
#include "web/wasm/lessons.h"

#include "play/scene/say.h"
#include "play/scene/telling/counters.h"
#include "web/wasm/picture.h"

/* A lesson's board is 3 by 3, with its land in the middle and any treasure in the north-east. */
enum { SIDE = 3 };
static const struct position MIDDLE = {1, 1};
static const struct position TREASURE = {2, 0};

/* `lit` has a bit for each cell, in row order. */
static json_t *describe_lesson(int land, const char *told, int lit, const char *text)
{
    return json_pack("{si ss? si ss}", "land", land, "told", told, "lit", lit, "text", text);
}

static json_t *describe_counter(const struct playthrough *play, int index)
{
    const struct land *land = &play->loaded->lands[index];
    struct position cells[SIDE * SIDE];
    int lit = 0;
    for (int i = land->type->area(land, MIDDLE, SIDE, SIDE, cells); i > 0 && !land->from_treasure;
         i--) {
        lit |= 1 << (cells[i - 1].y * SIDE + cells[i - 1].x);
    }
    return describe_lesson(index, "2", lit, counters_say_rule(play, land));
}

static json_t *describe_pointer(const struct playthrough *play, int index)
{
    const struct land *land = &play->loaded->lands[index];
    struct clue clue =
        clue_if(clue_at(MIDDLE, land, play->record.map->effects[index].sight), NULL, TREASURE);
    int lit = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        lit |= clue_fits(clue, NULL, (struct position){i % SIDE, i / SIDE}) << i;
    }
    return describe_lesson(
        index, say_clue_sign(play, clue), lit,
        say(play, clue.has_bearing ? "about_signpost" : "about_milestone",
            WITH(land->label, say_either_land(play, known_of(play->view).census->treasures))));
}

json_t *describe_lessons(const struct playthrough *play)
{
    const struct loaded_world *loaded = play->loaded;
    const int beside = 1 << 1 | 1 << 3 | 1 << 5 | 1 << 7;
    json_t *lessons = json_array();
    for (int i = 0; (loaded->world.logic || loaded->world.fair) && i < loaded->world.land_count;
         i++) {
        const struct land *land = &loaded->lands[i];
        uint64_t hidden = picture_hidden_by(loaded, land);
        if (hidden != 0) {
            json_line_append(
                lessons, describe_lesson(i, NULL, 0,
                                         say(play, "about_disguise",
                                             WITH(land->label, say_either_land(play, hidden)))));
        }
        if (loaded->appears[i] && land->warning != NULL) {
            json_line_append(
                lessons,
                describe_lesson(i, NULL, beside,
                                say(play, "about_warning",
                                    WITH(land->label, say_sentence(play, land->warning)))));
        }
        if (loaded->appears[i] && clue_is_told(land, play->record.map->effects[i].sight)) {
            json_line_append(
                lessons, (land->type->area != NULL ? describe_counter : describe_pointer)(play, i));
        }
    }
    return lessons;
}
