/* The user's own worlds. */
#include "world/shelf.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "base/utf8.h"
#include "world/shipped.h"

static bool add_folder(struct buffer *path)
{
    bool known = path_add_user_folder(path, "XDG_DATA_HOME", ".local/share");
    buffer_add(path, "/worlds");
    return known;
}

const char *shelf_find(struct arena *arena, const char *name)
{
    struct buffer path = {0};
    bool possible = add_folder(&path) && strchr(name, '/') == NULL && shipped_find(name) == NULL;
    buffer_format(&path, "/%s.yaml", name);
    const char *found = arena_keep(arena, &path);
    return possible && path_exists(found) ? found : NULL;
}

const char *const *shelf_list(struct arena *arena)
{
    struct buffer path = {0};
    struct dirent **files = NULL;
    int count = add_folder(&path) ? scandir(buffer_text(&path), &files, NULL, alphasort) : 0;
    const char **names = arena_allocate(arena, count > 0 ? (size_t)count + 1 : 1, sizeof *names);
    for (int i = 0, kept = 0; i < count; i++) {
        const char *file = files[i]->d_name;
        if (path_yaml_stem(file) > 0 && utf8_is_printable(file)) {
            const char *name = arena_copy(arena, file, path_yaml_stem(file));
            names[kept] = shipped_find(name) == NULL ? name : NULL;
            kept += names[kept] != NULL;
        }
        free(files[i]);
    }
    free((void *)files);
    buffer_free(&path);
    return names;
}
