/* Writing a record, which is the file that holds one saved game. */
#include "saves/record.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/census.h"
#include "engine/grid.h"
#include "load/world/writer.h"

void record_free(struct record *record)
{
    map_destroy(record->map);
    log_free(&record->log);
    *record = (struct record){0};
}

const char *record_series(struct arena *arena, const struct loaded_world *loaded)
{
    const char *series = loaded->series != NULL ? loaded->series : loaded->origin;
    char *path = loaded->shipped ? NULL : arena_adopt(arena, realpath(series, NULL));
    return path != NULL && utf8_is_printable(path) ? path : series;
}

void record_move_to(struct record *record, const struct loaded_world *loaded)
{
    const struct map *old = record->map;
    struct map *map = map_create(&loaded->world);
    uint8_t values[GRID_VALUES] = {[GRID_EDGE] = GRID_EDGE, [GRID_NO_THING] = GRID_NO_THING};
    for (int i = 0; i < old->world->land_count; i++) {
        for (uint8_t j = 0; j < loaded->world.land_count; j++) {
            values[i] = strcmp(old->lands[i]->name, map->lands[j]->name) == 0 ? j : values[i];
        }
    }
    for (size_t cell = 0; cell < 2 * map->cell_count; cell++) {
        map->cells[cell] = values[old->cells[cell]];
    }
    map->energy = old->energy;
    map->has_turns = old->has_turns;
    map_destroy(record->map);
    record->map = map;
    record->loaded = loaded;
}

int record_day(const struct record *record)
{
    bool dealt = record->loaded->world.layout == NULL && record->loaded->level <= 1;
    return dealt ? (int)seed_day(&record->seed) : -1;
}

const char *record_word(enum command command)
{
    switch (command) {
    case COMMAND_HINT:
        return "hint";
    case COMMAND_UNDO:
        return "undo";
    case COMMAND_UNDO_MORE:
        return "undo more";
    case COMMAND_FLAG:
    case COMMAND_SAFE:
        return command_forms[command].name;
    case COMMAND_AGAIN:
        return "restart";
    default:
        return command_is_move(command) ? command_forms[command].letter : NULL;
    }
}

struct excerpt record_line(const struct log *log, size_t index)
{
    enum command command = log_command(log->letters.bytes[index]);
    struct position place = log_place(log, index);
    struct excerpt line;
    if (command_is_note(command)) {
        snprintf(line.text, sizeof line.text, "  %s %d,%d\n", record_word(command), place.x,
                 place.y);
    } else {
        snprintf(line.text, sizeof line.text, "  %s\n", record_word(command));
    }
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
    if (loaded->id != NULL) {
        buffer_add(&text, "\nid: ");
        writer_add_quoted(&text, loaded->id);
    }
    buffer_add(&text, record->practice ? "\npractice: true" : "");
    if (loaded->world.fair) {
        buffer_format(&text, "\nenergy: %d", map_energy(record->map));
    }
    if (loaded->level > 0) {
        buffer_format(&text, "\nlevel: %d\nlevels: %d", loaded->level, loaded->level_count);
    }
    if (loaded->series != NULL && utf8_is_printable(loaded->series)) {
        buffer_add(&text, "\nseries: ");
        struct arena arena = {0};
        writer_add_quoted(&text, record_series(&arena, loaded));
        arena_free(&arena);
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
    for (size_t i = 0; i < record->log.letters.length; i++) {
        buffer_add(&text, record_line(&record->log, i).text);
    }
    return buffer_release(&text);
}
