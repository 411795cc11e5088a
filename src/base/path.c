/* Working with file names, and finding the folders in which a user's files are kept. */
#include "base/path.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool path_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0;
}

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

int64_t path_time_of(const struct stat *status)
{
    return (int64_t)((uint64_t)status->st_mtim.tv_sec * 1000000000U +
                     (uint64_t)status->st_mtim.tv_nsec);
}

const char *path_file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

size_t path_yaml_stem(const char *name)
{
    const char *dot = strrchr(name, '.');
    return name[0] != '.' && dot != NULL && strcmp(dot, ".yaml") == 0 ? (size_t)(dot - name) : 0;
}

/* The XDG specification has a relative path ignored, like an empty one. */
static const char *folder_in(const char *variable)
{
    const char *folder = getenv(variable);
    return folder != NULL && folder[0] == '/' ? folder : NULL;
}

const char *path_resolved(struct arena *arena, const char *beside, const char *path)
{
    const char *home = folder_in("HOME");
    if (home != NULL && strncmp(path, "~/", 2) == 0) {
        return arena_format(arena, "%s%s", home, path + 1);
    }
    beside = beside != NULL && path[0] != '/' ? beside : "";
    return arena_format(arena, "%.*s%s", (int)(path_file_name(beside) - beside), beside, path);
}

char *path_in_user_folder(struct arena *arena, const char *variable, const char *fallback,
                          const char *name)
{
    const char *folder = folder_in(variable);
    const char *home = folder_in("HOME");
    if (folder != NULL) {
        return arena_format(arena, "%s/treasure/%s", folder, name);
    }
    return home != NULL ? arena_format(arena, "%s/%s/treasure/%s", home, fallback, name) : NULL;
}

int path_make_folders(char *path)
{
    int error = 0;
    for (char *slash = strchr(path + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        bool made = mkdir(path, 0700) == 0 || errno == EEXIST;
        *slash = '/';
        if (made) {
            error = 0;
        } else if (error == 0) {
            error = errno;
        }
    }
    return error;
}

const char *path_world_name(struct arena *arena, const char *path)
{
    const char *file = path_file_name(path);
    return path_yaml_stem(file) > 0 ? arena_copy(arena, file, path_yaml_stem(file)) : file;
}
