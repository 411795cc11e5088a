/* File names and folders. */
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

void path_add_resolved(struct buffer *result, const char *beside, const char *path)
{
    const char *home = folder_in("HOME");
    if (home != NULL && strncmp(path, "~/", 2) == 0) {
        buffer_add(result, home);
        path++;
    } else if (beside != NULL && path[0] != '/') {
        buffer_add_bytes(result, beside, (size_t)(path_file_name(beside) - beside));
    }
    buffer_add(result, path);
}

bool path_add_user_folder(struct buffer *result, const char *variable, const char *fallback)
{
    const char *folder = folder_in(variable);
    const char *home = folder_in("HOME");
    if (folder != NULL) {
        buffer_format(result, "%s/treasure", folder);
    } else if (home != NULL) {
        buffer_format(result, "%s/%s/treasure", home, fallback);
    }
    return folder != NULL || home != NULL;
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
