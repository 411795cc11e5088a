/* The summary of a saved game: what a list of games needs, without loading each one. */
#include "saves/summary.h"

#include <inttypes.h>
#include <string.h>

#include "load/world/writer.h"

const char *summary_map(const struct world *world, const struct map *map, struct arena *arena)
{
    struct buffer text = {0};
    buffer_format(&text, "%d %d %d", world->width, world->start.x, world->start.y);
    for (struct position at = {0, 0}; at.y < world->height; at.y++) {
        for (at.x = 0; at.x < world->width; at.x++) {
            const struct land *thing = map_thing_at(map, at);
            buffer_add_char(&text, '\n');
            buffer_add(&text, map_land_at(map, at)->name);
            buffer_add_char(&text, '\t');
            buffer_add(&text, thing != NULL ? thing->name : "");
        }
    }
    uint64_t hash = seed_hash_word(buffer_text(&text));
    buffer_free(&text);
    return arena_format(arena, "%" PRIx64, hash);
}

const char *summary_rules(const struct loaded_world *loaded, const char *map, struct arena *arena)
{
    struct buffer text = {0};
    writer_add_rules(&text, loaded);
    buffer_add(&text, loaded->world.layout != NULL ? map : "");
    uint64_t hash = seed_hash_word(buffer_text(&text));
    buffer_free(&text);
    return arena_format(arena, "%08" PRIx32, (uint32_t)(hash >> 32));
}

static const char *copy_of(struct arena *arena, const char *text)
{
    return arena_format(arena, "%s", text != NULL ? text : "");
}

struct summary summary_of(const struct record *record, struct arena *arena)
{
    const struct loaded_world *loaded = record->loaded;
    const char *map = summary_map(&loaded->world, record->map, arena);
    return (struct summary){.id = copy_of(arena, loaded->id),
                            .world = copy_of(arena, loaded->name),
                            .series = copy_of(arena, loaded->series),
                            .seed = copy_of(arena, record->seed.text),
                            .started = copy_of(arena, record->started.text),
                            .rules = summary_rules(loaded, map, arena),
                            .map = map,
                            .log = copy_of(arena, buffer_text(&record->log.letters)),
                            .level = loaded->level,
                            .width = loaded->world.width,
                            .height = loaded->world.height,
                            .day = record_day(record),
                            .puzzle = loaded->puzzle,
                            .drawn = loaded->world.layout != NULL,
                            .practice = record->practice,
                            .omits_practice = record->omits_practice,
                            .result = record->log.result};
}

bool summary_is_daily(const struct summary *game)
{
    return game->day >= 0 && (strcmp(game->started, game->seed) > 0 || game->day > seed_today());
}

bool summary_is_settled(const struct summary *game)
{
    return game->puzzle ? game->result.outcome == GAME_WON : game->result.outcome != GAME_PLAYING;
}
