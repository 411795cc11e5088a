/* What WASI's files lack. The build puts this before every source. The page's files are in memory,
 * with one user and no symbolic links; and its fcntl() refuses locks, as some file systems do. */
#pragma once

/* These come first, or a declaration in them would be mangled by a macro below. */
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#undef lseek /* the function will do, and the macro is not ISO C */

#define F_GETLK 5
#define F_SETLK 6
#define F_WRLCK 1
#define F_UNLCK 2

#define fchmod(descriptor, mode) (void)(descriptor)
#define realpath(path, resolved) strdup(path)
