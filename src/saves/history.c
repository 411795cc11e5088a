/* Past games. */
#include "saves/history.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "engine/random.h"
#include "saves/append_file.h"

enum { RECENT_GAMES = 10 };

/* Goes by the lands' names, so that a change of texts or symbols does not make a map new. */
static uint64_t hash_map(const struct record *record)
{
    const struct world *world = &record->loaded->world;
    uint64_t names[WORLD_MAX_LANDS] = {0};
    for (int i = 0; i < world->land_count; i++) {
        names[i] = seed_hash_word(world->lands[i].name);
    }
    uint64_t hash = random_mix((uint64_t)world->width << 32 | (uint64_t)world->start.y << 16 |
                               (uint64_t)world->start.x);
    for (struct position at = {0, 0}; at.y < world->height; at.y++) {
        for (at.x = 0; at.x < world->width; at.x++) {
            hash = random_mix(hash + names[map_land_at(record->map, at) - world->lands]);
        }
    }
    return hash;
}

static uint64_t hash_numbers(uint64_t hash, const int *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        hash = random_mix(hash + (uint64_t)numbers[i]);
    }
    return hash;
}

/* A sum over the lands, so that their order in the file does not matter. */
static uint32_t hash_rules(const struct world *world, uint64_t map_hash)
{
    const int numbers[] = {world->width,      world->height,  world->winnable, world->energy,
                           world->max_energy, world->start.x, world->start.y};
    uint64_t hash = hash_numbers(world->layout != NULL ? map_hash : 0, numbers, COUNT_OF(numbers));
    for (int i = 0; i < world->land_count; i++) {
        const struct land *land = &world->lands[i];
        const int own[] = {land->energy,       land->radius,       land->count,
                           land->min_distance, land->max_distance, land == world->start_land};
        uint64_t names = random_mix(seed_hash_word(land->name)) + seed_hash_word(land->type->name) +
                         3 * seed_hash_word(land->becomes != NULL ? land->becomes->name : "");
        hash += hash_numbers(random_mix(names) + land->weight, own, COUNT_OF(own));
    }
    return (uint32_t)hash;
}

/* With a NULL report, a damaged record is passed over in silence. */
static bool read_game(struct past_game *game, const char *path, const struct land_type *registry,
                      struct arena *arena, struct diagnostics *diagnostics)
{
    struct diagnostics reasons = {0};
    struct record record;
    *game = (struct past_game){.path = path};
    struct loaded_world *loaded =
        save_folder_read(&record, &game->result, registry, path, &reasons);
    diagnostics_free(&reasons);
    if (loaded == NULL) {
        if (diagnostics != NULL) {
            save_folder_warn_of_damage(diagnostics, path);
        }
        return false;
    }
    game->world = arena_copy(arena, loaded->name, strlen(loaded->name));
    game->width = loaded->world.width;
    game->height = loaded->world.height;
    game->seed = arena_copy(arena, record.seed.text, strlen(record.seed.text));
    game->started = record.started;
    game->hints = record.log.hints;
    game->undos = record.log.undos;
    game->map_hash = hash_map(&record);
    game->rules = hash_rules(&loaded->world, game->map_hash);
    record_free(&record);
    loaded_world_destroy(loaded);
    return true;
}

static int earliest_first(const struct past_game *first, const struct past_game *second)
{
    int order = strcmp(first->started.text, second->started.text);
    return order != 0 ? order : strcmp(first->path, second->path);
}

static int compare_worlds(const struct past_game *first, const struct past_game *second)
{
    int order = strcmp(first->world, second->world);
    return order != 0 ? order : (first->rules > second->rules) - (first->rules < second->rules);
}

static int by_map(const void *a, const void *b)
{
    const struct past_game *first = a;
    const struct past_game *second = b;
    if (first->map_hash != second->map_hash) {
        return first->map_hash < second->map_hash ? -1 : 1;
    }
    return earliest_first(first, second);
}

static int by_world(const void *a, const void *b)
{
    int order = compare_worlds(a, b);
    return order != 0 ? order : earliest_first(a, b);
}

static int latest_first(const void *a, const void *b)
{
    return -earliest_first(a, b);
}

bool history_is_assisted(const struct past_game *game)
{
    return game->hints + game->undos > 0;
}

static void count_game(struct standing *standing, const struct past_game *game)
{
    if (game->practice || game->result.status == GAME_PLAYING) {
        return;
    }
    bool won = game->result.status == GAME_WON;
    bool unaided = won && !history_is_assisted(game);
    standing->played++;
    standing->won += won;
    standing->assisted += won && !unaided;
    standing->streak = unaided ? standing->streak + 1 : 0;
    standing->best_streak = number_max(standing->best_streak, standing->streak);
    if (unaided && (standing->best == 0 || game->result.moves < standing->best)) {
        standing->best = game->result.moves;
    }
}

struct history history_load(const struct land_type *registry, struct arena *arena,
                            struct diagnostics *diagnostics)
{
    struct save_folder saves = save_folder_list(arena, diagnostics);
    struct past_game *games = arena_allocate(arena, saves.count, sizeof *games);
    struct history history = {games, 0, arena_allocate(arena, saves.count, sizeof(struct standing)),
                              0};
    for (size_t i = 0; i < saves.count; i++) {
        history.game_count += read_game(&games[history.game_count], saves.files[i].path, registry,
                                        arena, diagnostics);
    }

    qsort(games, history.game_count, sizeof *games, by_map);
    for (size_t i = 1; i < history.game_count; i++) {
        games[i].practice = games[i].map_hash == games[i - 1].map_hash;
    }

    qsort(games, history.game_count, sizeof *games, by_world);
    for (size_t i = 0; i < history.game_count; i++) {
        if (i == 0 || compare_worlds(&games[i - 1], &games[i]) != 0) {
            history.standings[history.standing_count++] =
                (struct standing){.world = games[i].world,
                                  .width = games[i].width,
                                  .height = games[i].height,
                                  .rules = games[i].rules};
        }
        count_game(&history.standings[history.standing_count - 1], &games[i]);
    }

    qsort(games, history.game_count, sizeof *games, latest_first);
    return history;
}

const char *history_latest(const struct land_type *registry, struct arena *arena,
                           struct diagnostics *diagnostics, bool unfinished)
{
    struct save_folder saves = save_folder_list(arena, diagnostics);
    for (size_t i = 0; i < saves.count; i++) {
        struct past_game game;
        if (read_game(&game, saves.files[i].path, registry, arena, diagnostics) &&
            (!unfinished || game.result.status == GAME_PLAYING)) {
            return game.path;
        }
    }
    return NULL;
}

const char *history_recent_unfinished(const struct land_type *registry, struct arena *arena)
{
    struct diagnostics ignored = {0};
    struct save_folder saves = save_folder_list(arena, &ignored);
    diagnostics_free(&ignored);
    for (size_t i = 0; i < saves.count && i < RECENT_GAMES; i++) {
        struct past_game game;
        if (read_game(&game, saves.files[i].path, registry, arena, NULL) &&
            game.result.status == GAME_PLAYING && !append_file_is_busy(game.path)) {
            return game.path;
        }
    }
    return NULL;
}
