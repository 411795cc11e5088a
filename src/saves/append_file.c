/* Creating, locking and appending to a file, so that a crash cannot spoil it. */
#include "saves/append_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/path.h"
#include "load/source/source.h"

void append_file_close(struct append_file *file)
{
    if (file->open) {
        close(file->descriptor);
    }
    *file = (struct append_file){0};
}

/* A file system that has no locks still gets its games saved. */
static int open_locked(struct append_file *file, const char *path, int flags)
{
    int descriptor = open(path, O_RDWR | O_APPEND | O_CLOEXEC | flags, 0666);
    if (descriptor < 0) {
        return errno;
    }
    *file = (struct append_file){.open = true, .descriptor = descriptor};
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        append_file_close(file);
        return EBUSY;
    }
    return 0;
}

bool append_file_is_busy(const char *path)
{
    int descriptor = open(path, O_RDONLY | O_NONBLOCK);
    if (descriptor < 0) {
        return false;
    }
    bool busy = flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(descriptor);
    return busy;
}

int append_file_append(struct append_file *file, const char *text)
{
    size_t length = strlen(text);
    if (file->length + length > SOURCE_MAX_BYTES) {
        return EFBIG;
    }
    for (size_t done = 0; done < length;) {
        ssize_t count = write(file->descriptor, text + done, length - done);
        if (count < 0 && errno != EINTR) {
            return errno;
        }
        done += count > 0 ? (size_t)count : 0;
    }
    file->length += length;
    return 0;
}

/* link() is the one way to give a name only if it is free, but some file systems lack it. */
static int give_new_name(const char *temporary, const char *path)
{
    if (link(temporary, path) == 0) {
        return 0;
    }
    if (errno == EEXIST || path_exists(path)) {
        return EEXIST;
    }
    return rename(temporary, path) == 0 ? 0 : errno;
}

static int take_over_name(const struct append_file *old, const struct append_file *fresh,
                          const char *temporary, const char *path)
{
    struct stat status;
    if (fstat(old->descriptor, &status) == 0) {
        fchmod(fresh->descriptor, status.st_mode & 0777);
    }
    return rename(temporary, path) == 0 ? 0 : errno;
}

/* Writes the text beside `path`, locked and safe on the disk, before giving it that name. */
int append_file_create(struct append_file *file, const char *path, const char *text)
{
    struct arena arena = {0};
    const char *temporary =
        path_resolved(&arena, path, arena_format(&arena, ".treasure-%ld.tmp", (long)getpid()));
    unlink(temporary); /* a crashed process with this number may have left one */

    struct append_file fresh = {0};
    int error = open_locked(&fresh, temporary, O_CREAT | O_EXCL);
    error = error != 0 ? error : append_file_append(&fresh, text);
    if (error == 0 && fsync(fresh.descriptor) != 0 && errno != EINVAL) {
        error = errno;
    }
    if (error == 0) {
        error = file->open ? take_over_name(file, &fresh, temporary, path)
                           : give_new_name(temporary, path);
    }
    unlink(temporary);
    arena_free(&arena);
    append_file_close(error == 0 ? file : &fresh);
    if (error == 0) {
        *file = fresh;
    }
    return error;
}

int append_file_replace(struct append_file *file, const char *path, const char *text)
{
    char *target = realpath(path, NULL); /* a symbolic link stays one */
    int error = target != NULL ? append_file_create(file, target, text) : errno;
    free(target);
    return error;
}

bool append_file_is_at(const struct append_file *file, const char *path)
{
    struct stat named;
    struct stat opened;
    return fstat(file->descriptor, &opened) == 0 && stat(path, &named) == 0 &&
           named.st_ino == opened.st_ino && named.st_dev == opened.st_dev;
}

int append_file_open(struct append_file *file, const char *path)
{
    struct stat named;
    if (stat(path, &named) != 0) {
        return errno;
    }
    if (!S_ISREG(named.st_mode)) {
        return ESPIPE;
    }
    int error = open_locked(file, path, 0);
    if (error != 0) {
        return error;
    }
    /* Another process may have replaced the file between the open and the lock. */
    if (!append_file_is_at(file, path)) {
        append_file_close(file);
        return EBUSY;
    }
    file->length = (size_t)lseek(file->descriptor, 0, SEEK_END);
    lseek(file->descriptor, 0, SEEK_SET);
    return 0;
}
