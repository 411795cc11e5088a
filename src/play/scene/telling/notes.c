/* The player's notes, and the cells that a clue bears on, in words. */
#include "play/scene/telling/notes.h"

#include "play/scene/say.h"
#include "play/scene/telling/counters.h"

enum { MOST_PLACES = WORLD_MAX_PUZZLE_CELLS };

/* What a cell is to the player. */
enum standing { STANDING_OPEN, STANDING_FLAGGED, STANDING_SAFE, STANDING_UNREAD, STANDING_PLAIN };

static enum standing standing_of(const struct playthrough *play, int cell)
{
    const struct knowledge *knowledge = play->knowledge;
    enum note note = playthrough_note_at(play, cell);
    uint64_t lands = knowledge_lands(knowledge, cell);
    if (note != NOTE_NONE) {
        return note == NOTE_FLAG ? STANDING_FLAGGED : STANDING_SAFE;
    }
    if (!play->loaded->world.logic || lands == 0 || known_is_visited(play->view, cell)) {
        return STANDING_PLAIN;
    }
    if ((lands & knowledge->census->disguised) == 0) {
        return (lands & knowledge->census->clues) != 0 ? STANDING_UNREAD : STANDING_PLAIN;
    }
    return knowledge_is_plainly_safe(knowledge, cell) ? STANDING_SAFE : STANDING_OPEN;
}

/* Tells the cells of some standing, among those that are `lit` or else among all. */
static void tell_cells(const struct playthrough *play, struct buffer *text, const bool *lit,
                       enum standing standing)
{
    static const char *const phrases[] = {"cells_open", "cells_flagged", "cells_safe",
                                          "cells_unread"};
    const struct map *map = playthrough_knowledge(play)->map;
    struct buffer places = {0};
    for (int cell = 0, count = 0; cell < (int)map->cell_count && count < MOST_PLACES; cell++) {
        if ((lit == NULL || lit[cell]) && standing_of(play, cell) == standing) {
            const char *place = say_position(play, grid_position(map->stride, cell));
            buffer_separate(&places, "; ");
            buffer_add(&places, standing == STANDING_UNREAD
                                    ? say(play, "clue_at", WITH(grid_land(map, cell)->label, place))
                                    : place);
            count++;
        }
    }
    if (places.length > 0) {
        say_line(play, text, phrases[standing], WITH(buffer_text(&places)));
    }
    buffer_free(&places);
}

void narrate_notes(const struct playthrough *play, struct buffer *text)
{
    for (enum standing standing = STANDING_FLAGGED;
         playthrough_can_note(play) && standing < STANDING_PLAIN; standing++) {
        tell_cells(play, text, NULL, standing);
    }
}

void narrate_lit(const struct playthrough *play, struct buffer *text, struct clue clue)
{
    bool *lit = arena_allocate(play->arena, play->record.map->cell_count, sizeof *lit);
    counters_light(play, clue, lit);
    for (enum standing standing = 0; standing <= STANDING_SAFE; standing++) {
        tell_cells(play, text, lit, standing);
    }
}
