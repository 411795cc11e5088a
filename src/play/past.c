/* A player's past: their games, and the worlds that those belong to. */
#include "play/past.h"

#include <string.h>

#include "base/path.h"
#include "load/world/shipped.h"

static struct version *version_at(const struct past *past, const char *path)
{
    for (size_t i = 0; i < past->version_count; i++) {
        if (strcmp(past->versions[i].path, path) == 0) {
            return &past->versions[i];
        }
    }
    return NULL;
}

struct version past_version_at(const struct past *past, const char *path)
{
    const struct version *version = version_at(past, path);
    return version != NULL ? *version : (struct version){path, "", .id_is_default = true};
}

struct version past_version_of(const struct past *past, const struct loaded_world *loaded,
                               struct arena *arena)
{
    const char *id = arena_format(arena, "%s", loaded->id != NULL ? loaded->id : "");
    struct version version = {arena_format(arena, "%s", record_series(arena, loaded)), id,
                              loaded->id_is_default, .exists = loaded->title != NULL};
    struct version home = past_version_at(past, version.path);
    home.id = *id != '\0' ? id : home.id;
    return !version.exists && home.exists ? home : version;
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

bool past_belongs(const struct past_game *game, struct version world, const char *name)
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

struct version past_card_of(const struct past *past, struct version version)
{
    const struct version *known = version_at(past, version.path);
    struct version card = known != NULL ? *known : version;
    for (size_t i = 0; i < past->version_count; i++) {
        const struct version *other = &past->versions[i];
        if (!other->id_is_default && *other->id != '\0' && strcmp(other->id, version.id) == 0 &&
            (other->age < card.age || !card.exists)) {
            card = *other;
        }
    }
    return card;
}

/* No file takes the place of a shipped world. */
static struct version find_version(const char *path, const struct land_type *registry,
                                   struct arena *arena)
{
    if (shipped_find(path) != NULL) {
        return (struct version){path, shipped_find(path)->name, .exists = true};
    }
    struct version version = {path, "", .exists = path_exists(path)};
    struct load_request request = {path, .registry = registry, .unfinished = true};
    struct loaded_world *loaded = version.exists ? load_world(&request, UNHEARD) : NULL;
    if (loaded != NULL) {
        version.id = arena_format(arena, "%s", loaded->id);
        version.id_is_default = loaded->id_is_default;
    }
    loaded_world_destroy(loaded);
    return version;
}

static const struct version *add_version(struct past *past, const char *path, size_t age,
                                         const struct session *session, struct arena *arena)
{
    struct version *version = version_at(past, path);
    if (version == NULL) {
        version = &past->versions[past->version_count++];
        *version = find_version(path, session->request.registry, arena);
        version->age = age;
    }
    version->age = age < version->age ? age : version->age;
    return version;
}

const struct past *past_load(const struct session *session, struct arena *arena,
                             struct diagnostics *diagnostics)
{
    size_t opened = session->opened_world_count;
    struct past *past = arena_allocate(arena, 1, sizeof *past);
    past->history = history_load(session->request.registry, arena, diagnostics);
    past->versions = arena_allocate(arena, past->history.count + opened, sizeof *past->versions);
    for (size_t i = 0; i < past->history.count; i++) {
        struct past_game *game = &past->history.games[i];
        if (*game->about.series != '\0') {
            const struct version *home =
                add_version(past, game->about.series, opened + game->age, session, arena);
            game->about.id = *game->about.id != '\0' ? game->about.id : home->id;
            game->has_home = home->exists;
        }
    }
    for (size_t i = 0; i < opened; i++) {
        add_version(past, session->opened_worlds[i], i, session, arena);
    }
    return past;
}
