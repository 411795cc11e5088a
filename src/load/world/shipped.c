/* Finding a world by its name. cmake/embed_worlds.cmake writes the table of the shipped ones. */
#include "load/world/shipped.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "base/utf8.h"

const struct shipped_world *shipped_find(const char *name)
{
    for (const struct shipped_world *world = shipped_worlds; world->name != NULL; world++) {
        if (spelling_is(name, world->name)) {
            return world;
        }
    }
    return NULL;
}

struct guess shipped_guess(const char *typed)
{
    struct guess guess = {.typed = typed};
    for (const struct shipped_world *world = shipped_worlds; world->name != NULL; world++) {
        spelling_offer(&guess, world->name);
    }
    return guess;
}

static const char *own_folder(struct arena *arena)
{
    return path_in_user_folder(arena, "XDG_DATA_HOME", ".local/share", "worlds");
}

const char *own_world_path(struct arena *arena, const char *name)
{
    return arena_format(arena, "%s/%s.yaml", own_folder(arena), name);
}

const char *own_world_find(struct arena *arena, const char *name)
{
    if (own_folder(arena) == NULL || strchr(name, '/') != NULL) {
        return NULL;
    }
    const char *path = own_world_path(arena, name);
    return path_exists(path) ? path : NULL;
}

const char *const *own_world_list(struct arena *arena)
{
    return own_worlds_in(arena, own_folder(arena));
}

const char *const *own_worlds_in(struct arena *arena, const char *folder)
{
    struct dirent **files = NULL;
    int count = folder != NULL ? scandir(folder, &files, NULL, alphasort) : 0;
    const char **names = arena_allocate(arena, count > 0 ? (size_t)count + 1 : 1, sizeof *names);
    for (int i = 0, kept = 0; i < count; i++) {
        const char *file = files[i]->d_name;
        const char *name = arena_copy(arena, file, path_yaml_stem(file));
        if (*name != '\0' && utf8_is_printable(name)) {
            names[kept++] = name;
        }
        free(files[i]);
    }
    free((void *)files);
    return names;
}
