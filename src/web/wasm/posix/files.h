/* What WASI's files lack. The build puts this before every source. The page's files are in memory,
 * with one user, no symbolic links and no other process to lock them against. */
#pragma once

/* These come first, or a declaration in them would be mangled by a macro below. */
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#undef lseek /* the function will do, and the macro is not ISO C */

#define flock(descriptor, operation) 0
#define fchmod(descriptor, mode) (void)(descriptor)
#define realpath(path, resolved) strdup(path)
