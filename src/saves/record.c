/* A record's parts, and writing it. */
#include "saves/record.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/memory.h"
#include "world/writer.h"

void deeds_add(struct deeds *deeds, enum phrase deed)
{
    deeds->items =
        memory_grow(deeds->items, &deeds->capacity, deeds->count + 1, sizeof *deeds->items);
    deeds->items[deeds->count++] = (uint8_t)deed;
    deeds->hints += deed == PHRASE_HINT;
    deeds->undos += deed == PHRASE_UNDO;
}

bool deeds_apply(struct game *game, enum phrase deed)
{
    if (deed <= PHRASE_EAST) {
        return game_step(game, (enum direction)deed) == STEP_MOVED;
    }
    if (deed == PHRASE_UNDO) {
        return game_undo(game);
    }
    return deed == PHRASE_HINT && game_status(game) == GAME_PLAYING;
}

struct moment moment_now(void)
{
    struct moment moment = {{0}};
    struct timespec now = {0};
    struct tm parts = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    gmtime_r(&now.tv_sec, &parts);
    size_t length = strftime(moment.text, sizeof moment.text, "%Y-%m-%dT%H:%M:%S", &parts);
    snprintf(moment.text + length, sizeof moment.text - length, ".%06dZ",
             (int)(now.tv_nsec / 1000));
    return moment;
}

void record_free(struct record *record)
{
    map_destroy(record->map);
    free(record->deeds.items);
    *record = (struct record){0};
}

void record_write_deed(enum phrase deed, struct buffer *text)
{
    buffer_format(text, "  %s\n",
                  deed <= PHRASE_EAST ? phrase_short_form(deed) : phrase_forms[deed].english);
}

void record_write(const struct record *record, struct buffer *text)
{
    buffer_format(text,
                  "# A game of Treasure, for `treasure resume FILE` or `treasure replay FILE`.\n"
                  "format: %d\nstarted: \"%s\"\nseed: ",
                  RECORD_FORMAT, record->started.text);
    world_writer_add_quoted(text, record->seed.text);
    buffer_add(text, "\nworld:\n");
    world_writer_add(text, record->scenario, 1);
    buffer_add(text, "map:\n");
    world_writer_add_map(text, record->scenario, record->map, 1);
    buffer_add(text, "moves: |\n");
    for (size_t i = 0; i < record->deeds.count; i++) {
        record_write_deed((enum phrase)record->deeds.items[i], text);
    }
}
