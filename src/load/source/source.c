/* Reading a file into a source. */
#include "load/source/source.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

static void report_unreadable(struct diagnostics *diagnostics, const char *name, int error)
{
    report_error(diagnostics, LOCATION_OF_PATH(name), "cannot read this file: %s", strerror(error));
    report_help(diagnostics, error == EISDIR ? "name a file inside the folder"
                                             : "check the name, and that you may read the file");
}

bool source_read_descriptor(struct diagnostics *diagnostics, const char *name, int descriptor,
                            struct buffer *bytes)
{
    char block[16384];
    for (;;) {
        ssize_t count = read(descriptor, block, sizeof block);
        if (count == 0) {
            return true;
        }
        if (count < 0 && errno != EINTR) {
            report_unreadable(diagnostics, name, errno);
            return false;
        }
        size_t length = count > 0 ? (size_t)count : 0;
        if (bytes->length + length > SOURCE_MAX_BYTES) {
            report_error(diagnostics, LOCATION_OF_PATH(name),
                         "this file is too large: the limit is %d MiB", SOURCE_MAX_BYTES >> 20);
            report_help(diagnostics, "check that it is the file you meant");
            return false;
        }
        buffer_add_bytes(bytes, block, length);
    }
}

bool source_read_path(struct diagnostics *diagnostics, const char *path, struct buffer *bytes)
{
    int descriptor = open(path, O_RDONLY);
    if (descriptor < 0) {
        report_unreadable(diagnostics, path, errno);
        return false;
    }
    bool whole = source_read_descriptor(diagnostics, path, descriptor, bytes);
    close(descriptor);
    return whole;
}
