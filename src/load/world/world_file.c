/* Reading one file of a world into a tree, and keeping that for the next level. */
#include "load/world/world_file.h"

#include <string.h>

#include "base/path.h"
#include "load/sokoban/sokoban.h"
#include "load/source/decode.h"
#include "load/yaml/builder.h"

struct cached_file {
    struct cached_file *next;
    struct world_address address;
    struct world_file file;
    struct diagnostics diagnostics; /* Its errors spoil every level, but are told only once. */
    bool told;
};

struct file_cache {
    struct arena *arena;
    struct cached_file *first;
};

struct file_cache *file_cache_create(struct arena *arena)
{
    struct file_cache *cache = arena_allocate(arena, 1, sizeof *cache);
    cache->arena = arena;
    return cache;
}

/* A stray byte in a Sokoban file's notes spoils no board, so it is only a warning there. */
static struct source *text_of(struct parse_context context, const char *name, const char *bytes,
                              size_t length)
{
    struct decoded decoded = source_decode_loosely(context.arena, name, bytes, length);
    if (!sokoban_is_file(decoded.source) || memchr(bytes, '\0', length) != NULL) {
        return decoded_if_sound(context.diagnostics, decoded);
    }
    struct source *world = sokoban_to_world(context, decoded.source);
    if (world != NULL && decoded.flawed) {
        report_warning(context.diagnostics, decoded_flaw(decoded),
                       "this is not UTF-8 text, so some letters of the notes are replaced");
        report_help(context.diagnostics, "to keep them, save the file as UTF-8");
    }
    return world;
}

struct source *world_file_text(struct parse_context context, const char *path)
{
    struct buffer bytes = {0};
    struct source *source = source_read_path(context.diagnostics, path, &bytes)
                                ? text_of(context, path, buffer_text(&bytes), bytes.length)
                                : NULL;
    buffer_free(&bytes);
    return source;
}

static struct world_file parse(struct parse_context context, struct source *source, int depth)
{
    if (source == NULL) {
        return (struct world_file){0};
    }
    struct world_file file = {.source = source};
    for (const struct shipped_world *world = shipped_worlds; world->name != NULL; world++) {
        file.twin = strcmp(source->text, (const char *)world->bytes) == 0 ? world : file.twin;
    }
    source->order = -depth;
    file.root = yaml_builder_parse(context, source, NODE_LONGEST_IN_WORLD);
    return file;
}

struct world_file world_file_parse(struct parse_context context, const char *name,
                                   const char *bytes, size_t length)
{
    return parse(context, text_of(context, name, bytes, length), 0);
}

static struct world_file read_afresh(struct parse_context context, struct world_address address)
{
    const struct shipped_world *shipped = address.shipped;
    return parse(context,
                 shipped != NULL
                     ? text_of(context, address.name, (const char *)shipped->bytes, shipped->length)
                     : world_file_text(context, address.name),
                 address.depth);
}

/* A pipe can be read only once, so it never counts as changed. */
static bool is_same(const struct world_address *one, const struct world_address *other)
{
    return one->depth == other->depth && one->shipped == other->shipped &&
           strcmp(one->name, other->name) == 0 &&
           (one->shipped != NULL || !S_ISREG(one->file.st_mode) ||
            (one->file.st_size == other->file.st_size &&
             path_time_of(&one->file) == path_time_of(&other->file)));
}

static struct cached_file *find_or_read(struct file_cache *cache, struct world_address address)
{
    struct cached_file *cached = cache->first;
    while (cached != NULL && !is_same(&cached->address, &address)) {
        cached = cached->next;
    }
    if (cached == NULL) {
        address.name = arena_format(cache->arena, "%s", address.name);
        cached = arena_allocate(cache->arena, 1, sizeof *cached);
        *cached = (struct cached_file){cache->first, .address = address};
        cached->file = read_afresh(
            (struct parse_context){cache->arena, .diagnostics = &cached->diagnostics}, address);
        diagnostics_keep_in(&cached->diagnostics, cache->arena);
        cache->first = cached;
    }
    return cached;
}

struct world_file world_file_read(struct parse_context context, struct file_cache *cache,
                                  struct world_address address)
{
    if (cache == NULL) {
        return read_afresh(context, address);
    }
    struct cached_file *cached = find_or_read(cache, address);
    if (!cached->told && !context.diagnostics->mute) {
        diagnostics_repeat(context.diagnostics, &cached->diagnostics);
        cached->told = true;
    }
    context.diagnostics->errors += cached->diagnostics.errors;
    return cached->file;
}
