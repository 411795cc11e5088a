/* Loading a world: finding its file, following `extends`, and laying the changes on top. */
#include "load/world/load.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/path.h"
#include "base/utf8.h"
#include "load/draft/draft.h"
#include "load/draft/overlay.h"
#include "load/draft/override.h"
#include "load/sokoban/sokoban.h"
#include "load/source/decode.h"
#include "load/world/build.h"
#include "load/world/shipped.h"
#include "load/yaml/builder.h"
#include "load/yaml/node.h"

/* Each file of a chain stays in memory for its diagnostics, so their sum has a limit too. */
enum { MOST_CHAIN_BYTES = 2 * SOURCE_MAX_BYTES };

/* One world of an `extends` chain. */
struct link {
    const struct link *child; /* the world that extends it, or NULL */
    int depth;                /* how many `extends` lead to it */
    size_t bytes_before;      /* in the worlds that lead to it */
    bool shipped_only;        /* it may extend no file */
    struct level_walk *walk;  /* which keeps the files for the next level; or NULL */
    const char *name;
    const struct shipped_world *shipped; /* NULL for a file, */
    struct stat file;                    /* which this identifies however its path is spelt */
};

static void apply_world(struct draft *draft, const struct link *link, const struct node *root);

static void report_missing(struct parse_context context, const char *name, const char *path,
                           struct location mention)
{
    struct diagnostics *diagnostics = context.diagnostics;
    if (mention.source != NULL) {
        report_error(diagnostics, mention, "there is no file '%s', nor a shipped world '%s'", path,
                     utf8_excerpt(name).text);
    } else {
        report_error(diagnostics, LOCATION_OF_PATH(name),
                     "no such file, and no shipped world has this name");
    }
    struct excerpt stem = utf8_excerpt(path_file_name(name));
    stem.text[strcspn(stem.text, ".")] = '\0';
    struct guess guess = shipped_guess(stem.text);
    for (const char *const *own = shelf_list(context.arena); *own != NULL; own++) {
        spelling_offer(&guess, *own);
    }
    if (path_exists(arena_format(context.arena, "%s.yaml", path))) {
        report_help(diagnostics, "did you mean '%s.yaml'?", name);
    } else if (guess.best == NULL) {
        report_help(diagnostics, "check the path, or name one of: %s", guess.candidates);
    }
    if (guess.best != NULL) {
        report_guess(&guess, diagnostics);
    }
}

/* Whether a link is the parent of a file that has the same name. */
static bool is_namesake(struct arena *arena, const struct link *link, const char *name)
{
    return link->child != NULL && strcmp(path_world_name(arena, link->child->name), name) == 0;
}

/* Fills in where a link's world is: in a file, or else among the user's own, or else among the
 * shipped ones. A shipped world can extend only another. */
static bool find_world(struct draft *draft, struct link *link, const char *name,
                       struct location mention)
{
    link->name = path_resolved(draft->context.arena,
                               mention.source != NULL ? mention.source->name : NULL, name);
    bool exists = !link->shipped_only && stat(link->name, &link->file) == 0;
    if (exists && !S_ISDIR(link->file.st_mode)) {
        return true;
    }
    bool means_shipped = link->shipped_only || (shipped_find(name) != NULL &&
                                                is_namesake(draft->context.arena, link, name));
    const char *own = means_shipped ? NULL : shelf_find(draft->context.arena, name);
    if (own != NULL) {
        link->name = own;
        return stat(own, &link->file) == 0;
    }
    link->shipped = shipped_find(name);
    if (link->shipped != NULL) {
        link->name = link->shipped->name;
        link->shipped_only = true;
    } else if (!exists) {
        report_missing(draft->context, name, link->name, mention);
    }
    return link->shipped != NULL || exists; /* reading a folder has a message of its own */
}

struct source *load_as_yaml(struct parse_context context, struct source *source)
{
    if (source != NULL && sokoban_is_named(source->name)) {
        return sokoban_to_world(context, source);
    }
    if (source != NULL && sokoban_holds_board(context.arena, source)) {
        report_error(context.diagnostics, location_of_file(source),
                     "this is not a world, but it looks like a Sokoban file");
        report_help(context.diagnostics, "if it is one, rename it so that it ends in .xsb");
        return NULL;
    }
    return source;
}

