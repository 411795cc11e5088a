/* Reading one file of a world into a tree, and keeping that for the next level. */
#pragma once

#include <sys/stat.h>

#include "load/source/source.h"
#include "load/world/shipped.h"
#include "load/yaml/node.h"

/* A file that has been read. Either pointer is NULL if that failed. */
struct world_file {
    struct source *source;
    const struct node *root;
    const struct shipped_world *twin; /* the shipped world that has just the same text, if any */
};

/* Which file to read. */
struct world_address {
    const char *name;
    const struct shipped_world *shipped; /* NULL for a file, */
    struct stat file;                    /* which this identifies however its path is spelt */
    int depth;                           /* how many `extends` lead to it */
};

/* A pack is loaded a level at a time, so a long one must not be parsed again for each. A cache lies
 * in an arena, which must outlive every world that is loaded through it. */
struct file_cache *file_cache_create(struct arena *arena);

/* Reads a file, unless the cache has it and it has not changed since. `cache` may be NULL. */
struct world_file world_file_read(struct parse_context context, struct file_cache *cache,
                                  struct world_address address);

/* The same for a file's bytes, which a NUL must follow. */
struct world_file world_file_parse(struct parse_context context, const char *name,
                                   const char *bytes, size_t length);

/* A file's text as a world: a Sokoban file's becomes YAML. Returns NULL after reporting an error.
 */
struct source *world_file_text(struct parse_context context, const char *path);
