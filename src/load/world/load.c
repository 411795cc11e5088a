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
#include "load/draft/value_list.h"
#include "load/world/build/build.h"
#include "load/world/shipped.h"
#include "load/yaml/node.h"

/* Each file of a chain stays in memory for its diagnostics, so their sum has a limit too. */
enum { MOST_CHAIN_BYTES = 2 * SOURCE_MAX_BYTES };

/* One world of an `extends` chain. */
struct link {
    const struct link *child; /* the world that extends it, or NULL */
    size_t bytes_before;      /* in the worlds that lead to it */
    bool shipped_only;        /* it may extend no file */
    struct file_cache *files;
    struct world_address at;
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
    for (const char *const *own = own_world_list(context.arena); *own != NULL; own++) {
        spelling_offer(&guess, *own);
    }
    struct guess beside = {.typed = stem.text};
    for (const char *const *file =
             own_worlds_in(context.arena, path_resolved(context.arena, path, "."));
         *file != NULL; file++) {
        spelling_offer(&beside, *file);
    }
    /* A file comes first, since the shipped world of its name would lack the user's edits. */
    if (beside.best != NULL) {
        report_help(diagnostics, "did you mean '%.*s%s.yaml'?", (int)(path_file_name(name) - name),
                    name, beside.best);
    } else if (guess.best != NULL) {
        report_guess(&guess, diagnostics);
    } else {
        report_help(diagnostics, "check the path, or name one of: %s", guess.candidates);
    }
}

/* Whether a link is the parent of a file that has the same name. */
static bool is_namesake(struct arena *arena, const struct link *link, const char *name)
{
    return link->child != NULL && strcmp(path_world_name(arena, link->child->at.name), name) == 0;
}

/* Fills in where a link's world is: in a file, or else among the user's own, or else among the
 * shipped ones. A shipped world can extend only another. */
static bool find_world(struct draft *draft, struct link *link, const char *name,
                       struct location mention)
{
    link->at.name = path_resolved(draft->context.arena,
                                  mention.source != NULL ? mention.source->name : NULL, name);
    bool exists = !link->shipped_only && stat(link->at.name, &link->at.file) == 0;
    if (exists && !S_ISDIR(link->at.file.st_mode)) {
        return true;
    }
    bool means_shipped = link->shipped_only || (shipped_find(name) != NULL &&
                                                is_namesake(draft->context.arena, link, name));
    const char *own = means_shipped ? NULL : own_world_find(draft->context.arena, name);
    if (own != NULL) {
        link->at.name = own;
        return stat(own, &link->at.file) == 0;
    }
    link->at.shipped = shipped_find(name);
    if (link->at.shipped != NULL) {
        link->at.name = link->at.shipped->name;
        link->shipped_only = true;
    } else if (!exists) {
        report_missing(draft->context, name, link->at.name, mention);
    }
    return link->at.shipped != NULL || exists; /* reading a folder has a message of its own */
}