static struct world_file parse_world(struct parse_context context, struct source *source, int depth)
{
    source = load_as_yaml(context, source);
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

static struct world_file read_world(struct draft *draft, const struct link *link)
{
    struct parse_context context = draft->context;
    struct level_walk *walk = link->walk;
    if (walk != NULL && walk->files[link->depth].source != NULL) {
        /* Its errors spoil this level too. */
        context.diagnostics->errors += walk->files[link->depth].errors;
        return walk->files[link->depth];
    }
    context.arena = walk != NULL ? &walk->arena : context.arena;
    size_t errors_before = context.diagnostics->errors;
    const char *name = arena_copy(context.arena, link->name, strlen(link->name));
    struct source *source = link->shipped == NULL
                                ? source_load(context, name)
                                : source_decode(context, name, (const char *)link->shipped->bytes,
                                                link->shipped->length);
    struct world_file file = parse_world(context, source, link->depth);
    file.errors = context.diagnostics->errors - errors_before;
    if (walk != NULL) {
        walk->files[link->depth] = file;
    }
    return file;
}

static bool check_chain(struct diagnostics *diagnostics, const struct link *link,
                        struct location mention)
{
    for (const struct link *child = link->child; child != NULL; child = child->child) {
        if (child->shipped == link->shipped &&
            (link->shipped != NULL || (child->file.st_dev == link->file.st_dev &&
                                       child->file.st_ino == link->file.st_ino))) {
            report_error(diagnostics, mention, "'extends' goes round in a loop, back to '%s'",
                         child->name);
            report_help(diagnostics,
                        "one world of the loop must extend something else, or nothing");
            return false;
        }
    }
    if (link->depth > LOAD_LONGEST_CHAIN) {
        report_error(diagnostics, mention, "the chain of 'extends' is too long: the limit is %d",
                     LOAD_LONGEST_CHAIN);
        report_help(diagnostics, "merge some of these files");
        return false;
    }
    if (link->bytes_before > MOST_CHAIN_BYTES) {
        report_error(diagnostics, mention,
                     "the files of this chain of 'extends' have passed %d MiB",
                     MOST_CHAIN_BYTES >> 20);
        report_help(diagnostics, "shorten some of them");
        return false;
    }
    return true;
}

static void apply_parent(struct draft *draft, const struct link *child, const struct node *extends)
{
    struct value value = value_read(draft->context, &world_keys[KEY_EXTENDS], extends, NULL);
    struct link link = {.child = child,
                        .depth = child->depth + 1,
                        .shipped_only = child->shipped_only,
                        .walk = child->walk};
    link.bytes_before = child->bytes_before + extends->location.source->length;
    bool found = value.state == VALUE_GIVEN &&
                 find_world(draft, &link, value.text, value.location) &&
                 check_chain(draft->context.diagnostics, &link, value.location);
    apply_world(draft, &link, found ? read_world(draft, &link).root : NULL);
    /* These keys are not inherited. */
    draft->values[KEY_ID] = draft->values[KEY_NAME] = draft->values[KEY_OUTRO] =
        draft->values[KEY_WEEK] = (struct value){0};
}

bool load_is_record(const struct node *root)
{
    return node_find(root, "format") != NULL && node_find(root, "moves") != NULL;
}

/* `root` is NULL if the world could not be read. */
static void apply_world(struct draft *draft, const struct link *link, const struct node *root)
{
    if (root == NULL) {
        draft->incomplete = true;
        return;
    }
    if (load_is_record(root)) {
        report_error(draft->context.diagnostics, location_of_file(root->location.source),
                     "this is a saved game, not a world");
        report_help(draft->context.diagnostics,
                    "open it with 'treasure resume' or 'treasure replay'");
        draft->incomplete = true;
        return;
    }
    const struct node *extends = node_find(root, world_keys[KEY_EXTENDS].name);
    if (extends != NULL && !node_is_null(extends)) {
        apply_parent(draft, link, extends);
    }
    overlay_apply(draft, root);
}

static void apply_level(struct loaded_world *loaded, const struct load_request *request)
{
    struct draft *draft = loaded->draft;
    const struct value levels = draft->values[KEY_LEVELS];
    draft->incomplete |= levels.state == VALUE_BROKEN;
    loaded->level_count = (int)draft_number(draft->values, KEY_LEVELS);
    int level = request->or_last ? number_min(request->level, loaded->level_count) : request->level;
    if (level > loaded->level_count && !draft->incomplete) {
        report_error(loaded->diagnostics, location_of_world(loaded), "there is no level %d", level);
        report_help(loaded->diagnostics, "the number of levels in this world is %d",
                    loaded->level_count);
        draft->incomplete = true;
    } else if (loaded->level_count > 0 && level <= loaded->level_count) {
        loaded->diagnostics->level = loaded->level = number_max(level, 1);
        loaded->series = loaded->origin;
        draft->in_level = true;
        overlay_apply(draft, levels.node->entries[loaded->level - 1].value);
    }
}

static void apply_weekday(struct loaded_world *loaded, const struct load_request *request)
{
    struct draft *draft = loaded->draft;
    const struct value week = draft->values[KEY_WEEK];
    loaded->has_week = week.state == VALUE_GIVEN;
    draft->in_level |= loaded->has_week;
    if (loaded->has_week && loaded->level_count > 0) {
        report_error(loaded->diagnostics, draft_later(draft->values, KEY_WEEK, KEY_LEVELS),
                     "a world cannot have both 'week' and 'levels'");
        report_help(loaded->diagnostics, "set one of the two to null");
    } else if (loaded->has_week && request->weekday > 0) {
        loaded->weekday = request->weekday;
        loaded->diagnostics->weekday = loaded_world_weekday(loaded);
        overlay_apply(draft, week.node->entries[loaded->weekday - 1].value);
    }
}

/* Gives the whole world its title and its id, before a level or the command line changes it. */
static void identify(struct loaded_world *loaded, const struct load_request *request,
                     const struct shipped_world *twin)
{
    struct arena *arena = &loaded->arena;
    struct buffer id = {0};
    loaded->title = build_name(loaded);
    if (twin != NULL) {
        buffer_add(&id, twin->name);
    } else if (draft_text(loaded->draft->values, KEY_ID) != NULL) {
        buffer_add(&id, draft_text(loaded->draft->values, KEY_ID));
    } else {
        loaded->id_is_default = true;
        buffer_format(&id, "%s (%s)", loaded->title,
                      utf8_escaped(arena, path_file_name(loaded->origin)));
    }
    if (request->width > 0) {
        buffer_format(&id, " --size %dx%d", request->width, request->height);
    }
    for (int i = 0; i < request->override_count; i++) {
        buffer_format(&id, " --set %s", utf8_escaped(arena, request->overrides[i]));
    }
    loaded->id = arena_keep(arena, &id);
}

static struct loaded_world *finish(struct loaded_world *loaded, const struct load_request *request,
                                   const struct link *link, struct world_file file)
{
    struct draft *draft = loaded->draft;
    const struct source *source = file.source;
    if (source != NULL) {
        loaded->origin = source->name;
        loaded->shipped = link->shipped != NULL;
        draft->source = source;
        apply_world(draft, link, file.root);
        identify(loaded, request, file.twin);
        apply_level(loaded, request);
        apply_weekday(loaded, request);
        if (request->width > 0) {
            override_size(draft, request->width, request->height, 1);
        }
        for (int i = 0; i < request->override_count; i++) {
            override_apply(draft, request->overrides[i], 2 + i);
        }
        build_world(loaded, request->unfinished);
        loaded->diagnostics->level = 0;
        loaded->diagnostics->weekday = NULL;
        if (link->walk != NULL) {
            link->walk->count = loaded->level_count;
            link->walk->days = link->walk->with_week && loaded->has_week ? KEY_WEEKDAYS : 0;
        }
    }
    if (source == NULL || loaded->diagnostics->errors > draft->errors_before) {
        loaded_world_destroy(loaded);
        return NULL;
    }
    return loaded;
}

static struct loaded_world *load(const struct load_request *request,
                                 struct diagnostics *diagnostics, struct level_walk *walk)
{
    struct loaded_world *loaded = build_begin(diagnostics, request->registry);
    /* With no world named, a file called `default` that happens to lie here is not meant. */
    const char *name =
        request->world != NULL ? request->world : shelf_find(&loaded->arena, "default");
    struct link link = {.shipped_only = name == NULL || request->shipped_only, .walk = walk};
    bool found =
        find_world(loaded->draft, &link, name != NULL ? name : "default", request->mention);
    return finish(loaded, request, &link,
                  found ? read_world(loaded->draft, &link) : (struct world_file){0});
}

struct loaded_world *load_world(const struct load_request *request, struct diagnostics *diagnostics)
{
    return load(request, diagnostics, NULL);
}

bool load_next_level(struct level_walk *walk, struct diagnostics *diagnostics)
{
    struct load_request request = walk->request;
    int done = walk->request.level++;
    bool more = done < (walk->count > 0 ? walk->count : 1 + walk->days);
    request.level = walk->count > 0 ? done + 1 : 0;
    request.weekday = walk->count > 0 ? 0 : done;
    loaded_world_destroy(walk->loaded);
    walk->loaded = more ? load(&request, diagnostics, walk) : NULL;
    if (!more) {
        arena_free(&walk->arena);
    }
    return more;
}

struct loaded_world *load_world_bytes(const struct load_request *request, const char *bytes,
                                      size_t length, struct diagnostics *diagnostics)
{
    struct loaded_world *loaded = build_begin(diagnostics, request->registry);
    struct source *source = source_decode(loaded->draft->context, request->world, bytes, length);
    struct link link = {.name = request->world, .shipped_only = request->shipped_only};
    return finish(loaded, request, &link, parse_world(loaded->draft->context, source, 0));
}

struct loaded_world *load_world_changed(struct load_request request, const char *const *changes,
                                        int count, struct diagnostics *diagnostics)
{
    int given = request.override_count;
    const char **overrides = memory_allocate((size_t)given + (size_t)count, sizeof *overrides);
    for (int i = 0; i < given + count; i++) {
        overrides[i] = i < given ? request.overrides[i] : changes[i - given];
    }
    request.overrides = overrides;
    request.override_count += count;
    struct loaded_world *loaded = load_world(&request, diagnostics);
    free(overrides);
    return loaded;
}
