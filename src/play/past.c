/* A player's past. */
#include "play/past.h"

#include <string.h>

#include "base/memory.h"
#include "base/path.h"
#include "load/world/shipped.h"

static const struct version *version_at(const struct past *past, const char *path)
{
    for (size_t i = 0; i < past->version_count; i++) {
        if (strcmp(past->versions[i].path, path) == 0) {
            return &past->versions[i];
        }
    }
    return NULL;
}

const struct version *past_latest_version(const struct past *past, const char *id)
{
    const struct version *latest = NULL;
    for (size_t i = 0; i < past->version_count; i++) {
        const struct version *version = &past->versions[i];
        if (*id != '\0' && strcmp(version->id, id) == 0 &&
            (latest == NULL || version->seen >= latest->seen)) {
            latest = version;
        }
    }
    return latest;
}

bool past_belongs(const struct summary *game, const char *id, const char *name)
{
    return *game->id != '\0' && id != NULL ? strcmp(game->id, id) == 0
                                           : strcmp(game->world, name) == 0;
}

/* A world that cannot be loaded has the id "". No file takes the place of a shipped world. */
static struct version find_version(const char *path, const struct land_type *registry,
                                   struct arena *arena)
{
    struct version version = {.path = path, .id = ""};
    struct stat status;
    if (shipped_find(path) != NULL) {
        return (struct version){path, shipped_find(path)->name, INT64_MAX};
    }
    if (stat(path, &status) == 0) {
        struct load_request request = {path, .registry = registry, .unfinished = true};
        struct loaded_world *loaded = load_world(&request, UNHEARD);
        version.id = arena_format(arena, "%s", loaded != NULL ? loaded->id : "");
        version.seen = path_time_of(&status);
        loaded_world_destroy(loaded);
    }
    return version;
}

static const struct version *add_version(struct past *past, const char *path,
                                         const struct session *session, struct arena *arena)
{
    if (version_at(past, path) == NULL) {
        past->versions[past->version_count] = find_version(path, session->request.registry, arena);
        past->version_count++;
    }
    return version_at(past, path);
}

const struct past *past_load(const struct session *session, struct arena *arena,
                             struct diagnostics *diagnostics)
{
    struct past *past = arena_allocate(arena, 1, sizeof *past);
    past->history = history_load(session->request.registry, arena, diagnostics);
    past->versions = arena_allocate(arena, past->history.count + session->kept_world_count,
                                    sizeof *past->versions);
    for (size_t i = 0; i < past->history.count; i++) {
        struct summary *game = &past->history.games[i].about;
        if (*game->series != '\0') {
            const struct version *version = add_version(past, game->series, session, arena);
            game->id = *game->id != '\0' ? game->id : version->id;
        }
    }
    for (size_t i = 0; i < session->kept_world_count; i++) {
        add_version(past, session->kept_worlds[i], session, arena);
    }
    return past;
}
