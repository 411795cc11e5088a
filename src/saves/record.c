/* A record's parts, and writing it. */
#include "saves/record.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "engine/census.h"
#include "load/world/writer.h"

void command_log_add(struct command_log *log, enum command command)
{
    log->items = memory_grow(log->items, &log->capacity, log->count + 1, sizeof *log->items);
    log->items[log->count++] = (uint8_t)command;
    log->hints += command == COMMAND_HINT;
    log->undos += command == COMMAND_UNDO;
}

int command_log_steps(const struct command_log *log)
{
    return (int)log->count - log->hints - log->undos;
}

bool command_apply(struct game *game, enum command command)
{
    if (command_is_move(command)) {
        return game_step(game, (enum direction)command) == STEP_MOVED;
    }
    if (command == COMMAND_UNDO) {
        return game_undo(game);
    }
    return command == COMMAND_HINT && game_status(game) == GAME_PLAYING;
}

void record_free(struct record *record)
{
    map_destroy(record->map);
    free(record->log.items);
    *record = (struct record){0};
}

struct excerpt record_line(enum command command)
{
    const struct command_form *form = &command_forms[command];
    struct excerpt line;
    snprintf(line.text, sizeof line.text, "  %s\n",
             command_is_move(command) ? form->letter : form->name);
    return line;
}

char *record_write(const struct record *record)
{
    struct buffer text = {0};
    const struct loaded_world *loaded = record->loaded;
    buffer_format(&text,
                  "# A game of Treasure, for `treasure resume FILE` or `treasure replay FILE`.\n"
                  "format: %d\nstarted: \"%s\"\nseed: ",
                  RECORD_NEWEST_FORMAT, record->started.text);
    writer_add_quoted(&text, record->seed.text);
    if (loaded->world.fair) {
        buffer_format(&text, "\nenergy: %d", map_energy(record->map));
    }
    if (loaded->level > 0) {
        buffer_format(&text, "\nlevel: %d\nlevels: %d", loaded->level, loaded->level_count);
    }
    if (loaded->series != NULL && utf8_is_printable(loaded->series)) {
        buffer_add(&text, "\nseries: ");
        char *path = loaded->shipped ? NULL : realpath(loaded->series, NULL); /* for any folder */
        writer_add_quoted(&text, path != NULL && utf8_is_printable(path) ? path : loaded->series);
        free(path);
    }
    buffer_add(&text, "\nworld:\n");
    writer_add(&text, loaded, 1);
    buffer_add(&text, "map:\n");
    writer_add_map(&text, loaded, record->map, false, 1);
    if (census_of_map(record->map).things != 0) {
        buffer_add(&text, "things:\n");
        writer_add_map(&text, loaded, record->map, true, 1);
    }
    buffer_add(&text, "moves: |\n");
    for (size_t i = 0; i < record->log.count; i++) {
        buffer_add(&text, record_line((enum command)record->log.items[i]).text);
    }
    return buffer_release(&text);
}
