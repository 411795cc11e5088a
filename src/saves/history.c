/* Past games. */
#include "saves/history.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "saves/append_file.h"
#include "saves/fingerprint.h"
#include "saves/save_folder.h"

enum { RECENT_GAMES = 10 };

static bool read_game(struct past_game *game, struct save_folder saves, size_t age,
                      const struct land_type *registry, struct arena *arena,
                      struct diagnostics *diagnostics)
{
    const char *path = saves.files[age].path;
    struct record record;
    *game = (struct past_game){.path = path, .age = age};
    struct loaded_world *loaded = save_folder_read(&record, &game->result, registry, path, UNHEARD);
    if (loaded == NULL) {
        report_warning(diagnostics, LOCATION_OF_PATH(path),
                       "this saved game cannot be read, and is skipped");
        report_help(diagnostics, "'treasure replay' on it tells why");
        return false;
    }
    game->world = arena_copy(arena, loaded->name, strlen(loaded->name));
    game->level = loaded->level;
    game->pack = loaded->series != NULL ? arena_format(arena, "%s", loaded->series) : NULL;
    game->puzzle = loaded->puzzle;
    game->moved = command_log_steps(&record.log) > 0;
    game->width = loaded->world.width;
    game->height = loaded->world.height;
    game->seed = arena_copy(arena, record.seed.text, strlen(record.seed.text));
    game->started = record.started;
    game->hints = record.log.hints;
    game->undos = record.log.undos;
    game->map_hash = fingerprint_of_map(&loaded->world, record.map);
    game->rules = fingerprint_of_rules(&loaded->world, game->map_hash);
    game->identity = fingerprint_of_level(loaded, game->map_hash);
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
    order = order != 0 ? order : first->level - second->level;
    return order != 0 ? order : (first->rules > second->rules) - (first->rules < second->rules);
}

static int by_map(const void *a, const void *b)
{
    const struct past_game *first = a;
    const struct past_game *second = b;
    if (first->map_hash != second->map_hash) {
        return first->map_hash < second->map_hash ? -1 : 1;
    }
    return first->moved != second->moved ? second->moved - first->moved
                                         : earliest_first(first, second);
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

const char *history_result(const struct past_game *game)
{
    if (game->result.outcome == GAME_PLAYING) {
        return "unfinished";
    }
    return game->result.outcome == GAME_WON ? "won" : "lost";
}

void history_count(struct standing *standing, const struct past_game *game)
{
    standing->ever_won |= game->result.outcome == GAME_WON;
    if (game->practice || game->result.outcome == GAME_PLAYING) {
        return;
    }
    bool won = game->result.outcome == GAME_WON;
    bool unaided = won && !history_is_assisted(game);
    standing->played++;
    standing->won += won;
    standing->assisted += won && !unaided;
    standing->streak = unaided || game->retry ? standing->streak + unaided : 0;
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
        history.game_count +=
            read_game(&games[history.game_count], saves, i, registry, arena, diagnostics);
    }

    qsort(games, history.game_count, sizeof *games, by_map);
    for (size_t i = 1; i < history.game_count; i++) {
        games[i].retry = games[i].map_hash == games[i - 1].map_hash;
        games[i].practice = games[i].retry && !games[i].puzzle;
    }

    qsort(games, history.game_count, sizeof *games, by_world);
    for (size_t i = 0; i < history.game_count; i++) {
        if (i == 0 || compare_worlds(&games[i - 1], &games[i]) != 0) {
            history.standings[history.standing_count++] = (struct standing){.first = games[i]};
        }
        history_count(&history.standings[history.standing_count - 1], &games[i]);
    }

    qsort(games, history.game_count, sizeof *games, latest_first);
    return history;
}

const struct history *history_load_quietly(const struct land_type *registry, struct arena *arena)
{
    struct history *history = arena_allocate(arena, 1, sizeof *history);
    *history = history_load(registry, arena, UNHEARD);
    return history;
}

bool history_is_open(const struct past_game *games, size_t count, const struct past_game *game)
{
    bool open = game->result.status == GAME_PLAYING;
    for (size_t i = 0; open && game->puzzle && i < count; i++) {
        open = games[i].map_hash != game->map_hash || games[i].age >= game->age;
    }
    return open;
}

const char *history_latest(const struct land_type *registry, struct arena *arena,
                           struct diagnostics *diagnostics, enum latest wanted)
{
    struct save_folder saves = save_folder_list(arena, diagnostics);
    struct past_game *games = arena_allocate(arena, saves.count, sizeof *games);
    size_t count = 0;
    for (size_t i = 0; i < saves.count && (wanted != LATEST_IDLE || i < RECENT_GAMES); i++) {
        struct past_game *game = &games[count];
        if (!read_game(game, saves, i, registry, arena, diagnostics)) {
            continue;
        }
        if ((wanted == LATEST_GAME || history_is_open(games, count++, game)) &&
            (wanted != LATEST_IDLE || !append_file_is_busy(game->path))) {
            return game->path;
        }
    }
    return NULL;
}
