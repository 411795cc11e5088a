/* treasure worlds and check: list the worlds that have names, print one, or find its mistakes. */
#include "cli/invocation.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/path.h"
#include "base/spelling.h"
#include "base/utf8.h"
#include "cli/subcommands.h"
#include "load/world/load.h"
#include "load/world/shipped.h"
#include "modding/examine.h"
#include "ui/wrap.h"

enum { NAME_COLUMNS = 12, INTRO_COLUMNS = 66 };

static const char SCHEMA_LINE[] = "# yaml-language-server: $schema=";

/* `path` is NULL for a shipped world. */
static void list_world(struct invocation *run, const char *name, const char *path)
{
    struct load_request request = {.world = path != NULL ? path : name,
                                   .shipped_only = path == NULL,
                                   .registry = run->session.request.registry};
    const char *whose = path != NULL ? " (your own)" : "";
    struct loaded_world *loaded = load_world(&request, UNHEARD);
    printf("%s%*s", name, number_max(NAME_COLUMNS - utf8_text_width(name), 2), "");
    if (loaded == NULL) {
        puts("It has mistakes, which 'treasure check' tells.");
    } else if (loaded->level_count > 1) {
        printf("%d levels, from %s%s\n", loaded->level_count, loaded->name, whose);
    } else {
        printf("%s, %d by %d%s\n", loaded->name, loaded->world.width, loaded->world.height, whose);
    }
    for (const char *at = loaded != NULL && loaded->intro != NULL ? loaded->intro : "";
         *at != '\0';) {
        const char *line = at;
        printf("%*s%.*s\n", NAME_COLUMNS, "", (int)wrap_next_line(&at, INTRO_COLUMNS), line);
    }
    putchar('\n');
    loaded_world_destroy(loaded);
}

static void list_worlds(struct invocation *run)
{
    for (const struct shipped_world *world = shipped_worlds; world->name != NULL; world++) {
        list_world(run, world->name, NULL);
    }
    for (const char *const *name = own_world_list(&run->arena); *name != NULL; name++) {
        list_world(run, *name, own_world_find(&run->arena, *name));
    }
    puts("To play one: treasure --world NAME\n"
         "To mod one:  treasure worlds NAME > mine.yaml");
}

/* The schema lies beside the program where it was built, and in share/ where it is installed. */
static char *find_schema(struct arena *arena, const char *called_as)
{
    static const char *const places[] = {"world.schema.json", "../share/treasure/world.schema.json",
                                         TREASURE_DATADIR "/world.schema.json"};
    char *program = realpath("/proc/self/exe", NULL);
    program = program != NULL ? program : realpath(called_as, NULL);
    char *found = NULL;
    for (size_t i = 0; i < COUNT_OF(places) && found == NULL; i++) {
        found = realpath(path_resolved(arena, program, places[i]), NULL);
    }
    free(program);
    return found;
}

static void print_shipped(struct invocation *run, const char *text)
{
    char *schema = find_schema(&run->arena, run->session.program);
    if (schema != NULL && strncmp(text, SCHEMA_LINE, strlen(SCHEMA_LINE)) == 0) {
        printf("%sfile://", SCHEMA_LINE);
        for (const unsigned char *at = (unsigned char *)schema; *at != '\0'; at++) {
            printf(*at > ' ' && *at < 0x7f && strchr("%#?\\", *at) == NULL ? "%c" : "%%%02X", *at);
        }
        text += strcspn(text, "\n");
    }
    fputs(text, stdout);
    free(schema);
}

enum exit_status run_worlds(struct invocation *run)
{
    if (run->options.operands.count == 0) {
        list_worlds(run);
        return EXIT_DONE;
    }
    const char *name = run->options.operands.items[0];
    const struct shipped_world *world = shipped_find(name);
    const char *own = world == NULL && path_exists(name) ? name : own_world_find(&run->arena, name);
    if (world != NULL && own == NULL) {
        print_shipped(run, (const char *)world->bytes);
        return EXIT_DONE;
    }
    if (own != NULL) {
        struct parse_context context = {&run->arena, .diagnostics = &run->diagnostics};
        const struct source *source = world_file_text(context, own);
        fputs(source != NULL ? source->text : "", stdout);
        return source != NULL ? EXIT_DONE : EXIT_BAD_FILE;
    }
    report_error(&run->diagnostics, NOWHERE, "no shipped world is named '%s'",
                 utf8_excerpt(name).text);
    struct guess guess = shipped_guess(name);
    report_guess(&guess, &run->diagnostics);
    return EXIT_BAD_FILE;
}

/* The name of a world's file if every level of it loads, or else NULL. */
static const char *origin_if_sound(struct arena *arena, struct load_request request)
{
    const char *origin = NULL;
    bool sound = true;
    for (struct level_walk walk = {request, .with_week = true}; load_next_level(&walk, UNHEARD);) {
        sound &= walk.loaded != NULL;
        origin = origin == NULL && sound ? utf8_escaped(arena, walk.loaded->origin) : origin;
    }
    return sound ? origin : NULL;
}

/* A pack may take a while, so each of its levels is printed as it is done, and its mistakes last.
 */
static bool check_world(struct invocation *run, struct load_request request)
{
    struct arena arena = {0};
    request.files = file_cache_create(&arena);
    const char *origin = origin_if_sound(&arena, request);
    struct buffer summary = {0};
    buffer_format(&summary, "%s: ok\n", origin != NULL ? origin : "");
    for (struct level_walk walk = {request, .with_week = true};
         load_next_level(&walk, &run->diagnostics);) {
        if (walk.loaded != NULL) {
            examine_level(&run->diagnostics, walk.loaded, &summary);
        }
        if (origin != NULL && walk.count > 1) {
            fputs(buffer_text(&summary), stdout);
            fflush(stdout);
            buffer_truncate(&summary, 0);
        }
    }
    invocation_flush(run);
    fputs(origin != NULL ? buffer_text(&summary) : "", stdout);
    buffer_free(&summary);
    arena_free(&arena);
    return origin != NULL;
}

enum exit_status run_check(struct invocation *run)
{
    struct load_request request = run->session.request;
    enum exit_status status = EXIT_DONE;
    request.mention = NOWHERE;
    for (int i = 0; i < run->options.operands.count; i++) {
        request.world = run->options.operands.items[i];
        status = check_world(run, request) ? status : EXIT_BAD_FILE;
    }
    return status;
}
