/* A player's history: their saved games, and the worlds that those belong to. */
#include "play/history/history.h"

#include <string.h>

#include "base/path.h"
#include "load/world/shipped.h"

static struct version *version_at(const struct history *history, const char *path)
{
    for (size_t i = 0; i < history->version_count; i++) {
        if (strcmp(history->versions[i].path, path) == 0) {
            return &history->versions[i];
        }
    }
    return NULL;
}

struct version history_identify(const struct history *history, struct version *version)
{
    if (version->id == NULL) {
        struct load_request request = history->request;
        request.world = version->path;
        struct loaded_world *loaded = version->exists ? load_world(&request, UNHEARD) : NULL;
        version->id = arena_format(history->arena, "%s", loaded != NULL ? loaded->id : "");
        version->id_is_default = loaded != NULL && loaded->id_is_default;
        loaded_world_destroy(loaded);
    }
    return *version;
}

struct version history_version_at(const struct history *history, const char *path)
{
    struct version *version = version_at(history, path);
    return version != NULL ? history_identify(history, version)
                           : (struct version){path, "", .id_is_default = true};
}

struct version history_version_of(const struct history *history, const struct loaded_world *loaded,
                                  struct arena *arena)
{
    const char *id = arena_format(arena, "%s", loaded->id != NULL ? loaded->id : "");
    struct version version = {arena_format(arena, "%s", record_series(arena, loaded)), id,
                              loaded->id_is_default, .exists = loaded->title != NULL};
    struct version home = version.exists ? version : history_version_at(history, version.path);
    home.id = *id != '\0' ? id : home.id;
    return home.exists ? home : version;
}

/* The end of an id that tells what --size and --set have changed, or "". */
static const char *changes_in(const char *id)
{
    const char *changes = strstr(id, " --size ");
    changes = changes != NULL ? changes : strstr(id, " --set ");
    return changes != NULL ? changes : id + strlen(id);
}

/* A default id ends with the name of its file, in brackets. */
static bool has_default_id(const struct summary *game)
{
    const char *file = path_file_name(game->series);
    size_t length = (size_t)(changes_in(game->id) - game->id);
    return length > strlen(file) + 1 && game->id[length - 1] == ')' &&
           strncmp(&game->id[length - 1 - strlen(file)], file, strlen(file)) == 0;
}

bool history_belongs(const struct saved_game *game, struct version world, const char *name)
{
    const struct summary *about = &game->about;
    if (strcmp(about->series, world.path) == 0 && (world.id_is_default || has_default_id(about))) {
        return strcmp(changes_in(about->id), changes_in(world.id)) == 0;
    }
    if (*about->id == '\0' || *world.id == '\0') {
        return strcmp(about->world, name) == 0;
    }
    return strcmp(about->id, world.id) == 0 && !(world.id_is_default && game->has_home);
}

struct version history_card_of(const struct history *history, struct version version)
{
    struct version card = history_version_at(history, version.path);
    for (size_t i = 0; i < history->version_count; i++) {
        struct version other = history_identify(history, &history->versions[i]);
        if (!other.id_is_default && *other.id != '\0' && strcmp(other.id, version.id) == 0 &&
            (other.age < card.age || !card.exists)) {
            card = other;
        }
    }
    return card;
}

/* No file takes the place of a shipped world. */
static struct version *add_version(struct history *history, const char *path, size_t age)
{
    struct version *version = version_at(history, path);
    if (version == NULL) {
        const struct shipped_world *shipped = shipped_find(path);
        version = &history->versions[history->version_count++];
        *version = (struct version){path, shipped != NULL ? shipped->name : NULL,
                                    .exists = shipped != NULL || path_exists(path), .age = age};
    }
    version->age = age < version->age ? age : version->age;
    return version;
}

const struct history *history_load(const struct session *session, struct arena *arena,
                                   struct diagnostics *diagnostics)
{
    size_t opened = session->opened_world_count;
    struct history *history = arena_allocate(arena, 1, sizeof *history);
    *history = (struct history){.opened_count = opened,
                                .arena = arena,
                                .request = {.registry = session->request.registry,
                                            .unfinished = true,
                                            .files = session->request.files}};
    history->request.files =
        history->request.files != NULL ? history->request.files : file_cache_create(arena);
    history->games = games_load(session->request.registry, arena, diagnostics);
    history->versions =
        arena_allocate(arena, history->games.count + opened, sizeof *history->versions);
    for (size_t i = 0; i < history->games.count; i++) {
        struct saved_game *game = &history->games.items[i];
        if (*game->about.series != '\0') {
            struct version *home = add_version(history, game->about.series, opened + game->age);
            game->about.id =
                *game->about.id != '\0' ? game->about.id : history_identify(history, home).id;
            game->has_home = home->exists;
        }
    }
    for (size_t i = 0; i < opened; i++) {
        add_version(history, session->opened_worlds[i], i);
    }
    return history;
}