static bool check_chain(struct diagnostics *diagnostics, const struct link *link,
                        struct location mention)
{
    for (const struct link *child = link->child; child != NULL; child = child->child) {
        if (child->at.shipped == link->at.shipped &&
            (link->at.shipped != NULL || (child->at.file.st_dev == link->at.file.st_dev &&
                                          child->at.file.st_ino == link->at.file.st_ino))) {
            report_error(diagnostics, mention, "'extends' goes round in a loop, back to '%s'",
                         child->at.name);
            report_help(diagnostics,
                        "one world of the loop must extend something else, or nothing");
            return false;
        }
    }
    if (link->at.depth > LOAD_LONGEST_CHAIN) {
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
                        .shipped_only = child->shipped_only,
                        .files = child->files,
                        .at.depth = child->at.depth + 1};
    link.bytes_before = child->bytes_before + extends->location.source->length;
    bool found = value.state == VALUE_GIVEN &&
                 find_world(draft, &link, value.text, value.location) &&
                 check_chain(draft->context.diagnostics, &link, value.location);
    apply_world(draft, &link,
                found ? world_file_read(draft->context, link.files, link.at).root : NULL);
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

struct level_outline load_outline(const struct loaded_world *loaded, int level)
{
    const struct node *node = loaded->draft->values[KEY_LEVELS].node->entries[level - 1].value;
    const struct node *name = node_find(node, world_keys[KEY_NAME].name);
    bool named = name != NULL && name->length > 0 && utf8_is_printable(name->text);
    return (struct level_outline){node_is_null(node), named ? name->text : NULL};
}

/* The first level from some number on that is not left out, or 0. */
static int level_from(const struct loaded_world *loaded, int level)
{
    while (level <= loaded->level_count && load_outline(loaded, level).left_out) {
        level++;
    }
    return level <= loaded->level_count ? level : 0;
}

static int choose_level(const struct loaded_world *loaded, const struct load_request *request)
{
    int level = request->or_last ? number_min(request->level, loaded->level_count) : request->level;
    if (loaded->level_count == 0 || !(level == 0 || request->or_later)) {
        return level;
    }
    return number_max(level_from(loaded, number_max(level, 1)), number_max(level, 1));
}

static void apply_level(struct loaded_world *loaded, const struct load_request *request)
{
    struct draft *draft = loaded->draft;
    const struct value levels = draft->values[KEY_LEVELS];
    draft->incomplete |= levels.state == VALUE_BROKEN;
    loaded->level_count = (int)draft_number(draft->values, KEY_LEVELS);
    int level = choose_level(loaded, request);
    if (level > loaded->level_count && !draft->incomplete) {
        report_error(loaded->diagnostics, location_of_world(loaded), "there is no level %d", level);
        report_help(loaded->diagnostics, "the number of levels in this world is %d",
                    loaded->level_count);
        draft->incomplete = true;
    } else if (level > 0 && level <= loaded->level_count) {
        const struct node *node = levels.node->entries[level - 1].value;
        loaded->diagnostics->level = loaded->level = level;
        loaded->next_level = level_from(loaded, level + 1);
        loaded->series = loaded->origin;
        draft->in_level = true;
        if (value_check_level(loaded->diagnostics, node, "level", (size_t)level)) {
            overlay_apply(draft, node);
        } else {
            draft->incomplete = true;
        }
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
                                   const struct link *link, struct world_file file,
                                   struct level_walk *walk)
{
    struct draft *draft = loaded->draft;
    const struct source *source = file.source;
    if (source != NULL) {
        loaded->origin = source->name;
        loaded->shipped = link->at.shipped != NULL;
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
        if (walk != NULL) {
            walk->count = loaded->level_count;
            walk->done = number_max(walk->done, loaded->level);
            walk->levels = draft->values[KEY_LEVELS].node;
            walk->days = walk->with_week && loaded->has_week ? KEY_WEEKDAYS : 0;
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
        request->world != NULL ? request->world : own_world_find(&loaded->arena, "default");
    struct link link = {.shipped_only = name == NULL || request->shipped_only,
                        .files = request->files};
    bool found =
        find_world(loaded->draft, &link, name != NULL ? name : "default", request->mention);
    return finish(loaded, request, &link,
                  found ? world_file_read(loaded->draft->context, link.files, link.at)
                        : (struct world_file){0},
                  walk);
}

struct loaded_world *load_world(const struct load_request *request, struct diagnostics *diagnostics)
{
    return load(request, diagnostics, NULL);
}

void level_walk_end(struct level_walk *walk)
{
    loaded_world_destroy(walk->loaded);
    walk->loaded = NULL;
    arena_free(&walk->arena);
}

bool load_next_level(struct level_walk *walk, struct diagnostics *diagnostics)
{
    if (walk->request.files == NULL) {
        walk->request.files = file_cache_create(&walk->arena);
    }
    loaded_world_destroy(walk->loaded);
    walk->loaded = NULL;
    while (walk->done < walk->count && node_is_null(walk->levels->entries[walk->done].value)) {
        walk->done++;
    }
    if (walk->done >= (walk->count > 0 ? walk->count : 1 + walk->days)) {
        level_walk_end(walk);
        return false;
    }
    struct load_request request = walk->request;
    request.level = walk->count > 0 ? walk->done + 1 : 0;
    request.weekday = walk->count > 0 ? 0 : walk->done;
    walk->done++;
    walk->loaded = load(&request, diagnostics, walk);
    return true;
}

struct loaded_world *load_world_bytes(const struct load_request *request, const char *bytes,
                                      size_t length, struct diagnostics *diagnostics)
{
    struct loaded_world *loaded = build_begin(diagnostics, request->registry);
    struct link link = {.shipped_only = request->shipped_only, .at.name = request->world};
    return finish(loaded, request, &link,
                  world_file_parse(loaded->draft->context, request->world, bytes, length), NULL);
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
