/* Finding the folder of saved games, and naming and listing the files in it. */
#include "saves/save_folder.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/path.h"
#include "load/source/source.h"
#include "saves/record.h"

static char *path_of(struct arena *arena, const char *name)
{
    return path_in_user_folder(arena, "XDG_STATE_HOME", ".local/state", name);
}

/* No two games share both a microsecond and a process. Colons upset some file systems. */
char *save_folder_new_path(struct arena *arena, const struct timestamp *started)
{
    char *name = arena_copy(arena, started->text, strcspn(started->text, "Z"));
    for (char *at = strpbrk(name, "T:."); at != NULL; at = strpbrk(at, "T:.")) {
        *at = '-';
    }
    return path_of(arena, arena_format(arena, "%s-%ld.yaml", name, (long)getpid()));
}

static int compare_files(const void *a, const void *b)
{
    const struct save_file *first = a;
    const struct save_file *second = b;
    int order = (first->changed < second->changed) - (first->changed > second->changed);
    return order != 0 ? order : strcmp(second->path, first->path);
}

static struct save_folder list_folder(struct arena *arena, DIR *folder, const char *path)
{
    struct save_folder saves = {0};
    size_t capacity = 0;
    for (const struct dirent *item = readdir(folder); item != NULL; item = readdir(folder)) {
        struct stat status;
        if (path_yaml_stem(item->d_name) == 0 ||
            fstatat(dirfd(folder), item->d_name, &status, 0) != 0 || !S_ISREG(status.st_mode)) {
            continue;
        }
        saves.files = memory_grow(saves.files, &capacity, saves.count + 1, sizeof *saves.files);
        int64_t changed = path_time_of(&status);
        saves.files[saves.count++] = (struct save_file){
            arena_format(arena, "%s%s", path, item->d_name), changed,
            arena_format(arena, "%" PRId64 " %" PRId64, changed, (int64_t)status.st_size)};
    }
    if (saves.count > 0) {
        qsort(arena_adopt(arena, saves.files), saves.count, sizeof *saves.files, compare_files);
    }
    return saves;
}

struct save_folder save_folder_list(struct arena *arena, struct diagnostics *diagnostics)
{
    struct save_folder saves = {0};
    const char *path = path_of(arena, "");
    if (path == NULL) {
        return saves;
    }
    DIR *folder = opendir(path);
    if (folder != NULL) {
        saves = list_folder(arena, folder, path);
        closedir(folder);
    } else if (errno != ENOENT) {
        report_error(diagnostics, LOCATION_OF_PATH(path),
                     "cannot read the folder of saved games: %s", strerror(errno));
        report_help(diagnostics, "check its permissions, or set XDG_STATE_HOME");
    }
    return saves;
}

struct loaded_world *save_folder_read(struct record *record, const struct land_type *registry,
                                      const char *path, struct diagnostics *diagnostics)
{
    struct buffer bytes = {0};
    *record = (struct record){0};
    struct loaded_world *loaded = source_read_path(diagnostics, path, &bytes)
                                      ? record_read(record, registry, path, &bytes, diagnostics)
                                      : NULL;
    buffer_free(&bytes);
    return loaded;
}
